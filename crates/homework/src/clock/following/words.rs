//! A departure in words.

use crate::python::Deed;
use exercises::clock::{Marble, Operation, Trays};

pub(super) const BETWEEN_CYCLES: &str = "The first cycle is right, but the second does not start from what it left. \
    A check of the order has to dequeue and enqueue every marble, also after it has met a wrong one.";

pub(super) fn wrong_start(own: usize, marbles: usize) -> String {
    format!("The clock starts with {marbles} different marbles in its reservoir. Yours starts with {own}.")
}

/// `is_on_tray` says that the program's deed was not done to its reservoir.
pub(super) fn parting(
    minute: u64,
    expected: Operation,
    deed: Deed,
    is_on_tray: bool,
    marble: Option<Marble>,
) -> String {
    let name = |tray: usize| Trays::course().name(tray);
    let right = match expected {
        Operation::Dequeue(marble) => format!("no tray tips any more, and the clock would go on to dequeue {marble}"),
        Operation::Push(tray, marble) => {
            format!("the {} tray has room, and the clock would push {marble} onto it", name(tray))
        }
        Operation::Pop(tray, marble) => format!("the {} tray is full, and the clock would pop {marble}", name(tray)),
        Operation::Enqueue(marble) => format!("the clock would enqueue {marble} in the reservoir"),
    };
    let marble = marble.map_or("something that is no marble".into(), |marble| marble.to_string());
    let own = match deed {
        Deed::Dequeue if is_on_tray => format!("dequeues {marble}, but a tray is a stack: last in, first out"),
        Deed::Dequeue => format!("goes on to dequeue {marble}"),
        Deed::Enqueue => format!("enqueues {marble}"),
        Deed::Pop => format!("pops {marble}"),
        Deed::Push => format!("pushes {marble}, and tips nothing"),
    };
    format!("In minute {minute}, {right}. Your program {own}.")
}
