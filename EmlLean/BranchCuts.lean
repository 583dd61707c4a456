module

public import EmlLean.Analysis.Complex.Inverses
public import EmlLean.Rules.Forms

/-!
# Branch cuts

Four identities in which the branch of the logarithm decides the answer.

* `log_exp_iff`: `log (exp z) = z` holds in the strip `-π < im ≤ π`, and nowhere else.
* `eval_logTree`, `eval_logTree_of_neg`: the 7-node logarithm is the principal one, except on the
  negative real axis, where it is `2 * π * I` less. At -1 it is `-π * I`: `eval_logTree_neg_one`.
* `arctan_eq_log`, `neg_arctan_eq_log`: the inverse tangent as a logarithm of a quotient. With the
  quotient upside down, the formula is wrong everywhere but at 0: `swapped_ne_arctan`.
* `arcsin_two`: the side from which `arcsin` takes its value on the cut beyond 1.
-/

public section

namespace Eml.BranchCuts

open Complex

variable {z : ℂ} {x : ℝ}

theorem log_exp_iff (z : ℂ) : log (exp z) = z ↔ -π < z.im ∧ z.im ≤ π :=
  ⟨fun h => h ▸ ⟨neg_pi_lt_arg _, arg_le_pi _⟩, fun h => log_exp h.1 h.2⟩

/-! ## The 7-node logarithm -/

/-- The tree `eml(1, eml(eml(1, x), 1))`. -/
@[expose] def logTree : Term := .eml .one (.eml (.eml .one (.var 0)) .one)

theorem size_logTree : logTree.size = 7 := rfl

/-- The tree picks the logarithm whose imaginary part is in `[-π, π)`. -/
theorem eval_logTree_eq {u : ℂ} (h : exp u = z) (h₁ : -π ≤ u.im) (h₂ : u.im < π) :
    logTree.eval [z] = .num u := by
  have ne : z ≠ 0 := h ▸ exp_ne_zero u
  have im : (exp 1).im = 0 := exp_ofReal_im 1
  change ((Value.num 1).eml (.num z)).flip = _
  rw [Value.eml_num ne, Value.flip_num, exp_sub, exp_log ne, ← h, ← exp_sub,
    log_exp (by rw [sub_im]; grind) (by rw [sub_im]; grind)]
  exact congrArg _ (by grind only)

/-- Off the negative real axis, the tree is the principal logarithm. -/
theorem eval_logTree (h : z ≠ 0) (off : ¬(z.re < 0 ∧ z.im = 0)) : logTree.eval [z] = .num (log z) :=
  eval_logTree_eq (exp_log h) (le_of_lt (neg_pi_lt_arg z))
    (not_le.1 fun k => off ((arg_eq_pi_iff h).1 (le_antisymm (arg_le_pi z) k)))

/-- On the negative real axis, the tree takes the other side of the cut. -/
theorem eval_logTree_of_neg (re : z.re < 0) (im : z.im = 0) :
    logTree.eval [z] = .num (log z - 2 * π * I) := by
  have h : z ≠ 0 := by rintro rfl; simp at re
  have arg := (arg_eq_pi_iff h).2 ⟨re, im⟩
  have := Real.pi_pos
  refine eval_logTree_eq (by rw [exp_sub, exp_two_pi_mul_I, div_one, exp_log h]) ?_ ?_ <;>
    simp [arg] <;> grind

theorem eval_logTree_neg_one : logTree.eval [-1] = .num (-(π : ℂ) * I) := by
  rw [eval_logTree_of_neg (by simp; grind) (by simp), log_neg_one]
  exact congrArg _ (by grind)

/-! ## The inverse tangent -/

theorem log_I_sub_div_I_add (x : ℝ) : log ((I - x) / (I + x)) = 2 * Real.arctan x * I := by
  have cancel (u v : ℂ) : I * u / (I * v) = u / v := by have := I_ne_zero; grind
  have quotient : (I - x) / (I + x) = exp (log (1 + I * x) - log (1 + I * (-x : ℝ))) := by
    have ne (y : ℝ) : 1 + I * y ≠ 0 := by simp [Complex.ext_iff]
    rw [exp_sub, exp_log (ne x), exp_log (ne (-x))]
    rw [show I - x = I * (1 + I * x) by ext <;> simp,
      show I + x = I * (1 + I * (-x : ℝ)) by ext <;> simp]
    exact cancel _ _
  have := Real.neg_pi_div_two_lt_arctan x
  have := Real.arctan_lt_pi_div_two x
  rw [quotient, log_one_add_I_mul, log_one_add_I_mul, Real.arctan_neg]
  clear quotient cancel
  rw [log_exp (by simp; grind) (by simp; grind)]
  ext <;> simp
  grind

theorem arctan_eq_log (x : ℝ) : I / 2 * log ((I + x) / (I - x)) = Real.arctan x := by
  have := log_I_sub_div_I_add (-x)
  rw [ofReal_neg, sub_eq_add_neg, neg_neg, ← sub_eq_add_neg, Real.arctan_neg] at this
  rw [this]
  ext <;> simp
  grind only

theorem neg_arctan_eq_log (x : ℝ) : I / 2 * log ((I - x) / (I + x)) = -(Real.arctan x : ℂ) := by
  rw [log_I_sub_div_I_add]
  ext <;> simp
  grind

theorem swapped_ne_arctan (h : x ≠ 0) : I / 2 * log ((I - x) / (I + x)) ≠ Real.arctan x := by
  rw [neg_arctan_eq_log, ← ofReal_neg, Ne, ofReal_inj]
  exact fun k => h (by rw [← Real.tan_arctan x, show Real.arctan x = 0 by grind, Real.tan_zero])

/-! ## The inverse sine beyond 1 -/

theorem arcsin_of_one_lt (h : 1 < x) :
    arcsin x = (π : ℂ) / 2 - Real.log (x + Real.sqrt (x ^ 2 - 1)) * I := by
  have square := sq_lt_sq_of_nonneg zero_le_one h
  have root : sqrt (1 - (x : ℂ) ^ 2) = Real.sqrt (x ^ 2 - 1) * I := by
    rw [← neg_sub 1 (x ^ 2), ← sqrt_of_neg (by grind), ofReal_sub, ofReal_pow, ofReal_one]
  have pos := lt_of_lt_of_le zero_lt_one (Real.one_le_add_sqrt (le_of_lt h))
  have polar := log_polar pos (by have := Real.pi_pos; grind only) (le_refl (π / 2))
  rw [arcsin, root, div_I, (congrArg log (by ext <;> simp)).trans polar (a := log (_ + _))]
  ext <;> simp

theorem arcsin_two : arcsin 2 = (π : ℂ) / 2 - Real.log (2 + Real.sqrt 3) * I := by
  simpa [show (2 : ℝ) ^ 2 - 1 = 3 by grind] using arcsin_of_one_lt (x := 2) (by grind)

end Eml.BranchCuts
