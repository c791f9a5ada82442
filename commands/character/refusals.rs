//! Why a sheet can't be made, changed or rolled from, and the way out.

use super::view::down;
use crate::{
    commands::text::{bold, code, count, join},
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
pub fn misspelt(kind: &str, typed: &str, meant: &str) -> String {
    let insisting = code(&format!("new {kind} {typed}"));
    format!("Did you mean {}? If {} is another {kind}, write {insisting}.", code(meant), code(typed))
}

pub fn slip(slip: &StatSlip) -> String {
    match slip {
        StatSlip::Unknown(it) if it.ambiguous => format!("{} could be {}. {EXAMPLE}", code(&it.typed), options(it, 6)),
        StatSlip::Unknown(it) => {
            format!("I don't know {}. Did you mean {}? {EXAMPLE}", code(&it.typed), options(it, 1))
        }
        StatSlip::NeedsRating(name) => format!("{} needs a rating from A to D after it. {EXAMPLE}", code(name)),
        StatSlip::NeedsNumber(name) => format!("{} needs a number after it, as in `xp 3` or `xp +1`.", code(name)),
        StatSlip::Stray(word) => {
            format!("I can't tell what {} belongs to. The name comes first. {EXAMPLE}", code(word))
        }
        StatSlip::NeedsComma(text) => {
            format!("Put a comma between the name and the ratings in {}. {EXAMPLE}", code(text))
        }
        StatSlip::Twice(stat) => format!("That gives {stat} two ratings. Keep one. {EXAMPLE}"),
        StatSlip::Untrained(stat) => format!("{stat} needs a rating from A to D: only a skill can be F. {EXAMPLE}"),
        StatSlip::Effect(text) => {
            format!("I can't read {}. Write it like `injury Bad knee -1 mobility lethal stretch`.", code(text))
        }
        StatSlip::NotOnSheet(it) if it.options.is_empty() => {
            "The sheet has no specialty, injury or condition to remove.".into()
        }
        StatSlip::NotOnSheet(it) => {
            format!("I can't tell what {} is on the sheet. Try {}.", code(&it.typed), options(it, 6))
        }
        StatSlip::Misspelt { kind, typed, meant } => misspelt(kind, typed, meant),
        StatSlip::BelowZero { name, has, taken } => format!(
            "The sheet has {name} {has}, so I can't take {taken} from it, and changed nothing. `{name} 0` clears it."
        ),
        StatSlip::Excess(it) => excess(*it),
    }
}

pub fn excess(Excess(what, limit): Excess) -> String {
    format!("The limit is {limit} {what}, so I changed nothing.")
}

pub fn unready(why: &Unready) -> String {
    match why {
        Unready::Slip(slip) => crate::commands::roll::slips::explain(slip),
        Unready::Down(why) => {
            format!("That character is {}, and makes no skill rolls. A referee can still roll for them.", down(*why))
        }
        Unready::Broken(item) => format!("{} is broken. `/gear repair` mends it.", bold(item)),
        Unready::Jammed(weapon) => format!("{} is jammed. `/gear unjam` rolls to clear it.", bold(weapon)),
        Unready::Empty(weapon) => format!("{} is empty. `/gear reload` loads a spare magazine.", bold(weapon)),
        Unready::NotReadied(weapon) => {
            format!("{} is not in hand. Use {} first.", bold(weapon), code(&format!("/gear ready {weapon}")))
        }
        Unready::TooManyAmmoDice { weapon, most, by_rof } => {
            let (why, or) =
                if *by_rof { ("its rate of fire", "") } else { ("the rounds loaded", ", or `/gear reload`") };
            format!(
                "{} takes at most {}, by {why}. Use `ammo:{most}`{or}.",
                bold(weapon),
                count(*most, "ammo die", "ammo dice")
            )
        }
        Unready::NoneLeft(item) => format!("No {} is left. `/gear` adds more with `count`.", bold(item)),
        Unready::NotAWeapon(item) => {
            format!("{} is nothing to shoot with. Leave out `with` to fire the readied weapon.", bold(item))
        }
        Unready::NoAmmoDice => "Ammo dice go with a firearm and its skill, as in `ranged combat ammo:2`.".into(),
    }
}

pub fn refusal(refusal: &CharacterRefusal) -> String {
    match refusal {
        CharacterRefusal::NoneActive { referee } => format!(
            "You have no active character here. Make one with `/character new name:Kowalski stats:STR B AGL A, recon C`, \
             or pick one with `/character use`.{} Plain dice need none: `/roll B C`.",
            if *referee { " As a referee you can also name anyone's." } else { "" }
        ),
        CharacterRefusal::NotYours(name) => {
            format!("{} is not your character. `/character list` says whose each is.", bold(name))
        }
        CharacterRefusal::Reserved(name) => format!("{} stands for the whole party. Pick another name.", code(name)),
        CharacterRefusal::OtherGame(name, has, wanted) => {
            crate::commands::older::refusals::other_game(name.as_deref(), *has, *wanted)
        }
        CharacterRefusal::Gone => "That character has been deleted.".into(),
        CharacterRefusal::NoSuchTemplate(name) => {
            format!("No NPC here or in a pack is called {}. `/pack list` shows the packs.", code(name))
        }
    }
}
