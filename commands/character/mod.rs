//! `/character`.

mod help;
mod refusals;
pub mod view;

use poise::serenity_prelude as serenity;

use crate::{
    commands::{
        base::{
            Call, Context, Done, Failure, Feature, Live, Response,
            names::{self, Suggestions},
        },
        shared::choices::GameChoice,
    },
    discord::event::person,
    files::{self, export},
    rules::{
        game::{AnySheet, Game},
        owb,
        sheet::{Sheet, stats::Spelling},
        v22,
    },
    table::{
        characters::{self, ChangeKind},
        fights::Fight,
        packs, sheets,
    },
};

const FEATURE: Feature = Feature {
    commands: &[character],
    help: help::PAGES,
    change_name: |kind| {
        Some(match kind.parse().ok()? {
            ChangeKind::Create => "new character",
            ChangeKind::Edit => "change to a sheet",
            ChangeKind::Import => "import over a sheet",
            ChangeKind::Delete => "deletion of a character",
            ChangeKind::Assign => "handing over of a character",
            ChangeKind::Choose => "choice of character",
        })
    },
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
pub async fn character(_: Context<'_>) -> Done {
    Err(Failure::outdated())
}

/// Make a character from one line of ratings
#[poise::command(slash_command)]
async fn new(
    ctx: Context<'_>,
    #[description = "The character's name"]
    #[max_length = 100]
    name: String,
    #[description = "STR B AGL A INT C EMP C, ranged combat B, recon C, cuf B"]
    #[max_length = 2000]
    stats: String,
    #[description = "For an older game, stats are numbers: STR 7 AGL 5, initiative 4"] game: Option<GameChoice>,
) -> Done {
    let call = Call::of(ctx).await;
    let sheet = match game.map(GameChoice::value) {
        None | Some(Game::Fourth) => AnySheet::Fourth(Sheet::default()),
        Some(Game::V22) => AnySheet::V22(v22::Sheet::default()),
        Some(Game::Owb) => AnySheet::Owb(owb::Sheet::default()),
    };
    if sheet.game() != Game::Fourth {
        let character = call.act(|tx| Box::pin(characters::create_older(tx, &name, sheet.clone(), &stats))).await?;
        return call.respond(view::created_older(&character)).await;
    }
    let (name, stats) = (name.as_str(), stats.as_str());
    let created = call.act(|tx| {
        Box::pin(async move {
            let mut sheet = Sheet::default();
            let given = sheet.edit_with(stats, Spelling::Checked(&packs::specialties(tx).await?))?;
            Ok((characters::create(tx, name, false, AnySheet::Fourth(sheet)).await?, given))
        })
    });
    let (character, given) = created.await?;
    call.respond(view::created(&character, &given)).await
}

/// Show a character's sheet, in private
#[poise::command(slash_command)]
async fn sheet(
    ctx: Context<'_>,
    #[description = "Whose; your own if you leave it out"]
    #[autocomplete = "any_names"]
    #[max_length = 100]
    name: Option<String>,
    #[description = "With all its gear, notes and life story"] full: Option<bool>,
) -> Done {
    let call = Call::of(ctx).await;
    let character = call.act(|tx| Box::pin(sheets::show(tx, name.as_deref()))).await?;
    call.respond(view::sheet(&character, full == Some(true)).pages()).await
}

/// Change a sheet: recon B, xp +2, specialty Sniper, injury Bad knee -1 mobility
#[poise::command(slash_command)]
async fn edit(
    ctx: Context<'_>,
    #[description = "recon B, xp +2, damage 0, specialty Sniper, remove Bad knee, note Owes Kim"]
    #[max_length = 2000]
    stats: Option<String>,
    #[description = "Whose; your own if you leave it out"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    name: Option<String>,
    #[description = "A new name"]
    #[max_length = 100]
    rename: Option<String>,
) -> Done {
    if stats.is_none() && rename.is_none() {
        return Err(Failure::refused(refusals::NO_EDIT));
    }
    let call = Call::of(ctx).await;
    let (name, stats, rename) = (name.as_deref(), stats.as_deref(), rename.as_deref());
    let edited = call.act(|tx| {
        Box::pin(async move {
            let before = characters::own_any(tx, name).await?;
            if let (AnySheet::Fourth(sheet), Some(line)) = (before.sheet(), stats) {
                sheet.clone().edit_with(line, Spelling::Checked(&packs::specialties(tx).await?))?;
            }
            Ok((before, characters::edit(tx, name, stats, rename).await?))
        })
    });
    let (before, character) = edited.await?;
    call.respond(Response::send(view::edited(before.sheet(), &character)).stale([Live::here::<Fight>()])).await
}

/// Choose which of your characters you play in this campaign
#[poise::command(slash_command, rename = "use")]
async fn choose(
    ctx: Context<'_>,
    #[description = "One of yours"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    name: String,
) -> Done {
    let call = Call::of(ctx).await;
    call.respond(view::chosen(&call.act(|tx| Box::pin(characters::choose(tx, &name))).await?)).await
}

/// List this campaign's player characters
#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    let (all, active) = call.act(|tx| Box::pin(characters::list(tx))).await?;
    call.respond(view::list(&all, active).pages()).await
}

/// Read a character from a t2kbot or Foundry VTT export
#[poise::command(slash_command)]
async fn import(ctx: Context<'_>, #[description = "A JSON file"] file: serenity::Attachment) -> Done {
    let call = Call::of(ctx).await;
    let read = call.heavy(call.read_file(&file, files::MAX_BYTES, export::read)).await?;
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
        sheet
            .menus
            .extend(inventory.await.inspect_err(Failure::log).ok().as_ref().and_then(super::gear::class::next_menu));
    }
    call.respond(Response::from(replies).stale([Live::here::<Fight>()])).await
}

/// Download a character as a file that import reads back
#[poise::command(slash_command)]
async fn export(
    ctx: Context<'_>,
    #[description = "Whose; your own if you leave it out"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    name: Option<String>,
) -> Done {
    let call = Call::of(ctx).await;
    let character = call.act(|tx| Box::pin(characters::own_any(tx, name.as_deref()))).await?;
    call.respond(view::exported(&character, export::write(&character.name, character.is_npc(), character.sheet())))
        .await
}

/// As a referee, hand a character or an NPC to a player
#[poise::command(slash_command)]
async fn assign(
    ctx: Context<'_>,
    #[description = "The character"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    name: String,
    #[description = "Its new player"] user: serenity::User,
) -> Done {
    let (call, player) = (Call::of(ctx).await, person(&user, None));
    let character = call.act(|tx| Box::pin(characters::assign(tx, &name, &player))).await?;
    call.respond(view::assigned(&character, player.id)).await
}

/// Delete a character
#[poise::command(slash_command)]
async fn delete(
    ctx: Context<'_>,
    #[description = "The character"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    name: String,
) -> Done {
    let call = Call::of(ctx).await;
    call.respond(view::deleted(&[call.act(|tx| Box::pin(characters::delete(tx, &name))).await?])).await
}
