//! The practice table's lines.

use poise::{
    builtins::create_application_commands,
    serenity_prelude::{Http, HttpBuilder},
};
use proptest::{collection::vec, prelude::*, test_runner::TestRunner};
use serde_json::json;

use super::variations_of_examples;
use crate::standin::{self, Console, StandIn};

#[rustfmt::skip]
const LINES: &[&str] = &[
    "/roll B C +1 ammo:3 visibility:secret", "/gear weapon name:Rifle rof:5 armor:-1 blast:C", "/init add Guard count:2 hidden:true",
    "/campaign referee user:@Sam role:@GM", "suggest /roll re", "suggest /gear give item:Rope to:", "push #1", "press Push",
    "choose One, Two #1", "fill A | B", "react 🔄 #1", "as Sam", "role GM", "in dm", "in guest", "in far#ops/thread",
    "in #general", "deny embed links", "allow all", "show #1", "delete #9",
];

/// Registers the bot's commands with no bot running, and returns the client that did.
pub async fn register(standin: &StandIn) -> Http {
    let http = HttpBuilder::new(standin::TOKEN).proxy(standin.url()).ratelimiter_disabled(true);
    let http = http.client(reqwest::Client::builder().no_proxy().build().unwrap()).application_id(1.into()).build();
    http.create_global_commands(&create_application_commands(
        &crate::commands::base::router::framework_options().commands,
    ))
    .await
    .unwrap();
    http
}

#[tokio::test]
async fn a_line_sends_one_event_or_none_and_a_refused_one_sends_none() {
    let standin = StandIn::start().await.unwrap();
    let http = register(&standin).await;
    let channel = Console::new(&standin).channel();
    let menu = json!({ "type": 3, "custom_id": "m", "max_values": 2, "options": [
        { "label": "One", "value": "1" }, { "label": "Two", "value": "2" },
    ] });
    let rows = [menu, json!({ "type": 2, "style": 1, "label": "Push", "custom_id": "b" })];
    let rows = rows.map(|control| json!({ "type": 1, "components": [control] }));
    http.send_message(channel.into(), Vec::new(), &json!({ "components": rows })).await.unwrap();

    let played = TestRunner::new(crate::rules::seeded(300)).run(&vec(variations_of_examples(LINES), 1..8), |lines| {
        let mut console = Console::new(&standin);
        for line in lines {
            let before = console.events();
            let most = match console.send(&line) {
                Ok(_) => 1,
                Err(why) => {
                    prop_assert!(!why.is_empty());
                    0
                }
            };
            prop_assert!(console.events() - before <= most && !console.whereabouts().is_empty());
            console.shown();
        }
        Ok(())
    });
    played.unwrap();
}
