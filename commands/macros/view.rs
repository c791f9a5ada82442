//! Saved rolls as messages. All are private.

use crate::{
    discord::{
        message::{Card, Reply},
        text::{bold, clip, code, escape, join, width},
    },
    engine::Refusal,
    i18n::t,
    rules::notation::{Macro, Notation},
    table::macros::MacroRefusal,
};

pub fn saved(saved: &Macro, replaced: Option<&Macro>) -> Reply {
    let name = bold(&saved.name);
    let dice = code(&saved.dice);
    let plain = code(&format!("/roll {}", saved.name));
    let modified = code(&format!("/roll {} -1", saved.name));
    // `2d6` alone could be taken for dice to add up.
    let ratings = saved
        .dice
        .parse::<Notation>()
        .ok()
        .and_then(|notation| notation.check().ok())
        .map(|check| join(check.pool.dice(), " "));
    let dice = ratings
        .filter(|_| saved.dice.starts_with(['1', '2']))
        .map_or(dice.clone(), |ratings| t!(macro_dice_as_check, dice, ratings));
    Reply::private(match replaced {
        Some(old) => t!(macro_replaced, name, dice, old = code(&old.dice), plain, modified),
        None => t!(macro_saved, name, dice, plain, modified),
    })
}

pub fn deleted(deleted: &Macro) -> Reply {
    Reply::private(t!(macro_deleted, name = bold(&deleted.name), dice = code(&deleted.dice)))
}

pub fn list(saved: &[Macro]) -> Reply {
    if saved.is_empty() {
        return Reply::private(t!(macro_list_empty));
    }
    // Each macro gets an equal share of one message.
    let line = |entry: &Macro| {
        let name = bold(&entry.name);
        let room = (Card::PAGE / saved.len()).saturating_sub(width(&name) + 2);
        format!("{name} {}", clip(&escape(&entry.dice), room))
    };
    Reply::from(Card::new(t!(macro_list_title), saved.iter().map(line).collect())).privately(true)
}

impl Refusal for MacroRefusal {
    fn explain(&self) -> String {
        let Self::NameIsNotation { name } = self;
        t!(macro_name_is_notation, name = code(name))
    }
}
