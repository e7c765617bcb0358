//! Draws marks with Canvas 2D.

use glam::Vec2;
use js_sys::Array;
use sidestep_lessons::paint::{LABEL_SIZE, Mark, Outline};
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

use super::Sheet;

/// A dot of a smaller radius is drawn as a square of the same area, which is many times as quick.
const SPECK: f64 = 1.5;

pub(super) fn draw(marks: &[Mark], sheet: &Sheet) {
    let mut pen = Pen { sheet, fill: "", stroke: "", dash: None };
    for mark in marks {
        // A canvas throws only on a negative radius, and one bad mark should not blank the rest.
        let _ = pen.draw(mark);
    }
    let _ = pen.dash(None);
}

/// Remembers what the context is set to, since passing it a string or an array costs more than drawing a shape.
struct Pen<'a> {
    sheet: &'a Sheet,
    fill: &'a str,
    stroke: &'a str,
    dash: Option<[f32; 2]>,
}

impl<'a> Pen<'a> {
    fn draw(&mut self, mark: &Mark) -> Result<(), JsValue> {
        let Sheet { context, palette, .. } = self.sheet;
        let (colour, opacity) = (palette.colour(mark.meaning), f64::from(mark.opacity));
        if let Outline::Words(at, words, size) = &mark.outline {
            context.set_global_alpha(opacity);
            return self.write(words, *at, *size, colour);
        }
        if mark.fill > 0.0 {
            self.fill(colour);
            context.set_global_alpha(opacity * f64::from(mark.fill));
        }
        trace(context, mark)?;
        if mark.fill > 0.0 {
            context.fill();
        }
        context.set_global_alpha(opacity);
        if let Some(pattern) = mark.hatch.and_then(|hatch| palette.pattern(mark.meaning, hatch)) {
            context.save();
            context.reset_transform()?;
            context.set_fill_style_canvas_pattern(&pattern);
            context.fill();
            context.restore();
        }
        if mark.stroke > 0.0 {
            self.stroke(colour, mark.stroke);
            self.dash(mark.dash)?;
            context.stroke();
        }
        Ok(())
    }

    /// Other sizes are scaled, because setting a font is slow.
    fn write(&mut self, words: &str, at: Vec2, size: f32, colour: &'a str) -> Result<(), JsValue> {
        let (Sheet { context, palette, ratio, .. }, scale) = (self.sheet, size / LABEL_SIZE);
        self.fill(colour);
        self.stroke(&palette.card, 4.0 / scale);
        self.dash(None)?;
        let (at, scaled) = (at.as_dvec2() * ratio, ratio * f64::from(scale));
        context.set_transform(scaled.x, 0.0, 0.0, scaled.y, at.x, at.y)?;
        context.stroke_text(words, 0.0, 0.0)?;
        context.fill_text(words, 0.0, 0.0)?;
        context.set_transform(ratio.x, 0.0, 0.0, ratio.y, 0.0, 0.0)
    }

    fn fill(&mut self, colour: &'a str) {
        if std::mem::replace(&mut self.fill, colour) != colour {
            self.sheet.context.set_fill_style_str(colour);
        }
    }

    fn stroke(&mut self, colour: &'a str, width: f32) {
        self.sheet.context.set_line_width(width.into());
        if std::mem::replace(&mut self.stroke, colour) != colour {
            self.sheet.context.set_stroke_style_str(colour);
        }
    }

    fn dash(&mut self, dash: Option<[f32; 2]>) -> Result<(), JsValue> {
        if std::mem::replace(&mut self.dash, dash) == dash {
            return Ok(());
        }
        self.sheet.context.set_line_dash(&dash.map_or_else(Array::new, |[on, off]| Array::of2(&on.into(), &off.into())))
    }
}

fn trace(context: &CanvasRenderingContext2d, mark: &Mark) -> Result<(), JsValue> {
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
                    context.arc(x, y, radius, 0.0, std::f64::consts::TAU)?;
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
    Ok(())
}

/// Leaves out points too near the last to see: a crowd's trails have thousands.
fn polyline(context: &CanvasRenderingContext2d, points: &[Vec2]) {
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
