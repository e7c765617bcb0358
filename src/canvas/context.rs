//! The calls that a picture makes hundreds of. web-sys wraps these in a `try`, or decodes a string for each.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = CanvasRenderingContext2d)]
    pub type Context;

    #[wasm_bindgen(method, setter = fillStyle)]
    pub fn set_fill_style(this: &Context, style: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    pub fn set_stroke_style(this: &Context, style: &JsValue);
    #[wasm_bindgen(method, js_name = setLineDash)]
    pub fn set_line_dash(this: &Context, lengths: &JsValue);
    #[wasm_bindgen(method, js_name = setTransform)]
    pub fn set_transform(this: &Context, a: f64, b: f64, c: f64, d: f64, x: f64, y: f64);
    /// Throws if the radius is negative.
    #[wasm_bindgen(method)]
    pub fn arc(this: &Context, x: f64, y: f64, radius: f64, from: f64, to: f64);
    #[wasm_bindgen(method, js_name = strokeText)]
    pub fn stroke_text(this: &Context, words: &JsValue, x: f32, y: f32);
    #[wasm_bindgen(method, js_name = fillText)]
    pub fn fill_text(this: &Context, words: &JsValue, x: f32, y: f32);
}
