//! What `/help` says of this feature.

use crate::{commands::base::HelpPage, i18n::t};

pub const PAGES: &[HelpPage] =
    &[HelpPage { topic: "v22", order: 140, title: || t!(help_v22_title), text: || t!(help_v22) }];
