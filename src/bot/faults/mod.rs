//! Tests of how the bot fares when Discord limits it or hangs. They move its clock on in place of waiting.

mod front;

use std::{sync::Arc, time::Duration};

use poise::serenity_prelude::HttpBuilder;

use self::front::{Fault, TestBot, advance_clock, within_timeout};
use crate::{
    discord::{
        event::DiscordEvent,
        message::Reply,
        sender::{MessageEdit, Sender},
    },
    engine::{Caller, ChannelId, MessageId},
    standin,
    store::CampaignPrefix,
};

pub use front::only_to_loopback;

const EDIT: &str = "PATCH /channels";
const FOLLOW_UP: &str = "POST /webhooks";
const HOUR: u64 = 3600;

async fn production() -> TestBot {
    TestBot::new(|_| None).await
}

#[track_caller]
fn assert_contains(shown: &str, part: &str) {
    assert!(shown.contains(part), "no {part:?} in:\n{shown}");
}

#[tokio::test]
async fn a_short_limit_is_waited_out_on_every_route() {
    for (part, fault, line, shown) in [
        (EDIT, Fault::Limited { seconds: 2 }, "/push", "#2 · edited"),
        (EDIT, Fault::LimitedGlobally { seconds: 2 }, "/push", "#2 · edited"),
        (FOLLOW_UP, Fault::Limited { seconds: 2 }, "/pack template", "weapons.csv"),
        ("/reactions/", Fault::Limited { seconds: 2 }, "/campaign settings reaction:true\n/roll B", "reacts with"),
    ] {
        let mut bot = production().await;
        let (before, line) = line.rsplit_once('\n').unwrap_or(("/help", line));
        bot.say(0, &format!("{before}\n/roll B C")).await;
        let earlier = bot.proxy.request_times(part).len();
        bot.proxy.inject(part, fault);
        bot.send(line);
        bot.proxy.wait_for_requests(part, earlier + 1).await;
        advance_clock(2).await;
        assert_contains(&bot.settle(0).await, shown);
        let requests = bot.proxy.request_times(part);
        assert!(requests[earlier + 1] - requests[earlier] >= Duration::from_secs(2), "{part}");
    }
}

#[tokio::test]
async fn a_limited_answer_is_sent_again_when_discord_says() {
    let mut bot = production().await;
    bot.proxy.inject("/callback", Fault::Limited { seconds: 2 });
    bot.send("/roll B C");
    bot.proxy.wait_for_requests("/callback", 1).await;
    advance_clock(2).await;
    assert_contains(&bot.settle(0).await, "d10 2 · d8 3");
    let requests = bot.proxy.request_times("/callback");
    assert!(requests[1] - requests[0] >= Duration::from_secs(2));

    bot.proxy.inject("/callback", Fault::Limited { seconds: HOUR });
    assert_contains(&bot.say(0, "push").await, "d10 2→2 · d8 3→3");
    assert_eq!(bot.proxy.request_times("/callback").len(), 3);
}

/// Only serenity's limiter holds a request back on the strength of an earlier answer's headers.
#[tokio::test]
async fn a_channel_that_is_limited_for_long_is_left_alone_and_its_messages_are_still_edited() {
    for fault in [Fault::BucketExhausted { seconds: HOUR }, Fault::Limited { seconds: HOUR }] {
        let mut bot = production().await;
        bot.proxy.inject(EDIT, fault);
        for roll in ["#1 · edited", "#3 · edited"] {
            bot.say(0, "/roll B C").await;
            let answers = bot.proxy.request_times("/callback").len();
            bot.send("/push");
            bot.proxy.wait_for_requests("/callback", answers + 1).await;
            advance_clock(7).await;
            assert_contains(&bot.settle(0).await, roll);
        }
        assert_eq!(bot.proxy.request_times(EDIT).len(), 1);
        assert_contains(&bot.say(0, "in #other\n/roll B C\n/push").await, "#5 · edited");
        assert_eq!(bot.proxy.request_times(EDIT).len(), 2);
    }
}

#[tokio::test]
async fn a_long_global_limit_holds_every_channel_s_requests_and_no_answer() {
    let mut bot = production().await;
    bot.proxy.inject(EDIT, Fault::LimitedGlobally { seconds: HOUR });
    bot.say(0, "/roll B C").await;
    bot.send("/push");
    bot.proxy.wait_for_requests(EDIT, 1).await;
    advance_clock(1).await;
    assert_contains(&bot.say(1, "in elsewhere#general\n/roll B C\n/push").await, "#3 · edited");
    advance_clock(6).await;
    assert_contains(&bot.settle(0).await, "#1 · edited");
    assert_eq!(bot.proxy.request_times(EDIT).len(), 1);

    advance_clock(HOUR).await;
    assert_contains(&bot.say(0, "/roll B C\n/push").await, "#5 · edited");
    assert_eq!(bot.proxy.request_times(EDIT).len(), 2);
}

#[tokio::test]
async fn an_edit_that_was_held_up_does_not_bury_a_later_one() {
    let mut bot = production().await;
    bot.say(0, "/roll B C").await;
    bot.proxy.inject(EDIT, Fault::Silent);
    bot.send("/push");
    bot.proxy.wait_for_requests(EDIT, 1).await;
    let answers = bot.proxy.request_times("/callback").len();
    bot.send("/undo");
    bot.proxy.wait_for_requests("/callback", answers + 1).await;
    advance_clock(7).await;
    bot.settle(0).await;
    assert_contains(&bot.say(0, "show #1").await, "Push undone");
}

#[tokio::test]
async fn a_hung_answer_times_out_and_holds_up_nobody() {
    let mut bot = production().await;
    bot.proxy.inject("/callback", Fault::Silent);
    bot.send("/roll B C # Lost");
    bot.proxy.wait_for_requests("/callback", 1).await;
    assert_contains(&bot.say(1, "as Sam\n/roll B C\npush").await, "pushed");
    // By now Discord would no longer take the answer.
    bot.standin.wait(Duration::from_secs(16));
    advance_clock(16).await;
    assert_contains(&bot.settle(0).await, "Delayed answer to Alex");
    assert_contains(&bot.say(0, "as Alex\n/push").await, "Lost · pushed");
}

#[tokio::test]
async fn a_hung_download_times_out_and_holds_up_nobody() {
    // In production, files come only from Discord's own hosts.
    let mut bot = TestBot::new(|standin| Some(standin.url())).await;
    bot.say(0, "/pack template").await;
    bot.standin.slow_down("GET /attachments", Duration::from_secs(HOUR));
    bot.send("/pack load pack.toml");
    assert_contains(&bot.say(1, "/roll B C\n/pack list").await, "No file is loaded yet");
    advance_clock(2).await;
    advance_clock(14).await;
    assert_contains(&bot.settle(0).await, "couldn't fetch the file");
}

#[tokio::test]
async fn the_bot_answers_while_registering_its_commands_is_limited() {
    let mut bot = TestBot::without_bot().await;
    crate::fuzz::register(&bot.standin).await;
    bot.proxy.inject("/commands", Fault::Limited { seconds: HOUR });
    bot.start(None);
    bot.proxy.wait_for_requests("/commands", 1).await;
    assert_contains(&bot.say(0, "/roll B C").await, "d10 2 · d8 3");

    let registered = bot.standin.registered();
    // serenity waits once more for the reset, which it tells by the calendar's clock.
    advance_clock(HOUR).await;
    advance_clock(HOUR).await;
    within_timeout(registered).await;
}

#[tokio::test]
async fn the_upload_of_die_faces_is_tried_again_ever_later() {
    const LIST: &str = "GET /applications";
    let mut bot = TestBot::without_bot().await;
    let mut tried = bot.activity.faces_tried.subscribe();
    bot.standin.fail("POST /applications", 500, 3);
    bot.start(None);
    for (tries, wait) in [(1, 60), (2, 600), (3, HOUR)] {
        within_timeout(tried.changed()).await.unwrap();
        assert!(!bot.say(0, "/roll B C").await.contains('‹'));
        advance_clock(wait / 2).await;
        advance_clock(0).await;
        assert_eq!(bot.proxy.request_times(LIST).len(), tries);
        advance_clock(wait / 2).await;
    }
    within_timeout(tried.changed()).await.unwrap();
    assert_contains(&bot.say(0, "/roll B C").await, "‹d10 2› ‹d8 3›");
}

/// serenity's limiter would keep a bucket for each suggestion's answer, and obey this one.
#[tokio::test]
async fn suggestions_pass_no_limiter() {
    let mut bot = production().await;
    bot.proxy.inject("/callback", Fault::Limited { seconds: HOUR });
    assert_eq!(bot.say(0, "suggest /roll re").await, "");
    assert_contains(&bot.say(0, "suggest /roll re").await, "Suggestions");
}

#[tokio::test]
async fn an_edit_replaces_or_removes_the_file() {
    let mut bot = production().await;
    bot.say(0, "/odds B C share:true").await;
    let web = only_to_loopback(reqwest::Client::builder()).build().unwrap();
    let sender = Sender::new(HttpBuilder::new(standin::TOKEN).client(web.clone()).build(), web, Arc::default());
    let caller = Caller::maintenance(&CampaignPrefix::new("g1", 0)).unwrap();
    let event = DiscordEvent::after_restart(Caller { channel: ChannelId(bot.console.channel()), ..caller });
    let chart = sender.fetch_after(&event, MessageId(0), standin::BOT.into()).await.unwrap().remove(0);
    for file in [Some(("map.png".to_owned(), vec![1, 2, 3])), None] {
        let reply = Reply { file: file.clone(), ..Reply::public("Now") };
        let edit = MessageEdit { message: chart.id, reply: &reply, revision: None, even_if_same: false };
        sender.edit(&event, edit).await.unwrap();
        let expected = if file.is_some() { "#2\nNow\n📎 map.png (3 bytes)\n" } else { "#2\nNow\n" };
        assert!(bot.say(0, "show").await.ends_with(expected));
    }
}
