import Checker.Check
import Program.Options

/-! From the text of a certificate to claims. The theorem holds whatever claims come of it. -/

/-- The first line of a certificate. -/
def header : String := "wordsieve-certificate 1"

/-- The most turns on a line. -/
def maxSteps : Nat := 300

/-- The most bytes on a line, which is more than that many turns take. -/
def maxLineBytes : Nat := 20000

/-- The most candidates and hints in all claims together. -/
def maxHeld : Nat := 100000000

/-- What is said of a line that cannot be read. -/
def malformed : String := "it is no claim about words of this length, such as 'salet=bbybb 290'"

/-- A game as the parser needs it. -/
structure Reader where
  secrets : Array Word
  length : Nat
  hard : Bool
  start : Position

/-- Each step of a line, with the position after it. Most lines begin as the one before does. -/
abbrev Path := List (String × Position)

/-- The colour that a letter stands for. -/
def colour? : Char → Option Colour
  | 'b' => some .grey
  | 'y' => some .yellow
  | 'g' => some .green
  | _ => none

/-- A number, or `inf`. -/
def bound? (text : String) : Option Bound :=
  if text = "inf" then some .infinite else (number? text).map .finite

namespace Reader

variable (reader : Reader)

/-- The word that `text` begins with, and what follows the `mark` after it. -/
def wordAnd? (text : String) (mark : Char) : Option (Word × List Char) := do
  let (word, next :: rest) := text.toList.splitAt reader.length | none
  guard (next = mark)
  return (word, rest)

/-- Which secrets are of a family such as `fight~1`. -/
def family? (text : String) : Option (Nat → Bool) := do
  let (word, digits) ← reader.wordAnd? text '~'
  let place ← number? (.ofList digits)
  guard (1 ≤ place ∧ place ≤ reader.length)
  let others := word.eraseIdx (place - 1)
  return fun secret => (reader.secrets.getD secret []).eraseIdx (place - 1) == others

/-- The position after a turn such as `salet=bbybb`. -/
def turn? (before : Position) (text : String) : Option Position := do
  let (guess, letters) ← reader.wordAnd? text '='
  guard (letters.length = reader.length)
  let shown ← letters.mapM colour?
  let fits (secret : Nat) := feedback guess (reader.secrets.getD secret []) == shown
  return before.play reader.hard (guess, shown) (before.candidates.filter fits)

/-- The position after a turn or a family. -/
def step (before : Position) (text : String) : Except String Position := do
  let some next := (reader.family? text).map before.only <|> reader.turn? before text
    | throw malformed
  if next.candidates.isEmpty then throw "no secret of this game fits its turns"
  return next

/-- The path of some steps from `before`, taking over what it shares with the `latest` path. -/
def walk (before : Position) (latest : Path) : List String → Except String Path
  | [] => pure []
  | text :: rest => do
    if let (old, next) :: further := latest then
      if old = text then return (text, next) :: (← walk next further rest)
    let next ← reader.step before text
    return (text, next) :: (← walk next [] rest)

/-- What must reach a claim with these bare guesses, and these fields after its bound. -/
def reason? : List String → List String → Option Reason
  | [], [] => some .everyGuess
  | bare, [] => some (.playing (bare.map String.toList))
  | [], [family] => (reader.family? family).map .parts
  | _, _ => none

/-- The claim on one line, and its path. -/
def claim (latest : Path) (line : Nat) (text : String) : Except String (Claim × Path) := do
  if text = "objective worst" then throw s!"this checker is for totals, not for '{text}'"
  if text.utf8ByteSize > maxLineBytes then throw s!"the limit is {maxLineBytes} bytes on a line"
  let turns :: bound :: more := text.splitOn " " | throw malformed
  let steps := if turns = "-" then [] else turns.splitOn ","
  if steps.length > maxSteps then throw s!"the limit is {maxSteps} turns"
  let (played, bare) := steps.span (·.length != reader.length)
  unless bare.all (·.length == reader.length) do throw malformed
  let (some bound, some reason) := (bound? bound, reader.reason? bare more) | throw malformed
  let path ← reader.walk reader.start latest played
  let position := path.getLast?.elim reader.start (·.2)
  return (⟨line, position, bound, reason⟩, path)

end Reader

/-- The claims on the lines of a certificate, where `none` is a line that is not UTF-8. -/
def readClaims (game : Game) (lines : Array (Option String)) : Except Refusal (List Claim) := do
  if lines[0]? != some (some header) then throw ⟨1, s!"a certificate begins with '{header}'"⟩
  let reader : Reader :=
    ⟨game.secrets.toArray, (game.secrets.headD []).length, game.hard, .start game⟩
  let mut claims := #[]
  let mut latest := []
  let mut held := 0
  for text in lines[1:] do
    let line := claims.size + 2
    let some text := text | throw ⟨line, "it is not UTF-8"⟩
    let (claim, path) ← (reader.claim latest line text).mapError (Refusal.mk line)
    claims := claims.push claim
    latest := path
    held := held + claim.position.candidates.length + claim.position.hints.length
    if held > maxHeld then throw ⟨line, "the claims pass the limit of 100 million candidates"⟩
  return claims.toList
