//! Telling the remarks around a shared result from slips in typing a turn.
//!
//! A remark is skipped, so this is where a turn could be lost. Whatever looks like a turn is
//! refused, and whatever might be one is skipped with a notice.

use super::lexicon::{Lexicon, marks};
use super::tiles::{colour_of_letter, is_tile};

/// What is made of a line that could not be read.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Slip,
    Doubtful,
    Remark,
}

/// Judges a line that begins with `first`. The `rest` follows, with any `=` or `:` before it.
pub(super) fn judge(lexicon: &Lexicon, first: &str, rest: &str, is_pasting: bool) -> Verdict {
    let after = rest.trim_start_matches([' ', '=', ':']);
    let could_be_word = lexicon.is_near_length(first.chars().count())
        && !first.contains(is_sign)
        && !first.ends_with(['!', '?'])
        && !rest.starts_with("://");
    let is_assigned = rest.starts_with('=') && after.parse::<u32>().is_err();
    let is_slip = could_be_word && (is_assigned || is_nearly_colours(lexicon, after));
    if is_slip || !(is_pasting || may_open_a_result(lexicon, first, after)) {
        return Verdict::Slip;
    }
    let signs = first.chars().chain(rest.chars()).filter(|&mark| is_sign(mark)).count();
    let is_strange_row = signs > 0 && signs.is_multiple_of(lexicon.length);
    let is_strange_turn = lexicon.is_listed(first)
        && !after.contains(' ')
        && lexicon.is_near_length(after.chars().count());
    let hides_a_turn = rest.split_whitespace().any(|part| is_turn(lexicon, part));
    if is_strange_row || is_strange_turn || hides_a_turn {
        Verdict::Doubtful
    } else {
        Verdict::Remark
    }
}

/// Whether `text` is a whole turn, such as `crane=bybbg`.
pub(super) fn is_turn(lexicon: &Lexicon, text: &str) -> bool {
    text.rsplit_once('=').is_some_and(|(word, colours)| {
        lexicon.word(word).is_ok() && lexicon.typed_rows(colours).is_ok()
    })
}

/// The lines that the New York Times's analysis adds to a result, such as `Skill 99/99`.
pub(super) fn is_footer(parts: &[&str]) -> bool {
    matches!(parts, ["Skill" | "Luck", .., score] if score.ends_with("/99"))
}

/// A line of keycap digits, with which games of several boards say when each was won. A clock
/// stands for a number past ten, and a red square for a loss.
pub(super) fn is_tally(lexicon: &Lexicon, line: &str) -> bool {
    let is_keycap = |mark: char| matches!(mark, '\u{20e3}' | '🔟' | '🕐'..='🕛');
    let has_only_red = line.chars().filter(|&mark| is_tile(mark)).all(|mark| mark == '🟥');
    let has_red_row = line.contains(&"🟥".repeat(lexicon.length));
    let begins_so = line.chars().take(2).any(is_keycap);
    let begins_with_loss =
        line.starts_with('🟥') && (lexicon.boards > 1 || line.contains(is_keycap));
    (begins_so || begins_with_loss) && has_only_red && !has_red_row
}

/// Whether `text` is colours with a mistake in them, or nothing at all.
fn is_nearly_colours(lexicon: &Lexicon, text: &str) -> bool {
    let all = marks(text).count();
    let letters = marks(text).filter(|&mark| colour_of_letter(mark).is_some()).count();
    let others = marks(text).filter(|&mark| is_tile(mark) || "0123/|".contains(mark)).count();
    let colours = letters + others;
    let is_about_a_row = 2 * colours >= all && colours + 1 >= lexicon.length && !is_wordy(text);
    let is_short_row = letters == all && text.contains(char::is_alphabetic) && all > 1;
    text.is_empty() || is_about_a_row || is_short_row
}

/// Whether a line that comes before any squares is like those of a result: a link, some emoji, or
/// a name with a number.
fn may_open_a_result(lexicon: &Lexicon, first: &str, after: &str) -> bool {
    let before_signs = first.split(is_sign).next().unwrap_or(first);
    let is_decorated = first.contains(is_sign) && lexicon.word(before_signs).is_err();
    let is_numbered = is_wordy(after) && after.contains(char::is_numeric);
    let is_address = first.contains('.')
        && first.contains('/')
        && first.contains(char::is_alphabetic)
        && !lexicon.looks_like_colours(first);
    is_decorated || is_numbered || is_address || first.starts_with("http")
}

fn is_wordy(text: &str) -> bool {
    let is_other_letter = |&mark: &char| mark.is_alphabetic() && colour_of_letter(mark).is_none();
    text.chars().filter(is_other_letter).count() > 2
}

/// Emoji and their like.
fn is_sign(mark: char) -> bool {
    !mark.is_ascii() && !mark.is_alphabetic()
}
