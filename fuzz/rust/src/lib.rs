//! What the targets share: small games, and a way from the fuzzer's bytes to text.

use std::sync::{Arc, LazyLock};

use wordsieve_coach::{Setting, Setup};
use wordsieve_core::{Game, Guesses, Mode, Position, Rules};

pub const WORDS: [&str; 10] =
    ["crane", "sloth", "moist", "great", "start", "title", "tight", "light", "gybby", "board"];
const EQUATIONS: [&str; 3] = ["1+2=3", "3-1=2", "2-2=0"];
const PRIMES: [&str; 3] = ["10007", "10211", "99991"];

/// What random bytes would seldom spell, with `;` between the pieces.
const PIECES: &str = "crane;sloth;moist;great;start;title;tight;light;1+2=3;10211;\
    bbbbb;ybyyb;ggggg;21000;🟩;🟨;⬛;⬜;🟦;🟥;🟡;🟢;⚫;💚;🎉;5️⃣;🔟;⬛⬛⬛⬛⬛;🟨⬛🟨🟨⬛;🟩🟩🟩🟩🟩;\
    🟥🟡🟦🟦🟦;:large_green_square:;Wordle 1,780 ;3/6;X/6*;2&3/7;Skill 99/99;||;(moist);?=;\
    2026-05-04 ;May 4, 2026;5/4/26;[04.05.26, 08:15] Ann: ;Bob — 5/4/2026 8:16 AM\n;https://a.b/c;\
    \n;\n\n;=; ;é;İ;→";

/// One board, in hard mode, on two and four boards, and in equations and primes.
pub static SETTINGS: LazyLock<[Arc<Setting>; 6]> = LazyLock::new(|| {
    [
        setting(&WORDS, 1, Mode::default()),
        setting(&WORDS, 1, Mode::Hard),
        setting(&WORDS, 2, Mode::default()),
        setting(&WORDS, 4, Mode::default()),
        setting(&EQUATIONS, 1, Mode::default()),
        setting(&PRIMES, 1, Mode::default()),
    ]
});

fn setting(words: &[&str], boards: usize, mode: Mode) -> Arc<Setting> {
    let game = Game::new(words, Guesses::Listed(words), Rules { mode, ..Rules::default() });
    let setup = Setup {
        name: "words".into(),
        limit: Some(5 + boards as u32),
        boards,
        answers: Vec::new(),
        well_known: Vec::new(),
    };
    Arc::new(Setting::new(Position::start(Arc::new(game.unwrap())), setup).unwrap())
}

/// An ASCII byte stands for itself, and any other for one of the pieces.
pub fn text_of(bytes: &[u8]) -> String {
    let pieces: Vec<&str> = PIECES.split(';').collect();
    let mut text = String::new();
    for &byte in bytes {
        match byte {
            0..128 => text.push(byte.into()),
            _ => text.push_str(pieces[usize::from(byte) % pieces.len()]),
        }
    }
    text
}

pub fn spell(text: &str) -> String {
    text.to_lowercase()
}

/// The row that `guess` gets against `secret`.
pub fn row(setting: &Setting, guess: &str, secret: &str) -> String {
    let game = setting.game();
    game.feedback(&game.word(guess).unwrap(), &game.word(secret).unwrap()).spell(game.length())
}

pub fn squares(row: &str) -> String {
    row.replace('g', "🟩").replace('y', "🟨").replace('b', "⬛")
}
