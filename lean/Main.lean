import Program.Progress
import Program.Reading
import Program.WordLists

/-! The program: reads a game and a certificate, and prints what `check` gives. -/

/-- The game, so that a reader can see that it is the one meant. -/
def Game.describe (game : Game) : String :=
  let words := game.secrets.length + game.guesses.length
  let mode := if game.hard then "hard" else "normal"
  let limit := game.limit.elim "no limit" (s!"a limit of {·}")
  s!"Secrets: {game.secrets.length}. Guesses: {words}. Rules: {mode} mode, with {limit}."

/-- What the theorem says of a result. -/
def Result.describe (result : Result) : String :=
  let opens := if result.opening = [] then "" else s!" that opens with {showWords result.opening}"
  match result.bound with
  | .finite least => s!"The certificate holds: no strategy{opens} has a total under {least}."
  | .infinite => s!"The certificate holds: no strategy{opens} wins every game within the limit."

/-- Reports a refusal, and gives the exit status for it. -/
def refuse (refusal : Refusal) : IO UInt32 := do
  IO.eprintln s!"The certificate is refused: line {refusal.line}: {refusal.cause}."
  return 1

/-- Checks the certificate that the arguments name. Throws on bad input. -/
def run (arguments : List String) : IO UInt32 := do
  let options ← IO.ofExcept (Options.parse {} arguments)
  let #[secrets, guesses, certificate] := options.files
    | throw (.userError s!"give three files\n{usage}")
  if secrets = "-" || guesses = "-" then
    throw (.userError "only the certificate can come from standard input")
  let game ← readGame secrets guesses options
  match readClaims game (← readLines certificate) with
  | .error refusal => refuse refusal
  | .ok claims =>
    match (← checkAloud game claims).val with
    | .error refusal => refuse refusal
    | .ok result =>
      IO.println game.describe
      IO.println result.describe
      return 0

/-- Exits with 0 if the certificate holds, 1 if it is refused, and 2 on bad input. -/
def main (arguments : List String) : IO UInt32 := do
  if arguments.contains "--help" then
    IO.println usage
    return 0
  try run arguments
  catch error =>
    IO.eprintln s!"Error: {error}"
    return 2
