//! `/health` and `/metrics`, for a supervisor. Neither asks for a password.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};
use tokio::{net::TcpListener, time::timeout};

use crate::{bot::gateway::Gateway, metrics::METRICS, store::Store};

const STORE_PATIENCE: Duration = Duration::from_secs(3);

pub struct Watched {
    pub store: Arc<dyn Store>,
    pub gateway: Arc<Gateway>,
}

pub async fn serve(listener: TcpListener, watched: Watched) {
    let routes = Router::new().route("/health", get(health)).route("/metrics", get(metrics));
    if let Err(error) = axum::serve(listener, routes.with_state(Arc::new(watched))).await {
        tracing::error!("the health port failed: {error}");
    }
}

async fn health(State(watched): State<Arc<Watched>>) -> (StatusCode, String) {
    let (connected, shards) = (watched.gateway.connected(), watched.gateway.shards.count());
    let trouble = match timeout(STORE_PATIENCE, watched.store.get("health")).await {
        Ok(Ok(_)) if connected >= shards => return (StatusCode::OK, "ok\n".to_owned()),
        Ok(Ok(_)) => format!("{connected} of {shards} shards are connected\n"),
        _ => "the store does not answer\n".to_owned(),
    };
    (StatusCode::SERVICE_UNAVAILABLE, trouble)
}

async fn metrics(State(watched): State<Arc<Watched>>) -> impl IntoResponse {
    METRICS.shards_connected.set(watched.gateway.connected().into());
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], METRICS.text())
}
