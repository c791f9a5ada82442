//! An encounter as a private message to the referee, and the fight that it may become.

use super::buttons::TravelAction;
use crate::{
    commands::{
        base::{Call, HandlerResult, LiveRecord, Response},
        map,
        shared::travel::words,
    },
    discord::{
        control::Control,
        message::{Button, Card, Reply},
        text::{bold_entry, code, dotted, escape, join, signed},
    },
    i18n::t,
    rules::travel::{Camp, encounters::Encounter},
    table::{
        ShiftId,
        fights::Fight,
        travel::{
            encounter::{self, ShownEncounter},
            panel::JourneyPanel,
        },
    },
};

fn lookout(encounter: &Encounter) -> String {
    let Some(roll) = &encounter.lookout else { return t!(travel_no_lookout) };
    let dice = match &roll.dice[..] {
        [] => t!(travel_roll_ruled, successes = roll.successes),
        dice => join(
            [words::dice(dice)].into_iter().chain((roll.modifier != 0).then(|| format!("({})", signed(roll.modifier)))),
            " ",
        ),
    };
    t!(travel_lookout, dice, has_seen = roll.successes > 0)
}

pub fn view(ShownEncounter { campaign, shift, encounter, open, mark, can_go_on }: &ShownEncounter) -> Reply {
    let mut lines = vec![encounter.text.as_deref().map_or_else(|| t!(travel_encounter_no_table), escape)];
    match &encounter.unmet {
        Some(conditions) => lines.push(t!(travel_encounter_unmet, conditions = code(conditions))),
        None => {
            let npcs = join(encounter.npcs.iter().map(|(name, count)| format!("{} ×{count}", bold_entry(name))), ", ");
            lines.extend([String::new()].into_iter().chain((!npcs.is_empty()).then_some(npcs)));
            let distance =
                t!(travel_distance, hexes = encounter.distance, meters = encounter.distance.saturating_mul(10));
            lines.push(dotted([
                distance,
                words::ground(encounter.ground),
                words::shift(encounter.shift),
                words::sky(encounter.sky),
            ]));
            lines.push(lookout(encounter));
            lines.extend((encounter.camp == Some(Camp::Hidden)).then(|| t!(travel_camp_is_hidden)));
        }
    }
    let button = |label: String, action: TravelAction, step: u32| {
        Button::new(label, Control::new(action, *campaign, *shift, step.into()))
    };
    let goes_on = *open == 1 && *can_go_on;
    let buttons = [
        button(t!(travel_button_fight), TravelAction::EncounterFight, *mark),
        button(t!(travel_button_fight_on_map), TravelAction::EncounterMap, *mark),
        match goes_on {
            true => button(t!(travel_button_go), TravelAction::TravelGo, 0),
            false => button(t!(travel_button_no_fight), TravelAction::EncounterPass, *mark),
        },
    ];
    let notes = [
        encounter.is_starter.then(|| t!(travel_encounter_is_ours)),
        (*open > 1).then(|| t!(travel_more_encounters, count = open - 1)),
    ];
    let card = Card::new(t!(travel_encounter_title, pick = escape(&encounter.pick)), lines);
    Reply {
        buttons: buttons.into_iter().filter(|_| *open > 0).collect(),
        private: true,
        ..Card { footer: dotted(notes.into_iter().flatten()), ..card }.into()
    }
}

pub async fn fight(call: &Call<'_>, pressed: Option<(ShiftId, usize)>, on_map: bool) -> HandlerResult {
    let started = call.act(|tx| Box::pin(encounter::fight(tx, pressed, on_map))).await?;
    let map = started.map.as_ref().map(|made| map::view::made(made).content);
    let is_nearer = started.map.is_some_and(|made| made.distance != started.distance);
    let distance = (map.is_none() || is_nearer).then(|| t!(travel_fight_distance, hexes = started.distance, is_nearer));
    let news = Reply::public(join([t!(travel_fight_begins)].into_iter().chain(map).chain(distance), " "));
    Ok(Response::send(news)
        .and(Response::show(LiveRecord::here::<Fight>()))
        .stale([LiveRecord::here::<JourneyPanel>()]))
}
