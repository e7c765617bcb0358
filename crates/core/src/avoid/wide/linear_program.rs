//! Four linear programs at once.

use wide::{f32x4, u32x4};

use super::Planes;
use crate::avoid::Query;
use crate::avoid::linear_program::PARALLEL;
use crate::geometry::{Four, splat};

/// Each lane's best velocity, and under how many rows. That is short of all if the next one leaves nothing.
pub(in crate::avoid) fn best_allowed(rows: &[Planes], [a, b, c, d]: [&Query; 4]) -> (Four, [u32; 4]) {
    let start = |query: &Query| query.preferred.clamp_length_max(query.max_speed);
    let target = Four::new(a.preferred, b.preferred, c.preferred, d.preferred);
    let max_speed = f32x4::from_array([a.max_speed, b.max_speed, c.max_speed, d.max_speed]);
    let mut best = Four::new(start(a), start(b), start(c), start(d));
    let (mut alive, mut passed) = (!f32x4::ZERO, const { u32x4::splat(0) });
    for (at, row) in rows.iter().enumerate() {
        let violated = alive & row.violation(best).simd_gt(f32x4::ZERO);
        if violated.any() {
            let (found, nothing) = best_on_line(row, &rows[..at], target, max_speed);
            alive &= !(violated & nothing);
            best = Four::select(violated & alive, found, best);
        }
        passed += alive.to_bits() & const { u32x4::splat(1) };
    }
    (best, passed.to_array())
}

#[inline(always)]
fn best_on_line(line: &Planes, earlier: &[Planes], target: Four, max_speed: f32x4) -> (Four, f32x4) {
    let (along, offset) = (line.normal.perp(), line.point.dot(line.normal));
    let mut nothing = offset.abs().simd_gt(max_speed);
    let foot = line.normal * offset;
    let mut high = (max_speed * max_speed - offset * offset).sqrt();
    let mut low = -high;
    for plane in earlier {
        let (gain, lack) = (along.dot(plane.normal), plane.violation(foot));
        let (cuts_low, cuts_high) = (gain.simd_gt(splat(PARALLEL)), gain.simd_lt(splat(-PARALLEL)));
        let cut = lack / gain;
        low = low.fast_max(cuts_low.select(cut, splat(f32::NEG_INFINITY)));
        high = high.fast_min(cuts_high.select(cut, splat(f32::INFINITY)));
        nothing |= !(cuts_low | cuts_high) & lack.simd_gt(splat(PARALLEL) * max_speed);
    }
    (foot + along * target.dot(along).fast_max(low).fast_min(high), nothing | low.simd_gt(high))
}
