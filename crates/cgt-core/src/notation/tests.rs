//! The notation against its invariant, and its messages.

use crate::base::cursor::MAX_NESTING;
use crate::typeset::Latex;
use crate::{BigUint, Budget, Cancel, Dyadic, ErrorKind, Game};

fn game(text: &str) -> Game {
    text.parse().unwrap_or_else(|error| panic!("{text:.200}: {error}"))
}

/// Games of every kind that has a name, and sums, switches and tinies of them.
pub(super) fn random_games(count: usize) -> impl Iterator<Item = Game> {
    fn random(rng: &mut fastrand::Rng, depth: u32) -> Game {
        let number = Game::from(Dyadic::new(rng.i32(-3..=3) * rng.i32(0..=1), rng.u64(0..2)));
        let star = Game::nimber(rng.u32(0..4) * rng.u32(0..=1));
        let side = |rng: &mut fastrand::Rng| -> Vec<Game> {
            (0..rng.u32(1..3)).map(|_| random(rng, depth - 1)).collect()
        };
        let g = match rng.u32(0..if depth == 0 { 5 } else { 14 }) {
            0 => number,
            1 | 2 => number + star + Game::ups(rng.i32(-3..=3)),
            3 => number + star + Game::up_nth(rng.u64(1..4)).unwrap(),
            4 => number + star + Game::up_sum(rng.u64(1..4)).unwrap(),
            5 => number + side(rng)[0].tiny(),
            6 | 7 => Game::switch(side(rng)),
            8 if depth < 3 => side(rng).into_iter().sum(),
            _ => Game::new(side(rng), side(rng)),
        };
        if rng.bool() { g } else { -g }
    }
    let mut rng = fastrand::Rng::with_seed(1982);
    (0..count).map(move |_| random(&mut rng, 3))
}

/// `{n|{n-1|…}}`, in which nothing simplifies.
pub(super) fn deep_game(depth: u32) -> Game {
    (1..=depth).fold(Game::ZERO, |g, n| Game::new([Game::from(n), Game::from(n) + Game::STAR], [g]))
}

/// A value of `count` nodes, whose tree has `2^count` leaves.
pub(super) fn sum_of_switches(count: u32) -> Game {
    (0..count).map(|k| Game::switch([Game::from(1u64 << k)])).sum()
}

#[test]
fn what_is_printed_reads_back() {
    for g in random_games(4000) {
        for text in [g.to_string(), g.to_shared_string(), format!("{g:?}"), g.to_latex()] {
            assert_eq!(game(&text), g, "{text}");
        }
    }
}

#[test]
fn text_does_not_depend_on_the_order_of_making() {
    // The same game over two numbers that nothing else uses, its options made in opposite orders.
    let text = |n: &str, options: [&str; 2]| {
        game(&format!("{{{}|-{n}}}", options.join(",").replace('n', n))).to_string().replace(n, "n")
    };
    let options = ["{n|0,*}", "{n*|0}"];
    assert_eq!(text("7919", options), text("7907", [options[1], options[0]]));
}

#[test]
fn uptimals_are_what_their_definitions_say() {
    let mut sum = Game::ZERO;
    for n in 1..8 {
        let nth = Game::new([Game::ZERO], [Game::STAR - sum]);
        sum += nth;
        assert_eq!((nth.as_up_nth(), sum.as_up_sum()), (Some(n), Some(n)));
        for m in 0..6u32 {
            assert_eq!(game(&format!("^<{n}>*{m}")), nth + Game::nimber(m));
            assert_eq!(game(&format!("1v[{n}]*{m}")), Game::ONE - sum + Game::nimber(m));
        }
    }
}

#[test]
fn a_sign_belongs_to_the_number_and_a_switch_is_one_token() {
    for (text, value) in [
        ("-1^", "^ - 1"),
        ("0-1^", "v - 1"),
        ("-^*", "v*"),
        ("3+-1", "{4|2}"),
        ("3 + -1", "2"),
        ("+-1*", "{1*|-1*}"),
        ("-2.^", "vv"),
        ("3/6", "1/2"),
    ] {
        assert_eq!(game(text), game(value), "{text}");
    }
}

#[test]
fn pasted_text_reads_as_clean_text() {
    for (pasted, clean) in [
        ("\u{feff}{ 2\u{a0}∣\t−1/2 }\r\n", "{2|-1/2}"),
        ("{2|1‖0}", "{2|1||0}"),
        ("⇑∗ + ↓ ± 1", "^* +- 1"),
        ("｛１｜０｝", "{1|0}"),
        ("3·↑", "^3"),
        ("TINY(2)", "Tiny(2)"),
    ] {
        assert_eq!(game(pasted), game(clean), "{pasted}");
    }
}

#[test]
fn errors_name_the_column_and_the_cause() {
    for (text, message) in [
        ("", "column 1: expected a game, found the end of the text"),
        ("{1|0", "column 5: expected `,`, `|` or `}`, found the end of the text"),
        ("{1,2}", "column 5: expected `,` or `|`, found `}`"),
        ("{1,,2|0}", "column 4: expected a game, found `,`"),
        ("{1|0}}", "column 6: expected the end of the text, found `}`"),
        ("1 + 1.5", "column 5: a number has no decimal point; write `3/2`"),
        ("1/0", "column 1: the denominator is 0; expected a power of 2"),
        ("^<0>", "column 1: `n` in `^<n>` must be at least 1"),
        ("{@2|}", "column 2: `@2` has not been defined"),
    ] {
        assert_eq!(text.parse::<Game>().unwrap_err().to_string(), message);
    }
    assert_eq!("{1|2|3}".parse::<Game>().unwrap_err().column(), Some(5));
    assert_eq!("1/3".parse::<Game>().unwrap_err().kind(), ErrorKind::Parse);
}

#[test]
fn deep_text_fits_a_small_stack() {
    let check = || {
        for (open, close) in [("{", "|}"), ("(", ")"), ("-(", ")"), ("1.(", ")"), ("Tiny(", ")")] {
            let nested = |depth| [open.repeat(depth), "1".into(), close.repeat(depth)].concat();
            let g = game(&nested(MAX_NESTING));
            assert_eq!(game(&g.to_string()), g);
            let refusal = nested(MAX_NESTING + 1).parse::<Game>().unwrap_err();
            assert_eq!(refusal.kind(), ErrorKind::TooLarge);
        }
        let too_deep_for_braces = deep_game(5 * MAX_NESTING as u32);
        assert_eq!(game(&too_deep_for_braces.to_string()), too_deep_for_braces);
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_huge_text_is_refused_or_shared() {
    let g = sum_of_switches(60);
    assert_eq!(g.to_string_within(&Budget::new()).unwrap_err().kind(), ErrorKind::TooLarge);
    assert!(g.to_string().len() < 60 * 100);
    assert_eq!(game(&g.to_string()), g);
}

#[test]
fn long_numbers_are_read_and_printed_exactly() {
    let n = BigUint::from(7u8).pow(250_000) * BigUint::from(10u8).pow(9000) + 1u8;
    let text = n.to_string();
    assert!(game(&text) == Game::from(n));
    assert!(game(&text).to_string() == text);
}

#[test]
fn reading_and_printing_check_the_budget() {
    let flag = Cancel::new();
    flag.raise();
    let budget = Budget::new().cancel(flag);
    let read = Game::parse_within(&["1"; 5000].join("+"), &budget);
    assert_eq!(read.unwrap_err().kind(), ErrorKind::Cancelled);
    let printed = sum_of_switches(16).to_string_within(&budget);
    assert_eq!(printed.unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn typeset_text_and_latex_read_as_the_plain_spelling() {
    let spellings = [
        ("{½|1}", "3/4"),
        ("1½ + ⅞ - ¾", "13/8"),
        ("−1 ½", "-3/2"),
        ("³⁄₁₆", "3/16"),
        ("↑² + ↓₃ + ↓²∗", "v<3>*"),
        ("{∅ | 0}", "-1"),
        ("{ · | ∅ }", "0"),
        ("{0 | ↑ ∗}", "^^"),
        ("{1 ∗ | − 1 ∗}", "+-(1*)"),
        ("− 1 ↑ ↑ ∗", "-1^^*"),
        ("1 ∗ − 1 ∗", "0"),
        ("- 1^", "-1v"),
        ("3 · ↑", "^3"),
        (r"\{0 \mid \uparrow\}", "^^*"),
        (r"$\left\{\frac{1}{2} \,\middle|\, 1\right\}$", "3/4"),
        (r"\[ \bigl\{ 2 \mid 1 \bigm\| 0 \bigr\} \]", "{2|1||0}"),
        (r"\(\{2\mid 1\mid\mid 0\}\)", "{2|1||0}"),
        (r"$$\pm\left(1{\ast}\right)$$", "+-(1*)"),
        (r"-\tfrac12 + 2\dfrac{3}{4} + \frac{-1}{8} + \frac{3}{-6}", "13/8"),
        (r"- 1\uparrow \ast 2", "-1^*2"),
        (r"\uparrow^2 + {\downarrow}_{[3]} + \uparrow^{3}\star", "v*"),
        (r"3 \cdot \Downarrow", "v6"),
        (r"\{\emptyset~\mid~\ast\}", "0"),
        (r"\pm{+}_{2}", "+-(Tiny(2))"),
        (r"1\mathbf{-}_{\{2\mid 1\}} + +_{\uparrow}", "1Miny({2|1}) + Tiny(^)"),
    ];
    for (typed, plain) in spellings {
        assert_eq!(game(typed), game(plain), "{typed}");
    }
    assert_eq!(r"-1\frac{1}{4}".parse(), Ok(Dyadic::new(-5, 2)));
}

#[test]
fn doubtful_typeset_text_is_refused() {
    for text in ["2 * 3", "2 *3", "2 * -3", "2 * {1|0}", "2 ^3", "↑ 2", "↑₂", r"2 \ast 3", "{∅,0|}"]
    {
        assert!(text.parse::<Game>().is_err(), "{text}");
    }
    let messages = [
        ("1 + ⅓", "column 5: this fraction is not a short game"),
        (r"2\frac{5}{4}", "column 1: the fraction of a mixed number"),
        (r"\frac{1}{0}", "column 1: the denominator is 0"),
        (r"\frac{1}{2^3}", "column 11: expected `}`, found `^`"),
        (r"\{0 \mid \alpha\}", r"column 10: expected a game, found `\`"),
        (r"$\ast", "column 6: expected `$`"),
    ];
    for (text, message) in messages {
        let error = text.parse::<Game>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{text}: {error}");
    }
}

#[test]
fn text_for_cgsuite_joins_nothing_to_a_number() {
    for g in random_games(500) {
        let text = g.to_cgsuite(&Budget::new()).unwrap();
        assert_eq!(game(&text), g, "{text}");
        let is_joined = |pair: &[u8]| pair[0].is_ascii_digit() && b"*^v".contains(&pair[1]);
        assert!(!text.as_bytes().windows(2).any(is_joined), "{text}");
        assert!(!["[", "<", "iny", "||", "+-"].iter().any(|sign| text.contains(sign)), "{text}");
    }
    let refusal = sum_of_switches(40).to_cgsuite(&Budget::new()).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::TooLarge);
}
