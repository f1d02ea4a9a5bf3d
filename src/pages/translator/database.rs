//! The browser's database, as the library asks for it.

use super::library::records::{self, Refused};
use crate::browser::database::Transaction;

pub async fn begin() -> Result<Transaction, Refused> {
    Transaction::begin().await.map_err(|_| Refused)
}

impl records::Transaction for Transaction {
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, Refused> {
        self.bytes(key).await.map_err(|_| Refused)
    }

    async fn get_all(&self, prefix: &str) -> Result<Vec<(String, Vec<u8>)>, Refused> {
        self.entries(prefix).await.map_err(|_| Refused)
    }

    async fn put(&self, key: &str, value: &[u8]) -> Result<(), Refused> {
        self.write(key, value).await.map_err(|_| Refused)
    }

    async fn delete(&self, key: &str) -> Result<(), Refused> {
        self.remove(key).map_err(|_| Refused)
    }

    async fn delete_all(&self, prefix: &str) -> Result<(), Refused> {
        self.remove_all(prefix).map_err(|_| Refused)
    }

    async fn commit(self) -> Result<(), Refused> {
        self.finish().await.map_err(|_| Refused)
    }
}
