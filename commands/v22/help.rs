//! What `/help` says of this feature.

use crate::commands::base::HelpPage;

pub const PAGES: &[HelpPage] = &[HelpPage { topic: "v22", order: 140, title: "Version 2.2", text: V22 }];

const V22: &str = "\
`/v22 check asset:11 difficulty:average`, or a skill from your sheet
`/v22 create` or `random` makes a character. For one that you have:
`/character new name:Kim stats:STR 7 AGL 5, Small Arms (STR) 4, initiative 5 game:v2.2`

`/init start system:v2.2`, or one of its variants
`/init join`; with no sheet, add `initiative:4`
`/init add name:Guards count:3 rating:Veteran`
`/init wound name:Kim severity:serious`
`/v22 panic as:Kim`
`/undo` takes back a mistaken wound or freeze.

`/v22 initiative` and `war` roll for a character on paper.
`/v22 pool`, `equipment` and `vehicles` fit out the party.";
