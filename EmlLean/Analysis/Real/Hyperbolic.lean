module

public import EmlLean.Analysis.Real.Log

/-!
# The hyperbolic functions and their inverses

`arsinh`, `arcosh` and `artanh` are defined as the inverses of `sinh`, of `cosh` on `[0, ∞)`, and of
`tanh`. Each has both inversion theorems, and its formula as a logarithm (`arsinh_eq_log`, …).
-/

public noncomputable section

namespace Eml.Real

variable {x y : ℝ}

/-- The hyperbolic sine. -/
@[expose] def sinh (x : ℝ) : ℝ := (exp x - exp (-x)) / 2

/-- The hyperbolic cosine. -/
@[expose] def cosh (x : ℝ) : ℝ := (exp x + exp (-x)) / 2

/-- The hyperbolic tangent. -/
@[expose] def tanh (x : ℝ) : ℝ := sinh x / cosh x

/-- The number with this hyperbolic sine. -/
def arsinh : ℝ → ℝ := invOn sinh fun _ => True

/-- The non-negative number with this hyperbolic cosine; 0 below 1. -/
def arcosh : ℝ → ℝ := invOn cosh (0 ≤ ·)

/-- The number with this hyperbolic tangent; 0 outside `(-1, 1)`. -/
def artanh : ℝ → ℝ := invOn tanh fun _ => True

theorem cosh_pos (x : ℝ) : 0 < cosh x := by
  have := exp_pos x; have := exp_pos (-x); rw [cosh]; grind

theorem cosh_sq_sub_sinh_sq (x : ℝ) : cosh x ^ 2 - sinh x ^ 2 = 1 := by
  have := exp_mul_exp_neg x; rw [cosh, sinh]; grind

theorem sinh_lt_sinh (h : x < y) : sinh x < sinh y := by
  have := exp_lt_exp.2 h; have := exp_lt_exp.2 (show -y < -x by grind)
  rw [sinh, sinh]; grind

theorem cosh_lt_cosh (h₀ : 0 ≤ x) (h : x < y) : cosh x < cosh y := by
  have nonneg : 0 ≤ sinh x := by
    have := exp_le_exp.2 (show -x ≤ x by grind); rw [sinh]; grind
  have := sq_lt_sq_of_nonneg nonneg (sinh_lt_sinh h)
  have := cosh_sq_sub_sinh_sq x; have := cosh_sq_sub_sinh_sq y
  exact lt_of_sq_lt_sq (by grind) (le_of_lt (cosh_pos y))

theorem tanh_eq (x : ℝ) : tanh x = 1 - 2 / (exp (2 * x) + 1) := by
  have h₁ := exp_mul_exp_neg x
  have h₂ := ne_of_gt (cosh_pos x)
  have h₃ : exp (2 * x) + 1 ≠ 0 := by have := exp_pos (2 * x); clear h₁ h₂; grind
  rw [two_mul, exp_add] at h₃ ⊢
  rw [tanh, sinh]; rw [cosh] at h₂ ⊢; grind

/-- A positive number and its inverse give the functions at its logarithm. -/
private theorem at_log (h : 0 < x) (e : x * y = 1) :
    sinh (log x) = (x - y) / 2 ∧ cosh (log x) = (x + y) / 2 := by
  rw [sinh, cosh, exp_neg, exp_log h, show x⁻¹ = y by clear h; grind]
  exact ⟨rfl, rfl⟩

/-! ## The inverse sine -/

theorem arsinh_sinh (x : ℝ) : arsinh (sinh x) = x :=
  invOn_apply (fun _ _ _ _ h => ne_of_lt (sinh_lt_sinh h)) trivial

theorem add_sqrt_sq_add_one_pos (x : ℝ) : 0 < x + sqrt (x ^ 2 + 1) := by
  have := abs_lt.1 (abs_lt_sqrt_sq_add_one x); grind

private theorem sinh_log_add_sqrt (x : ℝ) : sinh (log (x + sqrt (x ^ 2 + 1))) = x := by
  have := sq_sqrt (x := x ^ 2 + 1) (by have := sq_nonneg x; grind)
  rw [(at_log (y := sqrt (x ^ 2 + 1) - x) (add_sqrt_sq_add_one_pos x) (by grind)).1]; grind

theorem arsinh_eq_log (x : ℝ) : arsinh x = log (x + sqrt (x ^ 2 + 1)) := by
  rw [← arsinh_sinh (log _), sinh_log_add_sqrt]

theorem sinh_arsinh (x : ℝ) : sinh (arsinh x) = x := by rw [arsinh_eq_log, sinh_log_add_sqrt]

/-! ## The inverse cosine -/

theorem arcosh_cosh (h : 0 ≤ x) : arcosh (cosh x) = x :=
  invOn_apply (fun _ _ h₀ _ h => ne_of_lt (cosh_lt_cosh h₀ h)) h

theorem sq_sub_one_nonneg (h : 1 ≤ x) : 0 ≤ x ^ 2 - 1 := by
  have := pow_le_pow_left zero_le_one h 2; grind

theorem one_le_add_sqrt (h : 1 ≤ x) : 1 ≤ x + sqrt (x ^ 2 - 1) := by
  have := sqrt_nonneg (x ^ 2 - 1); grind

private theorem cosh_log_add_sqrt (h : 1 ≤ x) : cosh (log (x + sqrt (x ^ 2 - 1))) = x := by
  have pos := lt_of_lt_of_le zero_lt_one (one_le_add_sqrt h)
  have := sq_sqrt (sq_sub_one_nonneg h)
  rw [(at_log (y := x - sqrt (x ^ 2 - 1)) pos (by grind)).2]; grind

theorem arcosh_eq_log (h : 1 ≤ x) : arcosh x = log (x + sqrt (x ^ 2 - 1)) := by
  rw [← arcosh_cosh (log_nonneg (one_le_add_sqrt h)), cosh_log_add_sqrt h]

theorem cosh_arcosh (h : 1 ≤ x) : cosh (arcosh x) = x := by
  rw [arcosh_eq_log h, cosh_log_add_sqrt h]

theorem arcosh_nonneg (h : 1 ≤ x) : 0 ≤ arcosh x := arcosh_eq_log h ▸ log_nonneg (one_le_add_sqrt h)

/-! ## The inverse tangent -/

theorem artanh_tanh (x : ℝ) : artanh (tanh x) = x := by
  refine invOn_apply (fun a b _ _ h e => ne_of_lt (exp_lt_exp.2 (show 2 * a < 2 * b by grind)) ?_)
    trivial
  have ne (t : ℝ) : exp t + 1 ≠ 0 := by have := exp_pos t; clear e; grind
  have ha := ne (2 * a); have hb := ne (2 * b)
  rw [tanh_eq, tanh_eq] at e; clear ne h; grind

private theorem tanh_half_log (h₁ : -1 < x) (h₂ : x < 1) :
    tanh (log ((1 + x) / (1 - x)) / 2) = x := by
  have ne : 1 - x ≠ 0 := by grind
  rw [tanh_eq, mul_comm, div_mul_cancel _ (ne_of_gt zero_lt_two),
    exp_log (div_pos (by grind) (by grind)), show (1 + x) / (1 - x) + 1 = 2 / (1 - x) by grind]
  clear h₁ h₂; grind

theorem artanh_eq_log (h₁ : -1 < x) (h₂ : x < 1) : artanh x = log ((1 + x) / (1 - x)) / 2 := by
  rw [← artanh_tanh (log _ / 2), tanh_half_log h₁ h₂]

theorem tanh_artanh (h₁ : -1 < x) (h₂ : x < 1) : tanh (artanh x) = x := by
  rw [artanh_eq_log h₁ h₂, tanh_half_log h₁ h₂]

end Eml.Real
