//! `/owb`.

mod help;

use crate::{
    commands::{
        base::{
            Call, Context, Done, Failure, Feature,
            names::{self, Suggestions},
        },
        character::own_names,
        dice::{
            self,
            classic::{self, asked, startled},
        },
        roll::Audience,
        shared::{
            choices::{AbilitiesChoice, ClassChoice, PlayChoice, StatusChoice, ThreatChoice},
            classic::{owb as view, refusals::two_nerves},
        },
    },
    rules::{
        dice::Dice,
        game::Game,
        names::fold,
        older::Outcome,
        ordinary::{Request, Sum},
        owb::{
            Ability, Sheet,
            creation::Recipe,
            play::{self, Ageing, Aim, Ammunition, Deed, Explosion, Gut, Save, Search},
        },
        v22::initiative::Nerve,
    },
    table::{
        Thing,
        classic::{
            Asked,
            owb::{self as rolls, Figure},
            panic::Fright,
        },
        creation::{Wish, older::Plan},
        fights,
    },
};

const FEATURE: Feature = Feature { commands: &[owb], help: help::PAGES, ..Feature::NONE };
inventory::submit!(FEATURE);

const MAX_MELEE: usize = 20;
const DAMAGE_DICE: u64 = 20;
const DAMAGE_TERMS: usize = 6;

/// For a roll that only names its character.
const NO_FIGURE: Figure = Figure { option: "", typed: None, on_sheet: |_| None };

const fn level_figure(typed: Option<i32>) -> Figure {
    Figure { option: "level", typed, on_sheet: |sheet| Some(sheet.level) }
}

const fn save_figure(typed: Option<i32>) -> Figure {
    Figure { option: "save", typed, on_sheet: |sheet| sheet.save }
}

async fn combatants(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::offer_last(typed, names::listed(&Call::of(ctx).await, |tx| Box::pin(fights::names(tx))).await)
}

fn melee_names(typed: &str) -> Result<Vec<String>, Failure> {
    let names = typed.split([',', ';']).filter(|name| !name.trim().is_empty()).map(|name| Thing::Combatant.name(name));
    let names: Vec<String> = names.collect::<Result<_, _>>()?;
    let different = std::collections::BTreeSet::from_iter(names.iter().map(|name| fold(name))).len();
    let sound = different == names.len() && (2..=MAX_MELEE).contains(&different);
    if sound { Ok(names) } else { Err(Failure::refused(view::bad_melee(MAX_MELEE))) }
}

fn damage_dice(typed: Option<&str>) -> Result<Sum, Failure> {
    let request = Request::read(typed.unwrap_or("d6"), None, None).ok();
    match request.filter(|it| it.title.is_none() && it.visibility == Default::default()).map(|it| it.sums).as_deref() {
        Some([sum]) if sum.dice() <= DAMAGE_DICE && sum.0.len() <= DAMAGE_TERMS => Ok(sum.clone()),
        _ => Err(Failure::refused(view::BAD_DAMAGE)),
    }
}

fn plan(
    level: Option<i32>,
    abilities: Option<AbilitiesChoice>,
    play: Option<PlayChoice>,
    individual: Option<bool>,
) -> Plan {
    Plan::Owb(Recipe {
        level: level.unwrap_or(1),
        method: abilities.map(AbilitiesChoice::value).unwrap_or_default(),
        play: play.map(PlayChoice::value).unwrap_or_default(),
        individual_initiative: individual == Some(true),
        by_chance: false,
    })
}

async fn roll(
    ctx: Context<'_>,
    asked: Asked<'_>,
    figure: Figure,
    roll: impl Fn(i32, Option<&Sheet>, &mut dyn Dice) -> Outcome + Send + Sync,
) -> Done {
    let call = Call::of(ctx).await;
    call.respond(dice::show(&call, call.act(|tx| Box::pin(rolls::roll(tx, asked, figure, &roll))).await?)).await
}

/// As [`roll`], where the figure can be done without.
async fn roll_with(
    ctx: Context<'_>,
    asked: Asked<'_>,
    figure: Figure,
    roll: impl Fn(Option<i32>, &mut dyn Dice) -> Outcome + Send + Sync,
) -> Done {
    let call = Call::of(ctx).await;
    call.respond(dice::show(&call, call.act(|tx| Box::pin(rolls::roll_with(tx, asked, figure, &roll))).await?)).await
}

/// Operation White Box
#[poise::command(
    slash_command,
    subcommands(
        "attack",
        "melee",
        "save",
        "explosion",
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
pub async fn owb(_: Context<'_>) -> Done {
    Err(Failure::outdated())
}

/// Roll an attack, and its damage if it hits
#[poise::command(slash_command)]
async fn attack(
    ctx: Context<'_>,
    #[description = "The target's ascending armor class"]
    #[min = 1]
    #[max = 40]
    ac: i32,
    #[description = "The attack bonus; the sheet's if you leave it out"]
    #[min = -20]
    #[max = 20]
    bonus: Option<i32>,
    #[description = "Such as 2d6+1; d6 if you leave it out"]
    #[max_length = 60]
    damage: Option<String>,
    #[description = "Added to the bonus"]
    #[min = -20]
    #[max = 20]
    modifier: Option<i32>,
    #[description = "Optional rule: a 20 always hits, and a 1 always misses"] naturals: Option<bool>,
    #[description = "If firing into one: everyone in it, with commas"]
    #[autocomplete = "combatants"]
    #[max_length = 1000]
    melee: Option<String>,
    #[description = "Whose sheet; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    let (damage, melee) =
        (damage_dice(damage.as_deref())?, melee.as_deref().map(melee_names).transpose()?.unwrap_or_default());
    let aim = Aim { bonus: modifier.unwrap_or(0), armor_class: ac, damage, naturals: naturals == Some(true), melee };
    let figure = Figure { option: "bonus", typed: bonus, on_sheet: |sheet| Some(sheet.attack) };
    roll_with(ctx, asked(&character, &title, visibility), figure, |bonus, dice| {
        Outcome::Attack(Aim { bonus: aim.bonus + bonus.unwrap_or(0), ..aim.clone() }.roll(dice))
    })
    .await
}

/// Pick whom fire into a melee strikes
#[poise::command(slash_command)]
async fn melee(
    ctx: Context<'_>,
    #[description = "Everyone in it, friend or foe, with commas"]
    #[autocomplete = "combatants"]
    #[max_length = 1000]
    names: String,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    let names = melee_names(&names)?;
    classic::plain(ctx, asked(&None, &title, visibility), |dice| {
        Outcome::Stray(play::stray(&names, dice).unwrap_or_default())
    })
    .await
}

/// Roll a saving throw
#[poise::command(slash_command)]
async fn save(
    ctx: Context<'_>,
    #[description = "The number to reach; the sheet's if you leave it out"]
    #[min = 1]
    #[max = 30]
    save: Option<i32>,
    #[description = "Such as a class's bonus against this threat"]
    #[min = -20]
    #[max = 20]
    modifier: Option<i32>,
    #[description = "If it is to leave a destroyed vehicle, or for morale"] against: Option<ThreatChoice>,
    #[description = "Whose sheet; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    let threat = against.map(ThreatChoice::value).unwrap_or_default();
    roll(ctx, asked(&character, &title, visibility), save_figure(save), |number, _, dice| {
        Outcome::Save(Save::roll(number, modifier.unwrap_or(0), dice), threat)
    })
    .await
}

/// Roll 2d6+2 for an explosion or a vehicle's gun, and the victim's save for half
#[poise::command(slash_command)]
async fn explosion(
    ctx: Context<'_>,
    #[description = "The number to reach; the sheet's if you leave it out"]
    #[min = 1]
    #[max = 30]
    save: Option<i32>,
    #[description = "+1 to the save"] helmet: Option<bool>,
    #[description = "Added to the save"]
    #[min = -20]
    #[max = 20]
    modifier: Option<i32>,
    #[description = "The victim; your own character if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    roll_with(ctx, Asked { victim: true, ..asked(&character, &title, visibility) }, save_figure(save), |save, dice| {
        Outcome::Explosion(Explosion::roll(save, modifier.unwrap_or(0), helmet == Some(true), dice))
    })
    .await
}

/// Roll a gut check for a desperate feat: a d6 below your level
#[poise::command(slash_command)]
async fn gut(
    ctx: Context<'_>,
    #[description = "The sheet's if you leave it out"]
    #[min = 1]
    #[max = 5]
    level: Option<i32>,
    #[description = "Whose sheet; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    roll(ctx, asked(&character, &title, visibility), level_figure(level), |level, _, dice| {
        Outcome::Gut(Gut::roll(level, dice))
    })
    .await
}

/// After three to five firefights, see whether you are out of ammunition
#[poise::command(slash_command)]
async fn ammo(
    ctx: Context<'_>,
    #[description = "Whose sheet; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    roll_with(ctx, asked(&character, &title, visibility), NO_FIGURE, |_, dice| {
        Outcome::Ammunition(Ammunition::roll(dice))
    })
    .await
}

/// Look for hidden things or an ambush
#[poise::command(slash_command)]
async fn search(
    ctx: Context<'_>,
    #[description = "In 6; 1 unless the referee widens it"]
    #[min = 1]
    #[max = 6]
    chance: Option<i32>,
    #[description = "Whose sheet; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    roll_with(ctx, asked(&character, &title, visibility), NO_FIGURE, |_, dice| {
        Outcome::Search(Search::roll(chance.unwrap_or(1), dice))
    })
    .await
}

/// Check for panic when knocked down or surprised. In a fight, it freezes them on the board
#[poise::command(slash_command)]
async fn panic(
    ctx: Context<'_>,
    #[description = "A combatant or a sheet; if you leave it out, your own, or for a referee the NPC who is up"]
    #[rename = "as"]
    #[autocomplete = "startled"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "If no board or sheet has it"]
    #[min = 0]
    #[max = 5]
    level: Option<i32>,
    #[description = "Optional rule: a save cancels the panic"] allow_save: Option<bool>,
    #[description = "The number for that save, if no sheet has it"]
    #[min = 1]
    #[max = 30]
    save: Option<i32>,
    #[description = "Optional rule: check against individual initiative"] by_initiative: Option<bool>,
    #[description = "The current initiative for that, if no board or sheet has it"]
    #[min = -5]
    #[max = 20]
    initiative: Option<i32>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    let (nerve, typed) = match (by_initiative.unwrap_or(initiative.is_some()), level, initiative) {
        (true, None, typed) => (Nerve::Initiative, typed),
        (false, typed, None) => (Nerve::Level, typed),
        _ => return Err(Failure::refused(two_nerves("level"))),
    };
    let save = allow_save.unwrap_or(save.is_some()).then_some(save);
    classic::panic(ctx, asked(&character, &title, visibility), Fright { game: Game::Owb, nerve, typed, save }).await
}

/// Roll the group's experience at the end of a mission
#[poise::command(slash_command)]
async fn xp(
    ctx: Context<'_>,
    #[description = "The assigned one was completed: d6 × 50"] mission: Option<bool>,
    #[description = "How many: d6 × 25 each"]
    #[min = 0]
    #[max = 10]
    side_missions: Option<u32>,
    #[description = "How many class abilities advanced it: d6 × 10 each"]
    #[min = 0]
    #[max = 20]
    abilities: Option<u32>,
    #[description = "Their listed values, added up"]
    #[min = 0]
    #[max = 1000000]
    opponents: Option<i32>,
    #[description = "From vehicle combat with other crew, who take a third"]
    #[min = 0]
    #[max = 1000000]
    vehicle: Option<i32>,
    #[description = "A bonus from high abilities; each sheet's if you leave it out"]
    #[min = -50]
    #[max = 100]
    percent: Option<i32>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    let counts = [
        (Deed::Mission, u32::from(mission == Some(true))),
        (Deed::SideMission, side_missions.unwrap_or(0)),
        (Deed::ClassAbility, abilities.unwrap_or(0)),
    ];
    let deeds = Vec::from_iter(counts.into_iter().flat_map(|(deed, count)| std::iter::repeat_n(deed, count as usize)));
    let points = [opponents.unwrap_or(0), vehicle.unwrap_or(0)];
    if deeds.is_empty() && points == [0, 0] {
        return Err(Failure::refused(view::NO_AWARD));
    }
    let (call, asked) = (Call::of(ctx).await, asked(&None, &title, visibility));
    call.respond(dice::show(
        &call,
        call.act(|tx| Box::pin(rolls::experience(tx, asked, &deeds, points, percent))).await?,
    ))
    .await
}

/// On reaching level 4 or 5, check for a loss of Dexterity
#[poise::command(slash_command)]
async fn ageing(
    ctx: Context<'_>,
    #[description = "The sheet's if you leave it out"]
    #[min = 1]
    #[max = 20]
    dexterity: Option<i32>,
    #[description = "Whose sheet; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    let figure =
        Figure { option: "dexterity", typed: dexterity, on_sheet: |sheet| Some(sheet.score(Ability::Dexterity)) };
    roll(ctx, asked(&character, &title, visibility), figure, |dexterity, _, dice| {
        Outcome::Ageing(Ageing::roll(dexterity, dice))
    })
    .await
}

/// Roll a rating for the optional individual initiative
#[poise::command(slash_command)]
async fn initiative(
    ctx: Context<'_>,
    #[description = "Reservists and draftees halve the die"] status: StatusChoice,
    #[description = "Snipers add 1; Charmers and Wheelmen lose 1"] class: Option<ClassChoice>,
    #[description = "The sheet's if you leave it out"]
    #[min = 1]
    #[max = 5]
    level: Option<i32>,
    #[description = "Whose sheet; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    roll(ctx, asked(&character, &title, visibility), level_figure(level), |level, sheet, dice| {
        let class = class.map(ClassChoice::value).or(sheet.and_then(|sheet| sheet.class));
        Outcome::Rating(status.value().roll(class.map(|it| it.background()).unwrap_or_default(), level, dice))
    })
    .await
}

/// Roll starting vehicles: a d6 for every three characters
#[poise::command(slash_command)]
async fn vehicles(
    ctx: Context<'_>,
    #[description = "How many there are; the party's sheets if you leave it out"]
    #[min = 1]
    #[max = 30]
    characters: Option<u32>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    classic::vehicles(ctx, asked(&None, &title, visibility), Game::Owb, characters).await
}

/// Make a character for Twilight: 2000, step by step
#[poise::command(slash_command)]
async fn create(
    ctx: Context<'_>,
    #[description = "The character's name; you can also give it at the end"]
    #[max_length = 100]
    name: Option<String>,
    #[description = "As a referee, make an NPC"] npc: Option<bool>,
    #[description = "1 to 3, or 4 with the referee's leave; 1 if you leave it out"]
    #[min = 1]
    #[max = 4]
    level: Option<i32>,
    #[description = "4d6-4 if you leave it out"] abilities: Option<AbilitiesChoice>,
    #[description = "Hit dice are d6, d10 or d20; traditional if you leave it out"] play: Option<PlayChoice>,
    #[description = "Optional rule: roll an initiative rating"] individual_initiative: Option<bool>,
) -> Done {
    let plan = plan(level, abilities, play, individual_initiative);
    super::create::older::begin(ctx, &plan, Wish { name: name.as_deref(), npc: npc == Some(true) }).await
}

/// Make a whole character at random, in one step
#[poise::command(slash_command)]
async fn random(
    ctx: Context<'_>,
    #[description = "The character's name; I pick one if you leave it out"]
    #[max_length = 100]
    name: Option<String>,
    #[description = "As a referee, make an NPC"] npc: Option<bool>,
    #[description = "1 to 3, or 4 with the referee's leave; 1 if you leave it out"]
    #[min = 1]
    #[max = 4]
    level: Option<i32>,
    #[description = "4d6-4 if you leave it out"] abilities: Option<AbilitiesChoice>,
    #[description = "Hit dice are d6, d10 or d20; traditional if you leave it out"] play: Option<PlayChoice>,
    #[description = "Optional rule: roll an initiative rating"] individual_initiative: Option<bool>,
) -> Done {
    let plan = plan(level, abilities, play, individual_initiative);
    super::create::older::random(ctx, &plan, Wish { name: name.as_deref(), npc: npc == Some(true) }).await
}
