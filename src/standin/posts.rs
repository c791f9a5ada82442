//! A player's own messages, and the commands in a message's menu.

use serde_json::json;

use super::{
    controls,
    events::{PendingInteraction, StandInPlayer},
    state::{ClientUpdate, DiscordState, InteractionKind, MESSAGE_COMMAND, StoredMessage, text},
};

pub fn write(state: &mut DiscordState, player: StandInPlayer, content: &str) {
    state.posted += 1;
    let message = StoredMessage {
        id: state.snowflake(),
        number: state.posted,
        channel: player.channel,
        author: Some(player.user),
        content: content.to_owned(),
        ..StoredMessage::default()
    };
    state.updates.push(ClientUpdate::Posted { message: message.clone(), pinged: Vec::new() });
    state.messages.insert(message.id, message);
}

/// Uses the message command that the line names, on the newest post or the one with that number. `None` if it names none.
pub fn use_command(
    state: &mut DiscordState,
    player: StandInPlayer,
    line: &str,
) -> Option<Result<PendingInteraction, String>> {
    let (name, number) = controls::split_number(line);
    let is_meant = |command: &&serde_json::Value| {
        command["type"] == MESSAGE_COMMAND && text(&command["name"]).eq_ignore_ascii_case(name)
    };
    let command = state.commands.iter().find(is_meant)?;
    let post = controls::candidate_messages(state, player, number)
        .find(|message| number.is_some() || message.author.is_some());
    let Some(post) = post else { return Some(Err("Write a post first, such as: post I listen. [[B C]]".to_owned())) };
    let data = json!({
        "id": command["id"], "name": command["name"], "type": MESSAGE_COMMAND, "target_id": post.id.to_string(),
        "resolved": { "messages": { post.id.to_string(): state.message_json(post) } },
    });
    Some(Ok(player.interact(state, InteractionKind::Command, data, None)))
}
