//! Draws marks with Canvas 2D.

use std::mem::replace;
use std::ptr;

use glam::Vec2;
use js_sys::Array;
use sidestep_lessons::paint::{LABEL_SIZE, Mark, Outline};
use wasm_bindgen::JsValue;

use super::{Context, Sheet};

/// A dot of a smaller radius is drawn as a square of the same area, which is many times as quick.
const SPECK: f64 = 1.5;

pub(super) fn draw(marks: &[Mark], sheet: &Sheet) {
    let (said, nan) = (sheet.words.take(), f32::NAN);
    let mut pen = Pen { sheet, said, fill: None, stroke: None, width: nan, alpha: nan, dash: None, scale: 1.0 };
    marks.iter().for_each(|mark| pen.draw(mark));
    pen.dash(None);
    pen.scale(1.0);
}

/// Remembers what the context is set to, since setting it costs as much as drawing a shape.
struct Pen<'a> {
    sheet: &'a Sheet,
    said: Vec<(String, JsValue)>,
    fill: Option<&'a JsValue>,
    stroke: Option<&'a JsValue>,
    width: f32,
    alpha: f32,
    dash: Option<[f32; 2]>,
    scale: f32,
}

impl<'a> Pen<'a> {
    fn draw(&mut self, mark: &Mark) {
        let Sheet { context, palette, .. } = self.sheet;
        let colour = palette.colour(mark.meaning);
        if let Outline::Words(at, words, size) = &mark.outline {
            self.fill(colour, mark.opacity);
            return self.write(words, *at, *size);
        }
        self.scale(1.0);
        if let Some([corner, size]) = as_rectangle(mark) {
            self.fill(colour, mark.opacity);
            return context.fill_rect(corner.x.into(), corner.y.into(), size.x.into(), size.y.into());
        }
        if mark.fill > 0.0 {
            self.fill(colour, mark.opacity * mark.fill);
        }
        trace(context, mark);
        if mark.fill > 0.0 {
            context.fill();
        }
        if let Some(pattern) = mark.hatch.and_then(|hatch| palette.pattern(mark.meaning, hatch)) {
            self.alpha(mark.opacity);
            context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0);
            context.set_fill_style(&pattern);
            context.fill();
            (self.fill, self.scale) = (None, f32::NAN);
            self.scale(1.0);
        }
        if mark.stroke > 0.0 {
            self.alpha(mark.opacity);
            self.stroke(colour, mark.stroke, mark.dash);
            context.stroke();
        }
    }

    /// Other sizes are scaled, because setting a font is slow.
    fn write(&mut self, words: &str, at: Vec2, size: f32) {
        let (Sheet { context, palette, .. }, scale) = (self.sheet, size / LABEL_SIZE);
        let known = self.said.iter().position(|(known, _)| known == words);
        let words = known.map_or_else(|| (words.into(), words.into()), |index| self.said.swap_remove(index));
        self.stroke(&palette.card, 4.0 / scale, None);
        self.scale(scale);
        context.stroke_text(&words.1, at.x / scale, at.y / scale);
        context.fill_text(&words.1, at.x / scale, at.y / scale);
        self.sheet.words.borrow_mut().push(words);
    }

    fn fill(&mut self, colour: &'a JsValue, alpha: f32) {
        if !self.fill.replace(colour).is_some_and(|last| ptr::eq(last, colour)) {
            self.sheet.context.set_fill_style(colour);
        }
        self.alpha(alpha);
    }

    fn stroke(&mut self, colour: &'a JsValue, width: f32, dash: Option<[f32; 2]>) {
        if !self.stroke.replace(colour).is_some_and(|last| ptr::eq(last, colour)) {
            self.sheet.context.set_stroke_style(colour);
        }
        if replace(&mut self.width, width) != width {
            self.sheet.context.set_line_width(width.into());
        }
        self.dash(dash);
    }

    fn alpha(&mut self, alpha: f32) {
        if replace(&mut self.alpha, alpha) != alpha {
            self.sheet.context.set_global_alpha(alpha.into());
        }
    }

    fn dash(&mut self, dash: Option<[f32; 2]>) {
        if replace(&mut self.dash, dash) != dash {
            self.sheet
                .context
                .set_line_dash(&dash.map_or_else(Array::new, |[on, off]| Array::of2(&on.into(), &off.into())));
        }
    }

    fn scale(&mut self, scale: f32) {
        if replace(&mut self.scale, scale) != scale {
            let ratio = self.sheet.ratio * f64::from(scale);
            self.sheet.context.set_transform(ratio.x, 0.0, 0.0, ratio.y, 0.0, 0.0);
        }
    }
}

/// The corner and size of a level or upright line, such as the grid's, which then takes one call and not four.
fn as_rectangle(mark: &Mark) -> Option<[Vec2; 2]> {
    let Outline::Open(points) = &mark.outline else { return None };
    let &[from, to] = points.as_slice() else { return None };
    let width = Vec2::select(from.cmpeq(to), Vec2::splat(mark.stroke), Vec2::ZERO);
    (mark.dash.is_none() && (from.x == to.x) != (from.y == to.y)).then(|| [from - width / 2.0, to - from + width])
}

fn trace(context: &Context, mark: &Mark) {
    context.begin_path();
    match &mark.outline {
        Outline::Circles(circles) => {
            for &(centre, radius) in circles {
                let (x, y, radius) = (f64::from(centre.x), f64::from(centre.y), f64::from(radius));
                if mark.stroke == 0.0 && radius < SPECK {
                    let half = radius * 0.89;
                    context.fill_rect(x - half, y - half, half * 2.0, half * 2.0);
                } else {
                    context.move_to(x + radius, y);
                    context.arc(x, y, radius.abs(), 0.0, std::f64::consts::TAU);
                }
            }
        }
        Outline::Open(points) => polyline(context, points),
        Outline::Closed(rings) => {
            for ring in rings {
                polyline(context, ring);
                context.close_path();
            }
        }
        Outline::Words(..) => {}
    }
}

/// Leaves out points too near the last to see: a crowd's trails have thousands.
fn polyline(context: &Context, points: &[Vec2]) {
    let mut last = points.first().copied().unwrap_or_default();
    for (index, &point) in points.iter().enumerate() {
        if index == 0 {
            context.move_to(point.x.into(), point.y.into());
        } else if points.len() < 40 || (point - last).abs().max_element() >= 2.0 || index + 1 == points.len() {
            context.line_to(point.x.into(), point.y.into());
            last = point;
        }
    }
}
