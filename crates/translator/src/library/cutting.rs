//! Cutting and pasting are two edits. The choices in what was cut wait here, and come back with their words.

use crate::Choices;
use base::edit::Edit;

pub struct Cut {
    text: String,
    /// Each choice's place in that text, and the rest of its line.
    choices: Vec<(usize, String)>,
}

impl Cut {
    /// `None` unless the edit only took out text at the caret, and there were choices in it.
    pub fn of(Edit { old, new, caret, .. }: &Edit, choices: &str) -> Option<Self> {
        let (before, after) = new.split_at_checked((*caret)?)?;
        let text = old.strip_prefix(before)?.strip_suffix(after)?;
        let inside = |line: &str| {
            let (place, rest) = line.split_once('\t')?;
            let place = place.parse::<usize>().ok()?.checked_sub(before.len())?;
            let (words, _) = rest.rsplit_once('\t')?;
            text.get(place..)?.starts_with(words).then(|| (place, rest.to_owned()))
        };
        let choices: Vec<(usize, String)> = choices.lines().filter_map(inside).collect();
        (!choices.is_empty()).then(|| Self { text: text.into(), choices })
    }

    /// The text's choices with these among them, if the edit has put what was cut before the caret.
    pub fn pasted(&self, Edit { old, new, caret, .. }: &Edit, choices: &str) -> Option<Choices> {
        let (before, after) = new.split_at_checked((*caret)?)?;
        let start = before.strip_suffix(&self.text)?.len();
        // It came in one go, in place of anything else. Words that are typed again may be meant otherwise.
        let replaced = old.get(start..)?.strip_suffix(after)?;
        if !replaced.is_empty() && (self.text.starts_with(replaced) || replaced.starts_with(&self.text)) {
            return None;
        }
        let lines: String = self.choices.iter().map(|(place, rest)| format!("{}\t{rest}\n", start + place)).collect();
        Some(Choices::read(&(lines + choices)))
    }
}
