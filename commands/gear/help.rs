//! What `/help` says of this feature.

use crate::commands::base::HelpPage;

pub const PAGES: &[HelpPage] = &[HelpPage { topic: "gear", order: 110, title: "Gear", text: GEAR }];

const GEAR: &str = "\
`/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30 spares:3`
`/roll ranged combat ammo:2` now spends its rounds.

`/gear ready`, `reload`, `unjam`, `repair`
`/gear ammo mags:2` adds magazines
`/gear armor name:Vest rating:1 locations:torso`
`/gear item name:Rations count:+3`
`/gear give item:Rope to:Kim`
`/gear list as:stash` is the party's own

`/roll driving with:Truck` puts a push's wear on other gear.";
