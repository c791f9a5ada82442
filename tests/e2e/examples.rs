//! Every command that the source or the docs give as an example can be run. The harness checks those in messages.

use std::fs;

use crate::{harness::TestTable, source};

#[test]
fn the_check_refuses_what_discord_s_client_would() {
    let table = TestTable::new();
    for good in ["/init", "/init add", "/roll B C ammo:3 # at 10:30", "/character edit stats:xp +1 name:Kim"] {
        assert_eq!(table.standin.check_example(good), Ok(()));
    }
    for bad in ["/rol", "/init ad", "/character edit xp +1", "/roll B C amo:3", "/push now"] {
        assert!(table.standin.check_example(bad).is_err(), "{bad}");
    }
}

#[test]
fn every_example_in_the_source_and_the_docs_can_be_run() {
    let table = TestTable::new();
    let folders = [("commands", ".rs"), ("src", ".rs"), ("docs", ".md"), ("data", ".ftl"), ("data", ".toml")];
    let mut texts = folders.map(|(folder, ending)| source::files(folder, ending)).concat();
    texts.extend(["README.md", "CHANGELOG.md"].map(|name| (name.into(), fs::read_to_string(name).unwrap())));
    let mut faults = Vec::new();
    for (path, text) in &texts {
        let joined = text.replace("\\\n", " ");
        // A line of a doc that is all command stands in a block of code.
        let blocks = text.lines().filter(|line| format!("{path:?}").contains(".md") && line.starts_with('/'));
        let blocks: String = blocks.map(|line| format!("`{}`\n", line.split("  ").next().unwrap())).collect();
        // What follows a placeholder is checked where the message is shown.
        let found = table.faulty_examples(&(joined + &blocks)).into_iter().filter(|fault| !fault.contains(": {"));
        faults.extend(found.map(|fault| format!("{path:?}: {fault}")));
    }
    assert_eq!(faults, [""; 0]);
    assert!(texts.iter().map(|(_, text)| text.matches("`/").count()).sum::<usize>() > 500);
}
