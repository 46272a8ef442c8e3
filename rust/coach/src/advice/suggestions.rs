//! Rated guesses as records, with what they promise.

use wordsieve_core::{Boards, Figures, Rated, Wanted, Watch, split};

use super::boards::Taste;
use super::planning::{Rating, Shortlist, Strategist, Wishes};
use super::words_left::{chance, words_left};
use crate::beliefs::Vocabulary;
use crate::error::Error;
use crate::game::{Replay, Setting, objection};
use crate::records::{Advice, Ask, Suggestion};
use crate::wording::advice::{self as say, Promise};

/// The advice on a `replay` of the strategist's own game.
pub(super) fn advice_on(
    strategist: &Strategist,
    replay: &Replay,
    ask: &Ask,
    watch: &Watch,
) -> Result<Advice, Error> {
    let setting = &*strategist.setting;
    let boards = &replay.boards;
    let mut advice = words_left(setting, boards);
    if replay.is_stuck() {
        return Ok(Advice { safe: Some(false), ..advice });
    }
    let Some((_, open)) = boards.open().next() else {
        return Ok(Advice { safe: Some(true), ..advice });
    };

    let mut playable = Vec::new();
    for text in &ask.tried {
        match objection(setting, open, text)? {
            Some(objection) => advice.objections.push(objection),
            None => playable.push(text.clone()),
        }
    }
    let only_familiar = ask.familiar && setting.knows_familiar();
    let wishes = Wishes {
        top: ask.top,
        vocabulary: Vocabulary::familiar_if(only_familiar),
        exact: ask.exact,
        tried: &setting.words(&playable)?,
    };

    let mut needs_obscure = false;
    let rated = if let [history] = &replay.histories[..] {
        let shortlist = strategist.shortlist(history, wishes, watch)?;
        needs_obscure = shortlist.needs_obscure;
        rated_on_one(&shortlist, setting.turns_left(history.len()), wishes)
    } else {
        rated_on_several(setting, boards, wishes, watch)?
    };

    let suggester = Suggester { setting, boards, best: &rated.suggestions[0] };
    let ours = rated.suggestions.iter();
    let familiar = ours.clone().find(|one| setting.beliefs.is_familiar(&one.word));
    let tried = rated.tried.iter().zip(playable);
    let promise = Promise {
        turns: setting.turns_left(boards.played() as usize),
        safe: rated.safe,
        proven: rated.proven,
        is_narrowed: boards.open().any(|(_, board)| setting.count(board).is_narrowed()),
        only_familiar,
        needs_obscure,
    };
    Ok(Advice {
        suggestions: ours.take(ask.top).map(|one| suggester.ours(one)).collect(),
        familiar: familiar.map(|one| suggester.ours(one)),
        tried: tried.map(|(one, text)| suggester.compared(one, text)).collect(),
        safe: rated.safe,
        proven: rated.proven,
        promises: promise.sentences(),
        ..advice
    })
}

fn rated_on_one(shortlist: &Shortlist, turns_left: Option<u32>, wishes: Wishes) -> Rated {
    let is_late = turns_left == Some(0);
    let is_risky = shortlist.best().outcome.lost > 0;
    let weight = shortlist.weight;
    let figures = |one: &Rating| Figures {
        word: one.word,
        expected: one.outcome.guesses as f64 / weight as f64,
        exact: one.is_exact,
        safe: if is_late { Some(false) } else { one.safe },
        win_chance: is_risky.then(|| (weight - one.outcome.lost) as f64 / weight as f64),
    };
    Rated {
        suggestions: shortlist.ranked.iter().map(figures).collect(),
        tried: shortlist.tried.iter().map(figures).collect(),
        safe: if is_late { Some(false) } else { shortlist.safe },
        // Programs take a proof to mean a sure win, unless they asked for one regardless.
        proven: shortlist.is_proven() && (wishes.exact || !(is_late || is_risky)),
    }
}

fn rated_on_several(
    setting: &Setting,
    boards: &Boards,
    wishes: Wishes,
    watch: &Watch,
) -> Result<Rated, Error> {
    let wanted = Wanted { limit: setting.setup.limit, top: wishes.top, tried: wishes.tried };
    let taste = Taste { beliefs: &setting.beliefs, vocabulary: wishes.vocabulary };
    Ok(boards.rate(wanted, &taste, watch)?)
}

/// Makes the record of each guess at one position.
struct Suggester<'a> {
    setting: &'a Setting,
    boards: &'a Boards,
    /// The guess that each is compared with.
    best: &'a Figures,
}

impl Suggester<'_> {
    fn ours(&self, figures: &Figures) -> Suggestion {
        self.compared(figures, self.setting.game().spell(&figures.word))
    }

    /// The record of a guess that is written as `text`.
    fn compared(&self, figures: &Figures, text: String) -> Suggestion {
        let one = Suggestion { word: text, ..self.unnamed(figures) };
        let verdict = say::verdict(&one, &self.unnamed(self.best), say::OUR_BEST);
        Suggestion { verdict, ..one }
    }

    fn unnamed(&self, figures: &Figures) -> Suggestion {
        let &Figures { word, expected, exact, safe, win_chance } = figures;
        let beliefs = &self.setting.beliefs;
        let groups = self.boards.open().flat_map(|(_, board)| split(&beliefs.scope(board), &word));
        let winnable: Vec<usize> = self.boards.winnable(&word).iter().map(|at| at + 1).collect();
        Suggestion {
            expected,
            exact,
            largest: groups.map(|(_, group)| group.size()).max().unwrap_or(0),
            can_win: !winnable.is_empty(),
            chance: chance(self.boards, &word),
            familiar: beliefs.familiarity(&word),
            safe,
            win_chance,
            boards: if self.setting.setup.boards > 1 { winnable } else { Vec::new() },
            ..Suggestion::default()
        }
    }
}
