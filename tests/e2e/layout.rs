//! Which folder may import from which.

use std::collections::{BTreeMap, BTreeSet};

use crate::source;

/// The folders of `src`, and `commands`. Any may also import `language` and `limits`.
const TOP: &[(&str, &str)] = &[
    ("text", ""),
    ("metrics", ""),
    ("i18n", ""),
    ("language", ""),
    ("limits", ""),
    ("store", ""),
    ("rules", "text"),
    ("files", "rules"),
    ("picture", "rules"),
    ("standin", "picture rules"),
    ("engine", "store"),
    ("discord", "engine i18n metrics text"),
    ("table", "engine files rules store"),
    ("commands", "discord engine files i18n metrics picture rules table"),
    ("bot", "commands discord engine metrics picture rules store table"),
    ("cli", "bot commands engine files i18n rules standin store table"),
];

/// The layers of `table`, from the lowest. A module that is not listed is in the one with `*`.
const LAYERS: &[&str] = &[
    "action",
    "campaign characters deck journal macros packs time waits",
    "fights vehicles",
    "rolls",
    "classic combat creation gear sheets",
    "*",
    "history privacy transfer undo",
    "dispatch",
];

/// What each folder of `commands` may import besides `base` and `shared`. One that is not listed imports no more.
const FEATURES: &[(&str, &str)] = &[
    ("character", "gear"),
    ("npc", "character"),
    ("xp", "character classic"),
    ("pack", "character gear"),
    ("create", "character gear"),
    ("roll", "character gear"),
    ("init", "character npc"),
    ("undo", "init"),
    ("odds", "character gear roll"),
    ("dice", "init roll"),
    ("combat", "character classic gear hazard init pack roll"),
    ("hazard", "character init"),
    ("map", "init"),
    ("travel", "character init map"),
    ("vehicle", "character gear roll"),
    ("turn", "combat init map roll"),
    ("history", "roll"),
    ("oracle", "pack"),
    ("by_post", "combat dice init"),
    ("journal", "oracle"),
    ("campaign", "gear history"),
    ("classic", "dice init"),
    ("v22", "character classic create dice roll"),
    ("owb", "character create dice roll"),
];

/// `a::{b, c::d}` as `a::b` and `a::c::d`. It stops where the path does, and returns the rest.
fn read_paths<'t>(mut text: &'t str, mut path: Vec<String>, found: &mut Vec<Vec<String>>) -> &'t str {
    loop {
        if let Some(mut list) = text.strip_prefix('{') {
            while !list.trim_start().starts_with('}') {
                let rest = read_paths(list.trim_start(), path.clone(), found);
                list = &rest[rest.find([',', '}']).unwrap()..];
                list = list.strip_prefix(',').unwrap_or(list);
            }
            return &list.trim_start()[1..];
        }
        let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap());
        match name {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            _ => path.push(name.to_owned()),
        }
        match rest.strip_prefix("::") {
            Some(more) => text = more,
            None => {
                found.push(path);
                return rest;
            }
        }
    }
}

/// Each module outside the tests, with a path that it names.
fn imports() -> Vec<(Vec<String>, Vec<String>)> {
    let mut imports = Vec::new();
    for (file, text) in [source::files("src", ".rs"), source::files("commands", ".rs")].concat() {
        let module = file.trim_start_matches("src/").trim_end_matches(".rs").trim_end_matches("/mod");
        if ["tests", "fuzz", "faults", "vectors"].iter().any(|name| module.contains(name)) {
            continue;
        }
        let module = Vec::from_iter(module.split('/').map(str::to_owned));
        let code = ["#[cfg(test)]\nmod tests {", "#[cfg(test)]\nproptest"]
            .iter()
            .fold(&*text, |code, tests| code.split(tests).next().unwrap());
        let mut paths = Vec::new();
        for (at, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
            if !code[..at].ends_with("::") && !code[..at].ends_with("pub(in ") {
                read_paths(&code[at..], module.clone(), &mut paths);
            }
        }
        imports.extend(paths.into_iter().map(|path| (module.clone(), path)));
    }
    imports
}

/// The imports between the parts of a folder, or with none, between the folders at the top.
fn edges(folder: &[&str]) -> BTreeSet<(String, String)> {
    let part = |path: &[String]| {
        let part = path.get(folder.len()).filter(|_| path.iter().zip(folder).all(|(step, wanted)| step == wanted));
        part.filter(|part| part.starts_with(char::is_lowercase) && *part != "self").cloned()
    };
    let edges = imports().into_iter().filter_map(|(from, to)| part(&from).zip(part(&to)));
    let edges = BTreeSet::from_iter(edges.filter(|(from, to)| from != to));
    assert!(edges.len() > 20, "{edges:?}");
    edges
}

fn lists(table: &[(&str, &str)], from: &str, to: &str) -> bool {
    table.iter().any(|(folder, allowed)| *folder == from && allowed.split(' ').any(|name| name == to))
}

#[track_caller]
fn check(edges: BTreeSet<(String, String)>, is_allowed: impl Fn(&str, &str) -> bool) {
    assert_eq!(
        Vec::from_iter(edges.iter().filter(|(from, to)| !is_allowed(from, to))),
        Vec::<&(String, String)>::new()
    );
    // If there is no cycle, repeatedly removing the modules that import nothing leaves none.
    let mut left = BTreeMap::<&str, Vec<&str>>::new();
    edges.iter().for_each(|(from, to)| left.entry(from).or_default().push(to));
    while let Some((&lowest, _)) = left.iter().find(|(_, imported)| imported.iter().all(|to| !left.contains_key(to))) {
        left.remove(lowest);
    }
    assert!(left.is_empty(), "a circle: {left:?}");
}

#[test]
fn imports_point_one_way() {
    check(edges(&[]), |from, to| ["language", "limits"].contains(&to) || lists(TOP, from, to));
}

#[test]
fn the_table_imports_from_no_higher_layer() {
    let layer = |module: &str| LAYERS.iter().position(|layer| layer.split(' ').any(|name| name == module));
    check(edges(&["table"]), |from, to| layer(from).or(layer("*")) >= layer(to).or(layer("*")));
}

#[test]
fn a_feature_imports_only_those_that_are_listed_for_it() {
    check(edges(&["commands"]), |from, to| {
        from != "base" && ["base", "shared"].contains(&to) || lists(FEATURES, from, to)
    });
}

#[test]
fn no_feature_adds_methods_to_the_transaction_or_the_call() {
    let files = [source::files("src", ".rs"), source::files("commands", ".rs")].concat();
    let is_impl = |line: &str| {
        line.starts_with("impl") && !line.contains(" for ") && [" Tx<", " Call<"].iter().any(|name| line.contains(name))
    };
    let found = Vec::from_iter(files.iter().filter(|(_, text)| text.lines().any(is_impl)).map(|(file, _)| file));
    assert_eq!(found, ["src/engine/tx.rs", "src/table/action/mod.rs", "commands/base/call.rs"]);
}
