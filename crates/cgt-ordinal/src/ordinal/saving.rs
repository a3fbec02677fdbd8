//! An ordinal is saved as its printed text, and so checked by the parser when it is loaded.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Ordinal;

impl Serialize for Ordinal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Ordinal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Ordinal, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
