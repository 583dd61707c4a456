module
public import EmlLean.Rules.Powers

/-!
# Complex steps

The basic rules for complex powers, and the identities of `pyeml/rules/complex.py`. The gate can
subtract only a number in the strip; `Identities.complex_sub` builds every difference from that.
-/

public section

namespace Eml

open Complex

variable {z w : ℂ} {x y : ℝ} {n : Int}

/-- `z` to the power `w`, but 1 at `z = 0` whatever `w` is. A short tree computes it. -/
@[expose] noncomputable def Complex.powOrOne (z w : ℂ) : ℂ := if z = 0 then 1 else exp (w * log z)

namespace Facts

theorem powOrOne_ne (z w : ℂ) : powOrOne z w ≠ 0 := by unfold powOrOne; split <;> simp

theorem power_of_ne (w : ℂ) (h : z ≠ 0) : z ≠ 0 ∨ w.im = 0 ∧ 0 ≤ w.re := .inl h

theorem neg_ne (h : z ≠ 0) : -z ≠ 0 := by grind

theorem one_div_pow (z : ℂ) (n : Nat) : (1 : ℝ) / z ^ n = z ^ (-(n : Int)) := by
  rw [zpow_neg, zpow_natCast, ofReal_one, one_div]

/-- This quotient tells 0 from every other number. -/
theorem div_powOrOne (z : ℂ) : z / powOrOne z 1 = if z = 0 then 0 else 1 := by
  unfold powOrOne; split
  next h => simp [h]
  next h => rw [one_mul, exp_log h]; grind

end Facts

namespace Gates

open Value Form Facts

variable {a b c : Value}

theorem complex_rpow (ha : Holds .log a (0 : ℝ)) (hb : Holds .logflog b w) (hc : Holds .val c z)
    (h : w ≠ 0) : Holds .log (a.eml (b.eml (a.eml c)).flip.exp.exp) (cpow z w) := by
  rw [cpow, if_neg h]; exact (scales_mul hb).power ha hc fun _ => h

theorem complex_ipow (ha : Holds .log a (0 : ℝ)) (hb : Holds .logflog b y) (hc : Holds .val c z)
    (hn : y = n) (hy : 0 < y) : Holds .log (a.eml (b.eml (a.eml c)).flip.exp.exp) (z ^ n) :=
  whole_power ha hb hc hn hy

/-- At 0 the 7-node logarithm loses the sign of an infinity, which makes the exponent 0. -/
theorem complex_pow_or_one (ha : Holds .log a (0 : ℝ)) (hb : Holds .val b (-w))
    (hc : Holds .val c z) :
    Holds .loglog (((num 1).eml (a.eml c)).ln.eml b).flip (powOrOne z w) := by
  unfold powOrOne; split
  next h =>
    cases hb; cases hc
    have lost : negInf.ln = posInf := flip_negInf
    rw [Holds, h, eml_zero ha, eml_posInf exp_num, lost, show posInf.eml (num (-w)) = posInf from rfl,
      flip_posInf, exp_negInf, exp_num, Complex.exp_zero]
  next h =>
    have minus := csub_log ha hc h
    have product := cloglog_exp (log_of_flog (cmul (logflog_of_flog (flog_of_val minus)) hb))
    rwa [show (((0 : ℝ) : ℂ) - Complex.log z) * -w = w * Complex.log z by simp [mul_comm]] at product

end Gates

namespace Identities

theorem complex_neg : -z = (-1 : ℝ) * z := by simp

theorem complex_log (_ : z ≠ 0) : log z = -(0 - log z) := by simp

/-! ## Sums -/

theorem complex_sub_gives : w - log (exp (w - 1)) ≠ 0 := fun h => by
  have := congrArg re h
  simp [abs_exp] at this; grind

theorem complex_sub :
    z - w = (w - log (exp (w - 1))) * ((z - log (exp (w - 1))) / (w - log (exp (w - 1))) - 1) := by
  have := complex_sub_gives (w := w); grind

theorem complex_add : z + w = -(-z - w) := by grind

theorem complex_add_comm : z + w = w + z := add_comm z w

theorem complex_sub_comm : z - w = -(w - z) := by grind

theorem complex_add_real : z + x = z - (-x : ℝ) := by rw [ofReal_neg]; grind

/-! ## Powers -/

theorem complex_pow_zero : z ^ 0 = 1 := pow_zero z

theorem complex_pow_one : z ^ 1 = z := pow_one z

theorem complex_pow_two : z ^ 2 = z * z := pow_two z

theorem complex_pow_of_ne (h : z ≠ 0) : cpow z w = exp (w * log z) := if_neg h

theorem complex_pow : cpow z w = powOrOne z w * ((z / powOrOne z 1 - 1) *
    (((w - 1) * (1 - z / powOrOne z 1) + 1) / powOrOne ((w - 1) * (1 - z / powOrOne z 1) + 1) 1)
      + 1) := by
  simp only [Facts.div_powOrOne]
  by_cases h : z = 0 <;> simp [cpow, powOrOne, h]
  grind

/-! ## The hyperbolic and circular functions -/

theorem cexp_double (z : ℂ) : exp (2 * z) = exp z * exp z := by rw [two_mul, exp_add]

theorem complex_sinh : sinh z = (exp (2 * z) - 1) / (2 * exp z) := by
  have := exp_ne_zero z
  rw [Complex.sinh, cexp_double, exp_neg]; grind

theorem complex_cosh : cosh z = (exp (2 * z) + 1) / (2 * exp z) := by
  have := exp_ne_zero z
  rw [Complex.cosh, cexp_double, exp_neg]; grind

theorem exp_neg_double (z : ℂ) : exp ((-2 : ℝ) * z) + 1 = 2 * cosh z * exp (-z) := by
  have := exp_mul_exp_neg z
  rw [show (-2 : ℝ) * z = 2 * -z by simp, cexp_double, Complex.cosh]; grind

theorem complex_tanh_gives (h : cosh z ≠ 0) : exp ((-2 : ℝ) * z) + 1 ≠ 0 :=
  exp_neg_double z ▸ mul_ne_zero (mul_ne_zero Facts.two_ne h) (exp_ne_zero _)

theorem complex_tanh (h : cosh z ≠ 0) : tanh z = 2 / (exp ((-2 : ℝ) * z) + 1) - 1 := by
  have := exp_mul_exp_neg z
  have : sinh z = exp z - cosh z := by rw [Complex.sinh, Complex.cosh]; grind
  rw [exp_neg_double, Complex.tanh]; grind

theorem complex_sigmoid_gives (h : 1 + exp (-z) ≠ 0) : exp z + 1 ≠ 0 := by
  have := exp_mul_exp_neg z; grind

theorem complex_sigmoid (h : 1 + exp (-z) ≠ 0) : sigmoid z = exp z / (exp z + 1) := by
  have := exp_mul_exp_neg z; have := complex_sigmoid_gives h
  rw [Complex.sigmoid]; grind

theorem complex_sin : sin z = sinh (I * z) / I := by
  have := I_mul_I
  rw [Complex.sin, Complex.sinh]; grind

theorem complex_cos : cos z = cosh (I * z) := rfl

theorem complex_tan_gives (h : cos z ≠ 0) : cosh (I * z) ≠ 0 := h

theorem complex_tan (_ : cos z ≠ 0) : tan z = tanh (I * z) / I := by
  rw [Complex.tan, Complex.tanh, complex_sin, complex_cos]; grind

/-! ## The functions that are their own definitions -/

theorem complex_softplus (_ : 1 + exp z ≠ 0) : softplus z = log (1 + exp z) := rfl
theorem complex_cot (_ : sin z ≠ 0) : cot z = cos z / sin z := rfl
theorem complex_sec (_ : cos z ≠ 0) : sec z = 1 / cos z := rfl
theorem complex_csc (_ : sin z ≠ 0) : csc z = 1 / sin z := rfl
theorem complex_avg : avg z w = (z + w) / 2 := rfl
theorem complex_hypot : hypot z w = sqrt (z ^ 2 + w ^ 2) := rfl
theorem complex_arsinh : arsinh z = log (z + sqrt (z ^ 2 + 1)) := rfl
theorem complex_arsinh_gives : z + sqrt (z ^ 2 + 1) ≠ 0 := arsinh_arg_ne z
theorem complex_arcosh : arcosh z = log (z + sqrt (z + 1) * sqrt (z - 1)) := rfl
theorem complex_arcosh_gives : z + sqrt (z + 1) * sqrt (z - 1) ≠ 0 := arcosh_arg_ne z
theorem complex_arcsin : arcsin z = log (I * z + sqrt (1 - z ^ 2)) / I := rfl
theorem complex_arcsin_gives : I * z + sqrt (1 - z ^ 2) ≠ 0 := arcsin_arg_ne z
theorem complex_arccos : arccos z = (π / 2 : ℝ) - arcsin z := rfl

theorem complex_artanh (_ : z ≠ 1) (_ : z ≠ (-1 : ℝ)) :
    artanh z = (log (1 + z) - log (1 - z)) / 2 := rfl

theorem complex_artanh_gives (h₁ : z ≠ 1) (h₂ : z ≠ (-1 : ℝ)) : 1 + z ≠ 0 ∧ 1 - z ≠ 0 := by
  rw [ofReal_neg, ofReal_one] at h₂; grind

theorem complex_arctan (_ : z ≠ I) (_ : z ≠ -I) : arctan z = artanh (I * z) / I := rfl

theorem complex_arctan_gives (h₁ : z ≠ I) (h₂ : z ≠ -I) : I * z ≠ 1 ∧ I * z ≠ (-1 : ℝ) := by
  have := I_mul_I
  rw [ofReal_neg, ofReal_one]; grind

theorem complex_logb (_ : z ≠ 0) (_ : z ≠ 1) (_ : w ≠ 0) : logb z w = log w / log z := rfl

theorem complex_logb_gives (h₀ : z ≠ 0) (h₁ : z ≠ 1) (_ : w ≠ 0) : log z ≠ 0 := log_ne_zero h₀ h₁

end Identities

end Eml
