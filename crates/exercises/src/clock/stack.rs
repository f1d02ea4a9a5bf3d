//! The abstract data type of a tray.

/// Last in, first out. Only the top can be reached, so the compiler enforces the abstract data type.
#[derive(Clone)]
pub struct Stack<T> {
    places: Box<[T]>,
    height: usize,
}

impl<T: Copy + Default> Stack<T> {
    /// An empty stack with room for so many items.
    pub fn with_capacity(capacity: usize) -> Self {
        Self { places: vec![T::default(); capacity].into(), height: 0 }
    }

    /// Puts an item on top.
    ///
    /// # Panics
    /// If there is no room.
    pub fn push(&mut self, item: T) {
        self.places[self.height] = item;
        self.height += 1;
    }

    /// Takes the top item off.
    pub fn pop(&mut self) -> Option<T> {
        let top = *self.peek()?;
        self.height -= 1;
        Some(top)
    }

    /// Looks at the top item.
    pub fn peek(&self) -> Option<&T> {
        if self.is_empty() { None } else { Some(&self.places[self.height - 1]) }
    }

    /// How many items there are.
    pub fn size(&self) -> usize {
        self.height
    }

    /// Whether there is no room for another.
    pub fn is_full(&self) -> bool {
        self.height >= self.places.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.height == 0
    }
}
