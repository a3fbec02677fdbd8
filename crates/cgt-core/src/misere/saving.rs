//! Game trees and their values through `serde`.

use serde::de::Error as _;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{GameTree, PartizanValue, Universe};
use crate::Budget;

const VERSION: u32 = 1;
/// A longer text names its followers, so that its size is proportional to their number.
const MAX_EXPANDED: usize = 1000;

#[derive(Serialize, Deserialize)]
#[serde(rename = "GameTree", deny_unknown_fields)]
struct SavedTree {
    version: u32,
    tree: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "PartizanValue", deny_unknown_fields)]
struct SavedValue {
    universe: Universe,
    form: GameTree,
}

/// Saves a format version and the text.
impl Serialize for GameTree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tree = self.text(MAX_EXPANDED, &Budget::new()).map_err(S::Error::custom)?;
        SavedTree { version: VERSION, tree }.serialize(serializer)
    }
}

/// Loads through the parser, so damaged data is an error that names its column. Sums are refused.
impl<'de> Deserialize<'de> for GameTree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<GameTree, D::Error> {
        match SavedTree::deserialize(deserializer)? {
            SavedTree { version: VERSION, tree } => {
                GameTree::read(&tree, false, &Budget::new()).map_err(D::Error::custom)
            }
            SavedTree { version, .. } => Err(D::Error::custom(format_args!(
                "the tree was saved in format {version}, and this release reads format {VERSION}"
            ))),
        }
    }
}

/// Saves the universe and the canonical form.
impl Serialize for PartizanValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedValue { universe: self.universe(), form: self.tree().clone() }.serialize(serializer)
    }
}

/// Simplifies the form again, so that `==` stays right whatever the data holds.
impl<'de> Deserialize<'de> for PartizanValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<PartizanValue, D::Error> {
        let SavedValue { universe, form } = SavedValue::deserialize(deserializer)?;
        PartizanValue::of(&form, universe, &Budget::new()).map_err(D::Error::custom)
    }
}
