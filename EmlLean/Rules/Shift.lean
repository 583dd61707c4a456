module
public import EmlLean.Rules.Circle

/-!
# Shifting off the real line

The lemmas that `pyeml/rules/finite.py` cites. All that matters of the constant `gamma` is that its
imaginary part lies strictly between 0 and π, and that its tree has only 13 nodes.
-/

public section

namespace Eml.Facts

open Complex

variable {x y : ℝ} {z : ℂ}

theorem ne_of_im_ne (h : z.im ≠ 0) : z ≠ x := fun e => h (congrArg im e)

theorem exp_ne_ofReal_zero : exp z ≠ (0 : ℝ) := exp_ne_zero z

theorem e_bounds : 2 < Real.exp 1 ∧ Real.exp 1 < Real.exp (Real.exp 1) := by
  have half := pow_le_pow_left (by grind) (Real.add_one_le_exp (1 / 2)) 2
  rw [Real.sq_exp_half] at half
  have := Real.add_one_le_exp (Real.exp 1); grind

theorem arg_minus_one : arg (-1) = π := by simpa using congrArg im log_neg_one

/-! ## The constant -/

/-- `e - Log (e - Log (e - exp e))`, about 1.57 + 1.51 i. -/
@[expose] noncomputable def gamma : ℂ :=
  (Real.exp 1 : ℝ) - log ((Real.exp 1 : ℝ) - log (Real.exp 1 - Real.exp (Real.exp 1) : ℝ))

theorem negative_ne : ((Real.exp 1 - Real.exp (Real.exp 1) : ℝ) : ℂ) ≠ 0 :=
  ofReal_ne (by have := e_bounds; grind)

theorem below_im : ((Real.exp 1 : ℝ) - log (Real.exp 1 - Real.exp (Real.exp 1) : ℝ)).im = -π := by
  rw [log_of_neg (by have := e_bounds; grind)]; simp

theorem below_ne : (Real.exp 1 : ℝ) - log (Real.exp 1 - Real.exp (Real.exp 1) : ℝ) ≠ 0 :=
  ne_of_im_ne (x := 0) (by rw [below_im]; have := Real.pi_pos; grind)

theorem arg_neg_of_im_neg (h : z.im < 0) : arg z < 0 := not_le.1 fun k => by
  have := mul_nonneg (Complex.abs_nonneg z) (Real.sin_nonneg_of_nonneg_of_le_pi k (arg_le_pi z))
  rw [abs_mul_sin_arg (ne_of_im_ne (x := 0) (ne_of_lt h))] at this; grind

theorem gamma_im : 0 < gamma.im ∧ gamma.im < π := by
  have below := below_im
  rw [gamma]
  generalize (Real.exp 1 : ℝ) - log (Real.exp 1 - Real.exp (Real.exp 1) : ℝ) = c at below
  have := arg_neg_of_im_neg (z := c) (by have := Real.pi_pos; grind)
  have := neg_pi_lt_arg c
  simp; grind

theorem gamma_im_ne : gamma.im ≠ 0 := ne_of_gt gamma_im.1

theorem gamma_ne : gamma ≠ 0 := ne_of_im_ne (x := 0) gamma_im_ne

theorem strip_gamma : InStrip gamma := by have := gamma_im; constructor <;> grind

/-! ## Sums and products -/

theorem strip_shift : InStrip (gamma - x) := by simpa [InStrip] using strip_gamma

theorem shift_sub : gamma - x - y = gamma - (x + y : ℝ) := by rw [ofReal_add]; grind

theorem shift_sub_shift : gamma - y - (gamma - x) = (x - y : ℝ) := by rw [ofReal_sub]; grind

theorem shift_sub_gamma : gamma - x - gamma = (-x : ℝ) := by rw [ofReal_neg]; grind

theorem shift_mul : (gamma - x) * (gamma - y) - gamma * (gamma - (x + y : ℝ)) = (x * y : ℝ) := by
  rw [ofReal_add, ofReal_mul]; grind

theorem tilt_ne (h : x ≠ 0) : gamma * x ≠ 0 := mul_ne_zero gamma_ne (ofReal_ne h)

theorem tilt_assoc : gamma * x * y = gamma * (x * y : ℝ) := by rw [ofReal_mul, mul_assoc]

theorem tilt_div : gamma * x / (gamma * y) = (x / y : ℝ) := by
  have := gamma_ne
  rw [ofReal_div]; grind

theorem tilt_div_gamma : gamma * x / gamma = x := by have := gamma_ne; grind

theorem raised_ne (h : y ≠ 0) : gamma * y - (-x : ℝ) ≠ 0 :=
  ne_of_im_ne (x := 0) (by simpa using mul_ne_zero gamma_im_ne h)

theorem raised_div (h : y ≠ 0) : (gamma * y - (-x : ℝ)) / y - gamma = (x / y : ℝ) := by
  have := ofReal_ne h
  rw [ofReal_neg, ofReal_div]; grind

/-! ## The circular functions -/

theorem lowered_turn : -I * (-I - x) - (-1 : ℝ) = x * I := by
  have := I_mul_I
  rw [ofReal_neg, ofReal_one]; grind

theorem div_exp_turn (z : ℂ) : z / exp (x * I) = z * exp (x * -I) := by
  rw [div_eq_mul_inv, ← exp_neg, mul_neg]

theorem strip_minus_one_div : InStrip ((-1 : ℝ) / exp (x * I)) := by
  rw [div_exp_turn, exp_turn_back]
  apply strip_of_le_one <;> simp [Real.neg_one_le_sin, Real.sin_le_one]

theorem strip_minus_i_div : InStrip (-I / exp (x * I)) := by
  have := Real.neg_one_le_cos x; have := Real.cos_le_one x
  rw [div_exp_turn, exp_turn_back]
  apply strip_of_le_one <;> simp <;> grind

theorem cos_by_quotient : exp (x * I) - (-1 : ℝ) / exp (x * I) = (2 * Real.cos x : ℝ) := by
  rw [div_exp_turn, ← euler_cos, ofReal_neg, ofReal_one]; grind

theorem sin_by_quotient : -I * exp (x * I) - -I / exp (x * I) = (2 * Real.sin x : ℝ) := by
  rw [div_exp_turn, ← euler_sin]; grind

theorem strip_log_lowered : InStrip (log (-I - x)) := (polar_minus_i_sub x).strip_log

theorem log_lowered_ne : log (-I - x) ≠ y :=
  ne_of_im_ne (ne_of_lt (arg_neg_of_im_neg (by simp; grind)))

theorem arctan_by_logs : -I * log (-I - (-x : ℝ)) - -I * log (-I - x) = (2 * Real.arctan x : ℝ) := by
  rw [← euler_arctan, ofReal_neg, show -I - -(x : ℂ) = x + -I by grind]; grind

end Eml.Facts

namespace Eml.Identities

open Real

variable {x : ℝ}

theorem finite_arcsin_gives (h₁ : -1 < x) (h₂ : x < 1) : 0 < 1 - x ^ 2 := by
  have := mul_pos (show 0 < 1 - x by grind) (show 0 < 1 + x by grind); grind

theorem finite_arcsin (h₁ : -1 < x) (h₂ : x < 1) : arcsin x = arctan (x / sqrt (1 - x ^ 2)) := by
  have s := sin_arcsin (le_of_lt h₁) (le_of_lt h₂)
  have low : -(π / 2) < arcsin x := not_le.1 fun h => by
    rw [le_antisymm h (neg_pi_div_two_le_arcsin x)] at s; simp [← s] at h₁
  have high : arcsin x < π / 2 := not_le.1 fun h => by
    rw [le_antisymm (arcsin_le_pi_div_two x) h] at s; simp [← s] at h₂
  rw [← arctan_tan low high, tan, s, cos_arcsin (le_of_lt h₁) (le_of_lt h₂)]

theorem finite_arccos_gives (h₁ : -1 < x) (h₂ : x < 1) : 0 < 1 - x ^ 2 := finite_arcsin_gives h₁ h₂

theorem finite_arccos (h₁ : -1 < x) (h₂ : x < 1) :
    arccos x = π / 2 - arctan (x / sqrt (1 - x ^ 2)) := by
  rw [arccos_eq_pi_div_two_sub_arcsin (le_of_lt h₁) (le_of_lt h₂), finite_arcsin h₁ h₂]

theorem finite_arcosh (_ : 1 < x) : x = x := rfl

theorem finite_arcosh_gives (h : 1 < x) : 0 < x ^ 2 - 1 := by
  have := sq_lt_sq_of_nonneg zero_le_one h; grind

end Eml.Identities
