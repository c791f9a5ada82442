//! What the source declares, for tests that must cover whatever is added to it.

use std::{fs, path::Path};

/// Each file under a folder with that name's ending: its path from the package's root, and its text.
pub fn files(folder: &str, ending: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join(folder)).unwrap() {
        let path = format!("{folder}/{}", entry.unwrap().file_name().display());
        if root.join(&path).is_dir() {
            found.extend(files(&path, ending));
        } else if path.ends_with(ending) {
            found.push((path.clone(), fs::read_to_string(root.join(path)).unwrap()));
        }
    }
    found.sort();
    found
}

pub fn between<'t>(text: &'t str, start: &str, end: &str) -> Option<&'t str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// Every button's action, as it is spelled in a button's id.
pub fn button_actions() -> Vec<String> {
    let mut actions = Vec::new();
    let texts = Vec::from_iter(files("commands", ".rs").into_iter().map(|(_, text)| text));
    for text in &texts {
        let Some(name) = between(text, "impl ButtonAction for ", " ") else { continue };
        let mut renamed = None;
        let declared = texts.iter().find_map(|text| between(text, &format!("enum {name} {{\n"), "\n}"));
        for line in declared.unwrap().lines().map(str::trim) {
            if let Some(variant) = line.strip_suffix(',').filter(|_| !line.starts_with("//")) {
                let kebab: String = variant
                    .chars()
                    .flat_map(|c| c.is_uppercase().then_some('-').into_iter().chain(c.to_lowercase()))
                    .collect();
                actions.push(renamed.take().unwrap_or(&kebab[1..]).to_owned());
            }
            renamed = between(line, "#[strum(serialize = \"", "\"").or(renamed);
        }
    }
    actions
}

pub struct DeclaredKind {
    pub name: String,
    declaration: String,
}

impl DeclaredKind {
    pub fn declares(&self, part: &str) -> bool {
        self.declaration.contains(part)
    }
}

/// Every kind of record.
pub fn kinds() -> Vec<DeclaredKind> {
    let all: String = files("src", ".rs").into_iter().map(|(_, text)| text).collect();
    let kind = |block: &str| {
        let declaration = block.split_once("\n}").unwrap().0;
        let name = between(declaration, "const KIND: &'static str = ", ";").unwrap();
        let name = between(&all, &format!("pub const {name}: &str = "), ";")
            .or(between(&all, &format!(") const {name}: &str = "), ";"))
            .unwrap_or(name);
        DeclaredKind { name: name.trim_matches('"').to_owned(), declaration: declaration.to_owned() }
    };
    all.split("\nimpl Record for ").skip(1).map(kind).collect()
}
