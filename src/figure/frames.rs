//! When a figure simulates and when it draws, so that no frame takes long.

use leptos::prelude::*;
use sidestep_lessons::figure::{Edit, Figure, Value};

use super::Live;
use crate::watch::now;

/// Milliseconds of script in one frame of a drag. A step of simulation that has begun may run over.
const DRAG_FRAME: f64 = 5.0;
/// Milliseconds of simulation in any other frame.
const SLICE: f64 = 8.0;
/// A drag is over once nothing has moved for this many milliseconds.
const STILL_AFTER: f64 = 150.0;
/// The most seconds that one frame plays, so that a tab back from the background does not jump.
const LONGEST_FRAME: f32 = 0.1;

#[derive(Clone, Copy, Default)]
pub(super) struct Frames {
    off_screen: bool,
    requested: bool,
    /// When the last played frame was drawn.
    played: Option<f64>,
    /// When a finger last moved something.
    moved: Option<f64>,
    /// That move was seen to at once, so the frame that it falls in has nothing to add.
    spent: bool,
    /// Milliseconds that drawing has lately taken.
    drawing: f64,
}

impl Live {
    /// For edits that come in a stream, from a drag or a slider. However many there are, a frame is drawn once.
    pub fn follow(self, edit: &Edit) {
        self.model().borrow_mut().follow(edit);
        self.frames.write_value().moved = Some(now());
        if !self.frames.get_value().requested {
            self.work();
            let mut frames = self.frames.write_value();
            frames.spent = frames.requested;
        }
        // Last, so that the canvases are drawn before the page changes.
        if let Edit::Set(name, Value::Point(_)) = edit {
            self.finger.set(Some(name.clone()));
        }
    }

    pub fn set_on_screen(self, on_screen: bool) {
        self.frames.update_value(|frames| (frames.off_screen, frames.played) = (!on_screen, None));
        if on_screen {
            self.refresh();
        }
    }

    /// Shows a change at once.
    pub(super) fn refresh(self) {
        let unfinished = compute_for(&mut self.model().borrow_mut(), SLICE);
        self.draw();
        self.go_on(unfinished);
    }

    /// One frame's share. Where a drag leaves no time for both, frames either simulate or draw.
    fn work(self) {
        let (Frames { moved, drawing, .. }, began) = (self.frames.get_value(), now());
        if moved.is_none_or(|moved| began - moved > STILL_AFTER) {
            return self.refresh();
        }
        let model = self.model();
        let mut unfinished = compute_for(&mut model.borrow_mut(), (DRAG_FRAME - drawing).max(0.5));
        if model.borrow().has_nothing_new() {
            compute_for(&mut model.borrow_mut(), began + DRAG_FRAME - now());
            unfinished = true;
        } else {
            self.draw();
        }
        self.go_on(unfinished);
    }

    fn draw(self) {
        let (model, began) = (self.model(), now());
        let mut figure = model.borrow_mut();
        self.refreshed.set(true);
        self.view.set(figure.view());
        change(self.time, figure.time());
        change(self.playing, figure.is_playing());
        // Queued behind the effects that those signals have woken. It rises slowly, since one slow frame says little.
        queue_microtask(move || {
            self.frames.try_update_value(|frames| frames.drawing += (now() - began - frames.drawing) * 0.25);
        });
    }

    fn go_on(self, unfinished: bool) {
        change(self.busy, unfinished);
        let (playing, mut frames) = (self.playing.get_untracked(), self.frames.write_value());
        if !playing {
            frames.played = None;
        }
        if (unfinished || playing) && !frames.off_screen && !frames.requested {
            frames.requested = true;
            request_animation_frame(move || self.frame());
        }
    }

    fn frame(self) {
        // The reader may have left the step since the frame was requested.
        let Some(mut frames) = self.frames.try_write_value() else { return };
        if std::mem::take(&mut frames.spent) {
            return request_animation_frame(move || self.frame());
        }
        let now = now();
        let passed = frames.played.replace(now).map_or(0.0, |last| now - last) as f32 / 1000.0;
        frames.requested = false;
        drop(frames);
        self.model().borrow_mut().advance(passed.min(LONGEST_FRAME));
        self.work();
    }
}

fn change<T: Copy + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.get_untracked() != value {
        signal.set(value);
    }
}

/// True if there may be more to compute.
pub fn compute_for(figure: &mut Figure, milliseconds: f64) -> bool {
    let deadline = now() + milliseconds;
    while now() < deadline {
        if !figure.compute() {
            return false;
        }
    }
    true
}
