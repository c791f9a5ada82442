//! What `/help` says of this feature.

use crate::commands::base::HelpPage;

pub const PAGES: &[HelpPage] = &[HelpPage { topic: "odds", order: 30, title: "Should I push?", text: ODDS }];

const ODDS: &str = "\
The line under a roll gives the exact odds of pushing those faces.

`/odds B C +1 ammo:3` before you roll
`/odds recon -1` from your sheet
`share:true` shows the table

The chart shows what each modifier and ammo die buys. A referee hides the line with `/campaign settings odds:false`.";
