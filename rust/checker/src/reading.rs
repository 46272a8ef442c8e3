//! From the text of a certificate to its claims. Nothing here judges whether they hold.

use crate::game::{
    Bound, Feedback, Game, IMPOSSIBLE, MAX_LENGTH, Mode, Objective, Position, Rule, Word,
};
use crate::outcome::{Progress, Refusal};
use crate::symmetry::Symmetry;

const HEADERS: [&str; 2] = ["wordsieve-certificate 1", "wordsieve-certificate 2"];

/// The most secrets in a game.
pub const MAX_SECRETS: usize = u16::MAX as usize;
/// The most turns, families and bare guesses on a line. No game goes on for longer.
pub const MAX_STEPS: usize = 300;

/// The most symmetries on a line.
const MAX_SYMMETRIES: usize = 1000;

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
    /// Every guess, but for those that one of these symmetries turns into a lower one.
    EveryGuess(Vec<Symmetry>),
    /// Trying the candidates one by one, as no guess tells more than one of them from the rest.
    Chain,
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
    pub fn symmetries(&self) -> &[Symmetry] {
        if let Reason::EveryGuess(symmetries) = &self.reason { symmetries } else { &[] }
    }

    /// The bytes that it counts for against the limit on memory.
    fn memory(&self) -> usize {
        let bare = match &self.reason {
            Reason::Playing(guesses) => guesses.len(),
            Reason::EveryGuess(symmetries) => symmetries.len(),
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
        let header = lines.next().map_or("", |(_, text)| text);
        let has_new_forms = header == HEADERS[1];
        let has_tiles = matches!(game.rule, Rule::Counted | Rule::Positional);
        if !HEADERS.contains(&header) {
            return Err(refuse(1, "a certificate begins with 'wordsieve-certificate', and 1 or 2"));
        } else if !has_tiles && (!has_new_forms || game.mode == Mode::Hard) {
            return Err(refuse(1, "this rule needs version 2, and normal or strict mode"));
        } else if !(1..=MAX_SECRETS).contains(&game.secrets.len()) || game.length() > MAX_LENGTH {
            return Err(refuse(1, "the limits are 65,535 secrets and 12 letters"));
        } else if game.guesses.is_none()
            && (game.mode != Mode::Normal || game.rule != Rule::Positional)
        {
            return Err(refuse(1, "free guesses need normal mode and positional feedback"));
        }
        let objective = match lines.next_if(|&(_, text)| text == "objective worst") {
            Some(_) => Objective::Worst { base: game.secrets.len() as Bound + 1 },
            None => Objective::Total,
        };
        let mut reader = Reader { game, has_new_forms, path: vec![Stop::new("", game.start())] };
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

/// A position on the way to that of a claim.
struct Stop<'a> {
    /// The step that led here.
    step: &'a str,
    position: Position,
    /// The latest guess from here, and each candidate's feedback. Many lines share a guess.
    guess: Word,
    shown: Vec<Feedback>,
}

impl<'a> Stop<'a> {
    fn new(step: &'a str, position: Position) -> Self {
        Self { step, position, guess: Word::new(), shown: Vec::new() }
    }

    /// The position after `guess` gets that `feedback`.
    fn after(&mut self, game: &Game, guess: Word, feedback: Feedback) -> Position {
        let candidates = &self.position.candidates;
        if guess != self.guess {
            let grade = |&secret: &u16| game.feedback(&guess, game.secret(secret));
            self.shown = candidates.iter().map(grade).collect();
            self.guess = guess;
        }
        let fitting = candidates.iter().zip(&self.shown).filter(|&(_, &shown)| shown == feedback);
        let left = fitting.map(|(&secret, _)| secret).collect();
        game.after(&self.position, &self.guess, feedback, left)
    }
}

struct Reader<'a> {
    game: &'a Game,
    /// Whether it is of version 2, which has chains and symmetries.
    has_new_forms: bool,
    /// The start, and then each step of the latest line with the position after it. Most lines
    /// begin as the one before does.
    path: Vec<Stop<'a>>,
}

impl<'a> Reader<'a> {
    fn claim(&mut self, line: usize, text: &'a str) -> Result<Claim, &'static str> {
        let fields: Vec<&str> = text.splitn(MAX_SYMMETRIES + 3, ' ').collect();
        let [steps, bound, ref rest @ ..] = fields[..] else { return Err(MALFORMED) };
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
        let reason = match (rest, bare) {
            (_, []) => self.reason(rest),
            ([], _) => {
                let guesses: Vec<Word> = bare.iter().map(|word| word.chars().collect()).collect();
                guesses
                    .iter()
                    .all(|word| self.game.can_grade(word))
                    .then_some(Reason::Playing(guesses))
            }
            _ => None,
        };
        let reason = reason.ok_or(MALFORMED)?;
        Ok(Claim { line, position: self.position(steps)?, bound, reason })
    }

    /// What the `fields` after a bound say.
    fn reason(&self, fields: &[&str]) -> Option<Reason> {
        match fields {
            [] => Some(Reason::EveryGuess(Vec::new())),
            [only] if self.family(only).is_some() => self.family(only).map(Reason::Parts),
            _ if !self.has_new_forms || fields.len() > MAX_SYMMETRIES => None,
            ["chain"] => Some(Reason::Chain),
            _ => {
                let symmetries = fields.iter().map(|text| Symmetry::read(self.game, text));
                symmetries.collect::<Option<_>>().map(Reason::EveryGuess)
            }
        }
    }

    fn position(&mut self, steps: &[&'a str]) -> Result<Position, &'static str> {
        let shared =
            self.path[1..].iter().zip(steps).take_while(|(old, new)| old.step == **new).count();
        self.path.truncate(shared + 1);
        for (depth, &step) in steps.iter().enumerate().skip(shared) {
            let next = self.step(depth, step).ok_or(MALFORMED)?;
            if next.candidates.is_empty() {
                return Err("no secret of this game fits its turns");
            }
            self.path.push(Stop::new(step, next));
        }
        Ok(self.path[steps.len()].position.clone())
    }

    /// The position after a turn such as `salet=bbybb`, or with just a family such as `fight~1`.
    fn step(&mut self, depth: usize, text: &str) -> Option<Position> {
        let game = self.game;
        if let Some(family) = self.family(text) {
            let [members, _] = family.parts(game, &self.path[depth].position);
            return Some(members);
        }
        let (guess, colours) = self.word_and(text, '=')?;
        let shown = self.feedback(colours).filter(|_| game.can_grade(&guess))?;
        Some(self.path[depth].after(game, guess, shown))
    }

    fn feedback(&self, text: &str) -> Option<Feedback> {
        if let Rule::Table { .. } = self.game.rule {
            return number(text)?.try_into().ok();
        }
        let digit = |colour| "byg".find(colour).map(|digit| digit as Feedback);
        let colours = Some(text).filter(|colours| colours.len() == self.game.length())?;
        colours.chars().try_fold(0, |code, colour| Some(3 * code + digit(colour)?))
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
