//! Saving through `serde` as the text that a type prints.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Saves what it holds as its text, which suits a key of a map or an item of a list.
///
/// A [`Game`](crate::Game) is otherwise saved as a table of nodes, which JSON does not allow as a
/// key, nor CSV as a column. Loading parses the text with no budget.
///
/// ```
/// use std::collections::HashMap;
/// use cgt_core::{Game, text::AsText};
///
/// let counts = HashMap::from([(AsText(Game::UP), 3)]);
/// let json = serde_json::to_string(&counts)?;
/// assert_eq!(json, r#"{"^":3}"#);
/// assert_eq!(counts, serde_json::from_str(&json)?);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AsText<T>(pub T);

impl<T: Display> Serialize for AsText<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for AsText<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map(AsText).map_err(de::Error::custom)
    }
}

/// For `#[serde(with = "as_text")]`: saves a field as its text, as [`AsText`] does.
///
/// ```
/// use cgt_core::{Game, text::as_text};
///
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Row {
///     #[serde(with = "as_text")]
///     value: Game,
/// }
/// let row: Row = serde_json::from_str(r#"{"value": "{1|-1} + 1"}"#)?;
/// assert_eq!(serde_json::to_string(&row)?, r#"{"value":"{2|0}"}"#);
/// # Ok::<(), serde_json::Error>(())
/// ```
pub mod as_text {
    use super::{AsText, Deserialize, Deserializer, Display, FromStr, Serialize, Serializer};

    /// Saves the text of `value`.
    ///
    /// # Errors
    /// Those of the format.
    pub fn serialize<T: Display, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
        AsText(value).serialize(to)
    }

    /// Loads a text, and parses it.
    ///
    /// # Errors
    /// Those of the format, or of the parser.
    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        AsText::deserialize(from).map(|AsText(value)| value)
    }
}

/// For `#[serde(with = "keys_as_text")]`: saves the keys of a map as their text.
///
/// ```
/// use std::collections::HashMap;
/// use cgt_core::{Game, text::keys_as_text};
///
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Census {
///     #[serde(with = "keys_as_text")]
///     counts: HashMap<Game, u32>,
/// }
/// let census: Census = serde_json::from_str(r#"{"counts": {"{0|0}": 5}}"#)?;
/// assert_eq!(serde_json::to_string(&census)?, r#"{"counts":{"*":5}}"#);
///
/// let twice = serde_json::from_str::<Census>(r#"{"counts": {"{0|0}": 5, "*": 6}}"#);
/// assert!(twice.is_err_and(|error| error.to_string().starts_with("two keys are both `*`")));
/// # Ok::<(), serde_json::Error>(())
/// ```
pub mod keys_as_text {
    use std::collections::HashSet;
    use std::fmt;
    use std::hash::Hash;

    use super::{AsText, Deserialize, Deserializer, Display, FromStr, Serialize, Serializer, de};

    /// Saves `map` with the text of each key.
    ///
    /// # Errors
    /// Those of the format.
    pub fn serialize<'a, K: Display + 'a, V: Serialize + 'a, S: Serializer>(
        map: impl IntoIterator<Item = (&'a K, &'a V)>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_map(map.into_iter().map(|(key, value)| (AsText(key), value)))
    }

    /// Loads a map, and parses its keys.
    ///
    /// # Errors
    /// Those of the format or of the parser, or two texts give the same key.
    pub fn deserialize<'de, M, K, V, D>(from: D) -> Result<M, D::Error>
    where
        M: FromIterator<(K, V)> + IntoIterator<Item = (K, V)>,
        K: FromStr<Err: Display> + Display + Eq + Hash,
        V: Deserialize<'de>,
        D: Deserializer<'de>,
    {
        let entries: Vec<(K, V)> = from.deserialize_map(Entries(Vec::new()))?;
        let mut seen = HashSet::new();
        if let Some((key, _)) = entries.iter().find(|(key, _)| !seen.insert(key)) {
            return Err(de::Error::custom(format_args!("two keys are both `{key:.60}`")));
        }
        Ok(entries.into_iter().collect())
    }

    struct Entries<K, V>(Vec<(K, V)>);

    impl<'de, K: FromStr<Err: Display>, V: Deserialize<'de>> de::Visitor<'de> for Entries<K, V> {
        type Value = Vec<(K, V)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a map with text for keys")
        }

        fn visit_map<A: de::MapAccess<'de>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
            while let Some((AsText(key), value)) = map.next_entry()? {
                self.0.push((key, value));
            }
            Ok(self.0)
        }
    }
}
