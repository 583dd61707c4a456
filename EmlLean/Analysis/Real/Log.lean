module

public import EmlLean.Analysis.Real.Exp

/-!
# The real logarithm and real powers

`log` inverts `exp` (`exp_log`, `log_exp`). As in Mathlib, `log (-x) = log x` and `log 0 = 0`.
`logb` is the logarithm to a base, and `rpow` the power of a non-negative base.
-/

public noncomputable section

namespace Eml.Real

variable {x y : ℝ}

/-- The exponential takes every positive value. -/
theorem exists_exp_eq (h : 0 < x) : ∃ y, exp y = x := by
  have pos := inv_pos.2 h
  have low : exp (-x⁻¹) ≤ x := by
    simpa [exp_neg] using inv_le_inv_of_le pos (b := exp x⁻¹) (by have := add_one_le_exp x⁻¹; grind)
  obtain ⟨y, -, -, e⟩ := intermediate_value continuous_exp (b := x) (by grind) low
    (by have := add_one_le_exp x; grind)
  exact ⟨y, e⟩

/-- The natural logarithm: the number whose exponential is `|x|`, and 0 at 0. -/
def log (x : ℝ) : ℝ := invOn exp (fun _ => True) |x|

theorem exp_log_eq_abs (h : x ≠ 0) : exp (log x) = |x| :=
  (invOn_spec ((exists_exp_eq (abs_pos.2 h)).imp fun _ e => ⟨trivial, e⟩)).2

theorem exp_log (h : 0 < x) : exp (log x) = x := by rw [exp_log_eq_abs (ne_of_gt h), abs_of_pos h]

@[simp] theorem log_exp (x : ℝ) : log (exp x) = x := exp_eq_exp.1 (exp_log (exp_pos x))

@[simp] theorem log_zero : log 0 = 0 := invOn_eq_zero (by simp)

@[simp] theorem log_one : log 1 = 0 := by rw [← exp_zero, log_exp]

theorem log_neg_eq_log (x : ℝ) : log (-x) = log x := by rw [log, abs_neg, log]

theorem log_mul (hx : x ≠ 0) (hy : y ≠ 0) : log (x * y) = log x + log y := by
  rw [← exp_eq_exp, exp_add, exp_log_eq_abs hx, exp_log_eq_abs hy,
    exp_log_eq_abs (mul_ne_zero hx hy), abs_mul]

theorem log_inv (x : ℝ) : log x⁻¹ = -log x := by
  by_cases h : x = 0
  · simp [h]
  · rw [← exp_eq_exp, exp_neg, exp_log_eq_abs h, exp_log_eq_abs (inv_ne_zero h), abs_inv]

theorem log_div (hx : x ≠ 0) (hy : y ≠ 0) : log (x / y) = log x - log y := by
  rw [div_eq_mul_inv, log_mul hx (inv_ne_zero hy), log_inv, sub_eq_add_neg]

theorem log_pow (x : ℝ) (n : Nat) : log (x ^ n) = n * log x := by
  by_cases h : x = 0
  · cases n <;> simp [h, pow_succ]
  · rw [← exp_eq_exp, exp_nat_mul, exp_log_eq_abs h, exp_log_eq_abs (pow_ne_zero n h), abs_pow]

theorem log_lt_log_iff (hx : 0 < x) (hy : 0 < y) : log x < log y ↔ x < y := by
  rw [← exp_lt_exp, exp_log hx, exp_log hy]

theorem log_le_log_iff (hx : 0 < x) (hy : 0 < y) : log x ≤ log y ↔ x ≤ y := by
  rw [← exp_le_exp, exp_log hx, exp_log hy]

theorem log_lt_log (hx : 0 < x) (h : x < y) : log x < log y :=
  (log_lt_log_iff hx (lt_trans hx h)).2 h

theorem log_le_log (hx : 0 < x) (h : x ≤ y) : log x ≤ log y :=
  (log_le_log_iff hx (lt_of_lt_of_le hx h)).2 h

theorem log_pos (h : 1 < x) : 0 < log x := log_one ▸ log_lt_log zero_lt_one h
theorem log_nonneg (h : 1 ≤ x) : 0 ≤ log x := log_one ▸ log_le_log zero_lt_one h
theorem log_neg (h₀ : 0 < x) (h₁ : x < 1) : log x < 0 := log_one ▸ log_lt_log h₀ h₁

theorem log_le_sub_one_of_pos (h : 0 < x) : log x ≤ x - 1 := by
  have := add_one_le_exp (log x)
  rw [exp_log h] at this; grind

theorem sqrt_eq_exp (h : 0 < x) : sqrt x = exp (log x / 2) :=
  sqrt_eq_of_sq_eq (le_of_lt (exp_pos _)) (by rw [sq_exp_half, exp_log h])

/-- The logarithm of `x` to the base `b`. -/
@[expose] def logb (b x : ℝ) : ℝ := log x / log b

/-- `x` to the power `y`, for `0 ≤ x`, with `0 ^ 0 = 1`. A negative base counts as 0. -/
@[expose] def rpow (x y : ℝ) : ℝ := if 0 < x then exp (log x * y) else if y = 0 then 1 else 0

theorem rpow_def_of_pos (h : 0 < x) (y : ℝ) : rpow x y = exp (log x * y) := if_pos h

theorem zero_rpow (h : y ≠ 0) : rpow 0 y = 0 := by simp [rpow, h]

@[simp] theorem rpow_zero (x : ℝ) : rpow x 0 = 1 := by simp [rpow]

theorem rpow_pos_of_pos (h : 0 < x) (y : ℝ) : 0 < rpow x y := rpow_def_of_pos h y ▸ exp_pos _

theorem rpow_add (h : 0 < x) (y z : ℝ) : rpow x (y + z) = rpow x y * rpow x z := by
  simp only [rpow_def_of_pos h, mul_add, exp_add]

theorem rpow_intCast (h : 0 < x) (n : Int) : rpow x n = x ^ n := by
  rw [rpow_def_of_pos h, mul_comm, exp_int_mul, exp_log h]

theorem rpow_logb {b : ℝ} (h₀ : 0 < b) (h₁ : b ≠ 1) (hx : 0 < x) : rpow b (logb b x) = x := by
  have : log b ≠ 0 := fun h => h₁ (by rw [← exp_log h₀, h, exp_zero])
  rw [rpow_def_of_pos h₀, logb, mul_comm, div_mul_cancel _ this, exp_log hx]

end Eml.Real
