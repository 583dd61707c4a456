module
public import EmlLean.Analysis.Complex.Functions
public import EmlLean.Spec.Calculator

/-!
# Specification: the complex calculator

The 36 primitives at complex arguments, with their principal values and their domains, which include
the cuts; the formulas that they form; and what it means for a tree to compute either:
`Primitive.ComplexComputedBy` and `ComplexFormula.ComputedBy`.
-/

@[expose] public noncomputable section

namespace Eml

open Complex (I)

/-- The value of a unary primitive at `z`. It matters only on `Unary.ComplexDomain`. -/
def Unary.complexMeaning (z : ℂ) : Unary → ℂ
  | .exp => Complex.exp z
  | .ln => Complex.log z
  | .half => z / 2
  | .neg => -z
  | .inv => 1 / z
  | .sqr => z ^ 2
  | .sqrt => Complex.sqrt z
  | .sigmoid => Complex.sigmoid z
  | .sin => Complex.sin z
  | .cos => Complex.cos z
  | .tan => Complex.tan z
  | .arcsin => Complex.arcsin z
  | .arccos => Complex.arccos z
  | .arctan => Complex.arctan z
  | .sinh => Complex.sinh z
  | .cosh => Complex.cosh z
  | .tanh => Complex.tanh z
  | .arsinh => Complex.arsinh z
  | .arcosh => Complex.arcosh z
  | .artanh => Complex.artanh z

/-- The complex domain of a unary primitive: wherever it is finite. -/
def Unary.ComplexDomain (z : ℂ) : Unary → Prop
  | .ln | .inv => z ≠ 0
  | .sigmoid => 1 + Complex.exp (-z) ≠ 0
  | .tan => Complex.cos z ≠ 0
  | .tanh => Complex.cosh z ≠ 0
  | .arctan => z ≠ I ∧ z ≠ -I
  | .artanh => z ≠ 1 ∧ z ≠ -1
  | _ => True

/-- The value of a binary primitive at `z` and `w`. It matters only on `Binary.ComplexDomain`. -/
def Binary.complexMeaning (z w : ℂ) : Binary → ℂ
  | .add => z + w
  | .sub => z - w
  | .mul => z * w
  | .div => z / w
  | .log => Complex.logb z w
  | .pow => Complex.cpow z w
  | .avg => Complex.avg z w
  | .hypot => Complex.hypot z w

/-- The complex domain of a binary primitive. A power of 0 takes a real exponent, at least 0. -/
def Binary.ComplexDomain (z w : ℂ) : Binary → Prop
  | .div => w ≠ 0
  | .log => z ≠ 0 ∧ z ≠ 1 ∧ w ≠ 0
  | .pow => z ≠ 0 ∨ w.im = 0 ∧ 0 ≤ w.re
  | _ => True

/-- On the primitive's whole complex domain, the one tree `t` has exactly the primitive's value. -/
def Primitive.ComplexComputedBy (t : Term) : Primitive → Prop
  | .x => ∀ z w : ℂ, t.eval [z, w] = .num z
  | .y => ∀ z w : ℂ, t.eval [z, w] = .num w
  | .i => t.eval [] = .num I
  | .constant c => t.eval [] = .real c.meaning
  | .unary f => ∀ z : ℂ, f.ComplexDomain z → t.eval [z] = .num (f.complexMeaning z)
  | .binary f => ∀ z w : ℂ, f.ComplexDomain z w → t.eval [z, w] = .num (f.complexMeaning z w)

/-- A calculator formula in `n` complex variables. -/
inductive ComplexFormula (n : Nat)
  /-- A variable. -/
  | var (k : Fin n)
  /-- The rational literal `p / q`. -/
  | literal (q : Rat)
  /-- The imaginary unit. -/
  | i
  /-- A real constant. -/
  | constant (c : Constant)
  /-- A power with an integer literal as its exponent. -/
  | power (a : ComplexFormula n) (k : Int)
  /-- A unary primitive, applied. -/
  | unary (f : Unary) (a : ComplexFormula n)
  /-- A binary primitive, applied. -/
  | binary (f : Binary) (a b : ComplexFormula n)

variable {n : Nat}

/-- The value of a formula at a point. It matters only where the formula is `Defined`. -/
def ComplexFormula.meaning (point : Fin n → ℂ) : ComplexFormula n → ℂ
  | .var k => point k
  | .literal q => (q.num : ℂ) / (q.den : ℂ)
  | .i => I
  | .constant c => c.meaning
  | .power a k => a.meaning point ^ k
  | .unary f a => f.complexMeaning (a.meaning point)
  | .binary f a b => f.complexMeaning (a.meaning point) (b.meaning point)

/-- A formula is defined where each of its steps, as written, is. -/
def ComplexFormula.Defined (point : Fin n → ℂ) : ComplexFormula n → Prop
  | .var _ | .literal _ | .i | .constant _ => True
  | .power a k => a.Defined point ∧ (k < 0 → a.meaning point ≠ 0)
  | .unary f a => a.Defined point ∧ f.ComplexDomain (a.meaning point)
  | .binary f a b =>
    a.Defined point ∧ b.Defined point ∧ f.ComplexDomain (a.meaning point) (b.meaning point)

/-- Wherever the formula is defined, the one tree `t` has exactly the formula's value. -/
def ComplexFormula.ComputedBy (t : Term) (f : ComplexFormula n) : Prop :=
  ∀ point : Fin n → ℂ, f.Defined point → t.eval (List.ofFn point) = .num (f.meaning point)

end Eml
