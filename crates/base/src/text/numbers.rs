//! Whole numbers as people write them, read and written.

use super::wording::quoted;
use crate::InputError;
use std::fmt::Display;
use std::num::IntErrorKind;
use std::ops::RangeInclusive;

const GROUP_MARKS: [char; 8] = [',', '.', ' ', '\u{A0}', '\u{202F}', '\u{2009}', '\'', '’'];

/// Reads a whole number within `range`, with or without thousands separators. `what` names it in the error.
///
/// # Errors
///
/// If the text is no whole number, or is outside the range.
///
/// # Examples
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
pub fn integer(text: &str) -> Option<i128> {
    let (sign, unsigned) = match text.strip_prefix(['-', '−', '–', '－']) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    // Exactly three zeros are a group of thousands; any other count is an empty fraction, as in `100.0`.
    let without_fraction = |point: char| match unsigned.split_once(point) {
        Some((whole, "0" | "00")) => Some(whole),
        _ => None,
    };
    let whole = without_fraction('.').or_else(|| without_fraction(',')).unwrap_or(unsigned);
    let digits = ungrouped(whole)?;
    match digits.parse::<i128>() {
        Ok(value) => Some(sign * value),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(sign * i128::MAX),
        Err(_) => None,
    }
}

/// The ASCII digits of a number, if any marks in it stand between thousands.
fn ungrouped(number: &str) -> Option<String> {
    let mut groups = number.split(GROUP_MARKS);
    let first = groups.next()?;
    let can_lead = matches!(first.chars().count(), 1..=3) && first != "0";
    if !groups.all(|group| can_lead && group.chars().count() == 3) {
        return None;
    }
    number.chars().filter(|character| !GROUP_MARKS.contains(character)).map(ascii_digit).collect()
}

/// Chinese and Japanese keyboards type full-width digits.
fn ascii_digit(character: char) -> Option<char> {
    match character {
        '0'..='9' => Some(character),
        '０'..='９' => char::from_digit(character as u32 - '０' as u32, 10),
        _ => None,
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
