//! LaTeX and tables: values read back, and text stays text.

use cgt_core::typeset::{Entry, Latex, ValueTable, notation_to_latex, text_to_latex};
use cgt_core::{Error, Form, Game, Outcome};
use proptest::prelude::*;

use crate::sample::{config, form, forms, game};

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_latex_of_a_form_reads_back(g in forms(4)) {
        let value = g.value();
        prop_assert_eq!(notation_to_latex(&value.to_shared_string()).parse(), Ok(value));
        for latex in [g.to_latex(), notation_to_latex(&g.to_shared_string())] {
            prop_assert_eq!(latex.parse::<Form>(), Ok(g.clone()));
        }
    }

    #[test]
    fn any_text_leaves_braces_balanced_and_no_comment_open(text in "[ -~ω囲\n]{0,30}") {
        for latex in [text_to_latex(&text), notation_to_latex(&text)] {
            let bare = ["\\{", "\\}", "\\%", "\\&", "\\#"].iter().fold(latex, |l, s| l.replace(s, ""));
            prop_assert_eq!(bare.matches('{').count(), bare.matches('}').count());
            prop_assert!(!bare.contains(['%', '&', '#', '\n']) && bare.matches('$').count() % 2 == 0);
        }
    }
}

#[test]
fn latex_follows_the_textbooks() {
    for (value, latex) in [
        ("{2|1||0}", r"\{2\mid 1\mid\mid 0\}"),
        ("-3/4vv*2", r"-\frac{3}{4}{\Downarrow}{\ast}2"),
        ("^3*", r"{\uparrow}3{\ast}"),
        ("+-(1*)", r"\pm(1{\ast})"),
        ("^<2>", r"{\uparrow}^{2}"),
        ("v[3]*", r"{\downarrow}_{[3]}{\ast}"),
        ("2Miny(1/2)", r"2{-}_{\frac{1}{2}}"),
    ] {
        assert_eq!(game(value).to_latex(), latex);
    }
    assert_eq!(form("{|}").to_latex(), "0");
    assert_eq!(Outcome::Next.to_latex(), r"\mathcal{N}");
    assert_eq!(notation_to_latex("Tiny({2|…"), r"{+}_{\{2\mid\ldots}");
}

fn awkward_table() -> ValueTable {
    let mut table = ValueTable::new(["name", "value"]);
    table.push([Entry::from("=A1|\"<b>\"\n*x*"), game("+-{1,{2|0}}").into()]).unwrap();
    table.push([Entry::from("[50%]"), Game::from(-2).into()]).unwrap();
    table
}

#[test]
fn text_in_a_table_stays_text() {
    let table = awkward_table();
    assert_eq!(
        table.to_csv(),
        "name,value\n\"'=A1|\"\"<b>\"\"\n*x*\",\" +-{1,{2|0}}\"\n[50%],-2\n"
    );
    let markdown = table.to_markdown();
    assert_eq!(markdown.lines().nth(2), Some(r#"| =A1\|"\<b\>" \*x\* | `+-{1,{2\|0}}` |"#));
    assert!(table.to_latex().contains(r"  {[}50\%] & $-2$ \\"));
}

#[test]
fn errors_of_a_table_name_the_place() {
    let error = awkward_table().push([1, 2, 3]).unwrap_err();
    assert_eq!(error.to_string(), "row 3 has 3 entries, but the table has 2 headings");
    let value = |_: &u8, &b: &&str| if b == "y" { Err(Error::invalid("none")) } else { Ok(0) };
    let error = ValueTable::grid("", [7], ["x", "y"], value).unwrap_err();
    assert_eq!(error.to_string(), "row 7, column y: none");
}
