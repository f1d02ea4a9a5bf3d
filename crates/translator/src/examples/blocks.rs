//! Cutting a text into blocks: the lines from a number or an empty line up to a free translation.

use super::numbering::Label;
use super::quotes;

/// A free translation may be wrapped over so many lines.
const MOST_QUOTED_LINES: usize = 6;

/// A line without its number and the spaces at its ends.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Its first byte in the text.
    pub(super) start: usize,
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    pub(super) fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// What is left of it, given as an end of its text.
    pub(super) fn rest(self, rest: &'a str) -> Self {
        Self { start: self.end() - rest.len(), text: rest }
    }
}

#[derive(Default)]
pub(super) struct Block<'a> {
    pub(super) label: Label<'a>,
    pub(super) lines: Vec<Line<'a>>,
    pub(super) translations: Vec<String>,
    /// The byte at which its last line ends.
    pub(super) end: usize,
}

pub(super) fn blocks(text: &str) -> Vec<Block<'_>> {
    let lines = lines(text);
    let mut blocks: Vec<Block> = Vec::new();
    let (mut index, mut follows_gap) = (0, false);
    while let Some(&line) = lines.get(index) {
        let mut taken = 1;
        if let Some(block) = blocks.last_mut().filter(|block| block.may_take_translation(line, follows_gap))
            && let Some(quoted) = quotation(&lines[index..])
        {
            block.translations.push(quoted.iter().map(|line| line.text).collect::<Vec<_>>().join(" "));
            taken = quoted.len();
            block.end = quoted[taken - 1].end();
        } else if !line.text.is_empty() {
            add_line(&mut blocks, line, follows_gap);
        }
        follows_gap = line.text.is_empty();
        index += taken;
    }
    blocks.iter_mut().for_each(Block::split_off_translation);
    blocks
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let mut start = 0;
    let trimmed = |line| {
        let whole = Line { start, text: str::trim_end(line) };
        start += line.len();
        whole.rest(whole.text.trim_start())
    };
    text.split_inclusive('\n').map(trimmed).collect()
}

fn add_line<'a>(blocks: &mut Vec<Block<'a>>, line: Line<'a>, follows_gap: bool) {
    let (label, rest) = Label::split(line.text);
    let goes_on = |block: &Block| block.lines.is_empty() || (!follows_gap && block.translations.is_empty());
    match blocks.last_mut() {
        Some(block) if !label.is_given() && goes_on(block) => {}
        // A number stood on a line of its own, above its first letter.
        Some(block) if block.lines.is_empty() && block.label.letter.is_empty() && label.number.is_empty() => {
            block.label.letter = label.letter;
        }
        _ => blocks.push(Block { label, ..Block::default() }),
    }
    if let Some(block) = blocks.last_mut() {
        block.lines.extend(Some(line.rest(rest)).filter(|line| !line.text.is_empty()));
        block.end = line.end();
    }
}

/// The lines of the quotation that these lines start with.
fn quotation<'a, 'b>(lines: &'b [Line<'a>]) -> Option<&'b [Line<'a>]> {
    if !quotes::opens(lines[0].text) {
        return None;
    }
    let goes_on =
        |line: &&Line| !line.text.is_empty() && !Label::split(line.text).0.is_given() && !quotes::opens(line.text);
    let count = 1 + lines[1..].iter().take(MOST_QUOTED_LINES - 1).take_while(goes_on).count();
    let last = lines[..count].iter().position(|line| quotes::closes(line.text));
    // A straight quote that never closes is a letter. A curly one is a translation that is still being typed.
    last.or(lines[0].text.starts_with(['‘', '“']).then_some(0)).map(|last| &lines[..=last])
}

impl Block<'_> {
    /// Text from a PDF may have an empty line before the translation. Double quotes there start a sentence of speech.
    fn may_take_translation(&self, line: Line, follows_gap: bool) -> bool {
        !self.lines.is_empty() && (!follows_gap || (self.translations.is_empty() && quotes::opens_singly(line.text)))
    }

    /// Takes a translation that stands on the same line as the words, or as their glosses.
    fn split_off_translation(&mut self) {
        if let Some(last) = self.lines.last_mut().filter(|_| self.translations.is_empty())
            && let Some((words, translation)) = quotes::split_off(last.text)
        {
            last.text = words;
            self.translations.push(translation.into());
        }
    }
}
