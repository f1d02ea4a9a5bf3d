//! Trying other ways to read a list, and proposing those that gloss more of the text.
//!
//! No rule says what a list looks like. Each way is simply tried, on the start of the list and of the text.

use crate::list::options::{Options, Role, Separator};
use crate::list::{GAP, looks_like_meaning};
use crate::{Glossary, Layout, Loader, Translation};
use base::names::NamedVariant;
use base::text::{counted, floor_boundary};
use base::{Resumable, share};
use rustc_hash::FxHashMap;
use std::rc::Rc;

const TRIED_LIST_BYTES: usize = 64 * 1024;
const TRIED_TEXT_BYTES: usize = 16 * 1024;
const MOST_TRIED_COLUMNS: usize = 6;
const MOST_SUGGESTIONS: usize = 3;
/// A column whose cells serve more heads than this holds genders or topics, and no meanings.
const MOST_SYNONYMS: usize = 2;

/// Another way to read the list.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// What it does and gains, for its button.
    pub label: String,
    /// The options that have the list read so.
    pub options: Options,
    /// If not, it is only another answer to the list's [`Guess`](crate::Guess).
    pub is_better: bool,
    points: usize,
}

/// What a way changes.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Separator,
    Columns,
    /// The same heads with another column of senses.
    Senses,
    SideBySide,
    Splitting,
    Rows,
}

/// How a text fares. A word has one point for any gloss, and two for one that looks like a meaning.
#[derive(Clone, Copy, Default)]
struct Score {
    words: usize,
    points: usize,
}

/// The search, which tries one way at each step.
pub struct Suggestions {
    text: Rc<str>,
    list: Rc<str>,
    /// Whether all of the text and the list are tried, so that the counts are exact.
    is_whole: bool,
    options: Options,
    has_guess: bool,
    ways: Vec<(Way, Options)>,
    steps: usize,
    now: Score,
    with_forms: Score,
    found: Vec<Suggestion>,
}

impl Suggestions {
    /// A search that has not yet begun, for a list that the user's `options` have had read as this glossary.
    pub fn new(text: &str, glossary: &Glossary, options: &Options) -> Self {
        let start = |whole: &str, bytes: usize| Rc::from(&whole[..floor_boundary(whole, bytes)]);
        let (layout, source) = (glossary.layout(), glossary.source());
        Self {
            text: start(text, TRIED_TEXT_BYTES),
            list: start(if layout.is_cedict { "" } else { source }, TRIED_LIST_BYTES),
            is_whole: text.len() <= TRIED_TEXT_BYTES && source.len() <= TRIED_LIST_BYTES,
            options: options.or(layout.options()),
            has_guess: layout.guess.is_some(),
            ways: other_ways(layout, &options.or(layout.options())),
            steps: 0,
            now: Score::default(),
            with_forms: Score::default(),
            found: Vec::new(),
        }
    }

    /// The most useful first.
    pub fn found(&self) -> &[Suggestion] {
        &self.found[..self.found.len().min(MOST_SUGGESTIONS)]
    }

    fn tried(&self, options: &Options) -> (Translation, Score) {
        let translation =
            Translation::new(self.text.clone(), Loader::reading(self.list.clone(), options).into_glossary());
        let score = score(&translation);
        (translation, score)
    }

    fn try_forms(&mut self) {
        let options = Options { finds_forms: true, ..self.options.clone() };
        (self.now, self.with_forms) = (self.tried(&self.options).1, self.tried(&options).1);
        if self.with_forms.words > self.now.words {
            self.propose("Find word forms".into(), options, self.with_forms, true);
        }
    }

    /// Ways are compared with word forms on, since some lists give nothing without. They stay on where they help.
    fn try_way(&mut self, way: Way, options: Options) {
        let with_forms = Options { finds_forms: true, ..options.clone() };
        let (translation, best) = self.tried(&with_forms);
        let is_better = 10 * best.points > 11 * self.with_forms.points;
        let is_an_answer = self.has_guess
            && (way == Way::Rows || (way == Way::Senses && 10 * best.points >= 8 * self.with_forms.points));
        if !is_better && !is_an_answer {
            return;
        }
        let layout = translation.glossary.layout();
        let Some((head, sense)) = layout.example().filter(|(head, sense)| head != sense) else { return };
        let label = match way {
            Way::Separator => format!("Separate at {}: {head} means {sense}", layout.separator_title()),
            Way::Columns | Way::Senses => format!("Other columns: {head} means {sense}"),
            Way::SideBySide => "Each two columns are a list".into(),
            Way::Splitting => "Show one sense at a time".into(),
            Way::Rows => "Each line is one entry".into(),
        };
        match self.tried(&options).1 {
            plain if is_better && plain.words < best.words => {
                self.propose(label + ", with word forms", with_forms, best, true)
            }
            plain => self.propose(label, options, Score { points: best.points, ..plain }, is_better),
        }
    }

    fn propose(&mut self, mut label: String, options: Options, score: Score, is_better: bool) {
        if let Some(gain @ 1..) = score.words.checked_sub(self.now.words) {
            let at_least = if self.is_whole { "" } else { "at least " };
            label += &format!(" ({at_least}{})", counted(gain as u64, "more word"));
        }
        let rank = self.found.partition_point(|found| (found.is_better, found.points) >= (is_better, score.points));
        if self.found.iter().all(|found| found.label != label) {
            self.found.insert(rank, Suggestion { label, options, is_better, points: score.points });
        }
    }
}

impl Resumable for Suggestions {
    fn advance(&mut self) -> bool {
        match self.steps.checked_sub(1).map(|index| self.ways.get(index).cloned()) {
            _ if self.list.trim().is_empty() => return true,
            None => self.try_forms(),
            Some(Some((way, options))) => self.try_way(way, options),
            Some(None) => return true,
        }
        self.steps += 1;
        false
    }

    fn progress(&self) -> f64 {
        share(self.steps, self.ways.len() + 1)
    }
}

/// Of ways that do equally well the first is offered, so the smaller changes come first.
fn other_ways(layout: &Layout, options: &Options) -> Vec<(Way, Options)> {
    let mut ways = vec![(Way::Splitting, Options { split_cells: true, ..options.clone() })];
    if layout.has_cards() {
        ways.push((Way::Rows, Options { cards_on_one_line: Some(false), ..options.clone() }));
    }
    let width = layout.width();
    let columns = 0..width.min(MOST_TRIED_COLUMNS);
    // A meaning mostly stands after its word.
    let senses_of = |head: usize| (head + 1..columns.end).chain(0..head).map(move |sense| (head, sense));
    for (head, sense) in columns.clone().flat_map(senses_of) {
        let keeps_heads = layout.role(head) == Role::Head;
        let role = |column: usize| match layout.role(column) {
            _ if column == sense => Role::Sense,
            role if column == head || (keeps_heads && role == Role::Head) => Role::Head,
            _ => Role::Unused,
        };
        let is_as_now = keeps_heads && layout.column_of(Role::Sense) == Some(sense);
        if !is_as_now && (!keeps_heads || layout.column_of(Role::Head) == Some(head)) {
            let way = if keeps_heads { Way::Senses } else { Way::Columns };
            // The plain format takes its cells literally, but a list that needs other columns is not in that format.
            let split_cells = options.split_cells || layout.separator == Separator::Comma;
            ways.push((way, Options { roles: Some((0..=width).map(role).collect()), split_cells, ..options.clone() }));
        }
    }
    if width >= 4 {
        let is_used = |column: &usize| {
            layout.preview.iter().any(|(_, row)| row.get(*column).is_some_and(|cell| !cell.is_empty()))
        };
        let mut roles = vec![Role::Unused; width + 1];
        for (column, role) in (0..width).filter(is_used).zip([Role::Head, Role::Sense].into_iter().cycle()) {
            roles[column] = role;
        }
        ways.push((Way::SideBySide, Options { roles: Some(roles), ..options.clone() }));
    }
    // A table with tabs has its cells already, unless the tabs only follow a word processor's numbering.
    let is_cut = |row: &[String]| row.iter().filter(|cell| cell.contains(char::is_alphabetic)).count() > 1;
    if layout.separator != Separator::Tab || !layout.preview.iter().any(|(_, row)| is_cut(row)) {
        ways.extend(other_separators(layout, &options.for_another_glossary()).map(|options| (Way::Separator, options)));
    }
    ways
}

fn other_separators(layout: &Layout, afresh: &Options) -> impl Iterator<Item = Options> {
    let between = |mark: &str| Options { between: Some(mark.into()), ..afresh.clone() };
    // As a mark, the separator that is in use would also cut through quoted cells.
    let is_in_use = layout.separator.character().is_some_and(|character| layout.mark.contains(character));
    let named =
        Separator::all().filter(move |&other| other != layout.separator && !(other == Separator::Other && is_in_use));
    // Where a gap and a space do equally well, only the gap keeps a head of two words whole.
    let named = named.map(|separator| Options { separator: Some(separator), ..afresh.clone() });
    [between(GAP)].into_iter().chain(named).chain([between("-")])
}

fn score(translation: &Translation) -> Score {
    let layout = translation.glossary.layout();
    // Nobody types a tab inside a meaning, and a gloss shows it as a space.
    let may_have_meanings =
        !layout.lacks_english && !layout.preview.iter().flat_map(|(_, row)| row).any(|cell| cell.contains('\t'));
    let mut score = Score::default();
    let mut heads_by_gloss: FxHashMap<String, Vec<String>> = FxHashMap::default();
    for column in translation.columns_from(0).filter(|column| column.is_in_glossary()) {
        let (head, gloss) = (translation.head(&column), translation.gloss(&column));
        let is_meaning = may_have_meanings && looks_like_meaning(&gloss, &head);
        let heads = heads_by_gloss.entry(gloss.into()).or_default();
        if heads.len() < MOST_SYNONYMS && !heads.contains(&head) {
            heads.push(head.clone());
        }
        let words = translation.text[column.words].split_whitespace().count();
        score.words += words;
        score.points += words * (1 + usize::from(is_meaning && heads.contains(&head)));
    }
    score
}
