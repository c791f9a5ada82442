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
    other.tolerated.push("Unknown Message");
    other.start();
    other.say("/history").has("Monday").lacks("Wednesday");
    assert_eq!(t.log.lock().unwrap().matches(UPKEPT).count(), 1, "a restart repeats nothing");
}

/// Runs the command that a message gave on a line of its own, and returns what it printed.
pub fn follow(t: &Table, said: &str, start: &str) -> String {
    let line = said.lines().map(str::trim).find(|line| line.starts_with(start)).unwrap();
    let script = format!("t2kbot() {{ \"$0\" \"$@\"; }}; {line}");
    let output = t.command_under("/bin/sh", &["-c", &script]).output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn backup_names(t: &Table) -> Vec<String> {
    let entries = fs::read_dir(t.data("backups")).unwrap();
    let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

/// Rolls, has the upkeep run, and gives its backup the date that the clock is meant to have shown.
fn play_day(t: &mut Table, title: &str, date: &str) {
    t.say(&format!("/roll A # {title}"));
    let before = if t.data("backups").exists() { backup_names(t) } else { Vec::new() };
    next_day(t, &[("KEEP_BACKUPS", "3")]);
    t.logged(UPKEPT, 1);
    let new = backup_names(t).into_iter().find(|name| !before.contains(name) && !name.contains("kept")).unwrap();
    fs::rename(t.data("backups").join(new), t.data(&format!("backups/t2kbot-{date}.jsonl.gz"))).unwrap();
}

/// Leaves the bot with its backups and an empty database.
fn lose_database(t: &mut Table) {
    t.kill();
    fs::rename(t.data("backups"), t.folder.path().join("saved")).unwrap();
    fs::remove_dir_all(t.data("")).unwrap();
    fs::create_dir(t.data("")).unwrap();
    fs::rename(t.folder.path().join("saved"), t.data("backups")).unwrap();
    t.database = Table::without_bot().database.take();
}

#[test]
fn beside_backups_the_bot_does_not_start_empty() {
    let mut t = Table::new();
    play_day(&mut t, "Monday", "2000-07-17");
    play_day(&mut t, "Tuesday", "2000-07-18");
    let cut_short = fs::read(t.data("backups/t2kbot-2000-07-18.jsonl.gz")).unwrap();
    fs::write(t.data("backups/t2kbot-2000-07-19.jsonl.gz"), &cut_short[..cut_short.len() - 9]).unwrap();
    lose_database(&mut t);
    fails(t.command().args(["backup", "data/backups/t2kbot-2000-07-18.jsonl.gz"]), "will not start empty");
    fails(&mut t.command(), "will not start empty");
    let said = fails(&mut t.command(), "t2kbot restore data/backups/t2kbot-2000-07-18.jsonl.gz");
    follow(&t, &said, "t2kbot restore");
    t.start();
    t.say("/history").has("Tuesday");

    lose_database(&mut t);
    follow(&t, &said, "mv ");
    t.start();
    t.say("/roll A\n/history").lacks("Tuesday");
    assert_eq!(fs::read_dir(t.data("backups-1")).unwrap().count(), 3);
}

#[test]
fn a_backup_with_play_that_the_database_lacks_is_never_deleted_or_overwritten() {
    let mut t = Table::new();
    play_day(&mut t, "Monday", "2000-07-17");
    t.say(&"/roll A # Tuesday\n".repeat(5));
    next_day(&mut t, &[]);
    t.logged(UPKEPT, 1);
    t.kill();
    let today = t.data("backups").join(backup_names(&t).pop().unwrap());
    let good = fs::read(&today).unwrap();
    t.run(&["restore", "--replace", "data/backups/t2kbot-2000-07-17.jsonl.gz"]).unwrap();
    fails(t.command().arg("backup").arg(&today), "lacks, so it was left alone");
    for _ in 0..2 {
        next_day(&mut t, &[("KEEP_BACKUPS", "1")]);
        t.logged(UPKEPT, 1);
    }
    let names = backup_names(&t);
    assert!(names.len() == 2 && names[0].ends_with("-kept-1.jsonl.gz"), "{names:?}");
    assert!(fs::read(t.data("backups").join(&names[0])).unwrap() == good);
}

#[test]
fn an_erased_campaign_keeps_no_backup_beyond_its_time() {
    let mut t = Table::new();
    t.say("/campaign create Kalisz\n/campaign use Kalisz");
    play_day(&mut t, "Monday", "2000-07-17");
    t.say("/campaign erase confirm:Kalisz");
    next_day(&mut t, &[("KEEP_BACKUPS", "1")]);
    t.logged(UPKEPT, 1);
    assert!(backup_names(&t).iter().all(|name| !name.contains("2000-07-17")), "{:?}", backup_names(&t));
}

#[test]
fn a_broken_backup_takes_no_good_ones_place() {
    let mut t = Table::new();
    play_day(&mut t, "Monday", "2000-07-16");
    play_day(&mut t, "Tuesday", "2000-07-17");
    let whole = fs::read(t.data("backups/t2kbot-2000-07-17.jsonl.gz")).unwrap();
    t.file("data/backups/t2kbot-2000-07-18.jsonl.gz", &whole[..whole.len() - 9]);
    t.file("data/backups/notes.txt", "mine");
    play_day(&mut t, "Thursday", "2000-07-19");
    let daily = ["16", "17", "19"].map(|day| format!("t2kbot-2000-07-{day}.jsonl.gz"));
    assert_eq!(backup_names(&t), [&["notes.txt".to_owned()], &daily[..]].concat());
}

#[test]
fn a_clock_that_was_fast_neither_stops_the_backups_nor_reorders_them() {
    let mut t = Table::new();
    for date in ["2098-01-01", "2099-01-01", "2000-07-17", "2000-07-18"] {
        play_day(&mut t, "Then", date);
    }
    assert_eq!(
        backup_names(&t),
        ["2000-07-17", "2000-07-18", "2099-01-01"].map(|date| format!("t2kbot-{date}.jsonl.gz"))
    );
    t.say("/roll A # Now");
    t.kill();
    // An earlier release did not number its backups.
    t.run(&["backup", "data/backups/t2kbot-2097-01-01.jsonl.gz"]).unwrap();
    let next_year = SystemTime::now() + Duration::from_secs(365 * 24 * 60 * 60);
    File::create(t.data("upkeep")).unwrap().set_modified(next_year).unwrap();
    t.log.lock().unwrap().clear();
    let mut command = t.command();
    command.env("KEEP_BACKUPS", "3");
    t.start_with(command);
    t.logged(UPKEPT, 1);
    let names = backup_names(&t);
    assert!(names.len() == 3 && names[0].contains("2000-07-17") && !names[2].contains("-209"), "{names:?}");

    fs::copy(t.data("backups").join(&names[2]), t.data("backups/t2kbot-2099-01-01.jsonl.gz")).unwrap();
    lose_database(&mut t);
    fails(&mut t.command(), &format!("t2kbot restore data/backups/{}", names[2]));
}
