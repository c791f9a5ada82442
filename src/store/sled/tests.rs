use std::{collections::BTreeMap, fs, process::Command};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use tempfile::TempDir;

use super::*;
use crate::store::{disk, revision};

type Model = BTreeMap<String, Vec<u8>>;

fn prefix() -> CampaignPrefix {
    CampaignPrefix::new("g1", 0)
}

async fn commit(store: &SledStore, writes: Vec<StoreWrite>) -> Result<(), StoreError> {
    let now = revision(store, &prefix()).await?;
    store.commit(&prefix(), now..Revision(now.0 + 1), writes, Durability::Synced).await
}

async fn read_all(store: &SledStore, direction: ScanDirection) -> Model {
    let keys = prefix().key("n", "")..prefix().key("o", "");
    store.scan(keys, direction, usize::MAX).await.unwrap().into_iter().collect()
}

/// Copies the files as a kill would leave them. No commit may be under way.
fn copy_of(folder: &TempDir) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    assert!(Command::new("cp").arg("-R").arg(folder.path().join(".")).arg(copy.path()).status().unwrap().success());
    copy
}

#[tokio::test]
async fn values_of_any_size_under_the_longest_keys_come_back_and_make_no_blob() {
    let folder = tempfile::tempdir().unwrap();
    let store = SledStore::open(folder.path()).unwrap();
    let mut rng = StdRng::seed_from_u64(13);
    let mut model = Model::new();
    for round in 0..12 {
        let mut writes = BTreeMap::new();
        for _ in 0..120 {
            let key = prefix().key("n", rng.random_range(0..500));
            let size = [0, 9, 700, 3000, 3000, 3000, 3001, 4000, 4001, 8000][rng.random_range(0..10)];
            let value = (round % 4 != 3).then(|| match rng.random_range(0..4) {
                3 => Vec::from_iter((0..size).map(|_| rng.random())),
                at => vec![[0xff, b'a', b'b'][at]; size],
            });
            writes.insert(format!("{key:x<MAX_KEY_BYTES$}"), value);
        }
        writes.insert(prefix().key("n", "big"), Some(vec![round; 400_000 >> (round % 5)]));
        for (key, value) in writes.clone() {
            model.remove(&key);
            model.extend(value.map(|value| (key, value)));
        }
        commit(&store, writes.into_iter().collect()).await.unwrap();
        assert!(read_all(&store, ScanDirection::Ascending).await == model);
        assert_eq!(fs::read_dir(folder.path().join("db-1/blobs")).unwrap().count(), 0);
    }
    assert!(model.len() > SCAN_PAGE_RECORDS && read_all(&store, ScanDirection::Descending).await == model);
    assert!(commit(&store, vec![(prefix().key("n", "x".repeat(MAX_KEY_BYTES)), None)]).await.is_err());
    store.rebuild().await.unwrap();
    assert!(read_all(&SledStore::open(copy_of(&folder).path()).unwrap(), ScanDirection::Ascending).await == model);
}

#[tokio::test]
async fn the_log_brings_back_what_sled_had_not_saved_even_beside_a_torn_snapshot() {
    let folder = tempfile::tempdir().unwrap();
    let store = SledStore::open(folder.path()).unwrap();
    commit(&store, vec![(prefix().key("n", 1), Some("Kowalski".into()))]).await.unwrap();
    let before = read_all(&store, ScanDirection::Ascending).await;
    let copy = copy_of(&folder);
    assert!(!String::from_utf8_lossy(&fs::read(copy.path().join("db-1/db")).unwrap()).contains("Kowalski"));
    fs::write(copy.path().join("db-1/snap.00000000000FFFFF.generating"), [7; 40]).unwrap();
    assert_eq!(read_all(&SledStore::open(copy.path()).unwrap(), ScanDirection::Ascending).await, before);
}

#[tokio::test]
async fn a_store_of_layout_1_is_upgraded_with_its_blobs_and_its_unfinished_commit() {
    let old = tempfile::tempdir().unwrap();
    let db = sled::Config::new().path(old.path().join("db")).flush_every_ms(None).open().unwrap();
    let mut model = Model::from_iter((0..200).map(|n| (prefix().key("n", n), vec![b'a'; 1 + n % 50 / 49 * 300_000])));
    model.iter().for_each(|(key, value)| drop(db.insert(key, value.as_slice()).unwrap()));
    db.open_tree("pending").unwrap().insert("writes", r#"[["g1/0/n/1",null],["g1/0/n/2","é"]]"#).unwrap();
    db.flush().unwrap();
    model.remove("g1/0/n/1");
    model.insert("g1/0/n/2".into(), "é".into());
    assert!(!disk::names(&old.path().join("db/blobs")).is_empty());

    let folder = copy_of(&old);
    // What an interrupted upgrade leaves.
    fs::create_dir(folder.path().join("db-1")).unwrap();
    fs::write(folder.path().join("db-1/db"), "torn").unwrap();
    let store = SledStore::open(folder.path()).unwrap();
    assert!(read_all(&store, ScanDirection::Ascending).await == model);
    assert!(!folder.path().join("db").exists() && disk::names(&folder.path().join("db-1/blobs")).is_empty());
    assert!(fs::read_to_string(folder.path().join("store.json")).unwrap().contains(r#""format":3"#));
    assert!(read_all(&SledStore::open(copy_of(&folder).path()).unwrap(), ScanDirection::Ascending).await == model);
}

#[tokio::test]
async fn a_store_of_layout_2_is_upgraded_with_its_pieces_and_its_log() {
    let old = tempfile::tempdir().unwrap();
    let path = old.path().join("db-4");
    fs::create_dir(&path).unwrap();
    let records = records::SledRecords::open(&path).unwrap();
    let mut model = Model::from_iter((0..200).map(|n| (prefix().key("n", n), vec![b'a'; 1 + n % 50 / 49 * 300_000])));
    model.iter().for_each(|(key, value)| records.set(key, Some(value)).unwrap());
    records.set("format", Some(b"1")).unwrap();
    records.save(7).unwrap();
    let (mut log, _) = log::WriteAheadLog::open(&path.join("log"), 7).unwrap();
    log.append(&[("g1/0/n/1".into(), None), ("g1/0/n/49".into(), Some("é".into()))]).unwrap();
    model.remove("g1/0/n/1");
    model.insert("g1/0/n/49".into(), "é".into());
    fs::write(old.path().join("store.json"), r#"{"format":2,"generation":4,"retiring":false}"#).unwrap();

    let folder = copy_of(&old);
    let store = SledStore::open(folder.path()).unwrap();
    assert!(read_all(&store, ScanDirection::Ascending).await == model && !folder.path().join("db-4").exists());
    assert!(read_all(&SledStore::open(copy_of(&folder).path()).unwrap(), ScanDirection::Descending).await == model);
}

#[tokio::test]
async fn a_deferred_commit_is_saved_with_the_next_one_or_at_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let store = SledStore::open(folder.path()).unwrap();
    let defer = async |n: u64| {
        let writes = vec![(prefix().key("n", n), Some(vec![]))];
        store.commit(&prefix(), Revision(n)..Revision(n + 1), writes, Durability::Deferred).await.unwrap();
    };
    let saved =
        async || read_all(&SledStore::open(copy_of(&folder).path()).unwrap(), ScanDirection::Ascending).await.len();
    defer(0).await;
    assert_eq!((read_all(&store, ScanDirection::Ascending).await.len(), saved().await), (1, 0));
    store
        .commit(&CampaignPrefix::new("g2", 0), Revision(0)..Revision(1), Vec::new(), Durability::Synced)
        .await
        .unwrap();
    assert_eq!(saved().await, 1);
    defer(1).await;
    drop(store);
    assert_eq!(saved().await, 2);
}
