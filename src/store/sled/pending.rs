//! A quicker way to save a small commit. A sled batch syncs twice and shuts out every reader, where one insert is
//! atomic anyway. So the commit is saved as one value, and spread over its keys while the player is being answered.
//!
//! After a crash sled has all its writes up to some point, so the value is there unless all of it was spread.

use crate::store::{StoreError, Write};

const TREE: &str = "pending";
const KEY: &str = "writes";
/// Beyond this, writing all twice costs more than a batch's second sync.
pub const MOST_WRITES: usize = 32;

pub fn save(db: &sled::Db, writes: &[Write]) -> Result<(), StoreError> {
    let texts = Vec::from_iter(writes.iter().map(|(key, value)| (key, value.as_deref().map(String::from_utf8_lossy))));
    db.open_tree(TREE)?.insert(KEY, serde_json::to_vec(&texts).map_err(|it| StoreError::Unreadable(TREE, it))?)?;
    Ok(db.flush().map(drop)?)
}

pub fn spread(db: &sled::Db, writes: Vec<Write>) -> Result<(), StoreError> {
    for (key, value) in writes {
        match value {
            Some(value) => db.insert(key, value)?,
            None => db.remove(key)?,
        };
    }
    Ok(db.open_tree(TREE)?.remove(KEY).map(drop)?)
}

pub fn recover(db: &sled::Db) -> Result<(), StoreError> {
    let Some(saved) = db.open_tree(TREE)?.get(KEY)? else { return Ok(()) };
    let texts: Vec<(String, Option<String>)> =
        serde_json::from_slice(&saved).map_err(|error| StoreError::Unreadable(TREE, error))?;
    spread(db, texts.into_iter().map(|(key, value)| (key, value.map(String::into_bytes))).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_that_was_saved_and_half_spread_is_finished_once() {
        let db = sled::Config::new().temporary(true).open().unwrap();
        db.insert("gone", "old").unwrap();
        save(&db, &[("a".into(), Some("\"é\"".into())), ("b".into(), Some("2".into())), ("gone".into(), None)])
            .unwrap();
        db.insert("a", "\"é\"").unwrap();
        recover(&db).unwrap();
        let values = || Vec::from_iter(db.iter().values().map(Result::unwrap));
        assert_eq!(values(), ["\"é\"", "2"]);
        db.insert("b", "3").unwrap();
        recover(&db).unwrap();
        assert_eq!(values(), ["\"é\"", "3"]);
    }
}
