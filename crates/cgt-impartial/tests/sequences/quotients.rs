//! Misère quotients, against plain recursion on sums of heaps.

use std::collections::{HashMap, HashSet};

use cgt_core::typeset::Latex;
use cgt_core::{BigUint, Budget, Cancel, ErrorKind, Outcome};
use cgt_impartial::OctalGame;
use cgt_impartial::heap::HeapGame;
use cgt_impartial::misere::{ImpartialValue, Quotient, QuotientElement, QuotientSearch};
use fastrand::Rng;

use crate::FREE;
use crate::misere_values::{Plain, random_trees};

/// The options of each heap, and the sums that are known to be lost.
struct Heaps(Vec<Vec<Vec<usize>>>, HashMap<Vec<usize>, bool>);

impl Heaps {
    fn of_octal(game: &OctalGame, last: usize) -> Heaps {
        let options = |heap: usize| {
            let size = BigUint::from(heap);
            let moves =
                game.moves(&size).map(|mv| (mv.taken, usize::try_from(mv.split_off).unwrap()));
            moves.map(|(taken, part)| tidy(vec![part, heap - taken - part])).collect()
        };
        Heaps((0..=last).map(options).collect(), HashMap::new())
    }

    /// Each move: the index of the heap, what replaces it, and the whole sum after it.
    fn moves(&self, sum: &[usize]) -> Vec<(usize, Vec<usize>, Vec<usize>)> {
        let moves_in = |index: usize| {
            self.0[sum[index]].iter().map(move |option| {
                (index, option.clone(), tidy([&sum[..index], &sum[index + 1..], option].concat()))
            })
        };
        (0..sum.len()).flat_map(moves_in).collect()
    }

    fn is_p(&mut self, sum: &[usize]) -> bool {
        if let Some(&is_p) = self.1.get(sum) {
            return is_p;
        }
        let moves = self.moves(sum);
        let is_p = !moves.is_empty() && moves.iter().all(|(_, _, after)| !self.is_p(after));
        self.1.insert(sum.to_vec(), is_p);
        is_p
    }
}

fn tidy(mut heaps: Vec<usize>) -> Vec<usize> {
    heaps.retain(|&heap| heap > 0);
    heaps.sort_unstable();
    heaps
}

fn octal(code: &str) -> QuotientSearch {
    QuotientSearch::of_octal(&code.parse().unwrap())
}

fn big(heaps: &[usize]) -> Vec<BigUint> {
    heaps.iter().map(|&heap| heap.into()).collect()
}

/// Solves as many of the heaps as have a small quotient, and plays random sums of those.
fn check_random_sums(search: QuotientSearch, mut plain: Heaps, rng: &mut Rng) -> usize {
    let (mut search, last) = (search.max_order(400), plain.0.len() - 1);
    if let Err(error) = search.extend_to(last, FREE) {
        assert_eq!(error.kind(), ErrorKind::TooLarge);
    }
    let quotient = search.quotient();
    let last = quotient.last_heap().unwrap_or(last);
    for _ in 0..25 {
        let mut sum: Vec<usize> = (0..rng.usize(..7)).map(|_| rng.usize(..=last)).collect();
        while sum.iter().sum::<usize>() > 20 {
            sum.pop();
        }
        let is_p = search.outcome(&big(&sum), FREE) == Ok(Outcome::Previous);
        assert_eq!(is_p, plain.is_p(&sum), "{sum:?} in {:?}", plain.0);
        let wins = plain.moves(&sum).into_iter().filter(|(_, _, after)| plain.is_p(after));
        let wins: HashSet<_> = wins.map(|(index, option, _)| (index, big(&option))).collect();
        assert_eq!(HashSet::from_iter(search.winning_options(&big(&sum), FREE).unwrap()), wins);
    }
    let row = |x| quotient.elements().map(|z| quotient.is_p(quotient.product(x, z))).collect();
    let rows: HashSet<Vec<bool>> = quotient.elements().map(row).collect();
    assert_eq!(rows.len(), quotient.order(), "two elements are alike");
    quotient.order()
}

#[test]
fn a_quotient_predicts_random_sums_of_octal_heaps() {
    let (rng, mut largest) = (&mut Rng::with_seed(1), 0);
    let mut codes = vec!["grundy".to_owned(), "0.0".to_owned(), "4.0".to_owned()];
    codes.extend(
        (0..50).map(|i| format!("{}.{:03o}", if i % 8 == 0 { 4 } else { 0 }, rng.u32(..512))),
    );
    for code in codes {
        let plain = Heaps::of_octal(&code.parse().unwrap(), 13);
        largest = largest.max(check_random_sums(octal(&code), plain, rng));
    }
    assert!(largest > 50);
}

#[test]
fn a_quotient_predicts_random_sums_of_a_users_heaps() {
    let (rng, mut largest) = (&mut Rng::with_seed(2), 0);
    for _ in 0..60 {
        let mut rules = vec![Vec::new()];
        for heap in 1..9 {
            let count = rng.usize(..4);
            let option = |_| tidy((0..rng.usize(1..4)).map(|_| rng.usize(..heap)).collect());
            rules.push((0..count).map(option).collect::<Vec<_>>());
        }
        let plain = Heaps(rules.clone(), HashMap::new());
        let game = HeapGame::new("random", move |heap, options| {
            rules[heap].iter().for_each(|option| options.push(option));
        });
        largest = largest.max(check_random_sums(QuotientSearch::of_heap_game(&game), plain, rng));
    }
    assert!(largest > 20);
}

#[test]
fn a_quotient_predicts_random_sums_of_followers() {
    let (rng, mut plain) = (&mut Rng::with_seed(3), Plain::default());
    for g in random_trees(rng, 120, 7) {
        let value = ImpartialValue::from_tree(&g, FREE).unwrap();
        let followers = value.followers(FREE).unwrap();
        let mut search = QuotientSearch::of_value(&value, FREE).unwrap().max_order(400);
        let quotient = search.extend_to(followers.len() - 1, FREE).unwrap_or(search.quotient());
        for _ in 0..10 {
            let heaps = [(); 4].map(|()| rng.usize(..=quotient.last_heap().unwrap()));
            let parts = heaps.map(|heap| followers[heap].tree().clone());
            assert_eq!(quotient.outcome(heaps), Ok(plain.outcome(&parts)), "{parts:?}");
        }
    }
}

#[test]
fn elements_of_periods_four_and_six_are_found() {
    for (text, sizes) in [
        ("{{{*2},*},{{*2},0},*4,*3,*,0}", (120, 19)),
        ("{{{*2},*2,*,0},{{*2},*3,0},{*3},*2,*}", (200, 27)),
    ] {
        let quotient = Quotient::of_value(&text.parse().unwrap(), FREE).unwrap();
        assert_eq!((quotient.order(), quotient.p_portion().len()), sizes);
    }
}

/// As a heap game, the same rules are solved heap by heap, with no use of the theorem.
#[test]
fn a_proved_period_goes_on() {
    for code in ["0.77", "0.123", "0.15", "0.34", "0.71", "0.152", "4.56", "0.0", "4.0", "0.0001"] {
        let game: OctalGame = code.parse().unwrap();
        let periodic = Quotient::periodic(&game, FREE).unwrap();
        let rules = Heaps::of_octal(&game, 260).0;
        let plain = HeapGame::new(code, move |heap, options| {
            rules[heap].iter().for_each(|option| options.push(option));
        });
        let mut search = QuotientSearch::of_heap_game(&plain);
        let plain = search.extend_to(260, FREE).unwrap();
        assert_eq!(periodic.presentation(), plain.presentation());
        assert!((0..=260).all(|heap| periodic.image(heap) == plain.image(heap)), "{code}");
        let sum = big(&[260, 7, 201]);
        let wins = |search: &mut QuotientSearch| {
            search.winning_options(&sum, FREE).map(HashSet::<_>::from_iter)
        };
        assert_eq!(wins(&mut octal(code)), wins(&mut search));
    }
}

#[test]
fn a_huge_heap_has_winning_moves_just_if_the_sum_is_won() {
    let (mut search, few) = (octal("0.77"), Budget::new().moves_per_value(5));
    for (offset, other) in (0..12u8).flat_map(|offset| (0..8u8).map(move |other| (offset, other))) {
        let sum = [BigUint::from(10u8).pow(40) + offset, other.into()];
        let wins = search.winning_options(&sum, &few).unwrap();
        assert_eq!(search.outcome(&sum, FREE) == Ok(Outcome::Next), !wins.is_empty());
        for (index, mut after) in wins {
            after.push(sum[1 - index].clone());
            assert_eq!(search.outcome(&after, FREE), Ok(Outcome::Previous));
        }
    }
}

/// Counts the words that no relation can shorten, and checks each relation.
#[test]
fn a_presentation_defines_its_monoid() {
    for (code, last) in [("0.77", 30), ("0.123", 12), ("0.35", 8), ("0.3102", 11)] {
        let quotient = octal(code).extend_to(last, FREE).unwrap();
        let letters = quotient.generators();
        let exponents = |word: &str| {
            let mut counts = vec![0; letters.len()];
            for (at, letter) in word.match_indices(char::is_alphabetic) {
                let power = word[at + 1..].split(char::is_alphabetic).next().unwrap();
                counts[usize::from(letter.as_bytes()[0] - b'a')] =
                    power.trim_matches('^').parse().unwrap_or(1);
            }
            counts
        };
        let image = |counts: &[usize]| {
            let heaps = letters.iter().zip(counts).flat_map(|(&heap, &count)| vec![heap; count]);
            quotient.image_of_sum(heaps).unwrap()
        };
        let (text, mut rules) = (quotient.presentation(), Vec::new());
        for relation in text.split_once(" | ").unwrap().1.trim_end_matches('>').split(", ") {
            let (word, least) = relation.split_once(" = ").unwrap();
            assert_eq!(image(&exponents(word)), image(&exponents(least)));
            rules.push(exponents(word));
        }
        let divisors = |word: &[usize]| {
            rules.iter().filter(|rule| rule.iter().zip(word).all(|(a, b)| a <= b)).count()
        };
        assert!(rules.iter().all(|rule| divisors(rule) == 1), "a relation is redundant");
        let words: HashSet<_> = quotient.elements().map(|x| exponents(&quotient.name(x))).collect();
        assert_eq!(words.len(), quotient.order());
        for (word, letter) in words.iter().flat_map(|w| (0..letters.len()).map(move |l| (w, l))) {
            let mut longer = word.clone();
            longer[letter] += 1;
            assert_eq!(words.contains(&longer), divisors(&longer) == 0);
        }
    }
}

#[test]
fn a_quotient_prints_as_in_a_paper() {
    let quotient = octal("0.31").prove_period(FREE).unwrap();
    assert_eq!(
        quotient.to_string(),
        "Q = <a, b | a^2 = 1, b^3 = b>, of order 6\nP = {a, b^2}\n\
         heaps 0 to 2: 1, a, b\nheaps from 3, with period 2: b^2, ab^2"
    );
    assert_eq!(
        quotient.to_latex(),
        r"\mathcal{Q} \cong \langle a, b \mid a^{2} = 1, b^{3} = b \rangle,\quad \mathcal{P} = \{a, b^{2}\}"
    );
    assert_eq!(quotient.name(QuotientElement::IDENTITY), "1");
}

#[test]
fn a_search_that_stops_keeps_its_quotient_and_can_go_on() {
    let mut search = octal("0.07").max_steps(10_000);
    let error = search.extend_to(27, FREE).unwrap_err();
    let (last, order) = (search.quotient().last_heap().unwrap(), search.quotient().order());
    assert!(error.to_string().ends_with(&format!("is {last}, with a quotient of order {order}")));
    assert_eq!(
        search.quotient().to_string(),
        octal("0.07").extend_to(last, FREE).unwrap().to_string()
    );
    assert!(search.quotient().image(last + 1).is_err());

    let (mut search, flag) = (search.max_steps(u64::MAX), Cancel::new());
    flag.raise();
    let error = search.extend_to(27, &Budget::new().cancel(flag)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
    assert_eq!(search.extend_to(27, FREE).unwrap().order(), 176);
}

#[test]
fn what_cannot_be_solved_is_refused_at_once() {
    assert_eq!(octal("grundy").prove_period(FREE).unwrap_err().kind(), ErrorKind::NotSettled);
    assert_eq!(
        octal("grundy").extend_to(1u64 << 40, FREE).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
    assert_eq!(octal("0.77").extend_to(-1, FREE).unwrap_err().kind(), ErrorKind::InvalidInput);
    let mut zero = QuotientSearch::of_value(&ImpartialValue::zero(), FREE).unwrap();
    assert_eq!(zero.extend_to(1, FREE).unwrap_err().kind(), ErrorKind::InvalidInput);
}
