//! Runs the exercise's loops with other counts in them, to find those that draw a wrong picture.

use crate::check::CauseKind;
use crate::check::cause::{Reason, simplest};
use exercises::art::Triforce;

const UPRIGHT: Reason = Reason {
    kind: CauseKind::Upright,
    title: "The triangles point up",
    explanation: "The widest row comes first, and each row is two hashes narrower.",
};
const SIZE: Reason = Reason {
    kind: CauseKind::Size,
    title: "The triforce has the wrong size",
    explanation: "Each triangle is as many rows high as the size says.",
};
const WIDTH: Reason = Reason {
    kind: CauseKind::Width,
    title: "The rows are too wide or too narrow",
    explanation: "The widest has twice the size less one, and the tip has one hash.",
};
const GAP: Reason = Reason {
    kind: CauseKind::Gap,
    title: "The gap is wrong",
    explanation: "Between the upper triangles it starts at one space, and grows by two a row.",
};
const INDENT: Reason = Reason {
    kind: CauseKind::Indent,
    title: "The indent is wrong",
    explanation: "It starts at none and grows by one a row, on through the lower triangle.",
};
const BLANK_LINE: Reason = Reason {
    kind: CauseKind::BlankLine,
    title: "An empty line is in the picture",
    explanation: "The rows follow each other directly. A line end is printed once too often, or a loop runs one row \
                  too far.",
};

/// The stretches of hashes on a row, as `(start, end)`.
type Runs = Vec<(i64, i64)>;

/// A count that is `at_first + per_row · i` on row `i` of a triangle.
#[derive(Clone, Copy, PartialEq)]
struct Count {
    at_first: i64,
    per_row: i64,
}

impl Count {
    fn at(self, i: i64) -> i64 {
        (self.at_first + self.per_row * i).max(0)
    }

    /// The right count, then those that slips in a loop's bounds give.
    fn near(right: i64, next: i64, starts: &[i64]) -> Vec<Self> {
        let slope = next - right;
        let mut lines = vec![Self { at_first: right, per_row: slope }];
        for at_first in (right - 2..=right + 2).chain(starts.iter().copied()) {
            for per_row in [slope, slope / 2, slope * 2, 0] {
                if !lines.contains(&Self { at_first, per_row }) {
                    lines.push(Self { at_first, per_row });
                }
            }
        }
        lines
    }
}

fn runs_of(line: &str) -> Option<Runs> {
    let mut runs = Runs::new();
    for (character, at) in line.chars().zip(0..) {
        match (character, runs.last_mut()) {
            (' ', _) => {}
            ('#', Some(last)) if last.1 == at => last.1 += 1,
            ('#', _) => runs.push((at, at + 1)),
            _ => return None,
        }
    }
    Some(runs)
}

fn drawn(indent: i64, width: i64, gap: Option<i64>) -> Runs {
    match gap {
        _ if width == 0 => Vec::new(),
        None => vec![(indent, indent + width)],
        Some(0) => vec![(indent, indent + 2 * width)],
        Some(gap) => vec![(indent, indent + width), (indent + width + gap, indent + 2 * width + gap)],
    }
}

/// For each way to draw the picture at this size, the counts that are wrong in it.
fn wrong_counts(size: usize, picture: &[Runs]) -> Vec<Vec<Reason>> {
    let (size, widest) = (size as i64, 2 * size as i64 - 1);
    let half_fits = |offset: i64, draw: &dyn Fn(i64) -> Runs| {
        (0..size).all(|i| draw(i) == picture.get((offset + i) as usize).cloned().unwrap_or_default())
    };
    let (widths, gaps) = (Count::near(widest, widest - 2, &[size]), Count::near(1, 3, &[size]));
    let upper_indents = Count::near(0, 1, &[]);
    let lower_indents = Count::near(size, size + 1, &[0, size / 2, 2 * size, widest]);
    let mut ways = Vec::new();
    for width in widths.iter().filter(|_| picture.len() as i64 <= 2 * size) {
        let fits_lower = |indent: &&Count| half_fits(size, &|i| drawn(indent.at(i), width.at(i), None));
        let Some(lower) = lower_indents.iter().find(fits_lower) else { continue };
        for gap in &gaps {
            let fits_upper = |indent: &&Count| half_fits(0, &|i| drawn(indent.at(i), width.at(i), Some(gap.at(i))));
            let Some(upper) = upper_indents.iter().find(fits_upper) else { continue };
            let is_indent_right = *upper == upper_indents[0] && *lower == lower_indents[0];
            let wrong = [
                (*width != widths[0]).then_some(WIDTH),
                (*gap != gaps[0]).then_some(GAP),
                (!is_indent_right).then_some(INDENT),
            ];
            ways.push(wrong.into_iter().flatten().collect());
        }
    }
    ways
}

/// The sets of mistakes that draw the picture, with its rows as they are.
fn with_rows(size: usize, picture: &[Runs]) -> Vec<Vec<Reason>> {
    let mut theories = Vec::new();
    for drawn_size in [size, picture.len().div_ceil(2)].into_iter().filter(|&size| Triforce::new(size).is_ok()) {
        let flipped: Vec<Runs> = picture.iter().rev().cloned().collect();
        // Each triangle may also be upright where it stands.
        let turned: Vec<Runs> = picture.chunks(drawn_size).flat_map(|half| half.iter().rev().cloned()).collect();
        for (upright, picture) in [(None, picture), (Some(UPRIGHT), &flipped), (Some(UPRIGHT), &turned)] {
            for counts in wrong_counts(drawn_size, picture) {
                theories.push(upright.into_iter().chain((drawn_size != size).then_some(SIZE)).chain(counts).collect());
            }
        }
    }
    theories
}

/// The smallest sets of mistakes that draw these rows.
pub(super) fn theories(size: usize, rows: &[String]) -> Vec<Vec<Reason>> {
    let Some(mut picture) = rows.iter().map(|row| runs_of(row)).collect::<Option<Vec<Runs>>>() else {
        return Vec::new();
    };
    let mut theories = Vec::new();
    let as_they_are = with_rows(size, &picture);
    if picture.iter().any(Vec::is_empty) {
        picture.retain(|row| !row.is_empty());
        theories.extend(with_rows(size, &picture).into_iter().map(|others| [vec![BLANK_LINE], others].concat()));
    }
    theories.extend(as_they_are);
    simplest(theories, Vec::len)
}
