//! What `/help` says of this feature.

use crate::{
    commands::base::HelpPage,
    i18n::t,
    limits::{DICE_PER_COMMAND, TOTALS_PER_COMMAND},
};

pub const PAGES: &[HelpPage] = &[HelpPage {
    topic: "dice",
    order: 40,
    title: || t!(help_dice_title),
    text: || t!(help_dice, dice = DICE_PER_COMMAND, totals = TOTALS_PER_COMMAND),
}];
