module

public import EmlLean.Analysis.Real.Trigonometric

/-!
# The number π

`π` is the least positive zero of the sine: `pi_pos`, `sin_pi` and `sin_pos_of_pos_of_lt_pi`. It
lies between 3 and 4. This file has the values at `π / 2`, `π` and `2 * π`, the shifts by these, and
the intervals where the sine, cosine and tangent keep their sign or are monotone.
-/

public noncomputable section

namespace Eml

namespace Real

variable {x y : ℝ}

/-! ## The first zero of the sine -/

private theorem sin_pos_of_small (h₀ : 0 < x) (h : x ≤ 3 / 2) : 0 < sin x := by
  have bound := (abs_le.1 (sin_bound (x := x) (abs_le.2 (by grind)))).1
  have := mul_le_mul_of_nonneg_left (pow_le_pow_left (le_of_lt h₀) h 2) (le_of_lt h₀)
  rw [abs_of_pos h₀] at bound; grind

private theorem cos_pos_of_small (h₀ : 0 < x) (h : x ≤ 3 / 2) : 0 < cos x := by
  have last : 0 < cos (3 / 2) := by
    have bound := (abs_le.1 (cos_bound (x := 3 / 2) (abs_le.2 (by grind)))).1
    rw [abs_of_pos (by grind)] at bound; grind
  by_cases e : 3 / 2 ≤ x
  · rwa [le_antisymm h e]
  have := mul_pos (sin_pos_of_small (x := (x + 3 / 2) / 2) (by grind) (by grind))
    (sin_pos_of_small (x := (3 / 2 - x) / 2) (by grind) (by grind))
  have := cos_sub_cos x (3 / 2)
  grind

private theorem sin_pos_of_le_three (h₀ : 0 < x) (h : x ≤ 3) : 0 < sin x := by
  rw [show x = 2 * (x / 2) by grind, sin_two_mul]
  exact mul_pos (mul_pos zero_lt_two (sin_pos_of_small (by grind) (by grind)))
    (cos_pos_of_small (by grind) (by grind))

private theorem sin_four_neg : sin 4 < 0 := by
  have bound := (abs_le.1 (cos_bound (x := 2) (abs_le.2 (by grind)))).2
  rw [abs_of_pos zero_lt_two] at bound
  rw [show (4 : ℝ) = 2 * 2 by grind, sin_two_mul]
  exact mul_neg_of_pos_of_neg (mul_pos zero_lt_two (sin_pos_of_le_three zero_lt_two (by grind)))
    (by grind)

theorem exists_first_zero_sin : ∃ p, 0 < p ∧ sin p = 0 ∧ ∀ x, 0 < x → x < p → 0 < sin x := by
  obtain ⟨p, _, -, zero, before⟩ := continuous_sin.neg.exists_first (a := 3) (b := 4) (c := 0)
    (by grind) (by have := sin_pos_of_le_three (x := 3); grind) (by have := sin_four_neg; grind)
  refine ⟨p, by grind, by grind, fun x h₀ h => ?_⟩
  obtain k | k := le_total x 3
  · exact sin_pos_of_le_three h₀ k
  · have := before x k h; grind

/-- The number π: the least positive zero of the sine. -/
def pi : ℝ := exists_first_zero_sin.choose

end Real

@[inherit_doc] scoped notation "π" => Real.pi

namespace Real

variable {x y : ℝ}

theorem pi_pos : 0 < π := exists_first_zero_sin.choose_spec.1

@[simp] theorem sin_pi : sin π = 0 := exists_first_zero_sin.choose_spec.2.1

theorem sin_pos_of_pos_of_lt_pi (h₀ : 0 < x) (h : x < π) : 0 < sin x :=
  exists_first_zero_sin.choose_spec.2.2 x h₀ h

theorem pi_ne_zero : π ≠ 0 := ne_of_gt pi_pos

theorem three_lt_pi : 3 < π := not_le.1 fun h => ne_of_gt (sin_pos_of_le_three pi_pos h) sin_pi

theorem sin_nonneg_of_nonneg_of_le_pi (h₀ : 0 ≤ x) (h : x ≤ π) : 0 ≤ sin x := by
  obtain rfl | rfl | k : x = 0 ∨ x = π ∨ 0 < x ∧ x < π := by grind
  · simp
  · simp
  · exact le_of_lt (sin_pos_of_pos_of_lt_pi k.1 k.2)

theorem pi_lt_four : π < 4 :=
  not_le.1 fun h => not_le.2 sin_four_neg (sin_nonneg_of_nonneg_of_le_pi (by grind) h)

/-! ## Values and shifts -/

private theorem sin_pi_div_two_pos : 0 < sin (π / 2) := by
  have := pi_pos
  apply sin_pos_of_pos_of_lt_pi <;> grind

@[simp] theorem cos_pi_div_two : cos (π / 2) = 0 := by
  have double := sin_two_mul (π / 2)
  rw [show 2 * (π / 2) = π by grind, sin_pi] at double
  exact (mul_eq_zero.1 double.symm).resolve_left (ne_of_gt (mul_pos zero_lt_two sin_pi_div_two_pos))

@[simp] theorem sin_pi_div_two : sin (π / 2) = 1 := by
  rw [← sqrt_sq (le_of_lt sin_pi_div_two_pos)]
  exact sqrt_eq_of_sq_eq zero_le_one (by simpa [zero_pow] using (sin_sq_add_cos_sq (π / 2)).symm)

@[simp] theorem cos_pi : cos π = -1 := by
  rw [show π = 2 * (π / 2) by grind, cos_two_mul, cos_pi_div_two]; grind

@[simp] theorem sin_two_pi : sin (2 * π) = 0 := by simp [sin_two_mul]
@[simp] theorem cos_two_pi : cos (2 * π) = 1 := by simp [two_mul, cos_add]

theorem sin_add_pi (x : ℝ) : sin (x + π) = -sin x := by simp [sin_add]
theorem cos_add_pi (x : ℝ) : cos (x + π) = -cos x := by simp [cos_add]
theorem sin_sub_pi (x : ℝ) : sin (x - π) = -sin x := by simp [sin_sub]
theorem cos_sub_pi (x : ℝ) : cos (x - π) = -cos x := by simp [cos_sub]
theorem sin_pi_sub (x : ℝ) : sin (π - x) = sin x := by simp [sin_sub]
theorem cos_pi_sub (x : ℝ) : cos (π - x) = -cos x := by simp [cos_sub]
theorem sin_add_two_pi (x : ℝ) : sin (x + 2 * π) = sin x := by simp [sin_add]
theorem cos_add_two_pi (x : ℝ) : cos (x + 2 * π) = cos x := by simp [cos_add]
theorem sin_add_pi_div_two (x : ℝ) : sin (x + π / 2) = cos x := by simp [sin_add]
theorem cos_add_pi_div_two (x : ℝ) : cos (x + π / 2) = -sin x := by simp [cos_add]
theorem sin_sub_pi_div_two (x : ℝ) : sin (x - π / 2) = -cos x := by simp [sin_sub]
theorem cos_sub_pi_div_two (x : ℝ) : cos (x - π / 2) = sin x := by simp [cos_sub]
theorem sin_pi_div_two_sub (x : ℝ) : sin (π / 2 - x) = cos x := by simp [sin_sub]
theorem cos_pi_div_two_sub (x : ℝ) : cos (π / 2 - x) = sin x := by simp [cos_sub]
theorem tan_add_pi (x : ℝ) : tan (x + π) = tan x := by rw [tan, sin_add_pi, cos_add_pi, tan]; grind

/-! ## Signs and monotonicity -/

theorem sin_neg_of_neg_of_neg_pi_lt (h₀ : x < 0) (h : -π < x) : sin x < 0 := by
  have := sin_pos_of_pos_of_lt_pi (x := -x) (by grind) (by grind)
  rw [sin_neg] at this; grind

theorem cos_pos_of_mem_Ioo (h₁ : -(π / 2) < x) (h₂ : x < π / 2) : 0 < cos x :=
  sin_add_pi_div_two x ▸ sin_pos_of_pos_of_lt_pi (by grind) (by grind)

theorem cos_nonneg_of_mem_Icc (h₁ : -(π / 2) ≤ x) (h₂ : x ≤ π / 2) : 0 ≤ cos x :=
  sin_add_pi_div_two x ▸ sin_nonneg_of_nonneg_of_le_pi (by grind) (by grind)

theorem cos_lt_cos_of_nonneg_of_le_pi (hx : 0 ≤ x) (hy : y ≤ π) (h : x < y) : cos y < cos x := by
  have := mul_pos (sin_pos_of_pos_of_lt_pi (x := (x + y) / 2) (by grind) (by grind))
    (sin_pos_of_pos_of_lt_pi (x := (y - x) / 2) (by grind) (by grind))
  have := cos_sub_cos x y
  grind

theorem cos_le_cos_of_nonneg_of_le_pi (hx : 0 ≤ x) (hy : y ≤ π) (h : x ≤ y) : cos y ≤ cos x := by
  have := cos_lt_cos_of_nonneg_of_le_pi hx hy; grind

theorem sin_lt_sin_of_lt_of_le_pi_div_two (hx : -(π / 2) ≤ x) (hy : y ≤ π / 2) (h : x < y) :
    sin x < sin y := by
  rw [← cos_pi_div_two_sub, ← cos_pi_div_two_sub]
  apply cos_lt_cos_of_nonneg_of_le_pi <;> grind

theorem sin_le_sin_of_le_of_le_pi_div_two (hx : -(π / 2) ≤ x) (hy : y ≤ π / 2) (h : x ≤ y) :
    sin x ≤ sin y := by
  have := sin_lt_sin_of_lt_of_le_pi_div_two hx hy; grind

theorem tan_lt_tan_of_lt_of_lt_pi_div_two (hx : -(π / 2) < x) (hy : y < π / 2) (h : x < y) :
    tan x < tan y := by
  have cx := cos_pos_of_mem_Ioo hx (lt_trans h hy)
  have cy := cos_pos_of_mem_Ioo (lt_trans hx h) hy
  have pos := sin_sub y x ▸ sin_pos_of_pos_of_lt_pi (x := y - x) (by grind) (by grind)
  rw [tan, tan, lt_div_iff cy, show sin x / cos x * cos y = sin x * cos y / cos x by grind,
    div_lt_iff cx]
  grind

end Real

end Eml
