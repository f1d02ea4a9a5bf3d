//! A translation as a property.

use std::rc::Rc;
use translator::Translation;

/// Its large parts are compared by pointer.
#[derive(Clone)]
pub struct Shown(pub Translation);

impl PartialEq for Shown {
    fn eq(&self, Self(other): &Self) -> bool {
        let own = &self.0;
        Rc::ptr_eq(&own.text, &other.text)
            && Rc::ptr_eq(&own.glossary, &other.glossary)
            && own.dictionary.as_ref().map(Rc::as_ptr) == other.dictionary.as_ref().map(Rc::as_ptr)
            && Rc::ptr_eq(&own.choices, &other.choices)
            && own.order == other.order
    }
}

impl yew::html::ImplicitClone for Shown {}
