//! A NavMesh, and what a search picks from it.

use sidestep_core::nav::{NavMesh, Plan};

use crate::figure::{Geometry, Meaning, Pane, Shape, Weight};

pub fn draw(pane: &mut Pane, mesh: &NavMesh) {
    for index in 0..mesh.polygons().len() {
        polygon(pane, mesh, index).weight(Weight::Trace);
    }
}

pub fn polygon<'a>(pane: &'a mut Pane, mesh: &NavMesh, index: usize) -> &'a mut Shape {
    pane.add(Meaning::Route, Geometry::Polygon(mesh.polygons()[index].corners.clone()))
}

pub fn corridor(pane: &mut Pane, mesh: &NavMesh, plan: &Plan) {
    let polygons = plan.corridor.iter().map(|&index| mesh.polygons()[index].corners.clone());
    pane.add(Meaning::Route, Geometry::Floor(polygons.collect())).faint();
}
