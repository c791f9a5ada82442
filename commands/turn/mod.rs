//! The buttons that act for a combatant, their private panels, `/act` and `/move`.

mod action_panel;
mod attack_panel;
mod menus;
mod move_panel;
mod movement;

use crate::{
    commands::{
        base::{
            ButtonAction, ButtonHandlers, Call, CommandError, CommandResult, Context, Feature, HandlerResult,
            LiveRecord, Response, prose,
        },
        combat, init,
        shared::{
            choices::{DirectionChoice, choices},
            turn::{ControlPlace, TurnAction},
        },
        turn::{
            action_panel::{ActionList, ActionValue},
            attack_panel::{AttackPage, AttackValue},
            move_panel::MoveValue,
        },
    },
    discord::{
        control::Control,
        form::{Form, FormAnswers, FormField},
        message::Reply,
    },
    i18n::t,
    limits::PROSE_CHARS,
    rules::combat::situation::{Cover, CoverExtent},
    table::{
        combat::{
            CombatRefusal,
            turn::{
                self, MoveGoal, TurnOutcome,
                attack_panel::{self as attacks, AttackOrPanel},
                choices::{self as turn_choices, TurnChoice},
                movement::Further,
            },
        },
        fights::{Fight, maps::MapRefusal, panels::ActorControl},
        rolls::RollRecord,
    },
};

const FEATURE: Feature = Feature {
    commands: &[act, movement::move_to],
    with_prose: &["act", "move"],
    actions: ButtonHandlers::of::<TurnAction>(),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

const PROSE_FIELD: &str = "prose";

/// Answers one use of a control, or one command.
#[derive(Clone, Copy)]
struct Responder<'c, 'a> {
    call: &'c Call<'a>,
    place: ControlPlace,
}

impl Responder<'_, '_> {
    /// A press on the board is only acknowledged, so that its token can edit the board afterwards.
    fn panel(self, panel: Reply) -> Response {
        match self.place {
            ControlPlace::Board => Response::acknowledge().and(panel),
            ControlPlace::Panel(_) => Response::update(panel),
        }
    }

    /// The panel has done its job, and the channel gets the result.
    fn result(self, result: Response) -> Response {
        let close = (self.place != ControlPlace::Board).then(|| Response::close_panel(self.call));
        Response::acknowledge().and(result).and(close)
    }

    fn attack(self, outcome: AttackOrPanel) -> Response {
        match outcome {
            AttackOrPanel::Attack(begun) => self.result(combat::respond_to_attack(self.call, begun)),
            AttackOrPanel::Panel(panel) => self.panel(attack_panel::show(&panel, AttackPage::default())),
        }
    }

    fn outcome(self, outcome: TurnOutcome) -> Response {
        let (response, closed) = match outcome {
            TurnOutcome::AttackPanel(panel) => return self.panel(attack_panel::show(&panel, AttackPage::default())),
            TurnOutcome::Fight(changed) => return self.result(init::publish(self.call, &changed)),
            TurnOutcome::Rolled { roll, closed_rolls } => {
                (self.result(Response::show_anew(LiveRecord::of::<RollRecord>(roll))), closed_rolls)
            }
            TurnOutcome::Done { offer, now, is_hidden, prose, closed_rolls }
                if self.call.source().is_none() || prose.is_some() =>
            {
                let done =
                    Reply::public(action_panel::done(&offer, &now)).privately(is_hidden).with_prose(prose.as_deref());
                let panel = self.call.source().map(|_| self.panel(action_panel::after(&offer, &now)));
                (Response::from(panel).and(done), closed_rolls)
            }
            TurnOutcome::Done { offer, now, closed_rolls, .. } => {
                (self.panel(action_panel::after(&offer, &now)), closed_rolls)
            }
        };
        response.stale(closed.into_iter().map(LiveRecord::of::<RollRecord>)).stale([LiveRecord::here::<Fight>()])
    }

    async fn perform(self, actor: ActorControl, choice: TurnChoice) -> HandlerResult {
        Ok(self.outcome(self.call.act(|tx| Box::pin(turn::perform(tx, actor, choice))).await?))
    }

    async fn list(self, actor: ActorControl, list: ActionList, page: usize) -> HandlerResult {
        let menu = self.call.act(|tx| Box::pin(turn_choices::menu(tx, actor))).await?;
        Ok(self.panel(action_panel::show(&menu, list, page)))
    }

    async fn change_attack(self, actor: ActorControl, AttackValue(change, page): AttackValue) -> HandlerResult {
        let panel = self.call.act(|tx| Box::pin(attacks::change(tx, actor, change))).await?;
        Ok(self.panel(attack_panel::show(&panel, page)))
    }
}

impl ButtonAction for TurnAction {
    fn last_step(self) -> u64 {
        u64::MAX
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
        let (actor, place) = Self::read(control);
        let responder = Responder { call, place };
        match self {
            Self::TurnAttack => {
                let panel = call.act(|tx| Box::pin(attacks::open(tx, actor))).await?;
                Ok(responder.attack(AttackOrPanel::Panel(Box::new(panel))))
            }
            Self::TurnAgain => Ok(responder.attack(call.act(|tx| Box::pin(attacks::again(tx, actor))).await?)),
            Self::Fire => Ok(responder.attack(call.act(|tx| Box::pin(attacks::fire(tx, actor))).await?)),
            Self::AttackPick => responder.change_attack(actor, menus::read(picked)?).await,
            Self::AttackOptions => responder.change_attack(actor, AttackValue(None, AttackPage::Options)).await,
            Self::AttackBack => responder.change_attack(actor, AttackValue(None, AttackPage::default())).await,
            Self::TurnCover => responder.list(actor, ActionList::Cover, 0).await,
            Self::TurnMore => responder.list(actor, ActionList::Main, 0).await,
            Self::TurnReload => responder.list(actor, ActionList::Reload, 0).await,
            Self::AttackSay | Self::TurnSay => {
                let value = call.act(|tx| Box::pin(turn::prose(tx, actor))).await?.unwrap_or_default();
                let field = FormField { value, ..FormField::new(PROSE_FIELD, t!(post_form_label), "", PROSE_CHARS) };
                Ok(Response::open(Form { control: *control, title: t!(post_form_title), fields: vec![field] }))
            }
            Self::TurnMove => responder.pick_move(actor, MoveValue::Page(0)).await,
            Self::MovePick => responder.pick_move(actor, menus::read(picked)?).await,
            Self::MoveOn => responder.pick_move(actor, MoveValue::Go(MoveGoal::Onward)).await,
            Self::MoveRoll => responder.go_further(actor, Further::Roll).await,
            Self::MoveCover => {
                Ok(responder.outcome(call.act(|tx| Box::pin(turn::movement::take_cover(tx, actor))).await?))
            }
            Self::TurnUnjam => responder.perform(actor, TurnChoice::ClearJam).await,
            Self::TurnPick => match menus::read(picked)? {
                ActionValue::Do(choice) => responder.perform(actor, choice).await,
                ActionValue::List(list, page) => responder.list(actor, list, page).await,
                ActionValue::ActAs(members, list) => responder.list(actor.for_members(members), list, 0).await,
            },
        }
    }

    async fn filled(self, call: &Call<'_>, control: &Control, answers: &FormAnswers<'_>) -> HandlerResult {
        let (actor, place) = Self::read(control);
        let typed = answers.get(PROSE_FIELD).filter(|_| matches!(self, Self::AttackSay | Self::TurnSay));
        let typed = typed.ok_or_else(CommandError::outdated)?;
        call.act(|tx| Box::pin(turn::set_prose(tx, actor, prose::tidy(typed)))).await?;
        let responder = Responder { call: &call.later(), place };
        match self {
            Self::AttackSay => responder.change_attack(actor, AttackValue(None, AttackPage::default())).await,
            _ => responder.list(actor, ActionList::Main, 0).await,
        }
    }
}

const fn cover(extent: CoverExtent) -> Option<TurnChoice> {
    Some(TurnChoice::Cover(Cover { extent, rating: 0 }))
}

choices! {
    ActionChoice for Option<TurnChoice> {
        Again "attack again" => None,
        Aim "aim" => Some(TurnChoice::Aim),
        ScopeAim "aim with scope" => Some(TurnChoice::ScopeAim),
        Overwatch "overwatch" => Some(TurnChoice::Overwatch),
        ScopeOverwatch "overwatch with scope" => Some(TurnChoice::ScopeOverwatch),
        PartialCover "partial cover" => cover(CoverExtent::Partial),
        FullCover "full cover" => cover(CoverExtent::Full),
        LeaveCover "leave cover" => cover(CoverExtent::None),
        Drop "drop prone" => Some(TurnChoice::Drop),
        Stand "stand up" => Some(TurnChoice::Stand),
        QuickReload "quick reload" => Some(TurnChoice::QuickReload),
        OtherFast "other fast action" => Some(TurnChoice::OtherFast),
        OtherSlow "other slow action" => Some(TurnChoice::OtherSlow),
    }
}

#[poise::command(slash_command)]
async fn act(
    ctx: Context<'_>,
    action: ActionChoice,
    #[min = 0]
    #[max = 99]
    rating: Option<u32>,
    #[rename = "as"]
    #[autocomplete = "init::combatants"]
    #[max_length = 100]
    character: Option<String>,
    direction: Option<DirectionChoice>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let responder = Responder { call: &call, place: ControlPlace::Board };
    let name = character.as_deref();
    let response = match action.value() {
        choice if rating.is_some() && !matches!(choice, Some(TurnChoice::Cover(_))) => {
            return Err(CombatRefusal::RatingWithoutCover.into());
        }
        Some(choice) => responder.outcome(
            call.act(|tx| {
                Box::pin(turn::perform_typed(tx, name, choice, rating, direction.map(DirectionChoice::value)))
            })
            .await?,
        ),
        None if direction.is_some() => return Err(MapRefusal::DirectionWithoutOverwatch.into()),
        None => responder.attack(call.act(|tx| Box::pin(attacks::again_typed(tx, name))).await?),
    };
    call.respond(response).await
}
