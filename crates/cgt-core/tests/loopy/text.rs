//! Reading, printing and saving.

use cgt_core::loopy::LoopyGame;
use cgt_core::typeset::{Latex, notation_to_latex};
use cgt_core::{Budget, Game};

use crate::plain::{CAROUSEL, Graph, cases, game};

fn sample(rng: &mut fastrand::Rng) -> LoopyGame {
    let short = ["0", "0", "*", "*2", "-3/2", "{4|2||1|-1}", "^"].map(game);
    Graph::random(rng, 9).value() + Graph::random(rng, 4).value() + rng.choice(short).unwrap()
}

#[test]
fn every_kind_of_text_reads_back() {
    let carousels = [CAROUSEL.into(), format!("{CAROUSEL} + over"), format!("{{tis|{CAROUSEL}}}")];
    let values = cases(500).map(|mut rng| sample(&mut rng));
    for value in values.chain(carousels.map(|text| game(&text))) {
        let bare =
            value.to_string_avoiding(|word| word.starts_with(char::is_lowercase), &Budget::new());
        for text in [value.to_string(), value.to_shared_string(), bare.unwrap()] {
            assert_eq!(game(&text), value, "{text}");
            assert_eq!(game(&notation_to_latex(&text)), value, "{text}");
        }
        assert_eq!(game(&value.to_latex()), value);
    }
}

/// Prints values in a process of its own, as the store remembers the order in which they were made.
#[test]
fn text_does_not_depend_on_the_order_in_which_values_were_made() {
    const NAME: &str = "text::text_does_not_depend_on_the_order_in_which_values_were_made";
    if let Ok(order) = std::env::var("LOOPY_ORDER") {
        let mut seeds: Vec<u64> = (0..300).collect();
        fastrand::Rng::with_seed(order.parse().unwrap()).shuffle(&mut seeds);
        for seed in seeds {
            let value = sample(&mut fastrand::Rng::with_seed(seed));
            println!("\nvalue {seed}: {value} {}", value.to_shared_string());
        }
        return;
    }
    let [first, second] = ["1", "2"].map(|order| {
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        command.args([NAME, "--exact", "--nocapture"]).env("LOOPY_ORDER", order);
        let printed = String::from_utf8(command.output().unwrap().stdout).unwrap();
        let lines = printed.lines().filter(|line| line.starts_with("value"));
        lines.map(String::from).collect::<std::collections::BTreeSet<_>>()
    });
    assert_eq!(first.len(), 300);
    assert_eq!(first, second);
}

#[test]
fn names_are_printed_where_they_fit() {
    let texts = "on off dud over under tis tisn ace 2over -1/2under ^[on] ^[on]* 3v[on]*2 ^<on> \
                 -1v<on>*3 Tiny(on) 2Miny(over) Tiny(1under) 1Tiny(2^[on]*) {1|off} {on|0||off} \
                 a{0||||0|||a|*||*} {0|ace} {1*,pass|0} {2|1||0} +-1";
    for text in texts.split_whitespace().chain(["{2|1} & -2*", "on & 1/2"]) {
        assert_eq!(game(text).to_string(), text);
    }
    assert_eq!(game("a{0||||0|||a|*||*}").to_shared_string(), "@1 = {0||||0|||@1|*||*}; @1");
    assert_eq!(format!("{:.4}", game("{on|0||off}")), "{on…");
}

#[test]
fn a_misplaced_reference_is_refused_with_its_cause() {
    for (text, cause) in [
        ("{1|0 + pass}", "column 6: `pass` may stand only as a whole option"),
        ("pass", "column 1: `pass` may stand only as a whole option"),
        ("a{0|{a|*} + 1}", "column 11: inside its braces, the label `a` may stand only as a whole"),
        ("a{0|a} + a", "column 10: expected a game, found `a`"),
        ("@1 = {0|-@1}; @1", "column 10: `@1` has not been defined; until its definition ends"),
        ("@1 = {@2|}; 0", "column 7: `@2` has not been defined"),
        ("* & 0", "column 3: `S & T` needs `S >= T`"),
        ("dud & off", "column 5: the onside in `&` must be a stopper, and `dud` is none"),
    ] {
        let message = text.parse::<LoopyGame>().unwrap_err().to_string();
        assert!(message.starts_with(cause), "{text}: {message}");
    }
    assert!("over".parse::<Game>().is_err() && "{0|pass}".parse::<Game>().is_err());
}

#[test]
fn a_long_chain_prints_and_reads_back() {
    let zero = LoopyGame::default();
    let chain = (0..300).fold(game("Tiny(on)"), |g, _| LoopyGame::new([zero], [g]));
    assert_eq!(game(&chain.to_string()), chain);
    assert_eq!(game(&chain.to_shared_string()), chain);
}

#[cfg(feature = "serde")]
#[test]
fn saved_values_keep_opening() {
    let texts = ["{2|1||0}", "2over", "dud", "a{0||||0|||a|*||*}", "{on|0||off} & off", CAROUSEL];
    let fixture = include_str!("saved-1.json");
    let values = texts.map(game);
    assert_eq!(serde_json::to_string(&values).unwrap(), fixture.trim());
    assert_eq!(serde_json::from_str::<Vec<LoopyGame>>(fixture).unwrap(), values);
    for (from, to, cause) in [("2over", "3over", "checksum"), (":1,", ":2,", "format 2")] {
        let refusal = serde_json::from_str::<Vec<LoopyGame>>(&fixture.replace(from, to));
        assert!(refusal.unwrap_err().to_string().contains(cause));
    }
}
