import Checker.Code

/-! A game with its words numbered, and the code of every guess for every secret. -/

/-- The byte that stands for all codes too high to be told apart, as longer words have. -/
abbrev overflow : Nat := 255

/-- `get!` gives zero out of range, as `bytes[place]!` does, but with no message. -/
theorem ByteArray.get!_eq (bytes : ByteArray) (place : Nat) : bytes.get! place = bytes[place]! := by
  by_cases inRange : place < bytes.size
  · exact (getElem!_pos bytes.data place inRange).trans (getElem!_pos bytes place inRange).symm
  · exact (getElem!_neg bytes.data place inRange).trans (getElem!_neg bytes place inRange).symm

/-- The code of each guess for one secret. -/
def columnFor (guesses : Array Word) (secret : Word) : ByteArray :=
  ⟨guesses.map fun guess => (min (code guess secret) overflow).toUInt8⟩

/--
All the words that may be guessed, their numbers, and a column of codes for each secret. The secrets
come first, so each has the same number as a secret and as a guess.
-/
structure Table where
  game : Game
  words : Array Word
  numbers : List Nat
  columns : Array ByteArray
  words_eq : words = (game.secrets ++ game.guesses).toArray
  numbers_eq : numbers = List.range words.size
  columns_eq : columns = game.secrets.toArray.map (columnFor words)
  distinct : game.secrets.Nodup
  sameLength : ∀ secret ∈ game.secrets, secret.length = (game.secrets.headD []).length

namespace Table

/-- The table of a game whose secrets are distinct and have one length. -/
def of? (game : Game) : Option Table :=
  if fit : game.secrets.Nodup ∧
      ∀ secret ∈ game.secrets, secret.length = (game.secrets.headD []).length then
    let words := (game.secrets ++ game.guesses).toArray
    let columns := game.secrets.toArray.map (columnFor words)
    some ⟨game, words, List.range words.size, columns, rfl, rfl, rfl, fit.1, fit.2⟩
  else none

variable (table : Table)

/-- The word with that number. -/
def word (number : Nat) : Word := table.words.getD number []

/-- Whether that is the number of a secret. -/
abbrev IsSecret (number : Nat) : Prop := number < table.game.secrets.length

/-- The bytes of the secret with that number. -/
def column (secret : Nat) : ByteArray := table.columns.getD secret .empty

/-- The code of a guess for a secret: from the table, if it fits there. -/
def grade (guess secret : Nat) : Nat :=
  let byte := ((table.column secret).get! guess).toNat
  if byte < overflow then byte else code (table.word guess) (table.word secret)

variable {table} {guess secret one other : Nat}

/-- A table is about the game that it was made for. -/
theorem game_of? {game : Game} (made : of? game = some table) : table.game = game := by
  grind [of?]

/-- Secrets are numbered in the order of their list. -/
theorem word_eq (isSecret : table.IsSecret secret) :
    table.word secret = table.game.secrets[secret] := by
  simp [word, table.words_eq, List.getElem?_append_left isSecret, isSecret]

/-- Every secret may be guessed. -/
theorem lt_size (isSecret : table.IsSecret secret) : secret < table.words.size := by
  grind [table.words_eq]

/-- Every word that may be guessed has a number. -/
theorem exists_number {guess : Word} (listed : guess ∈ table.game.secrets ++ table.game.guesses) :
    ∃ number < table.words.size, table.word number = guess := by
  have ⟨number, small, found⟩ := List.getElem_of_mem listed
  refine ⟨number, by simpa [table.words_eq] using small, ?_⟩
  simp [word, table.words_eq, List.getElem?_eq_getElem small, found]

/-- No two secrets are the same word. -/
theorem word_injective (first : table.IsSecret one) (second : table.IsSecret other)
    (same : table.word one = table.word other) : one = other := by
  rw [word_eq first, word_eq second] at same
  exact (List.getElem_inj table.distinct).mp same

/-- Secrets that have the same code give the same feedback. -/
theorem feedback_eq {guess : Word} (first : table.IsSecret one) (second : table.IsSecret other)
    (same : code guess (table.word one) = code guess (table.word other)) :
    feedback guess (table.word one) = feedback guess (table.word other) := by
  refine feedback_eq_of_code ?_ same
  rw [word_eq first, word_eq second]
  exact (table.sameLength _ (by simp)).trans (table.sameLength _ (by simp)).symm

/-- What the table holds. -/
theorem byte_eq (isGuess : guess < table.words.size) (isSecret : table.IsSecret secret) :
    (table.column secret)[guess]!.toNat =
      min (code (table.word guess) (table.word secret)) overflow := by
  have whole : table.column secret = columnFor table.words (table.word secret) := by
    simp [column, table.columns_eq, word_eq isSecret, isSecret]
  have entry : (columnFor table.words (table.word secret))[guess]! =
      (min (code (table.word guess) (table.word secret)) overflow).toUInt8 := by
    rw [getElem!_pos _ _ (by simpa [columnFor, ByteArray.size] using isGuess)]
    simp [columnFor, ByteArray.getElem_eq_getElem_data, word, isGuess]
  rw [whole, entry]
  simp [overflow]
  omega

/-- Looking a code up gives what working it out does. -/
theorem grade_eq (isGuess : guess < table.words.size) (isSecret : table.IsSecret secret) :
    table.grade guess secret = code (table.word guess) (table.word secret) := by
  simp only [grade, ByteArray.get!_eq, byte_eq isGuess isSecret]
  split <;> omega

end Table
