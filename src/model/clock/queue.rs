/// First in, first out. Only the front can be reached, so the compiler enforces the abstract data type.
///
/// ```
/// let mut reservoir = common_programs::model::clock::Queue::default();
/// reservoir.enqueue(1);
/// reservoir.enqueue(2);
/// assert_eq!((reservoir.peek(), reservoir.size()), (Some(&1), 2));
/// assert_eq!(reservoir.dequeue(), Some(1));
/// ```
///
/// Indexing, walking and comparing do not compile:
///
/// ```compile_fail,E0608
/// let reservoir = common_programs::model::clock::Queue::<u32>::default();
/// let _ = reservoir[0];
/// ```
/// ```compile_fail,E0277
/// let reservoir = common_programs::model::clock::Queue::<u32>::default();
/// for _ in reservoir {}
/// ```
/// ```compile_fail,E0369
/// let reservoir = common_programs::model::clock::Queue::<u32>::default();
/// let _ = reservoir == reservoir;
/// ```
#[derive(Clone, Default)]
pub struct Queue<T> {
    /// Its length is a power of two, so that a mask wraps a count around.
    ring: Box<[T]>,
    dequeued: usize,
    enqueued: usize,
}

impl<T: Copy> Queue<T> {
    /// Adds an item at the back.
    #[inline(always)]
    pub fn enqueue(&mut self, item: T) {
        if self.size() == self.ring.len() {
            self.grow(item);
        }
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

    /// In two copies of the ring, every item is where the wider mask will look for it.
    #[cold]
    fn grow(&mut self, filler: T) {
        self.ring = if self.ring.is_empty() { [filler].into() } else { self.ring.repeat(2).into() };
    }
}
