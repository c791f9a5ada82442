//! What `/help` says of this feature.

use crate::{commands::base::HelpPage, i18n::t};

pub const PAGES: &[HelpPage] =
    &[HelpPage { topic: "history", order: 50, title: || t!(help_history_title), text: || t!(help_history) }];
