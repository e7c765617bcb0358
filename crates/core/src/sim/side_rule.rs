//! The side rule: an agent that others hold up veers to its left, which breaks any symmetry.

use glam::Vec2;

use super::World;
use crate::avoid::{Method, contact_time};
use crate::geometry::{direction, lesser};

/// The turn, in radians, of an agent that is getting nowhere at all.
const FULL_TURN: f32 = 1.3;

impl World {
    pub(super) fn keep_to_one_side(&mut self) {
        let scene = &self.level.scene;
        if !scene.rules.side_rule.unwrap_or(scene.layers.unstick) || scene.method == Method::None {
            return;
        }
        for (id, agent) in scene.agents.iter().enumerate() {
            let walker = &self.walkers[id];
            let free = agent.avoids && !walker.parked && !walker.ticket.holding;
            let veers = free
                && self.neighbors.of(id).any(|other| self.is_in_the_way(other, id))
                && self.has_room_on_the_left(id);
            let drops_back = free
                && scene.layers.unstick
                && self.neighbors.of(id).any(|other| self.escorts(id, other) && self.is_behind(id, other));
            let walker = &mut self.walkers[id];
            walker.veer += (f32::from(veers) - walker.veer) * lesser(1.0, scene.dt / agent.reflex());
            walker.preferred = walker.preferred.rotate(direction(walker.veer * walker.held_up * FULL_TURN));
            if drops_back {
                walker.preferred = Vec2::ZERO;
            }
        }
    }

    fn is_in_the_way(&self, other: usize, id: usize) -> bool {
        let (scene, walker, theirs) = (&self.level.scene, &self.walkers[id], &self.walkers[other]);
        let in_line = || !walker.ticket.claim.is_empty() && theirs.wish.dot(walker.wish) > 0.0;
        let makes_way = || theirs.parked && scene.layers.unstick && self.level.agent(other).reacts();
        let hit = contact_time(self.bodies[id].moving(walker.preferred), self.bodies[other]);
        hit.is_some_and(|time| time < self.level.agent(id).horizon)
            && !in_line()
            && !makes_way()
            && !self.escorts(id, other)
    }

    /// Veering into a wall that it faces would slide the agent along it, away from where it is going.
    fn has_room_on_the_left(&self, id: usize) -> bool {
        let (body, heading) = (self.bodies[id], self.walkers[id].preferred.normalize_or_zero());
        let probe = heading.rotate(direction(FULL_TURN / 2.0)) * 1.5 * body.radius;
        !self.level.scene.layers.unstick || self.has_room(id, probe, 0.7)
    }

    /// Whether two walk side by side, each wanting to get past the other, which can go on for ever.
    #[inline(always)]
    fn escorts(&self, a: usize, b: usize) -> bool {
        let (first, second) = (self.bodies[a], self.bodies[b]);
        let (offset, together) = (second.position - first.position, first.velocity.dot(second.velocity));
        let agents = &self.level.scene.agents[..];
        // Few pass both of the first two tests, but which fails is hard to predict, so they share one branch.
        (offset.length() < 1.5 * (first.radius + second.radius)) & (together > 0.4 * agents[a].speed * agents[b].speed)
            && self.walkers[a].wish.dot(offset) > 0.2 * agents[a].speed * offset.length()
            && self.walkers[b].wish.dot(offset) < -0.2 * agents[b].speed * offset.length()
    }

    fn is_behind(&self, id: usize, other: usize) -> bool {
        let (body, theirs) = (self.bodies[id], self.bodies[other]);
        ((theirs.position - body.position).dot(body.velocity + theirs.velocity), id) > (0.0, other)
    }
}
