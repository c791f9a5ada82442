//! `/map`.

pub mod view;

use itertools::Itertools;

use crate::{
    commands::{
        base::{
            ButtonAction, ButtonHandlers, Call, CommandResult, Context, Feature, HandlerResult, HelpPage, LiveRecord,
            Response,
            names::{self, Suggestions},
        },
        init,
        shared::{choices::choices, map::MapAction},
    },
    discord::{control::Control, message::Reply, text::bold},
    i18n::t,
    rules::{
        map::paint::{Paint, WallSide},
        vocabulary::{WordKind, for_reader},
    },
    table::fights::{
        Fight,
        maps::{
            self,
            setup::{self, NewMapOptions},
        },
    },
};

pub use view::placed;

const FEATURE: Feature = Feature {
    commands: &[map],
    actions: ButtonHandlers::of::<MapAction>(),
    help: &[HelpPage { topic: "map", order: 132, title: || t!(help_map_title), text: || t!(help_map) }],
    ..Feature::NONE
};
inventory::submit!(FEATURE);

impl ButtonAction for MapAction {
    fn last_step(self) -> u64 {
        if self == Self::WholeMap { 0 } else { u16::MAX.into() }
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, _: &[String]) -> HandlerResult {
        let shown = call.act(|tx| Box::pin(maps::view::private(tx, Some(control.record.into())))).await?;
        let page = view::whole(&shown, control.step as usize);
        Ok(if self == Self::WholeMap { Response::acknowledge().and(page) } else { Response::update(page) })
    }
}

choices! {
    SideChoice for WallSide {
        Around "all around" => WallSide::Around,
        North "north" => WallSide::North,
        East "east" => WallSide::East,
        South "south" => WallSide::South,
        West "west" => WallSide::West,
        Northeast "northeast" => WallSide::Northeast,
        Southeast "southeast" => WallSide::Southeast,
        Southwest "southwest" => WallSide::Southwest,
        Northwest "northwest" => WallSide::Northwest,
    }
}

async fn scenes(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| Box::pin(setup::scene_names(tx))).await
}

async fn terrains(_: Context<'_>, typed: &str) -> Suggestions {
    let translated = Paint::all().map(|(name, _)| for_reader(WordKind::Map, name));
    names::offer(names::matching(typed, translated.chain(Paint::all().map(|(name, _)| name.to_owned())).unique()))
}

fn with_board(answer: impl Into<Response>) -> Response {
    answer.into().stale([LiveRecord::here::<Fight>()])
}

#[poise::command(slash_command, subcommands("new", "paint", "place", "show", "save", "remove"), subcommand_required)]
async fn map(_: Context<'_>) -> CommandResult {
    Ok(())
}

#[poise::command(slash_command)]
async fn new(
    ctx: Context<'_>,
    #[autocomplete = "scenes"]
    #[max_length = 100]
    scene: Option<String>,
    #[max_length = 20] size: Option<String>,
    #[min = 0]
    #[max = 999999999]
    seed: Option<u32>,
    #[min = 0]
    #[max = 51]
    distance: Option<u32>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let options = NewMapOptions { scene: scene.as_deref(), size: size.as_deref(), seed, distance };
    let made = call.act(|tx| Box::pin(setup::new(tx, options))).await?;
    call.respond(with_board(Response::send(view::made(&made)).and(Response::show(LiveRecord::here::<Fight>())))).await
}

#[poise::command(slash_command)]
async fn paint(
    ctx: Context<'_>,
    #[max_length = 1000] hexes: String,
    #[autocomplete = "terrains"]
    #[max_length = 100]
    terrain: String,
    side: Option<SideChoice>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let painted = call.act(|tx| Box::pin(setup::paint(tx, &hexes, &terrain, side.map(SideChoice::value)))).await?;
    let shown = call.later().act(|tx| Box::pin(maps::view::private(tx, None))).await?;
    call.respond(with_board(view::painted(&painted, &shown))).await
}

#[poise::command(slash_command)]
async fn place(
    ctx: Context<'_>,
    #[autocomplete = "init::combatant_lists"]
    #[max_length = 500]
    name: String,
    #[max_length = 500] at: String,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(with_board(placed(&call.act(|tx| Box::pin(setup::place(tx, &name, &at))).await?))).await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::whole(&call.act(|tx| Box::pin(maps::view::private(tx, None))).await?, 0)).await
}

#[poise::command(slash_command)]
async fn save(ctx: Context<'_>, #[max_length = 100] name: String) -> CommandResult {
    let call = Call::of(ctx).await;
    let name = call.act(|tx| Box::pin(setup::save(tx, &name))).await?;
    call.respond(Reply::private(t!(map_saved, name = bold(&name)))).await
}

#[poise::command(slash_command)]
async fn remove(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    call.act(|tx| Box::pin(setup::remove(tx))).await?;
    call.respond(with_board(Reply::public(t!(map_removed)))).await
}
