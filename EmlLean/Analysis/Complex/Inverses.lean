module

public import EmlLean.Analysis.Complex.Parts

/-!
# What pins the complex functions down

* `sqrt_re_nonneg`, `sqrt_im_nonneg`: which of the two roots `sqrt` is.
* `sinh_arsinh`, `cosh_arcosh`, `tanh_artanh`, `sin_arcsin`, `cos_arccos`, `tan_arctan` and
  `cpow_logb`: each inverse function inverts on its whole domain, cuts included.
* `ofReal_sin`, `ofReal_arsinh`, and so on: each function extends its real namesake.
-/

public section

namespace Eml.Complex

variable {z : ℂ} {x y : ℝ}

/-! ## The principal root -/

theorem sqrt_re_nonneg (z : ℂ) : 0 ≤ (sqrt z).re := by
  by_cases h : z = 0
  · simp [h]
  have := neg_pi_lt_arg z
  have := arg_le_pi z
  rw [sqrt_of_ne_zero h, exp_re, div_ofNat_im, log_im]
  exact mul_nonneg (le_of_lt (Real.exp_pos _)) (Real.cos_nonneg_of_mem_Icc (by grind) (by grind))

/-- Of two imaginary roots, `sqrt` is the upper one. -/
theorem sqrt_im_nonneg (h : (sqrt z).re = 0) : 0 ≤ (sqrt z).im := by
  have real : z = z.re := Complex.ext rfl (by rw [← sq_sqrt z]; simp [pow_two, h])
  rw [real, sqrt_ofReal]
  exact Real.sqrt_nonneg _

/-! ## The inverse functions invert -/

/-- The exponential of minus a logarithm, from any inverse of the number. -/
theorem exp_neg_log {w : ℂ} (h : z * w = 1) : exp (-log z) = w := by
  rw [exp_neg, exp_log (by grind)]
  grind

theorem sinh_arsinh (z : ℂ) : sinh (arsinh z) = z := by
  have := sq_sqrt (z ^ 2 + 1)
  rw [sinh, arsinh, exp_log (arsinh_arg_ne z), exp_neg_log (w := sqrt (z ^ 2 + 1) - z)] <;> grind

theorem cosh_arcosh (z : ℂ) : cosh (arcosh z) = z := by
  have := sq_sqrt (z + 1)
  have := sq_sqrt (z - 1)
  rw [cosh, arcosh, exp_log (arcosh_arg_ne z),
    exp_neg_log (w := z - sqrt (z + 1) * sqrt (z - 1))] <;> grind

theorem tanh_artanh (h₁ : z ≠ 1) (h₂ : z ≠ -1) : tanh (artanh z) = z := by
  have ratio : exp (artanh z) * (1 - z) = exp (-artanh z) * (1 + z) := by
    rw [← exp_log (z := 1 - z) (by grind), ← exp_log (z := 1 + z) (by grind), ← exp_add, ← exp_add]
    exact congrArg exp (by unfold artanh; grind)
  have := exp_ne_zero (artanh z)
  unfold tanh sinh cosh
  generalize exp (artanh z) = u, exp (-artanh z) = v at ratio this
  have : (u + v) / 2 ≠ 0 := by grind
  grind

theorem I_mul_div_I (z : ℂ) : I * (z / I) = z := by rw [mul_comm, div_mul_cancel _ I_ne_zero]

theorem sin_arcsin (z : ℂ) : sin (arcsin z) = z := by
  have root : 1 - z ^ 2 = (I * z) ^ 2 + 1 := by have := I_mul_I; grind
  rw [sin_eq_sinh, arcsin, I_mul_div_I, root, ← arsinh, sinh_arsinh]
  have := I_ne_zero
  clear root
  grind

theorem cos_pi_div_two_sub (z : ℂ) : cos ((π / 2 : ℝ) - z) = sin z := by
  rw [cos_eq_cosh, sin_eq_sinh, cosh_eq_parts, sinh_eq_parts, div_I]
  ext <;> simp [Real.cos_pi_div_two_sub, Real.sin_pi_div_two_sub, Real.sinh, Real.cosh] <;> grind

theorem cos_arccos (z : ℂ) : cos (arccos z) = z := by rw [arccos, cos_pi_div_two_sub, sin_arcsin]

theorem tan_eq_tanh (z : ℂ) : tan z = tanh (I * z) / I := by
  rw [tan, sin_eq_sinh, cos_eq_cosh, tanh]
  simp only [div_eq_mul_inv, mul_assoc, mul_comm I⁻¹]

theorem tan_arctan (h₁ : z ≠ I) (h₂ : z ≠ -I) : tan (arctan z) = z := by
  have := I_mul_I
  rw [tan_eq_tanh, arctan, I_mul_div_I, tanh_artanh] <;> grind

theorem cpow_logb {b : ℂ} (h₀ : b ≠ 0) (h₁ : b ≠ 1) (h : z ≠ 0) : cpow b (logb b z) = z := by
  rw [cpow_of_ne_zero h₀, logb, div_mul_cancel _ (log_ne_zero h₀ h₁), exp_log h]

/-! ## Real arguments

`ofReal_sqrt`, `ofReal_arcsin` and `ofReal_arctan` are in `EmlLean.Analysis.Complex.Parts`.
-/

theorem ofReal_sinh (x : ℝ) : (Real.sinh x : ℂ) = sinh x := by simp [Real.sinh, sinh, ofReal_exp]

theorem ofReal_cosh (x : ℝ) : (Real.cosh x : ℂ) = cosh x := by simp [Real.cosh, cosh, ofReal_exp]

theorem ofReal_tanh (x : ℝ) : (Real.tanh x : ℂ) = tanh x := by
  rw [Real.tanh, ofReal_div, ofReal_sinh, ofReal_cosh, tanh]

theorem ofReal_sin (x : ℝ) : (Real.sin x : ℂ) = sin x := by
  rw [sin_eq_sinh, sinh_eq_parts, div_I]
  ext <;> simp [Real.sinh, Real.cosh]
  grind

theorem ofReal_cos (x : ℝ) : (Real.cos x : ℂ) = cos x := by
  rw [cos_eq_cosh, cosh_eq_parts]
  ext <;> simp [Real.sinh, Real.cosh]
  grind

theorem ofReal_tan (x : ℝ) : (Real.tan x : ℂ) = tan x := by
  rw [Real.tan, ofReal_div, ofReal_sin, ofReal_cos, tan]

theorem ofReal_sigmoid (x : ℝ) : (Real.sigmoid x : ℂ) = sigmoid x := by
  simp [Real.sigmoid, sigmoid, ofReal_exp]

theorem ofReal_arsinh (x : ℝ) : (Real.arsinh x : ℂ) = arsinh x := by
  have : 0 ≤ x ^ 2 + 1 := by have := sq_nonneg x; grind
  simp [Real.arsinh_eq_log, ofReal_log (Real.add_sqrt_sq_add_one_pos x), ofReal_sqrt this, arsinh]

theorem ofReal_arcosh (h : 1 ≤ x) : (Real.arcosh x : ℂ) = arcosh x := by
  rw [Real.arcosh_eq_log h, ofReal_log (lt_of_lt_of_le zero_lt_one (Real.one_le_add_sqrt h)),
    show x ^ 2 - 1 = (x + 1) * (x - 1) by grind, Real.sqrt_mul (by grind)]
  simp [arcosh, ofReal_sqrt (x := x + 1) (by grind), ofReal_sqrt (x := x - 1) (by grind)]

theorem ofReal_artanh (h₁ : -1 < x) (h₂ : x < 1) : (Real.artanh x : ℂ) = artanh x := by
  rw [Real.artanh_eq_log h₁ h₂, Real.log_div (by grind) (by grind)]
  simp [artanh, ofReal_log (x := 1 + x) (by grind), ofReal_log (x := 1 - x) (by grind)]

theorem ofReal_arccos (h₁ : -1 ≤ x) (h₂ : x ≤ 1) : (Real.arccos x : ℂ) = arccos x := by
  rw [Real.arccos_eq_pi_div_two_sub_arcsin h₁ h₂, ofReal_sub, ofReal_arcsin h₁ h₂, arccos]

theorem ofReal_logb (hx : 0 < x) (hy : 0 < y) : (Real.logb x y : ℂ) = logb x y := by
  rw [Real.logb, ofReal_div, ofReal_log hx, ofReal_log hy, logb]

theorem ofReal_rpow (h : 0 ≤ x) (y : ℝ) : (Real.rpow x y : ℂ) = cpow x y := by
  obtain rfl | pos : x = 0 ∨ 0 < x := by grind
  · by_cases zero : y = 0 <;> simp [Real.rpow, cpow, zero]
  · rw [Real.rpow_def_of_pos pos, cpow_of_ne_zero (ofReal_ne_zero.2 (ne_of_gt pos)), ofReal_exp,
      ofReal_mul, ofReal_log pos, mul_comm]

theorem ofReal_hypot (x y : ℝ) : (Real.hypot x y : ℂ) = hypot x y := by
  have : 0 ≤ x ^ 2 + y ^ 2 := normSq_nonneg ⟨x, y⟩
  simp [Real.hypot, hypot, ofReal_sqrt this]

end Eml.Complex
