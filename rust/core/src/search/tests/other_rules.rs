//! Pegs with their symmetries, and users' own tables, against brute force.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;

use super::naive::{feedback, seeded};
use crate::rules::{Colouring, Game, Grading, Guesses, Mode, OwnRule, Position, Rules};
use crate::search::{Budget, Effort, Objective, Opening, Solver};
use crate::tuning::Tuning;
use crate::watch::Watch;

/// Words are their places in `words`.
#[derive(Debug, Clone)]
struct Case {
    words: Vec<String>,
    /// By guess, and then by secret. Without it, the rule is pegs.
    table: Option<Vec<Vec<u16>>>,
    /// Each with its weight.
    secrets: BTreeMap<usize, u64>,
    is_strict: bool,
    objective: Objective,
    limit: Option<u32>,
}

/// The weight of the games that are won in one guess, in two, and so on.
type Games = Vec<u64>;
type Memo = HashMap<(Vec<usize>, Vec<usize>, u32), Option<Games>>;

impl Case {
    /// `None` for the win.
    fn shown(&self, guess: usize, secret: usize) -> Option<Vec<u8>> {
        let mut shown = match &self.table {
            _ if guess == secret => return None,
            Some(table) => vec![table[guess][secret] as u8],
            None => feedback(Colouring::Counted, &self.words[guess], &self.words[secret]),
        };
        shown.sort_unstable();
        Some(shown)
    }

    fn weight(&self, secret: usize) -> u64 {
        if self.objective == Objective::Weighted { self.secrets[&secret] } else { 1 }
    }

    fn key(&self, games: &Games) -> (u64, Games) {
        match self.objective {
            Objective::Worst => (games.len() as u64, games.iter().rev().copied().collect()),
            _ => ((1..).zip(games).map(|(length, weight)| length * weight).sum(), Vec::new()),
        }
    }

    fn best(
        &self,
        secrets: &[usize],
        legal: &[usize],
        turns: u32,
        memo: &mut Memo,
    ) -> Option<Games> {
        let position = (secrets.to_vec(), legal.to_vec(), turns.min(secrets.len() as u32));
        if !memo.contains_key(&position) {
            let all =
                legal.iter().filter_map(|&one| self.after(one, secrets, legal, position.2, memo));
            let best = all.min_by_key(|games| self.key(games));
            memo.insert(position.clone(), best);
        }
        memo[&position].clone()
    }

    fn after(
        &self,
        guess: usize,
        secrets: &[usize],
        legal: &[usize],
        turns: u32,
        memo: &mut Memo,
    ) -> Option<Games> {
        let turns = turns.checked_sub(1)?;
        let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for &secret in secrets {
            groups.entry(self.shown(guess, secret)).or_default().push(secret);
        }
        let mut games = vec![groups.remove(&None).map_or(0, |_| self.weight(guess))];
        for (shown, group) in groups {
            let fits = |word: &usize| !self.is_strict || self.shown(guess, *word) == shown;
            let legal: Vec<usize> = legal.iter().copied().filter(fits).collect();
            let later = self.best(&group, &legal, turns, memo)?;
            games.resize(games.len().max(later.len() + 1), 0);
            games[1..].iter_mut().zip(later).for_each(|(sum, weight)| *sum += weight);
        }
        Some(games)
    }

    /// The games of a tree, which must be legal.
    fn replay(&self, tree: &[Vec<usize>]) -> Games {
        let mut games = Vec::new();
        let mut next = BTreeMap::new();
        for path in tree {
            let secret = path[path.len() - 1];
            let mut turns: Vec<(usize, _)> = Vec::new();
            for &guess in path {
                assert_eq!(*next.entry(turns.clone()).or_insert(guess), guess);
                let fits = |(earlier, shown): &(usize, _)| self.shown(*earlier, guess) == *shown;
                assert!(!self.is_strict || turns.iter().all(fits));
                turns.push((guess, self.shown(guess, secret)));
            }
            games.resize(games.len().max(path.len()), 0);
            games[path.len() - 1] += self.weight(secret);
        }
        games
    }

    fn game(&self) -> Game {
        let own_rule = |table: &Vec<Vec<u16>>| {
            let labels = (0..9).map(|label| label.to_string()).collect();
            OwnRule::new(self.words.clone(), &self.words, labels, table.concat()).unwrap()
        };
        let weights: Vec<u64> = self.secrets.values().copied().collect();
        let rules = Rules {
            grading: self
                .table
                .as_ref()
                .map_or(Grading::Pegs, |it| Grading::Own(own_rule(it).into())),
            mode: if self.is_strict { Mode::Strict } else { Mode::Normal },
            weights: if self.objective == Objective::Weighted { &weights } else { &[] },
            ..Rules::default()
        };
        let words: Vec<&str> = self.words.iter().map(String::as_str).collect();
        let secrets: Vec<&str> = self.secrets.keys().map(|&secret| words[secret]).collect();
        Game::new(&secrets, Guesses::Listed(&words), rules).unwrap()
    }

    fn check(&self) {
        let secrets: Vec<usize> = self.secrets.keys().copied().collect();
        let legal: Vec<usize> = (0..self.words.len()).collect();
        let best = self.best(&secrets, &legal, self.limit.unwrap_or(u32::MAX), &mut Memo::new());
        let root = Position::start(Arc::new(self.game()));
        let place = |guess| self.words.binary_search(&root.game().spell(&guess)).unwrap();
        let ways = [(Tuning::USUAL, 1, 0), (Tuning::LOWERED, 3, 1 << 24)];
        let [usual, lowered] = ways.map(|(tuning, threads, bytes)| {
            let budget = Budget { turns: self.limit, bytes, guesses: usize::MAX };
            let solver = Solver::new(&root, None, self.objective, budget);
            let prove = || solver.plan(Opening::default(), Effort::Exact, &Watch::default());
            tuning.run(threads, prove).unwrap();
            let path = |path: &Vec<_>| path.iter().map(|&one| place(From::from(one))).collect();
            solver.best_tree().map(|tree| tree.iter().map(path).collect::<Vec<Vec<usize>>>())
        });
        assert_eq!(usual, lowered);
        let found = usual.map(|tree| self.key(&self.replay(&tree)));
        assert_eq!(found, best.map(|games| self.key(&games)));
    }
}

fn colours_in(code: &str) -> usize {
    code.chars().collect::<BTreeSet<_>>().len()
}

fn codes(pegs: usize, colours: usize, repeats: bool) -> Vec<String> {
    let mut codes = vec![String::new()];
    for _ in 0..pegs {
        let longer = |code: String| ('a'..).take(colours).map(move |one| format!("{code}{one}"));
        codes = codes.into_iter().flat_map(longer).collect();
    }
    codes.retain(|code| repeats || colours_in(code) == pegs);
    codes
}

/// A game with those `words`, under any options. Its secrets are all that fit a turn or two.
fn played(words: Vec<String>, table: Option<Vec<Vec<u16>>>) -> impl Strategy<Value = Case> {
    let objective = select(vec![Objective::Total, Objective::Weighted, Objective::Worst]);
    let options = (any::<bool>(), objective, proptest::option::of(2..7_u32));
    let turns = vec(0..words.len(), 7);
    (options, 0..words.len(), turns, 0..3_u8).prop_map(move |(options, secret, turns, kind)| {
        let (is_strict, objective, limit) = options;
        // The first kind of weights keeps every symmetry, the second some, and the third next to none.
        let weight = |(at, word): (usize, &String)| match kind {
            0 => (at, colours_in(word).pow(3) as u64),
            1 => (at, 1 + 5 * u64::from(word.starts_with('a'))),
            _ => (at, (at * at % 7) as u64 + 1),
        };
        let secrets = words.iter().enumerate().map(weight).collect();
        let mut case = Case {
            words: words.clone(),
            table: table.clone(),
            secrets,
            is_strict,
            objective,
            limit,
        };
        for guess in turns {
            let mut secrets = case.secrets.clone();
            secrets.retain(|&one, _| case.shown(guess, one) == case.shown(guess, secret));
            // Brute force would take too long on more.
            if case.secrets.len() > 18 {
                case.secrets = secrets;
            }
        }
        case
    })
}

fn games_of_codes() -> impl Strategy<Value = Case> {
    let with_repeats =
        [(2, 3), (2, 4), (2, 6), (3, 2), (3, 3), (3, 4), (4, 2), (4, 3), (5, 2), (7, 2)];
    let without = [(2, 4), (2, 5), (3, 3), (3, 4), (3, 5), (4, 4)];
    let lists = prop_oneof![
        2 => select(with_repeats.to_vec()).prop_map(|(pegs, colours)| codes(pegs, colours, true)),
        1 => select(without.to_vec()).prop_map(|(pegs, colours)| codes(pegs, colours, false)),
    ];
    lists.prop_flat_map(|words| played(words, None))
}

fn games_of_words() -> impl Strategy<Value = Case> {
    let words = |length| btree_set(vec(proptest::char::range('a', 'f'), length), 1..26);
    (2..9_usize)
        .prop_flat_map(words)
        .prop_flat_map(|words| played(words.into_iter().map(String::from_iter).collect(), None))
}

fn games_of_tables() -> impl Strategy<Value = Case> {
    let tables =
        (1..24_usize, 3..9_u16).prop_flat_map(|(size, kinds)| vec(vec(0..kinds, size), size));
    tables.prop_flat_map(|table| {
        played((0..table.len()).map(|at| format!("name {at:02}")).collect(), Some(table))
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn symmetries_never_change_the_optimum(case in games_of_codes()) {
        case.check();
    }

    #[test]
    fn pegs_on_any_list_are_solved_as_brute_force_does(case in games_of_words()) {
        case.check();
    }

    #[test]
    fn so_is_a_rule_of_ones_own(case in games_of_tables()) {
        case.check();
    }
}

#[test]
fn mastermind_has_five_kinds_of_opener() {
    let words = codes(4, 6, true);
    let secrets = (0..words.len()).map(|secret| (secret, 1)).collect();
    let objective = Objective::Total;
    let game =
        Case { words, table: None, secrets, is_strict: false, objective, limit: None }.game();
    let root = Position::start(Arc::new(game));
    let kinds = crate::one_of_each_kind(&root, root.legal_guesses());
    assert_eq!(root.game().spell_all(&kinds), ["aaaa", "aaab", "aabb", "aabc", "abcd"]);
}
