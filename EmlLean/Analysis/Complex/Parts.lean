module

public import EmlLean.Analysis.Complex.Functions
public import EmlLean.Analysis.Real.Hyperbolic

/-!
# Complex functions in terms of real ones

* `sqrt_ofReal`: the square root of any real number, on the cut too.
* `sinh_eq_parts`, `cosh_eq_parts`: real and imaginary parts, which give those of `sin` and `cos`.
* `ofReal_arcsin`, `ofReal_arctan`: these two are real on their real domains.
-/

public section

namespace Eml.Complex

variable {x : ℝ}

theorem ofReal_sqrt (h : 0 ≤ x) : (Real.sqrt x : ℂ) = sqrt x := by
  by_cases zero : x = 0
  · simp [zero]
  have pos : 0 < x := by grind
  rw [sqrt_of_ne_zero (ofReal_ne_zero.2 zero), Real.sqrt_eq_exp pos, ofReal_exp, ofReal_div,
    ofReal_log pos, ofReal_ofNat]

theorem sqrt_of_neg (h : x < 0) : sqrt x = Real.sqrt (-x) * I := by
  rw [sqrt_of_ne_zero (ofReal_ne_zero.2 (ne_of_lt h)), log_of_neg h, Real.sqrt_eq_exp (by grind)]
  ext <;> simp [exp_re, exp_im]

/-- One of the two parts is 0, since `Real.sqrt` is 0 below 0. -/
theorem sqrt_ofReal (x : ℝ) : sqrt x = ⟨Real.sqrt x, Real.sqrt (-x)⟩ := by
  by_cases h : x < 0
  · ext <;> simp [sqrt_of_neg h, Real.sqrt_eq_zero_of_nonpos (le_of_lt h)]
  · ext <;> simp [← ofReal_sqrt (not_lt.1 h), Real.sqrt_eq_zero_of_nonpos (x := -x) (by grind)]

theorem abs_sqrt (z : ℂ) : abs (sqrt z) = Real.sqrt (abs z) :=
  (Real.sqrt_eq_of_sq_eq (abs_nonneg _) (by rw [← abs_pow, sq_sqrt])).symm

theorem sinh_eq_parts (z : ℂ) :
    sinh z = ⟨Real.sinh z.re * Real.cos z.im, Real.cosh z.re * Real.sin z.im⟩ := by
  ext <;> simp [sinh, Real.sinh, Real.cosh, exp_re, exp_im] <;> grind

theorem cosh_eq_parts (z : ℂ) :
    cosh z = ⟨Real.cosh z.re * Real.cos z.im, Real.sinh z.re * Real.sin z.im⟩ := by
  ext <;> simp [cosh, Real.sinh, Real.cosh, exp_re, exp_im] <;> grind

theorem sin_eq_sinh (z : ℂ) : sin z = sinh (I * z) / I := by
  unfold sin sinh
  grind

theorem cos_eq_cosh (z : ℂ) : cos z = cosh (I * z) := rfl

theorem div_I (z : ℂ) : z / I = ⟨z.im, -z.re⟩ := by
  ext <;> simp [div_eq_mul_inv, normSq, pow_two]

/-- The logarithm of a number in polar form, with an angle of at most a quarter turn. -/
theorem log_polar {r θ : ℝ} (hr : 0 < r) (h₁ : -(π / 2) ≤ θ) (h₂ : θ ≤ π / 2) :
    log ⟨r * Real.cos θ, r * Real.sin θ⟩ = ⟨Real.log r, θ⟩ := by
  have := Real.pi_pos
  refine (congrArg log ?_).trans (log_exp (by grind) (by grind))
  ext <;> simp [exp_re, exp_im, Real.exp_log hr]

theorem ofReal_arcsin (h₁ : -1 ≤ x) (h₂ : x ≤ 1) : (Real.arcsin x : ℂ) = arcsin x := by
  have nonneg : 0 ≤ 1 - x ^ 2 := by
    have := mul_nonneg (a := 1 - x) (b := 1 + x) (by grind) (by grind)
    grind
  have polar : I * x + Real.sqrt (1 - x ^ 2) =
      ⟨1 * Real.cos (Real.arcsin x), 1 * Real.sin (Real.arcsin x)⟩ := by
    ext <;> simp [Real.cos_arcsin h₁ h₂, Real.sin_arcsin h₁ h₂]
  rw [ofReal_sqrt nonneg, ofReal_sub, ofReal_pow, ofReal_one] at polar
  rw [arcsin, polar, div_I,
    log_polar zero_lt_one (Real.neg_pi_div_two_le_arcsin x) (Real.arcsin_le_pi_div_two x)]
  ext <;> simp

theorem log_one_add_I_mul (x : ℝ) :
    log (1 + I * x) = ⟨Real.log (Real.cos (Real.arctan x))⁻¹, Real.arctan x⟩ := by
  have pos := Real.cos_arctan_pos x
  refine (congrArg log ?_).trans (log_polar (inv_pos.2 pos)
    (le_of_lt (Real.neg_pi_div_two_lt_arctan x)) (le_of_lt (Real.arctan_lt_pi_div_two x)))
  have := ne_of_gt pos
  clear pos
  ext <;> simp [Real.sin_arctan_eq] <;> grind

theorem ofReal_arctan (x : ℝ) : (Real.arctan x : ℂ) = arctan x := by
  rw [arctan, artanh, show 1 - I * x = 1 + I * (-x : ℝ) by simp [sub_eq_add_neg],
    log_one_add_I_mul, log_one_add_I_mul, div_I]
  ext <;> simp [Real.arctan_neg]
  grind

end Eml.Complex
