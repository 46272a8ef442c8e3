import Checker.Book
import Checker.Repeats
import Checker.Rule

/-! Holding a claim to every listed guess: by its repeats if they are enough, or else its groups. -/

/--
The repeats with which a guess reaches `bound`, if it wins `wins` games. With n candidates and r
repeats, the plain bounds of its groups come to 2n + r − `wins`. With two turns left, any repeat
loses a game. No guess has n repeats, so that stands for never.
-/
def repeatsToReach (position : Position) (bound : Bound) (wins : Nat) : Nat :=
  let count := position.candidates.length
  let toLose := if position.left ≤ .finite 2 then 1 else count
  match bound with
  | .finite claimed => min toLose (claimed + wins - 2 * count)
  | .infinite => toLose

/-- Whether the listed guess with that number is wasted. -/
def isWasted (table : Table) (position : Position) (guess : Nat) : Bool :=
  let shared := table.grade guess (position.candidates.headD 0)
  shared != 0 && position.candidates.all (table.grade guess · == shared)

namespace Book

variable {table : Table} (book : Book table) (position : Position) (bound : Bound)

/-- Whether a guess has the `needed` repeats in `columns`, is wasted, or reaches `bound`. -/
@[inline] def settles (columns : List ByteArray) (needed guess : Nat) : Bool :=
  hasRepeats guess columns unseen needed || isWasted table position guess ||
    bound ≤ book.listedCost position guess

/--
A legal guess that is not shown to reach `bound`, if there is one. Every guess is tried as if it
could not win, and the candidates are tried once more, as they can.
-/
def threat? : Option Nat :=
  let columns := position.candidates.map table.column
  let toMiss := min (repeatsToReach position bound 0) (position.candidates.length - 1)
  let toWin := repeatsToReach position bound 1
  let missThreatens (guess : Nat) :=
    position.allows (table.word guess) && !book.settles position bound columns toMiss guess
  let winThreatens (guess : Nat) := !book.settles position bound columns toWin guess
  (position.candidates.find? winThreatens).or (table.numbers.find? missThreatens)

end Book

variable {table : Table} {position : Position} {bound : Bound} {guess : Nat}

/-- A player whose next guess has so few codes, and wins so few games, reaches `bound`. -/
theorem reaches_of_few_codes {player : Player} {codes : List Nat} {wins : Nat}
    (solves : player.Solves table position) (nonempty : position.candidates ≠ [])
    (few : codes.length + repeatsToReach position bound wins ≤ position.candidates.length)
    (covers : ∀ one ∈ position.candidates, code player.guess (table.word one) ∈ codes)
    (fewWins : (player.within table position.candidates 1).length ≤ wins) :
    bound ≤ .finite (player.total table position.candidates) := by
  have ⟨secret, member⟩ := List.exists_mem_of_ne_nil _ nonempty
  have someCode := List.length_pos_of_mem (covers secret member)
  have fewSeconds := solves.within_two codes covers
  have counted := (Player.total_ge position.candidates solves.wins).2
  have noRepeat : position.left ≤ .finite 2 → position.candidates.length ≤ codes.length :=
    fun twoLeft => solves.within_eq twoLeft ▸ fewSeconds
  cases bound <;> grind [repeatsToReach, Bound.finite_le_finite]

/-- A guess that misses every candidate, and has one code for them all, is wasted. -/
theorem wasted_of_one_code {word : Word} {codes : List Nat} (few : codes.length ≤ 1)
    (covers : ∀ one ∈ position.candidates, code word (table.word one) ∈ codes)
    (misses : ∀ one ∈ position.candidates, word ≠ table.word one) : Wasted table position word := by
  refine ⟨max (codes.headD 0) 1, by omega, fun secret member => ?_⟩
  have notZero := mt code_eq_zero.mp (misses secret member)
  have covered := covers secret member
  match codes with
  | [shared] => grind

/-- A guess that passes is settled, given that its repeats would settle it. -/
theorem Book.settled_of_settles {book : Book table} {needed : Nat}
    (isGuess : guess < table.words.size) (secrets : ∀ one ∈ position.candidates, table.IsSecret one)
    (passes : book.settles position bound (position.candidates.map table.column) needed guess)
    (enough : ∀ codes : List Nat, codes.length + needed ≤ position.candidates.length →
      (∀ one ∈ position.candidates, code (table.word guess) (table.word one) ∈ codes) →
      Settled table position bound (table.word guess)) :
    Settled table position bound (table.word guess) := by
  simp only [settles, Bool.or_eq_true, decide_eq_true_eq] at passes
  rcases passes with (repeats | wasted) | reaches
  · have ⟨codes, few, covers⟩ := few_codes_of_hasRepeats isGuess _ secrets marksOnly_unseen repeats
    exact enough codes few (by simpa using covers)
  · simp only [isWasted, Bool.and_eq_true, bne_iff_ne, List.all_eq_true, beq_iff_eq] at wasted
    refine .inl ⟨_, wasted.1, fun one member => ?_⟩
    rw [← Table.grade_eq isGuess (secrets one member), wasted.2 one member]
  · exact .inr ((book.listedCost_holds position isGuess).lower reaches)

/-- A claim that no guess threatens holds. -/
theorem Book.holds_of_no_threat {book : Book table} (nonempty : position.candidates ≠ [])
    (safe : book.threat? position bound = none) : Holds table position [] bound := by
  intro someone someoneSolves
  have secrets := someoneSolves.secrets
  simp only [threat?, Option.or_eq_none_iff, List.find?_eq_none, table.numbers_eq] at safe
  refine holds_of_settled nonempty (fun guess isGuess allowed => ?_) someone someoneSolves
  by_cases canWin : ∃ one ∈ position.candidates, table.word guess = table.word one
  · have ⟨one, member, same⟩ := canWin
    rw [same]
    have isListed := Table.lt_size (secrets one member)
    refine settled_of_settles isListed secrets (by simpa using safe.1 one member) ?_
    refine fun codes few covers => .inr fun player solves opens => ?_
    rw [← (opens.cons (table := table)).1] at covers
    exact reaches_of_few_codes solves nonempty few covers solves.within_one
  · have misses : ∀ one ∈ position.candidates, table.word guess ≠ table.word one := by grind
    have passes := safe.2 guess (List.mem_range.mpr isGuess)
    refine settled_of_settles isGuess secrets (by simpa [allowed] using passes) ?_
    intro codes few covers
    by_cases oneCode : codes.length ≤ 1
    · exact .inl (wasted_of_one_code oneCode covers misses)
    · refine .inr fun player solves opens => ?_
      rw [← (opens.cons (table := table)).1] at covers misses
      exact reaches_of_few_codes (wins := 0) solves nonempty (by omega) covers
        (by simp [solves.within_one_eq_nil misses])
