import Checker.Position

/-! What a claim means: a statement about every strategy that is part of the way through a game. -/

/-- A strategy, the turns that it has played, and how many more it may take. -/
structure Player where
  strategy : Strategy
  history : List Turn
  turns : Nat

namespace Player

variable (table : Table) (player : Player)

/-- Its next guess. -/
def guess : Word := player.strategy player.history

/-- The player once that guess has been answered for `secret`. -/
def after (secret : Nat) : Player where
  strategy := player.strategy
  history := player.history ++ [(player.guess, feedback player.guess (table.word secret))]
  turns := player.turns - 1

/-- How many more guesses it takes to find `secret`, or zero if it fails. -/
def length (secret : Nat) : Nat :=
  (table.game.play player.strategy (table.word secret) player.turns player.history).getD 0

/-- Its guesses from here on, summed over `candidates`. -/
def total (candidates : List Nat) : Nat := (candidates.map (player.length table)).sum

/-- It plays the guesses in `opening` next, whatever their colours. -/
def Opens (opening : List Word) : Prop :=
  ∀ later, ∀ guess ∈ opening[later.length]?, player.strategy (player.history ++ later) = guess

/-- It wins the game of each candidate, with no more freedom than `position` gives. -/
structure Solves (position : Position) : Prop where
  distinct : position.candidates.Nodup
  secrets : ∀ secret ∈ position.candidates, table.IsSecret secret
  hinted : ∀ word, table.game.Allows player.history word → position.allows word
  inTime : .finite player.turns ≤ position.left
  wins : ∀ secret ∈ position.candidates, 0 < player.length table secret

end Player

/-- Whoever solves `position`, and plays `opening` next, takes at least `bound` more guesses. -/
def Holds (table : Table) (position : Position) (opening : List Word) (bound : Bound) : Prop :=
  ∀ player : Player, player.Solves table position → player.Opens opening →
    bound ≤ .finite (player.total table position.candidates)

namespace Player

variable {table : Table} {player : Player} {secret : Nat}

/-- A game that is won takes at least one guess, and no more than it may. -/
theorem play_range {game : Game} {strategy : Strategy} {word : Word} {turns length : Nat}
    {history : List Turn} (won : game.play strategy word turns history = some length) :
    0 < length ∧ length ≤ turns := by
  fun_induction Game.play generalizing length <;> grind [Option.map_eq_some_iff]

/-- No game is longer than the turns allow. -/
theorem length_le_turns : player.length table secret ≤ player.turns := by
  unfold length
  cases won : table.game.play player.strategy (table.word secret) player.turns player.history
  · simp
  · exact (play_range won).2

/-- A player that wins some game makes a legal guess. -/
theorem guess_allowed (wins : 0 < player.length table secret) :
    table.game.Allows player.history player.guess := by
  unfold length Game.play at wins
  grind [guess]

/-- A game that the next guess misses is won afterwards, and is one guess longer for it. -/
theorem length_of_miss (wins : 0 < player.length table secret)
    (misses : player.guess ≠ table.word secret) :
    0 < (player.after table secret).length table secret ∧
      player.length table secret = (player.after table secret).length table secret + 1 := by
  have allowed := guess_allowed wins
  obtain ⟨strategy, history, _ | turns⟩ := player
  · simp [length, Game.play] at wins
  · simp only [guess] at allowed misses
    simp only [length, after, guess, Game.play, if_neg misses, if_neg (not_not_intro allowed),
      Nat.add_sub_cancel] at wins ⊢
    generalize won : table.game.play strategy _ turns _ = rest at wins ⊢
    cases rest
    · simp at wins
    · exact ⟨(play_range won).1, rfl⟩

/-- Only the next guess is found in one. -/
theorem guess_eq_of_length (wins : 0 < player.length table secret)
    (short : player.length table secret ≤ 1) : player.guess = table.word secret := by
  apply Decidable.byContradiction
  intro misses
  have := length_of_miss wins misses
  omega

/-- Secrets that have the same code are played alike. -/
theorem after_eq {one other : Nat} (first : table.IsSecret one) (second : table.IsSecret other)
    (same : code player.guess (table.word one) = code player.guess (table.word other)) :
    player.after table one = player.after table other := by
  simp [after, Table.feedback_eq first second same]

/-- An empty opening demands nothing. -/
theorem opens_nil : player.Opens [] := by simp [Opens]

/-- Every player opens with its next guess. -/
theorem opens_guess : player.Opens [player.guess] := by
  rintro (_ | _) <;> simp [guess]

/-- An opening is its first guess, and then an opening for whatever that shows. -/
theorem Opens.cons {first : Word} {rest : List Word} (opens : player.Opens (first :: rest)) :
    player.guess = first ∧ ∀ secret, (player.after table secret).Opens rest := by
  refine ⟨by simpa [guess] using opens [] first rfl, fun secret later word next => ?_⟩
  simpa [after] using opens (_ :: later) word (by simpa using next)

/-- A strategy for a set is one for each part of it. -/
theorem Solves.only {position : Position} (solves : player.Solves table position)
    (keeps : Nat → Bool) : player.Solves table (position.only keeps) :=
  { solves with
    distinct := solves.distinct.filter _
    secrets := fun secret kept => solves.secrets secret (List.mem_filter.mp kept).1
    wins := fun secret kept => solves.wins secret (List.mem_filter.mp kept).1 }

end Player

/-- A lower bound holds too. -/
theorem Holds.lower {table : Table} {position : Position} {opening : List Word} {low high : Bound}
    (holds : Holds table position opening high) (le : low ≤ high) :
    Holds table position opening low :=
  fun player solves opens => Bound.le_trans le (holds player solves opens)
