import Checker.Game

/-! Known answers, to show that the trusted definitions mean what they say and can be met. -/

namespace Examples

/-- The colours of a guess for a secret. -/
def shown (guess secret : String) : List Colour := feedback guess.toList secret.toList

-- A letter is yellow only as often as the secret has it to spare, and greens come first.
example : shown "speed" "abide" = [.grey, .grey, .yellow, .grey, .yellow] := by decide
example : shown "speed" "erase" = [.yellow, .grey, .yellow, .yellow, .grey] := by decide
example : shown "geese" "those" = [.grey, .grey, .grey, .green, .green] := by decide

/-- Whether hard mode lets `word` follow that guess for that secret. -/
abbrev MayFollow (word guess secret : String) : Prop :=
  Respects word.toList guess.toList (shown guess secret)

-- Two yellow Es need two Es, a green may not move, and neither greys nor yellows need change.
example : ¬ MayFollow "mouse" "speed" "erase" := by decide
example : ¬ MayFollow "steal" "geese" "those" := by decide
example : MayFollow "speed" "speed" "erase" := by decide

/-- Three secrets that differ in one place, and a further guess that tells them apart. -/
def game (hard : Bool) (limit : Option Nat) : Game :=
  ⟨["bill".toList, "fill".toList, "hill".toList], ["fish".toList], hard, limit⟩

/-- Tries the secrets in their order. -/
def inOrder : Strategy := fun history => (game false none).secrets.getD history.length []

/-- Tries BILL, then FISH, which drops the green Ls, and then the word that is left. -/
def probing : Strategy
  | [] => "bill".toList
  | [_] => "fish".toList
  | [_, (_, .green :: _)] => "fill".toList
  | _ => "hill".toList

-- Totals are achieved: 1 + 2 + 3 in hard mode, and 1 + 3 + 3 in normal mode.
example : (game true (some 3)).Achieves [] 6 := ⟨inOrder, 3, [1, 2, 3], by simp, by decide⟩
example : (game false none).Achieves ["bill".toList] 7 :=
  ⟨probing, 3, [1, 3, 3], by rintro (_ | _) <;> simp [probing], by decide⟩

-- A game is lost when the turns run out, or by a guess that hard mode forbids or no list has.
example : (game false none).play inOrder "hill".toList 2 [] = none := by decide
example : (game true none).play probing "hill".toList 3 [] = none := by decide
example : (game false none).play (fun _ => "mill".toList) "mill".toList 3 [] = none := by decide

end Examples
