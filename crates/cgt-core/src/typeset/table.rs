//! Tables of values, as LaTeX, Markdown or CSV.

use super::{Latex, text_to_latex};
use crate::{Error, Result};

/// One entry of a [`ValueTable`], or a label in a picture: text, or a value. Make it with `.into()`,
/// from a string, an integer or anything that is [`Latex`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(crate) text: String,
    /// `None` for a user's text.
    pub(crate) latex: Option<String>,
}

impl<T: Latex> From<T> for Entry {
    fn from(value: T) -> Entry {
        Entry { text: value.to_string(), latex: Some(value.to_latex()) }
    }
}

impl From<String> for Entry {
    fn from(text: String) -> Entry {
        Entry { text, latex: None }
    }
}

impl From<&str> for Entry {
    fn from(text: &str) -> Entry {
        text.to_owned().into()
    }
}

macro_rules! entries_from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Entry {
            fn from(number: $integer) -> Entry {
                Entry { text: number.to_string(), latex: Some(number.to_string()) }
            }
        }
    )*};
}
entries_from_integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl Entry {
    fn for_latex(&self) -> String {
        self.latex.as_ref().map_or_else(|| text_to_latex(&self.text), |latex| format!("${latex}$"))
    }

    /// A value is set as code, in which only the bar needs an escape.
    fn for_markdown(&self) -> String {
        if self.latex.is_some() && !self.text.contains(['`', '\n']) {
            return format!("`{}`", self.text.replace('|', r"\|"));
        }
        let piece = |c: char| match c {
            _ if c.is_whitespace() || c.is_control() => " ".into(),
            _ if c.is_ascii_punctuation() && !"'\"(),-./+=;?%".contains(c) => format!(r"\{c}"),
            _ => c.to_string(),
        };
        self.text.chars().map(piece).collect()
    }

    fn for_csv(&self) -> String {
        let (text, signs) = (&self.text, ['=', '+', '-', '@']);
        let is_integer = text.strip_prefix('-').unwrap_or(text).chars().all(|c| c.is_ascii_digit());
        let guard = match self.latex {
            None if text.trim_start().starts_with(signs) => "'",
            Some(_) if !is_integer && (text.starts_with(signs) || text.contains('/')) => " ",
            _ => "",
        };
        if guard.is_empty() && !text.contains([',', ';', '"', '\t', '\r', '\n']) {
            return text.clone();
        }
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    }
}

/// A table of values with a row of headings. Text in it stays text in every format.
///
/// ```
/// use cgt_core::typeset::ValueTable;
/// use cgt_core::Game;
///
/// let switch = |&a: &i32, &b: &i32| Ok(Game::new([a.into()], [b.into()]));
/// let table = ValueTable::grid("a, b", 0..=1, 0..=1, switch)?;
/// assert_eq!(table.to_csv(), "\"a, b\",0,1\n0,*,\" 1/2\"\n1,{1|0},1*\n");
/// assert!(table.to_latex().contains(r"$1$ & $\{1\mid 0\}$ & $1{\ast}$ \\"));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ValueTable {
    /// The headings come first. All rows are equally long.
    rows: Vec<Vec<Entry>>,
    /// Whether the first column holds headings too.
    is_grid: bool,
}

impl ValueTable {
    /// A table with these headings, and no rows yet.
    pub fn new(headings: impl IntoIterator<Item = impl Into<Entry>>) -> ValueTable {
        ValueTable { rows: vec![headings.into_iter().map(Into::into).collect()], is_grid: false }
    }

    /// The table of `value(row, column)`, with `corner` at its top left.
    ///
    /// # Errors
    /// The first error of `value`, with its row and column.
    pub fn grid<R, C, V>(
        corner: impl Into<Entry>,
        rows: impl IntoIterator<Item = R>,
        columns: impl IntoIterator<Item = C>,
        mut value: impl FnMut(&R, &C) -> Result<V>,
    ) -> Result<ValueTable>
    where
        R: Clone + Into<Entry>,
        C: Clone + Into<Entry>,
        V: Into<Entry>,
    {
        let columns = Vec::from_iter(columns);
        let headings = columns.iter().cloned().map(Into::into);
        let mut table = ValueTable::new([corner.into()].into_iter().chain(headings));
        table.is_grid = true;
        for row in rows {
            let mut entries: Vec<Entry> = vec![row.clone().into()];
            for (column, heading) in columns.iter().zip(&table.rows[0][1..]) {
                let place = || format!("row {}, column {}", entries[0].text, heading.text);
                entries.push(value(&row, column).map_err(|e| e.at_place(place()))?.into());
            }
            table.rows.push(entries);
        }
        Ok(table)
    }

    /// Adds a row.
    ///
    /// # Errors
    /// It does not have one entry for each heading.
    pub fn push(&mut self, row: impl IntoIterator<Item = impl Into<Entry>>) -> Result<()> {
        let row: Vec<Entry> = row.into_iter().map(Into::into).collect();
        let (number, found, wanted) = (self.rows.len(), row.len(), self.rows[0].len());
        if found != wanted {
            return Err(Error::invalid(format_args!(
                "row {number} has {found} entries, but the table has {wanted} headings"
            )));
        }
        self.rows.push(row);
        Ok(())
    }

    /// A `tabular` environment, which needs no package.
    pub fn to_latex(&self) -> String {
        let (headings, body) = self.lines(Entry::for_latex, "  ", " & ", r" \\");
        let others = "c".repeat(self.rows[0].len().saturating_sub(1));
        let first = if self.is_grid { "c|" } else { "c" };
        // Fractions in successive rows would touch at the usual spacing.
        format!(
            "{{\\renewcommand{{\\arraystretch}}{{1.3}}%\n\\begin{{tabular}}{{{first}{others}}}\n\
             {headings}  \\hline\n{body}\\end{{tabular}}}}\n"
        )
    }

    /// A table in the Markdown of GitHub and Jupyter, with values as code.
    pub fn to_markdown(&self) -> String {
        let (headings, body) = self.lines(Entry::for_markdown, "| ", " | ", " |");
        format!("{headings}|{}\n{body}", " --- |".repeat(self.rows[0].len()))
    }

    /// Comma-separated values. So that a spreadsheet takes nothing for a formula or a date, text
    /// such as `=A1` gets a `'` before it, and a value such as `+-1` or `1/2` a space, with which it
    /// still parses.
    pub fn to_csv(&self) -> String {
        let (headings, body) = self.lines(Entry::for_csv, "", ",", "");
        headings + &body
    }

    /// The line of the headings, and the other lines.
    fn lines(
        &self,
        write: fn(&Entry) -> String,
        start: &str,
        between: &str,
        end: &str,
    ) -> (String, String) {
        let mut lines = self.rows.iter().map(|row| {
            format!("{start}{}{end}\n", Vec::from_iter(row.iter().map(write)).join(between))
        });
        (lines.next().unwrap_or_default(), lines.collect())
    }
}
