//! Canvases that stay sharp at any size, pixel ratio and theme.

mod marks;
mod palette;
mod plot;

use glam::{Vec2, vec2};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, MouseEvent};

pub use marks::draw;
use palette::Palette;
pub use plot::plot;

use crate::reactive::effect;
use crate::tag::{Tag, TagRef, tag};
use crate::watch::{listen, on_resize};

#[derive(Clone, Copy)]
pub struct Surface {
    canvas: TagRef,
    /// In CSS pixels. `None` until the canvas is laid out.
    pub size: RwSignal<Option<Vec2>>,
    palette: RwSignal<Option<Palette>, LocalStorage>,
}

/// A cleared canvas, ready to draw on.
pub struct Sheet {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    palette: Palette,
}

impl Surface {
    pub fn new() -> Self {
        let surface = Self { canvas: NodeRef::new(), size: RwSignal::new(None), palette: RwSignal::new_local(None) };
        effect(move || {
            let Some(canvas) = surface.canvas.get() else { return };
            let restyle = move || surface.palette.set(surface.canvas.get_untracked().and_then(|c| Palette::of(&c)));
            restyle();
            surface.measure();
            on_resize(&canvas, move || surface.measure());
            // The page's script sends this when the theme or the pixel ratio changes.
            listen(&window(), "sidestep:restyle", move |_| restyle());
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
        }
    }

    /// Where an event happened on the canvas. Measured each time, since the page may have scrolled.
    pub fn pixel(self, event: &MouseEvent) -> Vec2 {
        let Some(bounds) = self.canvas.get_untracked().map(|canvas| canvas.get_bounding_client_rect()) else {
            return Vec2::ZERO;
        };
        vec2(event.client_x() as f32 - bounds.left() as f32, event.client_y() as f32 - bounds.top() as f32)
    }

    /// With at least `least_ratio` pixels in a CSS pixel. Also makes the running effect follow the size and the theme.
    pub fn fresh_sheet(self, least_ratio: f64) -> Option<Sheet> {
        let (size, palette) = (self.size.get(), self.palette.get());
        let (size, mut palette, canvas) = (size?.as_dvec2(), palette?, self.canvas.get_untracked()?);
        let canvas: HtmlCanvasElement = canvas.unchecked_into();
        palette.ratio = palette.ratio.max(least_ratio);
        let pixels = (size * palette.ratio).round();
        if (canvas.width(), canvas.height()) != (pixels.x as u32, pixels.y as u32) {
            canvas.set_width(pixels.x as u32);
            canvas.set_height(pixels.y as u32);
        }
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_transform(pixels.x / size.x, 0.0, 0.0, pixels.y / size.y, 0.0, 0.0).ok()?;
        context.clear_rect(0.0, 0.0, size.x, size.y);
        Some(Sheet { canvas, context, palette })
    }
}
