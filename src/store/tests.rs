use std::sync::Arc;

use super::*;

fn put(key: String, value: &str) -> Write {
    (key, Some(value.into()))
}

#[tokio::test(flavor = "multi_thread")]
async fn of_many_commits_on_one_revision_one_wins_whole() {
    let folder = tempfile::tempdir().unwrap();
    let store = Arc::new(SledStore::open(folder.path()).unwrap());
    let shelf = Shelf::new("g1", 0);
    let mut commits = tokio::task::JoinSet::new();
    for n in 0..20 {
        let (store, shelf) = (store.clone(), shelf.clone());
        let writes = vec![put(shelf.key("a", n), "x"), put(shelf.key("b", n), "x")];
        commits.spawn(async move { store.commit(&shelf, Revision(0), writes).await });
    }
    let results = commits.join_all().await;
    assert_eq!(results.iter().filter(|result| matches!(result, Err(StoreError::Conflict))).count(), 19);
    let kept = store.scan(shelf.key("a", "")..shelf.key("c", ""), Direction::Ascending, 99).await.unwrap();
    assert_eq!(kept.len(), 2);
    assert_eq!(revision(&*store, &shelf).await.unwrap(), Revision(1));
    assert_eq!(revision(&*store, &Shelf::new("g2", 0)).await.unwrap(), Revision(0));
}

#[tokio::test]
async fn a_scan_is_bounded_and_runs_either_way() {
    let folder = tempfile::tempdir().unwrap();
    let store = SledStore::open(folder.path()).unwrap();
    let shelf = Shelf::new("g1", 0);
    let writes = ["1", "2", "3", "4"].map(|n| put(shelf.key("n", n), n));
    store.commit(&shelf, Revision(0), writes.to_vec()).await.unwrap();
    store.commit(&shelf, Revision(1), vec![(shelf.key("n", 1), None)]).await.unwrap();
    for (direction, expected) in [(Direction::Ascending, b"23"), (Direction::Descending, b"43")] {
        let found = store.scan(shelf.key("n", 0)..shelf.key("n", 9), direction, 2).await.unwrap();
        assert_eq!(found.into_iter().flat_map(|(_, value)| value).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_newer_record_is_refused() {
    #[derive(Debug, serde::Serialize, serde::Deserialize)]
    struct Note(u8);
    impl Record for Note {
        const KIND: &'static str = "note";
    }
    assert_eq!(encode(&Note(7)).unwrap(), b"[1,7]");
    assert!(matches!(decode::<Note>(b"[2,{}]"), Err(StoreError::Newer)));
}
