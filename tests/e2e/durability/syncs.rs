//! Reads in strace's record that every write and new name in the data folder is synced before an answer goes out.

use std::{
    collections::{BTreeSet, HashMap},
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::big_pack;
use crate::{backups::UPKEPT, harness::Table};

const TRACED: &str = "trace=write,writev,pwrite64,pwritev,sendto,sendmsg,ftruncate,fsync,fdatasync,sync_file_range,\
                      /^open,/^mkdir,/^rename,/^unlink";

/// A system call, and the lines of the trace at which it began and ended.
struct Call {
    thread: String,
    name: String,
    text: String,
    began: usize,
    ended: usize,
}

impl Call {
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

fn parse(trace: &str) -> Vec<Call> {
    let mut calls: Vec<Call> = Vec::new();
    let mut unfinished = HashMap::new();
    for (at, line) in trace.lines().enumerate() {
        let (thread, line) = line.split_once(' ').unwrap();
        let line = line.trim_start();
        if line.starts_with("<... ") {
            let call: &mut Call = &mut calls[unfinished[thread]];
            call.text += line.split_once("resumed>").unwrap().1;
            call.ended = at;
        } else if let Some((name, text)) = line.split_once('(').filter(|_| !line.starts_with(['+', '-'])) {
            let begun = text.strip_suffix("<unfinished ...>");
            unfinished.insert(thread, calls.len());
            let ended = if begun.is_some() { usize::MAX } else { at };
            calls.push(Call {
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

struct Trace {
    calls: Vec<Call>,
    /// All that the bot stores is under it.
    root: PathBuf,
    existing: BTreeSet<PathBuf>,
}

impl Trace {
    fn is_synced(&self, path: &Path, after: &Call, before: &Call) -> bool {
        let between = |call: &&Call| call.began > after.ended && call.ended < before.began;
        self.calls.iter().filter(between).any(|call| call.syncs(path) && call.succeeded())
    }

    /// Another thread's write, whose very next step is to sync it.
    fn is_being_synced(&self, write: &Call, at: &Call) -> bool {
        let next = self.calls.iter().find(|call| call.thread == write.thread && call.began > write.began);
        write.thread != at.thread && next.is_some_and(|next| next.syncs(write.file()))
    }

    fn writes_before<'t>(&'t self, at: &'t Call) -> impl Iterator<Item = &'t Call> {
        self.calls.iter().filter(|call| call.began < at.began && call.is_write() && call.file().starts_with(&self.root))
    }

    fn assert_all_saved(&self, at: &Call, what: &str) {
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

    fn renames(&self) -> impl Iterator<Item = &Call> {
        self.calls.iter().filter(|call| call.name.starts_with("rename"))
    }

    /// The first time that the bot said this to anyone.
    fn saying(&self, text: &str) -> &Call {
        let says = |call: &&Call| call.is_write() && !call.file().starts_with(&self.root) && call.text.contains(text);
        self.calls.iter().find(says).unwrap_or_else(|| panic!("it never said {text}"))
    }

    /// `said` reports on the data, and each of `stored` is both in a record and in the answer that shows it.
    fn check(&self, said: &[&str], stored: &[String]) {
        for text in stored {
            let answer = self.saying(text);
            let mut writes = self.writes_before(answer).filter(|write| write.text.contains(text));
            assert!(writes.any(|write| self.is_synced(write.file(), write, answer)), "{text} is shown unsynced");
        }
        for text in stored.iter().map(String::as_str).chain(said.iter().copied()) {
            self.assert_all_saved(self.saying(text), text);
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
        // It saves nothing for certain, and sled would take it for a sync.
        assert!(self.calls.iter().all(|call| call.name != "sync_file_range"));
        let is_blob = |name: &Path| name.parent().is_some_and(|folder| folder.ends_with("blobs"));
        assert!(!self.calls.iter().filter_map(Call::new_name).any(is_blob), "sled made a blob");
    }
}

/// Runs `work` with the traced program, whose data folder is two missing folders deep at first.
fn trace(t: &mut Table, work: impl FnOnce(&mut Table, Command)) -> Trace {
    let root = t.folder.path().canonicalize().unwrap().join("data");
    let existing = tree(&root);
    // With -D the program itself is our child, so that killing it works as ever.
    let mut command = t.command_under("strace", &["-D", "-f", "-y", "-s", "4000000", "-e", TRACED, "-o", "trace"]);
    command.env("PATH", std::env::var_os("PATH").unwrap()).env("DATA_DIR", root.join("bot")).env("KEEP_BACKUPS", "1");
    work(t, command);
    let pid = t.bot.as_ref().map(|bot| bot.id().to_string());
    t.kill();
    let read = || fs::read_to_string(t.folder.path().join("trace")).unwrap();
    let is_last = |line: &str| line.contains("+++ killed") && line.split(' ').next() == pid.as_deref();
    t.wait(async {
        while pid.is_some() && !read().lines().any(is_last) {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    });
    Trace { calls: parse(&read()), root, existing }
}

/// Returns a text from each answer.
fn play(t: &mut Table, day: &str) -> Vec<String> {
    let mut texts = Vec::new();
    for n in 0..32 {
        let text = format!("{day}{n}x");
        let line = match n % 8 {
            0 => format!("/pack load {}", big_pack(t, &text)),
            1 => format!("/character new {text} stats:str a"),
            2 => format!("/dice d6 # {text}"),
            _ => format!("/roll B C # {text}"),
        };
        t.say(&format!("in {day}{}#general\n{line}", n / 8)).has(&text);
        texts.push(text);
    }
    texts
}

#[test]
#[ignore = "needs strace"]
fn every_write_and_new_name_is_synced_before_the_answer() {
    let mut t = Table::on_sled();
    let mut texts = Vec::new();
    let first_day = trace(&mut t, |t, bot| {
        t.start_with(bot);
        t.wait(async {
            while !t.data("bot/upkeep").exists() {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        });
        texts = play(t, "Monday");
    });
    first_day.check(&[], &texts);

    let backup = first_day.root.join("bot/all.jsonl.gz").display().to_string();
    let runs: [(&[&str], &str); 3] =
        [(&["backup", &backup], "Saved"), (&["restore", "--replace", &backup], "Restored"), (&["compact"], "Rebuilt")];
    for (args, said) in runs {
        trace(&mut t, |_, mut program| assert!(program.args(args).output().unwrap().status.success()))
            .check(&[said], &[]);
    }

    fs::remove_file(t.data("bot/upkeep")).unwrap();
    fs::create_dir(t.data("bot/backups")).unwrap();
    fs::copy(&backup, t.data("bot/backups/t2kbot-2000-07-18.jsonl.gz")).unwrap();
    let next_day = trace(&mut t, |t, bot| {
        t.start_with(bot);
        t.logged(UPKEPT, 1);
        texts = play(t, "Tuesday");
    });
    next_day.check(&["backed up", UPKEPT], &texts);
    assert!(!t.data("bot/backups/t2kbot-2000-07-18.jsonl.gz").exists());
}
