module
public import EmlLean.Algebra.Expr
public import EmlLean.Spec.Extras

/-!
# Identities between real formulas

`Identities.<name>` justifies the identity of that name in `pyeml/rules/identities.py`, and
`<name>_gives` the conditions that make its right side defined. Each takes all the conditions that
the table lists, in order, whether or not it needs them.
-/

public section

namespace Eml.Identities

variable {x y k u v : ℝ} {n : Int}

open Real hiding sinh cosh tanh sigmoid softplus arsinh arcosh artanh logb sec csc hypot avg abs relu
  exp_log log_exp sqrt_mul

/-! ## Functions without a rule of their own -/

theorem exp_double (x : ℝ) : exp (2 * x) = exp x * exp x := by rw [two_mul, exp_add]

theorem sinh : Real.sinh x = (exp (2 * x) - 1) / (2 * exp x) := by
  have := exp_pos x
  rw [Real.sinh, exp_double, exp_neg]; grind

theorem cosh : Real.cosh x = (exp (2 * x) + 1) / (2 * exp x) := by
  have := exp_pos x
  rw [Real.cosh, exp_double, exp_neg]; grind

theorem tanh_eq_ratio (x : ℝ) : Real.tanh x = (exp (2 * x) - 1) / (exp (2 * x) + 1) := by
  have h : exp x ≠ 0 := by have := exp_pos x; grind
  have k : exp (2 * x) + 1 ≠ 0 := by have := exp_pos (2 * x); grind
  rw [Real.tanh, sinh, cosh]
  generalize exp (2 * x) = w at *; grind

theorem tanh : Real.tanh x = 2 / (exp (-2 * x) + 1) - 1 := by
  have := exp_pos (2 * x); have := exp_pos (-(2 * x))
  have : exp (2 * x) * exp (-(2 * x)) = 1 := by rw [exp_neg]; grind
  rw [tanh_eq_ratio, neg_mul]; grind

theorem sigmoid : Real.sigmoid x = 1 / (1 + exp (-x)) := rfl

theorem softplus : Real.softplus x = log (1 + exp x) := rfl

theorem arsinh : Real.arsinh x = log (x + sqrt (x ^ 2 + 1)) := arsinh_eq_log x

theorem arsinh_gives : 0 < x + sqrt (x ^ 2 + 1) := add_sqrt_sq_add_one_pos x

theorem arcosh (h : 1 ≤ x) : Real.arcosh x = log (x + sqrt (x ^ 2 - 1)) := arcosh_eq_log h

theorem arcosh_gives (h : 1 ≤ x) : 0 ≤ x ^ 2 - 1 ∧ 0 < x + sqrt (x ^ 2 - 1) :=
  ⟨sq_sub_one_nonneg h, lt_of_lt_of_le zero_lt_one (one_le_add_sqrt h)⟩

theorem artanh (h₁ : -1 < x) (h₂ : x < 1) : Real.artanh x = (log (1 + x) - log (1 - x)) / 2 := by
  rw [artanh_eq_log h₁ h₂, log_div (by grind) (by grind)]

theorem logb (_ : 0 < x) (_ : x ≠ 1) : Real.logb x y = log y / log x := rfl

theorem logb_gives (h₁ : 0 < x) (h₂ : x ≠ 1) : log x ≠ 0 :=
  fun h => h₂ (by rw [← Real.exp_log h₁, h, exp_zero])

theorem sec : Real.sec x = 1 / cos x := rfl

theorem csc : Real.csc x = 1 / sin x := rfl

theorem hypot : Real.hypot x y = sqrt (x ^ 2 + y ^ 2) := rfl

theorem avg : Real.avg x y = (x + y) / 2 := rfl

theorem abs : |x| = sqrt (x ^ 2) := (sqrt_sq_eq_abs x).symm

theorem max : max x y = (x + y + |x - y|) / 2 := by
  change (if x ≤ y then y else x) = _; grind [Real.abs]

theorem min : min x y = (x + y - |x - y|) / 2 := by
  change (if x ≤ y then x else y) = _; grind [Real.abs]

theorem relu : Real.relu x = (x + |x|) / 2 := by simp [Real.relu, max]

/-! ## Special values -/

theorem exp_at_zero (h : x = 0) : exp x = 1 := h ▸ exp_zero
theorem log_at_one (h : x = 1) : log x = 0 := h ▸ log_one
theorem sin_at_zero (h : x = 0) : sin x = 0 := by rw [h, sin_zero]
theorem cos_at_zero (h : x = 0) : cos x = 1 := h ▸ cos_zero
theorem tan_at_zero (h : x = 0) : tan x = 0 := by simp [h, tan, sin_zero]
theorem arctan_at_zero (h : x = 0) : arctan x = 0 := by rw [h, arctan_zero]

theorem arctan_at_one (h : x = 1) : arctan x = π / 4 := by
  have := pi_pos
  have pos : 0 < cos (π / 4) := cos_pos_of_mem_Ioo (by grind) (by grind)
  have same : sin (π / 4) = cos (π / 4) := by
    rw [← cos_pi_div_two_sub]; congr 1; grind
  rw [h, show 1 = tan (π / 4) by rw [tan, same]; grind, arctan_tan] <;> grind

theorem arcsin_at_zero (h : x = 0) : arcsin x = 0 := by
  have := pi_pos
  rw [← sin_at_zero rfl] at h
  rw [h, arcsin_sin] <;> grind

theorem arcsin_at_one (h : x = 1) : arcsin x = π / 2 := by
  have := pi_pos
  rw [h, ← sin_pi_div_two, arcsin_sin] <;> grind

theorem arcsin_at_minus_one (h : x = -1) : arcsin x = -π / 2 := by
  have := pi_pos
  rw [h, ← sin_pi_div_two, ← sin_neg, arcsin_sin] <;> grind

theorem arccos_at_zero (h : x = 0) : arccos x = π / 2 := by
  rw [arccos_eq_pi_div_two_sub_arcsin (by grind) (by grind), arcsin_at_zero h, sub_zero]

theorem arccos_at_one (h : x = 1) : arccos x = 0 := by
  rw [arccos_eq_pi_div_two_sub_arcsin (by grind) (by grind), arcsin_at_one h, sub_self]

theorem arccos_at_minus_one (h : x = -1) : arccos x = π := by
  have := pi_pos
  rw [h, ← cos_pi, arccos_cos] <;> grind

/-! ## Turns of the circle -/

theorem exp_turns (hn : k = n) (h : x = y + 2 * k * π) :
    Complex.exp (x * Complex.I) = Complex.exp (y * Complex.I) := by
  rw [← mul_one (Complex.exp (y * _)), ← Complex.exp_int_mul_two_pi_mul_I n, ← Complex.exp_add, h, hn]
  congr 1; simp; grind

theorem sin_turns (hn : k = n) (h : x = y + 2 * k * π) : sin x = sin y := by
  rw [← Complex.exp_ofReal_mul_I_im, exp_turns hn h, Complex.exp_ofReal_mul_I_im]

theorem cos_turns (hn : k = n) (h : x = y + 2 * k * π) : cos x = cos y := by
  rw [← Complex.exp_ofReal_mul_I_re, exp_turns hn h, Complex.exp_ofReal_mul_I_re]

theorem sin_quarter (h : x = y + π / 2) : sin x = cos y := h ▸ sin_add_pi_div_two y

theorem cos_quarter (h : x = y + π / 2) : cos x = -sin y := h ▸ cos_add_pi_div_two y

/-! ## Logarithms, roots and powers -/

theorem exp_log (h : 0 < x) : exp (log x) = x := Real.exp_log h

theorem log_exp : log (exp x) = x := Real.log_exp x

theorem log_ratio_gives (h : k = x / y) (hk : 0 < k) (hs : 0 < x + y) : 0 < x ∧ 0 < y := by
  have hy : y ≠ 0 := by rintro rfl; simp_all
  have hx : x = k * y := by grind
  clear h
  have : 0 < y := Std.not_le.1 fun _ => by
    have := mul_nonneg (Std.le_of_lt hk) (show 0 ≤ -y by grind); grind
  exact ⟨hx ▸ mul_pos hk this, this⟩

theorem log_ratio (h : k = x / y) (hk : 0 < k) (hs : 0 < x + y) : log k = log x - log y := by
  have := log_ratio_gives h hk hs
  rw [h, log_div (by grind) (by grind)]

theorem sqrt_square (hy : 0 ≤ y) (h : x = y ^ 2) : sqrt x = y := h ▸ sqrt_sq hy

theorem square_sqrt (h : 0 ≤ x) : sqrt x ^ 2 = x := sq_sqrt h

theorem sqrt_positive (h : 0 < x) : sqrt x = exp (log x / 2) := sqrt_eq_exp h

theorem sqrt_mul (hx : 0 ≤ x) (_ : 0 ≤ y) : sqrt x * sqrt y = sqrt (x * y) :=
  (Real.sqrt_mul hx y).symm

theorem sqrt_mul_gives (hx : 0 ≤ x) (hy : 0 ≤ y) : 0 ≤ x * y := mul_nonneg hx hy

theorem rpow_positive (h : 0 < x) : rpow x y = exp (y * log x) := by
  rw [rpow_def_of_pos h, mul_comm]

theorem rpow_of_zero_gives (hx : x = 0) (h : 0 < x ∨ x = 0 ∧ 0 < y) : 0 < y := by grind

theorem rpow_of_zero (hx : x = 0) (h : 0 < x ∨ x = 0 ∧ 0 < y) : rpow x y = 0 := by
  rw [hx, zero_rpow (by grind)]

theorem rpow_halves (hn : k = n) (hk : k = 2 * y) (h : 0 < x ∨ x = 0 ∧ 0 < y) :
    rpow x y = sqrt x ^ n := by
  obtain h | ⟨rfl, h⟩ := h
  · rw [rpow_positive h, sqrt_positive h, ← exp_int_mul, ← hn, hk]; congr 1; grind
  · rw [zero_rpow (by grind), sqrt_zero, Algebra.zero_zpow]
    rintro rfl
    simp at hn; grind

theorem arc_root (_ : -1 ≤ x) (_ : x ≤ 1) : sqrt (1 - x ^ 2) = sqrt (1 - x ^ 2) := rfl

theorem arc_root_gives (h₁ : -1 ≤ x) (h₂ : x ≤ 1) : 0 ≤ 1 - x ^ 2 := by
  have := mul_nonneg (show 0 ≤ 1 - x by grind) (show 0 ≤ 1 + x by grind); grind

/-! ## Regrouping -/

theorem sin_squared : sin x ^ 2 = (1 - cos (2 * x)) / 2 := by
  have := sin_sq_add_cos_sq x
  rw [two_mul, cos_add]; grind

theorem sin_cos : sin x * cos x = sin (2 * x) / 2 := by rw [two_mul, sin_add]; grind

theorem common_factor (hu : u = k * x) (hv : v = k * y) : u + v = k * (x + y) := by grind

/-! ## Primitives that were written out -/

theorem sin_by_tan (h : cos x ≠ 0) : sin x = tan x * cos x := (div_mul_cancel _ h).symm

theorem cos_by_cot (h : sin x ≠ 0) : cos x = cot x * sin x := (div_mul_cancel _ h).symm

theorem exp_by_sinh (h : y = -x) : k * exp y = k * exp x - 2 * k * Real.sinh x := by
  rw [h, Real.sinh]; grind

theorem exp_by_cosh (h : y = -x) : k * exp y = 2 * k * Real.cosh x - k * exp x := by
  rw [h, Real.cosh]; grind

theorem arcsin_by_arccos (h₁ : -1 ≤ x) (h₂ : x ≤ 1) : k * arcsin x = k * π / 2 - k * arccos x := by
  rw [arccos_eq_pi_div_two_sub_arcsin h₁ h₂]; grind

theorem expm1_by_tanh (h : y = exp x - 1) : y = Real.tanh (x / 2) * (exp x + 1) := by
  have := exp_pos x
  rw [tanh_eq_ratio, show 2 * (x / 2) = x by grind, div_mul_cancel _ (by grind), h]

theorem logistic (h : y = exp x + 1) : y = (exp (-x) + 1) / exp (-x) := by
  have := exp_pos x
  rw [h, exp_neg]; grind

end Eml.Identities
