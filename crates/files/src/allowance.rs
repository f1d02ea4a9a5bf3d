//! The limit on what one file may unpack to. Bytes are counted as they come, since a header can claim any size.

use crate::refusal::Refusal;
use base::text::MAX_FILE_BYTES;
use std::io::Read;

/// How many more bytes may be unpacked.
pub struct Allowance(usize);

impl Allowance {
    pub(super) fn full() -> Self {
        Self::of(MAX_FILE_BYTES)
    }

    /// So many bytes may still be unpacked.
    pub fn of(bytes: usize) -> Self {
        Self(bytes)
    }

    pub(super) fn spend(&mut self, bytes: usize) -> Result<(), Refusal> {
        let left = self.0.checked_sub(bytes);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(Refusal::UnpacksTooLarge)
    }

    /// All that `packed` unpacks to. `kind` names the file if it is damaged.
    pub(super) fn unpack(&mut self, packed: impl Read, kind: &'static str) -> Result<Vec<u8>, Refusal> {
        let mut bytes = Vec::new();
        let outcome = packed.take(self.0 as u64 + 1).read_to_end(&mut bytes);
        self.spend(bytes.len())?;
        outcome.map_err(|_| Refusal::Damaged(kind))?;
        Ok(bytes)
    }
}
