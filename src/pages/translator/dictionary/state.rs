//! Which dictionary the tab has, and what is being done about it.

use base::shared::Shared;
use base::text::quoted;
use translator::Dictionary;

#[derive(Clone, PartialEq)]
pub struct Loaded {
    /// Its file's name.
    pub name: String,
    pub dictionary: Shared<Dictionary>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Activity {
    /// Storage has not said yet whether it has one.
    #[default]
    Asking,
    Reading,
    Idle,
}

/// How the reading of a dictionary has ended.
pub enum Outcome {
    Loaded(Loaded),
    /// It works, but the browser would not store it.
    Unstored(Loaded),
    /// There is none any more, or there never was.
    None,
    /// The dictionary that was there stays.
    Failed(String),
    Cancelled,
}

#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub loaded: Option<Loaded>,
    pub activity: Activity,
    pub problem: Option<String>,
    /// Whether the site has CC-CEDICT beside it.
    pub is_hosted: bool,
}

impl State {
    pub fn begin_reading(&mut self) {
        self.activity = Activity::Reading;
        self.problem = None;
    }

    pub fn end(&mut self, outcome: Outcome) {
        self.activity = Activity::Idle;
        self.problem = None;
        match outcome {
            Outcome::Loaded(loaded) => self.loaded = Some(loaded),
            Outcome::Unstored(loaded) => {
                let name = quoted(&loaded.name);
                self.problem = Some(format!("The browser would not store {name}, so it lasts as long as this tab."));
                self.loaded = Some(loaded);
            }
            Outcome::None => self.loaded = None,
            Outcome::Failed(problem) => self.problem = Some(problem),
            Outcome::Cancelled => {}
        }
    }
}

impl Loaded {
    /// A text that is picked by mistake has a few lines with commas, and must not take a dictionary's place.
    pub fn checked(self) -> Result<Self, String> {
        let (name, entries) = (quoted(&self.name), self.dictionary.entries());
        match entries.problems() {
            [] if entries.entries() == 0 => Err(format!("{name} has no entries.")),
            problems @ [first, ..] if problems.len() > entries.entries() => {
                Err(format!("{name} does not look like a dictionary, since most of its lines are no entries. {first}"))
            }
            _ => Ok(self),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Dictionary, Loaded, Outcome, Shared, State};

    fn loaded(name: &str, source: &str) -> Loaded {
        Loaded { name: name.into(), dictionary: Shared(Dictionary::parse(source, "")) }
    }

    #[test]
    fn only_a_good_file_takes_the_place_of_the_dictionary() {
        let mut state = State::default();
        state.end(Outcome::Loaded(loaded("first", "ma,dog")));
        for (source, cause) in [("", "has no entries"), ("我不知道。\n你呢？\n好，走吧", "does not look like")]
        {
            state.begin_reading();
            state.end(loaded("second", source).checked().map_or_else(Outcome::Failed, Outcome::Loaded));
            assert!(state.problem.as_ref().unwrap().contains(cause), "{source}");
            assert_eq!(state.loaded.as_ref().unwrap().name, "first");
        }
        state.end(Outcome::Unstored(loaded("third", "Title\nma,horse\nnoh,meat").checked().ok().unwrap()));
        assert_eq!(state.loaded.unwrap().name, "third");
        assert!(state.problem.unwrap().contains("as long as this tab"));
    }
}
