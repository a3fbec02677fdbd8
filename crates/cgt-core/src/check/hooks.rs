//! The test of a ruleset's optional hooks against its plain rules.

use std::fmt;

use hashbrown::{HashMap, HashSet};

use super::legality::legality_fault;
use super::plain::{Plain, Successor};
use super::tree::{TreeFault, tree_fault};
use crate::ruleset::AnyPosition;
use crate::{Budget, Game, Meter, Player, Result, Ruleset, Sum, Symmetry};

/// [`Ruleset::bound_beside`] is asked about leads that differ by this much from an even game.
const MARGINS: [i32; 5] = [-16, -1, 0, 1, 16];

/// An optional method of [`Ruleset`] that can be wrong. Prints as the method's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hook {
    /// [`Ruleset::split`]
    Split,
    /// [`Ruleset::normalize`]
    Normalize,
    /// [`Ruleset::closed_form`]
    ClosedForm,
    /// [`Ruleset::known_outcome`]
    KnownOutcome,
    /// [`Ruleset::is_impartial`]
    IsImpartial,
    /// [`Ruleset::sensible_moves`]
    SensibleMoves,
    /// [`Ruleset::bound`]
    Bound,
    /// [`Ruleset::moves_to`]
    MovesTo,
    /// [`Ruleset::split_tree`]
    SplitTree,
    /// [`Ruleset::normalize_tree`]
    NormalizeTree,
    /// [`Ruleset::allows_move`]
    AllowsMove,
    /// [`Ruleset::bound_beside`]
    BoundBeside,
}

impl fmt::Display for Hook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Hook::Split => "split",
            Hook::Normalize => "normalize",
            Hook::ClosedForm => "closed_form",
            Hook::KnownOutcome => "known_outcome",
            Hook::IsImpartial => "is_impartial",
            Hook::SensibleMoves => "sensible_moves",
            Hook::Bound => "bound",
            Hook::MovesTo => "moves_to",
            Hook::SplitTree => "split_tree",
            Hook::NormalizeTree => "normalize_tree",
            Hook::AllowsMove => "allows_move",
            Hook::BoundBeside => "bound_beside",
        })
    }
}

/// A position at which a hook contradicts the rules, found by [`check_hooks`]. It prints in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HookFault {
    hook: Hook,
    position: AnyPosition,
    value: Game,
    claim: String,
}

impl HookFault {
    /// The hook that is wrong.
    pub fn hook(&self) -> Hook {
        self.hook
    }

    /// The position, if it is a `P`. It can be of any type that a move or a split has pushed.
    pub fn position<P: Ruleset>(&self) -> Option<&P> {
        self.position.get()
    }

    /// The position's value by the plain rules.
    pub fn value(&self) -> Game {
        self.value
    }
}

impl fmt::Display for HookFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let HookFault { hook, position, value, claim } = self;
        write!(f, "`{hook}` is wrong at {position:?}, whose value is {value}: {claim}")
    }
}

/// Tests every optional hook of a ruleset against its plain rules, and returns the first fault.
///
/// It covers `position`, its followers, and all that splitting and normalizing make of them, of
/// whatever type. Followers come first, so the counterexample is a small one. [`Ruleset::rank`]
/// and [`Ruleset::is_small`] cannot be wrong. [`Ruleset::allows_move`] is tried on the smallest
/// positions, with their own moves and some of the largest. `None` proves nothing about other
/// positions. For a loopy ruleset, use [`check_tree_hooks`](crate::check_tree_hooks).
///
/// ```
/// use cgt_core::{Budget, Game, Hook, Meter, Parts, Player, Result, Ruleset, check_hooks};
///
/// /// Take one counter or two.
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Heap(u32);
///
/// impl Ruleset for Heap {
///     type Move = u32;
///
///     fn moves(&self, _: Player) -> impl Iterator<Item = u32> {
///         1..=self.0.min(2)
///     }
///
///     fn play(&self, _: Player, taken: &u32, parts: &mut Parts<Heap>) {
///         parts.push(Heap(self.0 - taken));
///     }
///
///     fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
///         Ok(Some(Game::nimber(self.0 % 4))) // It should be 3.
///     }
/// }
///
/// let fault = check_hooks(&Heap(20), &Budget::new())?.unwrap();
/// assert_eq!((fault.hook(), fault.position()), (Hook::ClosedForm, Some(&Heap(3))));
/// assert_eq!(fault.to_string(), "`closed_form` is wrong at Heap(3), whose value is 0: it gives *3");
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Errors
/// A position can follow itself, a hook fails, or the budget is spent.
///
/// # Cost
/// Every follower is evaluated with no shortcut and kept, so give it small positions.
pub fn check_hooks(position: &impl Ruleset, budget: &Budget) -> Result<Option<HookFault>> {
    let mut plain = Plain::new(Meter::new(budget, "positions"));
    // The terms of a sum are independent, and are checked one by one.
    for (position, _) in Sum::of(position.clone()).positions() {
        plain.value(&position)?;
    }
    let (mut positions, mut fault) = (Vec::new(), None);
    while let (None, Some((position, value))) = (&fault, plain.evaluated.pop_front()) {
        positions.push(position.clone());
        let mut check = HookCheck { position: &position, value, plain: &mut plain };
        fault = check.fault()?.map(|(hook, claim)| (hook, position, claim));
    }
    // `split` and `normalize` default to the hooks that keep the tree, so these are blamed first.
    if let Some(TreeFault { hook, position, claim }) =
        tree_fault(positions.clone(), &mut plain.meter)?
    {
        fault = Some((hook, position, claim));
    } else if fault.is_none() {
        let found = legality_fault(&positions, &mut plain.meter)?;
        fault = found.map(|(position, claim)| (Hook::AllowsMove, position, claim));
    }
    let Some((hook, position, claim)) = fault else { return Ok(None) };
    Ok(Some(HookFault { hook, value: plain.value(&position)?, position, claim }))
}

/// What a hook claims, if that is false.
type FalseClaim = Result<Option<String>>;

/// A position under test, with its true value.
struct HookCheck<'a> {
    position: &'a AnyPosition,
    value: Game,
    plain: &'a mut Plain,
}

impl HookCheck<'_> {
    fn fault(&mut self) -> Result<Option<(Hook, String)>> {
        let mut options =
            |player| self.plain.successors(self.position, player, self.position.moves(player));
        let options = [options(Player::Left)?, options(Player::Right)?];
        let mut verdicts = vec![
            (Hook::Split, self.split()?),
            (Hook::Normalize, self.normalize()?),
            (Hook::ClosedForm, self.closed_form()?),
            (Hook::KnownOutcome, self.known_outcome()?),
            (Hook::IsImpartial, self.is_impartial(&options)),
        ];
        for (player, options) in Player::BOTH.into_iter().zip(&options) {
            verdicts.push((Hook::SensibleMoves, self.sensible_moves(player, options)?));
            verdicts.push((Hook::Bound, self.bound(player, self.position.bound(player))?));
            verdicts.push((Hook::BoundBeside, self.bound_beside(player)?));
            verdicts.push((Hook::MovesTo, self.moves_to(player, options)?));
        }
        Ok(verdicts.into_iter().find_map(|(hook, claim)| Some((hook, claim?))))
    }

    /// Whether `player` likes `g` at least as well as `h`.
    fn is_as_good(&self, player: Player, g: Game, h: Game) -> Result<bool> {
        let order =
            g.seen_by(player).compare_within(h.seen_by(player), self.plain.meter.budget())?;
        Ok(order.is_some_and(|order| order.is_ge()))
    }

    fn split(&mut self) -> FalseClaim {
        let (pieces, value) = self.plain.filled(|parts| self.position.clone().split(parts))?;
        Ok((value != self.value).then(|| format!("it gives {pieces:?}, whose value is {value}")))
    }

    fn normalize(&mut self) -> FalseClaim {
        let mut image = self.position.clone();
        let symmetry = image.normalize();
        let value = self.plain.value(&image)?;
        let claimed = if symmetry == Symmetry::Same { value } else { -value };
        Ok((claimed != self.value).then(|| {
            format!("it gives {image:?}, whose value is {value}, and `Symmetry::{symmetry:?}`")
        }))
    }

    fn closed_form(&mut self) -> FalseClaim {
        let claimed = self.position.closed_form(&mut self.plain.meter)?;
        Ok(claimed.filter(|&value| value != self.value).map(|value| format!("it gives {value}")))
    }

    fn known_outcome(&mut self) -> FalseClaim {
        let (claimed, truth) =
            (self.position.known_outcome(&mut self.plain.meter)?, self.value.outcome());
        Ok(claimed
            .filter(|&outcome| outcome != truth)
            .map(|outcome| format!("it gives {outcome} for {truth}")))
    }

    fn is_impartial(&self, options: &[Vec<Successor>; 2]) -> Option<String> {
        if !self.position.is_impartial() {
            return None;
        }
        let [left, right] = options
            .each_ref()
            .map(|side| side.iter().map(|option| option.1).collect::<HashSet<_>>());
        options.iter().flatten().find_map(|(sum, value)| match value.as_nimber() {
            None => Some(format!("the option {sum:?} has the value {value}, which is no nimber")),
            _ if left.contains(value) && right.contains(value) => None,
            _ => Some(format!("only one player can move to {sum:?}")),
        })
    }

    fn sensible_moves(&mut self, player: Player, options: &[Successor]) -> FalseClaim {
        let kept =
            self.plain.successors(self.position, player, self.position.sensible_moves(player))?;
        let legal: HashSet<&Successor> = options.iter().collect();
        if let Some((sum, _)) = kept.iter().find(|option| !legal.contains(option)) {
            return Ok(Some(format!("it lets {player} move to {sum:?}, which the rules do not")));
        }
        let kept: HashSet<Game> = kept.into_iter().map(|option| option.1).collect();
        'options: for (sum, value) in options.iter().filter(|option| !kept.contains(&option.1)) {
            for &rival in &kept {
                self.plain.meter.spend(1)?;
                if self.is_as_good(player, rival, *value)? {
                    continue 'options;
                }
            }
            return Ok(Some(format!(
                "it omits {player}'s move to {sum:?}, whose value is {value}, and keeps none as good"
            )));
        }
        Ok(None)
    }

    fn bound(&self, player: Player, bound: Option<Game>) -> FalseClaim {
        let Some(bound) = bound else { return Ok(None) };
        let holds = self.is_as_good(player, self.value, bound)?;
        Ok((!holds).then(|| format!("it says that {player} is sure of {bound}")))
    }

    fn bound_beside(&self, player: Player) -> FalseClaim {
        let mut checked: Option<Game> = None;
        let even = -self.value.seen_by(player).offset.number().to_f64().round() as i32;
        for first in Player::BOTH {
            for lead in MARGINS.map(|margin| even.saturating_add(margin)) {
                let bound = self.position.bound_beside(player, first, lead);
                if std::mem::replace(&mut checked, bound) != bound
                    && let Some(claim) = self.bound(player, bound)?
                {
                    return Ok(Some(format!("with a lead of {lead} and {first} to move, {claim}")));
                }
            }
        }
        Ok(None)
    }

    fn moves_to(&mut self, player: Player, options: &[Successor]) -> FalseClaim {
        if !self.position.is_impartial() {
            return Ok(None);
        }
        // Every nimber that a move reaches, and at least one that none does.
        let small = (0..=options.len()).map(Game::nimber);
        let mut asked = HashSet::new();
        for target in small
            .chain(options.iter().map(|option| option.1))
            .filter(|&target| asked.insert(target))
        {
            let Some(moves) = self.position.moves_to(player, target, &mut self.plain.meter)? else {
                continue;
            };
            let given = self.plain.successors(self.position, player, moves)?;
            let due = options.iter().filter(|option| option.1 == target);
            let mut surplus: HashMap<&Sum, i64> = HashMap::new();
            given.iter().for_each(|(sum, _)| *surplus.entry(sum).or_default() += 1);
            due.clone().for_each(|(sum, _)| *surplus.entry(sum).or_default() -= 1);
            if let Some((sum, _)) = given.iter().chain(due).find(|(sum, _)| surplus[&sum] != 0) {
                let error = if surplus[&sum] > 0 { "wrongly lists" } else { "omits" };
                return Ok(Some(format!(
                    "for the target {target} it {error} {player}'s move to {sum:?}"
                )));
            }
        }
        Ok(None)
    }
}
