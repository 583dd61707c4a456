import EmlLean.Program
import EmlLean.Theorems

/-!
# Every stack program has a tree

`Program.tree` runs a program on trees, with the calculator's trees for `+`, `-` and `*`.

* `Program.tree_correct`: that tree computes what the program does, at all real inputs.
-/

noncomputable section

namespace Eml.Program

/-- At all real inputs, the program has a result, and the one tree `t` has exactly that value. -/
def ComputedBy (t : Term) (p : Program) : Prop :=
  ∀ inputs : List ℝ, inputs.length = p.arity →
    ∃ v, p.run inputs = some v ∧ t.eval (inputs.map fun x : ℝ => (x : ℂ)) = .real v

local instance : Add Term := ⟨Compile.binary Primitive.tree .add⟩
local instance : Sub Term := ⟨Compile.binary Primitive.tree .sub⟩
local instance : Mul Term := ⟨Compile.binary Primitive.tree .mul⟩

/-- The program's tree, in which variable `k` is input `k`. -/
def tree (p : Program) : Option Term := p.run ((List.range p.arity).map .var)

/-- A tree with its value at a point. A run on these is a run on both at once. -/
structure Valued (point : List ℂ) where
  /-- The tree. -/
  term : Term
  /-- Its value. -/
  value : ℝ
  /-- The tree has the value. -/
  correct : term.eval point = .real value

variable {point : List ℂ}

local instance : Add (Valued point) :=
  ⟨fun a b => ⟨_, _, (Compile.arithmetic calculator).add a.correct b.correct⟩⟩
local instance : Sub (Valued point) :=
  ⟨fun a b => ⟨_, _, (Compile.arithmetic calculator).sub a.correct b.correct⟩⟩
local instance : Mul (Valued point) :=
  ⟨fun a b => ⟨_, _, (Compile.arithmetic calculator).mul a.correct b.correct⟩⟩

theorem exists_valued (inputs : List ℝ) :
    ∃ xs : List (Valued (inputs.map fun x : ℝ => (x : ℂ))),
      xs.map (·.term) = (List.range inputs.length).map .var ∧ xs.map (·.value) = inputs := by
  refine ⟨.ofFn fun k : Fin inputs.length => ⟨.var k, inputs[k], ?_⟩, ?_, ?_⟩
  · simp [Term.eval, Value.real]
  all_goals apply List.ext_getElem <;> simp

theorem computedBy_of_tree {p : Program} {t : Term} (h : p.tree = some t) : p.ComputedBy t := by
  intro inputs length
  obtain ⟨xs, terms, values⟩ := exists_valued inputs
  rw [tree, ← length, ← terms, run_map fun _ _ => ⟨rfl, rfl, rfl⟩] at h
  obtain ⟨result, ran, rfl⟩ := Option.map_eq_some_iff.1 h
  have onValues := run_map (h := Valued.value) (fun _ _ => ⟨rfl, rfl, rfl⟩) p xs
  rw [values, ran] at onValues
  exact ⟨result.value, onValues, result.correct⟩

/-- **Programs.** A program that runs has a tree, which computes it at all real inputs. -/
theorem tree_correct (p : Program) (h : p.Runs) : ∃ t, p.tree = some t ∧ p.ComputedBy t :=
  have ⟨t, found⟩ := Option.isSome_iff_exists.1 ((isSome_run (α := Term) (by simp)).2 h)
  ⟨t, found, computedBy_of_tree found⟩

/-- An instance, with no hypothesis left: one program's tree is `x * x - y` on all of ℝ². -/
theorem tree_square_sub : ∃ t, tree [.push, .dup, .mul, .push, .sub] = some t ∧
    ∀ x y : ℝ, t.eval [x, y] = .real (x * x - y) := by
  obtain ⟨t, found, computes⟩ := tree_correct [.push, .dup, .mul, .push, .sub] (by decide)
  refine ⟨t, found, fun x y => ?_⟩
  obtain ⟨_, ⟨⟩, value⟩ := computes [x, y] rfl
  exact value

end Eml.Program
