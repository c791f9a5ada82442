//! What a roll from a sheet adds: suggestions, and the lines that tie it to the sheet.

use itertools::Itertools;

use super::faces::{OpposingResult, RollLineExtras};
use crate::{
    commands::{base::names::other_option, shared::map},
    discord::text::escape_entry,
    language::{self, LanguagePair, entry_in},
    rules::{
        map::movement::{BACKPACK_MODIFIER, stop_for},
        notation::Notation,
        sheet::prepare::PossibleBonus,
        vocabulary::{self, WordKind},
    },
    table::rolls::possible_bonuses,
};
use crate::{
    commands::{
        base::{
            Call, Context,
            names::{Suggestions, listed, offer},
        },
        shared::words,
    },
    discord::text::{bold, dotted, escape, join, signed},
    i18n::t,
    rules::{
        combat::stabilized,
        costs::RollCosts,
        names::fold,
        sheet::{Incapacitation, prepare::DiceSource},
        skill::Stat,
    },
    table::{
        macros,
        rolls::{
            MedicalAid, RollPurpose, VisibleRoll,
            costs::WaitingCosts,
            visible::{CharacterBasis, RollBasis},
        },
    },
};

/// The longest suggestion that Discord accepts.
const SUGGESTION_CHARS: usize = 100;

pub async fn suggest(_: Context<'_>, typed: &str) -> Suggestions {
    offer(complete(typed, Vec::new()))
}

/// For the commands that take the player's macros too.
pub async fn suggest_with_macros(ctx: Context<'_>, typed: &str) -> Suggestions {
    let call = Call::of(ctx).await;
    let completed = complete(typed, listed(&call, |tx| Box::pin(macros::names(tx))).await);
    let Some(notation) = typed.parse::<Notation>().ok().filter(Notation::needs_sheet) else { return offer(completed) };
    let character = other_option(ctx, "as");
    let notation = &notation;
    let helped = listed(&call, |tx| {
        Box::pin(async move {
            let bonuses = possible_bonuses(tx, character, notation).await?;
            Ok(bonuses
                .iter()
                .filter(|bonus| !typed.contains(entry_in(LanguagePair::current().reader, &bonus.name)))
                .map(|bonus| with_bonus(typed, notation, bonus))
                .collect())
        })
    });
    offer(completed.into_iter().chain(helped.await))
}

/// The typed roll with the bonus added, and named in its title.
fn with_bonus(typed: &str, notation: &Notation, bonus: &PossibleBonus) -> String {
    let reader = LanguagePair::current().reader;
    let dice = typed.split('#').next().unwrap_or_default().trim();
    let stat = notation
        .stat
        .or(notation.attribute.map(Stat::Attribute))
        .map(|stat| language::only(true, || words::stat(stat)))
        .unwrap_or_default();
    let dice = if fold(&stat).starts_with(&fold(dice)) { stat.to_lowercase() } else { dice.to_owned() };
    let short = format!(
        "{dice} {:+} # {} · {}",
        bonus.value,
        notation.title.as_ref().unwrap_or(&stat),
        entry_in(reader, &bonus.name)
    );
    let long = format!("{short} {}", entry_in(reader, &bonus.condition)).trim_end().to_owned();
    if long.chars().count() <= SUGGESTION_CHARS { long } else { short }
}

/// The first suggestion is the typed text unchanged. The others complete its first words.
fn complete(typed: &str, macros: Vec<String>) -> Vec<String> {
    // Text cut to fit a suggestion would be a different roll, so long text gets no suggestions.
    if typed.chars().count() > SUGGESTION_CHARS {
        return Vec::new();
    }
    let typed = typed.trim();
    let (start, rest) = typed.split_at(typed.find(|c: char| !c.is_alphabetic() && c != ' ').unwrap_or(typed.len()));
    let english = Stat::all().map(|stat| stat.to_string());
    let translated = Stat::all().map(|stat| vocabulary::for_reader(WordKind::Stats, &stat.to_string()));
    let names = macros.into_iter().chain(translated.chain(english).map(|name| name.to_lowercase()).unique());
    let completed = names.filter_map(|name| match fold(&name) {
        folded if folded.starts_with(&fold(typed)) && !typed.ends_with(['+', '-']) => Some(name),
        folded => (!start.is_empty() && folded.starts_with(&fold(start))).then(|| format!("{name} {rest}")),
    });
    [typed.to_owned()].into_iter().chain(completed.filter(|text| text != typed)).collect()
}

pub fn source(source: &DiceSource) -> String {
    match source {
        DiceSource::Die(stat, Some(rating)) => format!("{} {rating}", words::stat(*stat)),
        DiceSource::Die(stat, None) => t!(roll_source_untrained, stat = words::stat(*stat)),
        DiceSource::Morale(rating) => t!(roll_source_morale, rating = rating.to_string()),
        DiceSource::Named(name, value) => format!("{} {}", escape_entry(name), signed(*value)),
        DiceSource::Terrain(terrain) => format!("{} {}", map::words::terrain(*terrain), signed(terrain.mobility())),
        DiceSource::Backpack => t!(move_backpack, value = signed(BACKPACK_MODIFIER)),
        DiceSource::Typed(value) => t!(roll_source_modifier, value = signed(*value)),
    }
}

pub fn author(rolled: &VisibleRoll) -> String {
    let roller = &rolled.roller.name;
    rolled.basis.name().map_or_else(|| roller.clone(), |name| format!("{name} ({roller})"))
}

pub fn extras(rolled: &VisibleRoll) -> RollLineExtras<'_> {
    // Only the scene's message knows what the other side rolled.
    let is_contested = matches!(rolled.purpose, RollPurpose::Within(_)) && rolled.result.rounds.is_none();
    let contest = is_contested.then_some(OpposingResult::Undecided);
    let plain = RollLineExtras { contest, check: rolled.basis.check(), ..RollLineExtras::default() };
    let RollBasis::Character(character) = &rolled.basis else { return plain };
    let item = character.item.as_deref().map(|item| t!(roll_with_item, item = escape_entry(item)));
    let sources = Some(dotted(character.sources.iter().map(source).chain(item))).filter(|line| !line.is_empty());
    RollLineExtras { sources, magazine: character.magazine, ..plain }
}

/// What became of the character and the gear.
pub fn consequences(rolled: &VisibleRoll) -> Vec<String> {
    let (item, after, used_gear, gear_broke, down) = match &rolled.basis {
        RollBasis::Typed(_) => return Vec::new(),
        RollBasis::Character(character) => {
            let CharacterBasis { ref item, after, .. } = **character;
            let gear_broke = after.is_some_and(|after| after.broken);
            (item.as_deref(), after, item.is_some(), gear_broke, after.and_then(|after| after.down))
        }
        &RollBasis::Npc { used_gear, gear_broke, down, .. } => (None, None, used_gear, gear_broke, down),
    };
    let item = item.map_or_else(|| t!(roll_unnamed_gear), escape);
    let mut lines = Vec::new();
    if rolled.purpose == RollPurpose::Unjam {
        lines.push(t!(roll_unjam_result, item, cleared = rolled.result.successes > 0));
    }
    let totals = after.iter().flat_map(|after| {
        [
            after.damage.map(|(now, max)| t!(roll_total_damage, now, max)),
            after.stress.map(|(now, max)| t!(roll_total_stress, now, max)),
            after.reliability.map(|(now, max)| t!(roll_total_reliability, now, max)),
        ]
    });
    let totals = dotted(totals.flatten());
    lines.extend((!totals.is_empty()).then(|| t!(roll_totals, totals)));
    lines.extend(gear_broke.then(|| {
        if after.is_some_and(|after| after.is_vehicle) {
            t!(vehicle_roll_broken, vehicle = item)
        } else {
            t!(roll_gear_broken, item)
        }
    }));
    lines.extend((rolled.result.jam && used_gear).then(|| t!(roll_clear_jam)));
    let who = rolled.basis.name().map_or_else(|| t!(roll_unnamed_npc), bold);
    lines.extend(down.map(|down| match down {
        Incapacitation::Damage => t!(roll_down_by_damage, who),
        Incapacitation::Stress => t!(roll_down_by_stress, who),
        Incapacitation::Dead => t!(roll_down_dead, who),
    }));
    lines
}

/// What a roll's helpers and its purpose add to its lines.
pub fn purpose(rolled: &VisibleRoll) -> Vec<String> {
    let helpers = rolled.helpers.iter().map(|name| name.as_deref().map_or_else(|| t!(roll_unseen_helper), escape));
    let helped = (!rolled.helpers.is_empty())
        .then(|| t!(roll_assisted, helpers = join(helpers, ", "), bonus = rolled.helpers.len()));
    let successes = rolled.result.successes;
    let result = match &rolled.purpose {
        RollPurpose::Death(_) | RollPurpose::HiddenDeath if rolled.is_taken_back() => None,
        RollPurpose::Death(_) | RollPurpose::HiddenDeath if successes > 0 => Some(t!(roll_death_survived)),
        RollPurpose::Death(_) | RollPurpose::HiddenDeath if rolled.state.is_ok() => Some(t!(roll_death_if_kept)),
        RollPurpose::Death(_) | RollPurpose::HiddenDeath => Some(t!(roll_death_dead)),
        RollPurpose::Aid(aid) if aid.is_second_try => {
            Some(format!("{}\n{}", aid_result(aid, successes), t!(roll_aid_second_try, rallies = aid.rallies)))
        }
        RollPurpose::Aid(aid) => Some(aid_result(aid, successes)),
        RollPurpose::Run(_)
        | RollPurpose::Retreat { .. }
        | RollPurpose::Drive(..)
        | RollPurpose::FreeVehicle(_)
        | RollPurpose::RepairVehicle(..)
            if rolled.is_taken_back() =>
        {
            None
        }
        RollPurpose::Drive(..) if successes == 0 => Some(t!(vehicle_roll_stuck)),
        RollPurpose::Drive(_, drivers) if drivers.is_empty() => Some(t!(vehicle_roll_drives_on, more = successes - 1)),
        RollPurpose::FreeVehicle(_) => Some(t!(vehicle_roll_freed, is_free = successes > 0)),
        RollPurpose::RepairVehicle(_, job) => Some(crate::commands::shared::vehicle::repair_result(*job, successes)),
        RollPurpose::Run(_) if successes == 0 => Some(t!(move_roll_failed)),
        RollPurpose::Run(runners) | RollPurpose::Drive(_, runners) => {
            let stops = Vec::from_iter(runners.iter().filter_map(|(_, stops)| stop_for(stops, successes)).unique());
            Some(if rolled.involves_hidden {
                t!(move_roll_goes_on)
            } else {
                t!(move_roll_reaches, hexes = map::words::hexes(&stops))
            })
        }
        RollPurpose::Retreat { .. } => Some(t!(move_retreat_result, gets_away = successes > 0)),
        RollPurpose::Reload => Some(t!(roll_reloaded, is_fast = successes > 0)),
        _ => None,
    };
    helped.into_iter().chain(result).collect()
}

fn aid_result(aid: &MedicalAid, successes: u32) -> String {
    let patient = if aid.name.is_empty() { t!(roll_unnamed_patient) } else { bold(&aid.name) };
    match &aid.lethal {
        _ if successes == 0 => t!(roll_aid_failed, patient),
        _ if aid.rallies => t!(roll_rallied, patient, points = successes),
        Some((injury, interval)) => match stabilized(*interval) {
            Some(interval) => {
                t!(roll_aid_slowed, patient, injury = escape_entry(injury), interval = interval.to_string())
            }
            None => t!(roll_aid_stabilized, patient, injury = escape_entry(injury)),
        },
        None if aid.revives && aid.stressed => t!(roll_aid_still_stressed, patient, points = successes),
        None if aid.revives => t!(roll_aid_revived, patient, points = successes),
        None => t!(roll_aid_not_needed, patient),
    }
}

/// Such as `a blind roll: 12 rounds, 1 damage`.
pub fn waiting(waiting: &WaitingCosts) -> String {
    let RollCosts { damage, stress, wear, rounds, jam } = waiting.costs;
    let costs = [
        (rounds > 0).then(|| t!(roll_rounds, count = rounds)),
        (rounds < 0).then(|| t!(roll_rounds_fewer, count = rounds.unsigned_abs())),
        (damage > 0).then(|| t!(roll_cost_damage, points = damage)),
        (stress > 0).then(|| t!(roll_cost_stress, points = stress)),
        (wear > 0).then(|| t!(roll_cost_reliability, points = wear)),
        jam.then(|| t!(roll_cost_jam)),
    ];
    t!(roll_waiting_costs, audience = waiting.audience.to_string(), costs = join(costs.into_iter().flatten(), ", "))
}
