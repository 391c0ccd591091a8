//! Points, rectangles and grids in scene units.

use puzzlewright_solver::Square;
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
        Self::new(self.x + along(sine), self.y - along(cosine))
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

    /// The square that just holds a circle.
    pub const fn around(centre: Point, radius: i32) -> Self {
        Self::new(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius)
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
