//! A figure's simulations, computed a little at a time.

use glam::Vec2;
use sidestep_core::sim::{Scene, Timeline};

use super::{Edit, Figure, Handle, Input, State, Value, View};
use crate::draw::playback::MANY;

/// During a drag the last runs stay on show until newer ones reach the same moment. Showing each new run as far as
/// it had got would make the agents jump back and forth in time.
pub(super) struct Lag {
    /// The setting under the finger.
    name: String,
    /// What the runs on show were made from.
    shown: State,
    coming: Option<Coming>,
}

struct Coming {
    state: State,
    runs: Vec<Timeline>,
    /// Started one at a time, since each may need a NavMesh.
    unstarted: std::vec::IntoIter<Scene>,
}

impl Figure {
    /// Like [`apply`](Self::apply), for one of a stream of edits. The view may then trail the state for a while,
    /// except for the handle or slider that is being moved.
    pub fn follow(&mut self, edit: &Edit) {
        let small = self.runs.first().is_some_and(is_small);
        match edit {
            Edit::Set(name, value) if small && !self.stale && self.editor.is_none() => {
                let begin = || Lag { name: String::new(), shown: self.state.clone(), coming: None };
                self.lag.get_or_insert_with(begin).name.clone_from(name);
                self.set(name, value);
            }
            _ => self.apply(edit),
        }
    }

    /// Does the most urgent piece of simulation. False if there was none.
    pub fn compute(&mut self) -> bool {
        self.renew_runs();
        self.extend_runs(self.time) || self.catch_up() || self.extend_runs(f32::MAX)
    }

    fn extend_runs(&mut self, time: f32) -> bool {
        let stepped = step_toward(&mut self.runs, time);
        self.drawn_at.take_if(|_| stepped);
        stepped
    }

    /// The view with everything computed.
    pub fn settled_view(&mut self) -> View {
        while self.compute() {}
        self.view()
    }

    /// How far the clock may run before it must wait for the simulation.
    pub(super) fn computed_time(&self) -> f32 {
        self.runs.iter().filter(|run| !run.is_complete()).map(|run| run.world().time()).fold(f32::MAX, f32::min)
    }

    pub(super) fn renew_runs(&mut self) {
        if std::mem::take(&mut self.stale) {
            (self.lag, self.drawn_at) = (None, None);
            let mut old = std::mem::take(&mut self.runs).into_iter();
            let keep_or_start = |scene: Scene| match old.next() {
                Some(run) if *run.scene() == scene => run,
                run => Timeline::reusing(scene, run.filter(is_small).as_ref().as_slice()),
            };
            let scenes =
                self.editor.as_ref().map_or_else(|| (self.lesson.scenes)(&self.state), |editor| editor.scenes());
            self.runs = scenes.into_iter().map(keep_or_start).collect();
        }
    }

    fn catch_up(&mut self) -> bool {
        let Some(lag) = &mut self.lag else { return false };
        let Some(coming) = &mut lag.coming else {
            let scenes = (self.lesson.scenes)(&self.state);
            if self.runs.iter().map(Timeline::scene).eq(&scenes) {
                (self.lag, self.drawn_at) = (None, None);
            } else {
                lag.coming =
                    Some(Coming { state: self.state.clone(), runs: Vec::new(), unstarted: scenes.into_iter() });
            }
            return true;
        };
        if let Some(scene) = coming.unstarted.next() {
            let earlier: Vec<_> = self.runs.iter().chain(&coming.runs).collect();
            coming.runs.push(Timeline::reusing(scene, &earlier));
        } else if !step_toward(&mut coming.runs, self.time)
            && let Some(Coming { state, runs, .. }) = lag.coming.take()
        {
            (lag.shown, self.runs, self.drawn_at) = (state, runs, None);
        }
        true
    }

    /// The state that goes with the runs.
    pub(super) fn shown_state(&self) -> &State {
        self.lag.as_ref().map_or(&self.state, |lag| &lag.shown)
    }

    /// Whether a new view would differ from the last only in the thing that is being moved.
    pub fn has_nothing_new(&self) -> bool {
        !self.stale && self.drawn_at == Some(self.time)
    }

    /// Where a handle of a view that trails the state has been dragged since.
    pub fn under_finger(&self, handle: &Handle) -> Vec2 {
        match &self.lag {
            Some(lag) if lag.name == handle.name => self.state.point_or(&handle.name, handle.at),
            _ => handle.at,
        }
    }

    pub(super) fn bring_up_to_date(&mut self, view: &mut View) {
        self.drawn_at = Some(self.time);
        let Some(Lag { name, .. }) = &self.lag else { return };
        for handle in view.panes.iter_mut().flat_map(|pane| &mut pane.handles) {
            handle.at = self.under_finger(handle);
        }
        for control in view.controls.iter_mut().chain(&mut view.more).filter(|control| control.name == name) {
            if let (Input::Slider { value, .. }, Some(Value::Number(now))) = (&mut control.input, self.state.get(name))
            {
                *value = *now;
            }
        }
    }
}

/// Two large crowds at once would take too much memory.
fn is_small(run: &Timeline) -> bool {
    run.scene().agents.len() <= MANY
}

/// Steps the run that is furthest behind. False once all have the frame after `time`, which drawing leads up to.
fn step_toward(runs: &mut [Timeline], time: f32) -> bool {
    let short = runs.iter_mut().filter(|run| !run.is_complete() && run.world().time() <= time + 1e-4);
    short.min_by_key(|run| run.world().steps()).map(|run| run.compute(1)).is_some()
}
