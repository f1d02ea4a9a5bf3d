//! What the teacher's say about a word does to the glossary and to the choices.

use super::boundaries::Correction;
use crate::pages::translator::shown::Shown;
use crate::pages::translator::storage::keeper;
use base::InputError;
use base::text::quoted;
use std::ops::Range;
use translator::library::history::Joining;
use translator::library::whole::Part;
use translator::{Choices, Column, Kind, OwnGloss, Scope, Translation, with_form};
use yew::prelude::*;

type Accepted = Result<(), InputError>;

/// What the user says of the picked word.
#[derive(Clone)]
pub enum Choosing {
    Here(String),
    Everywhere(String),
    Boundary(Correction),
    Forget,
}

/// A sense for the glossary.
pub struct NewEntry {
    pub head: String,
    pub sense: String,
}

#[derive(Clone, PartialEq)]
pub struct Corrector {
    pub shown: Shown,
    /// While a glossary is read, the view goes on with the one before it, which may be another list altogether.
    pub is_same_list: bool,
    pub has_cedict: bool,
}

impl html::ImplicitClone for Corrector {}

fn change_choices(joining: Joining, change: impl FnOnce(&mut Choices)) {
    keeper::change(|session| {
        let mut choices = session.work().map(|work| Choices::read(&work.choices)).unwrap_or_default();
        change(&mut choices);
        session.change_choices(&choices, joining);
    });
}

fn typed<'a>(text: &'a str, what: &str) -> Result<&'a str, InputError> {
    Some(text.trim()).filter(|text| !text.is_empty()).ok_or_else(|| InputError::new(format!("Type {what} first.")))
}

impl Corrector {
    pub fn on<Input, Answer>(&self, act: impl Fn(&Self, Input) -> Answer + 'static) -> Callback<Input, Answer> {
        let corrector = self.clone();
        Callback::from(move |input| act(&corrector, input))
    }

    /// A callback about one column.
    pub fn on_word<Input, Answer>(
        &self,
        column: &Column,
        act: impl Fn(&Self, &Column, Input) -> Answer + 'static,
    ) -> Callback<Input, Answer> {
        let column = column.clone();
        self.on(move |corrector, input| act(corrector, &column, input))
    }

    fn translation(&self) -> &Translation {
        &self.shown.0
    }

    fn words(&self, column: &Column) -> &str {
        &self.translation().text[column.words.clone()]
    }

    fn grow_glossary(&self, grow: impl FnOnce(&str) -> Result<String, InputError>) -> Accepted {
        keeper::change(|session| {
            let work = session.work().filter(|_| self.is_same_list);
            let grown = grow(&work.ok_or_else(|| InputError::new("Wait until the glossary is read."))?.glossary)?;
            if self.has_cedict {
                session.keep_dictionary();
            }
            session.rewrite(Part::Glossary, grown.as_str().into(), None);
            Ok(())
        })
    }

    pub fn add_entry(&self, NewEntry { head, sense }: NewEntry) -> Accepted {
        let sense = typed(&sense, "the English")?;
        self.grow_glossary(|list| self.translation().glossary.layout().with_entry(list, &head, sense))
    }

    /// A guess, or a word that the dictionary glosses, gets it in this place alone. Any other gets it in the glossary too.
    pub fn add_gloss(&self, column: &Column, gloss: String) -> Accepted {
        let (translation, gloss) = (self.translation(), typed(&gloss, "the English")?);
        let is_listed = column.is_in_glossary() && !column.is_guessed();
        let mut joining = Joining::Alone;
        if is_listed || column.kind != Kind::Known {
            let head = if is_listed { translation.head(column) } else { self.words(column).into() };
            self.add_entry(NewEntry { head, sense: gloss.into() })?;
            joining = Joining::Mending;
        }
        let chosen = match translation.reading(column) {
            Some(reading) if column.kind == Kind::Known => OwnGloss { gloss: gloss.into(), reading }.to_string(),
            _ if is_listed => gloss.into(),
            _ if joining == Joining::Alone => OwnGloss { gloss: gloss.into(), ..OwnGloss::default() }.to_string(),
            _ => return Ok(()),
        };
        change_choices(joining, |choices| choices.choose_here(column.words.start, self.words(column), &chosen));
        Ok(())
    }

    pub fn set_reading(&self, column: &Column, reading: String) -> Accepted {
        let gloss = if column.kind == Kind::Known { self.translation().gloss(column).into() } else { String::new() };
        let own = OwnGloss { gloss, reading: typed(&reading, "the reading")?.into() };
        self.choose(column, Choosing::Here(own.to_string()));
        Ok(())
    }

    /// Has what was typed for one place hold wherever the word stands, and in the class's other texts too.
    pub fn spread(&self, words: Range<usize>, own: &OwnGloss, more: impl FnOnce(&mut Choices)) {
        let Translation { text, glossary, .. } = self.translation();
        let words = &text[words];
        let is_listed = glossary.look_up(words).is_some_and(|senses| senses.iter().any(|sense| sense == own.gloss));
        let is_added = !is_listed && self.add_entry(NewEntry { head: words.into(), sense: own.gloss.clone() }).is_ok();
        change_choices(if is_added { Joining::Mending } else { Joining::Alone }, |choices| {
            choices.choose_everywhere(words, &own.to_string());
            more(choices);
        });
    }

    pub fn make_name(&self, words: Range<usize>) {
        let Translation { text, dictionary, .. } = self.translation();
        if let Some(name) = dictionary.as_ref().and_then(|dictionary| dictionary.name(&text[words.clone()])) {
            self.spread(words.clone(), &name, |choices| {
                // Only a correction for one place cuts a longer word.
                for scope in [Scope::Everywhere, Scope::Here] {
                    choices.boundaries.join(text, words.clone(), scope);
                }
            });
        }
    }

    /// Says of each word which head it is a form of, or that it is of none.
    pub fn name_forms(&self, forms: &[(String, Option<String>)]) -> Accepted {
        let named = |list: String, (word, head): &(String, Option<String>)| with_form(&list, word, head.as_deref());
        self.grow_glossary(|list| Ok(forms.iter().fold(list.into(), named)))
    }

    pub fn name_form(&self, column: &Column, head: String) -> Accepted {
        let head = typed(&head, "the listed word")?;
        let listed = self.translation().glossary.head_like(head);
        let listed = listed.ok_or_else(|| InputError::new(format!("The glossary has no {}.", quoted(head))))?;
        self.name_forms(&[(self.words(column).into(), Some(listed))])
    }

    pub fn choose(&self, column: &Column, choosing: Choosing) {
        let (text, words) = (&self.translation().text, self.words(column));
        change_choices(Joining::Alone, |choices| match choosing {
            Choosing::Here(sense) => choices.choose_here(column.words.start, words, &sense),
            Choosing::Everywhere(sense) => choices.choose_everywhere(words, &sense),
            Choosing::Boundary(Correction::Split(seam, scope)) => {
                choices.boundaries.split(text, column.words.clone(), seam, scope)
            }
            Choosing::Boundary(Correction::Join(words, scope)) => choices.boundaries.join(text, words, scope),
            Choosing::Forget => choices.forget(words),
        });
    }
}
