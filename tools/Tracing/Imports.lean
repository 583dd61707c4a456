import Lean

/-!
# Importing many headers in one process

Lean cannot free a compiled module once its extensions are loaded, and reads it anew for each
import. So `Init`, by far the largest part, is read once, and a repeated header is not read at all.
-/

namespace Tracing

open Lean Elab

/-- What earlier imports have left. -/
structure Imported where
  /-- The state of an import that has read `Init`, for a `module` and for an ordinary file. -/
  init : Std.HashMap Bool ImportState := {}
  /-- The latest header, as text, with its environment. -/
  latest : Option (String × Environment) := none

/-- What a process keeps from one import to the next. -/
abbrev ImportCache := IO.Ref Imported

/-- The level of data to import. A `module` needs that of the server to see source ranges. -/
def levelOf (header : HeaderSyntax) : OLeanLevel := if header.isModule then .server else .private

/-- The state of an import that has read what `header` imports without naming it. -/
def readImplicit (cache : ImportCache) (header : HeaderSyntax) : IO ImportState := do
  let implicit := header.imports.take (header.imports.size - (header.imports false).size)
  if implicit.isEmpty then return default
  if let some state := (← cache.get).init[header.isModule]? then return state
  let (_, state) ← (importModulesCore implicit (levelOf header)).run
  cache.modify fun old => { old with init := old.init.insert header.isModule state }
  return state

/-- The environment after a header. -/
def importHeader (cache : ImportCache) (header : HeaderSyntax) : IO Environment := do
  let key := (toJson (header.isModule, header.imports)).compress
  if let some (latest, env) := (← cache.get).latest then
    if latest == key then return env
  unsafe enableInitializersExecution
  let env ← withImporting do
    let start ← readImplicit cache header
    let (_, state) ← (importModulesCore header.imports (levelOf header)).run start
    finalizeImport state header.imports {} (leakEnv := false) (loadExts := true)
      (level := levelOf header)
  cache.modify ({ · with latest := some (key, env) })
  return env

end Tracing
