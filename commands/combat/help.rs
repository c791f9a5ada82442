//! What `/help` says of this feature.

use crate::commands::base::HelpPage;

pub const PAGES: &[HelpPage] = &[HelpPage { topic: "combat", order: 130, title: "A firefight", text: COMBAT }];

const COMBAT: &str = "\
`/attack target:Guard ammo:3 range:medium`
Push, keep or spend your sixes. The target's player or a referee taps **Apply**.
No sheet? Add `dice:B C damage:2 crit:3`.

`/correct` changes a result before that, and `/undo` after.
`/blast power:C center:Guard one:Kim`
`/cuf` against suppression; `auto:true` rolls it for you
`/opposed`, `/assist`, `/request`
`/damage`, `/heal`, `/time`
`/status` shows the party, and who is waited for";
