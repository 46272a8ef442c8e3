/-! Sorting candidates into groups by their codes. -/

/-- Cuts a list of codes and candidates wherever the code changes. -/
def runs : List (Nat × Nat) → List (Nat × List Nat)
  | [] => []
  | (code, secret) :: rest =>
    match runs rest with
    | [] => [(code, [secret])]
    | (next, members) :: others =>
      if code = next then (code, secret :: members) :: others
      else (code, [secret]) :: (next, members) :: others

/-- Each code that `grade` gives, with its candidates in their order. -/
@[specialize] def groups (grade : Nat → Nat) (candidates : List Nat) : List (Nat × List Nat) :=
  let graded := candidates.map fun secret => (grade secret, secret)
  runs (graded.mergeSort fun one other => one.1 ≤ other.1)

/-- Cutting a list loses nothing and adds nothing. -/
theorem flatMap_runs (graded : List (Nat × Nat)) :
    (runs graded).flatMap (·.2) = graded.map (·.2) := by
  fun_induction runs <;> simp_all

/-- The members of a run came with its code. -/
theorem mem_of_mem_runs (graded : List (Nat × Nat)) :
    ∀ run ∈ runs graded, ∀ secret ∈ run.2, (run.1, secret) ∈ graded := by
  fun_induction runs <;> simp_all <;> grind

/-- Each candidate is in just one group. -/
theorem groups_perm (grade : Nat → Nat) (candidates : List Nat) :
    ((groups grade candidates).flatMap (·.2)).Perm candidates := by
  rw [groups, flatMap_runs]
  exact ((List.mergeSort_perm _ _).map _).trans (by simp [Function.comp_def])

/-- The members of a group are candidates that have its code. -/
theorem mem_groups {grade : Nat → Nat} {candidates : List Nat} {group : Nat × List Nat}
    (isGroup : group ∈ groups grade candidates) {secret : Nat} (member : secret ∈ group.2) :
    secret ∈ candidates ∧ grade secret = group.1 := by
  have graded := mem_of_mem_runs _ group isGroup secret member
  grind [List.mem_mergeSort]
