//! From a value to its text.

use cgt_games::loopy::LoopyGame;
use cgt_games::text::MAX_LENGTH;
use cgt_games::{Error, ErrorKind, Result, with_stack};

use super::argument::Argument;
use super::{Evaluator, Value};
use crate::functions::call_of_graph;

/// How positions are printed.
#[derive(Clone, Copy)]
pub enum Positions {
    AsValues,
    AsTheyAre,
}

impl Evaluator<'_> {
    pub fn print(&self, value: &Value, positions: Positions) -> Result<String> {
        let mut text = String::new();
        self.write(value, positions, &mut text).map(|()| text)
    }

    fn write(&self, value: &Value, positions: Positions, text: &mut String) -> Result<()> {
        let piece = match (value, positions) {
            (Value::Position(position), Positions::AsTheyAre) => {
                position.query_avoiding(&|word| self.is_named(word), self.budget())?
            }
            (Value::Game(_) | Value::Loopy(_) | Value::Position(_), _) => {
                let game = LoopyGame::from_value(value, self)?;
                match game.as_short() {
                    Some(game) => {
                        game.to_string_within(self.budget()).map_err(offer_shared_form)?
                    }
                    None => game.to_string_avoiding(|word| self.is_named(word), self.budget())?,
                }
            }
            (Value::Integer(n), _) => n.get().to_string(),
            (Value::Truth(truth), _) => truth.to_string(),
            (Value::Outcome(outcome), _) => outcome.to_string(),
            (Value::Drawn(outcome), _) => outcome.to_string(),
            (Value::Ordinal(ordinal), _) => ordinal.to_string_within(self.budget())?,
            (Value::Graph(graph), _) => call_of_graph(graph, &mut self.meter())?,
            (Value::Text(text), _) => format!("\"{text}\""),
            (Value::Printed(text), _) => text.to_string(),
            (Value::List(list), _) => {
                text.push('[');
                for (index, item) in list.0.iter().enumerate() {
                    if text.len() > 10 * MAX_LENGTH {
                        let cause = "the text of this list would be longer than a gigabyte";
                        return Err(Error::too_large(cause));
                    }
                    text.push_str(if index == 0 { "" } else { ", " });
                    with_stack(|| self.write(item, positions, text))?;
                }
                "]".into()
            }
        };
        self.meter().spend(1 + piece.len() as u64 / 8)?;
        if text.is_empty() {
            *text = piece;
        } else {
            self.meter().reserve(piece.len() as u64)?;
            // With room for the comma or the bracket that follows.
            let refused = |cause| Error::new(ErrorKind::OutOfMemory, cause);
            text.try_reserve(piece.len() + 2).map_err(refused)?;
            text.push_str(&piece);
        }
        Ok(())
    }
}

fn offer_shared_form(error: Error) -> Error {
    match error.kind() {
        ErrorKind::TooLarge => error.with_note("`shared(G)` prints it with its shared parts named"),
        _ => error,
    }
}
