import Lean.Data.Json

/-! # JSON lines: one request on each line of stdin, one reply on each line of stdout -/

namespace Tracing

open Lean

/-- The field `key` of a request. -/
def field (α : Type) [FromJson α] (request : Json) (key : String) : IO α :=
  IO.ofExcept <| (request.getObjValAs? α key).mapError (s!"bad field \"{key}\": {·}")

/-- Answers requests until stdin ends. A failure is answered with `{"error": text}`. -/
def answerRequests (answer : Json → IO Json) : IO Unit := do
  let stdin ← IO.getStdin
  let stdout ← IO.getStdout
  repeat
    let line ← stdin.getLine
    if line.isEmpty then break
    let reply ← try answer (← IO.ofExcept (Json.parse line))
      catch error => pure (json% {error: $(toString error)})
    stdout.putStrLn reply.compress
    stdout.flush

end Tracing
