//! Values through `serde`.

use cgt_core::Budget;
use cgt_core::misere::GameTree;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::ImpartialValue;

/// The shape of a saved partizan value, with another universe, so that neither loads as the other.
#[derive(Serialize, Deserialize)]
#[serde(rename = "ImpartialValue", deny_unknown_fields)]
struct Saved {
    universe: Universe,
    form: GameTree,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Universe {
    Impartial,
}

/// Saves the canonical form, with the format version of a [`GameTree`].
impl Serialize for ImpartialValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved { universe: Universe::Impartial, form: self.0.clone() }.serialize(serializer)
    }
}

/// Simplifies the form again, so that `==` stays right whatever the data holds.
impl<'de> Deserialize<'de> for ImpartialValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<ImpartialValue, D::Error> {
        let Saved { form, .. } = Saved::deserialize(deserializer)?;
        ImpartialValue::from_tree(&form, &Budget::new()).map_err(D::Error::custom)
    }
}
