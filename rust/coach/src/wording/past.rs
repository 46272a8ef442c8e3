//! What is known of past answers.

use chrono::NaiveDate;

/// A record of answers that ends this many days early is pointed out.
const STALE: u32 = 7;

pub(crate) const NONE_KNOWN: &str = "no past answers known";

/// That they are known up to a `day`, after which so many are `missing`.
pub(crate) fn known_up_to(day: NaiveDate, missing: u32) -> String {
    if missing < STALE {
        format!("past answers known up to {day}")
    } else {
        format!("past answers known only up to {day}: the last {missing} days are missing")
    }
}
