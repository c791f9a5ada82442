//! The application's own emoji.

use serde_json::{Value, json};

use super::{Answer, invalid};
use crate::standin::{
    limits,
    world::{World, text},
};

fn emoji((id, name): (&u64, &String)) -> Value {
    json!({ "id": id.to_string(), "name": name })
}

pub fn list(world: &World) -> Answer {
    Ok(json!({ "items": Value::from_iter(world.emojis.iter().map(emoji)) }))
}

pub fn create(world: &mut World, body: &Value) -> Answer {
    limits::emoji(body, world.emojis.len()).map_err(invalid)?;
    let name = text(&body["name"]).to_owned();
    if world.emojis.values().any(|taken| *taken == name) {
        return Err(invalid(format!("the emoji name {name} is taken")));
    }
    let id = world.snowflake();
    world.emojis.insert(id, name.clone());
    Ok(emoji((&id, &name)))
}
