import Checker.Listed

/-! One line of a certificate, and whether the lines before it confirm it. -/

/-- What must reach a claim. -/
inductive Reason
  /-- Each legal guess. -/
  | everyGuess
  /-- These guesses, in order, whatever their colours. The claim is about nothing else. -/
  | playing (opening : List Word)
  /-- The candidates of a family and the others, added up. -/
  | parts (isMember : Nat → Bool)

/-- That `position` costs at least `bound`, as a certificate says on that `line`. -/
structure Claim where
  line : Nat
  position : Position
  bound : Bound
  reason : Reason

/-- The guesses that a claim takes as fixed. -/
def Claim.opening (claim : Claim) : List Word :=
  match claim.reason with
  | .playing opening => opening
  | _ => []

/-- Words as a certificate writes them. -/
def showWords (words : List Word) : String := ",".intercalate (words.map String.ofList)

/-- Says why `cost`, which is that of `what`, is too low for the claim. -/
def Claim.shortfall (claim : Claim) (what : String) (cost : Bound) : String :=
  s!"it claims {claim.bound}, but {what} is only shown to cost {cost}"

namespace Book

variable {table : Table} (book : Book table)

/-- Why the book does not confirm `claim`, if it does not. -/
def flaw? (claim : Claim) : Option String :=
  let ⟨_, position, bound, reason⟩ := claim
  let unlessReached (what : String) (cost : Bound) :=
    if bound ≤ cost then none else some (claim.shortfall what cost)
  match reason with
  | .playing opening =>
    unlessReached s!"the guess '{showWords opening}'" (book.openingCost opening position)
  | .parts isMember => unlessReached "the sum of its parts" (book.partsCost position isMember)
  | .everyGuess =>
    if position.candidates = [] then some "it has no candidates"
    else if bound ≤ plainBound position.candidates.length position.left then none
    else (book.threat? position bound).map fun guess =>
      let what := s!"the guess '{String.ofList (table.word guess)}'"
      claim.shortfall what (book.listedCost position guess)

variable {book} in
/-- A claim with no flaw holds. -/
theorem holds_of_no_flaw {claim : Claim} (flawless : book.flaw? claim = none) :
    Holds table claim.position claim.opening claim.bound := by
  obtain ⟨line, position, bound, _ | opening | isMember⟩ := claim <;> simp only [flaw?] at flawless
  · split at flawless
    next => contradiction
    next nonempty =>
      split at flawless
      next plain => exact (plainBound_holds position []).lower plain
      next => exact holds_of_no_threat nonempty (Option.map_eq_none_iff.mp flawless)
  · exact (book.openingCost_holds opening position).lower (by simpa using flawless)
  · exact (book.partsCost_holds position isMember).lower (by simpa using flawless)

/-- Keeps a confirmed claim for later lines, unless it is only about one opening. -/
def record (claim : Claim) (flawless : book.flaw? claim = none) : Book table :=
  if general : claim.opening = [] then
    book.add claim.position claim.bound (general ▸ holds_of_no_flaw flawless)
  else book

end Book
