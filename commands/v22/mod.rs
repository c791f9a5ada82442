//! `/v22`.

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
            choices::{AttributeChoice, CategoryChoice, DifficultyChoice, StatusChoice, WarChoice},
            classic::{refusals::two_nerves, v22 as view},
        },
    },
    rules::{
        game::Game,
        older::Outcome,
        v22::{
            equipment::Pool,
            initiative::{Background, Nerve},
            task::Task,
            war::{Method, after_term as war_after},
        },
    },
    table::{
        characters,
        classic::{ChangeKind, equipment as party, panic::Fright, v22 as tasks},
        creation::{Wish, older::Plan},
    },
};

const FEATURE: Feature = Feature {
    commands: &[v22],
    help: help::PAGES,
    change_name: |kind| {
        Some(match kind.parse().ok()? {
            ChangeKind::Dice => "spending of equipment dice",
        })
    },
    ..Feature::NONE
};
inventory::submit!(FEATURE);

async fn assets(ctx: Context<'_>, typed: &str) -> Suggestions {
    let (call, character) = (Call::of(ctx).await, names::other_option(ctx, "as"));
    names::offer(names::matching(typed, names::listed(&call, |tx| Box::pin(tasks::assets(tx, character))).await))
}

async fn payers(ctx: Context<'_>, typed: &str) -> Suggestions {
    let own = names::listed(&Call::of(ctx).await, |tx| Box::pin(characters::controlled_names(tx))).await;
    names::offer(names::matching(typed, [characters::PARTY.to_owned()].into_iter().chain(own)))
}

/// `terms` alone means the modern method.
fn war_method(choice: Option<WarChoice>, terms: Option<&str>) -> Result<Method, Failure> {
    match (choice.map(WarChoice::value), terms) {
        (None, None) => Ok(Method::Classic),
        (Some(Some(method)), None) => Ok(method),
        (Some(Some(_)), Some(_)) => Err(Failure::refused(view::TERMS_ARE_MODERN)),
        (_, terms) => terms.and_then(Method::modern).ok_or_else(|| Failure::refused(view::bad_terms())),
    }
}

/// Twilight: 2000 version 2.2
#[poise::command(
    slash_command,
    subcommands("check", "panic", "initiative", "create", "random", "war", "pool", "equipment", "vehicles")
)]
pub async fn v22(_: Context<'_>) -> Done {
    Err(Failure::outdated())
}

/// Roll a task check
#[poise::command(slash_command)]
async fn check(
    ctx: Context<'_>,
    #[description = "A skill or attribute from your sheet, or the two added up, such as 11"]
    #[autocomplete = "assets"]
    #[max_length = 100]
    asset: String,
    #[description = "The asset counts ×4, ×2, ×1, ÷2 or ÷4"] difficulty: DifficultyChoice,
    #[description = "The skill's attribute, if the sheet does not say"] attribute: Option<AttributeChoice>,
    #[description = "Added to the asset"]
    #[min = -20]
    #[max = 20]
    modifier: Option<i32>,
    #[description = "17 to 20 always miss"] direct_fire: Option<bool>,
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
    let (call, asked) = (Call::of(ctx).await, asked(&character, &title, visibility));
    let task = Task {
        asset: 0,
        modifier: modifier.unwrap_or(0),
        difficulty: difficulty.value(),
        direct_fire: direct_fire == Some(true),
    };
    let attribute = attribute.map(AttributeChoice::value);
    call.respond(dice::show(&call, call.act(|tx| Box::pin(tasks::check(tx, asked, &asset, attribute, task))).await?))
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
    #[description = "Current initiative, after wounds, if no board or sheet has it"]
    #[min = -5]
    #[max = 20]
    initiative: Option<i32>,
    #[description = "Or current Coolness Under Fire, for the variants that use it"]
    #[min = -5]
    #[max = 20]
    coolness: Option<i32>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    if initiative.and(coolness).is_some() {
        return Err(Failure::refused(two_nerves("coolness")));
    }
    let nerve = if coolness.is_some() { Nerve::Coolness } else { Nerve::Initiative };
    let fright = Fright { game: Game::V22, nerve, typed: coolness.or(initiative), save: None };
    classic::panic(ctx, asked(&character, &title, visibility), fright).await
}

/// Roll an initiative rating, or Coolness Under Fire, for a new character
#[poise::command(slash_command)]
async fn initiative(
    ctx: Context<'_>,
    #[description = "Militia, volunteers and government agents roll as draftees"] status: StatusChoice,
    #[description = "+1: elite troops, or two terms in crime or in one kind of law enforcement"] bonus: Option<bool>,
    #[description = "−1: support, air force or aviation enlisted, or military intelligence"] support: Option<bool>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    let background = Background { bonus: bonus == Some(true), penalty: support == Some(true) };
    classic::plain(ctx, asked(&None, &title, visibility), |dice| {
        Outcome::Rating(status.value().roll(background, 0, dice))
    })
    .await
}

/// Make a character, term by term, until the war breaks out
#[poise::command(slash_command)]
async fn create(
    ctx: Context<'_>,
    #[description = "The character's name; you can also give it at the end"]
    #[max_length = 100]
    name: Option<String>,
    #[description = "As a referee, make an NPC"] npc: Option<bool>,
    #[description = "When war breaks out: a d10 after each term, set terms, or one roll first"] outbreak: Option<
        WarChoice,
    >,
    #[description = "For the modern method: terms before the war, such as 4 or 3-5"]
    #[max_length = 20]
    terms: Option<String>,
) -> Done {
    let plan = Plan::V22(war_method(outbreak, terms.as_deref())?);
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
    #[description = "When war breaks out: a d10 after each term, set terms, or one roll first"] outbreak: Option<
        WarChoice,
    >,
    #[description = "For the modern method: terms before the war, such as 4 or 3-5"]
    #[max_length = 20]
    terms: Option<String>,
) -> Done {
    let plan = Plan::V22(war_method(outbreak, terms.as_deref())?);
    super::create::older::random(ctx, &plan, Wish { name: name.as_deref(), npc: npc == Some(true) }).await
}

/// Roll for when war breaks out
#[poise::command(slash_command)]
async fn war(
    ctx: Context<'_>,
    #[description = "When war breaks out: a d10 after each term, set terms, or one roll first"] outbreak: Option<
        WarChoice,
    >,
    #[description = "For the modern method: terms before the war, such as 4 or 3-5"]
    #[max_length = 20]
    terms: Option<String>,
    #[description = "For the classic method: roll for this term only"]
    #[min = 1]
    #[max = 10]
    after_term: Option<i32>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    let method = war_method(outbreak, terms.as_deref())?;
    if after_term.is_some() && method != Method::Classic {
        return Err(Failure::refused(view::TERM_IS_CLASSIC));
    }
    classic::plain(ctx, asked(&None, &title, visibility), |dice| {
        Outcome::War(match after_term {
            Some(term) => war_after(term, dice),
            None => method.roll(dice),
        })
    })
    .await
}

/// Show everyone's equipment dice, or give some of yours to the party
#[poise::command(slash_command)]
async fn pool(
    ctx: Context<'_>,
    #[description = "Dice from military terms to give"]
    #[min = 1]
    #[max = 20]
    give_military: Option<i32>,
    #[description = "Other dice to give"]
    #[min = 1]
    #[max = 20]
    give_other: Option<i32>,
    #[description = "Who gives; your own character if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "With no sheet: count the dice for so many military terms"]
    #[min = 0]
    #[max = 11]
    military_terms: Option<i32>,
    #[description = "With no sheet: and so many as a government agent"]
    #[min = 0]
    #[max = 11]
    agent_terms: Option<i32>,
) -> Done {
    let (call, gift) =
        (Call::of(ctx).await, Pool { military: give_military.unwrap_or(0), other: give_other.unwrap_or(0) });
    if gift == Pool::default() && military_terms.or(agent_terms).is_some() {
        return call.respond(view::earned(Pool::earned(military_terms.unwrap_or(0), agent_terms.unwrap_or(0)))).await;
    }
    call.respond(view::pools(&call.act(|tx| Box::pin(party::pools(tx, character.as_deref(), gift))).await?)).await
}

/// Spend equipment dice on one category
#[poise::command(slash_command)]
async fn equipment(
    ctx: Context<'_>,
    #[description = "What to roll for"] category: CategoryChoice,
    #[description = "How many to spend on this roll; 1 if you leave it out"]
    #[min = 1]
    #[max = 3]
    dice: Option<i32>,
    #[description = "Whose dice: party, or a character's"]
    #[rename = "as"]
    #[autocomplete = "payers"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    let (call, asked) = (Call::of(ctx).await, asked(&character, &title, visibility));
    call.respond(dice::show(
        &call,
        call.act(|tx| Box::pin(party::roll(tx, asked, category.value(), dice.unwrap_or(1)))).await?,
    ))
    .await
}

/// Roll starting vehicles by the book's method: a d6 for every three characters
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
    classic::vehicles(ctx, asked(&None, &title, visibility), Game::V22, characters).await
}
