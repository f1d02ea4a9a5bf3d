use std::collections::VecDeque;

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
#[derive(Clone)]
pub struct Queue<T>(VecDeque<T>);

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T> Queue<T> {
    /// Adds an item at the back.
    #[inline(always)]
    pub fn enqueue(&mut self, item: T) {
        self.0.push_back(item);
    }

    /// Takes the item at the front.
    #[inline(always)]
    pub fn dequeue(&mut self) -> Option<T> {
        self.0.pop_front()
    }

    /// Looks at the item at the front.
    pub fn peek(&self) -> Option<&T> {
        self.0.front()
    }

    /// How many items there are.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
