import Tracing.Frontend
import Tracing.Theorems

/-!
# Proof states

A state is an immutable value, so any number of tactics can be tried on it. A proof counts only
once the kernel has accepted it as a theorem that rests on the standard axioms.
-/

namespace Tracing

open Lean Elab Meta

/-- A theorem to prove. -/
structure Problem where
  /-- The name of the constant. -/
  name : Name
  /-- The initial goal. -/
  root : MVarId
  /-- The options, namespace and opens at the theorem. -/
  context : Core.Context
  /-- The `termination_by` and `decreasing_by` clauses of the theorem. -/
  termination : Syntax

/-- A point in the search for a proof. -/
structure ProofState where
  /-- The theorem. -/
  problem : Problem
  /-- The open goals. -/
  goals : List MVarId
  /-- The environment and the name generators. -/
  coreState : Core.State
  /-- The metavariables. -/
  metaState : Meta.State
  /-- The state of the term elaborator. -/
  termState : Term.State

/-- Throws the first error that was logged and recovered from, if there is one. -/
def throwLoggedError : CoreM Unit := do
  if let some error := (← Core.getMessageLog).toArray.find? (·.severity == .error) then
    throwError error.data

/-- Runs `action` from a state. An error that it logs and recovers from is a failure too. -/
def ProofState.run {α : Type} (state : ProofState) (action : TermElabM α) :
    IO (α × ProofState) := do
  let action := action <* (throwLoggedError : TermElabM Unit)
  let (result, coreState, metaState, termState) ← action.toIO state.problem.context state.coreState
    Command.mkMetaContext state.metaState { declName? := state.problem.name } state.termState
  let coreState := { coreState with messages := {}, cache := {} }
  return (result, { state with coreState, metaState := { metaState with cache := {} }, termState })

/-- A tactic that stores the state in which it is run, and gives up. -/
def probe (found : IO.Ref (Option ProofState)) (termination : Syntax) : Tactic.Tactic := fun _ => do
  let root ← Tactic.getMainGoal
  let some name ← Term.getDeclName? | throwError "not in a declaration"
  let context := { ← readThe Core.Context with fileName := "<tactic>" }
  let core ← getThe Core.State
  found.set <| some {
    problem := { name, root, termination, context }, goals := [root]
    coreState := { core with infoState := { enabled := false }, messages := {} }
    metaState := { mctx := ← getMCtx }, termState := { levelNames := ← Term.getLevelNames } }
  root.admit

/-- The initial state of a theorem of `command`, if its proof is a `by` block. The command is run
with `probe` for the block, so the state has what the statement declares, and nothing later. -/
def initialState? (command : Pending) (declaration : Syntax) : IO (Option ProofState) := do
  let some block := byBlock? declaration | return none
  let found ← IO.mkRef none
  let env := Tactic.tacticElabAttribute.ext.addLocalEntry command.before.env {
    key := ``probe, declName := ``probe, isBuiltin := true
    value := probe found (valueOf declaration)[2] }
  let stx := Id.run <| command.stx.replaceM fun stx => pure do
    guard (stx.isOfKind block.getKind && stx.getPos? == block.getPos?)
    return block.setArg 1 (mkNode ``probe #[])
  discard { command with stx, before.env := env }.run
  found.swap none

/-- Parses a sequence of tactics, with the notation that is in scope. -/
def parseTactics (input : Parser.InputContext) : CoreM Syntax := do
  let env ← getEnv
  let { options, currNamespace, openDecls, .. } ← read
  let parser := Parser.andthenFn Parser.whitespace Parser.Tactic.tacticSeq.fn
  let result := parser.run input { env, options, currNamespace, openDecls }
    (Parser.getTokenTable env) (Parser.mkParserState input.inputString)
  unless result.allErrors.isEmpty do throwError result.toErrorMsg input
  unless input.atEnd result.pos do throwError (result.mkError "end of input").toErrorMsg input
  let stx := result.stxStack.back
  if (stx.find? (·.getId.components.contains `skipKernelTC)).isSome then
    throwError "the kernel cannot be turned off"
  return stx

/-- Runs the tactics in `text` on `goals`, and returns the goals that are left. -/
def runTactics (root : MVarId) (goals : List MVarId) (text : String) :
    TermElabM (List MVarId) := do
  let input := Parser.mkInputContext text "<tactic>"
  let stx ← parseTactics input
  withTheReader Core.Context ({ · with fileMap := input.fileMap, ref := stx }) do
    let left ← Tactic.run root do
      Tactic.setGoals goals
      Tactic.evalTactic stx
      Term.synthesizeSyntheticMVarsNoPostponing
    throwLoggedError
    for goal in goals do
      if (← instantiateMVars (.mvar goal)).hasSorry then throwError "the proof contains sorry"
    return left

/-- The statement and the proof, closed over the context of the initial goal. The context has a
variable for recursive calls, which becomes the theorem itself. -/
def Problem.close (problem : Problem) : MetaM TheoremVal := problem.root.withContext do
  let locals := (← getLCtx).foldl Array.push #[]
  let binders := (locals.filter (!·.isAuxDecl)).map (·.toExpr)
  let type ← instantiateMVars (← mkForallFVars binders (← problem.root.getType))
  let mut proof ← instantiateMVars (.mvar problem.root)
  if proof.hasMVar then throwError "the proof contains metavariables"
  let levelParams := (collectLevelParams (collectLevelParams {} type) proof).params.toList
  for recursive in locals.filter (·.isAuxDecl) do
    if (← getLCtx).auxDeclToFullName.get? recursive.fvarId == problem.name then
      let outer := (locals.takeWhile (!·.isAuxDecl)).map (·.toExpr)
      proof := proof.replaceFVar recursive.toExpr
        (mkAppN (.const problem.name (levelParams.map .param)) outer)
  let value ← instantiateMVars (← mkLambdaFVars binders proof)
  return { name := problem.name, levelParams, type, value }

/-- Fails unless the finished proof is a theorem that rests on the standard axioms alone. -/
def Problem.certify (problem : Problem) : TermElabM Unit := do
  let closed@{ name, levelParams, type, value, .. } ← problem.close
  if value.hasSorry then throwError "the proof contains sorry"
  if (value.find? (·.isConstOf name)).isNone then addDecl (.thmDecl closed)
  else
    addPreDefinitions ({}, {}) #[{
      ref := .missing, kind := .theorem, modifiers := {}, declName := name, binders := mkNullNode
      levelParams, type, value, termination := ← elabTerminationHints ⟨problem.termination⟩ }]
  throwLoggedError
  unless (← getEnv).toKernelEnv.find? name matches some (.thmInfo _) do
    throwError "the proof was not accepted as a theorem"
  for used in ← collectAxioms name do
    unless [``propext, ``Classical.choice, ``Quot.sound].contains used do
      throwError "the proof rests on the axiom {used}"

/-- The state after the tactics in `text`. If it has no goal, its proof has been certified. -/
def ProofState.step (state : ProofState) (text : String) : IO ProofState := do
  let (goals, next) ← state.run (runTactics state.problem.root state.goals text)
  if goals.isEmpty then discard <| next.run state.problem.certify
  return { next with goals }

end Tracing
