//! The lines that describe any roll, in Discord and on the command line.

use crate::{
    discord::text::{count, dotted, join, signed},
    rules::{
        location::Location,
        options::{Mishap, Push},
        roll::{Check, Die, NoPush, RollResult},
    },
};

/// What a sheet adds to a roll's lines.
#[derive(Default)]
pub struct Extras<'a> {
    pub sources: Option<String>,
    /// The ratings and the modifier.
    pub check: Option<&'a Check>,
    /// Rounds left, and the capacity.
    pub magazine: Option<(u32, u32)>,
    pub contest: Option<Contest>,
}

/// For a roll that another side's may beat.
#[derive(Clone, Copy)]
pub enum Contest {
    /// The other side's successes are not known here.
    Undecided,
    Against(u32),
}

impl Contest {
    /// `None` where the roll's own verdict holds.
    pub fn verdict(self, roll: &RollResult) -> Option<String> {
        let successes = count(roll.successes, "success", "successes");
        match self {
            Self::Undecided if roll.successes > 0 => Some(format!("**{successes}**")),
            Self::Against(theirs) if (1..=theirs).contains(&roll.successes) => {
                Some(format!("❌ **Failure** · {successes} against {theirs}"))
            }
            _ => None,
        }
    }
}

/// The verdict first, then the dice, then what they cost.
pub fn lines(roll: &RollResult, extras: Extras<'_>) -> Vec<String> {
    let mut lines = vec![extras.contest.and_then(|contest| contest.verdict(roll)).unwrap_or_else(|| verdict(roll))];
    lines.extend(extras.sources);
    lines.push(extras.check.map_or_else(|| base_dice(&roll.base), |check| base(check, &roll.base)));
    let left = extras.magazine.map(|(left, capacity)| format!(" · **{left}/{capacity}**")).unwrap_or_default();
    lines.extend(ammo(roll).map(|line| line + &left));
    lines.extend(roll.location.map(|face| format!("Location **{face}** → {}", Location::of_d6(face))));
    lines.extend(cost(roll));
    if roll.mishap {
        lines.push(match roll.rules.mishap {
            Mishap::BlocksPush => "⚠ **Mishap** · the referee says what goes wrong".to_owned(),
            Mishap::Flag | Mishap::Off => "⚠ **Mishap** · a complication, if the referee wants one".to_owned(),
        });
    }
    lines
}

pub fn verdict(roll: &RollResult) -> String {
    let successes = count(roll.successes, "success", "successes");
    let mut parts = match (roll.successes > 0, roll.rounds.is_some()) {
        (true, true) => vec!["✅ **Hit**".to_owned(), successes],
        (true, false) => vec!["✅ **Success**".to_owned(), successes],
        (false, true) => vec!["❌ **Miss**".to_owned()],
        (false, false) => vec!["❌ **Failure**".to_owned()],
    };
    if roll.ammo_sixes > 0 {
        parts.push(count(roll.ammo_sixes, "ammo six", "ammo sixes"));
    }
    dotted(parts)
}

fn face(die: Die) -> String {
    match die.was {
        Some(was) => format!("{was}→**{}**", die.face),
        None => format!("**{}**", die.face),
    }
}

fn base(check: &Check, dice: &[Die]) -> String {
    let mut asked = join(check.pool.dice(), " ");
    if check.modifier != 0 {
        asked = format!("{asked} {}", signed(check.modifier));
    }
    format!("{asked} → {}", base_dice(dice))
}

pub fn base_dice(dice: &[Die]) -> String {
    dotted(dice.iter().map(|&die| format!("d{} {}", die.sides, face(die))))
}

/// A check as it could be typed.
pub fn asked(check: &Check) -> String {
    let modifier = (check.modifier != 0).then(|| signed(check.modifier));
    let ammo = check.shot.map(|shot| format!("ammo:{}", shot.dice));
    join([join(check.pool.dice(), " ")].into_iter().chain(modifier).chain(ammo), " ")
}

fn ammo(roll: &RollResult) -> Option<String> {
    let rounds = roll.rounds?;
    let dice = match &roll.ammo[..] {
        [] => "Single shot".to_owned(),
        dice => format!("Ammo {}", dotted(dice.iter().copied().map(face))),
    };
    let suppresses = if roll.suppresses && roll.successes == 0 { ", suppresses" } else { "" };
    Some(format!("{dice} → {}{suppresses}", count(rounds, "round", "rounds")))
}

fn cost(roll: &RollResult) -> Option<String> {
    let cost = roll.cost;
    let either = match roll.rules.push {
        Push::PerBane => "damage, stress or reliability",
        Push::OnFailure => "damage or stress",
    };
    let points = [(cost.damage, "damage"), (cost.stress, "stress"), (cost.unassigned, either)];
    let mut parts: Vec<String> = points.iter().filter(|(n, _)| *n > 0).map(|(n, what)| format!("{n} {what}")).collect();
    if cost.reliability > 0 {
        parts.push(format!("reliability −{}", cost.reliability));
    }
    match (roll.pushed, roll.jam, parts.is_empty()) {
        (false, ..) => None,
        (true, true, _) => Some(dotted(["⚠ **Jam**".to_owned()].into_iter().chain(parts))),
        (true, false, true) => Some("The push cost nothing".to_owned()),
        (true, false, false) => Some(format!("⚠ The push costs {}", dotted(parts))),
    }
}

pub const fn no_push(why: NoPush) -> &'static str {
    match why {
        NoPush::AlreadyPushed => "Already pushed: a roll is pushed only once.",
        NoPush::Unpushable => "Can't be pushed: this roll allows no push.",
        NoPush::NothingToReroll => "Can't be pushed: ones and successes stay, so no die is left to reroll.",
        NoPush::Succeeded => "Can't be pushed: under these rules only a failed roll can.",
        NoPush::Mishap => "Can't be pushed: under these rules a mishap stands.",
        NoPush::MustChoose => "No die shows 2 to 5, so pick the dice to push from the roll's menu.",
        NoPush::BadChoice => "Those dice can't be picked: a 1 always stays.",
    }
}
