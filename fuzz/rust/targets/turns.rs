//! Lines typed at the prompt, and the same lines as one text.

#![no_main]

use wordsieve_coach::{Entered, Session};
use wordsieve_fuzz::{SETTINGS, WORDS, spell, text_of};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, bytes @ ..] = bytes else { return };
    let setting = &SETTINGS[usize::from(choice % 6)];
    let suggested = (choice % 6 < 4 && *choice < 128).then_some("board");
    let text = text_of(bytes).replace('\r', "\n");

    // `twin` never sees a line that is refused, so it shows any hidden effect of one.
    let mut session = Session::new(setting.clone());
    let mut twin = session.clone();
    for line in text.split('\n') {
        let before = session.entered().unwrap();
        if line == "u" {
            assert_eq!(session.undo().is_ok(), twin.undo().is_ok());
        } else if session.enter(line, suggested, &spell).is_ok() {
            twin.enter(line, suggested, &spell).unwrap();
            assert_nothing_is_dropped(line, &before, &session.entered().unwrap());
        } else if session.entered().unwrap().notices.iter().any(|one| one.contains("being pasted"))
        {
            twin = session.clone();
        }
        assert_eq!(session.entered().unwrap(), twin.entered().unwrap(), "after {line:?}");
    }

    if let Ok(whole) = Session::of(setting.clone(), &text, &spell) {
        let game = whole.entered().unwrap();
        for word in text.lines().filter_map(typed_word) {
            assert!(has_word(&game, word) || !game.notices.is_empty(), "{word} in {text:?}");
        }
    }
});

fn assert_nothing_is_dropped(line: &str, before: &Entered, after: &Entered) {
    if !after.notices.is_empty() || after.prompt == "rest of the result" {
        return;
    }
    let earlier = before.turns.iter().map(|turn| &turn.guess).chain(&before.guesses);
    for word in earlier.map(String::as_str).chain(typed_word(line)) {
        assert!(has_word(after, word), "{line:?} drops {word}: {before:?} {after:?}");
    }
    let rows = |game: &Entered| game.turns.len() + game.feedback.len();
    // New colours for a played word correct its turn, though they may be the same as before.
    let is_played = |row: &String| after.turns.iter().any(|turn| turn.feedback == *row);
    let was_waiting = before.guesses.len() + before.feedback.len() > 0;
    let is_correction =
        was_waiting && (before.turns != after.turns || before.feedback.iter().any(is_played));
    let may_be_fewer = is_correction || before.guesses.iter().any(|word| has_word(after, word));
    assert!(rows(after) >= rows(before) || may_be_fewer, "{line:?}: {before:?} {after:?}");
}

/// The word of a line such as `crane=…`, which is meant as a turn whatever follows.
fn typed_word(line: &str) -> Option<&str> {
    let (word, colours) = line.split_once('=')?;
    (WORDS.contains(&word) && !colours.trim().is_empty()).then_some(word)
}

fn has_word(game: &Entered, word: &str) -> bool {
    game.turns.iter().any(|turn| turn.guess == word) || game.guesses.iter().any(|one| one == word)
}
