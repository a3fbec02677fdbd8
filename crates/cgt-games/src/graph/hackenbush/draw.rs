//! Pictures of Hackenbush.

use cgt_core::Draw;
use cgt_core::picture::{Anchor, Point, Rgb, Scene};
use hashbrown::HashMap;

use super::{Edge, GROUND, Hackenbush};
use crate::support::drawing::{
    CELL, MAX_DRAWN, cut_note, outlined, rgb, text_picture, thick_line, with_note,
};
use crate::support::notation::Letter;

/// An edge, directed by a search from the ground.
struct Branch {
    from: u32,
    to: u32,
    edge: Edge,
    /// The fewest edges between `from` and the ground.
    height: usize,
    /// Whether `to` is first reached by this edge. Any other edge closes a cycle.
    is_new: bool,
}

impl Hackenbush {
    /// The edges nearest to the ground, each followed by those that stand on it.
    fn branches(&self) -> Vec<Branch> {
        let graph = self.graph();
        let adjacency = graph.adjacency();
        let (mut heights, mut is_seen) =
            (vec![None; graph.vertices], vec![false; graph.edges.len()]);
        heights[GROUND] = Some(0);
        let mut branches: Vec<Branch> = Vec::new();
        for vertex in adjacency.flood_fill(GROUND, &mut vec![false; graph.vertices]) {
            let mut next = None;
            for (end, index) in adjacency.links(vertex) {
                if branches.len() == MAX_DRAWN || std::mem::replace(&mut is_seen[index], true) {
                    continue;
                }
                let (edge, side) =
                    (self.edges[index], usize::from(graph.edges[index][0] as usize != vertex));
                let (from, to, height) =
                    (edge.ends[side], edge.ends[1 - side], heights[vertex].unwrap_or_default());
                let is_new = heights[end].is_none();
                heights[end].get_or_insert(height + 1);
                let after_parent = || {
                    branches
                        .iter()
                        .position(|below| below.is_new && below.to == from)
                        .map_or(0, |at| at + 1)
                };
                let at = next.unwrap_or_else(after_parent);
                branches.insert(at, Branch { from, to, edge, height, is_new });
                next = Some(at + 1);
            }
        }
        branches
    }
}

impl Draw for Hackenbush {
    /// An outline, in which each edge is indented under the one that it stands on.
    fn to_text(&self) -> String {
        let lines = self.branches().into_iter().map(|Branch { from, to, edge, height, is_new }| {
            let remark = if is_new { "" } else { " (closes a cycle)" };
            format!("{}{from} --{}-- {to}{remark}", "  ".repeat(height + 1), edge.colour.letter())
        });
        text_picture(
            ["ground".to_owned()].into_iter().chain(lines),
            cut_note(self.edges.len(), "edges"),
        )
    }

    fn scene(&self) -> Scene {
        let (branches, mut scene) = (self.branches(), Scene::new());
        let tree: Vec<&Branch> = branches.iter().filter(|branch| branch.is_new).collect();
        let widest = tree
            .iter()
            .map(|branch| Scene::text_width(&branch.to.to_string()))
            .fold(14.0, f64::max);
        let (radius, spacing) = (widest / 2.0 + 3.0, widest + 44.0);

        // Each leaf has a column, and each other vertex stands under the middle of its leaves.
        let is_leaf =
            |at: usize| tree.get(at + 1).is_none_or(|next| next.height <= tree[at].height);
        let (mut places, mut column) = (HashMap::<u32, Point>::new(), 0);
        for (at, branch) in tree.iter().enumerate() {
            let above = (at + 1..tree.len()).take_while(|&next| tree[next].height > branch.height);
            let leaves = above.filter(|&next| is_leaf(next)).count().max(1);
            let x = column as f64 + (leaves - 1) as f64 / 2.0;
            places.insert(branch.to, (spacing * x, -spacing * (branch.height + 1) as f64));
            column += usize::from(is_leaf(at));
        }

        let (mut bends, mut ground_loops) = (HashMap::new(), 0);
        for branch in &branches {
            let to = places.get(&branch.to).copied().unwrap_or_else(|| {
                ground_loops += 1;
                (spacing * (column + ground_loops - 1) as f64, 0.0)
            });
            let from = places.get(&branch.from).copied().unwrap_or((to.0, 0.0));
            let ends = (branch.from.min(branch.to), branch.from.max(branch.to));
            let earlier = bends.entry(ends).or_insert(0.0);
            *earlier += if branch.is_new || branch.to == GROUND as u32 { 0.0 } else { 1.0 };
            scene.curve(arc(from, to, *earlier, radius), thick_line(rgb(branch.edge.colour)));
        }
        let width = spacing * (column + ground_loops).saturating_sub(1) as f64;
        scene.path([(-CELL, 0.0), (width + CELL, 0.0)], thick_line(Rgb::BLACK));
        for branch in tree {
            scene.circle(places[&branch.to], radius, outlined(Rgb::WHITE));
            scene.text(places[&branch.to], Anchor::Middle, &branch.to.to_string(), Rgb::BLACK);
        }
        with_note(scene, cut_note(self.edges.len(), "edges"))
    }
}

/// A curve that bulges more with each `bend`, or a loop that grows with it.
fn arc(from: Point, to: Point, bend: f64, radius: f64) -> [Point; 4] {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = dx.hypot(dy);
    if length == 0.0 {
        let size = radius + 20.0 + 12.0 * bend;
        return [from, (from.0 - size, from.1 - size), (from.0 + size, from.1 - size), to];
    }
    let bulge = 18.0 * bend / length + 0.1 * bend.min(1.0);
    let control =
        |along: f64| (from.0 + along * dx + bulge * dy, from.1 + along * dy - bulge * dx.abs());
    [from, control(0.25), control(0.75), to]
}
