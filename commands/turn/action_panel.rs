//! The private panel for cover and for all that a combatant does besides attacking.

use super::menus::{self, PanelMenus};
use crate::{
    commands::shared::{
        map,
        turn::{self, TurnAction},
        words,
    },
    discord::{
        message::{Button, Reply},
        text::{bold, dotted, escape_entry, join},
    },
    i18n::t,
    language::entry_name,
    rules::combat::{actions::ActionsLeft, mark::MarkLabel, situation::CoverExtent},
    table::{
        combat::turn::{
            Offer,
            choices::{TurnChoice, TurnMenu},
        },
        fights::{conditions::ConditionChange, panels::MemberPick},
    },
};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// The main list has the simple actions, and leads to the others.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ActionList {
    Main,
    Cover,
    Watch,
    Reload,
    Ready,
    Throw,
    FirstAid,
    Rally,
    Assist,
    Exchange,
    Roll,
    Conditions,
}

#[derive(Serialize, Deserialize)]
pub enum ActionValue {
    Do(TurnChoice),
    /// With its page.
    List(ActionList, usize),
    ActAs(MemberPick, ActionList),
}

impl ActionList {
    const fn of(choice: TurnChoice) -> Self {
        match choice {
            TurnChoice::Cover(_) => Self::Cover,
            TurnChoice::Watch(_) => Self::Watch,
            TurnChoice::Ready(_) => Self::Ready,
            TurnChoice::Throw(_) => Self::Throw,
            TurnChoice::FirstAid(_) => Self::FirstAid,
            TurnChoice::Rally(_) => Self::Rally,
            TurnChoice::Assist { .. } => Self::Assist,
            TurnChoice::Exchange(_) => Self::Exchange,
            TurnChoice::Roll(_) => Self::Roll,
            TurnChoice::Condition(_) => Self::Conditions,
            _ => Self::Main,
        }
    }

    fn has(self, choice: TurnChoice) -> bool {
        match (self, choice) {
            (Self::Cover, TurnChoice::Drop | TurnChoice::Stand)
            | (Self::Reload, TurnChoice::Reload | TurnChoice::QuickReload) => true,
            _ => Self::of(choice) == self,
        }
    }
}

fn condition(change: ConditionChange) -> String {
    match change {
        ConditionChange::Light(light) => {
            t!(turn_light, light = light.map_or_else(|| t!(turn_daylight), words::circumstance))
        }
        ConditionChange::Weather(weather) => {
            t!(turn_weather, weather = weather.map_or_else(|| t!(turn_fair), words::circumstance))
        }
        ConditionChange::Range(range) => t!(turn_range, range = range.to_string()),
    }
}

fn label(menu: &TurnMenu, offer: &Offer<TurnChoice>) -> String {
    match offer.choice {
        TurnChoice::Aim => t!(turn_choice_aim),
        TurnChoice::ScopeAim => t!(turn_choice_scope_aim),
        TurnChoice::Overwatch => t!(turn_choice_overwatch),
        TurnChoice::ScopeOverwatch => t!(turn_choice_scope_overwatch),
        TurnChoice::Watch(direction) => map::words::direction(direction),
        TurnChoice::Reload => t!(turn_choice_reload),
        TurnChoice::QuickReload => t!(turn_choice_quick_reload),
        TurnChoice::ClearJam => t!(turn_choice_clear_jam),
        TurnChoice::Drop => t!(turn_choice_drop),
        TurnChoice::Stand => t!(turn_choice_stand),
        TurnChoice::OtherFast => t!(turn_choice_other_fast, is_on_map = menu.heading.place.is_some()),
        TurnChoice::OtherSlow => t!(turn_choice_other_slow),
        TurnChoice::Cover(cover) if cover.extent == CoverExtent::None => t!(turn_choice_leave_cover),
        TurnChoice::Cover(cover) => {
            let is_here = menu.terrain_cover == Some(cover.rating);
            let example = if is_here { t!(turn_cover_of_hex) } else { t!(turn_cover_example, rating = cover.rating) };
            dotted(
                [t!(turn_choice_cover, extent = cover.extent.to_string(), rating = cover.rating), example]
                    .into_iter()
                    .filter(|part| !part.is_empty()),
            )
        }
        TurnChoice::Assist { is_slow, .. } => t!(turn_choice_assist, name = &offer.name, is_slow),
        TurnChoice::Roll(stat) => words::stat(stat),
        TurnChoice::Condition(change) => condition(change),
        TurnChoice::Ready(_) | TurnChoice::Throw(_) => entry_name(&offer.name),
        TurnChoice::FirstAid(_) | TurnChoice::Rally(_) | TurnChoice::Exchange(_) => menus::person(offer),
    }
}

fn options(menu: &TurnMenu, list: ActionList) -> Vec<(String, ActionValue)> {
    let own = menu
        .offers
        .iter()
        .filter(|offer| list.has(offer.choice))
        .map(|offer| (label(menu, offer), ActionValue::Do(offer.choice)));
    let others = menu
        .offers
        .iter()
        .map(|offer| ActionList::of(offer.choice))
        .unique()
        .filter(|&other| list == ActionList::Main && other != list);
    own.chain(others.map(|other| (t!(turn_list, list = <&str>::from(other)), ActionValue::List(other, 0)))).collect()
}

fn state_lines(menu: &TurnMenu) -> impl Iterator<Item = String> {
    let is_one = menu.heading.control.members != MemberPick::All;
    let weapon = menu.weapon.as_ref().map(|weapon| format!("✋ {}", turn::weapon(weapon)));
    let state = dotted(
        weapon
            .into_iter()
            .chain(menu.heading.place.map(map::words::place))
            .chain(MarkLabel::of_cover(menu.cover).as_ref().map(words::mark)),
    );
    Some(state).filter(|state| is_one && !state.is_empty()).into_iter().chain(menu.heading.left.map(turn::actions_left))
}

fn move_button(menu: &TurnMenu) -> Option<Button> {
    menu.heading.place.map(|_| TurnAction::TurnMove.on_panel(t!(move_button), menu.heading.control))
}

pub fn show(menu: &TurnMenu, list: ActionList, page: usize) -> Reply {
    let heading = &menu.heading;
    let mut menus = PanelMenus::new(TurnAction::TurnPick, heading.control);
    let members = heading
        .members
        .iter()
        .map(|offer| (menus::member(offer.choice, offer), ActionValue::ActAs(offer.choice, list)));
    menus.add(t!(turn_pick_member), members);
    menus.add(
        t!(turn_list_placeholder, list = <&str>::from(list)),
        menus::page(options(menu, list), page, |next| ActionValue::List(list, next)),
    );
    let button = match list {
        ActionList::Main => {
            menu.has_sheet.then(|| TurnAction::TurnAttack.on_panel(t!(turn_button_attack), heading.control))
        }
        _ => Some(TurnAction::TurnMore.on_panel(t!(turn_button_more), heading.control)),
    };
    let text = join([bold(&heading.name)].into_iter().chain(state_lines(menu)), "\n");
    let say = heading.takes_prose.then(|| TurnAction::TurnSay.on_panel(t!(post_button_say), heading.control));
    Reply {
        menus: menus.menus,
        buttons: button.into_iter().chain(move_button(menu)).chain(say).collect(),
        ..Reply::private(text)
    }
    .with_prose(heading.prose.as_deref())
}

/// What was done, and what that leaves. It has nothing of an NPC's sheet.
pub fn done(offer: &Offer<TurnChoice>, now: &TurnMenu) -> String {
    let name = bold(&now.heading.name);
    let what = match offer.choice {
        TurnChoice::Condition(change) => return condition(change),
        TurnChoice::Aim => t!(turn_done_aim, name),
        TurnChoice::ScopeAim => t!(turn_done_scope_aim, name),
        TurnChoice::Overwatch | TurnChoice::ScopeOverwatch | TurnChoice::Watch(_) => match now.watches {
            Some(direction) => t!(turn_done_overwatch_toward, name, direction = map::words::direction(direction)),
            None => t!(turn_done_overwatch, name),
        },
        TurnChoice::Drop => t!(turn_done_drop, name),
        TurnChoice::Stand => t!(turn_done_stand, name),
        TurnChoice::Cover(cover) => t!(turn_done_cover, name, extent = cover.extent.to_string(), rating = cover.rating),
        TurnChoice::Reload => t!(turn_done_reload, name),
        TurnChoice::Ready(_) => t!(turn_done_ready, name, weapon = escape_entry(&offer.name)),
        TurnChoice::Assist { .. } => t!(turn_done_assist, name, helped = bold(&offer.name)),
        choice => t!(turn_done_other, name, is_slow = choice == TurnChoice::OtherSlow),
    };
    join([what].into_iter().chain(now.heading.left.map(turn::actions_left)), "\n")
}

/// Says what was done, with the buttons for what may follow.
pub fn after(offer: &Offer<TurnChoice>, now: &TurnMenu) -> Reply {
    let control = now.heading.control;
    let can_attack = now.has_sheet && now.heading.left.is_none_or(ActionsLeft::has_slow);
    let attack = can_attack.then(|| TurnAction::TurnAttack.on_panel(t!(turn_button_attack), control));
    let more = TurnAction::TurnMore.on_panel(t!(turn_button_more), control);
    let buttons = attack.into_iter().chain(move_button(now)).chain([more]).collect();
    let mut menus = PanelMenus::new(TurnAction::TurnPick, control);
    menus.add(t!(turn_list_placeholder, list = <&str>::from(ActionList::Watch)), options(now, ActionList::Watch));
    Reply { buttons, menus: menus.menus, ..Reply::private(done(offer, now)) }
}
