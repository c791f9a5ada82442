//! What `/help` says of this feature.

use crate::commands::base::HelpPage;

pub const PAGES: &[HelpPage] = &[HelpPage { topic: "history", order: 50, title: "History and luck", text: HISTORY }];

const HISTORY: &str = "\
`/history` pages through this channel's rolls, for your eyes only.
`player:` picks one player's
`show:luck` sets everyone's dice against expectation
`show:csv` exports a spreadsheet
`everywhere:true` takes in every channel, with Manage Server

Secret rolls count only for their roller, and blind ones only for referees.

`/mydata` exports or erases your own data.";
