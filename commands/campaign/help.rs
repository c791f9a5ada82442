//! What `/help` says of this feature.

use crate::commands::base::HelpPage;

pub const PAGES: &[HelpPage] = &[HelpPage { topic: "campaigns", order: 80, title: "Campaigns", text: CAMPAIGNS }];

const CAMPAIGNS: &str = "\
A server has one campaign with no set-up. Everyone with Manage Server is its referee.

`/campaign referee` names more
`/campaign rules` shows and changes the options
`/campaign settings` offers 🔄 or hides the odds under rolls
`/campaign create`, then `use`, gives a channel its own campaign
`/campaign check` finds missing permissions
`/campaign export`, `import` and `erase` take it as a whole

A referee can push, keep or answer for an absent player, and reads blind rolls.";
