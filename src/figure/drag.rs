//! Moving handles by pointer and by key.

use glam::{Vec2, vec2};
use leptos::prelude::*;
use sidestep_lessons::figure::{Edit, Handle, Value};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};

use super::stage::Stage;
use super::{Live, STILL};
use crate::watch::listen;

/// Handles whose distances from the pointer differ by fewer pixels are on one spot.
const SAME_SPOT: f32 = 3.0;
/// Pixels from its centre within which any handle can be grabbed.
const GRAB: f32 = 32.0;

#[derive(Clone, Copy)]
pub struct Dragging {
    pub stage: Stage,
    live: Live,
    grip: RwSignal<Option<Grip>>,
    /// The handle last tapped without moving. It yields to another on the same spot.
    tapped: StoredValue<String>,
}

#[derive(Clone)]
struct Grip {
    pointer: i32,
    touch: bool,
    name: String,
    origin: Vec2,
    /// From the pointer to the handle.
    offset: Vec2,
    /// Of the pane, when that offset was taken.
    size: Vec2,
}

impl Dragging {
    pub fn new(live: Live, stage: Stage) -> Self {
        let dragging = Self { stage, live, grip: RwSignal::new(None), tapped: StoredValue::default() };
        if !STILL {
            dragging.listen();
        }
        dragging
    }

    pub fn holds(self, name: &str) -> bool {
        self.grip.with(|grip| grip.as_ref().is_some_and(|grip| grip.name == name))
    }

    pub fn start(self, event: &PointerEvent) {
        let Some(viewport) = self.stage.viewport() else { return };
        if event.button() != 0 || !event.is_primary() || self.grip.read_untracked().is_some() {
            return;
        }
        let pixel = self.stage.surface.pixel(event);
        let Some(handle) = self.nearest(pixel) else { return };
        let pressed: Element = event_target(event);
        // Without capture the window's listeners still see the drag through.
        let _ = pressed.set_pointer_capture(event.pointer_id());
        // A script that moves the focus waits for the page's styles, so the browser is left to where it can.
        if pressed.get_attribute("data-handle").as_ref() != Some(&handle.name) {
            event.prevent_default();
            self.stage.focus(&handle.name);
        }
        self.grip.set(Some(Grip {
            pointer: event.pointer_id(),
            touch: event.pointer_type() != "mouse",
            name: handle.name,
            origin: handle.at,
            offset: handle.at - viewport.point(pixel),
            size: viewport.size,
        }));
        self.stage.hold(Some(viewport));
        self.live.pointed.set(Some(handle.meaning));
        self.live.press();
        handle.on_grab.into_iter().for_each(|edit| self.live.follow(edit));
    }

    pub fn nudge(self, event: &KeyboardEvent, handle: &Handle) {
        let way = match event.key().as_str() {
            // The browser's own back and forward.
            _ if event.alt_key() || event.meta_key() => return,
            "ArrowLeft" => vec2(-1.0, 0.0),
            "ArrowRight" => vec2(1.0, 0.0),
            "ArrowUp" => vec2(0.0, 1.0),
            "ArrowDown" => vec2(0.0, -1.0),
            // As a tap does, this selects what the handle belongs to.
            "Enter" | " " => return self.live.apply(&handle.on_grab),
            _ => return,
        };
        let Some(viewport) = self.stage.viewport() else { return };
        event.prevent_default();
        let step = viewport.grid_step() / if event.shift_key() { 2.0 } else { 10.0 };
        let to = Edit::Set(handle.name.clone(), Value::Point(viewport.hold(handle.at + way * step)));
        self.live.apply(&[handle.on_grab.as_slice(), &[to]].concat());
    }

    /// Hit areas overlap, so the nearest centre wins, whichever element is on top.
    fn nearest(self, pixel: Vec2) -> Option<Handle> {
        let tapped = self.tapped.read_value();
        self.stage.read(|pane, viewport| {
            let distance = |handle: &Handle| viewport.pixel(handle.at).distance(pixel);
            let rank = |handle: &Handle| distance(handle) + if handle.name == *tapped { SAME_SPOT } else { 0.0 };
            let in_reach = |handle: &&Handle| distance(handle) <= GRAB.max(handle.radius * viewport.scale + 1.0);
            pane.handles.iter().filter(in_reach).min_by(|a, b| rank(a).total_cmp(&rank(b))).cloned()
        })
    }

    fn listen(self) {
        let while_held = move |name: &'static str, handler: fn(Self, Grip, &Event)| {
            listen(&window(), name, move |event| {
                let own = |grip: &Grip| {
                    name == "contextmenu"
                        || event.dyn_ref::<PointerEvent>().is_none_or(|event| event.pointer_id() == grip.pointer)
                };
                if let Some(grip) = self.grip.get_untracked().filter(own) {
                    handler(self, grip, event);
                }
            });
        };
        while_held("pointermove", |dragging, grip, event| dragging.follow(&grip, event.unchecked_ref()));
        for name in ["pointerup", "pointercancel", "lostpointercapture", "blur"] {
            while_held(name, |dragging, grip, _| dragging.end(&grip));
        }
        // A finger that rests on a handle is still dragging it.
        while_held(
            "contextmenu",
            |dragging, grip, event| {
                if grip.touch { event.prevent_default() } else { dragging.end(&grip) }
            },
        );
        while_held("keydown", |dragging, grip, event| {
            if event.unchecked_ref::<KeyboardEvent>().key() == "Escape" {
                dragging.live.set(&grip.name, Value::Point(grip.origin));
                dragging.end(&grip);
            }
        });
    }

    fn follow(self, grip: &Grip, event: &PointerEvent) {
        let Some(viewport) = self.stage.viewport() else { return };
        let pointer = viewport.point(self.stage.surface.pixel(event));
        if viewport.size == grip.size {
            let to = Value::Point(viewport.hold(pointer + grip.offset));
            return self.live.follow(Edit::Set(grip.name.clone(), to));
        }
        // A resize has moved the pane from under the pointer. The handle goes on from where it is.
        let at = self.place(&grip.name).unwrap_or(grip.origin);
        self.grip.set(Some(Grip { offset: at - pointer, size: viewport.size, ..grip.clone() }));
        self.stage.hold(Some(viewport));
    }

    fn place(self, name: &str) -> Option<Vec2> {
        self.stage.read(|pane, _| Some(self.live.model().borrow().under_finger(pane.handle_called(name)?)))
    }

    fn end(self, grip: &Grip) {
        let was_tap = self.place(&grip.name) == Some(grip.origin);
        self.tapped.set_value(if was_tap { grip.name.clone() } else { String::new() });
        self.stage.focus(&grip.name);
        self.grip.set(None);
        self.stage.hold(None);
        self.live.pointed.set(None);
        self.live.lift();
    }
}
