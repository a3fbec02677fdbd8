//! A user's text, as LaTeX that prints it and runs nothing.

use std::fmt::Write;

/// The characters that math mode has, and the names of their commands in the same order.
const SYMBOLS: [(&str, &str); 4] = [
    (
        "αβγδεϵζηθικλμµνξπρσςτυφϕχψω",
        "alpha beta gamma delta varepsilon epsilon zeta eta theta iota kappa lambda mu mu nu xi pi \
         rho sigma varsigma tau upsilon varphi phi chi psi omega",
    ),
    ("ΓΔΘΛΞΠΣΥΦΨΩ", "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"),
    (
        "↑↓⇑⇓←→↔⇒↦∗⋆±∓×÷·⋅•∘⊕⊗",
        "uparrow downarrow Uparrow Downarrow leftarrow rightarrow leftrightarrow Rightarrow mapsto \
         ast star pm mp times div cdot cdot bullet circ oplus otimes",
    ),
    (
        "≤≥≠≈≡≅‖∥∣∈∉⊂⊆∪∩∧∨¬∅∞ℵ∑∫√⟨⟩⌊⌋⌈⌉",
        "leq geq neq approx equiv cong Vert Vert vert in notin subset subseteq cup cap wedge vee \
         neg emptyset infty aleph Sigma int surd langle rangle lfloor rfloor lceil rceil",
    ),
];
/// Combining accents, and the signs of their commands in the same order.
const ACCENTS: (&str, &str) = (
    "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{327}",
    "`'^~=u.\"rHvc",
);
/// The Latin letters that LaTeX's default font encoding lacks, but T1 has.
const ONLY_IN_T1: &str = "ÐðÞþĄąĘęĮįŲųĐđŊŋ«»„";
/// The Latin letters that neither has.
const IN_NO_ENCODING: &str = "ĦħĸĿŀŉŦŧſ";
/// TeX reads a line at a time into a buffer of limited size.
const CHARACTERS_PER_LINE: usize = 500;

/// LaTeX for text mode that prints `text` on one line. It compiles whatever the text is, with no
/// package. A character that pdfLaTeX has no glyph for prints as its code, such as `[U+56F2]`;
/// XeLaTeX and LuaLaTeX get the character itself.
///
/// ```
/// use cgt_core::typeset::text_to_latex;
///
/// assert_eq!(text_to_latex("ω² & 50%"), r"${\omega}$$^2$ \& 50\%");
/// ```
pub fn text_to_latex(text: &str) -> String {
    let mut latex = String::new();
    let mut chars = text.chars().peekable();
    for count in 1.. {
        let Some(c) = chars.next() else { break };
        let accent = chars.peek().and_then(|&next| matching(next, ACCENTS.0, ACCENTS.1.chars()));
        match accent {
            Some(sign) if c.is_ascii_alphabetic() => {
                chars.next();
                write!(latex, r"\{sign}{{{c}}}")
            }
            // Two of these would be joined into a dash or a quotation mark.
            _ if "-',".contains(c) && chars.peek() == Some(&c) => write!(latex, "{c}{{}}"),
            _ => write_character(&mut latex, c),
        }
        .expect("writing to a string cannot fail");
        if count % CHARACTERS_PER_LINE == 0 {
            latex.push_str("%\n{}");
        }
    }
    latex
}

/// The same in the typewriter font, in which each character of ASCII is equally wide.
pub(crate) fn typewriter_to_latex(text: &str) -> String {
    let chars = Vec::from_iter(text.chars());
    let set = |run: &[char]| {
        // The typewriter font has other signs where the roman one has accents.
        if !run.iter().all(char::is_ascii) {
            return format!(r"\textrm{{{}}}", text_to_latex(&String::from_iter(run)));
        }
        let code = |&c: &char| match c.is_ascii_punctuation() {
            true => format!(r"\char{}{{}}", u32::from(c)),
            false => c.to_string(),
        };
        format!(r"\texttt{{{}}}", String::from_iter(run.iter().map(code)))
    };
    // A combining accent stays with its letter.
    let runs = chars.chunk_by(|a, &b| a.is_ascii() == b.is_ascii() || ACCENTS.0.contains(b));
    Vec::from_iter(runs.flat_map(|run| run.chunks(CHARACTERS_PER_LINE)).map(set)).join("%\n")
}

fn write_character(latex: &mut String, c: char) -> std::fmt::Result {
    if let Some(formula) = (!c.is_ascii()).then(|| formula(c)).flatten() {
        return write!(latex, "${formula}$");
    }
    let code = u32::from(c);
    match c {
        _ if c.is_whitespace() => write!(latex, " "),
        '#' | '%' | '&' | '{' | '}' | '_' => write!(latex, r"\{c}"),
        '$' => write!(latex, r"$\mathdollar$"),
        '\\' => write!(latex, r"$\backslash$"),
        '<' | '>' | '|' => write!(latex, "${{{c}}}$"),
        // After the end of a table's row, these would be read as its options.
        '[' | '*' => write!(latex, "{{{c}}}"),
        // Only the typewriter font has these at their ASCII codes, and babel cannot redefine a code.
        '^' | '~' | '"' | '`' => {
            write!(latex, r"\texttt{{\char{code}}}")
        }
        '!'..='~' => write!(latex, "{c}"),
        _ if ONLY_IN_T1.contains(c) => {
            write!(latex, r"{{\ifdefined\Umathcode\else\fontencoding{{T1}}\selectfont\fi {c}}}")
        }
        '\u{c0}'..='\u{17f}' if !IN_NO_ENCODING.contains(c) => write!(latex, "{c}"),
        _ if "–—‘’“”¡¿§¶†‡©®£¥€".contains(c) => {
            write!(latex, r"\textrm{{{c}}}")
        }
        _ if c.is_control() => write!(latex, "{{[}}U+{code:04X}]"),
        _ => write!(latex, r"\ifdefined\Umathcode {c}\else[U+{code:04X}]\fi{{}}"),
    }
}

/// The formula that prints `c`, if math mode has one.
fn formula(c: char) -> Option<String> {
    let digit = |digits| matching(c, digits, 0..);
    let command = || SYMBOLS.iter().find_map(|(signs, names)| matching(c, signs, names.split(' ')));
    Some(match c {
        '−' => "-".into(),
        '′' => "'".into(),
        '°' => r"^\circ".into(),
        '…' => r"\ldots".into(),
        '½' => r"\frac12".into(),
        '¼' => r"\frac14".into(),
        '¾' => r"\frac34".into(),
        '□' => r"{\fboxsep=0pt\fbox{\phantom{\rule{1ex}{1ex}}}}".into(),
        _ => (digit("⁰¹²³⁴⁵⁶⁷⁸⁹").map(|n| format!("^{n}")))
            .or_else(|| digit("₀₁₂₃₄₅₆₇₈₉").map(|n| format!("_{n}")))
            .or_else(|| command().map(|name| format!(r"{{\{name}}}")))?,
    })
}

/// The item of `items` that stands where `c` does in `keys`.
fn matching<T>(c: char, keys: &str, items: impl IntoIterator<Item = T>) -> Option<T> {
    keys.chars().zip(items).find(|&(key, _)| key == c).map(|(_, item)| item)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_symbol_has_a_name() {
        for (signs, names) in SYMBOLS {
            assert_eq!(signs.chars().count(), names.split(' ').count(), "{signs}");
        }
        assert_eq!(ACCENTS.0.chars().count(), ACCENTS.1.len());
    }
}
