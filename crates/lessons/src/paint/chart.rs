//! A chart's lines. Its words and its cursor are the page's.

use glam::{Vec2, vec2};

use super::{Mark, Outline};
use crate::figure::{Chart, Meaning};

pub fn paint_chart(chart: &Chart, size: Vec2) -> Vec<Mark> {
    let [low, high] = chart.range;
    let pixel = |point: &Vec2| 1.0 + (size - 2.0) * vec2(point.x / chart.duration, (high - point.y) / (high - low));
    let rule = |from: Vec2, to: Vec2| Mark {
        stroke: 1.0,
        ..Mark::new(Meaning::Grid, Outline::Open(vec![from * size, to * size]))
    };
    let mut marks = vec![rule(vec2(0.0, 0.5), vec2(1.0, 0.5)), rule(vec2(0.5, 0.0), vec2(0.5, 1.0))];
    for series in &chart.series {
        marks.push(Mark {
            stroke: if series.dashed { 1.4 } else { 2.0 },
            dash: series.dashed.then_some([5.0, 4.0]),
            ..Mark::new(series.meaning, Outline::Open(series.points.iter().map(pixel).collect()))
        });
    }
    marks
}
