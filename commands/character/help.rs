//! What `/help` says of this feature.

use crate::commands::base::HelpPage;

pub const PAGES: &[HelpPage] = &[HelpPage { topic: "characters", order: 90, title: "Characters", text: CHARACTERS }];

const CHARACTERS: &str = "\
`/character new name:Kowalski stats:STR B AGL A INT C EMP C, ranged combat B, recon C, cuf B`

Then `/roll recon -1`, `/roll str` or `/roll cuf`. A push puts its cost on the sheet.

`/character edit` takes the same words, and also:
`xp +2`, `damage 0`, `rads 1`
`specialty Sniper`, `remove Sniper`
`injury Bad knee -1 mobility`
`note Owes Kim a favor`

`/character sheet` shows it, `import` reads a Foundry export, and `/undo` takes back your last change.";
