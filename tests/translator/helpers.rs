//! Short ways to load, gloss and export.

use common_programs::model::Resumable;
use common_programs::model::translator::{Export, Format, Glossary, Loader, Options, Translation};
use std::rc::Rc;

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
