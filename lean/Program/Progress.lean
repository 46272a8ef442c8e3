import Checker.Check

/-! `check` again with word of its progress, and a proof that the outcome is the same. -/

/-- How many lines pass between reports. -/
def reportEvery : Nat := 10000

/-- Does what `Book.firstRefusal?` does: whatever `fact` is true of that is true of this. -/
def Book.firstRefusalAloud {table : Table} (book : Book table) (lines : Nat)
    (fact : Option Refusal → Prop) :
    (claims : List Claim) → fact (book.firstRefusal? claims) → IO (Subtype fact)
  | [], known => return ⟨none, known⟩
  | claim :: rest, known => do
    if claim.line % reportEvery = 0 then IO.eprintln s!"checking line {claim.line} of {lines}"
    match found : book.flaw? claim with
    | some cause => return ⟨some ⟨claim.line, cause⟩, by grind [firstRefusal?]⟩
    | none =>
      (book.record claim found).firstRefusalAloud lines fact rest (by grind [firstRefusal?])

/-- Does what `check` does. -/
def checkAloud (game : Game) (claims : List Claim) :
    IO { outcome // check game claims = outcome } := do
  match isLast : lastResult game claims with
  | .error refusal => return ⟨.error refusal, by simp [check, isLast]⟩
  | .ok result =>
    match made : Table.of? game with
    | none => return ⟨.error unfitGame, by simp [check, isLast, made]⟩
    | some table =>
      let book : Book table := .empty
      let ⟨refusal?, same⟩ ←
        book.firstRefusalAloud (claims.length + 1) (book.firstRefusal? claims = ·) claims rfl
      return ⟨refusal?.elim (.ok result) .error, by simp [check, isLast, made, ← same, book]⟩

/-- info: 'checkAloud' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms checkAloud
