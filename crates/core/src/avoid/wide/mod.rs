//! ORCA on four lanes at once, with both sides of each branch computed.
//!
//! Read `avoid/orca.rs`, `cone.rs` and `linear_program.rs` first. Every operation here is theirs, in their order, so
//! the bits are the same, and whatever is rare is handed back to them.

mod linear_program;
mod orca;

pub(super) use linear_program::best_allowed;
pub(super) use orca::{add_planes, fill_rows};

use glam::Vec2;
use wide::f32x4;

use super::{Body, HalfPlane};
use crate::geometry::{Four, pair};

/// A half-plane in each lane. One that is all zeros forbids nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Planes {
    point: Four,
    normal: Four,
}

impl Planes {
    const NONE: HalfPlane = HalfPlane { point: Vec2::ZERO, normal: Vec2::ZERO };

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> HalfPlane {
        HalfPlane { point: self.point.lane(lane), normal: self.normal.lane(lane) }
    }

    pub fn set_lane(&mut self, lane: usize, plane: HalfPlane) {
        self.point.set_lane(lane, plane.point);
        self.normal.set_lane(lane, plane.normal);
    }

    #[inline(always)]
    fn violation(&self, velocity: Four) -> f32x4 {
        (self.point - velocity).dot(self.normal)
    }
}

/// A body in each lane.
pub(crate) struct Bodies {
    pub position: Four,
    pub velocity: Four,
    pub radius: f32x4,
}

impl Bodies {
    #[inline(always)]
    pub fn new(a: &Body, b: &Body, c: &Body, d: &Body) -> Self {
        let [a_row, b_row] = [pair(&a.position, &a.velocity), pair(&b.position, &b.velocity)];
        let [c_row, d_row] = [pair(&c.position, &c.velocity), pair(&d.position, &d.velocity)];
        let (ac, bd) = (a_row.interleave_low(c_row), b_row.interleave_low(d_row));
        let position = Four { x: ac.interleave_low(bd), y: ac.interleave_high(bd) };
        let (ac, bd) = (a_row.interleave_high(c_row), b_row.interleave_high(d_row));
        let velocity = Four { x: ac.interleave_low(bd), y: ac.interleave_high(bd) };
        Self { position, velocity, radius: f32x4::from_array([a.radius, b.radius, c.radius, d.radius]) }
    }
}

#[test]
fn the_choices_are_those_of_the_plain_code_bit_for_bit() {
    use super::{Decision, Method, Neighbor, Query, Solver, WallEdge};

    let (mut solver, mut feasible, mut walled) = (Solver::default(), 0, 0);
    // Whole numbers give the ties, touches and zero vectors that real ones never do.
    for (round, scale, whole) in
        (0..3000_u16).map(|round| (round, [1.0, 1e-12, 1e9][usize::from(round % 3)], round % 2 == 0))
    {
        let vector = |seed: u16, salt: f32| {
            let spin = crate::geometry::direction(f32::from(seed) * 1.7 + salt * salt);
            let vector = spin * (f32::from(seed) * 0.37 + salt * 1.3).rem_euclid(3.0);
            (if whole { vector.round() } else { vector }) * scale
        };
        let body = |seed: u16, id: usize| Body {
            position: vector(seed, id as f32) * f32::from(1 + seed % 5),
            velocity: vector(seed, id as f32 + 20.0),
            radius: 0.5 * scale,
        };
        let seeds = [0, 1, 2, 3].map(|lane| 4 * round + lane);
        let inputs = seeds.map(|seed| {
            let neighbor = |id: usize| Neighbor { id, body: body(seed, id), share: 0.1 * id as f32 };
            let mut walls = WallEdge::ring(&[40.0, 41.0, 42.0].map(|salt| vector(seed, salt) * 3.0));
            walls.retain(|edge| seed % 7 < 3 && edge.faces(body(seed, 0).position));
            (seed, (1..=usize::from(seed % 11)).map(neighbor).collect::<Vec<_>>(), walls)
        });
        let queries = inputs.each_ref().map(|(seed, neighbors, walls)| Query {
            id: 0,
            body: body(*seed, 0),
            preferred: vector(*seed, 30.0),
            max_speed: scale * f32::from(seed % 13) / 3.0,
            horizon: f32::from(1 + seed % 3),
            wall_horizon: 1.0,
            dt: 0.1,
            neighbors,
            walls,
        });
        for (query, together) in queries.iter().zip(solver.choose_four(queries.each_ref())) {
            let plain = solver.choose(Method::Orca, query, &mut Decision::default());
            assert_eq!([together, solver.choose(Method::Orca, query, &mut ())], [plain; 2], "{query:?}");
            feasible += u32::from(plain.feasible);
            walled += u32::from(!query.walls.is_empty());
        }
    }
    assert!((2000..10_000).contains(&feasible) && walled > 2000, "{feasible} feasible, {walled} with walls");
}
