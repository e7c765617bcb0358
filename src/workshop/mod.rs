//! The clinic and the sandbox. They have a wasm file of their own, so that the steps do not load their code.

mod clinic;
mod drafts;
mod editor;
mod files;
mod floor;

use leptos::prelude::*;
use sidestep_lessons::figure::{Edit, Figure, Lesson};
use sidestep_lessons::sandbox::Sandbox;
use web_sys::Element;

use crate::article::{App, is_embedded, mount_all};
use crate::figure::{self, Live};

pub use editor::body as editor_body;

pub const LESSONS: [&Lesson; 2] = [&sidestep_lessons::clinic::LESSON, &sidestep_lessons::sandbox::LESSON];

pub fn start() {
    mount_all(App { lesson: |slug| LESSONS.into_iter().find(|lesson| lesson.slug == slug), prepare, body });
}

fn prepare(figure: &mut Figure) {
    if let Some(sandbox) = figure.editor_mut::<Sandbox>() {
        sandbox.editable = !is_embedded();
        if sandbox.editable {
            drafts::resume(sandbox);
        }
    }
    // After a failure, which the draft may have caused. This puts it aside.
    if window().location().search().is_ok_and(|query| query == "?reset") {
        figure.apply(&Edit::Reset);
    }
}

fn body(live: Live, step: &Element) -> AnyView {
    if with_sandbox(live, |sandbox| sandbox.editable) {
        files::connect(live);
        floor::connect(live, step);
        return editor::body(live);
    }
    clinic::connect(live, step);
    figure::body(live)
}

/// The default if the figure is not the sandbox.
fn with_sandbox<T: Default>(live: Live, read: impl FnOnce(&Sandbox) -> T) -> T {
    live.model().borrow().editor().map(read).unwrap_or_default()
}
