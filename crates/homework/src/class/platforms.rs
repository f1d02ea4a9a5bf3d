//! The names that learning platforms give to students' files and folders.

use super::file_kinds::{is_impersonal, is_source};

/// Whose a file or folder is, by its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Label {
    pub(super) name: String,
    pub(super) id: String,
    /// The student's own name for the file. It is empty for a folder that the platform made.
    pub(super) rest: String,
    /// Whether this is Blackboard's note on an attempt, and not the student's work.
    pub(super) is_receipt: bool,
}

impl Label {
    fn new(name: &str, id: &str, rest: &str) -> Self {
        Self { name: name.trim().into(), id: id.into(), rest: rest.into(), is_receipt: false }
    }

    pub(super) fn of(part: &str) -> Option<Self> {
        moodle(part).or_else(|| blackboard(part)).or_else(|| canvas(part))
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Ada Lovelace_1234_assignsubmission_file_out.txt`, or a folder that ends after `file`.
fn moodle(part: &str) -> Option<Label> {
    let (owner, after) = part.split_once("_assignsubmission_")?;
    let (name, id) = owner.rsplit_once('_').filter(|(_, id)| is_digits(id)).unwrap_or((owner, ""));
    let rest = after.split_once('_').map_or("", |(_, rest)| rest);
    // With anonymous marking, everyone has this name.
    let name = if name == "Participant" { owner } else { name };
    Some(Label::new(name, id, rest))
}

/// `Homework 3_alovelace_attempt_2025-03-01-14-05-59_out.txt`, and the receipt, which ends in `59.txt`.
fn blackboard(part: &str) -> Option<Label> {
    const TIME_LENGTH: usize = "2025-03-01-14-05-59".len();
    let is_time =
        |text: &str| text.len() == TIME_LENGTH && text.split('-').filter(|field| is_digits(field)).count() == 6;
    // The word before the time is in the course's language.
    let time_at = part
        .match_indices('_')
        .map(|(at, _)| at + 1)
        .find(|&at| part.get(at..at + TIME_LENGTH).is_some_and(is_time))?;
    let (owner, _attempt) = part[..time_at - 1].rsplit_once('_')?;
    let (_assignment, user) = owner.rsplit_once('_')?;
    let rest = &part[time_at + TIME_LENGTH..];
    // A user name may hold an underscore, so only all that stands before the attempt tells students apart.
    Some(Label { is_receipt: rest == ".txt", ..Label::new(user, owner, rest.trim_start_matches('_')) })
}

/// The first line of Blackboard's receipt, `Name: Ada Lovelace (alovelace)`, as the name and the user name.
pub(super) fn named_in_receipt(receipt: &str) -> Option<(&str, &str)> {
    let (_, named) = receipt.lines().next()?.split_once(':')?;
    let (name, user) = named.trim().strip_suffix(')')?.rsplit_once('(')?;
    Some((name.trim(), user)).filter(|(name, _)| !name.is_empty())
}

/// `lovelaceada_1234_567890_out.txt`, with `LATE` after the name where it is late.
fn canvas(part: &str) -> Option<Label> {
    let fields: Vec<&str> = part.split('_').collect();
    let is_file_number =
        |field: &str| (is_digits(field) && field.len() >= 3) || field == "text.html" || field == "link.html";
    let at = (1..fields.len().saturating_sub(1)).find(|&at| is_digits(fields[at]) && is_file_number(fields[at + 1]))?;
    let name: Vec<&str> = fields[..at].iter().copied().filter(|field| !field.eq_ignore_ascii_case("late")).collect();
    let rest = if is_digits(fields[at + 1]) { fields[at + 2..].join("_") } else { fields[at + 1].into() };
    let is_canvas = !name.is_empty() && !rest.is_empty() && !is_impersonal(&name.join("_"));
    is_canvas.then(|| Label::new(&name.join(" "), fields[at], &without_copy_number(&rest)))
}

/// Canvas calls a second upload `Clock-1.java`, under which name Java would not compile it.
fn without_copy_number(name: &str) -> String {
    let Some((stem, extension)) = name.rsplit_once('.') else { return name.into() };
    match stem.rsplit_once('-') {
        Some((own, copy)) if is_digits(copy) && is_source(name) => format!("{own}.{extension}"),
        _ => name.into(),
    }
}
