import Lean.Environment
import Lean.Util.FoldConsts

/-!
# The axiom audit

`lean --run tools/Audit.lean MODULE…` follows every declaration of the compiled modules, private
ones included, down to the axioms that it rests on. It fails on any beyond the standard three, so
also on `sorry`, on a declared `axiom` and on `native_decide`. `lake build` runs it on every module.
-/

open Lean

/-- The axioms that a declaration may rest on. -/
def standard : List Name := [``propext, ``Classical.choice, ``Quot.sound]

/-- The most declarations that a failure names for each axiom. -/
def maxNamed : Nat := 10

/-- What some declarations rest on. -/
structure Dependencies where
  /-- For each constant that was reached, the constants that mention it. -/
  users : Std.HashMap Name (List Name) := {}
  /-- The axioms that were reached. -/
  axioms : NameSet := {}

/-- One traversal from all the roots, which reads each constant once. The roots come with their
bodies, because the environment keeps only one of two theorems with the same name and statement. -/
def dependencies (env : Environment) (roots : Array ConstantInfo) : IO Dependencies := do
  let mut users : Std.HashMap Name (List Name) := roots.foldl (·.insert ·.name []) {}
  let mut axioms : NameSet := {}
  let mut todo := roots
  while h : 0 < todo.size do
    let info := todo.back
    todo := todo.pop
    if info matches .axiomInfo _ then axioms := axioms.insert info.name
    for name in info.getUsedConstantsAsSet do
      unless users.contains name do
        let some used := env.find? name | throw <| .userError s!"{info.name} uses unknown {name}"
        todo := todo.push used
      users := users.insert name (info.name :: users.getD name [])
  return { users, axioms }

/-- The constants that rest on `name`, nearest first, starting with `name` itself. -/
def Dependencies.restingOn (found : Dependencies) (name : Name) : Array Name := Id.run do
  let mut result := #[name]
  let mut seen : NameSet := {name}
  let mut next := 0
  while h : next < result.size do
    for user in found.users.getD result[next] [] do
      unless seen.contains user do
        seen := seen.insert user
        result := result.push user
    next := next + 1
  return result

/-- Audits the modules named in `args`. -/
def main (args : List String) : IO UInt32 := do
  let modules := args.toArray.map String.toName
  initSearchPath (← findSysroot)
  let env ← importModules (modules.map ({ module := · })) {} (level := .private)
  let mut roots := #[]
  let mut home : NameMap Name := {}
  for module in env.header.moduleNames, data in env.header.moduleData do
    if modules.contains module then
      roots := roots ++ data.constants
      home := data.constNames.foldl (·.insert · module) home
  let found ← dependencies env roots
  let forbidden := found.axioms.toList.filter (· ∉ standard)
  for name in forbidden do
    let culprits := (found.restingOn name).filterMap fun user => (home.find? user).map (user, ·)
    IO.eprintln s!"The axiom {privateToUserName name} is not allowed. These rest on it:"
    for (user, module) in culprits.take maxNamed do
      IO.eprintln s!"  {privateToUserName user}, in {module}"
    if maxNamed < culprits.size then IO.eprintln s!"  and {culprits.size - maxNamed} more"
  unless forbidden.isEmpty do return 1
  IO.println s!"Audited {roots.size} declarations in {modules.size} modules: \
    no axiom beyond {", ".intercalate (standard.map toString)}."
  return 0
