//! The one figure component that runs every step.

mod chart;
mod code;
pub(crate) mod controls;
pub(crate) mod coordinates;
mod description;
mod drag;
mod live;
mod pane;
pub(crate) mod panels;
pub(crate) mod sentence;
pub(crate) mod timeline;

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use sidestep_lessons::figure::{Edit, Figure, Lesson, LinkError};

pub use description::{Line, describe};
pub use live::Live;
pub(crate) use live::compute_for;

use crate::reactive::{children, numbered};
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
    view! {
        {notices(live)}
        {panes(live)}
        {sentence::verdict(live)}
        {timeline::timeline(live)}
        <div class="row controls">{controls::controls(live, |view| &view.controls)}</div>
        {panels::panels(live)}
        <div class="more">
            <details>
                <summary>{live.word("figure.more")}</summary>
                <div class="row">{controls::controls(live, |view| &view.more)}</div>
                {coordinates::coordinates(live)}
            </details>
            <div class="actions">
                <button type="button" data-control="reset" on:click=move |_| live.apply(&[Edit::Reset])>
                    {live.word("figure.reset")}
                </button>
                <button type="button" data-control="share-figure" aria-haspopup="dialog">{live.word("figure.share")}</button>
            </div>
        </div>
    }
    .into_any()
}

pub(crate) fn notices(live: Live) -> AnyView {
    children(move || live.problem.get().map(|problem| link_problem(live, problem)).into_iter().collect())
}

pub(crate) fn panes(live: Live) -> AnyView {
    let panes = numbered(move || live.view.read().panes.len(), move |index| pane::pane(live, index));
    view! { <div class="panes">{panes}</div> }.into_any()
}

/// It stays until dismissed: vanishing at the first drag would move the pane from under the finger.
fn link_problem(live: Live, problem: LinkError) -> AnyView {
    view! {
        <div class="problem" role="alert">
            <p>{live.word(problem.key())}</p>
            <button type="button" on:click=move |_| live.problem.set(None)>{live.word("link.dismiss")}</button>
        </div>
    }
    .into_any()
}

/// Makes a meaning's colour the element's `--c`.
fn tinted(term: &str) -> String {
    format!("--c:var(--{term})")
}
