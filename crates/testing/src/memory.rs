//! A database in memory.
#![allow(missing_docs, reason = "only tests use it")]

use base::database::{Refused, Transaction};
use std::cell::RefCell;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Memory {
    pub values: RefCell<BTreeMap<String, Vec<u8>>>,
    pub is_full: bool,
}

pub struct Copy<'a> {
    of: &'a Memory,
    values: RefCell<BTreeMap<String, Vec<u8>>>,
}

impl Memory {
    pub fn begin(&self) -> Copy<'_> {
        Copy { of: self, values: self.values.clone() }
    }

    pub fn holds(&self, text: &str) -> bool {
        self.values.borrow().values().any(|value| String::from_utf8_lossy(value).contains(text))
    }
}

impl Transaction for Copy<'_> {
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, Refused> {
        Ok(self.values.borrow().get(key).cloned())
    }

    async fn get_all(&self, prefix: &str) -> Result<Vec<(String, Vec<u8>)>, Refused> {
        let values = self.values.borrow();
        Ok(values
            .iter()
            .filter(|(key, _)| key.starts_with(prefix))
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect())
    }

    async fn put(&self, key: &str, value: &[u8]) -> Result<(), Refused> {
        self.values.borrow_mut().insert(key.into(), value.into());
        if self.of.is_full { Err(Refused) } else { Ok(()) }
    }

    async fn delete(&self, key: &str) -> Result<(), Refused> {
        self.values.borrow_mut().remove(key);
        Ok(())
    }

    async fn delete_all(&self, prefix: &str) -> Result<(), Refused> {
        self.values.borrow_mut().retain(|key, _| !key.starts_with(prefix));
        Ok(())
    }

    async fn commit(self) -> Result<(), Refused> {
        self.of.values.swap(&self.values);
        Ok(())
    }
}
