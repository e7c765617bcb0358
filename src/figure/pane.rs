//! One canvas, with its title and the handles that lie over it.

use glam::{Vec2, vec2};
use leptos::prelude::*;
use sidestep_lessons::figure::{Handle, Pane, Text, fixed};
use sidestep_lessons::paint::{Viewport, meaning_at, paint, svg};
use web_sys::{Event, MouseEvent, PointerEvent};

use super::drag::Dragging;
use super::{Live, STILL, tinted};
use crate::canvas::Surface;
use crate::reactive::{Derived, each, text};
use crate::tag::tag;

/// The height at which posters are drawn, close to what a wide screen gives them.
const POSTER_HEIGHT: f32 = 320.0;
/// Pixels round a target within which a tap still counts.
const TAP_SLACK: f32 = 14.0;

pub fn pane(live: Live, index: usize) -> AnyView {
    let Some(first) = live.view.with_untracked(|view| view.panes.get(index).cloned()) else { return ().into_any() };
    let poster = STILL.then(|| poster(live, &first, index));
    let pane = live.part(move |view| view.panes.get(index).unwrap_or(&first).clone());
    let surface = Surface::new();
    let dragging = Dragging::new(live, pane, surface);
    let viewport = dragging.viewport;

    let marks = Derived::new(move || match *viewport.get() {
        Some(viewport) => paint(&pane.get(), viewport, &live.words.read_value().strings, live.lit.get()),
        None => Vec::new(),
    });
    surface.show(live, marks);

    let target_at = move |event: &MouseEvent| {
        let (viewport, pixel) = ((*viewport.get_untracked())?, surface.pixel(event));
        pane.get_untracked().tap(viewport.point(pixel), TAP_SLACK / viewport.scale)
    };
    let over_target = RwSignal::new(false);
    let hover = move |event: &PointerEvent| {
        if event.pointer_type() == "mouse" && event.buttons() == 0 {
            over_target.set(target_at(event).is_some());
            let pointed = meaning_at(&marks.get_untracked(), surface.pixel(event));
            live.pointed.set(pointed);
        }
    };
    let names = move || match *viewport.get() {
        Some(_) => pane.get().handles.iter().map(|handle| handle.name.clone()).collect(),
        None => Vec::new(),
    };
    let words = |part: fn(&Pane) -> &Text| text(move || live.say(part(&pane.get())));
    let canvas = surface.tag().attr("aria-hidden", "true").classes("", "over-target", move || over_target.get()).on(
        "click",
        move |event| {
            // A finger cannot hover.
            live.pointed.set(meaning_at(&marks.get_untracked(), surface.pixel(event)));
            live.apply(&target_at(event).unwrap_or_default());
        },
    );
    let stage = tag("div stage")
        .on("pointermove", hover)
        .on("pointerleave", move |_: &PointerEvent| live.pointed.set(None))
        .nest(canvas)
        .nest(tag("div").html(poster.unwrap_or_default()))
        .child(each(names, move |name| handle(live, pane, dragging, name)));
    tag("div")
        .classes("pane", "half", move || pane.get().half)
        .bind("style", move || format!("--aspect:{}", pane.get().aspect))
        .nest(
            tag("p pane-title")
                .nest(tag("b").child(words(|pane| &pane.title)))
                .nest(tag("small").child(words(|pane| &pane.note))),
        )
        .nest(stage)
        .done()
}

fn poster(live: Live, pane: &Pane, index: usize) -> String {
    let size = vec2(pane.aspect, 1.0) * POSTER_HEIGHT;
    let marks = paint(pane, Viewport::fit(pane, size), &live.words.read_value().strings, None);
    svg(&marks, size, &format!("{}-{index}", live.slug))
}

fn handle(live: Live, pane: Derived<Pane>, dragging: Dragging, name: String) -> AnyView {
    let find = |pane: &Pane, name: &str| pane.handles.iter().find(|handle| handle.name == name).cloned();
    let Some(first) = find(&pane.get_untracked(), &name) else { return ().into_any() };
    let handle: Derived<Handle> = Derived::new(move || {
        let mut handle = find(&pane.get(), &first.name).unwrap_or_else(|| first.clone());
        if live.finger.read().as_ref() == Some(&handle.name) {
            live.model().borrow().keep_under_finger(&mut handle);
        }
        handle
    });
    let style = move || {
        let (handle, viewport) = (handle.get(), (*dragging.viewport.get())?);
        let (Vec2 { x, y }, size) = (viewport.pixel(handle.at), handle.radius * viewport.scale * 2.0);
        Some(format!("{};translate:{x:.1}px {y:.1}px;--size:{size:.0}px", tinted(handle.meaning.name())))
    };
    let label = move || {
        let Handle { label, at, .. } = &*handle.get();
        format!("{}, x {}, y {}", live.say(label), fixed(at.x, 2), fixed(at.y, 2))
    };
    tag("button")
        .attr("type", "button")
        .classes("handle", "held", move || dragging.holds(&handle.get().name))
        .bind_if("style", Box::new(style))
        .attr("data-handle", &name)
        .bind("data-x", move || handle.get().at.x.to_string())
        .bind("data-y", move || handle.get().at.y.to_string())
        .bind("aria-label", label)
        .attr("aria-roledescription", &live.word("figure.handle"))
        .on("pointerdown", move |event| dragging.start(event))
        .on("focus", move |_: &Event| live.pointed.set(Some(handle.get_untracked().meaning)))
        .on("blur", move |_: &Event| _ = live.pointed.try_set(None))
        .on("keydown", move |event| dragging.nudge(event, &handle.get_untracked()))
        .done()
}
