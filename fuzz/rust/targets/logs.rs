//! A file of games. Its games can be written and read back, and no junk hides a dated game.

#![no_main]

use wordsieve_coach::{Log, Logged};
use wordsieve_fuzz::{SETTINGS, spell, text_of};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, bytes @ ..] = bytes else { return };
    let setting = &SETTINGS[[0, 0, 4, 5][usize::from(choice % 4)]];
    let text = text_of(bytes) + "\n2031-01-03 crane moist";
    let log = Log::read(setting, &text, &spell).unwrap();
    assert!(log.games.is_sorted_by(|one, next| one.line < next.line), "{text:?}");
    let last = log.games.last().expect(&text);
    assert_eq!(last.line(), "2031-01-03 crane moist", "{text:?}");
    for game in &log.games {
        assert_ne!(game.guesses.is_empty(), game.feedback.is_empty(), "{text:?}");
        let mut words = game.guesses.iter().chain(&game.secret);
        // In a game of symbols, a word that is not listed may hold the marks of the file itself.
        if words.all(|word| word.chars().all(|mark| mark.is_alphanumeric() || "+=".contains(mark)))
        {
            let again = Log::read(setting, &game.line(), &spell).unwrap();
            assert_eq!(again.games, [Logged { line: 1, ..game.clone() }], "{text:?}");
        }
    }
});
