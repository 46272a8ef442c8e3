//! Why one guess is better than another: the groups that each makes of the words left.

use std::cmp::Reverse;

use wordsieve_core::{Position, Watch, split};

use super::adviser::Adviser;
use crate::error::Error;
use crate::game::Setting;
use crate::records::{Ask, Group, Played, Split, Suggestion};
use crate::wording::advice as say;
use crate::wording::text::upper;

/// What each of `words` does on the first board after `turns`.
///
/// # Errors
/// If a turn or a word cannot be read.
pub fn splits(adviser: &Adviser, turns: &[Played], words: &[String]) -> Result<Vec<Split>, Error> {
    let fit = adviser.fit(turns)?;
    let setting = &*fit.strategist.setting;
    let scope = setting.beliefs.scope(&setting.after(&fit.replay.histories[0]));
    words.iter().map(|text| split_by(setting, &scope, text)).collect()
}

fn split_by(setting: &Setting, scope: &Position, text: &str) -> Result<Split, Error> {
    let mut groups = Vec::new();
    for (feedback, group) in split(scope, &setting.word(text)?) {
        groups.push(Group {
            feedback: setting.game().spell_feedback(feedback),
            count: group.size(),
            words: setting.likeliest(&group, usize::MAX),
        });
    }
    groups.sort_by_key(|group| Reverse(group.count));
    let largest = groups.first().map_or(0, |group| group.count);
    let about = say::about_groups(text, groups.len(), largest);
    Ok(Split { word: text.to_owned(), groups, about })
}

/// Which of the two words that `ask` tries is the better after `turns`, in a sentence.
///
/// # Errors
/// If either may not be played, if no word is left to find, or if stopped.
pub fn contrast(
    adviser: &Adviser,
    turns: &[Played],
    ask: &Ask,
    watch: &Watch,
) -> Result<String, Error> {
    let advice = adviser.advise(turns, ask, watch)?;
    if let Some(objection) = advice.objections.first() {
        return Err(Error::Refused(objection.message.clone()));
    }
    let [one, other] = &advice.tried[..] else { return Err(say::not_two_words()) };
    let [better, worse] = if worth(one) >= worth(other) { [one, other] } else { [other, one] };
    Ok(say::verdict(worse, better, &upper(&better.word)))
}

/// Of two guesses, that of the greater worth is the better.
#[derive(PartialEq, PartialOrd)]
struct Worth {
    is_safe: bool,
    win_chance: Option<f64>,
    quickness: f64,
}

fn worth(one: &Suggestion) -> Worth {
    Worth { is_safe: one.safe == Some(true), win_chance: one.win_chance, quickness: -one.expected }
}
