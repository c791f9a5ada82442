//! Using a message's buttons and menus, and filling in forms, by their labels.

use serde_json::{Value, json};

use super::{
    events::{PendingInteraction, StandInPlayer},
    state::{DiscordState, InteractionKind, StoredMessage, items, text},
};
use crate::rules::names::fold;

/// Splits a message's number off the end of a line, as in `Push #3`.
pub fn split_number(line: &str) -> (&str, Option<usize>) {
    let split = line.rsplit_once('#').and_then(|(rest, number)| Some((rest.trim_end(), Some(number.parse().ok()?))));
    split.unwrap_or((line, None))
}

/// The messages that a player's line may refer to, newest first: all that they see, or the one with that number.
pub fn candidate_messages(
    state: &DiscordState,
    player: StandInPlayer,
    number: Option<usize>,
) -> impl Iterator<Item = &StoredMessage> {
    state
        .visible(player.user, player.channel)
        .filter(move |message| number.is_none_or(|number| number == message.number))
}

fn controls(message: &StoredMessage) -> impl Iterator<Item = &Value> {
    message.components.iter().flat_map(|row| items(&row["components"])).filter(|control| control["disabled"] != true)
}

/// The candidate with that label, or else the first whose label starts with it.
fn find_by_label<'a>(candidates: impl Iterator<Item = &'a Value>, typed: &str) -> Option<&'a Value> {
    let starts =
        |candidate: &&Value| !fold(typed).is_empty() && fold(text(&candidate["label"])).starts_with(&fold(typed));
    let rank = |candidate: &&Value| {
        (!text(&candidate["label"]).eq_ignore_ascii_case(typed), fold(text(&candidate["label"])) != fold(typed))
    };
    candidates.filter(starts).min_by_key(rank)
}

pub fn press(state: &mut DiscordState, player: StandInPlayer, line: &str) -> Result<PendingInteraction, String> {
    let (label, number) = split_number(line);
    let found = candidate_messages(state, player, number).find_map(|message| {
        Some((
            message.id,
            find_by_label(controls(message).filter(|control| control["type"] == 2), label)?["custom_id"].clone(),
        ))
    });
    let (message, id) =
        found.ok_or_else(|| format!("No message here has a \"{label}\" button. Type help to see what you can do."))?;
    Ok(player.interact(
        state,
        InteractionKind::Component,
        json!({ "component_type": 2, "custom_id": id }),
        Some(message),
    ))
}

/// Picks options, separated by commas, from the newest menu that has them all.
pub fn choose(state: &mut DiscordState, player: StandInPlayer, line: &str) -> Result<PendingInteraction, String> {
    let (labels, number) = split_number(line);
    let found = candidate_messages(state, player, number).find_map(|message| {
        controls(message).find_map(|menu| {
            let pick =
                |label: &str| Some(find_by_label(items(&menu["options"]).iter(), label.trim())?["value"].clone());
            let values: Vec<Value> =
                pick(labels).map(|whole| vec![whole]).or_else(|| labels.split(',').map(pick).collect())?;
            let allowed = menu["min_values"].as_u64().unwrap_or(1)..=menu["max_values"].as_u64().unwrap_or(1);
            let data = json!({ "component_type": 3, "custom_id": menu["custom_id"], "values": values });
            allowed.contains(&(values.len() as u64)).then_some((message.id, data))
        })
    });
    let (message, data) = found.ok_or_else(|| format!("No menu here lets you choose \"{labels}\"."))?;
    Ok(player.interact(state, InteractionKind::Component, data, Some(message)))
}

/// Submits the player's open form. Answers are separated by `|`, and an empty one keeps what the field holds.
pub fn fill(state: &mut DiscordState, player: StandInPlayer, line: &str) -> Result<PendingInteraction, String> {
    let (modal, source) = state.modals.get(&player.user).cloned().ok_or("You have no form open.")?;
    let mut answers = line.split('|').map(str::trim);
    let mut rows = Vec::new();
    for input in items(&modal["components"]).iter().flat_map(|row| items(&row["components"])) {
        let value = answers.next().filter(|answer| !answer.is_empty()).unwrap_or(text(&input["value"]));
        let allowed = u64::from(input["required"] != false)..=input["max_length"].as_u64().unwrap_or(4000);
        if !allowed.contains(&(value.chars().count() as u64)) {
            return Err(format!("{} takes {} to {} characters.", input["label"], allowed.start(), allowed.end()));
        }
        rows.push(answered(&input["custom_id"], value));
    }
    state.modals.remove(&player.user);
    Ok(player.interact(
        state,
        InteractionKind::Modal,
        json!({ "custom_id": modal["custom_id"], "components": rows }),
        source,
    ))
}

/// One field of a submitted form, as Discord sends it.
pub fn answered(field: &Value, value: &str) -> Value {
    json!({ "type": 1, "components": [{ "type": 4, "custom_id": field, "value": value }] })
}
