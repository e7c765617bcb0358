//! The style sheet's colours and font, as a canvas needs them.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use sidestep_lessons::figure::Meaning;
use sidestep_lessons::paint::Hatch;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasPattern, CanvasRenderingContext2d, Element, HtmlCanvasElement};

use super::context::Context;

pub struct Palette {
    /// Device pixels in a CSS pixel.
    pub ratio: f64,
    pub card: JsValue,
    pub font: String,
    colours: Vec<JsValue>,
    patterns: RefCell<Vec<(Meaning, Hatch, CanvasPattern)>>,
}

impl Palette {
    pub fn of(element: &Element) -> Option<Self> {
        let style = window().get_computed_style(element).ok()??;
        let read = |name: &str| style.get_property_value(name).unwrap_or_default().trim().to_string();
        Some(Self {
            ratio: window().device_pixel_ratio(),
            card: read("--card").into(),
            font: read("font-family"),
            colours: Meaning::ALL.iter().map(|meaning| read(&format!("--{}", meaning.name())).into()).collect(),
            patterns: RefCell::default(),
        })
    }

    pub fn colour(&self, meaning: Meaning) -> &JsValue {
        &self.colours[meaning as usize]
    }

    /// A tile in device pixels: fill with it under the identity transform.
    pub fn pattern(&self, meaning: Meaning, hatch: Hatch) -> Option<CanvasPattern> {
        let mut patterns = self.patterns.borrow_mut();
        if let Some((.., pattern)) = patterns.iter().find(|known| (known.0, known.1) == (meaning, hatch)) {
            return Some(pattern.clone());
        }
        let tile: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        let side = (f64::from(Hatch::TILE) * self.ratio).round().max(2.0);
        tile.set_width(side as u32);
        tile.set_height(side as u32);
        let context: CanvasRenderingContext2d = tile.get_context("2d").ok()??.unchecked_into();
        context.unchecked_ref::<Context>().set_stroke_style(self.colour(meaning));
        context.set_global_alpha(Hatch::OPACITY.into());
        context.set_line_width(self.ratio * 0.9);
        // The neighbouring lines clip the tile's corners.
        for shift in [-side, 0.0, side] {
            context.move_to(shift, side);
            context.line_to(shift + side, 0.0);
            if hatch == Hatch::Lattice {
                context.move_to(shift, 0.0);
                context.line_to(shift + side, side);
            }
        }
        context.stroke();
        let pattern = context.create_pattern_with_html_canvas_element(&tile, "repeat").ok()??;
        patterns.push((meaning, hatch, pattern.clone()));
        Some(pattern)
    }
}
