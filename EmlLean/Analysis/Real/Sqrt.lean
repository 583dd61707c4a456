module

public import EmlLean.Analysis.Real.Continuity

/-!
# The square root

`sqrt x` is the non-negative number whose square is `x` (`sqrt_nonneg`, `sq_sqrt`, `sqrt_sq`). It is
0 for negative `x`.
-/

public noncomputable section

namespace Eml.Real

variable {x y : ℝ}

theorem continuous_sq : Continuous (· ^ 2) := continuous_of_slope fun x =>
  ⟨|2 * x| + 1, fun d _ => by
    rw [show (x + d) ^ 2 - x ^ 2 = (2 * x + d) * d by grind, abs_mul]
    exact mul_le_mul_of_nonneg_right (by have := abs_add_le (2 * x) d; grind) (abs_nonneg d)⟩

/-- The non-negative square root, and 0 for a negative number. -/
def sqrt : ℝ → ℝ := invOn (· ^ 2) (0 ≤ ·)

private theorem sqrt_spec (h : 0 ≤ x) : 0 ≤ sqrt x ∧ sqrt x ^ 2 = x := by
  obtain ⟨r, h₁, -, h₂⟩ := intermediate_value continuous_sq (a := 0) (b := x + 1) (c := x)
    (by grind) (by grind) (by have := sq_nonneg x; grind)
  exact invOn_spec (f := (· ^ 2)) ⟨r, h₁, h₂⟩

theorem sq_sqrt (h : 0 ≤ x) : sqrt x ^ 2 = x := (sqrt_spec h).2

theorem mul_self_sqrt (h : 0 ≤ x) : sqrt x * sqrt x = x := by rw [← pow_two, sq_sqrt h]

theorem sqrt_sq (h : 0 ≤ x) : sqrt (x ^ 2) = x :=
  invOn_apply (f := (· ^ 2)) (fun _ _ h _ k => ne_of_lt (sq_lt_sq_of_nonneg h k)) h

theorem sqrt_eq_of_sq_eq (hy : 0 ≤ y) (h : y ^ 2 = x) : sqrt x = y := h ▸ sqrt_sq hy

theorem sqrt_sq_eq_abs (x : ℝ) : sqrt (x ^ 2) = |x| := sqrt_eq_of_sq_eq (abs_nonneg x) (sq_abs x)

@[simp] theorem sqrt_zero : sqrt 0 = 0 := sqrt_eq_of_sq_eq le_rfl (by grind)

@[simp] theorem sqrt_one : sqrt 1 = 1 := sqrt_eq_of_sq_eq zero_le_one (by grind)

theorem sqrt_eq_zero_of_nonpos (h : x ≤ 0) : sqrt x = 0 := by
  by_cases hx : x = 0
  · rw [hx, sqrt_zero]
  · exact invOn_eq_zero fun ⟨r, _, e⟩ => hx (le_antisymm h (e ▸ sq_nonneg r))

@[simp] theorem sqrt_nonneg (x : ℝ) : 0 ≤ sqrt x := by
  obtain h | h := le_total 0 x
  · exact (sqrt_spec h).1
  · simp [sqrt_eq_zero_of_nonpos h]

theorem sqrt_pos : 0 < sqrt x ↔ 0 < x := by
  refine ⟨fun h => not_le.1 fun k => ?_, fun h => lt_of_sq_lt_sq ?_ (sqrt_nonneg x)⟩
  · simp [sqrt_eq_zero_of_nonpos k] at h
  · rw [sq_sqrt (le_of_lt h)]; grind

theorem sqrt_le_sqrt (h : x ≤ y) : sqrt x ≤ sqrt y := by
  obtain hx | hx := le_total 0 x
  · exact le_of_sq_le_sq (by rwa [sq_sqrt hx, sq_sqrt (le_trans hx h)]) (sqrt_nonneg y)
  · simp [sqrt_eq_zero_of_nonpos hx]

theorem sqrt_lt_sqrt (hx : 0 ≤ x) (h : x < y) : sqrt x < sqrt y :=
  lt_of_sq_lt_sq (by rwa [sq_sqrt hx, sq_sqrt (by grind)]) (sqrt_nonneg y)

theorem sqrt_mul (hx : 0 ≤ x) (y : ℝ) : sqrt (x * y) = sqrt x * sqrt y := by
  obtain hy | hy := le_total 0 y
  · exact sqrt_eq_of_sq_eq (mul_nonneg (sqrt_nonneg x) (sqrt_nonneg y))
      (by rw [mul_pow, sq_sqrt hx, sq_sqrt hy])
  · rw [sqrt_eq_zero_of_nonpos hy, mul_zero, sqrt_eq_zero_of_nonpos]
    simpa using mul_le_mul_of_nonneg_left hy hx

theorem abs_lt_sqrt_sq_add_one (x : ℝ) : |x| < sqrt (x ^ 2 + 1) :=
  sqrt_sq_eq_abs x ▸ sqrt_lt_sqrt (sq_nonneg x) (by grind)

/-- The hypotenuse of the right triangle with legs `x` and `y`. -/
@[expose] def hypot (x y : ℝ) : ℝ := sqrt (x ^ 2 + y ^ 2)

end Eml.Real
