//! What to guess next: first a guess that is sure to win in time, then the fewest guesses.

use wordsieve_core::{Boards, Figures, Position, Rated, Wanted, Watch, Word, split};

use crate::advice::appraiser::Rating;
use crate::advice::boards::Taste;
use crate::advice::leaders::Wishes;
use crate::error::Error;
use crate::records::{Advice, Ask, Board, Played, Suggestion};
use crate::setting::{Coach, Replay};
use crate::wording::{self, Promise};

/// The candidates that are listed with their chances.
const LIKELY: usize = 24;

impl Coach {
    /// The advice after `turns`. If no secret fits them, it is for all allowed guesses instead.
    ///
    /// # Errors
    /// If a turn cannot be read, if this game cannot grant what is asked, or if stopped.
    pub fn advise(&self, turns: &[Played], ask: &Ask, watch: &Watch) -> Result<Advice, Error> {
        self.require_possible(ask)?;
        let corrections = self.corrections(turns, &self.replay(turns)?);
        let (coach, replay) = self.fitting(turns)?;
        let widened = !std::ptr::eq(coach, self);
        let advice = coach.advise_on(&replay, ask, watch)?;
        let trouble = wording::trouble(widened, &advice.stuck, self.setup.boards);
        Ok(Advice { widened, trouble, corrections, ..advice })
    }

    fn require_possible(&self, ask: &Ask) -> Result<(), Error> {
        if ask.familiar {
            self.require_familiar()?;
        }
        let game = self.game();
        let cause = if self.setup.boards > 1 {
            "advice on several boards is proven only near the end of a game; ask without a proof"
        } else if game.is_free() && game.is_hard() && !ask.familiar {
            "free guesses cannot be proven in hard mode, where a guess that tells less may allow \
             more; ask without a proof"
        } else {
            return Ok(());
        };
        if ask.exact {
            Err(Error::RefusedOption { cause: cause.into(), option: "exact" })
        } else {
            Ok(())
        }
    }

    fn advise_on(&self, replay: &Replay, ask: &Ask, watch: &Watch) -> Result<Advice, Error> {
        let boards = &replay.boards;
        let mut advice = self.summarise(boards);
        let Some((_, open)) = boards.open().next().filter(|_| advice.stuck.is_empty()) else {
            return Ok(Advice { safe: Some(advice.stuck.is_empty()), ..advice });
        };
        let (mut texts, mut tried) = (Vec::new(), Vec::new());
        for text in &ask.tried {
            if let Some(objection) = self.objection(open, text)? {
                advice.objections.push(objection);
            } else {
                texts.push(text);
                tried.push(self.word(text)?);
            }
        }

        let only_familiar = ask.familiar && self.knows_familiar();
        let wishes = Wishes { top: ask.top, only_familiar, exact: ask.exact, tried: &tried };
        let (rated, needs_obscure) = self.rate(replay, wishes, watch)?;

        let best = self.suggestion(boards, &rated.suggestions[0], String::new());
        let compared = |figures: &Figures, text: String| {
            let one = self.suggestion(boards, figures, text);
            Suggestion { verdict: wording::verdict(&one, &best, "our best"), ..one }
        };
        let ours = |figures: &Figures| compared(figures, self.game().spell(&figures.word));
        let is_familiar = |one: &&Figures| self.beliefs.is_familiar(&one.word) == Some(true);
        advice.suggestions = rated.suggestions.iter().take(ask.top).map(ours).collect();
        advice.familiar = rated.suggestions.iter().find(is_familiar).map(ours);
        advice.tried =
            rated.tried.iter().zip(texts).map(|(one, text)| compared(one, text.clone())).collect();

        let Rated { safe, proven, .. } = rated;
        let turns = self.turns_left(boards.played() as usize);
        let is_narrowed = boards.open().any(|(_, board)| self.count(board).is_narrowed());
        let promise = Promise { turns, safe, proven, is_narrowed, only_familiar, needs_obscure };
        Ok(Advice { safe, proven, promises: promise.sentences(), ..advice })
    }

    /// Also says whether familiar words gave no sure win.
    fn rate(&self, replay: &Replay, wishes: Wishes, watch: &Watch) -> Result<(Rated, bool), Error> {
        if self.setup.boards > 1 {
            let Wishes { top, only_familiar, tried, .. } = wishes;
            let wanted = Wanted { limit: self.setup.limit, top, tried };
            let taste = Taste { beliefs: &self.beliefs, only_familiar };
            return Ok((replay.boards.rate(wanted, &taste, watch)?, false));
        }
        let history = &replay.histories[0];
        let answer = self.answer(history, wishes, watch)?;
        let is_late = self.turns_left(history.len()) == Some(0);
        let share = |sum: u64| sum as f64 / answer.weight as f64;
        let is_risky = answer.ranked[0].outcome.lost > 0;
        let figures = |one: &Rating| Figures {
            word: one.word,
            expected: share(one.outcome.guesses),
            exact: one.is_exact,
            safe: if is_late { Some(false) } else { one.safe },
            win_chance: is_risky.then(|| share(answer.weight - one.outcome.lost)),
        };
        let rated = Rated {
            suggestions: answer.ranked.iter().map(figures).collect(),
            tried: answer.tried.iter().map(figures).collect(),
            safe: if is_late { Some(false) } else { answer.safe },
            // Programs take a proof to mean a sure win, unless they asked for one regardless.
            proven: answer.is_proven() && (wishes.exact || !(is_late || is_risky)),
        };
        Ok((rated, answer.needs_obscure))
    }

    /// What can be said after `turns` without a search: the `boards` and the `likely` words.
    ///
    /// # Errors
    /// If a turn cannot be read.
    pub fn describe(&self, turns: &[Played]) -> Result<Advice, Error> {
        Ok(self.summarise(&self.replay(turns)?.boards))
    }

    pub(crate) fn summarise(&self, boards: &Boards) -> Advice {
        let board = |(number, position): (usize, &Position)| {
            let count = self.count(position);
            Board {
                won: boards.open().all(|(open, _)| open != number),
                count: count.all,
                in_scope: count.in_scope(),
                likely: self.chances(position, LIKELY),
                brief: count.brief(),
                left: count.left(),
            }
        };
        let each: Vec<Board> = boards.all().enumerate().map(board).collect();
        let together = self.beliefs.likeliest(&boards.together(), LIKELY).into_iter();
        let likely = match &each[..] {
            [only] => only.likely.clone(),
            _ => together
                .map(|(word, _)| (self.game().spell(&word), chance(boards, &word)))
                .collect(),
        };
        Advice { boards: each, likely, stuck: boards.stuck(), ..Advice::default() }
    }

    fn suggestion(&self, boards: &Boards, figures: &Figures, text: String) -> Suggestion {
        let &Figures { word, expected, exact, safe, win_chance } = figures;
        let groups =
            boards.open().flat_map(|(_, board)| split(&self.beliefs.scope(board, 1), &word));
        let winnable = boards.winnable(&word);
        Suggestion {
            word: text,
            expected,
            exact,
            largest: groups.map(|(_, group)| group.size()).max().unwrap_or(0),
            can_win: !winnable.is_empty(),
            chance: chance(boards, &word),
            familiar: self.beliefs.is_familiar(&word),
            safe,
            win_chance,
            boards: winnable
                .iter()
                .filter(|_| self.setup.boards > 1)
                .map(|board| board + 1)
                .collect(),
            verdict: String::new(),
        }
    }
}

/// About the chance that `word` is the secret of some open board.
fn chance(boards: &Boards, word: &Word) -> f64 {
    let of_board = |(_, board): (usize, &Position)| {
        let share = |weight| weight as f64 / board.weights().sum::<u64>() as f64;
        board.weight_of(word).map_or(0.0, share)
    };
    boards.open().map(of_board).sum::<f64>().min(1.0)
}
