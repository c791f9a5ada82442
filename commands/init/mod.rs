//! `/init`, and the buttons that run a fight.

pub mod board;
mod help;
mod live;
mod older;
mod publish;
pub mod view;
pub mod waiting;

pub use publish::{follow, publish};

use crate::{
    commands::{
        base::{
            Actions, ButtonAction, Call, Context, Done, Failure, Feature, Handled, Live, Response,
            names::{self, Suggestions},
        },
        shared::choices::{CoolnessChoice, SecondChoice, SystemChoice, WoundChoice},
    },
    discord::control::Control,
    rules::{
        initiative::{
            Actor,
            setup::{Given, Setup},
        },
        v22::initiative::Quality,
    },
    table::{
        combat::{Scene, care},
        dispatch::{self, Next},
        fights::{
            self, ChangeKind, Fight, FightRefusal, Pressed,
            cards::{self, Edge},
            hidden, marks,
            older::Figures,
            roster, turns,
        },
        rolls::RollRecord,
    },
};

const FEATURE: Feature = Feature {
    commands: &[init],
    actions: Actions::of::<FightAction>(),
    help: help::PAGES,
    change_name: |kind| {
        Some(match kind.parse().ok()? {
            ChangeKind::StartFight => "start of the fight",
            ChangeKind::EndFight => "ending of the fight",
            ChangeKind::Enter => "addition to the fight",
            ChangeKind::Remove => "removal from the fight",
            ChangeKind::Mark => "change of a mark",
            ChangeKind::Reveal => "revealing of an NPC",
            ChangeKind::Hide => "hiding of an NPC",
            ChangeKind::Wound => "entry of a wound",
            ChangeKind::Freeze => "freeze from a panic",
        })
    },
    live: Some(live::BOARDS),
    current: Some(|tx, id| Box::pin(async move { Ok(board::public(&fights::public(tx, id).await?)) })),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FightAction {
    Join,
    Deal,
    Next,
    /// Passes the turn though a hit is still open.
    NextAnyway,
    Back,
    /// The board in private. Its step is the page.
    Board,
    /// Its step is a card and its holder.
    Card,
    /// Their step is the turn and the one asked.
    SwapYes,
    SwapNo,
    /// Its step is the round and the entry.
    HiddenTurnDone,
    /// Its step is the entry, and one more than the member's number, or 0.
    HiddenDeathRoll,
    /// Its record is a scene that is still open.
    ShowScene,
}

/// Puts an actor into a control's step, beside another number.
fn with_actor(number: u64, actor: Actor) -> u64 {
    number << 32 | u64::from(actor.0)
}

impl ButtonAction for FightAction {
    fn last_step(self) -> u64 {
        if matches!(self, Self::Join | Self::Deal | Self::ShowScene) { 0 } else { u64::MAX }
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, _: &[String]) -> Handled {
        let (fight, number, actor) = (control.record, control.step >> 32, Actor(control.step as u32));
        let this_turn = Some(Pressed { fight, step: control.step });
        let changed = match self {
            Self::Join => {
                call.act(|tx| Box::pin(roster::join(tx, Some(fight), None, None, Figures::default()))).await?
            }
            Self::Deal => call.act(|tx| Box::pin(cards::deal(tx, Some(fight), Edge::default()))).await?,
            Self::Next | Self::NextAnyway => {
                return pass_turn(call, this_turn, self == Self::NextAnyway).await;
            }
            Self::Back => call.act(|tx| Box::pin(turns::back(tx, this_turn))).await?,
            Self::Card => call.act(|tx| Box::pin(cards::keep(tx, fight, actor, number as u32))).await?,
            Self::SwapYes | Self::SwapNo => {
                let (pressed, agree) = (Pressed { fight, step: number }, self == Self::SwapYes);
                call.act(|tx| Box::pin(cards::answer(tx, pressed, actor, agree))).await?
            }
            Self::Board => {
                let seen = call.act(|tx| Box::pin(fights::peek(tx, Some(fight)))).await?;
                return Ok(Response::update(board::private(&seen, Some(control.step as usize))));
            }
            Self::HiddenTurnDone => {
                let seen = call.act(|tx| Box::pin(hidden::finish_turn(tx, fight, actor, number as u32))).await?;
                return Ok(Response::update(board::private(&seen, None)));
            }
            Self::HiddenDeathRoll => {
                let member = (number as u32).checked_sub(1);
                let (made, seen) = call.act(|tx| Box::pin(care::hidden_death_roll(tx, fight, actor, member))).await?;
                let roll = Response::show_anew(Live::of::<RollRecord>(made.id()));
                return Ok(Response::update(board::private(&seen, None)).and(roll).stale([Live::here::<Fight>()]));
            }
            Self::ShowScene => return Ok(Response::show_anew(Live::of::<Scene>(control.record))),
        };
        Ok(publish(call, &changed))
    }
}

/// While a hit is still open, it only says so, unless `anyway`.
pub async fn pass_turn(call: &Call<'_>, pressed: Option<Pressed>, anyway: bool) -> Handled {
    Ok(match call.act(|tx| Box::pin(dispatch::next_turn(tx, pressed, anyway))).await? {
        Next::Passed(changed) => publish(call, &changed),
        Next::Held(board, scenes) => waiting::held(&board, &scenes, call.seat.channel).into(),
    })
}

pub async fn combatants(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| Box::pin(fights::names(tx))).await
}

async fn ambushers(ctx: Context<'_>, typed: &str) -> Suggestions {
    let sides = ["players", "npcs"].map(String::from).into_iter().filter(|_| !typed.contains(','));
    names::offer_last(
        typed,
        sides.chain(names::listed(&Call::of(ctx).await, |tx| Box::pin(fights::names(tx))).await).collect(),
    )
}

async fn qualities(_: Context<'_>, typed: &str) -> Suggestions {
    names::offer(names::matching(typed, <Quality as strum::VariantArray>::VARIANTS.iter().map(Quality::to_string)))
}

async fn usual_marks(_: Context<'_>, typed: &str) -> Suggestions {
    names::offer(names::matching(typed, marks::USUAL))
}

#[poise::command(
    slash_command,
    subcommands(
        "start", "join", "add", "deal", "next", "back", "swap", "mark", "hide", "reveal", "remove", "show", "end",
        "wound"
    )
)]
pub async fn init(_: Context<'_>) -> Done {
    Err(Failure::outdated())
}

/// Post an initiative board in this channel
#[poise::command(slash_command)]
async fn start(
    ctx: Context<'_>,
    #[description = "The fourth edition's cards if you leave it out"] system: Option<SystemChoice>,
    #[description = "v2.2: allow one in the random variants, or raise its mark in the agility one"]
    second_action: Option<SecondChoice>,
    #[description = "v2.2's random and agility variants: which number on a sheet resists panic"] coolness: Option<
        CoolnessChoice,
    >,
    #[description = "Fourth edition: players see only their own cards until each turn comes"] secret: Option<bool>,
) -> Done {
    let (second, by_terms) = (second_action.map(SecondChoice::value), coolness.map(CoolnessChoice::value));
    let setup = match system.and_then(SystemChoice::value) {
        Some(system) => {
            Some(Setup::new(system, second, by_terms).map_err(|it| FightRefusal::Misfit(system, it, false))?)
        }
        None if second.is_some() || by_terms.is_some() => return Err(FightRefusal::OlderOnly.into()),
        None => None,
    };
    let call = Call::of(ctx).await;
    call.respond(publish(&call, &call.act(|tx| Box::pin(fights::start(tx, setup, secret == Some(true)))).await?)).await
}

/// Join the fight
#[poise::command(slash_command)]
async fn join(
    ctx: Context<'_>,
    #[description = "Your character's name"]
    #[autocomplete = "super::character::own_names"]
    #[max_length = 100]
    name: Option<String>,
    #[description = "Fourth edition: with Combat Awareness, draw two cards and keep one"] awareness: Option<bool>,
    #[description = "Older games, with no sheet: the initiative rating"]
    #[min = 1]
    #[max = 20]
    initiative: Option<i32>,
    #[description = "v2.2's random variants: added to the d10"]
    #[min = 0]
    #[max = 10]
    modifier: Option<i32>,
    #[description = "Older games: the higher acts first within a step"]
    #[min = 1]
    #[max = 20]
    agility: Option<i32>,
    #[description = "v2.2's random and agility variants: resists panic"]
    #[min = 1]
    #[max = 20]
    coolness: Option<i32>,
    #[description = "White Box: resists panic, and adds to an NPC's rating"]
    #[min = 0]
    #[max = 5]
    level: Option<i32>,
    #[description = "White Box: a side other than Players and Enemies"]
    #[max_length = 100]
    side: Option<String>,
) -> Done {
    let given = Given { quality: None, initiative, modifier, agility, coolness, level };
    let figures = Figures { given, side: side.as_deref() };
    let call = Call::of(ctx).await;
    call.respond(publish(
        &call,
        &call.act(|tx| Box::pin(roster::join(tx, None, name.as_deref(), awareness, figures))).await?,
    ))
    .await
}

/// Add an NPC, or a group of them that acts together
#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    #[description = "Such as Sniper, or Soldiers. An NPC of that name, or a pack's, is linked"]
    #[autocomplete = "super::npc::templates"]
    #[max_length = 100]
    name: String,
    #[description = "How many are in the group"]
    #[min = 1]
    #[max = 30]
    count: Option<u32>,
    #[description = "Keep the name and the place in the order from the players"] hidden: Option<bool>,
    #[description = "Older games: Novice, Experienced, Veteran, Elite or Animal"]
    #[autocomplete = "qualities"]
    #[max_length = 100]
    rating: Option<String>,
    #[description = "Older games, with no sheet: the initiative rating"]
    #[min = 1]
    #[max = 20]
    initiative: Option<i32>,
    #[description = "v2.2's random variants: added to the d10"]
    #[min = 0]
    #[max = 10]
    modifier: Option<i32>,
    #[description = "Older games: the higher acts first within a step"]
    #[min = 1]
    #[max = 20]
    agility: Option<i32>,
    #[description = "v2.2's random and agility variants: resists panic"]
    #[min = 1]
    #[max = 20]
    coolness: Option<i32>,
    #[description = "White Box: resists panic, and adds to an NPC's rating"]
    #[min = 0]
    #[max = 5]
    level: Option<i32>,
    #[description = "White Box: a side other than Players and Enemies"]
    #[max_length = 100]
    side: Option<String>,
) -> Done {
    let quality = rating
        .as_deref()
        .map(Quality::find)
        .transpose()
        .map_err(|it| Failure::refused(older::bad_rating(&it.typed)))?;
    let figures =
        Figures { given: Given { quality, initiative, modifier, agility, coolness, level }, side: side.as_deref() };
    let call = Call::of(ctx).await;
    let changed = call.act(|tx| Box::pin(roster::add(tx, &name, count, hidden == Some(true), figures))).await?;
    call.respond(publish(&call, &changed)).await
}

/// Begin round 1; in the fourth edition, by dealing everyone a card
#[poise::command(slash_command)]
async fn deal(
    ctx: Context<'_>,
    #[description = "Fourth edition: who attacks by surprise, and takes card 1"]
    #[autocomplete = "combatants"]
    #[max_length = 100]
    surprise: Option<String>,
    #[description = "Fourth edition: who won an ambush: players, npcs, or names with commas"]
    #[autocomplete = "ambushers"]
    #[max_length = 1000]
    ambush: Option<String>,
    #[description = "Fourth edition: deal afresh in mid-fight, and start this round over"] again: Option<bool>,
) -> Done {
    let call = Call::of(ctx).await;
    let edge = Edge { surprise: surprise.as_deref(), ambush: ambush.as_deref(), again: again == Some(true) };
    call.respond(publish(&call, &call.act(|tx| Box::pin(cards::deal(tx, None, edge))).await?)).await
}

/// Pass the turn
#[poise::command(slash_command)]
async fn next(ctx: Context<'_>, #[description = "Even if a hit is not applied yet"] anyway: Option<bool>) -> Done {
    let call = Call::of(ctx).await;
    call.respond(pass_turn(&call, None, anyway == Some(true)).await?).await
}

/// Go back one turn
#[poise::command(slash_command)]
async fn back(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    call.respond(publish(&call, &call.act(|tx| Box::pin(turns::back(tx, None))).await?)).await
}

/// In the fourth edition, on your turn, ask to exchange cards with someone who has yet to act
#[poise::command(slash_command)]
async fn swap(
    ctx: Context<'_>,
    #[description = "Whose card you want"]
    #[autocomplete = "combatants"]
    #[max_length = 100]
    with: String,
) -> Done {
    let call = Call::of(ctx).await;
    call.respond(publish(&call, &call.act(|tx| Box::pin(cards::ask(tx, &with))).await?)).await
}

/// Mark a combatant as prone, suppressed, on overwatch or anything else
#[poise::command(slash_command)]
async fn mark(
    ctx: Context<'_>,
    #[description = "A combatant, a group, or one of a group"]
    #[autocomplete = "combatants"]
    #[max_length = 100]
    name: String,
    #[description = "Such as prone"]
    #[autocomplete = "usual_marks"]
    #[max_length = 100]
    mark: String,
    #[description = "It ends after this many rounds"]
    #[min = 1]
    #[max = 100]
    rounds: Option<u32>,
    #[description = "Take the mark off instead"] remove: Option<bool>,
) -> Done {
    let call = Call::of(ctx).await;
    call.respond(publish(
        &call,
        &call.act(|tx| Box::pin(marks::mark(tx, &name, &mark, rounds, remove == Some(true)))).await?,
    ))
    .await
}

/// Take an NPC out of the players' sight
#[poise::command(slash_command)]
async fn hide(
    ctx: Context<'_>,
    #[description = "The NPC or group"]
    #[autocomplete = "combatants"]
    #[max_length = 100]
    name: String,
) -> Done {
    let call = Call::of(ctx).await;
    call.respond(publish(&call, &call.act(|tx| Box::pin(roster::hide(tx, &name))).await?)).await
}

/// Show a hidden NPC to the players
#[poise::command(slash_command)]
async fn reveal(
    ctx: Context<'_>,
    #[description = "The hidden NPC"]
    #[autocomplete = "combatants"]
    #[max_length = 100]
    name: String,
) -> Done {
    let call = Call::of(ctx).await;
    call.respond(publish(&call, &call.act(|tx| Box::pin(roster::reveal(tx, &name))).await?)).await
}

/// Take a combatant out of the fight
#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[description = "A combatant, a group, or one of a group"]
    #[autocomplete = "combatants"]
    #[max_length = 100]
    name: String,
) -> Done {
    let call = Call::of(ctx).await;
    call.respond(publish(&call, &call.act(|tx| Box::pin(roster::remove(tx, &name))).await?)).await
}

/// Bring the board back to the bottom of the channel
#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    let shown = call.act(|tx| Box::pin(fights::show(tx))).await?;
    let seen = call.later().act(|tx| Box::pin(fights::peek(tx, None))).await?;
    let has_more = shown.private.is_none() && (seen.lines.iter().any(|line| line.hidden) || !seen.waiting.is_empty());
    call.respond(publish(&call, &shown).and(has_more.then(|| board::private(&seen, Some(0))))).await
}

/// End the fight
#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    call.respond(publish(&call, &call.act(|tx| Box::pin(fights::end(tx))).await?)).await
}

/// In an older game, set a combatant's worst wound, which lowers their initiative at once
#[poise::command(slash_command)]
async fn wound(
    ctx: Context<'_>,
    #[description = "A combatant, a group, or one of a group"]
    #[autocomplete = "combatants"]
    #[max_length = 100]
    name: String,
    #[description = "Slight is −1, serious −3 and critical −5"] severity: WoundChoice,
    #[description = "This puts a wrong entry right, so a lesser wound counts at once too"] mistake: Option<bool>,
) -> Done {
    let (call, mistake) = (Call::of(ctx).await, mistake == Some(true));
    call.respond(publish(
        &call,
        &call.act(|tx| Box::pin(fights::older::wound(tx, &name, severity.value(), mistake))).await?,
    ))
    .await
}
