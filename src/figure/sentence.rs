//! Words in a figure: coloured sentences, the verdict and the readouts.

use leptos::prelude::*;
use sidestep_lessons::figure::{Span, Text};

use super::description::description;
use super::{Live, tinted};
use crate::reactive::{children, each};
use crate::tag::tag;

pub fn sentence(live: Live, text: &Text) -> Vec<AnyView> {
    let span = |Span { words, term }: Span| {
        let style = term.as_deref().filter(|term| !term.is_empty()).map(tinted);
        // A typed element is updated in place, and these change in every frame.
        view! { <span class=if term.is_some() { "bold" } else { "" } style=style.unwrap_or_default()>{words}</span> }
            .into_any()
    };
    live.words.with_value(|words| words.strings.spans(text)).into_iter().map(span).collect()
}

pub fn verdict(live: Live) -> AnyView {
    let verdict = live.part(|view| view.verdict.clone());
    let names = live.part(|view| view.readouts.iter().map(|readout| readout.name.to_string()).collect());
    tag("div verdict")
        .nest(tag("p").child(children(move || sentence(live, &verdict.get()))))
        .nest(tag("dl").child(each(names, move |name| readout(live, name))))
        .child(description(live))
        .done()
}

fn readout(live: Live, name: String) -> AnyView {
    let Some(first) = live.view().readout(&name).cloned() else { return ().into_any() };
    let label = live.say(&first.label());
    let readout = live.part(move |view| view.readout(first.name).unwrap_or(&first).clone());
    let value = tag("dd").attr("data-readout", &name).bind("data-value", move || readout.get().value.clone());
    tag("div").nest(tag("dt").words(label)).nest(value.text(move || live.say(&readout.get().shown))).done()
}
