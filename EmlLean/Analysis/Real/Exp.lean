module

public import EmlLean.Analysis.Complex.Exp

/-!
# The real exponential

The complex exponential is real on the real line (`Complex.ofReal_exp`). There it is positive
(`exp_pos`), strictly increasing (`exp_lt_exp`), continuous, and above its tangent at 0
(`add_one_le_exp`). `exp_bound` is the Taylor remainder.
-/

public noncomputable section

namespace Eml

/-- The exponential of a real number. -/
@[expose] def Real.exp (x : ℝ) : ℝ := (Complex.exp x).re

namespace Complex

@[simp] theorem exp_ofReal_re (x : ℝ) : (exp x).re = Real.exp x := rfl

@[simp] theorem exp_ofReal_im (x : ℝ) : (exp x).im = 0 := by
  have := congrArg im (exp_conj x)
  simp at this; grind

theorem ofReal_exp (x : ℝ) : (Real.exp x : ℂ) = exp x := by ext <;> simp

end Complex

namespace Real

open Complex (ofReal_inj ofReal_exp)

variable {x y : ℝ}

@[simp] theorem exp_zero : exp 0 = 1 := by simp [exp]

theorem exp_add (x y : ℝ) : exp (x + y) = exp x * exp y :=
  ofReal_inj.1 (by simp [ofReal_exp, Complex.exp_add])

theorem exp_neg (x : ℝ) : exp (-x) = (exp x)⁻¹ :=
  ofReal_inj.1 (by simp [ofReal_exp, Complex.exp_neg])

theorem exp_sub (x y : ℝ) : exp (x - y) = exp x / exp y :=
  ofReal_inj.1 (by simp [ofReal_exp, Complex.exp_sub])

theorem exp_nat_mul (x : ℝ) (n : Nat) : exp (n * x) = exp x ^ n :=
  ofReal_inj.1 (by simp [ofReal_exp, Complex.exp_nat_mul])

theorem exp_int_mul (x : ℝ) (n : Int) : exp (n * x) = exp x ^ n :=
  ofReal_inj.1 (by simp [ofReal_exp, Complex.exp_int_mul])

@[simp] theorem exp_ne_zero (x : ℝ) : exp x ≠ 0 :=
  Complex.ofReal_ne_zero.1 (ofReal_exp x ▸ Complex.exp_ne_zero x)

theorem exp_mul_exp_neg (x : ℝ) : exp x * exp (-x) = 1 := by
  rw [exp_neg, mul_inv_cancel (exp_ne_zero x)]

theorem sq_exp_half (x : ℝ) : exp (x / 2) ^ 2 = exp x := by
  rw [pow_two, ← exp_add]; congr 1; grind

theorem exp_pos (x : ℝ) : 0 < exp x := sq_exp_half x ▸ sq_pos_of_ne_zero (exp_ne_zero _)

theorem continuous_exp : Continuous exp := continuous_of_slope fun x =>
  ⟨_, fun d h => by
    have := le_trans (Complex.abs_re_le_abs _) (Complex.abs_exp_add_sub_le x (d := d) (by simpa))
    rwa [Complex.abs_ofReal, ← Complex.ofReal_add] at this⟩

/-- **The Taylor remainder.** -/
theorem exp_bound {n : Nat} (h : 2 * |x| ≤ n + 1) :
    |exp x - sum (fun i => x ^ i / factorial i) n| ≤ 2 * (|x| ^ n / factorial n) := by
  have real : Complex.expSum x n = (sum (fun i => x ^ i / factorial i) n : ℝ) := by
    rw [Complex.ofReal_sum]; exact sum_congr fun i _ => by simp [Complex.expTerm]
  have := Complex.exp_bound (z := x) (n := n) (by simpa)
  rwa [real, ← ofReal_exp, ← Complex.ofReal_sub, Complex.abs_ofReal, Complex.abs_ofReal] at this

private theorem add_one_le_exp_of_small (h : |x| ≤ 1) : x + 1 ≤ exp x := by
  have bound := (abs_le.1 (exp_bound (x := x) (n := 3) (by simp; grind))).1
  have := mul_le_mul_of_nonneg_left h (sq_nonneg x)
  have := sq_nonneg x
  rw [pow_succ |x| 2, sq_abs] at bound
  simp [sum_succ, factorial] at bound; grind

theorem add_one_le_exp (x : ℝ) : x + 1 ≤ exp x := by
  obtain ⟨n, hn⟩ := exists_nat_gt |x|
  replace hn := le_of_lt (lt_trans hn (natCast_lt_two_pow n))
  induction n generalizing x with
  | zero => exact add_one_le_exp_of_small hn
  | succ n ih =>
    have half := ih (x / 2) (by rw [pow_succ] at hn; rw [abs_le] at hn ⊢; clear ih; grind)
    clear ih hn
    by_cases h : 0 ≤ x / 2 + 1
    · have := sq_exp_half x ▸ pow_le_pow_left h half 2
      have := sq_nonneg x; grind
    · have := exp_pos x; grind

private theorem exp_lt_exp_of_lt (h : x < y) : exp x < exp y := by
  have := mul_lt_mul_of_pos_left (b := 1) (c := exp (y - x))
    (by have := add_one_le_exp (y - x); grind) (exp_pos x)
  rwa [mul_one, ← exp_add, show x + (y - x) = y by grind] at this

theorem exp_lt_exp : exp x < exp y ↔ x < y := by
  have := @exp_lt_exp_of_lt x y; have := @exp_lt_exp_of_lt y x; grind

theorem exp_le_exp : exp x ≤ exp y ↔ x ≤ y := by rw [← not_lt, exp_lt_exp, not_lt]

theorem exp_eq_exp : exp x = exp y ↔ x = y := by
  have := @exp_le_exp x y; have := @exp_le_exp y x; grind

theorem exp_eq_one_iff : exp x = 1 ↔ x = 0 := by rw [← exp_zero, exp_eq_exp]
theorem one_lt_exp_iff : 1 < exp x ↔ 0 < x := by rw [← exp_zero, exp_lt_exp]
theorem one_le_exp_iff : 1 ≤ exp x ↔ 0 ≤ x := by rw [← exp_zero, exp_le_exp]
theorem exp_lt_one_iff : exp x < 1 ↔ x < 0 := by rw [← exp_zero, exp_lt_exp]

/-- The logistic function. -/
@[expose] def sigmoid (x : ℝ) : ℝ := 1 / (1 + exp (-x))

theorem sigmoid_pos (x : ℝ) : 0 < sigmoid x :=
  div_pos zero_lt_one (by have := exp_pos (-x); grind)

theorem sigmoid_lt_one (x : ℝ) : sigmoid x < 1 := by
  have := exp_pos (-x)
  rw [sigmoid, div_lt_iff] <;> grind

end Real

end Eml
