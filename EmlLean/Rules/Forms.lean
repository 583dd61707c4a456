module
public import EmlLean.Spec.Tree

/-!
# Forms: what a sub-tree stands for

A product is cheapest kept as a logarithm, and a sum as `e` minus its value. `Form.Holds` says
when a value stands for a number in one of these ways, and `Yields` says so of a tree. Every rule
has one shape: from `Yields` for its holes, and conditions, conclude `Yields` for its tree.
`Yields.eval_eq` leaves this language for that of the specification.
-/

@[expose] public noncomputable section

namespace Eml

/-- The gates of `exp v`. -/
abbrev Value.exp (v : Value) : Value := v.eml (.num 1)

/-- The gates of `e - v`. They wrap the imaginary part of `v` into `(-π, π]`. -/
abbrev Value.flip (v : Value) : Value := (Value.num 1).eml v.exp

/-- The gates of the 7-node logarithm. -/
abbrev Value.ln (v : Value) : Value := ((Value.num 1).eml v).flip

/-- `v` is `e` minus a logarithm of `z`, which is +∞ at 0. -/
def Value.IsFlog (v : Value) (z : ℂ) : Prop :=
  v = .posInf ∧ z = 0 ∨ ∃ u, v = .num u ∧ Complex.exp (Complex.exp 1 - u) = z

/-- The ways in which a value can stand for a number `z`. -/
inductive Form
  /-- `z` itself. -/
  | val
  /-- A logarithm of `z`, on any branch; −∞ at 0. -/
  | log
  /-- A logarithm of a logarithm of `z`. -/
  | loglog
  /-- `e` minus a logarithm of `z`; +∞ at 0. -/
  | flog
  /-- A logarithm of that. -/
  | logflog
  /-- `exp z`. -/
  | exp
  /-- `e - z`. -/
  | flip
  /-- A logarithm of `e - z`. -/
  | logflip

/-- The value `v` stands for `z` in this form. -/
def Form.Holds (form : Form) (v : Value) (z : ℂ) : Prop :=
  match form with
  | .val => v = .num z
  | .log => v.exp = .num z
  | .loglog => v.exp.exp = .num z
  | .flog => v.IsFlog z
  | .logflog => v.exp.IsFlog z
  | .exp => v = .num (Complex.exp z)
  | .flip => v = .num (Complex.exp 1 - z)
  | .logflip => v.exp = .num (Complex.exp 1 - z)

/-- At this point, the tree's value stands for `z` in this form. -/
def Yields (point : List ℂ) (t : Term) (form : Form) (z : ℂ) : Prop := form.Holds (t.eval point) z

/-- `Log (exp z) = z` holds here with room to spare, so rounding cannot cross the cut. -/
def InStrip (z : ℂ) : Prop := -π < z.im ∧ z.im < π

/-- Walking down a long point one entry at a time keeps the cost of all its lookups linear. -/
theorem drop_next {point rest : List ℂ} {z : ℂ} {n : Nat} (h : point.drop n = z :: rest) (m : Nat)
    (e : n + 1 = m) : point.drop m = rest := by
  rw [← e, ← List.drop_drop, h]; rfl

theorem entry_of_drop {point rest : List ℂ} {z : ℂ} {n : Nat} (h : point.drop n = z :: rest) :
    point[n]? = some z := by
  rw [← List.head?_drop, h]; rfl

namespace Yields

variable {point : List ℂ} {t : Term} {form : Form}

theorem cvar (point : List ℂ) (n : Nat) (z : ℂ) (h : point[n]? = some z) :
    Yields point (.var n) .val z := by
  simp [Yields, Form.Holds, Term.eval, h]

theorem var (point : List ℂ) (n : Nat) (x : ℝ) (h : point[n]? = some (x : ℂ)) :
    Yields point (.var n) .val x := cvar point n x h

theorem cast {z w : ℂ} (h : Yields point t form z) (e : z = w) : Yields point t form w := e ▸ h

theorem congr {x y : ℝ} (h : Yields point t form x) (e : x = y) : Yields point t form y := e ▸ h

theorem eval_eq {z : ℂ} (h : Yields point t .val z) : t.eval point = .num z := h

end Yields

/-! ## The gate, case by case -/

namespace Value

variable {u z w : ℂ} {a : Value}

theorem eml_num (h : w ≠ 0) : (num u).eml (num w) = num (Complex.exp u - Complex.log w) := by
  simp [eml, h]

@[simp] theorem exp_num : (num u).exp = num (Complex.exp u) := by simp [eml, Complex.log_one]

@[simp] theorem exp_negInf : negInf.exp = num 0 := by simp [eml, Complex.log_one]

@[simp] theorem exp_posInf : posInf.exp = posInf := rfl

@[simp] theorem exp_undefined : undefined.exp = undefined := rfl

/-- The gate sees its left input only through the exponential. -/
theorem eml_of_exp (ha : a.exp = num z) (h : w ≠ 0) : a.eml (num w) = num (z - Complex.log w) := by
  cases a <;> simp at ha <;> simp [eml, h, ← ha]

theorem eml_zero (ha : a.exp = num z) : a.eml (num 0) = posInf := by
  cases a <;> simp at ha <;> simp [eml]

theorem eml_posInf (ha : a.exp = num z) : a.eml posInf = negInf := by
  cases a <;> simp at ha <;> simp [eml]

theorem eq_posInf_of_exp (ha : a.exp = posInf) : a = posInf := by
  cases a <;> simp at ha ⊢

theorem exp_ne_negInf : a.exp ≠ negInf := by cases a <;> simp

theorem of_exp_eq_num (ha : a.exp = num z) :
    a = negInf ∧ z = 0 ∨ ∃ u, a = num u ∧ Complex.exp u = z := by
  cases a <;> simp at ha <;> simp [← ha]

theorem flip_num : (num u).flip = num (Complex.exp 1 - Complex.log (Complex.exp u)) := by
  rw [flip, exp_num, eml_num (Complex.exp_ne_zero u)]

theorem flip_posInf : posInf.flip = negInf := rfl

theorem flip_negInf : negInf.flip = posInf := by
  rw [flip, exp_negInf, eml_zero exp_num]

end Value

theorem InStrip.log_exp {z : ℂ} (h : InStrip z) : Complex.log (Complex.exp z) = z :=
  Complex.log_exp h.1 (Std.le_of_lt h.2)

end Eml
