//! The lines that describe any roll, in Discord and on the command line.

use crate::{
    commands::shared::words,
    discord::text::{dotted, join, signed},
    i18n::t,
    rules::{
        location::HitLocation,
        options::{Mishap, Push},
        roll::{CannotPush, Check, Die, RollResult},
    },
};

/// What a sheet adds to a roll's lines.
#[derive(Default)]
pub struct RollLineExtras<'a> {
    pub sources: Option<String>,
    /// The ratings and the modifier.
    pub check: Option<&'a Check>,
    /// Rounds left, and the capacity.
    pub magazine: Option<(u32, u32)>,
    pub contest: Option<OpposingResult>,
}

/// For a roll that another side's may beat.
#[derive(Clone, Copy)]
pub enum OpposingResult {
    /// The other side's successes are not known here.
    Undecided,
    Against(u32),
}

impl OpposingResult {
    /// `None` where the roll's own verdict holds.
    pub fn verdict(self, roll: &RollResult) -> Option<String> {
        let count = roll.successes;
        match self {
            Self::Undecided if count > 0 => Some(format!("**{}**", t!(roll_successes, count))),
            Self::Against(theirs) if (1..=theirs).contains(&count) => {
                Some(dotted([t!(roll_failure), t!(roll_successes_against, count, theirs)]))
            }
            _ => None,
        }
    }
}

/// The verdict first, then the dice, then what they cost.
pub fn lines(roll: &RollResult, extras: RollLineExtras<'_>) -> Vec<String> {
    let mut lines = vec![extras.contest.and_then(|contest| contest.verdict(roll)).unwrap_or_else(|| verdict(roll))];
    lines.extend(extras.sources);
    lines.push(extras.check.map_or_else(|| base_dice(&roll.base), |check| base(check, &roll.base)));
    let left = extras.magazine.map(|(left, capacity)| format!(" · **{left}/{capacity}**")).unwrap_or_default();
    lines.extend(ammo(roll).map(|line| line + &left));
    lines.extend(
        roll.location.map(|face| t!(roll_location, face, location = words::location(HitLocation::of_d6(face)))),
    );
    lines.extend(cost(roll));
    if roll.mishap {
        lines.push(match roll.rules.mishap {
            Mishap::BlocksPush => t!(roll_mishap_blocks_push),
            Mishap::Flag | Mishap::Off => t!(roll_mishap_optional),
        });
    }
    lines
}

pub fn verdict(roll: &RollResult) -> String {
    let successes = t!(roll_successes, count = roll.successes);
    let mut parts = match (roll.successes > 0, roll.rounds.is_some()) {
        (true, true) => vec![t!(roll_hit), successes],
        (true, false) => vec![t!(roll_success), successes],
        (false, true) => vec![t!(roll_miss)],
        (false, false) => vec![t!(roll_failure)],
    };
    if roll.ammo_sixes > 0 {
        parts.push(t!(roll_ammo_sixes, count = roll.ammo_sixes));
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
pub fn check_notation(check: &Check) -> String {
    let modifier = (check.modifier != 0).then(|| signed(check.modifier));
    let ammo = check.shot.map(|shot| format!("ammo:{}", shot.dice));
    join([join(check.pool.dice(), " ")].into_iter().chain(modifier).chain(ammo), " ")
}

fn ammo(roll: &RollResult) -> Option<String> {
    let rounds = roll.rounds?;
    let dice = match &roll.ammo[..] {
        [] => t!(roll_single_shot),
        dice => t!(roll_ammo_dice, faces = dotted(dice.iter().copied().map(face))),
    };
    let spent = if roll.suppresses && roll.successes == 0 {
        t!(roll_rounds_suppressing, count = rounds)
    } else {
        t!(roll_rounds, count = rounds)
    };
    Some(format!("{dice} → {spent}"))
}

fn cost(roll: &RollResult) -> Option<String> {
    let cost = roll.cost;
    let parts = [
        (cost.damage > 0).then(|| t!(roll_cost_damage, points = cost.damage)),
        (cost.stress > 0).then(|| t!(roll_cost_stress, points = cost.stress)),
        (cost.unassigned > 0).then(|| match roll.rules.push {
            Push::PerBane => t!(roll_cost_any, points = cost.unassigned),
            Push::OnFailure => t!(roll_cost_damage_or_stress, points = cost.unassigned),
        }),
        (cost.reliability > 0).then(|| t!(roll_cost_reliability, points = cost.reliability)),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    match (roll.pushed, roll.jam, parts.is_empty()) {
        (false, ..) => None,
        (true, true, _) => Some(dotted([t!(roll_jam)].into_iter().chain(parts))),
        (true, false, true) => Some(t!(roll_push_free)),
        (true, false, false) => Some(t!(roll_push_costs, costs = dotted(parts))),
    }
}

pub fn explain_no_push(why: CannotPush) -> String {
    match why {
        CannotPush::AlreadyPushed => t!(roll_no_push_already_pushed),
        CannotPush::Unpushable => t!(roll_no_push_unpushable),
        CannotPush::NothingToReroll => t!(roll_no_push_nothing_to_reroll),
        CannotPush::Succeeded => t!(roll_no_push_succeeded),
        CannotPush::Mishap => t!(roll_no_push_mishap),
        CannotPush::MustChoose => t!(roll_no_push_must_choose),
        CannotPush::BadChoice => t!(roll_no_push_bad_choice),
    }
}
