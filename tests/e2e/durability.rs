//! What was shown survives a power cut.
