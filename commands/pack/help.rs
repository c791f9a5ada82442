//! What `/help` says of this feature.

use crate::commands::base::HelpPage;

pub const PAGES: &[HelpPage] = &[HelpPage { topic: "packs", order: 120, title: "Packs", text: PACKS }];

const PACKS: &str = "\
The bot has no tables from the books. A pack brings your own weapons, armor, NPCs, roll tables and creation tables.

`/pack template` gives files to fill in, as TOML or from a spreadsheet. Lists typed as your book lays them out work too.
`/pack load` loads one, for a referee.

Then `/gear weapon name:` and `/npc add name:` fill in its figures, and `/table` rolls on its tables.";
