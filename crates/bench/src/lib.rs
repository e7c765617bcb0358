//! The scenes that are timed, and the crowd's entry points for `wasm.mjs`.

use std::cell::RefCell;

use sidestep_core::sim::{Intent, Layers, Scene, World};
use sidestep_core::{Vec2, vec2};
use sidestep_lessons::levels::lattice;

/// Step 9's large crowd, at its tightest.
pub fn crowd(count: usize) -> Scene {
    lattice::scene(count, 1.5)
}

/// 1,000 agents in ten pairs of rooms. The 50 in each room change places with those next door, through one door.
pub fn doors(layers: Layers) -> Scene {
    let rectangle = |min: Vec2, max: Vec2| vec![min, vec2(max.x, min.y), max, vec2(min.x, max.y)];
    let (mut obstacles, mut agents) = (Vec::new(), Vec::new());
    for floor in (0..10_u8).map(|pair| f32::from(pair) * 20.0) {
        obstacles.push(rectangle(vec2(-0.5, floor), vec2(0.5, floor + 9.2)));
        obstacles.push(rectangle(vec2(-0.5, floor + 10.8), vec2(0.5, floor + 20.0)));
        obstacles.extend((floor > 0.0).then(|| vec![vec2(-20.0, floor), vec2(20.0, floor)]));
        for (seat, side) in (0..50_u8).flat_map(|seat| [(seat, -1.0), (seat, 1.0)]) {
            let (x, y) = (side * (8.0 + 2.0 * f32::from(seat % 5)), floor + 2.0 + 1.75 * f32::from(seat / 5));
            agents.push(lattice::agent(agents.len(), vec2(x, y), Intent::Goal(vec2(-x, y))));
        }
    }
    let boundary = Some(rectangle(vec2(-20.0, 0.0), vec2(20.0, 200.0)));
    Scene { dt: 0.1, layers, boundary, obstacles, agents, ..Scene::default() }
}

thread_local! {
    static CROWD: RefCell<World> = RefCell::new(World::from(Scene::default()));
}

#[unsafe(no_mangle)]
pub extern "C" fn crowd_start(count: usize) {
    CROWD.set(World::from(crowd(count)));
}

#[unsafe(no_mangle)]
pub extern "C" fn crowd_step() {
    CROWD.with_borrow_mut(World::step);
}

#[unsafe(no_mangle)]
pub extern "C" fn crowd_hash() -> u64 {
    CROWD.with_borrow(World::state_hash)
}
