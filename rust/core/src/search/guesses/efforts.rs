//! How many openers a plan tries at each effort, and how widely it searches after them.

use crate::search::basics::breadth::{Breadth, Effort, Round};
use crate::search::basics::catalog::Catalog;

/// How many times as long shortlists are in hard mode, where the few guesses that avoid a trap
/// are seldom among the most promising.
const HARD_SCALE: usize = 12;

/// The pairs of a secret and a guess that screening may survey, for each opener that goes on.
const SCREENED_PAIRS: usize = 400_000_000;

/// For a list of so many `guesses`. Normal effort reaches the best known totals of the named games
/// with room to spare.
///
/// In a deep game, such as one of three-letter words, the work grows as the breadth to the power
/// of the games' length. The bounds are too weak to hold it down, so the breadth must be small.
pub(super) fn listed(
    catalog: &Catalog,
    guesses: usize,
    is_deep: bool,
    effort: Effort,
) -> Vec<Round> {
    let scale = if catalog.is_hard() && !is_deep { HARD_SCALE } else { 1 };
    let round = |openers, second, later| Round::new(openers, second * scale, later * scale, 0);
    let mut rounds = match (effort, is_deep) {
        (Effort::Exact | Effort::Utmost, _) => return vec![Round::exact(catalog.is_hard())],
        (Effort::Greedy, _) => return vec![Round::GREEDY],
        _ if catalog.offer.hunches.has_few_groups() => return with_few_groups(effort),
        (Effort::Low, true) => return vec![round(3, 1, 1)],
        (Effort::Normal, true) => return vec![round(8, 1, 1), round(1, 3, 1)],
        (Effort::High, true) => return vec![round(40, 1, 1), round(2, 6, 2)],
        (Effort::Low, false) => return vec![round(10, 4, 2)],
        (Effort::Normal, false) => vec![round(60, 8, 3), round(10, 40, 12)],
        (Effort::High, false) => vec![round(400, 8, 4), round(30, 200, 40)],
    };
    // One look ahead can mislead: Primel's best opener is not among its first 800.
    let planned = rounds[0].openers;
    let affordable = planned * SCREENED_PAIRS / (catalog.size() * guesses);
    let screened = affordable.min(5 * planned);
    if screened > 2 * planned {
        rounds.insert(0, Round::screening(screened));
    }
    rounds
}

/// Such games are deep, but their shortlists are picked with more care, and their openers are few.
fn with_few_groups(effort: Effort) -> Vec<Round> {
    let round = |openers, second, later| Round::new(openers, second, later, 0);
    match effort {
        Effort::High => vec![round(8, 2, 2), round(1, 12, 5)],
        Effort::Normal => vec![round(5, 1, 1), round(2, 4, 2)],
        _ => vec![round(3, 2, 1)],
    }
}

/// The widest search of free guesses that is no proof.
pub(super) const WIDE_FREE: Breadth = Breadth::plan(40, 10, 1000);

/// For free guesses. High effort reaches the best known totals of the named games with room to spare.
pub(super) fn free(can_prove: bool, effort: Effort) -> Vec<Round> {
    let round = Round::new;
    match effort {
        Effort::Greedy => vec![Round::GREEDY],
        Effort::Low => vec![round(3, 3, 2, 1000)],
        Effort::Normal => vec![round(12, 3, 2, 2000), round(2, 40, 5, 1000)],
        Effort::High => {
            vec![round(100, 3, 2, 2000), round(6, 40, 5, 1000), round(1, 400, 12, 1500)]
        }
        Effort::Utmost if !can_prove => vec![Round { openers: 1, breadth: WIDE_FREE }],
        Effort::Exact | Effort::Utmost => {
            vec![Round { openers: 1, breadth: Breadth::plan(20, 1, 500).exhaustive() }]
        }
    }
}
