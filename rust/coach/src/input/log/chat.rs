//! The time and the sender that a chat puts before a message.

use crate::input::dates::WrittenDate;

/// The start of a message, as in `[04.05.26, 08:15] Ann: hello`. Some chats give it a line of its
/// own, as in `Ann — 5/4/2026 8:15 AM`.
#[derive(Clone, Debug)]
pub(super) struct Stamp<'a> {
    pub date: Option<WrittenDate<'a>>,
    pub sender: String,
}

/// Parts a line into its stamp, if it has one, and the text after that.
pub(super) fn split_stamp(line: &str) -> (Option<Stamp<'_>>, &str) {
    let Some(time_end) = end_of_time(line) else { return (None, line) };
    let (stamp, text) = match line[time_end..].find(": ") {
        Some(at) => (&line[..time_end + at], &line[time_end + at + 2..]),
        None if line.ends_with(':') => (line, ""),
        None => line.split_at(time_end),
    };
    let date = WrittenDate::find(stamp);
    let undated = date.as_ref().map_or(stamp.to_owned(), |date| stamp.replacen(date.text, " ", 1));
    let is_filler = |word: &&str| ["", "AM", "PM", "Today", "Yesterday", "at"].contains(word);
    let words = undated.split(|mark: char| !mark.is_alphabetic()).filter(|word| !is_filler(word));
    let sender = words.collect::<Vec<_>>().join(" ");
    let text = text.trim_start_matches([']', ' ', '\u{202f}']);
    let is_half_of_day = text.eq_ignore_ascii_case("am") || text.eq_ignore_ascii_case("pm");
    (Some(Stamp { date, sender }), if is_half_of_day { "" } else { text })
}

/// Where the first time of day ends, such as `8:15` or `08:15:02`.
fn end_of_time(line: &str) -> Option<usize> {
    let is_clock = |mark: char| mark.is_ascii_digit() || mark == ':';
    let is_time = |run: &&str| match run.split(':').collect::<Vec<_>>()[..] {
        [hour, minute] | [hour, minute, _] => matches!(hour.len(), 1 | 2) && minute.len() == 2,
        _ => false,
    };
    let mut runs = line.split(|mark| !is_clock(mark)).map(|run| run.trim_matches(':'));
    let time = runs.find(is_time)?;
    Some(line.find(time)? + time.len())
}
