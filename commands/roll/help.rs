//! What `/help` says of this feature.

use crate::commands::base::HelpPage;

pub const PAGES: &[HelpPage] = &[
    HelpPage { topic: "notation", order: 10, title: "Writing a roll", text: NOTATION },
    HelpPage { topic: "pushing", order: 20, title: "Pushing", text: PUSHING },
];

const NOTATION: &str = "\
Any order, any case.
**Dice** `B C`, `bc`, `d10 d8`, `2d8`, `B`
**Modifiers** `+1 -2` add up
**Ammo dice** `ammo:3`, `3a`; `ammo:0` is a single shot
**What a push costs** `str`, `agl`, `int`, `emp`, or `gear` for a tool
**Hit location** `loc`
**Who sees it** `secret` for you, `blind` for a referee
**Title** `# covering fire`, last";

const PUSHING: &str = "\
Tap **Push**, react 🔄 or type `/push`. **Keep** closes the roll.

A push rerolls every 2 to 5, once. Then each 1 on a base die costs 1 damage (STR, AGL), 1 stress (INT, EMP) \
or 1 reliability from the gear used. Each 1 on an ammo die costs the weapon 1 reliability.

Two 1s on a pushed shot **jam** the weapon.";
