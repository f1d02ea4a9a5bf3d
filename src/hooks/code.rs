//! Whether the code is shown beside the picture, in the address; and whether the Rust may be shown at all.

use crate::browser::address;
use crate::browser::storage::{Record, Storage};
use base::InputError;
use base::address::AddressReader;
use base::names::NamedVariant;
use base::params::Params;
use base::version::Version;
use homework::assignment::Assignment;
use teaching::code::{Notation, Place};

const CODE: &str = "code";
const LINE: &str = "line";
/// `rust=0` in an address withholds the Rust.
const RUST: &str = "rust";
const WITHHELD: Record = Record { storage: Storage::Tab, key: "pseudocode-only", version: Version(1) };

/// The code's part of an address that is being read.
pub trait ReadsCode {
    /// `None` while the code is hidden.
    fn code(&mut self) -> Option<Notation>;
    /// How far a guess, row, clue or look-up has got.
    fn code_line(&mut self) -> Option<usize>;
}

impl ReadsCode for AddressReader {
    fn code(&mut self) -> Option<Notation> {
        let read = |text: &str| match text.trim().to_ascii_lowercase().as_str() {
            "0" => Ok(None),
            "1" | "pseudocode" => Ok(Some(Notation::Pseudo)),
            _ => Ok::<_, InputError>(Some(Notation::from_name(text)?)),
        };
        self.read(CODE, read).flatten()
    }

    fn code_line(&mut self) -> Option<usize> {
        self.number(LINE, 0..=Place::LAST_LINE as i64).map(|line| line as usize)
    }
}

/// The code's part of an address that is being written.
pub trait WritesCode {
    fn with_code(self, code: Option<Notation>) -> Self;
    /// A line counts only while the code is shown.
    fn with_code_line(self, code: Option<Notation>, line: usize, default: usize) -> Self;
}

impl WritesCode for Params {
    fn with_code(self, code: Option<Notation>) -> Self {
        self.with_optional(CODE, code.map(Notation::name))
    }

    fn with_code_line(self, code: Option<Notation>, line: usize, default: usize) -> Self {
        if code.is_some() && line != default { self.with(LINE, &line) } else { self }
    }
}

/// The teacher's own page has an assignment in its address too, but is not the link that the class gets.
fn withholds_rust(route: &str, params: &Params) -> bool {
    params.get(RUST) == Some("0") || (route != "assignment" && params.get(Assignment::MARKER).is_some())
}

/// Called at each new address. The Rust is the homework's solution, so once an assignment's link has been followed,
/// it is withheld in this tab, and in every tab that is opened from it.
pub fn note_arrival() {
    let arrived = address::current();
    if withholds_rust(&arrived.route, &arrived.params) || WITHHELD.open().is_some() {
        WITHHELD.write(&Params::default());
        address::carry(RUST, "0");
    }
}

pub fn offers_rust() -> bool {
    !address::carries(RUST)
}

#[cfg(test)]
mod tests {
    use super::{AddressReader, Notation, Params, ReadsCode, withholds_rust};

    #[test]
    fn the_code_has_several_spellings_and_a_bad_one_is_named() {
        let read = |query: &str| AddressReader::of_query(query).code();
        assert_eq!(["code=pseudo", "code=1", "code=Pseudocode"].map(read), [Some(Notation::Pseudo); 3]);
        assert_eq!(["", "code=0", "code=rust"].map(read), [None, None, Some(Notation::Rust)]);
        let mut address = AddressReader::of_query("code=java");
        assert_eq!(address.code(), None);
        assert!(address.problems[0].contains("“java” is not one of pseudo or rust"));
    }

    #[test]
    fn the_classs_link_withholds_the_rust_and_the_teachers_page_does_not() {
        let withholds = |route, query| withholds_rust(route, &Params::parse(query));
        assert!(withholds("check", "assignment=1") && withholds("clock", "rust=0"));
        assert!(!withholds("assignment", "assignment=1") && !withholds("check", "program=clock"));
    }
}
