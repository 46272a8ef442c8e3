import Checker.Game

/-! Hard mode's demands, in a form that is the same for all histories that demand the same. -/

/-- One demand on every later guess. -/
inductive Hint
  | green (place : Nat) (letter : Char)
  | copies (letter : Char) (least : Nat)
  deriving DecidableEq, Hashable, Ord

namespace Hint

/-- Whether `word` meets the hint. -/
def allows (word : Word) : Hint → Bool
  | green place letter => word[place]? == some letter
  | copies letter least => least ≤ word.count letter

/-- The hints of one turn. Two copies of a letter also give the hint of one copy. -/
def ofTurn (guess : Word) (shown : List Colour) : List Hint :=
  let tiles := guess.zip shown
  let greens := guess.zipIdx.filter fun (_, place) => shown[place]? = some .green
  let copiesOf (letter : Char) : List Hint :=
    let coloured := tiles.count (letter, .green) + tiles.count (letter, .yellow)
    (List.range' 1 coloured).map (copies letter)
  greens.map (fun (letter, place) => green place letter) ++ guess.flatMap copiesOf

/-- The hints of both lists, in order and each once. -/
def union (one other : List Hint) : List Hint :=
  (one ++ other).eraseDups.mergeSort fun first second => (compare first second).isLE

/-- A union has no hint of its own. -/
theorem mem_union {hint : Hint} {one other : List Hint} :
    hint ∈ union one other ↔ hint ∈ one ∨ hint ∈ other := by
  simp [union]

/-- The hints of a turn demand no more than hard mode does. -/
theorem allows_of_respects {word guess : Word} {shown : List Colour} {hint : Hint}
    (respects : Respects word guess shown) (given : hint ∈ ofTurn guess shown) :
    hint.allows word := by
  simp only [ofTurn, List.mem_append, List.mem_map, List.mem_filter, List.mem_flatMap] at given
  rcases given with ⟨⟨letter, place⟩, ⟨atPlace, isGreen⟩, rfl⟩ | ⟨letter, guessed, least, few, rfl⟩
  · have atPlace : guess[place]? = some letter := List.mem_zipIdx_iff_getElem?.mp atPlace
    have stays := respects.1 place (by grind) (by simpa using isGreen)
    simp [allows, stays, atPlace]
  · have enough := respects.2 letter guessed
    have few := List.mem_range'_1.mp few
    simp only [allows, decide_eq_true_eq]
    omega

end Hint
