//! Col and Snort on the toolkit, as games on a tinted graph.

use std::marker::PhantomData;

use cgt_core::{Game, Player};

use super::Rule;
use crate::graph::{BitGraph, GraphRules, VertexSet};

/// A vertex is open to both players (`.`) or kept for one. Any other vertex is deleted, and so is an
/// edge that can no longer forbid a move.
pub(super) struct Tinted<R>(PhantomData<R>);

#[inline(always)]
fn kept_for(graph: &impl BitGraph, player: Player) -> VertexSet {
    player.pick(graph.marked('<'), graph.marked('>'))
}

#[inline(always)]
fn open_to(graph: &impl BitGraph, player: Player) -> VertexSet {
    graph.vertices() - kept_for(graph, player.opponent())
}

impl<R: Rule> GraphRules for Tinted<R> {
    type Move = usize;
    const LETTERS: &str = ".<>";
    const NEGATED: &str = ".><";

    #[inline]
    fn moves(graph: &impl BitGraph, player: Player) -> impl Iterator<Item = usize> {
        open_to(graph, player).iter()
    }

    #[inline]
    fn play(graph: &mut impl BitGraph, player: Player, vertex: usize) {
        let (barred, around) = (R::barred_by(player), graph.neighbours(vertex));
        graph.delete((around & kept_for(graph, barred)).with(vertex));
        let keeper = barred.opponent();
        match keeper {
            Player::Left => graph.mark(around, '<'),
            Player::Right => graph.mark(around, '>'),
        }
        graph.delete_edges(around, kept_for(graph, R::barred_by(keeper).opponent()));
    }

    /// A lone vertex is 1, -1, or `*` if it is open to both.
    #[inline]
    fn simplify(graph: &mut impl BitGraph) -> Game {
        let joined =
            graph.vertices().iter().fold(VertexSet::EMPTY, |all, v| all | graph.neighbours(v));
        let lone = graph.vertices() - joined;
        if lone.is_empty() {
            return Game::ZERO;
        }
        let count = |letter| (lone & graph.marked(letter)).len() as i64;
        let (number, has_star) = (Game::from(count('<') - count('>')), count('.') % 2 == 1);
        graph.delete(lone);
        if has_star { number + Game::STAR } else { number }
    }

    /// By the mirror strategy, more open vertices never hurt a player. So a move dominates another if
    /// it closes to the opponent all that the other does, and to the player no more. If the opponent is
    /// the one who is barred, a move's cost is always one vertex out of the opponent's reach, so only
    /// what it takes from them counts.
    #[inline]
    fn sensible_moves(graph: &impl BitGraph, player: Player) -> impl Iterator<Item = usize> {
        let closed = closer::<R, _>(graph, player);
        let mut kept = open_to(graph, player);
        for vertex in kept.iter() {
            let (cost, taken) = closed(vertex);
            let dominates = |rival| {
                let (rival_cost, rival_taken) = closed(rival);
                (taken - rival_taken).is_empty()
                    && (R::barred_by(player) != player || (rival_cost - cost).is_empty())
            };
            // Only a move that is still kept counts, so of two equal moves one stays.
            if (kept - vertex.into()).iter().any(dominates) {
                kept = kept - vertex.into();
            }
        }
        kept.iter()
    }

    /// The gain in mobility.
    #[inline]
    fn ranker(graph: &impl BitGraph, player: Player) -> impl Fn(usize) -> i32 {
        let closed = closer::<R, _>(graph, player);
        move |vertex| {
            let (cost, taken) = closed(vertex);
            taken.len() as i32 - cost.len() as i32
        }
    }
}

/// For a move of `player`, the vertices that it closes to the player, and to the opponent.
#[inline(always)]
fn closer<R: Rule, G: BitGraph>(
    graph: &G,
    player: Player,
) -> impl Fn(usize) -> (VertexSet, VertexSet) {
    let (own, other) = (open_to(graph, player), open_to(graph, player.opponent()));
    move |vertex| {
        let (alone, around) = (VertexSet::from(vertex), graph.neighbours(vertex).with(vertex));
        if R::barred_by(player) == player {
            (around & own, alone & other)
        } else {
            (alone, around & other)
        }
    }
}
