//! A seeded random walk: tabs edit, load, open and reload in any order, also in the middle of each other's saving.

use super::browser::{Browser, add_entry, choose};
use crate::library::document::Id;
use crate::library::exchange::{Exchange, Outcome};
use crate::library::session::Session;
use crate::library::whole::Part;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

const WALKS: u8 = 200;
const STEPS: usize = 120;
const ADDRESSES: [&str; 7] = [
    "",
    "order=2",
    "sample=1",
    "text=gou+aeu&glossary=gou,I%0A",
    "text=ma+noh",
    "separator=tab",
    "choices=83%09miz%09be%0A",
];

/// How far a tab's exchange has got.
enum Saving {
    Idle,
    Begun(Exchange),
    Stored(Exchange, Box<Outcome>),
}

struct Tab {
    session: Session,
    saving: Saving,
}

/// Each edit has a mark that occurs nowhere else.
enum Made {
    Word { document: Id, mark: String },
    Choice { document: Id, mark: String },
    Entry { mark: String },
}

struct Walk {
    browser: Browser,
    random: TestRng,
    made: Vec<Made>,
}

impl Walk {
    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    fn advance(&mut self, tab: &mut Tab) {
        tab.saving = match std::mem::replace(&mut tab.saving, Saving::Idle) {
            Saving::Idle => Saving::Begun(self.browser.exchange(&mut tab.session, false)),
            Saving::Begun(exchange) => {
                let outcome = self.browser.run(&exchange);
                Saving::Stored(exchange, outcome.into())
            }
            Saving::Stored(exchange, outcome) => {
                self.browser.finish(&mut tab.session, &exchange, *outcome);
                Saving::Idle
            }
        };
    }

    /// Types a word between two others, and may choose a sense for it.
    fn type_word(&mut self, session: &mut Session, mark: String) {
        let text = session.work().unwrap().text;
        let gaps: Vec<usize> = text.match_indices(' ').map(|(at, _)| at).chain([text.len()]).collect();
        let (before, after) = text.split_at(gaps[self.below(gaps.len())]);
        let typed = format!("{before} {mark}");
        session.rewrite(Part::Text, format!("{typed}{after}").as_str().into(), Some(typed.len()));
        let document = session.open.clone();
        if self.below(2) == 0 {
            choose(session, &mark, "chosen");
            self.made.push(Made::Choice { document: document.clone(), mark: mark.clone() });
        }
        self.made.push(Made::Word { document, mark });
    }

    fn step(&mut self, tab: &mut Tab, mark: String) {
        let ids: Vec<Id> = tab.session.shown.listed().map(|(id, _)| id.clone()).collect();
        let other = ids.get(self.below(ids.len().max(1)));
        let session = &mut tab.session;
        match (self.below(30), other) {
            _ if session.work().is_none() => self.advance(tab),
            (0..=4, _) => self.type_word(session, mark),
            (5..=8, _) => {
                add_entry(session, &format!("{mark},sense"));
                self.made.push(Made::Entry { mark });
            }
            (9, _) => session.open_sample(self.below(2)),
            (10, _) => session.load_text("a loaded text".into()),
            (11, _) => session.load_glossary("loaded,list\n".into()),
            (12, Some(id)) => session.open(id),
            (13, Some(id)) => session.share_glossary_of(id),
            (14, _) => [Session::copy, Session::delete, Session::start_new, Session::stop_sharing_glossary]
                [self.below(4)](session),
            (15, _) => self.browser.database.is_full = self.below(3) == 0,
            (16, _) => {
                let query = format!("document={}", session.open);
                *tab = Tab { session: self.browser.tab(&query), saving: Saving::Idle };
            }
            (17, _) => {
                let query = ADDRESSES[self.below(ADDRESSES.len())];
                *tab = Tab { session: self.browser.tab(query), saving: Saving::Idle };
            }
            _ => self.advance(tab),
        }
        self.browser.note(&tab.session);
    }

    fn check(mut self, seed: u8) {
        self.browser.database.is_full = false;
        let library = self.browser.library();
        assert!(library.documents.values().all(|document| !document.glossary.is_empty()));
        for made in &self.made {
            match made {
                Made::Word { document, mark } => {
                    let text = library.work(document).unwrap().text;
                    assert_eq!(text.matches(mark).count(), 1, "seed {seed}: {mark} in {text:?}");
                }
                Made::Choice { document, mark } => {
                    let work = library.work(document).unwrap();
                    let line = format!("{}\t{mark}\tchosen\n", work.text.find(mark).unwrap_or(0));
                    assert!(work.choices.contains(&line), "seed {seed}: {mark} in {work:?}");
                }
                Made::Entry { mark } => {
                    let glossaries = library.documents.keys().filter_map(|id| library.text(id, Part::Glossary));
                    let most = glossaries.map(|glossary| glossary.matches(&format!("{mark},sense")).count()).max();
                    assert_eq!(most, Some(1), "seed {seed}: {mark} in {:?}", library.texts);
                }
            }
        }
    }
}

#[test]
fn no_edit_is_ever_lost_or_made_twice() {
    for seed in 0..WALKS {
        let random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
        let mut walk = Walk { browser: Browser::default(), random, made: Vec::new() };
        let mut tabs = [(); 3].map(|()| Tab { session: walk.browser.tab(""), saving: Saving::Idle });
        for step in 0..STEPS {
            let tab = &mut tabs[walk.below(3)];
            walk.step(tab, format!("<{step}>"));
        }
        walk.check(seed);
    }
}
