//! A figure whose state is more than a few settings.

use std::any::Any;

use sidestep_core::sim::{Scene, Timeline};

use super::{Edit, Figure, LinkError, Value, View};
use crate::draw::example;

/// Stands in for a lesson's state and functions. It is a trait so that the steps' wasm holds none of its code.
pub trait Editor: Any {
    /// Returns what the clock should then do.
    fn set(&mut self, name: &str, value: &Value) -> Option<Edit>;
    fn scenes(&self) -> Vec<Scene>;
    fn view(&self, runs: &[Timeline], time: f32) -> View;
    fn link(&self, time: f32) -> String;
    /// Returns the link's time.
    fn open(&mut self, query: &str) -> Result<f32, LinkError>;
}

impl Figure {
    pub fn editor<T: Editor>(&self) -> Option<&T> {
        (self.editor.as_deref()? as &dyn Any).downcast_ref()
    }

    pub fn editor_mut<T: Editor>(&mut self) -> Option<&mut T> {
        self.stale = true;
        (self.editor.as_deref_mut()? as &mut dyn Any).downcast_mut()
    }

    /// What the figure shows, as scenes, and the time in them.
    pub(crate) fn scenes_to_edit(&self) -> (Vec<Scene>, f32) {
        let scenes = (self.lesson.scenes)(&self.state);
        if !scenes.is_empty() {
            return (scenes, self.time);
        }
        let two_bodies = || example::carrying_on(&self.state, &example::bodies(&self.state));
        (vec![self.lesson.sketch.map_or_else(two_bodies, |sketch| sketch(&self.state))], 0.0)
    }
}
