//! Play, pause, scrub and single step.

use leptos::prelude::*;
use sidestep_lessons::figure::{Band, Edit, Figure, seconds};
use web_sys::{HtmlInputElement, KeyboardEvent};

use super::{Live, controls::arrow_button, tinted};
use crate::reactive::{children, text};

pub fn timeline(live: Live) -> AnyView {
    let duration = live.part(|view| view.duration);
    let bands = live.part(|view| view.bands.clone());
    let step = move |ticks: f32| {
        let tick = (live.time.get_untracked() / Figure::TICK).round() + ticks;
        live.apply(&[Edit::Seek(tick * Figure::TICK)]);
    };
    let on_key = move |event: KeyboardEvent| {
        let ticks = match event.key().as_str() {
            "ArrowLeft" | "ArrowDown" => -1.0,
            "ArrowRight" | "ArrowUp" => 1.0,
            _ => return,
        };
        event.prevent_default();
        step(if event.shift_key() { ticks * 10.0 } else { ticks });
    };
    let toggle = move |_| live.apply(&[if live.playing.get_untracked() { Edit::Pause } else { Edit::Play }]);
    let scrub =
        move |event| live.follow(&Edit::Seek(event_target::<HtmlInputElement>(&event).value_as_number() as f32));
    let shown = move || live.say(&seconds(live.time.get()));
    let band = move |band: &Band| {
        let percent = |time: f32| time / *duration.get_untracked() * 100.0;
        let (left, width) = (percent(band.from), percent(band.to - band.from));
        let style = format!("{};left:{left:.2}%;width:{width:.2}%", tinted(band.meaning.name()));
        let label = live.say(&band.label);
        view! { <span class:faint=band.faint style=style title=label.clone()><b>{label.clone()}</b></span> }.into_any()
    };
    view! {
        <div class="row timeline">
            <button type="button" class="play" class:playing=move || live.playing.get() data-control="play" on:click=toggle>
                {text(move || live.word(if live.playing.get() { "figure.pause" } else { "figure.play" }))}
            </button>
            {arrow_button("step-back".into(), live.word("figure.step-back"), true, || false, move || step(-1.0))}
            {arrow_button("step".into(), live.word("figure.step"), false, || false, move || step(1.0))}
            <div class="track">
                <div class="bands">{children(move || bands.get().iter().map(band).collect())}</div>
                <input
                    type="range"
                    data-control="time"
                    min="0"
                    max=move || duration.get().to_string()
                    step="any"
                    value=live.time.get_untracked().to_string()
                    prop:value=move || {
                        duration.get();
                        live.time.get().to_string()
                    }
                    aria-label=live.word("figure.time")
                    aria-valuetext=shown
                    on:input=scrub
                    on:keydown=on_key
                />
            </div>
            <span class="shown">{text(shown)}</span>
        </div>
    }
    .into_any()
}
