//! Tests of how the bot fares when Discord limits it or hangs. They move its clock on in place of waiting.

mod front;

use std::{sync::Arc, time::Duration};

use poise::serenity_prelude::HttpBuilder;

use self::front::{Table, Trouble, skip, soon};
use crate::{
    discord::{
        event::Event,
        message::Reply,
        sender::{Edit, Sender},
    },
    engine::{ChannelId, MessageId, Seat},
    standin,
    store::Shelf,
};

pub use front::only_to_loopback;

const EDIT: &str = "PATCH /channels";
const FOLLOW_UP: &str = "POST /webhooks";
const HOUR: u64 = 3600;

async fn production() -> Table {
    Table::new(|_| None).await
}

#[track_caller]
fn has(shown: &str, part: &str) {
    assert!(shown.contains(part), "no {part:?} in:\n{shown}");
}

#[tokio::test]
async fn a_short_limit_is_waited_out_on_every_route() {
    for (part, trouble, line, shown) in [
        (EDIT, Trouble::Limited(2), "/push", "#2 · edited"),
        (EDIT, Trouble::LimitedGlobally(2), "/push", "#2 · edited"),
        (FOLLOW_UP, Trouble::Limited(2), "/pack template", "weapons.csv"),
        ("/reactions/", Trouble::Limited(2), "/campaign settings reaction:true\n/roll B", "reacts with"),
    ] {
        let mut t = production().await;
        let (before, line) = line.rsplit_once('\n').unwrap_or(("/help", line));
        t.say(0, &format!("{before}\n/roll B C")).await;
        let earlier = t.front.heard(part).len();
        t.front.trouble(part, trouble);
        t.send(line);
        t.front.hears(part, earlier + 1).await;
        skip(2).await;
        has(&t.settle(0).await, shown);
        let heard = t.front.heard(part);
        assert!(heard[earlier + 1] - heard[earlier] >= Duration::from_secs(2), "{part}");
    }
}

#[tokio::test]
async fn a_limited_answer_is_sent_again_when_discord_says() {
    let mut t = production().await;
    t.front.trouble("/callback", Trouble::Limited(2));
    t.send("/roll B C");
    t.front.hears("/callback", 1).await;
    skip(2).await;
    has(&t.settle(0).await, "d10 2 · d8 3");
    let heard = t.front.heard("/callback");
    assert!(heard[1] - heard[0] >= Duration::from_secs(2));

    t.front.trouble("/callback", Trouble::Limited(HOUR));
    has(&t.say(0, "push").await, "d10 2→2 · d8 3→3");
    assert_eq!(t.front.heard("/callback").len(), 3);
}

/// Only serenity's limiter holds a request back on the strength of an earlier answer's headers.
#[tokio::test]
async fn a_channel_that_is_limited_for_long_is_left_alone_and_its_messages_are_still_edited() {
    for trouble in [Trouble::Spent(HOUR), Trouble::Limited(HOUR)] {
        let mut t = production().await;
        t.front.trouble(EDIT, trouble);
        for roll in ["#1 · edited", "#3 · edited"] {
            t.say(0, "/roll B C").await;
            let answers = t.front.heard("/callback").len();
            t.send("/push");
            t.front.hears("/callback", answers + 1).await;
            skip(7).await;
            has(&t.settle(0).await, roll);
        }
        assert_eq!(t.front.heard(EDIT).len(), 1);
        has(&t.say(0, "in #other\n/roll B C\n/push").await, "#5 · edited");
        assert_eq!(t.front.heard(EDIT).len(), 2);
    }
}

#[tokio::test]
async fn a_long_global_limit_holds_every_channel_s_requests_and_no_answer() {
    let mut t = production().await;
    t.front.trouble(EDIT, Trouble::LimitedGlobally(HOUR));
    t.say(0, "/roll B C").await;
    t.send("/push");
    t.front.hears(EDIT, 1).await;
    skip(1).await;
    has(&t.say(1, "in elsewhere#general\n/roll B C\n/push").await, "#3 · edited");
    skip(6).await;
    has(&t.settle(0).await, "#1 · edited");
    assert_eq!(t.front.heard(EDIT).len(), 1);

    skip(HOUR).await;
    has(&t.say(0, "/roll B C\n/push").await, "#5 · edited");
    assert_eq!(t.front.heard(EDIT).len(), 2);
}

#[tokio::test]
async fn an_edit_that_was_held_up_does_not_bury_a_later_one() {
    let mut t = production().await;
    t.say(0, "/roll B C").await;
    t.front.trouble(EDIT, Trouble::Silent);
    t.send("/push");
    t.front.hears(EDIT, 1).await;
    let answers = t.front.heard("/callback").len();
    t.send("/undo");
    t.front.hears("/callback", answers + 1).await;
    skip(7).await;
    t.settle(0).await;
    has(&t.say(0, "show #1").await, "Push undone");
}

#[tokio::test]
async fn a_hung_answer_times_out_and_holds_up_nobody() {
    let mut t = production().await;
    t.front.trouble("/callback", Trouble::Silent);
    t.send("/roll B C # Lost");
    t.front.hears("/callback", 1).await;
    has(&t.say(1, "as Sam\n/roll B C\npush").await, "pushed");
    // By now Discord would no longer take the answer.
    t.standin.wait(Duration::from_secs(16));
    skip(16).await;
    has(&t.settle(0).await, "Delayed answer to Alex");
    has(&t.say(0, "as Alex\n/push").await, "Lost · pushed");
}

#[tokio::test]
async fn a_hung_download_times_out_and_holds_up_nobody() {
    // In production, files come only from Discord's own hosts.
    let mut t = Table::new(|standin| Some(standin.url())).await;
    t.say(0, "/pack template").await;
    t.standin.slow_down("GET /attachments", Duration::from_secs(HOUR));
    t.send("/pack load pack.toml");
    has(&t.say(1, "/roll B C\n/pack list").await, "None yet");
    skip(2).await;
    skip(14).await;
    has(&t.settle(0).await, "couldn't fetch the file");
}

#[tokio::test]
async fn the_bot_answers_while_registering_its_commands_is_limited() {
    let mut t = Table::without_bot().await;
    crate::fuzz::register(&t.standin).await;
    t.front.trouble("/commands", Trouble::Limited(HOUR));
    t.start(None);
    t.front.hears("/commands", 1).await;
    has(&t.say(0, "/roll B C").await, "d10 2 · d8 3");

    let registered = t.standin.registered();
    // serenity waits once more for the reset, which it tells by the calendar's clock.
    skip(HOUR).await;
    skip(HOUR).await;
    soon(registered).await;
}

#[tokio::test]
async fn the_upload_of_die_faces_is_tried_again_ever_later() {
    const LIST: &str = "GET /applications";
    let mut t = Table::without_bot().await;
    let mut tried = t.activity.faces_tried.subscribe();
    t.standin.fail("POST /applications", 500, 3);
    t.start(None);
    for (tries, wait) in [(1, 60), (2, 600), (3, HOUR)] {
        soon(tried.changed()).await.unwrap();
        assert!(!t.say(0, "/roll B C").await.contains('‹'));
        skip(wait / 2).await;
        skip(0).await;
        assert_eq!(t.front.heard(LIST).len(), tries);
        skip(wait / 2).await;
    }
    soon(tried.changed()).await.unwrap();
    has(&t.say(0, "/roll B C").await, "‹d10 2› ‹d8 3›");
}

/// serenity's limiter would keep a bucket for each suggestion's answer, and obey this one.
#[tokio::test]
async fn suggestions_pass_no_limiter() {
    let mut t = production().await;
    t.front.trouble("/callback", Trouble::Limited(HOUR));
    assert_eq!(t.say(0, "suggest /roll re").await, "");
    has(&t.say(0, "suggest /roll re").await, "Suggestions");
}

#[tokio::test]
async fn an_edit_replaces_or_removes_the_file() {
    let mut t = production().await;
    t.say(0, "/odds B C share:true").await;
    let web = only_to_loopback(reqwest::Client::builder()).build().unwrap();
    let sender = Sender::new(HttpBuilder::new(standin::TOKEN).client(web.clone()).build(), web, Arc::default());
    let seat = Seat::keeping(&Shelf::new("g1", 0)).unwrap();
    let event = Event::after_restart(Seat { channel: ChannelId(t.console.channel()), ..seat });
    let chart = sender.fetch_after(&event, MessageId(0), standin::BOT.into()).await.unwrap().remove(0);
    for file in [Some(("map.png".to_owned(), vec![1, 2, 3])), None] {
        let reply = Reply { file: file.clone(), ..Reply::public("Now") };
        let edit = Edit { message: chart.id, reply: &reply, revision: None, even_if_same: false };
        sender.edit(&event, edit).await.unwrap();
        let expected = if file.is_some() { "#2\nNow\n📎 map.png (3 bytes)\n" } else { "#2\nNow\n" };
        assert!(t.say(0, "show").await.ends_with(expected));
    }
}
