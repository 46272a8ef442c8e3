//! Why one guess is better than another: the groups that each makes of the words left.

use std::cmp::Reverse;

use wordsieve_core::{Watch, split};

use crate::error::Error;
use crate::records::{Ask, Group, Played, Split, Suggestion};
use crate::setting::Coach;
use crate::wording::{self, upper};

impl Coach {
    /// What each of `words` does on the first board after `turns`.
    ///
    /// # Errors
    /// If a turn or a word cannot be read.
    pub fn splits(&self, turns: &[Played], words: &[String]) -> Result<Vec<Split>, Error> {
        let (coach, replay) = self.fitting(turns)?;
        let scope = coach.beliefs.scope(&coach.after(&replay.histories[0]), 1);
        let of_word = |text: &String| {
            let mut groups = Vec::new();
            for (feedback, group) in split(&scope, &coach.word(text)?) {
                groups.push(Group {
                    feedback: feedback.spell(coach.game().length()),
                    count: group.size(),
                    words: coach.likeliest(&group, usize::MAX),
                });
            }
            groups.sort_by_key(|group| Reverse(group.count));
            let largest = groups.first().map_or(0, |group| group.count);
            let about = format!("{} {}.", upper(text), wording::made(groups.len(), largest));
            Ok(Split { word: text.clone(), groups, about })
        };
        words.iter().map(of_word).collect()
    }

    /// Which of the two words that `ask` tries is the better after `turns`, in a sentence.
    ///
    /// # Errors
    /// If either may not be played, if no word is left to find, or if stopped.
    pub fn contrast(&self, turns: &[Played], ask: &Ask, watch: &Watch) -> Result<String, Error> {
        let advice = self.advise(turns, ask, watch)?;
        if let Some(objection) = advice.objections.first() {
            return Err(Error::Refused(objection.message.clone()));
        }
        let [one, other] = &advice.tried[..] else {
            return Err(Error::Refused("give two words, in a game that is still open".into()));
        };
        let worth = |one: &Suggestion| (one.safe == Some(true), one.win_chance, -one.expected);
        let [better, worse] = if worth(one) >= worth(other) { [one, other] } else { [other, one] };
        Ok(wording::verdict(worse, better, &upper(&better.word)))
    }
}
