//! Counting the files that a page is reading, since its results are out of date meanwhile.

use super::store::use_store;
use crate::browser::tasks::{Spawned, spawn};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct FileReads {
    under_way: usize,
    on_begin: Callback<()>,
    on_end: Callback<()>,
}

#[hook]
pub fn use_file_reads() -> FileReads {
    let count = use_store(|| 0);
    FileReads {
        under_way: *count.get(),
        on_begin: count.on(|count, ()| *count += 1),
        on_end: count.on(|count, ()| *count -= 1),
    }
}

/// Ends a read when it is dropped, whether the read was finished or cancelled.
struct EndOnDrop(Callback<()>);

impl Drop for EndOnDrop {
    fn drop(&mut self) {
        self.0.emit(());
    }
}

impl FileReads {
    pub fn are_under_way(&self) -> bool {
        self.under_way > 0
    }

    /// Begins a read. Dropping the result cancels it.
    pub fn begin(&self, reading: impl Future<Output = ()> + 'static) -> Spawned {
        self.on_begin.emit(());
        let end = EndOnDrop(self.on_end.clone());
        spawn(async move {
            reading.await;
            drop(end);
        })
    }
}
