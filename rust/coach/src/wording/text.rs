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

/// Such as "five" or "12".
pub(crate) fn in_words(count: usize) -> String {
    const SMALL: [&str; 11] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    SMALL.get(count).map_or_else(|| number(count), |&word| word.to_owned())
}

/// Such as "a, b and c".
pub(crate) fn joined(clauses: &[String]) -> String {
    match clauses {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => clauses.concat(),
    }
}

/// `text` with a capital at its start.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    upper(&String::from_iter(letters.next())) + letters.as_str()
}

/// A chance of losing as people say it, such as "about one game in five is lost".
#[allow(clippy::cast_sign_loss, reason = "a chance is not negative")]
pub(crate) fn games_lost(chance: f64) -> String {
    let (lost, out_of) = match chance {
        1.0.. => return "every game is lost".to_owned(),
        0.95.. => return "nearly every game is lost".to_owned(),
        ..0.001 => return "fewer than one game in 1,000 is lost".to_owned(),
        ..0.01 => (1, 100 * (0.01 / chance).round() as usize),
        ..0.05 => (1, 10 * (0.1 / chance).round() as usize),
        ..0.28 => (1, (1.0 / chance).round() as usize),
        _ => nearest_fraction(chance),
    };
    let (games, are) = if lost == 1 { ("game", "is") } else { ("games", "are") };
    format!("about {} {games} in {} {are} lost", in_words(lost), in_words(out_of))
}

fn nearest_fraction(chance: f64) -> (usize, usize) {
    const PLAIN: [(usize, usize); 8] =
        [(1, 3), (2, 5), (1, 2), (3, 5), (2, 3), (3, 4), (4, 5), (9, 10)];
    let error = |&(part, whole): &(usize, usize)| (part as f64 / whole as f64 - chance).abs();
    PLAIN.into_iter().min_by(|one, other| error(one).total_cmp(&error(other))).unwrap_or(PLAIN[0])
}

#[cfg(test)]
mod tests {
    use super::games_lost;

    #[test]
    fn a_chance_is_said_as_people_say_it() {
        assert_eq!(games_lost(0.21), "about one game in five is lost");
        assert_eq!(games_lost(0.68), "about two games in three are lost");
        assert_eq!(games_lost(0.026), "about one game in 40 is lost");
        assert_eq!(games_lost(0.0031), "about one game in 300 is lost");
        assert_eq!(games_lost(0.999), "nearly every game is lost");
    }
}
