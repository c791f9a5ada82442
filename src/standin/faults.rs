//! Orders for the stand-in to misbehave in the ways that Discord does.

use std::time::Duration;

use serde_json::Value;

use super::StandIn;

/// For the next `times` requests whose method and path contain `part`.
pub struct Fault {
    part: String,
    times: u32,
    pub status: u16,
    /// The request takes effect, and only its answer is lost.
    pub is_done: bool,
}

#[derive(Default)]
pub struct Faults {
    ordered: Vec<Fault>,
    /// Requests that contain the text take so long.
    delays: Vec<(String, Duration)>,
    pub caps_old_edits: bool,
    pub has_entry_point: bool,
    pub next_event: Option<fn(&mut Value)>,
}

impl Faults {
    pub fn take(&mut self, line: &str) -> Option<&Fault> {
        let fault = self.ordered.iter_mut().find(|fault| fault.times > 0 && line.contains(&fault.part))?;
        fault.times -= 1;
        Some(fault)
    }

    pub fn delay(&self, line: &str) -> Duration {
        self.delays.iter().rfind(|(part, _)| line.contains(part)).map_or(Duration::ZERO, |(_, delay)| *delay)
    }
}

impl StandIn {
    /// Answers the next `times` requests whose method and path contain `part` with an error, unread.
    pub fn fail(&self, part: &str, status: u16, times: u32) {
        self.world().faults.ordered.push(Fault { part: part.to_owned(), times, status, is_done: false });
    }

    /// As [`Self::fail`], but each request takes effect first.
    pub fn fail_afterwards(&self, part: &str, status: u16, times: u32) {
        self.world().faults.ordered.push(Fault { part: part.to_owned(), times, status, is_done: true });
    }

    pub fn stop_failing(&self) {
        self.world().faults.ordered.clear();
    }

    /// Makes the requests whose method and path contain `part` wait so long before they take effect.
    pub fn slow_down(&self, part: &str, delay: Duration) {
        self.world().faults.delays.push((part.to_owned(), delay));
    }

    /// Whether edits by the bot's own token are refused for messages over an hour old.
    pub fn cap_old_edits(&self, is_capped: bool) {
        self.world().faults.caps_old_edits = is_capped;
    }

    /// Gives the application an Activity, whose command every list of commands must keep.
    pub fn add_entry_point(&self) {
        self.world().faults.has_entry_point = true;
    }

    pub fn change_next_event(&self, change: fn(&mut Value)) {
        self.world().faults.next_event = Some(change);
    }

    /// Cuts every gateway connection: with a close code, or as a failing network would.
    pub fn disconnect(&self, code: Option<u16>) {
        self.world().gateway.disconnect(code);
    }

    /// Keeps events back, as a connection does that is dead and not yet resumed.
    pub fn hold_events(&self) {
        self.world().gateway.held.get_or_insert_default();
    }

    pub fn release_events(&self) {
        self.world().gateway.release();
    }

    /// Sends the latest event again.
    pub fn redeliver(&self) {
        self.world().gateway.redeliver();
    }

    /// Sets how many of the day's 1,000 logins are gone.
    pub fn use_up_logins(&self, logins: u32) {
        self.world().gateway.counts.logins = logins;
    }
}
