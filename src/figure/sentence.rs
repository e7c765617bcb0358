//! Words in a figure: coloured sentences, the verdict and the readouts.

use leptos::prelude::*;
use sidestep_lessons::figure::{Span, Text};

use super::description::description;
use super::{Live, tinted};
use crate::reactive::{children, each, text};

pub fn sentence(live: Live, text: &Text) -> Vec<AnyView> {
    let span = |Span { words, term }: Span| {
        let style = term.as_deref().filter(|term| !term.is_empty()).map(tinted);
        view! { <span class:bold=term.is_some() style=style>{words}</span> }.into_any()
    };
    live.words.with_value(|words| words.strings.spans(text)).into_iter().map(span).collect()
}

pub fn verdict(live: Live) -> AnyView {
    let verdict = live.part(|view| view.verdict.clone());
    let names = move || live.view.with(|view| view.readouts.iter().map(|readout| readout.name.to_string()).collect());
    view! {
        <div class="verdict">
            <p>{children(move || sentence(live, &verdict.get()))}</p>
            <dl>{each(names, move |name| readout(live, name))}</dl>
            {description(live)}
        </div>
    }
    .into_any()
}

fn readout(live: Live, name: String) -> AnyView {
    let Some(first) = live.view.read_untracked().readout(&name).cloned() else { return ().into_any() };
    let label = live.say(&first.label());
    let readout = live.part(move |view| view.readout(first.name).unwrap_or(&first).clone());
    view! {
        <div>
            <dt>{label}</dt>
            <dd data-readout=name data-value=move || readout.get().value.clone()>
                {text(move || live.say(&readout.get().shown))}
            </dd>
        </div>
    }
    .into_any()
}
