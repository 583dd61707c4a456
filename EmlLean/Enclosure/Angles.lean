module

public import EmlLean.Analysis

/-!
# Facts about angles

`abs_arg_sub_le` bounds the error of a guess at an argument. `arg_polar` makes each inverse
trigonometric function an argument: `arctan_eq_arg`, `arcsin_eq_arg` and `arccos_eq_arg`.
-/

public section

namespace Eml.Enclosure

open Real
open Complex (arg)

variable {x y θ : ℝ}

theorem cos_le (h₀ : 0 ≤ θ) (h : θ ≤ 3) : cos θ ≤ 1 - θ ^ 2 / 2 + θ ^ 4 / 24 + θ ^ 6 / 360 := by
  have := (abs_le.1 (cos_bound (x := θ) (by rwa [abs_of_nonneg h₀]))).2
  rw [abs_of_nonneg h₀] at this
  grind

theorem pi_div_two_le : π / 2 ≤ 7 / 4 := not_lt.1 fun h => by
  have := cos_pos_of_mem_Ioo (by grind) h
  have := cos_le (θ := 7 / 4) (by grind) (by grind)
  grind

theorem mul_cos_le_sin (h₀ : 0 ≤ θ) (h : θ ≤ 7 / 4) : θ * cos θ ≤ sin θ := by
  have sin := (abs_le.1 (sin_bound (x := θ) (by rw [abs_of_nonneg h₀]; grind))).1
  have cos := mul_le_mul_of_nonneg_left (cos_le h₀ (by clear sin; grind)) h₀
  have : 0 ≤ 1 / 6 - θ ^ 2 / 24 - θ ^ 4 / 360 := by
    have := pow_le_pow_left h₀ h 2
    have := pow_le_pow_left h₀ h 4
    clear sin cos
    grind
  have key := mul_nonneg (pow_nonneg h₀ 3) this
  rw [abs_of_nonneg h₀] at sin
  clear this h h₀
  grind

theorem le_tan (h₀ : 0 ≤ θ) (h : θ ≤ 3 * π / 2) (hc : 0 < cos θ) : θ ≤ tan θ := by
  refine (le_div_iff hc).2 (mul_cos_le_sin h₀ (le_trans (not_lt.1 fun k => ?_) pi_div_two_le))
  have := cos_nonneg_of_mem_Icc (x := θ - π) (by grind) (by grind)
  rw [cos_sub_pi] at this
  grind

theorem abs_le_abs_tan (h : |θ| ≤ 3 * π / 2) (hc : 0 < cos θ) : |θ| ≤ |tan θ| := by
  obtain k | k := le_total 0 θ
  · rw [abs_of_nonneg k] at h ⊢
    exact le_trans (le_tan k h hc) (le_abs_self _)
  · rw [abs_of_nonpos k] at h ⊢
    exact le_trans (le_tan (by grind) h (by simpa)) (by simpa using le_abs_self (-tan θ))

/-- Turn `z` back by `w`. If it lands in the right half plane, its slope bounds the error of `w`. -/
theorem abs_arg_sub_le {z : ℂ} {w : ℝ} (near : |arg z - w| ≤ 3 * π / 2)
    (h : 0 < z.re * cos w + z.im * sin w) :
    |arg z - w| ≤ |(z.im * cos w - z.re * sin w) / (z.re * cos w + z.im * sin w)| := by
  have hz : z ≠ 0 := by rintro rfl; simp at h
  have re : z.re * cos w + z.im * sin w = Complex.abs z * cos (arg z - w) := by
    simp only [cos_sub, mul_add, ← mul_assoc, Complex.abs_mul_cos_arg hz,
      Complex.abs_mul_sin_arg hz]
  have im : z.im * cos w - z.re * sin w = Complex.abs z * sin (arg z - w) := by
    rw [sin_sub, ← Complex.abs_mul_cos_arg hz, ← Complex.abs_mul_sin_arg hz]
    clear re h near
    grind
  have hr := Complex.abs_pos hz
  rw [re, mul_pos_iff_of_pos_left hr] at h
  refine le_trans (abs_le_abs_tan near h) (Std.le_of_eq (congrArg Real.abs ?_))
  rw [re, im, tan]
  have := ne_of_gt hr
  clear re im h near hr hz
  grind

theorem arg_nonneg {z : ℂ} (h : 0 ≤ z.im) (hz : z ≠ 0) : 0 ≤ arg z := not_lt.1 fun k => by
  have := mul_neg_of_pos_of_neg (Complex.abs_pos hz)
    (sin_neg_of_neg_of_neg_pi_lt k (Complex.neg_pi_lt_arg z))
  exact not_lt.2 h (Complex.abs_mul_sin_arg hz ▸ this)

theorem arg_neg {z : ℂ} (h : z.im < 0) : arg z < 0 := not_le.1 fun k => by
  have := mul_nonneg (Complex.abs_nonneg z) (sin_nonneg_of_nonneg_of_le_pi k (Complex.arg_le_pi z))
  exact not_le.2 h (Complex.abs_mul_sin_arg (z := z) (by rintro rfl; simp at h) ▸ this)

theorem arg_polar {r : ℝ} (hr : 0 < r) (h₁ : -π < θ) (h₂ : θ ≤ π) :
    arg ⟨r * cos θ, r * sin θ⟩ = θ := by
  refine (congrArg arg ?_).trans (congrArg (·.im) (Complex.log_exp (z := ⟨log r, θ⟩) h₁ h₂))
  ext <;> simp [Complex.exp_re, Complex.exp_im, exp_log hr]

theorem pi_eq_arg : π = arg ⟨-1, 0⟩ := by
  simpa using (arg_polar zero_lt_one (by have := pi_pos; grind) (le_refl π)).symm

theorem arctan_eq_arg (x : ℝ) : arctan x = arg ⟨1, x⟩ := by
  have := neg_pi_div_two_lt_arctan x
  have := arctan_lt_pi_div_two x
  rw [← arg_polar (θ := arctan x) (inv_pos.2 (cos_arctan_pos x)) (by grind) (by grind),
    sin_arctan_eq]
  have := ne_of_gt (cos_arctan_pos x)
  congr 2 <;> grind

theorem arcsin_eq_arg (h₁ : -1 ≤ x) (h₂ : x ≤ 1) : arcsin x = arg ⟨sqrt (1 - x ^ 2), x⟩ := by
  have := neg_pi_div_two_le_arcsin x
  have := arcsin_le_pi_div_two x
  have := pi_pos
  simpa [cos_arcsin h₁ h₂, sin_arcsin h₁ h₂] using
    (arg_polar (θ := arcsin x) zero_lt_one (by grind) (by grind)).symm

theorem arccos_eq_arg (h₁ : -1 ≤ x) (h₂ : x ≤ 1) : arccos x = arg ⟨x, sqrt (1 - x ^ 2)⟩ := by
  have := arccos_nonneg x
  have := pi_pos
  simpa [cos_arccos h₁ h₂, sin_arccos h₁ h₂] using
    (arg_polar zero_lt_one (by grind) (arccos_le_pi x)).symm

theorem arctan_le_arctan (h : x ≤ y) : arctan x ≤ arctan y := by
  have := @arctan_lt_arctan x y
  grind

theorem arcsin_le_arcsin (h₁ : -1 ≤ x) (h : x ≤ y) (h₂ : y ≤ 1) : arcsin x ≤ arcsin y :=
  not_lt.1 fun k => by
    have := sin_lt_sin_of_lt_of_le_pi_div_two (neg_pi_div_two_le_arcsin y)
      (arcsin_le_pi_div_two x) k
    rw [sin_arcsin h₁ (le_trans h h₂), sin_arcsin (le_trans h₁ h) h₂] at this
    exact not_lt.2 h this

theorem arccos_le_arccos (h₁ : -1 ≤ x) (h : x ≤ y) (h₂ : y ≤ 1) : arccos y ≤ arccos x := by
  have := arcsin_le_arcsin h₁ h h₂
  rw [arccos_eq_pi_div_two_sub_arcsin h₁ (le_trans h h₂),
    arccos_eq_pi_div_two_sub_arcsin (le_trans h₁ h) h₂]
  grind

end Eml.Enclosure
