//! Which document opens: a pure function of the address and the library.

use super::contents::Contents;
use super::document::Id;
use super::linked::LinkedDocument;
use base::address::{AFRESH, AddressReader};

/// The history entry keeps the open document's id under this name. It is no part of a link.
pub const PRIVATE_ID: &str = "document";

/// What an address asks for.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub(super) linked: LinkedDocument,
    /// The document that this history entry showed.
    pub shown: Option<Id>,
    /// The same, in an entry that format 1's release made.
    pub slot: Option<String>,
    /// A lesson's step opens as it was written, although an edited copy is in the library.
    pub is_afresh: bool,
}

impl Request {
    /// Reads an address.
    pub fn read(address: &mut AddressReader) -> Self {
        let is_afresh = address.flag(AFRESH);
        Self {
            linked: LinkedDocument::read(address),
            shown: address.text(PRIVATE_ID),
            slot: address.text("slot"),
            is_afresh,
        }
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum Opening {
    /// A document, just as it is.
    Kept(Id),
    /// The work in hand, with the address's order and width.
    InHand(Id),
    /// The first sample, likewise.
    FirstVisit,
    /// What the address holds, as a new document.
    Link,
    /// The same for a text that came alone. It gets a copy of this document's glossary, or else of the first sample's.
    TextAlone(Option<Id>),
}

impl Opening {
    /// The document whose texts have to be loaded for it.
    pub fn source(self) -> Option<Id> {
        match self {
            Self::Kept(id) | Self::InHand(id) => Some(id),
            Self::TextAlone(lender) => lender,
            Self::FirstVisit | Self::Link => None,
        }
    }
}

pub(super) fn opening(Request { linked, shown, slot, is_afresh }: &Request, library: &Contents) -> Opening {
    let latest_from = |origin: &str| library.latest(|document| document.origin == origin);
    if let Some((id, _)) = library.listed().find(|(id, _)| Some(*id) == shown.as_ref()) {
        return Opening::Kept(id.clone());
    }
    if let Some(id) = slot.as_ref().and_then(|slot| latest_from(slot)) {
        return Opening::InHand(id);
    }
    if linked.is_bare() {
        return library.latest(|_| !is_afresh).map_or(Opening::FirstVisit, Opening::InHand);
    }
    let fingerprint = linked.fingerprint();
    // A sample that was on screen as it comes stays that way, although an edited one is in the library.
    let is_fresh_sample = shown.is_some() && linked.sample().is_some();
    let known = latest_from(&fingerprint).or_else(|| library.latest(|document| document.link == fingerprint));
    match known.filter(|_| !is_fresh_sample && !is_afresh) {
        Some(id) => Opening::Kept(id),
        None if linked.text.is_some() && linked.glossary.is_none() => Opening::TextAlone(library.latest(|_| true)),
        None => Opening::Link,
    }
}

#[cfg(test)]
mod tests {
    use super::super::fields::Fields;
    use super::Opening::{FirstVisit, InHand, Kept, Link, TextAlone};
    use super::{Request, opening};
    use crate::library::contents::Contents;
    use crate::library::document::Document;
    use base::address::AddressReader;

    fn request(query: &str) -> Request {
        Request::read(&mut AddressReader::of_query(query))
    }

    #[test]
    fn the_address_and_the_library_decide_what_opens() {
        let fingerprint = |query: &str| request(query).linked.fingerprint();
        let documents = [
            ("linked", "origin", fingerprint("text=ma&glossary=ma,dog")),
            ("sampled", "origin", fingerprint("sample=2")),
            ("released", "origin", "translator-link".into()),
            ("own", "link", fingerprint("text=gou&glossary=gou,I")),
            ("deleted", "deleted", "1".into()),
        ];
        let mut library = Contents::default();
        for (used, (id, name, value)) in documents.into_iter().enumerate() {
            let document = Document { used: used as u64, ..Fields::from([(name.into(), value)]).into() };
            library.documents.insert(id.into(), document.into());
        }
        let own = || "own".to_owned();
        let table = [
            // The address; what opens with that library; and with an empty one.
            ("", InHand(own()), FirstVisit),
            ("order=2&width=40", InHand(own()), FirstVisit),
            ("separator=nonsense", InHand(own()), FirstVisit),
            ("sample=1", Link, Link),
            ("sample=2", Kept("sampled".into()), Link),
            ("sample=2&document=never-kept", Link, Link),
            ("text=ma&glossary=ma,dog", Kept("linked".into()), Link),
            ("glossary=ma%2Cdog&width=80&text=ma&order=1", Kept("linked".into()), Link),
            ("text=ma&glossary=ma,dog&order=2", Link, Link),
            ("text=ma&glossary=ma,dog&afresh=1", Link, Link),
            ("order=2&afresh=1", FirstVisit, FirstVisit),
            ("text=ma&glossary=ma,horse", Link, Link),
            ("text=gou&glossary=gou,I", Kept(own()), Link),
            ("text=gou&glossary=gou,I&document=linked", Kept("linked".into()), Link),
            ("text=noh&glossary=&document=deleted", Link, Link),
            ("text=noh", TextAlone(Some(own())), TextAlone(None)),
            ("glossary=ma,dog", Link, Link),
            ("separator=tab", Link, Link),
            ("order=1&width=80&choices=83%09miz%09be%0A", Link, Link),
            ("text=noh&glossary=&slot=translator-link", InHand("released".into()), Link),
        ];
        for (query, with_library, without) in table {
            assert_eq!(opening(&request(query), &library), with_library, "{query}");
            assert_eq!(opening(&request(query), &Contents::default()), without, "{query}");
        }
    }
}
