//! `/create`, and the controls that lead a player through a creation.

mod details;
mod equip;
mod fourth;
mod help;
pub mod older;
mod steps;
pub mod view;

use self::steps::At;
use crate::{
    commands::base::{Actions, ButtonAction, Call, Context, Done, Failure, Feature, Handled, Response},
    discord::{control::Control, form::Answers, message::Reply},
    rules::{creation::Method, steps::Input},
    table::{
        CampaignId,
        characters::{self, Character},
        creation::{
            self, ChangeKind, Underway, Wish,
            finish::{self, Made},
        },
    },
};

const FEATURE: Feature = Feature {
    commands: &[create],
    actions: Actions::of::<CreateAction>(),
    help: help::PAGES,
    change_name: |kind| {
        Some(match kind.parse().ok()? {
            ChangeKind::Begin => "start on another character",
        })
    },
    current: Some(|tx, id| Box::pin(async move { Ok(view::step(&creation::read(tx, id).await?, "")) })),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

/// Their step holds the creation's, and a place: see [`At`].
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
    /// Its place says which form.
    #[strum(serialize = "create-details")]
    Details,
    #[strum(serialize = "create-finish")]
    Finish,
    #[strum(serialize = "create-show")]
    Show,
    /// Asks first.
    #[strum(serialize = "create-discard")]
    Discard,
    #[strum(serialize = "create-discard-yes")]
    DiscardYes,
    /// Their record is the finished character.
    #[strum(serialize = "create-weapon")]
    Weapon,
    #[strum(serialize = "create-armor")]
    Armor,
    /// The last steps in an older game.
    #[strum(serialize = "create-name")]
    Name,
    #[strum(serialize = "create-finish-older")]
    FinishOlder,
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum MethodChoice {
    #[name = "archetype"]
    Archetype,
    #[name = "lifepath"]
    Lifepath,
}

#[poise::command(slash_command, subcommands("archetype", "lifepath", "random", "resume"))]
pub async fn create(_: Context<'_>) -> Done {
    Err(Failure::outdated())
}

/// Make a character from an archetype, step by step
#[poise::command(slash_command)]
async fn archetype(
    ctx: Context<'_>,
    #[description = "The character's name; you can also give it at the end"]
    #[max_length = 100]
    name: Option<String>,
    #[description = "As a referee, make an NPC"] npc: Option<bool>,
) -> Done {
    begin(ctx, Method::Archetype, Wish { name: name.as_deref(), npc: npc == Some(true) }).await
}

/// Live out a character's life, term by term, until the war breaks out
#[poise::command(slash_command)]
async fn lifepath(
    ctx: Context<'_>,
    #[description = "The character's name; you can also give it at the end"]
    #[max_length = 100]
    name: Option<String>,
    #[description = "As a referee, make an NPC"] npc: Option<bool>,
) -> Done {
    begin(ctx, Method::Lifepath, Wish { name: name.as_deref(), npc: npc == Some(true) }).await
}

async fn begin(ctx: Context<'_>, method: Method, wish: Wish<'_>) -> Done {
    let call = Call::of(ctx).await;
    let (progress, new) = call.act(|tx| Box::pin(creation::begin(tx, method, wish))).await?;
    call.respond(view::step(&progress, if new { view::BEGUN } else { view::UNDERWAY })).await
}

/// Make a whole character at random, in one step
#[poise::command(slash_command)]
async fn random(
    ctx: Context<'_>,
    #[description = "Either one if you leave it out"] method: Option<MethodChoice>,
    #[description = "The character's name; I pick one if you leave it out"]
    #[max_length = 100]
    name: Option<String>,
    #[description = "As a referee, make an NPC"] npc: Option<bool>,
) -> Done {
    let (call, wish) = (Call::of(ctx).await, Wish { name: name.as_deref(), npc: npc == Some(true) });
    let method = method.map(|method| match method {
        MethodChoice::Archetype => Method::Archetype,
        MethodChoice::Lifepath => Method::Lifepath,
    });
    let made = call.act(|tx| Box::pin(finish::random(tx, method, wish, fourth::prose))).await?;
    call.respond(present(&call, &made).await).await
}

/// Go on with the character that you began
#[poise::command(slash_command)]
async fn resume(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    call.respond(view::step(&call.act(|tx| Box::pin(creation::resume(tx))).await?, "")).await
}

impl ButtonAction for CreateAction {
    fn last_step(self) -> u64 {
        if matches!(self, Self::Weapon | Self::Armor) { 0 } else { u64::MAX }
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> Handled {
        let (at, place) = At::of(control);
        match self {
            Self::Finish | Self::DiscardYes if let Some(now) = moved_on(call, at).await => Ok(Response::update(now)),
            Self::Pick => advance(call, at, Input::Pick(vec![place])).await,
            Self::Menu => advance(call, at, steps::picked(picked)).await,
            Self::Skip => advance(call, at, Input::Skip).await,
            Self::Roll => advance(call, at, Input::Roll).await,
            Self::Back => advance(call, at, Input::Back).await,
            Self::Type => match read(call, at).await? {
                progress
                    if let Some(prompt) = view::prompt(&progress).filter(|_| view::at(&progress).step == at.step) =>
                {
                    Ok(Response::open(steps::form(at, &prompt)))
                }
                progress => Ok(Response::update(view::step(&progress, view::OUTDATED))),
            },
            Self::Details => {
                let Underway::Fourth(progress) = read(call, at).await? else { return Err(Failure::outdated()) };
                Ok(Response::open(details::form(at, &progress, place).ok_or_else(Failure::outdated)?))
            }
            Self::Name => {
                read(call, at).await?;
                Ok(Response::open(older::name_form(at)))
            }
            Self::FinishOlder => older::finish(call, at).await,
            Self::Finish => {
                Ok(present(call, &call.act(|tx| Box::pin(finish::finish(tx, at.id, fourth::prose))).await?).await)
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

    async fn filled(self, call: &Call<'_>, control: &Control, answers: &Answers<'_>) -> Handled {
        let (at, _) = At::of(control);
        match self {
            Self::Type => advance(call, at, steps::typed(answers)).await,
            Self::Details if let Some(now) = moved_on(call, at).await => Ok(Response::update(now)),
            Self::Details => {
                let Underway::Fourth(before) = call.deferring(read(call, at)).await? else {
                    return Err(Failure::outdated());
                };
                let (details, typed) = details::read(answers);
                let spelled = details::spelled(&before, &typed)?;
                let specialties = Vec::from_iter(spelled.iter().map(|(at, name)| (*at, name.as_str())));
                let progress = call.act(|tx| Box::pin(creation::describe(tx, at.id, &details, &specialties))).await?;
                Ok(Response::update(view::step(&progress, "")))
            }
            Self::Name => older::named(call, at, answers).await,
            Self::Weapon => equip::fit(call, control, answers, equip::weapon(answers)?).await,
            Self::Armor => equip::fit(call, control, answers, equip::armor(answers)?).await,
            _ => Err(Failure::outdated()),
        }
    }
}

/// Never defers, since a form may follow.
async fn read(call: &Call<'_>, at: At) -> Result<Underway, Failure> {
    Ok(call.app.table.act(&call.seat, |tx| Box::pin(creation::read(tx, at.id))).await?)
}

/// Where the creation is, if that is another step than the control's.
async fn moved_on(call: &Call<'_>, at: At) -> Option<Reply> {
    let progress = call.deferring(read(call, at)).await.ok()?;
    (view::at(&progress).step != at.step).then(|| view::step(&progress, view::OUTDATED))
}

async fn advance(call: &Call<'_>, at: At, input: Input) -> Handled {
    let (progress, taken) = call.act(|tx| Box::pin(creation::advance(tx, at.id, at.step, &input))).await?;
    Ok(Response::update(view::step(&progress, if taken { "" } else { view::OUTDATED })))
}

async fn show_ready(call: &Call<'_>, campaign: CampaignId, character: &Character) -> Response {
    let call = call.later();
    let name = call.act(|tx| Box::pin(characters::typed_name(tx, character))).await.inspect_err(Failure::log);
    let mut ready = view::ready(campaign, character, name.as_ref().unwrap_or(&character.name));
    let gear = Vec::from_iter(character.sheet().gear.items.iter().map(|item| item.name.as_str()));
    let mistyped =
        call.act(|tx| Box::pin(crate::table::packs::mistyped_gear(tx, &gear))).await.inspect_err(Failure::log);
    ready.content += &view::mistyped_gear(&mistyped.unwrap_or_default());
    Response::update(super::gear::class::ask(ready, campaign, Some(character.id), &character.sheet().gear.items))
}

/// Shows the player their sheet, and then the table its summary.
async fn present(call: &Call<'_>, made: &Made) -> Response {
    show_ready(call, made.campaign, &made.character).await.and(view::summary(made).filter(|_| !made.double_click))
}
