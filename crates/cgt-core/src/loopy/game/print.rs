//! Which text a loopy value is printed as.

use std::fmt;

use super::names::Hidden;
use super::{Diagram, Handle, LoopyGame};
use crate::loopy::graph::{Graph, filled};
use crate::notation::{BRIEF_LENGTH, Link, Node, Walk, pad_with_ellipsis, write};
use crate::text::MAX_LENGTH;
use crate::typeset::Latex;
use crate::value::followers::{by_sides, unlimited};
use crate::{Budget, Dyadic, Meter, Player, Result, with_stack};

/// Labels unfold a cycle into a tree. Past this many positions more than the graph has, `@` names
/// are used instead.
const MAX_UNFOLDED: usize = 1 << 16;

struct Printer<'a> {
    diagram: Diagram,
    /// The diagram without the edges of named followers.
    graph: Graph,
    walk: Walk,
    /// The layout of each follower that is printed the same wherever it stands.
    links: Vec<Option<Link>>,
    pass: Option<Link>,
    meter: &'a mut Meter,
}

/// The unfolding of one strongly connected component.
#[derive(Default)]
struct Unfolding {
    /// The positions whose braces are open, each with its label once it is referred to.
    path: hashbrown::HashMap<u32, Option<String>>,
    labels: usize,
}

/// `a` to `z` and then `a1`, but never `v`, which is down.
fn label(index: usize) -> String {
    let letters = b"abcdefghijklmnopqrstuwxyz";
    let (round, letter) = (index / letters.len(), char::from(letters[index % letters.len()]));
    if round == 0 { letter.into() } else { format!("{letter}{round}") }
}

impl<'a> Printer<'a> {
    fn new(game: LoopyGame, is_hidden: Hidden<'_>, meter: &'a mut Meter) -> Result<Printer<'a>> {
        let (diagram, mut walk) = (Diagram::of(game.0, meter)?, Walk::default());
        let mut links = filled(None, diagram.games.len(), meter)?;
        let graph = &diagram.graph;
        let mut pending = vec![diagram.root];
        let mut is_seen = filled(false, links.len(), meter)?;
        while let Some(at) = pending.pop() {
            meter.spend(1)?;
            if std::mem::replace(&mut is_seen[at as usize], true) {
                continue;
            }
            links[at as usize] = match LoopyGame(diagram.games[at as usize]).as_short() {
                Some(game) => Some(walk.link(game, meter)?),
                None => diagram.name(at, is_hidden).map(|name| walk.push(Node::Named(name))),
            };
            if links[at as usize].is_none() {
                pending.extend(graph.successors(at).iter().rev());
            }
        }
        let graph = Graph::from_fn(graph.len(), meter, |at, player| {
            if links[at as usize].is_none() { graph.options(at, player) } else { &[] }
                .iter()
                .copied()
        })?;
        let pass = (!is_hidden("pass")).then(|| walk.push(Node::Named("pass".into())));
        Ok(Printer { diagram, graph, walk, links, pass, meter })
    }

    /// The node of a follower that has no name, from the links to its options.
    fn node(
        &mut self,
        at: u32,
        mut link: impl FnMut(&mut Self, u32) -> Result<Link>,
    ) -> Result<Node> {
        let sides = by_sides(|player: Player| {
            let options = self.graph.options(at, player).to_vec().into_iter();
            let option = |to| match self.pass.clone().filter(|_| to == at) {
                Some(pass) => Ok(pass),
                None => link(self, to),
            };
            options.map(option).collect()
        })?;
        Ok(match self.diagram.games[at as usize] {
            Handle::Sides([onside, offside]) if onside != offside => Node::Sides(sides),
            _ => Node::Braces { sides, is_switch: false },
        })
    }

    /// The text with `@` names, in which each follower is written once.
    fn shared(mut self) -> Result<String> {
        let components = self.graph.components([self.diagram.root], self.meter)?;
        let unnamed = components.iter().flatten().filter(|&&at| self.links[at as usize].is_none());
        let unnamed: Vec<u32> = unnamed.copied().collect();
        for (&at, node) in unnamed.iter().zip(self.walk.len()..) {
            self.links[at as usize] = Some(Link { offset: Dyadic::ZERO, node });
        }
        for at in unnamed {
            let node = self.node(at, |this, to| Ok(this.link(to)))?;
            self.walk.push(node);
        }
        let root = self.link(self.diagram.root);
        write::shared(&self.walk.finish(root), self.meter)
    }

    fn link(&self, at: u32) -> Link {
        self.links[at as usize].clone().expect("options are laid out first")
    }

    /// The text with labels, or `None` if it is too long or too deep.
    fn unfolded(mut self, limit: usize) -> Result<Option<String>> {
        let components = self.graph.components([self.diagram.root], self.meter)?;
        let mut places = filled(0, self.graph.len(), self.meter)?;
        for (place, component) in components.iter().enumerate() {
            component.iter().for_each(|&at| places[at as usize] = place);
        }
        let max_nodes = self.walk.len() + self.graph.len() + MAX_UNFOLDED;
        let root = self.enter(self.diagram.root, &places, max_nodes)?;
        if self.walk.len() > max_nodes {
            return Ok(None);
        }
        write::if_within(&self.walk.finish(root), limit, self.meter)
    }

    /// Lays out a follower that is reached from outside its component.
    fn enter(&mut self, at: u32, places: &[usize], max_nodes: usize) -> Result<Link> {
        if self.links[at as usize].is_none() {
            let link = self.unfold(at, &mut Unfolding::default(), places, max_nodes)?;
            self.links[at as usize] = Some(link);
        }
        Ok(self.link(at))
    }

    fn unfold(
        &mut self,
        at: u32,
        unfolding: &mut Unfolding,
        places: &[usize],
        max_nodes: usize,
    ) -> Result<Link> {
        self.meter.spend(1)?;
        if self.walk.len() > max_nodes {
            return Ok(Link { offset: Dyadic::ZERO, node: 0 });
        }
        if let Some(name) = unfolding.path.get_mut(&at) {
            let name = name.get_or_insert_with(|| {
                unfolding.labels += 1;
                label(unfolding.labels - 1)
            });
            return Ok(self.walk.push(Node::Named(name.clone())));
        }
        unfolding.path.insert(at, None);
        let node = self.node(at, |this, to| {
            with_stack(|| match places[to as usize] == places[at as usize] {
                true => this.unfold(to, unfolding, places, max_nodes),
                false => this.enter(to, places, max_nodes),
            })
        })?;
        let game = self.walk.push(node);
        Ok(match unfolding.path.remove(&at).flatten() {
            Some(label) => self.walk.push(Node::Labelled { label, game }),
            None => game,
        })
    }
}

impl LoopyGame {
    /// The text that [`Display`](fmt::Display) prints, under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn to_string_within(self, budget: &Budget) -> Result<String> {
        self.to_string_avoiding(|_| false, budget)
    }

    /// [`LoopyGame::to_string_within`] for a language in which some names, or `pass`, have other
    /// meanings. It writes labels in place of each word that `is_hidden`.
    ///
    /// ```
    /// # use cgt_core::{Budget, loopy::LoopyGame};
    /// let text = LoopyGame::over().to_string_avoiding(|word| word == "over", &Budget::new())?;
    /// assert_eq!(text, "a{0|a}");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The budget is spent.
    #[doc(hidden)]
    pub fn to_string_avoiding(
        self,
        is_hidden: impl Fn(&str) -> bool,
        budget: &Budget,
    ) -> Result<String> {
        self.text(MAX_LENGTH, &is_hidden, budget)
    }

    /// The text with each position written once, under an `@` name if it occurs twice. Its length is
    /// proportional to the graph.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn to_shared_string(self) -> String {
        unlimited(|budget| self.to_shared_string_within(budget))
    }

    /// [`LoopyGame::to_shared_string`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn to_shared_string_within(self, budget: &Budget) -> Result<String> {
        self.to_shared_string_avoiding(|_| false, budget)
    }

    /// [`LoopyGame::to_shared_string_within`] with no word that `is_hidden`.
    #[doc(hidden)]
    pub fn to_shared_string_avoiding(
        self,
        is_hidden: impl Fn(&str) -> bool,
        budget: &Budget,
    ) -> Result<String> {
        self.text(0, &is_hidden, budget)
    }

    /// With labels if that takes at most about `limit` characters, and otherwise with `@` names.
    fn text(self, limit: usize, is_hidden: Hidden<'_>, budget: &Budget) -> Result<String> {
        let meter = &mut Meter::new(budget, "games");
        // Where any name is hidden, `pass` is left out too, so that every loop shows by its label.
        let hides_any = ["on", "off", "over", "under", "dud"].into_iter().any(is_hidden);
        let is_hidden = &|word: &str| is_hidden(word) || hides_any && word == "pass";
        if limit > 0
            && let Some(text) = Printer::new(self, is_hidden, meter)?.unfolded(limit)?
        {
            return Ok(text);
        }
        Printer::new(self, is_hidden, meter)?.shared()
    }

    fn print(self, limit: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad_with_ellipsis(f, self.text(limit, &|_| false, &Budget::new()).map_err(|_| fmt::Error)?)
    }
}

/// Prints a name where one fits, as in `2over` or `3v[on]*`; a loop as `pass`; a longer cycle with a
/// label, as in `a{0||||0|||a|*||*}`; and unequal sides as `S & T`. A short game prints as a
/// [`Game`](crate::Game) does.
///
/// The text reads back, and depends on the value alone. For a game with a side that was not found,
/// it depends on the graph. A text that would be too long is [`LoopyGame::to_shared_string`]. A
/// precision cuts the text short with `…`.
impl fmt::Display for LoopyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.print(f.precision().map_or(MAX_LENGTH, |wanted| wanted.max(BRIEF_LENGTH)), f)
    }
}

/// As [`Display`](fmt::Display), but names shared parts from about 10,000 characters on.
impl fmt::Debug for LoopyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.print(BRIEF_LENGTH, f)
    }
}

impl Latex for LoopyGame {}
