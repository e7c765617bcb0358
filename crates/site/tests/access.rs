//! What a reader has who cannot see a canvas, or cannot point at it.

use glam::vec2;
use sidestep_lessons::figure::*;
use sidestep_site::content::{Edition, Language};
use sidestep_web::figure::describe;

/// The figure as it opens, and after each of its buttons and the first few options of each control.
fn variants(lesson: &'static Lesson) -> Vec<View> {
    let (opening, mut views) = (Figure::new(lesson).settled_view(), Vec::new());
    for control in opening.controls.iter().chain(&opening.more) {
        let set = |value| vec![Edit::Set(control.name.into(), value)];
        let choices = match &control.input {
            Input::Options { options, .. } => options.iter().take(8).map(|(word, _)| set(Value::parse(word))).collect(),
            Input::Switch(on) => vec![set(Value::flag(!on))],
            Input::Button(edits) => vec![edits.clone()],
            _ => Vec::new(),
        };
        for edits in choices {
            let mut changed = Figure::new(lesson);
            edits.iter().for_each(|edit| changed.apply(edit));
            views.push(changed.view());
        }
    }
    views.push(opening);
    views
}

#[test]
fn the_description_has_every_label_and_says_where_each_named_disc_is() {
    for edition in Language::ALL.map(|language| Edition::load(language).unwrap()) {
        for chapter in edition.chapters.iter().chain(&edition.workshop) {
            for view in variants(chapter.lesson) {
                for (pane, lines) in view.panes.iter().zip(&describe(&view, 0.0)[1..]) {
                    let lines: Vec<String> = lines.iter().map(|line| chapter.strings.say(&line.text)).collect();
                    let story = format!("{}: {lines:#?}", chapter.lesson.slug);
                    assert!(!story.contains(Strings::MISSING) && !story.contains("NaN") && lines.len() < 40, "{story}");
                    for shape in &pane.shapes {
                        let Some(label) = shape.label.as_ref().map(|label| chapter.strings.say(label)) else {
                            continue;
                        };
                        let place = match shape.geometry {
                            Geometry::Disc(at, _) => format!("({}, {})", trimmed(at.x, 2), trimmed(at.y, 2)),
                            _ => "(".into(),
                        };
                        let told = lines.iter().any(|line| line.starts_with(&label) && line.contains(&place));
                        assert!(told, "{label} in {story}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_chart_is_described_by_the_extremes_of_its_curves() {
    let series = Series {
        label: plain("gap"),
        meaning: Meaning::Relative,
        dashed: false,
        points: vec![vec2(0.0, 3.0), vec2(1.0, 0.5), vec2(2.0, 4.0), vec2(3.0, 1.0)],
    };
    let chart = Chart { title: plain("Metres"), duration: 3.0, range: [0.0, 4.0], series: vec![series] };
    let parts = describe(&View { panels: vec![Panel::Chart(chart)], ..View::default() }, 0.0);
    let said = Edition::load(Language::ENGLISH).unwrap().strings.say(&parts[1][0].text);
    assert_eq!(said, "Metres, gap: least 0.5 at 1.00\u{a0}s, most 4 at 2.00\u{a0}s.");
}

#[test]
fn whatever_a_tap_on_a_canvas_sets_a_control_can_set_too() {
    let edition = Edition::load(Language::ENGLISH).unwrap();
    for chapter in edition.chapters.iter().chain(&edition.workshop) {
        for view in variants(chapter.lesson) {
            let tables =
                view.panels.iter().filter_map(|panel| if let Panel::Table(table) = panel { Some(table) } else { None });
            let rows: Vec<_> = tables.flat_map(|table| &table.rows).flat_map(|row| &row.edits).collect();
            for edit in view.panes.iter().flat_map(|pane| &pane.targets).flat_map(|target| &target.edits) {
                let Edit::Set(name, value) = edit else { continue };
                let by_control = view.control(name).is_some_and(|control| match &control.input {
                    Input::Options { options, .. } => options.iter().any(|(word, _)| Value::parse(word) == *value),
                    _ => true,
                });
                assert!(by_control || rows.contains(&edit), "{}: {edit:?}", chapter.lesson.slug);
            }
        }
    }
}
