//! The triforce of a checked size: its rows' counts, and its decorated forms.

use super::decoration::Decoration;
use super::textbook;
use base::InputError;
use base::text::whole_number;
use std::{fmt, str::FromStr};

/// The largest size.
pub const MAX_SIZE: usize = 500;
/// The deepest recursion. Each level doubles the picture, and levels that would pass 1,000 rows are left out.
pub const MAX_LEVELS: u32 = 7;

/// What the exercise's loops count on one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    ///
    /// # Errors
    ///
    /// If the size is outside the limits, which the message gives.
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

    /// How many lines the picture has with these changes.
    pub fn height(self, decoration: &Decoration) -> usize {
        self.size * 2usize.pow(self.levels(decoration))
    }

    fn levels(self, decoration: &Decoration) -> u32 {
        decoration.levels.clamp(1, self.most_levels())
    }

    /// The picture with these changes.
    pub fn decorated(self, decoration: &Decoration) -> String {
        let (levels, height) = (self.levels(decoration), self.height(decoration));
        let mut fill = decoration.fill.repeated();
        let mut picture = String::new();
        for line in 0..height {
            let row = if decoration.upright { height - 1 - line } else { line };
            for column in 0..2 * height - 1 - row {
                let is_inked = self.is_inked(row, column, levels, decoration.outline);
                let ink = if is_inked { fill.next() } else { None };
                picture.push(ink.unwrap_or(' '));
            }
            picture.truncate(picture.trim_end_matches(' ').len());
            picture.push('\n');
        }
        picture
    }

    /// Moves the cell into whichever of the three parts it lies in, level by level, down to one plain triangle.
    fn is_inked(self, mut row: usize, mut column: usize, levels: u32, outline: bool) -> bool {
        for level in (0..levels).rev() {
            let part_height = self.size * 2usize.pow(level);
            if row >= part_height {
                if column < part_height {
                    return false;
                }
                row -= part_height;
                column -= part_height;
            } else if column >= 2 * part_height {
                column -= 2 * part_height;
            }
        }
        let last = 2 * self.size - 2 - row;
        let is_inside = (row..=last).contains(&column);
        let is_on_edge = row == 0 || column == row || column == last;
        is_inside && (is_on_edge || !outline)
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
        if let Some(gap) = self.gap {
            write!(formatter, "{}{hashes}", " ".repeat(gap))?;
        }
        Ok(())
    }
}

impl fmt::Display for Triforce {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&textbook::triforce(self.size))
    }
}
