//! The open document in the address, and in the link to the checker.

use super::library::document::{Part, Work, field};
use super::library::opening::PRIVATE_ID;
use super::library::sent::Sent;
use crate::browser::params::Params;
use crate::hooks::address::Link;
use common_programs::model::names::NamedVariant;

pub fn link(id: &str, work: &Work, is_kept: bool) -> Link {
    let mut link = Link::of(Sent::of(work).params());
    link.private = Params::default().with(PRIVATE_ID, &id);
    for part in Part::all().filter(|&part| !Link::fits(work.part(part))) {
        if is_kept {
            link.omitted.push(part.name());
        } else {
            link = link.with_text(part.name(), work.part(part), "");
        }
    }
    // A reload must find this very document. A link that is not edited yet stays as it was sent.
    link.writes_at_once = is_kept || work.sample().is_some() || !work.document.has(field::ORIGIN);
    link
}

pub fn check_params(work: &Work) -> Params {
    let params = Params::default().with("program", &"translator").unless("order", &work.document.order(), "1");
    let fitting =
        [("input", &work.text), ("glossary", &work.glossary)].into_iter().filter(|(_, text)| Link::fits(text));
    fitting.fold(params, |params, (name, text)| params.unless(name, &text.0, ""))
}

#[cfg(test)]
mod tests {
    use super::{Work, link};

    #[test]
    fn a_long_text_is_left_out_and_its_title_stands_for_it() {
        let mut work = Work::new(&"gou ".repeat(600), "gou,I");
        work.document.set("title", "Week 1");
        let link = link("abc", &work, true);
        assert_eq!(link.params.to_string(), "order=1&width=80&title=Week+1&glossary=gou,I");
        assert_eq!((link.omitted, link.private.to_string()), (vec!["text"], "document=abc".into()));
    }
}
