//! Numbers in Han characters: 四十五, 一九九八 and 第三.

use base::text::grouped;

/// Two digits in a row are a range: 三四 is "three or four".
const FEWEST_BARE_DIGITS: usize = 3;
const MYRIAD: u64 = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum Numeral {
    Digit(u64),
    Unit(u64),
}

fn numeral(character: char) -> Option<Numeral> {
    Some(match character {
        '零' | '〇' => Numeral::Digit(0),
        '一' => Numeral::Digit(1),
        '二' | '两' | '兩' => Numeral::Digit(2),
        '三' => Numeral::Digit(3),
        '四' => Numeral::Digit(4),
        '五' => Numeral::Digit(5),
        '六' => Numeral::Digit(6),
        '七' => Numeral::Digit(7),
        '八' => Numeral::Digit(8),
        '九' => Numeral::Digit(9),
        '十' => Numeral::Unit(10),
        '百' => Numeral::Unit(100),
        '千' => Numeral::Unit(1000),
        '万' | '萬' => Numeral::Unit(MYRIAD),
        _ => return None,
    })
}

pub(crate) fn is_numeral(character: char) -> bool {
    numeral(character).is_some()
}

pub(crate) fn may_start_number(character: char) -> bool {
    character == '第' || is_numeral(character)
}

/// `45`, `1998` or `3rd`, if the characters are one number.
pub(crate) fn in_digits(number: &str) -> Option<String> {
    let cardinal = number.strip_prefix('第').unwrap_or(number);
    let numerals: Vec<Numeral> = cardinal.chars().map(numeral).collect::<Option<_>>()?;
    if cardinal.len() < number.len() {
        return value(&numerals).map(ordinal);
    }
    let written = |value: u64| if value < MYRIAD { value.to_string() } else { grouped(value) };
    value(&numerals).map(written).or_else(|| bare_digits(&numerals))
}

/// As in a year.
fn bare_digits(numerals: &[Numeral]) -> Option<String> {
    let digit = |numeral: &Numeral| match numeral {
        Numeral::Digit(digit) => Some(digit.to_string()),
        Numeral::Unit(_) => None,
    };
    numerals.iter().map(digit).collect::<Option<_>>().filter(|_| numerals.len() >= FEWEST_BARE_DIGITS)
}

fn value(numerals: &[Numeral]) -> Option<u64> {
    match numerals.iter().position(|&numeral| numeral == Numeral::Unit(MYRIAD)) {
        None => value_below(MYRIAD, numerals),
        Some(at) => Some(value_below(MYRIAD, &numerals[..at])? * MYRIAD + rest_below(MYRIAD, &numerals[at + 1..])?),
    }
}

fn value_below(limit: u64, numerals: &[Numeral]) -> Option<u64> {
    match *numerals {
        [Numeral::Digit(digit)] => Some(digit),
        [Numeral::Unit(10), ref rest @ ..] if limit > 10 => Some(10 + rest_below(10, rest)?),
        [Numeral::Digit(digit @ 1..), Numeral::Unit(unit), ref rest @ ..] if unit < limit => {
            Some(digit * unit + rest_below(unit, rest)?)
        }
        _ => None,
    }
}

/// What follows a unit. A lone digit counts the next smaller unit, so 一百二 is 120 and 一百零二 is 102.
fn rest_below(unit: u64, numerals: &[Numeral]) -> Option<u64> {
    match *numerals {
        [] => Some(0),
        [Numeral::Digit(0), ref rest @ ..] => value_below(unit, rest),
        [Numeral::Digit(digit)] => Some(digit * unit / 10),
        _ => value_below(unit, numerals),
    }
}

fn ordinal(number: u64) -> String {
    let ending = match (number % 10, number % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}
