//! Points, rectangles and grids in scene units.

use puzzlewright_solver::{Direction, Square};
use serde::{Deserialize, Serialize};

/// The usual side of a grid's cell: four characters wide and two high.
pub const CELL: i32 = 40;

/// A position.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema,
)]
pub struct Point {
    /// From the left.
    pub x: i32,
    /// From the top.
    pub y: i32,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point that is `across` to the right of this one, and `down` from it.
    pub const fn offset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down)
    }

    /// The points of a drawing that is measured from this one.
    ///
    /// ```
    /// use puzzlewright_gen::scene::Point;
    ///
    /// let dash = Point::new(50, 50).offsets([(-5, 0), (5, 0)]);
    /// assert_eq!(dash, [Point::new(45, 50), Point::new(55, 50)]);
    /// ```
    pub fn offsets(self, offsets: impl IntoIterator<Item = (i32, i32)>) -> Vec<Self> {
        offsets.into_iter().map(|(across, down)| self.offset(across, down)).collect()
    }

    /// The point that is `distance` away in a direction.
    pub const fn toward(self, way: Direction, distance: i32) -> Self {
        let (across, down) = way.offset();
        self.offset(across as i32 * distance, down as i32 * distance)
    }

    /// The point `radius` away, at `turns` of a circle clockwise from straight up.
    ///
    /// ```
    /// use puzzlewright_gen::scene::Point;
    ///
    /// assert_eq!(Point::new(50, 50).polar(20, 0.25), Point::new(70, 50));
    /// ```
    pub fn polar(self, radius: i32, turns: f64) -> Self {
        let (sine, cosine) = libm::sincos(turns * std::f64::consts::TAU);
        let along = |share: f64| libm::round(share * f64::from(radius)) as i32;
        self.offset(along(sine), -along(cosine))
    }

    /// A point of a drawing that faces along `turns`: so far `ahead` of this one, and so far `aside`
    /// to its right.
    pub fn facing(self, turns: f64, ahead: i32, aside: i32) -> Self {
        self.polar(ahead, turns).polar(aside, turns + 0.25)
    }

    /// Whether `other` is no further away than `radius`.
    #[inline]
    pub const fn is_within(self, radius: i32, other: Self) -> bool {
        let (across, down) = ((self.x - other.x) as i64, (self.y - other.y) as i64);
        across * across + down * down <= radius as i64 * radius as i64
    }
}

/// An upright rectangle.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema,
)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width.
    pub width: i32,
    /// The height.
    pub height: i32,
}

impl Rect {
    /// The rectangle with its top left at `x`, `y`.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The rectangle with its middle at `centre`.
    pub const fn centred(centre: Point, width: i32, height: i32) -> Self {
        Self::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    /// The square that just holds a circle.
    pub const fn around(centre: Point, radius: i32) -> Self {
        Self::centred(centre, 2 * radius, 2 * radius)
    }

    /// The least rectangle that holds `points`.
    pub fn holding(points: &[Point]) -> Self {
        let span = |axis: fn(&Point) -> i32| {
            let least = points.iter().map(axis).min().unwrap_or(0);
            (least, points.iter().map(axis).max().unwrap_or(0) - least)
        };
        let ((x, width), (y, height)) = (span(|point| point.x), span(|point| point.y));
        Self::new(x, y, width, height)
    }

    /// The right edge.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The bottom edge.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The middle.
    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The top left corner.
    pub const fn top_left(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The bottom right corner.
    pub const fn bottom_right(self) -> Point {
        Point::new(self.right(), self.bottom())
    }

    /// The corners, clockwise from the top left.
    pub const fn corners(self) -> [Point; 4] {
        let (first, last) = (self.top_left(), self.bottom_right());
        [first, Point::new(last.x, first.y), last, Point::new(first.x, last.y)]
    }

    /// The points of a line that goes right round it.
    pub fn outline(self) -> impl Iterator<Item = Point> {
        self.corners().into_iter().chain([self.top_left()])
    }

    /// The rectangle with each edge moved inward.
    pub const fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)
    }

    /// Whether `point` is inside, or on the top or left edge.
    #[inline]
    pub const fn has(self, Point { x, y }: Point) -> bool {
        self.x <= x && x < self.right() && self.y <= y && y < self.bottom()
    }

    /// Whether all of `other` is inside.
    pub const fn contains(self, other: Self) -> bool {
        self.x <= other.x
            && self.y <= other.y
            && other.right() <= self.right()
            && other.bottom() <= self.bottom()
    }

    /// Whether the two share more than an edge.
    pub const fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }
}

/// Where a grid's squares lie in a scene.
///
/// ```
/// use puzzlewright_gen::scene::{Lattice, Rect};
///
/// assert_eq!(Lattice::RULED.area("r1c2".parse().unwrap()), Rect::new(60, 20, 40, 40));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    /// The top left of the first square.
    pub origin: Point,
    /// The width of a square.
    pub cell_width: i32,
    /// The height of a square.
    pub cell_height: i32,
}

impl Lattice {
    /// Cells of the usual size, with room for rulers.
    pub const RULED: Self = Self::new(Point::new(20, 20), CELL, CELL);

    /// A grid with its top left at `origin`.
    pub const fn new(origin: Point, cell_width: i32, cell_height: i32) -> Self {
        Self { origin, cell_width, cell_height }
    }

    /// The area of one square.
    pub const fn area(self, square: Square) -> Rect {
        self.block(square, 1, 1)
    }

    /// The area of a whole grid of this size.
    pub const fn whole(self, columns: u8, rows: u8) -> Rect {
        self.block(Square { row: 0, column: 0 }, columns, rows)
    }

    /// The area of a block of squares that has `corner` at its top left.
    pub const fn block(self, corner: Square, columns: u8, rows: u8) -> Rect {
        Rect::new(
            self.origin.x + corner.column as i32 * self.cell_width,
            self.origin.y + corner.row as i32 * self.cell_height,
            columns as i32 * self.cell_width,
            rows as i32 * self.cell_height,
        )
    }
}

/// How many of `count` things to put in a row that has room for `most`, so that the rows are as few
/// and as even as they can be. It is never 0.
///
/// ```
/// use puzzlewright_gen::scene::row_length;
///
/// assert_eq!([0, 6, 7].map(|count| row_length(count, 6)), [1, 6, 4]);
/// ```
pub fn row_length(count: usize, most: usize) -> usize {
    let count = count.max(1);
    count.div_ceil(count.div_ceil(most.max(1)))
}
