//! The text, picture and move names of a sum, from those of its components.

use std::any::TypeId;
use std::fmt;

use super::{Sum, SumMove};
use crate::form::tree::GameTree;
use crate::ruleset::{AnyPosition, NameMoves};
use crate::scene::{Anchor, Scene};
use crate::{Draw, Form, Game, Player};

/// A picture shows at most this many parts.
const MAX_DRAWN: usize = 100;
/// The most characters of a value in a picture.
const LONGEST_FORMULA: usize = 200;

/// The parts as they print themselves, such as `LR + * - (2x3)`. With none it is `0`.
impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for (position, left) in self.positions() {
            let [plus, minus] = if text.is_empty() { ["", "-"] } else { [" + ", " - "] };
            match (position.to_string(), left) {
                (part, _) if part.is_empty() => {}
                (part, Player::Left) => text.extend([plus, &part]),
                (part, Player::Right) => text.extend([minus, "(", &part, ")"]),
            }
        }
        f.pad(if text.is_empty() { "0" } else { &text })
    }
}

impl fmt::Debug for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.terms.is_empty() {
            return f.write_str("0");
        }
        for (at, (position, left)) in self.positions().enumerate() {
            write!(f, "{}{}{position:?}", if at == 0 { "" } else { " + " }, left.pick("", "-"))?;
        }
        Ok(())
    }
}

/// The component's own words, and the place if there are several: `take 2 in component 1`.
impl NameMoves for Sum {
    fn name_move(&self, player: Player, mv: &SumMove) -> String {
        let (position, mover) = self.terms[self.index_of(mv)].1.position(player);
        let (name, SumMove { component, part, .. }) = (position.name_move(mover, &mv.mv), mv);
        match (self.terms_of(*component).len() > 1, self.len > 1) {
            (false, false) => name,
            (false, true) => format!("{name} in component {component}"),
            (true, false) => format!("{name} in part {part}"),
            (true, true) => format!("{name} in part {part} of component {component}"),
        }
    }
}

/// The parts with their signs: one below the other in text, and side by side in a figure.
impl Draw for Sum {
    fn to_text(&self) -> String {
        self.rows(|picture| picture.to_text().trim_end().to_owned()).join("\n")
    }

    fn scene(&self) -> Scene {
        Scene::side_by_side(self.rows(|picture| picture.scene()))
    }

    fn to_svg(&self) -> String {
        self.export(|picture| picture.to_svg(), Scene::to_svg)
    }

    fn to_tikz(&self) -> String {
        self.export(|picture| picture.to_tikz(), Scene::to_tikz)
    }
}

/// Text in the place of a picture.
struct Words(String);

impl Draw for Words {
    fn to_text(&self) -> String {
        self.0.clone()
    }
}

/// What stands before a part in which this player has Left's moves.
struct Sign(Player);

impl Draw for Sign {
    fn to_text(&self) -> String {
        self.0.pick("plus", "minus").into()
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new();
        scene.notation((0.0, 0.0), Anchor::Middle, self.0.pick("+", "-"));
        scene
    }
}

/// A value or a form, in the place of a picture.
struct Formula<'a>(&'a AnyPosition);

impl Draw for Formula<'_> {
    fn to_text(&self) -> String {
        self.0.to_string()
    }

    fn scene(&self) -> Scene {
        let (mut scene, text) = (Scene::new(), format!("{:.LONGEST_FORMULA$}", self.0));
        scene.notation((0.0, 0.0), Anchor::Middle, &text);
        scene
    }
}

impl AnyPosition {
    fn with_picture<T>(&self, draw: impl Fn(&dyn Draw) -> T) -> T {
        let formulas = [TypeId::of::<Game>(), TypeId::of::<Form>(), TypeId::of::<GameTree>()];
        match self.picture() {
            Some(picture) => draw(picture),
            None if formulas.contains(&self.kind()) => draw(&Formula(self)),
            None => draw(&Words(self.to_string())),
        }
    }
}

impl Sum {
    /// A ruleset may write its own SVG or TikZ and have no scene, so a lone position is asked directly.
    fn export(&self, lone: fn(&dyn Draw) -> String, several: fn(&Scene) -> String) -> String {
        match self.lone() {
            Some((position, Player::Left)) => position.with_picture(lone),
            _ => several(&self.scene()),
        }
    }

    fn rows<T>(&self, draw: impl Fn(&dyn Draw) -> T) -> Vec<T> {
        let mut rows = Vec::new();
        for (position, left) in self.positions().take(MAX_DRAWN) {
            if !rows.is_empty() || left == Player::Right {
                rows.push(draw(&Sign(left)));
            }
            rows.push(position.with_picture(&draw));
        }
        match self.terms.len() {
            0 => rows.push(draw(&Words("0".into()))),
            1..=MAX_DRAWN => {}
            count => rows.push(draw(&Words(format!("and {} more", count - MAX_DRAWN)))),
        }
        rows
    }
}
