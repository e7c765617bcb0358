//! Step 9's large crowd and the levels of steps 11 to 13, as scenes. A level fits in 16 by 9 units round the origin.
//!
//! All run with `unstick` off, so that each cure on show does its own work.

pub mod lattice;
pub mod layers;
pub mod passage;
pub mod places;

use glam::{Vec2, vec2};
use sidestep_core::sim::{Agent, Intent};

use crate::draw::rectangle;

/// Half the width and height of a level.
pub const HALF_SIZE: Vec2 = vec2(8.0, 4.5);

fn block(left: f32, bottom: f32, right: f32, top: f32) -> Vec<Vec2> {
    rectangle(vec2(left, bottom), vec2(right, top))
}

fn boundary() -> Option<Vec<Vec2>> {
    Some(block(-HALF_SIZE.x, -HALF_SIZE.y, HALF_SIZE.x, HALF_SIZE.y))
}

fn walker(from: [f32; 2], to: [f32; 2]) -> Agent {
    Agent::new(from.into(), Intent::Goal(to.into()))
}
