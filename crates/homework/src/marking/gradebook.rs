//! Filling one column of the sheet that a platform has exported, and changing nothing else in it.
//!
//! Titles are in the site's language, so the columns are told by what is in them.

use super::book::Marking;
use super::sheet_cells::Cells;
use crate::assignment::Points;
use crate::class::joining::letters_of;
use base::InputError;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap, HashSet};

/// The largest sheet that is read.
pub const MAX_SHEET_BYTES: usize = 10 * 1024 * 1024;

/// All that a sheet is filled from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grades {
    title: String,
    out_of: Points,
    students: Vec<Grade>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Grade {
    name: String,
    id: String,
    points: Option<Points>,
}

impl Grades {
    /// Those of this marking.
    pub fn of(marking: &Marking) -> Self {
        let terms = &marking.head.terms;
        let students = marking.rows().map(|row| Grade {
            name: row.student.name.clone(),
            id: row.student.id.clone(),
            points: row.points(terms),
        });
        let title = terms.assignment().map_or(terms.program().task().title, |assignment| &assignment.title).into();
        Self { title, out_of: Points::whole(terms.total()), students: students.collect() }
    }
}

/// What the teacher has said, where the sheet does not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chosen {
    /// The index of the column to fill.
    pub column: Option<usize>,
    /// What full marks come to in it.
    pub maximum: Option<Points>,
}

/// What was made of a sheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Filled {
    /// The title of each column.
    pub titles: Vec<String>,
    /// The one that was filled. `None` where the teacher has to say.
    pub column: Option<usize>,
    /// What full marks came to.
    pub maximum: Points,
    /// How many cells were filled.
    pub count: usize,
    /// How many of them had another grade before.
    pub overwritten: usize,
    /// The students who were found by their name, for want of an id that the sheet has.
    pub by_name: Vec<String>,
    /// Those who need a look. Their cells are as they were.
    pub open: Vec<String>,
    /// Those to whom the teacher has given more than the maximum.
    pub above: Vec<String>,
    /// Those whom only the marking has.
    pub not_in_sheet: Vec<String>,
    /// Those whom only the sheet has. Their cells are as they were.
    pub not_in_marking: Vec<String>,
}

/// What was done, and the sheet as it is then.
pub fn fill(bytes: &[u8], grades: &Grades, chosen: Chosen) -> Result<(Filled, Vec<u8>), InputError> {
    let sheet = Sheet::read(bytes)?;
    let (id_column, mut owners) = sheet.rows_by_id(grades);
    let by_name = sheet.add_rows_by_name(grades, &mut owners);
    if owners.is_empty() {
        return Err(InputError::new("None of this class’s ids or names is in that sheet. Is it another class’s?"));
    }
    let column = chosen
        .column
        .filter(|&column| column < sheet.titles.len())
        .or_else(|| sheet.likeliest_column(&grades.title, &owners));
    let stated = column.and_then(|column| sheet.stated_maximum(column, &owners));
    let maximum = chosen.maximum.or(stated.and_then(|text| text.parse().ok())).unwrap_or(grades.out_of);
    let mut filled = Filled { titles: sheet.titles.clone(), column, maximum, by_name, ..Filled::default() };

    let mut numbers = Vec::new();
    for (&row, grade) in owners.iter().map(|(row, &student)| (row, &grades.students[student])) {
        let Some(points) = grade.points.map(|points| points.scaled(grades.out_of, maximum)) else {
            filled.open.push(grade.name.clone());
            continue;
        };
        filled.above.extend((points > maximum).then(|| grade.name.clone()));
        let before = column.and_then(|column| sheet.cells.text(row, column).parse::<Points>().ok());
        filled.overwritten += usize::from(before.is_some_and(|before| before != points));
        let has_decimal_comma = stated.is_some_and(|text| text.contains(','));
        numbers.push((row, points.to_string().replace('.', if has_decimal_comma { "," } else { "." })));
    }
    filled.count = numbers.len();
    let is_found = |student: &usize| owners.values().any(|owner| owner == student);
    filled.not_in_sheet =
        (0..grades.students.len()).filter(|at| !is_found(at)).map(|at| grades.students[at].name.clone()).collect();
    let is_student =
        |row: &usize| !sheet.cells.text(*row, id_column.unwrap_or(1)).is_empty() && !owners.contains_key(row);
    filled.not_in_marking = sheet.body().filter(is_student).map(|row| sheet.name_in(row, id_column)).collect();
    Ok((filled, column.map_or(Vec::new(), |column| sheet.cells.filled(column, &numbers))))
}

/// By a row of the sheet, the index of its student.
type Owners = BTreeMap<usize, usize>;

struct Sheet {
    cells: Cells,
    header: usize,
    titles: Vec<String>,
}

impl Sheet {
    fn read(bytes: &[u8]) -> Result<Self, InputError> {
        if bytes.starts_with(b"PK") || bytes.starts_with(b"\xD0\xCF") {
            return Err(InputError::new(
                "This is a workbook. Export the sheet from the platform as CSV, and open that.",
            ));
        }
        let cells = Cells::read(bytes);
        // A title above the header fills few of its cells.
        let is_header = |row: &usize| {
            2 * cells.rows[*row].iter().filter(|cell| !cell.text.is_empty()).count() > cells.rows[*row].len()
        };
        let header =
            (0..cells.rows.len()).find(is_header).ok_or_else(|| InputError::new("No table was found in that file."))?;
        Ok(Self { titles: cells.rows[header].iter().map(|cell| cell.text.clone()).collect(), header, cells })
    }

    fn body(&self) -> std::ops::Range<usize> {
        self.header + 1..self.cells.rows.len()
    }

    fn name_in(&self, row: usize, id_column: Option<usize>) -> String {
        let texts = (0..2).filter(|&column| Some(column) != id_column).map(|column| self.cells.text(row, column));
        texts.filter(|text| text.contains(char::is_alphabetic)).collect::<Vec<_>>().join(" ")
    }

    /// The column that has the most of the students' ids. Moodle puts a word before each.
    fn rows_by_id(&self, grades: &Grades) -> (Option<usize>, Owners) {
        let with_ids = grades.students.iter().enumerate().filter(|(_, grade)| !grade.id.is_empty());
        let by_id: HashMap<String, usize> = with_ids.map(|(index, grade)| (grade.id.to_lowercase(), index)).collect();
        let owners_in = |column: usize| {
            let owner = |row: usize| {
                let cell = self.cells.text(row, column).to_lowercase();
                by_id
                    .get(&cell)
                    .or_else(|| by_id.get(cell.trim_start_matches(|next: char| !next.is_ascii_digit())))
                    .copied()
            };
            let mut first_rows: BTreeMap<usize, usize> = BTreeMap::new();
            self.body().for_each(|row| {
                first_rows.extend(owner(row).filter(|owner| !first_rows.contains_key(owner)).map(|owner| (owner, row)))
            });
            (Some(column), first_rows.into_iter().map(|(owner, row)| (row, owner)).collect::<Owners>())
        };
        // A few numbers of another kind may be ids by chance.
        let is_convincing =
            |(_, owners): &(_, Owners)| !owners.is_empty() && 3 * owners.len() >= by_id.len().min(self.body().len());
        (0..self.titles.len())
            .rev()
            .map(owners_in)
            .max_by_key(|(_, owners)| owners.len())
            .filter(is_convincing)
            .unwrap_or_default()
    }

    /// Finds those who have no id, or all if the sheet has other ids. A name must be the only one on both sides.
    fn add_rows_by_name(&self, grades: &Grades, owners: &mut Owners) -> Vec<String> {
        let mut rows_by_name: HashMap<String, Vec<usize>> = HashMap::new();
        for row in self.body() {
            let cells: Vec<String> = self.cells.rows[row].iter().take(4).map(|cell| letters_of(&cell.text)).collect();
            let joined = cells.windows(2).flat_map(|pair| [pair.concat(), format!("{}{}", pair[1], pair[0])]);
            for name in joined.chain(cells.clone()).collect::<HashSet<_>>() {
                rows_by_name.entry(name).or_default().push(row);
            }
        }
        let names: Vec<String> = grades.students.iter().map(|grade| letters_of(&grade.name)).collect();
        let (has_ids, mut found) = (!owners.is_empty(), Vec::new());
        for (index, grade) in grades.students.iter().enumerate().filter(|(_, grade)| grade.id.is_empty() || !has_ids) {
            if let Some(&[row]) = rows_by_name.get(&names[index]).map(Vec::as_slice)
                && names.iter().filter(|name| **name == names[index]).count() == 1
                && !owners.contains_key(&row)
            {
                owners.insert(row, index);
                found.push(grade.name.clone());
            }
        }
        found
    }

    /// What the sheet itself gives as the most points of this column.
    fn stated_maximum(&self, column: usize, owners: &Owners) -> Option<&str> {
        let is_number = |text: &&str| text.parse::<Points>().is_ok();
        // Blackboard writes `[Total Pts: 10 Score]` in the title, and Brightspace `<Numeric MaxPoints:10>`.
        let bracketed = self.titles[column].split_once(['[', '<']).and_then(|(_, rest)| rest.split_once(':'));
        let in_title = bracketed.and_then(|(_, rest)| rest.trim_start().split([' ', ']', '>']).next());
        // Canvas has a row of maxima, with no id in it, above the students.
        let mut above = self.body().take_while(|&row| self.cells.text(row, 1).is_empty());
        let in_row = above.find_map(|row| Some(self.cells.text(row, column)).filter(is_number));
        // Moodle repeats it in every row, in the next column, and begins each row with a word and the id.
        let first_row = *owners.keys().next()?;
        let (id, next) = (self.cells.text(first_row, 0), self.cells.text(first_row, column + 1));
        let is_worksheet = id.starts_with(char::is_alphabetic) && id.ends_with(|last: char| last.is_ascii_digit());
        let is_repeated = self.body().all(|row| [next, ""].contains(&self.cells.text(row, column + 1)));
        in_title.filter(is_number).or(in_row).or(Some(next).filter(is_number).filter(|_| is_worksheet && is_repeated))
    }

    /// Of the columns that have a maximum: the only one, the one with the assignment's title, or the only empty one.
    fn likeliest_column(&self, title: &str, owners: &Owners) -> Option<usize> {
        let graded: Vec<usize> =
            (0..self.titles.len()).filter(|&column| self.stated_maximum(column, owners).is_some()).collect();
        let has_title = |column: usize| {
            letters_of(self.titles[column].split(['(', '[', '<']).next().unwrap_or_default()) == letters_of(title)
        };
        let is_empty =
            |column: usize| owners.keys().all(|&row| self.cells.text(row, column).parse::<Points>().is_err());
        let only = |fits: &dyn Fn(usize) -> bool| {
            let mut fitting = graded.iter().copied().filter(|&column| fits(column));
            fitting.next().filter(|_| fitting.next().is_none())
        };
        only(&|_| true).or_else(|| only(&has_title)).or_else(|| only(&is_empty))
    }
}
