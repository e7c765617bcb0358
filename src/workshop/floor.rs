//! Pointer, wheel and keys on the sandbox's floor. Handles have their own dragging.

use glam::{Vec2, vec2};
use leptos::prelude::*;
use sidestep_lessons::figure::{Edit, Value};
use sidestep_lessons::paint::Viewport;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::files::FIELDS;
use crate::figure::Live;
use crate::watch::{closest, listen};

/// A pane as it was when the pointer went down, so that panning does not move the ground under the stroke.
#[derive(Clone)]
struct Floor {
    stage: Element,
    viewport: Viewport,
}

fn size_of(stage: &Element) -> Vec2 {
    let bounds = stage.get_bounding_client_rect();
    vec2(bounds.width() as f32, bounds.height() as f32)
}

impl Floor {
    fn under(live: Live, event: &Event) -> Option<Self> {
        let stage = closest(event, ".stage")?;
        let index = std::iter::successors(stage.parent_element(), Element::previous_element_sibling).count() - 1;
        let (size, view) = (size_of(&stage), live.view());
        view.panes.get(index).filter(|pane| pane.roams).map(|pane| Self { stage, viewport: Viewport::fit(pane, size) })
    }

    fn edit(&self, name: &str, event: &MouseEvent) -> Edit {
        let bounds = self.stage.get_bounding_client_rect();
        let pixel =
            vec2(event.client_x() as f32, event.client_y() as f32) - vec2(bounds.left() as f32, bounds.top() as f32);
        point(name, self.viewport.point(pixel))
    }
}

fn point(name: &str, at: Vec2) -> Edit {
    Edit::Set(name.into(), Value::Point(at))
}

pub fn connect(live: Live, step: &Element) {
    follow_strokes(live, step);
    listen(step, "wheel", move |event| _ = zoom(live, event));
    listen(step, "focusin", move |event| _ = reveal(live, event));
    listen(&document(), "keydown", move |event| _ = shortcut(live, event));
}

fn follow_strokes(live: Live, step: &Element) {
    let held = StoredValue::new_local(None::<(PointerEvent, Floor)>);
    listen(step, "pointerdown", move |event| {
        let press: &PointerEvent = event.unchecked_ref();
        let canvas = closest(event, "canvas").filter(|_| press.button() == 0 && press.is_primary());
        let Some((canvas, floor)) = canvas.zip(Floor::under(live, event)) else { return };
        let _ = canvas.set_pointer_capture(press.pointer_id());
        let scale = point("scale", vec2(floor.viewport.scale.recip(), floor.viewport.grid_step()));
        live.apply(&[scale, floor.edit("press", press)]);
        held.set_value(Some((press.clone(), floor)));
    });
    for name in ["pointermove", "pointerup", "pointercancel", "blur", "contextmenu", "keydown"] {
        listen(&window(), name, move |event| {
            let Some((press, floor)) = held.get_value() else { return };
            let own = event.dyn_ref::<PointerEvent>().filter(|event| event.pointer_id() == press.pointer_id());
            // After a resize the pointer is over other ground, so the stroke is dropped.
            let resized = (size_of(&floor.stage) - floor.viewport.size).length() > 1.0;
            match (name, own) {
                ("pointermove", Some(event)) if !resized => return live.apply(&[floor.edit("stroke", event)]),
                ("pointerup", Some(event)) if !resized => live.apply(&[floor.edit("release", event)]),
                ("pointermove" | "pointerup" | "pointercancel", None) => return,
                // A finger that rests on the floor is still drawing.
                ("contextmenu", _) if press.pointer_type() != "mouse" => return event.prevent_default(),
                ("keydown", _) if event.unchecked_ref::<KeyboardEvent>().key() != "Escape" => return,
                _ => live.set("cancel", Value::flag(true)),
            }
            held.set_value(None);
        });
    }
}

/// The wheel alone scrolls the page. A pinch on a touchpad arrives as the wheel with Ctrl.
fn zoom(live: Live, event: &Event) -> Option<()> {
    let wheel = event.dyn_ref::<WheelEvent>().filter(|wheel| wheel.ctrl_key() || wheel.meta_key())?;
    let floor = Floor::under(live, event)?;
    event.prevent_default();
    let factor = (-wheel.delta_y().clamp(-25.0, 25.0) as f32 / 100.0).exp();
    live.apply(&[floor.edit("pivot", wheel), Edit::Set("zoom".into(), Value::Number(factor))]);
    Some(())
}

/// Pans to a handle that Tab has reached outside the view.
fn reveal(live: Live, event: &Event) -> Option<()> {
    let (handle, Floor { viewport, .. }) = (closest(event, ".handle:focus-visible")?, Floor::under(live, event)?);
    let coordinate = |name| handle.get_attribute(name)?.parse().ok();
    let away = vec2(coordinate("data-x")?, coordinate("data-y")?) - viewport.centre;
    let reach = live.view().panes.first()?.reach.max_element();
    (away.abs() * viewport.scale).cmpgt(viewport.size / 2.0).any().then(|| live.apply(&[point("pan", away / reach)]))
}

fn shortcut(live: Live, event: &Event) -> Option<()> {
    let key = event.dyn_ref::<KeyboardEvent>().filter(|_| closest(event, FIELDS).is_none())?;
    let name = match (key.key().to_lowercase().as_str(), key.ctrl_key() || key.meta_key()) {
        ("z", true) if !key.shift_key() => "undo",
        ("z" | "y", true) => "redo",
        ("delete" | "backspace", false) if !key.repeat() => "delete",
        _ => return None,
    };
    event.prevent_default();
    live.set(name, Value::flag(true));
    Some(())
}
