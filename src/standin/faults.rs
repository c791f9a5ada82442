//! Makes the stand-in misbehave in the ways that Discord does.

use std::time::Duration;

use serde_json::Value;

use super::StandIn;

/// For the next `times` requests whose method and path contain `part`.
pub struct InjectedFault {
    part: String,
    times: u32,
    pub status: u16,
    /// The request takes effect, and only its answer is lost.
    pub takes_effect: bool,
}

#[derive(Default)]
pub struct InjectedFaults {
    ordered: Vec<InjectedFault>,
    /// How long to delay the requests whose method and path contain each text.
    delays: Vec<(String, Duration)>,
    pub caps_old_edits: bool,
    pub has_entry_point: bool,
    pub next_event: Option<fn(&mut Value)>,
}

impl InjectedFaults {
    pub fn take(&mut self, line: &str) -> Option<&InjectedFault> {
        let fault = self.ordered.iter_mut().find(|fault| fault.times > 0 && line.contains(&fault.part))?;
        fault.times -= 1;
        Some(fault)
    }

    pub fn delay(&self, line: &str) -> Duration {
        self.delays.iter().rfind(|(part, _)| line.contains(part)).map_or(Duration::ZERO, |(_, delay)| *delay)
    }
}

impl StandIn {
    /// Answers the next `times` requests whose method and path contain `part` with an error. They have no effect.
    pub fn fail(&self, part: &str, status: u16, times: u32) {
        self.state().faults.ordered.push(InjectedFault { part: part.to_owned(), times, status, takes_effect: false });
    }

    /// As [`Self::fail`], but each request takes effect first.
    pub fn fail_afterwards(&self, part: &str, status: u16, times: u32) {
        self.state().faults.ordered.push(InjectedFault { part: part.to_owned(), times, status, takes_effect: true });
    }

    pub fn stop_failing(&self) {
        self.state().faults.ordered.clear();
    }

    /// Makes the requests whose method and path contain `part` wait so long before they take effect.
    pub fn slow_down(&self, part: &str, delay: Duration) {
        self.state().faults.delays.push((part.to_owned(), delay));
    }

    /// Whether edits by the bot's own token are refused for messages over an hour old.
    pub fn cap_old_edits(&self, is_capped: bool) {
        self.state().faults.caps_old_edits = is_capped;
    }

    /// Gives the application an Activity, whose command every list of commands must keep.
    pub fn add_entry_point(&self) {
        self.state().faults.has_entry_point = true;
    }

    pub fn change_next_event(&self, change: fn(&mut Value)) {
        self.state().faults.next_event = Some(change);
    }

    /// Cuts every gateway connection: with a close code, or as a failing network would.
    pub fn disconnect(&self, code: Option<u16>) {
        self.state().gateway.disconnect(code);
    }

    /// Holds events back, as if the connection were dead and not yet resumed.
    pub fn hold_events(&self) {
        self.state().gateway.held.get_or_insert_default();
    }

    pub fn release_events(&self) {
        self.state().gateway.release();
    }

    /// Sends the latest event again.
    pub fn redeliver(&self) {
        self.state().gateway.redeliver();
    }

    /// Sets how many of the day's 1,000 logins are gone.
    pub fn use_up_logins(&self, logins: u32) {
        self.state().gateway.counts.logins = logins;
    }
}
