//! Words in a figure: coloured sentences, the verdict and the readouts.

use leptos::prelude::*;
use sidestep_lessons::figure::{Span, Text};

use super::description::description;
use super::{Live, each, tinted};

pub fn sentence(live: Live, text: &Text) -> AnyView {
    let span = |Span { words, term }: Span| {
        let style = term.as_deref().filter(|term| !term.is_empty()).map(tinted);
        view! { <span class:bold=term.is_some() style=style>{words}</span> }
    };
    live.words.with_value(|words| words.strings.spans(text)).into_iter().map(span).collect_view().into_any()
}

pub fn verdict(live: Live) -> AnyView {
    let text = live.part(|view| view.verdict.clone());
    let names = move || live.view.with(|view| view.readouts.iter().map(|readout| readout.name.to_string()).collect());
    view! {
        <div class="verdict">
            <p>{move || text.with(|text| sentence(live, text))}</p>
            <dl>{each(names, move |name| readout(live, name))}</dl>
            {description(live)}
        </div>
    }
    .into_any()
}

fn readout(live: Live, name: String) -> AnyView {
    let hook = name.clone();
    let readout = live.part(move |view| view.readout(&name).cloned());
    view! {
        <div>
            <dt>{readout.get_untracked().map(|readout| live.say(&readout.label()))}</dt>
            <dd data-readout=hook data-value=move || readout.get().map(|readout| readout.value)>
                {move || readout.get().map(|readout| live.say(&readout.shown))}
            </dd>
        </div>
    }
    .into_any()
}
