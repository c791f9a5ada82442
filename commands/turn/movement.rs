//! `/move`, and the controls of a move.

use super::{
    Responder,
    move_panel::{self, MoveValue},
};
use crate::{
    commands::{
        base::{
            Call, CommandResult, Context, HandlerResult, LiveRecord, Response,
            names::{self, Suggestions},
        },
        init, map,
        shared::turn::ControlPlace,
    },
    rules::map::hex::MapHex,
    table::{
        combat::turn::movement::{self, Further, Moved, TypedMove},
        fights::{Fight, maps::MapRefusal, panels::ActorControl},
        rolls::RollRecord,
    },
};

impl Responder<'_, '_> {
    /// A typed move is answered in the channel, and so is what follows from its buttons. A panel's shows on the board.
    fn moved(self, moved: &Moved) -> Response {
        let answer = move_panel::after(moved, self.place);
        let response = match self.place {
            // The same move has gone further.
            ControlPlace::Board if moved.action.is_none() => Response::update(answer),
            ControlPlace::Board => Response::acknowledge().and(answer),
            ControlPlace::Panel(_) => {
                Response::update(answer.privately(true)).and(moved.prose.as_ref().map(|_| move_panel::done(moved)))
            }
        };
        let rolls = moved.rolls.iter().map(|&roll| Response::show_anew(LiveRecord::of::<RollRecord>(roll)));
        rolls.fold(response, Response::and).stale([LiveRecord::here::<Fight>()])
    }

    pub(super) async fn pick_move(self, actor: ActorControl, value: MoveValue) -> HandlerResult {
        let (actor, page) = match value {
            MoveValue::Go(goal) => {
                return Ok(self.moved(&self.call.act(|tx| Box::pin(movement::go(tx, actor, goal))).await?));
            }
            MoveValue::Successes(successes) => return self.go_further(actor, Further::Successes(successes)).await,
            MoveValue::Page(page) => (actor, page),
            MoveValue::ActAs(members) => (actor.for_members(members), 0),
        };
        let (menu, offers) = self.call.act(|tx| Box::pin(movement::menu(tx, actor))).await?;
        Ok(self.panel(move_panel::show(&menu, &offers, page)))
    }

    pub(super) async fn go_further(self, actor: ActorControl, further: Further) -> HandlerResult {
        Ok(self.moved(&self.call.act(|tx| Box::pin(movement::go_further(tx, actor, further))).await?))
    }
}

async fn goals(ctx: Context<'_>, typed: &str) -> Suggestions {
    let known = names::listed(&Call::of(ctx).await, |tx| Box::pin(movement::goal_names(tx))).await;
    let hex = typed.parse::<MapHex>().ok().filter(|_| !typed.trim().contains(' '));
    names::offer(hex.map(|hex| hex.to_string()).into_iter().chain(names::matching(typed, known)))
}

#[poise::command(slash_command, rename = "move")]
pub async fn move_to(
    ctx: Context<'_>,
    #[autocomplete = "goals"]
    #[max_length = 100]
    to: String,
    roll: Option<bool>,
    #[min = 0]
    #[max = 4]
    successes: Option<u32>,
    #[rename = "as"]
    #[autocomplete = "init::combatants"]
    #[max_length = 100]
    character: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let further = match (roll == Some(true), successes) {
        (true, Some(_)) => return Err(MapRefusal::RollAndSuccesses.into()),
        (rolls, successes) => successes.map(Further::Successes).or(rolls.then_some(Further::Roll)),
    };
    let response = match call.act(|tx| Box::pin(movement::go_typed(tx, character.as_deref(), &to, further))).await? {
        TypedMove::Moved(moved) => Responder { call: &call, place: ControlPlace::Board }.moved(&moved),
        TypedMove::Placed(placed) => Response::send(map::placed(&placed)).stale([LiveRecord::here::<Fight>()]),
    };
    call.respond(response).await
}
