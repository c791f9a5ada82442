//! Closes the data folder to other users. It may also be a home folder or a checkout, where only our own files change.

use std::path::Path;

use crate::{
    bot::daily::{self, backups},
    store::{StoreFolder, disk},
};

fn is_backup_file(name: &str) -> bool {
    [backups::PREFIX, disk::DRAFT, "erasures"].iter().any(|prefix| name.starts_with(prefix))
}

/// What a host may keep in a folder that is only the bot's.
fn is_harmless(name: &str) -> bool {
    [".env", "lost+found"].contains(&name) || name.ends_with(backups::SUFFIX)
}

/// Says whether the folder is the bot's.
fn close_backups(folder: &Path) -> bool {
    let (ours, others): (Vec<_>, Vec<_>) = disk::names(folder).into_iter().partition(|name| is_backup_file(name));
    ours.iter().for_each(|name| disk::make_private(&folder.join(name)));
    let is_ours = others.iter().all(|name| is_harmless(name));
    if is_ours {
        disk::make_private(folder);
    }
    is_ours
}

pub fn close_to_others(folder: &Path) {
    let store = StoreFolder::new(folder);
    let mut is_shared = false;
    for name in disk::names(folder) {
        let path = folder.join(&name);
        if store.owns(&name) || name == daily::STAMP || name.starts_with(disk::DRAFT) {
            disk::make_tree_private(&path);
        } else if name.starts_with(backups::FOLDER) && path.is_dir() {
            is_shared |= !close_backups(&path);
        } else {
            is_shared |= !is_harmless(&name);
        }
    }
    if !is_shared {
        disk::make_private(folder);
    }
}
