//! Hints, a rung at a time: the words left, a letter to test, a guess that cannot be the answer, the
//! best guesses, and the likely answers. No rung gives a later one away.

use wordsieve_core::{Boards, Position, Watch, Word};

use super::adviser::Adviser;
use super::planning::{Problem, by_promise};
use super::words_left::words_left;
use crate::beliefs::Vocabulary;
use crate::error::Error;
use crate::game::{Setting, check};
use crate::records::{Advice, Ask, Glance, Hints, Played, Probe, Suggestion};
use crate::wording::{self, hints as say};

/// A suggestion that may be the answer gives it away if so few words are left.
const FEW: usize = 50;
/// It does so too if it is at least so likely.
const LIKELY: f64 = 0.02;
/// The guesses that are rated in looking for one that cannot be the answer.
const PROBES: usize = 3;

/// Gives the advice of an [`Adviser`] as hints.
#[derive(Debug, Clone, Copy)]
pub struct Ladder<'a> {
    adviser: &'a Adviser,
}

impl<'a> Ladder<'a> {
    /// The hints of that `adviser`.
    pub fn new(adviser: &'a Adviser) -> Self {
        Self { adviser }
    }

    /// The first two rungs after `turns`. Those may break the rules, as while a tile is mended.
    ///
    /// # Errors
    /// If a turn cannot be read.
    pub fn glance(self, turns: &[Played]) -> Result<Glance, Error> {
        let fit = self.adviser.fit(turns)?;
        let setting = &*fit.strategist.setting;
        let boards = &fit.replay.boards;
        let counts: Vec<_> = boards.open().map(|(_, board)| setting.count(board)).collect();
        let ending = if counts.is_empty() {
            Some(wording::game::solved(turns.len(), setting.setup.limit))
        } else {
            wording::game::out_of_turns(turns.len(), setting.setup.limit)
        };
        let notices = check(self.adviser.setting(), turns);
        Ok(Glance {
            boards: words_left(setting, boards).boards,
            ending,
            left: say::words_left(&counts),
            letter: about_a_letter(setting, turns, boards)?,
            notices: notices.unwrap_or_else(|error| vec![error.to_string()]),
        })
    }

    /// Some guesses that cannot be the answer, the most promising first, with no search.
    ///
    /// # Errors
    /// If a turn cannot be read, or if stopped.
    pub fn first_look(
        self,
        turns: &[Played],
        ask: &Ask,
        watch: &Watch,
    ) -> Result<Vec<String>, Error> {
        let fit = self.adviser.fit(turns)?;
        let setting = &*fit.strategist.setting;
        let together = match &fit.replay.histories[..] {
            [only] => setting.after(only),
            _ => fit.replay.boards.together(),
        };
        if together.size() < 2 {
            return Ok(Vec::new());
        }
        let vocabulary = Vocabulary::familiar_if(ask.familiar);
        let problem = Problem::new(setting, &together, turns.len(), vocabulary);
        let mut words = by_promise(&problem, watch)?;
        words.retain(|word| !together.is_candidate(word));
        Ok(setting.game().spell_all(&words))
    }

    /// The third rung. Its word is none of those that `ask` would be given on the fourth.
    ///
    /// # Errors
    /// As for [`Adviser::advise`].
    pub fn probe(self, turns: &[Played], ask: &Ask, watch: &Watch) -> Result<Probe, Error> {
        let none = Probe { word: None, about: say::NO_PROBE.to_owned() };
        let advice = self.adviser.advise(turns, ask, watch)?;
        let Some(best) = advice.suggestions.first() else { return Ok(none) };

        let mut words = self.first_look(turns, ask, watch)?;
        words.retain(|word| shown(&advice).all(|one| one.word != *word));
        words.truncate(PROBES);
        let ask = Ask { tried: words, ..ask.clone() };
        let mut rated = self.adviser.advise(turns, &ask, watch)?.tried;
        rated.retain(|one| is_as_safe(one, best));
        let quickest =
            rated.into_iter().min_by(|one, other| one.expected.total_cmp(&other.expected));
        Ok(quickest.map_or(none, |one| Probe { word: Some(one.word), about: one.verdict }))
    }

    /// The fourth and fifth rungs.
    ///
    /// # Errors
    /// As for [`Adviser::advise`].
    pub fn hints(self, turns: &[Played], ask: &Ask, watch: &Watch) -> Result<Hints, Error> {
        let advice = self.adviser.advise(turns, ask, watch)?;
        let are_few = advice.boards.iter().any(|board| !board.won && board.in_scope <= FEW);
        let spoiling =
            shown(&advice).filter(|one| one.can_win && (are_few || one.chance >= LIKELY));
        let spoilers = spoiling.map(|one| one.word.clone()).collect();
        Ok(Hints { advice, spoilers })
    }

    /// Every word that fits each board, with its chance, the likeliest first.
    ///
    /// # Errors
    /// If a turn cannot be read.
    pub fn answers(self, turns: &[Played]) -> Result<Vec<Vec<(String, f64)>>, Error> {
        let fit = self.adviser.fit(turns)?;
        let setting = &fit.strategist.setting;
        Ok(fit.replay.boards.all().map(|board| setting.chances(board, usize::MAX)).collect())
    }
}

/// The guesses on the fourth rung.
fn shown(advice: &Advice) -> impl Iterator<Item = &Suggestion> {
    advice.suggestions.iter().chain(&advice.familiar)
}

fn is_as_safe(one: &Suggestion, best: &Suggestion) -> bool {
    one.win_chance >= best.win_chance && (one.safe == Some(true) || best.safe != Some(true))
}

/// Names the unplayed letter that comes nearest to halving the words left.
fn about_a_letter(setting: &Setting, turns: &[Played], boards: &Boards) -> Result<String, Error> {
    let game = setting.game();
    let played: Vec<Word> =
        turns.iter().map(|turn| setting.word(&turn.guess)).collect::<Result<_, _>>()?;
    let scopes: Vec<Position> = boards.open().map(|(_, one)| setting.beliefs.scope(one)).collect();
    let mut best = None;
    let mut best_share = 0.0;
    for (number, letter) in (0..=u8::MAX).zip(game.letters()) {
        if played.iter().any(|word| word.count(number, game.length()) > 0) {
            continue;
        }
        let share: f64 = scopes.iter().map(|scope| lesser_share(scope, number)).sum();
        if share > 0.0 && share >= best_share {
            best = Some(letter);
            best_share = share;
        }
    }
    Ok(match best {
        Some(letter) => say::try_letter(letter),
        None if scopes.iter().all(|scope| scope.size() <= 1) => say::NO_LETTER_NEEDED.to_owned(),
        None => say::NO_NEW_LETTER.to_owned(),
    })
}

/// The share of the words that have `letter`, or of those that lack it if that is less.
fn lesser_share(scope: &Position, letter: u8) -> f64 {
    let length = scope.game().length();
    let with = scope.keeping(|word, _| word.count(letter, length) > 0).weight();
    let all = scope.weight();
    with.min(all - with) as f64 / all.max(1) as f64
}
