//! What passes between a figure and the scripts around it, as DOM events on the figure.

use std::time::Duration;

use js_sys::{Object, Reflect};
use leptos::prelude::*;
use sidestep_lessons::figure::Edit;
use sidestep_lessons::paint::Picture;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, Element, Event};

use crate::figure::Live;
use crate::watch::{after_quiet, closest, listen};

pub fn connect(live: Live, figure: &Element) {
    let text =
        |event: &Event| event.dyn_ref::<CustomEvent>().and_then(|event| event.detail().as_string()).unwrap_or_default();
    listen(figure, "sidestep:edit", move |event| live.apply(&Edit::parse_all(&text(event))));
    listen(figure, "sidestep:open", move |event| live.open(&text(event)));

    let element = figure.clone();
    let announce = move || send(&element, "sidestep:change", &summary(live));
    live.on_rest(announce.clone());
    // A playing figure never rests.
    after_quiet(Duration::ZERO, move || live.playing.track(), announce);
    offer_pictures(live, figure);
}

pub fn send(figure: &Element, name: &str, detail: &JsValue) {
    let options = CustomEventInit::new();
    options.set_bubbles(true);
    options.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &options) {
        let _ = figure.dispatch_event(&event);
    }
}

fn summary(live: Live) -> JsValue {
    let summary = Object::new().into();
    put(&summary, "state", &live.link().into());
    put(&summary, "time", &live.time.get_untracked().into());
    put(&summary, "duration", &live.view().duration.into());
    put(&summary, "playing", &live.playing.get_untracked().into());
    summary
}

fn put(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

/// Share hands the dialog's script a function that draws the figure at any time.
fn offer_pictures(live: Live, figure: &Element) {
    let (element, offered) = (figure.clone(), StoredValue::new_local(None));
    listen(figure, "click", move |event| {
        if closest(event, "[data-control=share-figure]").is_none() {
            return;
        }
        live.apply(&[Edit::Pause]);
        let (model, strings) = (live.model(), live.words.read_value().strings.clone());
        let style = window().get_computed_style(&element).ok().flatten();
        let picture = Closure::<dyn FnMut(f32, String) -> String>::new(move |time, code: String| {
            let colour = |name: &str| {
                let value = style.as_ref().and_then(|style| style.get_property_value(&format!("--{name}")).ok());
                value.unwrap_or_default().trim().into()
            };
            let mut figure = model.borrow_mut();
            let present = figure.time();
            figure.apply(&Edit::Seek(time));
            let (view, time) = (figure.settled_view(), figure.time());
            figure.apply(&Edit::Seek(present));
            Picture { view: &view, time, strings: &strings, colour: &colour, code: &code }.svg()
        });
        let detail = summary(live);
        put(&detail, "picture", picture.as_ref());
        offered.set_value(Some(picture));
        send(&element, "sidestep:share", &detail);
    });
}
