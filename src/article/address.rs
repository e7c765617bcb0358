//! Keeps the address bar a link to the figure as it stands.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlAnchorElement;

use crate::figure::Live;
use crate::watch::select_all;

/// `rewrite` is off in an embed, whose address belongs to its host.
pub fn follow(live: Live, rewrite: bool) {
    let home = window().location().pathname().ok();
    let update = move || {
        let (location, link) = (window().location(), live.link());
        // A link that could not be opened stays in the address bar until the reader moves on from it.
        if (live.problem.get_untracked().is_some() && link.is_empty()) || location.pathname().ok() != home {
            return;
        }
        for anchor in document().body().map(|body| select_all(&body, "a[data-keeps-state]")).unwrap_or_default() {
            anchor.unchecked_into::<HtmlAnchorElement>().set_search(&link);
        }
        let query = if link.is_empty() { link } else { format!("?{link}") };
        if rewrite && location.search().is_ok_and(|old| old != query) {
            let address = home.clone().unwrap_or_default() + &query + &location.hash().unwrap_or_default();
            // Replaced, not pushed: back leaves the step however long the reader has dragged.
            let _ =
                window().history().map(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
        }
    };
    update();
    live.on_rest(update);
}
