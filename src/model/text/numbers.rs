use super::quoted;
use crate::model::InputError;
use std::fmt::Display;
use std::ops::RangeInclusive;

const GROUP_MARKS: [char; 8] = [',', '.', ' ', '\u{A0}', '\u{202F}', '\u{2009}', '\'', '’'];

/// Reads a whole number within `range`, with or without thousands separators. `what` names it in the error.
///
/// ```
/// use common_programs::model::text::whole_number;
/// assert_eq!(whole_number("1,000", "The size", 1..=5000), Ok(1000));
/// assert!(whole_number("2.5", "The size", 1..=5000).is_err());
/// ```
pub fn whole_number(text: &str, what: &str, range: RangeInclusive<i64>) -> Result<i64, InputError> {
    let text = text.trim();
    let limits = || format!("from {} to {}", grouped(range.start()), grouped(range.end()));
    match integer(text).map(i64::try_from) {
        Some(Ok(value)) if range.contains(&value) => Ok(value),
        Some(_) => Err(InputError::new(format!("{what} must be {}, not {}.", limits(), quoted(text)))),
        None if text.is_empty() => Err(InputError::new(format!("{what} is missing: enter a number {}.", limits()))),
        None => Err(InputError::new(format!("{what} must be a whole number {}, not {}.", limits(), quoted(text)))),
    }
}

/// A whole number as people and spreadsheets write it. One too large for the type saturates.
pub(crate) fn integer(text: &str) -> Option<i128> {
    let (sign, unsigned) = match text.strip_prefix(['-', '−', '–', '－']) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    // Exactly three zeros are a group of thousands; any other count is an empty fraction, as in `100.0`.
    let whole = match unsigned.rsplit_once(['.', ',']) {
        Some((whole, zeros)) if matches!(zeros, "0" | "00") && !whole.contains(&unsigned[whole.len()..][..1]) => whole,
        _ => unsigned,
    };
    let mut value: i128 = 0;
    let is_grouped = whole.contains(GROUP_MARKS);
    for (index, group) in whole.split(GROUP_MARKS).enumerate() {
        let length = group.chars().count();
        let fits = if index == 0 { length > 0 && !(is_grouped && (length > 3 || group == "0")) } else { length == 3 };
        if !fits {
            return None;
        }
        for character in group.chars() {
            value = value.saturating_mul(10).saturating_add(digit(character)?.into());
        }
    }
    Some(sign * value)
}

fn digit(character: char) -> Option<u32> {
    match character {
        '０'..='９' => Some(character as u32 - '０' as u32),
        _ => character.to_digit(10),
    }
}

/// A whole number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    group_digits(&number.to_string())
}

fn group_digits(plain: &str) -> String {
    let mut result = String::new();
    for (index, character) in plain.char_indices() {
        if result.ends_with(|last: char| last.is_ascii_digit()) && (plain.len() - index).is_multiple_of(3) {
            result.push(',');
        }
        result.push(character);
    }
    result
}
