//! What one line of a decorated triforce cuts through.

use super::decoration::Decoration;
use super::triforce::Triforce;

/// The counts of one line. The triangles stand in bands, each `size` lines high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    /// The band, counted from 0 at the picture's wide end.
    pub band: usize,
    /// The line within its band, counted from 0 at the triangles' wide end.
    pub i: usize,
    /// The spaces before the first triangle.
    pub spaces: usize,
    /// The width of each triangle on this line.
    pub width: usize,
    /// How many triangles the line crosses.
    pub triangles: usize,
}

impl Triforce {
    /// The counts of a line of the decorated picture, from 0 at the top. There are none below the picture.
    pub fn cut(self, decoration: &Decoration, line: usize) -> Option<Cut> {
        let (size, height) = (self.size(), self.height(decoration));
        let from_bottom = (height - 1).checked_sub(line)?;
        let row = if decoration.upright { from_bottom } else { line };
        let (band, i) = (row / size, row % size);
        // At each level the narrow half has one part where the wide half has two, and the band's bits say which it is.
        let triangles = height / size / 2usize.pow(band.count_ones());
        Some(Cut { band, i, spaces: row, width: 2 * (size - i) - 1, triangles })
    }
}
