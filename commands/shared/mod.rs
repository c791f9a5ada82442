//! Options and wording that several features use.

pub mod choices;
pub mod classic;
pub mod sums;
