import Lean

/-! # Finding theorems and tactics in syntax and info trees, and printing goals -/

namespace Tracing

open Lean Elab

/-- The `theorem` declarations of a command, each with its modifiers. -/
partial def theoremsIn (stx : Syntax) : Array Syntax :=
  if stx.isOfKind ``Parser.Command.declaration then
    if stx[1].isOfKind ``Parser.Command.theorem then #[stx] else #[]
  else if stx.isQuot then #[]
  else stx.getArgs.flatMap theoremsIn

/-- The value of a theorem: `:=` with a term, or match arms, or `where` with fields. -/
def valueOf (declaration : Syntax) : Syntax := declaration[1][3]

/-- The `by` block that is the whole value of a theorem. -/
def byBlock? (declaration : Syntax) : Option Syntax := do
  let value := valueOf declaration
  guard (value.isOfKind ``Parser.Command.declValSimple && value[1].isOfKind ``Parser.Term.byTactic)
  return value[1]

/-- A node of an info tree. -/
structure Node (α : Type) where
  /-- The context that the node lies in. -/
  context : ContextInfo
  /-- What the node records. -/
  info : α
  /-- The trees below it. -/
  children : PersistentArray InfoTree

/-- The first outermost node that `select` accepts. -/
partial def findNode? {α : Type} (select : Info → Option α) (context? : Option ContextInfo)
    (trees : PersistentArray InfoTree) : Option (Node α) :=
  trees.findSome? (go context?)
where
  /-- Searches one tree. -/
  go (context? : Option ContextInfo) : InfoTree → Option (Node α)
    | .context inner tree => go (inner.mergeIntoOuter? context?) tree
    | .hole _ => none
    | .node info children =>
      match context?, select info with
      | some context, some info => some { context, info, children }
      | _, _ => children.findSome? (go context?)

/-- The node that records the run of the tactic `stx`. -/
def findTactic? (stx : Syntax) :
    Option ContextInfo → PersistentArray InfoTree → Option (Node TacticInfo) :=
  findNode? fun
    | .ofTacticInfo info =>
      if info.stx.isOfKind stx.getKind && info.stx.getRange? == stx.getRange? then info else none
    | _ => none

/-- The name of the constant that a theorem declares. -/
def declaredName? (declaration : Syntax) (trees : PersistentArray InfoTree) : Option Name :=
  let position := declaration[1][1].getPos?
  let select : Info → Option Name
    | .ofTermInfo { isBinder := true, expr := .const name _, stx, .. } =>
      if stx.getPos? == position then name else none
    | _ => none
  (findNode? select none trees).map (·.info)

/-- Prints the open goals. Unnamed metavariables show as `?_`, since their numbers are not stable
from one run to another. -/
def printGoals (goals : List MVarId) : MetaM String := do
  let goals ← goals.filterM (not <$> ·.isAssigned)
  if goals.isEmpty then return "no goals"
  withOptions (pp.mvars.anonymous.set · false) do
    return "\n\n".intercalate (← goals.mapM fun goal => toString <$> Meta.ppGoal goal)

end Tracing
