//! Where the nodes of a game tree go.
//!
//! As in the method of Reingold and Tilford, sibling subtrees are pushed together until their
//! outlines touch. Then the parent goes between Left's options and Right's.

use super::tree::Node;
use crate::Player;
use crate::scene::label::LINE;
use crate::scene::{Anchor, Point, Rgb, Scene, Style};

/// Between the boxes of two levels.
const EDGE_HEIGHT: f64 = 40.0;
const LABEL_HEIGHT: f64 = LINE + 4.0;
/// Between a box and the picture in it.
const INSET: f64 = 5.0;
/// Pictures are drawn at half their size, and smaller still if they would be longer than this.
const LONGEST_PICTURE: f64 = 160.0;
/// Between two boxes on one level.
const GAP: f64 = 8.0;
/// The least horizontal offset of an option from its parent, towards its player's side.
const MIN_OFFSET: f64 = 18.0;

/// The leftmost and rightmost point of a subtree on each of its levels, from its root.
type Outline = Vec<(f64, f64)>;

/// The scale of a node's picture, and its size at that scale.
fn fitted(picture: &Scene) -> (f64, Point) {
    let (width, height) = picture.size();
    let scale = f64::min(0.5, LONGEST_PICTURE / width.max(height));
    (scale, (scale * width, scale * height))
}

fn box_size(node: &Node) -> Point {
    let (width, height) = node.picture.as_ref().map_or((0.0, -INSET), |(scene, _)| fitted(scene).1);
    let width = width.max(Scene::text_width(node.label.text())) + 2.0 * INSET;
    (width.max(LABEL_HEIGHT), height + INSET + LABEL_HEIGHT)
}

fn half_width(node: &Node) -> f64 {
    box_size(node).0 / 2.0
}

/// How far each node lies to the right of its parent.
fn offsets(nodes: &[Node]) -> Vec<f64> {
    let mut offsets = vec![0.0; nodes.len()];
    let mut outlines = vec![Outline::new(); nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        let mut row = Outline::new();
        // Left's last option and Right's first.
        let (mut left, mut right) = (None, None);
        for &(player, option) in &node.options {
            let outline = std::mem::take(&mut outlines[option]);
            let needs = row.iter().zip(&outline).map(|(placed, own)| placed.1 + GAP - own.0);
            let mut x = needs.fold(0.0, f64::max);
            if player == Player::Left {
                left = Some(x);
            } else if right.is_none() {
                x = left.map_or(x, |left| x.max(left + 2.0 * MIN_OFFSET));
                right = Some(x);
            }
            offsets[option] = x;
            for (level, (from, to)) in outline.into_iter().enumerate() {
                match row.get_mut(level) {
                    Some(placed) => placed.1 = to + x,
                    None => row.push((from + x, to + x)),
                }
            }
        }
        let centre = match (left, right) {
            (Some(left), Some(right)) => (left + right) / 2.0,
            (Some(left), None) => left + MIN_OFFSET,
            (None, _) => -MIN_OFFSET,
        };
        node.options.iter().for_each(|&(_, option)| offsets[option] -= centre);
        let below = row.into_iter().map(|(from, to)| (from - centre, to - centre));
        outlines[index] =
            [(-half_width(node), half_width(node))].into_iter().chain(below).collect();
    }
    offsets
}

pub(super) fn scene(nodes: &[Node], notes: &[String]) -> Scene {
    let mut scene = Scene::new();
    let offsets = offsets(nodes);
    let level_height = nodes.iter().map(|node| box_size(node).1).fold(0.0, f64::max) + EDGE_HEIGHT;
    let mut tops = vec![(0.0, 0.0); nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        let ((x, top), (width, height)) = (tops[index], box_size(node));
        let bottom = top + height;
        for &(player, option) in &node.options {
            tops[option] = (x + offsets[option], top + level_height);
            scene.path([(x, bottom), tops[option]], Style::stroke(Rgb::of(player), 1.5));
        }
        let dashed = Style::stroke(Rgb::BLACK, 1.0).dashed(3.0, 2.0);
        let style = if node.is_cut { dashed } else { Style::stroke(Rgb::GREY, 1.0) };
        scene.rectangle((x - width / 2.0, top), (x + width / 2.0, bottom), style);
        if let Some((picture, _)) = &node.picture {
            let (scale, (width, _)) = fitted(picture);
            scene.insert(picture.clone(), (x - width / 2.0, top + INSET), scale);
        }
        scene.spans(
            (x, bottom - LABEL_HEIGHT / 2.0),
            Anchor::Middle,
            [node.label.clone()],
            Rgb::BLACK,
        );
    }
    notes.iter().for_each(|note| scene.caption(note));
    scene
}
