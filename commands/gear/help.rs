//! What `/help` says of this feature.

use crate::{commands::base::HelpPage, i18n::t};

pub const PAGES: &[HelpPage] =
    &[HelpPage { topic: "gear", order: 110, title: || t!(help_gear_title), text: || t!(help_gear) }];
