import Checker.Game

/-! What a guess tells about a secret, as one number. -/

/-- A colour as a digit in base three. -/
def Colour.digit : Colour → Nat
  | .grey => 0
  | .yellow => 1
  | .green => 2

/-- Colours as a number in base three, the first tile least significant. -/
def encode : List Colour → Nat
  | [] => 0
  | colour :: rest => colour.digit + 3 * encode rest

/-- Zero if the guess wins, or else a number for its feedback: at most 243 with five letters. -/
def code (guess secret : Word) : Nat :=
  if guess = secret then 0 else encode (feedback guess secret) + 1

/-- Colours of one length that have the same number are the same. -/
theorem encode_injective : ∀ {one other : List Colour},
    one.length = other.length → encode one = encode other → one = other
  | [], [], _, _ => rfl
  | first :: one, second :: other, lengths, same => by
    have ⟨heads, tails⟩ : first = second ∧ encode one = encode other := by
      cases first <;> cases second <;> simp [encode, Colour.digit] at same ⊢ <;> omega
    rw [heads, encode_injective (Nat.succ.inj lengths) tails]

/-- Each pair of letters gets one colour. -/
theorem length_colours (spare : List Char) (pairs : List (Char × Char)) :
    (colours spare pairs).length = pairs.length := by
  fun_induction colours <;> simp_all

/-- Only a win has the code zero. -/
theorem code_eq_zero {guess secret : Word} : code guess secret = 0 ↔ guess = secret := by
  simp [code]

/-- Secrets of one length that have the same code give the same feedback. -/
theorem feedback_eq_of_code {guess one other : Word} (lengths : one.length = other.length)
    (same : code guess one = code guess other) : feedback guess one = feedback guess other := by
  by_cases wins : guess = one
  · have alsoWins : guess = other := code_eq_zero.mp (same ▸ code_eq_zero.mpr wins)
    rw [← wins, ← alsoWins]
  · apply encode_injective
    · simp [feedback, length_colours, lengths]
    · grind [code]
