module
public import EmlLean.Rules.Forms

/-!
# Real numbers among the complex ones

The conditions and equalities that turn the complex rules into real ones, with their arguments
implicit so that the rule table can cite them by name alone.
-/

public section

namespace Eml.Facts

open Complex

variable {x y : ℝ} {z : ℂ}

theorem sub_sub_cancel (z w : ℂ) : z - (z - w) = w := by grind

theorem ofReal_ne_ofReal (h : x ≠ y) : (x : ℂ) ≠ y := mt ofReal_inj.1 h

theorem ofReal_ne (h : x ≠ 0) : (x : ℂ) ≠ 0 := ofReal_ne_ofReal h

theorem exp_ofReal : exp x = (Real.exp x : ℝ) := (ofReal_exp x).symm

theorem add_ofReal : (x : ℂ) + y = (x + y : ℝ) := (ofReal_add x y).symm

theorem sub_ofReal : (x : ℂ) - y = (x - y : ℝ) := (ofReal_sub x y).symm

theorem mul_ofReal : (x : ℂ) * y = (x * y : ℝ) := (ofReal_mul x y).symm

theorem div_ofReal : (x : ℂ) / y = (x / y : ℝ) := (ofReal_div x y).symm

theorem zero_sub_ofReal : ((0 - x : ℝ) : ℂ) = (-x : ℝ) := by rw [zero_sub]

theorem one_add_one : ((1 + 1 : ℝ) : ℂ) = (2 : ℝ) := congrArg ofReal (by grind)

theorem two_pos : (0 : ℝ) < 2 := by grind

theorem two_ne : ((2 : ℝ) : ℂ) ≠ 0 := ofReal_ne (by grind)

theorem minus_one_ne : ((-1 : ℝ) : ℂ) ≠ 0 := ofReal_ne (by grind)

theorem minus_two_ne : ((-2 : ℝ) : ℂ) ≠ 0 := ofReal_ne (by grind)

theorem log_minus_one : log (-1 : ℝ) = π * I := by simpa using log_neg_one

theorem e_im : (exp 1).im = 0 := by simpa using congrArg im (exp_ofReal (x := 1))

theorem strip_of_le_one (h₁ : -1 ≤ z.im) (h₂ : z.im ≤ 1) : InStrip z := by
  have := Real.three_lt_pi
  constructor <;> grind

theorem strip_ofReal : InStrip x := strip_of_le_one (by simp; grind) (by simp)

theorem strip_flip (h : InStrip z) : InStrip (exp 1 - z) := by
  have : (exp 1 - z).im = -z.im := by simp [e_im]
  grind [InStrip]

/-- Field arithmetic in which the only atom is `exp e`. -/
scoped macro "with_exp_e" : tactic => `(tactic| (have := Real.exp_pos (Real.exp 1); grind))

end Eml.Facts
