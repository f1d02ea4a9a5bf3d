//! How many questions were tried and were right, by topic and level, as it is stored.

use base::names::NamedVariant;
use base::params::Params;
use base::version::Version;
use teaching::practice::{Level, Question, Topic};

pub const VERSION: Version = Version(1);
/// So many right answers pass a level.
pub const PASS_MARK: u32 = 3;
/// So many of a topic's latest questions are known again, and not counted twice.
const REMEMBERED_SEEDS: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub right: u32,
    pub tried: u32,
}

/// Such as `v=1&clock-easy=2,3&clock-seen=40,12,8`. Names that this release does not know are kept.
#[derive(Clone, Default, PartialEq)]
pub struct Progress {
    record: Params,
    /// Whether it holds something that storage does not.
    is_unsaved: bool,
}

fn score_name(topic: Topic, level: Level) -> String {
    format!("{}-{}", topic.name(), level.name())
}

impl Progress {
    pub fn of(record: Params) -> Self {
        Self { record, is_unsaved: false }
    }

    /// Takes over what is stored now, unless that would lose answers that could not be saved.
    pub fn follow(&mut self, stored: Params) {
        if !self.is_unsaved {
            *self = Self::of(stored);
        }
    }

    /// `store` says whether it worked.
    pub fn save(&mut self, store: impl FnOnce(&Params) -> bool) {
        if self.is_unsaved {
            self.is_unsaved = !store(&VERSION.stamped(self.record.clone()));
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    pub fn score(&self, topic: Topic, level: Level) -> Score {
        let read = || {
            let (right, tried) = self.record.get(&score_name(topic, level))?.split_once(',')?;
            Some(Score { right: right.parse().ok()?, tried: tried.parse().ok()? })
        };
        read().unwrap_or_default()
    }

    /// The first level that is not passed yet, or else the hardest.
    pub fn level_reached(&self, topic: Topic) -> Level {
        Level::all().find(|&level| self.score(topic, level).right < PASS_MARK).unwrap_or(Level::Hard)
    }

    /// Only the first attempt at a question counts.
    pub fn count(&mut self, question: &Question, is_right: bool) {
        let (topic, level, seed) = (question.topic(), question.level(), question.seed().to_string());
        let seen_name = format!("{}-seen", topic.name());
        let mut seen: Vec<&str> = self.record.get(&seen_name).unwrap_or_default().split_terminator(',').collect();
        if seen.contains(&seed.as_str()) {
            return;
        }
        seen.insert(0, &seed);
        seen.truncate(REMEMBERED_SEEDS);
        let Score { right, tried } = self.score(topic, level);
        let score = format!("{},{}", right.saturating_add(is_right.into()), tried.saturating_add(1));
        self.record = self.record.clone().with(&score_name(topic, level), &score).with(&seen_name, &seen.join(","));
        self.is_unsaved = true;
    }

    pub fn is_empty(&self) -> bool {
        VERSION.stamped(self.record.clone()) == VERSION.stamped(Params::default())
    }

    /// Puts this record in the place of its own, which it returns.
    pub fn replace(&mut self, record: Params) -> Params {
        std::mem::replace(self, Self { record, is_unsaved: true }).record
    }
}
