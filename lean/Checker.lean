import Checker.Examples
import Checker.Soundness

/-!
The theorem: what it means when `check` accepts. docs/lean.md says what is then still trusted.

To believe it, read `Checker/Game.lean`, which has all that `Game.Achieves` rests on. Lean checks
the rest, which is, in the order to read it:

* `Bound`, `Hint`, `Code`, `Table`, `Position`: the data that the checker works on;
* `Player`: what a claim means; `Plain`, `Groups`, `Cost`, `Rule`: why the rule is sound;
* `Book`, `Repeats`, `Listed`, `Claim`, `Check`: the checker, each step with its proof;
* `Soundness`: from claims to whole games.
-/

variable {game : Game} {claims : List Claim} {opening : List Word} {least total : Nat}

/-- If a number is accepted, no legal strategy with that opening has a lower total. -/
theorem no_lower_total (accepted : check game claims = .ok ⟨opening, .finite least⟩) :
    game.Achieves opening total → least ≤ total :=
  fun achieves => Bound.finite_le_finite.mp (check_sound accepted achieves)

/-- If `inf` is accepted, no legal strategy with that opening wins every game within the limit. -/
theorem no_strategy (accepted : check game claims = .ok ⟨opening, .infinite⟩) :
    ¬ game.Achieves opening total :=
  fun achieves => Bound.not_infinite_le (check_sound accepted achieves)

/-- info: 'no_lower_total' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms no_lower_total

/-- info: 'no_strategy' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms no_strategy
