//! The application's own emoji.

use serde_json::{Value, json};

use super::{ApiResult, invalid};
use crate::standin::{
    limits,
    state::{DiscordState, text},
};

fn emoji((id, name): (&u64, &String)) -> Value {
    json!({ "id": id.to_string(), "name": name })
}

pub fn list(state: &DiscordState) -> ApiResult {
    Ok(json!({ "items": Value::from_iter(state.emojis.iter().map(emoji)) }))
}

pub fn create(state: &mut DiscordState, body: &Value) -> ApiResult {
    limits::emoji(body, state.emojis.len()).map_err(invalid)?;
    let name = text(&body["name"]).to_owned();
    if state.emojis.values().any(|taken| *taken == name) {
        return Err(invalid(format!("the emoji name {name} is taken")));
    }
    let id = state.snowflake();
    state.emojis.insert(id, name.clone());
    Ok(emoji((&id, &name)))
}
