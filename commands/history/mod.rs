//! `/history`: past rolls, luck and CSV.

pub mod access;
mod csv;
mod help;
mod luck;
mod view;

use poise::serenity_prelude as serenity;

use self::access::HistoryAccess;
use crate::{
    commands::base::{
        ButtonAction, ButtonHandlers, Call, CommandError, CommandResult, Context, Feature, HandlerResult, Response,
    },
    discord::{control::Control, message::Reply},
    language,
    limits::HISTORY_READ_ROLLS,
    table::{
        CampaignId, UnixMicros, UntypedId, UserId, campaign,
        history::{HistoryCursor, HistoryPage, HistoryQuery},
    },
};

const FEATURE: Feature = Feature {
    commands: &[history],
    actions: ButtonHandlers::of::<HistoryAction>(),
    help: help::PAGES,
    ..Feature::NONE
};
inventory::submit!(FEATURE);

const ROLLS_PER_PAGE: usize = 8;

/// A button's record is the roll to start from, or 0 for the newest. Its step is the player, or 0 for
/// all, with the top bit set for every channel: no Discord id has that bit before 2084.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
pub enum HistoryAction {
    #[strum(serialize = "history-older")]
    Older,
    #[strum(serialize = "history-newer")]
    Newer,
    #[strum(serialize = "history-luck")]
    Luck,
    /// Posts the luck of public rolls for everyone.
    #[strum(serialize = "history-share")]
    Share,
    #[strum(serialize = "history-export")]
    Export,
}

const EVERYWHERE: u64 = 1 << 63;

/// Whose rolls are being looked at, and where.
#[derive(Clone, Copy)]
struct HistorySelection {
    campaign: CampaignId,
    query: HistoryQuery,
}

impl HistorySelection {
    fn of(control: &Control) -> Self {
        let player = Some(UserId(control.step & !EVERYWHERE)).filter(|player| player.0 != 0);
        let query = HistoryQuery { player, everywhere: control.step & EVERYWHERE != 0, public_only: false };
        Self { campaign: control.campaign, query }
    }

    fn control(self, action: HistoryAction, from: Option<UnixMicros>) -> Control {
        let step = self.query.player.unwrap_or_default().0 | if self.query.everywhere { EVERYWHERE } else { 0 };
        Control::new(action, self.campaign, UntypedId(from.unwrap_or_default().0), step)
    }

    async fn access(self, call: &Call<'_>) -> Result<HistoryAccess, CommandError> {
        if self.query.everywhere {
            call.deferring(HistoryAccess::find(call, &call.caller)).await
        } else {
            Ok(HistoryAccess::here(call))
        }
    }

    async fn read(
        self,
        call: &Call<'_>,
        access: &HistoryAccess,
        from: HistoryCursor,
        limit: usize,
    ) -> Result<HistoryPage, CommandError> {
        Ok(call
            .deferring(crate::table::history::read(
                &call.app.table,
                &call.caller,
                self.query,
                &access.open,
                from,
                limit,
            ))
            .await?)
    }

    async fn page(self, call: &Call<'_>, from: HistoryCursor) -> Result<Reply, CommandError> {
        let access = self.access(call).await?;
        let mut found = self.read(call, &access, from, ROLLS_PER_PAGE).await?;
        let (newer, older) = match from {
            HistoryCursor::Newest => (false, found.more),
            HistoryCursor::Before(_) => (true, found.more),
            HistoryCursor::After(_) if found.more => {
                found.entries.reverse();
                (true, true)
            }
            HistoryCursor::After(_) => {
                found = self.read(call, &access, HistoryCursor::Newest, ROLLS_PER_PAGE).await?;
                (false, found.more)
            }
        };
        Ok(access.add_left_out_note(view::page(self, &found.entries, newer, older)))
    }

    async fn luck(self, call: &Call<'_>) -> Result<Reply, CommandError> {
        call.heavy(async {
            let access = self.access(call).await?;
            Ok(access.add_left_out_note(luck::card(
                self,
                &self.read(call, &access, HistoryCursor::Newest, HISTORY_READ_ROLLS).await?,
            )))
        })
        .await
    }

    async fn export(self, call: &Call<'_>, from: HistoryCursor) -> Result<Reply, CommandError> {
        call.heavy(async {
            let access = self.access(call).await?;
            let found = self.read(call, &access, from, HISTORY_READ_ROLLS).await?;
            let write = move || Ok(view::export(self, &found, csv::write(&found.entries)?));
            let work = tokio::task::spawn_blocking(language::carry(move || language::only(true, write)));
            Ok(access.add_left_out_note(
                work.await.map_err(CommandError::fault)?.map_err(CommandError::fault::<::csv::Error>)?,
            ))
        })
        .await
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum HistoryViewChoice {
    #[name = "rolls"]
    Rolls,
    #[name = "luck"]
    Luck,
    #[name = "csv"]
    Csv,
}

#[poise::command(slash_command)]
pub async fn history(
    ctx: Context<'_>,
    player: Option<serenity::User>,
    show: Option<HistoryViewChoice>,
    everywhere: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let (campaign, _) = call.act(|tx| Box::pin(campaign::show(tx))).await?;
    let player = player.map(|user| UserId(user.id.get()));
    let selection = HistorySelection {
        campaign,
        query: HistoryQuery { player, everywhere: everywhere == Some(true), public_only: false },
    };
    let reply = match show {
        None | Some(HistoryViewChoice::Rolls) => selection.page(&call, HistoryCursor::Newest).await?,
        Some(HistoryViewChoice::Luck) => selection.luck(&call).await?,
        Some(HistoryViewChoice::Csv) => selection.export(&call, HistoryCursor::Newest).await?,
    };
    call.respond(reply).await
}

impl ButtonAction for HistoryAction {
    fn last_step(self) -> u64 {
        u64::MAX
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, _: &[String]) -> HandlerResult {
        let mut selection = HistorySelection::of(control);
        let from = UnixMicros(control.record.0);
        let before = if from.0 == 0 { HistoryCursor::Newest } else { HistoryCursor::Before(from) };
        Ok(match self {
            Self::Older => Response::update(selection.page(call, before).await?),
            Self::Newer => Response::update(selection.page(call, HistoryCursor::After(from)).await?),
            Self::Luck => Response::update(selection.luck(call).await?),
            Self::Export => Response::send(selection.export(call, before).await?),
            Self::Share => {
                selection.query = HistoryQuery { everywhere: false, public_only: true, ..selection.query };
                Response::send(selection.luck(call).await?)
            }
        })
    }
}
