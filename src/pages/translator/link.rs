//! The open document in the address, and in the link to the checker.

use crate::hooks::address::PageAddress;
use base::address::fits_link;
use base::names::NamedVariant;
use base::params::Params;
use translator::handout::Look;
use translator::library::linked::LinkedDocument;
use translator::library::opening::PRIVATE_ID;
use translator::library::whole::{Part, WholeDocument};

pub fn link(id: &str, work: &WholeDocument, is_kept: bool, has_own_dictionary: bool) -> PageAddress {
    let mut link = PageAddress::of(LinkedDocument::of(work).params());
    link.private = Params::default().with(PRIVATE_ID, &id);
    for part in Part::all().filter(|&part| !fits_link(work.part(part))) {
        if is_kept {
            link.omitted.push(part.name());
        } else {
            link = link.with_text(part.name(), work.part(part), "");
        }
    }
    link.omitted.extend(has_own_dictionary.then_some("dictionary"));
    link.omitted.extend((work.document.handout != Look::default()).then_some("handout’s settings and known words"));
    // A reload must find this very document. A link that is not edited yet stays as it was sent.
    link.writes_at_once = is_kept || work.sample().is_some() || work.document.origin.is_empty();
    link
}

pub fn check_params(work: &WholeDocument) -> Params {
    let params = Params::default().with("program", &"translator").unless("order", &work.document.order(), "1");
    let fitting = [("input", &work.text), ("glossary", &work.glossary)].into_iter().filter(|(_, text)| fits_link(text));
    fitting.fold(params, |params, (name, text)| params.unless(name, &text.0, ""))
}

#[cfg(test)]
mod tests {
    use super::{WholeDocument, link};

    #[test]
    fn a_long_text_is_left_out_and_its_title_stands_for_it() {
        let mut work = WholeDocument::new(&"gou ".repeat(600), "gou,I");
        work.document.title = "Week 1".into();
        let link = link("abc", &work, true, false);
        assert_eq!(link.params.to_string(), "order=1&width=80&title=Week+1&glossary=gou,I");
        assert_eq!((link.omitted, link.private.to_string()), (vec!["text"], "document=abc".into()));
    }
}
