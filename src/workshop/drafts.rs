//! The reader's own scene, kept in the browser's storage.

use leptos::prelude::*;
use sidestep_lessons::sandbox::Sandbox;
use web_sys::Storage;

use super::with_sandbox;
use crate::figure::Live;
use crate::watch::listen;

const KEY: &str = "sidestep-draft";
/// Where a draft goes that this version cannot read, so that the next edit does not destroy it.
const UNREAD: &str = "sidestep-draft-unread";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn resume(sandbox: &mut Sandbox) -> Option<()> {
    let stored = storage()?.get_item(KEY).ok()??;
    if sandbox.resume(&stored) { Some(()) } else { storage()?.set_item(UNREAD, &stored).ok() }
}

/// Stores each change once the figure rests. The signal says that storage is denied or full.
pub fn keep(live: Live) -> RwSignal<bool> {
    // Only this tab's changes are written, so an idle tab never overwrites a busy one.
    let (failed, stored) = (RwSignal::new(false), StoredValue::new(with_sandbox(live, Sandbox::draft)));
    let store = move || {
        let Some(draft) = with_sandbox(live, Sandbox::draft) else { return };
        if stored.read_value().as_ref() != Some(&draft) {
            failed.set(storage().is_none_or(|storage| storage.set_item(KEY, &draft).is_err()));
            stored.set_value(Some(draft));
        }
    };
    live.on_rest(store);
    listen(&window(), "pagehide", move |_| store());
    listen(&document(), "visibilitychange", move |_| store());
    failed
}
