//! The verdict on the pictures of an output.

use super::reading::{Evidence, Picture, Row, pictures};
use super::theories::theories;
use crate::check::cause::DEBUG_LINES;
use crate::check::corrections::Role;
use crate::check::difference::Difference;
use crate::check::moment::Moment;
use crate::check::reading::Reading;
use crate::check::report::{Report, Verdict};
use crate::output::{Line, numbers_in};
use base::text::counted;
use exercises::art::{self, Triforce};

/// A picture without end is judged by its start.
const MOST_ROWS: usize = 4000;

pub(crate) fn check(input: &str, lines: &[Line], reading: &mut Reading) -> Report {
    let mut given: Vec<&str> = numbers_in(input).map(|span| &input[span]).collect();
    if given.is_empty() && !input.trim().is_empty() {
        given.push(input.trim());
    }
    let pictures = pictures(lines, given.len(), reading);
    // An input may also hold a choice from a menu, or a size that was refused.
    if given.len() > pictures.len() {
        given.retain(|size| size.parse::<Triforce>().is_ok());
    }
    let spare = given.len().saturating_sub(pictures.len());
    let mut reports = Vec::new();
    for (index, picture) in pictures.iter().enumerate() {
        let sizes = given.get(index..=index + spare).unwrap_or_default();
        reports.push(reading.of_one_run(|reading| judge_picture(picture, sizes, reading)));
    }
    Report::of_runs("picture", reports)
        .unwrap_or_else(|| Report::unreadable("No row of # signs was found in the output."))
}

/// `given` are the sizes in the input that could be this picture's.
fn judge_picture(picture: &Picture, given: &[&str], reading: &mut Reading) -> Report {
    let rows = &picture.rows[..picture.rows.len().min(MOST_ROWS)];
    let last_line = picture.rows.last().map_or(picture.first_line, |row| row.line);
    let is_drawn = |size: &str| size.parse().is_ok_and(|triforce| first_difference(triforce, rows).is_none());
    let printed =
        picture.size.filter(|size| size.evidence > Evidence::Typed || given.is_empty() || is_drawn(size.printed));
    let from_input = given.iter().copied().find(|size| is_drawn(size)).or(given.last().copied());
    let size = printed.map(|size| size.printed).or(from_input);
    if let Some(size) = size {
        reading
            .take_given(printed.map(|size| size.place), format!("size {}", size.chars().take(20).collect::<String>()));
    }
    reading.take_lines(picture.first_line, last_line, counted(picture.rows.len() as u64, "row"));
    let own_size = (rows.len() / 2).to_string();
    let mut ask = |doubt: String| {
        reading.wanted = Some(Role::Size);
        Report::unreadable(format!("{doubt} Click the size in the output, or enter it as the input."))
    };
    let triforce: Triforce = match size.map(str::parse) {
        Some(Ok(triforce)) => triforce,
        Some(Err(error)) => return ask(error.to_string()),
        None if is_drawn(&own_size) => {
            let summary = format!(
                "This is exactly the triforce of size {own_size}. Enter the size that the program was given, to confirm it."
            );
            return Report::new(Verdict::Plausible, summary);
        }
        None => return ask("The size is missing.".into()),
    };
    let is_doubtful =
        printed.is_some_and(|size| size.evidence == Evidence::Typed) || (printed.is_none() && given.len() > 1);
    if is_doubtful && is_drawn(&own_size) && own_size != triforce.size().to_string() {
        return ask(format!("This is the triforce of size {own_size}, but it is not clear which size was asked for."));
    }
    reading.inputs.push(triforce.size().to_string());
    let mut report = judge(triforce, rows, picture.ink);
    if printed.is_some() && !given.is_empty() && !given.iter().any(|other| other.parse() == Ok(triforce)) {
        report.note_leftover(&format!("size {}", triforce.size()));
    }
    report
}

fn first_difference(triforce: Triforce, rows: &[Row]) -> Option<(usize, Difference)> {
    let mut expected = triforce.rows().map(|row| row.to_string());
    (0..rows.len().max(2 * triforce.size())).find_map(|index| {
        let (expected, found) = (expected.next().unwrap_or_default(), rows.get(index).map_or("", |row| row.text));
        let line = rows.get(index).map_or(rows[rows.len() - 1].line + 1, |row| row.line);
        (expected != found).then(|| (index, Difference::between(line, &expected, found)))
    })
}

fn judge(triforce: Triforce, rows: &[Row], ink: char) -> Report {
    let size = triforce.size();
    let Some((index, difference)) = first_difference(triforce, rows) else {
        return Report::new(Verdict::Right, format!("This is exactly the triforce of size {size}."));
    };
    let mut report =
        Report::new(Verdict::Wrong, format!("Row {} is not that of the triforce of size {size}.", index + 1));
    report.difference = Some(difference);
    if ink != '#' {
        report.note(format!("The picture is drawn with {ink}, and the exercise asks for #."));
    }
    let in_hashes = rows.iter().map(|row| row.text.replace(ink, "#"));
    let drawn: Vec<String> = in_hashes.filter(|text| !text.contains(char::is_alphanumeric)).collect();
    let theories = theories(size, &drawn);
    report.add_causes((drawn.len() < rows.len() && !theories.is_empty()).then_some(DEBUG_LINES));
    report.add_causes(theories.concat());
    if theories.iter().any(|theory| *theory != theories[0]) {
        report.note(format!(
            "At this size, several causes look alike. Run the program with size {} to tell them apart.",
            (size + 3).min(7)
        ));
    }
    report.moment = Some(Moment::Row { size, row: (index + 1).min(2 * size) });
    report.offer_trace(|| {
        let counts = |(row, number): (art::Row, usize)| {
            let triangle =
                |spaces: usize| format!("{}, {}", counted(spaces as u64, "space"), counted(row.hashes as u64, "hash"));
            let second = row.gap.map_or(String::new(), |gap| format!(", {}", triangle(gap)));
            format!("row {number}: {}{second}\n", triangle(row.spaces))
        };
        triforce.rows().zip(1..).skip(index.saturating_sub(2).min(2 * size - 2)).take(20).map(counts).collect()
    });
    report
}
