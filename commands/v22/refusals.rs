//! Why `/v22` refused the options that say when war breaks out.

use crate::{engine::Refusal, i18n::t, rules::v22::war::MAX_TERMS};

#[derive(Debug)]
pub enum WarOptionsRefusal {
    TermsNeedModern,
    AfterTermNeedsClassic,
    BadTerms,
}

impl Refusal for WarOptionsRefusal {
    fn explain(&self) -> String {
        match self {
            Self::TermsNeedModern => t!(v22_terms_need_modern),
            Self::AfterTermNeedsClassic => t!(v22_after_term_needs_classic),
            Self::BadTerms => t!(v22_bad_terms, most = MAX_TERMS),
        }
    }
}
