import Checker.Check

/-! From the claims that `check` confirms to whole games, as `Checker.Game` defines them. -/

variable {table : Table} {claims : List Claim}

/-- If no claim is refused, they all hold. -/
theorem Book.all_hold {book : Book table} (passes : book.firstRefusal? claims = none) :
    ∀ claim ∈ claims, Holds table claim.position claim.opening claim.bound := by
  fun_induction Book.firstRefusal? with
  | case1 => simp
  | case2 => contradiction
  | case3 _ _ _ flawless ih => exact List.forall_mem_cons.mpr ⟨holds_of_no_flaw flawless, ih passes⟩

/-- The candidates at the start are the secrets. -/
theorem Table.map_word_start :
    (Position.start table.game).candidates.map table.word = table.game.secrets := by
  refine List.ext_getElem (by simp [Position.start]) fun secret _ isSecret => ?_
  simp [Position.start, Table.word_eq isSecret]

/-- A bound that holds at the start is a bound on every total that can be achieved. -/
theorem Holds.le_achieved {opening : List Word} {bound : Bound} {total : Nat}
    (holds : Holds table (.start table.game) opening bound)
    (achieves : table.game.Achieves opening total) : bound ≤ .finite total := by
  obtain ⟨strategy, turns, lengths, opens, inTime, played, rfl⟩ := achieves
  let player : Player := ⟨strategy, [], turns⟩
  have sameLengths :
      (Position.start table.game).candidates.map (player.length table) = lengths := by
    have each := congrArg (List.map (·.getD 0)) played
    rw [← Table.map_word_start] at each
    unfold Player.length
    simpa [Function.comp_def] using each
  have positive : ∀ length ∈ lengths, 0 < length := by
    intro length member
    have ⟨_, _, won⟩ := List.mem_map.mp (played ▸ List.mem_map_of_mem (f := some) member)
    exact (Player.play_range won).1
  have solves : player.Solves table (.start table.game) :=
    { distinct := List.nodup_range
      secrets := fun _ => List.mem_range.mp
      hinted := fun _ _ => rfl
      inTime := by cases limit : table.game.limit <;> simp_all [Position.start, player]
      wins := fun _ member => positive _ (sameLengths ▸ List.mem_map_of_mem member) }
  exact sameLengths ▸ holds player solves opens

/-- What `check` accepts is the last result, and no claim was refused. -/
theorem passes_of_accepted {game : Game} {result : Result}
    (accepted : check game claims = .ok result) :
    lastResult game claims = .ok result ∧
      ∃ table : Table, table.game = game ∧ (.empty : Book table).firstRefusal? claims = none := by
  revert accepted
  fun_cases check with
  | case1 | case2 => nofun
  | case3 last isLast table made =>
    cases passes : (.empty : Book table).firstRefusal? claims with
    | some => nofun
    | none => exact fun same => ⟨isLast.trans same, table, Table.game_of? made, passes⟩

/-- The bound that `check` gives is a bound on every total that its opening can achieve. -/
theorem check_sound {game : Game} {result : Result} {total : Nat}
    (accepted : check game claims = .ok result) (achieves : game.Achieves result.opening total) :
    result.bound ≤ .finite total := by
  obtain ⟨isLast, table, rfl, passes⟩ := passes_of_accepted accepted
  obtain ⟨last, member, atStart, rfl⟩ : ∃ last ∈ claims,
      last.position = .start table.game ∧ result = ⟨last.opening, last.bound⟩ := by
    grind [lastResult, List.mem_of_getLast?]
  exact (atStart ▸ Book.all_hold passes last member).le_achieved achieves
