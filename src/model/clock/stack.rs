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
#[derive(Clone, Default)]
pub struct Stack<T> {
    places: Box<[T]>,
    height: usize,
}

impl<T: Copy> Stack<T> {
    /// Puts an item on top.
    #[inline(always)]
    pub fn push(&mut self, item: T) {
        if self.height == self.places.len() {
            self.grow(item);
        }
        self.places[self.height] = item;
        self.height += 1;
    }

    /// Takes the top item off.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        let top = *self.peek()?;
        self.height -= 1;
        Some(top)
    }

    /// Looks at the top item.
    #[inline(always)]
    pub fn peek(&self) -> Option<&T> {
        if self.is_empty() { None } else { Some(&self.places[self.height - 1]) }
    }

    /// How many items there are.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.height
    }

    /// Whether there are none.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.height == 0
    }

    #[cold]
    fn grow(&mut self, filler: T) {
        self.places = if self.places.is_empty() { [filler].into() } else { self.places.repeat(2).into() };
    }
}
