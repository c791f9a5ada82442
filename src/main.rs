/// Under load, much of what one thread allocates another frees, which the system's allocator does slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // Freed memory goes back to the system at once. By default it is kept for a second, which doubles a burst's peak.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    t2kbot::run()
}
