//! The private menus that say who is near: in a suppressed ally's hex, or within a blast.

use super::present;
use crate::{
    commands::base::{Call, CommandError, HandlerResult, LiveRecord, Response},
    discord::{
        control::Control,
        message::{MENU_OPTIONS, Menu, Reply},
    },
    i18n::t,
    limits::TARGETS_PER_BLAST,
    table::{
        SceneId,
        combat::{
            Scene,
            allies::{self, AllyChecks},
            blast,
        },
        fights::panels::MemberRef,
    },
};

fn read_picks(picked: &[String]) -> Result<Vec<MemberRef>, CommandError> {
    picked.iter().map(|value| serde_json::from_str(value).map_err(|_| CommandError::outdated())).collect()
}

pub fn menu(control: Control, placeholder: String, people: &[(MemberRef, String)]) -> Menu {
    let option = |(member, name): &(MemberRef, String)| Some((name.clone(), serde_json::to_string(member).ok()?));
    Menu {
        control,
        placeholder,
        options: people.iter().take(MENU_OPTIONS).filter_map(option).collect(),
        picks: 1..=TARGETS_PER_BLAST,
    }
}

pub async fn check_allies(call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
    let picked = read_picks(picked)?;
    Ok(match call.act(|tx| Box::pin(allies::check(tx, control.record.into(), &picked))).await? {
        AllyChecks::Rolled(shown) => present(call, &shown, false),
        AllyChecks::Choose(allies) => {
            let question = Reply::private(t!(combat_which_allies, has_more = allies.len() > MENU_OPTIONS));
            Response::acknowledge()
                .and(Reply { menus: vec![menu(*control, t!(combat_allies_placeholder), &allies)], ..question })
        }
    })
}

pub async fn roll_blast(call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
    let picked = read_picks(picked)?;
    let (scenes, choices) =
        call.act(|tx| Box::pin(blast::of_attack(tx, control.record.into(), control.step as u32, &picked))).await?;
    let ring = |hexes: u32| {
        menu(Control { step: hexes.into(), ..*control }, t!(combat_blast_placeholder, hexes), &choices.unrolled)
    };
    let question = match choices.unrolled.len() {
        0 => t!(combat_blast_has_everyone),
        count => t!(combat_who_is_near, has_more = count > MENU_OPTIONS),
    };
    let panel = Reply { menus: (0..=choices.reach).map(ring).collect(), ..Reply::private(question) };
    let attack = (!scenes.is_empty()).then(|| LiveRecord::of::<Scene>(SceneId::from(control.record)));
    Ok(scenes
        .iter()
        .fold(Response::update(panel), |response, shown| response.and(present(call, shown, true)))
        .stale(attack))
}
