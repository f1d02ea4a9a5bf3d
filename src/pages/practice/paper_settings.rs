//! Which paper is to be printed, and its form in the address.

use base::address::AddressReader;
use base::names::NamedVariant;
use base::params::Params;
use teaching::practice::{MAX_QUESTIONS, MAX_VERSIONS, Topic};

#[derive(Clone, Debug, PartialEq)]
pub struct PaperSettings {
    pub seed: u64,
    /// Never empty.
    pub topics: Vec<Topic>,
    pub versions: usize,
    pub questions: usize,
    pub has_keys: bool,
}

impl PaperSettings {
    pub fn read(address: &mut AddressReader, new_seed: u32) -> Self {
        let topics =
            address.read("topics", |text| text.split(',').map(Topic::from_name).collect::<Result<Vec<_>, _>>());
        Self {
            seed: address.number("paper", 0..=i64::MAX).map_or(new_seed.into(), |seed| seed as u64),
            topics: Topic::all().filter(|topic| topics.as_ref().is_none_or(|topics| topics.contains(topic))).collect(),
            versions: address.number("versions", 1..=MAX_VERSIONS as i64).unwrap_or(3) as usize,
            questions: address.number("questions", 1..=MAX_QUESTIONS as i64).unwrap_or(6) as usize,
            has_keys: address.optional_flag("keys").unwrap_or(true),
        }
    }

    pub fn params(&self) -> Params {
        let topics: Vec<&str> = self.topics.iter().map(|topic| topic.name()).collect();
        Params::default()
            .with("paper", &self.seed)
            .with("topics", &topics.join(","))
            .with("versions", &self.versions)
            .with("questions", &self.questions)
            .unless("keys", &u8::from(self.has_keys), "1")
    }

    /// Takes a topic in or out. The last one stays.
    pub fn toggle(&mut self, toggled: Topic) {
        if self.topics != [toggled] {
            self.topics = Topic::all().filter(|topic| self.topics.contains(topic) != (*topic == toggled)).collect();
        }
    }
}
