use crate::model::InputError;
use crate::model::text::{display_width, quoted, whole_number};
use std::{fmt, str::FromStr};

/// The largest size.
pub const MAX_SIZE: usize = 500;
/// The deepest recursion. Each level doubles the picture, and levels that would pass 1,000 rows are left out.
pub const MAX_LEVELS: u32 = 7;
const MAX_FILL_CHARACTERS: usize = 60;

/// What the exercise's loops count on one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The loop's counter, which starts again at 0 for the lower triangle.
    pub i: usize,
    /// The spaces before the first hash.
    pub spaces: usize,
    /// The hashes of one triangle.
    pub hashes: usize,
    /// The spaces between the two upper triangles; `None` in the lower one.
    pub gap: Option<usize>,
}

/// The characters that fill a triforce, repeated as needed. Each is one cell wide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fill(String);

impl FromStr for Fill {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        if text.trim().is_empty() || text.chars().count() > MAX_FILL_CHARACTERS {
            return Err(InputError::new("The fill needs 1 to 60 characters, and not only spaces."));
        }
        match text.chars().map(String::from).find(|one| one.contains(char::is_control) || display_width(one) != 1) {
            Some(odd) => {
                Err(InputError::new(format!("{} is not one cell wide, so it would bend the rows.", quoted(&odd))))
            }
            None => Ok(Self(text.to_owned())),
        }
    }
}

impl fmt::Display for Fill {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Changes to the exercise's picture. The default changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoration {
    /// Point up instead of down.
    pub upright: bool,
    /// Draw only the edges.
    pub outline: bool,
    /// 1 is the triforce, 2 a triforce of triforces, and so on to a Sierpinski triangle.
    pub levels: u32,
    /// What it is drawn with.
    pub fill: Fill,
}

impl Default for Decoration {
    fn default() -> Self {
        Self { upright: false, outline: false, levels: 1, fill: Fill("#".into()) }
    }
}

/// Three triangles that point down. As text it is the exercise's exact output. The default has size 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Triforce {
    size: usize,
}

impl Default for Triforce {
    fn default() -> Self {
        Self { size: 5 }
    }
}

impl Triforce {
    /// A triforce whose triangles are each `size` rows high.
    pub fn new(size: usize) -> Result<Self, InputError> {
        size.to_string().parse()
    }

    /// The height of one triangle.
    pub fn size(self) -> usize {
        self.size
    }

    /// The counts of each row, from the top.
    pub fn rows(self) -> impl Iterator<Item = Row> {
        let size = self.size;
        (0..2 * size).map(move |row| {
            let i = row % size;
            Row { i, spaces: row, hashes: 2 * (size - i) - 1, gap: (row < size).then_some(2 * i + 1) }
        })
    }

    /// The most levels that fit at this size.
    pub fn most_levels(self) -> u32 {
        (2 * MAX_SIZE / self.size).ilog2().min(MAX_LEVELS)
    }

    /// The picture with these changes.
    pub fn decorated(self, decoration: &Decoration) -> String {
        let levels = decoration.levels.clamp(1, self.most_levels());
        let height = self.size << levels;
        let mut fill = decoration.fill.0.chars().cycle();
        let mut picture = String::new();
        for line in 0..height {
            let row = if decoration.upright { height - 1 - line } else { line };
            for column in 0..2 * height - 1 - row {
                let is_inked = self.is_inked(row, column, levels, decoration.outline);
                picture.push(is_inked.then(|| fill.next()).flatten().unwrap_or(' '));
            }
            picture.truncate(picture.trim_end_matches(' ').len());
            picture.push('\n');
        }
        picture
    }

    /// Moves the cell into whichever of the three parts it lies in, level by level, down to one plain triangle.
    fn is_inked(self, mut row: usize, mut column: usize, levels: u32, outline: bool) -> bool {
        for part_height in (0..levels).rev().map(|level| self.size << level) {
            if row >= part_height {
                let Some(inside) = column.checked_sub(part_height) else { return false };
                (row, column) = (row - part_height, inside);
            } else if column >= 2 * part_height {
                column -= 2 * part_height;
            }
        }
        let last = 2 * self.size - 2 - row;
        (row..=last).contains(&column) && (!outline || row == 0 || column == row || column == last)
    }
}

impl FromStr for Triforce {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(Self { size: whole_number(text, "The size", 1..=MAX_SIZE as i64)? as usize })
    }
}

impl fmt::Display for Row {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let hashes = "#".repeat(self.hashes);
        write!(formatter, "{}{hashes}", " ".repeat(self.spaces))?;
        self.gap.map_or(Ok(()), |gap| write!(formatter, "{}{hashes}", " ".repeat(gap)))
    }
}

impl fmt::Display for Triforce {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.rows().try_for_each(|row| writeln!(formatter, "{row}"))
    }
}
