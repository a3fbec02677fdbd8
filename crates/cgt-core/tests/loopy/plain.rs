//! Graphs as a ruleset, and the definitions as fixed points, with no shortcut.

use std::collections::HashMap;
use std::sync::Arc;

use cgt_core::loopy::{LoopyGame, LoopyOutcome, LoopySolver};
use cgt_core::{Parts, Player, Ruleset};
use fastrand::Rng;

/// Left's options and Right's, for each position. Position 0 is the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Graph(pub Vec<[Vec<usize>; 2]>);

/// A token on a graph. It is compared by its place alone within one graph, so that it hashes quickly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token(pub Arc<Graph>, pub usize);

impl std::hash::Hash for Token {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.1.hash(state);
    }
}

impl Ruleset for Token {
    type Move = usize;
    const IS_SPECIALIZED: bool = false;

    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        self.0.options(self.1, player).iter().copied()
    }

    fn play(&self, _: Player, &to: &usize, parts: &mut Parts<Token>) {
        parts.push(Token(Arc::clone(&self.0), to));
    }
}

/// How many random cases a test runs. `LOOPY_CASES` multiplies it, for a longer search.
pub fn cases(count: u64) -> impl Iterator<Item = Rng> {
    let factor = std::env::var("LOOPY_CASES").map_or(1, |factor| factor.parse().unwrap());
    (0..count * factor).map(Rng::with_seed)
}

impl Graph {
    /// Most edges lead forward, as otherwise nearly every game is `on`, `off` or `dud`.
    pub fn random(rng: &mut Rng, max_len: usize) -> Graph {
        let (len, back) = (rng.usize(2..=max_len), [0.04, 0.1, 0.25][rng.usize(..3)]);
        let forward = (2.5 / len as f64).min(0.5);
        let mut options = |from: usize| {
            let chance = |to| if to > from { forward } else { back * forward * 2.0 };
            (0..len).filter(|&to| rng.f64() < chance(to)).collect()
        };
        Graph((0..len).map(|from| [options(from), options(from)]).collect())
    }

    pub fn random_impartial(rng: &mut Rng, max_len: usize) -> Graph {
        Graph(
            Graph::random(rng, max_len)
                .0
                .into_iter()
                .map(|[left, _]| [left.clone(), left])
                .collect(),
        )
    }

    /// The graph by which a value is played, with the value of each position.
    pub fn of(game: LoopyGame) -> (Graph, Vec<LoopyGame>) {
        // Equal positions of a graph that is not a stopper must stay apart, and they print apart.
        let mut numbers = HashMap::from([(game.to_shared_string(), 0)]);
        let (mut graph, mut games) = (Vec::new(), vec![game]);
        while let Some(&game) = games.get(graph.len()) {
            graph.push(Player::BOTH.map(|player| {
                let number = |option: LoopyGame| {
                    *numbers.entry(option.to_shared_string()).or_insert_with(|| {
                        games.push(option);
                        games.len() - 1
                    })
                };
                game.moves(player).map(number).collect()
            }));
        }
        (Graph(graph), games)
    }

    pub fn token(&self) -> Token {
        Token(Arc::new(self.clone()), 0)
    }

    pub fn value(&self) -> LoopyGame {
        LoopySolver::new().value(&self.token()).unwrap()
    }

    pub fn options(&self, at: usize, player: Player) -> &[usize] {
        &self.0[at][player as usize]
    }

    pub fn negative(&self) -> Graph {
        Graph(self.0.iter().map(|[left, right]| [right.clone(), left.clone()]).collect())
    }

    pub fn plus(&self, other: &Graph) -> Graph {
        let width = other.0.len();
        let options = |pair: usize, player| {
            let (g, h) = (pair / width, pair % width);
            let first = self.options(g, player).iter().map(|g| g * width + h);
            first.chain(other.options(h, player).iter().map(|h| g * width + h)).collect()
        };
        Graph((0..self.0.len() * width).map(|at| Player::BOTH.map(|p| options(at, p))).collect())
    }

    /// The winner of each position for each first player: the least solution of "a player wins who
    /// can move to a win, and loses if every move loses".
    pub fn winners(&self) -> Vec<[Option<Player>; 2]> {
        fixed_point(vec![[None; 2]; self.0.len()], |known| {
            let winner = |at, first: Player| {
                let other = first.opponent();
                let mut after = self.options(at, first).iter().map(|&to| known[to][other as usize]);
                let wins = after.clone().any(|winner| winner == Some(first));
                if wins { Some(first) } else { after.all(|w| w == Some(other)).then_some(other) }
            };
            (0..known.len()).map(|at| Player::BOTH.map(|first| winner(at, first))).collect()
        })
    }

    pub fn outcome(&self) -> LoopyOutcome {
        let [left, right] = self.winners()[0];
        LoopyOutcome::from_winners(left, right)
    }

    /// Whether no alternating play is endless.
    pub fn is_stopper(&self) -> bool {
        let ends = fixed_point(vec![[false; 2]; self.0.len()], |known| {
            let ends =
                |at, p: Player| self.options(at, p).iter().all(|&to| known[to][1 - p as usize]);
            (0..known.len()).map(|at| Player::BOTH.map(|player| ends(at, player))).collect()
        });
        ends.iter().all(|&both| both == [true; 2])
    }

    /// Whether `g >= h`, for each position `g` here and `h` of `other`, if `favoured` wins endless play.
    /// Left must survive `g - h`, with infinitely many moves in `g` (in `h`, if Right is favoured).
    pub fn at_least(&self, other: &Graph, favoured: Player) -> Vec<Vec<bool>> {
        let width = other.0.len();
        let all = |holds| vec![[holds; 2]; self.0.len() * width];
        let survives = fixed_point(all(true), |outer| {
            fixed_point(all(false), |inner| {
                let holds = |pair: usize, mover: Player| {
                    let (g, h, next) = (pair / width, pair % width, mover.opponent());
                    let [in_g, in_h] = favoured.pick([outer, inner], [inner, outer]);
                    let first =
                        self.options(g, mover).iter().map(|g| in_g[g * width + h][next as usize]);
                    let second =
                        other.options(h, next).iter().map(|h| in_h[g * width + h][next as usize]);
                    let mut after = first.chain(second);
                    if mover == Player::Left { after.any(|is| is) } else { after.all(|is| is) }
                };
                (0..inner.len()).map(|pair| Player::BOTH.map(|mover| holds(pair, mover))).collect()
            })
        });
        survives.chunks(width).map(|row| row.iter().map(|both| both[1]).collect()).collect()
    }

    pub fn is_at_least(&self, other: &Graph) -> bool {
        Player::BOTH.iter().all(|&favoured| self.at_least(other, favoured)[0][0])
    }

    pub fn equals_if(&self, other: &Graph, favoured: Player) -> bool {
        self.at_least(other, favoured)[0][0] && other.at_least(self, favoured)[0][0]
    }

    pub fn equals(&self, other: &Graph) -> bool {
        self.is_at_least(other) && other.is_at_least(self)
    }
}

fn fixed_point<T: PartialEq>(mut known: Vec<T>, step: impl Fn(&[T]) -> Vec<T>) -> Vec<T> {
    loop {
        let next = step(&known);
        if next == known {
            return known;
        }
        known = next;
    }
}

pub const CAROUSEL: &str = "a{0,{1|1,{*,{1*|1*,a}|*}}|0}";

pub fn game(text: &str) -> LoopyGame {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}
