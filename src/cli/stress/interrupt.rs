//! The signals that ask `stress` to stop.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts;

#[cfg(unix)]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
#[cfg(windows)]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGBREAK];

pub(super) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Catches all of them but those that the caller has set to be ignored, as `nohup` does with a hang-up.
    pub fn catch() -> Self {
        let flag = Arc::default();
        for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
            _ = signal_hook::flag::register(signal, Arc::clone(&flag));
        }
        Self(flag)
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Asking the system takes unsafe code. But a child inherits what is ignored, so a shell can try the signal on itself.
fn is_ignored(signal: c_int) -> bool {
    let survives = || std::process::Command::new("/bin/sh").args(["-c", &format!("kill -{signal} $$")]).status();
    cfg!(unix) && survives().is_ok_and(|status| status.success())
}
