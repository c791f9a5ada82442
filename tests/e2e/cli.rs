use std::{io::Write, path::Path, process::Stdio};

use serde_json::{Value, json};

use crate::harness::program;

pub fn run(args: &str) -> Result<String, String> {
    let output = program().args(args.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[track_caller]
fn assert_json(args: &str, expected: Value) {
    let found: Value = serde_json::from_str(&run(&format!("roll {args} --json")).unwrap()).unwrap();
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(found.get(field), Some(value), "{field} of {args}");
    }
}

/// What `t2kbot try` prints for piped input.
pub fn practice(folder: &Path, args: &[&str], input: &str) -> String {
    let mut command = program();
    command.arg("try").args(args).current_dir(folder).env("DATA_DIR", "real");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn roll_prints_json() {
    let expected = json!({
        "dice": [10, 10], "faces": [7, 1], "ammo_faces": [6, 1, 5], "pushed": true, "can_push": false, "successes": 1,
        "ammo_sixes": 1, "ammo_spent": 12, "mishap": false, "jam": true, "base_banes": 1, "ammo_banes": 1, "damage": 0,
        "stress": 0, "reliability_loss": 2, "location": "arms",
    });
    assert_json("B C +1 ammo:3 loc --push --faces 3,1,6,4,2,5,7,1,5", expected);
    assert_json(
        "B C -1 --push --faces 1,2,6",
        json!({ "dice": [8, 8], "damage": null, "stress": null, "reliability_loss": null }),
    );
    assert_json("B C --push --faces 6,1", json!({ "pushed": false, "can_push": false, "damage": 0 }));
}

#[test]
fn roll_takes_presets_and_rules() {
    assert_json("B C gear --preset alpha --faces 3,3,2,2 --push", json!({ "damage": null, "reliability_loss": 0 }));
    assert_json("C D +1 --preset Alpha", json!({ "dice": [10, 6] }));
    assert_json("C +1 --rule stepping=lone-die-grows", json!({ "dice": [10] }));
    assert_json(
        "C 1a --rule ammo_spent=sum_plus_one --rule mishap=off --preset alpha --faces 1,4",
        json!({ "ammo_spent": 5, "mishap": false, "can_push": true }),
    );
}

#[test]
fn roll_names_what_is_wrong() {
    for (args, said) in [
        ("B C --faces 7", "takes 2 faces, and 1 were"),
        ("B C --faces 7,3,3", "takes 2 faces, and 3 were"),
        ("B C --faces 7,9", "a d8 can't show"),
        ("B C --faces 7,x", "`x`"),
        ("B C --rule jam=never", "any_dice, ammo_dice, off"),
        ("B X", "`X`"),
    ] {
        let error = run(&format!("roll {args}")).unwrap_err();
        assert!(error.contains(said), "{error}");
    }
}

#[test]
fn try_plays_piped_input_apart_from_real_data() {
    let folder = tempfile::tempdir().unwrap();
    let said = practice(
        folder.path(),
        &[],
        "faces 2 3 4 4 4 6 7 2 2 2\r\n/roll B C +1 ammo:3\r\n\r\nas Sam\npush\nas alex\nPush\nfly",
    );
    for part in ["d10 2 · d10 3", "only Sam sees this", "d10 2→6 · d10 3→7", "\"fly\" button"] {
        assert!(said.contains(part), "{said}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    practice(folder.path(), &["--keep", "kept"], "faces 2\n/roll B");
    assert!(practice(folder.path(), &["--keep", "kept"], "faces 9\n/push").contains("2→9"));
}
