module
public import EmlLean.Spec.Tree

/-!
# Specification, part 2: the calculator

The 36 primitives (Table 1 of arXiv:2603.21852) with their meanings and domains, the formulas that
they form, and what it means for a tree to compute either: `Primitive.ComputedBy` and
`Formula.ComputedBy`. `EmlLean.Theorems` states the closing theorems in these words.
-/

@[expose] public noncomputable section

namespace Eml

open Real

set_option linter.missingDocs false in
/-- The five real constants. -/
inductive Constant | pi | e | negOne | one | two

set_option linter.missingDocs false in
/-- The twenty functions of one argument. -/
inductive Unary
  | exp | ln | half | neg | inv | sqr | sqrt | sigmoid
  | sin | cos | tan | arcsin | arccos | arctan
  | sinh | cosh | tanh | arsinh | arcosh | artanh

set_option linter.missingDocs false in
/-- The eight functions of two arguments. -/
inductive Binary | add | sub | mul | div | log | pow | avg | hypot

set_option linter.missingDocs false in
/-- The 36 primitives: the two variables, `i`, and 5 + 20 + 8 real ones. -/
inductive Primitive
  | x | y | i | constant (c : Constant) | unary (f : Unary) | binary (f : Binary)

/-- The number that a constant stands for. -/
def Constant.meaning : Constant → ℝ
  | .pi => π
  | .e => Real.exp 1
  | .negOne => -1
  | .one => 1
  | .two => 2

/-- The value of a unary primitive at `x`. It matters only on `Unary.Domain`. -/
def Unary.meaning (x : ℝ) : Unary → ℝ
  | .exp => Real.exp x
  | .ln => Real.log x
  | .half => x / 2
  | .neg => -x
  | .inv => 1 / x
  | .sqr => x ^ 2
  | .sqrt => Real.sqrt x
  | .sigmoid => Real.sigmoid x
  | .sin => Real.sin x
  | .cos => Real.cos x
  | .tan => Real.tan x
  | .arcsin => Real.arcsin x
  | .arccos => Real.arccos x
  | .arctan => Real.arctan x
  | .sinh => Real.sinh x
  | .cosh => Real.cosh x
  | .tanh => Real.tanh x
  | .arsinh => Real.arsinh x
  | .arcosh => Real.arcosh x
  | .artanh => Real.artanh x

/-- The natural real domain of a unary primitive. -/
def Unary.Domain (x : ℝ) : Unary → Prop
  | .ln => 0 < x
  | .inv => x ≠ 0
  | .sqrt => 0 ≤ x
  | .tan => Real.cos x ≠ 0
  | .arcsin | .arccos => -1 ≤ x ∧ x ≤ 1
  | .arcosh => 1 ≤ x
  | .artanh => -1 < x ∧ x < 1
  | _ => True

/-- The value of a binary primitive at `x` and `y`. It matters only on `Binary.Domain`. -/
def Binary.meaning (x y : ℝ) : Binary → ℝ
  | .add => x + y
  | .sub => x - y
  | .mul => x * y
  | .div => x / y
  | .log => logb x y
  | .pow => rpow x y
  | .avg => (x + y) / 2
  | .hypot => Real.hypot x y

/-- The natural real domain of a binary primitive. -/
def Binary.Domain (x y : ℝ) : Binary → Prop
  | .div => y ≠ 0
  | .log => 0 < x ∧ x ≠ 1 ∧ 0 < y
  | .pow => 0 < x ∨ x = 0 ∧ 0 < y
  | _ => True

/-- At every point of the primitive's domain, the one tree `t` has exactly the primitive's value. -/
def Primitive.ComputedBy (t : Term) : Primitive → Prop
  | .x => ∀ x y : ℝ, t.eval [x, y] = .real x
  | .y => ∀ x y : ℝ, t.eval [x, y] = .real y
  | .i => t.eval [] = .num Complex.I
  | .constant c => t.eval [] = .real c.meaning
  | .unary f => ∀ x : ℝ, f.Domain x → t.eval [x] = .real (f.meaning x)
  | .binary f => ∀ x y : ℝ, f.Domain x y → t.eval [x, y] = .real (f.meaning x y)

/-- A real calculator formula in `n` variables. -/
inductive Formula (n : Nat)
  /-- A variable. -/
  | var (k : Fin n)
  /-- The rational literal `p / q`. -/
  | literal (q : Rat)
  /-- A constant. -/
  | constant (c : Constant)
  /-- A power with an integer literal as its exponent. -/
  | power (a : Formula n) (k : Int)
  /-- A unary primitive, applied. -/
  | unary (f : Unary) (a : Formula n)
  /-- A binary primitive, applied. -/
  | binary (f : Binary) (a b : Formula n)

variable {n : Nat}

/-- The value of a formula at a point. It matters only where the formula is `Defined`. -/
def Formula.meaning (point : Fin n → ℝ) : Formula n → ℝ
  | .var k => point k
  | .literal q => (q.num : ℝ) / (q.den : ℝ)
  | .constant c => c.meaning
  | .power a k => a.meaning point ^ k
  | .unary f a => f.meaning (a.meaning point)
  | .binary f a b => f.meaning (a.meaning point) (b.meaning point)

/-- A formula is defined where each of its steps, as written, is. -/
def Formula.Defined (point : Fin n → ℝ) : Formula n → Prop
  | .var _ | .literal _ | .constant _ => True
  | .power a k => a.Defined point ∧ (k < 0 → a.meaning point ≠ 0)
  | .unary f a => a.Defined point ∧ f.Domain (a.meaning point)
  | .binary f a b =>
    a.Defined point ∧ b.Defined point ∧ f.Domain (a.meaning point) (b.meaning point)

/-- Wherever the formula is defined, the one tree `t` has exactly the formula's value. -/
def Formula.ComputedBy (t : Term) (f : Formula n) : Prop :=
  ∀ point : Fin n → ℝ, f.Defined point →
    t.eval (List.ofFn fun k => (point k : ℂ)) = .real (f.meaning point)

end Eml
