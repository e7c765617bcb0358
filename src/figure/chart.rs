//! A chart against time. Its words and its cursor are elements, so scrubbing never redraws it.

use leptos::prelude::*;
use sidestep_lessons::figure::{Chart, Meaning, Series, Text, trimmed};
use sidestep_lessons::paint::{chart_svg, paint_chart};

use super::{Live, STILL, tinted};
use crate::canvas::Surface;
use crate::reactive::{Derived, children, effect};
use crate::tag::tag;

pub fn chart(live: Live, chart: Derived<Chart>) -> AnyView {
    let surface = Surface::new();
    effect(move || {
        surface.track();
        let chart = chart.get();
        if let Some(size) = surface.size.get_untracked() {
            surface.draw(&paint_chart(&chart, size));
        }
    });
    let kind = |series: &Series| match series.points[..] {
        [from, to] if series.dashed && from.x == to.x => "span dashed upright",
        _ if series.dashed => "span dashed",
        _ => "span",
    };
    // A drag changes the lines in every frame, and these hardly ever.
    let axes = Derived::new(move || Chart { series: Vec::new(), title: chart.get().title.clone(), ..*chart.get() });
    let keys = Derived::new(move || {
        chart.get().series.iter().map(|series| (kind(series), series.meaning, series.label.clone())).collect::<Vec<_>>()
    });
    let key = move |(kind, meaning, label): &(&'static str, Meaning, Text)| {
        tag(kind).attr("style", &tinted(meaning.name())).words(live.say(label)).done()
    };
    let up = move |fraction: f32| {
        let value = move |[low, high]: [f32; 2]| trimmed(low + (high - low) * fraction, 2);
        tag("span").text(move || value(axes.get().range)).done()
    };
    let across = move |fraction: f32| tag("span").text(move || trimmed(axes.get().duration * fraction, 1)).done();
    let cursor = move || format!("left:{:.2}%", (live.time.get() / axes.get().duration).min(1.0) * 100.0);
    let legend = tag("p legend")
        .nest(tag("b").text(move || live.say(&axes.get().title)))
        .child(children(move || keys.get().iter().map(key).collect()));
    let poster = if STILL { chart_svg(&chart.get_untracked()) } else { String::new() };
    let plot = tag("div axes")
        .attr("aria-hidden", "true")
        .nest(tag("div up").children([1.0, 0.5, 0.0].map(up).into()))
        .nest(tag("div plot").nest(surface.tag()).nest(tag("div").html(poster)).nest(tag("i").bind("style", cursor)))
        .nest(tag("div across").children([0.0, 0.5, 1.0].map(across).into()));
    tag("div panel chart").nest(legend).nest(plot).done()
}
