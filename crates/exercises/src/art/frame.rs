//! A frame of an animation: a grid of characters, shaded by brightness.

/// The width of an animation's frame, in characters.
pub const COLUMNS: usize = 80;
/// Its height. A character is about twice as high as wide, so the frame is square.
pub const ROWS: usize = 40;

/// From dark to bright on a dark screen.
const RAMP: &[u8] = b" .:-=+*#%@";

/// The character for a brightness from 0 to 1. What is not a number is dark.
pub(super) fn shade(brightness: f64) -> char {
    let level = (brightness * RAMP.len() as f64) as usize;
    RAMP[level.min(RAMP.len() - 1)].into()
}

/// A frame from a function of column and row.
pub(super) fn by_cell(mut cell: impl FnMut(usize, usize) -> char) -> String {
    let mut frame = String::with_capacity((COLUMNS + 1) * ROWS);
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            frame.push(cell(column, row));
        }
        frame.push('\n');
    }
    frame
}

/// A frame from the brightness at each point, where x runs from −1 to 1 rightwards, and y upwards.
pub(super) fn by_point(mut brightness: impl FnMut(f64, f64) -> f64) -> String {
    let centred = |index: usize, count: usize| (2 * index + 1) as f64 / count as f64 - 1.0;
    by_cell(|column, row| shade(brightness(centred(column, COLUMNS), -centred(row, ROWS))))
}
