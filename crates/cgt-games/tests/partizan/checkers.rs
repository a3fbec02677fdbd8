//! The checkers catch what they are meant to catch.

use cgt_games::prelude::*;

/// A move takes 1 to 3 counters. Every hook is
/// right, but for the one named, at a heap of 5.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Heap {
    size: u32,
    wrong: Option<Hook>,
}

impl Heap {
    fn errs(&self, hook: Hook) -> bool {
        self.wrong == Some(hook) && self.size == 5
    }

    fn of(&self, size: u32) -> Heap {
        Heap { size, wrong: self.wrong }
    }
}

impl Ruleset for Heap {
    type Move = u32;

    const IS_SPECIALIZED: bool = false;

    fn moves(&self, player: Player) -> impl Iterator<Item = u32> {
        1..=self.size.min(if self.errs(Hook::IsImpartial) { player.pick(3, 2) } else { 3 })
    }

    fn play(&self, _: Player, taken: &u32, parts: &mut Parts<Heap>) {
        parts.push(self.of(self.size - taken));
    }

    fn split(self, parts: &mut Parts<Heap>) {
        parts.push_value(if self.errs(Hook::Split) { Game::STAR } else { Game::ZERO });
        parts.push(self);
    }

    fn normalize(&mut self) -> Symmetry {
        self.size %= if self.errs(Hook::Normalize) { 3 } else { 4 };
        Symmetry::Same
    }

    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        Ok(Some(Game::nimber(self.size % 4 + u32::from(self.errs(Hook::ClosedForm)))))
    }

    fn known_outcome(&self, _: &mut Meter) -> Result<Option<Outcome>> {
        let is_lost = self.size.is_multiple_of(4) || self.errs(Hook::KnownOutcome);
        Ok(Some(if is_lost { Outcome::Previous } else { Outcome::Next }))
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn sensible_moves(&self, player: Player) -> impl Iterator<Item = u32> {
        self.moves(player).skip(usize::from(self.errs(Hook::SensibleMoves)))
    }

    fn bound(&self, player: Player) -> Option<Game> {
        Some(if self.errs(Hook::Bound) { Game::ZERO } else { Game::from(player.pick(-1, 1)) })
    }

    fn bound_beside(&self, player: Player, first: Player, lead: i32) -> Option<Game> {
        let errs = self.errs(Hook::BoundBeside) && first != player && lead == -1;
        if errs { Some(Game::ZERO) } else { self.bound(player) }
    }

    fn moves_to(&self, player: Player, target: Game, _: &mut Meter) -> Result<Option<Vec<u32>>> {
        let reaches = |taken: &u32| Game::nimber((self.size - taken) % 4) == target;
        let is_forgotten = |taken: &u32| self.errs(Hook::MovesTo) && *taken == 2;
        Ok(Some(
            self.moves(player).filter(|taken| reaches(taken) && !is_forgotten(taken)).collect(),
        ))
    }
}

#[test]
fn each_wrong_hook_is_caught_in_a_follower() {
    use Hook::*;
    assert_eq!(check_hooks(&Heap { size: 9, wrong: None }, &Budget::new()), Ok(None));
    let of_values = [Split, Normalize, ClosedForm, KnownOutcome, Bound, BoundBeside];
    for hook in of_values.into_iter().chain([IsImpartial, SensibleMoves, MovesTo]) {
        let heap = Heap { size: 9, wrong: Some(hook) };
        let fault = check_hooks(&heap, &Budget::new()).unwrap().unwrap();
        assert_eq!((fault.hook(), fault.position()), (hook, Some(&heap.of(5))), "{fault}");
    }
}

/// One free move for its owner, with mistakes that a heap cannot make.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Token {
    ForgetsTheSign(Player),
    AddsAMove,
    HidesAHeap,
    NeverEnds,
}

impl Ruleset for Token {
    type Move = ();

    const IS_SPECIALIZED: bool = false;

    fn moves(&self, player: Player) -> impl Iterator<Item = ()> {
        match self {
            Token::ForgetsTheSign(owner) => player == *owner,
            Token::AddsAMove => player == Player::Left,
            Token::HidesAHeap | Token::NeverEnds => true,
        }
        .then_some(())
        .into_iter()
    }

    fn play(&self, _: Player, (): &(), parts: &mut Parts<Token>) {
        if *self == Token::NeverEnds {
            parts.push(Token::NeverEnds);
        }
    }

    fn split(self, parts: &mut Parts<Token>) {
        match self {
            Token::HidesAHeap => parts.push_other(Heap { size: 5, wrong: Some(Hook::Bound) }),
            token => parts.push(token),
        }
    }

    fn normalize(&mut self) -> Symmetry {
        if let Token::ForgetsTheSign(owner) = self {
            *owner = Player::Left;
        }
        Symmetry::Same
    }

    fn sensible_moves(&self, player: Player) -> impl Iterator<Item = ()> {
        self.moves(player).chain((*self == Token::AddsAMove).then_some(()))
    }
}

#[test]
fn faults_are_told_in_words() {
    let fault = |token| check_hooks(&token, &Budget::new()).unwrap().unwrap().to_string();
    assert_eq!(
        fault(Token::ForgetsTheSign(Player::Right)),
        "`normalize` is wrong at ForgetsTheSign(Right), whose value is -1: it gives \
         ForgetsTheSign(Left), whose value is 1, and `Symmetry::Same`"
    );
    assert!(fault(Token::AddsAMove).ends_with("it lets Right move to 0, which the rules do not"));
    assert!(fault(Token::HidesAHeap).starts_with("`bound` is wrong at Heap { size: 5"));
}

#[test]
fn endless_play_and_a_spent_budget_are_errors() {
    let (left, free) = (Player::Left, Budget::new());
    assert_eq!(check_hooks(&Token::NeverEnds, &free).unwrap_err().kind(), ErrorKind::Loopy);
    let endless = check_strategy(&Token::NeverEnds, left, left, |_, _| Some(0), &free);
    assert_eq!(endless.unwrap_err().kind(), ErrorKind::Loopy);

    let (heap, spent) =
        (Heap { size: 1_000_000, wrong: None }, free.time(std::time::Duration::ZERO));
    assert_eq!(check_hooks(&heap, &spent).unwrap_err().kind(), ErrorKind::Timeout);
    let slow = check_strategy(&heap, left, left, |_, _| Some(0), &spent);
    assert_eq!(slow.unwrap_err().kind(), ErrorKind::Timeout);
}

#[test]
fn a_strategy_that_wins_is_confirmed_and_one_slip_is_found() {
    let check = |slip: u32| {
        let complete_four = |last: Option<&StrategyStep<Heap>>, steps: &[StrategyStep<Heap>]| {
            let wanted = if last?.after()[0].size == slip { 1 } else { 4 - last?.play().mv() };
            steps.iter().position(|step| *step.play().mv() == wanted)
        };
        let heap = Heap { size: 40_000, wrong: None };
        check_strategy(&heap, Player::Left, Player::Right, complete_four, &Budget::new()).unwrap()
    };
    assert!(check(0).is_none());

    let line = check(6).unwrap();
    assert!(line.iter().any(|step| step.after()[0].size == 6));
    assert!(line.windows(2).all(|pair| pair[0].after() == [pair[1].play().before().clone()]));
    assert!(
        line.iter().enumerate().all(|(at, step)| step.play().player() == Player::BOTH[1 - at % 2])
    );
    assert_eq!(line.last().unwrap().play().player(), Player::Right);
}

#[test]
fn a_strategy_plays_in_all_parts() {
    let keep_ahead = |_: Option<&StrategyStep<Cutcake>>, steps: &[StrategyStep<Cutcake>]| {
        let value = |step: &StrategyStep<Cutcake>| {
            step.after().iter().map(|cake| cake.value().unwrap()).sum::<Game>()
        };
        steps.iter().position(|step| value(step) >= Game::ZERO)
    };
    let check =
        |cake, first| check_strategy(&cake, Player::Left, first, keep_ahead, &Budget::new());
    assert!(check(Cutcake::new(3u8, 3u8), Player::Right).unwrap().is_none());
    assert_eq!(
        check(Cutcake::new(3u8, 3u8), Player::Left).unwrap().map(|line| line.len()),
        Some(0)
    );

    let wild =
        check_strategy(&Game::STAR, Player::Left, Player::Left, |_, _| Some(1), &Budget::new());
    assert_eq!(wild.unwrap_err().kind(), ErrorKind::InvalidInput);
}
