//! Every setting of a scene and its agents, read and written by name. The names are the file's keys.

use sidestep_core::avoid::Method;
use sidestep_core::file::Limits;
use sidestep_core::sim::{Agent, Scene};

use crate::draw::METHODS;
use crate::figure::{Control, Input, Text, Value, phrase, plain};

pub const RUN: [&str; 3] = ["method", "dt", "duration"];
pub const LAYERS: [&str; 7] = ["navmesh", "astar", "funnel", "walls", "traffic", "contact", "unstick"];
/// `by_priority` is the rule `priority`, since agents have a key of that name too.
pub const RULES: [&str; 10] = [
    "reservation",
    "by_priority",
    "waiting_points",
    "one_way",
    "replan",
    "limit_last_step",
    "whole_correction",
    "clearance",
    "parting",
    "side_rule",
];
pub const AGENT: [&str; 9] = [
    "radius",
    "speed",
    "max_speed",
    "horizon",
    "wall_horizon",
    "neighbor_distance",
    "max_neighbors",
    "priority",
    "avoids",
];

/// The file format's range for lengths and times.
const SMALLEST: f32 = 1e-6;
pub const LARGEST: f32 = 1e8;

const SIDE_RULES: [(&str, Option<bool>); 3] = [("auto", None), ("on", Some(true)), ("off", Some(false))];

pub fn names() -> impl Iterator<Item = &'static str> {
    RUN.into_iter().chain(LAYERS).chain(RULES).chain(AGENT)
}

enum Slot<'a> {
    /// With the least that it may be.
    Number(&'a mut f32, f32),
    Count(&'a mut usize),
    Whole(&'a mut i32),
    Switch(&'a mut bool),
    Method(&'a mut Method),
    SideRule(&'a mut Option<bool>),
}

fn scene_slot<'a>(scene: &'a mut Scene, name: &str) -> Option<Slot<'a>> {
    let Scene { layers, rules, .. } = scene;
    Some(Slot::Switch(match name {
        "method" => return Some(Slot::Method(&mut scene.method)),
        "dt" => return Some(Slot::Number(&mut scene.dt, SMALLEST)),
        "duration" => return Some(Slot::Number(&mut scene.duration, 0.0)),
        "side_rule" => return Some(Slot::SideRule(&mut rules.side_rule)),
        "navmesh" => &mut layers.navmesh,
        "astar" => &mut layers.astar,
        "funnel" => &mut layers.funnel,
        "walls" => &mut layers.walls,
        "traffic" => &mut layers.traffic,
        "contact" => &mut layers.contact,
        "unstick" => &mut layers.unstick,
        "reservation" => &mut rules.reservation,
        "by_priority" => &mut rules.priority,
        "waiting_points" => &mut rules.waiting_points,
        "one_way" => &mut rules.one_way,
        "replan" => &mut rules.replan,
        "limit_last_step" => &mut rules.limit_last_step,
        "whole_correction" => &mut rules.whole_correction,
        "clearance" => &mut rules.clearance,
        "parting" => &mut rules.parting,
        _ => return None,
    }))
}

fn agent_slot<'a>(agent: &'a mut Agent, name: &str) -> Option<Slot<'a>> {
    Some(match name {
        "radius" => Slot::Number(&mut agent.radius, SMALLEST),
        "speed" => Slot::Number(&mut agent.speed, 0.0),
        "max_speed" => Slot::Number(&mut agent.max_speed, 0.0),
        "horizon" => Slot::Number(&mut agent.horizon, SMALLEST),
        "wall_horizon" => Slot::Number(&mut agent.wall_horizon, SMALLEST),
        "neighbor_distance" => Slot::Number(&mut agent.neighbor_distance, 0.0),
        "max_neighbors" => Slot::Count(&mut agent.max_neighbors),
        "priority" => Slot::Whole(&mut agent.priority),
        "avoids" => Slot::Switch(&mut agent.avoids),
        _ => return None,
    })
}

impl Slot<'_> {
    fn input(&self) -> Input {
        fn menu<T: PartialEq>(name: &str, options: &[(&str, T)], value: &T) -> Input {
            let chosen = options.iter().find(|option| option.1 == *value).map_or("", |option| option.0).into();
            let options =
                options.iter().map(|(word, _)| (word.to_string(), phrase(format!("{name}.{word}")))).collect();
            Input::Options { chosen, options, menu: true }
        }
        let typed = |text: String| Input::Typed { text, numeric: true };
        match self {
            Self::Number(number, _) => typed(number.to_string()),
            Self::Count(count) => typed(count.to_string()),
            Self::Whole(whole) => typed(whole.to_string()),
            Self::Switch(on) => Input::Switch(**on),
            Self::Method(method) => menu("method", METHODS, method),
            Self::SideRule(rule) => menu("side_rule", &SIDE_RULES, rule),
        }
    }

    /// `None`, with nothing changed, if the value does not suit.
    fn put(self, text: &str) -> Option<()> {
        fn find<T: Copy>(options: &[(&str, T)], word: &str) -> Option<T> {
            options.iter().find(|option| option.0 == word).map(|option| option.1)
        }
        match self {
            Self::Number(number, least) => *number = text.parse().ok().filter(|n| (least..=LARGEST).contains(n))?,
            Self::Count(count) => *count = text.parse::<i32>().ok()?.try_into().ok()?,
            Self::Whole(whole) => *whole = text.parse().ok()?,
            Self::Switch(on) => *on = find(&[("0", false), ("1", true)], text)?,
            Self::Method(method) => *method = find(METHODS, text)?,
            Self::SideRule(rule) => *rule = find(&SIDE_RULES, text)?,
        }
        Some(())
    }
}

/// For one agent, or for all. False, with nothing changed, if the file format would refuse the result.
pub fn change(scene: &mut Scene, agent: Option<usize>, name: &str, value: &Value) -> bool {
    let (text, clock) = (written(value), (scene.dt, scene.duration));
    if let Some(slot) = scene_slot(scene, name) {
        let taken = slot.put(&text).is_some() && scene.steps() <= Limits::BROWSER.steps;
        if !taken {
            (scene.dt, scene.duration) = clock;
        }
        return taken;
    }
    let put = |agent: &mut Agent| agent_slot(agent, name).and_then(|slot| slot.put(&text)).is_some();
    let mut chosen = scene.agents.iter_mut().enumerate().filter(|(id, _)| agent.is_none_or(|agent| agent == *id));
    put(&mut Agent::new(glam::Vec2::ZERO, sidestep_core::sim::Intent::Stay)) && chosen.all(|(_, agent)| put(agent))
}

pub fn written(value: &Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::Point(point) => format!("{},{}", point.x, point.y),
        Value::Word(word) => word.trim().into(),
    }
}

/// `None` for an agent's setting if there is no such agent.
pub fn control(scene: &Scene, agent: usize, name: &'static str) -> Option<Control> {
    let &Scene { dt, duration, method, layers, rules, .. } = scene;
    let input = match scene_slot(&mut Scene { dt, duration, method, layers, rules, ..Scene::default() }, name) {
        Some(slot) => slot.input(),
        None => agent_slot(&mut scene.agents.get(agent)?.clone(), name)?.input(),
    };
    Some(Control { name, input })
}

/// The settings in which `scene` differs from `other`, with its own values.
pub fn differences(scene: &Scene, other: &Scene) -> Vec<(&'static str, Value)> {
    let differs = |name: &'static str| {
        let agents = if AGENT.contains(&name) { scene.agents.len() } else { 1 };
        let agent = (0..agents).find(|&agent| control(scene, agent, name) != control(other, agent, name))?;
        Some(match control(scene, agent, name)?.input {
            Input::Switch(on) => (name, Value::flag(on)),
            Input::Typed { text, .. } | Input::Options { chosen: text, .. } => (name, Value::Word(text)),
            _ => return None,
        })
    };
    names().filter_map(differs).collect()
}

/// The same, as a pane's note: `Reservation off`.
pub fn differences_text(scene: &Scene, other: &Scene) -> Text {
    let said = |(name, value): (&str, Value)| {
        let value = match value {
            Value::Number(on) => phrase(if on == 0.0 { "side_rule.off" } else { "side_rule.on" }),
            Value::Word(word) if matches!(name, "method" | "side_rule") => phrase(format!("{name}.{word}")),
            other => plain(written(&other)),
        };
        phrase("setting").with("name", phrase(format!("control.{name}"))).with("value", value)
    };
    let all = differences(scene, other).into_iter().map(said);
    all.reduce(|first, second| phrase("list").with("first", first).with("second", second))
        .unwrap_or(phrase("no-difference"))
}
