//! `/owb`.

mod help;
mod hits;
mod refusals;

use self::refusals::OwbOptionsRefusal;
use crate::{
    commands::{
        base::{Call, CommandError, CommandResult, Context, Feature},
        character::own_names,
        dice::{
            self,
            classic::{self, combatants_and_sheets, roll_options},
        },
        roll::VisibilityChoice,
        shared::{
            choices::{AbilitiesChoice, ClassChoice, PlayChoice, StatusChoice, ThreatChoice},
            classic::refusals::PanicOptionsRefusal,
        },
    },
    rules::{
        classic::ClassicOutcome,
        dice::Dice,
        game::Game,
        owb::{
            OwbAbility, OwbSheet,
            creation::OwbProcedure,
            play::{AgeingCheck, AmmunitionCheck, ExperienceSource, GutCheck, SavingThrow, SearchCheck},
        },
        v22::initiative::PanicStat,
    },
    table::{
        classic::{
            ClassicRollOptions,
            owb::{self as rolls, OwbFigureSource},
            panic::PanicOptions,
        },
        creation::{CreationRequest, classic::ClassicCreationOptions},
    },
};

const FEATURE: Feature = Feature {
    commands: &[owb],
    with_prose: &["owb attack", "owb melee", "owb explosion", "owb save", "owb gut", "owb search", "owb panic"],
    help: help::PAGES,
    ..Feature::NONE
};
inventory::submit!(FEATURE);

fn plan(
    level: Option<i32>,
    abilities: Option<AbilitiesChoice>,
    play: Option<PlayChoice>,
    individual: Option<bool>,
) -> ClassicCreationOptions {
    ClassicCreationOptions::Owb(OwbProcedure {
        level: level.unwrap_or(1),
        counts_levels: true,
        method: abilities.map(AbilitiesChoice::value).unwrap_or_default(),
        play: play.map(PlayChoice::value).unwrap_or_default(),
        individual_initiative: individual == Some(true),
        by_chance: false,
    })
}

async fn roll(
    ctx: Context<'_>,
    asked: ClassicRollOptions<'_>,
    figure: OwbFigureSource,
    roll: impl Fn(i32, Option<&OwbSheet>, &mut dyn Dice) -> ClassicOutcome + Send + Sync,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(dice::show(&call, call.act(|tx| Box::pin(rolls::roll(tx, asked, figure, &roll))).await?)).await
}

/// As [`roll`], for a figure that is optional.
async fn roll_with_optional_figure(
    ctx: Context<'_>,
    asked: ClassicRollOptions<'_>,
    figure: OwbFigureSource,
    roll: impl Fn(Option<i32>, &mut dyn Dice) -> ClassicOutcome + Send + Sync,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(dice::show(
        &call,
        call.act(|tx| Box::pin(rolls::roll_with_optional_figure(tx, asked, figure, &roll))).await?,
    ))
    .await
}

#[poise::command(
    slash_command,
    subcommands(
        "hits::attack",
        "hits::melee",
        "save",
        "hits::explosion",
        "gut",
        "ammo",
        "search",
        "panic",
        "xp",
        "ageing",
        "initiative",
        "vehicles",
        "create",
        "random"
    )
)]
pub async fn owb(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

#[poise::command(slash_command)]
async fn save(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 30]
    save: Option<i32>,
    #[min = -20]
    #[max = 20]
    modifier: Option<i32>,
    against: Option<ThreatChoice>,
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    let threat = against.map(ThreatChoice::value).unwrap_or_default();
    roll(ctx, roll_options(&character, &title, visibility), OwbFigureSource::save(save), |number, _, dice| {
        ClassicOutcome::Save(SavingThrow::roll(number, modifier.unwrap_or(0), dice), threat)
    })
    .await
}

#[poise::command(slash_command)]
async fn gut(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 5]
    level: Option<i32>,
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    roll(ctx, roll_options(&character, &title, visibility), OwbFigureSource::level(level), |level, _, dice| {
        ClassicOutcome::Gut(GutCheck::roll(level, dice))
    })
    .await
}

#[poise::command(slash_command)]
async fn ammo(
    ctx: Context<'_>,
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    roll_with_optional_figure(ctx, roll_options(&character, &title, visibility), OwbFigureSource::NONE, |_, dice| {
        ClassicOutcome::Ammunition(AmmunitionCheck::roll(dice))
    })
    .await
}

#[poise::command(slash_command)]
async fn search(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 6]
    chance: Option<i32>,
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    roll_with_optional_figure(ctx, roll_options(&character, &title, visibility), OwbFigureSource::NONE, |_, dice| {
        ClassicOutcome::Search(SearchCheck::roll(chance.unwrap_or(1), dice))
    })
    .await
}

#[poise::command(slash_command)]
async fn panic(
    ctx: Context<'_>,
    #[rename = "as"]
    #[autocomplete = "combatants_and_sheets"]
    #[max_length = 100]
    character: Option<String>,
    #[min = 0]
    #[max = 5]
    level: Option<i32>,
    allow_save: Option<bool>,
    #[min = 1]
    #[max = 30]
    save: Option<i32>,
    by_initiative: Option<bool>,
    #[min = -5]
    #[max = 20]
    initiative: Option<i32>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    let (stat, typed) = match (by_initiative.unwrap_or(initiative.is_some()), level, initiative) {
        (true, None, typed) => (PanicStat::Initiative, typed),
        (false, typed, None) => (PanicStat::Level, typed),
        _ => return Err(PanicOptionsRefusal::LevelAndInitiative.into()),
    };
    let save = allow_save.unwrap_or(save.is_some()).then_some(save);
    classic::panic(
        ctx,
        roll_options(&character, &title, visibility),
        PanicOptions { game: Game::Owb, stat, typed, save },
    )
    .await
}

#[poise::command(slash_command)]
async fn xp(
    ctx: Context<'_>,
    mission: Option<bool>,
    #[min = 0]
    #[max = 10]
    side_missions: Option<u32>,
    #[min = 0]
    #[max = 20]
    abilities: Option<u32>,
    #[min = 0]
    #[max = 1000000]
    opponents: Option<i32>,
    #[min = 0]
    #[max = 1000000]
    vehicle: Option<i32>,
    #[min = -50]
    #[max = 100]
    percent: Option<i32>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    let counts = [
        (ExperienceSource::Mission, u32::from(mission == Some(true))),
        (ExperienceSource::SideMission, side_missions.unwrap_or(0)),
        (ExperienceSource::ClassAbility, abilities.unwrap_or(0)),
    ];
    let deeds = Vec::from_iter(counts.into_iter().flat_map(|(deed, count)| std::iter::repeat_n(deed, count as usize)));
    let points = [opponents.unwrap_or(0), vehicle.unwrap_or(0)];
    if deeds.is_empty() && points == [0, 0] {
        return Err(OwbOptionsRefusal::NoAward.into());
    }
    let call = Call::of(ctx).await;
    let asked = roll_options(&None, &title, visibility);
    call.respond(dice::show(
        &call,
        call.act(|tx| Box::pin(rolls::experience(tx, asked, &deeds, points, percent))).await?,
    ))
    .await
}

#[poise::command(slash_command)]
async fn ageing(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 20]
    dexterity: Option<i32>,
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    let figure = OwbFigureSource {
        option: "dexterity",
        typed: dexterity,
        on_sheet: |sheet| Some(sheet.score(OwbAbility::Dexterity)),
    };
    roll(ctx, roll_options(&character, &title, visibility), figure, |dexterity, _, dice| {
        ClassicOutcome::Ageing(AgeingCheck::roll(dexterity, dice))
    })
    .await
}

#[poise::command(slash_command)]
async fn initiative(
    ctx: Context<'_>,
    status: StatusChoice,
    class: Option<ClassChoice>,
    #[min = 1]
    #[max = 5]
    level: Option<i32>,
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    roll(ctx, roll_options(&character, &title, visibility), OwbFigureSource::level(level), |level, sheet, dice| {
        let class = class.map(ClassChoice::value).or(sheet.and_then(|sheet| sheet.class));
        ClassicOutcome::Rating(status.value().roll(
            class.map(|class| class.background()).unwrap_or_default(),
            level,
            dice,
        ))
    })
    .await
}

#[poise::command(slash_command)]
async fn vehicles(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 30]
    characters: Option<u32>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    classic::vehicles(ctx, roll_options(&None, &title, visibility), Game::Owb, characters).await
}

#[poise::command(slash_command)]
async fn create(
    ctx: Context<'_>,
    #[max_length = 100] name: Option<String>,
    npc: Option<bool>,
    #[min = 1]
    #[max = 4]
    level: Option<i32>,
    abilities: Option<AbilitiesChoice>,
    play: Option<PlayChoice>,
    individual_initiative: Option<bool>,
) -> CommandResult {
    let plan = plan(level, abilities, play, individual_initiative);
    super::create::classic::begin(ctx, &plan, CreationRequest { name: name.as_deref(), npc: npc == Some(true) }).await
}

#[poise::command(slash_command)]
async fn random(
    ctx: Context<'_>,
    #[max_length = 100] name: Option<String>,
    npc: Option<bool>,
    #[min = 1]
    #[max = 4]
    level: Option<i32>,
    abilities: Option<AbilitiesChoice>,
    play: Option<PlayChoice>,
    individual_initiative: Option<bool>,
) -> CommandResult {
    let plan = plan(level, abilities, play, individual_initiative);
    super::create::classic::random(ctx, &plan, CreationRequest { name: name.as_deref(), npc: npc == Some(true) }).await
}
