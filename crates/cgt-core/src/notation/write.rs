//! The text of a layout, with every follower written out or with shared parts named.

use std::fmt::Write;

use super::layout::{Entry, Layout, Shape, width};
use crate::base::cursor::MAX_NESTING;
use crate::{Dyadic, Error, ErrorKind, Meter, Result, with_stack};

/// The longest run of bars. A game that needs it is put in braces, and the count starts again.
const MAX_BARS: usize = 4;
/// Holds the place of a brace or a bar that may turn out not to be needed.
const BLANK: char = '\0';
/// Where parts are named anyway, a part this deep is named too.
const DEEPEST_UNNAMED: usize = 100;

/// The usual text, or `None` if it takes more than `room` bytes or is too deep to read back.
pub(super) fn expanded(layout: &Layout, room: usize, meter: &mut Meter) -> Result<Option<String>> {
    let mut writer = Writer { layout, labels: &[], text: String::new(), room, meter };
    match writer.entry(&layout.root, &Dyadic::ZERO, true) {
        Ok(written) => Ok((written.nesting <= MAX_NESTING).then(|| writer.finish())),
        Err(error) if error.kind() == ErrorKind::TooLarge => Ok(None),
        Err(error) => Err(error),
    }
}

/// The text `@1 = …; @2 = …; …`, whose length follows the number of shapes.
pub(super) fn shared(layout: &Layout, meter: &mut Meter) -> Result<String> {
    let labels = &labels(layout);
    let mut writer = Writer { layout, labels, text: String::new(), room: usize::MAX, meter };
    for (shape, label) in layout.shapes.iter().zip(labels) {
        if let Some(label) = label {
            writer.push(format_args!("@{label} = "));
            writer.shape(shape, &Dyadic::ZERO, true)?;
            writer.text.push_str("; ");
        }
    }
    writer.entry(&layout.root, &Dyadic::ZERO, true)?;
    Ok(writer.finish())
}

/// Numbers the shapes that occur twice and are not short, and enough others to keep nesting low.
fn labels(layout: &Layout) -> Vec<Option<usize>> {
    let shapes = &layout.shapes;
    let mut uses = vec![0usize; shapes.len()];
    shapes.iter().flat_map(Shape::entries).for_each(|entry| uses[entry.shape] += 1);
    let is_short_name = |shape: &Shape| matches!(shape, Shape::Named(name) if name.len() < 20);
    let is_short = |shape: &Shape| match shape {
        Shape::Named(_) => is_short_name(shape),
        _ => (shape.entries().enumerate())
            .all(|(i, e)| i < 2 && is_short_name(&shapes[e.shape]) && width(&e.offset) < 20.0),
    };
    let (mut depths, mut labels, mut count) = (Vec::<usize>::new(), Vec::new(), 0);
    for (shape, uses) in shapes.iter().zip(uses) {
        let depth = 1 + shape.entries().map(|entry| depths[entry.shape]).max().unwrap_or(0);
        let is_named = uses > 0 && depth == DEEPEST_UNNAMED || uses > 1 && !is_short(shape);
        count += usize::from(is_named);
        labels.push(is_named.then_some(count));
        depths.push(if is_named { 0 } else { depth });
    }
    labels
}

struct Writer<'a> {
    layout: &'a Layout,
    labels: &'a [Option<usize>],
    text: String,
    room: usize,
    meter: &'a mut Meter,
}

/// What the text around a game must know about it.
#[derive(Clone, Copy, Default)]
struct Written {
    /// The longest run of bars outside all braces.
    bars: usize,
    /// The levels of nesting that reading it takes.
    nesting: usize,
}

impl Writer<'_> {
    fn finish(mut self) -> String {
        self.text.retain(|c| c != BLANK);
        self.text
    }

    fn push(&mut self, piece: impl std::fmt::Display) {
        write!(self.text, "{piece}").expect("a string takes any text");
    }

    fn label(&self, entry: &Entry) -> Option<usize> {
        *self.labels.get(entry.shape)?
    }

    /// Writes `base + entry`. Unless `enclosed`, a game in braces may leave them out.
    fn entry(&mut self, entry: &Entry, base: &Dyadic, enclosed: bool) -> Result<Written> {
        let start = self.text.len();
        if start > self.room {
            return Err(Error::too_large("the text outgrows its room"));
        }
        let offset = base + &entry.offset;
        let written = match self.label(entry) {
            Some(label) => {
                if offset != Dyadic::ZERO {
                    self.push(format_args!("{offset}+"));
                }
                self.push(format_args!("@{label}"));
                Written::default()
            }
            None => with_stack(|| self.shape(&self.layout.shapes[entry.shape], &offset, enclosed))?,
        };
        let own_bytes =
            if written.nesting + written.bars == 0 { self.text.len() - start } else { 0 };
        self.meter.advance(1)?;
        self.meter.spend(own_bytes as u64 / 32)?;
        Ok(written)
    }

    fn shape(&mut self, shape: &Shape, offset: &Dyadic, enclosed: bool) -> Result<Written> {
        let is_centred = *offset == Dyadic::ZERO;
        match shape {
            Shape::Named(name) => {
                if !is_centred || name.is_empty() {
                    self.push(offset);
                }
                self.text.push_str(name);
                Ok(Written::default())
            }
            Shape::Tiny { player, subscript } => {
                if !is_centred {
                    self.push(offset);
                }
                self.text.push_str(player.pick("Tiny", "Miny"));
                self.bracketed("(", std::slice::from_ref(subscript), ")")
            }
            Shape::Braces { sides: [left, _], is_switch: true } if is_centred => self.switch(left),
            Shape::Braces { sides, .. } => self.braces(sides, offset, enclosed),
        }
    }

    fn switch(&mut self, left: &[Entry]) -> Result<Written> {
        self.text.push_str("+-");
        let [option] = left else { return self.bracketed("{", left, "}") };
        let is_bare = match &self.layout.shapes[option.shape] {
            _ if self.label(option).is_some() => false,
            Shape::Braces { .. } => return self.entry(option, &Dyadic::ZERO, true),
            Shape::Tiny { .. } => false,
            Shape::Named(name) if option.offset == Dyadic::ZERO => !name.contains(['*', 'v']),
            Shape::Named(name) => name.is_empty(),
        };
        if is_bare { self.bracketed("", left, "") } else { self.bracketed("(", left, ")") }
    }

    fn bracketed(&mut self, open: &str, games: &[Entry], close: &str) -> Result<Written> {
        self.text.push_str(open);
        let inner = self.list(games, &Dyadic::ZERO, true)?;
        self.text.push_str(close);
        Ok(Written { bars: 0, nesting: inner.nesting + 1 })
    }

    /// The bars stand between the sides but depend on both, so their places are held and filled in.
    fn braces(
        &mut self,
        sides: &[Vec<Entry>; 2],
        base: &Dyadic,
        enclosed: bool,
    ) -> Result<Written> {
        let open = self.text.len();
        self.text.push(BLANK);
        let left = self.list(&sides[0], base, false)?;
        let middle = self.text.len();
        self.text.extend([BLANK; MAX_BARS]);
        let right = self.list(&sides[1], base, false)?;
        let (bars, nesting) = (1 + left.bars.max(right.bars), left.nesting.max(right.nesting));
        self.text.replace_range(middle..middle + bars, &"||||"[..bars]);
        if !enclosed && bars < MAX_BARS {
            return Ok(Written { bars, nesting });
        }
        self.text.replace_range(open..=open, "{");
        self.text.push('}');
        Ok(Written { bars: 0, nesting: nesting + 1 })
    }

    fn list(&mut self, games: &[Entry], base: &Dyadic, enclosed: bool) -> Result<Written> {
        let mut all = Written::default();
        for (index, game) in games.iter().enumerate() {
            if index > 0 {
                self.text.push(',');
            }
            let one = self.entry(game, base, enclosed || games.len() > 1)?;
            all = Written { bars: all.bars.max(one.bars), nesting: all.nesting.max(one.nesting) };
        }
        Ok(all)
    }
}
