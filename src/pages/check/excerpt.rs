//! Which lines of a long output are shown: those that matter, with their surroundings.

use std::collections::BTreeSet;
use std::ops::Range;

/// So many lines are shown without gaps, and a gap opens by so many.
pub const PAGE_LINES: usize = 60;
const LINES_AROUND: usize = 2;
/// Of the lines that matter, so many are shown from each end.
const MOST_FROM_AN_END: usize = 12;

/// A stretch of lines, counted from 1.
#[derive(Debug, PartialEq)]
pub enum Stretch {
    Shown(Range<usize>),
    Gap(Range<usize>),
}

/// `marked` is in order. `focus` must be shown, and so must a page from `opened` on.
pub fn excerpt(count: usize, marked: &[usize], focus: Option<usize>, opened: Option<usize>) -> Vec<Stretch> {
    let ends = marked.iter().take(MOST_FROM_AN_END).chain(marked.iter().rev().take(MOST_FROM_AN_END));
    let centres = ends.copied().chain([1, count]).chain(focus);
    let mut shown: BTreeSet<usize> =
        centres.flat_map(|line| line.saturating_sub(LINES_AROUND)..=line + LINES_AROUND).collect();
    if let Some(first) = opened.or((count <= PAGE_LINES).then_some(1)) {
        shown.extend(first..first + PAGE_LINES);
    }
    let (mut stretches, mut next) = (Vec::new(), 1);
    for line in shown.into_iter().filter(|line| (1..=count).contains(line)) {
        match stretches.last_mut() {
            Some(Stretch::Shown(lines)) if line == next => lines.end += 1,
            _ => {
                stretches.extend((line > next).then_some(Stretch::Gap(next..line)));
                stretches.push(Stretch::Shown(line..line + 1));
            }
        }
        next = line + 1;
    }
    stretches
}

#[cfg(test)]
mod tests {
    use super::Stretch::{Gap, Shown};
    use super::excerpt;

    #[test]
    fn a_short_output_is_shown_whole() {
        assert_eq!(excerpt(40, &[20], None, None), [Shown(1..41)]);
    }

    #[test]
    fn a_long_one_shows_its_ends_its_marks_and_the_page_that_was_opened() {
        let expected = [Shown(1..64), Gap(64..498), Shown(498..503), Gap(503..99_998), Shown(99_998..100_001)];
        assert_eq!(excerpt(100_000, &[], Some(500), Some(4)), expected);
    }
}
