//! What one line of a game's transcript says.

use super::bounds::whole;
use super::played::Tone;
use crate::check::corrections::Role;
use crate::output::Item::{self, Number, Symbol, Word};
use crate::output::{Line, Tokens, Vocabulary};
use exercises::guessing::Answer;

const WINNING: Vocabulary = Vocabulary("win won wins gotcha guessed found knew got must yay hooray aha only then");
const SUGGESTING: Vocabulary = Vocabulary("guess guessing think about maybe perhaps try say bet pick");
const STATING: Vocabulary = Vocabulary("is s was be number answer secret thinking thought");
const COUNTED: Vocabulary = Vocabulary(
    "guesses guess questions question tries try attempts attempt steps step turns turn moves rounds numbers integers \
     values bounds games points times for if",
);
const COUNTING: Vocabulary = Vocabulary(
    "guesses questions tries attempts steps turns moves rounds games count score total left remaining candidates \
     possibilities",
);
/// After a number, these make it a count of what the secret may still be.
const CANDIDATES: Vocabulary = Vocabulary(
    "number value integer left remaining remain remains more possible possibility possibilities candidate candidates \
     option options choice choices",
);
const NUMBERED: Vocabulary = Vocabulary("question attempt round turn step game move in within version level");
const BOUND_WORDS: Vocabulary =
    Vocabulary("min max minimum maximum lo hi low high lower upper start end from to bound");
const RANGE_WORDS: Vocabulary =
    Vocabulary("range bound bounds limit limits min max minimum maximum numbers lowest highest smallest largest");
const CONDITIONS: Vocabulary = Vocabulary("if when for");

pub(super) enum Remark<'a> {
    /// A number that may be a guess, with the byte at which it starts.
    Number {
        start: usize,
        value: i64,
        tone: Tone,
        wording: String,
    },
    /// Numbers that end a line after a prompt or a label, or stand alone.
    Typed {
        numbers: Vec<(usize, &'a str)>,
        is_bound: bool,
        is_alone: bool,
    },
    /// The program names a range, such as `between 1 and 100`.
    Range {
        start: usize,
        ends: [i64; 2],
        is_limit: bool,
    },
    Clicked {
        start: usize,
        value: i64,
    },
    /// What was typed in reply to a question, and the answer, if it is a known one.
    Reply(Option<Answer>),
    Win,
    AsksForRange,
    AsksAgain,
    OwnLetters,
    Comparison,
}

pub(super) fn answer_named(text: &str) -> Option<Answer> {
    match text.trim_matches([' ', '\t', '\'', '"']) {
        "h" | "high" | "too high" | "lower" | "too big" => Some(Answer::High),
        "l" | "low" | "too low" | "higher" | "too small" => Some(Answer::Low),
        "c" | "correct" | "right" => Some(Answer::Correct),
        _ => None,
    }
}

pub(super) fn remarks<'a>(line: &Line<'a>, tokens: &Tokens<'a>) -> Vec<Remark<'a>> {
    let asks = tokens.settings.iter().any(|setting| setting.in_prompt);
    let signs = [
        (asks && tokens.says(RANGE_WORDS)).then_some(Remark::AsksForRange),
        has_own_letters(tokens).then_some(Remark::OwnLetters),
    ];
    let mut remarks: Vec<Remark> = signs.into_iter().flatten().collect();
    let typed = typed_numbers(line, tokens);
    let typed_from = typed.as_ref().map_or(tokens.items.len(), |(from, _)| *from);
    let mut range_end = 0;
    for index in 0..typed_from {
        let (item, rest) = (tokens.items[index], &tokens.items[index..]);
        if let Some((ends, length)) = range_at(rest).filter(|_| index >= range_end && !line.has_role(Role::Bound)) {
            let is_limit = tokens.settings[index].in_prompt
                && tokens.says(Vocabulary("enter input type give"))
                && tokens.says(RANGE_WORDS);
            remarks.push(Remark::Range { start: tokens.settings[index].span.start, ends, is_limit });
            range_end = index + length;
        }
        match item {
            Number(number) => remarks.extend(number_remark(line, tokens, index, number, index < range_end)),
            Word("win" | "won" | "gotcha" | "yay" | "hooray" | "guessed" | "found") | Word("got")
                if !CONDITIONS.is_in(&tokens.items[tokens.settings[index].clause.clone()]) =>
            {
                remarks.push(Remark::Win);
            }
            Word("again" | "another" | "replay") => remarks.push(Remark::AsksAgain),
            Word("than" | "above" | "below") if matches!(rest, [_, Number(_), Symbol('?'), ..]) => {
                remarks.push(Remark::Comparison)
            }
            _ => {}
        }
    }
    remarks.extend(typed.map(|(_, typed)| typed).or_else(|| reply(line, tokens).map(Remark::Reply)));
    remarks
}

/// Instructions such as “h if your number is higher” give the letters the opposite meanings.
fn has_own_letters(tokens: &Tokens) -> bool {
    // `(h)igher`, `[h]igher` and `h)igher` have a symbol after their first letter.
    let words: Vec<Item> =
        tokens.items.iter().copied().filter(|item| !matches!(item, Symbol(_) | Word("h" | "l"))).collect();
    let is_about_guess = words
        .windows(3)
        .any(|three| matches!(three, [Word("guess"), Word("is" | "was"), Word("higher" | "lower" | "igher" | "ower")]));
    tokens.says(Vocabulary("higher igher"))
        && !tokens.says(Vocabulary("too"))
        && !is_about_guess
        && tokens.items.len() > 2
}

fn range_at(items: &[Item]) -> Option<([i64; 2], usize)> {
    let (one, other, length) = match *items {
        [Word("between"), Number(one), Word("and"), Number(other), ..]
        | [Number(one), Symbol('.'), Symbol('.'), Number(other), ..]
        | [Symbol('[' | '('), Number(one), Symbol(','), Number(other), ..] => (one, other, 4),
        [Number(one), Symbol('-' | '–') | Word("to" | "through"), Number(other), ..] => (one, other, 3),
        _ => return None,
    };
    Some(([whole(one)?, whole(other)?], length))
}

/// The numbers at the end of the line, if nothing but a prompt or a bound's label stands before them.
fn typed_numbers<'a>(line: &Line<'a>, tokens: &Tokens<'a>) -> Option<(usize, Remark<'a>)> {
    let Tokens { items, settings } = tokens;
    let from =
        items.iter().rposition(|item| !matches!(item, Number(_) | Symbol(',' | '-' | ';'))).map_or(0, |at| at + 1);
    let numbers: Vec<(usize, &str)> = tokens
        .numbers()
        .filter(|(index, _)| *index >= from)
        .map(|(index, number)| (settings[index].span.start, number))
        .collect();
    if numbers.is_empty() || numbers.iter().any(|(start, _)| line.role_at(*start).is_some()) {
        return None;
    }
    let label = &items[from.checked_sub(1).map_or(0, |last| settings[last].clause.start)..from];
    let is_alone = !items[..from].iter().any(Item::is_word);
    let is_bound = (BOUND_WORDS.is_in(label) || RANGE_WORDS.is_in(label))
        && !label.iter().any(|item| matches!(item, Word("guess" | "secret")));
    let ends_prompt = matches!(label.last(), Some(Symbol(':' | '?' | '>' | ')' | '=')));
    let is_asked =
        from > 0 && settings[from - 1].in_prompt && !Vocabulary("guess think").is_in(label) || numbers.len() == 2;
    let is_pair = numbers.len() == 2 && !items[from..].contains(&Symbol('-'));
    (is_alone || (ends_prompt && (is_asked || is_bound)) || is_pair)
        .then_some((from, Remark::Typed { numbers, is_bound, is_alone }))
}

fn number_remark<'a>(
    line: &Line,
    tokens: &Tokens,
    index: usize,
    number: &'a str,
    is_in_range: bool,
) -> Option<Remark<'a>> {
    let setting = &tokens.settings[index];
    let (start, value) = (setting.span.start, whole(number)?);
    let (before, after) = (&tokens.items[..index], &tokens.items[index + 1..]);
    // A label that ends in a colon belongs to the number's sentence.
    let lead_end = before.iter().rposition(Item::is_word).map_or(0, |at| at + 1);
    let is_break = |item: &Item| matches!(item, Symbol('?' | '.' | ':') | Number(_));
    let lead = &before[before[..lead_end].iter().rposition(is_break).map_or(0, |at| at + 1)..];
    let words: Vec<&str> =
        lead.iter().filter_map(|item| if let Word(word) = item { Some(*word) } else { None }).collect();
    let wording = words[words.len().saturating_sub(2)..].join(" ");
    let is_asked = setting.in_prompt && tokens.items[setting.clause.end - 1] == Symbol('?');
    let trail = &tokens.items[index + 1..setting.clause.end];
    let is_followed_by_question = is_asked && trail.iter().any(Item::is_number);
    let tone = match line.role_at(start) {
        Some(Role::Bound) => return Some(Remark::Clicked { start, value }),
        Some(Role::Guess) => Tone::Asks,
        Some(Role::Announced) => Tone::Announces,
        _ if line.has_role(Role::Guess) || line.has_role(Role::Announced) => return None,
        _ if is_in_range || setting.in_brackets || is_count(before, lead, after) => return None,
        _ if Vocabulary("if when enter type input").is_in(lead)
            && !is_asked
            && !SUGGESTING.is_in(&lead[lead.len().saturating_sub(3)..]) =>
        {
            return None;
        }
        _ if BOUND_WORDS.ends(&before[..lead_end]) && !is_asked => {
            return Some(Remark::Typed { numbers: vec![(start, number)], is_bound: true, is_alone: false });
        }
        _ if is_asked && !is_followed_by_question => Tone::Asks,
        _ if (WINNING.is_in(lead) || has_one_left(before))
            && !SUGGESTING.is_in(&lead[lead.len().saturating_sub(3)..]) =>
        {
            Tone::Announces
        }
        _ if SUGGESTING.is_in(lead) => Tone::Suggests,
        _ if lead.windows(2).any(|pair| matches!(pair, [Word("is"), Word("it" | "your" | "the")])) => Tone::Asks,
        _ if STATING.is_in(lead) || matches!(after, [Word("is"), Word("your" | "the"), ..]) => Tone::States,
        _ => Tone::Unknown,
    };
    Some(Remark::Number { start, value, tone, wording })
}

/// As in `Only 1 left` and `just one possibility`.
fn has_one_left(items: &[Item]) -> bool {
    items.windows(3).any(
        |three| matches!(three, [Word("only" | "just"), Number("1") | Word("one"), Word(word)] if CANDIDATES.has(word)),
    )
}

/// As in `3 guesses`, `2 left`, `Guess #3`, `Guess 3: 50`, `1 for too high` and `Number of tries: 3`.
fn is_count(before: &[Item], lead: &[Item], after: &[Item]) -> bool {
    let heads_line =
        before.len() <= 3 && matches!(after, [Symbol(':' | '.' | ')' | '-' | '/') | Word("is" | "of"), ..]);
    let is_next_label = matches!(after, [Word(_), Symbol(':' | '#'), ..] | [Word(_), Number(_), Symbol(':'), ..]);
    let is_labelled = matches!(before.last(), Some(Symbol(':' | '='))) && COUNTING.is_in(lead) && !has_one_left(before);
    // In `guess 50 left 1 right 100`, the word belongs to the next number.
    let counts_candidates = CANDIDATES.starts(after)
        && (!matches!(after, [_, Number(_) | Symbol(':' | '='), ..]) || Vocabulary("only just").ends(before));
    (COUNTED.starts(after) && !is_next_label)
        || counts_candidates
        || matches!(after, [Symbol('='), ..] | [Word("st" | "nd" | "rd" | "th"), ..])
        || matches!(before.last(), Some(Symbol('#' | '/')))
        || NUMBERED.ends(before)
        || is_labelled
        || (heads_line
            && !Vocabulary("is s was be").ends(before)
            && !lead.contains(&Symbol(':'))
            && (after.iter().any(Item::is_number) || after == [Symbol(':')]))
}

/// What ends the line after a question or a prompt, or is all of the line, if it is short enough to be an answer.
/// A complaint shows that something was typed too.
fn reply(line: &Line, tokens: &Tokens) -> Option<Option<Answer>> {
    match line.role() {
        Some(Role::TooHigh) => return Some(Some(Answer::High)),
        Some(Role::TooLow) => return Some(Some(Answer::Low)),
        Some(Role::Correct) => return Some(Some(Answer::Correct)),
        _ => {}
    }
    // `h: too high` is a line of the instructions.
    if matches!(
        tokens.items[..],
        [Word("h" | "l" | "c"), Symbol(_), Word(_), ..] | [Symbol(_), Word("h" | "l" | "c"), Symbol(_), .., Word(_)]
    ) && tokens.items.len() < 7
    {
        return None;
    }
    let ends_question = |next: char| matches!(next, '?' | ':' | '>' | ')' | ']' | '.' | '!') || next.is_ascii_digit();
    let tail = line.lower.rsplit(ends_question).next().unwrap_or_default().trim();
    let after_options =
        tail.rsplit_once(' ').filter(|(options, _)| options.ends_with("/c")).map_or(tail, |(_, last)| last);
    let before = &line.text[..line.text.len() - tail.len()];
    let is_word = line.text.ends_with(tail)
        && tail.chars().all(char::is_alphabetic)
        && !before.trim_end().ends_with(|last: char| last.is_ascii_digit());
    let is_refused = tokens.says(Vocabulary("invalid valid understand unrecognized"));
    let is_stray = is_refused || (!tail.is_empty() && (tail.chars().count() == 1 || is_word));
    answer_named(after_options).map(Some).or(is_stray.then_some(None))
}
