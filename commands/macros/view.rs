//! Saved rolls as messages. All are private.

use crate::{
    discord::{
        message::{Card, Reply},
        text::{bold, clip, code, escape, join, width},
    },
    engine::Refusal,
    rules::notation::{Macro, Notation},
    table::macros::MacroRefusal,
};

const EXAMPLE: &str = "`/macro save name:burst dice:B C ammo:3`";

pub fn saved(saved: &Macro, replaced: Option<&Macro>) -> Reply {
    let (name, dice) = (bold(&saved.name), code(&saved.dice));
    let before = replaced.map(|old| format!(", in place of {}", code(&old.dice))).unwrap_or_default();
    let (plain, modified) = (code(&format!("/roll {}", saved.name)), code(&format!("/roll {} -1", saved.name)));
    // `2d6` alone could be taken for dice to add up.
    let ratings =
        saved.dice.parse::<Notation>().ok().and_then(|it| it.check().ok()).map(|it| join(it.pool.dice(), " "));
    let dice = ratings
        .filter(|_| saved.dice.starts_with(['1', '2']))
        .map_or(dice.clone(), |it| format!("{dice} (the skill check `{it}`)"));
    Reply::private(format!("Saved {name} as {dice}{before}. Type {plain}, or with a modifier, {modified}."))
}

pub fn deleted(deleted: &Macro) -> Reply {
    Reply::private(format!("Deleted {}, which was {}.", bold(&deleted.name), code(&deleted.dice)))
}

pub fn list(saved: &[Macro]) -> Reply {
    if saved.is_empty() {
        return Reply::private(format!("You have no macros in this campaign. {EXAMPLE} makes one."));
    }
    // Each gets its share of one message.
    let line = |it: &Macro| {
        let name = bold(&it.name);
        let room = (Card::PAGE / saved.len()).saturating_sub(width(&name) + 2);
        format!("{name} {}", clip(&escape(&it.dice), room))
    };
    Reply::from(Card::new("Your macros", saved.iter().map(line).collect())).privately(true)
}

impl Refusal for MacroRefusal {
    fn explain(&self) -> String {
        let Self::Uncallable(name) = self;
        format!(
            "{} would be read as part of a roll, so it can't be a macro's name. Pick another, as in {EXAMPLE}.",
            code(name)
        )
    }
}
