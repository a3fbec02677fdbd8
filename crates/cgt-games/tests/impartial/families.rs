//! Heaps of a function or a break code, and coins.

use cgt_games::coins::{CoinRow, Tartan, TartanMove, TurningGame};
use cgt_games::heap::{BreakHeap, Heap, HeapGame};
use cgt_games::prelude::*;

use crate::{assert_hooks, read};

const FREE: &Budget = &Budget::new();

fn lasker() -> HeapGame {
    HeapGame::new("Lasker's Nim", |n, options| {
        (0..n).for_each(|left| options.push([left]));
        (1..n).for_each(|part| options.push([part, n - part]));
    })
}

fn twins() -> TurningGame {
    TurningGame::new("Twins", |last, moves| (1..last).for_each(|place| moves.push([place])))
}

#[test]
fn every_hook_agrees_with_the_plain_rules() {
    assert_hooks(Heap::new(&lasker(), 12, FREE).unwrap());
    for heap in ["0.3F, 14", "8!.0, 18", "0.0[C!1], 14", "0.[1], 5", "0.77, 12"] {
        assert_hooks(read::<BreakHeap>(heap));
    }
    for row in ["1-3, HTTHHT", "3E, THHTHTH", "4FS, TTHTHHH", "1+, HTTH", "2,"] {
        assert_hooks(read::<CoinRow>(row));
    }
    assert_hooks(CoinRow::from_text(&twins(), "THHTH", FREE).unwrap());
    assert_hooks(read::<Tartan>("1-2, 1+C, HTT|TTH|THH"));
    assert_hooks(Tartan::from_text(&twins(), &read("1-3"), "TT|TH|HT|TH", FREE).unwrap());
}

#[test]
fn positions_keep_their_text_and_move_names_in_a_sum() {
    fn shown(position: impl ImpartialRuleset) -> [String; 3] {
        let sum = Sum::of(Partizan(position));
        let last = sum.moves(Player::Left).last().unwrap();
        [sum.to_string(), sum.to_text(), sum.name_move(Player::Left, &last)]
    }
    let heap = Heap::new(&lasker(), 2, FREE).unwrap();
    assert_eq!(shown(heap), ["\"Lasker's Nim\", 2", "o o (2)", "leave 1 and 1"]);
    assert_eq!(
        shown(read::<BreakHeap>("·80,5")),
        ["0.8, 5", "o o o o o (5)", "take 1 and leave 1, 1 and 2"]
    );
    assert_eq!(shown(read::<CoinRow>("1 - 2, t h")), ["1-2, TH", "T H", "turn coins 1 and 2"]);
    assert_eq!(
        shown(read::<Tartan>("1,2, tt|\r\nth\r\n")),
        ["1, 2, TT|TH", "T T\nT H", "turn columns 1 and 2 of row 2"]
    );
}

#[test]
fn a_move_outside_the_position_is_refused() {
    let meter = &mut Meter::new(FREE, "moves");
    let (row, grid) = (read::<CoinRow>("1+, TH"), read::<Tartan>("1+, 1+, TH"));
    for places in [vec![], vec![0, 2], vec![1], vec![2, 2], vec![3], vec![3, 2]] {
        assert_eq!(row.allows_move(&places, meter), Ok(false));
        assert_eq!(grid.allows_move(&TartanMove::new(vec![1], places), meter), Ok(false));
    }
}

#[test]
fn a_faulty_function_gives_no_position() {
    let game = HeapGame::new("Stuck", |n, options| options.push([n / 3 * 3]));
    assert!(Heap::new(&game, 5, FREE).unwrap_err().to_string().starts_with("Stuck, heap 3: "));
    let text = CoinRow::from_text(&twins(), "TH", FREE).unwrap().to_string();
    assert!(text.parse::<CoinRow>().unwrap_err().to_string().contains("given as a function"));
}

#[cfg(feature = "serde")]
#[test]
fn saved_positions_open_and_damaged_ones_do_not() {
    use cgt_games::heap::{BreakGame, SaltusPeriod};
    type Saved = (BreakGame, SaltusPeriod, BreakHeap, TurningGame, CoinRow, Tartan);
    let fixture = include_str!("families.json").trim_end();
    let saved: Saved = serde_json::from_str(fixture).unwrap();
    assert_eq!(saved.0.period(FREE), Ok(saved.1));
    assert_eq!(serde_json::to_string(&saved).unwrap(), fixture);
    assert!(serde_json::from_str::<Saved>(&fixture.replace("|TH", "|T")).is_err());
}
