//! `/time`.

use super::{
    choices::{ShiftChoice, WeatherChoice},
    live, panel,
};
use crate::{
    commands::{
        base::{Call, CommandResult, Context, Response},
        shared::travel::{log, words},
    },
    discord::message::{Card, Reply},
    i18n::t,
    limits::TIME_UNITS_PER_COMMAND,
    rules::{
        calendar::SHIFTS_PER_DAY,
        travel::events::{HardshipChange, TravelEvent},
    },
    table::{
        dispatch,
        time::{self as clock, ElapsedTime},
        travel::{
            TravelRefusal,
            clock::{self as calendar, ClockSetting, PassedTime, TimeJump},
        },
    },
};

fn passed(passed: &PassedTime) -> Reply {
    let mut reply =
        Reply::public(t!(travel_time_passes, clock = words::clock(passed.now), was_cut_short = passed.was_cut_short));
    let Some(log) = &passed.log else { return reply };
    let lines = log::lines(log);
    reply.cards.extend((!lines.is_empty()).then(|| Card::new("", lines)));
    let dying = log.events.0.iter().filter_map(|event| match event {
        TravelEvent::Hardship { who, change: HardshipChange::WouldKill, .. } => log.people.get(*who),
        _ => None,
    });
    reply.menus.push(panel::death_menu(passed.campaign, dying.map(|person| (person.id, person.name.as_str()))));
    reply
}

#[poise::command(slash_command)]
pub async fn time(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 100]
    stretches: Option<u32>,
    #[min = 0]
    #[max = 100]
    shifts: Option<u32>,
    #[min = 0]
    #[max = 100]
    rounds: Option<u32>,
    #[min = 0]
    #[max = 365]
    days: Option<u32>,
    rest: Option<bool>,
    #[max_length = 100] date: Option<String>,
    shift: Option<ShiftChoice>,
    weather: Option<WeatherChoice>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let [rounds, stretches, shifts] =
        [rounds, stretches, shifts].map(|count| count.unwrap_or(0).min(TIME_UNITS_PER_COMMAND));
    let shifts = days.unwrap_or(0).saturating_mul(SHIFTS_PER_DAY).saturating_add(shifts);
    let elapsed = ElapsedTime { rounds, stretches, shifts };
    let setting = ClockSetting {
        date: date.as_deref(),
        shift: shift.map(ShiftChoice::value),
        weather: weather.map(WeatherChoice::value),
    };
    let response: Response = match (elapsed != ElapsedTime::default(), setting != ClockSetting::default()) {
        (true, true) => return Err(TravelRefusal::SetsAndPasses.into()),
        (false, false) => {
            Reply::private(t!(travel_time_now, clock = words::clock(call.act(|tx| Box::pin(clock::now(tx))).await?)))
                .into()
        }
        (false, true) => {
            let now = call.act(|tx| Box::pin(calendar::set(tx, setting))).await?;
            Reply::public(t!(travel_time_set, clock = words::clock(now))).into()
        }
        (true, false) => {
            let jump = TimeJump { elapsed, rests: rest != Some(false) };
            let (time, due) = call.act(|tx| Box::pin(dispatch::pass_time(tx, jump))).await?;
            Response::send(passed(&time)).and(live::death_rolls(due))
        }
    };
    call.respond(response).await
}
