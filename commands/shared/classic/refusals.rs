//! Why an older game's roll or sheet was refused, and the way out.

use super::{v22, view::edit_command};
use crate::{
    discord::text::{bold, code, count, join},
    engine::Refusal,
    rules::{game::Game, names::Unmatched, older::line::LineSlip, sheet::stats::StatSlip},
    table::classic::{OlderRefusal, equipment::MAX_PARTY, v22::MAX_ASSET},
};

pub const fn command(game: Game) -> &'static str {
    match game {
        Game::Fourth => "/roll",
        Game::V22 => "/v22",
        Game::Owb => "/owb",
    }
}

pub fn other_game(name: Option<&str>, has: Game, wanted: Game) -> String {
    format!(
        "{} has a {has} sheet, and this is for {wanted} ones. `{}` rolls from it, and `/character edit` changes it.",
        name.map_or("That NPC".to_owned(), bold),
        command(has)
    )
}

fn nearest(unmatched: &Unmatched) -> String {
    match join(unmatched.options.iter().map(|name| code(name)), ", ") {
        options if options.is_empty() => options,
        options => format!(" Try {options}."),
    }
}

pub fn two_nerves(other: &str) -> String {
    format!("Panic is checked against one number: {other} or initiative, not both. Give `{other}:3` or `initiative:3`.")
}

/// How to have a name taken as a skill all the same.
fn insist(typed: &str) -> String {
    format!("If it is another skill, write {} in its place.", code(&format!("new skill {typed}")))
}

impl Refusal for LineSlip {
    fn explain(&self) -> String {
        match self {
            Self::NeedsNumber(name) => {
                format!("{} needs a whole number after it, as in `STR 7, rads +2`.", code(name))
            }
            Self::Stray(word) => format!("I can't tell what {} belongs to. The name comes first: `STR 7`.", code(word)),
            Self::Unknown(it) => format!("I can't tell what {} means there.{}", code(&it.typed), nearest(it)),
            Self::Misspelt(typed, meant) => {
                format!("I don't know {}. Did you mean {}? {}", code(typed), code(meant), insist(typed))
            }
            Self::MisspeltSpecialty(typed, meant) => {
                StatSlip::Misspelt { kind: "specialty", typed: typed.clone(), meant: meant.clone() }.explain()
            }
            Self::NotASkill(typed) => {
                format!(
                    "{} is an attribute or a figure, not a skill. A skill goes in as `Swimming (CON)`.",
                    code(typed)
                )
            }
            Self::OtherGame(typed) => {
                format!("A version 2.2 sheet has no {}. Keep it in a `note`. {}", code(typed), insist(typed))
            }
            Self::Derived(typed, from) => format!("{} is worked out from {from}, so it can't be set.", code(typed)),
            Self::NeedsLevel(text) => format!(
                "I can't read {}. Each skill comes before its levels, as in `Small Arms (STR) 2, Tracking (INT) 1`.",
                code(text)
            ),
            Self::Unset(figure, example) => format!(
                "The sheet has no `{figure}` yet, so there is nothing to add to or take from. Set it first, with no sign: `{figure} {example}`."
            ),
            Self::Range(name, range) => {
                format!("{} must come to {} to {}, so I changed nothing.", code(name), range.start(), range.end())
            }
            Self::TooMany(what, limit) => format!("The limit is {limit} {what}, so I changed nothing."),
            Self::Names(1) => "Type one skill's name, with no level, as in `Swimming (CON)`.".into(),
            Self::Names(count) => format!(
                "Type {count} different skills with commas between and no levels, as in `Swimming (CON), Riding, Tracking, Computer`."
            ),
        }
    }
}

impl Refusal for OlderRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NeedsFigure(_, "asset") => "You have no active version 2.2 character here, so give the asset as a \
                number: `/v22 check asset:11 difficulty:average`. `/v22 create` makes a sheet."
                .into(),
            Self::NeedsFigure(_, "as") => {
                "You have no active version 2.2 character here to give dice. `/v22 create` makes one.".into()
            }
            Self::NeedsFigure(game, "characters") => {
                format!(
                    "Say how many characters there are, up to {MAX_PARTY}: `{} vehicles characters:4`.",
                    command(*game)
                )
            }
            Self::NeedsFigure(game, option) => {
                let example = if ["save", "dexterity"].contains(option) { 14 } else { 3 };
                format!(
                    "No {game} sheet or combatant gives me the {option}. Add it to the command, as in `{option}:{example}`."
                )
            }
            Self::NoSuchSkill(it) if it.ambiguous => {
                format!("{} starts more than one skill.{}", code(&it.typed), nearest(it))
            }
            Self::NoSuchSkill(it) => format!(
                "The sheet has no skill {}.{} For an untrained skill, add `attribute`, or check the attribute alone: `asset:STR`.",
                code(&it.typed),
                nearest(it)
            ),
            Self::NeedsAttribute(skill, whose) => format!(
                "I don't know which attribute {} goes with. Add `attribute:STR`, or put it on the sheet for good: {}.",
                bold(skill),
                edit_command(&format!("{skill} (STR) +0"), Some(whose))
            ),
            Self::BadAsset => {
                format!("An asset is a skill, an attribute, or a whole number from 0 to {MAX_ASSET}, as in `asset:11`.")
            }
            Self::TooManyDice(category) => format!(
                "One roll for {category} takes at most {}. You may roll it again.",
                count(category.most_dice().unsigned_abs(), "die", "dice")
            ),
            Self::PoolTooSmall(pool, category) => format!(
                "That pool has {} left, which does not cover it.{} `/v22 pool` shows everyone's, and \
                 `/character edit stats:military dice 3` sets a sheet's.",
                v22::pool(*pool),
                category
                    .filter(|it| it.is_military())
                    .map(|it| format!(" A roll for {it} takes only military dice."))
                    .unwrap_or_default()
            ),
        }
    }
}
