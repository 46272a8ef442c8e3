import Std.Data.HashMap
import Checker.Cost
import Checker.Plain

/-! The claims that have been confirmed so far, and the bounds that follow from them. -/

/-- For candidates and hints: the turns left and the bound of each claim on them. All are true. -/
structure Book (table : Table) where
  claims : Std.HashMap (List Nat × List Hint) (List (Bound × Bound))
  sound : ∀ candidates hints left bound, (left, bound) ∈ claims.getD (candidates, hints) [] →
    Holds table ⟨candidates, hints, left⟩ [] bound

namespace Book

variable {table : Table} (book : Book table)

/-- The book with no claims. -/
def empty : Book table := ⟨∅, by simp⟩

/-- Adds a claim, which takes a proof of it. -/
def add (position : Position) (bound : Bound) (holds : Holds table position [] bound) :
    Book table :=
  let key := (position.candidates, position.hints)
  { claims := book.claims.insert key ((position.left, bound) :: book.claims.getD key [])
    sound := by
      have sound := book.sound
      cases position
      grind }

/-- The highest of the plain bound and the claims on `position` with at least its turns left. -/
def bound (position : Position) : Bound :=
  let claims := book.claims.getD (position.candidates, position.hints) []
  let raise (claim : Bound × Bound) (best : Bound) :=
    if position.left ≤ claim.1 then max claim.2 best else best
  claims.foldr raise (plainBound position.candidates.length position.left)

/-- The bound of a group that `guess` leaves. No true claim on two words beats the plain bound. -/
def groupBound (position : Position) (guess : Word) (group : List Nat) : Bound :=
  if group.length ≤ 2 then plainBound group.length position.left.pred
  else book.bound (position.after table guess group)

/-- The cost of the listed guess with that number. -/
def listedCost (position : Position) (guess : Nat) : Bound :=
  guessCost (table.grade guess) (book.groupBound position (table.word guess)) position.candidates

/-- The cost of playing some guesses next, whatever their colours. -/
def openingCost : List Word → Position → Bound
  | [], position => book.bound position
  | guess :: later, position =>
    let grade (secret : Nat) := code guess (table.word secret)
    let boundOf (group : List Nat) := openingCost later (position.after table guess group)
    max (plainBound position.candidates.length position.left)
      (guessCost grade boundOf position.candidates)

/-- The bound of the candidates that pass a test, plus that of the others. -/
def partsCost (position : Position) (isMember : Nat → Bool) : Bound :=
  book.bound (position.only isMember) + book.bound (position.only (!isMember ·))

/-- What the book gives for a position holds. -/
theorem bound_holds (position : Position) : Holds table position [] (book.bound position) := by
  intro player solves opens
  refine List.foldrRecOn (motive := (· ≤ _)) _ _ (plainBound_holds _ _ player solves opens) ?_
  intro best bestHolds (left, claimed) listed
  dsimp only
  split
  next enough =>
    have solvesClaim : player.Solves table { position with left } :=
      { solves with inTime := Bound.le_trans solves.inTime enough }
    exact Bound.max_le (book.sound _ _ _ _ listed player solvesClaim opens) bestHolds
  next => exact bestHolds

/-- The cost of a listed guess holds for all who play it next. -/
theorem listedCost_holds (position : Position) {guess : Nat} (isGuess : guess < table.words.size) :
    Holds table position [table.word guess] (book.listedCost position guess) := by
  refine guessCost_holds (fun _ => Table.grade_eq isGuess) fun group => ?_
  unfold groupBound
  split
  · exact plainBound_holds (position.after table (table.word guess) group) []
  · exact book.bound_holds _

/-- The cost of an opening holds for all who play it next. -/
theorem openingCost_holds (opening : List Word) (position : Position) :
    Holds table position opening (book.openingCost opening position) := by
  induction opening generalizing position with
  | nil => exact book.bound_holds position
  | cons guess later ih =>
    intro player solves opens
    exact Bound.max_le (plainBound_holds _ _ player solves opens)
      (guessCost_holds (fun _ _ => rfl) (fun _ => ih _) player solves opens)

/-- The sum of two parts holds for the whole. -/
theorem partsCost_holds (position : Position) (isMember : Nat → Bool) :
    Holds table position [] (book.partsCost position isMember) := by
  intro player solves opens
  have members := book.bound_holds _ player (solves.only isMember) opens
  have others := book.bound_holds _ player (solves.only (!isMember ·)) opens
  have partition := List.filter_append_perm isMember position.candidates
  rw [Player.total, ← (partition.map _).sum_nat, List.map_append, List.sum_append_nat]
  exact Bound.add_le members others

end Book
