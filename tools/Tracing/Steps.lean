import Tracing.Source
import Tracing.Theorems

/-!
# The steps of a tactic proof

A proof is flattened to tactics that run one after another on the whole list of goals. A `·` block
is opened, unless its tactics would act differently with the other goals in view.
-/

namespace Tracing

open Lean Elab

/-- The tactics of a tactic sequence. -/
def tacticsOf (sequence : Syntax) : Array Syntax :=
  let inner := sequence[0]
  (if inner.isOfKind ``Parser.Tactic.tacticSeqBracketed then inner[1] else inner[0]).getSepArgs

open Parser.Tactic in
/-- The tactics that can reach past the first goal. -/
def wideTactics : List SyntaxNodeKind :=
  [``allGoals, ``anyGoals, ``rotateLeft, ``rotateRight, ``Parser.Tactic.done, ``case, ``case',
    ``tacticRepeat_, ``repeat', ``repeat1', ``Parser.Tactic.show, ``failIfSuccess,
    ``tacticAnd_intros]

/-- Whether a run of tactics might have gone otherwise with more goals at the end of the list. -/
partial def seesOtherGoals : InfoTree → Bool
  | .context _ tree => seesOtherGoals tree
  | .node (.ofMacroExpansionInfo _) children => children.any seesOtherGoals
  | .node (.ofTacticInfo info) children =>
    let kind := info.stx.getKind
    if [``Parser.Tactic.focus, ``cdot, ``Parser.Term.byTactic].contains kind then false
    else wideTactics.contains kind || (kind == ``Parser.Tactic.first && info.goalsBefore.isEmpty)
      || children.any seesOtherGoals
  | _ => false

/-- A tactic that was run. -/
structure Step extends Node TacticInfo where
  /-- The goals that enclosing `·` blocks hid from it. -/
  hidden : List MVarId

/-- The steps of `sequence`, which ran below `parent`. -/
partial def flatten (parent : Node TacticInfo) (sequence : Syntax) (hidden : List MVarId) :
    Array Step :=
  (tacticsOf sequence).flatMap fun tactic =>
    match findTactic? tactic parent.context parent.children with
    | none => #[]
    | some node =>
      let others := node.info.goalsBefore.tail ++ hidden
      if tactic.isOfKind ``cdot && (others.isEmpty || !node.children.any seesOtherGoals) then
        flatten node tactic[1] others
      else #[{ node with hidden }]

/-- The constant that an identifier in the source names, with the range of the identifier. -/
def mention? (source : FileMap) : Info → Option (Name × Syntax.Range)
  | .ofTermInfo { stx, expr, .. } => do
    guard (stx.isIdent || stx.isOfKind ``Parser.Term.dotIdent)
    let name@(.str _ last) ← expr.getAppFn'.constName? | none
    let range ← stx.getRange?
    guard (stx.getHeadInfo matches .original .. && (textOf source range).endsWith last)
    return (name, range)
  | _ => none

/-- The constants that the text of a step names, in order, one for each identifier. -/
def Step.mentions (step : Step) : Array (Name × Syntax.Range) := Id.run do
  let whole := rangeOf step.info.stx
  let tree := InfoTree.context (.commandCtx step.context.toCommandContextInfo)
    (.node (.ofTacticInfo step.info) step.children)
  let found := tree.foldInfo (init := #[]) fun _ info found =>
    match mention? step.context.fileMap info with
    | some mention => if whole.includes mention.2 then found.push mention else found
    | none => found
  let mut result := #[]
  for mention in found.qsort (·.2.start < ·.2.start) do
    if result.back?.all (·.2.stop ≤ mention.2.start) then result := result.push mention
  return result

/-- Where a constant is declared. A generated lemma, such as `num.inj`, has its parent's place. -/
def placeOf : Name → MetaM (Option DeclarationRange)
  | name@(.str parent _) => do
    if let some ranges ← findDeclarationRanges? name then return ranges.selectionRange
    if (← getEnv).contains parent then placeOf parent else return none
  | _ => return none

/-- A mention of a constant in `excerpt`, with the place where the constant is declared. -/
def mentionJson (excerpt : Excerpt) (source : FileMap) (name : Name) (range : Syntax.Range) :
    MetaM Json := do
  let env ← getEnv
  let module := (env.getModuleIdxFor? name).elim env.mainModule (env.header.modules[·]!.module)
  let place ← placeOf name
  return json% {
    full_name: $(privateToUserName name), module: $module,
    def_pos: $(place.map (positionJson ·.pos)), def_end_pos: $(place.map (positionJson ·.endPos)),
    "from": $(excerpt.offset (source.toPosition range.start)),
    to: $(excerpt.offset (source.toPosition range.stop)) }

/-- Runs `action` in the context of a node, with the metavariables of `mctx`. -/
def Node.runWith {α β : Type} (node : Node α) (mctx : MetavarContext) (action : MetaM β) : IO β :=
  { node.context with mctx }.runMetaM {} action

/-- The steps of the `by` block that `root` records. Each state is printed once. -/
def stepsJson (root : Node TacticInfo) : IO (Array Json) := do
  let source := root.context.fileMap
  let mut before ← root.runWith root.info.mctxBefore (printGoals root.info.goalsBefore)
  let mut result := #[]
  for step in flatten root root.info.stx[1] [] do
    let excerpt := Excerpt.of source (rangeOf step.info.stx)
    let (after, premises) ← step.runWith step.info.mctxAfter do
      return (← printGoals (step.info.goalsAfter ++ step.hidden),
        ← step.mentions.mapM fun (name, range) => mentionJson excerpt source name range)
    result := result.push
      (json% {tactic: $(excerpt.text), before: $before, after: $after, premises: $premises})
    before := after
  return result

end Tracing
