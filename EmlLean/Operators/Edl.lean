module
public import EmlLean.Operators.Group
public import EmlLean.Operators.Ternary

/-!
# Second instance: exp x / log y

The group is the non-zero reals under multiplication. Its zero is 1, so the constant is `e`, and
the trees for subtraction and addition divide and multiply. `edl_exp`, `edl_log`, `edl_div` and
`edl_mul` conclude about `edlEval`, which is written in real numbers alone.
-/

@[expose] public noncomputable section

namespace Eml.Operators

open Real Classical

/-- The value of a tree whose constant is `e` and whose gate is `exp x / log y`. A gate has none
unless `y` is positive and `log y` is not 0. -/
def edlEval (point : List ℝ) : Term → Option ℝ
  | .one => some (exp 1)
  | .var n => point[n]?
  | .eml a b => (edlEval point a).bind fun x => (edlEval point b).bind fun y =>
    if 0 < y then divide (exp x) (log y) else none

/-- A real number that is not 0. -/
@[ext] structure Nonzero where
  /-- The number. -/
  val : ℝ
  /-- It is not 0. -/
  ne : val ≠ 0

/-- The group under multiplication, written additively. -/
instance : Lean.Grind.AddCommGroup Nonzero where
  zero := ⟨1, one_ne_zero⟩
  add a b := ⟨a.val * b.val, mul_ne_zero a.ne b.ne⟩
  neg a := ⟨a.val⁻¹, inv_ne_zero a.ne⟩
  sub a b := ⟨a.val / b.val, div_ne_zero a.ne b.ne⟩
  add_zero a := Nonzero.ext (mul_one a.val)
  add_comm a b := Nonzero.ext (mul_comm a.val b.val)
  add_assoc a b c := Nonzero.ext (mul_assoc a.val b.val c.val)
  neg_add_cancel a := Nonzero.ext ((mul_comm _ _).trans (mul_inv_cancel a.ne))
  sub_eq_add_neg a b := Nonzero.ext (div_eq_mul_inv a.val b.val)

variable {x y : ℝ}

theorem log_ne_zero (h : 0 < x ∧ x ≠ 1) : log x ≠ 0 := mt (real_log_eq_zero h.1).1 h.2

/-- `exp x / log y`. -/
def edlOperator : Operator Nonzero where
  f x := ⟨exp x.val, exp_ne_zero _⟩
  g y := if h : log y.val = 0 then y else ⟨log y.val, h⟩
  Source _ := True
  Target y := 0 < y.val ∧ y.val ≠ 1
  source_zero := trivial
  target_f {x} _ := ⟨exp_pos _, mt exp_eq_one_iff.1 x.ne⟩
  g_f {x} _ := by simp [x.ne]
  f_g h := by simp [log_ne_zero h, exp_log h.1]

theorem edl_g {y : Nonzero} (h : edlOperator.Target y) : (edlOperator.g y).val = log y.val := by
  simp [edlOperator, log_ne_zero h]

/-- Where the operator gives a tree a value, `edlEval` gives it the same. -/
theorem eval_of_edlOperator (point : List Nonzero) {t : Term} {x : Nonzero}
    (h : edlOperator.eval point t = some x) : edlEval (point.map (·.val)) t = some x.val := by
  induction t generalizing x with
  | one => cases h; rfl
  | var n => rw [edlEval, List.getElem?_map, show point[n]? = _ from h]; rfl
  | eml a b iha ihb =>
    simp only [Operator.eval, Option.bind_eq_some_iff, Option.ite_some_none_eq_some] at h
    obtain ⟨u, ha, v, hb, hv, rfl⟩ := h
    simp only [edlEval, iha ha, ihb hb, Option.bind_some, if_pos hv.1]
    rw [divide_of_ne (log_ne_zero hv), ← edl_g hv]
    rfl

/-- **exp**, on the whole group. -/
theorem edl_exp (h : x ≠ 0) : edlEval [x] (fTree (.var 0)) = some (exp x) :=
  eval_of_edlOperator [⟨x, h⟩] (edlOperator.eval_f (a := .var 0) (x := ⟨x, h⟩) rfl)

/-- **log**, for positive `x ≠ 1`. -/
theorem edl_log (h₀ : 0 < x) (h₁ : x ≠ 1) : edlEval [x] (gTree (.var 0)) = some (log x) :=
  (eval_of_edlOperator [⟨x, ne_of_gt h₀⟩] (Operator.eval_g rfl ⟨⟨h₀, h₁⟩, trivial⟩)).trans
    (congrArg _ (edl_g ⟨h₀, h₁⟩))

/-- **Division**, by the tree for subtraction. -/
theorem edl_div (h₀ : 0 < x) (h₁ : x ≠ 1) (hy : y ≠ 0) :
    edlEval [x, y] (subTree (.var 0) (.var 1)) = some (x / y) :=
  let a : Nonzero := ⟨x, ne_of_gt h₀⟩
  let b : Nonzero := ⟨y, hy⟩
  eval_of_edlOperator [a, b] (x := a - b) (Operator.eval_sub rfl rfl ⟨⟨⟨h₀, h₁⟩, trivial⟩, trivial⟩)

/-- **Multiplication**, by the tree for addition. -/
theorem edl_mul (h₀ : 0 < x) (h₁ : x ≠ exp (exp 1)) (hy : y ≠ 0) :
    edlEval [x, y] (addTree (.var 0) (.var 1)) = some (x * y) :=
  have flipped : 0 < exp (exp 1) / x ∧ exp (exp 1) / x ≠ 1 :=
    ⟨div_pos (exp_pos _) h₀, by have := ne_of_gt h₀; grind⟩
  let a : Nonzero := ⟨x, ne_of_gt h₀⟩
  let b : Nonzero := ⟨y, hy⟩
  eval_of_edlOperator [a, b] (x := a + b)
    (Operator.eval_add rfl rfl ⟨trivial, ⟨⟨flipped, trivial⟩, trivial⟩, trivial⟩)

/-- No domain is empty: all the hypotheses above hold at `x = y = 2`. -/
theorem edl_domains : (0 : ℝ) < 2 ∧ (2 : ℝ) ≠ 0 ∧ (2 : ℝ) ≠ 1 ∧ 2 ≠ exp (exp 1) := by
  have := And.intro (add_one_le_exp 1) (add_one_le_exp (exp 1))
  grind

/-- An instance, with no hypothesis left. -/
theorem edl_two_mul_two : edlEval [2, 2] (addTree (.var 0) (.var 1)) = some (2 * 2) :=
  have ⟨positive, nonzero, _, apart⟩ := edl_domains
  edl_mul positive apart nonzero

end Eml.Operators
