//! The REST API: reading a request, finding its route and logging the answer.

mod channels;
mod emojis;
mod interactions;
mod messages;

use axum::{
    Json,
    body::Bytes,
    extract::{self, FromRequest, Multipart, Query, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::standin::{
    StandIn, TOKEN, limits,
    state::{AttachedFile, BOT, ClientUpdate, DiscordState, items},
};

/// A request that reached the stand-in.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RecordedRequest {
    pub method: String,
    /// Without `/api/v10` and the query.
    pub path: String,
    /// Null if there was none.
    pub body: Value,
    /// Why Discord would not have taken it. A failure ordered through [`StandIn::fail`] does not count.
    pub refused: Option<String>,
}

/// An error response.
struct ApiError {
    status: u16,
    /// Discord's own error code.
    code: u32,
    reason: String,
}

/// Null stands for 204.
type ApiResult = Result<Value, ApiError>;

fn refuse<T>(status: u16, code: u32, reason: &str) -> Result<T, ApiError> {
    Err(ApiError { status, code, reason: reason.to_owned() })
}

fn invalid(reason: String) -> ApiError {
    ApiError { status: 400, code: 50035, reason: format!("Invalid Form Body: {reason}") }
}

#[derive(Default)]
struct RequestBody {
    json: Value,
    files: Vec<AttachedFile>,
}

async fn read(request: extract::Request) -> Option<RequestBody> {
    let mut body = RequestBody::default();
    let kind = request.headers().get(header::CONTENT_TYPE);
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart")) {
        let bytes = Bytes::from_request(request, &()).await.ok()?;
        body.json = if bytes.is_empty() { Value::Null } else { serde_json::from_slice(&bytes).ok()? };
        return Some(body);
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = parts.next_field().await.ok()? {
        match (part.file_name().map(str::to_owned), part.bytes().await.ok()?) {
            (Some(name), bytes) => body.files.push(AttachedFile { name, bytes: bytes.into(), alt_text: String::new() }),
            (None, bytes) => body.json = serde_json::from_slice(&bytes).ok()?,
        }
    }
    Some(body)
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct QueryParameters {
    with_response: bool,
    after: u64,
    limit: Option<usize>,
}

async fn wait_if_slowed(standin: &StandIn, line: &str) {
    let delay = standin.state().faults.delay(line);
    if !delay.is_zero() {
        let count = |change: i32| {
            let mut state = standin.state();
            let underway = state.underway.entry(line.to_owned()).or_default();
            underway.now = underway.now.saturating_add_signed(change);
            underway.most = underway.most.max(underway.now);
        };
        count(1);
        tokio::time::sleep(delay).await;
        count(-1);
    }
}

pub async fn serve(State(standin): State<StandIn>, request: extract::Request) -> Response {
    let method = request.method().to_string();
    let uri = request.uri().clone();
    let path = uri.path().trim_start_matches("/api/v10").to_owned();
    let line = format!("{method} {path}");
    let authorized = request.headers().get(header::AUTHORIZATION).is_some_and(|value| *value == format!("Bot {TOKEN}"));
    let query = Query::try_from_uri(&uri).map(|Query(query)| query).unwrap_or_default();
    let body = read(request).await;
    wait_if_slowed(&standin, &line).await;
    if let Some(id) = path.strip_prefix("/attachments/") {
        let upload = id.parse().ok().and_then(|id| standin.state().uploads.get(&id).cloned());
        return upload.ok_or(StatusCode::NOT_FOUND).into_response();
    }

    let mut state = standin.state();
    let fault = state.faults.take(&line).map(|fault| (fault.status, fault.takes_effect));
    let answer = match (fault, &body) {
        (Some((_, false)), _) => Ok(Value::Null),
        (_, None) => refuse(400, 50109, "The request body is unreadable"),
        (_, Some(body)) => route(&mut state, &method, &path, body, authorized, &query),
    };
    let answer = fault.map_or(answer, |(status, _)| refuse(status, 0, "Ordered to fail"));
    let refused = answer.as_ref().err().filter(|_| fault.is_none()).map(|error| error.reason.clone());
    state.updates.extend(refused.iter().map(|reason| ClientUpdate::Refused { reason: format!("{method}: {reason}") }));
    if answer.is_ok() && method == "PUT" && path.ends_with("/commands") {
        standin.registrations.send_modify(|count| *count += 1);
    }
    state.requests.push(RecordedRequest { method, path, body: body.unwrap_or_default().json, refused });
    match answer {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(value) => Json(value).into_response(),
        Err(ApiError { status, code, reason }) => {
            let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
            (status, Json(json!({ "code": code, "message": reason }))).into_response()
        }
    }
}

fn route(
    state: &mut DiscordState,
    method: &str,
    path: &str,
    body: &RequestBody,
    authorized: bool,
    query: &QueryParameters,
) -> ApiResult {
    let id = |text: &str| text.parse::<u64>().unwrap_or(0);
    let gateway = format!("ws://{}", state.address);
    match (method, &path.split('/').skip(1).collect::<Vec<_>>()[..]) {
        ("GET", ["gateway"]) => Ok(json!({ "url": gateway })),
        ("POST", ["interactions", _, token, "callback"]) => {
            interactions::callback(state, token, body, query.with_response)
        }
        ("POST", ["webhooks", _, token]) => interactions::follow_up(state, token, body),
        (_, ["webhooks", _, token, "messages", message]) => {
            let message = interactions::message(state, token, message)?;
            messages::change(state, method, message, body)
        }
        _ if !authorized => refuse(401, 0, "401: Unauthorized"),
        ("GET", ["gateway", "bot"]) => {
            let remaining = 1000_u32.saturating_sub(state.gateway.counts.logins);
            let limit =
                json!({ "total": 1000, "remaining": remaining, "reset_after": 3_600_000, "max_concurrency": 1 });
            Ok(json!({ "url": gateway, "shards": 1, "session_start_limit": limit }))
        }
        ("GET", ["oauth2", "applications", "@me"]) => {
            Ok(json!({ "id": BOT.to_string(), "interactions_endpoint_url": state.endpoint }))
        }
        ("GET", ["applications", _, "commands"]) => {
            Ok(state.commands.iter().cloned().chain(state.faults.has_entry_point.then(entry_point)).collect())
        }
        ("PUT", ["applications", _, "commands"]) => register(state, &body.json),
        ("GET", ["applications", _, "emojis"]) => emojis::list(state),
        ("POST", ["applications", _, "emojis"]) => emojis::create(state, &body.json),
        ("GET", ["guilds", server, ..]) if state.removed_from.contains(&id(server)) => {
            refuse(404, 10004, "Unknown Guild")
        }
        ("GET", ["guilds", server]) => channels::server(id(server)),
        ("GET", ["guilds", server, "roles"]) => channels::roles(id(server)),
        ("GET", ["guilds", server, "channels"]) => channels::list(state, id(server)),
        ("GET", ["channels", channel]) => channels::get(state, id(channel)),
        ("GET", ["channels", thread, "thread-members", user]) => channels::thread_member(state, id(thread), id(user)),
        ("GET", ["channels", channel, "messages"]) => {
            messages::list(state, id(channel), query.after, query.limit.unwrap_or(50))
        }
        ("POST", ["channels", channel, "messages"]) => messages::post_in_channel(state, id(channel), body),
        ("PUT", ["channels", channel, "messages", message, "reactions", emoji, "@me" | "%40me"]) => {
            messages::react(state, id(channel), id(message), emoji)
        }
        (_, ["channels", channel, "messages", message]) => {
            messages::in_channel(state, method, id(channel), id(message), body)
        }
        _ => refuse(404, 0, "404: Not Found"),
    }
}

fn entry_point() -> Value {
    let id = BOT.to_string();
    json!({ "id": id, "version": id, "application_id": id, "type": 4, "name": "launch", "description": "Launch", "handler": 2 })
}

fn register(state: &mut DiscordState, commands: &Value) -> ApiResult {
    limits::commands(commands).map_err(invalid)?;
    let (entry_points, mut commands): (Vec<_>, Vec<_>) =
        items(commands).iter().cloned().partition(|command| command["type"] == 4);
    if state.faults.has_entry_point && entry_points.is_empty() {
        return refuse(400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation");
    }
    for (at, command) in commands.iter_mut().enumerate() {
        let id = (BOT + 1 + at as u64).to_string();
        let kind = command["type"].as_u64().unwrap_or(1);
        // A message command is registered without one, and comes back with an empty one.
        let description = command["description"].as_str().unwrap_or_default().to_owned();
        for (field, value) in [
            ("id", json!(id)),
            ("version", json!(id)),
            ("application_id", json!(BOT.to_string())),
            ("type", json!(kind)),
            ("description", json!(description)),
        ] {
            command[field] = value;
        }
    }
    state.commands = commands.clone().into();
    Ok(commands.into())
}

#[cfg(test)]
mod tests;
