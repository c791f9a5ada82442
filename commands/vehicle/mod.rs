//! `/vehicle`.

mod refusals;
mod view;

use crate::{
    commands::{
        base::{
            ButtonAction, ButtonHandlers, Call, CommandError, CommandResult, Context, Feature, HandlerResult, HelpPage,
            LiveRecord, Response,
            names::{self, Suggestions},
        },
        character, gear,
        shared::{
            choices::{DirectionChoice, choices},
            vehicle::VehicleAction,
        },
    },
    discord::{control::Control, message::Reply},
    i18n::t,
    rules::vehicle::{Component, Seat, figures::Facing, repair::RepairJob},
    table::{
        combat::turn::driving::{self, Driven},
        fights::Fight,
        rolls::RollRecord,
        vehicle_actions::{
            self as actions, VehiclePick,
            figures::{self as models, NewVehicle, VehicleEdit},
            fuel as tank,
            repair::{self as repairs, RepairRequest},
            seats,
        },
        vehicles::{self, VehicleChangeKind},
    },
};

const FEATURE: Feature = Feature {
    commands: &[vehicle],
    actions: ButtonHandlers::of::<VehicleAction>(),
    help: &[HelpPage { topic: "vehicles", order: 134, title: || t!(help_vehicles_title), text: || t!(help_vehicles) }],
    change_name: |kind, who| kind.parse::<VehicleChangeKind>().ok().map(|_| t!(vehicle_change, kind, who)),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

fn with_board(answer: impl Into<Response>) -> Response {
    answer.into().stale([LiveRecord::here::<Fight>()])
}

fn show_driven(driven: &Driven) -> Response {
    with_board(match driven {
        Driven::Drove(drove) => Response::send(view::drove(drove)),
        Driven::Rolled(roll) => Response::show_anew(LiveRecord::of::<RollRecord>(*roll)),
    })
}

impl ButtonAction for VehicleAction {
    fn last_step(self) -> u64 {
        0
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
        let pick = VehiclePick::Id(control.record.into());
        let value = picked.first().map(String::as_str);
        let (seat, is_exposed) = match (self, value) {
            (Self::PickVehicle, Some(_)) | (Self::RollVehicle, None) if control.record.0 == 0 => {
                let added = call
                    .act(|tx| Box::pin(models::add(tx, NewVehicle { name: value, ..NewVehicle::default() })))
                    .await?;
                return Ok(Response::acknowledge().and(view::sheet(&added)).and(Response::close_panel(call)));
            }
            (Self::Refuel, None) => {
                let filled = call.act(|tx| Box::pin(tank::change(tx, pick, None))).await?;
                return Ok(with_board(Response::update(view::sheet(&filled))));
            }
            (Self::RollDriving, None) => {
                let driven = call.act(|tx| Box::pin(driving::roll_by_button(tx, control.record.into()))).await?;
                return Ok(Response::acknowledge().and(show_driven(&driven)));
            }
            (Self::GetOut, None) => {
                let left = call.act(|tx| Box::pin(seats::leave(tx, Some(pick), None))).await?;
                return Ok(with_board(view::after_press(&left)));
            }
            (Self::BailOut, None) => {
                let left = call.act(|tx| Box::pin(seats::bail_out(tx, control.record.into()))).await?;
                return Ok(with_board(Response::acknowledge().and(view::seat_change(&left))));
            }
            (Self::GetIn, None) => (None, None),
            (Self::PickSeat, Some(view::EXPOSED)) => (None, Some(true)),
            (Self::PickSeat, Some(view::SHIELDED)) => (None, Some(false)),
            (Self::PickSeat, Some(seat)) if let Ok(seat) = seat.parse() => (Some(seat), None),
            _ => return Err(CommandError::outdated()),
        };
        Ok(with_board(view::after_press(
            &call.act(|tx| Box::pin(seats::board(tx, pick, None, seat, is_exposed))).await?,
        )))
    }
}

choices! {
    SeatChoice for Seat {
        Driver "driver" => Seat::Driver,
        Gunner "gunner" => Seat::Gunner,
        Commander "commander" => Seat::Commander,
        Passenger "passenger" => Seat::Passenger,
        Cargo "among the cargo" => Seat::Cargo,
    }
    JobChoice for RepairJob {
        Reliability "reliability" => RepairJob::Reliability,
        Front "front armor" => RepairJob::Armor(Facing::Front),
        Side "side armor" => RepairJob::Armor(Facing::Side),
        Rear "rear armor" => RepairJob::Armor(Facing::Rear),
        Tank "fuel tank" => RepairJob::Tank,
        Radio "radio" => RepairJob::Component(Component::Radio),
        Antenna "antenna" => RepairJob::Component(Component::Antenna),
        FireControl "fire control" => RepairJob::Component(Component::FireControl),
        Alcohol "convert to alcohol" => RepairJob::ConvertToAlcohol,
        Strip "strip a wreck" => RepairJob::Strip,
    }
}

async fn vehicle_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| Box::pin(vehicles::names(tx))).await
}

async fn model_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest_entries(ctx, typed, |tx| {
        Box::pin(async move { Ok(actions::models(tx).await?.into_iter().map(|model| model.name).collect()) })
    })
    .await
}

#[poise::command(
    slash_command,
    subcommands("add", "show", "board", "leave", "drive", "fuel", "edit", "repair", "remove"),
    subcommand_required
)]
async fn vehicle(_: Context<'_>) -> CommandResult {
    Ok(())
}

#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    #[autocomplete = "model_names"]
    #[max_length = 100]
    name: Option<String>,
    #[autocomplete = "model_names"]
    #[max_length = 100]
    model: Option<String>,
    #[max_length = 500] figures: Option<String>,
    #[max_length = 500] weapons: Option<String>,
    enemy: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let new = NewVehicle {
        name: name.as_deref(),
        model: model.as_deref(),
        figures: figures.as_deref(),
        weapons: weapons.as_deref(),
        is_enemy: enemy == Some(true),
    };
    if [new.name, new.model, new.figures, new.weapons] == [None; 4] && !new.is_enemy {
        let picker =
            call.act(|tx| Box::pin(async move { Ok(view::picker(tx.campaign, &actions::models(tx).await?)) })).await?;
        return call.respond(picker).await;
    }
    call.respond(view::sheet(&call.act(|tx| Box::pin(models::add(tx, new))).await?)).await
}

#[poise::command(slash_command)]
async fn show(
    ctx: Context<'_>,
    #[autocomplete = "vehicle_names"]
    #[max_length = 100]
    name: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::sheet(&call.act(|tx| Box::pin(actions::show(tx, VehiclePick::Named(name.as_deref())))).await?))
        .await
}

#[poise::command(slash_command)]
async fn board(
    ctx: Context<'_>,
    #[autocomplete = "vehicle_names"]
    #[max_length = 100]
    name: Option<String>,
    seat: Option<SeatChoice>,
    exposed: Option<bool>,
    #[rename = "as"]
    #[autocomplete = "character::own_names"]
    #[max_length = 500]
    character: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let (pick, seat) = (VehiclePick::Named(name.as_deref()), seat.map(SeatChoice::value));
    let boarded = call.act(|tx| Box::pin(seats::board(tx, pick, character.as_deref(), seat, exposed))).await?;
    call.respond(with_board(view::seat_change(&boarded))).await
}

#[poise::command(slash_command)]
async fn leave(
    ctx: Context<'_>,
    #[rename = "as"]
    #[autocomplete = "character::own_names"]
    #[max_length = 500]
    character: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(with_board(view::seat_change(
        &call.act(|tx| Box::pin(seats::leave(tx, None, character.as_deref()))).await?,
    )))
    .await
}

#[poise::command(slash_command)]
async fn drive(
    ctx: Context<'_>,
    #[rename = "as"]
    #[autocomplete = "character::own_names"]
    #[max_length = 100]
    character: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let driven = call.act(|tx| Box::pin(driving::drive(tx, character.as_deref()))).await?;
    call.respond(show_driven(&driven)).await
}

#[poise::command(slash_command)]
async fn fuel(
    ctx: Context<'_>,
    #[max_length = 20] liters: Option<String>,
    #[autocomplete = "vehicle_names"]
    #[max_length = 100]
    name: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let filled =
        call.act(|tx| Box::pin(tank::change(tx, VehiclePick::Named(name.as_deref()), liters.as_deref()))).await?;
    call.respond(with_board(view::fuelled(&filled.vehicle))).await
}

#[poise::command(slash_command)]
async fn edit(
    ctx: Context<'_>,
    #[autocomplete = "vehicle_names"]
    #[max_length = 100]
    name: Option<String>,
    #[max_length = 500] figures: Option<String>,
    #[max_length = 500] weapons: Option<String>,
    #[max_length = 500] outside: Option<String>,
    #[min = 0]
    #[max = 99]
    reliability: Option<u32>,
    facing: Option<DirectionChoice>,
    stuck: Option<bool>,
    wrecked: Option<bool>,
    alcohol: Option<bool>,
    hidden: Option<bool>,
    enemy: Option<bool>,
    #[max_length = 100] rename: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let edit = VehicleEdit {
        rename: rename.as_deref(),
        figures: figures.as_deref(),
        weapons: weapons.as_deref(),
        outside: outside.as_deref(),
        reliability,
        faces: facing.map(DirectionChoice::value),
        is_stuck: stuck,
        is_wrecked: wrecked,
        runs_on_alcohol: alcohol,
        is_hidden: hidden,
        is_enemy: enemy,
    };
    let edited = call.act(|tx| Box::pin(models::edit(tx, VehiclePick::Named(name.as_deref()), edit))).await?;
    call.respond(with_board(view::sheet(&edited))).await
}

#[poise::command(slash_command)]
async fn repair(
    ctx: Context<'_>,
    #[autocomplete = "vehicle_names"]
    #[max_length = 100]
    name: Option<String>,
    job: Option<JobChoice>,
    #[max_length = 20] modifier: Option<String>,
    #[autocomplete = "gear::tools"]
    #[max_length = 100]
    with: Option<String>,
    #[rename = "as"]
    #[autocomplete = "character::own_names"]
    #[max_length = 100]
    character: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let request = RepairRequest {
        job: job.map(JobChoice::value),
        character: character.as_deref(),
        modifier: modifier.as_deref(),
        with: with.as_deref(),
    };
    let roll = call.act(|tx| Box::pin(repairs::begin(tx, VehiclePick::Named(name.as_deref()), request))).await?;
    call.respond(with_board(Response::show_anew(LiveRecord::of::<RollRecord>(roll)))).await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "vehicle_names"]
    #[max_length = 100]
    name: String,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let removed = call.act(|tx| Box::pin(actions::remove(tx, &name))).await?;
    let text = t!(vehicle_removed, vehicle = crate::discord::text::bold(&removed.name));
    call.respond(with_board(Reply::public(text).privately(removed.is_enemy))).await
}
