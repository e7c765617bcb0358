//! The code stepper: a listing with one line lit and live values beside the lines.

use leptos::html::Div;
use leptos::prelude::*;
use sidestep_lessons::figure::Code;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

use super::Live;
use super::sentence::sentence;
use crate::reactive::{Derived, children, effect, text};

pub fn code(live: Live, code: Derived<Code>) -> AnyView {
    let tab = RwSignal::new(0);
    let listing = move || live.words.with_value(|words| words.listings.get(tab.get()).cloned());
    let tabs = live.words.read_value().listings.iter().map(|listing| listing.language.clone()).collect::<Vec<_>>();
    let tab_button = move |(index, language): (usize, String)| {
        view! {
            <button
                type="button"
                data-control=format!("tab-{index}")
                aria-pressed=move || (tab.get() == index).to_string()
                on:click=move |_| tab.set(index)
            >
                {language}
            </button>
        }
        .into_any()
    };
    let scroller = NodeRef::<Div>::new();
    let current = Derived::new(move || code.get().mark);
    effect(move || {
        tab.track();
        let (scroller, mark) = (scroller.get(), *current.get());
        // After the other tab's lines are in place.
        request_animation_frame(move || _ = scroller.and_then(|scroller| reveal(&scroller, mark)));
    });
    let lines = children(move || listing().into_iter().flat_map(|l| l.lines).map(|l| line(live, code, l)).collect());
    let program = move || listing().map(|listing| listing.program).filter(|program| !program.is_empty());
    let copy = children(move || program().map(|program| copy_button(live, program)).into_iter().collect());
    view! {
        <div class="panel code">
            <div class="tabs">{tabs.into_iter().enumerate().map(tab_button).collect::<Vec<_>>()}{copy}</div>
            <div class="lines" node_ref=scroller tabindex="0" role="group" aria-label=live.word("figure.listing")>{lines}</div>
        </div>
    }
    .into_any()
}

fn line(live: Live, code: Derived<Code>, (mark, html): (String, String)) -> AnyView {
    let own = StoredValue::new(mark.clone());
    let value = children(move || {
        let (code, own) = (code.get(), own.read_value());
        code.values.iter().find(|(mark, _)| *mark == *own).map(|(_, value)| sentence(live, value)).unwrap_or_default()
    });
    view! {
        <div data-mark=mark aria-current=move || (code.get().mark == *own.read_value()).then_some("step")>
            <code inner_html=html />
            <span class="value">{value}</span>
        </div>
    }
    .into_any()
}

/// Scrolls the listing alone: `scrollIntoView` would move the page as well.
fn reveal(scroller: &HtmlElement, mark: &str) -> Option<()> {
    let line: HtmlElement = scroller.query_selector(&format!("[data-mark=\"{mark}\"]")).ok()??.dyn_into().ok()?;
    let (top, height) = (line.offset_top(), scroller.client_height());
    if top < scroller.scroll_top() || top + line.offset_height() > scroller.scroll_top() + height {
        scroller.set_scroll_top(top - height / 3);
    }
    Some(())
}

fn copy_button(live: Live, program: String) -> AnyView {
    let label = RwSignal::new("figure.copy");
    let copy = move |_| {
        // A page served without TLS has no clipboard at all.
        let clipboard = window().navigator().clipboard();
        let written = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(&program)));
        wasm_bindgen_futures::spawn_local(async move {
            let copied = match written {
                Some(written) => written.await.is_ok(),
                None => false,
            };
            label.try_set(if copied { "figure.copied" } else { "figure.copy-denied" });
        });
    };
    view! { <button type="button" class="end" data-control="copy" on:click=copy>{text(move || live.word(label.get()))}</button> }
        .into_any()
}
