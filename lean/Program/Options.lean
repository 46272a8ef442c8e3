/-! The command line. -/

/-- The files, and the rules of the game. -/
structure Options where
  files : Array String := #[]
  hard : Bool := false
  limit : Option Nat := none

/-- How to call the program. -/
def usage : String := "usage: check SECRETS GUESSES CERTIFICATE [--hard] [--max-guesses N]"

/-- A number in plain digits, of no more than a certificate's bounds may have. -/
def number? (digits : String) : Option Nat :=
  if digits.length ≤ 39 && digits.all Char.isDigit then digits.toNat? else none

/-- Adds what the arguments say to `options`. -/
def Options.parse (options : Options) : List String → Except String Options
  | [] => pure options
  | "--hard" :: rest => parse { options with hard := true } rest
  | ["--max-guesses"] => throw "--max-guesses needs a number"
  | "--max-guesses" :: digits :: rest =>
    match number? digits with
    | none | some 0 => throw s!"--max-guesses needs a number from 1 up, not '{digits}'"
    | limit => parse { options with limit } rest
  | argument :: rest =>
    if argument.startsWith "-" && argument != "-" then
      throw s!"this checker has no option '{argument}'\n{usage}"
    else parse { options with files := options.files.push argument } rest
