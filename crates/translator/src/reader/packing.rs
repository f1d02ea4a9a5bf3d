//! A pupil's text in a link, small enough for a QR code.
//!
//! The words come first and their notes after them, since like packs best beside like. Base 32 is longer than base 64,
//! but a QR code holds capitals and digits in fewer modules.

use super::{MAX_TEXT_BYTES, Note, PupilText, Word};
use base::InputError;
use base::params::Params;
use base::version::{Unopened, Version};
use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use std::collections::HashMap;

const VERSION: Version = Version(1);
const TEXT: &str = "text";
const BETWEEN_PARTS: &str = "\u{1D}";
const BEST_COMPRESSION: u8 = 10;
const MAX_UNPACKED_BYTES: usize = 20 * MAX_TEXT_BYTES;
const CUT_SHORT: &str = "This link is cut short or damaged. Ask your teacher to send it again.";

/// Control codes part the fields.
fn field(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// What the places of one word have in common. It must stay the same in every release.
fn key(original: &str) -> &str {
    original.trim_matches(|edge: char| edge.is_ascii_punctuation() || "，。！？、：；“”¿¡".contains(edge))
}

impl Note {
    fn written(&self) -> String {
        [&self.gloss, &self.reading, &self.head].map(|part| field(part)).join("\t").trim_end_matches('\t').into()
    }

    fn read(line: &str) -> Self {
        let mut parts = line.split('\t').map(String::from);
        let mut next = || parts.next().unwrap_or_default();
        Self { gloss: next(), reading: next(), head: next() }
    }
}

impl PupilText {
    /// The link's parameters.
    pub fn to_params(&self) -> Params {
        let mut last_notes: HashMap<&str, &Note> = HashMap::new();
        let mut notes = Vec::new();
        for Word { original, note } in self.lines.iter().flatten() {
            // An empty line repeats the word's last note, so a note with nothing in it is a tab.
            let is_repeated = last_notes.insert(key(original), note) == Some(note);
            notes.push(if is_repeated {
                String::new()
            } else {
                Some(note.written()).filter(|line| !line.is_empty()).unwrap_or("\t".into())
            });
        }
        let line = |words: &Vec<Word>| words.iter().map(|word| field(&word.original)).collect::<Vec<_>>().join("\t");
        let words = self.lines.iter().map(|words| line(words) + "\n").collect();
        let parts = [field(&self.title), u8::from(self.draws_on_cedict).to_string(), words, notes.join("\n")];
        let packed = compress_to_vec_zlib(parts.join(BETWEEN_PARTS).as_bytes(), BEST_COMPRESSION);
        VERSION.stamped(Params::default()).with(TEXT, &BASE32_NOPAD.encode(&packed))
    }

    /// Reads a link.
    ///
    /// # Errors
    ///
    /// If it has no text, or not all of it, or a later release made it.
    pub fn from_params(params: &Params) -> Result<Self, InputError> {
        let packed =
            params.get(TEXT).ok_or_else(|| InputError::new("This link has no text. Ask your teacher for theirs."))?;
        match VERSION.open_record(&params.clone().with(TEXT, &"").to_string()) {
            Err(Unopened::Later(_)) => {
                Err(InputError::new("A later release made this link. Reload the page while online."))
            }
            _ => Self::unpacked(packed).ok_or_else(|| InputError::new(CUT_SHORT)),
        }
    }

    fn unpacked(packed: &str) -> Option<Self> {
        let packed =
            BASE32_NOPAD.decode(packed.trim_end_matches(['.', ')', ' ']).to_ascii_uppercase().as_bytes()).ok()?;
        let text = String::from_utf8(decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_BYTES).ok()?).ok()?;
        let [title, credit, words, notes] = text.split(BETWEEN_PARTS).collect::<Vec<_>>()[..] else { return None };
        let (mut notes, mut last_notes) = (notes.split('\n'), HashMap::new());
        // A link that repeats a huge note over and over is none of ours.
        let mut room = MAX_UNPACKED_BYTES;
        let mut word = |original| {
            let own = notes.next()?;
            let note: &mut &str = last_notes.entry(key(original)).or_default();
            if !own.is_empty() {
                *note = own;
            }
            room = room.checked_sub(note.len())?;
            Some(Word { original: original.into(), note: Note::read(note) })
        };
        let lines = words.split_terminator('\n').map(|line| line.split_terminator('\t').map(&mut word).collect());
        Some(Self { title: title.into(), draws_on_cedict: credit == "1", lines: lines.collect::<Option<_>>()? })
    }
}
