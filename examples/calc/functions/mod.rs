//! The functions of the language, by subject.
//!
//! To add one, add an entry to the `FUNCTIONS` of its subject:
//!
//! ```text
//! Function {
//!     usage: "cool(G, t)",
//!     about: "G cooled by the number t",
//!     example: "cool(+-2, 1)",
//!     run: |call| Ok(call.get::<Game>(0)?.cool_within(call.get(1)?, call.budget())?.into()),
//! },
//! ```
//!
//! [`Call`] gives typed arguments, the budget and the solver, and errors are prefixed with the
//! function and the argument. A ruleset returns `Value::position(board)`, and needs a line in
//! `calls.rs` too. The tests run every example.

mod analysis;
mod boards;
mod calls;
mod figures;
mod graphs;
mod heaps;
mod help;
mod impartial;
mod loopy;
mod misere;
mod partizan;
mod quotients;
mod theory;
mod transfinite;
mod values;

use cgt_games::{Error, Result};

pub use calls::call_of;
pub use graphs::call_of_graph;
pub use impartial::moves_shown;
pub use loopy::is_loopy;

use crate::language::{Call, Value};

const SUBJECTS: &[(&str, &[Function])] = &[
    ("Values and winners", values::FUNCTIONS),
    ("Moves and best play", analysis::FUNCTIONS),
    ("Temperature and infinitesimals", theory::FUNCTIONS),
    ("Games on boards", boards::FUNCTIONS),
    ("Graphs, and games on them", graphs::FUNCTIONS),
    ("Other partizan games", partizan::FUNCTIONS),
    ("Impartial games and sequences", impartial::FUNCTIONS),
    ("Break codes and coins", heaps::FUNCTIONS),
    ("Misère play", misere::FUNCTIONS),
    ("Genus and misère quotients", quotients::FUNCTIONS),
    ("Loopy games", loopy::FUNCTIONS),
    ("Ordinals, transfinite games and games of a fixed length", transfinite::FUNCTIONS),
    ("Figures and LaTeX", figures::FUNCTIONS),
    ("Help", help::FUNCTIONS),
];

pub struct Function {
    /// The name and the parameters, from which the count of arguments is checked. `heap...` stands
    /// for any number of them. Entries may share a name if they take different counts.
    pub usage: &'static str,
    /// One short line.
    pub about: &'static str,
    /// A quick query. `help` shows its answer, unless the function has a parameter `file`.
    pub example: &'static str,
    pub run: fn(&Call<'_>) -> Result<Value>,
}

impl Function {
    pub fn all() -> impl Iterator<Item = &'static Function> {
        SUBJECTS.iter().flat_map(|(_, functions)| *functions)
    }

    /// The entries with this name, ignoring case. It is an error if there are none.
    pub fn named(name: &str) -> Result<Vec<&'static Function>> {
        let found: Vec<_> =
            Function::all().filter(|f| f.name().eq_ignore_ascii_case(name)).collect();
        if found.is_empty() {
            return Err(unknown("function", name, Function::all().map(Function::name)));
        }
        Ok(found)
    }

    /// The entry of this name that takes `count` arguments.
    pub fn taking(name: &str, count: usize) -> Result<&'static Function> {
        let named = Function::named(name)?;
        named.iter().copied().find(|function| function.takes(count)).ok_or_else(|| {
            let usages: Vec<String> = named.iter().map(|f| format!("`{}`", f.usage)).collect();
            let plural = if count == 1 { "" } else { "s" };
            let usages = usages.join(" or ");
            Error::invalid(format_args!("expected {usages}, found {count} argument{plural}"))
        })
    }

    pub fn name(&self) -> &'static str {
        self.usage.split('(').next().unwrap_or_default()
    }

    pub fn writes_a_file(&self) -> bool {
        self.parameters().any(|parameter| parameter == "file")
    }

    /// The name of the argument at `index` in a call with `count` of them.
    pub fn parameter(&self, index: usize, count: usize) -> &'static str {
        let parameters: Vec<&str> = self.parameters().collect();
        let repeated = parameters.iter().position(|name| name.ends_with("..."));
        let from_end = (parameters.len() + index).saturating_sub(count);
        let place = repeated.filter(|&at| at <= index).map_or(index, |at| at.max(from_end));
        parameters[place].trim_end_matches('.')
    }

    fn parameters(&self) -> impl Iterator<Item = &'static str> {
        self.usage.split(['(', ',', ')']).skip(1).map(str::trim).filter(|name| !name.is_empty())
    }

    fn takes(&self, count: usize) -> bool {
        let fixed = self.parameters().filter(|name| !name.ends_with("...")).count();
        count == fixed || count > fixed && self.usage.contains("...")
    }
}

/// The error for a bare name that has no value.
pub fn unknown_name<'a>(name: &str, names: impl Iterator<Item = &'a String>) -> Error {
    if let Ok(functions) = Function::named(name) {
        let usage = functions[0].usage;
        return Error::invalid(format_args!("`{name}` is a function; call it as `{usage}`"));
    }
    let functions = Function::all().map(|function| -> &str { function.name() });
    unknown("name", name, names.map(String::as_str).chain(functions))
}

fn unknown<'a>(kind: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Error {
    let shown: String = name.chars().take(40).collect();
    let typed = shown.to_lowercase();
    let distance = |known: &str| strsim::osa_distance(&typed, &known.to_lowercase());
    let is_near = |&(distance, known): &(usize, &str)| {
        2 * distance < typed.len() || typed.len() > 2 && known.contains(&typed)
    };
    let error = Error::invalid(format_args!("unknown {kind} `{shown}`"));
    match known.map(|known| (distance(known), known)).filter(is_near).min() {
        Some((_, nearest)) => error.with_note(format_args!("did you mean `{nearest}`?")),
        None => error.with_note("`help` lists the functions"),
    }
}
