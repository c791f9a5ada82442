//! What every feature stands on: the call that it gets, the response that it returns, and how it registers itself.

mod call;
mod failure;
mod feature;
pub mod names;
mod refresh;
mod response;
pub mod router;

pub use self::{
    call::{App, Call, Context},
    failure::{Done, Failure},
    feature::{Actions, ButtonAction, Feature, HelpPage, LiveKind, ReactionHandler},
    response::{Handled, Handling, Live, Response},
};
