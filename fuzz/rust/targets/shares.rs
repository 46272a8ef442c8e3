//! A real game, shared in any layout. It is read back exactly; damaged, it raises no panic.

#![no_main]

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use wordsieve_coach::{Setting, Played, Session};
use wordsieve_fuzz::{SETTINGS, WORDS, row, spell, squares, text_of};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = check(&mut Unstructured::new(bytes));
});

fn check(choices: &mut Unstructured) -> Result<()> {
    let &(game, boards) = choices.choose(&[(0, 1), (2, 2), (3, 4)])?;
    let setting = &SETTINGS[game];
    let secrets = &WORDS[..boards];
    let mut guesses: Vec<&str> = Vec::new();
    let mut turns = Vec::new();
    for _ in 0..choices.int_in_range(1..=8)? {
        let guess = *choices.choose(&WORDS[..8])?;
        let open = secrets.iter().filter(|secret| !guesses.contains(secret));
        let rows: Vec<String> = open.map(|secret| row(setting, guess, secret)).collect();
        if !rows.is_empty() {
            guesses.push(guess);
            turns.push(Played { guess: guess.into(), feedback: rows.join("/") });
        }
    }
    let mut text = shared(choices, setting, secrets, &guesses)?;
    let whole = Session::of(setting.clone(), &text, &spell).expect(&text);
    assert_eq!(whole.entered().unwrap().turns, turns, "{text}");
    let mut session = Session::new(setting.clone());
    for line in text.lines() {
        session.enter(line, Some("board"), &spell).expect(&text);
    }
    assert_eq!(session.entered().unwrap().turns, turns, "{text}");

    let places: Vec<usize> = text.char_indices().map(|(at, _)| at).collect();
    let start = choices.choose_index(places.len())?;
    let end = (start + choices.int_in_range(0..=12)?).min(places.len() - 1);
    text.replace_range(places[start]..places[end], &text_of(choices.bytes(choices.len())?));
    if let Ok(damaged) = Session::of(setting.clone(), &text, &spell) {
        damaged.entered().unwrap();
    }
    for line in text.lines() {
        let _ = session.enter(line, Some("board"), &spell);
        session.entered().unwrap();
    }
    Ok(())
}

fn shared(
    choices: &mut Unstructured,
    setting: &Setting,
    secrets: &[&str],
    guesses: &[&str],
) -> Result<String> {
    let across = *choices.choose(&[1, 2, 4])?;
    let is_all_won = secrets.iter().all(|secret| guesses.contains(secret));
    let is_padded = choices.arbitrary::<bool>()? && is_all_won && secrets.len() > 1;
    let gap = *choices.choose(&["\n", "Board: 1    Board: 2\n"])?;
    let mut text =
        choices.choose(&["", "Wordle 1,780 3/6\n\n", "Daily Quordle 9\n5️⃣🟥\n"])?.to_string();
    for block in secrets.chunks(across) {
        for turn in 0..guesses.len() + usize::from(is_padded) {
            let is_won = |secret: &&str| guesses[..turn].contains(secret);
            if is_padded || !block.iter().all(is_won) {
                for secret in block {
                    let colours = if is_won(secret) {
                        "bbbbb".into()
                    } else {
                        row(setting, guesses[turn], secret)
                    };
                    text += &(squares(&colours) + " ");
                }
                text += "\n";
            }
        }
        text += gap;
    }
    if choices.arbitrary()? {
        text = text.replace('🟩', "🟢").replace('🟨', "🟡").replace('⬛', "⚪");
    }
    text += choices.choose(&["", "WordleBot\nSkill 99/99\n", "https://a.b/c\n"])?;
    Ok(text + &guesses.join(choices.choose(&[" ", ", ", "\n"])?))
}
