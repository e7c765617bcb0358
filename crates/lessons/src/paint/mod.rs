//! Turns a pane's shapes into one list of marks in pixels, which the canvas and the SVG poster both draw.

mod chart;
mod labels;
mod picture;
mod shapes;
mod svg;
mod viewport;

pub use chart::paint_chart;
pub use labels::SIZE as LABEL_SIZE;
pub use picture::Picture;
pub use svg::{chart_svg, svg};
pub use viewport::Viewport;

use glam::{Vec2, vec2};
use sidestep_core::geometry::{Segment, contains, signed_area};

use crate::figure::{Meaning, Pane, Strings, trimmed};

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub outline: Outline,
    pub meaning: Meaning,
    /// Opacity of the fill.
    pub fill: f32,
    pub hatch: Option<Hatch>,
    /// Width of the stroke.
    pub stroke: f32,
    /// Lengths of dash and gap.
    pub dash: Option<[f32; 2]>,
    pub opacity: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    /// Centres and radii.
    Circles(Vec<(Vec2, f32)>),
    Open(Vec<Vec2>),
    /// Rings filled by the non-zero rule: those that turn the same way unite, and one that turns back cuts a hole.
    Closed(Vec<Vec<Vec2>>),
    /// Centred on a point, at a font size.
    Words(Vec2, String, f32),
}

/// Agents forbid with rising lines, walls with a lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hatch {
    Lines,
    Lattice,
}

impl Hatch {
    /// Pixels in a side of the pattern's tile.
    pub const TILE: f32 = 10.0;
    pub const OPACITY: f32 = 0.32;
}

impl Mark {
    fn new(meaning: Meaning, outline: Outline) -> Self {
        Self { outline, meaning, fill: 0.0, hatch: None, stroke: 0.0, dash: None, opacity: 1.0 }
    }

    fn is_at(&self, pixel: Vec2) -> bool {
        const NEAR: f32 = 6.0;
        let near_line = |points: &[Vec2]| {
            points.windows(2).any(|ends| Segment::new(ends[0], ends[1]).distance_squared(pixel) < NEAR * NEAR)
        };
        match &self.outline {
            Outline::Circles(circles) => circles.iter().any(|(centre, radius)| {
                let outside = centre.distance(pixel) - radius;
                outside < NEAR && (self.fill > 0.0 || outside > -NEAR)
            }),
            Outline::Open(points) => near_line(points),
            Outline::Closed(rings) => {
                let around = rings.iter().filter(|ring| contains(ring, pixel));
                around.map(|ring| signed_area(ring).signum()).sum::<f32>() != 0.0
            }
            Outline::Words(at, words, size) => (pixel - *at).abs().cmplt(labels::half_size(words, *size)).all(),
        }
    }
}

/// The marks of a pane, back to front. With `lit`, that meaning stands out and the others fade.
pub fn paint(pane: &Pane, viewport: Viewport, strings: &Strings, lit: Option<Meaning>) -> Vec<Mark> {
    let (mut marks, numbers) = grid(viewport);
    for shape in &pane.shapes {
        shapes::mark(shape, viewport, &mut marks);
    }
    let labels = labels::place(pane, &marks, viewport, strings);
    marks.extend(numbers.into_iter().chain(labels));
    if let Some(lit) = lit.filter(|&lit| marks.iter().any(|mark| mark.meaning == lit)) {
        for mark in marks.iter_mut().filter(|mark| mark.meaning != Meaning::Grid) {
            if mark.meaning == lit {
                (mark.stroke, mark.opacity) = (mark.stroke * 1.5, (mark.opacity * 1.5).min(1.0));
            } else {
                mark.opacity *= 0.45;
            }
        }
    }
    marks
}

/// The meaning of the topmost mark under a pixel.
pub fn meaning_at(marks: &[Mark], pixel: Vec2) -> Option<Meaning> {
    let speaks = |mark: &&Mark| !matches!(mark.meaning, Meaning::Grid | Meaning::Guide);
    marks.iter().rev().filter(speaks).find(|mark| mark.is_at(pixel)).map(|mark| mark.meaning)
}

/// The grid's lines, and the numbers along its foot.
fn grid(viewport: Viewport) -> (Vec<Mark>, Vec<Mark>) {
    let (step, size) = (viewport.grid_step(), viewport.size);
    let first = (viewport.point(vec2(0.0, size.y)) / step).ceil();
    let last = (viewport.point(vec2(size.x, 0.0)) / step).floor();
    let line = |index: i32, from: Vec2, to: Vec2| Mark {
        stroke: if index == 0 { 2.0 } else { 1.0 },
        ..Mark::new(Meaning::Grid, Outline::Open(vec![from, to]))
    };
    let decimals = (0.9 - libm::log10f(step)) as usize;
    let (mut lines, mut numbers) = (Vec::new(), Vec::new());
    for index in first.x as i32..=last.x as i32 {
        let x = viewport.pixel(Vec2::splat(index as f32 * step)).x;
        lines.push(line(index, vec2(x, 0.0), vec2(x, size.y)));
        if (14.0..size.x - 14.0).contains(&x) {
            let words = Outline::Words(vec2(x, size.y - 10.0), trimmed(index as f32 * step, decimals), labels::SMALL);
            numbers.push(Mark::new(Meaning::Guide, words));
        }
    }
    for index in first.y as i32..=last.y as i32 {
        let y = viewport.pixel(Vec2::splat(index as f32 * step)).y;
        lines.push(line(index, vec2(0.0, y), vec2(size.x, y)));
    }
    (lines, numbers)
}
