import Checker.Groups
import Checker.Player

/-! What a guess costs at least: one for each candidate, plus the bounds of its groups. -/

/-- The cost of a guess whose codes `grade` gives, when `boundOf` gives the bound of a group. -/
@[specialize] def guessCost (grade : Nat → Nat) (boundOf : List Nat → Bound)
    (candidates : List Nat) : Bound :=
  let costs := (groups grade candidates).map fun (code, members) =>
    .finite members.length + if code = 0 then .finite 0 else boundOf members
  costs.foldr (· + ·) (.finite 0)

namespace Player

variable {table : Table} {player : Player} {position : Position}

/-- Some candidates, each once, that the next guess misses and does not tell apart. -/
structure IsGroup (table : Table) (player : Player) (position : Position) (group : List Nat) where
  distinct : group.Nodup
  subset : ∀ one ∈ group, one ∈ position.candidates
  misses : ∀ one ∈ group, player.guess ≠ table.word one
  alike : ∀ one ∈ group, player.after table one = player.after table (group.headD 0)

/-- Candidates that share a code other than zero are a group. -/
theorem Solves.isGroup (solves : player.Solves table position) {group : List Nat} {shared : Nat}
    (distinct : group.Nodup) (misses : shared ≠ 0)
    (graded : ∀ one ∈ group,
      one ∈ position.candidates ∧ code player.guess (table.word one) = shared) :
    IsGroup table player position group where
  distinct := distinct
  subset one member := (graded one member).1
  misses one member wins := misses ((graded one member).2 ▸ code_eq_zero.mpr wins)
  alike one member := by
    have ⟨isCandidate, sameCode⟩ := graded one member
    have ⟨headIsCandidate, headCode⟩ := graded (group.headD 0) (by cases group <;> simp_all)
    refine after_eq (solves.secrets _ isCandidate) (solves.secrets _ headIsCandidate) ?_
    rw [sameCode, headCode]

/-- Whoever solves a position goes on to solve each of its groups. -/
theorem Solves.after (solves : player.Solves table position) {group : List Nat}
    (isGroup : IsGroup table player position group) :
    (player.after table (group.headD 0)).Solves table
      (position.after table player.guess group) where
  distinct := isGroup.distinct
  secrets one member := solves.secrets one (isGroup.subset one member)
  inTime := Bound.le_pred solves.inTime
  wins one member := by
    rw [← isGroup.alike one member]
    have won := solves.wins one (isGroup.subset one member)
    exact (length_of_miss won (isGroup.misses one member)).1
  hinted word allowed := by
    have ⟨listed, respects⟩ := allowed
    have before := solves.hinted word
      ⟨listed, fun hard turn played => respects hard turn (List.mem_append_left _ played)⟩
    simp only [Position.allows, Position.after, Position.play, List.all_eq_true] at before ⊢
    split
    next hard =>
      have latest := respects hard _ (List.mem_append_right _ List.mem_cons_self)
      exact fun hint given =>
        (Hint.mem_union.mp given).elim (before hint) (Hint.allows_of_respects latest)
    next => exact before

/-- A sum in which each term is one higher is higher by the number of terms. -/
theorem sum_succ {high low : Nat → Nat} {list : List Nat}
    (step : ∀ one ∈ list, high one = low one + 1) :
    (list.map high).sum = list.length + (list.map low).sum := by
  induction list <;> grind

/-- A group costs one guess for each member, and then what is played for it. -/
theorem Solves.total_group (solves : player.Solves table position) {group : List Nat}
    (isGroup : IsGroup table player position group) :
    player.total table group =
      group.length + (player.after table (group.headD 0)).total table group := by
  refine sum_succ fun one member => ?_
  rw [← isGroup.alike one member]
  have won := solves.wins one (isGroup.subset one member)
  exact (length_of_miss won (isGroup.misses one member)).2

/-- Games that are won take a guess each at least. -/
theorem length_le_total {group : List Nat} (wins : ∀ one ∈ group, 0 < player.length table one) :
    group.length ≤ player.total table group := by
  unfold total
  induction group <;> grind

/-- Bounds on some groups add up to a bound on them all. -/
theorem sum_le_total {all : List (Nat × List Nat)} {cost : Nat × List Nat → Bound}
    (each : ∀ group ∈ all, cost group ≤ .finite (player.total table group.2)) :
    (all.map cost).foldr (· + ·) (.finite 0) ≤
      .finite (player.total table (all.flatMap (·.2))) := by
  induction all with
  | nil => simp
  | cons group rest ih =>
    have ⟨first, others⟩ := List.forall_mem_cons.mp each
    simpa [total] using Bound.add_le first (ih others)

end Player

/-- If the bounds of its groups hold, the cost of a guess holds for all who play it next. -/
theorem guessCost_holds {table : Table} {position : Position} {guess : Word} {later : List Word}
    {grade : Nat → Nat} {boundOf : List Nat → Bound}
    (grades : ∀ secret, table.IsSecret secret → grade secret = code guess (table.word secret))
    (bounds : ∀ group, Holds table (position.after table guess group) later (boundOf group)) :
    Holds table position (guess :: later) (guessCost grade boundOf position.candidates) := by
  intro player solves opens
  obtain ⟨rfl, opensLater⟩ := opens.cons (table := table)
  have partition := groups_perm grade position.candidates
  rw [Player.total, ← (partition.map _).sum_nat]
  refine Player.sum_le_total fun ⟨shared, group⟩ listed => ?_
  have graded : ∀ one ∈ group,
      one ∈ position.candidates ∧ code player.guess (table.word one) = shared := by
    intro one member
    have ⟨isCandidate, hasCode⟩ := mem_groups listed member
    exact ⟨isCandidate, grades one (solves.secrets one isCandidate) ▸ hasCode⟩
  by_cases wins : shared = 0
  · have oneEach := Player.length_le_total fun one member => solves.wins one (graded one member).1
    simp only [if_pos wins]
    exact Bound.finite_le_finite.mpr oneEach
  · have distinct := (List.pairwise_flatMap.mp (partition.nodup_iff.mpr solves.distinct)).1 _ listed
    have isGroup := solves.isGroup distinct wins graded
    simp only [if_neg wins, solves.total_group isGroup]
    exact Bound.add_le (by simp) (bounds group _ (solves.after isGroup) (opensLater _))
