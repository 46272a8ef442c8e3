//! The best guesses for a question, within a fixed amount of work.
//!
//! **A promise binds later advice.** A guess that is called safe is so because a strategy was found,
//! but a later search may run out of work before it finds that one again. So whatever is said of a
//! guess depends only on the position and the guess. Where a search cannot settle safety, it asks
//! again about the turn before, and if that guess was safe it goes on until it has a way to win.

use wordsieve_core::{Feedback, Position, Watch, Word};

use crate::advice::appraiser::Appraiser;
use crate::advice::leaders::{Inquiry, Wishes};
use crate::advice::memo::Answer;
use crate::advice::problem::Question;
use crate::error::Error;
use crate::setting::Coach;

impl Coach {
    /// The answer after `history`, which must leave candidates.
    pub(crate) fn answer(
        &self,
        history: &[(Word, Feedback)],
        wishes: Wishes,
        watch: &Watch,
    ) -> Result<Answer, Error> {
        let position = self.after(history);
        let ask = |only_familiar| Inquiry {
            question: Question::new(self, &position, history.len(), only_familiar),
            history,
            wishes: Wishes { only_familiar, ..wishes },
            watch,
        };
        let key = (history.to_vec(), wishes.kept(), [wishes.only_familiar, wishes.exact]);
        let mut answer = self.memos.answers.get_or(key, || {
            let mut answer = ask(wishes.only_familiar).answer()?;
            // Safety comes before familiarity.
            if wishes.only_familiar && answer.safe != Some(true) {
                let other = ask(false).answer()?;
                answer.safe = other.safe;
                if other.safe == Some(true) {
                    answer = Answer { needs_obscure: true, ..other };
                }
            }
            if answer.safe.is_none() && self.was_promised(history, wishes, watch)? {
                answer =
                    Answer { needs_obscure: wishes.only_familiar, ..ask(false).keep_promise()? };
            }
            Ok::<_, Error>(answer)
        })?;
        let inquiry = ask(wishes.only_familiar && !answer.needs_obscure);
        inquiry.rate_tried(&mut answer)?;
        inquiry.tidy(&mut answer);
        Ok(answer)
    }

    pub(crate) fn after(&self, history: &[(Word, Feedback)]) -> Position {
        history
            .iter()
            .fold(self.start.clone(), |position, (guess, row)| position.after(guess, *row))
    }

    /// Whether the last guess of `history` was called safe, for secrets that are still in scope.
    fn was_promised(
        &self,
        history: &[(Word, Feedback)],
        wishes: Wishes,
        watch: &Watch,
    ) -> Result<bool, Error> {
        let Some(((guess, row), before)) = history.split_last() else { return Ok(false) };
        let position = self.after(before);
        let question = Question::new(self, &position, before.len(), false);
        if question.scope.after(guess, *row).is_empty()
            || Appraiser::new(&question.ground(false), watch).has_plain_trap(guess)?
        {
            return Ok(false);
        }
        let earlier = Wishes { top: 1, tried: &[*guess], ..wishes };
        Ok(self.answer(before, earlier, watch)?.tried[0].safe == Some(true))
    }
}
