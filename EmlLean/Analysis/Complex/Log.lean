module

public import EmlLean.Analysis.Real.InverseTrigonometric
public import EmlLean.Analysis.Real.Log

/-!
# The argument and the principal logarithm

`arg z` is the angle of `z`, in `(-π, π]`, and `log z = Real.log (abs z) + arg z * I`. The logarithm
is pinned down by `exp_log` and `log_exp`: it inverts `exp` on the strip `-π < im ≤ π`.
-/

public noncomputable section

namespace Eml.Complex

open Real (sin cos arccos pi_pos)

variable {z w : ℂ} {x θ : ℝ}

/-- The argument, in `(-π, π]`. -/
def arg (z : ℂ) : ℝ := if z.im < 0 then -arccos (z.re / abs z) else arccos (z.re / abs z)

/-- The principal logarithm. Its value at 0 is not used: the gate treats 0 apart. -/
@[expose] def log (z : ℂ) : ℂ := ⟨Real.log (abs z), arg z⟩

@[simp] theorem log_re (z : ℂ) : (log z).re = Real.log (abs z) := rfl

@[simp] theorem log_im (z : ℂ) : (log z).im = arg z := rfl

private theorem re_div_abs_mem (h : z ≠ 0) : -1 ≤ z.re / abs z ∧ z.re / abs z ≤ 1 := by
  have := abs_le.1 (abs_re_le_abs z)
  rw [le_div_iff (abs_pos h), div_le_iff (abs_pos h)]; grind

theorem abs_mul_cos_arg (h : z ≠ 0) : abs z * cos (arg z) = z.re := by
  have ⟨h₁, h₂⟩ := re_div_abs_mem h
  have : cos (arg z) = z.re / abs z := by unfold arg; split <;> simp [Real.cos_arccos h₁ h₂]
  rw [this, mul_comm, div_mul_cancel _ (ne_of_gt (abs_pos h))]

theorem abs_mul_sin_arg (h : z ≠ 0) : abs z * sin (arg z) = z.im := by
  have ⟨h₁, h₂⟩ := re_div_abs_mem h
  have ne := ne_of_gt (abs_pos h)
  have upper : sin (arccos (z.re / abs z)) = |z.im| / abs z := by
    rw [Real.sin_arccos h₁ h₂]
    refine Real.sqrt_eq_of_sq_eq (div_nonneg (Eml.abs_nonneg _) (abs_nonneg z)) ?_
    have := sq_abs z; have := Eml.sq_abs z.im
    clear h₁ h₂; grind
  clear h₁ h₂
  unfold arg; split
  next k => rw [Real.sin_neg, upper, abs_of_neg k]; clear upper; grind
  next k => rw [upper, abs_of_nonneg (not_lt.1 k)]; clear upper; grind

theorem arg_le_pi (z : ℂ) : arg z ≤ π := by
  have := Real.arccos_le_pi (z.re / abs z); have := Real.arccos_nonneg (z.re / abs z)
  unfold arg; split <;> grind

theorem neg_pi_lt_arg (z : ℂ) : -π < arg z := not_le.1 fun h => by
  have := Real.arccos_le_pi (z.re / abs z); have := Real.arccos_nonneg (z.re / abs z)
  have := pi_pos
  have ⟨below, e⟩ : z.im < 0 ∧ arg z = -π := by unfold arg at h ⊢; split at h <;> grind
  have := abs_mul_sin_arg (z := z) (by rintro rfl; simp at below)
  simp [e] at this; simp [← this] at below

theorem exp_log (h : z ≠ 0) : exp (log z) = z := by
  ext
  · rw [exp_re, log_re, log_im, Real.exp_log (abs_pos h), abs_mul_cos_arg h]
  · rw [exp_im, log_re, log_im, Real.exp_log (abs_pos h), abs_mul_sin_arg h]

theorem arg_exp (h₁ : -π < z.im) (h₂ : z.im ≤ π) : arg (exp z) = z.im := by
  have pos := Real.exp_pos z.re
  have ratio : (exp z).re / abs (exp z) = cos z.im := by
    have := ne_of_gt pos
    rw [exp_re, abs_exp]; clear h₁ h₂ pos; grind
  rw [arg, ratio, exp_im]
  by_cases h : z.im < 0
  · rw [if_pos (mul_neg_of_pos_of_neg pos (Real.sin_neg_of_neg_of_neg_pi_lt h h₁)), ← Real.cos_neg,
      Real.arccos_cos, neg_neg] <;> clear ratio <;> grind
  · have nonneg := mul_nonneg (le_of_lt pos) (Real.sin_nonneg_of_nonneg_of_le_pi (not_lt.1 h) h₂)
    rw [if_neg (not_lt.2 nonneg), Real.arccos_cos (not_lt.1 h) h₂]

theorem log_exp (h₁ : -π < z.im) (h₂ : z.im ≤ π) : log (exp z) = z := by
  ext <;> simp [abs_exp, arg_exp h₁ h₂]

/-! ## Values -/

theorem exp_pi_mul_I : exp (π * I) = -1 := by simp [exp_mul_I]

theorem exp_two_pi_mul_I : exp (2 * π * I) = 1 := by simpa using exp_mul_I (2 * π)

theorem exp_int_mul_two_pi_mul_I (n : Int) : exp (n * (2 * π * I)) = 1 := by
  obtain ⟨k, rfl | rfl⟩ := n.eq_nat_or_neg <;>
    simp only [exp_int_mul, exp_two_pi_mul_I, zpow_neg, zpow_natCast, one_pow, inv_one]

theorem ofReal_log (h : 0 < x) : (Real.log x : ℂ) = log x := by
  have := pi_pos
  rw [← log_exp (z := Real.log x) (by simp; grind) (by simp; grind), ← ofReal_exp, Real.exp_log h]

@[simp] theorem log_one : log 1 = 0 := by simpa using (ofReal_log zero_lt_one).symm

theorem log_of_neg (h : x < 0) : log x = Real.log (-x) + π * I := by
  have := pi_pos
  rw [← log_exp (z := Real.log (-x) + π * I) (by simp; grind) (by simp), exp_add, exp_pi_mul_I,
    ← ofReal_exp, Real.exp_log (by grind)]
  simp

theorem log_neg_one : log (-1) = π * I := by simpa using log_of_neg (x := -1) (by grind)

theorem arg_eq_pi_iff (h : z ≠ 0) : arg z = π ↔ z.re < 0 ∧ z.im = 0 := by
  constructor
  · intro e
    have c := abs_mul_cos_arg h; have s := abs_mul_sin_arg h; have := abs_pos h
    simp [e] at c s; grind
  · intro ⟨re, im⟩
    rw [show z = z.re by ext <;> simp [im]]
    simpa using congrArg Complex.im (log_of_neg re)

end Eml.Complex
