//! When a figure simulates, when it draws and when it rewrites its words, so that no frame takes long.

use std::sync::Arc;

use leptos::prelude::*;
use sidestep_lessons::figure::{Edit, Figure};
use web_sys::Element;

use super::Live;
use crate::pace;
use crate::watch::{listen, now};

/// Milliseconds of script in one frame of a drag, on a slow processor and on a quick one. A piece of work that has
/// begun runs over, by up to twice as long as a drawing takes.
const DRAG_FRAME: [f64; 2] = [2.5, 5.0];
/// The least of those that goes to words that are behind.
const WORDS: f64 = 0.6;
/// Milliseconds of simulation in any other frame.
const SLICE: f64 = 8.0;
/// Frames stay short for this many milliseconds after a drag, since another often follows.
const AFTER_DRAG: f64 = 300.0;
/// The most seconds that one frame plays, so that a tab back from the background does not jump.
const LONGEST_FRAME: f32 = 0.1;

#[derive(Clone, Copy, Default)]
pub(super) struct Frames {
    off_screen: bool,
    requested: bool,
    /// When the last played frame was drawn.
    played: Option<f64>,
    pressed: bool,
    /// Until when frames are those of a drag.
    drag_ends: f64,
    /// A move was seen to at once, so the frame that it falls in has nothing to add.
    spent: bool,
    /// Milliseconds that drawing has lately taken.
    drawing: f64,
    /// The words are of an older view than the panes.
    untold: bool,
}

impl Live {
    pub fn attach(self, figure: &Element) {
        self.element.set_value(Some(figure.clone()));
        // A slider does not say whether a finger or a key moves it, so the figure watches for presses.
        listen(figure, "pointerdown", move |_| self.press());
        for name in ["pointerup", "pointercancel", "blur"] {
            listen(&window(), name, move |_| self.lift());
        }
        on_cleanup(pace::release);
    }

    pub(super) fn press(self) {
        self.frames.write_value().pressed = true;
    }

    pub(super) fn lift(self) {
        self.frames.write_value().pressed = false;
        if self.finger.write_value().take().is_some() {
            self.frames.write_value().drag_ends = now() + AFTER_DRAG;
            self.show();
            self.changed.set(true);
        }
    }

    /// For edits that come in a stream, from a drag or a slider. However many there are, a frame is drawn once.
    pub fn follow(self, edit: Edit) {
        self.model().borrow_mut().follow(&edit);
        let Frames { pressed, spent, .. } = self.frames.get_value();
        if pressed {
            self.frames.write_value().drag_ends = f64::MAX;
            self.finger.set_value(Some(edit));
        }
        // Now rather than in the frame's callback, by when animations have changed the styles that a canvas's text needs.
        if !spent {
            self.work();
            let mut frames = self.frames.write_value();
            frames.spent = frames.requested;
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
        self.show();
        self.go_on(unfinished);
    }

    /// Leaves nothing for a later frame but simulation.
    fn show(self) {
        self.draw();
        self.tell();
        pace::release();
    }

    /// One frame's share. In a drag the panes come first, and where time is short the words take several frames.
    fn work(self) {
        self.advance();
        let (Frames { drag_ends, drawing, untold, off_screen, .. }, began) = (self.frames.get_value(), now());
        if began > drag_ends || off_screen {
            return self.refresh();
        }
        pace::hold();
        let budget = (SLICE - 2.0 * drawing).clamp(DRAG_FRAME[0], DRAG_FRAME[1]);
        let (model, deadline) = (self.model(), began + budget);
        let words = if untold || pace::is_behind() { WORDS } else { 0.0 };
        let mut unfinished = compute_for(&mut model.borrow_mut(), budget - words - drawing);
        let left = deadline - words - now();
        if !self.draw() && unfinished && left > 0.0 {
            unfinished = compute_for(&mut model.borrow_mut(), left);
        }
        let told = self.tell_until(deadline.max(now() + WORDS));
        self.go_on(unfinished || !told || !model.borrow().has_nothing_new());
    }

    /// False if there was only a handle to move.
    fn draw(self) -> bool {
        if self.model().borrow().has_nothing_new() {
            self.stages.read_value().iter().for_each(|stage| stage.place_handles());
            return false;
        }
        let began = now();
        let view = self.model().borrow_mut().view();
        self.newest.set_value(Arc::new(view));
        self.stages.read_value().iter().for_each(|stage| stage.draw());
        let mut frames = self.frames.write_value();
        // It changes slowly, since one slow frame says little.
        frames.drawing += (now() - began - frames.drawing) * 0.25;
        frames.untold = true;
        true
    }

    /// Hands the newest view to the components.
    fn tell(self) {
        if std::mem::take(&mut self.frames.write_value().untold) {
            self.told.write_value().set(self.newest.get_value());
            if self.finger.read_value().is_none() {
                self.changed.set(true);
            }
        }
        let model = self.model();
        change(self.time, model.borrow().time());
        change(self.playing, model.borrow().is_playing());
    }

    /// Finishes the words of one view before it starts on a newer. True if none are left.
    fn tell_until(self, deadline: f64) -> bool {
        let told = pace::run_until(deadline) && {
            self.tell();
            pace::run_until(deadline)
        };
        if told {
            pace::release();
        }
        told
    }

    fn go_on(self, unfinished: bool) {
        let (playing, mut frames) = (self.model().borrow().is_playing(), self.frames.write_value());
        // Not in an effect, which would wait behind the words that it speaks of.
        if let Some(figure) = &*self.element.read_value() {
            let _ = figure.toggle_attribute_with_force("data-busy", unfinished);
        }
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
        frames.requested = false;
        drop(frames);
        self.work();
    }

    fn advance(self) {
        let now = now();
        let passed = self.frames.write_value().played.replace(now).map_or(0.0, |last| now - last) as f32 / 1000.0;
        self.model().borrow_mut().advance(passed.min(LONGEST_FRAME));
    }
}

fn change<T: Copy + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.get_untracked() != value {
        signal.set(value);
    }
}

/// Does at least one piece. True if there may be more to compute.
pub fn compute_for(figure: &mut Figure, milliseconds: f64) -> bool {
    let deadline = now() + milliseconds;
    while figure.compute() {
        if now() >= deadline {
            return true;
        }
    }
    false
}
