//! The tags and entities of flashcards and subtitles.

use base::text::floor_boundary;
use quick_xml::escape::{resolve_predefined_entity, unescape_with};

/// A `<` that is not closed within this many bytes is text.
const LONGEST_TAG_BYTES: usize = 2000;
const LONGEST_ENTITY_BYTES: usize = 10;
const LINE_BREAKING_TAGS: [&str; 6] = ["br", "div", "p", "li", "tr", "hr"];
/// Their content is not the text: it is a reading above it, or code.
const HIDING_TAGS: [&str; 4] = ["rt", "rp", "style", "script"];
/// Every tag and entity starts with one of these.
pub(crate) const MARKUP_STARTS: [char; 4] = ['<', '{', '[', '&'];

/// A tag or an entity.
pub(crate) struct Markup {
    pub(crate) length: usize,
    /// The text that it stands for.
    pub(crate) shown: String,
}

/// The HTML tag, `{\an8}`, `[sound:…]` or entity that `text` starts with.
pub(crate) fn markup_at(text: &str) -> Option<Markup> {
    let near = &text[..floor_boundary(text, LONGEST_TAG_BYTES)];
    let hidden = |closing: char| Some(Markup { length: near.find(closing)? + 1, shown: String::new() });
    match near.chars().next()? {
        '<' => tag(near),
        '&' => entity(&near[..floor_boundary(near, LONGEST_ENTITY_BYTES)]),
        '{' if near.starts_with("{\\") => hidden('}'),
        '[' if near.starts_with("[sound:") => hidden(']'),
        _ => None,
    }
}

fn tag(text: &str) -> Option<Markup> {
    let end = 1 + text[1..].find(['>', '<', '\n']).filter(|&at| text[1 + at..].starts_with('>'))?;
    let inside = &text[1..end];
    let name = inside.trim_start_matches(['/', '!', '-']).split([' ', '/', '.']).next()?.to_ascii_lowercase();
    if !inside.starts_with('!') && !name.starts_with(|first: char| first.is_ascii_alphanumeric()) {
        return None;
    }
    let closing = format!("</{name}>");
    let hides = HIDING_TAGS.contains(&name.as_str()) && !inside.starts_with('/');
    let hidden_end = if hides { text.find(&closing).map(|at| at + closing.len()) } else { None };
    let shown = if LINE_BREAKING_TAGS.contains(&name.as_str()) { "\n" } else { "" };
    Some(Markup { length: hidden_end.unwrap_or(end + 1), shown: shown.into() })
}

fn entity(text: &str) -> Option<Markup> {
    let length = text.find(';')? + 1;
    let resolve = |name: &str| match name {
        "nbsp" => Some(" "),
        "lrm" | "rlm" => Some(""),
        _ => resolve_predefined_entity(name),
    };
    Some(Markup { length, shown: unescape_with(&text[..length], resolve).ok()?.into_owned() })
}

/// The text as it is shown.
pub fn without_markup(text: &str) -> String {
    let (mut shown, mut rest) = (String::new(), text);
    while let Some(at) = rest.find(MARKUP_STARTS) {
        let markup = markup_at(&rest[at..]).unwrap_or_else(|| Markup { length: 1, shown: rest[at..=at].into() });
        shown.extend([&rest[..at], &markup.shown]);
        rest = &rest[at + markup.length..];
    }
    shown + rest
}
