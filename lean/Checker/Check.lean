import Checker.Claim

/-! The checker: a pure function of a game and some claims, wherever those came from. -/

/-- Why a certificate is not accepted: the line at fault, and what is wrong with it. -/
structure Refusal where
  line : Nat
  cause : String

/-- What an accepted certificate shows: the bare guesses and the bound on its last line. -/
structure Result where
  opening : List Word
  bound : Bound

/-- What the last claim says, which must be about the start of the game. -/
def lastResult (game : Game) (claims : List Claim) : Except Refusal Result :=
  match claims.getLast? with
  | none => .error ⟨1, "it has no claims"⟩
  | some last =>
    if last.position = .start game then .ok ⟨last.opening, last.bound⟩
    else .error ⟨last.line,
      "the last claim must be about the start; the file is cut short, or for a later position"⟩

/-- The first claim that the book and the claims before it do not confirm. -/
def Book.firstRefusal? {table : Table} (book : Book table) : List Claim → Option Refusal
  | [] => none
  | claim :: rest =>
    match found : book.flaw? claim with
    | some cause => some ⟨claim.line, cause⟩
    | none => (book.record claim found).firstRefusal? rest

/-- The refusal of a game that has no table. -/
def unfitGame : Refusal := ⟨1, "the secrets must be distinct and have one length"⟩

/-- Checks every claim, and gives what the last one says. -/
def check (game : Game) (claims : List Claim) : Except Refusal Result :=
  match lastResult game claims with
  | .error refusal => .error refusal
  | .ok result =>
    match Table.of? game with
    | none => .error unfitGame
    | some table => ((Book.empty : Book table).firstRefusal? claims).elim (.ok result) .error
