//! Version 2.2 and White Box in words.

pub mod controls;
pub mod owb;
pub mod refusals;
pub mod v22;
pub mod view;
pub mod words;
