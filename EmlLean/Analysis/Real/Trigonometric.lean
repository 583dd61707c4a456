module

public import EmlLean.Analysis.Real.Exp

/-!
# Sine, cosine and tangent

Euler's formula, `Complex.exp_mul_I`, defines the sine and the cosine. From it come the addition
formulas, `sin_sq_add_cos_sq`, continuity, and the Taylor remainders `sin_bound` and `cos_bound`.
-/

public noncomputable section

namespace Eml

open Complex (I)

/-- The cosine: the real part of `exp (x * I)`. -/
def Real.cos (x : ℝ) : ℝ := (Complex.exp (x * I)).re

/-- The sine: the imaginary part of `exp (x * I)`. -/
def Real.sin (x : ℝ) : ℝ := (Complex.exp (x * I)).im

/-- The tangent. -/
@[expose] def Real.tan (x : ℝ) : ℝ := sin x / cos x

namespace Complex

theorem exp_ofReal_mul_I_re (x : ℝ) : (exp (x * I)).re = Real.cos x := (rfl)

theorem exp_ofReal_mul_I_im (x : ℝ) : (exp (x * I)).im = Real.sin x := (rfl)

/-- **Euler's formula.** -/
theorem exp_mul_I (x : ℝ) : exp (x * I) = Real.cos x + Real.sin x * I := (re_add_im _).symm

theorem exp_eq_polar (z : ℂ) : exp z = Real.exp z.re * exp (z.im * I) := by
  rw [ofReal_exp, ← exp_add, re_add_im]

theorem exp_re (z : ℂ) : (exp z).re = Real.exp z.re * Real.cos z.im := by
  rw [exp_eq_polar, exp_mul_I]; simp

theorem exp_im (z : ℂ) : (exp z).im = Real.exp z.re * Real.sin z.im := by
  rw [exp_eq_polar, exp_mul_I]; simp

theorem exp_neg_mul_I (x : ℝ) : exp ((-x : ℝ) * I) = conj (exp (x * I)) := by
  simp [← exp_conj, conj_mul]

end Complex

namespace Real

variable {x : ℝ}

@[simp] theorem cos_zero : cos 0 = 1 := by simp [cos]
@[simp] theorem sin_zero : sin 0 = 0 := by simp [sin]
@[simp] theorem tan_zero : tan 0 = 0 := by simp [tan]
@[simp] theorem cos_neg (x : ℝ) : cos (-x) = cos x := congrArg (·.re) (Complex.exp_neg_mul_I x)
@[simp] theorem sin_neg (x : ℝ) : sin (-x) = -sin x := congrArg (·.im) (Complex.exp_neg_mul_I x)
@[simp] theorem tan_neg (x : ℝ) : tan (-x) = -tan x := by simp [tan, div_eq_mul_inv]

theorem tan_eq_sin_div_cos (x : ℝ) : tan x = sin x / cos x := rfl

/-! ## Addition formulas -/

theorem cos_add (x y : ℝ) : cos (x + y) = cos x * cos y - sin x * sin y := by
  simp [cos, sin, add_mul, Complex.exp_add]

theorem sin_add (x y : ℝ) : sin (x + y) = sin x * cos y + cos x * sin y := by
  simp [cos, sin, add_mul, Complex.exp_add]; grind

theorem cos_sub (x y : ℝ) : cos (x - y) = cos x * cos y + sin x * sin y := by
  simp [sub_eq_add_neg, cos_add]

theorem sin_sub (x y : ℝ) : sin (x - y) = sin x * cos y - cos x * sin y := by
  simp [sub_eq_add_neg, sin_add]

theorem sin_sq_add_cos_sq (x : ℝ) : sin x ^ 2 + cos x ^ 2 = 1 := by
  have := cos_sub x x
  simp at this; grind

theorem sin_two_mul (x : ℝ) : sin (2 * x) = 2 * sin x * cos x := by rw [two_mul, sin_add]; grind

theorem cos_two_mul (x : ℝ) : cos (2 * x) = 2 * cos x ^ 2 - 1 := by
  have := sin_sq_add_cos_sq x
  rw [two_mul x, cos_add]; grind

theorem cos_sub_cos (x y : ℝ) : cos x - cos y = 2 * (sin ((x + y) / 2) * sin ((y - x) / 2)) := by
  have h₁ := cos_sub ((x + y) / 2) ((y - x) / 2)
  have h₂ := cos_add ((x + y) / 2) ((y - x) / 2)
  rw [show (x + y) / 2 - (y - x) / 2 = x by clear h₁ h₂; grind] at h₁
  rw [show (x + y) / 2 + (y - x) / 2 = y by clear h₁ h₂; grind] at h₂
  grind

/-! ## Bounds -/

theorem _root_.Eml.Complex.abs_exp_ofReal_mul_I (x : ℝ) : Complex.abs (Complex.exp (x * I)) = 1 :=
  sqrt_eq_of_sq_eq zero_le_one (by rw [one_pow, ← sin_sq_add_cos_sq x, add_comm]; rfl)

theorem abs_sin_le_one (x : ℝ) : |sin x| ≤ 1 :=
  Complex.abs_exp_ofReal_mul_I x ▸ Complex.abs_im_le_abs _

theorem abs_cos_le_one (x : ℝ) : |cos x| ≤ 1 :=
  Complex.abs_exp_ofReal_mul_I x ▸ Complex.abs_re_le_abs _

theorem sin_le_one (x : ℝ) : sin x ≤ 1 := (abs_le.1 (abs_sin_le_one x)).2
theorem cos_le_one (x : ℝ) : cos x ≤ 1 := (abs_le.1 (abs_cos_le_one x)).2
theorem neg_one_le_sin (x : ℝ) : -1 ≤ sin x := (abs_le.1 (abs_sin_le_one x)).1
theorem neg_one_le_cos (x : ℝ) : -1 ≤ cos x := (abs_le.1 (abs_cos_le_one x)).1

private theorem turn_slope (x : ℝ) {d : ℝ} (h : |d| ≤ 1) :
    Complex.abs (Complex.exp ((x + d : ℝ) * I) - Complex.exp (x * I)) ≤ 2 * |d| := by
  simpa [add_mul, Complex.abs_exp_ofReal_mul_I] using
    Complex.abs_exp_add_sub_le (x * I) (d := d * I) (by simpa)

theorem continuous_sin : Continuous sin := continuous_of_slope fun x =>
  ⟨2, fun _ h => (le_trans (Complex.abs_im_le_abs _) (turn_slope x h) :)⟩

theorem continuous_cos : Continuous cos := continuous_of_slope fun x =>
  ⟨2, fun _ h => (le_trans (Complex.abs_re_le_abs _) (turn_slope x h) :)⟩

theorem sin_bound (h : |x| ≤ 2) : |sin x - x| ≤ |x| ^ 3 / 3 := by
  have bound := le_trans (Complex.abs_im_le_abs _)
    (Complex.exp_bound (z := x * I) (n := 3) (by simp; grind))
  have series : (Complex.expSum (x * I) 3).im = x := by
    simp [Complex.expSum_succ, Complex.expTerm, factorial, pow_succ]
  rw [Complex.sub_im, series, Complex.exp_ofReal_mul_I_im] at bound
  simp [factorial] at bound; grind

theorem cos_bound (h : |x| ≤ 3) : |cos x - (1 - x ^ 2 / 2 + x ^ 4 / 24)| ≤ |x| ^ 6 / 360 := by
  have bound := le_trans (Complex.abs_re_le_abs _)
    (Complex.exp_bound (z := x * I) (n := 6) (by simp; grind))
  have series : (Complex.expSum (x * I) 6).re = 1 - x ^ 2 / 2 + x ^ 4 / 24 := by
    clear bound; simp [Complex.expSum_succ, Complex.expTerm, factorial, pow_succ]; grind
  rw [Complex.sub_re, series, Complex.exp_ofReal_mul_I_re] at bound
  clear series; simp [factorial] at bound; grind

end Real

theorem Complex.abs_exp (z : ℂ) : abs (exp z) = Real.exp z.re := by
  rw [exp_eq_polar, abs_mul, abs_exp_ofReal_mul_I, abs_ofReal, abs_of_pos (Real.exp_pos _), mul_one]

end Eml
