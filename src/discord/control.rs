//! The id of a button, menu or form: `1:action:campaign:record:step`. No state in memory stands behind it.

use std::fmt;

use crate::engine::{CampaignId, UntypedId};

const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control<A = &'static str> {
    pub action: A,
    pub campaign: CampaignId,
    pub record: UntypedId,
    /// Keeps an outdated control from acting on newer state.
    pub step: u64,
}

impl Control {
    pub fn new(action: impl Into<&'static str>, campaign: CampaignId, record: impl Into<UntypedId>, step: u64) -> Self {
        Self { action: action.into(), campaign, record: record.into(), step }
    }

    /// Takes only an id that is spelled as we write it. Its action may be unknown.
    pub fn parse(id: &str) -> Option<Control<&str>> {
        let [VERSION, action, campaign, record, step] = id.split(':').collect::<Vec<_>>()[..] else { return None };
        let control = Control {
            action,
            campaign: campaign.parse().ok()?,
            record: record.parse().ok()?,
            step: step.parse().ok()?,
        };
        (control.to_string() == id).then_some(control)
    }
}

impl fmt::Display for Control<&str> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}:{}:{}:{}:{}", self.action, self.campaign, self.record, self.step)
    }
}
