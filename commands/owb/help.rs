//! What `/help` says of this feature.

use crate::commands::base::HelpPage;

pub const PAGES: &[HelpPage] = &[HelpPage { topic: "owb", order: 150, title: "Operation White Box", text: OWB }];

const OWB: &str = "\
`/owb attack ac:12 bonus:2 damage:d6+1`
`/owb save save:14`, `explosion`, `gut`, `panic`, `melee`
`/owb search`, `ammo`, `xp`, `ageing`, `vehicles`

`/init start system:white box` rolls by side each round; `white box individual` uses ratings from `/owb initiative`. `/undo` lifts a mistaken freeze.

`/owb create` or `random` makes a character, and rolls then read the sheet. For one that you have:
`/character new name:Kim stats:Str 14 Dex 10, class Sniper, level 2, hp 9, save 14 game:white box`
`/character edit stats:hp -3` records damage.";
