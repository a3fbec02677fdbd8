//! The whole library behind one line of text. `docs/calc.md` describes the language.
//!
//! ```sh
//! cargo run --release --example calc -- 'temperature(domineering(4,4))'
//! ```

mod functions;
mod input;
mod language;
mod options;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use cgt_games::{Result, Solver};

use language::Session;
use options::Options;

fn main() -> ExitCode {
    let options = Options::parse(std::env::args_os().skip(1)).unwrap_or_else(|error| error.exit());
    let mut calc = Calc::new(&options, io::stdout().lock());
    if io::stderr().is_terminal() {
        calc.spinner = Some(terminal::Spinner::default());
    }
    let ended = if !options.queries.is_empty() {
        options.queries.iter().try_for_each(|query| calc.respond(input::argument(query)))
    } else if io::stdin().is_terminal() {
        terminal::repl(&mut calc)
    } else {
        calc.respond_to_all(io::stdin().lock())
    };
    match ended {
        // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::from(u8::from(calc.has_failed)),
    }
}

/// Answers queries, a line for each.
struct Calc<W> {
    session: Session,
    budget: cgt_games::Budget,
    spinner: Option<terminal::Spinner>,
    output: W,
    has_failed: bool,
}

impl<W: Write> Calc<W> {
    fn new(options: &Options, output: W) -> Calc<W> {
        let session = Session::new(options.threads, Solver::builder().method(options.method));
        Calc { session, budget: options.budget.clone(), spinner: None, output, has_failed: false }
    }

    fn respond_to_all(&mut self, input: impl io::BufRead) -> io::Result<()> {
        input::Lines::new(input)?.try_for_each(|line| self.respond(line?))
    }

    fn respond(&mut self, query: Result<String>) -> io::Result<()> {
        match query.and_then(|query| self.answer(&query)) {
            Ok(None) => {}
            Ok(Some(line)) => writeln!(self.output, "{line}")?,
            Err(error) => {
                self.has_failed = true;
                writeln!(self.output, "error: {error}")?;
            }
        }
        self.output.flush()
    }

    fn answer(&mut self, query: &str) -> Result<Option<String>> {
        let answer = match &self.spinner {
            Some(spinner) => spinner.during(&self.budget, |b| self.session.answer(query, b)),
            None => self.session.answer(query, &self.budget),
        };
        if let Some(note) = self.session.take_note() {
            // A note that cannot be written must not cost the answer.
            let _ = writeln!(io::stderr(), "note: {note}");
        }
        answer.map_err(|error| options::hint_at_flags(query, error))
    }
}
