//! Many fields have defaults, so a renamed one would lose its data with no error. This test catches that.

use std::{collections::BTreeSet, fmt::Write};

use serde_json::Value;

use crate::engine::kinds::RecordKind;

/// Writes a line for each place where the two values differ, with its old and new value.
fn differences(place: &str, before: &Value, after: &Value, lines: &mut String) {
    match (before, after) {
        _ if before == after => {}
        (Value::Object(old), Value::Object(new)) => {
            for name in BTreeSet::from_iter(old.keys().chain(new.keys())) {
                differences(&format!("{place}/{name}"), &before[name], &after[name], lines);
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter()
                .zip(new)
                .enumerate()
                .for_each(|(at, (old, new))| differences(&format!("{place}/{at}"), old, new, lines));
        }
        _ => writeln!(lines, "{place}: {before} → {after}").unwrap(),
    }
}

/// The snapshot lists everything that migration changes.
#[test]
fn every_released_record_comes_back_unchanged_or_migrated() {
    let fixtures = [
        include_str!("../../tests/fixtures/store-0.2.0.json"),
        include_str!("../../tests/fixtures/store-0.2.0-created.json"),
    ];
    let mut changes = String::new();
    let mut kinds = BTreeSet::new();
    for fixture in fixtures {
        let fixture: Value = serde_json::from_str(fixture).unwrap();
        for (key, value) in fixture["records"].as_object().unwrap() {
            let Some(path) = key.splitn(3, '/').nth(2).filter(|path| !path.starts_with("revision")) else { continue };
            let kind = RecordKind::of_path(path).unwrap();
            let stored = value.as_str().unwrap().as_bytes();
            let rewritten = (kind.rewrite)(stored).unwrap();
            assert_eq!((kind.rewrite)(&rewritten).unwrap(), rewritten, "{key}");
            let [before, after] = [stored, &rewritten].map(|bytes| serde_json::from_slice::<Value>(bytes).unwrap());
            assert!(before[0] != after[0] || before == after, "{key} changed within its version:\n{before}\n{after}");
            differences(path, &before[1], &after[1], &mut changes);
            kinds.insert(kind.name);
        }
    }
    assert!(kinds.len() > 25, "{kinds:?}");
    insta::with_settings!({ snapshot_path => "../../tests/fixtures", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("migrated-0.2.0", changes);
    });
}
