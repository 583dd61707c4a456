module

public import EmlLean.Analysis.Complex.Series

/-!
# The complex exponential

* `tendsto_expSum`: `exp z` is the limit of `1 + z + z ^ 2 / 2! + ⋯`.
* `exp_bound`: the error after `n` terms is at most `2 * abs z ^ n / n!`, once `2 * abs z ≤ n + 1`.
* `exp_add`: `exp (z + w) = exp z * exp w`.
-/

public noncomputable section

namespace Eml.Complex

private theorem expSum_converges (z : ℂ) : ∃ w C, ∀ n, abs (w - expSum z n) ≤ C / 2 ^ n := by
  obtain ⟨C, hC⟩ := exists_abs_expTerm_le z zero_lt_two
  refine (exists_tendsto (s := expSum z) (C := C) fun n => ?_).imp fun _ h => ⟨_, h⟩
  rw [expSum_succ, show ∀ a b : ℂ, a + b - a = b by grind]
  exact hC n

theorem exists_tendsto_expSum (z : ℂ) : ∃ w, Tendsto (expSum z) w :=
  (expSum_converges z).imp fun _ ⟨_, h⟩ => tendsto_of_geometric h

/-- The exponential: the sum of the series `∑ z ^ n / n!`. -/
def exp (z : ℂ) : ℂ := (exists_tendsto_expSum z).choose

/-- **The exponential is the limit of its series.** -/
theorem tendsto_expSum (z : ℂ) : Tendsto (expSum z) (exp z) := (exists_tendsto_expSum z).choose_spec

/-- **The Taylor remainder.** -/
theorem exp_bound {z : ℂ} {n : Nat} (h : 2 * abs z ≤ n + 1) :
    abs (exp z - expSum z n) ≤ 2 * (abs z ^ n / factorial n) :=
  abs_expTerm z n ▸ (tendsto_expSum z).abs_sub_le n (abs_expSum_sub_le h)

theorem abs_exp_sub_one_le {z : ℂ} (h : abs z ≤ 1) : abs (exp z - 1) ≤ 2 * abs z := by
  simpa [expSum_succ, factorial] using exp_bound (z := z) (n := 1) (by simp; grind)

@[simp] theorem exp_zero : exp 0 = 1 := by
  have := abs_exp_sub_one_le (z := 0) (by simp)
  have := abs_eq_zero.1 (le_antisymm (by simpa using this) (abs_nonneg (exp 0 - 1)))
  grind

theorem exp_conj (z : ℂ) : exp (conj z) = conj (exp z) :=
  (tendsto_expSum _).unique (by simpa only [conj_expSum] using (tendsto_expSum z).conj)

/-! ## The addition theorem -/

private theorem exists_abs_exp_sub_le (z : ℂ) : ∃ C, ∀ n, abs (exp z - expSum z n) ≤ C / 2 ^ n := by
  obtain ⟨w, C, h⟩ := expSum_converges z
  exact ⟨C, (tendsto_of_geometric h).unique (tendsto_expSum z) ▸ h⟩

private theorem sum_halves_le (n : Nat) : sum (fun i => 1 / (2 : ℝ) ^ i) n ≤ 2 := by
  have total : sum (fun i => 1 / (2 : ℝ) ^ i) n = 2 - 2 / 2 ^ n := by
    induction n with
    | zero => simp
    | succ n ih => rw [sum_succ, ih, pow_succ]; clear ih; generalize (2 : ℝ) ^ n = p; grind
  have := div_pos zero_lt_two (pow_pos zero_lt_two n)
  rw [total]; clear total; grind

/-- Against `expSum z n * exp w`, the Cauchy product lacks only a tail of `exp w` in each term. -/
private theorem exists_abs_product_le (z w : ℂ) :
    ∃ C, ∀ n, abs (expSum z n * exp w - expSum (z + w) n) ≤ C / 2 ^ n := by
  obtain ⟨A, hA⟩ := exists_abs_expTerm_le z (mul_pos zero_lt_two zero_lt_two)
  obtain ⟨B, hB⟩ := exists_abs_exp_sub_le w
  have A₀ : 0 ≤ A := by simpa using le_trans (abs_nonneg _) (hA 0)
  have B₀ : 0 ≤ B := by simpa using le_trans (abs_nonneg _) (hB 0)
  refine ⟨A * B * 2, fun n => ?_⟩
  have split : expSum z n * exp w - expSum (z + w) n
      = sum (fun i => expTerm z i * (exp w - expSum w (n - i))) n := by
    rw [expSum_add, show ∀ a b c : ℂ, a * b - c = b * a + -1 * c by grind, expSum, mul_sum,
      mul_sum, sum_add_sum]
    exact sum_congr fun i _ => by clear hA hB; grind
  calc _ ≤ sum (fun i => A * B / 2 ^ n * (1 / 2 ^ i)) n := split ▸ abs_sum_le fun i hi => ?_
    _ ≤ A * B / 2 ^ n * 2 := mul_sum (α := ℝ) .. ▸ mul_le_mul_of_nonneg_left (sum_halves_le n)
      (div_nonneg (mul_nonneg A₀ B₀) (le_of_lt (pow_pos zero_lt_two n)))
    _ = _ := by simp only [div_eq_mul_inv, mul_assoc, mul_comm (2 : ℝ)]
  rw [abs_mul]
  refine le_trans (mul_le_mul (hA i) (hB _) (abs_nonneg _) (le_trans (abs_nonneg _) (hA i))) ?_
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_lt hi)
  rw [Nat.add_sub_cancel_left, mul_pow, pow_add]
  generalize (2 : ℝ) ^ i = p, (2 : ℝ) ^ k = q
  clear split hA hB; exact Std.le_of_eq (by grind)

/-- **The addition theorem.** -/
theorem exp_add (z w : ℂ) : exp (z + w) = exp z * exp w := by
  obtain ⟨A, hA⟩ := exists_abs_exp_sub_le z
  obtain ⟨B, hB⟩ := exists_abs_product_le z w
  refine (tendsto_expSum _).unique (tendsto_of_geometric (C := A * abs (exp w) + B) fun n => ?_)
  refine le_trans (abs_sub_le _ (expSum z n * exp w) _) ?_
  rw [show ∀ a b c : ℂ, a * c - b * c = (a - b) * c by grind, abs_mul]
  have := mul_le_mul_of_nonneg_right (hA n) (abs_nonneg (exp w))
  have := hB n
  clear hA hB; generalize (2 : ℝ) ^ n = p at *; grind

theorem exp_mul_exp_neg (z : ℂ) : exp z * exp (-z) = 1 := by
  rw [← exp_add, ← sub_eq_add_neg, sub_self, exp_zero]

@[simp] theorem exp_ne_zero (z : ℂ) : exp z ≠ 0 := by have := exp_mul_exp_neg z; grind

theorem exp_neg (z : ℂ) : exp (-z) = (exp z)⁻¹ := by have := exp_mul_exp_neg z; grind

theorem exp_sub (z w : ℂ) : exp (z - w) = exp z / exp w := by
  rw [sub_eq_add_neg, exp_add, exp_neg, div_eq_mul_inv]

theorem exp_nat_mul (z : ℂ) (n : Nat) : exp (n * z) = exp z ^ n := by
  rw [← ofReal_natCast]
  induction n <;> simp_all [add_mul, exp_add, pow_succ]

theorem exp_int_mul (z : ℂ) (n : Int) : exp (n * z) = exp z ^ n := by
  rw [← ofReal_intCast]
  obtain ⟨k, rfl | rfl⟩ := n.eq_nat_or_neg <;>
    simp [-ofReal_intCast, zpow_neg, zpow_natCast, exp_neg, exp_nat_mul]

/-- The slopes of the exponential are bounded near each point. -/
theorem abs_exp_add_sub_le (z : ℂ) {d : ℂ} (h : abs d ≤ 1) :
    abs (exp (z + d) - exp z) ≤ abs (exp z) * 2 * abs d := by
  rw [exp_add, show exp z * exp d - exp z = exp z * (exp d - 1) by grind, abs_mul, mul_assoc]
  exact mul_le_mul_of_nonneg_left (abs_exp_sub_one_le h) (abs_nonneg _)

end Eml.Complex
