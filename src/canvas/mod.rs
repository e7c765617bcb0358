//! Canvases that stay sharp at any size, pixel ratio and theme.

mod context;
mod marks;
mod palette;

use std::cell::RefCell;

use glam::{DVec2, Vec2, vec2};
use leptos::prelude::*;
use sidestep_lessons::paint::{LABEL_SIZE, Mark};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlCanvasElement, MouseEvent};

use context::Context;
use palette::Palette;

use crate::reactive::effect;
use crate::tag::{Tag, TagRef, tag};
use crate::watch::{listen, on_resize};

#[derive(Clone, Copy)]
pub struct Surface {
    canvas: TagRef,
    /// In CSS pixels. `None` until the canvas is laid out.
    pub size: RwSignal<Option<Vec2>>,
    /// Made anew when the size, the pixel ratio or the theme changes.
    sheet: RwSignal<Option<Sheet>, LocalStorage>,
}

/// A canvas that is ready to draw on.
struct Sheet {
    context: Context,
    /// The words of the last picture. Making a string for the browser takes as long as drawing it.
    words: RefCell<Vec<(String, JsValue)>>,
    palette: Palette,
    size: DVec2,
    /// Device pixels in a CSS pixel, after rounding the canvas to whole ones.
    ratio: DVec2,
}

impl Surface {
    pub fn new() -> Self {
        let surface = Self { canvas: NodeRef::new(), size: RwSignal::new(None), sheet: RwSignal::new_local(None) };
        effect(move || {
            let Some(canvas) = surface.canvas.get() else { return };
            surface.measure();
            on_resize(&canvas, move || surface.measure());
            // The page's script sends this when the theme or the pixel ratio changes.
            listen(&window(), "sidestep:restyle", move |_| surface.prepare());
            listen(&canvas, "contextrestored", move |_| surface.prepare());
        });
        surface
    }

    pub fn tag(self) -> Tag {
        tag("canvas").known_as(self.canvas)
    }

    fn measure(self) {
        let Some(bounds) = self.canvas.get_untracked().map(|canvas| canvas.get_bounding_client_rect()) else { return };
        let size = Some(vec2(bounds.width() as f32, bounds.height() as f32)).filter(|size| size.min_element() > 0.0);
        if size.is_some() && size != self.size.get_untracked() {
            self.size.set(size);
            self.prepare();
        }
    }

    /// Where an event happened on the canvas. Measured each time, since the page may have scrolled.
    pub fn pixel(self, event: &MouseEvent) -> Vec2 {
        let Some(bounds) = self.canvas.get_untracked().map(|canvas| canvas.get_bounding_client_rect()) else {
            return Vec2::ZERO;
        };
        vec2(event.client_x() as f32 - bounds.left() as f32, event.client_y() as f32 - bounds.top() as f32)
    }

    /// Makes an effect run again whenever the canvas has been wiped.
    pub fn track(self) {
        self.sheet.track();
    }

    pub fn draw(self, marks: &[Mark]) {
        if let Some(sheet) = &*self.sheet.read_untracked() {
            sheet.context.clear_rect(0.0, 0.0, sheet.size.x, sheet.size.y);
            marks::draw(marks, sheet);
        }
    }

    fn prepare(self) {
        let canvas = self.canvas.get_untracked().zip(self.size.get_untracked());
        self.sheet.set(canvas.and_then(|(canvas, size)| Sheet::new(canvas.unchecked_ref(), size.as_dvec2())));
    }
}

impl Sheet {
    fn new(canvas: &HtmlCanvasElement, size: DVec2) -> Option<Self> {
        let palette = Palette::of(canvas)?;
        let pixels = (size * palette.ratio).round();
        canvas.set_width(pixels.x as u32);
        canvas.set_height(pixels.y as u32);
        let (context, ratio): (Context, _) = (canvas.get_context("2d").ok()??.unchecked_into(), pixels / size);
        context.set_transform(ratio.x, 0.0, 0.0, ratio.y, 0.0, 0.0);
        context.set_font(&format!("600 {}px {}", LABEL_SIZE as u8, palette.font));
        context.set_line_join("round");
        context.set_text_align("center");
        context.set_text_baseline("middle");
        Some(Self { context, words: RefCell::default(), palette, size, ratio })
    }
}
