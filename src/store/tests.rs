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
    let place =
        postgres::fresh().await.map_or(DatabaseLocation::Folder(folder.path().into()), DatabaseLocation::Postgres);
    (Database::open(&place).await.unwrap(), folder)
}

fn put(key: String, value: impl ToString) -> StoreWrite {
    (key, Some(value.to_string().into()))
}

async fn commit(store: &dyn Store, prefix: &CampaignPrefix, writes: Vec<StoreWrite>) {
    let now = revision(store, prefix).await.unwrap();
    store.commit(prefix, now..Revision(now.0 + 1), writes, Durability::Synced).await.unwrap();
}

async fn all(store: &dyn Store) -> BTreeMap<String, Vec<u8>> {
    let mut campaigns = CampaignCursor::all();
    let mut all = BTreeMap::new();
    while let Some(prefix) = campaigns.next(store).await.unwrap().filter(|prefix| prefix.parts().0 != "restore") {
        all.extend(store.scan(prefix.keys(), ScanDirection::Ascending, usize::MAX).await.unwrap());
    }
    all
}

#[tokio::test(flavor = "multi_thread")]
async fn of_many_commits_on_one_revision_one_wins_whole() {
    let (database, _folder) = database().await;
    let store = database.store();
    let prefix = CampaignPrefix::new("g1", 0);
    for round in 0..3 {
        let mut commits = tokio::task::JoinSet::new();
        for n in 0..20 {
            let store = store.clone();
            let prefix = prefix.clone();
            let writes = ["a", "b"].map(|kind| put(prefix.key(kind, round * 20 + n), "x")).to_vec();
            commits.spawn(async move {
                store.commit(&prefix, Revision(round)..Revision(round + 1), writes, Durability::Synced).await
            });
        }
        let results = commits.join_all().await;
        assert_eq!(results.iter().filter(|result| matches!(result, Err(StoreError::Conflict))).count(), 19);
        let kept = store.scan(prefix.key("a", "")..prefix.key("c", ""), ScanDirection::Ascending, 99).await.unwrap();
        assert_eq!(kept.len() as u64, 2 * (round + 1));
        assert_eq!(revision(&*store, &prefix).await.unwrap(), Revision(round + 1));
    }
}

#[tokio::test]
async fn a_conflict_neither_writes_nor_deletes() {
    let (database, _folder) = database().await;
    let store = &*database.store();
    let prefix = CampaignPrefix::new("g1", 0);
    let new = CampaignPrefix::new("g2", 0);
    commit(store, &prefix, vec![put(prefix.key("n", 1), 1)]).await;
    let before = all(store).await;
    for (prefix, stale) in [(&prefix, 0), (&prefix, 2), (&new, 1)] {
        let writes = vec![(prefix.key("n", 1), None), put(prefix.key("n", 2), 2)];
        let outcome = store.commit(prefix, Revision(stale)..Revision(9), writes, Durability::Synced).await;
        assert!(matches!(outcome, Err(StoreError::Conflict)));
    }
    assert_eq!(all(store).await, before);
}

#[tokio::test]
async fn a_scan_is_bounded_and_runs_either_way_in_the_order_of_bytes() {
    let (database, _folder) = database().await;
    let store = &*database.store();
    let prefix = CampaignPrefix::new("g1", 0);
    commit(store, &prefix, ["-", "1", "B", "a", "é"].map(|n| put(prefix.key("n", n), n)).to_vec()).await;
    commit(store, &prefix, vec![(prefix.key("n", 1), None)]).await;
    for (direction, expected) in [(ScanDirection::Ascending, "Ba"), (ScanDirection::Descending, "éa")] {
        let found = store.scan(prefix.key("n", "-\0")..prefix.key("n", AFTER_ALL_KEYS), direction, 2).await.unwrap();
        assert_eq!(found.into_iter().flat_map(|(_, value)| value).collect::<Vec<_>>(), expected.as_bytes());
    }
}

#[tokio::test]
async fn campaigns_are_walked_within_their_scope() {
    let (database, _folder) = database().await;
    let store = &*database.store();
    let all =
        [("d7", 0), ("g1", 0), ("g1", 5), ("g12", 0)].map(|(scope, campaign)| CampaignPrefix::new(scope, campaign));
    for prefix in &all {
        commit(store, prefix, vec![put(prefix.key("n", 1), 1)]).await;
    }
    for (mut campaigns, expected) in [(CampaignCursor::all(), &all[..]), (CampaignCursor::in_scope("g1"), &all[1..3])] {
        let mut found = Vec::new();
        while let Some(prefix) = campaigns.next(store).await.unwrap() {
            found.push(prefix);
        }
        assert_eq!(found, expected);
    }
}

#[tokio::test]
async fn campaigns_are_found_by_a_text_in_a_key_or_a_value() {
    let (database, _folder) = database().await;
    let store = &*database.store();
    let all = [1, 2, 3].map(|n| CampaignPrefix::new("g1", n));
    commit(store, &all[0], (0..600).map(|n| put(all[0].key("é", n), "{\"id\":1777}")).collect()).await;
    commit(store, &all[1], vec![put(all[1].key("n", 17), 77)]).await;
    commit(store, &all[2], vec![put(all[2].key("n", 1777), 1)]).await;
    assert_eq!(store.campaigns_with("1777").await.unwrap(), [all[0].clone(), all[2].clone()]);
}

/// Each commit rewrites a campaign's first and last record with its revision, and moves a third.
async fn play(store: Arc<dyn Store>, prefix: CampaignPrefix, stop: Arc<AtomicBool>) -> u64 {
    let mut n = revision(&*store, &prefix).await.unwrap().0;
    while !stop.load(Ordering::Relaxed) {
        n += 1;
        let mut writes =
            ["a".to_owned(), "z".into(), format!("m{n}")].map(|kind| put(prefix.key(&kind, ""), n)).to_vec();
        writes.push((prefix.key(&format!("m{}", n - 1), ""), None));
        let durability = if n.is_multiple_of(2) { Durability::Deferred } else { Durability::Synced };
        store.commit(&prefix, Revision(n - 1)..Revision(n), writes, durability).await.unwrap();
    }
    n
}

/// Runs `job` while three campaigns play, and returns the revisions that they reached.
async fn during_play(store: &Arc<dyn Store>, job: impl Future<Output = ()>) -> Vec<u64> {
    let stop = Arc::new(AtomicBool::new(false));
    let mut players = Vec::new();
    for prefix in [1, 2, 3].map(|n| CampaignPrefix::new("g1", n)) {
        let filler = (0..1500).map(|n| put(prefix.key("filler", n), n));
        commit(&**store, &prefix, filler.chain(["a", "z", "m1"].map(|kind| put(prefix.key(kind, ""), 1))).collect())
            .await;
        players.push(tokio::spawn(play(store.clone(), prefix, stop.clone())));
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
async fn checked_revisions(store: &dyn Store) -> Vec<u64> {
    let all = all(store).await;
    assert_eq!(all.len(), 3 * 1504);
    let check = |prefix: CampaignPrefix| {
        let n = String::from_utf8(all[&prefix.revision_key()].clone()).unwrap();
        ["a", "z", &format!("m{n}")].iter().for_each(|kind| assert_eq!(all[&prefix.key(kind, "")], n.as_bytes()));
        n.parse().unwrap()
    };
    [1, 2, 3].map(|n| check(CampaignPrefix::new("g1", n))).to_vec()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_beside_play_has_each_campaign_at_one_moment() {
    let (from, folder) = database().await;
    let (to, _other) = database().await;
    let store = from.store();
    let file = folder.path().join("backup");
    let reached =
        during_play(&store, async { assert_eq!(backup::write(&*store, &file).await.unwrap().campaigns, 3) }).await;
    backup::restore(&*to.store(), &file, false).await.unwrap();
    assert_ne!(checked_revisions(&*to.store()).await, reached, "nobody played meanwhile");

    assert!(matches!(backup::restore(&*store, &file, false).await, Err(BackupError::StoreNotEmpty)));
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
    let reached = during_play(&database.store(), rebuilds).await;
    assert_eq!(checked_revisions(&*database.store()).await, reached);
}

fn files_contain(path: &Path, text: &str) -> bool {
    match fs::read_dir(path) {
        Ok(mut entries) => entries.any(|entry| files_contain(&entry.unwrap().path(), text)),
        Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).contains(text),
    }
}

#[tokio::test]
async fn a_rebuild_takes_deleted_values_out_of_the_files() {
    let folder = tempfile::tempdir().unwrap();
    let store = SledStore::open(folder.path()).unwrap();
    let prefix = CampaignPrefix::new("g1", 0);
    commit(&store, &prefix, vec![put(prefix.key("n", 1), "Kowalski"), put(prefix.key("n", 2), "Nowak")]).await;
    commit(&store, &prefix, vec![(prefix.key("n", 1), None)]).await;
    assert!(files_contain(folder.path(), "Kowalski"));
    store.rebuild().await.unwrap();
    assert!(!files_contain(folder.path(), "Kowalski") && files_contain(folder.path(), "Nowak"));
}

#[tokio::test]
async fn a_backup_that_is_cut_or_changed_is_refused() {
    let (database, folder) = database().await;
    let store = &*database.store();
    let prefix = CampaignPrefix::new("g1", 0);
    let file = folder.path().join("backup");
    commit(store, &prefix, (0..20).map(|n| put(prefix.key("n", n), n * 7919)).collect()).await;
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
