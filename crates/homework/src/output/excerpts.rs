//! Cuts an output into its runs. Every line keeps its number, so that reports and corrections speak of the whole file.

use super::line::Line;
use super::noise::Noise;
use std::ops::Range;

/// The lines of one run, by their indexes.
pub(crate) struct Excerpt {
    /// What the program printed before its first run, such as its instructions or the head of a table.
    opening: Range<usize>,
    own: Range<usize>,
}

impl Excerpt {
    /// Whether it has the line with this number.
    pub(crate) fn has(&self, line: usize) -> bool {
        self.opening.contains(&line.wrapping_sub(1)) || self.own.contains(&line.wrapping_sub(1))
    }
}

/// `starts` are the numbers of the lines on which a reader has seen a run begin, in their order.
pub(crate) fn excerpts(lines: &[Line], starts: &[usize]) -> Vec<Excerpt> {
    let mut excerpts = Vec::new();
    for Range { start, end } in launches(lines) {
        let before = |index: usize| starts.partition_point(|&line| line <= index);
        let mut cuts: Vec<usize> = starts[before(start)..before(end)].iter().map(|line| line - 1).collect();
        cuts.extend(cuts.is_empty().then_some(start));
        cuts.push(end);
        cuts.dedup();
        excerpts.extend(cuts.windows(2).map(|pair| Excerpt { opening: start..cuts[0], own: pair[0]..pair[1] }));
    }
    excerpts
}

/// Each time that the program was started: from its command to its crash, or to what an editor says after it.
fn launches(lines: &[Line]) -> Vec<Range<usize>> {
    let mut launches = Vec::new();
    let (mut start, mut has_printed, mut has_ended) = (0, false, false);
    for (index, line) in lines.iter().enumerate() {
        // A row of a triforce looks like a rule.
        let is_output = line.has_content() || (line.is_rule() && line.text.contains('#'));
        if has_printed && (line.noise == Some(Noise::Command) || (has_ended && is_output)) {
            launches.push(start..index);
            (start, has_printed, has_ended) = (index, false, false);
        }
        has_printed |= is_output || line.noise == Some(Noise::Crash);
        has_ended |= has_printed && (line.is_from_tool() || line.tail.is_some_and(|tail| tail != Noise::Frill));
    }
    launches.extend(has_printed.then_some(start..lines.len()));
    launches
}
