//! Loading packs, and rolling on their tables.
