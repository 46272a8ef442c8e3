/-! Whole numbers with infinity, for the bound of a claim and for the turns that are left. -/

/-- A whole number, or one above them all. -/
inductive Bound
  | finite (value : Nat)
  | infinite
  deriving DecidableEq

namespace Bound

/-- Whether the first is at most the second. -/
def atMost : Bound → Bound → Bool
  | _, infinite => true
  | infinite, finite _ => false
  | finite one, finite other => one ≤ other

/-- The sum, which is infinite if either is. -/
def add : Bound → Bound → Bound
  | finite one, finite other => finite (one + other)
  | _, _ => infinite

/-- One less, but not under zero. -/
def pred : Bound → Bound
  | finite value => finite (value - 1)
  | infinite => infinite

instance : LE Bound := ⟨fun one other => one.atMost other⟩
instance : DecidableLE Bound := fun one other => inferInstanceAs (Decidable (one.atMost other))
instance : Add Bound := ⟨add⟩
instance : Max Bound := maxOfLe

instance : ToString Bound where
  toString
    | finite value => toString value
    | infinite => "inf"

variable {a b c : Bound} {m n : Nat}

/-- Finite bounds compare as numbers do. -/
@[simp] theorem finite_le_finite : finite m ≤ finite n ↔ m ≤ n := decide_eq_true_iff

/-- Nothing is above infinity. -/
@[simp] theorem le_infinite : a ≤ infinite := by cases a <;> rfl

/-- No number reaches infinity. -/
@[simp] theorem not_infinite_le : ¬ infinite ≤ finite n := Bool.false_ne_true

/-- The order is transitive. -/
theorem le_trans (first : a ≤ b) (second : b ≤ c) : a ≤ c := by
  cases a <;> cases b <;> cases c <;> simp_all
  omega

/-- Bounds on two numbers add up to a bound on their sum. -/
theorem add_le (first : a ≤ finite m) (second : b ≤ finite n) : a + b ≤ finite (m + n) := by
  cases a <;> cases b <;> try contradiction
  exact finite_le_finite.mpr (Nat.add_le_add (by simpa using first) (by simpa using second))

/-- The higher of two bounds is a bound. -/
theorem max_le (first : a ≤ c) (second : b ≤ c) : max a b ≤ c := by
  show (if a ≤ b then b else a) ≤ c
  split <;> assumption

/-- Taking one from each side keeps the order. -/
theorem le_pred (le : finite n ≤ a) : finite (n - 1) ≤ a.pred := by
  cases a <;> simp_all [pred]
  omega

end Bound
