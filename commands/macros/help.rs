//! What `/help` says of this feature.

use crate::commands::base::HelpPage;

pub const PAGES: &[HelpPage] = &[HelpPage { topic: "macros", order: 60, title: "Saved rolls", text: MACROS }];

const MACROS: &str = "\
`/macro save name:burst dice:B C ammo:3`
`/roll burst` rolls it
`/roll burst -1 ammo:2` adds a modifier, and changes the ammo dice
`/odds burst`
`/macro list`, `/macro delete`

Your macros are yours alone, up to 50 in each campaign.";
