//! Reading only what is said in an SRT or WebVTT file.
//!
//! The text is left as it is, so that places in it stay true, and the numbers, times and tags are stepped over.

use super::markup::{MARKUP_STARTS, markup_at};
use super::words::{Token, Tokens};
use base::text::floor_boundary;

/// A line of times with all its settings is shorter than this, and so is a cue's name.
const LOOK_AHEAD_BYTES: usize = 400;
/// How far up a line looks for the start of its block.
const LOOK_BACK_BYTES: usize = 2000;
const UNSPOKEN_BLOCKS: [&str; 4] = ["WEBVTT", "NOTE", "STYLE", "REGION"];

/// Whether a text starts as subtitles do.
pub(crate) fn are_subtitles(text: &str) -> bool {
    let start = near_start(text).trim_start_matches('\u{FEFF}').trim_start();
    start.starts_with("WEBVTT") || start.lines().filter(|line| !line.trim().is_empty()).take(3).any(is_timing)
}

fn near_start(text: &str) -> &str {
    &text[..floor_boundary(text, LOOK_AHEAD_BYTES)]
}

/// `00:00:01,000 --> 00:00:03,500`, and perhaps settings.
fn is_timing(line: &str) -> bool {
    let is_time = |time: &str| time.contains(':') && time.bytes().all(|byte| b"0123456789:,.".contains(&byte));
    line.split_once("-->")
        .is_some_and(|(from, to)| is_time(from.trim()) && to.split_whitespace().next().is_some_and(is_time))
}

fn is_spoken(text: &str, line_start: usize) -> bool {
    let mut lines = near_start(&text[line_start..]).lines().map(|line| line.trim_start_matches('\u{FEFF}').trim());
    let line = lines.next().unwrap_or_default();
    let before = &text[floor_boundary(text, line_start.saturating_sub(LOOK_BACK_BYTES))..line_start];
    let above = before.lines().rev().take_while(|line| !line.trim().is_empty());
    let mut first_of_block = None;
    let mut follows_timing = false;
    for line in above {
        first_of_block = Some(line.trim_start_matches('\u{FEFF}'));
        if is_timing(line) {
            follows_timing = true;
            break;
        }
    }
    let is_number = line.bytes().all(|byte| byte.is_ascii_digit());
    let names_cue = (is_number || first_of_block.is_none()) && lines.next().is_some_and(is_timing);
    let keyword = first_of_block.unwrap_or(line).split_whitespace().next().unwrap_or_default();
    !is_timing(line) && !names_cue && (follows_timing || !UNSPOKEN_BLOCKS.contains(&keyword))
}

/// The next token that is spoken. Tags between a word and its punctuation are part of it.
pub(crate) fn next_spoken(tokens: &mut Tokens, text: &str) -> Option<Token> {
    let line_ends_before = pass_unspoken(tokens, text)?;
    let mut token = Token { line_ends_before, ..next_before_markup(tokens, text)? };
    loop {
        let mut ahead = *tokens;
        while let Some(markup) = markup_at(&text[ahead.at..]).filter(|markup| markup.shown.is_empty()) {
            ahead.at += markup.length;
        }
        let touches = text[ahead.at..].starts_with(|next: char| !next.is_whitespace()) && !is_blank(text, ahead.at);
        let Some(next) = touches.then(|| next_before_markup(&mut ahead, text)).flatten() else { return Some(token) };
        token = match (token.word(text), next.word(text)) {
            (_, "") => Token { end: next.end, ..token },
            ("", _) => Token { start: token.start, line_ends_before, ..next },
            _ => return Some(token),
        };
        *tokens = ahead;
    }
}

fn is_blank(text: &str, at: usize) -> bool {
    markup_at(&text[at..]).is_some_and(|markup| markup.shown.trim().is_empty())
}

/// Gives 1 if a line ended on the way, since the empty line between cues starts no paragraph.
fn pass_unspoken(tokens: &mut Tokens, text: &str) -> Option<usize> {
    let mut line_ends = 0;
    loop {
        let rest = &text[tokens.at..];
        let next = rest.chars().next()?;
        let starts_line = tokens.at == 0 || text[..tokens.at].ends_with('\n');
        if next == '\n' {
            line_ends = 1;
            *tokens = Tokens::at(tokens.at + 1);
        } else if starts_line && !is_spoken(text, tokens.at) {
            tokens.at += rest.find('\n').unwrap_or(rest.len());
        } else if next.is_whitespace() {
            tokens.at += next.len_utf8();
        } else if is_blank(text, tokens.at) {
            tokens.at += markup_at(rest)?.length;
        } else {
            return Some(line_ends);
        }
    }
}

/// A token that stops short of any markup, or an entity such as `&amp;` as punctuation.
fn next_before_markup(tokens: &mut Tokens, text: &str) -> Option<Token> {
    let (before, start) = (*tokens, tokens.at);
    if let Some(entity) = markup_at(&text[start..]) {
        tokens.at += entity.length;
        return Some(Token { start, word_start: tokens.at, word_end: tokens.at, end: tokens.at, line_ends_before: 0 });
    }
    let token = tokens.next(text)?;
    let mut starts = text[start..token.end].match_indices(MARKUP_STARTS).map(|(at, _)| start + at);
    let Some(markup_start) = starts.find(|&at| markup_at(&text[at..]).is_some()) else { return Some(token) };
    *tokens = before;
    tokens.next(&text[..markup_start])
}
