//! Pictures of a partly coloured graph.

use std::f64::consts::TAU;

use cgt_core::Draw;

use super::Colouring;
use crate::support::notation::{Letter, joined};
use crate::support::sketch::{INK, MAX_DRAWN, PAPER, Sketch, cut_note, paint, text_picture};

impl Draw for Colouring {
    /// A line for each vertex, with its colour and its neighbours.
    fn to_text(&self) -> String {
        let adjacency = self.graph.adjacency();
        let width = self.vertices.len().clamp(2, MAX_DRAWN).saturating_sub(1).ilog10() as usize + 1;
        let lines = self.vertices.iter().take(MAX_DRAWN).enumerate().map(|(at, vertex)| {
            let neighbours = joined(adjacency.neighbours(at).filter(|&end| end < MAX_DRAWN), " ");
            let link = if neighbours.is_empty() { "" } else { "--" };
            format!("{at:>width$} [{}] {link} {neighbours}", vertex.letter())
        });
        text_picture(lines, cut_note(self.vertices.len(), "vertices"))
    }

    /// The vertices stand on a circle, so that no edge runs through one.
    fn to_svg(&self) -> String {
        let (count, mut sketch) = (self.vertices.len().min(MAX_DRAWN), Sketch::new());
        let radius = (count as f64 / 4.0).max(1.2);
        let place = |vertex: usize| {
            let (sine, cosine) = (TAU * vertex as f64 / count as f64).sin_cos();
            (radius * sine, -radius * cosine)
        };
        for (from, to) in self.graph.edges().filter(|&(from, to)| from.max(to) < count) {
            // Bent towards the centre, to keep clear of the vertices in between.
            let inwards = |(x, y)| {
                if from.abs_diff(to) % (count - 1) <= 1 { (x, y) } else { (0.6 * x, 0.6 * y) }
            };
            sketch.curve([place(from), inwards(place(from)), inwards(place(to)), place(to)], INK);
        }
        for (at, vertex) in self.vertices[..count].iter().enumerate() {
            sketch.disc(place(at), 0.4, vertex.0.map_or(PAPER, |player| paint(player.into())));
            sketch.label(place(at), &at.to_string(), vertex.0.map_or(INK, |_| PAPER));
        }
        sketch.finish(cut_note(self.vertices.len(), "vertices"))
    }
}
