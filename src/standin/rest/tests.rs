use std::time::Duration;

use poise::serenity_prelude::Permissions;

use super::*;
use crate::standin::{events::StandInPlayer, state::InteractionKind};

fn world_with_player() -> (DiscordState, StandInPlayer) {
    let mut state = DiscordState::new(([127, 0, 0, 1], 1).into());
    let player = StandInPlayer::new(&mut state);
    (state, player)
}

/// Discord's error code, or 0.
fn code(state: &mut DiscordState, method: &str, path: &str, json: Value) -> u32 {
    route(state, method, path, &RequestBody { json, files: vec![] }, true, &QueryParameters::default())
        .map_or_else(|error| error.code, |_| 0)
}

#[test]
fn an_acknowledgement_is_taken_once_and_in_time() {
    let (mut state, player) = world_with_player();
    let _pending = [(); 2].map(|()| player.interact(&mut state, InteractionKind::Command, json!({}), None));
    let ids: Vec<u64> = state.interactions.keys().copied().collect();
    let answer = |state: &mut DiscordState, id: u64, content: &str| {
        code(
            state,
            "POST",
            &format!("/interactions/{id}/t{id}/callback"),
            json!({ "type": 4, "data": { "content": content } }),
        )
    };
    assert_eq!(answer(&mut state, ids[0], ""), 50035);
    assert_eq!(answer(&mut state, ids[0], "a"), 0);
    assert_eq!(answer(&mut state, ids[0], "a"), 40060);
    state.clock_offset += Duration::from_secs(4);
    assert_eq!(answer(&mut state, ids[1], "a"), 10062);

    let original = format!("/webhooks/1/t{}/messages/@original", ids[0]);
    assert_eq!(code(&mut state, "PATCH", &original, json!({ "content": "b" })), 0);
    state.clock_offset += Duration::from_secs(15 * 60);
    assert_eq!(code(&mut state, "PATCH", &original, json!({ "content": "b" })), 10015);
}

#[test]
fn channel_routes_take_permissions() {
    let (mut state, player) = world_with_player();
    let path = format!("/channels/{}/messages", player.channel);
    for (lost, expected) in
        [(Permissions::empty(), 0), (Permissions::EMBED_LINKS, 50013), (Permissions::VIEW_CHANNEL, 50001)]
    {
        state.channels.get_mut(&player.channel).unwrap().permissions -= lost;
        assert_eq!(code(&mut state, "POST", &path, json!({ "embeds": [{ "title": "a" }] })), expected);
    }
}
