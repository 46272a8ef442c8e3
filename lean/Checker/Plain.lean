import Checker.Player

/-! Bounds from counting alone: few games can be won by the next guess, or by the one after. -/

namespace Player

variable {table : Table} {player : Player} {position : Position}

/-- The candidates that are found within `most` more guesses. -/
def within (table : Table) (player : Player) (candidates : List Nat) (most : Nat) : List Nat :=
  candidates.filter (player.length table · ≤ most)

/-- Each game takes two guesses unless one is enough, and three unless two are. -/
theorem total_ge (candidates : List Nat) (wins : ∀ one ∈ candidates, 0 < player.length table one) :
    let total := player.total table candidates
    let found := fun most => (player.within table candidates most).length
    2 * candidates.length ≤ total + found 1 ∧
      3 * candidates.length ≤ total + found 1 + found 2 := by
  induction candidates with
  | nil => simp
  | cons secret rest ih =>
    have ih := ih fun one member => wins one (List.mem_cons_of_mem _ member)
    have won := wins secret List.mem_cons_self
    simp only [total, within, List.map_cons, List.sum_cons, List.filter_cons] at ih ⊢
    grind

/-- With few turns left, all candidates are found within them. -/
theorem Solves.within_eq (solves : player.Solves table position) {most : Nat}
    (few : position.left ≤ .finite most) :
    player.within table position.candidates most = position.candidates := by
  have turns := Bound.finite_le_finite.mp (Bound.le_trans solves.inTime few)
  exact List.filter_eq_self.mpr fun _ _ => decide_eq_true (Nat.le_trans length_le_turns turns)

/-- If labels tell apart the candidates found within `most`, those are at most as many. -/
theorem Solves.within_le {Label : Type} (solves : player.Solves table position) {most : Nat}
    (label : Nat → Label) (labels : List Label)
    (covers : ∀ one ∈ position.candidates, player.length table one ≤ most → label one ∈ labels)
    (tellsApart : ∀ one ∈ position.candidates, ∀ other ∈ position.candidates,
      player.length table one ≤ most → player.length table other ≤ most →
      label one = label other → table.word one = table.word other) :
    (player.within table position.candidates most).length ≤ labels.length := by
  have distinct : ((player.within table position.candidates most).map label).Nodup := by
    rw [List.Nodup, List.pairwise_map, within]
    refine (solves.distinct.filter _).imp_of_mem ?_
    intro one other first second differ same
    simp only [List.mem_filter, decide_eq_true_eq] at first second
    have sameWord := tellsApart one first.1 other second.1 first.2 second.2 same
    exact differ <|
      Table.word_injective (solves.secrets one first.1) (solves.secrets other second.1) sameWord
  simpa using distinct.length_le_of_subset (l₂ := labels) (by grind [within])

/-- The next guess wins one game at most. -/
theorem Solves.within_one (solves : player.Solves table position) :
    (player.within table position.candidates 1).length ≤ 1 := by
  refine solves.within_le table.word [player.guess] ?_ fun _ _ _ _ _ _ same => same
  intro one member short
  simp [guess_eq_of_length (solves.wins one member) short]

/-- The next guess wins no game if it is no candidate. -/
theorem Solves.within_one_eq_nil (solves : player.Solves table position)
    (misses : ∀ one ∈ position.candidates, player.guess ≠ table.word one) :
    player.within table position.candidates 1 = [] := by
  refine List.filter_eq_nil_iff.mpr fun one member short => misses one member ?_
  exact guess_eq_of_length (solves.wins one member) (of_decide_eq_true short)

/-- The next two guesses win one game at most for each code that the first can give. -/
theorem Solves.within_two (solves : player.Solves table position) (codes : List Nat)
    (covers : ∀ one ∈ position.candidates, code player.guess (table.word one) ∈ codes) :
    (player.within table position.candidates 2).length ≤ codes.length := by
  refine solves.within_le _ codes (fun one member _ => covers one member) ?_
  intro one first other second shortOne shortOther same
  have winsAlike : player.guess = table.word one ↔ player.guess = table.word other := by
    rw [← code_eq_zero, same, code_eq_zero]
  by_cases wins : player.guess = table.word one
  · rw [← wins, winsAlike.mp wins]
  · have ⟨wonOne, _⟩ := length_of_miss (solves.wins one first) wins
    have ⟨wonOther, _⟩ := length_of_miss (solves.wins other second) (mt winsAlike.mpr wins)
    rw [← guess_eq_of_length wonOne (by omega), ← guess_eq_of_length wonOther (by omega)]
    rw [after_eq (solves.secrets one first) (solves.secrets other second) same]

end Player

/-- The plain bound holds of every position. -/
theorem plainBound_holds {table : Table} (position : Position) (opening : List Word) :
    Holds table position opening (plainBound position.candidates.length position.left) := by
  intro player solves _
  have atMostOne := solves.within_one
  unfold plainBound
  split
  next outOfTurns =>
    rcases outOfTurns with ⟨some, noTurn⟩ | ⟨several, oneTurn⟩
    · have ⟨secret, member⟩ := List.exists_mem_of_length_pos some
      have := Bound.finite_le_finite.mp (Bound.le_trans solves.inTime noTurn)
      have := Nat.lt_of_lt_of_le (solves.wins secret member) Player.length_le_turns
      omega
    · rw [solves.within_eq oneTurn] at atMostOne
      omega
  next =>
    have counted := (Player.total_ge position.candidates solves.wins).1
    simp only [Bound.finite_le_finite] at counted ⊢
    omega
