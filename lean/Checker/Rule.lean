import Checker.Cost

/-! The rule: a claim holds if every legal guess reaches it, or only wastes a turn. -/

/-- A guess that neither wins a game nor tells any candidates apart. -/
def Wasted (table : Table) (position : Position) (guess : Word) : Prop :=
  ∃ shared ≠ 0, ∀ one ∈ position.candidates, code guess (table.word one) = shared

/-- A guess that is no threat to the claim of `bound` on `position`. -/
def Settled (table : Table) (position : Position) (bound : Bound) (guess : Word) : Prop :=
  Wasted table position guess ∨ Holds table position [guess] bound

variable {table : Table} {position : Position}

/-- After a wasted guess a player solves the same position, with a lower total and fewer turns. -/
theorem Player.Solves.skip {player : Player} (solves : player.Solves table position)
    (wasted : Wasted table position player.guess) :
    ∃ next : Player, next.Solves table position ∧ next.turns = player.turns - 1 ∧
      next.total table position.candidates ≤ player.total table position.candidates := by
  have ⟨shared, misses, same⟩ := wasted
  have isGroup := solves.isGroup solves.distinct misses fun one member => ⟨member, same one member⟩
  refine ⟨player.after table (position.candidates.headD 0), ?_, rfl, ?_⟩
  · exact { solves with
      wins := (solves.after isGroup).wins
      inTime := Bound.le_trans (Bound.finite_le_finite.mpr (Nat.sub_le _ 1)) solves.inTime
      hinted := fun word ⟨listed, respects⟩ => solves.hinted word
        ⟨listed, fun hard turn played => respects hard turn (List.mem_append_left _ played)⟩ }
  · rw [solves.total_group isGroup]
    exact Nat.le_add_left _ _

/-- The rule is sound. Wasted guesses cannot go on for ever, as the player's turns run out. -/
theorem holds_of_settled {bound : Bound} (nonempty : position.candidates ≠ [])
    (settled : ∀ guess < table.words.size,
      position.allows (table.word guess) → Settled table position bound (table.word guess)) :
    Holds table position [] bound := by
  intro player solves opens
  clear opens
  induction turns : player.turns using Nat.strongRecOn generalizing player with | _ count ih
  have ⟨secret, member⟩ := List.exists_mem_of_ne_nil _ nonempty
  have hasTurn := Nat.lt_of_lt_of_le (solves.wins secret member) Player.length_le_turns
  have allowed := Player.guess_allowed (solves.wins secret member)
  have ⟨guess, isGuess, same⟩ := Table.exists_number allowed.1
  rcases same ▸ settled guess isGuess (same ▸ solves.hinted _ allowed) with wasted | holds
  · have ⟨next, nextSolves, fewer, lower⟩ := solves.skip wasted
    have nextHolds := ih next.turns (by omega) next nextSolves rfl
    exact Bound.le_trans nextHolds (Bound.finite_le_finite.mpr lower)
  · exact holds player solves Player.opens_guess
