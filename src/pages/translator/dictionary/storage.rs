//! The dictionary in the browser's database, beside the library. `docs/chinese.md` describes the format.

use crate::hooks::shared::Shared;
use crate::pages::translator::library::records::{self, Refused, Transaction};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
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
    pub name: String,
    pub entries: Shared<str>,
    pub frequencies: Shared<str>,
}

pub enum Stored {
    Nothing,
    Whole(Texts),
    Damaged,
    ByLaterRelease,
}

pub async fn read(database: impl Transaction) -> Result<Stored, Refused> {
    let Some(head) = database.get(HEAD_KEY).await? else { return Ok(Stored::Nothing) };
    let name = match serde_json::from_slice(&head) {
        Ok(Head { version: VERSION, name }) => name,
        Ok(_) => return Ok(Stored::ByLaterRelease),
        Err(_) => return Ok(Stored::Damaged),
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
        let head = serde_json::to_vec(&Head { version: VERSION, name: name.clone() }).map_err(|_| Refused)?;
        database.put(HEAD_KEY, &head).await?;
    }
    database.commit().await
}
