//! The words that a typical player knows, and how much they like each.

use wordsieve_core::Word;

use crate::beliefs::english::is_inflected;
use crate::game::Setting;

/// Openers that players of Wordle often name as their own.
const POPULAR: [&str; 16] = [
    "adieu", "audio", "arise", "raise", "stare", "crane", "slate", "irate", "house", "train",
    "heart", "least", "great", "dream", "about", "soare",
];
/// A word that is rarer than this, on SCOWL's scale, comes to mind only if it may be the answer.
const KNOWN: u8 = 55;

/// What sways a typical player's choice among the words that fit.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tastes {
    /// A word that is twice as rare is less liked by 2 to this power.
    pub for_common_words: f64,
    /// The same for a word that has a letter which is twice as rare.
    pub for_common_letters: f64,
    /// What is left of the liking for a word if it repeats a letter.
    pub for_repeats: f64,
    /// The same if it looks like a plural or a past tense.
    pub for_inflections: f64,
    /// The chance that a guess after the first tells the player nothing.
    pub slips: f64,
}

impl Tastes {
    /// As `scripts/fit_typical.py` finds them.
    pub const FITTED: Self = Self {
        for_common_words: 1.0,
        for_common_letters: 0.7,
        for_repeats: 0.214,
        for_inflections: 0.0714,
        slips: 0.08,
    };
}

/// A word that players know.
#[derive(Debug, Clone, Copy)]
pub(super) struct Known {
    pub word: Word,
    pub liking: f64,
    /// Whether the games in which it is the answer are to be played.
    pub is_wanted: bool,
}

/// The likely answers, the well-known guesses, and an `extra` word, in order.
pub(super) fn known_words(setting: &Setting, tastes: &Tastes, extra: Option<Word>) -> Vec<Known> {
    let game = setting.game();
    let beliefs = &setting.beliefs;
    let scope = beliefs.scope(&setting.start);
    let mut words: Vec<Word> = scope.candidates().copied().chain(extra).collect();
    words.extend(game.guesses().iter().filter(|word| beliefs.rarity(word) <= KNOWN));
    words.sort_unstable();
    words.dedup();

    let length = if game.has_names() { 0 } else { game.length() };
    let mut uses = [1.0_f64; 256];
    for &letter in scope.candidates().flat_map(|word| &word.bytes()[..length]) {
        uses[usize::from(letter)] += 1.0;
    }
    let appeal = uses.map(|uses| (uses / scope.size() as f64).powf(tastes.for_common_letters));
    // The weights of the daily game are what we believe, and not what its players do.
    let heeds_weights = game.is_weighted() && !beliefs.has_likely();

    let liking = |word: &Word| {
        let letters = &word.bytes()[..length];
        let mut liking: f64 = letters.iter().map(|&letter| appeal[usize::from(letter)]).product();
        if letters.iter().any(|&letter| word.count(letter, length) > 1) {
            liking *= tastes.for_repeats;
        }
        if beliefs.knows_familiar() {
            liking /= f64::from(beliefs.rarity(word).min(KNOWN)).powf(tastes.for_common_words);
            if is_inflected(&game.spell(word)) {
                liking *= tastes.for_inflections;
            }
        }
        if heeds_weights {
            liking *= scope.weight_of(word).unwrap_or(1) as f64;
        }
        liking
    };
    words.into_iter().map(|word| Known { word, liking: liking(&word), is_wanted: false }).collect()
}

/// The popular openers, in an English game that has most of them. Otherwise some well-liked words.
pub(super) fn openers(setting: &Setting, known: &[Known]) -> Vec<Word> {
    let listed = POPULAR.iter().filter(|word| setting.is_listed(word));
    let popular: Vec<Word> = listed.filter_map(|word| setting.word(word).ok()).collect();
    if 2 * popular.len() > POPULAR.len() {
        return popular;
    }
    let point = |at: usize| (at as f64 + 0.5) / POPULAR.len() as f64;
    let picker = Picker::among(known);
    (0..POPULAR.len()).map(|at| picker.pick(point(at))).collect()
}

/// Draws words, each as often as it is liked.
pub(super) struct Picker<'a> {
    words: &'a [Known],
    /// The liking for each word and all before it.
    sums: Vec<f64>,
}

impl<'a> Picker<'a> {
    /// There must be some `words`.
    pub fn among(words: &'a [Known]) -> Self {
        let mut sum = 0.0;
        let mut sums = Vec::with_capacity(words.len());
        for known in words {
            sum += known.liking;
            sums.push(sum);
        }
        Self { words, sums }
    }

    /// The word at a `point` from 0 to 1.
    pub fn pick(&self, point: f64) -> Word {
        let last = self.words.len() - 1;
        let at = self.sums.partition_point(|&sum| sum <= point * self.sums[last]);
        self.words[at.min(last)].word
    }
}
