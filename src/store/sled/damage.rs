//! On damaged files sled may return an error, panic or loop for ever. Here each becomes [`StoreError::Damaged`].

use std::{
    cell::Cell,
    io::ErrorKind,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc, Once,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    time::Duration,
};

use crate::store::StoreError;

/// A step handles a few records, which normally takes milliseconds.
const STALLED_AFTER: Duration = Duration::from_secs(30);

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
}

impl From<sled::Error> for StoreError {
    fn from(error: sled::Error) -> Self {
        use ErrorKind::{InvalidData, InvalidInput, NotFound, UnexpectedEof};
        match error {
            sled::Error::Io(error)
                if !matches!(error.kind(), InvalidData | InvalidInput | NotFound | UnexpectedEof) =>
            {
                Self::Failed { cause: error.to_string() }
            }
            error => unreadable(&error),
        }
    }
}

/// sled's own message asks for a bug report, which would not help the host.
fn unreadable(cause: &dyn std::fmt::Display) -> StoreError {
    tracing::debug!("sled said: {cause}");
    StoreError::Damaged { cause: "sled can't read its files".into() }
}

/// Runs calls to sled, and prints nothing if one panics.
pub fn catch_panic<T>(calls: impl FnOnce() -> Result<T, StoreError>) -> Result<T, StoreError> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !CATCHING.get() {
                usual(panic);
            }
        }));
    });
    let was_catching = CATCHING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(calls));
    CATCHING.set(was_catching);
    outcome.unwrap_or_else(|cause| Err(unreadable(&cause.downcast_ref::<String>().map_or("", String::as_str))))
}

/// Detects a call to sled that hangs. It counts the starts and ends of steps, so the count is odd during a step.
#[derive(Default)]
pub struct StallWatchdog(AtomicU64);

impl StallWatchdog {
    /// Runs `job` on a thread, which is abandoned if one of its steps stalls.
    pub fn run<T: Send + 'static>(
        job: impl FnOnce(&Self) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        Self::run_within(STALLED_AFTER, job)
    }

    fn run_within<T: Send + 'static>(
        limit: Duration,
        job: impl FnOnce(&Self) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let watchdog = Arc::new(Self::default());
        let watched = Arc::clone(&watchdog);
        let (done, outcome) = mpsc::channel();
        std::thread::Builder::new().spawn(move || drop(done.send(catch_panic(|| job(&watched)))))?;
        let mut before = 0;
        loop {
            match outcome.recv_timeout(limit) {
                Ok(outcome) => return outcome,
                Err(RecvTimeoutError::Disconnected) => return Err(unreadable(&"its thread ended")),
                Err(RecvTimeoutError::Timeout) => {
                    let now = watchdog.0.load(Ordering::Relaxed);
                    if now == before && !now.is_multiple_of(2) {
                        return Err(StoreError::Damaged { cause: "sled never finishes reading its files".into() });
                    }
                    before = now;
                }
            }
        }
    }

    /// Runs one step, which must handle only a few records.
    pub fn step<T>(&self, work: impl FnOnce() -> T) -> T {
        self.0.fetch_add(1, Ordering::Relaxed);
        let outcome = work();
        self.0.fetch_add(1, Ordering::Relaxed);
        outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_or_a_step_that_never_ends_is_damage() {
        assert!(matches!(StallWatchdog::run::<()>(|_| panic!("torn")), Err(StoreError::Damaged { .. })));
        let (_never, signal) = mpsc::channel::<()>();
        let stalled =
            StallWatchdog::run_within(Duration::from_millis(1), move |watchdog| Ok(watchdog.step(|| signal.recv())));
        assert!(matches!(stalled, Err(StoreError::Damaged { .. })));
    }
}
