//! The first help page, and the list of the features' own.

use std::borrow::Cow;

use itertools::Itertools;
use poise::{ChoiceParameter, CommandParameterChoice};

use crate::{
    commands::base::{Feature, HelpPage},
    discord::{
        message::{Card, Reply},
        text::join,
    },
};

const START: &str = "\
`/roll B C` attribute B, skill C
`/roll B C +1` with a modifier
`/roll B C +1 ammo:3` a burst
`/roll B # sneak` untrained, with a title

A is d12, B d10, C d8, D d6. A 6 or more is a success, 10 or more is two.

**Push** rerolls the 2s to 5s once, and then every 1 costs you. Tap it, react 🔄 or type `/push`, now or next week.";

pub struct Topic(&'static HelpPage);

fn pages() -> impl Iterator<Item = &'static HelpPage> {
    Feature::all().flat_map(|feature| feature.help).sorted_by_key(|page| (page.order, page.topic))
}

impl ChoiceParameter for Topic {
    fn list() -> Cow<'static, [CommandParameterChoice]> {
        let choice = |page: &HelpPage| CommandParameterChoice {
            name: page.topic.into(),
            localizations: Default::default(),
            __non_exhaustive: (),
        };
        pages().map(choice).collect()
    }

    fn from_index(index: usize) -> Option<Self> {
        pages().nth(index).map(Self)
    }

    fn from_name(name: &str) -> Option<Self> {
        pages().find(|page| page.topic == name).map(Self)
    }

    fn name(&self) -> &'static str {
        self.0.topic
    }

    fn localized_name(&self, _: &str) -> Option<&'static str> {
        None
    }
}

pub fn page(topic: Option<Topic>) -> Reply {
    let (title, text) = topic.map_or(("Rolling and pushing", START), |Topic(page)| (page.title, page.text));
    let footer = format!("More in /help: {}. An unofficial fan tool.", join(pages().map(|page| page.topic), ", "));
    Reply::from(Card { footer, ..Card::new(title, vec![text.into()]) }).privately(true)
}
