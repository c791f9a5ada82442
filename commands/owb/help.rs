//! What `/help` says of this feature.

use crate::{commands::base::HelpPage, i18n::t};

pub const PAGES: &[HelpPage] =
    &[HelpPage { topic: "owb", order: 150, title: || t!(help_owb_title), text: || t!(help_owb) }];
