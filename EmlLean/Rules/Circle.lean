module
public import EmlLean.Analysis.Complex.Parts
public import EmlLean.Rules.Casts
public import EmlLean.Spec.Extras

/-!
# The unit circle

The conditions and identities that `pyeml/rules/circle.py` cites: quarter and half turns, Euler's
formulas for the trigonometric functions, and the logarithms that give their inverses.
-/

public section

namespace Eml.Facts

open Complex

variable {x θ r : ℝ}

/-! ## Quarter and half turns -/

theorem minus_i_ne : -I ≠ 0 := by have := I_mul_I; grind

theorem half_turn_ne : -((π : ℝ) * I) ≠ 0 := by
  have := mul_ne_zero (ofReal_ne (x := π) (by have := Real.pi_pos; grind)) I_ne_zero
  grind

theorem exp_turn (x : ℝ) : exp (x * I) = Real.cos x + Real.sin x * I := exp_mul_I x

theorem exp_turn_back (x : ℝ) : exp (x * -I) = Real.cos x - Real.sin x * I := by
  have := exp_turn (-x)
  rw [Real.cos_neg, Real.sin_neg, ofReal_neg, ofReal_neg] at this
  rw [show x * -I = -x * I by grind, this]; grind

theorem quarter_back : -((π : ℝ) * I) / (2 : ℝ) = (π / 2 : ℝ) * -I := by
  rw [ofReal_div]; grind

theorem exp_quarter_back : exp (-((π : ℝ) * I) / (2 : ℝ)) = -I := by
  rw [quarter_back, exp_turn_back]; simp [Real.cos_pi_div_two, Real.sin_pi_div_two]

theorem exp_quarter : exp (((0 : ℝ) - log (-1 : ℝ)) / (-2 : ℝ)) = I := by
  have : (((0 : ℝ) - log (-1 : ℝ)) / (-2 : ℝ) : ℂ) = (π / 2 : ℝ) * I := by
    rw [log_minus_one, ofReal_div, ofReal_neg, ofReal_zero]; have := two_ne; grind
  rw [this, exp_turn]; simp [Real.cos_pi_div_two, Real.sin_pi_div_two]

theorem half_turn_div : -((π : ℝ) * I) / -I = (π : ℝ) := by have := I_mul_I; grind

theorem div_half_turn : -I / -((π : ℝ) * I) = (1 / π : ℝ) := by
  have := half_turn_ne; have := I_mul_I
  rw [ofReal_div, ofReal_one]; grind

theorem half_turn_sq : -((π : ℝ) * I) * -((π : ℝ) * I) * (-1 : ℝ) = (π ^ 2 : ℝ) := by
  have := I_mul_I
  rw [ofReal_pow, ofReal_neg, ofReal_one]; grind

theorem div_minus_i : x / -I = x * I := by have := I_mul_I; grind

/-! ## Euler's formulas -/

theorem strip_exp_turn : InStrip (exp (x * I)) := by
  have := Real.neg_one_le_sin x; have := Real.sin_le_one x
  rw [exp_turn]; apply strip_of_le_one <;> simpa

theorem strip_exp_turn_back : InStrip (exp (x * -I)) := by
  have := strip_exp_turn (x := -x)
  rwa [ofReal_neg, show -x * I = x * -I by grind] at this

theorem euler_cos : exp (x * I) + exp (x * -I) = (2 * Real.cos x : ℝ) := by
  rw [exp_turn, exp_turn_back, ofReal_mul, ofReal_ofNat]; grind

theorem euler_sin : -I * (exp (x * I) - exp (x * -I)) = (2 * Real.sin x : ℝ) := by
  have := I_mul_I
  rw [exp_turn, exp_turn_back, ofReal_mul, ofReal_ofNat]; grind

theorem pythagoras (x : ℝ) : (Real.sin x : ℂ) ^ 2 + (Real.cos x : ℂ) ^ 2 = 1 := by
  rw [← ofReal_pow, ← ofReal_pow, add_ofReal, Real.sin_sq_add_cos_sq, ofReal_one]

theorem exp_double_back (x : ℝ) :
    exp ((2 * x : ℝ) * -I) = exp (x * -I) * (Real.cos x - Real.sin x * I) := by
  rw [← exp_turn_back, ← exp_add, ofReal_mul, ofReal_ofNat]; congr 1; grind

theorem tan_divisor (x : ℝ) :
    exp ((2 * x : ℝ) * -I) - (-1 : ℝ) = 2 * Real.cos x * exp (x * -I) := by
  have := pythagoras x; have := I_mul_I
  rw [exp_double_back, exp_turn_back, ofReal_neg, ofReal_one]; grind

theorem cot_divisor (x : ℝ) :
    exp ((2 * x : ℝ) * -I) - (1 : ℝ) = -2 * I * Real.sin x * exp (x * -I) := by
  have := pythagoras x; have := I_mul_I
  rw [exp_double_back, exp_turn_back, ofReal_one]; grind

theorem tan_divisor_ne (h : Real.cos x ≠ 0) : exp ((2 * x : ℝ) * -I) - (-1 : ℝ) ≠ 0 :=
  tan_divisor x ▸ mul_ne_zero (mul_ne_zero (by grind) (ofReal_ne h)) (exp_ne_zero _)

theorem cot_divisor_ne (h : Real.sin x ≠ 0) : exp ((2 * x : ℝ) * -I) - (1 : ℝ) ≠ 0 :=
  cot_divisor x ▸
    mul_ne_zero (mul_ne_zero (mul_ne_zero (by grind) I_ne_zero) (ofReal_ne h)) (exp_ne_zero _)

theorem turn_mul_back (x : ℝ) : exp (x * -I) * (Real.cos x + Real.sin x * I) = 1 := by
  have := pythagoras x; have := I_mul_I
  rw [exp_turn_back]; grind

theorem euler_tan (h : Real.cos x ≠ 0) :
    -I * ((2 : ℝ) / (exp ((2 * x : ℝ) * -I) - (-1 : ℝ)) - (1 : ℝ)) = (Real.tan x : ℝ) := by
  have := ofReal_ne h; have := turn_mul_back x; have := I_mul_I; have := exp_ne_zero (x * -I)
  rw [tan_divisor, Real.tan, ofReal_div, ofReal_one, ofReal_ofNat]; grind

theorem euler_cot (h : Real.sin x ≠ 0) :
    -I * ((2 : ℝ) / (exp ((2 * x : ℝ) * -I) - (1 : ℝ)) - (-1 : ℝ)) = (Real.cot x : ℝ) := by
  have := ofReal_ne h; have := turn_mul_back x; have := I_mul_I; have := exp_ne_zero (x * -I)
  rw [cot_divisor, Real.cot, ofReal_div, ofReal_neg, ofReal_one, ofReal_ofNat]; grind

/-! ## Polar forms -/

/-- `z` is `r * exp (θ * I)`, off the cut. -/
structure Polar (z : ℂ) (r θ : ℝ) : Prop where
  /-- The modulus is positive. -/
  pos : 0 < r
  /-- The angle is principal, and not π. -/
  angle : -π < θ ∧ θ < π
  /-- The coordinates. -/
  parts : z.re = r * Real.cos θ ∧ z.im = r * Real.sin θ

namespace Polar

variable {z : ℂ}

theorem eq_exp (h : Polar z r θ) : z = exp (Real.log r + θ * I) := by
  rw [exp_add, exp_ofReal, Real.exp_log h.pos, exp_turn]
  apply Complex.ext <;> simp [h.parts.1, h.parts.2]

theorem ne (h : Polar z r θ) : z ≠ 0 := h.eq_exp ▸ exp_ne_zero _

theorem strip (h : Polar z r θ) : InStrip (Real.log r + θ * I) := by simpa [InStrip] using h.angle

theorem log_eq (h : Polar z r θ) : log z = Real.log r + θ * I := by
  rw [← h.strip.log_exp, ← h.eq_exp]

theorem strip_log (h : Polar z r θ) : InStrip (log z) := h.log_eq ▸ h.strip

end Polar

/-! ## The inverse tangent -/

theorem polar_sub_i (x : ℝ) :
    Polar (x + -I) (1 / Real.cos (Real.arctan x)) (Real.arctan x - π / 2) := by
  have pos := Real.cos_arctan_pos x
  have := Real.neg_pi_div_two_lt_arctan x; have := Real.arctan_lt_pi_div_two x
  refine ⟨div_pos (by grind) pos, by grind, ?_⟩
  simp [Real.cos_sub, Real.sin_sub, Real.cos_pi_div_two, Real.sin_pi_div_two, Real.sin_arctan_eq]
  grind

theorem polar_minus_i_sub (x : ℝ) :
    Polar (-I - x) (1 / Real.cos (Real.arctan x)) (-Real.arctan x - π / 2) := by
  have := polar_sub_i (-x)
  rwa [Real.arctan_neg, Real.cos_neg, ofReal_neg, show -x + -I = -I - x by grind] at this

theorem strip_minus_i : InStrip (-I) := strip_of_le_one (by simp) (by simp; grind)

theorem strip_add_minus_i : InStrip (x + -I) := strip_of_le_one (by simp) (by simp; grind)

theorem add_minus_i_ne : x + -I ≠ 0 := (polar_sub_i x).ne

theorem minus_i_sub_ne : -I - x ≠ 0 := (polar_minus_i_sub x).ne

theorem strip_log_add_minus_i : InStrip (log (x + -I)) := (polar_sub_i x).strip_log

theorem euler_arctan : -I * (log (x + -I) - log (-I - x)) = (2 * Real.arctan x : ℝ) := by
  have := I_mul_I
  rw [(polar_sub_i x).log_eq, (polar_minus_i_sub x).log_eq]
  simp only [ofReal_sub, ofReal_neg, ofReal_mul, ofReal_ofNat]; grind

/-! ## The inverse sine and cosine -/

section
variable (h₁ : -1 ≤ x) (h₂ : x ≤ 1)
include h₁ h₂

theorem strip_turn_back : InStrip (x * -I) := strip_of_le_one (by simp; grind) (by simp; grind)

theorem polar_forward : Polar ((Real.sqrt (1 - x ^ 2) : ℝ) - x * -I) 1 (Real.arcsin x) := by
  have := Real.neg_pi_div_two_le_arcsin x; have := Real.arcsin_le_pi_div_two x
  have := Real.pi_pos
  exact ⟨by grind, by grind, by simp [Real.cos_arcsin h₁ h₂, Real.sin_arcsin h₁ h₂]⟩

theorem arc_forward_ne : (Real.sqrt (1 - x ^ 2) : ℝ) - x * -I ≠ 0 := (polar_forward h₁ h₂).ne

theorem strip_log_arc : InStrip (log ((Real.sqrt (1 - x ^ 2) : ℝ) - x * -I)) :=
  (polar_forward h₁ h₂).strip_log

theorem euler_arcsin : -I * log ((Real.sqrt (1 - x ^ 2) : ℝ) - x * -I) = (Real.arcsin x : ℝ) := by
  have := I_mul_I
  rw [(polar_forward h₁ h₂).log_eq, Real.log_one, ofReal_zero]; grind

theorem arc_root : sqrt (x ^ 2 - 1 : ℝ) = Real.sin (Real.arccos x) * I := by
  have := mul_nonneg (show 0 ≤ 1 - x by grind) (show 0 ≤ 1 + x by grind)
  rw [sqrt_ofReal, Real.sqrt_eq_zero_of_nonpos (by grind), Real.sin_arccos h₁ h₂,
    show -(x ^ 2 - 1) = 1 - x ^ 2 by grind]
  apply Complex.ext <;> simp

theorem strip_arc_root : InStrip (sqrt (x ^ 2 - 1 : ℝ)) := by
  have := Real.neg_one_le_sin (Real.arccos x); have := Real.sin_le_one (Real.arccos x)
  rw [arc_root h₁ h₂]; apply strip_of_le_one <;> simpa

theorem euler_arccos : x - sqrt (x ^ 2 - 1 : ℝ) = exp (Real.arccos x * -I) := by
  rw [arc_root h₁ h₂, exp_turn_back, Real.cos_arccos h₁ h₂]

end

theorem turned_square :
    (x * -I) ^ 2 * exp (exp (1 : ℝ) - log (-1 : ℝ)) / (Real.exp (Real.exp 1) : ℝ) = (x ^ 2 : ℝ) := by
  have := I_mul_I; have := exp_ne_zero (exp (1 : ℝ))
  rw [exp_sub, exp_log minus_one_ne, ← exp_ofReal, ← exp_ofReal, ofReal_pow, ofReal_neg]
  simp only [ofReal_one] at this ⊢; grind

theorem root_of_square (h : 0 ≤ x) : (Real.sqrt (x ^ 2) : ℂ) = x := by rw [Real.sqrt_sq h]

end Eml.Facts
