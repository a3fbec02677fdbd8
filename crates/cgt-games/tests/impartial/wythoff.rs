use cgt_games::prelude::*;

use crate::vast;

fn plain_table(rows: usize, columns: usize) -> Vec<Vec<u64>> {
    let mut table = vec![vec![0; columns]; rows];
    for a in 0..rows {
        for b in 0..columns {
            let straight = (0..a).map(|i| table[i][b]).chain(table[a][..b].iter().copied());
            table[a][b] = mex(straight.chain((1..=a.min(b)).map(|k| table[a - k][b - k])));
        }
    }
    table
}

fn value(a: impl Into<BigUint>, b: impl Into<BigUint>) -> BigUint {
    let meter = &mut Meter::new(&Budget::new(), "positions");
    Wythoff::new(a, b).closed_form(meter).unwrap().unwrap().into()
}

#[test]
fn sliding_and_skipping_give_the_plain_values() {
    for (rows, columns) in [(9, 1500), (100, 400)] {
        let table = plain_table(rows, columns);
        for at in (0..rows * columns).step_by(43) {
            let (a, b) = (at / columns, at % columns);
            assert_eq!(value(a, b), table[a][b].into(), "{a}, {b}");
        }
    }
}

#[test]
fn moves_to_a_value_are_those_of_the_plain_table() {
    let (table, meter) = (plain_table(6, 901), &mut Meter::new(&Budget::new(), "positions"));
    let position = Wythoff::new(5u8, 900u32);
    let value_after = |mv: &WythoffMove| {
        let mut parts = Parts::new();
        position.play(mv, &mut parts);
        let [a, b] =
            parts.positions()[0].heaps().clone().map(|heap| usize::try_from(heap).unwrap());
        table[a][b]
    };
    for target in (0..20).chain(500..505).chain(885..910) {
        let found = position.moves_to(&target.into(), meter).unwrap().unwrap();
        assert!(found.iter().all(|mv| value_after(mv) == target));
        assert_eq!(found.len(), position.moves().filter(|mv| value_after(mv) == target).count());
    }
}

#[test]
fn the_first_rows_are_known_at_any_size() {
    assert_eq!(value(0u8, vast()), vast());
    // Row 1 is 1, 2, 0, and rises by 3 with each period of 3.
    assert_eq!(value(vast() * 3u8 + 2u8, 1u8), vast() * 3u8);
}

#[test]
fn p_positions_are_exact_where_floating_point_fails() {
    let mut solver = SpragueGrundy::new();
    let (mut a, mut b) = (BigUint::from(1u8), BigUint::from(2u8));
    // Every other pair of consecutive Fibonacci numbers is a P-position.
    for step in 0..300 {
        let position = Wythoff::new(a.clone(), b.clone());
        assert_eq!(solver.is_p_position(&position), Ok(step % 2 == 0));
        (a, b) = (b.clone(), a + b);
    }
    let won = Wythoff::new(&a + 7u8, &b + 7u8);
    assert!(solver.winning_moves(&won).unwrap().contains(&WythoffMove::Both(7u8.into())));
    assert_eq!(solver.value(&won).unwrap_err().kind(), ErrorKind::TooLarge);
}
