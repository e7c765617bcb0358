//! Typed coordinates for every handle, so that nothing needs a drag.

use leptos::prelude::*;
use sidestep_lessons::figure::{Handle, Value, View};
use web_sys::{Event, HtmlInputElement};

use super::Live;
use crate::reactive::{Derived, each};
use crate::tag::{input, tag};

fn handles(view: &View) -> impl Iterator<Item = &Handle> {
    view.panes.iter().flat_map(|pane| &pane.handles)
}

pub fn coordinates(live: Live) -> AnyView {
    let names = live.part(|view| {
        // Panes side by side may show the same handle.
        let mut names: Vec<String> = Vec::new();
        for handle in handles(view) {
            if !names.contains(&handle.name) {
                names.push(handle.name.clone());
            }
        }
        names
    });
    let pair = move |name: String| {
        let find = |view: &View, name: &str| handles(view).find(|handle| handle.name == name).cloned();
        let Some(first) = find(&live.view(), &name) else { return ().into_any() };
        let handle = live.part(move |view| find(view, &first.name).unwrap_or_else(|| first.clone()));
        let label = move || live.say(&handle.get().label);
        tag("div field")
            .attr("role", "group")
            .bind("aria-label", label)
            .nest(tag("span").text(label))
            .child(coordinate(live, &name, handle, 0))
            .child(coordinate(live, &name, handle, 1))
            .done()
    };
    tag("div row").child(each(names, pair)).done()
}

fn coordinate(live: Live, name: &str, handle: Derived<Handle>, axis: usize) -> AnyView {
    let value = move || ((handle.get().at[axis] * 1000.0).round() / 1000.0 + 0.0).to_string();
    let commit = move |event: &Event| {
        let input: HtmlInputElement = event_target(event);
        let Handle { ref name, mut at, .. } = *handle.get_untracked();
        match input.value_as_number() as f32 {
            typed if typed.is_finite() => {
                at[axis] = typed;
                live.set(name, Value::Point(at));
                input.set_custom_validity("");
                // The step may have held the point back, perhaps to where it was.
                input.set_value(&untrack(value));
            }
            _ => {
                input.set_custom_validity(&live.word("figure.not-a-number"));
                input.report_validity();
            }
        }
    };
    let axis_name = ["x", "y"][axis];
    input("number", &format!("{name}-{axis_name}"))
        .attr("step", "any")
        .attr("aria-label", axis_name)
        .prop("value", Box::new(move || value().into()))
        .on("change", commit)
        .done()
}
