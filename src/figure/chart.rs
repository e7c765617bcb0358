//! A chart against time. Its words and its cursor are elements, so scrubbing never redraws it.

use leptos::prelude::*;
use sidestep_lessons::figure::{Chart, Series, trimmed};
use sidestep_lessons::paint::{chart_svg, paint_chart};

use super::{Live, STILL, tinted};
use crate::canvas::Surface;
use crate::reactive::{Derived, children};
use crate::tag::tag;

pub fn chart(live: Live, chart: Derived<Chart>) -> AnyView {
    let surface = Surface::new();
    let marks = move || surface.size.get().map(|size| paint_chart(&chart.get(), size)).unwrap_or_default();
    surface.show(live, Derived::new(marks));
    let key = move |series: &Series| {
        let kind = match series.points[..] {
            [from, to] if series.dashed && from.x == to.x => "span dashed upright",
            _ if series.dashed => "span dashed",
            _ => "span",
        };
        let span = tag(kind).attr("style", &tinted(series.meaning.name()));
        span.words(live.say(&series.label)).done()
    };
    let up = move |fraction: f32| {
        let value = move |[low, high]: [f32; 2]| trimmed(low + (high - low) * fraction, 2);
        tag("span").text(move || value(chart.get().range)).done()
    };
    let across = move |fraction: f32| tag("span").text(move || trimmed(chart.get().duration * fraction, 1)).done();
    let cursor = move || format!("left:{:.2}%", (live.time.get() / chart.get().duration).min(1.0) * 100.0);
    let legend = tag("p legend")
        .nest(tag("b").text(move || live.say(&chart.get().title)))
        .child(children(move || chart.get().series.iter().map(key).collect()));
    let poster = if STILL { chart_svg(&chart.get_untracked()) } else { String::new() };
    let axes = tag("div axes")
        .attr("aria-hidden", "true")
        .nest(tag("div up").children([1.0, 0.5, 0.0].map(up).into()))
        .nest(tag("div plot").nest(surface.tag()).nest(tag("div").html(poster)).nest(tag("i").bind("style", cursor)))
        .nest(tag("div across").children([0.0, 0.5, 1.0].map(across).into()));
    tag("div panel chart").nest(legend).nest(axes).done()
}
