//! A chart against time. Its words and its cursor are elements, so scrubbing never redraws it.

use leptos::prelude::*;
use sidestep_lessons::figure::{Chart, Series, trimmed};
use sidestep_lessons::paint::chart_svg;

use super::{Live, STILL, tinted};
use crate::canvas::{Surface, plot};
use crate::reactive::{Derived, children, effect, text};

pub fn chart(live: Live, chart: Derived<Chart>) -> AnyView {
    let surface = Surface::new();
    effect(move || {
        let chart = chart.get();
        // plotters rounds to whole pixels, which makes slopes ragged unless they are small.
        if let Some(sheet) = surface.fresh_sheet(2.0) {
            plot(&chart, &sheet);
        }
    });
    let key = move |series: &Series| {
        view! { <span class:dashed=series.dashed style=tinted(series.meaning.name())>{live.say(&series.label)}</span> }
            .into_any()
    };
    let up = move |fraction: f32| {
        text(move || trimmed(chart.get().range[0] * (1.0 - fraction) + chart.get().range[1] * fraction, 2))
    };
    let across = move |fraction: f32| text(move || trimmed(chart.get().duration * fraction, 1));
    let ticks = |ticks: [AnyView; 3]| Vec::from(ticks.map(|tick| view! { <span>{tick}</span> }.into_any()));
    let cursor = move || format!("left:{:.2}%", (live.time.get() / chart.get().duration).min(1.0) * 100.0);
    view! {
        <div class="panel chart">
            <p class="legend">
                <b>{text(move || live.say(&chart.get().title))}</b>
                {children(move || chart.get().series.iter().map(key).collect())}
            </p>
            <div class="axes" aria-hidden="true">
                <div class="up">{ticks([1.0, 0.5, 0.0].map(up))}</div>
                <div class="plot">
                    <canvas node_ref=surface.canvas />
                    <div inner_html=STILL.then(|| chart_svg(&chart.get_untracked())) />
                    <i style=cursor />
                </div>
                <div class="across">{ticks([0.0, 0.5, 1.0].map(across))}</div>
            </div>
        </div>
    }
    .into_any()
}
