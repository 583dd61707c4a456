import Tracing.Frontend
import Tracing.Protocol
import Tracing.Steps

/-! # The trace of a file: its imports, its declarations, and the steps of its theorems -/

namespace Tracing

open Lean Elab

/-- A theorem that the info trees show. -/
structure Traced where
  /-- The name of the constant. -/
  name : Name
  /-- The source text of the statement. -/
  statement : String
  /-- The entry in the reply. -/
  json : Json

/-- The text from `theorem` up to and including `:=`, or up to the first match arm or `where`. -/
def statementOf (source : FileMap) (declaration : Syntax) : String :=
  let value := valueOf declaration
  let last := if value.isOfKind ``Parser.Command.declValSimple then value[0] else declaration[1][2]
  textOf source ⟨(rangeOf declaration[1]).start, (rangeOf last).stop⟩

/-- The theorems of a command. -/
def traceCommand (command : Pending) (after : Command.State) : IO (Array Traced) :=
  (theoremsIn command.stx).filterMapM fun declaration => do
    let source := command.input.fileMap
    let trees := after.infoState.trees
    let some name := declaredName? declaration trees | return none
    let block := byBlock? declaration
    let steps ← (block.bind (findTactic? · none trees)).elim (pure #[]) stepsJson
    let statement := statementOf source declaration
    let range := rangeOf declaration
    return some { name, statement, json := json% {
      full_name: $(privateToUserName name), statement: $statement,
      start: $(positionJson (source.toPosition range.start)),
      "end": $(positionJson (source.toPosition range.stop)),
      tactic_proof: $(block.isSome), steps: $steps } }

/-- The constants of the current file that have a source range, in the order of the source. -/
def locatedConstants (env : Environment) : Array (ConstantInfo × DeclarationRanges) :=
  let found := env.toKernelEnv.constants.foldStage2 (s := #[]) fun found name info =>
    match declRangeExt.find? (level := .server) env name with
    | some ranges =>
      if (privateToUserName name).isInternal then found else found.push (info, ranges)
    | none => found
  found.qsort fun (a, x) (b, y) =>
    x.range.pos.lt y.range.pos || (x.range.pos == y.range.pos && a.name.lt b.name)

/-- What sort of declaration a constant is. -/
def kindOf (env : Environment) (info : ConstantInfo) : String :=
  if env.isProjectionFn info.name then "field"
  else if Meta.isInstanceCore env info.name then "instance"
  else match info with
    | .thmInfo _ => "theorem"
    | .axiomInfo _ => "axiom"
    | .opaqueInfo _ => "opaque"
    | .ctorInfo _ => "constructor"
    | .inductInfo _ => if isStructure env info.name then "structure" else "inductive"
    | _ => "definition"

/-- Whether a constant is a theorem that was written out. The range of one that an attribute has
generated starts at its name, with no keyword before. -/
def isWrittenTheorem (env : Environment) (info : ConstantInfo) (ranges : DeclarationRanges) :
    Bool :=
  kindOf env info == "theorem" && ranges.range.pos != ranges.selectionRange.pos

/-- The source of a constant, or its signature if the source holds no more than a name. -/
def codeOf (env : Environment) (source : FileMap) (name : Name) (ranges : DeclarationRanges) :
    IO String :=
  if ranges.range == ranges.selectionRange then
    PPContext.runMetaM { env, opts := {} } do return toString (← PrettyPrinter.ppSignature name).fmt
  else pure (textBetween source ranges.range.pos ranges.range.endPos)

/-- Answers `{"path": file, "module": name}`. -/
def trace (cache : ImportCache) (request : Json) : IO Json := do
  let file ← elaborate cache (← field String request "path")
    (← field String request "module").toName traceCommand
  let statements : NameMap String := file.results.foldl (fun m t => m.insert t.name t.statement) {}
  let constants := locatedConstants file.env
  let premises ← constants.mapM fun (info, ranges@{ range, .. }) => do
    let code ← (statements.find? info.name).elim (codeOf file.env file.source info.name ranges) pure
    return json% {
      full_name: $(privateToUserName info.name), code: $code, kind: $(kindOf file.env info),
      start: $(positionJson range.pos), "end": $(positionJson range.endPos) }
  return json% {
    imports: $(file.imports), errors: $(file.errors), premises: $premises,
    declared: $(constants.countP fun (info, ranges) => isWrittenTheorem file.env info ranges),
    theorems: $(file.results.map (·.json)) }

end Tracing
