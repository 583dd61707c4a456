module

public import EmlLean.Analysis.Complex.Limit

/-!
# The exponential series

The terms `z ^ n / n!` and their partial sums, before any limit is taken.

* `exists_abs_expTerm_le`: the terms shrink faster than any geometric sequence.
* `expSum_add`: the partial sums at `z + w` are a Cauchy product, by the binomial theorem.
* `abs_expSum_sub_le`: a late stretch of the series is at most twice its first term.
-/

public noncomputable section

namespace Eml

/-- The factorial, `1 * 2 * ⋯ * n`. -/
@[expose] def factorial : Nat → Nat
  | 0 => 1
  | n + 1 => (n + 1) * factorial n

theorem factorial_pos (n : Nat) : 0 < factorial n := by
  induction n <;> simp [factorial, *]

namespace Complex

/-- Term `n` of the exponential series. -/
@[expose] def expTerm (z : ℂ) (n : Nat) : ℂ := z ^ n / (factorial n : ℝ)

/-- The sum of the first `n` terms of the exponential series. -/
@[expose] def expSum (z : ℂ) (n : Nat) : ℂ := sum (expTerm z) n

@[simp] theorem expTerm_zero (z : ℂ) : expTerm z 0 = 1 := by simp [expTerm, factorial]

@[simp] theorem expSum_zero (z : ℂ) : expSum z 0 = 0 := rfl

theorem expSum_succ (z : ℂ) (n : Nat) : expSum z (n + 1) = expSum z n + expTerm z n := rfl

private theorem succ_pos (n : Nat) : (0 : ℝ) < n + 1 := by
  simpa using Real.natCast_pos.2 n.succ_pos

theorem succ_mul_expTerm (z : ℂ) (n : Nat) :
    ((n + 1 : ℝ) : ℂ) * expTerm z (n + 1) = z * expTerm z n := by
  have := ofReal_ne_zero.2 (ne_of_gt (succ_pos n))
  simp only [expTerm, factorial, pow_succ, Real.natCast_mul, Real.natCast_add, Real.natCast_one,
    ofReal_mul]
  generalize ofReal (n + 1) = a, z ^ n = p at *; grind

theorem abs_expTerm (z : ℂ) (n : Nat) : abs (expTerm z n) = abs z ^ n / factorial n := by
  simp [expTerm]

theorem conj_expSum (z : ℂ) (n : Nat) : conj (expSum z n) = expSum (conj z) n := by
  induction n with
  | zero => exact conj_ofReal 0
  | succ n ih => simp only [expSum_succ, expTerm, conj_add, conj_div, conj_pow, conj_ofReal, ih]

/-! ## Bounds -/

/-- Late terms halve at each step. -/
theorem abs_expTerm_succ_le {z : ℂ} {n : Nat} (h : 2 * abs z ≤ n + 1) :
    2 * abs (expTerm z (n + 1)) ≤ abs (expTerm z n) := by
  have step := congrArg abs (succ_mul_expTerm z n)
  rw [abs_mul, abs_mul, abs_ofReal, abs_of_pos (succ_pos n)] at step
  have := mul_le_mul_of_nonneg_right h (abs_nonneg (expTerm z n))
  rw [← mul_le_mul_right (succ_pos n), mul_assoc, mul_comm (abs _), step]
  clear step h; grind

theorem abs_expSum_sub_le {z : ℂ} {n : Nat} (h : 2 * abs z ≤ n + 1) (k : Nat) :
    abs (expSum z (n + k) - expSum z n) ≤ 2 * abs (expTerm z n) := by
  suffices abs (expSum z (n + k) - expSum z n) + 2 * abs (expTerm z (n + k))
      ≤ 2 * abs (expTerm z n) by have := abs_nonneg (expTerm z (n + k)); grind
  induction k with
  | zero => simp
  | succ k ih =>
    have := abs_expTerm_succ_le (z := z) (n := n + k)
      (by have := Real.natCast_nonneg k; rw [Real.natCast_add]; grind)
    have := abs_add_le (expSum z (n + k) - expSum z n) (expTerm z (n + k))
    rw [← Nat.add_assoc, expSum_succ, show ∀ a b c : ℂ, a + b - c = a - c + b by grind]
    grind

private theorem expTerm_bounded (z : ℂ) : ∃ C, ∀ n, abs (expTerm z n) ≤ C := by
  obtain ⟨N, hN⟩ := exists_nat_gt (2 * abs z)
  have early (N : Nat) : ∃ C, ∀ n ≤ N, abs (expTerm z n) ≤ C := by
    induction N with
    | zero => exact ⟨1, by simp⟩
    | succ N ih =>
      obtain ⟨C, hC⟩ := ih
      exact ⟨max C (abs (expTerm z (N + 1))), fun n _ => by have := hC n; grind⟩
  refine (early N).imp fun C hC n => ?_
  induction n with
  | zero => exact hC 0 N.zero_le
  | succ n ih =>
    by_cases h : N ≤ n
    · have := abs_expTerm_succ_le (z := z) (n := n) (by have := Real.natCast_le.2 h; grind)
      have := abs_nonneg (expTerm z (n + 1))
      clear early hC; grind
    · exact hC _ (by omega)

theorem exists_abs_expTerm_le (z : ℂ) {r : ℝ} (hr : 0 < r) :
    ∃ C, ∀ n, abs (expTerm z n) ≤ C / r ^ n :=
  (expTerm_bounded (z * r)).imp fun C h n => by
    rw [le_div_iff (pow_pos hr n)]
    refine le_trans (Std.le_of_eq ?_) (h n)
    rw [abs_expTerm, abs_expTerm, abs_mul, abs_ofReal, abs_of_pos hr, mul_pow]
    simp only [div_eq_mul_inv, mul_assoc, mul_comm (r ^ n)]

/-! ## The Cauchy product -/

/-- **The binomial theorem**, divided by `n!`. -/
theorem expTerm_add (z w : ℂ) (n : Nat) :
    expTerm (z + w) n = sum (fun i => expTerm z i * expTerm w (n - i)) (n + 1) := by
  induction n with
  | zero => simp [sum_succ]
  | succ n ih =>
    let t (i : Nat) := expTerm z i * expTerm w (n + 1 - i)
    have left : sum (fun i => ofReal i * t i) (n + 2)
        = z * sum (fun i => expTerm z i * expTerm w (n - i)) (n + 1) := by
      rw [sum_succ', mul_sum, Real.natCast_zero, ofReal_zero, zero_mul, zero_add]
      refine sum_congr fun i _ => ?_
      simp only [t, Nat.add_sub_add_right, Real.natCast_add, Real.natCast_one, ← mul_assoc,
        succ_mul_expTerm]
    have right : sum (fun i => ofReal (n + 1 - i : Nat) * t i) (n + 2)
        = w * sum (fun i => expTerm z i * expTerm w (n - i)) (n + 1) := by
      rw [sum_succ, mul_sum, Nat.sub_self, Real.natCast_zero, ofReal_zero, zero_mul, add_zero]
      refine sum_congr fun i _ => ?_
      simp only [t, show n + 1 - i = n - i + 1 by omega, Real.natCast_add, Real.natCast_one,
        mul_comm (expTerm z i), ← mul_assoc, succ_mul_expTerm]
    have cancel {a b c : ℂ} : c ≠ 0 → c * a = c * b → a = b := by clear ih left right; grind
    apply cancel (ofReal_ne_zero.2 (ne_of_gt (succ_pos n)))
    rw [succ_mul_expTerm, ih, add_mul, ← left, ← right, sum_add_sum, mul_sum]
    refine sum_congr fun i _ => ?_
    rw [← add_mul, ← ofReal_add, ← Real.natCast_add, show i + (n + 1 - i) = n + 1 by omega,
      Real.natCast_add, Real.natCast_one]

theorem expSum_add (z w : ℂ) (n : Nat) :
    expSum (z + w) n = sum (fun i => expTerm z i * expSum w (n - i)) n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have pad : expSum (z + w) n = sum (fun i => expTerm z i * expSum w (n - i)) (n + 1) := by
      simp [sum_succ, ih]
    rw [expSum_succ, pad, expTerm_add, sum_add_sum]
    refine sum_congr fun i _ => ?_
    rw [show n + 1 - i = n - i + 1 by omega, expSum_succ, mul_add]

end Complex

end Eml
