//! What `/help` says of this feature.

use crate::commands::base::HelpPage;

pub const PAGES: &[HelpPage] = &[HelpPage { topic: "dice", order: 40, title: "Ordinary dice", text: DICE }];

const DICE: &str = "\
`/dice 2d6+2`, `d66`, `d100`, `2d3`
`/dice 4d6kh3` keeps the highest three; also `kl`, `dh`, `dl`
`/dice 2d6*10` multiplies
`/dice 6x 2d6` repeats
`/dice d20+5, 2d8` makes two totals
`/dice d100 secret # loot`, or `blind`

Up to 1,000 dice and 30 totals.";
