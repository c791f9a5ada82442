//! What is kept, imported and erased, through kills, restores and wrong clocks.
