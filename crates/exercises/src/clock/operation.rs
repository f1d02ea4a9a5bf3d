//! What the clock reports as it runs: single operations on its queue and stacks.

/// A marble's number, from 1.
pub type Marble = u32;

/// One operation on the reservoir or a tray. Trays are numbered from 0 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// The marble leaves the front of the reservoir.
    Dequeue(Marble),
    /// The marble goes onto this tray.
    Push(usize, Marble),
    /// The marble comes off this tray.
    Pop(usize, Marble),
    /// The marble joins the back of the reservoir.
    Enqueue(Marble),
}

impl Operation {
    /// The marble that moves.
    pub fn marble(self) -> Marble {
        match self {
            Self::Dequeue(marble) | Self::Push(_, marble) | Self::Pop(_, marble) | Self::Enqueue(marble) => marble,
        }
    }

    pub(super) fn with_marble(self, marble: Marble) -> Self {
        match self {
            Self::Dequeue(_) => Self::Dequeue(marble),
            Self::Push(tray, _) => Self::Push(tray, marble),
            Self::Pop(tray, _) => Self::Pop(tray, marble),
            Self::Enqueue(_) => Self::Enqueue(marble),
        }
    }
}
