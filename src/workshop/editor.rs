//! The sandbox's page: the figure's own parts, with a toolbar above and the settings beside them.

use leptos::html::{Input, Textarea};
use leptos::prelude::*;
use sidestep_lessons::figure::{Edit, Text, Value};
use sidestep_lessons::sandbox::{JUMPS, SECTIONS, Sandbox, TOOLBAR};
use web_sys::{HtmlInputElement, MouseEvent};

use super::{drafts, files, with_sandbox};
use crate::figure::{self, Live, STILL, controls, coordinates, panels, sentence, timeline};
use crate::reactive::{Derived, each};

/// The sections that are open at first.
const OPEN: usize = 2;

pub fn body(live: Live) -> AnyView {
    let takes_touches = following(live, Sandbox::takes_touches);
    view! {
        {figure::notices(live)}
        <div class="editor" class:takes-touches=move || *takes_touches.get()>
            <div class="bench">
                {file_bar(live)}
                <div class="row toolbar">{TOOLBAR.map(|names| view! { <div>{named(live, names.into())}</div> })}</div>
                {figure::panes(live)}
                {sentence::verdict(live)}
                {timeline::timeline(live)}
                <div class="row jumps">{named(live, JUMPS.into())}</div>
                {panels::panels(live)}
                {warnings(live)}
            </div>
            <div class="settings">{settings(live)}</div>
        </div>
    }
    .into_any()
}

/// Something that the sandbox knows and its view does not hold.
fn following<T: Default + PartialEq + Send + Sync + 'static>(live: Live, read: fn(&Sandbox) -> T) -> Derived<T> {
    live.part(move |_| with_sandbox(live, read))
}

/// Those of the controls that the view has now.
fn named(live: Live, names: Vec<&'static str>) -> AnyView {
    let present = live
        .part(move |view| names.iter().filter(|name| view.control(name).is_some()).map(ToString::to_string).collect());
    each(present, move |name: String| controls::control(live, &name))
}

fn settings(live: Live) -> AnyView {
    let section = |(index, (name, groups)): (usize, (&str, &[&[&'static str]]))| {
        view! {
            <details open={index < OPEN} data-section=name.to_string()>
                <summary>{live.word(&format!("section.{name}"))}</summary>
                <div>{named(live, groups.concat())}</div>
                {(name == "selection").then(|| coordinates::coordinates(live))}
            </details>
        }
    };
    SECTIONS.into_iter().enumerate().map(section).collect_view().into_any()
}

fn file_bar(live: Live) -> AnyView {
    let (picker, pasted) = (NodeRef::<Input>::new(), NodeRef::<Textarea>::new());
    let (pasting, too_large) = (RwSignal::new(false), RwSignal::new(false));
    let unstored = if STILL { RwSignal::new(false) } else { drafts::keep(live) };
    let messages = following(live, |sandbox| sandbox.messages().to_vec());
    let picked = move |event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().and_then(|list| list.get(0)).inspect(|file| files::open_file(live, file));
        // So that picking the same file again is a change.
        input.set_value("");
    };
    let open_pasted = move |_| {
        files::open(live, pasted.get_untracked().map(|field| field.value()).unwrap_or_default().as_bytes());
        pasting.set(!with_sandbox(live, |sandbox| sandbox.messages().is_empty()));
    };
    let share = move |event: MouseEvent| {
        too_large.set(live.link().is_empty());
        if too_large.get_untracked() {
            event.stop_propagation();
        }
    };
    let save = move |_| {
        too_large.set(false);
        files::save(live);
    };
    let message = move |text: &Text| view! { <p>{sentence::sentence(live, text)}</p> };
    view! {
        <div class="row files">
            {named(live, vec!["clear"])}
            <button type="button" data-control="reset" on:click=move |_| live.apply(&[Edit::Reset])>
                {live.word("control.reset")}
            </button>
            <button type="button" data-control="open" on:click=move |_| _ = picker.get_untracked().map(|input| input.click())>
                {live.word("control.open")}
            </button>
            <input type="file" hidden data-control="file" node_ref=picker on:change=picked />
            <button
                type="button"
                data-control="paste"
                aria-expanded=move || pasting.get().to_string()
                on:click=move |_| pasting.set(!pasting.get_untracked())
            >
                {live.word("control.paste")}
            </button>
            <button type="button" data-control="save" on:click=save>{live.word("control.save")}</button>
            <button type="button" data-control="share-figure" aria-haspopup="dialog" on:click=share>
                {live.word("figure.share")}
            </button>
            {named(live, vec!["draft", "undo", "redo", "delete"])}
        </div>
        <div class="row pasting" hidden=move || !pasting.get()>
            <textarea data-control="pasted" rows="4" spellcheck="false" aria-label=live.word("pasted") placeholder=live.word("pasted") node_ref=pasted />
            <button type="button" data-control="open-pasted" on:click=open_pasted>{live.word("control.open-pasted")}</button>
        </div>
        <div class="messages" role="alert">
            {move || messages.get().iter().map(message).collect_view()}
            {move || unstored.get().then(|| view! { <p>{live.word("message.unstored")}</p> })}
            {move || too_large.get().then(|| view! {
                <p>
                    {live.word("message.too-large")}" "
                    <button type="button" data-control="save-instead" on:click=save>{live.word("control.save")}</button>
                </p>
            })}
        </div>
    }
    .into_any()
}

fn warnings(live: Live) -> AnyView {
    let warnings = following(live, Sandbox::warnings);
    let item = move |(text, agent): &(Text, Option<usize>)| {
        let select = agent.map(|agent| {
            let select = move |_| live.set("agent", Value::Number(agent as f32));
            view! { <button type="button" on:click=select>{live.word("warning.select")}</button> }
        });
        view! { <li><p>{sentence::sentence(live, text)}</p>{select}</li> }
    };
    view! { <ul class="warnings" aria-label=live.word("warning.title")>{move || warnings.get().iter().map(item).collect_view()}</ul> }
        .into_any()
}
