//! Listeners and observers that end with the component that made them.

use std::rc::Rc;
use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, EventTarget, IntersectionObserver, IntersectionObserverEntry, Performance, ResizeObserver,
};

use crate::reactive::effect;

pub fn listen(target: &EventTarget, name: &'static str, handler: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    StoredValue::new_local(EventListener::new_with_options(target, name, options, handler));
}

/// Calls `act` once the signals that `track` reads have changed, and then rested for `quiet`.
pub fn after_quiet(quiet: Duration, track: impl Fn() + 'static, act: impl Fn() + 'static) {
    let (due, act): (_, Rc<dyn Fn()>) = (StoredValue::new(None), Rc::new(act));
    let mut has_run = false;
    effect(move || {
        track();
        // A timer that is running is left to run: setting one in every frame of a drag takes time.
        if std::mem::replace(&mut has_run, true)
            && due.write_value().replace(now() + quiet.as_millis() as f64).is_none()
        {
            wait_until(due, act.clone());
        }
    });
}

fn wait_until(due: StoredValue<Option<f64>>, act: Rc<dyn Fn()>) {
    let Some(moment) = due.get_value() else { return };
    let wake = move || match due.try_get_value() {
        // The component has ended.
        None => {}
        Some(latest) if latest != Some(moment) => wait_until(due, act),
        Some(_) => {
            due.set_value(None);
            act();
        }
    };
    set_timeout(wake, Duration::from_millis((moment - now()) as u64));
}

/// In milliseconds.
pub fn now() -> f64 {
    thread_local! {
        static CLOCK: Option<Performance> = window().performance();
    }
    CLOCK.with(|clock| clock.as_ref().map_or(0.0, Performance::now))
}

/// The event's target or its nearest ancestor that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn select_all(root: &Element, selector: &str) -> Vec<Element> {
    let Ok(list) = root.query_selector_all(selector) else { return Vec::new() };
    (0..list.length()).filter_map(|index| list.item(index)?.dyn_into().ok()).collect()
}

struct Observing {
    disconnect: Box<dyn Fn()>,
    _callback: Closure<dyn FnMut(js_sys::Array)>,
}

impl Drop for Observing {
    fn drop(&mut self) {
        (self.disconnect)();
    }
}

pub fn on_resize(element: &Element, handler: impl Fn() + 'static) {
    let callback = Closure::new(move |_| handler());
    if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
        observer.observe(element);
        StoredValue::new_local(Observing { disconnect: Box::new(move || observer.disconnect()), _callback: callback });
    }
}

/// Calls `handler` with whether the element is on screen, whenever that changes.
pub fn on_visibility(element: &Element, handler: impl Fn(bool) + 'static) {
    let callback = Closure::new(move |entries: js_sys::Array| {
        handler(entries.pop().unchecked_into::<IntersectionObserverEntry>().is_intersecting());
    });
    if let Ok(observer) = IntersectionObserver::new(callback.as_ref().unchecked_ref()) {
        observer.observe(element);
        StoredValue::new_local(Observing { disconnect: Box::new(move || observer.disconnect()), _callback: callback });
    }
}
