//! The abstract data type of the reservoir.

/// First in, first out. Only the front can be reached, so the compiler enforces the abstract data type.
#[derive(Clone)]
pub struct Queue<T> {
    /// The items run from `front` to the end of this array, and on from its start.
    ring: Box<[T]>,
    front: usize,
    size: usize,
}

impl<T: Copy + Default> Queue<T> {
    /// An empty queue with room for at least so many items: the next power of two.
    pub fn with_capacity(capacity: usize) -> Self {
        Self { ring: vec![T::default(); capacity.next_power_of_two()].into(), front: 0, size: 0 }
    }

    /// Adds an item at the back.
    ///
    /// # Panics
    /// If there is no room.
    pub fn enqueue(&mut self, item: T) {
        assert!(self.size < self.ring.len(), "the queue is full");
        let back = (self.front + self.size) % self.ring.len();
        self.ring[back] = item;
        self.size += 1;
    }

    /// Takes the item at the front.
    pub fn dequeue(&mut self) -> Option<T> {
        let item = *self.peek()?;
        self.front = (self.front + 1) % self.ring.len();
        self.size -= 1;
        Some(item)
    }

    /// Looks at the item at the front.
    pub fn peek(&self) -> Option<&T> {
        if self.is_empty() { None } else { Some(&self.ring[self.front]) }
    }

    /// How many items there are.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.size == 0
    }
}
