//! The private panel on which an attack is chosen.

use serde::{Deserialize, Serialize};

use super::menus::{self, PanelMenus};
use crate::{
    commands::{
        combat, roll,
        shared::{
            map,
            turn::{self, TurnAction},
            words,
        },
    },
    discord::{
        message::{Button, Reply},
        text::{bold, dotted, join, signed},
    },
    i18n::t,
    rules::{
        combat::{actions::ActionsLeft, situation::Aim},
        sheet::weapon::WeaponClass,
    },
    table::combat::turn::{
        Offer,
        attack_panel::{AttackChange, AttackForecast, AttackPanel, ForecastRoll},
    },
};

const TEXT_CHARS: usize = 1900;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum AttackPage {
    /// With this page of the targets.
    Main(usize),
    Options,
}

impl Default for AttackPage {
    fn default() -> Self {
        Self::Main(0)
    }
}

/// The change to make, and the page to show then.
#[derive(Serialize, Deserialize)]
pub struct AttackValue(pub Option<AttackChange>, pub AttackPage);

fn ammo(dice: u8) -> String {
    t!(turn_ammo_dice, dice)
}

fn aim(aim: Option<Aim>) -> String {
    match aim {
        None => t!(turn_aim_by_actions),
        Some(Aim::None) => t!(turn_aim_none),
        Some(Aim::Fast) => t!(turn_aim_fast),
        Some(Aim::Scope) => t!(turn_aim_scope),
        Some(Aim::Rest) => t!(turn_aim_rest),
    }
}

fn label(panel: &AttackPanel, offer: &Offer<AttackChange>) -> String {
    match offer.choice {
        AttackChange::Attacker(members) => menus::member(members, offer),
        AttackChange::Target(_) | AttackChange::Weapon(Some(_)) => menus::person(offer),
        AttackChange::Weapon(None) => t!(turn_unarmed),
        AttackChange::Ammo(dice) => ammo(dice),
        AttackChange::Range(range) => t!(turn_range, range = range.to_string()),
        AttackChange::Aim(chosen) => aim(chosen),
        AttackChange::Called(None) => t!(turn_no_called_shot),
        AttackChange::Called(Some(location)) => t!(turn_called_shot, location = words::location(location)),
        AttackChange::Toggle(known) if panel.choices.circumstances.contains(&known) => {
            format!("✓ {}", words::circumstance(known))
        }
        AttackChange::Toggle(known) => words::circumstance(known),
        AttackChange::Modifier(0) => t!(turn_no_modifier),
        AttackChange::Modifier(value) => t!(turn_modifier, value = signed(value)),
    }
}

fn roll_lines(forecast: &ForecastRoll) -> Vec<String> {
    let helpers = (forecast.helpers > 0).then(|| t!(turn_helpers, bonus = forecast.helpers));
    let modifiers = dotted(
        forecast.modifiers.iter().map(combat::reason).chain(forecast.sources.iter().map(roll::source)).chain(helpers),
    );
    let dice = format!("**{}**", join(forecast.dice.iter().map(|die| format!("d{}", die.sides())), " + "));
    let chance = forecast.chance.map(|chance| t!(turn_chance_to_hit, percent = roll::odds::percent_text(chance, 0)));
    let mut lines = Vec::from_iter(Some(modifiers).filter(|line| !line.is_empty()));
    lines.push(dotted([dice].into_iter().chain(chance)));
    if let Some((actions, left)) = &forecast.actions {
        lines.push(t!(turn_takes, actions = turn::actions(actions)));
        lines.extend((*left == ActionsLeft::Exceeded).then(|| turn::actions_left(*left)));
    }
    lines.extend(forecast.is_free_blow.then(|| t!(turn_is_free_blow)));
    let friends = join(forecast.friends.iter().map(|name| bold(name)), ", ");
    lines.extend((!friends.is_empty()).then(|| t!(map_friends_in_line, names = friends)));
    lines.extend(forecast.out_of_reach.map(|(cause, _)| format!("⚠ {}", map::words::out_of_reach(cause))));
    lines
}

fn text(panel: &AttackPanel) -> String {
    let weapon = panel.weapon.as_ref().map_or_else(|| t!(turn_unarmed), turn::weapon);
    let target = panel.target.as_ref().map(|target| format!(" → {}", bold(&target.name))).unwrap_or_default();
    let mut lines = vec![format!("{}{target}", bold(&panel.heading.name)), format!("✋ {weapon}")];
    match &panel.forecast {
        AttackForecast::Rolls(forecast) => lines.extend(roll_lines(forecast)),
        AttackForecast::AsksForClass => lines.push(t!(turn_asks_for_class)),
        AttackForecast::NeedsTarget
            if panel.offers.iter().any(|offer| matches!(offer.choice, AttackChange::Target(_))) => {}
        AttackForecast::NeedsTarget => lines.push(t!(turn_no_target)),
        AttackForecast::WeaponNotReady => lines.extend(panel.weapon.as_ref().map(|weapon| match weapon.jammed {
            true => t!(turn_weapon_is_jammed),
            false => t!(turn_weapon_is_empty, can_reload = weapon.can_reload),
        })),
        AttackForecast::Refused(refusal) => lines.push(format!("⚠ {}", refusal.explain())),
    }
    crate::discord::text::clip(&lines.join("\n"), TEXT_CHARS)
}

fn add_menus(panel: &AttackPanel, page: AttackPage, menus: &mut PanelMenus) {
    let choices = &panel.choices;
    let options = |is_listed: fn(AttackChange) -> bool| {
        let offers = panel.offers.iter().filter(|offer| is_listed(offer.choice));
        Vec::from_iter(offers.map(|offer| (label(panel, offer), AttackValue(Some(offer.choice), page))))
    };
    let AttackPage::Main(targets_page) = page else {
        let weapons = options(|change| matches!(change, AttackChange::Weapon(_)));
        menus.add(t!(turn_pick_weapon), if weapons.len() > 1 { weapons } else { Vec::new() });
        menus
            .add(t!(turn_pick_aim), options(|change| matches!(change, AttackChange::Aim(_) | AttackChange::Called(_))));
        menus.add(t!(turn_pick_situation), options(|change| matches!(change, AttackChange::Toggle(_))));
        return menus.add(t!(turn_pick_modifier), options(|change| matches!(change, AttackChange::Modifier(_))));
    };
    menus.add(t!(turn_pick_member), options(|change| matches!(change, AttackChange::Attacker(_))));
    let targets = options(|change| matches!(change, AttackChange::Target(_)));
    menus.add(
        panel.target.as_ref().map_or_else(|| t!(turn_pick_target), menus::person),
        menus::page(targets, targets_page, |next| AttackValue(None, AttackPage::Main(next))),
    );
    menus.add(ammo(choices.ammo), options(|change| matches!(change, AttackChange::Ammo(_))));
    let range =
        if let AttackForecast::Rolls(forecast) = &panel.forecast { Some(forecast.range) } else { choices.range };
    menus.add(
        range.map_or_else(|| t!(turn_pick_range), |range| t!(turn_range, range = range.to_string())),
        options(|change| matches!(change, AttackChange::Range(_))),
    );
}

fn buttons(panel: &AttackPanel, page: AttackPage) -> Vec<Button> {
    let button = |(label, action): (String, TurnAction)| action.on_panel(label, panel.heading.control);
    let first = match (&panel.forecast, panel.class) {
        (AttackForecast::WeaponNotReady, _) => panel.weapon.as_ref().and_then(turn::weapon_remedy),
        (AttackForecast::NeedsTarget | AttackForecast::Refused(_), _) => None,
        (AttackForecast::Rolls(forecast), _) if let Some((_, may_allow)) = forecast.out_of_reach => Some((
            if may_allow { t!(map_button_attack_anyway) } else { t!(map_button_attack_if_allowed) },
            TurnAction::Fire,
        )),
        (_, WeaponClass::Melee) => Some((t!(turn_button_strike), TurnAction::Fire)),
        (_, WeaponClass::Thrown | WeaponClass::Grenade) => Some((t!(turn_button_throw), TurnAction::Fire)),
        _ => Some((t!(turn_button_fire), TurnAction::Fire)),
    };
    let other_page = match page {
        AttackPage::Main(_) => (t!(turn_button_options), TurnAction::AttackOptions),
        AttackPage::Options => (t!(turn_button_back_to_target), TurnAction::AttackBack),
    };
    let say = panel.heading.takes_prose.then(|| (t!(post_button_say), TurnAction::AttackSay));
    first.map(button).map(Button::primary).into_iter().chain([other_page].into_iter().chain(say).map(button)).collect()
}

pub fn show(panel: &AttackPanel, page: AttackPage) -> Reply {
    let mut menus = PanelMenus::new(TurnAction::AttackPick, panel.heading.control);
    add_menus(panel, page, &mut menus);
    Reply { menus: menus.menus, buttons: buttons(panel, page), ..Reply::private(text(panel)) }
        .with_prose(panel.heading.prose.as_deref())
}
