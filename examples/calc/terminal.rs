//! What only a person at a terminal gets: a prompt with history, Ctrl-C, and progress.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use cgt_games::{Budget, Cancel, Error, Progress};
use indicatif::ProgressBar;
use rustyline::config::{Behavior, Config};
use rustyline::error::ReadlineError;

use crate::Calc;

/// Reads queries until Ctrl-D. Ctrl-C ends the query that runs, or clears the line.
pub fn repl(calc: &mut Calc<impl Write>) -> io::Result<()> {
    let cancel = Cancel::new();
    calc.budget = calc.budget.clone().cancel(cancel.clone());
    // The prompt goes to the terminal even if the answers go to a file.
    let config = Config::builder().auto_add_history(true).behavior(Behavior::PreferTerm).build();
    let mut editor = rustyline::DefaultEditor::with_config(config).map_err(io::Error::other)?;
    // The editor sets a handler of its own, so this one must come after it.
    let flag = cancel.clone();
    ctrlc::set_handler(move || flag.raise()).map_err(io::Error::other)?;
    writeln!(io::stderr(), "Type `help` for the functions. Ctrl-C ends a query, Ctrl-D leaves.")?;
    loop {
        match editor.readline("> ") {
            Ok(line) if matches!(line.trim(), "quit" | "exit") => return Ok(()),
            Ok(pasted) => {
                cancel.lower();
                for line in pasted.split(['\n', '\r']).take_while(|_| !cancel.is_raised()) {
                    calc.respond(Ok(line.into()))?;
                }
            }
            Err(ReadlineError::Interrupted) => {}
            Err(ReadlineError::Eof) => return Ok(()),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                calc.respond(Err(Error::invalid("the line is not valid UTF-8")))?;
            }
            Err(error) => return Err(io::Error::other(error)),
        }
    }
}

/// A line on standard error that appears only during a long query.
#[derive(Clone, Default)]
pub struct Spinner(Arc<Mutex<Option<ProgressBar>>>);

impl Spinner {
    /// Runs `work` under a budget that reports here, and then clears the line.
    pub fn during<T>(&self, budget: &Budget, work: impl FnOnce(&Budget) -> T) -> T {
        let spinner = self.clone();
        let result = work(&budget.clone().progress(move |progress| spinner.show(progress)));
        if let Some(bar) = self.0.lock().ok().and_then(|mut bar| bar.take()) {
            bar.finish_and_clear();
        }
        result
    }

    fn show(&self, progress: &Progress) {
        if let Ok(mut bar) = self.0.try_lock() {
            let bar = bar.get_or_insert_with(ProgressBar::new_spinner);
            bar.set_message(format!("{progress}, {:.1} s", progress.elapsed.as_secs_f64()));
            bar.tick();
        }
    }
}
