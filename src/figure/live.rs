//! A running figure: its model, the signals that components read, and its animation frames.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use sidestep_lessons::figure::{Edit, Figure, LinkError, Meaning, Text, Value, View, phrase};

use crate::reactive::Derived;
use crate::watch::now;
use crate::words::Words;

/// Milliseconds of script in one frame. Simulation gets what drawing leaves, and is finished over the next frames.
const FRAME: f64 = 6.0;
/// Simulation always gets this many, or a slow machine would never finish.
const LEAST_SLICE: f64 = 1.0;
/// Its milliseconds while no finger is moving anything, which is so once none has for `STILL_AFTER`.
const IDLE_SLICE: f64 = 8.0;
const STILL_AFTER: f64 = 120.0;
/// The most seconds that one frame plays, so that a tab back from the background does not jump.
const LONGEST_FRAME: f32 = 0.1;

#[derive(Clone, Copy)]
pub struct Live {
    pub slug: &'static str,
    pub view: RwSignal<View>,
    pub time: RwSignal<f32>,
    pub playing: RwSignal<bool>,
    /// Whether results are still to come.
    pub busy: RwSignal<bool>,
    /// The meaning that the reader points at in the prose, which the panes light.
    pub lit: RwSignal<Option<Meaning>>,
    /// The meaning that the reader points at in a pane, which the prose lights.
    pub pointed: RwSignal<Option<Meaning>>,
    /// Why the last link could not be opened, until the reader dismisses it.
    pub problem: RwSignal<Option<LinkError>>,
    pub words: StoredValue<Words>,
    /// An effect that reads this runs ahead of the others. Text drawn on a canvas after the page has changed makes
    /// the browser work out the page's styles an extra time.
    pub(crate) before_the_page: Derived<()>,
    refreshed: RwSignal<bool>,
    figure: StoredValue<Rc<RefCell<Figure>>, LocalStorage>,
    frames: StoredValue<Frames>,
}

#[derive(Clone, Copy, Default)]
struct Frames {
    off_screen: bool,
    requested: bool,
    /// When the last played frame was drawn.
    last: Option<f64>,
    /// When a finger last moved something.
    followed: f64,
    /// That move was drawn at once, so the frame that it falls in has nothing to add.
    drawn: bool,
    /// Milliseconds that drawing has lately taken.
    drawing: f64,
}

impl Live {
    pub fn new(slug: &'static str, figure: Rc<RefCell<Figure>>, words: Words) -> Self {
        let view = figure.borrow_mut().view();
        let time = figure.borrow().time();
        let refreshed = RwSignal::new(false);
        Self {
            before_the_page: Derived::new(move || refreshed.track()),
            refreshed,
            slug,
            view: RwSignal::new(view),
            time: RwSignal::new(time),
            playing: RwSignal::new(false),
            busy: RwSignal::new(false),
            lit: RwSignal::new(None),
            pointed: RwSignal::new(None),
            problem: RwSignal::new(None),
            words: StoredValue::new(words),
            figure: StoredValue::new_local(figure),
            frames: StoredValue::new(Frames::default()),
        }
    }

    pub fn say(self, text: &Text) -> String {
        self.words.with_value(|words| words.strings.say(text))
    }

    /// The string with this key.
    pub fn word(self, key: &str) -> String {
        self.say(&phrase(key))
    }

    /// A part of the view that notifies only when it changes.
    pub fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&View) -> T + Send + Sync + 'static,
    ) -> Derived<T> {
        Derived::new(move || of(&self.view.read()))
    }

    pub fn set(self, name: &str, value: Value) {
        self.apply(&[Edit::Set(name.into(), value)]);
    }

    pub fn link(self) -> String {
        self.figure.with_value(|figure| figure.borrow().link())
    }

    pub fn open(self, link: &str) {
        self.problem.set(self.figure.with_value(|figure| figure.borrow_mut().open(link)).err());
        self.refresh();
    }

    /// For what the view does not hold. After a change, [`apply`](Self::apply) shows it.
    pub fn model(self) -> Rc<RefCell<Figure>> {
        self.figure.get_value()
    }

    pub fn apply(self, edits: &[Edit]) {
        self.figure.with_value(|figure| edits.iter().for_each(|edit| figure.borrow_mut().apply(edit)));
        self.refresh();
    }

    /// For edits that come in a stream, from a drag or a slider. However many there are, a frame is drawn once.
    pub fn follow(self, edit: &Edit) {
        self.model().borrow_mut().follow(edit);
        self.frames.write_value().followed = now();
        if !self.frames.get_value().requested {
            self.refresh();
            let mut frames = self.frames.write_value();
            frames.drawn = frames.requested;
        }
    }

    pub fn set_on_screen(self, on_screen: bool) {
        self.frames.update_value(|frames| (frames.off_screen, frames.last) = (!on_screen, None));
        if on_screen {
            self.refresh();
        }
    }

    fn refresh(self) {
        let model = self.figure.get_value();
        let mut figure = model.borrow_mut();
        let Frames { followed, drawing, .. } = self.frames.get_value();
        let slice = if now() - followed > STILL_AFTER { IDLE_SLICE } else { (FRAME - drawing).max(LEAST_SLICE) };
        let unfinished = compute_for(&mut figure, slice);
        let began = now();
        self.refreshed.set(true);
        self.view.set(figure.view());
        change(self.time, figure.time());
        change(self.playing, figure.is_playing());
        change(self.busy, unfinished);
        // Queued behind the effects that those signals have woken.
        queue_microtask(move || {
            self.frames.try_update_value(|frames| frames.drawing = (now() - began).max(frames.drawing * 0.9));
        });

        let mut frames = self.frames.write_value();
        if !figure.is_playing() {
            frames.last = None;
        }
        if (unfinished || figure.is_playing()) && !frames.off_screen && !frames.requested {
            frames.requested = true;
            request_animation_frame(move || self.frame());
        }
    }

    fn frame(self) {
        // The reader may have left the step since the frame was requested.
        let Some(mut frames) = self.frames.try_write_value() else { return };
        if std::mem::take(&mut frames.drawn) {
            return request_animation_frame(move || self.frame());
        }
        let now = now();
        let last = frames.last.replace(now);
        frames.requested = false;
        drop(frames);
        let seconds = (last.map_or(0.0, |last| now - last) as f32 / 1000.0).min(LONGEST_FRAME);
        self.figure.with_value(|figure| figure.borrow_mut().advance(seconds));
        self.refresh();
    }
}

fn change<T: Copy + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.get_untracked() != value {
        signal.set(value);
    }
}

/// True if there is more to compute.
pub fn compute_for(figure: &mut Figure, milliseconds: f64) -> bool {
    let deadline = now() + milliseconds;
    while figure.compute() {
        if now() > deadline {
            return true;
        }
    }
    false
}
