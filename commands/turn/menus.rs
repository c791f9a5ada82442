//! The menus of a panel. Each value is the JSON of what picking it does.

use crate::{
    commands::{
        base::CommandError,
        shared::{
            map,
            turn::{ControlPlace, TurnAction},
            words,
        },
    },
    discord::{
        message::{MENU_OPTIONS, Menu},
        text::{dotted, join},
    },
    i18n::t,
    table::{
        combat::turn::Offer,
        fights::panels::{ActorControl, MemberPick},
    },
};
use serde::{Serialize, de::DeserializeOwned};

pub fn read<V: DeserializeOwned>(picked: &[String]) -> Result<V, CommandError> {
    let [value] = picked else { return Err(CommandError::outdated()) };
    serde_json::from_str(value).map_err(|_| CommandError::outdated())
}

/// Collects the menus of one panel.
pub struct PanelMenus {
    action: TurnAction,
    actor: ActorControl,
    place: ControlPlace,
    pub menus: Vec<Menu>,
}

impl PanelMenus {
    pub const fn new(action: TurnAction, actor: ActorControl) -> Self {
        Self::at(action, actor, ControlPlace::Panel(0))
    }

    /// A message that stays takes one menu only.
    pub const fn at(action: TurnAction, actor: ActorControl, place: ControlPlace) -> Self {
        Self { action, actor, place, menus: Vec::new() }
    }

    /// A menu with no options is left out.
    pub fn add<V: Serialize>(&mut self, placeholder: String, options: impl IntoIterator<Item = (String, V)>) {
        let options =
            options.into_iter().filter_map(|(label, value)| Some((label, serde_json::to_string(&value).ok()?)));
        let place =
            if self.place == ControlPlace::Board { self.place } else { ControlPlace::Panel(self.menus.len() as u8) };
        let control = self.action.control(self.actor, place);
        self.menus.push(Menu { control, placeholder, options: options.take(MENU_OPTIONS).collect(), picks: 1..=1 });
    }
}

/// One page of the options. If there are more, its last option is `turn_to` the next page.
pub fn page<V>(options: Vec<(String, V)>, page: usize, turn_to: impl Fn(usize) -> V) -> Vec<(String, V)> {
    if options.len() <= MENU_OPTIONS {
        return options;
    }
    let size = MENU_OPTIONS - 1;
    let pages = options.len().div_ceil(size);
    let page = page % pages;
    let next = (page + 1) % pages;
    options
        .into_iter()
        .skip(page * size)
        .take(size)
        .chain([(t!(turn_next_page, page = next + 1, pages), turn_to(next))])
        .collect()
}

/// A combatant and their state, as plain text.
pub fn person<C>(offer: &Offer<C>) -> String {
    let hidden = offer.is_hidden.then(|| t!(fight_note_hidden));
    let distance = offer.distance.map(|distance| {
        let band = distance.band.map(|band| t!(map_band, range = band.to_string()));
        let reach = distance.out_of_reach.map(map::words::out_of_reach_briefly).or(band);
        join([map::words::distance(distance.hexes)].into_iter().chain(reach), ", ")
    });
    dotted([offer.name.clone()].into_iter().chain(distance).chain(hidden).chain(offer.marks.iter().map(words::mark)))
}

pub fn member<C>(members: MemberPick, offer: &Offer<C>) -> String {
    if members == MemberPick::All { t!(turn_all_together) } else { person(offer) }
}
