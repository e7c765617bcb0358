//! The one figure component that runs every step.

mod chart;
mod code;
pub(crate) mod controls;
pub(crate) mod coordinates;
mod description;
mod drag;
mod frames;
mod live;
mod pane;
pub(crate) mod panels;
pub(crate) mod sentence;
mod stage;
pub(crate) mod timeline;

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use sidestep_lessons::figure::{Edit, Figure, Lesson, LinkError};
use web_sys::Element;

pub use description::{Line, describe};
pub(crate) use frames::compute_for;
pub use live::Live;

use crate::reactive::{children, numbered};
use crate::tag::{button, tag};
use crate::words::Words;

/// The inside of a figure as it opens, in HTML, with posters where the canvases will be.
pub fn still(lesson: &'static Lesson, words: Words, body: fn(Live) -> AnyView) -> String {
    let mut figure = Figure::new(lesson);
    figure.settled_view();
    Owner::new().with(|| body(Live::new(lesson.slug, Rc::new(RefCell::new(figure)), words)).to_html())
}

/// Whether this is the site builder, printing a still.
pub(crate) const STILL: bool = cfg!(not(target_arch = "wasm32"));

pub fn body(live: Live) -> AnyView {
    // Number fields are slow to update, so there are none until they can be seen.
    let open = RwSignal::new(false);
    let settings = tag("details")
        .on("toggle", move |event| open.set(event_target::<Element>(event).has_attribute("open")))
        .nest(tag("summary").words(live.word("figure.more")))
        .nest(tag("div row").child(controls::controls(live, |view| &view.more)))
        .child(children(move || open.get().then(|| coordinates::coordinates(live)).into_iter().collect()));
    let actions = tag("div actions")
        .nest(button("reset").on_click(move || live.apply(&[Edit::Reset])).words(live.word("figure.reset")))
        .nest(button("share-figure").attr("aria-haspopup", "dialog").words(live.word("figure.share")));
    vec![
        notices(live),
        panes(live),
        sentence::verdict(live),
        timeline::timeline(live),
        tag("div row controls").child(controls::controls(live, |view| &view.controls)).done(),
        panels::panels(live),
        tag("div more").nest(settings).nest(actions).done(),
    ]
    .into_any()
}

pub(crate) fn notices(live: Live) -> AnyView {
    children(move || live.problem.get().map(|problem| link_problem(live, problem)).into_iter().collect())
}

pub(crate) fn panes(live: Live) -> AnyView {
    let panes = numbered(live.part(|view| view.panes.len()), move |index| pane::pane(live, index));
    tag("div panes").child(panes).done()
}

/// It stays until dismissed: vanishing at the first drag would move the pane from under the finger.
fn link_problem(live: Live, problem: LinkError) -> AnyView {
    let dismiss = button("dismiss").on_click(move || live.problem.set(None)).words(live.word("link.dismiss"));
    tag("div problem").attr("role", "alert").nest(tag("p").words(live.word(problem.key()))).nest(dismiss).done()
}

/// Makes a meaning's colour the element's `--c`.
fn tinted(term: &str) -> String {
    format!("--c:var(--{term})")
}
