//! The names that learning platforms give to students' files and folders.

use super::file_kinds::{is_digits, is_impersonal, is_source};
use std::collections::{HashMap, HashSet};

const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Reads the name of one file or folder.
type Platform = fn(&str) -> Option<Label>;
/// Those whose names no student would choose.
const UNMISTAKABLE: [Platform; 3] = [moodle, blackboard, brightspace];

/// What a file is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
    #[default]
    Upload,
    /// What the student typed into the platform's page, as HTML.
    TextBox,
    /// Blackboard's note on an attempt.
    Receipt,
    /// A file that does not say whose it is.
    Unnamed,
}

/// Whose a file or folder is, by its name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Label {
    pub(super) name: String,
    pub(super) id: String,
    /// The student's own name for the file. It is empty for a folder that the platform made.
    pub(super) rest: String,
    pub(super) kind: Kind,
    /// When it was handed in, as in `2025-03-01 14:05`.
    pub(super) attempt: String,
    pub(super) feedback_path: String,
}

impl Label {
    pub(super) fn new(name: &str, id: &str, rest: &str) -> Self {
        Self { name: name.trim().into(), id: id.into(), rest: rest.into(), ..Self::default() }
    }
}

/// Whether any platform may have given this name.
pub(super) fn is_labelled(path: &str) -> bool {
    UNMISTAKABLE.into_iter().chain([canvas as Platform]).any(|platform| find(platform, path).is_some())
}

/// A label for each path that has one. A download comes from one platform, whatever students call their files.
pub(super) fn labels(paths: &[&str]) -> Vec<Option<Label>> {
    let by = |platform| paths.iter().map(|path| Some(find(platform, path)?.1)).collect::<Vec<Option<Label>>>();
    let count = |labels: &Vec<Option<Label>>| labels.iter().flatten().count();
    let likeliest = UNMISTAKABLE.into_iter().map(by).max_by_key(count).filter(|labels| count(labels) > 0);
    let mut labels = likeliest.unwrap_or_else(|| canvas_labels(paths));
    tell_anonymous_apart(&mut labels);
    labels
}

/// The first label in the path, with all that follows it as its rest, and the folder that it stands in.
fn find(platform: Platform, path: &str) -> Option<(&str, Label)> {
    let mut starts = [0].into_iter().chain(path.match_indices('/').map(|(slash, _)| slash + 1));
    starts.find_map(|start| {
        let part = path[start..].split('/').next()?;
        let mut label = platform(part)?;
        label.rest += &path[start + part.len()..];
        Some((&path[..start], label))
    })
}

/// A student's `run_30_210_cycles.txt` is named as Canvas would. But Canvas fills a folder with a whole class's files.
fn canvas_labels(paths: &[&str]) -> Vec<Option<Label>> {
    let found: Vec<Option<(&str, Label)>> = paths.iter().map(|path| find(canvas, path)).collect();
    let mut names_by_folder: HashMap<&str, Vec<String>> = HashMap::new();
    for (folder, label) in found.iter().flatten() {
        names_by_folder.entry(folder).or_default().push(label.name.clone());
    }
    names_by_folder.retain(|folder, names| {
        let inside = paths.iter().filter(|path| path.starts_with(folder)).count();
        let has_several = names.iter().any(|name| *name != names[0]);
        folder.is_empty() || (2 * names.len() > inside && (has_several || inside == paths.len()))
    });
    let folders: HashSet<&str> = names_by_folder.into_keys().collect();
    found.into_iter().map(|found| Some(found.filter(|(folder, _)| folders.contains(folder))?.1)).collect()
}

/// With anonymous marking, Moodle calls everyone by the site's word for “Participant”.
fn tell_anonymous_apart(labels: &mut [Option<Label>]) {
    let people: HashSet<(&str, &str)> = labels.iter().flatten().map(|label| (&*label.name, &*label.id)).collect();
    let share_name = people.len() > 2 && people.iter().map(|person| person.0).collect::<HashSet<_>>().len() == 1;
    for label in labels.iter_mut().flatten().filter(|label| share_name || label.name == "Participant") {
        label.name = format!("{}_{}", label.name, label.id);
    }
}

/// `Ada Lovelace_1234_assignsubmission_file_out.txt`, or a folder that ends after `file` or `onlinetext`.
fn moodle(part: &str) -> Option<Label> {
    let (owner, after) = part.split_once("_assignsubmission_")?;
    let (name, id) = owner.rsplit_once('_').filter(|(_, id)| is_digits(id)).unwrap_or((owner, ""));
    let (plugin, rest) = after.split_once('_').unwrap_or((after, ""));
    Some(Label {
        kind: if plugin.starts_with("onlinetext") { Kind::TextBox } else { Kind::Upload },
        feedback_path: format!("{owner}_assignsubmission_file_feedback.txt"),
        ..Label::new(name, id, rest)
    })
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
    let (time, rest) = part[time_at..].split_at(TIME_LENGTH);
    let (day, hour) = time.split_at_checked("2025-03-01".len())?;
    Some(Label {
        kind: if rest == ".txt" { Kind::Receipt } else { Kind::Upload },
        attempt: format!("{day} {}", hour.trim_start_matches('-').replace('-', ":")),
        // A user name may hold an underscore, so only all that stands before the attempt tells students apart.
        ..Label::new(user, owner, rest.trim_start_matches('_'))
    })
}

/// The first line of Blackboard's receipt, `Name: Ada Lovelace (alovelace)`, as the name and the user name.
pub(super) fn named_in_receipt(receipt: &str) -> Option<(&str, &str)> {
    let (_, named) = receipt.lines().next()?.split_once(':')?;
    let (name, user) = named.trim().strip_suffix(')')?.rsplit_once('(')?;
    Some((name.trim(), user)).filter(|(name, _)| !name.is_empty())
}

/// A folder `397063-2557369 - Ada Lovelace - Mar 1, 2025 205 PM`, or a file with ` - out.txt` after that.
fn brightspace(part: &str) -> Option<Label> {
    let mut fields = part.splitn(4, " - ");
    let (user, _) = fields.next()?.split_once('-').filter(|(user, task)| is_digits(user) && is_digits(task))?;
    let (name, time) = (fields.next()?, fields.next()?);
    Some(Label { attempt: sortable(time).unwrap_or_default(), ..Label::new(name, user, fields.next().unwrap_or("")) })
}

/// `Mar 1, 2025 205 PM` as `2025-03-01 14:05`.
fn sortable(time: &str) -> Option<String> {
    let time = time.to_lowercase();
    let month = MONTHS.iter().position(|month| time.contains(month))? + 1;
    let mut numbers = time.split(|next: char| !next.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let (day, year) = (numbers.next()?, numbers.next()?);
    let clock: u32 = numbers.collect::<String>().parse().ok()?;
    let hour = match clock / 100 {
        hour if time.ends_with("pm") => hour % 12 + 12,
        hour if time.ends_with("am") => hour % 12,
        hour => hour,
    };
    Some(format!("{year}-{month:02}-{day:0>2} {hour:02}:{:02}", clock % 100))
}

/// `lovelaceada_1234_567890_out.txt` or `anon_Ab3xZ_567890_out.txt`, with `LATE` before the student's id where it is.
fn canvas(part: &str) -> Option<Label> {
    let fields: Vec<&str> = part.split('_').collect();
    let is_id = |at: usize| is_digits(fields[at]) || fields[at - 1] == "anon";
    let is_file_number =
        |field: &str| (is_digits(field) && field.len() >= 3) || field == "text.html" || field == "link.html";
    let at = (1..fields.len().saturating_sub(1)).find(|&at| is_id(at) && is_file_number(fields[at + 1]))?;
    let words: Vec<&str> = fields[..at].iter().copied().filter(|field| !field.eq_ignore_ascii_case("late")).collect();
    let (id, file) = (fields[at], fields[at + 1]);
    let name = if words == ["anon"] { format!("anon_{id}") } else { words.join(" ") };
    let label = if is_digits(file) {
        let feedback_path = format!("{}_feedback.txt", fields[..at + 2].join("_"));
        Label { feedback_path, ..Label::new(&name, id, &without_copy_number(&fields[at + 2..].join("_"))) }
    } else {
        Label { kind: if file == "text.html" { Kind::TextBox } else { Kind::Upload }, ..Label::new(&name, id, file) }
    };
    (!label.rest.is_empty() && !is_impersonal(&name)).then_some(label)
}

/// Canvas calls a second upload `Clock-1.java`, under which name Java would not compile it.
fn without_copy_number(name: &str) -> String {
    let Some((stem, extension)) = name.rsplit_once('.') else { return name.into() };
    match stem.rsplit_once('-') {
        Some((own, copy)) if is_digits(copy) && is_source(name) => format!("{own}.{extension}"),
        _ => name.into(),
    }
}
