//! One canvas of a figure: position space or velocity space.

use glam::Vec2;

use super::{Edit, Geometry, Meaning, Point, Shape, State, Text, Weight, phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct Pane {
    pub title: Text,
    pub note: Text,
    /// The middle and half size of what must be in view. The pane shows more to fill its box.
    pub centre: Vec2,
    pub reach: Vec2,
    /// Width over height. Panes in a row share their height.
    pub aspect: f32,
    /// Whether it may share its row with another on a phone.
    pub half: bool,
    /// Whether the reader pans and zooms it, so that handles may lie outside.
    pub roams: bool,
    pub shapes: Vec<Shape>,
    pub handles: Vec<Handle>,
    pub targets: Vec<Target>,
}

/// Something to drag. Dragging sets the point called `name`.
#[derive(Clone, Debug, PartialEq)]
pub struct Handle {
    pub name: String,
    pub label: Text,
    pub at: Vec2,
    pub meaning: Meaning,
    /// The size of the thing that it moves, all of which can be grabbed.
    pub radius: f32,
    /// Done on taking hold of it.
    pub on_grab: Vec<Edit>,
}

/// Discs to tap. Whatever they do must also be possible with a control.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// Centres and radii.
    pub discs: Vec<(Vec2, f32)>,
    /// The setting that takes the index of the tapped disc.
    pub setting: Option<&'static str>,
    pub edits: Vec<Edit>,
}

impl Pane {
    /// What a tap at `point` does. It may miss a disc by `slack`.
    pub fn tap(&self, point: Vec2, slack: f32) -> Option<Vec<Edit>> {
        let (mut least, mut found) = (slack, None);
        for target in &self.targets {
            for (index, &(centre, radius)) in target.discs.iter().enumerate() {
                let gap = centre.distance(point) - radius;
                if gap < least {
                    (least, found) = (gap, Some((target, index)));
                }
            }
        }
        let (Target { setting, edits, .. }, index) = found?;
        Some(setting.map(|name| Edit::index(name, index)).into_iter().chain(edits.iter().cloned()).collect())
    }

    pub fn handle_called(&self, name: &str) -> Option<&Handle> {
        self.handles.iter().find(|handle| handle.name == name)
    }

    pub(crate) fn position(centre: Vec2, reach: Vec2) -> Self {
        Self {
            title: phrase("pane.position"),
            note: phrase("pane.position-note"),
            centre,
            reach,
            aspect: 1.15,
            half: false,
            roams: false,
            shapes: Vec::new(),
            handles: Vec::new(),
            targets: Vec::new(),
        }
    }

    /// What `who` could do.
    pub(crate) fn velocity(who: Text, centre: Vec2, reach: Vec2) -> Self {
        let note = phrase("pane.velocity-note").with("who", who);
        Self { title: phrase("pane.velocity"), note, ..Self::position(centre, reach) }
    }

    pub(crate) fn aspect(self, aspect: f32) -> Self {
        Self { aspect, ..self }
    }

    pub(crate) fn add(&mut self, meaning: Meaning, geometry: Geometry) -> &mut Shape {
        let index = self.shapes.len();
        self.shapes.push(Shape { geometry, meaning, weight: Weight::Normal, label: None });
        &mut self.shapes[index]
    }

    pub(crate) fn arrow(&mut self, meaning: Meaning, from: Vec2, along: Vec2) -> &mut Shape {
        self.add(meaning, Geometry::Arrow(from, from + along))
    }

    pub(crate) fn line(&mut self, meaning: Meaning, from: Vec2, to: Vec2) -> &mut Shape {
        self.add(meaning, Geometry::Line(vec![from, to]))
    }

    /// A handle for a setting, named by the string `handle.NAME`.
    pub(crate) fn handle(&mut self, point: Point, state: &State, meaning: Meaning) -> &mut Handle {
        self.handle_at(point.name.into(), phrase(format!("handle.{}", point.name)), point.of(state), meaning)
    }

    pub(crate) fn handle_at(&mut self, name: String, label: Text, at: Vec2, meaning: Meaning) -> &mut Handle {
        let index = self.handles.len();
        self.handles.push(Handle { name, label, at, meaning, radius: 0.0, on_grab: Vec::new() });
        &mut self.handles[index]
    }
}
