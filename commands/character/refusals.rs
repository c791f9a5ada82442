//! Why a sheet can't be made, changed or rolled from, and the way out.

use super::view::down;
use crate::{
    commands::shared::classic::refusals::other_game,
    discord::text::{bold, code, count, join},
    engine::Refusal,
    rules::{
        names::Unmatched,
        sheet::{Excess, prepare::Unready, stats::StatSlip},
    },
    table::characters::CharacterRefusal,
};

const EXAMPLE: &str = "A line looks like `STR B AGL A, ranged combat B, cuf B, specialty Sniper`.";
pub const NO_EDIT: &str = "Say what to change, as in `/character edit stats:recon B, xp +2`.";

fn options(unmatched: &Unmatched, most: usize) -> String {
    join(unmatched.options.iter().take(most).map(|name| code(name)), " or ")
}

/// `kind` is `specialty`, `injury` or `condition`.
fn misspelt(kind: &str, typed: &str, meant: &str) -> String {
    let insisting = code(&format!("new {kind} {typed}"));
    format!("Did you mean {}? If {} is another {kind}, write {insisting}.", code(meant), code(typed))
}

impl Refusal for StatSlip {
    fn explain(&self) -> String {
        match self {
            Self::Unknown(it) if it.ambiguous => format!("{} could be {}. {EXAMPLE}", code(&it.typed), options(it, 6)),
            Self::Unknown(it) => {
                format!("I don't know {}. Did you mean {}? {EXAMPLE}", code(&it.typed), options(it, 1))
            }
            Self::NeedsRating(name) => format!("{} needs a rating from A to D after it. {EXAMPLE}", code(name)),
            Self::NeedsNumber(name) => format!("{} needs a number after it, as in `xp 3` or `xp +1`.", code(name)),
            Self::Stray(word) => {
                format!("I can't tell what {} belongs to. The name comes first. {EXAMPLE}", code(word))
            }
            Self::NeedsComma(text) => {
                format!("Put a comma between the name and the ratings in {}. {EXAMPLE}", code(text))
            }
            Self::Twice(stat) => format!("That gives {stat} two ratings. Keep one. {EXAMPLE}"),
            Self::Untrained(stat) => format!("{stat} needs a rating from A to D: only a skill can be F. {EXAMPLE}"),
            Self::Effect(text) => {
                format!("I can't read {}. Write it like `injury Bad knee -1 mobility lethal stretch`.", code(text))
            }
            Self::NotOnSheet(it) if it.options.is_empty() => {
                "The sheet has no specialty, injury or condition to remove.".into()
            }
            Self::NotOnSheet(it) => {
                format!("I can't tell what {} is on the sheet. Try {}.", code(&it.typed), options(it, 6))
            }
            Self::Misspelt { kind, typed, meant } => misspelt(kind, typed, meant),
            Self::BelowZero { name, has, taken } => format!(
                "The sheet has {name} {has}, so I can't take {taken} from it, and changed nothing. `{name} 0` clears it."
            ),
            Self::Excess(it) => it.explain(),
        }
    }
}

impl Refusal for Excess {
    fn explain(&self) -> String {
        let Excess(what, limit) = self;
        format!("The limit is {limit} {what}, so I changed nothing.")
    }
}

impl Refusal for Unready {
    fn explain(&self) -> String {
        match self {
            Self::Slip(slip) => slip.explain(),
            Self::Down(why) => {
                format!(
                    "That character is {}, and makes no skill rolls. A referee can still roll for them.",
                    down(*why)
                )
            }
            Self::Broken(item) => format!("{} is broken. `/gear repair` mends it.", bold(item)),
            Self::Jammed(weapon) => format!("{} is jammed. `/gear unjam` rolls to clear it.", bold(weapon)),
            Self::Empty(weapon) => format!("{} is empty. `/gear reload` loads a spare magazine.", bold(weapon)),
            Self::NotReadied(weapon) => {
                format!("{} is not in hand. Use {} first.", bold(weapon), code(&format!("/gear ready {weapon}")))
            }
            Self::TooManyAmmoDice { weapon, most, by_rof } => {
                let (why, or) =
                    if *by_rof { ("its rate of fire", "") } else { ("the rounds loaded", ", or `/gear reload`") };
                format!(
                    "{} takes at most {}, by {why}. Use `ammo:{most}`{or}.",
                    bold(weapon),
                    count(*most, "ammo die", "ammo dice")
                )
            }
            Self::NoneLeft(item) => format!("No {} is left. `/gear` adds more with `count`.", bold(item)),
            Self::NotAWeapon(item) => {
                format!("{} is nothing to shoot with. Leave out `with` to fire the readied weapon.", bold(item))
            }
            Self::NoAmmoDice => "Ammo dice go with a firearm and its skill, as in `ranged combat ammo:2`.".into(),
        }
    }
}

impl Refusal for CharacterRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoneActive { referee } => format!(
                "You have no active character here. Make one with `/character new name:Kowalski stats:STR B AGL A, recon C`, \
                 or pick one with `/character use`.{} Plain dice need none: `/roll B C`.",
                if *referee { " As a referee you can also name anyone's." } else { "" }
            ),
            Self::NotYours(name) => {
                format!("{} is not your character. `/character list` says whose each is.", bold(name))
            }
            Self::Reserved(name) => format!("{} stands for the whole party. Pick another name.", code(name)),
            Self::OtherGame(name, has, wanted) => other_game(name.as_deref(), *has, *wanted),
            Self::NothingReadied => {
                "No weapon is in hand. Name one, take one with `/gear ready`, or add one with `/gear weapon`.".into()
            }
            Self::Gone => "That character has been deleted.".into(),
            Self::NoSuchTemplate(name) => {
                format!("No NPC here or in a pack is called {}. `/pack list` shows the packs.", code(name))
            }
        }
    }
}
