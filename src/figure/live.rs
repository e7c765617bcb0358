//! A running figure: its model, and the signals that components read.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use sidestep_lessons::figure::{Edit, Figure, LinkError, Meaning, Text, Value, View, phrase};
use web_sys::Element;

use super::frames::Frames;
use super::stage::Stage;
use crate::reactive::{Derived, Feed};
use crate::watch::after_quiet;
use crate::words::Words;

/// How long a figure must rest before its state is told to anyone.
const QUIET: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub struct Live {
    pub slug: &'static str,
    /// What the words and controls show. In a drag on a slow device it is a few frames behind the panes.
    pub(super) told: StoredValue<Feed<View>>,
    /// Set at each change outside a drag, and at the end of one.
    pub(super) changed: RwSignal<bool>,
    pub time: RwSignal<f32>,
    pub playing: RwSignal<bool>,
    /// The meaning that the reader points at in the prose, which the panes light.
    pub lit: RwSignal<Option<Meaning>>,
    /// The meaning that the reader points at in a pane, which the prose lights.
    pub pointed: RwSignal<Option<Meaning>>,
    /// Why the last link could not be opened, until the reader dismisses it.
    pub problem: RwSignal<Option<LinkError>>,
    pub words: StoredValue<Words>,
    /// What the panes show.
    pub(super) newest: StoredValue<Arc<View>>,
    pub(super) stages: StoredValue<Vec<Stage>>,
    /// The last move of the drag that is going on.
    pub(super) finger: StoredValue<Option<Edit>>,
    pub(super) element: StoredValue<Option<Element>, LocalStorage>,
    figure: StoredValue<Rc<RefCell<Figure>>, LocalStorage>,
    pub(super) frames: StoredValue<Frames>,
}

impl Live {
    pub fn new(slug: &'static str, figure: Rc<RefCell<Figure>>, words: Words) -> Self {
        let view = Arc::new(figure.borrow_mut().view());
        let time = figure.borrow().time();
        Self {
            newest: StoredValue::new(view.clone()),
            stages: StoredValue::default(),
            finger: StoredValue::default(),
            slug,
            told: StoredValue::new(Feed::new(view)),
            changed: RwSignal::new(false),
            time: RwSignal::new(time),
            playing: RwSignal::new(false),
            element: StoredValue::new_local(None),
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

    /// Reading it does not make an effect follow it: a [`part`](Self::part) does.
    pub fn view(self) -> Arc<View> {
        self.told.read_value().get()
    }

    /// A part of the view that notifies only when it changes.
    pub fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&View) -> T + Send + Sync + 'static,
    ) -> Derived<T> {
        self.told.write_value().part(of)
    }

    /// Calls `act` whenever the figure has changed and come to rest, with no finger on it.
    pub fn on_rest(self, act: impl Fn() + 'static) {
        let unless_held = move || {
            if self.finger.read_value().is_none() {
                act();
            }
        };
        after_quiet(QUIET, move || self.changed.track(), unless_held);
    }

    /// Where the finger has put this slider. Setting it from an older view would pull it back.
    pub(super) fn slid(self, slider: &str) -> Option<f32> {
        match self.finger.read_value().as_ref()? {
            Edit::Set(name, Value::Number(value)) if name == slider => Some(*value),
            Edit::Seek(time) if slider == "time" => Some(*time),
            _ => None,
        }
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
}
