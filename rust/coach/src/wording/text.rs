//! What sentences are made with: capitals, quotes, numbers and lists.

/// A cost below this many guesses rounds to nothing.
pub(super) const UNSEEN: f64 = 0.005;
/// The most characters of a player's text that a message shows.
pub(super) const LONGEST_QUOTE: usize = 30;

/// `word` in capitals, except for letters such as ß whose capital is two letters.
pub(crate) fn upper(word: &str) -> String {
    let capital = |letter: char| match letter.to_uppercase() {
        mut one if one.len() == 1 => one.next().unwrap_or(letter),
        _ => letter,
    };
    word.chars().map(capital).collect()
}

/// A player's text, fit to stand in a message: short, and with no control characters.
pub(crate) fn quote(text: &str) -> String {
    let mut shown = String::new();
    for mark in text.chars().take(LONGEST_QUOTE) {
        if mark.is_control() {
            shown.extend(mark.escape_debug());
        } else {
            shown.push(mark);
        }
    }
    let more = if text.chars().nth(LONGEST_QUOTE).is_some() { "..." } else { "" };
    format!("'{shown}{more}'")
}

/// Such as "14,855".
pub(crate) fn number(count: usize) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", number(thousands), count % 1000),
    }
}

/// Such as "1 guess" or "2 guesses".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", number(count))
}

/// Some `words` of `total`, and how many more there are.
pub(crate) fn listing(words: &[String], total: usize) -> String {
    match total.saturating_sub(words.len()) {
        0 => words.join(", "),
        more => format!("{} and {} more", words.join(", "), number(more)),
    }
}
