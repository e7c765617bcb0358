//! The vocabulary that steps are written in, and the [`Figure`] that runs one.

mod control;
mod editor;
mod link;
mod pane;
mod runs;
mod setting;
mod shape;
mod state;
mod text;
mod view;

pub use control::*;
pub use editor::Editor;
pub use link::LinkError;
pub(crate) use link::Query;
pub use pane::*;
pub(crate) use setting::*;
pub use shape::*;
pub use state::*;
pub use text::*;
pub use view::*;

use sidestep_core::sim::{Scene, Timeline};

/// More seconds than any timeline has.
const LONGEST: f32 = 1000.0;

/// One step of the article, as pure functions of the reader's state.
pub struct Lesson {
    pub slug: &'static str,
    /// The name of the listing that its code stepper shows.
    pub listing: Option<&'static str>,
    /// Where the timeline stands at first, so that the still figure already tells its story.
    pub(crate) opening_time: f32,
    /// What its links carry. Once released, a name keeps its meaning and its default.
    pub(crate) settings: &'static [&'static dyn Setting],
    /// What to simulate.
    pub(crate) scenes: fn(&State) -> Vec<Scene>,
    /// Called with the name of a setting that has just changed, to bring others into line with it.
    pub(crate) react: fn(&mut State, &str),
    /// The settings that tell a new story, so that changing one plays it from the start.
    pub(crate) replays: &'static [&'static str],
    pub(crate) view: fn(&Moment) -> View,
    /// What the sandbox opens while the step simulates nothing. Without one, A and B carry on as they are.
    pub(crate) sketch: Option<fn(&State) -> Scene>,
    pub(crate) editor: Option<fn() -> Box<dyn Editor>>,
}

impl Lesson {
    pub(crate) const fn new(slug: &'static str, opening_time: f32, view: fn(&Moment) -> View) -> Self {
        Self {
            slug,
            listing: None,
            settings: &[],
            opening_time,
            scenes: |_| Vec::new(),
            react: |_, _| {},
            replays: &[],
            view,
            sketch: None,
            editor: None,
        }
    }
}

/// What a view is drawn from.
pub(crate) struct Moment<'a> {
    pub state: &'a State,
    /// One for each of the lesson's scenes, perhaps not yet computed to the end.
    pub runs: &'a [Timeline],
    pub time: f32,
}

/// Anything that a reader can do to a figure.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Set(String, Value),
    /// Pauses at this time.
    Seek(f32),
    /// From the start, if the timeline is at its end.
    Play,
    Pause,
    Reset,
}

impl Edit {
    /// Reads edits as the prose writes them: `reset&horizon=3.1&b=2,1&time=0&play`.
    pub fn parse_all(text: &str) -> Vec<Self> {
        let parse = |part: &str| match part.split_once('=') {
            Some(("time", time)) => decimal(time).map(Self::Seek),
            Some((name, value)) => Some(Self::Set(name.into(), Value::parse(value))),
            None if part == "play" => Some(Self::Play),
            None if part == "pause" => Some(Self::Pause),
            None => (part == "reset").then_some(Self::Reset),
        };
        text.split('&').filter_map(parse).collect()
    }

    pub(crate) fn index(name: &str, index: usize) -> Self {
        Self::Set(name.into(), Value::Number(index as f32))
    }
}

/// A lesson with the reader's state, its simulations and its clock.
pub struct Figure {
    lesson: &'static Lesson,
    state: State,
    editor: Option<Box<dyn Editor>>,
    runs: Vec<Timeline>,
    /// Whether `runs` may be of an older state. Several edits in one frame then cost one new run.
    stale: bool,
    lag: Option<runs::Lag>,
    /// The time of the last view, if nothing else has changed since.
    drawn_at: Option<f32>,
    time: f32,
    duration: f32,
    playing: bool,
    /// Off for readers who ask for less motion: a new story then opens at its end.
    pub autoplay: bool,
}

impl Figure {
    /// Seconds in a single step of the timeline.
    pub const TICK: f32 = 0.05;

    pub fn new(lesson: &'static Lesson) -> Self {
        let (state, time) = (State::default(), lesson.opening_time);
        let editor = lesson.editor.map(|new| new());
        Self {
            lesson,
            state,
            editor,
            runs: Vec::new(),
            stale: true,
            lag: None,
            drawn_at: None,
            time,
            duration: f32::MAX,
            playing: false,
            autoplay: true,
        }
    }

    pub fn time(&self) -> f32 {
        self.time
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn apply(&mut self, edit: &Edit) {
        self.drawn_at = None;
        match edit {
            Edit::Reset if self.editor.is_some() => self.apply(&Edit::Set("reset".into(), Value::flag(true))),
            Edit::Set(name, value) if self.editor.is_some() => {
                self.stale = true;
                let editor = self.editor.as_mut().filter(|_| value.is_finite());
                if let Some(then) = editor.and_then(|editor| editor.set(name, value)) {
                    self.apply(&then);
                }
            }
            Edit::Set(name, value) => {
                self.set(name, value);
                self.stale = true;
            }
            Edit::Seek(time) if time.is_finite() => (self.time, self.playing) = (time.max(0.0), false),
            Edit::Seek(_) | Edit::Pause => self.playing = false,
            Edit::Play => {
                self.playing = true;
                if self.time >= self.duration - Self::TICK / 2.0 {
                    self.time = 0.0;
                }
            }
            Edit::Reset => *self = Self { autoplay: self.autoplay, ..Self::new(self.lesson) },
        }
    }

    /// Moves the clock on, if it is playing, but not past what has been computed.
    pub fn advance(&mut self, seconds: f32) {
        if self.playing {
            self.time = (self.time + seconds).min(self.computed_time()).max(self.time);
        }
    }

    /// Also stops the clock at the end of the timeline, whose length only the view knows.
    pub fn view(&mut self) -> View {
        self.renew_runs();
        let view = self.view_at(self.time.min(LONGEST));
        self.duration = view.duration;
        if self.time <= view.duration {
            return view;
        }
        (self.time, self.playing) = (view.duration, false);
        self.view_at(view.duration)
    }

    fn view_at(&mut self, time: f32) -> View {
        let mut view = match &self.editor {
            Some(editor) => editor.view(&self.runs, time),
            None => (self.lesson.view)(&Moment { state: self.shown_state(), runs: &self.runs, time }),
        };
        self.bring_up_to_date(&mut view);
        view
    }

    fn set(&mut self, name: &str, value: &Value) {
        self.state.set(name, value.clone());
        (self.lesson.react)(&mut self.state, name);
        if self.lesson.replays.contains(&name) {
            (self.time, self.playing) = if self.autoplay { (0.0, true) } else { (f32::MAX, false) };
        }
    }
}
