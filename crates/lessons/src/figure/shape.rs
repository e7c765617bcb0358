//! Things to draw, tagged by what they mean. Colours and pixels are chosen later.

use glam::Vec2;
use sidestep_core::avoid::{Cone, HalfPlane};

use super::Text;

/// One meaning has one look in every step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    A,
    B,
    Preferred,
    /// Velocities that collide, and collisions themselves.
    Forbidden,
    Chosen,
    Candidate,
    /// B as seen from A, and what is worked out from that.
    Relative,
    /// A wall, and the velocities that it rules out.
    Wall,
    Route,
    Passage,
    Guide,
    Grid,
}

impl Meaning {
    pub const ALL: [Self; 12] = [
        Self::A,
        Self::B,
        Self::Preferred,
        Self::Forbidden,
        Self::Chosen,
        Self::Candidate,
        Self::Relative,
        Self::Wall,
        Self::Route,
        Self::Passage,
        Self::Guide,
        Self::Grid,
    ];

    /// Its term in the prose, and its colour's variable in the style sheet.
    pub fn name(self) -> &'static str {
        match self {
            Self::A => "a",
            Self::B => "b",
            Self::Preferred => "preferred",
            Self::Forbidden => "forbidden",
            Self::Chosen => "chosen",
            Self::Candidate => "candidate",
            Self::Relative => "relative",
            Self::Wall => "wall",
            Self::Route => "route",
            Self::Passage => "passage",
            Self::Guide => "guide",
            Self::Grid => "grid",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    Disc(Vec2, f32),
    /// A crowd's centres and radii.
    Discs(Vec<(Vec2, f32)>),
    /// A disc's outline alone.
    Ring(Vec2, f32),
    Dot(Vec2),
    /// Many small dots.
    Dots(Vec<Vec2>),
    Cross(Vec2),
    /// A goal.
    Flag(Vec2),
    Line(Vec<Vec2>),
    Arrow(Vec2, Vec2),
    Polygon(Vec<Vec2>),
    /// Polygons that touch, as one area with no outline.
    Floor(Vec<Vec<Vec2>>),
    /// Everything outside a polygon.
    Outside(Vec<Vec2>),
    Cone(Cone),
    /// The side that the half-plane rules out.
    HalfPlane(HalfPlane),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// Barely there.
    Trace,
    /// Background.
    Faint,
    /// Dashed: supposed, or yet to come.
    Ghost,
    Normal,
    /// What the reader should look at now.
    Strong,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub geometry: Geometry,
    pub meaning: Meaning,
    pub weight: Weight,
    pub label: Option<Text>,
}

impl Shape {
    pub(crate) fn weight(&mut self, weight: Weight) -> &mut Self {
        self.weight = weight;
        self
    }

    pub(crate) fn faint(&mut self) -> &mut Self {
        self.weight(Weight::Faint)
    }

    pub(crate) fn ghost(&mut self) -> &mut Self {
        self.weight(Weight::Ghost)
    }

    pub(crate) fn label(&mut self, text: Text) -> &mut Self {
        self.label = Some(text);
        self
    }
}
