//! `/create`, and the controls that lead a player through a creation.

pub mod classic;
mod details;
mod equip;
mod fourth;
mod help;
mod steps;
pub mod view;

use crate::{
    commands::{
        base::{
            ButtonAction, ButtonHandlers, Call, CommandError, CommandResult, Context, Feature, HandlerResult, Response,
        },
        create::steps::CreationStepRef,
    },
    discord::{
        control::Control,
        form::FormAnswers,
        message::{Button, Card, Reply},
    },
    i18n::t,
    rules::{creation::FourthCreationMethod, steps::StepInput},
    table::{
        CampaignId, UntypedId,
        characters::{self, Character},
        creation::{
            self, AnyCreationProgress, CreationChangeKind, CreationRequest,
            details::CreationDetail,
            finish::{self, CreatedFourthCharacter},
        },
    },
};

const FEATURE: Feature = Feature {
    commands: &[create],
    actions: ButtonHandlers::of::<CreateAction>(),
    help: help::PAGES,
    remedy: |failure| {
        let control = Control::new(CreateAction::Random, CampaignId::MAIN, UntypedId::default(), 0);
        let lacks_character =
            matches!(failure.refusal(), Some(characters::CharacterRefusal::NoneActive { referee: false }));
        lacks_character.then(|| Button::new(t!(creation_button_random), control))
    },
    change_name: |kind, who| {
        Some(match kind.parse().ok()? {
            CreationChangeKind::Begin => t!(creation_change_begin, who),
        })
    },
    current: Some(|tx, id| Box::pin(async move { Ok(view::step(&creation::read(tx, id.into()).await?, "")) })),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

/// A control's step holds the creation's step and the control's index: see [`CreationStepRef`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
pub enum CreateAction {
    #[strum(serialize = "step-pick")]
    Pick,
    #[strum(serialize = "step-menu")]
    Menu,
    #[strum(serialize = "step-type")]
    Type,
    #[strum(serialize = "step-skip")]
    Skip,
    #[strum(serialize = "step-roll")]
    Roll,
    #[strum(serialize = "step-back")]
    Back,
    /// Says why some careers are closed.
    #[strum(serialize = "step-closed")]
    Closed,
    /// The control's index says which form.
    #[strum(serialize = "create-details")]
    Details,
    #[strum(serialize = "create-finish")]
    Finish,
    #[strum(serialize = "create-show")]
    Show,
    /// Asks for confirmation.
    #[strum(serialize = "create-discard")]
    Discard,
    #[strum(serialize = "create-discard-yes")]
    DiscardYes,
    /// For this and `Armor`, the control's record is the finished character.
    #[strum(serialize = "create-weapon")]
    Weapon,
    #[strum(serialize = "create-armor")]
    Armor,
    /// The last steps in a classic game.
    #[strum(serialize = "create-name")]
    Name,
    #[strum(serialize = "create-finish-older")]
    FinishClassic,
    #[strum(serialize = "create-surname")]
    Surname,
    #[strum(serialize = "create-random")]
    Random,
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum CreationMethodChoice {
    #[name = "archetype"]
    Archetype,
    #[name = "lifepath"]
    Lifepath,
}

#[poise::command(slash_command, subcommands("archetype", "lifepath", "random", "resume"))]
pub async fn create(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

#[poise::command(slash_command)]
async fn archetype(ctx: Context<'_>, #[max_length = 100] name: Option<String>, npc: Option<bool>) -> CommandResult {
    begin(ctx, FourthCreationMethod::Archetype, CreationRequest { name: name.as_deref(), npc: npc == Some(true) }).await
}

#[poise::command(slash_command)]
async fn lifepath(ctx: Context<'_>, #[max_length = 100] name: Option<String>, npc: Option<bool>) -> CommandResult {
    begin(ctx, FourthCreationMethod::Lifepath, CreationRequest { name: name.as_deref(), npc: npc == Some(true) }).await
}

async fn begin(ctx: Context<'_>, method: FourthCreationMethod, request: CreationRequest<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    let (progress, new) = call.act(|tx| Box::pin(creation::begin(tx, method, request))).await?;
    call.respond(view::begun(&progress, new)).await
}

#[poise::command(slash_command)]
async fn random(
    ctx: Context<'_>,
    method: Option<CreationMethodChoice>,
    #[max_length = 100] name: Option<String>,
    npc: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let request = CreationRequest { name: name.as_deref(), npc: npc == Some(true) };
    let method = method.map(|method| match method {
        CreationMethodChoice::Archetype => FourthCreationMethod::Archetype,
        CreationMethodChoice::Lifepath => FourthCreationMethod::Lifepath,
    });
    let made = call.act(|tx| Box::pin(finish::random(tx, method, request, fourth::sheet_text))).await?;
    call.respond(announce(&call, &made).await).await
}

#[poise::command(slash_command)]
async fn resume(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::step(&call.act(|tx| Box::pin(creation::resume(tx))).await?, "")).await
}

impl ButtonAction for CreateAction {
    fn last_step(self) -> u64 {
        if matches!(self, Self::Weapon | Self::Armor | Self::Random) { 0 } else { u64::MAX }
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
        let (at, index) = CreationStepRef::of(control);
        match self {
            Self::Finish | Self::DiscardYes | Self::Surname if let Some(now) = reply_if_outdated(call, at).await => {
                Ok(Response::update(now))
            }
            Self::Pick => advance(call, at, StepInput::Pick(vec![index])).await,
            Self::Menu => advance(call, at, steps::picked_input(picked)).await,
            Self::Skip => advance(call, at, StepInput::Skip).await,
            Self::Roll => advance(call, at, StepInput::Roll).await,
            Self::Back => advance(call, at, StepInput::Back).await,
            Self::Type => match read(call, at).await? {
                progress
                    if let Some(prompt) =
                        view::prompt(&progress).filter(|_| view::step_ref(&progress).step == at.step) =>
                {
                    Ok(Response::open(steps::form(at, &prompt)))
                }
                progress => Ok(Response::update(view::outdated(&progress))),
            },
            Self::Details => {
                let AnyCreationProgress::Fourth(progress) = read(call, at).await? else {
                    return Err(CommandError::outdated());
                };
                Ok(Response::open(details::form(at, &progress, index).ok_or_else(CommandError::outdated)?))
            }
            Self::Name => {
                read(call, at).await?;
                Ok(Response::open(classic::name_form(at)))
            }
            Self::FinishClassic => classic::finish(call, at).await,
            Self::Surname => {
                let details = [(CreationDetail::Name, picked.first().ok_or_else(CommandError::outdated)?.as_str())];
                Ok(Response::update(view::step(
                    &call.act(|tx| Box::pin(creation::describe(tx, at.id, &details, &[]))).await?,
                    "",
                )))
            }
            Self::Random if control.record != UntypedId::default() => Err(CommandError::outdated()),
            Self::Random => {
                Ok(announce(call, &call.act(|tx| Box::pin(finish::first_at_random(tx, fourth::sheet_text))).await?)
                    .await)
            }
            Self::Finish => {
                Ok(announce(call, &call.act(|tx| Box::pin(finish::finish(tx, at.id, fourth::sheet_text))).await?).await)
            }
            Self::Closed => {
                let closed = view::prompt(&call.deferring(read(call, at)).await?).map(|prompt| prompt.closed);
                let lines = closed.filter(|lines| !lines.is_empty()).ok_or_else(CommandError::outdated)?;
                Ok(Card::new("", lines).pages().into())
            }
            Self::Show => Ok(Response::update(view::step(&call.deferring(read(call, at)).await?, ""))),
            Self::Discard => Ok(Response::update(view::confirm_discard(&call.deferring(read(call, at)).await?))),
            Self::DiscardYes => {
                call.act(|tx| Box::pin(creation::discard(tx, at.id))).await?;
                Ok(Response::update(view::discarded()))
            }
            Self::Weapon => Ok(Response::open(equip::weapon_form(*control))),
            Self::Armor => Ok(Response::open(equip::armor_form(*control))),
        }
    }

    async fn filled(self, call: &Call<'_>, control: &Control, answers: &FormAnswers<'_>) -> HandlerResult {
        let (at, _) = CreationStepRef::of(control);
        match self {
            Self::Type => advance(call, at, steps::typed_input(answers)).await,
            Self::Details if let Some(now) = reply_if_outdated(call, at).await => Ok(Response::update(now)),
            Self::Details => {
                let AnyCreationProgress::Fourth(before) = call.deferring(read(call, at)).await? else {
                    return Err(CommandError::outdated());
                };
                let (details, typed) = details::read(answers);
                let spelled = details::checked_specialties(&before, &typed)?;
                let specialties = Vec::from_iter(spelled.iter().map(|(index, name)| (*index, name.as_str())));
                let progress = call.act(|tx| Box::pin(creation::describe(tx, at.id, &details, &specialties))).await?;
                Ok(Response::update(view::step(&progress, "")))
            }
            Self::Name => classic::submit_name(call, at, answers).await,
            Self::Weapon => equip::apply(call, control, answers, equip::weapon(answers)?).await,
            Self::Armor => equip::apply(call, control, answers, equip::armor(answers)?).await,
            _ => Err(CommandError::outdated()),
        }
    }
}

/// Never defers, since a form may follow.
async fn read(call: &Call<'_>, at: CreationStepRef) -> Result<AnyCreationProgress, CommandError> {
    Ok(call.app.table.act(&call.caller, |tx| Box::pin(creation::read(tx, at.id))).await?)
}

/// Shows the current step, if the control belongs to another one.
async fn reply_if_outdated(call: &Call<'_>, at: CreationStepRef) -> Option<Reply> {
    let progress = call.deferring(read(call, at)).await.ok()?;
    (view::step_ref(&progress).step != at.step).then(|| view::outdated(&progress))
}

async fn advance(call: &Call<'_>, at: CreationStepRef, input: StepInput) -> HandlerResult {
    let (progress, taken) = call.act(|tx| Box::pin(creation::advance(tx, at.id, at.step, &input))).await?;
    Ok(Response::update(if taken { view::step(&progress, "") } else { view::outdated(&progress) }))
}

async fn show_ready(call: &Call<'_>, campaign: CampaignId, character: &Character) -> Response {
    let call = call.later();
    let name = call.act(|tx| Box::pin(characters::typed_name(tx, character))).await.inspect_err(CommandError::log);
    let mut ready = view::ready(campaign, character, name.as_ref().unwrap_or(&character.name));
    let gear = Vec::from_iter(character.sheet().gear.items.iter().map(|item| item.name.as_str()));
    let mistyped =
        call.act(|tx| Box::pin(crate::table::packs::mistyped_gear(tx, &gear))).await.inspect_err(CommandError::log);
    ready.content += &view::mistyped_gear(&mistyped.unwrap_or_default());
    Response::update(super::gear::class::with_class_menu(
        ready,
        campaign,
        Some(character.id),
        &character.sheet().gear.items,
    ))
}

/// Shows the player their sheet, and then posts a public summary.
async fn announce(call: &Call<'_>, made: &CreatedFourthCharacter) -> Response {
    show_ready(call, made.campaign, &made.character).await.and(view::summary(made).filter(|_| !made.double_click))
}
