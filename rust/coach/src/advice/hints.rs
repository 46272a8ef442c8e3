//! Hints, a rung at a time: the words left, a letter to test, a guess that cannot be the answer, the
//! best guesses, and the likely answers. No rung gives a later one away.

use wordsieve_core::{Boards, Position, Watch, Word};

use crate::advice::problem::Question;
use crate::error::Error;
use crate::records::{Ask, Glance, Hints, Played, Probe, Suggestion};
use crate::setting::Coach;
use crate::wording::{self, counted, upper};

/// A suggestion that may be the answer gives it away if so few words are left, or it is so likely.
const FEW: usize = 50;
const LIKELY: f64 = 0.02;
/// The guesses that are rated in looking for one that cannot be the answer.
const PROBES: usize = 3;

impl Coach {
    /// The first two rungs after `turns`. Those may break the rules, as while a tile is mended.
    ///
    /// # Errors
    /// If a turn cannot be read.
    pub fn glance(&self, turns: &[Played]) -> Result<Glance, Error> {
        let (coach, replay) = self.fitting(turns)?;
        let open: Vec<&Position> = replay.boards.open().map(|(_, board)| board).collect();
        let left = if let [only] = open[..] {
            coach.count(only).left()
        } else {
            let words = open.iter().map(|board| coach.count(board).in_scope()).sum();
            format!("{} left on {}", counted(words, "word"), counted(open.len(), "board"))
        };
        Ok(Glance {
            boards: coach.summarise(&replay.boards).boards,
            ending: wording::ending(open.is_empty(), turns.len(), self.setup.limit),
            left: left + ".",
            letter: coach.about_a_letter(turns, &replay.boards)?,
            notices: self.check(turns).unwrap_or_else(|error| vec![error.to_string()]),
        })
    }

    /// Names the unplayed letter that comes nearest to halving the words left.
    fn about_a_letter(&self, turns: &[Played], boards: &Boards) -> Result<String, Error> {
        let game = self.game();
        let played: Vec<Word> =
            turns.iter().map(|turn| self.word(&turn.guess)).collect::<Result<_, _>>()?;
        let scopes: Vec<_> = boards.open().map(|(_, one)| self.beliefs.scope(one, 1)).collect();
        let has = |word: &Word, letter: u8| word.count(letter, game.length()) > 0;
        let lesser_half = |letter: u8| -> f64 {
            let of_board = |scope: &Position| {
                let with: u64 = scope.keeping(|word, _| has(word, letter)).weights().sum();
                let all: u64 = scope.weights().sum();
                with.min(all - with) as f64 / all.max(1) as f64
            };
            scopes.iter().map(of_board).sum()
        };
        let letters = (0..game.letters().len()).map(|letter| letter as u8);
        let unplayed = letters.filter(|&letter| !played.iter().any(|word| has(word, letter)));
        let halves = unplayed.map(|letter| (letter, lesser_half(letter)));
        let best = halves.filter(|one| one.1 > 0.0).max_by(|one, other| one.1.total_cmp(&other.1));
        Ok(match best {
            Some((letter, _)) => format!(
                "Try {}: some of the words left have it, and some do not.",
                upper(&game.letters()[usize::from(letter)].to_string())
            ),
            None if scopes.iter().all(|scope| scope.size() <= 1) => {
                "No letter needs testing: go for the answer.".to_owned()
            }
            None => "No new letter tells the words apart: try those that you have in other places."
                .to_owned(),
        })
    }

    /// Some guesses that cannot be the answer, the most promising first, with no search.
    ///
    /// # Errors
    /// If a turn cannot be read, or if stopped.
    pub fn first_look(
        &self,
        turns: &[Played],
        ask: &Ask,
        watch: &Watch,
    ) -> Result<Vec<String>, Error> {
        let (coach, replay) = self.fitting(turns)?;
        let together = match &replay.histories[..] {
            [only] => coach.after(only),
            _ => replay.boards.together(),
        };
        if together.size() < 2 {
            return Ok(Vec::new());
        }
        let question = Question::new(coach, &together, turns.len(), ask.familiar);
        let entrants = question.entrants(watch)?.into_iter().map(|one| Word::from(one.guess));
        let probes = entrants.filter(|word| together.weight_of(word).is_none());
        Ok(probes.map(|word| coach.game().spell(&word)).collect())
    }

    /// The third rung. Its word is none of those that `ask` would be given on the fourth.
    ///
    /// # Errors
    /// As for [`advise`](Self::advise).
    pub fn probe(&self, turns: &[Played], ask: &Ask, watch: &Watch) -> Result<Probe, Error> {
        let none = Probe {
            word: None,
            about: "We found none, apart from any among the best guesses.".to_owned(),
        };
        let advice = self.advise(turns, ask, watch)?;
        let Some(best) = advice.suggestions.first() else { return Ok(none) };
        let is_shown = |word: &String| {
            advice.suggestions.iter().chain(&advice.familiar).any(|one| one.word == *word)
        };

        let words = self.first_look(turns, ask, watch)?.into_iter().filter(|word| !is_shown(word));
        let ask = Ask { tried: words.take(PROBES).collect(), ..ask.clone() };
        let is_as_safe = |one: &Suggestion| {
            one.win_chance >= best.win_chance && (one.safe == Some(true) || best.safe != Some(true))
        };
        let rated = self.advise(turns, &ask, watch)?.tried.into_iter().filter(is_as_safe);
        let quickest = rated.min_by(|one, other| one.expected.total_cmp(&other.expected));
        Ok(quickest.map_or(none, |one| Probe { word: Some(one.word), about: one.verdict }))
    }

    /// The fourth and fifth rungs.
    ///
    /// # Errors
    /// As for [`advise`](Self::advise).
    pub fn hints(&self, turns: &[Played], ask: &Ask, watch: &Watch) -> Result<Hints, Error> {
        let advice = self.advise(turns, ask, watch)?;
        let are_few = advice.boards.iter().any(|board| !board.won && board.in_scope <= FEW);
        let spoils = |one: &&Suggestion| one.can_win && (are_few || one.chance >= LIKELY);
        let shown = advice.suggestions.iter().chain(&advice.familiar);
        let spoilers = shown.filter(spoils).map(|one| one.word.clone()).collect();
        Ok(Hints { advice, spoilers })
    }

    /// Every word that fits each board, with its chance, the likeliest first.
    ///
    /// # Errors
    /// If a turn cannot be read.
    pub fn answers(&self, turns: &[Played]) -> Result<Vec<Vec<(String, f64)>>, Error> {
        let (coach, replay) = self.fitting(turns)?;
        Ok(replay.boards.all().map(|board| coach.chances(board, usize::MAX)).collect())
    }
}
