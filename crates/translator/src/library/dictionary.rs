//! The dictionary in the browser's database, beside the library. `docs/chinese.md` describes the format.

use super::records;
use base::database::{Refused, Transaction};
use base::shared::Shared;
use base::version::{Unopened, Version};
use serde::{Deserialize, Serialize};

const VERSION: Version = Version(1);
/// All its keys start as those of a text of this name would.
const ALL: &str = "dictionary";
const HEAD_KEY: &str = "library/dictionary/head";
const ENTRIES: &str = "dictionary/entries";
const FREQUENCIES: &str = "dictionary/frequencies";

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

/// Reads what is stored.
pub async fn read(database: impl Transaction) -> Result<Stored, Refused> {
    let Some(head) = database.get(HEAD_KEY).await? else { return Ok(Stored::Nothing) };
    let name = match VERSION.open_json(&head) {
        Ok(Head { name, .. }) => name,
        Err(Unopened::Later(_)) => return Ok(Stored::ByLaterRelease),
        Err(Unopened::Damaged(_)) => return Ok(Stored::Damaged),
    };
    Ok(match (whole_text(&database, ENTRIES).await?, whole_text(&database, FREQUENCIES).await?) {
        (Some(entries), Some(frequencies)) => Stored::Whole(Texts { name, entries, frequencies }),
        _ => Stored::Damaged,
    })
}

async fn whole_text(database: &impl Transaction, key: &str) -> Result<Option<Shared<str>>, Refused> {
    let head = records::read_text_head(database, key).await?;
    let text = records::read_text(database, key, head.as_ref()).await?;
    Ok(text.is_whole.then_some(text.value))
}

/// Puts these texts in place of what is stored, or with none removes that.
pub async fn replace(database: impl Transaction, texts: Option<&Texts>) -> Result<(), Refused> {
    records::delete_text(&database, ALL).await?;
    if let Some(Texts { name, entries, frequencies }) = texts {
        records::write_text(&database, ENTRIES, entries, "").await?;
        records::write_text(&database, FREQUENCIES, frequencies, "").await?;
        let head = serde_json::to_vec(&Head { version: VERSION.0, name: name.clone() }).map_err(|_| Refused)?;
        database.put(HEAD_KEY, &head).await?;
    }
    database.commit().await
}
