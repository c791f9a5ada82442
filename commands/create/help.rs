//! What `/help` says of this feature.

use crate::commands::base::HelpPage;

pub const PAGES: &[HelpPage] =
    &[HelpPage { topic: "creation", order: 100, title: "Creating a character", text: CREATION }];

const CREATION: &str = "\
`/create archetype` is the quick way.
`/create lifepath` goes term by term until the war breaks out.
`/create random` makes a whole character at once; `npc:true` for a referee.

Dice roll when you tap 🎲, and are final. **Back** takes back choices as far as the latest roll. \
Every step is saved, and `/create resume` goes on from it.

Keep your book at hand to look up the dice, unless the referee has loaded its tables as a pack.";
