//! A drawing as a list of shapes.

use super::{Anchor, Label, Point, Rect};

/// A shape and its classes, which are separated by spaces.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub outline: Outline,
    pub class: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Line(Vec<Point>),
    Polygon(Vec<Point>),
    /// Cubic Bézier curves: a start, then two control points and an end for each.
    Curve(Vec<Point>),
    /// A box and the radius of its corners.
    Rect(Rect, f64),
    Ellipse(Rect),
    /// Path data of its own, drawn with its origin at `at`, and the box that it then covers.
    Path {
        data: String,
        at: Point,
        scale: f64,
        covers: Rect,
    },
    Label(Label, Rect),
}

impl Outline {
    pub fn bounds(&self) -> Rect {
        let around = |points: &[Point]| points.iter().map(|&p| Rect::between(p, p)).reduce(Rect::union);
        match self {
            Self::Line(points) | Self::Polygon(points) => around(points).unwrap_or_default(),
            Self::Curve(points) => around(&flatten(points)).unwrap_or_default(),
            Self::Rect(rect, _) | Self::Ellipse(rect) | Self::Path { covers: rect, .. } | Self::Label(_, rect) => *rect,
        }
    }

    fn moved(self, by: Point, scale: f64) -> Self {
        let point = |p: Point| p * scale + by;
        let points = |points: Vec<Point>| points.into_iter().map(point).collect();
        let rect = |r: Rect| Rect::between(point(r.at(Anchor::TopLeft)), point(r.at(Anchor::BottomRight)));
        match self {
            Self::Line(line) => Self::Line(points(line)),
            Self::Polygon(corners) => Self::Polygon(points(corners)),
            Self::Curve(controls) => Self::Curve(points(controls)),
            Self::Rect(r, radius) => Self::Rect(rect(r), radius * scale),
            Self::Ellipse(r) => Self::Ellipse(rect(r)),
            Self::Path { data, at, scale: own, covers } => {
                Self::Path { data, at: point(at), scale: own * scale, covers: rect(covers) }
            }
            Self::Label(label, r) => Self::Label(label.scaled(scale), rect(r)),
        }
    }
}

/// Points along Bézier curves, close enough to stand for them.
pub(super) fn flatten(controls: &[Point]) -> Vec<Point> {
    let along = |c: &[Point], t: f64| {
        let s = 1.0 - t;
        c[0] * (s * s * s) + c[1] * (3.0 * s * s * t) + c[2] * (3.0 * s * t * t) + c[3] * (t * t * t)
    };
    controls.windows(4).step_by(3).flat_map(|c| (0..=16).map(move |step| along(c, f64::from(step) / 16.0))).collect()
}

/// Later shapes cover earlier ones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Svg {
    pub(super) shapes: Vec<Shape>,
    room: Option<Rect>,
}

impl Svg {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The box around all that has been drawn.
    pub fn bounds(&self) -> Rect {
        self.shapes.iter().map(|shape| shape.outline.bounds()).chain(self.room).reduce(Rect::union).unwrap_or_default()
    }

    /// Makes the frame cover a box, though nothing is drawn there.
    pub fn reserve(&mut self, room: Rect) {
        self.room = Some(self.room.map_or(room, |old| old.union(room)));
    }

    pub fn add(&mut self, outline: Outline, class: &str) {
        self.shapes.push(Shape { outline, class: class.to_owned() });
    }

    pub fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>, class: &str) {
        self.add(Outline::Line(vec![from.into(), to.into()]), class);
    }

    pub fn polyline(&mut self, points: impl IntoIterator<Item = impl Into<Point>>, class: &str) {
        self.add(Outline::Line(points.into_iter().map(Into::into).collect()), class);
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = impl Into<Point>>, class: &str) {
        self.add(Outline::Polygon(corners.into_iter().map(Into::into).collect()), class);
    }

    /// Cubic Bézier curves: a start, then two control points and an end for each.
    pub fn curve(&mut self, controls: impl IntoIterator<Item = impl Into<Point>>, class: &str) {
        self.add(Outline::Curve(controls.into_iter().map(Into::into).collect()), class);
    }

    pub fn rect(&mut self, rect: Rect, class: &str) {
        self.rounded(rect, 0.0, class);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f64, class: &str) {
        self.add(Outline::Rect(rect, radius), class);
    }

    pub fn circle(&mut self, center: impl Into<Point>, radius: f64, class: &str) {
        self.ellipse(Rect::anchored(center, Anchor::Center, 2.0 * radius, 2.0 * radius), class);
    }

    pub fn ellipse(&mut self, within: Rect, class: &str) {
        self.add(Outline::Ellipse(within), class);
    }

    /// SVG path data with its origin moved to `at`. `covers` is the box around it, in the data's own coordinates.
    pub fn path(&mut self, data: &str, covers: Rect, at: impl Into<Point>, scale: f64, class: &str) {
        let path = Outline::Path { data: data.to_owned(), at: Point::default(), scale: 1.0, covers };
        self.add(path.moved(at.into(), scale), class);
    }

    /// The head of an arrow that comes from the direction of `from`.
    pub fn arrowhead(&mut self, from: impl Into<Point>, tip: impl Into<Point>, class: &str) {
        let tip = tip.into();
        let back = (from.into() - tip).unit();
        let (base, side) = (tip + back * 8.0, back.turned() * 3.0);
        self.polygon([tip, base + side, tip + back * 6.0, base - side], class);
    }

    /// Draws a label with its anchor at a point, and gives its box.
    pub fn label(&mut self, label: &Label, at: impl Into<Point>, anchor: Anchor, class: &str) -> Rect {
        let rect = Rect::anchored(at, anchor, label.width(), label.height());
        self.add(Outline::Label(label.clone(), rect), class);
        rect
    }

    /// Draws a label with `at` on its baseline, so that labels of different heights line up. Only the left, middle or
    /// right of the anchor counts.
    pub fn label_on_baseline(&mut self, label: &Label, at: impl Into<Point>, anchor: Anchor, class: &str) -> Rect {
        let corner = at.into() - Point::new(label.width() * anchor.fractions().x, label.ascent());
        self.label(label, corner, Anchor::TopLeft, class)
    }

    /// Takes in another drawing, with the anchor of its bounds at a point, and gives the box that it covers.
    pub fn embed(&mut self, other: Self, at: impl Into<Point>, anchor: Anchor) -> Rect {
        let bounds = other.bounds();
        let covered = Rect::anchored(at, anchor, bounds.width(), bounds.height());
        self.shapes.extend(other.moved(covered.center() - bounds.center(), 1.0).shapes);
        self.reserve(covered);
        covered
    }

    /// Shrinks or grows it about the origin. Strokes keep their widths.
    pub fn scaled(self, factor: f64) -> Self {
        self.moved(Point::default(), factor)
    }

    fn moved(self, by: Point, scale: f64) -> Self {
        let shapes = self.shapes.into_iter().map(|shape| Shape { outline: shape.outline.moved(by, scale), ..shape });
        Self { shapes: shapes.collect(), room: self.room.map(|room| Outline::Ellipse(room).moved(by, scale).bounds()) }
    }
}
