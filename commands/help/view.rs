//! The first help page, the pages for tasks, and the list of the features' own.

use std::borrow::Cow;

use itertools::Itertools;
use poise::{ChoiceParameter, CommandParameterChoice};

use super::HelpAction;
use crate::{
    commands::base::{Call, Feature, HelpPage},
    discord::{
        control::Control,
        message::{Card, Menu, Reply},
    },
    i18n::t,
    table::{CampaignId, UntypedId},
};

const TASKS: &[HelpPage] = &[
    HelpPage { topic: "roll", order: 0, title: || t!(help_task_roll_title), text: || t!(help_task_roll) },
    HelpPage {
        topic: "character",
        order: 0,
        title: || t!(help_task_character_title),
        text: || t!(help_task_character),
    },
    HelpPage { topic: "enemies", order: 0, title: || t!(help_task_enemies_title), text: || t!(help_task_enemies) },
    HelpPage { topic: "fight", order: 0, title: || t!(help_task_fight_title), text: || t!(help_task_fight) },
    HelpPage { topic: "cover", order: 0, title: || t!(help_task_cover_title), text: || t!(help_task_cover) },
    HelpPage {
        topic: "first_aid",
        order: 0,
        title: || t!(help_task_first_aid_title),
        text: || t!(help_task_first_aid),
    },
    HelpPage { topic: "reload", order: 0, title: || t!(help_task_reload_title), text: || t!(help_task_reload) },
    HelpPage { topic: "loot", order: 0, title: || t!(help_task_loot_title), text: || t!(help_task_loot) },
    HelpPage { topic: "xp", order: 0, title: || t!(help_task_xp_title), text: || t!(help_task_xp) },
    HelpPage { topic: "book", order: 0, title: || t!(help_task_book_title), text: || t!(help_task_book) },
];

pub struct HelpTopic(pub &'static HelpPage);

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

fn pages_of(menu: HelpAction) -> Vec<&'static HelpPage> {
    match menu {
        HelpAction::HelpTask => TASKS.iter().collect(),
        HelpAction::HelpTopic => pages().collect(),
    }
}

pub fn named(menu: HelpAction, name: &str) -> Option<&'static HelpPage> {
    pages_of(menu).into_iter().find(|page| page.topic == name)
}

pub fn page(call: &Call<'_>, page: Option<&HelpPage>) -> Reply {
    let (title, text) =
        page.map_or_else(|| (t!(help_start_title), t!(help_start)), |page| ((page.title)(), (page.text)()));
    let has_link = page.is_none_or(|page| page.topic == "privacy");
    let link = call.app.privacy_url.iter().filter(|_| has_link).map(|url| t!(help_privacy_link, url = url.as_str()));
    let lines = [call.with_mentions(&text)].into_iter().chain(link).collect();
    // The pages are the same in every campaign.
    let menu = |action: HelpAction, placeholder: String| Menu {
        control: Control::new(action, CampaignId::MAIN, UntypedId::default(), 0),
        placeholder,
        options: pages_of(action).into_iter().map(|page| ((page.title)(), page.topic.to_owned())).collect(),
        picks: 1..=1,
    };
    Reply {
        menus: vec![menu(HelpAction::HelpTask, t!(help_menu_tasks)), menu(HelpAction::HelpTopic, t!(help_menu_topics))],
        ..Reply::from(Card { footer: t!(help_footer), ..Card::new(title, lines) }).privately(true)
    }
}
