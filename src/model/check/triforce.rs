use super::scan::{PROMPT_NOTE, numbers, without_brackets};
use super::{Difference, Moment, Reason, Report, Verdict, simplest};
use crate::model::art::{Row, Triforce};
use crate::model::text::listed;

const MISTAKES: [Reason; 5] = [
    ("upright", "The triangles point up. The widest row comes first, and each row is two hashes narrower."),
    ("size", "This is a triforce of another size. Each triangle is as many rows high as the size says."),
    ("width", "The rows are too wide or too narrow. The widest has twice the size less one, and the tip has one hash."),
    ("gap", "The gap between the upper triangles is wrong. It starts at one space and grows by two a row."),
    ("indent", "The indent is wrong. It starts at none and grows by one a row, on through the lower triangle."),
];

/// The stretches of hashes on a row, as `(start, end)`.
type Runs = Vec<(i64, i64)>;

/// A count that is `at_first + per_row · i` on row `i` of a triangle.
#[derive(Clone, Copy, PartialEq)]
struct Line {
    at_first: i64,
    per_row: i64,
}

impl Line {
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

/// Runs the exercise's two loops with other counts in them. Gives, for each way to draw the picture, which were wrong.
fn wrong_counts(triforce: Triforce, picture: &[Runs]) -> Vec<[bool; 3]> {
    let size = triforce.size() as i64;
    let widest = triforce.rows().next().map_or(0, |row| row.hashes as i64);
    let half_fits = |offset: i64, draw: &dyn Fn(i64) -> Runs| {
        (0..size).all(|i| draw(i) == picture.get((offset + i) as usize).cloned().unwrap_or_default())
    };
    let (gaps, upper_indents) = (Line::near(1, 3, &[size]), Line::near(0, 1, &[]));
    let lower_indents = Line::near(size, size + 1, &[0, size / 2, 2 * size, widest]);
    let mut ways = Vec::new();
    for (width_index, width) in Line::near(widest, widest - 2, &[size]).into_iter().enumerate() {
        let lower =
            lower_indents.iter().position(|indent| half_fits(size, &|i| drawn(indent.at(i), width.at(i), None)));
        let Some(lower) = lower.filter(|_| picture.len() as i64 <= 2 * size) else { continue };
        for (gap_index, gap) in gaps.iter().enumerate() {
            let fits = |indent: &Line| half_fits(0, &|i| drawn(indent.at(i), width.at(i), Some(gap.at(i))));
            ways.extend(
                upper_indents.iter().position(fits).map(|upper| [width_index > 0, gap_index > 0, upper + lower > 0]),
            );
        }
    }
    ways
}

/// The sets of mistakes that draw the picture, as flags in the order of [`MISTAKES`]; only the smallest sets.
fn theories(triforce: Triforce, picture: &[Runs]) -> Vec<[bool; 5]> {
    let mut theories = Vec::new();
    let sizes = [triforce.size(), picture.len().div_ceil(2)];
    for drawn in sizes.into_iter().filter_map(|size| Triforce::new(size).ok()) {
        let flipped: Vec<Runs> = picture.iter().rev().cloned().collect();
        // Each triangle may also be upright where it stands.
        let turned: Vec<Runs> = picture.chunks(drawn.size()).flat_map(|half| half.iter().rev().cloned()).collect();
        for (is_upright, picture) in [(false, picture), (true, &flipped), (true, &turned)] {
            let ways = wrong_counts(drawn, picture).into_iter();
            theories.extend(ways.map(|[width, gap, indent]| [is_upright, drawn != triforce, width, gap, indent]));
        }
    }
    simplest(theories, |theory| theory.iter().filter(|&&is_made| is_made).count())
}

pub(super) fn check(input: &str, output: &str) -> Report {
    let lines: Vec<&str> = output.lines().collect();
    let is_prose = |line: &str| line.trim().is_empty() || (line.contains(char::is_alphanumeric) && !line.contains('#'));
    let Some(first) = lines.iter().position(|line| !is_prose(line)) else {
        return Report::unreadable("No row of # signs was found in the output.");
    };
    let last = lines.iter().rposition(|line| !is_prose(line)).unwrap_or(first);
    let mut rows = lines[first..=last].to_vec();
    // Where the size was not echoed, the first row follows the prompt on its line.
    let lead = rows[0].split('#').next().unwrap_or_default().trim_end();
    let prompt = if lead.contains(char::is_alphanumeric) { lead } else { "" };
    if !prompt.is_empty() {
        rows[0] = &rows[0][prompt.len()..];
        rows[0] = rows[0].strip_prefix(' ').unwrap_or(rows[0]);
    }
    let before = without_brackets(&[&lines[..first].join("\n"), prompt].join("\n"));
    let Some(size) = numbers(input)
        .first()
        .copied()
        .or(numbers(&before).last().copied())
        .or(Some(input.trim()).filter(|text| !text.is_empty()))
    else {
        return Report::unreadable("The size is missing. Enter it as the input.");
    };
    let mut report = match size.parse() {
        Ok(triforce) => judge(triforce, &rows, first),
        Err(error) => return Report::unreadable(error.to_string()),
    };
    report.notes.extend((rows.len() < lines.len() || !prompt.is_empty()).then(|| PROMPT_NOTE.to_owned()));
    report
}

fn judge(triforce: Triforce, rows: &[&str], lines_before: usize) -> Report {
    let expected: Vec<String> = triforce.rows().map(|row: Row| row.to_string()).collect();
    let pair = |index: usize| (expected.get(index).map_or("", String::as_str), rows.get(index).copied().unwrap_or(""));
    let size = triforce.size();
    let Some(index) = (0..rows.len().max(expected.len())).find(|&index| pair(index).0 != pair(index).1) else {
        return Report::new(Verdict::Right, format!("This is exactly the triforce of size {size}."));
    };
    let mut report =
        Report::new(Verdict::Wrong, format!("Row {} is not that of the triforce of size {size}.", index + 1));
    report.difference = Some(Difference::between(lines_before + index + 1, pair(index).0, pair(index).1));
    let picture: Option<Vec<Runs>> = rows.iter().map(|row| runs_of(row)).collect();
    let theories = picture.map(|picture| theories(triforce, &picture)).unwrap_or_default();
    for (index, (name, explanation)) in MISTAKES.into_iter().enumerate() {
        if theories.iter().any(|theory| theory[index]) {
            report.add_cause(name, explanation);
        }
    }
    if theories.iter().any(|theory| *theory != theories[0]) {
        let names = listed(&report.causes.iter().map(|cause| cause.name.clone()).collect::<Vec<_>>(), "and");
        report.notes.push(format!(
            "At this size, {names} look alike. Run the program with size {} to tell them apart.",
            (size + 3).min(7)
        ));
    }
    let row = (index + 1).min(expected.len());
    report.moment = Some(Moment::Row { size, row });
    report.offer_trace(|| {
        let counts = |(row, number): (Row, usize)| {
            let second = row.gap.map_or(String::new(), |gap| format!(", {gap} spaces, {} hashes", row.hashes));
            format!("row {number}: {} spaces, {} hashes{second}\n", row.spaces, row.hashes)
        };
        triforce.rows().zip(1..).skip(index.saturating_sub(2)).take(20).map(counts).collect()
    });
    report
}
