//! Reasons and figures as sentences. Front ends show these, and word nothing themselves.

use crate::records::{Review, Suggestion, Turn};

/// A cost below this many guesses rounds to nothing.
const UNSEEN: f64 = 0.005;

/// `word` in capitals, except for letters such as ß whose capital is two letters.
pub(crate) fn upper(word: &str) -> String {
    let capital = |letter: char| match letter.to_uppercase() {
        mut one if one.len() == 1 => one.next().unwrap_or(letter),
        _ => letter,
    };
    word.chars().map(capital).collect()
}

/// A player's text, fit to stand in a message: short, and with no control characters.
pub(crate) fn quote(text: &str) -> String {
    let escape =
        |mark: char| if mark.is_control() { mark.escape_debug().to_string() } else { mark.into() };
    let more = if text.chars().nth(30).is_some() { "..." } else { "" };
    format!("'{}{more}'", text.chars().take(30).map(escape).collect::<String>())
}

/// Such as "14,855".
pub(crate) fn number(count: usize) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", number(thousands), count % 1000),
    }
}

/// Such as "1 guess" or "2 guesses".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", number(count))
}

/// Some `words` of `total`, and how many more there are.
pub(crate) fn listing(words: &[String], total: usize) -> String {
    match total.saturating_sub(words.len()) {
        0 => words.join(", "),
        more => format!("{} and {} more", words.join(", "), number(more)),
    }
}

/// The words that fit one board.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Count {
    pub all: usize,
    /// `None` if all secrets are as likely to be planned for.
    pub likely: Option<usize>,
}

impl Count {
    pub fn in_scope(self) -> usize {
        self.likely.filter(|&likely| likely > 0).unwrap_or(self.all)
    }

    /// Whether some words that fit are left out of the plans.
    pub fn is_narrowed(self) -> bool {
        self.in_scope() < self.all
    }

    pub fn brief(self) -> String {
        let noun = match self.likely {
            Some(0) => "unlikely word",
            _ if self.is_narrowed() => "likely word",
            _ => "word",
        };
        counted(self.in_scope(), noun)
    }

    pub fn left(self) -> String {
        match self.all - self.in_scope() {
            0 => format!("{} left", self.brief()),
            others => format!("{} left, and {} unlikely", self.brief(), number(others)),
        }
    }
}

/// What some advice can promise.
#[derive(Debug, Clone, Copy)]
#[allow(clippy::struct_excessive_bools, reason = "each is a sentence, or part of one")]
pub(crate) struct Promise {
    pub turns: Option<u32>,
    pub safe: Option<bool>,
    pub proven: bool,
    pub is_narrowed: bool,
    pub only_familiar: bool,
    /// Whether familiar words were asked for, but gave no sure win.
    pub needs_obscure: bool,
}

impl Promise {
    pub fn sentences(self) -> Vec<String> {
        let scope = if self.is_narrowed { " on the likely words" } else { "" };
        let safety = self.turns.map(|turns| match self.safe {
            _ if turns == 0 => "No turn is left.".to_owned(),
            Some(true) => format!("Our words always win in time{scope}."),
            Some(false) => format!("No guess is sure to win in time{scope}."),
            None => "There are too many cases to say if a win is sure.".to_owned(),
        });
        let obscure = "Familiar words alone gave no sure win, so an obscure one may be needed.";
        let pool =
            if self.only_familiar && !self.needs_obscure { " for familiar play" } else { "" };
        let proof = (self.proven && self.turns != Some(0))
            .then(|| format!("The first is proven best{pool}{scope}."));
        [safety, self.needs_obscure.then(|| obscure.to_owned()), proof]
            .into_iter()
            .flatten()
            .collect()
    }
}

/// How `one` compares with the `best`, which goes by that `name`, as it may be the answer.
pub(crate) fn verdict(one: &Suggestion, best: &Suggestion, name: &str) -> String {
    let about = if one.exact && best.exact { "" } else { "about " };
    let more = one.expected - best.expected;
    let speed = match more {
        UNSEEN.. => format!("costs {about}{more:.2} guesses more than {name}"),
        _ if more <= -UNSEEN => format!("is {about}{:.2} guesses quicker than {name}", -more),
        _ => format!("is {about}as quick as {name}"),
    };
    let risk = match (one.safe, best.safe) {
        (Some(false), Some(true)) => ". It could lose",
        (None, Some(true)) => ". We found no sure win after it",
        _ if one.win_chance < best.win_chance => ". It is likelier to lose",
        _ => "",
    };
    format!("{} {speed}{risk}.", upper(&one.word))
}

/// How a game ended after so many turns, if it did.
pub(crate) fn ending(is_won: bool, played: usize, limit: Option<u32>) -> Option<String> {
    let guesses = counted(played, "guess");
    if is_won && limit.is_some_and(|limit| played > limit as usize) {
        Some(format!("Found in {guesses}, which was too late."))
    } else if is_won {
        Some(format!("Solved in {guesses}."))
    } else {
        let is_over = limit.is_some_and(|limit| played >= limit as usize);
        is_over.then(|| format!("The game is over: not solved in {guesses}."))
    }
}

pub(crate) fn trouble(is_widened: bool, stuck: &[usize], boards: usize) -> Option<String> {
    let numbers: Vec<String> = stuck.iter().map(|board| (board + 1).to_string()).collect();
    match numbers.len() {
        _ if is_widened => Some(
            "No word on the answer list fits, so it was widened to all allowed guesses.".into(),
        ),
        0 => None,
        _ if boards == 1 => Some("No word fits.".into()),
        1 => Some(format!("No word fits board {}.", numbers[0])),
        _ => Some(format!("No words fit boards {}.", numbers.join(", "))),
    }
}

/// What there is to say of a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    OnlyWord,
    /// No guess could do more than try one word.
    CoinFlip,
    AsGood,
    /// It could lose, and ours could not.
    Risked,
    /// Both could lose, but it was the likelier to.
    Riskier,
    NoCandidate,
    Slower,
}

/// A kind of costly guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slip {
    Opener,
    Risk,
    GreyLetter,
    NoCandidate,
    TooSoon,
    Split,
}

impl Slip {
    pub fn name(self) -> &'static str {
        match self {
            Self::Opener => "Opening with a weak word",
            Self::Risk => "Risking a loss where a safer word was there",
            Self::GreyLetter => "Playing a letter that was already grey",
            Self::NoCandidate => "Passing over a word that could be the answer",
            Self::TooSoon => "Going for the answer where another word tells more",
            Self::Split => "Choosing a word that leaves larger groups",
        }
    }
}

/// The comment on `turn`, which calls our choice `ours`. It `is_trapped` if no sure win was left.
pub(crate) fn comment(turn: &Turn, ours: &str, reason: Reason, is_trapped: bool) -> String {
    let about = if turn.exact { "" } else { "about " };
    let choice = match reason {
        Reason::OnlyWord => "It was the only word left".to_owned(),
        Reason::CoinFlip => "There was nothing to do but try a word".to_owned(),
        Reason::AsGood => "As good a guess as ours".to_owned(),
        Reason::Risked => format!("It risked losing, where {ours} was sure to win"),
        Reason::Riskier => format!("{ours} was likelier to win in time"),
        Reason::NoCandidate => format!("It could not be the answer; {ours} could"),
        Reason::Slower => format!("{ours} saves {about}{:.2} guesses on average", turn.cost),
    };
    let fortune = match turn.luck {
        _ if is_trapped && matches!(reason, Reason::Risked | Reason::Riskier) => {
            ", and it led into a trap."
        }
        0.75.. if turn.gain > 0.0 => ", and you were lucky.",
        ..=0.25 if turn.gain < 0.0 => ", and you were unlucky.",
        _ => ".",
    };
    let mut letters = choice.chars();
    format!("{}{}{fortune}", upper(&String::from_iter(letters.next())), letters.as_str())
}

/// What a guess does to some words.
pub(crate) fn made(groups: usize, largest: usize) -> String {
    match largest {
        1 => "tells all apart".to_owned(),
        _ if groups == 1 => "tells none apart".to_owned(),
        _ => format!("makes {} groups, the largest of {}", number(groups), number(largest)),
    }
}

/// The groups that the guess of `turn` and ours make of the words in scope.
pub(crate) fn why(turn: &Turn, count: Count) -> String {
    if count.in_scope() < 2 {
        return String::new();
    }
    let mut why =
        format!("Of {}, {} {}", count.brief(), upper(&turn.guess), made(turn.groups, turn.largest));
    if turn.largest > 1 {
        why = format!("{why} ({})", listing(&turn.together, turn.largest));
    }
    if turn.best != turn.guess {
        why = format!("{why}; {} {}", upper(&turn.best), made(turn.best_groups, turn.best_largest));
    }
    why + "."
}

pub(crate) fn about_skill(cost: f64) -> String {
    match cost {
        UNSEEN.. => format!("Your choices cost {cost:.2} guesses"),
        _ => "Your choices cost nothing".to_owned(),
    }
}

pub(crate) fn about_luck(gain: f64) -> String {
    match gain {
        UNSEEN.. => format!("The colours saved {gain:.2} guesses"),
        _ if gain <= -UNSEEN => format!("The colours cost {:.2} guesses", -gain),
        _ => "The colours were average".to_owned(),
    }
}

/// The text to share, which holds no letter of any word. Equations have Nerdle's colours.
pub(crate) fn summary(review: &Review, taken: &str) -> String {
    let yellow = if review.secret.contains('=') { "🟪" } else { "🟨" };
    let rows: String = review.turns.iter().map(|turn| turn.feedback.clone() + "\n").collect();
    let rows = rows.replace('g', "🟩").replace('y', yellow).replace('b', "⬛");
    let Review { skill, luck, ours, .. } = review;
    format!(
        "Guesses: {taken} (wordsieve: {})\n{rows}Skill {skill}/100\nLuck {luck}/100",
        ours.len()
    )
}
