/// Last in, first out. Only the top can be reached, so the compiler enforces the abstract data type.
///
/// ```
/// let mut tray = common_programs::model::clock::Stack::default();
/// tray.push(1);
/// tray.push(2);
/// assert_eq!((tray.peek(), tray.size()), (Some(&2), 2));
/// assert_eq!(tray.pop(), Some(2));
/// ```
///
/// Indexing, walking and comparing do not compile:
///
/// ```compile_fail,E0608
/// let tray = common_programs::model::clock::Stack::<u32>::default();
/// let _ = tray[0];
/// ```
/// ```compile_fail,E0277
/// let tray = common_programs::model::clock::Stack::<u32>::default();
/// for _ in tray {}
/// ```
/// ```compile_fail,E0369
/// let tray = common_programs::model::clock::Stack::<u32>::default();
/// let _ = tray == tray;
/// ```
#[derive(Clone)]
pub struct Stack<T>(Vec<T>);

impl<T> Default for Stack<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Stack<T> {
    /// Puts an item on top.
    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.0.push(item);
    }

    /// Takes the top item off.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        self.0.pop()
    }

    /// Looks at the top item.
    pub fn peek(&self) -> Option<&T> {
        self.0.last()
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
