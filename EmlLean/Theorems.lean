import EmlLean.ComplexCompleteness
import Generated.Calculator

/-!
# The closing theorems

Their statements use only the words of `EmlLean.Spec`. The generated files supply the trees and the
proofs, so a fault there can break the build, but cannot make these theorems say less.
-/

namespace Eml

/-- **The calculator.** Each of the 36 primitives has one tree, which has the primitive's value at
every point of the primitive's domain. -/
theorem calculator (p : Primitive) : p.ComputedBy p.tree := p.tree_correct

/-- **Completeness.** The tree of a real calculator formula has the formula's value wherever the
formula is defined. -/
theorem completeness {n : Nat} (f : Formula n) : f.ComputedBy (f.compile Primitive.tree) :=
  f.compile_correct calculator

/-- **No infinities.** Each primitive has a second tree that never takes `Log 0`, on its domain
less the branch points. -/
theorem finite_calculator (p : Primitive) : p.FinitelyComputedBy p.finiteTree := p.finiteTree_correct

/-- **Complex arguments.** Each primitive has a third tree, which has its principal value at every
complex point where that is defined, the cuts included. -/
theorem complex_calculator (p : Primitive) : p.ComplexComputedBy p.complexTree :=
  p.complexTree_correct

/-- **Completeness, with complex steps.** -/
theorem complex_completeness {n : Nat} (f : ComplexFormula n) :
    f.ComputedBy (f.compile Primitive.complexTree) :=
  f.compile_correct complex_calculator

/-- An instance, with no hypothesis left: the tree of the square root is 0 at 0. -/
theorem sqrt_tree_zero : (Primitive.unary .sqrt).tree.eval [(0 : ℝ)] = .real 0 :=
  (calculator (.unary .sqrt) 0 (Std.le_refl _)).trans (congrArg _ Real.sqrt_zero)

end Eml
