use cgt_core::Result;
use cgt_ordinal::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mistake {
    None,
    /// `a + b` where `w*a + b` is right.
    PlainSum,
    /// `w*2a + b`: no move keeps it, but it leaves gaps.
    Gaps,
    /// The move to a value does not ask the rules, which here forbid raising the second heap.
    IllegalMove,
    NoDice,
}

/// Two heaps of Reset Nim, with a mistake in what is claimed of them.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Pair(u128, u128, Mistake);

impl TransfiniteRuleset for Pair {
    fn has_option(&self, option: &Pair) -> bool {
        (option.0, option.1) < (self.0, self.1)
            && (self.2 != Mistake::IllegalMove || option.1 <= self.1)
    }

    fn random_option(&self, dice: &mut Dice) -> Option<Pair> {
        let pairs = (0..=self.0).flat_map(|a| (0..300).map(move |b| Pair(a, b, self.2)));
        dice.choose(pairs.filter(|pair| self.has_option(pair) && self.2 != Mistake::NoDice))
    }

    fn grundy_value(&self) -> Result<Ordinal> {
        Ordinal::from_terms(match self.2 {
            Mistake::PlainSum => [(0u8, self.0), (0, self.1)],
            Mistake::Gaps => [(1, 2 * self.0), (0, self.1)],
            _ => [(1, self.0), (0, self.1)],
        })
    }

    fn option_with_value(&self, value: &Ordinal) -> Result<Option<Pair>> {
        let (a, b) = value.div_rem(&Ordinal::omega())?;
        let [a, b] = [a, b].map(|n| u128::try_from(n.as_finite().unwrap()).unwrap());
        Ok(Some(Pair(if self.2 == Mistake::Gaps { a / 2 } else { a }, b, self.2)))
    }
}

fn fault(mistake: Mistake) -> Option<TransfiniteFault<Pair>> {
    check_transfinite(&[Pair(4, 3, mistake)], 2000, 5).unwrap()
}

#[test]
fn each_kind_of_mistake_is_caught() {
    use TransfiniteFault::*;
    assert_eq!(fault(Mistake::None), None);
    let Some(ValueKept { position, option, .. }) = fault(Mistake::PlainSum) else { panic!() };
    assert!(position.has_option(&option) && position.0 + position.1 == option.0 + option.1);
    assert!(matches!(fault(Mistake::Gaps), Some(ValueMissed { .. })));
    assert!(matches!(fault(Mistake::IllegalMove), Some(IllegalOption { .. })));
    assert!(matches!(fault(Mistake::NoDice), Some(NoRandomOption { .. })));
}

#[test]
fn a_check_of_nothing_is_refused() {
    let error = check_transfinite::<Pair>(&[], 1, 0).unwrap_err();
    assert_eq!(error.to_string(), "the check needs at least one position to start from");
}
