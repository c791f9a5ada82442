use std::time::Duration;

use poise::serenity_prelude::Permissions;

use super::*;
use crate::standin::{events::Player, world::Kind};

fn table() -> (World, Player) {
    let mut world = World::new(([127, 0, 0, 1], 1).into());
    let player = Player::new(&mut world);
    (world, player)
}

/// Discord's error code, or 0.
fn code(world: &mut World, method: &str, path: &str, json: Value) -> u32 {
    route(world, method, path, &Body { json, files: vec![] }, true, &Parameters::default())
        .map_or_else(|refusal| refusal.1, |_| 0)
}

#[test]
fn an_acknowledgement_is_taken_once_and_in_time() {
    let (mut world, player) = table();
    let _pending = [(); 2].map(|()| player.interact(&mut world, Kind::Command, json!({}), None));
    let ids: Vec<u64> = world.interactions.keys().copied().collect();
    let answer = |world: &mut World, id: u64, content: &str| {
        code(
            world,
            "POST",
            &format!("/interactions/{id}/t{id}/callback"),
            json!({ "type": 4, "data": { "content": content } }),
        )
    };
    assert_eq!(answer(&mut world, ids[0], ""), 50035);
    assert_eq!(answer(&mut world, ids[0], "a"), 0);
    assert_eq!(answer(&mut world, ids[0], "a"), 40060);
    world.skipped += Duration::from_secs(4);
    assert_eq!(answer(&mut world, ids[1], "a"), 10062);

    let original = format!("/webhooks/1/t{}/messages/@original", ids[0]);
    assert_eq!(code(&mut world, "PATCH", &original, json!({ "content": "b" })), 0);
    world.skipped += Duration::from_secs(15 * 60);
    assert_eq!(code(&mut world, "PATCH", &original, json!({ "content": "b" })), 10015);
}

#[test]
fn channel_routes_take_permissions() {
    let (mut world, player) = table();
    let path = format!("/channels/{}/messages", player.channel);
    for (lost, expected) in
        [(Permissions::empty(), 0), (Permissions::EMBED_LINKS, 50013), (Permissions::VIEW_CHANNEL, 50001)]
    {
        world.channels.get_mut(&player.channel).unwrap().permissions -= lost;
        assert_eq!(code(&mut world, "POST", &path, json!({ "embeds": [{ "title": "a" }] })), expected);
    }
}
