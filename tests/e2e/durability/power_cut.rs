//! The data folder is a mounted ext4 image. A cut kills the bot and mounts a copy of the image, which has only what had
//! reached the disk. `POWER_CUTS=200` sets the number of cuts.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::read_to_string,
    path::PathBuf,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use flate2::read::GzDecoder;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use super::big_pack;
use crate::{
    backups::UPKEEP_DONE,
    harness::TestTable,
    soak::{Soak, check_stored},
    stored::write_released_store,
};

#[track_caller]
fn run(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
}

struct DiskImage {
    images: TempDir,
}

impl DiskImage {
    /// Mounts a new image, and makes the table's data folder a link to a folder on that image.
    fn under(table: &TestTable) -> Self {
        let disk = Self { images: tempfile::tempdir().unwrap() };
        File::create(disk.path("image")).unwrap().set_len(512 << 20).unwrap();
        run(Command::new("mkfs.ext4")
            .args(["-q", "-E", "lazy_itable_init=0,lazy_journal_init=0"])
            .arg(disk.path("image")));
        fs::create_dir(disk.path("mounted")).unwrap();
        disk.mount();
        std::os::unix::fs::symlink(disk.path("mounted"), table.folder.path().join("data")).unwrap();
        disk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.images.path().join(name)
    }

    /// Mounts the image with ext4's automatic saving turned off, so that only the bot's syncs count.
    fn mount(&self) {
        let options = ["-o", "loop,commit=600,noauto_da_alloc"];
        run(Command::new("mount").args(options).arg(self.path("image")).arg(self.path("mounted")));
    }

    /// Simulates a power cut. No process may be using the image.
    fn cut(&self) {
        run(Command::new("cp").arg("--sparse=always").arg(self.path("image")).arg(self.path("copy")));
        run(Command::new("umount").arg(self.path("mounted")));
        fs::rename(self.path("copy"), self.path("image")).unwrap();
        self.mount();
    }

    /// Cuts the power while a subcommand runs.
    fn cut_during(&self, table: &TestTable, args: &[&str], after: Duration) {
        let mut program = table.command().args(args).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        sleep(after);
        program.kill().unwrap();
        assert_eq!(String::from_utf8_lossy(&program.wait_with_output().unwrap().stderr), "");
        self.cut();
    }
}

impl Drop for DiskImage {
    /// Unmounts lazily, since a failing test's bot may still run. The loop device is released with the mount.
    fn drop(&mut self) {
        drop(Command::new("umount").arg("--lazy").arg(self.path("mounted")).status());
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

/// Checks that every backup with its final name is whole, and that every reported backup exists.
fn check_backups(table: &TestTable) {
    let files = fs::read_dir(table.data("backups")).into_iter().flatten().map(|entry| entry.unwrap().path());
    let backups = Vec::from_iter(files.filter(|path| path.to_string_lossy().ends_with(".jsonl.gz")));
    assert!(!backups.is_empty() || !table.log.lock().unwrap().contains("backed up"), "the backup is lost");
    for path in backups {
        assert!(read_to_string(GzDecoder::new(File::open(path).unwrap())).unwrap().contains("\n{\"campaigns\":"));
    }
}

#[test]
#[ignore = "needs root, to mount an image"]
fn what_was_shown_survives_power_cuts_in_play_and_upkeep() {
    let cuts: usize = std::env::var("POWER_CUTS").map_or(36, |cuts| cuts.parse().unwrap());
    let mut table = TestTable::on_sled();
    let disk = DiskImage::under(&table);
    table.start();
    let mut soak = Soak::new(table, 10);
    let mut wave_time = soak.wave(None);
    let first_pack = format!("in packs#general\n/pack load {}", big_pack(&soak.table, "Armoury"));
    let pack_time = timed(|| drop(soak.table.say(&first_pack)));
    let mut packs_seen = BTreeSet::from(["Armoury".to_owned()]);
    let mut upkeeps_cut = 0;
    for cut in 0..cuts {
        // The previous start began an upkeep.
        let in_upkeep = cut % 3 == 1;
        for _ in 0..soak.rng.random_range(0..if in_upkeep { 2 } else { 6 }) {
            wave_time = wave_time.min(soak.wave(None));
        }
        let pack = format!("Armoury{cut}x");
        if cut % 3 == 0 {
            soak.table.send(&format!("in packs{cut}#general"));
            soak.table.send(&format!("/pack load {}", big_pack(&soak.table, &pack)));
            // The cut falls either within the load, or just after its answer.
            if cut % 2 == 1 {
                sleep(pack_time.mul_f64(soak.rng.random()));
            } else if soak.settle().text().contains(&pack) {
                packs_seen.insert(pack.clone());
            }
        }
        if cut % 12 == 4 {
            soak.table.logged(UPKEEP_DONE, 1);
        }
        soak.send_wave();
        sleep(wave_time.mul_f64(soak.rng.random()));
        soak.table.kill();
        upkeeps_cut += usize::from(!soak.table.data("upkeep").exists());
        disk.cut();
        check_backups(&soak.table);
        if cut % 4 == 2 {
            disk.cut_during(&soak.table, &["compact"], (4 * wave_time).mul_f64(soak.rng.random()));
        }
        if cut % 3 == 0 {
            drop(fs::remove_file(soak.table.data("upkeep")));
            soak.table.log.lock().unwrap().clear();
        }
        soak.table.start();
        soak.table.send_again();
        if soak.settle().text().contains(&pack) {
            packs_seen.insert(pack);
        }
    }
    check_stored(&mut soak, cuts * 20);
    let stored = soak.table.stored();
    for pack in &packs_seen {
        let last_weapon = format!("{pack} no 1900");
        assert!(stored.values().any(|record| record.to_string().contains(&last_weapon)), "{pack} was seen and is lost");
    }
    println!("{cuts} cuts, {upkeeps_cut} of them in an upkeep; {} big packs seen", packs_seen.len());
    assert!(upkeeps_cut > 0 && packs_seen.len() > 1);

    soak.table.run(&["backup", "data/all.jsonl.gz"]).unwrap();
    disk.cut();
    soak.table.run(&["restore", "--replace", "data/all.jsonl.gz"]).unwrap();
    disk.cut();
    assert!(soak.table.stored() == stored, "a backup and a restore, each followed by a cut, changed the data");
}

#[test]
#[ignore = "needs root, to mount an image"]
fn a_released_store_with_blobs_survives_power_cuts_in_its_upgrade() {
    let value = |n: usize| json!("x".repeat(if n.is_multiple_of(300) { 300_000 } else { 200 }));
    let records = Map::from_iter((0..1500).map(|n| (format!("g1/0/note/{n}"), value(n))));
    let texts = Value::from_iter(records.iter().map(|(key, value)| (key.clone(), value.to_string())));
    let mut rng = StdRng::seed_from_u64(13);
    let mut upgrade_time = None;
    for _ in 0..6 {
        let mut table = TestTable::on_sled();
        let disk = DiskImage::under(&table);
        write_released_store(&table, &texts);
        assert!(fs::read_dir(table.data("db/blobs")).unwrap().count() > 0);
        run(Command::new("sync").arg("--file-system").arg(table.data("db")));
        let upgrade = ["backup", "elsewhere.gz"];
        match upgrade_time {
            None => upgrade_time = Some(timed(|| drop(table.run(&upgrade).unwrap()))),
            Some(time) => (0..2).for_each(|_| disk.cut_during(&table, &upgrade, time.mul_f64(rng.random()))),
        }
        disk.cut();
        assert!(Map::from_iter(table.stored()) == records);
    }
}
