//! Seeking, slicing and inspecting a run all agree with playing it.

use sidestep_core::sim::{Agent, Intent, Layers, Scene, Timeline, World};
use sidestep_core::vec2;

fn door() -> Scene {
    let walk = |x: f32, y: f32| Agent::new(vec2(x, y), Intent::Goal(vec2(-x, y)));
    Scene {
        duration: 12.0,
        obstacles: vec![vec![vec2(0.0, 0.8), vec2(0.0, 9.0)], vec![vec2(0.0, -0.8), vec2(0.0, -9.0)]],
        agents: vec![walk(-3.0, 1.0), walk(3.0, -1.0), walk(-3.5, -2.0), walk(4.0, 2.0)],
        ..Scene::default()
    }
}

#[test]
fn seeking_equals_playing_however_the_run_is_sliced() {
    let mut timeline = Timeline::new(door());
    while !timeline.is_complete() {
        timeline.compute(7);
    }
    assert_eq!(timeline.frames().len(), 241);
    let mut world = World::new(&door());
    for (index, frame) in timeline.frames().iter().enumerate() {
        assert_eq!(&world.frame(), frame);
        assert_eq!(timeline.seek(index).state_hash(), world.state_hash());
        world.step();
    }
}

#[test]
fn seeking_does_not_depend_on_where_it_last_was() {
    let timeline = Timeline::complete(door());
    for index in [13, 15, 15, 14, 16, 19, 9, 239, 1, 240, 0, 103, 111] {
        assert_eq!(timeline.seek(index).frame(), timeline.frames()[index]);
    }
}

#[test]
fn a_run_is_the_same_whatever_it_reuses() {
    let changes: [fn(&mut Scene); 9] = [
        |_| {},
        |scene| scene.agents[0].position.y += 0.5,
        |scene| scene.agents[0].radius = 0.3,
        |scene| scene.agents[0].radius = 0.9,
        |scene| scene.layers.traffic = false,
        |scene| scene.obstacles[0][0].y = 0.4,
        |scene| scene.boundary = Some(vec![vec2(-6.0, -3.0), vec2(6.0, -3.0), vec2(6.0, 3.0), vec2(-6.0, 3.0)]),
        |scene| scene.agents.push(Agent { max_speed: 0.0, ..Agent::new(vec2(1.7, 0.5), Intent::Stay) }),
        |scene| scene.agents.push(Agent { max_speed: 0.0, ..Agent::new(vec2(-1.7, 0.5), Intent::Stay) }),
    ];
    let fresh = changes.map(|change| {
        let mut scene = Scene { duration: 4.0, ..door() };
        change(&mut scene);
        Timeline::complete(scene)
    });
    for (index, run) in fresh.iter().enumerate() {
        for (lender, earlier) in fresh.iter().enumerate() {
            let mut again = Timeline::reusing(run.scene().clone(), &[earlier]);
            again.compute(usize::MAX);
            assert!(again.frames() == run.frames() && again.passages() == run.passages(), "{index} from {lender}");
        }
    }
}

#[test]
fn an_inspection_is_the_choice_made_from_that_frame() {
    let timeline = Timeline::complete(door());
    for (index, pair) in timeline.frames().windows(2).enumerate() {
        for agent in 0..4 {
            let inspection = timeline.inspect(index, agent);
            assert_eq!(inspection.preferred, pair[0].agents[agent].preferred);
            assert_eq!(inspection.decision.choice.velocity, pair[1].agents[agent].velocity);
        }
    }
}

#[test]
fn the_textbook_pair_takes_half_each_and_arrives() {
    let walk =
        |x: f32| Agent { velocity: vec2(-x / 2.0, 0.0), ..Agent::new(vec2(x, 0.0), Intent::Goal(vec2(-x, 0.0))) };
    let scene =
        Scene { duration: 8.0, layers: Layers::TEXTBOOK, agents: vec![walk(-2.0), walk(2.0)], ..Scene::default() };
    let timeline = Timeline::complete(scene);
    assert!(timeline.frames()[1].agents[0].velocity.abs_diff_eq(vec2(0.9375, 0.2421), 1e-4));
    let metrics = timeline.world().metrics();
    assert_eq!((metrics.arrived, metrics.agent_bumps), (2, 0));
}
