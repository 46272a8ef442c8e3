/-! Reading files as lines. -/

/-- The most bytes in a file. -/
def maxBytes : Nat := 2 ^ 30

/-- The most lines in a file. -/
def maxLines : Nat := 20000000

/-- The bytes of a file, or of standard input for `-`. -/
def readBytes (path : String) : IO ByteArray := do
  let stream ← if path = "-" then IO.getStdin else .ofHandle <$> IO.FS.Handle.mk path .read
  let mut bytes := ByteArray.empty
  repeat
    let chunk ← stream.read 65536
    if chunk.isEmpty then break
    bytes := bytes ++ chunk
    if bytes.size > maxBytes then throw (.userError "it is over the limit of 1,024 MB")
  return bytes

/-- A line with no byte order mark and no white space around it; `none` if it is not UTF-8. -/
def decodeLine (bytes : ByteArray) : Option String :=
  (String.fromUTF8? bytes).map fun line => (line.dropPrefix "\uFEFF").trimAscii.copy

/-- The lines of a file, without the blank ones at its end. -/
def readLines (path : String) : IO (Array (Option String)) := do
  try
    let bytes ← readBytes path
    let mut lines := #[]
    let mut start := 0
    while start < bytes.size do
      let stop := (bytes.findIdx? (· == '\n'.toUInt8) start).getD bytes.size
      lines := lines.push (decodeLine (bytes.extract start stop))
      start := stop + 1
      if lines.size > maxLines then throw (.userError "it is over the limit of 20 million lines")
    return lines.popWhile (· == some "")
  catch error =>
    let cause := (toString error).takeWhile (· != '\n')
    throw (.userError s!"cannot read '{path}': {cause}")
