module

public import EmlLean.Enclosure.Box
public import EmlLean.Enclosure.Expr
public import EmlLean.Spec.Calculator

/-!
# Enclosures of the reference functions

Each real primitive is an `Enclosure.Expr` on its domain. So `reference` encloses the value that
the specification asks of a primitive at rational arguments: `encloses_reference`.
-/

@[expose] public section

namespace Eml.Enclosure

open Lean (RArray)

/-- A rational number as a real one. -/
noncomputable def toReal (q : Rat) : ℝ := (q.num : ℝ) / (q.den : ℝ)

namespace Expr

variable {atoms : RArray ℝ}

/-- A rational number. -/
def rat (q : Rat) : Expr :=
  div (if q.num < 0 then neg (nat q.num.natAbs) else nat q.num.natAbs) (nat q.den)

theorem denote_rat (q : Rat) : (rat q).denote atoms = toReal q := by
  unfold rat toReal
  split
  · conv => rhs; rw [show q.num = -q.num.natAbs by omega, Real.intCast_neg, Real.intCast_natCast]
    rfl
  · conv => rhs; rw [show q.num = q.num.natAbs by omega, Real.intCast_natCast]
    rfl

/-- A constant. -/
def constant : Constant → Expr
  | .pi => pi
  | .e => exp (nat 1)
  | .negOne => neg (nat 1)
  | .one => nat 1
  | .two => nat 2

theorem denote_constant (c : Constant) : (constant c).denote atoms = c.meaning := by
  cases c <;> rfl

/-- A unary primitive, applied. -/
def unary (x : Expr) : Unary → Expr
  | .exp => exp x
  | .ln => log x
  | .half => div x (nat 2)
  | .neg => neg x
  | .inv => div (nat 1) x
  | .sqr => pow x 2
  | .sqrt => sqrt x
  | .sigmoid => div (nat 1) (add (nat 1) (exp (neg x)))
  | .sin => sin x
  | .cos => cos x
  | .tan => tan x
  | .arcsin => arcsin x
  | .arccos => arccos x
  | .arctan => arctan x
  | .sinh => div (sub (exp x) (exp (neg x))) (nat 2)
  | .cosh => div (add (exp x) (exp (neg x))) (nat 2)
  | .tanh => sub (nat 1) (div (nat 2) (add (exp (mul (nat 2) x)) (nat 1)))
  | .arsinh => log (add x (sqrt (add (pow x 2) (nat 1))))
  | .arcosh => log (add x (sqrt (sub (pow x 2) (nat 1))))
  | .artanh => div (log (div (add (nat 1) x) (sub (nat 1) x))) (nat 2)

theorem denote_unary (x : Expr) {f : Unary} (h : f.Domain (x.denote atoms)) :
    (unary x f).denote atoms = f.meaning (x.denote atoms) := by
  cases f
  case tanh => exact (Real.tanh_eq _).symm
  case arsinh => exact (Real.arsinh_eq_log _).symm
  case arcosh => exact (Real.arcosh_eq_log h).symm
  case artanh => exact (Real.artanh_eq_log h.1 h.2).symm
  all_goals rfl

/-- A binary primitive, applied. -/
def binary (x y : Expr) : Binary → Expr
  | .add => add x y
  | .sub => sub x y
  | .mul => mul x y
  | .div => div x y
  | .log => div (log y) (log x)
  | .pow => rpow x y
  | .avg => div (add x y) (nat 2)
  | .hypot => sqrt (add (pow x 2) (pow y 2))

theorem denote_binary (x y : Expr) (f : Binary) :
    (binary x y f).denote atoms = f.meaning (x.denote atoms) (y.denote atoms) := by
  cases f <;> rfl

/-- The enclosure of an expression, as a box. -/
def box (p : Nat) (e : Expr) : Option (Box p) := (e.enclose p).map Box.real

theorem encloses_box {p : Nat} {e : Expr} {x : ℝ} (h : e.denote (.leaf 0) = x) :
    Encloses (e.box p) (x : ℂ) :=
  h ▸ (e.encloses _ p).map fun _ => Box.mem_real

end Expr

/-- The arguments are in the primitive's domain, and `z` is its value there. -/
def IsReference (z : ℂ) : Primitive → List Rat → Prop
  | .x, x :: _ => z = toReal x
  | .y, _ :: y :: _ => z = toReal y
  | .i, _ => z = Complex.I
  | .constant c, _ => z = c.meaning
  | .unary f, x :: _ => f.Domain (toReal x) ∧ z = f.meaning (toReal x)
  | .binary f, x :: y :: _ => f.Domain (toReal x) (toReal y) ∧ z = f.meaning (toReal x) (toReal y)
  | _, _ => False

/-- A box around the value of a primitive. It means nothing outside the primitive's domain. -/
def reference (p : Nat) : Primitive → List Rat → Option (Box p)
  | .x, x :: _ => (Expr.rat x).box p
  | .y, _ :: y :: _ => (Expr.rat y).box p
  | .i, _ => some ⟨.point 0, 1⟩
  | .constant c, _ => (Expr.constant c).box p
  | .unary f, x :: _ => (Expr.unary (.rat x) f).box p
  | .binary f, x :: y :: _ => (Expr.binary (.rat x) (.rat y) f).box p
  | _, _ => none

/-- On its domain, the value of a primitive lies in its reference box. -/
theorem encloses_reference {z : ℂ} {f : Primitive} {args : List Rat} (h : IsReference z f args)
    (p : Nat) : Encloses (reference p f args) z := by
  unfold IsReference at h
  split at h
  · exact h ▸ Expr.encloses_box (Expr.denote_rat _)
  · exact h ▸ Expr.encloses_box (Expr.denote_rat _)
  · exact h ▸ .some ⟨Interval.mem_zero, Interval.mem_ofNat 1⟩
  · exact h ▸ Expr.encloses_box (Expr.denote_constant _)
  · refine h.2 ▸ Expr.encloses_box ?_
    rw [Expr.denote_unary _ (by rw [Expr.denote_rat]; exact h.1), Expr.denote_rat]
  · refine h.2 ▸ Expr.encloses_box ?_
    rw [Expr.denote_binary, Expr.denote_rat, Expr.denote_rat]
  · exact h.elim

end Eml.Enclosure
