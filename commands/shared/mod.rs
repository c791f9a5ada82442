//! Options and wording that several features use.

pub mod choices;
pub mod classic;
pub mod file_errors;
pub mod map;
pub mod sums;
pub mod travel;
pub mod turn;
pub mod v22_tables;
pub mod vehicle;
pub mod waits;
pub mod words;
