//! Stored data: `serde`, and the files of a sweep.
#![no_main]

use std::fmt::Debug;

use cgt_fuzz::budget;
use cgt_games::sweep::{Shard, Sweep};
use cgt_games::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn loads_again<T: Serialize + DeserializeOwned + Debug + PartialEq>(json: &[u8]) {
    if let Ok(value) = serde_json::from_slice::<T>(json) {
        let saved = serde_json::to_string(&value).unwrap();
        assert_eq!(serde_json::from_str::<T>(&saved).unwrap(), value);
    }
}

/// A sweep that agrees to resume from a file must end with the right results.
fn resumes_rightly(contents: &[u8]) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    let sweep = Sweep::new("squares", 3).unwrap().threads(1);
    let square = |job: u64, _: &Budget| Ok((job * job).to_string());
    let _ = sweep.merge([&file], &budget());
    if sweep.run(Shard::new(1, 1).unwrap(), &file, square, &budget()).is_ok() {
        assert_eq!(sweep.merge([&file], &Budget::new()).unwrap(), ["0", "1", "4"]);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    loads_again::<Game>(bytes);
    loads_again::<Dyadic>(bytes);
    loads_again::<Form>(bytes);
    loads_again::<Ordinal>(bytes);
    loads_again::<Domineering>(bytes);
    loads_again::<Hackenbush>(bytes);
    loads_again::<Period>(bytes);
    loads_again::<misere::GameTree>(bytes);
    loads_again::<misere::ImpartialValue>(bytes);
    loads_again::<misere::PartizanValue>(bytes);
    loads_again::<loopy::LoopyGame>(bytes);
    resumes_rightly(bytes);
});
