//! Loopy values through `serde`.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::LoopyGame;
use crate::Error;
use crate::base::checksum::fnv1a;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "LoopyGame", deny_unknown_fields)]
struct Saved {
    version: u32,
    text: String,
    checksum: u32,
}

/// Saved as [`LoopyGame::to_shared_string`], with a format version and a checksum. Its size is
/// proportional to the graph, and equal values whose sides are found give equal data in every process.
impl Serialize for LoopyGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.to_shared_string();
        Saved { version: VERSION, checksum: fnv1a(text.bytes()), text }.serialize(serializer)
    }
}

/// Refuses an unknown version and a wrong checksum.
impl<'de> Deserialize<'de> for LoopyGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<LoopyGame, D::Error> {
        let Saved { version, text, checksum } = Saved::deserialize(deserializer)?;
        let loaded = if version != VERSION {
            Err(Error::invalid(format_args!(
                "it has format {version}, and this release reads format {VERSION}"
            )))
        } else if checksum != fnv1a(text.bytes()) {
            Err(Error::invalid("its checksum is wrong, so it has been changed or damaged"))
        } else {
            text.parse()
        };
        loaded.map_err(|error| de::Error::custom(error.at_place("a saved loopy value")))
    }
}
