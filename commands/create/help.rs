//! What `/help` says of this feature.

use crate::{commands::base::HelpPage, i18n::t};

pub const PAGES: &[HelpPage] =
    &[HelpPage { topic: "creation", order: 100, title: || t!(help_creation_title), text: || t!(help_creation) }];
