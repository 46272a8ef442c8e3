/-! The rules of play. These are all the definitions that a reader of the theorem must trust. -/

/-- Its letters. -/
abbrev Word := List Char
/-- What a tile shows. -/
inductive Colour | grey | yellow | green deriving DecidableEq
/-- A guess and its feedback. -/
abbrev Turn := Word × List Colour
/-- The next guess, given the turns so far. -/
abbrev Strategy := List Turn → Word

/-- Colours pairs of a guessed and a secret letter, from the left. A yellow uses up a `spare`. -/
def colours (spare : List Char) : List (Char × Char) → List Colour
  | [] => []
  | (guessed, actual) :: rest =>
    if guessed = actual then .green :: colours spare rest
    else if guessed ∈ spare then .yellow :: colours (spare.erase guessed) rest
    else .grey :: colours spare rest

/-- Wordle's feedback. The spare letters are those of the secret that no green has matched. -/
def feedback (guess secret : Word) : List Colour :=
  let pairs := guess.zip secret
  colours ((pairs.filter fun pair => pair.1 ≠ pair.2).map (·.2)) pairs

/-- Hard mode: greens stay in place, and a letter is used as often as it was green or yellow. -/
abbrev Respects (word guess : Word) (shown : List Colour) : Prop :=
  let tiles := guess.zip shown
  (∀ place < guess.length, shown[place]? = some .green → word[place]? = guess[place]?) ∧
  ∀ letter ∈ guess, tiles.count (letter, .green) + tiles.count (letter, .yellow) ≤ word.count letter

/-- The secrets, the further words that may be guessed, the mode, and the most guesses in a game. -/
structure Game where
  (secrets guesses : List Word) (hard : Bool) (limit : Option Nat)

/-- Whether `word` is a legal guess after the turns in `history`. -/
abbrev Game.Allows (game : Game) (history : List Turn) (word : Word) : Prop :=
  word ∈ game.secrets ++ game.guesses ∧ (game.hard → ∀ turn ∈ history, Respects word turn.1 turn.2)

/-- How many more guesses find `secret`; `none` if one is illegal, or the turns run out first. -/
def Game.play (game : Game) (strategy : Strategy) (secret : Word) : Nat → List Turn → Option Nat
  | 0, _ => none
  | turns + 1, history =>
    let guess := strategy history
    if ¬ game.Allows history guess then none
    else if guess = secret then some 1
    else (game.play strategy secret turns (history ++ [(guess, feedback guess secret)])).map (· + 1)

/-- Some strategy that begins with `opening` wins every game in time, in `total` guesses in all. -/
def Game.Achieves (game : Game) (opening : List Word) (total : Nat) : Prop :=
  ∃ (strategy : Strategy) (turns : Nat) (lengths : List Nat),
    (∀ history, ∀ guess ∈ opening[history.length]?, strategy history = guess) ∧
    (∀ limit ∈ game.limit, turns ≤ limit) ∧
    game.secrets.map (game.play strategy · turns []) = lengths.map some ∧ lengths.sum = total
