import Tracing.Trace

/-!
# The tracer

After `lake build Tracing`, run `LEAN_PATH=.lake/build/lib/lean lean --run tools/Trace.lean`.
It answers each line `{"path": file, "module": name}` with a line that holds the file's trace.
-/

/-- Traces files until stdin ends. -/
def main : IO Unit := do
  Lean.initSearchPath (← Lean.findSysroot)
  Tracing.answerRequests (Tracing.trace (← IO.mkRef {}))
