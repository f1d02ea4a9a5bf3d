//! The spellings of a word with parts that may be left out, such as `有(一)点(儿)` or `ami(e)`.

use crate::script::brackets::{split_outside_brackets, without_notes};

const OPENING: [char; 2] = ['(', '（'];
const CLOSING: [char; 2] = [')', '）'];
/// Each doubles the spellings.
const MOST_PARTS: usize = 3;
/// These name a word's class or gender: `有(名)` does not teach 有名.
const LABELS: &str = "名 动 動 形 副 量 代 数 數 介 连 連 助 叹 嘆 n v m f";

/// Each way to write the phrase, without its notes.
pub(super) fn spellings(phrase: &str) -> Vec<String> {
    if phrase.matches(OPENING).count() <= MOST_PARTS {
        return combinations(phrase);
    }
    // So many brackets belong to a line of words with spaces between them.
    split_outside_brackets(phrase, &[' ', '\u{3000}']).flat_map(combinations).collect()
}

fn combinations(phrase: &str) -> Vec<String> {
    let mut starts = vec![String::new()];
    let mut rest = phrase;
    for _ in 0..MOST_PARTS {
        let Some((before, opened)) = rest.split_once(OPENING) else { break };
        let Some((part, after)) = opened.split_once(CLOSING).filter(|(part, _)| !part.contains(OPENING)) else { break };
        let touches_word = before.ends_with(char::is_alphabetic) || after.starts_with(char::is_alphabetic);
        let is_note = !part.chars().all(char::is_alphabetic) || LABELS.split(' ').any(|label| label == part);
        let choices = if touches_word && !is_note { vec!["", part] } else { vec![""] };
        starts =
            starts.iter().flat_map(|start| choices.iter().map(move |part| format!("{start}{before}{part}"))).collect();
        rest = after;
    }
    starts.into_iter().map(|start| without_notes(&(start + rest))).collect()
}
