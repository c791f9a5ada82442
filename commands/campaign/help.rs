//! What `/help` says of this feature.

use crate::{commands::base::HelpPage, i18n::t};

pub const PAGES: &[HelpPage] =
    &[HelpPage { topic: "campaigns", order: 80, title: || t!(help_campaigns_title), text: || t!(help_campaigns) }];
