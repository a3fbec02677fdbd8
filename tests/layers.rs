//! The top-level modules of each crate form no import cycle. See "Folders" in `docs/design.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The modules of `cgt-core`. Each imports only from its own line and from those above it.
const CORE_LAYERS: &[&[&str]] = &[
    &["base"],
    &["budget"],
    &["table", "threads", "typeset"],
    &["scene"],
    &["value"],
    &["notation", "form", "text"],
    &["theory"],
    &["ruleset"],
    &["solver"],
    &["misere", "loopy"],
    &["picture", "check", "fixed_length", "sweep"],
];

/// The one file that leads back: it names the solver that is compiled for each type of position.
const LEADS_BACK: &str = "cgt-core/src/ruleset/dispatch.rs";

/// For each importing module, the modules that it imports, each with a file that does so.
type Imports = BTreeMap<String, BTreeMap<String, PathBuf>>;

/// The code of a file, without its comments and its unit tests.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The first names of the paths after each `crate::`: `a` and `B` for `crate::{a::{C, D}, B}`.
fn names_from_root(code: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let mut depth = 0;
        for (at, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            if at == 0 || depth == 1 && c == ',' {
                names.extend(words(rest[at..].split('}').next().unwrap()).next());
            }
            if depth == 0 {
                break;
            }
        }
    }
    names
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

fn imports(name: &str) -> Imports {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src");
    let module_of = |file: &Path| {
        let top = file.strip_prefix(&source).unwrap().iter().next().unwrap();
        top.to_str().unwrap().trim_end_matches(".rs").to_owned()
    };
    let mut files = sources(source.clone());
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
    files.retain(|file| !["lib.rs", "tests.rs", LEADS_BACK].iter().any(|end| file.ends_with(end)));
    let modules: BTreeSet<String> = files.iter().map(|file| module_of(file)).collect();

    // A name at the root belongs to the module that the root takes it from.
    let root = code(&source.join("lib.rs"));
    let mut homes: BTreeMap<&str, &str> = BTreeMap::new();
    for statement in root.split("use ").skip(1) {
        let mut path = words(statement.split(';').next().unwrap()).skip_while(|&w| w == "crate");
        if let Some(module) = path.next().filter(|&module| modules.contains(module)) {
            homes.extend(path.map(|name| (name, module)));
        }
    }
    homes.extend(modules.iter().map(|module| (module.as_str(), module.as_str())));

    let mut imports = Imports::new();
    for file in files {
        let (module, code) = (module_of(&file), code(&file));
        let used = names_from_root(&code).into_iter().filter_map(|name| homes.get(name));
        let used = used.filter(|&&home| home != module).map(|&home| (home.into(), file.clone()));
        imports.entry(module.clone()).or_default().extend(used);
    }
    imports
}

#[test]
fn the_modules_of_the_core_import_only_from_above() {
    let layer = |module: &str| {
        let found = CORE_LAYERS.iter().position(|layer| layer.contains(&module));
        found.unwrap_or_else(|| panic!("`{module}` is in no layer"))
    };
    let mut faults = Vec::new();
    for (module, used) in imports("cgt-core") {
        let below = used.into_iter().filter(|(other, _)| layer(other) > layer(&module));
        faults.extend(below.map(|(other, file)| format!("{} imports {other}", file.display())));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_crate_has_an_import_cycle() {
    for name in ["cgt-core", "cgt-impartial", "cgt-ordinal", "cgt-games"] {
        let mut left = imports(name);
        assert!(left.values().any(|used| !used.is_empty()), "no imports were found in {name}");
        while let Some(leaf) = left.iter().find(|(_, used)| used.is_empty()) {
            let leaf = leaf.0.clone();
            left.remove(&leaf);
            left.values_mut().for_each(|used| drop(used.remove(&leaf)));
        }
        assert!(left.is_empty(), "these modules of {name} lead to a cycle: {left:#?}");
    }
}

#[test]
fn paths_are_read_to_their_first_name() {
    let code = "use crate::{a::{C, D}, B,\n};\nlet x = crate::e::f(g, h);";
    assert_eq!(names_from_root(code), ["a", "B", "e"]);
}
