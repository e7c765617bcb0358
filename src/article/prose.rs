//! Ties a step's prose to its figure: terms that light shapes, numbers that follow, and links that set it up.

use leptos::prelude::*;
use sidestep_lessons::figure::{Edit, Meaning};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlAnchorElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::figure::Live;
use crate::reactive::{Derived, effect};
use crate::watch::{closest, listen, select_all};

/// An embed may not scroll, since that would move its host.
pub fn link(live: Live, step: &Element, may_scroll: bool) {
    light_terms(live, step);
    follow_numbers(live, step);
    lead_to_sandbox(live, step);
    let step_element = step.clone();
    listen(step, "click", move |event| {
        let Some(edits) = closest(event, "[data-set]").and_then(|link| link.get_attribute("data-set")) else { return };
        event.prevent_default();
        live.apply(&Edit::parse_all(&edits));
        // On a phone the figure may have scrolled away.
        if may_scroll && let Ok(Some(panes)) = step_element.query_selector(".panes") {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            panes.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

/// The sandbox rebuilds the scene from the step's own link, which is filled in before any way of following it.
fn lead_to_sandbox(live: Live, step: &Element) {
    for name in ["pointerdown", "focusin", "click"] {
        listen(step, name, move |event| {
            if let Some(link) = closest(event, "a.to-sandbox") {
                let query = format!("from={}&{}", live.slug, live.link());
                link.unchecked_into::<HtmlAnchorElement>().set_search(query.trim_end_matches('&'));
            }
        });
    }
}

fn term(element: &Element) -> Option<Meaning> {
    let name = element.get_attribute("data-term")?;
    Meaning::ALL.into_iter().find(|meaning| meaning.name() == name)
}

fn light_terms(live: Live, step: &Element) {
    let light = move |meaning: Option<Meaning>| {
        if live.lit.get_untracked() != meaning {
            live.lit.set(meaning);
        }
    };
    // A tap focuses the term, which keeps its shape lit after the finger lifts.
    for name in ["pointerover", "focusin"] {
        listen(step, name, move |event: &Event| light(closest(event, "[data-term]").as_ref().and_then(term)));
    }
    listen(step, "focusout", move |_| light(None));
    listen(step, "mouseleave", move |_| light(None));

    let terms = select_all(step, "[data-term]");
    let pointed = Derived::new(move || live.pointed.get().or(live.lit.get()));
    effect(move || {
        let pointed = *pointed.get();
        for element in &terms {
            let _ = element.class_list().toggle_with_force("lit", term(element) == pointed);
        }
    });
}

fn follow_numbers(live: Live, step: &Element) {
    for element in select_all(step, "[data-live]") {
        let name = element.get_attribute("data-live").unwrap_or_default();
        let shown = live.part(move |view| view.shown(&name));
        effect(move || {
            if let Some(shown) = &*shown.get() {
                element.set_text_content(Some(&live.say(shown)));
            }
        });
    }
}
