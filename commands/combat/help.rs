//! What `/help` says of this feature.

use crate::{commands::base::HelpPage, i18n::t};

pub const PAGES: &[HelpPage] =
    &[HelpPage { topic: "combat", order: 130, title: || t!(help_combat_title), text: || t!(help_combat) }];
