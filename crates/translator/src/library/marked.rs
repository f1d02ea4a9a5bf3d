//! Merging by lines. The version that two sides come from is not kept, only a short mark for each of its lines.

use crate::OwnGloss;
use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh64::xxh64;

/// Every document that shares a glossary holds its marks, so they are kept few.
const MOST_MARKED_LINES: usize = 2000;
/// A larger list is a dictionary, and no class's.
const MOST_COMPARED_BYTES: usize = 1024 * 1024;

/// A text may have 50 MB, on which the hash of `fingerprint` would hold the page.
pub(super) fn version(text: &str) -> String {
    format!("{}-{:016x}", text.len(), xxh64(text.as_bytes(), 0))
}

fn mark(line: &str) -> String {
    format!("{:012x}", xxh64(line.as_bytes(), 0) >> 16)
}

/// The text's version and a mark for each of these lines, with dots between them.
pub(super) fn marked<'a>(text: &str, lines: impl Iterator<Item = &'a str> + Clone) -> Option<String> {
    let is_short = lines.clone().nth(MOST_MARKED_LINES).is_none();
    is_short.then(|| [version(text)].into_iter().chain(lines.map(mark)).collect::<Vec<_>>().join("."))
}

fn marks_in(marked: &str) -> impl Iterator<Item = &str> {
    marked.split('.').skip(1)
}

pub(super) fn list_lines(list: &str) -> impl Iterator<Item = &str> + Clone {
    list.lines().map(str::trim)
}

/// Without their places, which move as the text is edited.
pub(super) fn choice_lines(choices: &str) -> impl Iterator<Item = &str> + Clone {
    choices.lines().map(|line| line.trim_start_matches(|digit: char| digit.is_ascii_digit()))
}

/// `None` where both have changed the same lines, or neighbouring ones.
pub(super) fn merged_text(own: &str, theirs: &str, marked_base: &str) -> Option<String> {
    let lines: FxHashMap<String, &str> =
        own.split('\n').chain(theirs.split('\n')).map(|line| (mark(line), line)).collect();
    let [own, theirs] = [own, theirs].map(|text| text.split('\n').map(|line| mark(line) + "\n").collect::<String>());
    let base: String = marks_in(marked_base).flat_map(|mark| [mark, "\n"]).collect();
    let merged = diffy::merge(&base, &own, &theirs).ok()?;
    Some(merged.lines().map(|mark| lines.get(mark).copied()).collect::<Option<Vec<_>>>()?.join("\n"))
}

/// The list with those of the other lines that it lacks. A line of the base stays only if both still have it, and else
/// leaves its place to one of those.
pub(super) fn merged_list(list: &str, others: &str, marked_base: &str) -> String {
    let base: FxHashSet<&str> = marks_in(marked_base).collect();
    let [in_list, in_others] = [list, others].map(|list| list_lines(list).collect::<FxHashSet<_>>());
    let is_new = |line: &str| !base.contains(mark(line.trim()).as_str());
    let mut lacking =
        others.lines().filter(|line| !line.trim().is_empty() && !in_list.contains(line.trim()) && is_new(line));
    let mut merged = String::new();
    for line in list.split_inclusive('\n') {
        if in_others.contains(line.trim()) || is_new(line) {
            merged.push_str(line);
        } else if let Some(correction) = lacking.next() {
            merged.extend([correction, "\n"]);
        }
    }
    for line in lacking {
        let line_end = if merged.is_empty() || merged.ends_with('\n') { "" } else { "\n" };
        merged.extend([line_end, line, "\n"]);
    }
    merged
}

/// Whether it has at least half the entries of the old list, as that is now or as it was loaded.
pub(super) fn is_newer_list(new: &str, old: &str, loaded: &str) -> bool {
    if old.len().max(new.len()) > MOST_COMPARED_BYTES {
        return false;
    }
    let marks = |list: &str| {
        list_lines(list).filter(|line| !line.is_empty() && !line.starts_with('#')).map(mark).collect::<FxHashSet<_>>()
    };
    let (new, as_loaded) = (marks(new), marks_in(loaded).map(String::from).collect());
    [marks(old), as_loaded].iter().any(|old| {
        let shared = old.intersection(&new).count();
        // Two lists may have a header in common, and nothing else.
        2 * shared >= old.len() && (shared > 1 || old.len() == 1)
    })
}

fn counts<Mark: AsRef<str>>(marks: impl Iterator<Item = Mark>) -> FxHashMap<String, usize> {
    let mut counts = FxHashMap::default();
    marks.for_each(|mark| *counts.entry(mark.as_ref().into()).or_default() += 1);
    counts
}

/// Lines of choices, of which a later one outranks an earlier. New outranks old, and typed outranks picked, since a
/// typed gloss stands nowhere else. Two that were typed for one word become one.
pub(super) fn merged_choices(sides: [&str; 2], marked_base: &str) -> String {
    let base = counts(marks_in(marked_base));
    let held = sides.map(|side| counts(choice_lines(side).map(mark)));
    let (mut old, mut picked, mut typed) = (String::new(), String::new(), FxHashMap::<&str, OwnGloss>::default());
    for (side, choices) in sides.into_iter().enumerate() {
        for (line, mark) in choices.lines().zip(choice_lines(choices).map(mark)) {
            let (word, sense) = line.rsplit_once('\t').unwrap_or_default();
            match OwnGloss::read(sense) {
                _ if held[side].get(&mark) <= base.get(&mark) => {
                    old.extend([line, "\n"].into_iter().filter(|_| held[1 - side].contains_key(&mark)));
                }
                Some(own) => typed.entry(word).or_default().take_in(&own),
                None => picked.extend([line, "\n"]),
            }
        }
    }
    typed.iter().fold(old + &picked, |lines, (word, own)| lines + &format!("{word}\t{own}\n"))
}
