//! The code that is kept for one subject. Nothing replaces it without leaving it among the earlier versions.

use base::params::Params;

/// Room for some hundred programs. The six subjects together leave half of the browser's storage to the rest.
const MOST_EARLIER_BYTES: usize = 200 * 1024;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drafts {
    /// `None` until the starter has been changed.
    pub own: Option<String>,
    /// The newest first.
    pub earlier: Vec<String>,
}

impl Drafts {
    pub fn from_record(record: &Params) -> Self {
        let earlier = (1..).map_while(|number| record.get(&format!("earlier{number}")));
        Self { own: record.get("source").map(String::from), earlier: earlier.map(String::from).collect() }
    }

    pub fn to_record(&self) -> Params {
        let record = Params::default().with_optional("source", self.own.as_ref());
        self.earlier
            .iter()
            .zip(1..)
            .fold(record, |record, (text, number)| record.with(&format!("earlier{number}"), text))
    }

    /// If what is kept is not what the edit began with, another tab has written it.
    pub fn edit(&mut self, before: &str, after: &str) {
        if self.own.as_deref().is_some_and(|own| own != before) {
            self.replace(after);
        }
        self.own = Some(after.into());
    }

    pub fn replace(&mut self, text: &str) {
        self.earlier.retain(|earlier| earlier != text);
        if let Some(old) = self.own.replace(text.into()).filter(|old| old != text) {
            self.set_aside(&old, None);
        }
    }

    /// Makes it the newest of the earlier versions, in the place of the one that it has grown from.
    pub fn set_aside(&mut self, text: &str, grown_from: Option<&str>) {
        self.earlier.retain(|earlier| earlier != text && Some(earlier.as_str()) != grown_from);
        if !text.trim().is_empty() {
            self.earlier.insert(0, text.into());
        }
        // The longest goes first: that is a file which was opened by mistake, and not what someone has typed.
        while self.earlier.iter().map(String::len).sum::<usize>() > MOST_EARLIER_BYTES
            && let Some(longest) = (1..self.earlier.len()).max_by_key(|&index| self.earlier[index].len())
        {
            self.earlier.remove(longest);
        }
    }
}
