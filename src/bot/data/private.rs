//! Makes the data folder private. If it holds other files too, as a home folder does, only the bot's files change.

use std::path::Path;

use crate::{
    bot::daily::{self, backups},
    store::{StoreFolder, disk},
};

fn is_backup_file(name: &str) -> bool {
    [backups::PREFIX, disk::TEMP_PREFIX, "erasures"].iter().any(|prefix| name.starts_with(prefix))
}

/// What a host may keep in a folder that is only the bot's.
fn is_harmless(name: &str) -> bool {
    [".env", "lost+found"].contains(&name) || name.ends_with(backups::SUFFIX)
}

/// Makes the backups private. Returns whether the folder holds only the bot's files.
fn make_backups_private(folder: &Path) -> bool {
    let (ours, others): (Vec<_>, Vec<_>) = disk::names(folder).into_iter().partition(|name| is_backup_file(name));
    ours.iter().for_each(|name| disk::make_private(&folder.join(name)));
    let is_ours = others.iter().all(|name| is_harmless(name));
    if is_ours {
        disk::make_private(folder);
    }
    is_ours
}

pub fn make_private(folder: &Path) {
    let store = StoreFolder::new(folder);
    let mut is_shared = false;
    for name in disk::names(folder) {
        let path = folder.join(&name);
        if store.owns(&name) || name == daily::STAMP || name.starts_with(disk::TEMP_PREFIX) {
            disk::make_tree_private(&path);
        } else if name.starts_with(backups::FOLDER) && path.is_dir() {
            is_shared |= !make_backups_private(&path);
        } else {
            is_shared |= !is_harmless(&name);
        }
    }
    if !is_shared {
        disk::make_private(folder);
    }
}
