//! What `/help` says of this feature.

use crate::{commands::base::HelpPage, i18n::t};

pub const PAGES: &[HelpPage] =
    &[HelpPage { topic: "odds", order: 30, title: || t!(help_odds_title), text: || t!(help_odds) }];
