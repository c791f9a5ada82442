//! What `/help` says of this feature.

use crate::{commands::base::HelpPage, i18n::t};

pub const PAGES: &[HelpPage] =
    &[HelpPage { topic: "characters", order: 90, title: || t!(help_characters_title), text: || t!(help_characters) }];
