//! Cutting a large text into blocks that can be shown by themselves.

use super::translation::{Column, Translation};
use base::text::floor_boundary;

const BLOCK_BYTES: usize = 1024;
/// Less than a block, so that blocks stay in order.
const LOOK_BACK_BYTES: usize = 1000;
/// A text up to this size is one block, so that no paragraph of it is cut.
const SINGLE_BLOCK_BYTES: usize = 16 * 1024;

/// A large text is shown a few blocks at a time. Any block is found at once, without reading those before it.
impl Translation {
    /// How many blocks the text has. Some may be empty.
    pub fn block_count(&self) -> usize {
        if self.text.len() <= SINGLE_BLOCK_BYTES { 1 } else { self.text.len().div_ceil(BLOCK_BYTES) }
    }

    /// The block that shows this byte.
    pub fn block_of(&self, offset: usize) -> usize {
        let near = (offset / BLOCK_BYTES + 1).min(self.block_count() - 1);
        (0..=near).rev().find(|&block| self.block_start(block) <= offset).unwrap_or(0)
    }

    /// The columns of one block.
    pub fn block(&self, block: usize) -> impl Iterator<Item = Column> {
        let end = self.block_start(block + 1);
        self.columns_from(self.block_start(block)).take_while(move |column| column.span.start < end)
    }

    /// Before the last line end in reach; inside a longer line, after a column.
    fn block_start(&self, block: usize) -> usize {
        if block == 0 || block >= self.block_count() {
            return if block == 0 { 0 } else { self.text.len() };
        }
        let nominal = floor_boundary(&self.text, block * BLOCK_BYTES);
        let earliest = floor_boundary(&self.text, nominal - LOOK_BACK_BYTES);
        match self.text[earliest..nominal].rfind('\n') {
            Some(line_end) => earliest + self.text[earliest..earliest + line_end].trim_end().len(),
            // Reading may start inside a phrase, and has long fallen into step by the time it gets there.
            None => self
                .columns_from(earliest)
                .map(|column| column.span.end)
                .find(|&end| end >= nominal)
                .unwrap_or(self.text.len()),
        }
    }
}
