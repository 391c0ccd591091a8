//! What a value holds on the heap, for the limit on a puzzle's size.

use compact_str::CompactString;
use puzzlewright_solver::{
    Direction, Square, crossword, light, nonogram, pipes, sliding, sokoban, sudoku,
};
use tinyvec::{Array, ArrayVec, TinyVec};

/// A value that knows how much a copy of it would allocate. Derive it, with `#[heap_size(skip)]` on
/// any prose, which has a limit of its own.
///
/// ```
/// use puzzlewright_kit::HeapSize;
///
/// #[derive(HeapSize)]
/// struct Room { width: u8, rows: Vec<Vec<u16>> }
///
/// let room = Room { width: 3, rows: vec![vec![1, 2, 3]] };
/// assert_eq!(room.heap_bytes(), size_of::<Vec<u16>>() + 6);
/// ```
pub trait HeapSize {
    /// The bytes that it holds on the heap.
    fn heap_bytes(&self) -> usize {
        0
    }
}

macro_rules! never_on_the_heap {
    ($($type:ty),+) => {$(impl HeapSize for $type {})+};
}

never_on_the_heap!((), bool, char, str, u8, u16, u32, u64, u128, usize, i8, i16, i32, i64);
never_on_the_heap!(Direction, Square, crate::scene::Point, crate::scene::Rect);
never_on_the_heap!(light::Cell, pipes::Tile, sliding::Board, sliding::Position, sudoku::Grid);

impl<T: HeapSize> HeapSize for [T] {
    fn heap_bytes(&self) -> usize {
        self.iter().map(T::heap_bytes).sum()
    }
}

impl<T: HeapSize, const LENGTH: usize> HeapSize for [T; LENGTH] {
    fn heap_bytes(&self) -> usize {
        self[..].heap_bytes()
    }
}

impl<A: Array<Item: HeapSize>> HeapSize for ArrayVec<A> {
    fn heap_bytes(&self) -> usize {
        self[..].heap_bytes()
    }
}

impl<A: Array<Item: HeapSize>> HeapSize for TinyVec<A> {
    fn heap_bytes(&self) -> usize {
        self[..].heap_bytes() + if self.is_heap() { size_of_val(&self[..]) } else { 0 }
    }
}

impl<T: HeapSize> HeapSize for Vec<T> {
    fn heap_bytes(&self) -> usize {
        size_of_val(&self[..]) + self[..].heap_bytes()
    }
}

impl<T: HeapSize + ?Sized> HeapSize for Box<T> {
    fn heap_bytes(&self) -> usize {
        size_of_val(&**self) + T::heap_bytes(self)
    }
}

impl<T: HeapSize> HeapSize for Option<T> {
    fn heap_bytes(&self) -> usize {
        self.as_slice().heap_bytes()
    }
}

impl<A: HeapSize, B: HeapSize> HeapSize for (A, B) {
    fn heap_bytes(&self) -> usize {
        self.0.heap_bytes() + self.1.heap_bytes()
    }
}

impl HeapSize for String {
    fn heap_bytes(&self) -> usize {
        self.len()
    }
}

impl HeapSize for CompactString {
    fn heap_bytes(&self) -> usize {
        if self.is_heap_allocated() { self.capacity() } else { 0 }
    }
}

/// Implements the trait for the solver's types, which cannot derive it.
macro_rules! on_the_heap {
    ($($type:ty: |$value:ident| $bytes:expr;)+) => {$(
        impl HeapSize for $type {
            fn heap_bytes(&self) -> usize {
                let $value = self;
                $bytes
            }
        }
    )+};
}

on_the_heap! {
    crossword::Grid: |grid| grid.cells.heap_bytes();
    light::Room: |room| room.cells.heap_bytes();
    nonogram::Nonogram: |puzzle| nonogram::Nonogram::heap_bytes(puzzle);
    pipes::Network: |network| network.tiles.heap_bytes();
    sokoban::Level: |level| level.cells().len() + level.start().heap_bytes();
    sokoban::Position: |position| position.boxes.heap_bytes();
}
