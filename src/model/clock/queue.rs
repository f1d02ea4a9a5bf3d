/// First in, first out. Only the front can be reached, so the compiler enforces the abstract data type.
///
/// ```
/// let mut reservoir = common_programs::model::clock::Queue::with_capacity(4);
/// reservoir.enqueue(1);
/// reservoir.enqueue(2);
/// assert_eq!((reservoir.peek(), reservoir.size()), (Some(&1), 2));
/// assert_eq!(reservoir.dequeue(), Some(1));
/// ```
///
/// Indexing, walking and comparing do not compile:
///
/// ```compile_fail,E0608
/// let reservoir = common_programs::model::clock::Queue::<u32>::with_capacity(4);
/// let _ = reservoir[0];
/// ```
/// ```compile_fail,E0277
/// let reservoir = common_programs::model::clock::Queue::<u32>::with_capacity(4);
/// for _ in reservoir {}
/// ```
/// ```compile_fail,E0369
/// let reservoir = common_programs::model::clock::Queue::<u32>::with_capacity(4);
/// let _ = reservoir == reservoir;
/// ```
#[derive(Clone)]
pub struct Queue<T> {
    /// Its length is a power of two, so that a mask wraps a count around.
    ring: Box<[T]>,
    dequeued: usize,
    enqueued: usize,
}

impl<T: Copy + Default> Queue<T> {
    /// An empty queue with room for at least so many items.
    pub fn with_capacity(capacity: usize) -> Self {
        Self { ring: vec![T::default(); capacity.next_power_of_two()].into(), dequeued: 0, enqueued: 0 }
    }

    /// Adds an item at the back.
    ///
    /// # Panics
    /// If there is no room.
    #[inline(always)]
    pub fn enqueue(&mut self, item: T) {
        assert!(self.size() < self.ring.len(), "the queue is full");
        self.ring[self.enqueued & (self.ring.len() - 1)] = item;
        self.enqueued = self.enqueued.wrapping_add(1);
    }

    /// Takes the item at the front.
    #[inline(always)]
    pub fn dequeue(&mut self) -> Option<T> {
        let front = *self.peek()?;
        self.dequeued = self.dequeued.wrapping_add(1);
        Some(front)
    }

    /// Looks at the item at the front.
    #[inline(always)]
    pub fn peek(&self) -> Option<&T> {
        if self.is_empty() { None } else { Some(&self.ring[self.dequeued & (self.ring.len() - 1)]) }
    }

    /// How many items there are.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.enqueued.wrapping_sub(self.dequeued)
    }

    /// Whether there are none.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.size() == 0
    }
}
