//! The symmetries of a position in Mastermind.
//!
//! Pegs do not change if the places of both codes are put in another order, or their colours are
//! renamed. If such a change turns the candidates into themselves, a guess and its image cost the
//! same. We look for those changes in the candidates alone, since a position's cost may depend on
//! nothing else. Each is tried on every candidate before it is used, so none can be false.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::limits::MAX_LENGTH;
use crate::offers::guess::Guess;
use crate::offers::numbered::Numbered;
use crate::offers::rule::Rule;
use crate::offers::shortcuts::Symmetries;
use crate::rules::Word;

const MOST_COLOURS: usize = 36;
/// The most orders of the places that are tried: all, for six pegs.
const MOST_ORDERS: usize = 720;

/// For each place of an image, the place that its colour comes from.
type Order = [u8; MAX_LENGTH];
/// For each colour, what it becomes.
type Renaming = [u8; MOST_COLOURS];
/// For one colour, how many candidates have it in each place.
type Profile = [u32; MAX_LENGTH];

#[derive(Clone, Copy, PartialEq, Eq)]
struct Change {
    order: Order,
    renaming: Renaming,
}

impl Change {
    fn none() -> Self {
        Self {
            order: std::array::from_fn(|place| place as u8),
            renaming: std::array::from_fn(|colour| colour as u8),
        }
    }

    fn swapping(one: u8, other: u8) -> Self {
        let mut change = Self::none();
        change.renaming.swap(one.into(), other.into());
        change
    }

    fn image(&self, word: &Word, length: usize) -> Word {
        let mut image = Word::default();
        for at in 0..length {
            image[at] = self.renaming[usize::from(word[self.order[at].into()])];
        }
        image
    }
}

/// A list of guesses that every change turns into itself: all codes, or all with no colour twice.
pub(super) struct Codes {
    letters: Arc<[char]>,
    length: usize,
    has_repeats: bool,
    /// The number of each secret.
    numbers: FxHashMap<Word, u32>,
}

impl Codes {
    /// `None` unless the legal guesses are such a list at every position, or just the candidates.
    pub fn of(numbered: &Numbered) -> Option<Self> {
        let game = numbered.game();
        let length = game.length;
        let colours = game.alphabet.len();
        let has_repeats = game.guesses.iter().any(|word| word.has_repeats(length));
        let choices = |place: usize| colours.saturating_sub(if has_repeats { 0 } else { place });
        let all = (0..length).map(choices).try_fold(1, usize::checked_mul)?;
        let may_play_all = numbered.pool.as_ref().is_none_or(|pool| pool.len() == all);
        let stays_symmetric = !game.is_hard() || numbered.are_all_candidates;
        let is_symmetric = game.guesses.len() == all && may_play_all && stays_symmetric;
        (is_symmetric && colours <= MOST_COLOURS).then(|| Self {
            letters: game.letters().into(),
            length,
            has_repeats,
            numbers: numbered.all_words().into_iter().zip(0..).collect(),
        })
    }

    pub fn symmetries(&self, numbered: &Numbered, secrets: &[u32]) -> Option<Found> {
        let mut profiles = vec![Profile::default(); self.letters.len()];
        for &secret in secrets {
            let word = numbered.word(secret);
            for at in 0..self.length {
                profiles[usize::from(word[at])][at] += 1;
            }
        }
        let finder = Finder { codes: self, numbered, secrets, profiles };
        let next_alike = finder.alike_colours();
        let reorderings = finder.reorderings();
        if reorderings.is_empty() && next_alike.iter().all(Option::is_none) {
            return None;
        }
        let absent = if self.has_repeats { finder.absent_colours() } else { 0 };
        let mut first_alike = Change::none().renaming;
        let mut must_follow = [0; MOST_COLOURS];
        for (colour, next) in next_alike.iter().enumerate() {
            if let Some(next) = next.map(usize::from) {
                first_alike[next] = first_alike[colour];
                must_follow[next] = if absent >> next & 1 == 1 { u64::MAX } else { 1 << colour };
            }
        }
        Some(Found {
            letters: self.letters.clone(),
            length: self.length,
            next_alike,
            first_alike,
            must_follow,
            absent,
            reorderings,
        })
    }
}

/// Looks for the symmetries of some `secrets`.
struct Finder<'a> {
    codes: &'a Codes,
    numbered: &'a Numbered,
    secrets: &'a [u32],
    profiles: Vec<Profile>,
}

impl Finder<'_> {
    /// Whether `change` turns each candidate into one of the same weight.
    fn holds(&self, change: &Change) -> bool {
        let weight = |secret: u32| self.numbered.weights().map(|weights| weights[secret as usize]);
        self.secrets.iter().all(|&secret| {
            let image = change.image(&self.numbered.word(secret), self.codes.length);
            self.codes.numbers.get(&image).is_some_and(|&other| {
                self.secrets.binary_search(&other).is_ok() && weight(other) == weight(secret)
            })
        })
    }

    /// A bit for each colour that no candidate has.
    fn absent_colours(&self) -> u64 {
        let bit = |(colour, profile): (usize, &Profile)| u64::from(is_absent(profile)) << colour;
        self.profiles.iter().enumerate().map(bit).sum()
    }

    /// For each colour, the next that it can change places with.
    fn alike_colours(&self) -> [Option<u8>; MOST_COLOURS] {
        let mut next_alike = [None; MOST_COLOURS];
        for (colour, profile) in (0..).zip(&self.profiles) {
            next_alike[usize::from(colour)] =
                (colour + 1..self.profiles.len() as u8).find(|&other| {
                    self.profiles[usize::from(other)] == *profile
                        && (is_absent(profile) || self.holds(&Change::swapping(colour, other)))
                });
        }
        next_alike
    }

    /// The symmetries that move places, with one renaming for each order.
    fn reorderings(&self) -> Vec<Change> {
        // A place can only go to one whose colours are as evenly spread.
        let spread = |place: usize| {
            self.profiles.iter().map(|profile| u64::from(profile[place]).pow(3)).sum::<u64>()
        };
        let spreads: Vec<u64> = (0..self.codes.length).map(spread).collect();
        let mut orders = Vec::new();
        gather_orders(&spreads, Change::none().order, 0, &mut orders);
        let changes = orders.into_iter().skip(1).filter_map(|order| self.renaming_for(order));
        changes.filter(|change| self.holds(change)).collect()
    }

    /// The change with that `order` under which each colour takes the place of one that is as common.
    fn renaming_for(&self, order: Order) -> Option<Change> {
        let mut change = Change { order, ..Change::none() };
        let mut taken = 0_u64;
        for (colour, profile) in self.profiles.iter().enumerate() {
            let moved: Profile = order.map(|place| profile[usize::from(place)]);
            let is_free = |other: &usize| taken >> other & 1 == 0 && self.profiles[*other] == moved;
            let other = (0..self.profiles.len()).find(is_free)?;
            taken |= 1 << other;
            change.renaming[colour] = other as u8;
        }
        Some(change)
    }
}

fn is_absent(profile: &Profile) -> bool {
    *profile == Profile::default()
}

/// Adds the orders that agree with `order` before `place`, and keep `spreads`. Its own comes first.
fn gather_orders(spreads: &[u64], order: Order, place: usize, orders: &mut Vec<Order>) {
    if place == spreads.len() {
        orders.push(order);
        return;
    }
    for other in place..spreads.len() {
        if spreads[usize::from(order[other])] == spreads[place] && orders.len() < MOST_ORDERS {
            let mut swapped = order;
            swapped.swap(place, other);
            gather_orders(spreads, swapped, place + 1, orders);
        }
    }
}

/// The symmetries of one position.
pub(super) struct Found {
    letters: Arc<[char]>,
    length: usize,
    /// For each colour, the next and the first that it can change places with.
    next_alike: [Option<u8>; MOST_COLOURS],
    first_alike: Renaming,
    /// For each colour, a bit for each that must come before it in the first guess of a kind.
    must_follow: [u64; MOST_COLOURS],
    /// A bit for each colour that no candidate has, if one of them can stand for all.
    absent: u64,
    reorderings: Vec<Change>,
}

impl Found {
    /// `word` with its colours taken from each set of alike ones in order, as they first appear.
    fn renamed(&self, word: &Word) -> Word {
        let mut renamed = Word::default();
        let mut unused = self.first_alike;
        for at in 0..self.length {
            let colour = usize::from(word[at]);
            let first = self.first_alike[colour];
            renamed[at] = if self.absent >> colour & 1 == 1 {
                first
            } else if let Some(earlier) = (0..at).find(|&earlier| word[earlier] == word[at]) {
                renamed[earlier]
            } else {
                let fresh = unused[usize::from(first)];
                unused[usize::from(first)] = self.next_alike[usize::from(fresh)].unwrap_or(fresh);
                fresh
            };
        }
        renamed
    }

    /// Each symmetry that a certificate names.
    fn changes(&self) -> impl Iterator<Item = Change> {
        let swap = |(colour, next): (u8, &Option<u8>)| Some(Change::swapping(colour, (*next)?));
        (0..).zip(&self.next_alike).filter_map(swap).chain(self.reorderings.iter().copied())
    }
}

impl Symmetries for Found {
    fn first_like(&self, guess: Guess) -> Guess {
        let mut first = Word::from(guess);
        if first.0.iter().any(|&colour| usize::from(colour) >= self.letters.len()) {
            return guess;
        }
        first = self.renamed(&first);
        // Where only some orders were tried, it may take a few steps to get to the lowest.
        loop {
            let images = self.reorderings.iter().map(|change| change.image(&first, self.length));
            match images.map(|image| self.renamed(&image)).min() {
                Some(lowest) if lowest < first => first = lowest,
                _ => return first.into(),
            }
        }
    }

    fn is_first(&self, guess: Guess) -> bool {
        let word = Word::from(guess);
        let mut seen = 0;
        for &colour in &word.0[..self.length] {
            let Some(&earlier) = self.must_follow.get(usize::from(colour)) else { return true };
            if earlier & !seen != 0 {
                return false;
            }
            seen |= 1 << colour;
        }
        let image = |change: &Change| self.renamed(&change.image(&word, self.length));
        self.reorderings.iter().all(|change| image(change) >= word)
    }

    /// Such as `2134:12:21`: where each place's colour comes from, some colours, and their new names.
    fn written(&self) -> Vec<String> {
        let write = |change: Change| {
            let place = |&from: &u8| char::from_digit(u32::from(from) + 1, 13);
            let order: String = change.order[..self.length].iter().filter_map(place).collect();
            let renamed =
                (0..self.letters.len()).filter(|&at| usize::from(change.renaming[at]) != at);
            let pair =
                |at: usize| (self.letters[at], self.letters[usize::from(change.renaming[at])]);
            let (old, new): (String, String) = renamed.map(pair).unzip();
            format!("{order}:{old}:{new}")
        };
        self.changes().map(write).collect()
    }

    fn checker_skips(&self, guess: Guess) -> bool {
        let word = Word::from(guess);
        self.changes().any(|change| change.image(&word, self.length) < word)
    }
}
