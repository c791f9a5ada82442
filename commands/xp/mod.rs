//! `/xp`.

mod view;

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::{
    commands::{
        base::{
            ButtonAction, ButtonHandlers, Call, CommandError, CommandResult, Context, Feature, HandlerResult, Response,
            names::{self, Suggestions},
        },
        character::own_names,
        classic,
        shared::choices::choices,
    },
    discord::control::Control,
    i18n::t,
    rules::{
        experience::GameQuestion,
        game::Game,
        rating::Rating,
        skill::Skill,
        vocabulary::{WordKind, for_reader},
    },
    table::{
        self, Tx, characters,
        classic::{experience as classic_experience, targets},
        experience::{self, ExperienceChangeKind},
        packs,
    },
};

const FEATURE: Feature = Feature {
    commands: &[xp],
    actions: ButtonHandlers::of::<AwardAction>(),
    change_name: |kind, who| kind.parse::<ExperienceChangeKind>().ok().map(|_| t!(xp_change, kind, who)),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

choices! {
    RatingChoice for Rating {
        A "A" => Rating::A,
        B "B" => Rating::B,
        C "C" => Rating::C,
        D "D" => Rating::D,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum AwardAction {
    AnswerAward,
    /// Its step is the award's version.
    ConfirmAward,
}

impl ButtonAction for AwardAction {
    fn last_step(self) -> u64 {
        if self == Self::ConfirmAward { u64::MAX } else { 0 }
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
        let id = control.record.into();
        let answers: Option<BTreeSet<GameQuestion>> = picked.iter().map(|value| value.parse().ok()).collect();
        let shown = match (self, answers.filter(|answers| !answers.is_empty())) {
            (Self::ConfirmAward, _) => {
                call.act(|tx| Box::pin(experience::award::confirm(tx, id, control.step))).await?
            }
            (Self::AnswerAward, Some(answers)) => {
                call.act(|tx| Box::pin(experience::award::answer(tx, id, &answers))).await?
            }
            (Self::AnswerAward, None) => return Err(CommandError::outdated()),
        };
        let has_changed = self == Self::ConfirmAward && !shown.is_confirmed;
        Ok(Response::update(view::award(&shown, call.caller.person.id)).and(has_changed.then(view::answers_changed)))
    }
}

async fn character_lists(ctx: Context<'_>, typed: &str) -> Suggestions {
    let all = names::listed(&Call::of(ctx).await, |tx| {
        Box::pin(async { Ok(characters::list(tx).await?.0.into_iter().map(|listed| listed.name).collect()) })
    })
    .await;
    names::offer_last(typed, [characters::PARTY.to_owned()].into_iter().chain(all).collect())
}

async fn advances(ctx: Context<'_>, typed: &str) -> Suggestions {
    let character = names::other_option(ctx, "as");
    let all = names::listed(&Call::of(ctx).await, |tx| Box::pin(purchasable(tx, character))).await;
    names::offer(names::matching_entries(typed, all))
}

async fn purchasable(tx: &Tx<'_>, character: Option<&str>) -> table::Result<Vec<String>> {
    Ok(match targets::game_of(tx, character).await? {
        Game::Fourth => Skill::VARIANTS
            .iter()
            .map(|skill| for_reader(WordKind::Stats, &skill.to_string()))
            .chain(packs::specialties(tx).await?)
            .collect(),
        game => classic_experience::advances(tx, game, character).await?,
    })
}

#[poise::command(slash_command, subcommands("award", "spend"))]
async fn xp(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

#[poise::command(slash_command)]
async fn award(
    ctx: Context<'_>,
    #[autocomplete = "character_lists"]
    #[max_length = 500]
    who: Option<String>,
    #[min = 1]
    #[max = 1000000]
    amount: Option<u32>,
    initiative: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let who = who.as_deref();
    let game = classic::game_of(&call, who.or(Some(characters::PARTY))).await?;
    if game != Game::Fourth {
        return call
            .respond(classic::experience::award(&call, game, who, amount, initiative == Some(true)).await?)
            .await;
    }
    classic::need_none_of(game, &[("initiative", initiative == Some(true))])?;
    let reply = match amount {
        Some(amount) => {
            view::granted(amount, &call.act(|tx| Box::pin(experience::award::grant(tx, who, amount))).await?)
        }
        None => view::award(&call.act(|tx| Box::pin(experience::award::ask(tx, who))).await?, call.caller.person.id),
    };
    call.respond(reply).await
}

#[poise::command(slash_command)]
async fn spend(
    ctx: Context<'_>,
    #[autocomplete = "advances"]
    #[max_length = 100]
    on: String,
    to: Option<RatingChoice>,
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[min = 0]
    #[max = 9999]
    cost: Option<u32>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let game = classic::game_of(&call, character.as_deref()).await?;
    if game != Game::Fourth {
        classic::need_none_of(game, &[("to", to.is_some())])?;
        return call.respond(classic::experience::spend(&call, character.as_deref(), &on, cost).await?).await;
    }
    classic::need_none_of(game, &[("cost", cost.is_some())])?;
    let to = to.map(RatingChoice::value);
    call.respond(view::purchase(
        &call.act(|tx| Box::pin(experience::spend::spend(tx, character.as_deref(), &on, to))).await?,
    ))
    .await
}
