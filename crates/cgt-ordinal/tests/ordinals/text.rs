use cgt_ordinal::Ordinal;
use proptest::prelude::*;

use crate::{o, ordinals, seeded};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_style_reads_back(a in ordinals()) {
        for text in [a.to_string(), a.to_unicode(), a.to_latex()] {
            prop_assert_eq!(&o(&text), &a, "{}", text);
        }
    }

    #[test]
    fn any_text_is_refused_or_reads_back(text in r"[w0-3+*^(){} ²·ω$]{0,9}") {
        match text.parse::<Ordinal>() {
            Ok(a) => prop_assert_eq!(o(&a.to_string()), a),
            Err(error) => prop_assert!(error.column().is_some(), "{}", error),
        }
    }
}

#[test]
fn pasted_text_is_read() {
    for text in ["\u{feff}ω²·3\u{a0}+\tω\r\n", r"$\omega^{2}\cdot 3+\omega$", "Ｗ^2 × 3 + omega"]
    {
        assert_eq!(o(text).to_string(), "w^2*3 + w", "{text}");
    }
    assert_eq!(o("2^3^2"), o("512"));
}

#[test]
fn bad_text_is_refused_with_its_column() {
    for (text, message) in [
        ("w^", "column 3: expected a whole number, `w` or `(`, found the end of the text"),
        ("w - 1", "column 3: expected `+`, `*`, `^` or the end of the ordinal, found `-`"),
        ("w2", "column 2: expected `+`, `*`, `^` or the end of the ordinal, found `2`"),
        ("(w + 1", "column 7: expected `)`, found the end of the text"),
    ] {
        assert_eq!(text.parse::<Ordinal>().unwrap_err().to_string(), message);
    }
}

#[cfg(feature = "serde")]
#[test]
fn saved_ordinals_load_and_damaged_ones_do_not() {
    let fixture = include_str!("ordinals.json");
    let saved: Vec<Ordinal> = serde_json::from_str(fixture).unwrap();
    let tower = Ordinal::from_terms([(Ordinal::omega() + Ordinal::from(1u8), 2u8)]).unwrap();
    assert_eq!(saved, [Ordinal::ZERO, Ordinal::omega(), tower + Ordinal::from(1u128 << 64)]);
    assert_eq!(serde_json::to_string(&saved).unwrap(), fixture.trim());
    assert!(serde_json::from_str::<Ordinal>(r#""w^(w""#).is_err());
    let long = serde_json::to_string(&o("2^400000")).unwrap();
    assert!(serde_json::from_str::<Ordinal>(&long).unwrap() == o("2^400000"));
}
