use cgt_games::fixed_length::{Strategy, Winner, result_of, solve, solve_recursively};
use cgt_games::prelude::*;

/// The quantified formula, with no shortcut.
fn is_true(variables: usize, clauses: &[Vec<i64>], set: &[bool]) -> bool {
    let holds = |&literal: &i64| set[literal.unsigned_abs() as usize - 1] == (literal > 0);
    let after = |value| is_true(variables, clauses, &[set, &[value]].concat());
    match set.len() {
        count if count == variables => clauses.iter().all(|clause| clause.iter().any(holds)),
        count if count % 2 == 0 => after(false) || after(true),
        _ => after(false) && after(true),
    }
}

#[test]
fn every_shortcut_agrees_with_the_quantified_formula() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut wins = 0;
    for _ in 0..3000 {
        let variables = rng.usize(1..9);
        let mut clauses = vec![Vec::new(); rng.usize(..7)];
        for clause in &mut clauses {
            for _ in 0..rng.usize(..20).min(3) {
                clause.push(rng.i64(1..=variables as i64) * if rng.bool() { 1 } else { -1 });
            }
        }
        let truth = is_true(variables, &clauses, &[]);
        let game = FormulaGame::new(variables, clauses).unwrap();
        assert_eq!(game.first_player_wins(), Ok(truth), "{game:?}");
        assert_eq!(solve(&game, &[]), Ok(Winner::first_if(truth)), "{game:?}");
        wins += u32::from(truth);
    }
    assert!((1000..2500).contains(&wins), "the sample is lopsided: {wins}");
}

#[test]
fn unused_variables_cost_nothing() {
    let last = i64::from(u32::MAX);
    let wins = |other: i64| {
        FormulaGame::new(last as usize, [[other, -last + 2], [-other, last - 2]])?
            .first_player_wins()
    };
    assert_eq!((wins(2), wins(last - 1)), (Ok(true), Ok(false)));
}

#[test]
fn a_literal_must_name_a_variable() {
    for literal in [0, 3, -3, i64::MIN] {
        assert_eq!(
            FormulaGame::new(2, [[1], [literal]]).unwrap_err().to_string(),
            format!(
                "clause 2 has the literal {literal}, but there are 2 variables, numbered from 1"
            )
        );
    }
}

#[test]
fn fifteen_is_noughts_and_crosses() {
    use cgt_games::fixed_length::FixedLengthGame;

    fn count(play: &[u8], counts: &mut [u32; 3]) {
        match result_of(&Fifteen, play).unwrap() {
            Some(winner) => counts[winner as usize] += 1,
            None => Fifteen.moves(play).for_each(|n| count(&[play, &[n]].concat(), counts)),
        }
    }
    let mut counts = [0; 3];
    count(&[], &mut counts);
    // The well-known split of the 255,168 plays of noughts and crosses.
    assert_eq!(counts, [131_184, 77_904, 46_080]);
    assert_eq!(solve_recursively(&Fifteen, &[]), Ok(Winner::Draw));
    assert_eq!(Strategy::new(&Fifteen).next_move(&[5, 2, 1]).unwrap().unwrap().0, 9);
}
