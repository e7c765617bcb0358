//! Going from page to page without loading the wasm again: fetch the next page and swap it in.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Document, DomParser, Event, HtmlAnchorElement, HtmlElement, KeyboardEvent, MouseEvent, Response, SupportedType,
};

use crate::watch::{closest, listen};

thread_local! {
    /// Counts journeys, so that a slow page cannot arrive after a later one.
    static JOURNEY: Cell<u32> = const { Cell::new(0) };
    static SHOWN_PATH: RefCell<String> = const { RefCell::new(String::new()) };
}

#[derive(Clone, Copy)]
enum Arrival {
    /// By a link: a new entry in the history, scrolled to this height.
    Link { scroll: f64 },
    /// By back or forward.
    History,
}

pub fn start() {
    SHOWN_PATH.set(path());
    let owner = Owner::new();
    owner.with(|| {
        listen(&document(), "click", |event| _ = follow_link(event));
        listen(&document(), "keydown", |event| _ = follow_arrow_key(event));
        listen(&window(), "popstate", |_| {
            // A change of fragment alone is the browser's business. It also ends any journey under way.
            JOURNEY.set(JOURNEY.get() + 1);
            if SHOWN_PATH.with_borrow(|shown| *shown != path()) {
                go(window().location().href().unwrap_or_default(), Arrival::History);
            }
        });
    });
    // These listeners last as long as the document.
    std::mem::forget(owner);
}

fn path() -> String {
    window().location().pathname().unwrap_or_default()
}

fn follow_link(event: &Event) -> Option<()> {
    let click = event.dyn_ref::<MouseEvent>()?;
    if click.button() != 0 || click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key() {
        return None;
    }
    let link: HtmlAnchorElement = closest(event, "a[data-flow]")?.dyn_into().ok()?;
    event.prevent_default();
    // The other language has the same layout, so the reader keeps their place.
    let scroll = if link.has_attribute("hreflang") { window().scroll_y().ok()? } else { 0.0 };
    go(link.href(), Arrival::Link { scroll });
    Some(())
}

fn follow_arrow_key(event: &Event) -> Option<()> {
    let key = event.dyn_ref::<KeyboardEvent>()?;
    let modified = key.ctrl_key() || key.meta_key() || key.shift_key() || key.alt_key();
    // In these the arrows move or scroll something, or look as if they might.
    if modified || event.default_prevented() || closest(event, "figure, dialog, pre, math, .contents").is_some() {
        return None;
    }
    let selector = match key.key().as_str() {
        "ArrowLeft" => "a[rel=prev]",
        "ArrowRight" => "a[rel=next]",
        _ => return None,
    };
    let link: HtmlAnchorElement = document().query_selector(selector).ok()??.dyn_into().ok()?;
    go(link.href(), Arrival::Link { scroll: 0.0 });
    Some(())
}

fn go(address: String, arrival: Arrival) {
    let journey = JOURNEY.get() + 1;
    JOURNEY.set(journey);
    spawn_local(async move {
        let page = fetch(&address).await;
        if JOURNEY.get() == journey && page.and_then(|page| show(&page, &address, arrival)).is_none() {
            // Let the browser try, and explain if it cannot.
            let _ = window().location().assign(&address);
        }
    });
}

async fn fetch(address: &str) -> Option<Document> {
    let response: Response = JsFuture::from(window().fetch_with_str(address)).await.ok()?.dyn_into().ok()?;
    let html = JsFuture::from(response.text().ok()?).await.ok()?.as_string().filter(|_| response.ok())?;
    DomParser::new().ok()?.parse_from_string(&html, SupportedType::TextHtml).ok()
}

fn show(page: &Document, address: &str, arrival: Arrival) -> Option<()> {
    let (old, new) = (document().get_element_by_id("page")?, page.get_element_by_id("page")?);
    // A page from a newer build may not suit this wasm.
    if old.get_attribute("data-build") != new.get_attribute("data-build") {
        return None;
    }
    if matches!(arrival, Arrival::Link { .. }) && window().location().href().ok()? != address {
        window().history().ok()?.push_state_with_url(&JsValue::NULL, "", Some(address)).ok()?;
    }
    SHOWN_PATH.set(path());
    document().set_title(&page.title());
    document().document_element()?.set_attribute("lang", &page.document_element()?.get_attribute("lang")?).ok()?;
    super::unmount_figures();
    old.replace_with_with_node_1(&new).ok()?;
    super::mount_figures(super::STEPS);

    // Tells a screen reader that the page has changed.
    let heading: HtmlElement = new.query_selector("h1").ok()??.dyn_into().ok()?;
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    heading.focus_with_options(&options).ok()?;
    if let Arrival::Link { scroll } = arrival {
        window().scroll_to_with_x_and_y(0.0, scroll);
    }
    Some(())
}
