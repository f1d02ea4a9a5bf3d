//! Arranging boxes in rows, so that all of them together can be drawn as large as possible.

/// The card that holds them is about this much wider than high.
const ASPECT: f64 = 1.35;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

/// The size of the best arrangement. Any number of the boxes may share the first row, so each is tried.
pub fn shelve(boxes: &[Size]) -> Size {
    let first_rows = (1..=boxes.len()).map(|count| boxes[..count].iter().map(|size| size.width).sum());
    let height_needed = |size: &Size| size.height.max(size.width / ASPECT);
    let arrangements = first_rows.map(|width| wrapped(boxes, width));
    arrangements.min_by(|one, other| height_needed(one).total_cmp(&height_needed(other))).unwrap_or_default()
}

/// The boxes wrap as words do. The rows are at least as wide as the widest box.
fn wrapped(boxes: &[Size], width: f64) -> Size {
    let width = boxes.iter().map(|size| size.width).fold(width, f64::max);
    let mut earlier_rows = 0.0;
    let mut row = Size::default();
    for size in boxes {
        if row.width + size.width > width {
            earlier_rows += row.height;
            row = Size::default();
        }
        row = Size { width: row.width + size.width, height: row.height.max(size.height) };
    }
    Size { width, height: earlier_rows + row.height }
}

#[cfg(test)]
mod tests {
    use super::{Size, shelve};

    #[test]
    fn six_squares_make_two_rows_of_three() {
        assert_eq!(shelve(&[Size { width: 1.0, height: 1.0 }; 6]), Size { width: 3.0, height: 2.0 });
    }
}
