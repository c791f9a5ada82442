//! What `/help` says of this feature.

use crate::{commands::base::HelpPage, i18n::t, limits::MACROS_PER_PLAYER};

pub const PAGES: &[HelpPage] = &[HelpPage {
    topic: "macros",
    order: 60,
    title: || t!(help_macros_title),
    text: || t!(help_macros, limit = MACROS_PER_PLAYER),
}];
