//! The LaTeX commands that stand for one character of the notation.

/// What opens and closes math mode.
pub(crate) const MATH_MODES: [(&str, &str); 4] =
    [("$$", "$$"), ("$", "$"), (r"\(", r"\)"), (r"\[", r"\]")];
/// The black square of a tombstone. `\blacksquare` would need a package.
pub(crate) const TOMBSTONE: &str = r"\rule{1ex}{1ex}";

const SPACED_BAR: &str = r"\mathrel{|}";

/// What the command `\name` is read as: a character, or nothing if it only sets a size or a style.
fn meaning(name: &str) -> Option<Option<char>> {
    Some(Some(match name {
        "{" | "lbrace" => '{',
        "}" | "rbrace" => '}',
        "mid" | "vert" | "lvert" | "rvert" => '|',
        "|" | "Vert" | "lVert" | "rVert" | "parallel" => '‖',
        "uparrow" => '↑',
        "downarrow" => '↓',
        "Uparrow" => '⇑',
        "Downarrow" => '⇓',
        "ast" | "star" => '*',
        "pm" => '±',
        "cdot" => '·',
        "emptyset" | "varnothing" => '∅',
        "," | ":" | ";" | ">" | " " | "quad" | "qquad" | "enspace" | "thinspace" => ' ',
        "!" | "left" | "middle" | "right" | "mathord" | "mathbin" | "mathrel" | "displaystyle"
        | "textstyle" => return Some(None),
        _ => {
            let size = name.strip_suffix(['l', 'm', 'r']).unwrap_or(name);
            return matches!(size, "big" | "Big" | "bigg" | "Bigg").then_some(None);
        }
    }))
}

/// A quick test that is true wherever [`symbol`] finds one.
#[inline]
pub(super) fn may_start_with_symbol(text: &str) -> bool {
    matches!(text.as_bytes(), [b'~' | b'\\', ..] | [b'{', b'\\', ..])
}

/// The meaning of the symbol that starts `text`, and the text after it. A symbol is a known
/// command, a tie, or an arrow or a sign in the braces that take away its spacing: `{\ast}`.
pub(super) fn symbol(text: &str) -> Option<(Option<char>, &str)> {
    match text.as_bytes() {
        [b'~', ..] => Some((Some(' '), &text[1..])),
        // Without the command, `{|}` is the game 0.
        _ if text.starts_with(SPACED_BAR) => Some((Some('|'), &text[SPACED_BAR.len()..])),
        [b'{', b'\\', ..] => {
            let (symbol, rest) = symbol(&text[1..])?;
            "↑↓⇑⇓*±·".contains(symbol?).then_some((symbol, rest.strip_prefix('}')?))
        }
        [b'\\', command @ ..] => {
            let letters = command.iter().take_while(|c| c.is_ascii_alphabetic()).count();
            let (name, rest) = text[1..].split_at_checked(letters.max(1))?;
            // As in TeX, the blanks after a command of letters only end it.
            Some((meaning(name)?, if letters == 0 { rest } else { rest.trim_start_matches(' ') }))
        }
        _ => None,
    }
}
