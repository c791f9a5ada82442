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
    i18n::t,
};

pub struct HelpTopic(&'static HelpPage);

fn pages() -> impl Iterator<Item = &'static HelpPage> {
    Feature::all().flat_map(|feature| feature.help).sorted_by_key(|page| (page.order, page.topic))
}

impl ChoiceParameter for HelpTopic {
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

pub fn page(topic: Option<HelpTopic>) -> Reply {
    let card = match topic {
        Some(HelpTopic(page)) => Card::new((page.title)(), vec![(page.text)()]),
        None => Card::new(t!(help_start_title), vec![t!(help_start)]),
    };
    let footer = t!(help_footer, topics = join(pages().map(|page| page.topic), ", "));
    Reply::from(Card { footer, ..card }).privately(true)
}
