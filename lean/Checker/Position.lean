import Checker.Bound
import Checker.Hint
import Checker.Table

/-! A game after some guesses, as far as a bound depends on them. -/

/-- The secrets still possible, by number; what hard mode demands; and the turns left. -/
structure Position where
  candidates : List Nat
  hints : List Hint
  left : Bound
  deriving DecidableEq

namespace Position

/-- The position before the first guess. -/
def start (game : Game) : Position where
  candidates := List.range game.secrets.length
  hints := []
  left := game.limit.elim .infinite .finite

/-- Whether `word` meets all the hints. -/
def allows (position : Position) (word : Word) : Bool := position.hints.all (·.allows word)

/-- The position after a turn that leaves the candidates in `group`. -/
def play (hard : Bool) (position : Position) (turn : Turn) (group : List Nat) : Position where
  candidates := group
  hints := if hard then Hint.union position.hints (Hint.ofTurn turn.1 turn.2) else position.hints
  left := position.left.pred

/-- The same, with the feedback that the first of `group` gives to `guess`. -/
def after (table : Table) (position : Position) (guess : Word) (group : List Nat) : Position :=
  position.play table.game.hard (guess, feedback guess (table.word (group.headD 0))) group

/-- The same turns and hints, with only the candidates that pass a test. -/
def only (position : Position) (keeps : Nat → Bool) : Position :=
  { position with candidates := position.candidates.filter keeps }

end Position

/-- The bound on `count` candidates that needs no claim: the next guess wins one game at most. -/
def plainBound (count : Nat) (left : Bound) : Bound :=
  if (0 < count ∧ left ≤ .finite 0) ∨ (1 < count ∧ left ≤ .finite 1) then .infinite
  else .finite (2 * count - 1)
