//! The public interface that Col and Snort share.

/// Implements the constructors and traits of a newtype of `Colouring`, given its `Rule`.
macro_rules! colouring_game {
    ($name:ident) => {
        const _: () = {
            use cgt_core::{Draw, Error, Game, Meter, NameMoves, Parts, Player, Result, Ruleset};
            use $crate::graph::Graph;
            use $crate::graph::colouring::{Colouring, Vertex};

            impl $name {
                /// The graph with no vertex coloured.
                ///
                /// # Errors
                /// The graph has a loop.
                pub fn new(graph: &Graph) -> Result<$name> {
                    $name::with_colours(graph, vec![None; graph.vertex_count()])
                }

                /// The graph with each vertex in a player's colour or in none. Colours past the
                /// graph's last vertex add vertices with no edges.
                ///
                /// # Errors
                /// The graph has a loop, or a vertex has no entry in `colours`.
                pub fn with_colours(
                    graph: &Graph,
                    colours: impl IntoIterator<Item = Option<Player>>,
                ) -> Result<$name> {
                    Colouring::new(colours.into_iter().map(Vertex::of).collect(), graph).map($name)
                }

                /// The graph that is played on.
                pub fn graph(&self) -> &Graph {
                    &self.0.graph
                }

                /// Who has coloured each vertex.
                pub fn colours(&self) -> impl ExactSizeIterator<Item = Option<Player>> {
                    self.0.vertices.iter().map(|vertex| vertex.owner())
                }

                /// The position with a tint, or none, on each vertex. A tinted vertex has no colour
                /// yet, and only the player of its tint may colour it.
                ///
                /// # Errors
                /// A coloured vertex gets a tint, or `tints` has not one entry for each vertex.
                pub fn with_tints(
                    self,
                    tints: impl IntoIterator<Item = Option<Player>>,
                ) -> Result<$name> {
                    self.0.with_tints(tints.into_iter()).map($name)
                }

                /// The tints that were given to the vertices that are not yet coloured.
                pub fn tints(&self) -> impl ExactSizeIterator<Item = Option<Player>> {
                    self.0.vertices.iter().map(|vertex| vertex.tint()?.owner())
                }
            }

            impl Ruleset for $name {
                type Move = usize;

                $crate::support::public_ruleset!(Self);

                fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
                    self.0.moves::<$name>(player)
                }

                fn play(&self, player: Player, &vertex: &usize, parts: &mut Parts<$name>) {
                    parts.push($name(self.0.coloured(player, vertex)));
                }

                fn split_tree(self, parts: &mut Parts<$name>) {
                    self.0.split_tree(parts);
                }

                fn split(self, parts: &mut Parts<$name>) {
                    self.0.split(parts);
                }

                /// `split` has applied the closed forms. This only charges its linear time to the
                /// meter.
                fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
                    meter.spend(self.graph().edges().len() as u64 / 8).map(|()| None)
                }

                /// Counting moves costs more than it saves on a graph too large for a word.
                fn rank(&self, _: Player, _: &usize) -> i32 {
                    0
                }
            }

            impl NameMoves for $name {
                fn name_move(&self, _: Player, vertex: &usize) -> String {
                    format!("colour vertex {vertex}")
                }
            }

            impl Draw for $name {
                fn to_text(&self) -> String {
                    self.0.picture().to_text()
                }

                fn scene(&self) -> cgt_core::picture::Scene {
                    self.0.picture().scene()
                }
            }

            impl std::str::FromStr for $name {
                type Err = Error;

                fn from_str(text: &str) -> Result<$name> {
                    Colouring::parse(text).map($name)
                }
            }

            impl std::fmt::Display for $name {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    self.0.fmt(f)
                }
            }

            $crate::support::notation::by_text!($name);
        };
    };
}
pub(super) use colouring_game;
