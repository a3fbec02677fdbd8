//! Pictures of a partly coloured graph.

use std::f64::consts::TAU;

use cgt_core::Draw;
use cgt_core::picture::{Anchor, Rgb, Scene};

use super::Colouring;
use crate::support::drawing::{MAX_DRAWN, cut_note, outlined, text_picture, thick_line, with_note};
use crate::support::notation::{Letter, joined};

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

    /// The vertices lie on a circle, so that no edge runs through one.
    fn scene(&self) -> Scene {
        let (count, mut scene) = (self.vertices.len().min(MAX_DRAWN), Scene::new());
        let radius = (10.0 * count as f64).max(48.0);
        let place = |vertex: usize| {
            let (sine, cosine) = (TAU * vertex as f64 / count as f64).sin_cos();
            (radius * sine, -radius * cosine)
        };
        for (from, to) in self.graph.edges().filter(|&(from, to)| from.max(to) < count) {
            // A chord bends towards the centre, to keep clear of the vertices in between.
            let scale = if from.abs_diff(to) % (count - 1) <= 1 { 1.0 } else { 0.6 };
            let (from, to, inwards) = (place(from), place(to), |(x, y)| (scale * x, scale * y));
            scene.curve([from, inwards(from), inwards(to), to], thick_line(Rgb::BLACK));
        }
        for (at, vertex) in self.vertices[..count].iter().enumerate() {
            let (fill, text) =
                vertex.0.map_or((Rgb::WHITE, Rgb::BLACK), |p| (Rgb::of(p), Rgb::WHITE));
            scene.circle(place(at), 15.0, outlined(fill));
            scene.text(place(at), Anchor::Middle, &at.to_string(), text);
        }
        with_note(scene, cut_note(self.vertices.len(), "vertices"))
    }
}
