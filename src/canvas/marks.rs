//! Draws a pane's marks with Canvas 2D.

use glam::Vec2;
use js_sys::Array;
use sidestep_lessons::paint::{Mark, Outline};
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

use super::Sheet;

/// A dot of a smaller radius is drawn as a square of the same area, which is many times as quick.
const SPECK: f64 = 1.5;

pub fn draw(marks: &[Mark], sheet: &Sheet) {
    sheet.context.set_line_join("round");
    sheet.context.set_text_align("center");
    sheet.context.set_text_baseline("middle");
    for mark in marks {
        // A canvas throws only on a negative radius, and one bad mark should not blank the rest.
        let _ = draw_mark(mark, sheet);
    }
}

fn draw_mark(mark: &Mark, Sheet { context, palette, .. }: &Sheet) -> Result<(), JsValue> {
    let (colour, opacity) = (palette.colour(mark.meaning), f64::from(mark.opacity));
    context.set_fill_style_str(colour);
    context.set_line_dash(&mark.dash.iter().flatten().map(|&length| JsValue::from(length)).collect::<Array>())?;
    context.begin_path();
    match &mark.outline {
        Outline::Words(at, words, size) => {
            context.set_font(&format!("600 {size}px {}", palette.font));
            context.set_global_alpha(opacity);
            context.set_stroke_style_str(&palette.card);
            context.set_line_width(4.0);
            context.stroke_text(words, at.x.into(), at.y.into())?;
            return context.fill_text(words, at.x.into(), at.y.into());
        }
        Outline::Circles(circles) => {
            context.set_global_alpha(opacity * f64::from(mark.fill));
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
        Outline::Open(points) => trace(context, points),
        Outline::Closed(rings) => {
            for ring in rings {
                trace(context, ring);
                context.close_path();
            }
        }
    }
    if mark.fill > 0.0 {
        context.set_global_alpha(opacity * f64::from(mark.fill));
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
        context.set_stroke_style_str(colour);
        context.set_line_width(mark.stroke.into());
        context.stroke();
    }
    Ok(())
}

/// Leaves out points too near the last to see: a crowd's trails have thousands.
fn trace(context: &CanvasRenderingContext2d, points: &[Vec2]) {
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
