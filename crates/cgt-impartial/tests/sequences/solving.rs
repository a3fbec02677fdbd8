use cgt_core::{Game, Outcome, Parts, Play, Player, Presentation, Ruleset, Sum};
use cgt_impartial::{
    ImpartialRuleset, Nimber, OctalGame, Partizan, SpragueGrundy, check_p_positions,
};

use crate::FREE;

/// Kayles, with no hook.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Row(u32);

impl ImpartialRuleset for Row {
    /// The pins that stay on either side.
    type Move = (u32, u32);
    const IS_SPECIALIZED: bool = false;

    fn moves(&self) -> impl Iterator<Item = (u32, u32)> {
        let totals = [1, 2].into_iter().filter_map(|taken| self.0.checked_sub(taken));
        totals.flat_map(|total| (0..=total / 2).map(move |left| (left, total - left)))
    }

    fn play(&self, &(left, right): &(u32, u32), parts: &mut Parts<Row>) {
        parts.push(Row(left));
        parts.push(Row(right));
    }

    fn presentation() -> Presentation<Partizan<Row>> {
        Presentation::debug().with_text()
    }
}

impl std::fmt::Display for Row {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} pins", self.0)
    }
}

fn values() -> Vec<u32> {
    "0.77".parse::<OctalGame>().unwrap().values(40, FREE).unwrap()
}

#[test]
fn values_and_moves_of_a_users_ruleset() {
    let (mut solver, values) = (SpragueGrundy::new(), values());
    for (row, &value) in (0..20).map(Row).zip(&values) {
        assert_eq!(solver.value(&row), Ok(value.into()));
        assert_eq!(solver.is_p_position(&row), Ok(value == 0));
        for target in 0..4 {
            let moves =
                row.moves().filter(|mv| values[mv.0 as usize] ^ values[mv.1 as usize] == target);
            assert_eq!(solver.moves_to(&row, &target.into()), Ok(moves.collect()));
        }
    }
}

#[test]
fn a_users_position_has_a_value_and_an_outcome() {
    use cgt_impartial::outcome::ImpartialOutcome;

    assert_eq!(Row(5).grundy_value(), Ok(Nimber::new(4)));
    assert_eq!([0, 5].map(|pins| Row(pins).outcome()), [Ok(Outcome::Previous), Ok(Outcome::Next)]);
}

#[test]
fn a_sum_has_the_nim_sum_and_is_won_by_moving_to_zero() {
    let (mut solver, rows) = (SpragueGrundy::new(), [Row(3), Row(5)]);
    assert_eq!(solver.value_of_sum(&rows), Ok(Nimber::from(7u8)));
    assert_eq!(solver.winning_moves_in_sum(&rows), Ok(vec![(1, (0, 3)), (1, (1, 2))]));
}

#[test]
fn an_impartial_position_joins_a_partizan_sum() {
    assert_eq!(Partizan(Row(2)).value(), Ok(Game::nimber(2u8)));
    assert_eq!(
        Sum::of(Partizan(Row(1))).with(Game::UP).outcome(),
        Ok(Outcome::from_first_moves(true, true))
    );
}

#[test]
fn a_wrapped_position_keeps_its_text_and_checks_its_moves() {
    assert_eq!(Sum::of(Partizan(Row(3))).with(Game::UP).to_string(), "3 pins + ^");
    let is_legal = |mv| Play::checked(&Partizan(Row(3)), Player::Left, mv, FREE).is_ok();
    assert_eq!([(1, 1), (1, 2)].map(is_legal), [true, false]);
}

#[test]
fn a_claim_is_confirmed_or_refuted() {
    let check = |claim: fn(&Row) -> bool| {
        check_p_positions((0..30).map(Row), claim, FREE).unwrap().map(|wrong| wrong.to_string())
    };
    assert_eq!(check(|row| row.0 == 0), None);
    assert_eq!(check(|_| false).unwrap(), "Row(0) is a P-position, but the claim leaves it out");
    assert_eq!(
        check(|row| row.0 % 3 == 0).unwrap(),
        "Row(3) is claimed to be a P-position, but has the value *3"
    );
}
