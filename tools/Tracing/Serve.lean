import Tracing.Protocol
import Tracing.Prover

/-! # The requests of a prover: load a file, open a theorem, try a tactic -/

namespace Tracing

open Lean

/-- What the server remembers. -/
structure Server where
  /-- The imported environments. -/
  cache : ImportCache
  /-- The initial state of each theorem, by its user-facing name. The latest file wins a name. -/
  theorems : IO.Ref (Std.HashMap String ProofState)
  /-- The states that were handed out. The identifier of a state is its index. -/
  states : IO.Ref (Array ProofState)

/-- A server that has loaded nothing. -/
def Server.new : IO Server :=
  return { cache := ← IO.mkRef {}, theorems := ← IO.mkRef {}, states := ← IO.mkRef #[] }

/-- Elaborates a file, and remembers the initial state of each tactic proof. -/
def Server.load (server : Server) (path : String) (module : Name) : IO Json := do
  let file ← elaborate server.cache path module fun command _ =>
    (theoremsIn command.stx).filterMapM (initialState? command)
  let named := file.results.map fun state =>
    (toString (privateToUserName state.problem.name), state)
  server.theorems.modify (·.insertMany named)
  return json% {theorems: $(named.map (·.1)), errors: $(file.errors)}

/-- Hands out a state. -/
def Server.publish (server : Server) (state : ProofState) : IO Json := do
  let (goals, _) ← state.run (printGoals state.goals)
  let id ← server.states.modifyGet fun states => (states.size, states.push state)
  return json% {state: $id, goals: $goals}

/-- Answers one request. -/
def Server.answer (server : Server) (request : Json) : IO Json := do
  match ← field String request "op" with
  | "load" => server.load (← field String request "path") (← field String request "module").toName
  | "open" =>
    let name ← field String request "name"
    let some state := (← server.theorems.get)[name]?
      | throw <| .userError s!"no tactic proof named {name} is loaded"
    server.publish state
  | "tactic" =>
    let id ← field Nat request "state"
    let some state := (← server.states.get)[id]? | throw <| .userError s!"unknown state {id}"
    let next ← state.step (← field String request "tactic")
    if next.goals.isEmpty then return json% {proved: true, goals: "no goals"}
    server.publish next
  | op => throw <| .userError s!"unknown op {op}"

end Tracing
