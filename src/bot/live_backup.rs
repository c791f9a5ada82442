//! `t2kbot backup` beside a bot that has sled's files open.
//!
//! The command puts an empty file into the data folder, and keeps it open. The bot locks that file, removes its name and
//! writes the backup into it. So it needs no port, and a command that is killed leaves no copy of the data behind.

use std::{
    fs::{self, File},
    io::{self, Seek},
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use super::daily::on_own_thread;
use crate::store::{Store, backup, disk};

const LOOK_EVERY: Duration = Duration::from_secs(1);
const ANSWER_WITHIN: Duration = Duration::from_secs(15);

fn request_path(folder: &Path) -> PathBuf {
    folder.join(format!("{}-backup", disk::TEMP_PREFIX))
}

/// Blocks until the bot has written a backup, and returns that file. It is cut short if the bot failed.
pub fn request(folder: &Path) -> Result<File> {
    let path = request_path(folder);
    let started = Instant::now();
    let has_time = || started.elapsed() < ANSWER_WITHIN;
    let pause = || std::thread::sleep(Duration::from_millis(50));
    let mut file = loop {
        match disk::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && has_time() => pause(),
            created => break created.with_context(|| format!("{} can't be created", path.display()))?,
        }
    };
    while path.exists() && has_time() {
        pause();
    }
    ensure!(
        fs::remove_file(&path).is_err(),
        "Another t2kbot is using {}, and did not answer. It may be starting or making a backup, so try again. \
         Run this as the same user as the bot.",
        folder.display()
    );
    file.lock()?;
    file.rewind()?;
    Ok(file)
}

/// The data folder may be one that other users can write to.
#[cfg(unix)]
fn is_own(file: &File, folder: &Path) -> io::Result<bool> {
    use std::os::unix::fs::MetadataExt;
    let (opened, named) = (file.metadata()?, request_path(folder).symlink_metadata()?);
    let own = tempfile::tempfile_in(folder)?.metadata()?;
    Ok(opened.ino() == named.ino() && opened.uid() == own.uid() && opened.is_file() && opened.len() == 0)
}

#[cfg(not(unix))]
fn is_own(file: &File, _: &Path) -> io::Result<bool> {
    Ok(file.metadata()?.len() == 0)
}

async fn answer(folder: &Path, store: &dyn Store) -> Result<()> {
    let path = request_path(folder);
    let file = File::options().write(true).open(&path)?;
    ensure!(is_own(&file, folder)?, "it was asked for by another user");
    file.try_lock()?;
    fs::remove_file(path)?;
    backup::write_into(store, &file, None).await?;
    Ok(())
}

/// Never returns.
pub async fn serve(folder: PathBuf, store: Arc<dyn Store>) {
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        if request_path(&folder).is_file() {
            let (folder, store) = (folder.clone(), Arc::clone(&store));
            if let Err(error) = on_own_thread(async move { answer(&folder, &*store).await }).await {
                tracing::warn!("A backup that was asked for can't be written: {error:#}");
            }
        }
    }
}
