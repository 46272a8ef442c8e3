//! Which openers are worth a search.

use crate::error::Stopped;
use crate::kernels::any::Tally;
use crate::limits::MAX_WORDS;
use crate::offers::{Guess, is_first};
use crate::scoring::Criterion;
use crate::search::basics::breadth::Effort;
use crate::search::ground::Ground;
use crate::search::race::partners::BEAM;
use crate::watch::Watch;

/// A planned ranking considers the best openers on one look: this many for each that is asked
/// for, and some more. Free openers cost far more each, and differ less.
const ENTRANTS_EACH: usize = 2;
const SPARE_LISTED: usize = 200;
const SPARE_FREE: usize = 10;
/// With free guesses and more candidates than this, most strings take a search to rule out.
pub const MANY_CANDIDATES: usize = 1000;
/// So many of the most promising then come first, as one of them is likeliest to be the best.
const PROMISING_STRINGS: usize = 1000;

/// All that must be compared to rank openings. The work can be shared out in any way.
#[derive(Debug, Clone)]
pub struct Field {
    /// Those to compare first, the most promising first.
    pub listed: Vec<Vec<Guess>>,
    /// How many strings, or pairs, a proof must then go through.
    pub numbered: u128,
    /// Each run of so many of those shares work, so it is best kept together.
    pub run: u128,
}

impl Ground {
    /// The `count` most promising openers on one look ahead, best first, and one of each kind.
    pub fn openers(
        &self,
        guide: Criterion,
        count: usize,
        watch: &Watch,
    ) -> Result<Vec<Guess>, Stopped> {
        let catalog = &self.catalog;
        if let Some(openers) = catalog.offer.hunches.openers(guide, count, watch) {
            return openers;
        }
        let root = catalog.root(0);
        let grader = catalog.grader(&root);
        let costs = catalog.group_costs(guide);
        let scales = catalog.scales(&root);
        let mut scored = Vec::new();
        let symmetries = catalog.symmetries(&root);
        let guesses = catalog.offer.rule.guesses().into_iter();
        for guess in guesses.filter(|&guess| is_first(symmetries.as_deref(), guess)) {
            watch.check()?;
            let score = Tally::with(|tally| {
                grader.grade(guess, tally);
                let won = catalog.weight_of(&root, guess);
                match &scales {
                    Some(scales) => {
                        scales.score([Some(guide), None, None], tally, won.unwrap_or(0))[0]
                    }
                    None => costs.sum(tally.last_sizes(), won.is_some()),
                }
            });
            scored.push((score, guess));
        }
        scored.sort_unstable();
        Ok(scored.into_iter().take(count).map(|(_, guess)| guess).collect())
    }

    /// The field for the best `top` openers.
    pub fn field_of_openers(
        &self,
        guide: Criterion,
        top: usize,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Field, Stopped> {
        let strings = self.catalog.offer.strings.as_ref();
        let spare = if strings.is_some() { SPARE_FREE } else { SPARE_LISTED };
        let mut count = ENTRANTS_EACH * top + spare;
        let mut field = Field { listed: Vec::new(), numbered: 0, run: 1 };
        if effort == Effort::Exact {
            if let Some(strings) = strings {
                field.numbered = strings.count();
                field.run = strings.sharing_a_stem();
                if self.catalog.size() > MANY_CANDIDATES {
                    count = count.max(PROMISING_STRINGS);
                }
            } else {
                count = MAX_WORDS;
            }
        }
        let openers = self.openers(guide, count, watch)?;
        field.listed = openers.into_iter().map(|opener| vec![opener]).collect();
        Ok(field)
    }

    /// The field for the best `top` openings of that `length`. Only pairs can be proven.
    pub fn field_of_openings(
        &self,
        guide: Criterion,
        length: usize,
        top: usize,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Field, Stopped> {
        let partners = self.partners();
        let firsts = self.openers(guide, BEAM, watch)?;
        let count = ENTRANTS_EACH * top + SPARE_LISTED;
        let listed = partners.promising(&self.catalog, &firsts, length, count, watch)?;
        let run = partners.guesses.len() as u128;
        Ok(Field { listed, numbered: if effort == Effort::Exact { run * run } else { 0 }, run })
    }
}
