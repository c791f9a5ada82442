//! What every feature stands on: the call that it gets, the response that it returns, and how it registers itself.

mod backlog;
mod call;
pub mod catch_up;
mod deliver;
mod failure;
mod feature;
pub mod names;
pub mod prose;
mod response;
pub mod router;

pub use self::{
    call::{App, Call, Context},
    failure::{CommandError, CommandResult},
    feature::{ButtonAction, ButtonHandlers, Feature, HelpPage, LiveKind, ReactionHandler, describe_change},
    response::{HandlerFuture, HandlerResult, LiveRecord, Response},
};
