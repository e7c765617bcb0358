//! Keeps the open entry of the clinic's list the one that its figure shows.

use sidestep_lessons::figure::Input;
use web_sys::Element;

use crate::figure::Live;
use crate::reactive::effect;
use crate::watch::select_all;

pub fn connect(live: Live, step: &Element) {
    let entries = select_all(step, "[data-symptom]");
    let symptom = live.part(|view| match &view.control("symptom")?.input {
        Input::Options { chosen, .. } => Some(chosen.clone()),
        _ => None,
    });
    effect(move || {
        let symptom = symptom.get();
        for entry in &entries {
            let _ = entry.toggle_attribute_with_force("open", entry.get_attribute("data-symptom") == *symptom);
        }
    });
}
