//! One canvas, with its title and the handles that lie over it.

use glam::vec2;
use leptos::prelude::*;
use sidestep_lessons::figure::{Handle, Pane, Text, View, fixed};
use sidestep_lessons::paint::{Viewport, paint, svg};
use web_sys::{Event, MouseEvent, PointerEvent};

use super::drag::Dragging;
use super::stage::Stage;
use super::{Live, STILL};
use crate::reactive::each;
use crate::tag::tag;

/// The height at which posters are drawn, close to what a wide screen gives them.
const POSTER_HEIGHT: f32 = 320.0;
/// Pixels round a target within which a tap still counts.
const TAP_SLACK: f32 = 14.0;

/// What stands round the canvas.
#[derive(Default, PartialEq)]
struct Frame {
    title: Text,
    note: Text,
    half: bool,
    aspect: f32,
}

pub fn pane(live: Live, index: usize) -> AnyView {
    let poster = STILL.then(|| poster(live, &live.view().panes[index], index));
    let frame = live.part(move |view| match view.panes.get(index) {
        Some(&Pane { ref title, ref note, half, aspect, .. }) => {
            Frame { title: title.clone(), note: note.clone(), half, aspect }
        }
        None => Frame::default(),
    });
    let stage = Stage::new(live, index);
    let (surface, dragging) = (stage.surface, Dragging::new(live, stage));

    let target_at =
        move |pixel| stage.read(|pane, viewport| pane.tap(viewport.point(pixel), TAP_SLACK / viewport.scale));
    let over_target = RwSignal::new(false);
    let hover = move |event: &PointerEvent| {
        if event.buttons() == 0 && event.pointer_type() == "mouse" {
            let pixel = surface.pixel(event);
            over_target.set(target_at(pixel).is_some());
            live.pointed.set(stage.meaning_at(pixel));
        }
    };
    let tap = move |event: &MouseEvent| {
        let pixel = surface.pixel(event);
        // A finger cannot hover.
        live.pointed.set(stage.meaning_at(pixel));
        live.apply(&target_at(pixel).unwrap_or_default());
    };
    let names = live.part(move |view| {
        let pane = view.panes.get(index).filter(|_| !STILL);
        pane.iter().flat_map(|pane| &pane.handles).map(|handle| handle.name.clone()).collect()
    });
    let canvas = surface.tag().attr("aria-hidden", "true").classes("", "over-target", move || over_target.get());
    let inside = tag("div stage")
        .on("pointermove", hover)
        .on("pointerleave", move |_: &PointerEvent| live.pointed.set(None))
        .nest(canvas.on("click", tap))
        .nest(tag("div").html(poster.unwrap_or_default()))
        .child(each(names, move |name| handle(live, index, dragging, name)));
    let title = tag("p pane-title")
        .nest(tag("b").text(move || live.say(&frame.get().title)))
        .nest(tag("small").text(move || live.say(&frame.get().note)));
    tag("div")
        .classes("pane", "half", move || frame.get().half)
        .bind("style", move || format!("--aspect:{}", frame.get().aspect))
        .nest(title)
        .nest(inside)
        .done()
}

fn poster(live: Live, pane: &Pane, index: usize) -> String {
    let size = vec2(pane.aspect, 1.0) * POSTER_HEIGHT;
    let marks = paint(pane, Viewport::fit(pane, size), &live.words.read_value().strings, None);
    svg(&marks, size, &format!("{}-{index}", live.slug))
}

fn handle(live: Live, index: usize, dragging: Dragging, name: String) -> AnyView {
    let find = move |view: &View, name: &str| view.panes.get(index)?.handle_called(name).cloned();
    let Some(first) = find(&live.view(), &name) else { return ().into_any() };
    let handle = live.part(move |view| find(view, &first.name).unwrap_or_else(|| first.clone()));
    let label = move || {
        let Handle { label, at, .. } = &*handle.get();
        format!("{}, x {}, y {}", live.say(label), fixed(at.x, 2), fixed(at.y, 2))
    };
    let own = name.clone();
    let button = tag("button")
        .attr("type", "button")
        .classes("handle", "held", move || dragging.holds(&own))
        .attr("data-handle", &name)
        .bind("aria-label", label)
        .attr("aria-roledescription", &live.word("figure.handle"))
        .on("pointerdown", move |event| dragging.start(event))
        .on("focus", move |_: &Event| live.pointed.set(Some(handle.get_untracked().meaning)))
        .on("blur", move |_: &Event| _ = live.pointed.try_set(None))
        .on("keydown", move |event| dragging.nudge(event, &handle.get_untracked()));
    dragging.stage.adopt(&name, button).done()
}
