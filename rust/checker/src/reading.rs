//! From the text of a certificate to its claims. Nothing here judges whether they hold.

use crate::game::{Bound, Feedback, Game, IMPOSSIBLE, MAX_LENGTH, Mode, Objective, Position, Word};
use crate::outcome::{Progress, Refusal};

const HEADER: &str = "wordsieve-certificate 1";

/// The most secrets in a game.
pub const MAX_SECRETS: usize = u16::MAX as usize;
/// The most turns, families and bare guesses on a line. No game goes on for longer.
pub const MAX_STEPS: usize = 300;

/// The words that equal `word` everywhere but in one `place`.
#[derive(Debug)]
pub(crate) struct Family {
    word: Word,
    place: usize,
}

impl Family {
    /// The candidates of `position` that are of this family, and the others.
    pub fn parts(&self, game: &Game, position: &Position) -> [Position; 2] {
        let is_member = |&secret: &u16| {
            (0..self.word.len())
                .all(|at| at == self.place || game.secret(secret)[at] == self.word[at])
        };
        let (members, others) = position.candidates.iter().copied().partition(is_member);
        [members, others].map(|candidates| Position { candidates, ..position.clone() })
    }
}

/// What must reach a claim.
#[derive(Debug)]
pub(crate) enum Reason {
    EveryGuess,
    /// These guesses, in order, whatever their colours. The claim is about nothing else.
    Playing(Vec<Word>),
    /// This family and the other candidates, added up.
    Parts(Family),
}

#[derive(Debug)]
pub(crate) struct Claim {
    pub line: usize,
    pub position: Position,
    pub bound: Bound,
    pub reason: Reason,
}

impl Claim {
    /// The bytes that it counts for against the limit on memory.
    fn memory(&self) -> usize {
        let bare = match &self.reason {
            Reason::Playing(guesses) => guesses.len(),
            _ => 0,
        };
        2 * self.position.candidates.len() + 32 * (self.position.hints.len() + bare)
    }
}

/// A certificate that has been read, but not yet checked.
#[derive(Debug)]
pub struct Certificate<'a> {
    pub(crate) game: &'a Game,
    pub(crate) objective: Objective,
    pub(crate) claims: Vec<Claim>,
}

impl<'a> Certificate<'a> {
    /// Works out the position of each claim. Together they may take `most_memory` bytes.
    ///
    /// # Errors
    /// On a line that is not about this game, or past a limit.
    pub fn read(
        game: &'a Game,
        text: &str,
        most_memory: usize,
        progress: Progress,
    ) -> Result<Self, Refusal> {
        let refuse = |line, cause: &str| Refusal { line, cause: cause.to_owned() };
        let count = text.lines().count();
        let mut lines = (1..).zip(text.lines().map(str::trim_end)).peekable();
        if lines.next() != Some((1, HEADER)) {
            return Err(refuse(1, &format!("a certificate begins with '{HEADER}'")));
        } else if !(1..=MAX_SECRETS).contains(&game.secrets.len()) || game.length() > MAX_LENGTH {
            return Err(refuse(1, "the limits are 65,535 secrets and 12 letters"));
        } else if game.guesses.is_none() && (game.mode != Mode::Normal || !game.positional) {
            return Err(refuse(1, "free guesses need normal mode and positional feedback"));
        }
        let objective = match lines.next_if(|&(_, text)| text == "objective worst") {
            Some(_) => Objective::Worst { base: game.secrets.len() as Bound + 1 },
            None => Objective::Total,
        };
        let mut reader = Reader { game, path: vec![("", game.start())] };
        let mut claims = Vec::new();
        let mut memory = 0;
        for (line, text) in lines {
            let claim = reader.claim(line, text).map_err(|cause| refuse(line, cause))?;
            memory += claim.memory();
            claims.push(claim);
            if memory > most_memory {
                let gigabytes = most_memory / 1_000_000_000;
                let cause = format!("the claims pass the limit of {gigabytes} GB of memory");
                return Err(refuse(line, &cause));
            } else if !progress(line, count) {
                return Err(Refusal::stopped());
            }
        }
        Ok(Self { game, objective, claims })
    }
}

const MALFORMED: &str = "it is no claim about words of this length, such as 'salet=bbybb 290'";

struct Reader<'a> {
    game: &'a Game,
    /// The start, and then each step of the latest line with the position after it. Most lines
    /// begin as the one before does.
    path: Vec<(&'a str, Position)>,
}

impl<'a> Reader<'a> {
    fn claim(&mut self, line: usize, text: &'a str) -> Result<Claim, &'static str> {
        let (steps, bound, family) = match text.splitn(4, ' ').collect::<Vec<_>>()[..] {
            [steps, bound] => (steps, bound, None),
            [steps, bound, family] => (steps, bound, Some(self.family(family).ok_or(MALFORMED)?)),
            _ => return Err(MALFORMED),
        };
        let bound = match bound {
            "inf" => IMPOSSIBLE,
            _ => number(bound).filter(|&bound| bound < IMPOSSIBLE).ok_or(MALFORMED)?,
        };
        let steps: Vec<&str> =
            steps.split(',').filter(|_| steps != "-").take(MAX_STEPS + 1).collect();
        if steps.len() > MAX_STEPS {
            return Err("the limit is 300 turns");
        }
        let is_bare = |step: &&&str| step.chars().count() == self.game.length();
        let (steps, bare) =
            steps.split_at(steps.len() - steps.iter().rev().take_while(is_bare).count());
        let reason = match (family, bare) {
            (None, []) => Reason::EveryGuess,
            (None, _) => Reason::Playing(bare.iter().map(|word| word.chars().collect()).collect()),
            (Some(family), []) => Reason::Parts(family),
            (Some(_), _) => return Err(MALFORMED),
        };
        Ok(Claim { line, position: self.position(steps)?, bound, reason })
    }

    fn position(&mut self, steps: &[&'a str]) -> Result<Position, &'static str> {
        let shared =
            self.path[1..].iter().zip(steps).take_while(|(old, new)| old.0 == **new).count();
        self.path.truncate(shared + 1);
        for (depth, &step) in steps.iter().enumerate().skip(shared) {
            let next = self.step(&self.path[depth].1, step).ok_or(MALFORMED)?;
            if next.candidates.is_empty() {
                return Err("no secret of this game fits its turns");
            }
            self.path.push((step, next));
        }
        Ok(self.path[steps.len()].1.clone())
    }

    /// The position after a turn such as `salet=bbybb`, or with just a family such as `fight~1`.
    fn step(&self, before: &Position, text: &str) -> Option<Position> {
        let game = self.game;
        if let Some(family) = self.family(text) {
            let [members, _] = family.parts(game, before);
            return Some(members);
        }
        let (guess, colours) = self.word_and(text, '=')?;
        let digit = |colour| "byg".find(colour).map(|digit| digit as Feedback);
        let colours = Some(colours).filter(|colours| colours.len() == game.length())?;
        let shown = colours.chars().try_fold(0, |code, colour| Some(3 * code + digit(colour)?))?;
        let fits = |&secret: &u16| game.feedback(&guess, game.secret(secret)) == shown;
        let candidates = before.candidates.iter().copied().filter(fits).collect();
        Some(game.after(before, &guess, shown, candidates))
    }

    fn family(&self, text: &str) -> Option<Family> {
        let (word, place) = self.word_and(text, '~')?;
        let place = usize::try_from(number(place)?).ok()?.checked_sub(1)?;
        (place < word.len()).then_some(Family { word, place })
    }

    /// The word before the last `mark`, and what follows it. A word may have that mark in it.
    fn word_and<'t>(&self, text: &'t str, mark: char) -> Option<(Word, &'t str)> {
        let (word, rest) = text.rsplit_once(mark)?;
        (word.chars().count() == self.game.length()).then(|| (word.chars().collect(), rest))
    }
}

fn number(digits: &str) -> Option<Bound> {
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}
