//! The picked word of the open document.

use super::selection::Selection;
use crate::hooks::store::use_store;
use translator::library::document::Id;
use yew::prelude::*;

/// A selection holds only in the document that it was made in.
#[derive(Default)]
struct Picked {
    document: Id,
    selection: Selection,
}

impl Picked {
    fn selection_in(&self, id: &str) -> Selection {
        if self.document == id { self.selection } else { Selection::default() }
    }
}

pub struct Picking {
    pub selection: Selection,
    /// Keys may come faster than the page is drawn.
    pub selection_now: Callback<(), Selection>,
    pub on_select: Callback<Option<usize>>,
    pub on_turn: Callback<usize>,
}

#[hook]
pub fn use_picking(id: &Id) -> Picking {
    let picked = use_store(Picked::default);
    let selection = picked.get().selection_in(id);
    let (read_in, made_in) = (id.clone(), id.clone());
    let select = picked.on(move |picked, selection| *picked = Picked { document: made_in.clone(), selection });
    Picking {
        selection,
        selection_now: picked.reader(move |picked| picked.selection_in(&read_in)),
        on_select: select.reform(move |place| Selection { place, ..selection }),
        on_turn: select.reform(move |start| Selection { turned_to: Some(start), ..selection }),
    }
}
