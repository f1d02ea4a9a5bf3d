//! The first place at which a line is not what it should be.

use serde::{Deserialize, Serialize};

const SHOWN_BEFORE_DIFFERENCE: usize = 36;
const SHOWN_FROM_DIFFERENCE: usize = 30;

/// The first line that differs. Spaces, tabs and invisible characters are written out in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    /// Its number in the output, from 1.
    pub line: usize,
    /// The first character that differs, from 1.
    pub column: usize,
    /// What both have before that.
    pub same: String,
    /// How the line should go on.
    pub expected: String,
    /// How it does go on.
    pub found: String,
}

impl Difference {
    pub(crate) fn between(line: usize, expected: &str, found: &str) -> Self {
        let same = expected.chars().zip(found.chars()).take_while(|(one, other)| one == other).count();
        let rest = |text: &str| visible(text, same, SHOWN_FROM_DIFFERENCE);
        let skipped = same.saturating_sub(SHOWN_BEFORE_DIFFERENCE);
        let shared: String = expected.chars().take(same).collect();
        let shared =
            if skipped > 0 { "…" } else { "" }.to_owned() + &visible(&shared, skipped, SHOWN_BEFORE_DIFFERENCE);
        Self { line, column: same + 1, same: shared, expected: rest(expected), found: rest(found) }
    }
}

fn visible(text: &str, skip: usize, take: usize) -> String {
    let show = |character: char| match character {
        ' ' => "·".into(),
        '\t' => "→".into(),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => format!("‹U+{:04X}›", character as u32),
        _ if character.is_control() || character.is_whitespace() => format!("‹U+{:04X}›", character as u32),
        _ => character.to_string(),
    };
    let shown: String = text.chars().skip(skip).take(take).map(show).collect();
    if text.chars().nth(skip + take).is_some() { shown + "…" } else { shown }
}
