//! A pane's canvas and the places of its handles. These follow the finger in every frame, so they go round the signals.

use std::sync::Arc;

use glam::Vec2;
use leptos::prelude::*;
use sidestep_lessons::figure::{Handle, Meaning, Pane, View};
use sidestep_lessons::paint::{Mark, Viewport, meaning_at, paint};
use web_sys::FocusOptions;

use super::{Live, tinted};
use crate::canvas::Surface;
use crate::reactive::effect;
use crate::tag::{Tag, TagRef};

/// What places a handle's element.
const PLACE: [&str; 3] = ["style", "data-x", "data-y"];

#[derive(Clone, Copy)]
pub struct Stage {
    pub surface: Surface,
    live: Live,
    index: usize,
    kept: StoredValue<Kept>,
}

#[derive(Default)]
struct Kept {
    drawn: Option<Drawn>,
    /// Stands still during a drag, so that the pane does not zoom under the finger.
    held: Option<Viewport>,
    handles: Vec<Placed>,
}

struct Drawn {
    view: Arc<View>,
    viewport: Viewport,
    marks: Vec<Mark>,
}

struct Placed {
    name: String,
    element: TagRef,
    spot: Option<Spot>,
}

#[derive(Clone, Copy, PartialEq)]
struct Spot {
    at: Vec2,
    radius: f32,
    meaning: Meaning,
    viewport: Viewport,
}

impl Stage {
    pub fn new(live: Live, index: usize) -> Self {
        let stage = Self { surface: Surface::new(), live, index, kept: StoredValue::default() };
        live.stages.update_value(|stages| {
            stages.retain(|other| !other.kept.is_disposed());
            stages.push(stage);
        });
        effect(move || {
            stage.surface.track();
            live.lit.track();
            stage.kept.write_value().drawn = None;
            stage.draw();
        });
        stage
    }

    /// Reads the pane as it was last drawn.
    pub fn read<T>(self, read: impl FnOnce(&Pane, Viewport) -> Option<T>) -> Option<T> {
        let kept = self.kept.read_value();
        kept.drawn.as_ref().and_then(|drawn| read(&drawn.view.panes[self.index], drawn.viewport))
    }

    pub fn viewport(self) -> Option<Viewport> {
        self.read(|_, viewport| Some(viewport))
    }

    pub fn hold(self, viewport: Option<Viewport>) {
        self.kept.write_value().held = viewport;
        self.draw();
    }

    pub fn meaning_at(self, pixel: Vec2) -> Option<Meaning> {
        meaning_at(&self.kept.read_value().drawn.as_ref()?.marks, pixel)
    }

    /// Shows the newest view, unless that is what it shows.
    pub fn draw(self) {
        let (Some(mut kept), view) = (self.kept.try_write_value(), self.live.newest.get_value()) else { return };
        let (Some(pane), Some(size)) = (view.panes.get(self.index), self.surface.size.get_untracked()) else { return };
        let viewport = kept.held.filter(|held| held.size == size).unwrap_or_else(|| Viewport::fit(pane, size));
        let same = |drawn: &Drawn| drawn.viewport == viewport && drawn.view.panes[self.index] == *pane;
        let marks = kept.drawn.take().filter(same).map(|drawn| drawn.marks).unwrap_or_else(|| {
            let marks = paint(pane, viewport, &self.live.words.read_value().strings, self.live.lit.get_untracked());
            self.surface.draw(&marks);
            marks
        });
        kept.drawn = Some(Drawn { view, viewport, marks });
        drop(kept);
        self.place_handles();
    }

    /// Makes `tag` the element of the handle called `name`.
    pub fn adopt(self, name: &str, mut tag: Tag) -> Tag {
        let (mut kept, element) = (self.kept.write_value(), TagRef::new());
        let spot = kept.drawn.as_ref().and_then(|drawn| self.spot(drawn, name));
        for (attribute, value) in spot.iter().flat_map(|spot| PLACE.into_iter().zip(spot.values())) {
            tag = tag.attr(attribute, &value);
        }
        kept.handles.retain(|placed| placed.name != name);
        kept.handles.push(Placed { name: name.into(), element, spot });
        tag.known_as(element)
    }

    /// Gives a handle the keyboard, with no ring and no scrolling.
    pub fn focus(self, name: &str) -> Option<()> {
        let element = self.kept.read_value().handles.iter().find(|placed| placed.name == name)?.element;
        let element = element.try_get_untracked()??;
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        options.set_focus_visible(false);
        (document().active_element().as_ref() != Some(&element)).then(|| _ = element.focus_with_options(&options))
    }

    pub fn place_handles(self) {
        let Some(mut kept) = self.kept.try_write_value() else { return };
        let Kept { drawn: Some(drawn), handles, .. } = &mut *kept else { return };
        handles.retain_mut(|placed| {
            let Some(spot) = self.spot(drawn, &placed.name).filter(|&spot| placed.spot != Some(spot)) else {
                return true;
            };
            let Some(element) = placed.element.try_get_untracked().flatten() else { return false };
            for (attribute, value) in PLACE.into_iter().zip(spot.values()) {
                let _ = element.set_attribute(attribute, &value);
            }
            placed.spot = Some(spot);
            true
        });
    }

    fn spot(self, Drawn { view, viewport, .. }: &Drawn, name: &str) -> Option<Spot> {
        let handle @ &Handle { radius, meaning, .. } = view.panes[self.index].handle_called(name)?;
        Some(Spot { at: self.live.model().borrow().under_finger(handle), radius, meaning, viewport: *viewport })
    }
}

impl Spot {
    fn values(self) -> [String; 3] {
        let (Vec2 { x, y }, size) = (self.viewport.pixel(self.at), self.radius * self.viewport.scale * 2.0);
        let style = format!("{};translate:{x:.1}px {y:.1}px;--size:{size:.0}px", tinted(self.meaning.name()));
        [style, self.at.x.to_string(), self.at.y.to_string()]
    }
}
