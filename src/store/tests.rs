//! These run on sled, or on PostgreSQL if `TEST_DATABASE_URL` is set.

#[path = "../../tests/common/postgres.rs"]
mod postgres;

use std::{
    collections::BTreeMap,
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use tempfile::TempDir;

use super::{backup::BackupError, *};

pub async fn database() -> (Database, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let place = postgres::fresh().await.map_or(Place::Folder(folder.path().into()), Place::Postgres);
    (Database::open(&place).await.unwrap(), folder)
}

fn put(key: String, value: impl ToString) -> Write {
    (key, Some(value.to_string().into()))
}

async fn commit(store: &dyn Store, shelf: &Shelf, writes: Vec<Write>) {
    let now = revision(store, shelf).await.unwrap();
    store.commit(shelf, now..Revision(now.0 + 1), writes).await.unwrap();
}

async fn all(store: &dyn Store) -> BTreeMap<String, Vec<u8>> {
    let (mut shelves, mut all) = (Shelves::all(), BTreeMap::new());
    while let Some(shelf) = shelves.next(store).await.unwrap().filter(|shelf| shelf.parts().0 != "restore") {
        all.extend(store.scan(shelf.keys(), Direction::Ascending, usize::MAX).await.unwrap());
    }
    all
}

#[tokio::test(flavor = "multi_thread")]
async fn of_many_commits_on_one_revision_one_wins_whole() {
    let (database, _folder) = database().await;
    let (store, shelf) = (database.store(), Shelf::new("g1", 0));
    for round in 0..3 {
        let mut commits = tokio::task::JoinSet::new();
        for n in 0..20 {
            let (store, shelf) = (store.clone(), shelf.clone());
            let writes = ["a", "b"].map(|kind| put(shelf.key(kind, round * 20 + n), "x")).to_vec();
            commits.spawn(async move { store.commit(&shelf, Revision(round)..Revision(round + 1), writes).await });
        }
        let results = commits.join_all().await;
        assert_eq!(results.iter().filter(|result| matches!(result, Err(StoreError::Conflict))).count(), 19);
        let kept = store.scan(shelf.key("a", "")..shelf.key("c", ""), Direction::Ascending, 99).await.unwrap();
        assert_eq!(kept.len() as u64, 2 * (round + 1));
        assert_eq!(revision(&*store, &shelf).await.unwrap(), Revision(round + 1));
    }
}

#[tokio::test]
async fn a_conflict_neither_writes_nor_deletes() {
    let (database, _folder) = database().await;
    let (store, shelf, new) = (&*database.store(), Shelf::new("g1", 0), Shelf::new("g2", 0));
    commit(store, &shelf, vec![put(shelf.key("n", 1), 1)]).await;
    let before = all(store).await;
    for (shelf, stale) in [(&shelf, 0), (&shelf, 2), (&new, 1)] {
        let writes = vec![(shelf.key("n", 1), None), put(shelf.key("n", 2), 2)];
        let outcome = store.commit(shelf, Revision(stale)..Revision(9), writes).await;
        assert!(matches!(outcome, Err(StoreError::Conflict)));
    }
    assert_eq!(all(store).await, before);
}

#[tokio::test]
async fn a_scan_is_bounded_and_runs_either_way_in_the_order_of_bytes() {
    let (database, _folder) = database().await;
    let (store, shelf) = (&*database.store(), Shelf::new("g1", 0));
    commit(store, &shelf, ["-", "1", "B", "a", "é"].map(|n| put(shelf.key("n", n), n)).to_vec()).await;
    commit(store, &shelf, vec![(shelf.key("n", 1), None)]).await;
    for (direction, expected) in [(Direction::Ascending, "Ba"), (Direction::Descending, "éa")] {
        let found = store.scan(shelf.key("n", "-\0")..shelf.key("n", LAST), direction, 2).await.unwrap();
        assert_eq!(found.into_iter().flat_map(|(_, value)| value).collect::<Vec<_>>(), expected.as_bytes());
    }
}

#[tokio::test]
async fn shelves_are_walked_within_their_scope() {
    let (database, _folder) = database().await;
    let (store, all) =
        (&*database.store(), [("d7", 0), ("g1", 0), ("g1", 5), ("g12", 0)].map(|it| Shelf::new(it.0, it.1)));
    for shelf in &all {
        commit(store, shelf, vec![put(shelf.key("n", 1), 1)]).await;
    }
    for (mut shelves, expected) in [(Shelves::all(), &all[..]), (Shelves::of("g1"), &all[1..3])] {
        let mut found = Vec::new();
        while let Some(shelf) = shelves.next(store).await.unwrap() {
            found.push(shelf);
        }
        assert_eq!(found, expected);
    }
}

/// Each commit rewrites a campaign's first and last record with its revision, and moves a third.
async fn play(store: Arc<dyn Store>, shelf: Shelf, stop: Arc<AtomicBool>) -> u64 {
    let mut n = revision(&*store, &shelf).await.unwrap().0;
    while !stop.load(Ordering::Relaxed) {
        n += 1;
        let mut writes = ["a".to_owned(), "z".into(), format!("m{n}")].map(|it| put(shelf.key(&it, ""), n)).to_vec();
        writes.push((shelf.key(&format!("m{}", n - 1), ""), None));
        commit(&*store, &shelf, writes).await;
    }
    n
}

/// Runs `job` while three campaigns play, and returns the revisions that they reached.
async fn beside_play(store: &Arc<dyn Store>, job: impl Future<Output = ()>) -> Vec<u64> {
    let (stop, mut players) = (Arc::new(AtomicBool::new(false)), Vec::new());
    for shelf in [1, 2, 3].map(|n| Shelf::new("g1", n)) {
        let filler = (0..1500).map(|n| put(shelf.key("filler", n), n));
        commit(&**store, &shelf, filler.chain(["a", "z", "m1"].map(|it| put(shelf.key(it, ""), 1))).collect()).await;
        players.push(tokio::spawn(play(store.clone(), shelf, stop.clone())));
    }
    job.await;
    stop.store(true, Ordering::Relaxed);
    let mut reached = Vec::new();
    for player in players {
        reached.push(player.await.unwrap());
    }
    reached
}

/// The revisions of the three campaigns, each checked against its records.
async fn consistent(store: &dyn Store) -> Vec<u64> {
    let all = all(store).await;
    assert_eq!(all.len(), 3 * 1504);
    let check = |shelf: Shelf| {
        let n = String::from_utf8(all[&shelf.revision_key()].clone()).unwrap();
        ["a", "z", &format!("m{n}")].iter().for_each(|kind| assert_eq!(all[&shelf.key(kind, "")], n.as_bytes()));
        n.parse().unwrap()
    };
    [1, 2, 3].map(|n| check(Shelf::new("g1", n))).to_vec()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_beside_play_has_each_campaign_at_one_moment() {
    let ((from, folder), (to, _other)) = (database().await, database().await);
    let (store, file) = (from.store(), folder.path().join("backup"));
    let reached =
        beside_play(&store, async { assert_eq!(backup::write(&*store, &file).await.unwrap().campaigns, 3) }).await;
    backup::restore(&*to.store(), &file, false).await.unwrap();
    assert_ne!(consistent(&*to.store()).await, reached, "nobody played meanwhile");

    assert!(matches!(backup::restore(&*store, &file, false).await, Err(BackupError::Occupied)));
    backup::restore(&*store, &file, true).await.unwrap();
    assert_eq!(all(&*store).await, all(&*to.store()).await);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rebuild_beside_play_loses_nothing() {
    let (database, _folder) = database().await;
    let rebuilds = async {
        database.rebuild().await.unwrap();
        database.rebuild().await.unwrap();
    };
    let reached = beside_play(&database.store(), rebuilds).await;
    assert_eq!(consistent(&*database.store()).await, reached);
}

fn holds(path: &Path, text: &str) -> bool {
    match fs::read_dir(path) {
        Ok(mut entries) => entries.any(|entry| holds(&entry.unwrap().path(), text)),
        Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).contains(text),
    }
}

#[tokio::test]
async fn a_rebuild_takes_deleted_values_out_of_the_files() {
    let folder = tempfile::tempdir().unwrap();
    let (store, shelf) = (SledStore::open(folder.path()).unwrap(), Shelf::new("g1", 0));
    commit(&store, &shelf, vec![put(shelf.key("n", 1), "Kowalski"), put(shelf.key("n", 2), "Nowak")]).await;
    commit(&store, &shelf, vec![(shelf.key("n", 1), None)]).await;
    assert!(holds(folder.path(), "Kowalski"));
    store.rebuild().await.unwrap();
    assert!(!holds(folder.path(), "Kowalski") && holds(folder.path(), "Nowak"));
}

#[tokio::test]
async fn a_backup_that_is_cut_or_changed_is_refused() {
    let (database, folder) = database().await;
    let (store, shelf, file) = (&*database.store(), Shelf::new("g1", 0), folder.path().join("backup"));
    commit(store, &shelf, (0..20).map(|n| put(shelf.key("n", n), n * 7919)).collect()).await;
    assert_eq!(backup::write(store, &file).await.unwrap(), backup::check(&file).unwrap());
    let whole = fs::read(&file).unwrap();
    // gzip's header is not under its sum, and a block's last bits may be padding.
    for at in (10..whole.len()).filter(|at| *at != whole.len() - 9) {
        let mut changed = whole.clone();
        changed[at] ^= 0xff;
        for bytes in [&whole[..at], &changed] {
            fs::write(&file, bytes).unwrap();
            assert!(backup::check(&file).is_err(), "at byte {at}");
        }
    }
}
