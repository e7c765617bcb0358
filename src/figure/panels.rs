//! Tables and state diagrams, and the row that holds them with charts and code.

use leptos::prelude::*;
use sidestep_lessons::figure::{Cycle, Panel, Row, Table, Text};

use super::sentence::sentence;
use super::{Live, chart, code};
use crate::reactive::{Derived, children, each, numbered};
use crate::tag::{button, tag};

pub fn panels(live: Live) -> AnyView {
    let kind = |panel: &Panel| match panel {
        Panel::Table(_) => 0,
        Panel::Chart(_) => 1,
        Panel::Code(_) => 2,
        Panel::Cycle(_) => 3,
    };
    // A key holds both place and kind, so that a panel is rebuilt when either changes.
    let key = move |(index, panel): (usize, &Panel)| (index * 4 + kind(panel)).to_string();
    let keys = live.part(move |view| view.panels.iter().enumerate().map(key).collect());
    tag("div panels").child(each(keys, move |key| panel(live, key.parse().unwrap_or(0) / 4))).done()
}

fn panel(live: Live, index: usize) -> AnyView {
    macro_rules! following {
        ($kind:path, $first:expr) => {
            live.part(move |view| match view.panels.get(index) {
                Some($kind(now)) => now.clone(),
                _ => $first.clone(),
            })
        };
    }
    match live.view().panels.get(index).cloned() {
        Some(Panel::Table(first)) => table(live, following!(Panel::Table, first)),
        Some(Panel::Chart(first)) => chart::chart(live, following!(Panel::Chart, first)),
        Some(Panel::Code(first)) => code::code(live, following!(Panel::Code, first)),
        Some(Panel::Cycle(first)) => cycle(live, following!(Panel::Cycle, first)),
        None => ().into_any(),
    }
}

fn table(live: Live, table: Derived<Table>) -> AnyView {
    let heading = move |text: &Text| tag("th").attr("scope", "col").words(live.say(text)).done();
    let head = Derived::new(move || table.get().head.clone());
    let head = children(move || head.get().iter().map(heading).collect());
    let rows = numbered(Derived::new(move || table.get().rows.len()), move |index: usize| {
        row(live, index, Derived::new(move || table.get().rows.get(index).cloned().unwrap_or_default()))
    });
    let table = tag("table").nest(tag("thead").nest(tag("tr").child(head))).nest(tag("tbody").child(rows));
    tag("div panel table").nest(table).done()
}

fn row(live: Live, index: usize, row: Derived<Row>) -> AnyView {
    let name = move || children(move || row.get().cells.first().map(|text| sentence(live, text)).unwrap_or_default());
    let is_button = Derived::new(move || !row.get().edits.is_empty());
    let first = move || match *is_button.get() {
        true => button(&format!("row-{index}"))
            .bind("aria-pressed", move || row.get().current.to_string())
            .on_click(move || live.apply(&row.get_untracked().edits))
            .child(name())
            .done(),
        false => name(),
    };
    let cell = move |text: &Text| view! { <td>{sentence(live, text)}</td> }.into_any();
    let (first, rest) =
        (children(move || vec![first()]), children(move || row.get().cells.iter().skip(1).map(cell).collect()));
    let heading = tag("th").attr("scope", "row").child(first);
    tag("tr").classes("", "current", move || row.get().current).nest(heading).child(rest).done()
}

fn cycle(live: Live, cycle: Derived<Cycle>) -> AnyView {
    let states = move || {
        let Cycle { states, current } = &*cycle.get();
        let state = |(index, (name, note)): (usize, &(Text, Text))| {
            let item = tag("li").attr_if("aria-current", (*current == Some(index)).then_some("step"));
            item.nest(tag("b").words(live.say(name))).nest(tag("small").words(live.say(note))).done()
        };
        states.iter().enumerate().map(state).collect()
    };
    tag("div panel cycle").nest(tag("ol").child(children(states))).done()
}
