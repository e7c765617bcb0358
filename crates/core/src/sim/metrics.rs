//! What went well and badly in a run.

use super::World;
use super::contact::{GRAZE, ids, overlap};
use crate::avoid::Body;
use crate::geometry::{Segment, greater, lesser};

/// A bump lasts until the two are this many times their radii apart, so that leaning on someone counts once.
const PARTED: f32 = 1.05;
/// Below this part of its preferred speed an agent has no heading to speak of.
const CREEPING: f32 = 0.1;

/// Totals from the start of the run, except where a field says "now".
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Metrics {
    /// Agents at their goals now.
    pub arrived: usize,
    /// When the last agent arrived; `None` while any that has a goal is away from it.
    pub last_arrival: Option<f32>,
    /// Agents that are [`Blocked`](super::Status::Blocked) now.
    pub stalled: usize,
    /// Times that two agents began to overlap, whether or not contact then parted them.
    pub agent_bumps: usize,
    /// Times that an agent ran into a wall.
    pub wall_bumps: usize,
    /// Steps in which contact had something to correct.
    pub contact_steps: usize,
    /// The deepest overlap left after a step, as a part of the two radii together.
    pub deepest_overlap: f32,
    /// Seconds during which some pair was left overlapping.
    pub overlap_time: f32,
    /// The distance walked by all agents together.
    pub distance: f32,
    /// The radians turned by all agents together.
    pub turning: f32,
    /// The mean length of the change of velocity now, in the step that just ended.
    pub velocity_change: f32,
}

/// The bumps that are still going on.
#[derive(Clone, Debug, Default)]
pub(super) struct Touches {
    pairs: Vec<u64>,
    /// The deepest overlap among them.
    deepest: f32,
    /// Whether anything overlapped after moving, before contact.
    pub pressing: bool,
}

impl World {
    /// Runs before contact, which would hide the overlaps.
    pub(super) fn count_bumps(&mut self, before: &[Body]) {
        let mut pairs = self.pairs_within(PARTED);
        let (mut pressing, mut deepest, mut kept) = (false, 0.0, 0);
        // Both lists are in order.
        let (mut earlier, now) = (&self.touches.pairs[..], &mut pairs[..]);
        for place in 0..now.len() {
            let pair = now[place];
            while let [old, rest @ ..] = earlier
                && *old < pair
            {
                earlier = rest;
            }
            let (depth, known) = (self.overlap(pair), earlier.first() == Some(&pair));
            let overlaps = depth > GRAZE;
            (pressing, deepest) = (pressing | overlaps, greater(deepest, depth));
            self.metrics.agent_bumps += usize::from(overlaps & !known);
            now[kept] = pair;
            kept += usize::from(overlaps | known);
        }
        pairs.truncate(kept);
        let walls = &self.level.walls;
        if !walls.faces().is_empty() {
            for ((body, walker), before) in self.bodies.iter().zip(&mut self.walkers).zip(before) {
                let in_the_open = walker.clearing.holds(body.position, 1.1 * body.radius);
                let room =
                    if in_the_open { PARTED } else { walls.clearance(body.position, 1.1 * body.radius) / body.radius };
                let step = Segment::new(before.position, body.position);
                let overlaps = room < 1.0 - GRAZE || (step.length() > body.radius && walls.first_hit(step).is_some());
                pressing |= overlaps;
                self.metrics.wall_bumps += usize::from(overlaps && !walker.on_wall);
                walker.on_wall = overlaps || (walker.on_wall && (room < PARTED || walls.is_solid(body.position)));
            }
        }
        self.touches = Touches { pairs, deepest, pressing };
    }

    fn overlap(&self, pair: u64) -> f32 {
        let ((a, b), bodies) = (ids(pair), &self.bodies[..]);
        overlap(bodies[a], bodies[b])
    }

    pub(super) fn measure_motion(&mut self, before: &[Body]) {
        let scene = &self.level.scene;
        let moved_again = scene.layers.contact && self.touches.pressing;
        let deepest = if moved_again {
            self.pairs_within(1.0).iter().map(|&pair| self.overlap(pair)).fold(0.0, greater)
        } else {
            self.touches.deepest
        };
        if deepest > GRAZE {
            self.metrics.deepest_overlap = self.metrics.deepest_overlap.max(deepest);
            self.metrics.overlap_time += scene.dt;
        }

        let (mut distance, mut turning, mut change) = (0.0, 0.0, 0.0);
        for (((now, before), agent), walker) in self.bodies.iter().zip(before).zip(&scene.agents).zip(&mut self.walkers)
        {
            distance += now.position.distance(before.position);
            change += now.velocity.distance(before.velocity);
            if lesser(now.velocity.length_squared(), before.velocity.length_squared()).sqrt() > CREEPING * agent.speed {
                turning +=
                    libm::atan2f(before.velocity.perp_dot(now.velocity).abs(), before.velocity.dot(now.velocity));
            }
            walker.note_progress(agent, before.position, now.position, scene.dt);
        }
        self.metrics.distance += distance;
        self.metrics.turning += turning;
        self.metrics.velocity_change = change / self.bodies.len().max(1) as f32;
    }
}
