//! The dictionaries in the browser's database, beside the library. `docs/developers/formats.md` describes the format.

use super::records;
use base::database::{Refused, Transaction};
use base::shared::Shared;
use base::version::{Unopened, Version};
use serde::{Deserialize, Serialize};

const VERSION: Version = Version(1);

/// Which dictionary is meant.
#[derive(Clone, Copy)]
pub enum Slot {
    /// The file that the user has opened.
    Own,
    /// The site's CC-CEDICT, so that it is fetched only once.
    Cedict,
}

#[derive(Serialize, Deserialize)]
struct Head {
    version: u32,
    #[serde(default)]
    name: String,
}

/// All that a dictionary is made from.
pub struct Texts {
    /// The name of its file.
    pub name: String,
    /// That file's text.
    pub entries: Shared<str>,
    /// How common the words are.
    pub frequencies: Shared<str>,
}

/// What the database has.
pub enum Stored {
    /// No dictionary.
    Nothing,
    /// A dictionary.
    Whole(Texts),
    /// Parts of one.
    Damaged,
    /// One that must be left as it is.
    ByLaterRelease,
}

impl Slot {
    /// All its keys start as those of a text of this name would.
    fn name(self) -> &'static str {
        match self {
            Self::Own => "dictionary",
            Self::Cedict => "cedict",
        }
    }

    fn head_key(self) -> String {
        format!("library/{}/head", self.name())
    }

    fn text_keys(self) -> [String; 2] {
        ["entries", "frequencies"].map(|text| format!("{}/{text}", self.name()))
    }

    /// Reads what is stored.
    pub async fn read(self, database: impl Transaction) -> Result<Stored, Refused> {
        let Some(head) = database.get(&self.head_key()).await? else { return Ok(Stored::Nothing) };
        let name = match VERSION.open_json(&head) {
            Ok(Head { name, .. }) => name,
            Err(Unopened::Later(_)) => return Ok(Stored::ByLaterRelease),
            Err(Unopened::Damaged(_)) => return Ok(Stored::Damaged),
        };
        let [entries, frequencies] = self.text_keys();
        Ok(match (whole_text(&database, &entries).await?, whole_text(&database, &frequencies).await?) {
            (Some(entries), Some(frequencies)) => Stored::Whole(Texts { name, entries, frequencies }),
            _ => Stored::Damaged,
        })
    }

    /// Puts these texts in place of what is stored, or with none removes that.
    pub async fn replace(self, database: impl Transaction, texts: Option<&Texts>) -> Result<(), Refused> {
        records::delete_text(&database, self.name()).await?;
        if let Some(Texts { name, entries, frequencies }) = texts {
            for (key, text) in self.text_keys().iter().zip([entries, frequencies]) {
                records::write_text(&database, key, text, "").await?;
            }
            let head = serde_json::to_vec(&Head { version: VERSION.0, name: name.clone() }).map_err(|_| Refused)?;
            database.put(&self.head_key(), &head).await?;
        }
        database.commit().await
    }
}

async fn whole_text(database: &impl Transaction, key: &str) -> Result<Option<Shared<str>>, Refused> {
    let head = records::read_text_head(database, key).await?;
    let text = records::read_text(database, key, head.as_ref()).await?;
    Ok(text.is_whole.then_some(text.value))
}
