module
public import EmlLean.Spec.Extras

/-!
# Identities that expand

The lemmas of `pyeml/rules/expansions.py`, in the shape that `Rules.Identities` describes.
-/

public section

namespace Eml.Identities

open Real

variable {x y k u v : ℝ} {n : Int}

theorem tan_as_ratio : tan x = sin x / cos x := rfl

theorem cot_as_ratio : cot x = cos x / sin x := rfl

theorem arccos_by_arcsin (h₁ : -1 ≤ x) (h₂ : x ≤ 1) : arccos x = π / 2 - arcsin x :=
  arccos_eq_pi_div_two_sub_arcsin h₁ h₂

theorem sin_odd (h : y = -x) : sin x = -sin y := by simp [h]

theorem cos_even (h : y = -x) : cos x = cos y := by simp [h]

theorem arctan_odd (h : y = -x) : arctan x = -arctan y := by simp [h, arctan_neg]

theorem arcsin_odd (h : y = -x) (h₁ : -1 ≤ x) (h₂ : x ≤ 1) : arcsin x = -arcsin y := by
  have := neg_pi_div_two_le_arcsin x; have := arcsin_le_pi_div_two x
  have e := arcsin_sin (x := -arcsin x) (by grind) (by grind)
  rw [sin_neg, sin_arcsin h₁ h₂] at e
  rw [h, e, neg_neg]

theorem distribute (hk : k = u * v) (hv : v = x + y) : k = u * x + u * y := by grind

theorem exp_of_sum (h : k = x + y) : exp k = exp x * exp y := h ▸ exp_add x y

theorem exp_of_multiple (hn : k = n) (h : y = k * x) : exp y = exp x ^ n := by
  rw [h, hn, exp_int_mul]

theorem power_of_exp (hn : k = n) : exp x ^ n = exp (k * x) := (exp_of_multiple hn rfl).symm

theorem log_of_product_gives (h : k = x * y) (hk : 0 < k) (hx : 0 < x) : 0 < y :=
  (mul_pos_iff_of_pos_left hx).1 (h ▸ hk)

theorem log_of_product (h : k = x * y) (hk : 0 < k) (hx : 0 < x) : log k = log x + log y :=
  h ▸ log_mul (ne_of_gt hx) (ne_of_gt (log_of_product_gives h hk hx))

theorem log_of_inverse_gives (h : k = 1 / x) (hk : 0 < k) : 0 < x := by
  rwa [h, one_div, inv_pos] at hk

theorem log_of_inverse (h : k = 1 / x) (_ : 0 < k) : log k = -log x := by rw [h, one_div, log_inv]

theorem solve (h : k = u * (x - y)) (hk : k = 0) (hu : u ≠ 0) : x = y := by grind

theorem solve_log (h : k = u * (log x - y)) (hk : k = 0) (hu : u ≠ 0) (_ : 0 < x) : log x = y :=
  solve h hk hu

theorem solve_log_gives (h : k = u * (log x - y)) (hk : k = 0) (hu : u ≠ 0) (hx : 0 < x) :
    x - exp y = 0 := by
  rw [← solve h hk hu, Real.exp_log hx, sub_self]

theorem solve_exp (h : k = u * (exp x - y)) (hk : k = 0) (hu : u ≠ 0) (_ : 0 < y) : exp x = y :=
  solve h hk hu

theorem solve_exp_gives (h : k = u * (exp x - y)) (hk : k = 0) (hu : u ≠ 0) (_ : 0 < y) :
    x - log y = 0 := by
  rw [← solve h hk hu, Real.log_exp, sub_self]

theorem within_strip (_ : -1 ≤ x) (_ : x ≤ 1) : x = x := rfl

theorem within_strip_gives (h₁ : -1 ≤ x) (h₂ : x ≤ 1) : -π < x ∧ x ≤ π := by
  have := three_lt_pi; grind

end Eml.Identities
