use super::SenseOrder;
use std::borrow::Cow;

/// The senses of a word or phrase. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Senses<'a> {
    /// One sense a line, which lets the usual entry be lent out whole.
    pub(super) lines: Cow<'a, str>,
}

impl<'a> Senses<'a> {
    /// The senses in order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.lines.split('\n')
    }

    /// The first of the order's numbers that this entry has, or else its first sense.
    pub fn pick(&self, order: &SenseOrder) -> Cow<'a, str> {
        fn pick<'b>(lines: &'b str, order: &SenseOrder) -> &'b str {
            order.0.iter().chain(&[1]).find_map(|number| lines.split('\n').nth(number - 1)).unwrap_or(lines)
        }
        match &self.lines {
            Cow::Borrowed(lines) => pick(lines, order).into(),
            Cow::Owned(lines) => pick(lines, order).to_owned().into(),
        }
    }
}
