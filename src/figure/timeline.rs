//! Play, pause, scrub and single step.

use leptos::prelude::*;
use sidestep_lessons::figure::{Band, Edit, Figure, seconds};
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::{Live, controls::arrow_button, tinted};
use crate::reactive::numbered;
use crate::tag::{button, input, tag};

pub fn timeline(live: Live) -> AnyView {
    let duration = live.part(|view| view.duration);
    let step = move |ticks: f32| {
        let tick = (live.time.get_untracked() / Figure::TICK).round() + ticks;
        live.apply(&[Edit::Seek(tick * Figure::TICK)]);
    };
    let on_key = move |event: &KeyboardEvent| {
        let ticks = match event.key().as_str() {
            "ArrowLeft" | "ArrowDown" => -1.0,
            "ArrowRight" | "ArrowUp" => 1.0,
            _ => return,
        };
        event.prevent_default();
        step(if event.shift_key() { ticks * 10.0 } else { ticks });
    };
    let toggle = move || live.apply(&[if live.playing.get_untracked() { Edit::Pause } else { Edit::Play }]);
    let scrub =
        move |event: &Event| live.follow(Edit::Seek(event_target::<HtmlInputElement>(event).value_as_number() as f32));
    let thumb = move || live.slid("time").unwrap_or(live.time.get().min(*duration.get()));
    let shown = move || live.say(&seconds(live.time.get()));
    let play = button("play")
        .classes("play", "playing", move || live.playing.get())
        .on_click(toggle)
        .text(move || live.word(if live.playing.get() { "figure.pause" } else { "figure.play" }));
    let slider = input("range", "time")
        .attr("min", "0")
        .bind("max", move || duration.get().to_string())
        .attr("step", "any")
        .attr("value", &live.time.get_untracked().to_string())
        .prop("value", Box::new(move || thumb().to_string().into()))
        .attr("aria-label", &live.word("figure.time"))
        .bind("aria-valuetext", shown)
        .on("input", scrub)
        .on("keydown", on_key);
    let bands = tag("div bands").child(numbered(live.part(|view| view.bands.len()), move |index| band(live, index)));
    tag("div row timeline")
        .nest(play)
        .nest(arrow_button("step-back", &live.word("figure.step-back"), true).on_click(move || step(-1.0)))
        .nest(arrow_button("step", &live.word("figure.step"), false).on_click(move || step(1.0)))
        .nest(tag("div track").nest(bands).nest(slider))
        .nest(tag("span shown").text(shown))
        .done()
}

fn band(live: Live, index: usize) -> AnyView {
    let style = live.part(move |view| {
        let &Band { from, to, meaning, .. } = view.bands.get(index)?;
        Some((meaning, [from, to - from].map(|time| time / view.duration * 100.0)))
    });
    let style = move || {
        let (meaning, [left, width]) = (*style.get())?;
        Some(format!("{};left:{left:.2}%;width:{width:.2}%", tinted(meaning.name())))
    };
    let look =
        live.part(move |view| view.bands.get(index).map(|band| (band.faint, band.label.clone())).unwrap_or_default());
    let label = move || live.say(&look.get().1);
    let span = tag("span").classes("", "faint", move || look.get().0).bind_if("style", Box::new(style));
    span.bind("title", label).nest(tag("b").text(label)).done()
}
