//! What `/help` says of this feature.

use crate::{commands::base::HelpPage, i18n::t};

pub const PAGES: &[HelpPage] =
    &[HelpPage { topic: "initiative", order: 70, title: || t!(help_initiative_title), text: || t!(help_initiative) }];
