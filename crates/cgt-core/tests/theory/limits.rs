//! Huge numbers, deep nesting, refusals and budgets.

use cgt_core::Player::{Left, Right};
use cgt_core::picture::{Plot, Tree};
use cgt_core::{Budget, Cancel, Dyadic, ErrorKind, Form, Game, Result};

use crate::sample::{form, game};

const HUGE: &str = "340282366920938463463374607431768211456";

/// `text` with 2^128 for each `N`.
fn huge(text: &str) -> Game {
    game(&text.replace('N', HUGE))
}

#[test]
fn huge_numbers_ups_and_nimbers_cost_their_digits() -> Result<()> {
    assert_eq!(Game::from(huge("{N*N|-N^N}").temperature()), huge("N"));
    assert_eq!(Game::from(huge("{1/N|0}").thermograph().mean()), huge("{0|1/N}"));
    assert_eq!(huge("{N^N|*N}").cool(1)?, huge("{N - 1|1}"));
    assert_eq!(huge("{N^N|*N}").reduced(), huge("{N|0}"));
    assert_eq!(huge("N*N").wall(Left, -1)?, huge("N + 1").mean());
    assert_eq!(huge("vN*N").atomic_weight()?, huge("-N"));
    assert_eq!(huge("{^N|vN}").atomic_weight()?, huge("{N - 2|2 - N}"));
    assert_eq!(huge("*N").ordinal_sum(huge("*3"))?, huge("*N + *3"));
    assert_eq!(huge("N").ordinal_sum(huge("N^N"))?, huge("N + N^N"));
    assert_eq!(huge("N").norton_product(Game::UP)?, huge("^N"));
    assert_eq!(huge("{N|0}").overheat(game("1*"), Game::ONE)?, huge("{N + 1|-1}"));
    assert_eq!(huge("^N").incentives(Left)?, [huge("vN")]);

    let literal = form(&"{N + N, 0, *N | -1, ^N}".replace('N', HUGE));
    assert_eq!(literal.explain()?.value, huge("{N + N|-1}"));
    assert_eq!(Game::from(literal.birthday()), huge("N + N + 1"));
    assert!(Tree::of(&literal)?.is_cut());
    Ok(())
}

#[test]
fn what_has_no_short_form_is_refused() {
    let literal = Form::from(huge("N"));
    for error in [
        huge("^N").heat(Game::ONE).err(),
        huge("*N").cool(Dyadic::new(-1, 1)).err(),
        huge("*N").incentives(Left).err(),
        Game::STAR.ordinal_sum(huge("N")).err(),
        game("1/2").ordinal_sum(huge("N")).err(),
        literal.followers().err(),
        literal.sum(&form("*")).err(),
        form("*").times(huge("N").as_integer().unwrap()).err(),
        Game::born_by(4).err(),
    ] {
        assert_eq!(error.map(|error| error.kind()), Some(ErrorKind::TooLarge));
    }
}

#[test]
fn errors_name_their_cause() {
    let hot = game("+-1");
    for (error, message) in [
        (hot.cool(-1).err(), "a game can be cooled only by a number above -1, not by -1"),
        (hot.wall(Left, -2).err(), "a thermograph starts at height -1, above -2"),
        (hot.atomic_weight().err(), "+-1 has no atomic weight: it is not infinitesimal"),
        (
            hot.norton_product(hot).err(),
            "the unit of a Norton product must be positive, unlike +-1",
        ),
        (
            hot.product(Game::ONE).err(),
            "+-1 is not a number, so its product depends on its form; use `Form::product`",
        ),
        ("{0|x}".parse::<Form>().err(), "column 4: expected a game, found `x`"),
    ] {
        assert_eq!(error.unwrap().to_string(), message);
    }
}

const DEEP: usize = 10_000;

fn on_a_small_stack(work: fn() -> Result<()>) {
    std::thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap().unwrap();
}

/// `{n || n - 1 | …}` in steps of 2, which is hot at every level.
fn ladder() -> Game {
    (1..=DEEP).fold(Game::ZERO, |below, n| Game::new([Game::from(2 * n)], [below]))
}

#[test]
fn deep_values_need_no_large_stack() {
    on_a_small_stack(|| {
        let g = ladder();
        assert_eq!(g.thermograph().temperature(), g.temperature());
        assert_eq!(g.cool(Dyadic::new(1, 1))?.mean(), g.mean());
        assert_eq!(g.heat(Game::ONE)?.cool(1)?, g);
        assert_eq!(g.reduced(), g);
        assert!(Plot::new().with("G", g.thermograph()).to_svg().contains("G: mean"));
        let small = Game::up_sum(DEEP as u64)?;
        assert_eq!(small.atomic_weight()?, Game::ONE);
        assert_eq!(Game::ONE.ordinal_sum(small)?, Game::ONE + small);
        Ok(())
    });
}

/// `{n | -G}` over the game `G` before it. Each level adds a piece to the Right wall.
fn zigzag(depth: usize) -> Game {
    (1..=depth).fold(Game::ZERO, |below, n| Game::new([Game::from(n)], [-below]))
}

#[test]
fn a_mast_is_found_without_the_whole_walls() {
    let (g, below) = (zigzag(DEEP), zigzag(DEEP - 1));
    assert_eq!(g.temperature(), (Dyadic::from(DEEP) + below.mean()).half());
    // These masts start far down the long wall.
    let long = zigzag(100);
    assert!(long.thermograph().corners(Right).len() > 90);
    for x in 1..100 {
        let g = Game::new([long], [Game::from(long.stop(Right)) - Game::from(x)]);
        assert_eq!(g.temperature(), g.thermograph().temperature());
        assert_eq!(g.mean(), g.thermograph().mean());
    }
}

#[test]
fn deep_forms_need_no_large_stack() {
    on_a_small_stack(|| {
        let g: Form = ("{-1,".repeat(DEEP) + "0" + &"|}".repeat(DEEP)).parse()?;
        assert_eq!((g.value(), g.birthday()), (Game::from(DEEP), (DEEP + 1).into()));
        assert_eq!(g.explain()?.stages.len(), DEEP);
        assert_eq!(g.sum(&form("*"))?.value(), Game::from(DEEP) + Game::STAR);
        let deeper = Form::new([g.clone()], [-&g]);
        assert_eq!(deeper.to_string().parse(), Ok(deeper));
        assert!(Tree::of(&g)?.is_cut());
        Ok(())
    });
}

#[test]
fn a_form_with_countless_followers_has_a_short_text() {
    let g: Game = (0..40).map(|k| Game::switch([Game::from(1i64 << k)])).sum();
    let literal = Form::new([g.into(), (g - Game::ONE).into()], []);
    let text = literal.to_string();
    assert!(text.len() < 10_000);
    assert_eq!(text.parse().as_ref(), Ok(&literal));
    assert_eq!(format!("{literal:.4}"), "{{{…");
}

#[test]
fn a_spent_budget_ends_the_work() {
    let cancel = Cancel::new();
    cancel.raise();
    let (budget, g) = (&Budget::new().cancel(cancel), ladder());
    let literal = Form::from(g);
    for error in [
        g.temperature_within(budget).err(),
        g.thermograph_within(budget).err(),
        g.freeze_within(budget).err(),
        g.heat_within(Game::ONE, budget).err(),
        g.reduced_within(budget).err(),
        g.norton_product_within(Game::UP, budget).err(),
        g.ordinal_sum_within(g, budget).err(),
        literal.sum_within(&literal, budget).err(),
        literal.followers_within(budget).err(),
        form("*5").product_within(&form("*5"), budget).err(),
    ] {
        assert_eq!(error.map(|error| error.kind()), Some(ErrorKind::Cancelled));
    }
}
