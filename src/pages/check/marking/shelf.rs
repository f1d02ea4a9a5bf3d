//! The stored classes, one for each program.

use crate::browser::database::Transaction;
use crate::json::SerdeJson;
use common_programs::model::InputError;
use common_programs::model::check::Program;
use common_programs::model::class::Class;
use common_programs::model::names::NamedVariant;
use wasm_bindgen::JsValue;

pub enum Failure {
    /// The storage is blocked or full.
    Storage,
    /// What is stored cannot be read, or the change cannot be made. What is stored is left as it is.
    Refused(InputError),
}

impl From<JsValue> for Failure {
    fn from(_: JsValue) -> Self {
        Self::Storage
    }
}

fn key(program: Program) -> String {
    format!("class/{}", program.name())
}

async fn stored(transaction: &Transaction, program: Program) -> Result<Class, Failure> {
    let Some(bytes) = transaction.bytes(&key(program)).await? else { return Ok(Class::default()) };
    Class::from_json::<SerdeJson>(&String::from_utf8_lossy(&bytes)).map_err(Failure::Refused)
}

pub async fn load(program: Program) -> Result<Class, Failure> {
    let transaction = Transaction::begin().await?;
    let class = stored(&transaction, program).await?;
    transaction.finish().await?;
    Ok(class)
}

/// Reads, changes and writes in one step, so that nothing is lost of what another tab has added.
pub async fn change(
    program: Program,
    change: impl FnOnce(Class) -> Result<Class, InputError>,
) -> Result<Class, Failure> {
    let transaction = Transaction::begin().await?;
    let class = change(stored(&transaction, program).await?).map_err(Failure::Refused)?;
    transaction.write(&key(program), class.to_json::<SerdeJson>().as_bytes()).await?;
    transaction.finish().await?;
    Ok(class)
}

pub async fn clear(program: Program) -> Result<(), Failure> {
    let transaction = Transaction::begin().await?;
    transaction.remove(&key(program))?;
    Ok(transaction.finish().await?)
}
