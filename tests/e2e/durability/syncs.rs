//! Checks in strace's output that every write and new name in the data folder is synced before an answer goes out.

use std::{
    collections::{BTreeSet, HashMap},
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::big_pack;
use crate::{backups::UPKEEP_DONE, harness::TestTable};

const TRACED: &str = "trace=write,writev,pwrite64,pwritev,sendto,sendmsg,ftruncate,fsync,fdatasync,sync_file_range,\
                      /^open,/^mkdir,/^rename,/^unlink";

/// A system call, and the lines of the trace at which it began and ended.
struct SystemCall {
    thread: String,
    name: String,
    text: String,
    began: usize,
    ended: usize,
}

impl SystemCall {
    fn is_write(&self) -> bool {
        ["write", "pwrite", "send", "ftruncate"].iter().any(|name| self.name.starts_with(name))
    }

    fn succeeded(&self) -> bool {
        self.ended != usize::MAX && self.text.rsplit_once(" = ").is_some_and(|(_, end)| !end.starts_with(['-', '?']))
    }

    /// What its first argument, a descriptor, stands for.
    fn file(&self) -> &Path {
        Path::new(self.text.split(['<', '>']).nth(1).unwrap_or_default())
    }

    /// Its arguments in quotes.
    fn path(&self, nth: usize) -> &Path {
        Path::new(self.text.split('"').nth(2 * nth + 1).unwrap_or_default())
    }

    fn syncs(&self, path: &Path) -> bool {
        ["fsync", "fdatasync"].contains(&self.name.as_str()) && self.file() == path
    }

    fn new_name(&self) -> Option<&Path> {
        let creates = self.name.starts_with("mkdir") || self.name.starts_with("open") && self.text.contains("O_CREAT");
        let name = if self.name.starts_with("rename") { Some(self.path(1)) } else { creates.then(|| self.path(0)) };
        name.filter(|_| self.succeeded())
    }
}

fn parse(trace: &str) -> Vec<SystemCall> {
    let mut calls: Vec<SystemCall> = Vec::new();
    let mut unfinished = HashMap::new();
    for (at, line) in trace.lines().enumerate() {
        let (thread, line) = line.split_once(' ').unwrap();
        let line = line.trim_start();
        if line.starts_with("<... ") {
            let call: &mut SystemCall = &mut calls[unfinished[thread]];
            call.text += line.split_once("resumed>").unwrap().1;
            call.ended = at;
        } else if let Some((name, text)) = line.split_once('(').filter(|_| !line.starts_with(['+', '-'])) {
            let begun = text.strip_suffix("<unfinished ...>");
            unfinished.insert(thread, calls.len());
            let ended = if begun.is_some() { usize::MAX } else { at };
            calls.push(SystemCall {
                thread: thread.into(),
                name: name.into(),
                text: begun.unwrap_or(text).into(),
                began: at,
                ended,
            });
        }
    }
    calls
}

fn tree(path: &Path) -> BTreeSet<PathBuf> {
    let inside = fs::read_dir(path).into_iter().flatten().flat_map(|entry| tree(&entry.unwrap().path()));
    inside.chain(path.exists().then(|| path.to_owned())).collect()
}

struct SystemCallTrace {
    calls: Vec<SystemCall>,
    /// All that the bot stores is under it.
    root: PathBuf,
    existing: BTreeSet<PathBuf>,
}

impl SystemCallTrace {
    fn is_synced(&self, path: &Path, after: &SystemCall, before: &SystemCall) -> bool {
        let between = |call: &&SystemCall| call.began > after.ended && call.ended < before.began;
        self.calls.iter().filter(between).any(|call| call.syncs(path) && call.succeeded())
    }

    /// Another thread's write, whose very next step is to sync it.
    fn is_being_synced(&self, write: &SystemCall, at: &SystemCall) -> bool {
        let next = self.calls.iter().find(|call| call.thread == write.thread && call.began > write.began);
        write.thread != at.thread && next.is_some_and(|next| next.syncs(write.file()))
    }

    fn writes_before<'t>(&'t self, at: &'t SystemCall) -> impl Iterator<Item = &'t SystemCall> {
        self.calls.iter().filter(|call| call.began < at.began && call.is_write() && call.file().starts_with(&self.root))
    }

    fn assert_all_saved(&self, at: &SystemCall, what: &str) {
        for write in self.writes_before(at) {
            let is_saved = self.is_synced(write.file(), write, at) || self.is_being_synced(write, at);
            assert!(is_saved, "a write to {} is not synced before {what}", write.file().display());
        }
        let mut known = self.existing.clone();
        for call in self.calls.iter().filter(|call| call.began < at.began) {
            let Some(name) = call.new_name().filter(|name| name.starts_with(&self.root)) else { continue };
            let is_new = known.insert(name.to_owned()) || call.name.starts_with("rename");
            let is_draft = self.renames().any(|rename| rename.path(0) == name);
            let is_saved = !is_new || is_draft || self.is_synced(name.parent().unwrap(), call, at);
            assert!(is_saved, "the name {} is not synced before {what}", name.display());
        }
    }

    fn renames(&self) -> impl Iterator<Item = &SystemCall> {
        self.calls.iter().filter(|call| call.name.starts_with("rename"))
    }

    /// The first time that the bot said this to anyone.
    fn first_output_of(&self, text: &str) -> &SystemCall {
        let says =
            |call: &&SystemCall| call.is_write() && !call.file().starts_with(&self.root) && call.text.contains(text);
        self.calls.iter().find(says).unwrap_or_else(|| panic!("it never said {text}"))
    }

    /// `said` reports on the data, and each of `stored` is both in a record and in the answer that shows it.
    fn check(&self, said: &[&str], stored: &[String]) {
        for text in stored {
            let answer = self.first_output_of(text);
            let mut writes = self.writes_before(answer).filter(|write| write.text.contains(text));
            assert!(writes.any(|write| self.is_synced(write.file(), write, answer)), "{text} is shown unsynced");
        }
        for text in stored.iter().map(String::as_str).chain(said.iter().copied()) {
            self.assert_all_saved(self.first_output_of(text), text);
        }
        for rename in self.renames() {
            let mut writes = self.writes_before(rename).filter(|write| write.file() == rename.path(0));
            assert!(writes.all(|write| self.is_synced(write.file(), write, rename)), "unsynced: {}", rename.text);
            if rename.path(1).ends_with("store.json") {
                self.assert_all_saved(rename, "the switch to new files");
            }
        }
        for unlink in self.calls.iter().filter(|call| call.name.starts_with("unlink")) {
            if unlink.path(0).ends_with("db") || unlink.text.contains(".jsonl.gz") {
                self.assert_all_saved(unlink, &format!("removing {}", unlink.path(0).display()));
            }
        }
        // This call does not guarantee durability, but sled would treat it as a sync.
        assert!(self.calls.iter().all(|call| call.name != "sync_file_range"));
        let is_blob = |name: &Path| name.parent().is_some_and(|folder| folder.ends_with("blobs"));
        assert!(!self.calls.iter().filter_map(SystemCall::new_name).any(is_blob), "sled made a blob");
    }
}

/// Runs `work` with the traced program, whose data folder is two missing folders deep at first.
fn trace(table: &mut TestTable, work: impl FnOnce(&mut TestTable, Command)) -> SystemCallTrace {
    let root = table.folder.path().canonicalize().unwrap().join("data");
    let existing = tree(&root);
    // With -D the program itself is the test's child, so that it can be killed as usual.
    let mut command = table.command_under("strace", &["-D", "-f", "-y", "-s", "4000000", "-e", TRACED, "-o", "trace"]);
    command.env("PATH", std::env::var_os("PATH").unwrap()).env("DATA_DIR", root.join("bot")).env("KEEP_BACKUPS", "1");
    work(table, command);
    let pid = table.bot.as_ref().map(|bot| bot.id().to_string());
    table.kill();
    let read = || fs::read_to_string(table.folder.path().join("trace")).unwrap();
    let is_last = |line: &str| line.contains("+++ killed") && line.split(' ').next() == pid.as_deref();
    table.wait(async {
        while pid.is_some() && !read().lines().any(is_last) {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    });
    SystemCallTrace { calls: parse(&read()), root, existing }
}

/// Returns a text from each answer.
fn play(table: &mut TestTable, day: &str) -> Vec<String> {
    let mut texts = Vec::new();
    for n in 0..32 {
        let text = format!("{day}{n}x");
        let line = match n % 8 {
            0 => format!("/pack load {}", big_pack(table, &text)),
            1 => format!("/character new {text} stats:str a"),
            2 => format!("/dice d6 # {text}"),
            _ => format!("/roll B C # {text}"),
        };
        table.say(&format!("in {day}{}#general\n{line}", n / 8)).has(&text);
        texts.push(text);
    }
    texts
}

#[test]
#[ignore = "needs strace"]
fn every_write_and_new_name_is_synced_before_the_answer() {
    let mut table = TestTable::on_sled();
    let mut texts = Vec::new();
    let first_day = trace(&mut table, |table, bot| {
        table.start_with(bot);
        table.wait(async {
            while !table.data("bot/upkeep").exists() {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        });
        texts = play(table, "Monday");
    });
    first_day.check(&[], &texts);

    let backup = first_day.root.join("bot/all.jsonl.gz").display().to_string();
    let runs: [(&[&str], &str); 3] =
        [(&["backup", &backup], "Saved"), (&["restore", "--replace", &backup], "Restored"), (&["compact"], "Rebuilt")];
    for (args, said) in runs {
        trace(&mut table, |_, mut program| assert!(program.args(args).output().unwrap().status.success()))
            .check(&[said], &[]);
    }

    fs::remove_file(table.data("bot/upkeep")).unwrap();
    fs::create_dir(table.data("bot/backups")).unwrap();
    fs::copy(&backup, table.data("bot/backups/t2kbot-2000-07-18.jsonl.gz")).unwrap();
    let next_day = trace(&mut table, |table, bot| {
        table.start_with(bot);
        table.logged(UPKEEP_DONE, 1);
        texts = play(table, "Tuesday");
    });
    next_day.check(&["backed up", UPKEEP_DONE], &texts);
    assert!(!table.data("bot/backups/t2kbot-2000-07-18.jsonl.gz").exists());
}

#[test]
#[ignore = "needs strace"]
fn a_roll_and_a_push_each_take_one_sync() {
    let mut table = TestTable::on_sled();
    let traced = trace(&mut table, |table, bot| {
        table.start_with(bot);
        table.wait(async {
            while !table.data("bot/upkeep").exists() {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        });
        table.say("/roll B C # Roll-1st");
        (0..20).for_each(|_| drop(table.say("faces 2 3 4 5\n/roll B C\npush")));
        table.say("/roll B C # Roll-last");
    });
    let between = traced.first_output_of("Roll-1st").began..traced.first_output_of("Roll-last").began;
    let syncs = traced.calls.iter().filter(|call| between.contains(&call.began) && call.syncs(call.file()));
    assert_eq!(syncs.filter(|call| call.file().ends_with("log")).count(), 41);
}
