use std::{env, fs};

use super::{advice, difficulty, games, hints, overview, practice, review};

const MODULE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../python/wordsieve/coach/records.py");
const HEADING: &str = r#""""What the engine's coach takes and gives. `make records` writes this from rust/coach."""

from typing import TypedDict
"#;

/// `make records` runs this with `RENEW_RECORDS` set.
#[test]
fn the_python_records_are_up_to_date() {
    // A record must come after those that it holds.
    let files = [
        games::python(),
        advice::python(),
        hints::python(),
        review::python(),
        overview::python(),
        practice::python(),
        difficulty::python(),
    ];
    let wanted = HEADING.to_owned() + &files.concat();
    if env::var_os("RENEW_RECORDS").is_some() {
        fs::write(MODULE, &wanted).unwrap();
    }
    let written = fs::read_to_string(MODULE).unwrap();
    assert!(written.lines().eq(wanted.lines()), "records.py is stale; run `make records`");
}
