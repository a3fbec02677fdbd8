//! Type-erased positions and moves.

use std::any::{Any, TypeId};
use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::dispatch::Dispatch;
use super::{Parts, Ruleset};
use crate::{Draw, Game, Meter, Outcome, Player, Result, Symmetry};

/// A move of any ruleset.
#[derive(Clone)]
pub(crate) struct AnyMove(Arc<dyn ErasedMove>);

trait ErasedMove: Any + Debug + Send + Sync {}

impl<M: Any + Debug + Send + Sync> ErasedMove for M {}

impl AnyMove {
    pub(crate) fn new(mv: impl Any + Debug + Send + Sync) -> AnyMove {
        AnyMove(Arc::new(mv))
    }

    pub(crate) fn get<M: Any>(&self) -> Option<&M> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The move, which the caller knows to be of this ruleset.
    pub(crate) fn of<P: Ruleset>(&self) -> &P::Move {
        self.get().expect("a move is played in the position that listed it")
    }
}

impl Debug for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A position of any ruleset, with all its hooks.
#[derive(Clone)]
pub(crate) struct AnyPosition(Arc<dyn Erased>);

/// Gives the next move. A boxed iterator would also compile `nth` and its kin for each ruleset.
type Moves<'a> = Box<dyn FnMut() -> Option<AnyMove> + 'a>;

fn erase_moves<'a>(mut moves: impl Iterator<Item: Any + Debug + Send + Sync> + 'a) -> Moves<'a> {
    Box::new(move || moves.next().map(AnyMove::new))
}

/// Adds what `fill` pushes. It is a trait object, so that this is compiled once for each ruleset.
fn erase_parts<P: Ruleset>(parts: &mut Parts<AnyPosition>, fill: &dyn Fn(&mut Parts<P>)) {
    parts.wrapped(AnyPosition::new, fill);
}

/// [`Ruleset`] in a form that can be a trait object.
trait Erased: Dispatch + Any + Debug + Send + Sync {
    fn equals(&self, other: &AnyPosition) -> bool;
    fn hash_into(&self, state: &mut dyn Hasher);
    fn any_moves(&self, player: Player) -> Moves<'_>;
    fn any_sensible_moves(&self, player: Player) -> Moves<'_>;
    fn any_play(&self, player: Player, mv: &AnyMove, parts: &mut Parts<AnyPosition>);
    fn any_split_tree(&self, parts: &mut Parts<AnyPosition>);
    fn normalized_tree(&self) -> (AnyPosition, Symmetry);
    fn any_split(&self, parts: &mut Parts<AnyPosition>);
    fn normalized(&self) -> (AnyPosition, Symmetry);
    fn any_closed_form(&self, meter: &mut Meter) -> Result<Option<Game>>;
    fn any_known_outcome(&self, meter: &mut Meter) -> Result<Option<Outcome>>;
    fn any_is_impartial(&self) -> bool;
    fn any_rank(&self, player: Player, mv: &AnyMove) -> i32;
    fn any_bound(&self, player: Player) -> Option<Game>;
    fn any_bound_beside(&self, player: Player, first: Player, lead: i32) -> Option<Game>;
    fn any_is_small(&self) -> bool;
    fn any_search_size(&self) -> u32;
    fn any_moves_to(
        &self,
        player: Player,
        target: Game,
        meter: &mut Meter,
    ) -> Result<Option<Vec<AnyMove>>>;
    fn any_allows_move(&self, player: Player, mv: &AnyMove, meter: &mut Meter) -> Result<bool>;
    fn text(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
    fn move_name(&self, player: Player, mv: &AnyMove) -> String;
    fn picture(&self) -> Option<&dyn Draw>;
    fn shown_regions(&self) -> Option<Vec<AnyPosition>>;
}

impl<P: Ruleset> Erased for P {
    fn equals(&self, other: &AnyPosition) -> bool {
        other.get() == Some(self)
    }

    fn hash_into(&self, mut state: &mut dyn Hasher) {
        (TypeId::of::<P>(), self).hash(&mut state);
    }

    fn any_moves(&self, player: Player) -> Moves<'_> {
        erase_moves(self.moves(player))
    }

    fn any_sensible_moves(&self, player: Player) -> Moves<'_> {
        erase_moves(self.sensible_moves(player))
    }

    fn any_play(&self, player: Player, mv: &AnyMove, parts: &mut Parts<AnyPosition>) {
        erase_parts(parts, &|parts| self.play(player, mv.of::<P>(), parts));
    }

    fn any_split_tree(&self, parts: &mut Parts<AnyPosition>) {
        erase_parts(parts, &|parts| self.clone().split_tree(parts));
    }

    fn normalized_tree(&self) -> (AnyPosition, Symmetry) {
        let mut position = self.clone();
        let symmetry = position.normalize_tree();
        (AnyPosition::new(position), symmetry)
    }

    fn any_split(&self, parts: &mut Parts<AnyPosition>) {
        erase_parts(parts, &|parts| self.clone().split(parts));
    }

    fn normalized(&self) -> (AnyPosition, Symmetry) {
        let mut position = self.clone();
        let symmetry = position.normalize();
        (AnyPosition::new(position), symmetry)
    }

    fn any_closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        self.closed_form(meter)
    }

    fn any_known_outcome(&self, meter: &mut Meter) -> Result<Option<Outcome>> {
        self.known_outcome(meter)
    }

    fn any_is_impartial(&self) -> bool {
        self.is_impartial()
    }

    fn any_rank(&self, player: Player, mv: &AnyMove) -> i32 {
        self.rank(player, mv.of::<P>())
    }

    fn any_bound(&self, player: Player) -> Option<Game> {
        self.bound(player)
    }

    fn any_bound_beside(&self, player: Player, first: Player, lead: i32) -> Option<Game> {
        self.bound_beside(player, first, lead)
    }

    fn any_search_size(&self) -> u32 {
        self.search_size()
    }

    fn any_is_small(&self) -> bool {
        self.is_small()
    }

    fn any_moves_to(
        &self,
        player: Player,
        target: Game,
        meter: &mut Meter,
    ) -> Result<Option<Vec<AnyMove>>> {
        let moves = self.moves_to(player, target, meter)?;
        Ok(moves.map(|moves| moves.into_iter().map(AnyMove::new).collect()))
    }

    fn any_allows_move(&self, player: Player, mv: &AnyMove, meter: &mut Meter) -> Result<bool> {
        mv.get().map_or(Ok(false), |mv| self.allows_move(player, mv, meter))
    }

    fn text(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (P::presentation().text)(self, f)
    }

    fn move_name(&self, player: Player, mv: &AnyMove) -> String {
        (P::presentation().move_name)(self, player, mv.of::<P>())
    }

    fn picture(&self) -> Option<&dyn Draw> {
        (P::presentation().picture)(self)
    }

    fn shown_regions(&self) -> Option<Vec<AnyPosition>> {
        Some(P::presentation().regions?(self).into_iter().map(AnyPosition::new).collect())
    }
}

impl AnyPosition {
    pub(crate) fn new<P: Ruleset>(position: P) -> AnyPosition {
        AnyPosition(Arc::new(position))
    }

    pub(crate) fn get<P: Any>(&self) -> Option<&P> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The type behind the pointer.
    pub(crate) fn kind(&self) -> TypeId {
        (&*self.0 as &dyn Any).type_id()
    }

    /// The solver for the type behind the pointer.
    pub(crate) fn unboxed(&self) -> &dyn Dispatch {
        &*self.0
    }

    pub(super) fn name_move(&self, player: Player, mv: &AnyMove) -> String {
        self.0.move_name(player, mv)
    }

    pub(super) fn picture(&self) -> Option<&dyn Draw> {
        self.0.picture()
    }

    pub(crate) fn shown_regions(&self) -> Option<Vec<AnyPosition>> {
        self.0.shown_regions()
    }
}

impl Ruleset for AnyPosition {
    type Move = AnyMove;

    fn moves(&self, player: Player) -> impl Iterator<Item = AnyMove> {
        std::iter::from_fn(self.0.any_moves(player))
    }

    fn play(&self, player: Player, mv: &AnyMove, parts: &mut Parts<AnyPosition>) {
        self.0.any_play(player, mv, parts);
    }

    fn allows_move(&self, player: Player, mv: &AnyMove, meter: &mut Meter) -> Result<bool> {
        self.0.any_allows_move(player, mv, meter)
    }

    fn split_tree(self, parts: &mut Parts<AnyPosition>) {
        self.0.any_split_tree(parts);
    }

    fn normalize_tree(&mut self) -> Symmetry {
        let symmetry;
        (*self, symmetry) = self.0.normalized_tree();
        symmetry
    }

    fn split(self, parts: &mut Parts<AnyPosition>) {
        self.0.any_split(parts);
    }

    fn normalize(&mut self) -> Symmetry {
        let symmetry;
        (*self, symmetry) = self.0.normalized();
        symmetry
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        self.0.any_closed_form(meter)
    }

    fn known_outcome(&self, meter: &mut Meter) -> Result<Option<Outcome>> {
        self.0.any_known_outcome(meter)
    }

    fn is_impartial(&self) -> bool {
        self.0.any_is_impartial()
    }

    fn sensible_moves(&self, player: Player) -> impl Iterator<Item = AnyMove> {
        std::iter::from_fn(self.0.any_sensible_moves(player))
    }

    fn rank(&self, player: Player, mv: &AnyMove) -> i32 {
        self.0.any_rank(player, mv)
    }

    fn bound(&self, player: Player) -> Option<Game> {
        self.0.any_bound(player)
    }

    fn bound_beside(&self, player: Player, first: Player, lead: i32) -> Option<Game> {
        self.0.any_bound_beside(player, first, lead)
    }

    fn search_size(&self) -> u32 {
        self.0.any_search_size()
    }

    fn is_small(&self) -> bool {
        self.0.any_is_small()
    }

    fn moves_to(
        &self,
        player: Player,
        target: Game,
        meter: &mut Meter,
    ) -> Result<Option<Vec<AnyMove>>> {
        self.0.any_moves_to(player, target, meter)
    }
}

impl PartialEq for AnyPosition {
    fn eq(&self, other: &AnyPosition) -> bool {
        self.0.equals(other)
    }
}

impl Eq for AnyPosition {}

impl Hash for AnyPosition {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash_into(state);
    }
}

impl fmt::Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.text(f)
    }
}

impl Debug for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
