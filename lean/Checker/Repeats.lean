import Checker.Table

/-!
Counting *repeats*: candidates whose code an earlier one has too. Nearly all the time goes here.

Each candidate has a column of bytes, and guesses are taken in order, so one guess after another
reads the same few lines of the processor's cache.
-/

/-- A mark for each code, none of them set. `overflow` has no place, so it is never a repeat. -/
def unseen : ByteArray := ⟨Array.replicate overflow 0⟩

/-- Whether `guess` has `missing` more repeats in `columns`, with a one for each code `seen`. -/
def hasRepeats (guess : Nat) (columns : @& List ByteArray) (seen : ByteArray) (missing : Nat) :
    Bool :=
  if missing = 0 then true else
  match columns with
  | [] => false
  | column :: rest =>
    let byte := (column.get! guess).toNat
    let missing := missing - (seen.get! byte).toNat
    hasRepeats guess rest (seen.set! byte 1) missing

/-- All marks are ones, and are for codes in `known` that the table holds exactly. -/
def MarksOnly (seen : ByteArray) (known : List Nat) : Prop :=
  seen.size = overflow ∧ ∀ byte < overflow, seen[byte]! = 0 ∨ (seen[byte]! = 1 ∧ byte ∈ known)

/-- At first nothing is marked. -/
theorem marksOnly_unseen : MarksOnly unseen [] := by
  refine ⟨Array.size_replicate, fun byte small => .inl ?_⟩
  rw [getElem!_pos unseen byte (by simpa [unseen, ByteArray.size] using small)]
  exact Array.getElem_replicate _

/-- Marking a known code keeps the marks true. -/
theorem MarksOnly.set {seen : ByteArray} {known more : List Nat} {code : Nat}
    (marks : MarksOnly seen known) (subset : known ⊆ more) (isKnown : code ∈ more) :
    MarksOnly (seen.set! (min code overflow) 1) more := by
  have ⟨size, marked⟩ := marks
  refine ⟨by simpa using size, fun byte small => ?_⟩
  by_cases same : min code overflow = byte
  · rw [same, ByteArray.getElem!_set!_self _ _ _ (size ▸ small)]
    exact .inr ⟨rfl, (show code = byte by omega) ▸ isKnown⟩
  · rw [ByteArray.getElem!_set!_ne _ _ _ _ same]
    exact (marked byte small).imp id fun ⟨one, member⟩ => ⟨one, subset member⟩

/-- A code counts as a repeat only once, and only if it is known. -/
theorem MarksOnly.get {seen : ByteArray} {known : List Nat} (marks : MarksOnly seen known)
    (code : Nat) :
    seen[min code overflow]! = 0 ∨ (seen[min code overflow]! = 1 ∧ code ∈ known) := by
  by_cases small : code < overflow
  · rw [Nat.min_eq_left (Nat.le_of_lt small)]
    exact marks.2 code small
  · exact .inl (getElem!_neg seen _ (by have := marks.1; omega))

/-- With `missing` repeats, the candidates have that many fewer new codes than their number. -/
theorem few_codes_of_hasRepeats {table : Table} {guess : Nat} (isGuess : guess < table.words.size)
    (candidates : List Nat) (secrets : ∀ one ∈ candidates, table.IsSecret one)
    {seen : ByteArray} {known : List Nat} {missing : Nat} (marks : MarksOnly seen known)
    (found : hasRepeats guess (candidates.map table.column) seen missing) :
    ∃ codes : List Nat, codes.length + missing ≤ candidates.length ∧
      ∀ one ∈ candidates, code (table.word guess) (table.word one) ∈ codes ++ known := by
  let codeOf (one : Nat) := code (table.word guess) (table.word one)
  induction candidates generalizing seen known missing with
  | nil => exact ⟨[], by simpa [hasRepeats] using found, by simp⟩
  | cons secret rest ih =>
    by_cases done : missing = 0
    · exact ⟨(secret :: rest).map codeOf, by simp [done],
        fun one member => List.mem_append_left _ (List.mem_map_of_mem member)⟩
    have ⟨isSecret, secrets⟩ := List.forall_mem_cons.mp secrets
    simp only [List.map_cons, hasRepeats, if_neg done, ByteArray.get!_eq] at found
    rw [Table.byte_eq isGuess isSecret] at found
    rcases marks.get (codeOf secret) with isNew | ⟨isRepeat, isKnown⟩
    · rw [isNew] at found
      have ⟨codes, few, covers⟩ :=
        ih secrets (marks.set (List.subset_cons_self _ known) List.mem_cons_self) found
      exact ⟨codeOf secret :: codes, by simp at few ⊢; omega, by grind⟩
    · rw [isRepeat] at found
      have ⟨codes, few, covers⟩ := ih secrets (marks.set (List.Subset.refl _) isKnown) found
      exact ⟨codes, by simp at few ⊢; omega, by grind⟩
