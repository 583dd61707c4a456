import Tracing.Serve

/-!
# The proof server

After `lake build Tracing`, run `LEAN_PATH=.lake/build/lib/lean lean --run tools/Serve.lean`.
It answers each of these lines with one line, which is `{"error": text}` on a failure:

* `{"op": "load", "path": file, "module": name}` with `{"theorems": names, "errors": texts}`;
* `{"op": "open", "name": name}` with `{"state": id, "goals": text}`;
* `{"op": "tactic", "state": id, "tactic": text}` with `{"state": id, "goals": text}`, or with
  `{"proved": true, "goals": "no goals"}`.
-/

/-- Serves proof states until stdin ends. -/
def main : IO Unit := do
  Lean.initSearchPath (← Lean.findSysroot)
  Tracing.answerRequests (← Tracing.Server.new).answer
