//! Files and folders that survive a power cut, and that only this user can read.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::Path,
};

use tempfile::NamedTempFile;

/// How the name of a file that is still being written begins.
pub const TEMP_PREFIX: &str = ".t2kbot-unfinished";

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Syncs a folder's list of entries, where the system supports that.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => Ok(()),
        synced => synced,
    }
}

/// Syncs a file, or a folder with everything in it.
pub fn sync_tree(path: &Path) -> io::Result<()> {
    if !path.is_dir() {
        return File::options().write(true).open(path)?.sync_all();
    }
    fs::read_dir(path)?.try_for_each(|entry| sync_tree(&entry?.path()))?;
    sync_folder(path)
}

/// Creates a folder and its parents, if they are missing.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    if !parent(folder).exists() && parent(folder) != folder {
        create_folder(parent(folder))?;
    }
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    sync_folder(parent(folder))
}

fn private_options() -> fs::OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Opens a file to read and write, and creates it if it is missing.
pub fn open_or_create(path: &Path) -> io::Result<File> {
    private_options().read(true).write(true).create(true).truncate(false).open(path)
}

/// Fails if the file exists.
pub fn create_new(path: &Path) -> io::Result<File> {
    private_options().read(true).write(true).create_new(true).open(path)
}

/// A temporary file that [`persist`] will move to `path`.
pub fn temp_file_for(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(TEMP_PREFIX).tempfile_in(parent(path))
}

/// Replaces `path` atomically: after a power cut it holds either the whole new file or the old one.
pub fn persist(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    sync_folder(parent(path))
}

pub fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut file = temp_file_for(path)?;
    file.write_all(content)?;
    persist(file, path)
}

/// Adds to the end of a file, which several processes may do at once. Creates the file and its folder if need be.
pub fn append(path: &Path, content: &[u8]) -> io::Result<()> {
    create_folder(parent(path))?;
    let mut file = private_options().append(true).create(true).open(path)?;
    file.write_all(content)?;
    file.sync_all()?;
    sync_folder(parent(path))
}

/// The names in a folder, or none if the folder can't be listed.
pub fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
}

/// Removes what an interrupted write left.
pub fn remove_temp_files(folder: &Path) -> io::Result<()> {
    names(folder)
        .iter()
        .filter(|name| name.starts_with(TEMP_PREFIX))
        .try_for_each(|name| fs::remove_file(folder.join(name)))
}

/// Takes away all access by the group and others. A failure is only logged: a mounted volume may not be ours to change.
pub fn make_private(path: &Path) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        const STICKY: u32 = 0o1000;
        let Ok(mode) = path.metadata().map(|metadata| metadata.permissions().mode()) else { return };
        // A sticky folder, such as /tmp, is meant to be shared.
        if mode & 0o077 != 0
            && mode & STICKY == 0
            && let Err(error) = fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o700))
        {
            tracing::warn!("{} can't be made private ({error}). Make this user its owner.", path.display());
        }
    }
}

/// As [`make_private`], for everything in a folder too. Does not follow symbolic links.
pub fn make_tree_private(path: &Path) {
    make_private(path);
    let inside = names(path).into_iter().map(|name| path.join(name));
    inside.filter(|path| !path.is_symlink()).for_each(|path| make_tree_private(&path));
}
