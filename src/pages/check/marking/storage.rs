//! The stored classes, one for each program.

use crate::browser::database;
use base::InputError;
use base::database::Refused;
use base::database::Transaction;
use base::names::NamedVariant;
use homework::check::Program;
use homework::class::Class;

pub enum Failure {
    /// The storage is blocked or full.
    Storage,
    /// What is stored cannot be read, or the change cannot be made. What is stored is left as it is.
    Refused(InputError),
}

impl From<Refused> for Failure {
    fn from(_: Refused) -> Self {
        Self::Storage
    }
}

fn key(program: Program) -> String {
    format!("class/{}", program.name())
}

async fn stored(transaction: &impl Transaction, program: Program) -> Result<Class, Failure> {
    let Some(bytes) = transaction.get(&key(program)).await? else { return Ok(Class::default()) };
    Class::from_json(&String::from_utf8_lossy(&bytes)).map_err(Failure::Refused)
}

pub async fn load(program: Program) -> Result<Class, Failure> {
    let transaction = database::begin().await?;
    let class = stored(&transaction, program).await?;
    transaction.commit().await?;
    Ok(class)
}

/// Reads, changes and writes in one step, so that nothing is lost of what another tab has added.
pub async fn change(
    program: Program,
    change: impl FnOnce(Class) -> Result<Class, InputError>,
) -> Result<Class, Failure> {
    let transaction = database::begin().await?;
    let class = change(stored(&transaction, program).await?).map_err(Failure::Refused)?;
    transaction.put(&key(program), class.to_json().as_bytes()).await?;
    transaction.commit().await?;
    Ok(class)
}

pub async fn clear(program: Program) -> Result<(), Failure> {
    let transaction = database::begin().await?;
    transaction.delete(&key(program)).await?;
    Ok(transaction.commit().await?)
}
