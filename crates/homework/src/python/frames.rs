//! From what a program printed to the frames of its animation.

use crate::check::plain_line;
use base::text::display_width;

const FORM_FEED: &str = "\u{C}";
/// The ways in which a program clears a terminal, or goes back to its top.
const CLEARINGS: [&str; 6] = ["\u{1B}[2J", "\u{1B}[H", "\u{1B}[1;1H", "\u{1B}[0;0H", "\u{1B}[;H", "\u{1B}c"];
const MOST_FRAMES: usize = 2000;
const MOST_ROWS: usize = 120;
const MOST_COLUMNS: usize = 240;

/// All get the same height and width, so that the picture stands still. The last of an output that `is_cut_off` is
/// unfinished.
pub(super) fn split(printed: &str, is_cut_off: bool) -> Vec<String> {
    let printed = CLEARINGS.iter().fold(printed.to_owned(), |text, clearing| text.replace(clearing, FORM_FEED));
    let row = |row: &str| plain_line(row).chars().take(MOST_COLUMNS).collect::<String>();
    let frames = printed.split(FORM_FEED).map(|frame| frame.lines().take(MOST_ROWS).map(row).collect::<Vec<_>>());
    let mut frames: Vec<_> = frames.filter(|rows| rows.iter().any(|row| !row.is_empty())).take(MOST_FRAMES).collect();
    if is_cut_off && frames.len() > 1 {
        frames.pop();
    }
    let height = frames.iter().map(Vec::len).max().unwrap_or(0);
    let width = frames.iter().flatten().map(|row| display_width(row)).max().unwrap_or(0);
    let padded = |mut rows: Vec<String>| {
        rows.resize(height, String::new());
        let missing = width - display_width(&rows[0]);
        rows[0] += &" ".repeat(missing);
        rows.join("\n") + "\n"
    };
    frames.into_iter().map(padded).collect()
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_clearing_and_a_sleep_together_end_one_frame_and_all_frames_have_one_size() {
        let printed = "\u{1B}[2J\u{1B}[H\n*\n\u{C}\u{1B}[2J\u{1B}[H\n\u{1B}[31m***\n*\n\u{C}unfini";
        assert_eq!(split(printed, true), ["   \n*\n\n", "   \n***\n*\n"]);
        assert_eq!(split("one\n", true), ["one\n"]);
        assert!(split("\n\u{C}", false).is_empty());
    }
}
