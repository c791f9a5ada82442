//! The buttons and menus of the panel, of someone's tasks, and of an encounter.

use strum::VariantArray;

use super::{encounter, live, panel, plan};
use crate::{
    commands::{
        base::{ButtonAction, Call, CommandError, HandlerResult, LiveRecord, Response},
        shared::travel::words,
    },
    discord::{
        control::Control,
        form::{Form, FormAnswers, FormField},
        message::Reply,
        text::bold,
    },
    i18n::t,
    limits::ROUTE_CHARS,
    rules::{
        calendar::Shift,
        travel::{
            route::Route,
            tasks::{Activity, RollMode, Task},
        },
    },
    table::{
        ShiftId,
        fights::Fight,
        travel::{
            encounter as encounters, overrides,
            panel::JourneyPanel,
            setup::{self, PlanChange, TravelerPick},
            shift::{self, OrderRequest, RollChoice, RollersPick, ShiftInput},
        },
    },
};

const ROUTE_FIELD: &str = "route";
/// The value of a task's menu that leaves the choice to the bot.
pub const AS_NEEDED: &str = "as_needed";

/// The record is the journey's shift, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TravelAction {
    TravelGo,
    TravelOnFoot,
    TravelLeave,
    TravelCamp,
    TravelRoute,
    /// The step of these four is how many rolls the panel shows.
    TravelRoll,
    TravelRollKeep,
    TravelPush,
    TravelKeep,
    TravelRollAll,
    /// The panel's menu.
    TravelTask,
    /// It opens the presser's tasks. Every panel has it.
    TravelPlan,
    /// The record of these three is a character. The step is a shift, or a way to roll.
    PlanTask,
    PlanRolls,
    PlanOf,
    /// It has no record. The value is a character's id, after a minus if they are spared.
    TravelDeath,
    TravelEncounter,
    /// The step of these is how many encounters wait.
    EncounterFight,
    EncounterMap,
    EncounterPass,
}

fn picked_task(picked: &[String]) -> Result<Option<Task>, CommandError> {
    match picked {
        [value] if value == AS_NEEDED => Ok(None),
        [value] => value.parse().map(Some).map_err(|_| CommandError::outdated()),
        _ => Err(CommandError::outdated()),
    }
}

async fn edit_plan(call: &Call<'_>, control: &Control, change: PlanChange<'_>) -> HandlerResult {
    let pick = TravelerPick::Id(control.record.into());
    let shown = call.act(|tx| Box::pin(setup::change_plan(tx, None, pick, change))).await?;
    let response = Response::update(plan::view(&shown)).and(shown.resumes.map(live::resume));
    Ok(response.stale([LiveRecord::here::<JourneyPanel>()]))
}

async fn settle_death(call: &Call<'_>, picked: &[String]) -> HandlerResult {
    let [value] = picked else { return Err(CommandError::outdated()) };
    let spared = value.strip_prefix(panel::SPARED);
    let id = spared.unwrap_or(value).parse().map_err(|_| CommandError::outdated())?;
    let dies = spared.is_none();
    let (name, cause) = call.act(|tx| Box::pin(overrides::settle_death(tx, id, dies))).await?;
    let news = Reply::public(t!(travel_death_settled, dies, name = bold(&name), cause = <&str>::from(cause)));
    Ok(Response::send(news).stale([LiveRecord::here::<JourneyPanel>(), LiveRecord::here::<Fight>()]))
}

impl ButtonAction for TravelAction {
    fn last_step(self) -> u64 {
        match self {
            Self::TravelRoll | Self::TravelRollKeep | Self::TravelPush | Self::TravelKeep => u32::MAX.into(),
            Self::EncounterFight | Self::EncounterMap | Self::EncounterPass => u32::MAX.into(),
            Self::PlanTask => Shift::VARIANTS.len() as u64 - 1,
            Self::PlanRolls => RollMode::VARIANTS.len() as u64 - 1,
            _ => 0,
        }
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
        let shift = ShiftId::from(control.record);
        let step = control.step as usize;
        let moving = OrderRequest::of(Activity::Moving);
        let tap = |rollers: RollersPick<'static>, choice: RollChoice| {
            live::advance(call, Some(shift), ShiftInput::Tap { rollers, choice, seen: Some(step as u32) })
        };
        match self {
            Self::TravelGo => Ok(live::order(call, Some(shift), moving).await?.and(Response::close_panel(call))),
            Self::TravelOnFoot => live::order(call, Some(shift), OrderRequest { on_foot: true, ..moving }).await,
            Self::TravelLeave => {
                live::order(call, Some(shift), OrderRequest { leaves_stragglers: true, ..moving }).await
            }
            Self::TravelCamp => live::order(call, Some(shift), OrderRequest::of(Activity::Camp)).await,
            Self::TravelRoute => {
                let route = call.act(|tx| Box::pin(shift::route(tx, shift))).await?;
                let field =
                    FormField::new(ROUTE_FIELD, t!(travel_route_label), "3 road, 2 woods", ROUTE_CHARS).required();
                let fields = vec![FormField { value: words::legs(&route.legs), ..field }];
                Ok(Response::open(Form { control: *control, title: t!(travel_route_title), fields }))
            }
            Self::TravelRoll => tap(RollersPick::Own, RollChoice::Roll).await,
            Self::TravelRollKeep => tap(RollersPick::Own, RollChoice::RollAndKeep).await,
            Self::TravelPush => tap(RollersPick::Own, RollChoice::Push).await,
            Self::TravelKeep => tap(RollersPick::Own, RollChoice::Keep).await,
            Self::TravelRollAll => tap(RollersPick::Everyone, RollChoice::RollAndKeep).await,
            Self::TravelTask => {
                let change = PlanChange { task: Some(picked_task(picked)?), ..PlanChange::default() };
                let shown = call
                    .act(|tx| Box::pin(setup::change_plan(tx, Some(shift), TravelerPick::Named(None), change)))
                    .await?;
                Ok(live::show_in_place(call).and(shown.resumes.map(live::resume)))
            }
            Self::TravelPlan => {
                let shown = call
                    .act(|tx| Box::pin(setup::change_plan(tx, None, TravelerPick::Named(None), PlanChange::default())));
                Ok(plan::view(&shown.await?).into())
            }
            Self::PlanTask => {
                let change = PlanChange {
                    task: Some(picked_task(picked)?),
                    shift: Shift::VARIANTS.get(step).copied(),
                    ..PlanChange::default()
                };
                edit_plan(call, control, change).await
            }
            Self::PlanRolls => {
                edit_plan(
                    call,
                    control,
                    PlanChange { rolls: RollMode::VARIANTS.get(step).copied(), ..PlanChange::default() },
                )
                .await
            }
            Self::PlanOf => edit_plan(call, control, PlanChange::default()).await,
            Self::TravelDeath => settle_death(call, picked).await,
            Self::TravelEncounter => {
                Ok(encounter::view(&call.act(|tx| Box::pin(encounters::show(tx, Some(shift)))).await?).into())
            }
            Self::EncounterFight | Self::EncounterMap => {
                encounter::fight(call, Some((shift, step)), self == Self::EncounterMap).await
            }
            Self::EncounterPass => {
                let next = call.act(|tx| Box::pin(encounters::dismiss(tx, (shift, step)))).await?;
                let reply = next.as_ref().map_or_else(|| Reply::private(t!(travel_encounter_passed)), encounter::view);
                Ok(Response::update(reply).stale([LiveRecord::here::<JourneyPanel>()]))
            }
        }
    }

    async fn filled(self, call: &Call<'_>, control: &Control, answers: &FormAnswers<'_>) -> HandlerResult {
        let typed =
            answers.get(ROUTE_FIELD).filter(|_| self == Self::TravelRoute).ok_or_else(CommandError::outdated)?;
        let route: Route = typed.parse()?;
        live::order(
            call,
            Some(control.record.into()),
            OrderRequest { route: Some(&route), ..OrderRequest::of(Activity::Moving) },
        )
        .await
    }
}
