//! The subcommands with which a referee overrides what travel does.

use super::{
    choices::{CampChoice, ColdChoice, HardshipChoice, HotspotChoice},
    encounter as view, live, member_lists,
};
use crate::{
    commands::{
        base::{Call, CommandResult, Context},
        character,
        shared::choices::choices,
    },
    discord::{
        message::{Card, Reply},
        text::{bold, clip, dotted},
    },
    i18n::t,
    rules::{
        sheet::hardship::{Hardship, Infection},
        travel::route::Route,
    },
    table::{
        characters::Character,
        travel::{
            TravelRefusal, encounter as encounters,
            overrides::{self, HealthOverride, Surroundings},
            setup,
        },
    },
};

const ALL_LINES_CHARS: usize = 5000;

#[poise::command(slash_command)]
pub async fn party(
    ctx: Context<'_>,
    #[autocomplete = "member_lists"]
    #[max_length = 1000]
    add: Option<String>,
    #[autocomplete = "member_lists"]
    #[max_length = 1000]
    remove: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    if add.is_none() && remove.is_none() {
        return Err(TravelRefusal::NobodyNamed.into());
    }
    call.act(|tx| Box::pin(setup::change_party(tx, add.as_deref(), remove.as_deref()))).await?;
    call.respond(live::show_in_place(&call)).await
}

#[poise::command(slash_command)]
pub async fn set(
    ctx: Context<'_>,
    #[max_length = 100] place: Option<String>,
    #[max_length = 100] terrain: Option<String>,
    #[max_length = 1000] route: Option<String>,
    camp: Option<CampChoice>,
    cold: Option<ColdChoice>,
    radiation: Option<HotspotChoice>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let route: Option<Route> = route.as_deref().map(str::parse).transpose()?;
    let change = Surroundings {
        place: place.as_deref(),
        terrain: terrain.as_deref(),
        camp: camp.map(CampChoice::value),
        cold: cold.map(ColdChoice::value),
        hotspot: radiation.map(HotspotChoice::value),
        route: route.as_ref(),
    };
    call.act(|tx| Box::pin(overrides::set_surroundings(tx, change))).await?;
    call.respond(live::show_in_place(&call)).await
}

#[poise::command(slash_command)]
pub async fn condition(
    ctx: Context<'_>,
    #[autocomplete = "member_lists"]
    #[max_length = 500]
    who: String,
    add: Option<HardshipChoice>,
    remove: Option<HardshipChoice>,
    #[min = -10]
    #[max = 10]
    virulence: Option<i32>,
    virus: Option<bool>,
    #[max_length = 100] injury: Option<String>,
    #[min = 1]
    #[max = 365]
    days: Option<u32>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let is_of_disease = virulence.is_some() || virus.is_some();
    let change = match (add.map(HardshipChoice::value), remove.map(HardshipChoice::value), injury.as_deref(), days) {
        (Some(Hardship::Sick), None, None, _) => HealthOverride::Infect(Infection {
            virulence: virulence.unwrap_or(0),
            incubation: days.unwrap_or(1),
            is_virus: virus == Some(true),
        }),
        (Some(hardship), None, None, None) if !is_of_disease => HealthOverride::Begin(hardship),
        (None, Some(hardship), None, None) if !is_of_disease => HealthOverride::End(hardship),
        (None, None, Some(injury), Some(days)) if !is_of_disease => HealthOverride::HealingTime { injury, days },
        _ => return Err(TravelRefusal::OneOverride.into()),
    };
    let changed = call.act(|tx| Box::pin(overrides::override_health(tx, &who, change))).await?;
    let line = |character: &Character| {
        let sheet = character.sheet();
        let infection = sheet.hardships.infection.filter(|infection| infection.incubation > 0);
        let infection = infection.map(|infection| t!(travel_infection, days = infection.incubation));
        let parts = [bold(&character.name), character::view::health(sheet)].into_iter().chain(infection);
        clip(
            &dotted(parts.chain(sheet.conditions.iter().map(character::view::condition))),
            ALL_LINES_CHARS / (changed.len() + 1),
        )
    };
    call.respond(Reply::from(Card::new(t!(travel_condition_set), changed.iter().map(line).collect())).privately(true))
        .await
}

#[derive(Clone, Copy)]
pub enum EncounterStep {
    Draw,
    Fight { on_map: bool },
}

choices! {
    EncounterStepChoice for EncounterStep {
        Draw "draw" => EncounterStep::Draw,
        Fight "fight" => EncounterStep::Fight { on_map: false },
        Map "fight on a map" => EncounterStep::Fight { on_map: true },
    }
}

#[poise::command(slash_command)]
pub async fn encounter(ctx: Context<'_>, action: Option<EncounterStepChoice>) -> CommandResult {
    let call = Call::of(ctx).await;
    let shown = match action.map(EncounterStepChoice::value) {
        Some(EncounterStep::Fight { on_map }) => return call.respond(view::fight(&call, None, on_map).await?).await,
        Some(EncounterStep::Draw) => call.act(|tx| Box::pin(encounters::draw(tx))).await?,
        None => call.act(|tx| Box::pin(encounters::show(tx, None))).await?,
    };
    call.respond(view::view(&shown)).await
}
