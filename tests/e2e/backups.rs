use std::{
    fs::{self, File},
    io::Write,
    time::{Duration, SystemTime},
};

use flate2::{Compression, write::GzEncoder};

use crate::{
    harness::{KOWALSKI, Table},
    running::fails,
};

pub fn gzip(text: &str) -> Vec<u8> {
    let mut file = GzEncoder::new(Vec::new(), Compression::fast());
    file.write_all(text.as_bytes()).unwrap();
    file.finish().unwrap()
}

/// Restarts the bot with its daily upkeep overdue, and these settings.
pub fn next_day(t: &mut Table, settings: &[(&str, &str)]) {
    t.kill();
    let stamp = File::create(t.folder.path().join("data/upkeep")).unwrap();
    stamp.set_modified(SystemTime::now() - Duration::from_secs(25 * 60 * 60)).unwrap();
    t.log.lock().unwrap().clear();
    let mut command = t.command();
    command.envs(settings.iter().copied());
    fs::create_dir_all(t.folder.path().join("data")).unwrap();
    t.start_with(command);
}

pub const UPKEPT: &str = "the daily upkeep is done";

#[test]
fn a_restored_bot_plays_on_with_its_buttons_and_its_undo() {
    let mut t = Table::new();
    t.say(&format!("{KOWALSKI}\n/character edit xp 3\nin dm\nfaces 2 3\n/roll B C # Old"));
    t.kill();
    assert!(t.run(&["backup", "all.gz"]).unwrap().starts_with("Saved 2 campaigns in "));
    t.start();
    t.say("faces 6 6\n/roll A # Lost\nin other#general\n/roll A");
    t.kill();
    assert!(t.run(&["restore", "all.gz"]).unwrap_err().contains("--replace"));
    assert!(t.run(&["restore", "all.gz", "--replace"]).unwrap().starts_with("Restored 2 campaigns in "));
    assert!(t.run(&["backup", "all.gz"]).unwrap().starts_with("Saved 2 campaigns in "));
    t.start();
    t.say("/history").lacks("d12");
    t.say("in dm\n/history").has("Old").lacks("Lost");
    t.say("faces 7 7\npush #4").has("d10 2→7");
    t.say("in #general\n/undo").has("xp 3");
}

#[test]
fn a_bad_backup_restores_nothing() {
    let mut t = Table::new();
    t.say("/roll B C");
    let before = t.stored();
    let header = r#"{"format":"t2kbot-backup","version":1}"#;
    for (content, cause) in [
        (b"hello".to_vec(), "not a t2kbot backup"),
        (gzip(r#"{"format":"t2kbot-backup","version":2}"#), "from a newer t2kbot"),
        (gzip(&format!("{header}\n[\"g1/0/a/\",1]\n")), "cut short at line 3"),
        (gzip(&format!("{header}\n[\"g1/0/a/\",1]\n{{\"campaigns\":1,\"records\":2}}\n")), "cut short at line 3"),
    ] {
        let file = t.file("bad.gz", content);
        fails(t.command().args(["restore", "--replace", &file]), cause);
    }
    fails(t.command().args(["restore", "missing.gz"]), "Nothing was restored from missing.gz");
    fails(t.command().args(["backup", &t.file("notes.txt", "mine")]), "left alone");
    fails(t.command().env_remove("DATABASE_URL").env("DATA_DIR", "typo").args(["backup", "x.gz"]), "holds no data");
    assert_eq!(t.stored(), before);
}

#[test]
fn an_interrupted_restore_is_not_played_on() {
    let t = Table::on_sled();
    let rolls: String = (1000..4000).map(|n| format!("[\"g1/0/a/{n}\",\"{}\"]\n", "x".repeat(500))).collect();
    let backup =
        format!("{{\"format\":\"t2kbot-backup\",\"version\":1}}\n{rolls}{{\"campaigns\":1,\"records\":3000}}\n");
    let file = t.file("big.gz", gzip(&backup));
    fails(crate::running::with_little_disk(&t).args(["restore", &file]), "must be run again");
    fails(&mut t.command(), "did not finish");
    assert_eq!(t.run(&["restore", &file]).unwrap(), "Restored 1 campaign in 3000 records into data.\n");
}

#[test]
fn the_running_bot_backs_up_daily_and_keeps_the_newest() {
    let mut t = Table::new();
    t.say("/roll B C # Monday");
    let folder = t.folder.path().join("data/backups");
    fs::create_dir(&folder).unwrap();
    for name in ["t2kbot-2000-07-17.jsonl.gz", "t2kbot-2000-07-18.jsonl.gz", "t2kbot-mine.jsonl.gz"] {
        fs::write(folder.join(name), "").unwrap();
    }
    next_day(&mut t, &[("KEEP_BACKUPS", "2")]);
    t.say("/roll B C # Tuesday");
    t.logged(UPKEPT, 1);
    t.say("/roll B C # Wednesday");
    t.restart();
    t.say("/history").has("Monday").has("Tuesday").has("Wednesday");

    let mut names = Vec::from_iter(fs::read_dir(&folder).unwrap().map(|it| it.unwrap().file_name()));
    names.sort();
    assert!(names.len() == 3 && names[0] == "t2kbot-2000-07-18.jsonl.gz", "{names:?}");
    let mut other = Table::on_sled();
    other.run(&["restore", folder.join(&names[1]).to_str().unwrap()]).unwrap();
    other.start();
    other.say("/history").has("Monday").lacks("Wednesday");
    assert_eq!(t.log.lock().unwrap().matches(UPKEPT).count(), 1, "a restart repeats nothing");
}
