//! Four of ORCA's half-planes at once.

use glam::Vec2;
use wide::f32x4;

use super::{Bodies, Planes};
use crate::avoid::{Body, Cone, HalfPlane, Neighbor, Query, orca};
use crate::geometry::{Four, splat};

/// Fills a lane that has run out of neighbours. Nothing computed from it is finite, so it never counts as usual.
const NOBODY: Neighbor =
    Neighbor { id: 0, body: Body { position: Vec2::NAN, velocity: Vec2::ZERO, radius: 0.0 }, share: 0.0 };

/// For one query: adds a half-plane for each neighbour.
pub(in crate::avoid) fn add_planes(query: &Query, planes: &mut Vec<HalfPlane>) {
    let (asker, mut row) = (Bodies::new(&query.body, &query.body, &query.body, &query.body), Planes::default());
    for group in query.neighbors.chunks(4) {
        let at = |lane: usize| group.get(lane).unwrap_or(&NOBODY);
        let usual = four_planes(&asker, &splat(query.horizon), [at(0), at(1), at(2), at(3)], &mut row);
        for (lane, neighbor) in group.iter().enumerate() {
            planes.push(if usual >> lane & 1 == 1 { row.lane(lane) } else { one_plane(query, neighbor) });
        }
    }
}

/// For a query in each lane: the first row is for their first neighbours, the next for their second, and so on.
pub(in crate::avoid) fn fill_rows(queries: [&Query; 4], rows: &mut [Planes]) {
    let [a, b, c, d] = queries;
    let askers = Bodies::new(&a.body, &b.body, &c.body, &d.body);
    let horizon = f32x4::from_array([a.horizon, b.horizon, c.horizon, d.horizon]);
    let lists = [a.neighbors, b.neighbors, c.neighbors, d.neighbors];
    for (rank, row) in rows.iter_mut().enumerate() {
        let at = |lane: usize| lists[lane].get(rank).unwrap_or(&NOBODY);
        let mut unusual = !four_planes(&askers, &horizon, [at(0), at(1), at(2), at(3)], row) & 0b1111;
        while unusual != 0 {
            let lane = unusual.trailing_zeros() as usize;
            row.set_lane(lane, lists[lane].get(rank).map_or(Planes::NONE, |other| one_plane(queries[lane], other)));
            unusual &= unusual - 1;
        }
    }
}

#[inline(never)]
fn one_plane(query: &Query, neighbor: &Neighbor) -> HalfPlane {
    orca::constraint(query, neighbor, Cone::new(query.body, neighbor.body, query.horizon)).plane
}

/// Returns a bit for each lane that is valid: no overlap, and no vector too short to have a direction.
#[inline]
fn four_planes(askers: &Bodies, &horizon: &f32x4, [a, b, c, d]: [&Neighbor; 4], planes: &mut Planes) -> u32 {
    let others = Bodies::new(&a.body, &b.body, &c.body, &d.body);
    let (current, apex) = (askers.velocity, others.velocity);
    let (offset, reach) = (others.position - askers.position, askers.radius + others.radius);

    // The cone.
    let centre = apex + Four { x: offset.x / horizon, y: offset.y / horizon };
    let clear = offset.dot(offset) - reach * reach;
    let (along, across) = (offset * clear.sqrt(), offset.perp() * reach);
    let ((left, has_left), (right, has_right)) = (unit(along + across), unit(along - across));

    // Its nearest edge.
    let from_centre = current - centre;
    let at_tip = from_centre.dot(left).simd_lt(f32x4::ZERO) & from_centre.dot(right).simd_lt(f32x4::ZERO);
    let (outward, has_outward) = unit(from_centre);
    let on_left = (centre - apex).perp_dot(from_centre).simd_ge(f32x4::ZERO);
    let leg = Four::select(on_left, left, right);
    let turn = !on_left & splat(-0.0);
    let leg_normal = Four { x: -leg.y ^ turn, y: leg.x ^ turn };
    let edge = Four::select(at_tip, centre + outward * (reach / horizon), apex + leg * leg.dot(current - apex));

    planes.point = current + (edge - current) * f32x4::from_array([a.share, b.share, c.share, d.share]);
    planes.normal = Four::select(at_tip, outward, leg_normal);
    (clear.simd_gt(f32x4::ZERO) & has_left & has_right & has_outward).to_bitmask()
}

/// The directions, and which lanes have one.
#[inline(always)]
fn unit(vectors: Four) -> (Four, f32x4) {
    let squared = vectors.dot(vectors);
    let exists = squared.simd_ge(splat(f32::MIN_POSITIVE)) & squared.simd_lt(splat(f32::INFINITY));
    (vectors * (f32x4::ONE / squared.sqrt()), exists)
}
