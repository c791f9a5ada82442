//! Weapons, magazines and the stash.
