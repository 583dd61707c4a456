module
public import EmlLean.Spec.Calculator

/-!
# Specification: trees without infinities

A finite tree never takes `Log 0`. Its domain leaves out the kinks and branch points, and no others.
-/

@[expose] public noncomputable section

namespace Eml

/-- The domain of a unary primitive, less its branch points. -/
def Unary.FiniteDomain (x : ℝ) : Unary → Prop
  | .sqrt => 0 < x
  | .arcsin | .arccos => -1 < x ∧ x < 1
  | .arcosh => 1 < x
  | f => f.Domain x

/-- The domain of a binary primitive, less its branch points. -/
def Binary.FiniteDomain (x y : ℝ) : Binary → Prop
  | .pow => 0 < x
  | .hypot => 0 < x ^ 2 + y ^ 2
  | f => f.Domain x y

/-- At each point of that domain, the tree has the primitive's value and is finite. -/
def Primitive.FinitelyComputedBy (t : Term) : Primitive → Prop
  | .x => ∀ x y : ℝ, t.eval [x, y] = .real x ∧ t.Finite [x, y]
  | .y => ∀ x y : ℝ, t.eval [x, y] = .real y ∧ t.Finite [x, y]
  | .i => t.eval [] = .num Complex.I ∧ t.Finite []
  | .constant c => t.eval [] = .real c.meaning ∧ t.Finite []
  | .unary f => ∀ x : ℝ, f.FiniteDomain x → t.eval [x] = .real (f.meaning x) ∧ t.Finite [x]
  | .binary f => ∀ x y : ℝ, f.FiniteDomain x y →
    t.eval [x, y] = .real (f.meaning x y) ∧ t.Finite [x, y]

end Eml
