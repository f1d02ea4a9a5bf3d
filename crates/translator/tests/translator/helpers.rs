//! Short ways to load, gloss and export.

use base::Resumable;
use std::rc::Rc;
use translator::{Export, Format, Glossary, Loader, Options, Translation};

pub fn loaded(source: &str, change: impl FnOnce(&mut Options)) -> Rc<Glossary> {
    let mut options = Options::default();
    change(&mut options);
    Loader::reading(source.into(), &options).finish().glossary().unwrap()
}

pub fn translation(text: &str, glossary: &str) -> Translation {
    Translation::new(text.into(), Glossary::parse(glossary))
}

pub fn exported(translation: &Translation, format: Format) -> String {
    Export::new(translation.clone(), format).finish().output().to_owned()
}

pub fn glosses(translation: &Translation) -> String {
    translation.columns_from(0).map(|column| translation.gloss(&column)).collect::<Vec<_>>().join("|")
}

pub fn senses(glossary: &Glossary, phrase: &str) -> String {
    glossary.look_up(phrase).map_or("none".into(), |senses| senses.iter().collect::<Vec<_>>().join("|"))
}

/// Each column as `original=gloss`.
pub fn pairs(translation: &Translation) -> String {
    let pair = |column| format!("{}={}", translation.original(&column), translation.gloss(&column));
    translation.columns_from(0).map(pair).collect::<Vec<_>>().join("|")
}

/// A file of `tests/cases`, in whatever encoding it was saved.
pub fn case(path: &str) -> String {
    files::read_file(&testing::case_bytes(path), &files::Preference::default()).unwrap().text
}

pub fn options_of(query: &str) -> Options {
    let mut address = base::address::AddressReader::of_query(query);
    let options = Options::from_address(&mut address);
    assert_eq!(address.problems, [""; 0]);
    options
}
