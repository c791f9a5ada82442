//! `/character`.

mod help;
mod refusals;
pub mod view;

use poise::serenity_prelude as serenity;

use crate::{
    commands::{
        base::{
            Call, CommandError, CommandResult, Context, Feature, LiveRecord, Response,
            names::{self, Suggestions},
        },
        shared::choices::GameChoice,
    },
    discord::event::person,
    files::character,
    i18n::t,
    limits::UPLOAD_FILE_BYTES,
    rules::{
        game::{AnySheet, Game},
        sheet::{FourthEditionSheet, stats::SpellingCheck},
    },
    table::{
        characters::{self, CharacterChangeKind},
        fights::{Fight, people},
        packs, sheets,
    },
};

const FEATURE: Feature = Feature {
    commands: &[character],
    help: help::PAGES,
    change_name: |kind, who| kind.parse::<CharacterChangeKind>().ok().map(|_| t!(character_change_name, kind, who)),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

/// Those that the player may change.
pub async fn own_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| Box::pin(characters::controlled_names(tx))).await
}

pub async fn any_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| Box::pin(characters::names(tx))).await
}

#[poise::command(
    slash_command,
    subcommands("new", "sheet", "edit", "choose", "list", "import", "export", "assign", "delete")
)]
pub async fn character(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

#[poise::command(slash_command)]
async fn new(
    ctx: Context<'_>,
    #[max_length = 100] name: String,
    #[max_length = 2000] stats: String,
    game: Option<GameChoice>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let typed = game.map(GameChoice::value);
    let sheet =
        AnySheet::blank(call.later().act(|tx| Box::pin(characters::game::of_new_sheet(tx, typed, &stats))).await?);
    if sheet.game() != Game::Fourth {
        let character = call.act(|tx| Box::pin(characters::create_classic(tx, &name, sheet.clone(), &stats))).await?;
        return call.respond(view::created_classic(&character)).await;
    }
    let name = name.as_str();
    let stats = stats.as_str();
    let created = call.act(|tx| {
        Box::pin(async move {
            let mut sheet = FourthEditionSheet::default();
            let given = sheet.edit_with(stats, SpellingCheck::Checked(&packs::specialties(tx).await?))?;
            packs::specialty_tables(tx).await?.add_bonuses(&mut sheet.specialties);
            Ok((characters::create(tx, name, false, AnySheet::Fourth(sheet)).await?, given))
        })
    });
    let (character, given) = created.await?;
    call.respond(view::created(&character, &given)).await
}

#[poise::command(slash_command)]
async fn sheet(
    ctx: Context<'_>,
    #[autocomplete = "any_names"]
    #[max_length = 100]
    name: Option<String>,
    full: Option<bool>,
    public: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let is_public = public == Some(true);
    let character = call.act(|tx| Box::pin(sheets::show(tx, name.as_deref(), is_public))).await?;
    let pages = view::sheet(&character, full == Some(true)).pages();
    call.respond(Vec::from_iter(pages.into_iter().map(|page| page.privately(!is_public)))).await
}

#[poise::command(slash_command)]
async fn edit(
    ctx: Context<'_>,
    #[max_length = 2000] stats: Option<String>,
    #[autocomplete = "own_names"]
    #[max_length = 100]
    name: Option<String>,
    #[max_length = 100] rename: Option<String>,
) -> CommandResult {
    if stats.is_none() && rename.is_none() {
        return Err(refusals::NothingToEdit.into());
    }
    let call = Call::of(ctx).await;
    let name = name.as_deref();
    let stats = stats.as_deref();
    let rename = rename.as_deref();
    let edited = call.act(|tx| {
        Box::pin(async move {
            let mut edited = Vec::new();
            let names = if rename.is_some() { vec![name.map(str::to_owned)] } else { people::sheets(tx, name).await? };
            let specialties = packs::specialties(tx).await?;
            for name in names {
                let before = characters::own_any(tx, name.as_deref()).await?;
                if let (AnySheet::Fourth(sheet), Some(line)) = (before.sheet(), stats) {
                    sheet.clone().edit_with(line, SpellingCheck::Checked(&specialties))?;
                }
                edited.push((before, characters::edit(tx, name.as_deref(), stats, rename).await?));
            }
            Ok(edited)
        })
    });
    let reply = match &edited.await?[..] {
        [(before, character)] => view::edited(before.sheet(), character),
        several => view::several_edited(&Vec::from_iter(several.iter().map(|(_, character)| character.clone()))),
    };
    call.respond(Response::send(reply).stale([LiveRecord::here::<Fight>()])).await
}

#[poise::command(slash_command, rename = "use")]
async fn choose(
    ctx: Context<'_>,
    #[autocomplete = "own_names"]
    #[max_length = 100]
    name: String,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::chosen(&call.act(|tx| Box::pin(characters::choose(tx, &name))).await?)).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    let (all, active) = call.act(|tx| Box::pin(characters::list(tx))).await?;
    call.respond(view::list(&all, active).pages()).await
}

#[poise::command(slash_command)]
async fn import(ctx: Context<'_>, file: serenity::Attachment) -> CommandResult {
    let call = Call::of(ctx).await;
    let read = call.heavy(call.read_file(&file, UPLOAD_FILE_BYTES, character::read)).await?;
    let (character, replaced) =
        call.act(|tx| Box::pin(sheets::import(tx, &read.name, read.npc, read.sheet.clone()))).await?;
    let mut replies = view::imported(&character, replaced, &read.left_out);
    if let (AnySheet::Fourth(_), Some(sheet)) = (character.sheet(), replies.first_mut()) {
        let character = &character;
        let later = call.later();
        let inventory = later.act(|tx| {
            Box::pin(async move {
                crate::table::gear::inventory(tx, Some(&characters::typed_name(tx, character).await?)).await
            })
        });
        sheet.menus.extend(
            inventory.await.inspect_err(CommandError::log).ok().as_ref().and_then(super::gear::class::next_menu),
        );
    }
    call.respond(Response::from(replies).stale([LiveRecord::here::<Fight>()])).await
}

#[poise::command(slash_command)]
async fn export(
    ctx: Context<'_>,
    #[autocomplete = "own_names"]
    #[max_length = 100]
    name: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let character = call.act(|tx| Box::pin(characters::own_any(tx, name.as_deref()))).await?;
    call.respond(view::exported(&character, character::write(&character.name, character.is_npc(), character.sheet())))
        .await
}

#[poise::command(slash_command)]
async fn assign(
    ctx: Context<'_>,
    #[autocomplete = "own_names"]
    #[max_length = 100]
    name: String,
    user: serenity::User,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let player = person(&user, None);
    let character = call.act(|tx| Box::pin(characters::assign(tx, &name, &player))).await?;
    call.respond(view::assigned(&character, player.id)).await
}

#[poise::command(slash_command)]
async fn delete(
    ctx: Context<'_>,
    #[autocomplete = "own_names"]
    #[max_length = 100]
    name: String,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::deleted(&[call.act(|tx| Box::pin(characters::delete(tx, &name))).await?])).await
}
