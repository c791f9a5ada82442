//! `/init`, and the buttons that run a fight.

pub mod board;
mod board_channel;
pub mod classic;
mod help;
mod lines;
mod live;
mod publish;
mod summary;
pub mod view;
pub mod waiting;

pub use live::{refresh_board, remind};
pub use publish::{follow, publish};

use crate::{
    commands::{
        base::{
            ButtonAction, ButtonHandlers, Call, CommandError, CommandResult, Context, Feature, HandlerResult,
            LiveRecord, Response,
            names::{self, Suggestions},
        },
        shared::choices::{
            CoolnessChoice, LightChoice, RangeChoice, SecondChoice, SystemChoice, WeatherChoice, WoundChoice,
        },
    },
    discord::{control::Control, message::Button},
    i18n::t,
    rules::{
        initiative::{ActorNumber, setup::TypedInitiativeFigures},
        v22::initiative::NpcQuality,
        vocabulary::{WordKind, for_reader},
    },
    table::{
        ActionFuture, CampaignId, FightId, Tx,
        combat::{Scene, care},
        dispatch::{self, NextTurnOutcome},
        fights::{
            self, Fight, FightChangeKind, FightRefusal, FightUpdate, TurnRef,
            cards::{self, DealOptions},
            classic::ClassicJoinOptions,
            conditions::ConditionChange,
            hidden, marks, people, roster, turns,
        },
        rolls::RollRecord,
    },
};

const FEATURE: Feature = Feature {
    commands: &[init],
    actions: ButtonHandlers::of::<FightAction>(),
    help: help::PAGES,
    change_name: |kind, who| kind.parse::<FightChangeKind>().is_ok().then(|| t!(fight_change, kind, who)),
    live: Some(live::BOARDS),
    remedy: |failure| {
        let control = Control::new(FightAction::StartFight, CampaignId::MAIN, FightId::default(), 0);
        matches!(failure.refusal(), Some(FightRefusal::NoFight)).then(|| Button::new(t!(fight_button_start), control))
    },
    current: Some(|tx, id| Box::pin(async move { Ok(board::bare(&fights::public_board_of(tx, id.into()).await?)) })),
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
    StartFight,
}

/// Puts an actor into a control's step, beside another number.
fn with_actor(number: u64, actor: ActorNumber) -> u64 {
    number << 32 | u64::from(actor.0)
}

impl ButtonAction for FightAction {
    fn last_step(self) -> u64 {
        if matches!(self, Self::Join | Self::Deal | Self::ShowScene | Self::StartFight) { 0 } else { u64::MAX }
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, _: &[String]) -> HandlerResult {
        let fight = FightId::from(control.record);
        let number = control.step >> 32;
        let actor = ActorNumber(control.step as u32);
        let this_turn = Some(TurnRef { fight, step: control.step });
        let changed = match self {
            Self::Join => {
                call.act(|tx| Box::pin(roster::join_own(tx, Some(fight), None, None, ClassicJoinOptions::default())))
                    .await?
            }
            Self::StartFight if fight == FightId::default() => {
                call.act(|tx| Box::pin(fights::start(tx, None, false))).await?
            }
            Self::StartFight => return Err(CommandError::outdated()),
            Self::Deal => call.act(|tx| Box::pin(cards::deal(tx, Some(fight), DealOptions::default()))).await?,
            Self::Next | Self::NextAnyway => {
                return pass_turn(call, this_turn, self == Self::NextAnyway).await;
            }
            Self::Back => call.act(|tx| Box::pin(turns::back(tx, this_turn))).await?,
            Self::Card => call.act(|tx| Box::pin(cards::keep(tx, fight, actor, number as u32))).await?,
            Self::SwapYes | Self::SwapNo => {
                let pressed = TurnRef { fight, step: number };
                let agree = self == Self::SwapYes;
                call.act(|tx| Box::pin(cards::answer_exchange(tx, pressed, actor, agree))).await?
            }
            Self::Board => {
                let seen = call.act(|tx| Box::pin(fights::private_board(tx, Some(fight)))).await?;
                return Ok(Response::update(board::private(&seen, Some(control.step as usize))));
            }
            Self::HiddenTurnDone => {
                let seen = call.act(|tx| Box::pin(hidden::finish_turn(tx, fight, actor, number as u32))).await?;
                return Ok(Response::update(board::private(&seen, None)));
            }
            Self::HiddenDeathRoll => {
                let member = (number as u32).checked_sub(1);
                let (made, seen) = call.act(|tx| Box::pin(care::hidden_death_roll(tx, fight, actor, member))).await?;
                let roll = Response::show_anew(LiveRecord::of::<RollRecord>(made.id()));
                return Ok(Response::update(board::private(&seen, None))
                    .and(roll)
                    .stale([LiveRecord::here::<Fight>()]));
            }
            Self::ShowScene => {
                let scene = control.record.into();
                return Ok(Response::acknowledge().and(Response::show_anew(LiveRecord::of::<Scene>(scene))));
            }
        };
        Ok(publish(call, &changed))
    }
}

/// While an attack is still open, the turn passes only with `anyway`.
async fn pass_turn(call: &Call<'_>, pressed: Option<TurnRef>, anyway: bool) -> HandlerResult {
    Ok(passed_or_held(call, call.act(|tx| Box::pin(dispatch::next_turn(tx, pressed, anyway))).await?))
}

pub fn passed_or_held(call: &Call<'_>, outcome: NextTurnOutcome) -> Response {
    match outcome {
        NextTurnOutcome::Passed(changed) => publish(call, &changed),
        NextTurnOutcome::Held { board, scenes } => waiting::turn_held(&board, &scenes, call.caller.channel).into(),
    }
}

pub async fn combatants(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| Box::pin(fights::names(tx))).await
}

pub async fn combatant_lists(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::offer_last(typed, names::listed(&Call::of(ctx).await, |tx| Box::pin(fights::names(tx))).await)
}

/// Makes a change for each combatant that the option names.
async fn change_each<'c>(
    call: &'c Call<'_>,
    typed: &'c str,
    change: &'c (impl for<'t> Fn(&'t mut Tx<'c>, String) -> ActionFuture<'t, FightUpdate> + Sync),
) -> CommandResult {
    let changed = call.act(|tx| {
        Box::pin(async move {
            let names = people::in_fight(tx, typed).await?;
            people::change_each(tx, names, change).await
        })
    });
    call.respond(publish(call, &changed.await?)).await
}

async fn ambushers(ctx: Context<'_>, typed: &str) -> Suggestions {
    let sides = ["players", "npcs"].map(String::from).into_iter().filter(|_| !typed.contains(','));
    names::offer_last(
        typed,
        sides.chain(names::listed(&Call::of(ctx).await, |tx| Box::pin(fights::names(tx))).await).collect(),
    )
}

async fn qualities(_: Context<'_>, typed: &str) -> Suggestions {
    names::offer(names::matching(
        typed,
        <NpcQuality as strum::VariantArray>::VARIANTS.iter().map(NpcQuality::to_string),
    ))
}

async fn usual_marks(_: Context<'_>, typed: &str) -> Suggestions {
    let translated = |mark: &str| {
        [WordKind::Marks, WordKind::Situations].into_iter().fold(mark.to_owned(), |mark, kind| for_reader(kind, &mark))
    };
    names::offer(names::matching(typed, marks::SUGGESTED.map(translated)))
}

#[poise::command(
    slash_command,
    subcommands(
        "start",
        "join",
        "add",
        "deal",
        "next",
        "back",
        "swap",
        "mark",
        "hide",
        "reveal",
        "remove",
        "show",
        "conditions",
        "board_channel::keep_board",
        "end",
        "wound"
    )
)]
pub async fn init(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

#[poise::command(slash_command)]
async fn start(
    ctx: Context<'_>,
    system: Option<SystemChoice>,
    second_action: Option<SecondChoice>,
    coolness: Option<CoolnessChoice>,
    secret: Option<bool>,
) -> CommandResult {
    let typed = fights::classic::SystemOptions {
        system: system.map(SystemChoice::value),
        second: second_action.map(SecondChoice::value),
        by_terms: coolness.map(CoolnessChoice::value),
    };
    let call = Call::of(ctx).await;
    let started = call.act(|tx| {
        Box::pin(async move {
            let setup = fights::classic::choose_setup(tx, typed).await?;
            fights::start(tx, setup, secret == Some(true)).await
        })
    });
    call.respond(publish(&call, &started.await?)).await
}

#[poise::command(slash_command)]
async fn join(
    ctx: Context<'_>,
    #[autocomplete = "super::character::own_names"]
    #[max_length = 100]
    name: Option<String>,
    awareness: Option<bool>,
    #[min = 1]
    #[max = 20]
    initiative: Option<i32>,
    #[min = 0]
    #[max = 10]
    modifier: Option<i32>,
    #[min = 1]
    #[max = 20]
    agility: Option<i32>,
    #[min = 1]
    #[max = 20]
    coolness: Option<i32>,
    #[min = 0]
    #[max = 5]
    level: Option<i32>,
    #[max_length = 100] side: Option<String>,
) -> CommandResult {
    let given = TypedInitiativeFigures { quality: None, initiative, modifier, agility, coolness, level };
    let figures = ClassicJoinOptions { given, side: side.as_deref() };
    let call = Call::of(ctx).await;
    call.respond(publish(
        &call,
        &call.act(|tx| Box::pin(roster::join_own(tx, None, name.as_deref(), awareness, figures))).await?,
    ))
    .await
}

#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    #[autocomplete = "super::npc::templates"]
    #[max_length = 100]
    name: String,
    #[min = 1]
    #[max = 30]
    count: Option<u32>,
    hidden: Option<bool>,
    #[autocomplete = "qualities"]
    #[max_length = 100]
    rating: Option<String>,
    #[min = 1]
    #[max = 20]
    initiative: Option<i32>,
    #[min = 0]
    #[max = 10]
    modifier: Option<i32>,
    #[min = 1]
    #[max = 20]
    agility: Option<i32>,
    #[min = 1]
    #[max = 20]
    coolness: Option<i32>,
    #[min = 0]
    #[max = 5]
    level: Option<i32>,
    #[max_length = 100] side: Option<String>,
) -> CommandResult {
    let quality = rating
        .as_deref()
        .map(NpcQuality::find)
        .transpose()
        .map_err(|unmatched| FightRefusal::UnknownRating { typed: unmatched.typed })?;
    let figures = ClassicJoinOptions {
        given: TypedInitiativeFigures { quality, initiative, modifier, agility, coolness, level },
        side: side.as_deref(),
    };
    let call = Call::of(ctx).await;
    let typed = name.as_str();
    let changed = call.act(|tx| {
        Box::pin(async move {
            let names = people::entering(tx, typed).await?;
            people::change_each(tx, names, |tx, name| {
                Box::pin(async move { roster::add(tx, &name, count, hidden == Some(true), figures).await })
            })
            .await
        })
    });
    call.respond(publish(&call, &changed.await?)).await
}

#[poise::command(slash_command)]
async fn deal(
    ctx: Context<'_>,
    #[autocomplete = "combatant_lists"]
    #[max_length = 500]
    surprise: Option<String>,
    #[autocomplete = "ambushers"]
    #[max_length = 1000]
    ambush: Option<String>,
    again: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let edge = DealOptions { surprise: surprise.as_deref(), ambush: ambush.as_deref(), again: again == Some(true) };
    call.respond(publish(&call, &call.act(|tx| Box::pin(cards::deal(tx, None, edge))).await?)).await
}

#[poise::command(slash_command)]
async fn next(ctx: Context<'_>, anyway: Option<bool>) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(pass_turn(&call, None, anyway == Some(true)).await?).await
}

#[poise::command(slash_command)]
async fn back(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(publish(&call, &call.act(|tx| Box::pin(turns::back(tx, None))).await?)).await
}

#[poise::command(slash_command)]
async fn swap(
    ctx: Context<'_>,
    #[autocomplete = "combatants"]
    #[max_length = 100]
    with: String,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(publish(&call, &call.act(|tx| Box::pin(cards::ask_exchange(tx, &with))).await?)).await
}

#[poise::command(slash_command)]
async fn mark(
    ctx: Context<'_>,
    #[autocomplete = "combatant_lists"]
    #[max_length = 500]
    name: String,
    #[autocomplete = "usual_marks"]
    #[max_length = 100]
    mark: String,
    #[min = 1]
    #[max = 100]
    rounds: Option<u32>,
    remove: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let mark = mark.as_str();
    change_each(&call, &name, &|tx, name| {
        Box::pin(async move { marks::mark(tx, &name, mark, rounds, remove == Some(true)).await })
    })
    .await
}

#[poise::command(slash_command)]
async fn hide(
    ctx: Context<'_>,
    #[autocomplete = "combatant_lists"]
    #[max_length = 500]
    name: String,
) -> CommandResult {
    let call = Call::of(ctx).await;
    change_each(&call, &name, &|tx, name| Box::pin(async move { roster::hide(tx, &name).await })).await
}

#[poise::command(slash_command)]
async fn reveal(
    ctx: Context<'_>,
    #[autocomplete = "combatant_lists"]
    #[max_length = 500]
    name: String,
) -> CommandResult {
    let call = Call::of(ctx).await;
    change_each(&call, &name, &|tx, name| Box::pin(async move { roster::reveal(tx, &name).await })).await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "combatant_lists"]
    #[max_length = 500]
    name: String,
) -> CommandResult {
    let call = Call::of(ctx).await;
    change_each(&call, &name, &|tx, name| Box::pin(async move { roster::remove(tx, &name).await })).await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    let shown = call.act(|tx| Box::pin(fights::show(tx))).await?;
    let seen = call.later().act(|tx| Box::pin(fights::private_board(tx, None))).await?;
    let has_more = shown.private.is_none() && (seen.lines.iter().any(|line| line.hidden) || !seen.waiting.is_empty());
    call.respond(publish(&call, &shown).and(has_more.then(|| board::private(&seen, Some(0))))).await
}

#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    let ended = call.act(|tx| Box::pin(crate::table::combat::summary::end_fight(tx))).await?;
    let reply = summary::ended(&ended);
    // Those who don't see this channel find the summary where the board was.
    let board = ended.board.posted().map(|place| {
        if place.0 == call.caller.channel { Response::delete(place) } else { Response::edit(place, reply.clone()) }
    });
    call.respond(Response::send(reply).and(board)).await
}

#[poise::command(slash_command)]
async fn conditions(
    ctx: Context<'_>,
    light: Option<LightChoice>,
    weather: Option<WeatherChoice>,
    range: Option<RangeChoice>,
) -> CommandResult {
    let changes = [
        light.map(LightChoice::value).map(ConditionChange::Light),
        weather.map(WeatherChoice::value).map(ConditionChange::Weather),
        range.map(RangeChoice::value).map(ConditionChange::Range),
    ];
    let changes = Vec::from_iter(changes.into_iter().flatten());
    let call = Call::of(ctx).await;
    call.respond(publish(&call, &call.act(|tx| Box::pin(fights::conditions::change(tx, &changes))).await?)).await
}

#[poise::command(slash_command)]
async fn wound(
    ctx: Context<'_>,
    #[autocomplete = "combatant_lists"]
    #[max_length = 500]
    name: String,
    severity: WoundChoice,
    mistake: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let mistake = mistake == Some(true);
    change_each(&call, &name, &|tx, name| {
        Box::pin(async move { fights::classic::wound(tx, &name, severity.value(), mistake).await })
    })
    .await
}
