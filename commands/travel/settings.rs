//! `/travel settings`.

use strum::VariantArray;

use super::choices::{CampEncounterChoice, EncounterChoice, LightChoice};
use crate::{
    commands::base::{Call, CommandResult, Context},
    discord::{
        message::{Card, Reply},
        text::join,
    },
    i18n::t,
    rules::{
        amount::DiceAmount,
        travel::settings::{TravelSettings, UpkeepPart},
    },
    table::{CampaignSettings, campaign, travel::TravelRefusal},
};

fn view(settings: &TravelSettings) -> Reply {
    let parts = |is_counted: bool| {
        let parts = UpkeepPart::VARIANTS.iter().filter(|&&part| settings.counts(part) == is_counted);
        let parts = Some(join(parts.map(|&part| format!("`{}`", <&str>::from(part))), ", "))
            .filter(|parts| !parts.is_empty())?;
        Some(t!(travel_settings_upkeep, is_counted, parts))
    };
    let lines = [
        t!(travel_settings_light, rule = <&str>::from(settings.light)),
        t!(travel_settings_encounters, rate = <&str>::from(settings.encounters)),
        t!(travel_settings_camp_encounters, rate = <&str>::from(settings.camp_encounters)),
        t!(travel_settings_yields, prey = settings.prey_yield.to_string(), gather = settings.gather_yield),
    ];
    Card::new(t!(travel_settings_title), lines.into_iter().chain([true, false].into_iter().filter_map(parts)).collect())
        .into()
}

#[poise::command(slash_command)]
pub async fn settings(
    ctx: Context<'_>,
    light: Option<LightChoice>,
    encounters: Option<EncounterChoice>,
    camp_encounters: Option<CampEncounterChoice>,
    #[max_length = 100] prey_yield: Option<String>,
    #[min = 0]
    #[max = 1000]
    gather_yield: Option<u32>,
    food: Option<bool>,
    water: Option<bool>,
    sleep: Option<bool>,
    cold: Option<bool>,
    disease: Option<bool>,
    rads: Option<bool>,
    recovery: Option<bool>,
    injuries: Option<bool>,
    maintenance: Option<bool>,
    fuel: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let read = |typed: String| typed.parse::<DiceAmount>().map_err(|()| TravelRefusal::NotAnAmount { typed });
    let prey_yield = prey_yield.map(read).transpose()?;
    let parts = [
        (UpkeepPart::Food, food),
        (UpkeepPart::Water, water),
        (UpkeepPart::Sleep, sleep),
        (UpkeepPart::Cold, cold),
        (UpkeepPart::Disease, disease),
        (UpkeepPart::Rads, rads),
        (UpkeepPart::Recovery, recovery),
        (UpkeepPart::Injuries, injuries),
        (UpkeepPart::Maintenance, maintenance),
        (UpkeepPart::Fuel, fuel),
    ];
    let is_changing = [
        light.is_some(),
        encounters.is_some(),
        camp_encounters.is_some(),
        prey_yield.is_some(),
        gather_yield.is_some(),
    ]
    .contains(&true)
        || parts.iter().any(|(_, typed)| typed.is_some());
    let set = move |CampaignSettings { travel, .. }: &mut CampaignSettings| {
        travel.light = light.map_or(travel.light, LightChoice::value);
        travel.encounters = encounters.map_or(travel.encounters, EncounterChoice::value);
        travel.camp_encounters = camp_encounters.map_or(travel.camp_encounters, CampEncounterChoice::value);
        travel.prey_yield = prey_yield.unwrap_or(travel.prey_yield);
        travel.gather_yield = gather_yield.unwrap_or(travel.gather_yield);
        let is_off = |&(part, typed): &(UpkeepPart, Option<bool>)| !typed.unwrap_or(travel.counts(part));
        travel.turned_off = parts.into_iter().filter(is_off).map(|(part, _)| part).collect();
        Ok(())
    };
    let settings = match is_changing {
        true => call.act(|tx| Box::pin(campaign::configure(tx, set))).await?,
        false => call.act(|tx| Box::pin(campaign::show(tx))).await?.1,
    };
    call.respond(view(&settings.travel).privately(!is_changing)).await
}
