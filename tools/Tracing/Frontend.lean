import Tracing.Imports

/-!
# Elaborating a file, one command at a time

The caller sees the info trees of each command, which are dropped before the next one.
-/

namespace Tracing

open Lean Elab

/-- The options that files are elaborated with. -/
def fileOptions : Options := Elab.async.set (autoImplicit.set {} false) false

/-- A command with the state that it starts from. -/
structure Pending where
  /-- The file that holds the command. -/
  input : Parser.InputContext
  /-- The command. -/
  stx : Syntax
  /-- The state before the command. -/
  before : Command.State

/-- The state after a command, with the messages and info trees of that command alone. -/
def Pending.run (command : Pending) : IO Command.State := do
  let context : Command.Context := {
    cmdPos := command.stx.getPos?.getD 0, snap? := none, cancelTk? := none
    fileName := command.input.fileName, fileMap := command.input.fileMap }
  let action := withLogging (Command.elabCommandTopLevel command.stx)
  match ← ((action context).run command.before).toBaseIO with
  | .ok (_, after) => return after
  | .error error => throw <| .userError (← error.toMessageData.toString)

/-- What the elaboration of a whole file leaves. -/
structure Elaborated (α : Type) where
  /-- The text of the file. -/
  source : FileMap
  /-- The modules that the header names. -/
  imports : Array Name
  /-- The final environment. -/
  env : Environment
  /-- The errors and warnings. -/
  errors : Array String
  /-- What was gathered from the commands. -/
  results : Array α

/-- The texts of the errors and warnings in a log. -/
def complaints (log : MessageLog) : IO (Array String) :=
  (log.toArray.filter (·.severity != .information)).mapM (·.toString)

/-- Elaborates a file, and calls `gather` on each command with the state after it. -/
def elaborate {α : Type} (cache : ImportCache) (path : String) (module : Name)
    (gather : Pending → Command.State → IO (Array α)) : IO (Elaborated α) := do
  let input := Parser.mkInputContext (← IO.FS.readFile path) path
  let (header, start, log) ← Parser.parseHeader input
  let mut state := Command.mkState ((← importHeader cache header).setMainModule module) {}
    fileOptions
  let mut position := start
  let mut errors ← complaints log
  let mut results := #[]
  repeat
    let { opts, currNamespace, openDecls, .. } := state.scopes.head!
    let (stx, next, log) := Parser.parseCommand input
      { env := state.env, options := opts, currNamespace, openDecls } position {}
    let command : Pending := { input, stx, before := state }
    let after ← command.run
    errors := errors ++ (← complaints (log ++ after.messages))
    results := results ++ (← gather command after)
    state := { after with infoState := {}, messages := {}, snapshotTasks := #[] }
    position := next
    if Parser.isTerminalCommand stx then break
  let imports := (HeaderSyntax.imports header (includeInit := false)).map (·.module)
  return { source := input.fileMap, imports, env := state.env, errors, results }

end Tracing
