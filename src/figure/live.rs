//! A running figure: its model, and the signals that components read.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use sidestep_lessons::figure::{Edit, Figure, LinkError, Meaning, Text, Value, View, phrase};

use super::frames::Frames;
use crate::reactive::Derived;
use crate::words::Words;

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
    /// The handle last dragged. It is set at each move, which may come long before the view follows.
    pub(super) finger: RwSignal<Option<String>>,
    /// An effect that reads this runs ahead of the others. Text drawn on a canvas after the page has changed makes
    /// the browser work out the page's styles an extra time.
    pub(crate) before_the_page: Derived<()>,
    pub(super) refreshed: RwSignal<bool>,
    figure: StoredValue<Rc<RefCell<Figure>>, LocalStorage>,
    pub(super) frames: StoredValue<Frames>,
}

impl Live {
    pub fn new(slug: &'static str, figure: Rc<RefCell<Figure>>, words: Words) -> Self {
        let view = figure.borrow_mut().view();
        let time = figure.borrow().time();
        let refreshed = RwSignal::new(false);
        Self {
            before_the_page: Derived::new(move || refreshed.track()),
            refreshed,
            finger: RwSignal::new(None),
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
}
