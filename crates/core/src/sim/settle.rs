//! Arriving as a group: those who want the same spot stop when they reach the ones already there.

use glam::Vec2;

use super::{Agent, World};
use crate::geometry::Grid;
use crate::nav::{Path, Route};

/// The part of the ground that a settled group is expected to cover.
const PACKING: f32 = 0.75;

/// For each agent whose goal overlaps another's, a number that it shares with all such.
pub(super) fn parties(agents: &[Agent]) -> Box<[Option<usize>]> {
    let goals: Vec<_> = (0..)
        .zip(agents)
        .filter(|(_, agent)| agent.reacts())
        .filter_map(|(id, agent)| Some((agent.goal()?, id)))
        .collect();
    let mut grid = Grid::default();
    grid.fill(&goals);
    let widest = agents.iter().filter(|agent| agent.reacts()).map(|agent| agent.radius).fold(0.0, f32::max);
    let mut parties = vec![None; agents.len()];
    for &(goal, id) in &goals {
        let id = id as usize;
        if parties[id].is_some() {
            continue;
        }
        grid.near(goal, agents[id].radius + widest, |other, distance_squared| {
            let other = other as usize;
            if other != id && distance_squared.sqrt() < 0.99 * (agents[id].radius + agents[other].radius) {
                let party = parties[other].or(parties[id]).unwrap_or(id);
                (parties[id], parties[other]) = (parties[id].or(Some(party)), Some(party));
            }
        });
    }
    parties.into()
}

impl World {
    pub(super) fn share_a_goal(&self, a: usize, b: usize) -> bool {
        self.level.parties[a].is_some() && self.level.parties[a] == self.level.parties[b]
    }

    pub(super) fn settle(&mut self) {
        let level = &self.level;
        if !level.scene.layers.unstick || level.parties.iter().all(Option::is_none) {
            return;
        }
        // The squared radii of those who have arrived, by party.
        let mut areas = vec![0.0; self.bodies.len()];
        for ((party, walker), body) in level.parties.iter().zip(&self.walkers).zip(&self.bodies) {
            if let (Some(party), Some(_)) = (party, walker.arrived_at) {
                areas[*party] += body.radius * body.radius;
            }
        }
        for (id, (agent, &body)) in level.scene.agents.iter().zip(&self.bodies).enumerate() {
            let (Some(party), Some(goal), walker) = (level.parties[id], agent.goal(), &self.walkers[id]) else {
                continue;
            };
            let touches = |other: usize| {
                let theirs = self.bodies[other];
                let near = theirs.position.distance(body.position) < 1.25 * (theirs.radius + body.radius);
                let there = self.walkers[other].arrived_at.is_some() || walker.stalled > 2.0 * agent.beat();
                near && there && self.share_a_goal(id, other)
            };
            // The longer it gets nowhere, the further out it is content to stop.
            let content = (areas[party] / PACKING).sqrt() + body.radius * (1.0 + walker.stalled / agent.beat() / 4.0);
            let (off, arrived) = (body.position.distance(goal), walker.arrived_at.is_some());
            let jostled = arrived && walker.goal != Some(body.position) && walker.wish != Vec2::ZERO;
            let limit = if arrived { content + body.radius } else { content };
            if (jostled || !arrived) && off < limit && self.neighbors.of(id).any(touches) {
                let walker = &mut self.walkers[id];
                walker.goal = Some(body.position);
                walker.route = Some(Route::new(Path { points: vec![body.position; 2], complete: true }));
            }
        }
    }
}
