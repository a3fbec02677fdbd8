//! Literal forms.

use std::collections::HashSet;

use cgt_core::Player::{Left, Right};
use cgt_core::{ErrorKind, Form, Game, Parts, Player, RemovalReason, Ruleset, Sum};
use proptest::prelude::*;

use crate::sample::{config, form, forms, game, games, numbers};

fn by_options(g: &Form, image: impl Fn(Form) -> Form) -> [Vec<Form>; 2] {
    Player::BOTH.map(|player| g.options(player).map(&image).collect())
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_form_is_its_options_in_any_order(g in forms(3), h in games()) {
        for g in [g, h.into()] {
            let [left, right] = by_options(&g, |option| option);
            prop_assert_eq!(Form::new(left.into_iter().rev(), [right.clone(), right].concat()), g);
        }
    }

    #[test]
    fn the_outcome_is_that_of_the_value(g in forms(4)) {
        prop_assert_eq!(g.outcome(), g.value().outcome());
        prop_assert!(g.birthday() >= g.value().birthday());
    }

    #[test]
    fn sums_and_negatives_follow_their_definitions(g in forms(2), h in forms(2)) {
        let [a, b] = by_options(&g, |option| option.sum(&h).unwrap());
        let [c, d] = by_options(&h, |option| g.sum(&option).unwrap());
        let sum = g.sum(&h).unwrap();
        prop_assert_eq!(&sum, &Form::new([a, c].concat(), [b, d].concat()));
        prop_assert_eq!(sum.value(), g.value() + h.value());
        prop_assert_eq!(sum.birthday(), g.birthday() + h.birthday());
        let [left, right] = by_options(&g, |option| -option);
        prop_assert_eq!(-&g, Form::new(right, left));
        prop_assert_eq!(g.times(-2).unwrap(), -g.sum(&g).unwrap());
    }

    #[test]
    fn addition_is_commutative_and_associative_up_to_isomorphism(g in forms(2), h in forms(1), k in forms(1)) {
        prop_assert_eq!(g.sum(&h).unwrap().sum(&k), k.sum(&h).unwrap().sum(&g));
    }

    #[test]
    fn the_text_reads_back(g in forms(4), h in games()) {
        for g in [g.clone(), Form::new([g], [h.into()])] {
            prop_assert_eq!(&form(&g.to_string()), &g);
            prop_assert_eq!(&form(&g.to_shared_string()), &g);
            prop_assert_eq!(game(&g.to_string()), g.value());
            prop_assert_eq!(format!("{g:.60000}"), g.to_string());
        }
    }

    #[test]
    fn the_steps_of_an_explanation_are_sound_and_lead_to_the_value(g in forms(4)) {
        let explanation = g.explain().unwrap();
        prop_assert_eq!(explanation.stages.is_empty(), g.is_canonical());
        for stage in explanation.stages {
            for player in Player::BOTH {
                let own = |g: Game| player.pick(g, -g);
                let mut options: HashSet<Game> = stage.start.options(player).map(|g| g.value()).collect();
                for step in stage.steps.iter().filter(|step| step.player == player) {
                    prop_assert!(options.remove(&step.option));
                    match step.reason {
                        RemovalReason::DominatedBy(h) => prop_assert!(options.contains(&h) && own(h) > own(step.option)),
                        RemovalReason::ReversesThrough(reply) => {
                            prop_assert!(step.option.options(player.opponent()).any(|h| h == reply));
                            prop_assert!(own(reply) <= own(stage.value));
                            options.extend(reply.options(player));
                        }
                        _ => unreachable!(),
                    }
                }
                prop_assert_eq!(options, stage.value.options(player).collect());
            }
        }
    }

    #[test]
    fn the_product_has_the_value_that_is_found_without_it(g in forms(1), h in forms(0)) {
        if g.birthday() * h.birthday() <= 4u8.into() {
            prop_assert_eq!(g.product(&h).unwrap().value(), g.product_value(&h).unwrap());
            prop_assert_eq!(g.product(&h), h.product(&g));
        }
    }

    #[test]
    fn the_product_of_forms_of_numbers_is_the_product_of_the_numbers(x in numbers(), y in numbers()) {
        // Adding `{-1|1}` keeps the value, and hides from the closed form that it is a number.
        let disguised = Form::from(Game::from(x.clone())).sum(&form("{-1|1}")).unwrap();
        let expected = Game::from(x).product(y.clone().into());
        prop_assert_eq!(disguised.product_value(&Game::from(y).into()), expected);
    }
}

#[test]
fn the_product_of_nimbers_is_nim_multiplication() {
    for (m, n, product) in [("*2", "*2", "*3"), ("*2", "*3", "*"), ("*4", "*4", "*6")] {
        assert_eq!(form(m).product_value(&form(n)), Ok(game(product)));
    }
}

#[test]
fn an_explanation_reads_as_a_proof() {
    let expected = "\
{-1,0|}
  Left's -1 is dominated by 0
  = 1
{{-1,0|}|0,{4|{3|2}}}
  = {1|0,{4|{3|2}}}, with its options simplified
  Right's {4|{3|2}} is dominated by 0
  = {1|0}";
    assert_eq!(form("{{0,-1|} | 0, {4||3|2}}").explain().unwrap().to_string(), expected);
    assert_eq!(form("{0|*}").explain().unwrap().to_string(), "^ is in canonical form");
}

/// Left takes one counter and Right splits off one, or on a ring puts it back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Heap {
    size: u32,
    is_ring: bool,
}

impl Ruleset for Heap {
    type Move = ();

    const IS_SPECIALIZED: bool = false;

    fn moves(&self, player: Player) -> impl Iterator<Item = ()> {
        (self.size >= player.pick(1, 2)).then_some(()).into_iter()
    }

    fn play(&self, player: Player, (): &(), parts: &mut Parts<Heap>) {
        let stays = player == Right && self.is_ring;
        parts.push(Heap { size: self.size - u32::from(!stays), ..*self });
        if player != Left {
            parts.push_other(Heap { size: 1, is_ring: false });
        }
    }
}

#[test]
fn forms_take_bare_literals_and_operators() -> cgt_core::Result<()> {
    let f = Form::nimber(3);
    assert_eq!(f, form("*3"));
    assert_eq!(&f + &f, f.times(2)?);
    assert_eq!(&form("1") - &form("{0,-1|}"), form("1 - {0,-1|}"));
    Ok(())
}

#[test]
fn a_position_has_a_form() {
    let heap = |size| Heap { size, is_ring: false };
    assert_eq!(Form::of(&heap(2)), Ok(form("{1|2}")));
    let sum = Sum::of(heap(5)).with(form("{*|*}")) - Sum::of(heap(3));
    assert_eq!(Ok(Form::of(&sum).unwrap().value()), sum.value());
    let error = Form::of(&Heap { size: 3, is_ring: true }).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Loopy);
}

#[cfg(feature = "serde")]
#[test]
fn saved_forms_load_and_damaged_ones_do_not() {
    let saved = include_str!("fixtures/form-1.json").trim_end();
    let expected = form("{0, -1, {*|*} | {{*|*}|1/2^}}");
    assert_eq!(serde_json::from_str::<Form>(saved).unwrap(), expected);
    assert_eq!(serde_json::to_string(&expected).unwrap(), saved);
    let by_value = saved.replace("1/2^", "canonical(2Tiny(1))");
    assert!(serde_json::from_str::<Form>(&by_value).is_ok());
    for (good, bad, cause) in [
        (":1,", ":2,", "format 2"),
        ("@1 =", "@2 =", "`@1` has not been"),
        ("-1,0", "90000-90000", "no sums"),
        ("-1,0", "canonical(90000.{1|*})", "no sums"),
    ] {
        let error = serde_json::from_str::<Form>(&saved.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
