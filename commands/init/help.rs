//! What `/help` says of this feature.

use crate::commands::base::HelpPage;

pub const PAGES: &[HelpPage] = &[HelpPage { topic: "initiative", order: 70, title: "Initiative", text: INITIATIVE }];

const INITIATIVE: &str = "\
`/init start` posts the board. Players tap **Join**.
`/init add name:Soldiers count:4` puts NPCs on one card; `hidden:true` or `/init hide` hides them.
**Deal** starts round 1. **Next** passes the turn, and **Back** undoes that.

`/init mark name:Sniper mark:prone`
`/init swap with:Sniper` on your turn
`/init deal surprise:Sniper`, `ambush:players` or `again:true`
`/init show` brings the board down
`/init end` when it is over

`/init start system:` runs version 2.2 or White Box.";
