//! What `/help` says of this feature.

use crate::{commands::base::HelpPage, i18n::t};

pub const PAGES: &[HelpPage] = &[
    HelpPage { topic: "notation", order: 10, title: || t!(help_notation_title), text: || t!(help_notation) },
    HelpPage { topic: "pushing", order: 20, title: || t!(help_pushing_title), text: || t!(help_pushing) },
];
