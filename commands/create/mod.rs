//! `/create`, and the controls that lead a player through a creation.

mod details;
mod equip;
mod fourth;
pub mod older;
mod steps;
pub mod view;

use steps::At;

use super::{Call, Context, Control, Done, Failure, form::Answers, message::Reply};
use crate::{
    rules::{creation::Method, steps::Input},
    table::{
        CampaignId,
        characters::{self, Character},
        creation::{
            self, Underway, Wish,
            finish::{self, Made},
        },
    },
};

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
    call.answer(&view::step(&progress, if new { view::BEGUN } else { view::UNDERWAY })).await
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
    present(&call, &call.act(|tx| Box::pin(finish::random(tx, method, wish, fourth::prose))).await?).await
}

/// Go on with the character that you began
#[poise::command(slash_command)]
async fn resume(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    call.answer(&view::step(&call.act(|tx| Box::pin(creation::resume(tx))).await?, "")).await
}

pub async fn pressed(call: &Call<'_>, action: CreateAction, control: &Control, picked: &[String]) -> Done {
    let (at, place) = At::of(control);
    match action {
        CreateAction::Finish | CreateAction::DiscardYes if let Some(now) = moved_on(call, at).await => {
            call.update(&now).await
        }
        CreateAction::Pick => advance(call, at, Input::Pick(vec![place])).await,
        CreateAction::Menu => advance(call, at, steps::picked(picked)).await,
        CreateAction::Skip => advance(call, at, Input::Skip).await,
        CreateAction::Roll => advance(call, at, Input::Roll).await,
        CreateAction::Back => advance(call, at, Input::Back).await,
        CreateAction::Type => match read(call, at).await? {
            progress if let Some(prompt) = view::prompt(&progress).filter(|_| view::at(&progress).step == at.step) => {
                call.open(&steps::form(at, &prompt)).await
            }
            progress => call.update(&view::step(&progress, view::OUTDATED)).await,
        },
        CreateAction::Details => {
            let Underway::Fourth(progress) = read(call, at).await? else { return Err(Failure::outdated()) };
            call.open(&details::form(at, &progress, place).ok_or_else(Failure::outdated)?).await
        }
        CreateAction::Name => {
            read(call, at).await?;
            call.open(&older::name_form(at)).await
        }
        CreateAction::FinishOlder => older::finish(call, at).await,
        CreateAction::Finish => {
            present(call, &call.act(|tx| Box::pin(finish::finish(tx, at.id, fourth::prose))).await?).await
        }
        CreateAction::Show => call.update(&view::step(&call.patiently(read(call, at)).await?, "")).await,
        CreateAction::Discard => call.update(&view::confirm_discard(&call.patiently(read(call, at)).await?)).await,
        CreateAction::DiscardYes => {
            call.act(|tx| Box::pin(creation::discard(tx, at.id))).await?;
            call.update(&view::discarded()).await
        }
        CreateAction::Weapon => call.open(&equip::weapon_form(*control)).await,
        CreateAction::Armor => call.open(&equip::armor_form(*control)).await,
    }
}

pub async fn filled(call: &Call<'_>, action: CreateAction, control: &Control, answers: &Answers<'_>) -> Done {
    let (at, _) = At::of(control);
    match action {
        CreateAction::Type => advance(call, at, steps::typed(answers)).await,
        CreateAction::Details if let Some(now) = moved_on(call, at).await => call.update(&now).await,
        CreateAction::Details => {
            let Underway::Fourth(before) = call.patiently(read(call, at)).await? else {
                return Err(Failure::outdated());
            };
            let (details, typed) = details::read(answers);
            let spelled = details::spelled(&before, &typed)?;
            let specialties = Vec::from_iter(spelled.iter().map(|(at, name)| (*at, name.as_str())));
            let progress = call.act(|tx| Box::pin(creation::describe(tx, at.id, &details, &specialties))).await?;
            call.update(&view::step(&progress, "")).await
        }
        CreateAction::Name => older::named(call, at, answers).await,
        CreateAction::Weapon => equip::fit(call, control, answers, equip::weapon(answers)?).await,
        CreateAction::Armor => equip::fit(call, control, answers, equip::armor(answers)?).await,
        _ => Err(Failure::outdated()),
    }
}

/// Never defers, since a form may follow.
async fn read(call: &Call<'_>, at: At) -> Result<Underway, Failure> {
    Ok(call.app.table.act(&call.seat, |tx| Box::pin(creation::read(tx, at.id))).await?)
}

/// Where the creation is, if that is another step than the control's.
async fn moved_on(call: &Call<'_>, at: At) -> Option<Reply> {
    let progress = call.patiently(read(call, at)).await.ok()?;
    (view::at(&progress).step != at.step).then(|| view::step(&progress, view::OUTDATED))
}

async fn advance(call: &Call<'_>, at: At, input: Input) -> Done {
    let (progress, taken) = call.act(|tx| Box::pin(creation::advance(tx, at.id, at.step, &input))).await?;
    call.update(&view::step(&progress, if taken { "" } else { view::OUTDATED })).await
}

async fn show_ready(call: &Call<'_>, campaign: CampaignId, character: &Character) -> Done {
    let name = call.quietly(&call.later(), |tx| Box::pin(characters::typed_name(tx, character))).await;
    let mut ready = view::ready(campaign, character, name.as_ref().unwrap_or(&character.name));
    let gear = Vec::from_iter(character.sheet().gear.items.iter().map(|item| item.name.as_str()));
    let mistyped = call.quietly(&call.later(), |tx| Box::pin(crate::table::packs::mistyped_gear(tx, &gear))).await;
    ready.content += &view::mistyped_gear(&mistyped.unwrap_or_default());
    call.update(&super::gear::class::ask(ready, campaign, Some(character.id), &character.sheet().gear.items)).await
}

/// Shows the player their sheet, and then the table its summary.
async fn present(call: &Call<'_>, made: &Made) -> Done {
    show_ready(call, made.campaign, &made.character).await?;
    match view::summary(made).filter(|_| !made.double_click) {
        Some(summary) => call.answer(&summary).await,
        None => Ok(()),
    }
}
