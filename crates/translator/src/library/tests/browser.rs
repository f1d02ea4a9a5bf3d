//! A browser for tests: its database, its journal and its clock, and the things that a user does in a tab.

use crate::Choices;
use crate::library::change::Action;
use crate::library::contents::Contents;
use crate::library::exchange::{Exchange, Outcome, carry_out};
use crate::library::file;
use crate::library::opening::Request;
use crate::library::session::Session;
use crate::library::whole::{Part, WholeDocument};
use base::InputError;
use base::address::AddressReader;
use futures::FutureExt;
use testing::memory::Memory;

#[derive(Default)]
pub struct Browser {
    pub database: Memory,
    pub journal: Vec<Action>,
    tabs: u64,
}

impl Browser {
    /// One whose ids are not those of the default one.
    pub fn elsewhere() -> Self {
        Self { tabs: 1000, ..Self::default() }
    }

    /// The library's file.
    pub fn export(&mut self) -> String {
        let (library, mut tab) = (self.library(), self.tab(""));
        let works = tab.export(library.listed().map(|(id, _)| (id.clone(), library.work(id).unwrap())).collect());
        self.save(&mut tab);
        file::write(works).collect()
    }

    /// Gives the tab in which the file was opened.
    pub fn import(&mut self, text: &str) -> Result<Session, InputError> {
        let mut reader = file::Reader::default();
        text.lines().try_for_each(|line| reader.read_line(line))?;
        let mut tab = self.tab("");
        tab.import(reader.finish()?, &self.library());
        self.save(&mut tab);
        Ok(tab)
    }

    pub fn tab(&mut self, query: &str) -> Session {
        self.tabs += 1;
        let mut session = Session::new(format!("tab{}", self.tabs));
        session.set_time(self.tabs * 1_000_000);
        self.visit(&mut session, query);
        session
    }

    pub fn visit(&mut self, session: &mut Session, query: &str) {
        session.arrive(Request::read(&mut AddressReader::of_query(query)));
        self.save(session);
    }

    pub fn note(&mut self, session: &Session) {
        self.journal.retain(|action| action.tab != *session.tab());
        self.journal.extend(session.pending.iter().filter(|action| action.tab == *session.tab()).cloned());
    }

    pub fn exchange(&self, session: &mut Session, loads_everything: bool) -> Exchange {
        // As in a real journal, they pass through JSON.
        session.adopt(serde_json::from_str(&serde_json::to_string(&self.journal).unwrap()).unwrap());
        session.exchange(false, loads_everything)
    }

    pub fn run(&self, exchange: &Exchange) -> Outcome {
        carry_out(Ok(self.database.begin()), exchange).now_or_never().unwrap()
    }

    pub fn finish(&mut self, session: &mut Session, exchange: &Exchange, outcome: Outcome) -> Contents {
        if outcome.stored.is_ok() {
            let is_stored =
                |noted: &Action| exchange.actions.iter().any(|own| own.tab == noted.tab && own.time == noted.time);
            self.journal.retain(|noted| !is_stored(noted));
        }
        session.finish(exchange, outcome)
    }

    pub fn save(&mut self, session: &mut Session) {
        let exchange = self.exchange(session, false);
        self.finish(session, &exchange, self.run(&exchange));
    }

    /// What a new tab finds.
    pub fn library(&mut self) -> Contents {
        let mut session = self.tab("sample=2&document=fresh");
        let exchange = self.exchange(&mut session, true);
        self.finish(&mut session, &exchange, self.run(&exchange))
    }

    /// The text and the glossary of each document, in alphabetical order.
    pub fn documents(&mut self) -> Vec<String> {
        let library = self.library();
        let mut all: Vec<String> = library.listed().map(|(id, _)| described(&library.work(id).unwrap())).collect();
        all.sort();
        all
    }

    /// A tab whose open document is the user's own, and is stored.
    pub fn tab_with_work(&mut self) -> Session {
        let mut session = self.tab("");
        fill(&mut session, Part::Text, "gou aeu");
        fill(&mut session, Part::Glossary, "gou,I,me\n");
        self.save(&mut session);
        session
    }
}

fn described(work: &WholeDocument) -> String {
    format!("{} | {}", &*work.text, work.glossary.trim_end().replace('\n', " "))
}

pub fn on_screen(session: &Session) -> String {
    described(&session.work().unwrap())
}

pub fn fill(session: &mut Session, part: Part, text: &str) {
    session.rewrite(part, text.into(), Some(text.len()));
}

pub fn add_entry(session: &mut Session, entry: &str) {
    let grown = format!("{}{entry}\n", &*session.work().unwrap().glossary);
    session.rewrite(Part::Glossary, grown.as_str().into(), None);
}

pub fn choose(session: &mut Session, word: &str, sense: &str) {
    let work = session.work().unwrap();
    let mut choices = Choices::read(&work.choices);
    choices.choose_here(work.text.find(word).unwrap(), word, sense);
    session.set_choices(&choices);
}
