//! A document as it is stored: names and values, with none for a default. Two tabs' changes to two of them add up.

use super::document::Document;
use crate::Options;
use base::names::NamedVariant;
use base::params::{Params, read_flag};
use std::collections::BTreeMap;

pub(super) type Fields = BTreeMap<String, String>;

pub(super) const GLOSSARY: &str = "glossary";
pub(super) const DELETED: &str = "deleted";
/// With a word after it. Each click has a field of its own.
const CLICKED: &str = "handout-known/";
/// With the name of a part after it.
const SEEN: &str = "seen/";

impl Document {
    pub(super) fn fields(&self) -> Fields {
        let (view, look) = (&self.view, &self.handout);
        let off = |is_on: bool| (!is_on).then_some(0);
        let settings = Params::default()
            .with("title", &self.title)
            .with_optional("order", view.order.as_ref())
            .with_optional("width", view.width)
            .with_optional("reading", view.reading.map(u8::from))
            .with_optional("examples", view.examples.map(u8::from))
            .with_optional("dictionary", view.dictionary.map(u8::from))
            .and(&self.options.to_params())
            .with_optional("export-reading", self.export_reading.map(u8::from))
            .with_optional("handout-size", look.size)
            .with_optional("handout-paper", look.paper.map(NamedVariant::name))
            .with_optional("handout-blank", look.blank.map(NamedVariant::name))
            .with_optional("handout-text", off(look.shows_text))
            .with_optional("handout-readings", off(look.shows_readings))
            .with_optional("handout-glosses", off(look.shows_glosses))
            .with_optional("handout-known-readings", off(look.reads_known_words))
            .with_optional("handout-list", off(look.has_list))
            .flag("handout-above", look.has_readings_above)
            .flag("handout-once", look.glosses_once)
            .flag("handout-numbers", look.numbers_pages)
            .with("handout-known", &look.known_list)
            .flag("lacks-text", self.lacks_text)
            .with(GLOSSARY, &self.glossary)
            .with("first-words", &self.first_words)
            .unless("created", &self.created, "0")
            .unless("used", &self.used, "0")
            .flag(DELETED, self.is_deleted)
            .with("origin", &self.origin)
            .with("link", &self.link);
        let mut fields = self.unknown.clone();
        fields.extend(
            settings.iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| (name.into(), value.into())),
        );
        fields.extend(
            look.clicked.iter().map(|(word, &is_known)| (format!("{CLICKED}{word}"), u8::from(is_known).to_string())),
        );
        fields.extend(self.seen.iter().map(|(part, versions)| (format!("{SEEN}{part}"), versions.clone())));
        fields
    }

    /// `None` if this release does not know the name, or cannot read the value.
    fn read_field(&mut self, name: &str, value: &str) -> Option<()> {
        let (view, look, flag) = (&mut self.view, &mut self.handout, read_flag(value).ok());
        match name {
            "title" => self.title = value.into(),
            "order" => view.order = Some(value.parse().ok()?),
            "width" => view.width = Some(value.parse().ok()?),
            "reading" => view.reading = Some(flag?),
            "examples" => view.examples = Some(flag?),
            "dictionary" => view.dictionary = Some(flag?),
            _ if name.starts_with(SEEN) => _ = self.seen.insert(name[SEEN.len()..].into(), value.into()),
            _ if Options::NAMES.contains(&name) => self.options.set(name, value).ok()?,
            "export-reading" => self.export_reading = Some(flag?),
            "handout-size" => look.size = Some(value.parse().ok()?),
            "handout-paper" => look.paper = Some(NamedVariant::from_name(value).ok()?),
            "handout-blank" => look.blank = Some(NamedVariant::from_name(value).ok()?),
            "handout-text" => look.shows_text = flag?,
            "handout-readings" => look.shows_readings = flag?,
            "handout-glosses" => look.shows_glosses = flag?,
            "handout-known-readings" => look.reads_known_words = flag?,
            "handout-list" => look.has_list = flag?,
            "handout-above" => look.has_readings_above = flag?,
            "handout-once" => look.glosses_once = flag?,
            "handout-numbers" => look.numbers_pages = flag?,
            "handout-known" => look.known_list = value.into(),
            "lacks-text" => self.lacks_text = flag?,
            GLOSSARY => self.glossary = value.into(),
            "first-words" => self.first_words = value.into(),
            "created" => self.created = value.parse().ok()?,
            "used" => self.used = value.parse().ok()?,
            DELETED => self.is_deleted = flag?,
            "origin" => self.origin = value.into(),
            "link" => self.link = value.into(),
            _ => _ = look.clicked.insert(name.strip_prefix(CLICKED)?.into(), flag?),
        }
        Some(())
    }
}

impl From<Fields> for Document {
    fn from(fields: Fields) -> Self {
        let mut document = Self::default();
        for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_empty()) {
            if document.read_field(&name, &value).is_none() {
                document.unknown.insert(name, value);
            }
        }
        document
    }
}

impl From<Document> for Fields {
    fn from(document: Document) -> Self {
        document.fields()
    }
}

#[cfg(test)]
mod tests {
    use super::Document;
    use crate::handout::{Paper, Settings};

    fn read(json: &str) -> Document {
        serde_json::from_str(json).unwrap()
    }

    #[test]
    fn every_field_is_read_and_is_written_back_the_same() {
        let stored = concat!(
            r#"{"cards":"1","columns":"head,sense","created":"7","deleted":"1","examples":"0","export-reading":"0","#,
            r#""first-words":"gou","glossary":"g","handout-blank":"reading","handout-glosses":"0","handout-known":"ma","#,
            r#""handout-known-readings":"0","handout-known/aeu":"1","handout-known/gou":"0","handout-list":"0","#,
            r#""handout-paper":"letter","handout-readings":"0","handout-size":"16","handout-text":"0","header":"0","#,
            r#""lacks-text":"1","link":"l","loose":"1","order":"2,1","origin":"o","reading":"1","separator":"tab","#,
            r#""split":"0","title":"Week 1","used":"9","width":"80"}"#
        );
        assert!(read(stored).unknown.is_empty());
        assert_eq!(serde_json::to_string(&read(stored)).unwrap(), stored);
    }

    #[test]
    fn values_that_cannot_be_used_give_the_defaults_and_are_kept() {
        let stored = r#"{"handout-paper":"scroll","handout-size":"9000","later":"x","separator":"tilde"}"#;
        assert_eq!(read(stored).handout.settings(""), Settings::default());
        assert_eq!(serde_json::to_string(&read(stored)).unwrap(), stored);
        assert!(read(r#"{"handout-text":"0","handout-readings":"0"}"#).handout.settings("").shows_text);
    }

    #[test]
    fn the_next_text_takes_the_settings_but_not_the_title() {
        let next =
            read(r#"{"title":"Week 1","handout-paper":"letter","order":"2"}"#).for_same_class(&Default::default());
        assert_eq!((next.handout.settings("").paper, next.fields().len()), (Paper::Letter, 1));
    }
}
