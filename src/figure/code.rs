//! The code stepper: a listing with one line lit and live values beside the lines.

use leptos::prelude::*;
use sidestep_lessons::figure::Code;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

use super::Live;
use super::sentence::sentence;
use crate::reactive::{Derived, children, effect};
use crate::tag::{TagRef, button, tag};

pub fn code(live: Live, code: Derived<Code>) -> AnyView {
    let tab = RwSignal::new(0);
    let listing = move || live.words.with_value(|words| words.listings.get(tab.get()).cloned());
    let tabs = live.words.read_value().listings.iter().map(|listing| listing.language.clone()).collect::<Vec<_>>();
    let tab_button = move |(index, language): (usize, String)| {
        let pressed = move || (tab.get() == index).to_string();
        button(&format!("tab-{index}"))
            .bind("aria-pressed", pressed)
            .on_click(move || tab.set(index))
            .words(language)
            .done()
    };
    let scroller = TagRef::new();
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
    let tabs = tag("div tabs").children(tabs.into_iter().enumerate().map(tab_button).collect()).child(copy);
    let group = tag("div lines")
        .known_as(scroller)
        .attr("tabindex", "0")
        .attr("role", "group")
        .attr("aria-label", &live.word("figure.listing"));
    tag("div panel code").nest(tabs).nest(group.child(lines)).done()
}

fn line(live: Live, code: Derived<Code>, (mark, html): (String, String)) -> AnyView {
    let line = tag("div").attr("data-mark", &mark).nest(tag("code").html(html));
    if mark.is_empty() {
        return line.nest(tag("span value")).done();
    }
    let own = StoredValue::new(mark);
    let value = children(move || {
        let (code, own) = (code.get(), own.read_value());
        code.values.iter().find(|(mark, _)| *mark == *own).map(|(_, value)| sentence(live, value)).unwrap_or_default()
    });
    let current = move || (code.get().mark == *own.read_value()).then(|| "step".into());
    line.bind_if("aria-current", Box::new(current)).nest(tag("span value").child(value)).done()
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
    let copy = move || {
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
    button("copy").attr("class", "end").on_click(copy).text(move || live.word(label.get())).done()
}
