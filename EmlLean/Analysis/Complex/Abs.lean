module

public import EmlLean.Analysis.Complex.Basic
public import EmlLean.Analysis.Real.Sqrt

/-!
# The modulus

`abs z` is the distance of `z` from 0. It is multiplicative (`abs_mul`) and satisfies the triangle
inequality (`abs_add_le`).
-/

public noncomputable section

namespace Eml.Complex

variable {z : ℂ}

/-- The modulus. -/
@[expose] def abs (z : ℂ) : ℝ := Real.sqrt (normSq z)

@[simp] theorem abs_nonneg (z : ℂ) : 0 ≤ abs z := Real.sqrt_nonneg _

theorem sq_abs (z : ℂ) : abs z ^ 2 = z.re ^ 2 + z.im ^ 2 := Real.sq_sqrt (normSq_nonneg z)

theorem abs_pos (h : z ≠ 0) : 0 < abs z := Real.sqrt_pos.2 (normSq_pos h)

@[simp] theorem abs_ofReal (x : ℝ) : abs x = |x| :=
  Real.sqrt_eq_of_sq_eq (Eml.abs_nonneg x) (by simp [Eml.sq_abs, normSq, zero_pow])

@[simp] theorem abs_zero : abs 0 = 0 := (abs_ofReal 0).trans Eml.abs_zero
@[simp] theorem abs_one : abs 1 = 1 := (abs_ofReal 1).trans Eml.abs_one
@[simp] theorem abs_I : abs I = 1 := by simp [abs, normSq, zero_pow]

@[simp] theorem abs_natCast (n : Nat) : abs n = n :=
  (abs_ofReal n).trans (abs_of_nonneg (Real.natCast_nonneg n))

@[simp] theorem abs_eq_zero : abs z = 0 ↔ z = 0 :=
  ⟨fun h => Classical.byContradiction fun k => ne_of_gt (abs_pos k) h, fun h => h ▸ abs_zero⟩

@[simp] theorem abs_neg (z : ℂ) : abs (-z) = abs z := congrArg Real.sqrt (by simp [normSq]; grind)

@[simp] theorem abs_conj (z : ℂ) : abs (conj z) = abs z :=
  congrArg Real.sqrt (by simp [normSq]; grind)

theorem abs_sub_comm (z w : ℂ) : abs (z - w) = abs (w - z) := by rw [← abs_neg, neg_sub]

@[simp] theorem abs_mul (z w : ℂ) : abs (z * w) = abs z * abs w :=
  (congrArg Real.sqrt (by simp [normSq]; grind)).trans (Real.sqrt_mul (normSq_nonneg z) _)

@[simp] theorem abs_pow (z : ℂ) (n : Nat) : abs (z ^ n) = abs z ^ n := by
  induction n <;> simp [pow_succ, *]

@[simp] theorem abs_inv (z : ℂ) : abs z⁻¹ = (abs z)⁻¹ := by
  by_cases h : z = 0
  · simp [h]
  · have : abs z * abs z⁻¹ = 1 := by rw [← abs_mul, mul_inv_cancel h, abs_one]
    grind

@[simp] theorem abs_div (z w : ℂ) : abs (z / w) = abs z / abs w := by simp [div_eq_mul_inv]

theorem abs_re_le_abs (z : ℂ) : |z.re| ≤ abs z :=
  abs_le_of_sq_le_sq (by have := sq_nonneg z.im; rw [sq_abs]; grind) (abs_nonneg z)

theorem abs_im_le_abs (z : ℂ) : |z.im| ≤ abs z :=
  abs_le_of_sq_le_sq (by have := sq_nonneg z.re; rw [sq_abs]; grind) (abs_nonneg z)

theorem re_le_abs (z : ℂ) : z.re ≤ abs z := le_trans (le_abs_self _) (abs_re_le_abs z)

/-- **The triangle inequality.** -/
theorem abs_add_le (z w : ℂ) : abs (z + w) ≤ abs z + abs w := by
  refine le_of_sq_le_sq ?_ (by have := abs_nonneg z; have := abs_nonneg w; grind)
  have := re_le_abs (z * conj w)
  rw [show (abs z + abs w) ^ 2 = abs z ^ 2 + abs w ^ 2 + 2 * (abs z * abs w) by grind]
  simp [sq_abs] at this ⊢; grind

theorem abs_sub_le (z u w : ℂ) : abs (z - w) ≤ abs (z - u) + abs (u - w) :=
  (show z - u + (u - w) = z - w by grind) ▸ abs_add_le _ _

theorem abs_le_abs_re_add_abs_im (z : ℂ) : abs z ≤ |z.re| + |z.im| := by
  have := abs_add_le z.re (z.im * I)
  rw [re_add_im] at this; simpa using this

theorem abs_sum_le {f : Nat → ℂ} {g : Nat → ℝ} {n : Nat} (h : ∀ i < n, abs (f i) ≤ g i) :
    abs (sum f n) ≤ sum g n := by
  induction n with
  | zero => simp
  | succ n ih =>
    have := ih fun i _ => h i (by omega)
    have := h n (by omega)
    have := abs_add_le (sum f n) (f n)
    rw [sum_succ, sum_succ]; grind

end Eml.Complex
