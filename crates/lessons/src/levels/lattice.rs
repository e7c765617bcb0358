//! Step 9's large crowd. At its tightest it is the one that the benchmark times.

use glam::{Vec2, vec2};
use sidestep_core::sim::{Agent, Intent, Layers, Scene};

/// A square lattice whose columns walk into each other, so that nearly all must avoid. It starts at the origin.
pub fn scene(count: usize, spacing: f32) -> Scene {
    let side = side(count);
    let seated = |id: usize| {
        let place = vec2((id % side) as f32, (id / side) as f32) * spacing;
        let way = if (id % side).is_multiple_of(2) { Vec2::X } else { Vec2::NEG_X };
        agent(id, place, Intent::Preferred(way))
    };
    let agents = (0..count).map(seated).collect();
    Scene { dt: 0.1, duration: 14.0, layers: Layers::TEXTBOOK, agents, ..Scene::default() }
}

/// One of the crowd, a little off its place.
pub fn agent(id: usize, place: Vec2, intent: Intent) -> Agent {
    Agent { horizon: 2.0, neighbor_distance: 5.0, ..Agent::new(place + jitter(id), intent) }
}

/// Agents in a row.
pub fn side(count: usize) -> usize {
    (count as f32).sqrt().ceil() as usize
}

/// Up to 0.2 each way, hashed from the id.
fn jitter(id: usize) -> Vec2 {
    let stir = |word: u64| (word ^ (word >> 31)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = stir(stir(stir(id as u64 + 1)));
    (vec2(f32::from((bits >> 48) as u16), f32::from((bits >> 32) as u16)) / 65_535.0 - 0.5) * 0.4
}
