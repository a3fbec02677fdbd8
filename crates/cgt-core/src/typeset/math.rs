//! The printed notation of games, rewritten for LaTeX's math mode.
//!
//! Short games, forms, misère forms and loopy games print in one notation, so one pass over the
//! text serves them all.

use super::text_to_latex;
use crate::base::latex_symbols::TOMBSTONE;

/// Signs and their LaTeX, each before any sign that starts it. Braces around an arrow or a star
/// take away the space that LaTeX leaves around relations and operators.
const SIGNS: [(&str, &str); 12] = [
    ("+-", r"\pm"),
    ("{", r"\{"),
    ("}", r"\}"),
    ("|", r"\mid"),
    ("*", r"{\ast}"),
    ("^^", r"{\Uparrow}"),
    ("vv", r"{\Downarrow}"),
    (" & ", r"\mathbin{\&}"),
    ("; ", r";\ "),
    ("#", TOMBSTONE),
    (".", r"{\cdot}"),
    ("…", r"\ldots"),
];

/// LaTeX for the text that a value of this library printed, in time proportional to its length.
///
/// Use it where the text was made under a budget, or cut short. Other text compiles too, but may
/// not look as it was meant.
///
/// ```
/// use cgt_core::typeset::notation_to_latex;
///
/// assert_eq!(notation_to_latex("1Tiny(2)"), "1{+}_{2}");
/// assert_eq!(notation_to_latex("{v<2>|off}"), r"\{{\downarrow}_{2}\mid\mathbf{off}\}");
/// ```
pub fn notation_to_latex(printed: &str) -> String {
    let mut writer = Writer { rest: printed, latex: String::new(), closings: Vec::new() };
    while let Some(next) = writer.rest.chars().next() {
        writer.token(next);
    }
    // A text that was cut short may end inside a subscript.
    writer.latex.extend(writer.closings.iter().filter(|&&closing| closing == '}'));
    writer.latex
}

struct Writer<'a> {
    rest: &'a str,
    latex: String,
    /// What each open parenthesis of the text ends as.
    closings: Vec<char>,
}

impl<'a> Writer<'a> {
    fn token(&mut self, next: char) {
        if let Some((_, latex)) = SIGNS.iter().find(|(sign, _)| self.eat(sign)) {
            return self.push(latex);
        }
        if let Some((_, sign)) = [("Tiny(", '+'), ("Miny(", '-')].iter().find(|t| self.eat(t.0)) {
            self.closings.push('}');
            return self.push(&format!("{{{sign}}}_{{"));
        }
        let word = self.run(|c| c.is_ascii_alphabetic());
        match (word, next) {
            ("v", _) => self.arrow(r"{\downarrow}", '_'),
            ("", '0'..='9') => self.number(),
            ("", _) => self.other(next),
            // Forms mark a part that is in canonical form, and must read back.
            ("canonical", _) => self.push(r"\mathrm{canonical}"),
            // A single letter is the label of a loop.
            _ if word.len() == 1 => self.push(word),
            _ => self.push(&format!(r"\mathbf{{{word}}}")),
        }
    }

    fn other(&mut self, next: char) {
        let sign = &self.rest[..next.len_utf8()];
        self.rest = &self.rest[sign.len()..];
        match next {
            '^' => self.arrow(r"{\uparrow}", '^'),
            '(' => {
                self.closings.push(')');
                self.push(sign);
            }
            ')' => self.latex.push(self.closings.pop().unwrap_or(next)),
            '+' | '-' | ',' | ';' | '=' | '@' | '[' | ']' | '<' | '>' | '/' | ' ' => {
                self.push(sign)
            }
            _ => self.push(&format!(r"\mbox{{{}}}", text_to_latex(sign))),
        }
    }

    /// An arrow with its exponent, if it has one. Books raise that of an up, and lower that of a down.
    fn arrow(&mut self, arrow: &str, script: char) {
        self.push(arrow);
        for (open, close, [before, after]) in [("<", ">", ["", ""]), ("[", "]", ["[", "]"])] {
            if self.eat(open) {
                let exponent = self.run(|c| c.is_ascii_alphanumeric());
                self.eat(close);
                let exponent = if exponent == "on" { r"\mathbf{on}" } else { exponent };
                return self.push(&format!("{script}{{{before}{exponent}{after}}}"));
            }
        }
    }

    fn number(&mut self) {
        let numerator = self.run(|c| c.is_ascii_digit());
        if self.eat("/") {
            let denominator = self.run(|c| c.is_ascii_digit());
            self.push(&format!(r"\frac{{{numerator}}}{{{denominator}}}"));
        } else {
            self.push(numerator);
        }
    }

    fn eat(&mut self, sign: &str) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn run(&mut self, is_wanted: fn(char) -> bool) -> &'a str {
        let (run, rest) =
            self.rest.split_at(self.rest.find(|c| !is_wanted(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        run
    }

    /// Appends `piece`, with a space if it would otherwise run into the name of a command.
    fn push(&mut self, piece: &str) {
        let ends_in_command = [r"\pm", r"\mid", r"\ldots"].iter().any(|c| self.latex.ends_with(c));
        if ends_in_command && piece.starts_with(|c: char| c.is_ascii_alphanumeric()) {
            self.latex.push(' ');
        }
        self.latex.push_str(piece);
    }
}
