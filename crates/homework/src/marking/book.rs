//! A marking: one class on one assignment.

use super::row::{Row, RowKey};
use super::rules::Rule;
use crate::class::{Output, Standing, Student, Terms};
use base::InputError;
use base::shared::Shared;
use base::text::counted;
use base::version::{FileFormat, Version};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap, HashSet};

/// Of the students who share a source, so many are named and the rest are counted.
const MOST_NAMED: usize = 5;

pub(super) const FORMAT: FileFormat =
    FileFormat { name: "common-programs-marking", version: Version(1), noun: "marking" };

/// Names a marking for good.
pub type MarkingId = String;

/// How long a marking lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Keeping {
    /// As long as its tab. The teacher has yet to say.
    #[default]
    Unasked,
    /// As long as its tab.
    InTab,
    /// For good, where any page of the same host can read it.
    OnComputer,
}

/// All of a marking but its students.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Head {
    /// Which marking it is.
    pub id: MarkingId,
    /// What the list calls it.
    pub title: String,
    /// When it was begun, in milliseconds since 1970.
    pub created: u64,
    /// What it is marked by.
    pub terms: Terms,
    /// What the command line made its hidden tests from.
    pub seed: Option<u64>,
    /// The corrections that hold for the whole class.
    pub rules: Vec<Rule>,
    /// How long it lasts.
    pub keeping: Keeping,
    /// Whether it waits among the deleted ones.
    pub is_deleted: bool,
}

/// One class on one assignment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marking {
    /// All but its students.
    pub head: Head,
    /// In the order of their names.
    pub(super) rows: Vec<Shared<Row>>,
}

impl Marking {
    /// A marking with no students yet, named after its homework and the download that it begins with.
    pub fn new(id: MarkingId, terms: Terms, download: &str, created: u64) -> Self {
        let homework = terms.assignment().map_or(terms.program().task().title, |assignment| &assignment.title);
        let title = if download.is_empty() { homework.into() } else { format!("{homework}: {download}") };
        let head = Head {
            id,
            title,
            created,
            terms,
            seed: None,
            rules: Vec::new(),
            keeping: Keeping::Unasked,
            is_deleted: false,
        };
        Self { head, rows: Vec::new() }
    }

    /// Its students, in the order of their names.
    pub fn rows(&self) -> impl Iterator<Item = &Shared<Row>> {
        self.rows.iter().filter(|row| !row.is_vacant())
    }

    /// The row with this key.
    pub fn row(&self, key: RowKey) -> Option<&Shared<Row>> {
        self.rows().find(|row| row.key == key)
    }

    /// Those that have a mark, and need a look.
    pub fn open_rows(&self) -> impl Iterator<Item = &Shared<Row>> {
        self.rows().filter(|row| row.mark.is_some() && row.standing(&self.head.terms) == Standing::Review)
    }

    /// The first of those after this row, going round.
    pub fn next_open(&self, after: Option<RowKey>) -> Option<RowKey> {
        let later: HashSet<RowKey> = self.rows().map(|row| row.key).skip_while(|&key| Some(key) != after).collect();
        let others = self.open_rows().map(|row| row.key).filter(|&key| Some(key) != after);
        others.min_by_key(|key| !later.contains(key))
    }

    /// The output with the class's corrections in it, beside its own.
    pub fn as_read(&self, output: &Output) -> Output {
        let mut read = output.clone();
        Rule::corrections(&self.head.rules, output)
            .into_iter()
            .for_each(|correction| read.corrections.toggle(correction));
        read
    }

    /// The student's work, as it is to be marked.
    pub fn work_of(&self, row: &Row) -> Student {
        Student {
            outputs: row.student.outputs.iter().map(|output| self.as_read(output)).collect(),
            ..row.student.clone()
        }
    }

    /// For each student, the others who have one of their sources but for names, comments and spacing.
    pub fn alike(&self) -> HashMap<RowKey, Vec<String>> {
        let mut owners: BTreeMap<u64, Vec<&Row>> = BTreeMap::new();
        for row in self.rows() {
            for &fingerprint in row.mark.iter().flat_map(|mark| &mark.fingerprints).collect::<HashSet<_>>() {
                owners.entry(fingerprint).or_default().push(row);
            }
        }
        // What most of a class have is the teacher's own starter.
        let most = (self.rows().count() / 2).max(4);
        let mut alike: HashMap<RowKey, Vec<String>> = HashMap::new();
        for group in owners.values().filter(|group| (2..=most).contains(&group.len())) {
            for row in group {
                let named = group.iter().filter(|other| other.key != row.key).take(MOST_NAMED);
                let rest = group.len().saturating_sub(1 + MOST_NAMED) as u64;
                let known = alike.entry(row.key).or_default();
                for name in
                    named.map(|other| other.student.name.clone()).chain((rest > 0).then(|| counted(rest, "other")))
                {
                    if !known.contains(&name) {
                        known.push(name);
                    }
                }
            }
        }
        alike
    }

    /// The whole marking as one file.
    pub fn to_file(&self) -> String {
        FORMAT.write_compactly(self)
    }

    /// Whether this text is meant to be such a file.
    pub fn is_file(text: &str) -> bool {
        FORMAT.is_claimed_by(text)
    }

    /// Opens such a file, unless it is damaged or comes from a later release. It lasts as long as the tab.
    pub fn from_file(text: &str) -> Result<Self, InputError> {
        let mut marking: Self = FORMAT.read(text)?;
        marking.head.terms.assignment().map(|assignment| assignment.clone().checked()).transpose()?;
        if marking.rows.iter().map(|row| row.key).collect::<HashSet<_>>().len() < marking.rows.len() {
            return Err(InputError::new("This marking is damaged: two of its rows have the same key."));
        }
        (marking.head.keeping, marking.head.is_deleted) = (Keeping::Unasked, false);
        Ok(marking)
    }

    /// Whether both hold the same, wherever they are kept.
    pub fn says_the_same(&self, other: &Self) -> bool {
        (&self.head.terms, &self.head.rules) == (&other.head.terms, &other.head.rules)
            && self.rows.iter().map(|row| &**row).eq(other.rows.iter().map(|row| &**row))
    }
}
