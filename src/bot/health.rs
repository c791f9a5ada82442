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

const STORE_TIMEOUT: Duration = Duration::from_secs(3);

pub struct HealthTargets {
    pub store: Arc<dyn Store>,
    pub gateway: Arc<Gateway>,
}

pub async fn serve(listener: TcpListener, targets: HealthTargets) {
    let routes = Router::new().route("/health", get(health)).route("/metrics", get(metrics));
    if let Err(error) = axum::serve(listener, routes.with_state(Arc::new(targets))).await {
        tracing::error!("the health port failed: {error}");
    }
}

async fn health(State(targets): State<Arc<HealthTargets>>) -> (StatusCode, String) {
    let connected = targets.gateway.connected();
    let shards = targets.gateway.shards.count();
    let problem = match timeout(STORE_TIMEOUT, targets.store.get("health")).await {
        Ok(Ok(_)) if connected >= shards => return (StatusCode::OK, "ok\n".to_owned()),
        Ok(Ok(_)) => format!("{connected} of {shards} shards are connected\n"),
        _ => "the store does not answer\n".to_owned(),
    };
    (StatusCode::SERVICE_UNAVAILABLE, problem)
}

async fn metrics(State(targets): State<Arc<HealthTargets>>) -> impl IntoResponse {
    METRICS.shards_connected.set(targets.gateway.connected().into());
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], METRICS.text())
}
