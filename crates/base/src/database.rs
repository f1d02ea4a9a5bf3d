//! A database of keys and bytes, as the browser has one. Tests keep theirs in memory.

/// The browser did not do as it was asked: its storage is blocked or full.
#[derive(Debug)]
pub struct Refused;

/// Reads and writes that happen all or not at all, and with no other tab's in between.
#[allow(async_fn_in_trait, reason = "a page has one thread, so no future needs to be `Send`")]
pub trait Transaction {
    /// The value of this key.
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, Refused>;
    /// The keys that start with `prefix`, with their values.
    async fn get_all(&self, prefix: &str) -> Result<Vec<(String, Vec<u8>)>, Refused>;
    /// Gives this key this value.
    async fn put(&self, key: &str, value: &[u8]) -> Result<(), Refused>;
    /// Removes this key.
    async fn delete(&self, key: &str) -> Result<(), Refused>;
    /// Removes the keys that start with `prefix`.
    async fn delete_all(&self, prefix: &str) -> Result<(), Refused>;
    /// A full disk shows only here. Dropping a transaction instead takes back what it wrote.
    async fn commit(self) -> Result<(), Refused>;
}
