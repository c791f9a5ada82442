//! Makes each of sled's writes a synced one.
//!
//! sled takes a write to be on the disk once it has flushed it. It then overwrites the old copy, and recovers by what
//! later segments say of earlier ones. On Linux its flush is `sync_file_range`, which saves neither the file's length
//! nor the disk's cache. Syncing from outside comes too late, as sled also writes from its own threads and when a page
//! is read. It has no setting for this, so the program defines that function, and the linker prefers it to libc's.
//! On other systems sled syncs properly.
#![allow(unsafe_code, reason = "naming a C function counts as unsafe; no memory is touched")]

use std::{
    ffi::{c_int, c_uint},
    os::fd::BorrowedFd,
};

unsafe extern "C" {
    safe fn fdatasync(file: BorrowedFd<'_>) -> c_int;
}

/// Replaces libc's function of this name with a full sync.
#[unsafe(no_mangle)]
extern "C" fn sync_file_range(file: BorrowedFd<'_>, _offset: i64, _length: i64, _flags: c_uint) -> c_int {
    fdatasync(file)
}

/// Nothing of ours calls the function, so this keeps the linker from leaving it out.
pub fn link() {
    std::hint::black_box(sync_file_range as extern "C" fn(_, _, _, _) -> _);
}
