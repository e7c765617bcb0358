//! Brings a page's figures to life, and keeps each one's state while the reader is on other pages.

mod address;
mod bridge;
mod flow;
mod prose;

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use sidestep_lessons::figure::{Edit, Figure, Lesson};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

use crate::figure::{self, Live};
use crate::watch::{on_resize, on_visibility, select_all};
use crate::words::Words;

/// Milliseconds of simulation before a figure replaces its poster, which is enough to show the same picture.
const HEAD_START: f64 = 40.0;

type SharedFigure = Rc<RefCell<Figure>>;

thread_local! {
    static FIGURES: RefCell<Vec<(&'static str, SharedFigure)>> = RefCell::default();
    static MOUNTED: RefCell<Vec<Box<dyn Any>>> = RefCell::default();
}

/// What one wasm file can show.
#[derive(Clone, Copy)]
pub(crate) struct App {
    pub lesson: fn(&str) -> Option<&'static Lesson>,
    /// Runs before the page's link is opened.
    pub prepare: fn(&mut Figure),
    /// The inside of the figure, given the element round it and its prose.
    pub body: fn(Live, &Element) -> AnyView,
}

const STEPS: App = App { lesson: sidestep_lessons::lesson, prepare: |_| {}, body: |live, _| figure::body(live) };

pub fn start() {
    mount_all(STEPS);
    if !is_embedded() {
        flow::start();
    }
}

pub(crate) fn mount_all(app: App) {
    // The trap that follows reaches `boot.js`, which tells the reader.
    std::panic::set_hook(Box::new(|info| leptos::logging::error!("{info}")));
    crate::pace::start();
    mount_figures(app);
}

pub(crate) fn is_embedded() -> bool {
    document().document_element().is_some_and(|root| root.has_attribute("data-embed"))
}

fn mount_figures(app: App) {
    let steps = document().body().map(|body| select_all(&body, "[data-step]")).unwrap_or_default();
    let alone = steps.len() == 1;
    MOUNTED.set(steps.into_iter().filter_map(|step| mount(app, step, alone)).collect());
}

fn unmount_figures() {
    MOUNTED.take();
}

/// A figure that is `alone` on its page has the address for its link.
fn mount(app: App, step: Element, alone: bool) -> Option<Box<dyn Any>> {
    let element: HtmlElement = step.query_selector("[data-figure]").ok()??.dyn_into().ok()?;
    let lesson = (app.lesson)(&element.get_attribute("data-figure")?)?;
    let words = Words::from_json(&step.query_selector("script[data-words]").ok()??.text_content()?)?;
    let (model, is_new) = remembered(lesson);
    (app.prepare)(&mut model.borrow_mut());
    // What the reader did since is newer than the address that back and forward return to.
    let query = window().location().search().ok().filter(|_| alone && is_new);
    let problem = query.and_then(|query| model.borrow_mut().open(&query).err());
    let calm = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    model.borrow_mut().autoplay = !calm.is_some_and(|calm| calm.matches());
    model.borrow_mut().apply(&Edit::Pause);
    figure::compute_for(&mut model.borrow_mut(), HEAD_START);

    element.set_text_content(None);
    Some(Box::new(leptos::mount::mount_to(element.clone(), move || {
        let live = Live::new(lesson.slug, model, words);
        live.problem.set(problem);
        prose::link(live, &step, !is_embedded());
        live.attach(&element);
        bridge::connect(live, &element);
        if alone {
            address::follow(live, !is_embedded());
        }
        on_visibility(&element, move |on_screen| live.set_on_screen(on_screen));
        publish_height(&element);
        // After the first effects, which measure the panes and place the handles.
        let ready = move || {
            let _ = element.set_attribute("data-ready", "");
            bridge::send(&element, "sidestep:ready", &JsValue::NULL);
        };
        set_timeout(ready, Duration::ZERO);
        (app.body)(live, &step)
    })))
}

/// Also whether this is its first use.
fn remembered(lesson: &'static Lesson) -> (SharedFigure, bool) {
    FIGURES.with_borrow_mut(|figures| {
        let known = figures.iter().find(|(slug, _)| *slug == lesson.slug).map(|(_, figure)| (figure.clone(), false));
        known.unwrap_or_else(|| {
            let figure = Rc::new(RefCell::new(Figure::new(lesson)));
            figures.push((lesson.slug, figure.clone()));
            (figure, true)
        })
    })
}

/// A figure taller than the window must stick by its foot, and the style sheet cannot measure it.
fn publish_height(figure: &HtmlElement) {
    let element = figure.clone();
    on_resize(figure, move || {
        let _ = HtmlElement::style(&element).set_property("--height", &format!("{}px", element.offset_height()));
    });
}
