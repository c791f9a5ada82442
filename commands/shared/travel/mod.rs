//! The wording of time and travel, which sheets and the journal show too.

pub mod log;
pub mod words;
