use std::{
    fs::{self, File},
    io::Write,
    time::{Duration, SystemTime},
};

use flate2::{Compression, write::GzEncoder};

use crate::{
    harness::{KOWALSKI, TestTable},
    running::assert_fails,
};

pub fn gzip(text: &str) -> Vec<u8> {
    let mut file = GzEncoder::new(Vec::new(), Compression::fast());
    file.write_all(text.as_bytes()).unwrap();
    file.finish().unwrap()
}

/// Restarts the bot with its daily upkeep overdue, and these settings.
pub fn next_day(table: &mut TestTable, settings: &[(&str, &str)]) {
    table.kill();
    let stamp = File::create(table.folder.path().join("data/upkeep")).unwrap();
    stamp.set_modified(SystemTime::now() - Duration::from_secs(25 * 60 * 60)).unwrap();
    table.log.lock().unwrap().clear();
    let mut command = table.command();
    command.envs(settings.iter().copied());
    fs::create_dir_all(table.folder.path().join("data")).unwrap();
    table.start_with(command);
}

pub const UPKEEP_DONE: &str = "the daily upkeep is done";

#[test]
fn a_restored_bot_plays_on_with_its_buttons_and_its_undo() {
    let mut table = TestTable::new();
    table.say(&format!("{KOWALSKI}\n/character edit xp 3\nin dm\nfaces 2 3\n/roll B C # Old"));
    table.kill();
    assert!(table.run(&["backup", "all.gz"]).unwrap().starts_with("Saved 2 campaigns in "));
    table.start();
    table.say("faces 6 6\n/roll A # Lost\nin other#general\n/roll A");
    table.kill();
    assert!(table.run(&["restore", "all.gz"]).unwrap_err().contains("--replace"));
    assert!(table.run(&["restore", "all.gz", "--replace"]).unwrap().starts_with("Restored 2 campaigns in "));
    assert!(table.run(&["backup", "all.gz"]).unwrap().starts_with("Saved 2 campaigns in "));
    table.start();
    table.say("/history").lacks("d12");
    table.say("in dm\n/history").has("Old").lacks("Lost");
    table.say("faces 7 7\npush #4").has("d10 2→7");
    table.say("in #general\n/undo").has("xp 3");
}

#[test]
fn a_bad_backup_restores_nothing() {
    let mut table = TestTable::new();
    table.say("/roll B C");
    let before = table.stored();
    let header = r#"{"format":"t2kbot-backup","version":1}"#;
    for (content, cause) in [
        (b"hello".to_vec(), "not a t2kbot backup"),
        (gzip(r#"{"format":"t2kbot-backup","version":2}"#), "from a newer t2kbot"),
        (gzip(&format!("{header}\n[\"g1/0/a/\",1]\n")), "cut short at line 3"),
        (gzip(&format!("{header}\n[\"g1/0/a/\",1]\n{{\"campaigns\":1,\"records\":2}}\n")), "cut short at line 3"),
    ] {
        let file = table.file("bad.gz", content);
        assert_fails(table.command().args(["restore", "--replace", &file]), cause);
    }
    assert_fails(table.command().args(["restore", "missing.gz"]), "Nothing was restored from missing.gz");
    assert_fails(table.command().args(["backup", &table.file("notes.txt", "mine")]), "left alone");
    assert_fails(
        table.command().env_remove("DATABASE_URL").env("DATA_DIR", "typo").args(["backup", "x.gz"]),
        "holds no data",
    );
    assert_eq!(table.stored(), before);
}

#[test]
fn an_interrupted_restore_is_not_played_on() {
    let table = TestTable::on_sled();
    let rolls: String = (1000..4000).map(|n| format!("[\"g1/0/a/{n}\",\"{}\"]\n", "x".repeat(500))).collect();
    let backup =
        format!("{{\"format\":\"t2kbot-backup\",\"version\":1}}\n{rolls}{{\"campaigns\":1,\"records\":3000}}\n");
    let file = table.file("big.gz", gzip(&backup));
    assert_fails(crate::running::with_little_disk(&table).args(["restore", &file]), "must be run again");
    assert_fails(&mut table.command(), "did not finish");
    assert_eq!(table.run(&["restore", &file]).unwrap(), "Restored 1 campaign in 3000 records into data.\n");
}

#[test]
fn the_running_bot_backs_up_daily_and_keeps_the_newest() {
    let mut table = TestTable::new();
    table.say("/roll B C # Monday");
    let folder = table.folder.path().join("data/backups");
    fs::create_dir(&folder).unwrap();
    for name in ["t2kbot-2000-07-17.jsonl.gz", "t2kbot-2000-07-18.jsonl.gz", "t2kbot-mine.jsonl.gz"] {
        fs::write(folder.join(name), "").unwrap();
    }
    next_day(&mut table, &[("KEEP_BACKUPS", "2")]);
    table.say("/roll B C # Tuesday");
    table.logged(UPKEEP_DONE, 1);
    table.say("/roll B C # Wednesday");
    table.restart();
    table.say("/history").has("Monday").has("Tuesday").has("Wednesday");

    let mut names = Vec::from_iter(fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name()));
    names.sort();
    assert!(names.len() == 3 && names[0] == "t2kbot-2000-07-18.jsonl.gz", "{names:?}");
    let mut other = TestTable::on_sled();
    other.run(&["restore", folder.join(&names[1]).to_str().unwrap()]).unwrap();
    other.tolerated.push("Unknown Message");
    other.start();
    other.say("/history").has("Monday").lacks("Wednesday");
    assert_eq!(table.log.lock().unwrap().matches(UPKEEP_DONE).count(), 1, "a restart repeats nothing");
}

/// Runs the command that a message gave on a line of its own, and returns what it printed.
pub fn follow(table: &TestTable, said: &str, start: &str) -> String {
    let line = said.lines().map(str::trim).find(|line| line.starts_with(start)).unwrap();
    let script = format!("t2kbot() {{ \"$0\" \"$@\"; }}; {line}");
    let output = table.command_under("/bin/sh", &["-c", &script]).output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn backup_names(table: &TestTable) -> Vec<String> {
    let entries = fs::read_dir(table.data("backups")).unwrap();
    let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

/// Rolls, runs the upkeep, and renames its backup to the given date.
fn play_day(table: &mut TestTable, title: &str, date: &str) {
    table.say(&format!("/roll A # {title}"));
    let before = if table.data("backups").exists() { backup_names(table) } else { Vec::new() };
    next_day(table, &[("KEEP_BACKUPS", "3")]);
    table.logged(UPKEEP_DONE, 1);
    let new = backup_names(table).into_iter().find(|name| !before.contains(name) && !name.contains("kept")).unwrap();
    fs::rename(table.data("backups").join(new), table.data(&format!("backups/t2kbot-{date}.jsonl.gz"))).unwrap();
}

/// Leaves the bot with its backups and an empty database.
fn lose_database(table: &mut TestTable) {
    table.kill();
    fs::rename(table.data("backups"), table.folder.path().join("saved")).unwrap();
    fs::remove_dir_all(table.data("")).unwrap();
    fs::create_dir(table.data("")).unwrap();
    fs::rename(table.folder.path().join("saved"), table.data("backups")).unwrap();
    table.database = TestTable::without_bot().database.take();
}

#[test]
fn beside_backups_the_bot_does_not_start_empty() {
    let mut table = TestTable::new();
    play_day(&mut table, "Monday", "2000-07-17");
    play_day(&mut table, "Tuesday", "2000-07-18");
    let cut_short = fs::read(table.data("backups/t2kbot-2000-07-18.jsonl.gz")).unwrap();
    fs::write(table.data("backups/t2kbot-2000-07-19.jsonl.gz"), &cut_short[..cut_short.len() - 9]).unwrap();
    lose_database(&mut table);
    assert_fails(table.command().args(["backup", "data/backups/t2kbot-2000-07-18.jsonl.gz"]), "will not start empty");
    assert_fails(&mut table.command(), "will not start empty");
    let said = assert_fails(&mut table.command(), "t2kbot restore data/backups/t2kbot-2000-07-18.jsonl.gz");
    follow(&table, &said, "t2kbot restore");
    table.start();
    table.say("/history").has("Tuesday");

    lose_database(&mut table);
    follow(&table, &said, "mv ");
    table.start();
    table.say("/roll A\n/history").lacks("Tuesday");
    assert_eq!(fs::read_dir(table.data("backups-1")).unwrap().count(), 3);
}

#[test]
fn a_backup_with_play_that_the_database_lacks_is_never_deleted_or_overwritten() {
    let mut table = TestTable::new();
    play_day(&mut table, "Monday", "2000-07-17");
    table.say(&"/roll A # Tuesday\n".repeat(5));
    next_day(&mut table, &[]);
    table.logged(UPKEEP_DONE, 1);
    table.kill();
    let today = table.data("backups").join(backup_names(&table).pop().unwrap());
    let good = fs::read(&today).unwrap();
    table.run(&["restore", "--replace", "data/backups/t2kbot-2000-07-17.jsonl.gz"]).unwrap();
    assert_fails(table.command().arg("backup").arg(&today), "lacks, so it was left alone");
    for _ in 0..2 {
        next_day(&mut table, &[("KEEP_BACKUPS", "1")]);
        table.logged(UPKEEP_DONE, 1);
    }
    let names = backup_names(&table);
    assert!(names.len() == 2 && names[0].ends_with("-kept-1.jsonl.gz"), "{names:?}");
    assert!(fs::read(table.data("backups").join(&names[0])).unwrap() == good);
}

#[test]
fn an_erased_campaign_keeps_no_backup_beyond_its_time() {
    let mut table = TestTable::new();
    table.say("/campaign create Kalisz\n/campaign use Kalisz");
    play_day(&mut table, "Monday", "2000-07-17");
    table.say("/campaign erase confirm:Kalisz");
    next_day(&mut table, &[("KEEP_BACKUPS", "1")]);
    table.logged(UPKEEP_DONE, 1);
    assert!(backup_names(&table).iter().all(|name| !name.contains("2000-07-17")), "{:?}", backup_names(&table));
}

#[test]
fn a_broken_backup_takes_no_good_ones_place() {
    let mut table = TestTable::new();
    play_day(&mut table, "Monday", "2000-07-16");
    play_day(&mut table, "Tuesday", "2000-07-17");
    let whole = fs::read(table.data("backups/t2kbot-2000-07-17.jsonl.gz")).unwrap();
    table.file("data/backups/t2kbot-2000-07-18.jsonl.gz", &whole[..whole.len() - 9]);
    table.file("data/backups/notes.txt", "mine");
    play_day(&mut table, "Thursday", "2000-07-19");
    let daily = ["16", "17", "19"].map(|day| format!("t2kbot-2000-07-{day}.jsonl.gz"));
    assert_eq!(backup_names(&table), [&["notes.txt".to_owned()], &daily[..]].concat());
}

#[test]
fn a_clock_that_was_fast_neither_stops_the_backups_nor_reorders_them() {
    let mut table = TestTable::new();
    for date in ["2098-01-01", "2099-01-01", "2000-07-17", "2000-07-18"] {
        play_day(&mut table, "Then", date);
    }
    assert_eq!(
        backup_names(&table),
        ["2000-07-17", "2000-07-18", "2099-01-01"].map(|date| format!("t2kbot-{date}.jsonl.gz"))
    );
    table.say("/roll A # Now");
    table.kill();
    // An earlier release did not number its backups.
    table.run(&["backup", "data/backups/t2kbot-2097-01-01.jsonl.gz"]).unwrap();
    let next_year = SystemTime::now() + Duration::from_secs(365 * 24 * 60 * 60);
    File::create(table.data("upkeep")).unwrap().set_modified(next_year).unwrap();
    table.log.lock().unwrap().clear();
    let mut command = table.command();
    command.env("KEEP_BACKUPS", "3");
    table.start_with(command);
    table.logged(UPKEEP_DONE, 1);
    let names = backup_names(&table);
    assert!(names.len() == 3 && names[0].contains("2000-07-17") && !names[2].contains("-209"), "{names:?}");

    fs::copy(table.data("backups").join(&names[2]), table.data("backups/t2kbot-2099-01-01.jsonl.gz")).unwrap();
    lose_database(&mut table);
    assert_fails(&mut table.command(), &format!("t2kbot restore data/backups/{}", names[2]));
}

#[test]
fn a_backup_is_made_while_the_bot_runs_on_sled() {
    let mut table = TestTable::on_sled();
    table.start();
    table.say("faces 2 3\n/roll B C # Before");
    let mut copies = ["one.gz", "two.gz"].map(|name| table.command().args(["backup", name]).spawn().unwrap());
    assert!(copies.iter_mut().all(|copy| copy.wait().unwrap().success()));
    table.say("in #later\n/roll B C # After");
    assert!(table.run(&["backup", "two.gz"]).unwrap().starts_with("Saved 1 campaign"));
    assert!(fs::read_dir(table.data("")).unwrap().all(|entry| !format!("{entry:?}").contains("unfinished")));

    table.kill();
    table.run(&["backup", "two.gz"]).unwrap();
    table.run(&["restore", "--replace", "one.gz"]).unwrap();
    table.start();
    assert!(table.run(&["backup", "two.gz"]).unwrap_err().contains("left alone"));
    table.say("/history").lacks("After");
    table.say("in #general\nfaces 9 4\npush").has("d10 2→9");
}
