//! Where the nodes and arrows of a position graph go.
//!
//! Nodes stand in rows by their distance from the start. An arrow is a parabola, bent no more than it
//! must be to keep clear of the other nodes and of the arrow that leads back.

use super::graph::{Node, arrow_colour};
use crate::Player;
use crate::scene::label::LINE;
use crate::scene::{Anchor, Point, Rgb, Scene, Style};

const ROW_HEIGHT: f64 = 76.0;
/// Between two boxes in a row: enough for a loop on each.
const GAP: f64 = 56.0;
const HALF_HEIGHT: f64 = LINE / 2.0 + 3.0;
/// Bends are tried in multiples of this, up to [`MAX_BENDS`] times it.
const BEND: f64 = 22.0;
const MAX_BENDS: i32 = 16;
/// The points at which an arrow is tested against the boxes.
const SAMPLES: u32 = 200;

struct Frame {
    centre: Point,
    half_width: f64,
}

impl Frame {
    fn covers(&self, (x, y): Point, margin: f64) -> bool {
        (x - self.centre.0).abs() < self.half_width + margin
            && (y - self.centre.1).abs() < HALF_HEIGHT + margin
    }
}

fn frames(nodes: &[Node]) -> Vec<Frame> {
    let half_width =
        |node: &Node| (Scene::text_width(node.label.text()) / 2.0 + 5.0).max(HALF_HEIGHT);
    let mut frames = Vec::new();
    for row in nodes.chunk_by(|a, b| a.depth == b.depth) {
        let mut x = -row.iter().map(|node| half_width(node) + GAP / 2.0).sum::<f64>();
        for node in row {
            let (half_width, y) = (half_width(node), node.depth as f64 * ROW_HEIGHT);
            frames.push(Frame { centre: (x + GAP / 2.0 + half_width, y), half_width });
            x += 2.0 * half_width + GAP;
        }
    }
    frames
}

fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
}

/// The blossom of a parabola with these control points: the point at `s` if `s == t`.
fn blossom([from, control, to]: [Point; 3], s: f64, t: f64) -> Point {
    between(between(from, control, s), between(control, to, s), t)
}

/// The Bézier curve from the edge of one box to that of another.
fn route(frames: &[Frame], from: usize, to: usize, has_return: bool) -> [Point; 4] {
    let (start, end) = (frames[from].centre, frames[to].centre);
    let (dx, dy) = (end.0 - start.0, end.1 - start.1);
    let parabola = |bends: i32| {
        let (middle, scale) = (between(start, end, 0.5), BEND * f64::from(bends) / dx.hypot(dy));
        [start, (middle.0 + scale * dy, middle.1 - scale * dx), end]
    };
    let times = || (0..=SAMPLES).map(|step| f64::from(step) / f64::from(SAMPLES));
    let collisions = |curve: &[Point; 3]| {
        let others = frames.iter().enumerate().filter(|&(at, _)| at != from && at != to);
        let is_hit = |frame: &Frame| times().any(|t| frame.covers(blossom(*curve, t, t), 6.0));
        others.filter(|(_, frame)| is_hit(frame)).count()
    };
    // Opposite arrows bend to opposite sides, as each keeps to its own left.
    let bends = (0..=MAX_BENDS).flat_map(|bends| [bends, -bends]).filter(|&b| b > 0 || !has_return);
    let curves = bends.map(parabola);
    let clear = curves.clone().find(|curve| collisions(curve) == 0);
    let curve = clear.or_else(|| curves.min_by_key(collisions)).expect("some bends are tried");
    let is_outside = |at: usize, t: f64| !frames[at].covers(blossom(curve, t, t), 1.0);
    let s = times().find(|&t| is_outside(from, t)).unwrap_or(0.0);
    let t = times().rfind(|&t| is_outside(to, t)).unwrap_or(1.0);
    let [first, control, last] = [(s, s), (s, t), (t, t)].map(|(s, t)| blossom(curve, s, t));
    [first, between(first, control, 2.0 / 3.0), between(last, control, 2.0 / 3.0), last]
}

/// A loop on the left of a box for Left, and otherwise on its right.
fn self_loop(frame: &Frame, owner: Option<Player>) -> [Point; 4] {
    let side = if owner == Some(Player::Left) { -1.0 } else { 1.0 };
    let (x, y) = (frame.centre.0 + side * frame.half_width, frame.centre.1);
    [(x, y - 5.0), (x + 30.0 * side, y - 20.0), (x + 30.0 * side, y + 20.0), (x, y + 5.0)]
}

fn draw_arrow(scene: &mut Scene, curve: [Point; 4], colour: Rgb) {
    scene.curve(curve, Style::stroke(colour, 1.5));
    let [_, _, control, tip] = curve;
    let base = between(tip, control, 8.0 / (control.0 - tip.0).hypot(control.1 - tip.1));
    let (dx, dy) = (0.4 * (base.1 - tip.1), 0.4 * (tip.0 - base.0));
    scene.path([tip, (base.0 + dx, base.1 + dy), (base.0 - dx, base.1 - dy)], Style::fill(colour));
}

pub(super) fn scene(nodes: &[Node]) -> Scene {
    let (mut scene, frames) = (Scene::new(), frames(nodes));
    for (from, node) in nodes.iter().enumerate() {
        for &(to, owner) in &node.arrows {
            let curve = match to == from {
                true => self_loop(&frames[from], owner),
                false => route(&frames, from, to, nodes[to].arrows.iter().any(|a| a.0 == from)),
            };
            draw_arrow(&mut scene, curve, arrow_colour(owner));
        }
    }
    for (node, &Frame { centre: (x, y), half_width }) in nodes.iter().zip(&frames) {
        let width = if node.depth == 0 { 2.0 } else { 1.0 };
        let style = Style::stroke(Rgb::BLACK, width).filled(Rgb::WHITE);
        let style = if node.is_cut { style.dashed(3.0, 2.0) } else { style };
        scene.rectangle(
            (x - half_width, y - HALF_HEIGHT),
            (x + half_width, y + HALF_HEIGHT),
            style,
        );
        scene.spans((x, y), Anchor::Middle, [node.label.clone()], Rgb::BLACK);
    }
    scene
}
