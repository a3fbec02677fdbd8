//! Pictures of a graph with a letter on each vertex.

mod layout;
mod stress;

use cgt_core::Draw;
use cgt_core::Player;
use cgt_core::picture::{Anchor, Point, Rgb, Scene, Style};

use super::Graph;
use crate::support::drawing::{MAX_DRAWN, cut_note, outlined, text_picture, thick_line, with_note};
use crate::support::notation::joined;

/// The letter of a vertex that is no longer there.
pub(super) const DELETED: char = '#';

/// The radius of a vertex, in pixels.
const RADIUS: f64 = 15.0;
/// The pixels in a unit of the layout.
const UNIT: f64 = 60.0;
/// Components are set side by side, in rows of about this many units.
const ROW_WIDTH: f64 = 12.0;

/// The first vertices of a graph without loops.
pub(super) struct Picture {
    graph: Graph,
    letters: Vec<char>,
    note: Option<String>,
}

impl Picture {
    pub(super) fn new(graph: &Graph, letters: impl Iterator<Item = char>) -> Picture {
        let letters: Vec<char> = letters.take(MAX_DRAWN).collect();
        let is_shown = |edge: &[u32; 2]| edge.iter().all(|&end| (end as usize) < letters.len());
        let edges = graph.edges.iter().copied().filter(is_shown).collect();
        let note = cut_note(graph.vertices, "vertices");
        Picture { graph: Graph { vertices: letters.len(), edges }, letters, note }
    }

    /// The vertices of each component in increasing order, and its simple graph on their indices.
    fn components(&self) -> Vec<(Vec<usize>, Graph)> {
        let (adjacency, mut components) = (self.graph.adjacency(), Vec::new());
        let mut is_marked: Vec<bool> = self.letters.iter().map(|&c| c == DELETED).collect();
        while let Some(start) = is_marked.iter().position(|&is_marked| !is_marked) {
            let mut members = adjacency.flood_fill(start, &mut is_marked);
            members.sort_unstable();
            let index = |end: usize| members.binary_search(&end).ok().map(|at| at as u32);
            let edges = self.graph.edges().filter_map(|(a, b)| Some([index(a)?, index(b)?]));
            let graph = Graph { vertices: members.len(), edges: edges.collect() }.sorted();
            components.push((members, graph));
        }
        components
    }

    fn draw_vertex(&self, scene: &mut Scene, vertex: usize, at: Point) {
        let letter = self.letters[vertex];
        let player = |left, right| Player::BOTH.into_iter().find(|p| p.pick(left, right) == letter);
        let (owner, tint) = (player('L', 'R'), player('<', '>'));
        let (fill, text) = owner.map_or((Rgb::WHITE, Rgb::BLACK), |p| (Rgb::of(p), Rgb::WHITE));
        let ring = |player| Style::stroke(Rgb::of(player), 4.0).filled(fill);
        scene.circle(at, RADIUS, tint.map_or(outlined(fill), ring));
        scene.text(at, Anchor::Middle, &vertex.to_string(), text);
        if owner.or(tint).is_none() && letter != '.' {
            let beside = (at.0 + 1.1 * RADIUS, at.1 - 1.2 * RADIUS);
            scene.text(beside, Anchor::Middle, &letter.to_string(), Rgb::BLACK);
        }
    }
}

impl Draw for Picture {
    /// A line for each vertex, with its letter and its neighbours.
    fn to_text(&self) -> String {
        let adjacency = self.graph.adjacency();
        let width = self.letters.len().saturating_sub(1).to_string().len();
        let vertices = self.letters.iter().enumerate().filter(|&(_, &letter)| letter != DELETED);
        let lines = vertices.map(|(at, letter)| {
            let neighbours = joined(adjacency.neighbours(at), " ");
            let link = if neighbours.is_empty() { "" } else { "--" };
            format!("{at:>width$} [{letter}] {link} {neighbours}")
        });
        text_picture(lines, self.note.clone())
    }

    fn scene(&self) -> Scene {
        let (mut scene, mut corner, mut bottom) = (Scene::new(), (0.0, 0.0), 0.0f64);
        for (members, graph) in self.components() {
            let layout = layout::of(&graph);
            let (low, high) = layout.bounds();
            if corner.0 > 0.0 && corner.0 + high.0 - low.0 > ROW_WIDTH {
                corner = (0.0, bottom + 1.0);
            }
            let shift = (corner.0 - low.0, corner.1 - low.1);
            let pixels = |(x, y): Point| (UNIT * (x + shift.0), UNIT * (y + shift.1));
            for (from, to) in graph.edges() {
                let (ends, style) = ([from, to].map(|v| layout.places[v]), thick_line(Rgb::BLACK));
                match layout.bend(from, to) {
                    Some([a, b]) => scene.curve([ends[0], a, b, ends[1]].map(pixels), style),
                    None => scene.path(ends.map(pixels), style),
                }
            }
            for (&vertex, &place) in members.iter().zip(&layout.places) {
                self.draw_vertex(&mut scene, vertex, pixels(place));
            }
            (corner.0, bottom) = (high.0 + shift.0 + 1.0, bottom.max(high.1 + shift.1));
        }
        with_note(scene, self.note.clone())
    }
}
