//! Why a sheet can't be made, changed or rolled from, and the way out.

use crate::{
    commands::shared::{classic::refusals::other_game, words},
    discord::text::{bold, code},
    engine::Refusal,
    i18n::t,
    language::entry_name,
    rules::{
        names::UnmatchedName,
        sheet::{LimitExceeded, prepare::CannotRoll, stats::StatsParseError},
    },
    table::characters::CharacterRefusal,
};
use crate::{discord::text::bold_entry, table::rolls::WeaponNotReady};

/// `/character edit` came with neither stats nor a new name.
#[derive(Debug)]
pub struct NothingToEdit;

impl Refusal for NothingToEdit {
    fn explain(&self) -> String {
        t!(character_nothing_to_edit)
    }
}

/// At most `most` of the names that may have been meant.
fn options(unmatched: &UnmatchedName, most: usize) -> String {
    let names = unmatched.options.iter().take(most).map(|name| code(&entry_name(name)));
    names.reduce(|first, second| t!(character_stats_either, first, second)).unwrap_or_default()
}

fn with_example(problem: String) -> String {
    format!("{problem} {}", t!(character_stats_example))
}

impl Refusal for StatsParseError {
    fn explain(&self) -> String {
        match self {
            Self::Unknown(word) if word.ambiguous => {
                with_example(t!(character_stats_ambiguous, typed = code(&word.typed), options = options(word, 6)))
            }
            Self::Unknown(word) => {
                with_example(t!(character_stats_unknown, typed = code(&word.typed), meant = options(word, 1)))
            }
            Self::NeedsRating { name } => with_example(t!(character_stats_needs_rating, name = code(name))),
            Self::NeedsNumber { name } => t!(character_stats_needs_number, name = code(name)),
            Self::Stray { word } => with_example(t!(character_stats_stray, word = code(word))),
            Self::NeedsComma { text } => with_example(t!(character_stats_needs_comma, text = code(text))),
            Self::Twice(stat) => with_example(t!(character_stats_twice, stat = words::stat(*stat))),
            Self::Untrained(stat) => with_example(t!(character_stats_untrained, stat = words::stat(*stat))),
            Self::Effect { text } => t!(character_stats_effect, text = code(text)),
            Self::NotOnSheet(name) if name.options.is_empty() => t!(character_stats_nothing_to_remove),
            Self::NotOnSheet(name) => {
                t!(character_stats_not_on_sheet, typed = code(&name.typed), options = options(name, 6))
            }
            Self::Misspelt { kind, typed, meant } => {
                let clause = code(&format!("new {kind} {typed}"));
                t!(character_stats_misspelt, kind, typed = code(typed), meant = code(&entry_name(meant)), clause)
            }
            Self::BelowZero { name, has, taken } => t!(character_stats_below_zero, keyword = name, has, taken),
            Self::LimitExceeded(excess) => excess.explain(),
        }
    }
}

impl Refusal for LimitExceeded {
    fn explain(&self) -> String {
        t!(word_limit_exceeded, limit = self.limit, quantity = <&str>::from(self.quantity), refused = true)
    }
}

impl Refusal for CannotRoll {
    fn explain(&self) -> String {
        match self {
            Self::Notation(error) => error.explain(),
            Self::Down(cause) => t!(character_cannot_roll_down, cause = <&str>::from(cause)),
            Self::Broken { item } => t!(character_item_broken, item = bold_entry(item)),
            Self::Jammed { weapon } => t!(character_weapon_jammed, weapon = bold_entry(weapon)),
            Self::Empty { weapon } => t!(character_weapon_empty, weapon = bold_entry(weapon)),
            Self::NotReadied { weapon } => {
                let command = code(&format!("/gear ready {weapon}"));
                t!(character_weapon_not_readied, weapon = bold_entry(weapon), command)
            }
            Self::TooManyAmmoDice { weapon, most, by_rof: true } => {
                t!(character_ammo_dice_over_rof, weapon = bold_entry(weapon), most)
            }
            Self::TooManyAmmoDice { weapon, most, by_rof: false } => {
                t!(character_ammo_dice_over_loaded, weapon = bold_entry(weapon), most)
            }
            Self::NoneLeft { item } => t!(character_item_none_left, item = bold_entry(item)),
            Self::NotAWeapon { item } => t!(character_item_not_a_weapon, item = bold_entry(item)),
            Self::NoArrows { weapon, calibre } => {
                t!(
                    character_no_arrows,
                    weapon = bold_entry(weapon),
                    command = code(&format!("/gear add items:12 {calibre}"))
                )
            }
            Self::NoAmmoDice => t!(character_no_ammo_dice),
        }
    }
}

impl Refusal for CharacterRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoneActive { referee } => t!(character_none_active, referee),
            Self::NotYours { name } => t!(character_not_yours, name = bold(name)),
            Self::Reserved { name } => t!(character_name_reserved, name = code(name)),
            Self::OtherGame { name, game, wanted } => other_game(name.as_deref(), *game, *wanted),
            Self::NoParty => t!(character_no_party),
            Self::NothingReadied => t!(character_nothing_readied),
            Self::Gone => t!(character_gone),
            Self::NoSuchTemplate { name } => t!(character_no_such_template, name = code(name)),
        }
    }
}

impl Refusal for WeaponNotReady {
    fn explain(&self) -> String {
        self.cause.explain()
    }
}
