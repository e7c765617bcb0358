//! The scene editor. Like a step, it is driven by named settings and gives a [`View`].

mod camera;
mod controls;
mod document;
mod edit;
mod gesture;
mod link;
mod load;
mod notes;
mod settings;
mod tools;
mod view;

pub(crate) use camera::Camera;
pub use controls::{JUMPS, SECTIONS, TOOLBAR};
pub(crate) use settings::{change, differences_text};
pub(crate) use view::position_pane;

use std::rc::Rc;

use glam::Vec2;
use sidestep_core::file::{self, Limits};
use sidestep_core::sim::{Scene, Timeline};

use crate::figure::{Edit, Editor, Lesson, LinkError, Text, Value, View, phrase};
use document::{Document, History, Version};
use gesture::Gesture;
use tools::Tool;

pub const LESSON: Lesson =
    Lesson { editor: Some(|| Box::new(Sandbox::new())), ..Lesson::new("sandbox", 0.0, |_| View::default()) };

pub const LARGEST_FILE: usize = Limits::BROWSER.bytes;

pub struct Sandbox {
    history: History,
    /// The reader's own scene, put aside when another was opened.
    aside: Option<Rc<Version>>,
    /// The scene as it was opened. Only once it is changed is there a new draft.
    opened: Option<Rc<Version>>,
    /// Off in an embed, which has no tools.
    pub editable: bool,
    tool: Tool,
    camera: Camera,
    agent: usize,
    /// The wall being edited, which then stands in for the agent as what Delete removes.
    ring: Option<usize>,
    /// Of two runs, the one that is inspected and whose settings are shown.
    side: usize,
    all_agents: bool,
    gesture: Option<Gesture>,
    /// The level's units in a pixel, and between grid lines.
    scale: Vec2,
    pivot: Option<Vec2>,
    /// What came of the last thing that the reader did.
    messages: Vec<Text>,
}

fn starter() -> Document {
    let scene = file::read(include_bytes!("starter.json"), Limits::BROWSER).scene.expect("the starter is tested");
    Document { scene, compare: None }
}

impl Sandbox {
    fn new() -> Self {
        let history = History::new(starter());
        Self {
            camera: Camera::fit(&history.now.document.scene),
            opened: Some(history.now.clone()),
            history,
            aside: None,
            editable: true,
            tool: Tool::Select,
            agent: 0,
            ring: None,
            side: 0,
            all_agents: true,
            gesture: None,
            scale: Vec2::new(0.03, 1.0),
            pivot: None,
            messages: Vec::new(),
        }
    }

    fn document(&self) -> &Document {
        &self.history.now.document
    }

    /// The side that is inspected.
    pub fn scene(&self) -> &Scene {
        self.history.now.scene(self.side)
    }

    /// Whether a finger on the floor uses the tool, and so does not scroll the page.
    pub fn takes_touches(&self) -> bool {
        self.tool != Tool::Select
    }

    pub fn messages(&self) -> &[Text] {
        &self.messages
    }

    /// Whether the scene is the reader's own work, and not just something opened.
    pub fn is_draft(&self) -> bool {
        self.opened.as_ref().is_none_or(|opened| !Rc::ptr_eq(opened, &self.history.now))
    }

    /// The scene as a file.
    pub fn save(&self) -> String {
        file::write(self.scene())
    }

    /// A file that cannot be read changes nothing, and leaves a message.
    pub fn open_file(&mut self, bytes: &[u8]) -> bool {
        let reading = file::read(bytes, Limits::BROWSER);
        self.messages = reading.warnings.iter().map(notes::problem).collect();
        let problem = match reading.scene {
            Ok(scene) if load::is_too_dense(&scene) => phrase("message.too-dense"),
            Ok(scene) => {
                self.replace(Document { scene, compare: None });
                return true;
            }
            Err(problem) => notes::problem(&problem),
        };
        self.messages.insert(0, phrase("message.refused").with("problem", problem));
        false
    }

    /// Shows another scene, and puts the reader's own aside.
    fn replace(&mut self, document: Document) {
        if document != *self.document() {
            if self.is_draft() {
                self.aside = Some(self.history.now.clone());
            }
            self.history.record(document, None);
            self.opened = Some(self.history.now.clone());
        }
        self.start_afresh();
    }

    fn start_afresh(&mut self) {
        (self.agent, self.ring, self.side, self.tool) = (0, None, 0, Tool::Select);
        self.camera = Camera::fit(self.scene());
    }

    fn affordable(&self, scene: &Scene) -> f32 {
        load::affordable(scene, self.history.now.scenes().count())
    }
}

impl Editor for Sandbox {
    fn set(&mut self, name: &str, value: &Value) -> Option<Edit> {
        let then = self.act(name, value);
        self.agent = self.agent.min(self.scene().agents.len().saturating_sub(1));
        self.ring = self.ring.filter(|&index| tools::ring(self.scene(), index).is_some());
        self.side = self.side.min(self.history.now.scenes().count() - 1);
        then
    }

    fn scenes(&self) -> Vec<Scene> {
        self.history.now.scenes().map(|scene| Scene { duration: self.affordable(scene), ..scene.clone() }).collect()
    }

    fn view(&self, runs: &[Timeline], time: f32) -> View {
        self.draw(runs, time)
    }

    fn link(&self, time: f32) -> String {
        self.write_link(time)
    }

    fn open(&mut self, query: &str) -> Result<f32, LinkError> {
        self.read_link(query)
    }
}
