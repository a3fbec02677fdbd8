//! Values and numbers through `serde`.

use hashbrown::HashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::base::checksum::fnv1a;
use crate::value::engine::Engine;
use crate::value::game::Sorter;
use crate::{Budget, Dyadic, Error, Game, NumberUpStar, Player, Result, with_stack};

const VERSION: u32 = 1;

crate::serde_as_text!(Dyadic);

/// Saved as a flat table of shared nodes, with a format version and a checksum. Its size is
/// proportional to the number of distinct followers, and equal values give equal data in every process.
///
/// ```
/// # use cgt_core::Game;
/// let g: Game = "{2|1||0}".parse()?;
/// let json = serde_json::to_string(&g)?;
/// assert_eq!(serde_json::from_str::<Game>(&json)?, g);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved::of(*self).serialize(serializer)
    }
}

/// Refuses an unknown version, a wrong checksum, and any node that is not in canonical form.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let saved = Saved::deserialize(deserializer)?;
        saved.load().map_err(|error| de::Error::custom(error.at_place("a saved value")))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct Saved {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    /// Each after all that it refers to.
    nodes: Vec<Node>,
    root: Link,
    checksum: u32,
}

/// A follower, translated so that its stops add up to 0.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Node {
    UpStar { ups: Dyadic, nimber: Dyadic },
    Options { left: Vec<Link>, right: Vec<Link> },
}

/// A number plus the node at an index.
#[derive(Serialize, Deserialize)]
struct Link(Dyadic, u64);

/// Checked as it is read, since the rest of a later format may not be readable at all.
fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        VERSION => Ok(VERSION),
        other => Err(de::Error::custom(format_args!(
            "the value was saved in format {other}, and this release reads format {VERSION}"
        ))),
    }
}

impl Saved {
    fn of(game: Game) -> Saved {
        let mut walk = Walk::default();
        let root = walk.link(game);
        Saved { version: VERSION, checksum: checksum(&walk.nodes, &root), nodes: walk.nodes, root }
    }

    fn load(&self) -> Result<Game> {
        if self.checksum != checksum(&self.nodes, &self.root) {
            return Err(Error::invalid("the checksum does not match: the data is damaged"));
        }
        let mut games = Vec::with_capacity(self.nodes.len());
        for (index, node) in self.nodes.iter().enumerate() {
            let game = node.load(&games).map_err(|e| e.at_place(format_args!("node {index}")))?;
            games.push(game);
        }
        self.root.resolve(&games)
    }
}

impl Node {
    /// The value is built as any other is, so the store gets only canonical forms whatever the data.
    fn load(&self, earlier: &[Game]) -> Result<Game> {
        match self {
            Node::UpStar { ups, nimber } => {
                let whole = |x: &Dyadic| x.is_integer().then(|| x.floor());
                let counts = whole(ups).zip(whole(nimber).and_then(|n| n.try_into().ok()));
                let (ups, nimber) = counts.ok_or_else(|| {
                    Error::invalid("expected an integer of ups and a whole nimber")
                })?;
                Ok(NumberUpStar { number: Dyadic::ZERO, ups, nimber }.into())
            }
            Node::Options { left, right } => {
                let resolve = |links: &[Link]| -> Result<Vec<Game>> {
                    links.iter().map(|link| link.resolve(earlier)).collect()
                };
                let (left, right) = (resolve(left)?, resolve(right)?);
                let game = Engine::run(&Budget::new(), |engine| engine.make(&left, &right))?;
                let sorted = |mut options: Vec<Game>| {
                    options.sort_unstable_by_key(|option| option.bits());
                    options
                };
                let has =
                    |player, options| sorted(game.raw_options(player).collect()) == sorted(options);
                let is_canonical = game.as_number_up_star().is_none()
                    && game.centred().1 == game
                    && has(Player::Left, left)
                    && has(Player::Right, right);
                is_canonical
                    .then_some(game)
                    .ok_or_else(|| Error::invalid("it is not in canonical form"))
            }
        }
    }
}

impl Link {
    fn resolve(&self, earlier: &[Game]) -> Result<Game> {
        let Link(offset, index) = self;
        let node = usize::try_from(*index).ok().and_then(|index| earlier.get(index));
        let missing = || Error::invalid(format_args!("node {index} is used before it is defined"));
        Ok(*node.ok_or_else(missing)? + Game::from(offset.clone()))
    }
}

/// Hashes the fields as text, so that it is the same in every data format.
fn checksum(nodes: &[Node], root: &Link) -> u32 {
    let link = |Link(offset, index): &Link| format!("{offset}@{index},");
    let side = |links: &[Link]| links.iter().map(link).collect::<String>();
    let texts = nodes.iter().map(|node| match node {
        Node::UpStar { ups, nimber } => format!("^{ups}*{nimber};"),
        Node::Options { left, right } => format!("{}|{};", side(left), side(right)),
    });
    fnv1a(texts.chain([link(root)]).flat_map(String::into_bytes))
}

#[derive(Default)]
struct Walk {
    nodes: Vec<Node>,
    seen: HashMap<Game, u64>,
    sorter: Sorter,
}

impl Walk {
    fn link(&mut self, game: Game) -> Link {
        let (offset, centred) = game.centred();
        if let Some(&index) = self.seen.get(&centred) {
            return Link(offset, index);
        }
        let node = match centred.as_number_up_star() {
            Some(leaf) => Node::UpStar { ups: leaf.ups.into(), nimber: leaf.nimber.into() },
            None => {
                let [left, right] = Player::BOTH.map(|player| {
                    let options = self.sorter.options(centred, player);
                    options.into_iter().map(|option| with_stack(|| self.link(option))).collect()
                });
                Node::Options { left, right }
            }
        };
        let index = self.nodes.len() as u64;
        self.seen.insert(centred, index);
        self.nodes.push(node);
        Link(offset, index)
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::{deep_game, random_games, sum_of_switches};
    use super::*;

    fn save(game: Game) -> String {
        serde_json::to_string(&game).unwrap()
    }

    fn refusal(json: &str) -> String {
        serde_json::from_str::<Game>(json).unwrap_err().to_string()
    }

    #[test]
    fn what_is_saved_loads() {
        for game in random_games(500).chain([deep_game(30_000), sum_of_switches(60)]) {
            assert_eq!(serde_json::from_str::<Game>(&save(game)).unwrap(), game);
        }
    }

    #[test]
    fn size_is_proportional_to_the_distinct_followers() {
        assert!(save(sum_of_switches(60)).len() < 60 * 100);
    }

    /// The file was written by another process, and every later release must open it.
    #[test]
    fn the_fixture_of_format_1_loads_and_is_saved_alike() {
        for line in include_str!("../../tests/fixtures/games-v1.tsv").lines() {
            let (text, json) = line.split_once('\t').unwrap();
            let game: Game = serde_json::from_str(json).unwrap();
            assert_eq!(text.parse(), Ok(game));
            assert_eq!(save(game), json);
        }
    }

    #[test]
    fn no_changed_digit_goes_unnoticed() {
        let json = save("{5/2,{3|1^}|-1*2}".parse().unwrap());
        for (at, digit) in json.match_indices(|c: char| c.is_ascii_digit()) {
            let other = if digit == "1" { "2" } else { "1" };
            refusal(&[&json[..at], other, &json[at + 1..]].concat());
        }
    }

    #[test]
    fn a_later_format_is_named() {
        let expected = "the value was saved in format 2, and this release reads format 1";
        assert!(refusal(r#"{"version":2,"nodes":"?"}"#).starts_with(expected));
    }

    #[test]
    fn bad_nodes_are_refused_under_a_right_checksum() {
        let refused = |left: &[(i32, u64)], right: &[(i32, u64)]| {
            let links =
                |side: &[(i32, u64)]| side.iter().map(|&(x, i)| Link(x.into(), i)).collect();
            let zero = Node::UpStar { ups: Dyadic::ZERO, nimber: Dyadic::ZERO };
            let nodes = vec![zero, Node::Options { left: links(left), right: links(right) }];
            let root = Link(Dyadic::ZERO, 1);
            let saved = Saved { version: VERSION, checksum: checksum(&nodes, &root), nodes, root };
            refusal(&serde_json::to_string(&saved).unwrap())
        };
        let not_canonical = "a saved value: node 1: it is not in canonical form";
        assert_eq!(refused(&[(1, 0), (0, 0)], &[(-1, 0)]), not_canonical);
        assert_eq!(refused(&[(1, 0), (1, 0)], &[(-1, 0)]), not_canonical);
        assert_eq!(refused(&[(-1, 0)], &[(1, 0)]), not_canonical);
        assert_eq!(
            refused(&[(1, 1)], &[(-1, 0)]),
            "a saved value: node 1: node 1 is used before it is defined"
        );
    }
}
