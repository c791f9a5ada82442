//! Figures for whoever hosts the bot. None names a user or a server.

use std::sync::LazyLock;

use prometheus_client::{
    encoding::text::encode,
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::Registry,
};

pub static METRICS: LazyLock<Metrics> = LazyLock::new(|| Metrics {
    events: Histogram::new([0.005, 0.025, 0.1, 0.5, 1.5, 3.0, 15.0]),
    failures: Family::default(),
    rate_limited: Counter::default(),
    shards_connected: Gauge::default(),
    last_backup: Gauge::default(),
});

pub struct Metrics {
    pub events: Histogram,
    failures: Family<[(&'static str, &'static str); 1], Counter>,
    pub rate_limited: Counter,
    pub shards_connected: Gauge,
    pub last_backup: Gauge,
}

impl Metrics {
    pub fn failure(&self, kind: &'static str) {
        self.failures.get_or_create(&[("kind", kind)]).inc();
    }

    /// In the OpenMetrics text format.
    pub fn text(&self) -> String {
        let mut all = Registry::with_prefix("t2kbot");
        let mut text = String::new();
        all.register(
            "event_seconds",
            "Time spent on each interaction and reaction, follow-ups included",
            self.events.clone(),
        );
        all.register(
            "failures",
            "Faults of the store, of Discord, of the bot and of its upkeep",
            self.failures.clone(),
        );
        all.register("rate_limited", "Events turned away by the rate limit", self.rate_limited.clone());
        all.register("shards_connected", "This process's connected shards", self.shards_connected.clone());
        all.register(
            "last_backup_timestamp_seconds",
            "When the newest daily backup was made",
            self.last_backup.clone(),
        );
        encode(&mut text, &all).map_or_else(|_| String::new(), |()| text)
    }
}
