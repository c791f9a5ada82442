//! Who is a referee, and whose rolls they may read.
