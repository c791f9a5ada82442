//! What `/help` says of this feature.

use crate::{commands::base::HelpPage, i18n::t};

pub const PAGES: &[HelpPage] =
    &[HelpPage { topic: "packs", order: 120, title: || t!(help_packs_title), text: || t!(help_packs) }];
