use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wordsieve_core::{Game, Guesses, Position, Rules};

use super::Session;
use crate::game::{Setting, Setup};
use crate::records::{Log, Logged};

const WORDS: [&str; 5] = ["crane", "sloth", "moist", "great", "start"];
const ROWS: &str = "⬛⬛⬛⬛⬛\n🟨⬛🟨🟨⬛\n🟩🟩🟩🟩🟩";

fn setting(boards: usize) -> Arc<Setting> {
    let game = Game::new(&WORDS, Guesses::Listed(&[]), Rules::default()).unwrap();
    let setup = Setup {
        name: "words".into(),
        limit: Some(6),
        boards,
        answers: Vec::new(),
        well_known: Vec::new(),
    };
    Arc::new(Setting::new(Position::start(Arc::new(game)), setup).unwrap())
}

/// The turns in `text` and then its notices, or the refusal.
fn read(boards: usize, text: &str) -> String {
    match Session::of(setting(boards), text, &str::to_lowercase).and_then(|one| one.entered()) {
        Ok(game) => {
            let turns = game.turns.iter().map(|turn| format!("{}={}", turn.guess, turn.feedback));
            turns.chain(game.notices).collect::<Vec<_>>().join(" ")
        }
        Err(error) => format!("refused: {error}"),
    }
}

fn log(text: &str) -> Log {
    Log::read(&setting(1), &text.replace("ROWS", ROWS), &str::to_lowercase).unwrap()
}

#[test]
fn round_tiles_and_those_of_sutom_are_read() {
    for tiles in ["🟥🟡🟦🟦🟦", "🟩🟡⬛⬛⬛", "🟢🟡⚫⚪⚫", "🟩🟨⬛⬛⬛ 🔵"]
    {
        assert_eq!(read(1, &format!("crane={tiles}")), "crane=gybbb");
    }
    assert_eq!(read(1, "crane=🟦🟦🟦🟦🟦\nsloth=🟥🟡🟦🟦🟦"), "crane=bbbbb sloth=gybbb");
    assert_eq!(read(1, "crane=🟦🟦🟦🟦🟦"), "crane=yyyyy");
}

#[test]
fn a_turn_that_cannot_be_read_is_refused() {
    for turn in [
        "crane=💚💛🖤🖤🖤",
        "crane=🟥🟩⬛⬛⬛",
        "crane=🟥🟥",
        "crane gyb",
        "crane=oops",
        "crane=@🟨⬛🟨🟨⬛",
        "crane",
    ] {
        assert!(read(1, &format!("{turn}\nsloth=🟨⬛🟨🟨⬛")).starts_with("refused"), "{turn}");
    }
}

#[test]
fn a_word_beside_a_later_row_is_not_hidden_by_a_row_that_has_none() {
    for text in ["⬛⬛⬛⬛⬛\nsloth=🟩🟩🟩🟩🟩", "Wordle 1,780 2/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩 sloth"]
    {
        assert!(read(1, text).contains("SLOTH comes after a row that has no word"), "{text}");
    }
}

#[test]
fn a_score_is_held_to_its_rows() {
    for (score, is_wrong) in [("3/6", false), ("2/6", true), ("4/6*", true), ("X/6", true)] {
        let found = read(1, &format!("Wordle 1 {score}\n{ROWS}\ncrane sloth moist"));
        assert_eq!(found.contains("rows show a win in 3 guesses"), is_wrong, "{score}");
    }
    assert_eq!(read(1, "Wordle 1 3/6\n⬛⬛⬛⬛⬛ crane"), "crane=bbbbb");
}

#[test]
fn a_result_of_scores_alone_says_that_it_has_no_colours() {
    let shared = "Daily Octordle #9\n8️⃣🔟\n🕚🕛\n🟥4️⃣\n5️⃣6️⃣\nScore: 70";
    assert!(read(4, shared).contains("holds no colours"));
}

#[test]
fn a_link_is_no_turn_though_https_has_five_letters() {
    assert_eq!(read(1, "⬛⬛⬛⬛⬛\nhttps://x.gy/b\ncrane"), "crane=bbbbb");
}

#[test]
fn padding_may_go_on_below_any_block() {
    let shared = "Board: 1\n🟩🟩🟩🟩🟩\n⬛⬛⬛⬛⬛\n⬛⬛⬛⬛⬛\nBoard: 2\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n⬛⬛⬛⬛⬛";
    let found = read(2, &format!("Daily Dordle 9\n{shared}\ncrane moist"));
    assert_eq!(found, "crane=ggggg/bbbbb moist=ggggg");
}

#[test]
fn a_log_has_one_game_in_each_of_these_forms() {
    let with_words = "2026-05-04 crane sloth moist";
    let wordless = "2026-05-04 ?=bbbbb ?=ybyyb ?=ggggg";
    for (text, line) in [
        ("-- May 4, 2026\nCRANE\nSLOTH\nMOIST", with_words),
        ("Monday, 4 May 2026\ncrane sloth moist", with_words),
        (
            "[04.05.26, 08:15] Ann: Wordle 1.780 3/6\nROWS\n[04.05.26, 08:16] Ann: crane sloth moist",
            with_words,
        ),
        (
            "Wordle 1,780 3/6\n\nROWS\nWordleBot\nSkill 99/99\nLuck 45/99\ncrane sloth moist",
            with_words,
        ),
        ("Wordle 1,780 3/6\nROWS\ngreat\ncrane\nsloth\nmoist", with_words),
        ("Scoredle 3/6*\n\n14,855\nROWS\ncrane sloth moist", "crane sloth moist *"),
        (
            "Ann — 5/4/2026 8:15 AM\nWordle 1,780 3/6\nROWS\nBob — 5/4/2026 8:16 AM\ngreat start",
            wordless,
        ),
        ("4 May 2026, 08:15 - Ann: ROWS\n4 May 2026, 08:16 - Bob: crane", wordless),
        ("Wordle 1,780 3/6\nROWS\nthat was a close one", wordless),
    ] {
        let found = log(text);
        assert_eq!(found.games.iter().map(Logged::line).collect::<Vec<_>>(), [line], "{text}");
        assert_eq!((found.skipped, found.notices), (Vec::new(), Vec::new()), "{text}");
    }
}

#[test]
fn a_log_has_one_notice_for_each_cause_of_doubt() {
    let found = log(&"Wordle 1 4/6\nROWS\n".repeat(3));
    assert_eq!((found.games.len(), found.notices.len()), (3, 1));
    assert!(found.notices[0].starts_with("at line 1 and 2 others, the rows"));
}

#[test]
fn a_lone_turn_is_a_game_of_its_own() {
    assert_eq!(log("March\nmoist=ggggg\ncrane=ggggg").games.len(), 2);
}

fn lines() -> impl Strategy<Value = Vec<&'static str>> {
    let lines = "crane;sloth;moist;bbbbb;ybyyb;crane bybbb;crane gyb;crane ⬛⬛⬛⬛🟩;sloth=ybyyb;\
        moist=ggggg;⬛⬛⬛⬛⬛;🟩🟩🟩🟩🟩;🟩⬛;Wordle 1 3/6*;;🎉;5️⃣🟥;crane=💚;crane=@⬛⬛⬛⬛⬛;(moist);2026-05-04;\
        8:15 Ann: great start;crane moist moist (moist);crane sloth crane sloth crane sloth moist (moist)";
    prop::collection::vec(prop::sample::select(lines.split(';').collect::<Vec<_>>()), 0..9)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(0), ..ProptestConfig::default() })]

    #[test]
    fn a_refused_line_changes_nothing_and_no_word_goes_unsaid(lines in lines()) {
        let mut session = Session::new(setting(1));
        let mut twin = session.clone();
        for line in lines {
            let before = session.entered().unwrap();
            let outcome = session.enter(line, Some("great"), &str::to_lowercase);
            let after = session.entered().unwrap();
            if outcome.is_ok() {
                twin.enter(line, Some("great"), &str::to_lowercase).unwrap();
            } else if after.notices.iter().any(|notice| notice.contains("being pasted")) {
                twin = session.clone();
            }
            prop_assert_eq!(&after, &twin.entered().unwrap());
            for word in before.turns.iter().map(|turn| &turn.guess).chain(&before.guesses) {
                let is_played = after.turns.iter().any(|turn| turn.guess == *word);
                prop_assert!(is_played || after.guesses.contains(word) || !after.notices.is_empty());
            }
        }
    }

    #[test]
    fn a_logged_game_reads_back_from_its_line(lines in lines()) {
        for game in log(&lines.join("\n")).games {
            prop_assert_eq!(log(&game.line()).games, [Logged { line: 1, ..game }]);
        }
    }
}
