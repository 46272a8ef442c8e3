import Std.Data.HashSet
import Checker.Game
import Program.Files
import Program.Options

/-! From two word lists to the game that the theorem is about. -/

/-- The most letters in a word. -/
def maxLength : Nat := 12

/-- The most secrets in a game. -/
def maxSecrets : Nat := 65535

/-- The most secrets times guesses: the bytes in the checker's table. -/
def maxPairs : Nat := 2 ^ 31

/-- The words of a list, in lower case. All have one length: `expected`, if that is given. -/
def readWords (path : String) (expected : Option Nat) : IO (Array Word) := do
  let mut words : Array Word := #[]
  for (line, number) in (← readLines path).zipIdx 1 do
    let refuse {α} (cause : String) : IO α := throw (.userError s!"{path}, line {number}: {cause}")
    let some line := line | refuse "it is not UTF-8"
    if line.isEmpty then continue
    if line.length > maxLength || line.any fun letter => letter ≤ ' ' || letter == ',' then
      refuse s!"it is not one word of at most {maxLength} letters"
    let word := line.toList.map Char.toLower
    let length := expected.getD (words.getD 0 word).length
    if word.length != length then
      refuse s!"'{line}' does not have {length} letters, as the first secret does"
    words := words.push word
  return words

/-- The words that are not `known`, each once and in their order. -/
def newWords (known words : Array Word) : Array Word := Id.run do
  let mut seen := Std.HashSet.ofArray known
  let mut fresh := #[]
  for word in words do
    if !seen.contains word then
      seen := seen.insert word
      fresh := fresh.push word
  return fresh

/-- The game with these lists and the rules in `options`. -/
def readGame (secretsPath guessesPath : String) (options : Options) : IO Game := do
  let secrets := newWords #[] (← readWords secretsPath none)
  let some first := secrets[0]? | throw (.userError s!"{secretsPath} has no words")
  let guesses := newWords secrets (← readWords guessesPath first.length)
  if secrets.size > maxSecrets || secrets.size * (secrets.size + guesses.size) > maxPairs then
    throw (.userError "the limits are 65,535 secrets, and 2^31 secrets times guesses")
  return ⟨secrets.toList, guesses.toList, options.hard, options.limit⟩
