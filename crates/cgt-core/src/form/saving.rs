//! Forms through `serde`.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Builder, Form};
use crate::Budget;
use crate::base::cursor::Cursor;
use crate::notation::grammar::Notation;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Form", deny_unknown_fields)]
struct Saved {
    version: u32,
    form: String,
}

/// Saves a format version and [`Form::to_shared_string`], whose size is proportional to the
/// number of distinct followers.
impl Serialize for Form {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved { version: VERSION, form: self.to_shared_string() }.serialize(serializer)
    }
}

/// Loads through the parser, so damaged data is an error that names its column. Sums are refused:
/// none is ever saved, and a short one can fill the memory.
impl<'de> Deserialize<'de> for Form {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Form, D::Error> {
        let Saved { version, form } = Saved::deserialize(deserializer)?;
        if version != VERSION {
            return Err(D::Error::custom(format_args!(
                "the form was saved in format {version}, and this release reads format {VERSION}"
            )));
        }
        let load = |builder: &mut Builder<'_>| {
            builder.is_loading = true;
            Cursor::read_all(&form, |cursor| builder.read(cursor))
        };
        Builder::run(&Budget::new(), load).map_err(D::Error::custom)
    }
}
