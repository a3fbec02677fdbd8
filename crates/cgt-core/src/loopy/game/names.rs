//! Recognising the followers that are printed by name. With a number `x` added to each option,
//!
//! ```text
//! on     = {pass|}                ^[on]*  = {0, pass | 0}
//! over   = {0|pass}               ^[on]*m = {pass | *(m xor 1)}                 for m != 1
//! Tiny(G) = {0 || 0 | -G}         ^<on>*m = {0, *, …, *m | v[on]*(m xor 1)}
//! ```

use num_bigint::BigUint;

use super::{Diagram, Handle, LoopyGame};
use crate::loopy::stopper::Stopper;
use crate::notation::star_text;
use crate::{Dyadic, Game, Player};

/// Whether a word has been given another meaning, so that it must not be printed.
pub(super) type Hidden<'a> = &'a dyn Fn(&str) -> bool;

/// A number plus one of these for Left, or plus its negative for Right.
#[derive(Clone, PartialEq)]
struct Name(Dyadic, Player, Kind);

#[derive(Clone, PartialEq)]
enum Kind {
    On,
    Over,
    UpSum(BigUint),
    UpNth(BigUint),
}

impl Name {
    fn text(&self, is_hidden: Hidden<'_>) -> Option<String> {
        let Name(number, player, kind) = self;
        let text = after(
            number,
            match kind {
                Kind::On => player.pick("on", "off").into(),
                Kind::Over => player.pick("over", "under").into(),
                Kind::UpSum(nimber) => {
                    format!("{}[on]{}", player.pick('^', 'v'), star_text(nimber))
                }
                Kind::UpNth(nimber) => {
                    format!("{}<on>{}", player.pick('^', 'v'), star_text(nimber))
                }
            },
        );
        Some(text).filter(|text| !is_hidden(text))
    }
}

fn after(number: &Dyadic, name: String) -> String {
    if *number == Dyadic::ZERO { name } else { format!("{number}{name}") }
}

impl Diagram {
    /// The name of a follower that is not short, if it has one.
    pub(super) fn name(&self, at: u32, is_hidden: Hidden<'_>) -> Option<String> {
        let [on, off] = Player::BOTH.map(Stopper::best_for);
        let short = |number: i8| Stopper::Short(number.into());
        let word = match self.games[at as usize] {
            Handle::Sides(sides) if sides == [on, off] => "dud",
            Handle::Sides(sides) if sides == [short(1), short(0)] => "tis",
            Handle::Sides(sides) if sides == [short(0), short(-1)] => "tisn",
            game if game.as_stopper().is_none() => return None,
            _ if self.is_ace(at) => "ace",
            _ => {
                let tiny = || Player::BOTH.into_iter().find_map(|p| self.tiny(at, p, is_hidden));
                return self.simple_name(at).map_or_else(tiny, |name| name.text(is_hidden));
            }
        };
        Some(word.to_owned()).filter(|word| !is_hidden(word))
    }

    fn only_option(&self, at: u32, player: Player) -> Option<u32> {
        <[u32; 1]>::try_from(self.graph.options(at, player)).ok().map(|[option]| option)
    }

    /// `(x, n)` for the follower `x + *n`.
    fn number_star(&self, at: u32) -> Option<(Dyadic, BigUint)> {
        let (number, rest) = LoopyGame(self.games[at as usize]).as_short()?.centred();
        Some((number, rest.as_nimber()?))
    }

    /// The only option of `player`, if it is a number.
    fn only_number(&self, at: u32, player: Player) -> Option<Dyadic> {
        LoopyGame(self.games[self.only_option(at, player)? as usize])
            .as_short()
            .and_then(Game::as_number)
    }

    fn simple_name(&self, at: u32) -> Option<Name> {
        Player::BOTH.into_iter().find_map(|player| {
            if self.games[at as usize].as_stopper()? == Stopper::best_for(player) {
                return Some(Name(Dyadic::ZERO, player, Kind::On));
            }
            let reply = self.only_option(at, player.opponent())?;
            if reply == at {
                return Some(Name(self.only_number(at, player)?, player, Kind::Over));
            }
            if let Some((number, nimber)) = self.up_sum(at, player) {
                return Some(Name(number, player, Kind::UpSum(nimber)));
            }
            let (number, flipped) = self.up_sum(reply, player.opponent())?;
            let (nimber, own) = (flipped ^ BigUint::from(1u8), self.graph.options(at, player));
            let is_heap =
                |&to: &u32| self.number_star(to).is_some_and(|(x, n)| x == number && n <= nimber);
            // The options are distinct, so `m + 1` nimbers up to `*m` are all of them.
            let has_all = BigUint::from(own.len()) == &nimber + 1u8 && own.iter().all(is_heap);
            has_all.then_some(Name(number, player, Kind::UpNth(nimber)))
        })
    }

    fn up_sum(&self, at: u32, player: Player) -> Option<(Dyadic, BigUint)> {
        let reply = self.only_option(at, player.opponent())?;
        let (number, flipped) = self.number_star(reply)?;
        let own: &[u32] = if flipped == BigUint::ZERO { &[reply, at] } else { &[at] };
        (self.graph.options(at, player) == own).then(|| (number, flipped ^ BigUint::from(1u8)))
    }

    /// `x + Tiny(G)`, or `Miny` for Right, where `G` has a name and exceeds every infinitesimal.
    fn tiny(&self, at: u32, player: Player, is_hidden: Hidden<'_>) -> Option<String> {
        let (number, threat) =
            (self.only_number(at, player)?, self.only_option(at, player.opponent())?);
        (self.only_number(threat, player)? == number).then_some(())?;
        let Name(end, favoured, kind) =
            self.simple_name(self.only_option(threat, player.opponent())?)?;
        let size = if kind == Kind::On {
            Dyadic::ZERO
        } else {
            player.pick(&number - &end, &end - &number)
        };
        let is_large = size > Dyadic::ZERO
            || size == Dyadic::ZERO && favoured != player && matches!(kind, Kind::On | Kind::Over);
        let subscript = Name(size, favoured.opponent().seen_by(player), kind).text(is_hidden)?;
        is_large.then(|| after(&number, format!("{}({subscript})", player.pick("Tiny", "Miny"))))
    }

    fn is_ace(&self, at: u32) -> bool {
        let reply = self.only_option(at, Player::Right);
        self.only_number(at, Player::Left) == Some(Dyadic::ZERO)
            && reply
                .and_then(|to| self.tiny(to, Player::Left, &|_| false))
                .is_some_and(|name| name == "Tiny(on)")
    }
}
