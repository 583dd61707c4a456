module

public import EmlLean.Enclosure.Expr
public import EmlLean.Enclosure.Tree

/-!
# Digits

The constructed constants are the familiar ones: `pi_digits`, `exp_one_digits` and `log_two_digits`
give 50 decimals of each. `eval_below_real_line` evaluates a tree on the cut.
-/

public section

namespace Eml.Enclosure

/-- The expression lies strictly between `m / 10 ^ n` and `(m + 1) / 10 ^ n`. -/
@[expose] def Expr.hasDigits (e : Expr) (m n : Nat) : Bool :=
  (sub e (sci m true n)).check [4 * n + 32] ⟨false, false, true⟩ &&
    (sub (sci (m + 1) true n) e).check [4 * n + 32] ⟨false, false, true⟩

theorem digits (e : Expr) {m n : Nat} (h : e.hasDigits m n = true) :
    (OfScientific.ofScientific m true n : ℝ) < e.denote (.leaf 0) ∧
      e.denote (.leaf 0) < OfScientific.ofScientific (m + 1) true n := by
  have lt {x y : ℝ} (h : 0 < y - x) : x < y := by grind only
  rw [Expr.hasDigits, Bool.and_eq_true] at h
  exact ⟨lt ((has (.leaf 0) _ _ _ h.1).pos rfl), lt ((has (.leaf 0) _ _ _ h.2).pos rfl)⟩

theorem pi_digits :
    3.14159265358979323846264338327950288419716939937510 < π ∧
    π < 3.14159265358979323846264338327950288419716939937511 :=
  digits .pi (by decide +kernel)

theorem exp_one_digits :
    2.71828182845904523536028747135266249775724709369995 < Real.exp 1 ∧
    Real.exp 1 < 2.71828182845904523536028747135266249775724709369996 :=
  digits (.exp (.nat 1)) (by decide +kernel)

theorem log_two_digits :
    0.69314718055994530941723212145817656807550013436025 < Real.log 2 ∧
    Real.log 2 < 0.69314718055994530941723212145817656807550013436026 :=
  digits (.log (.nat 2)) (by decide +kernel)

open Term (eml one) in
/-- The tree `e - Log (e - exp e)` takes the logarithm of a negative number. Its value lies below
the real line, near `0.1977 - 3.1416 * I`. -/
theorem eval_below_real_line :
    ∃ z, (eml one (eml one (eml (eml (eml one one) one) one))).eval [] = .num z ∧
    (0 < z.re ∧ z.re < 1) ∧ (-4 < z.im ∧ z.im < -3) := by
  have check : ((eml one (eml one (eml (eml (eml one one) one) one))).box 64 []).any (fun b =>
      0 < b.re.lo ∧ b.re.hi < (1 : Interval 64).lo ∧
        (-4 : Interval 64).hi < b.im.lo ∧ b.im.hi < (-3 : Interval 64).lo) := by
    decide +kernel
  simp only [Option.any_eq_true, decide_eq_true_eq] at check
  obtain ⟨b, eq, h₁, h₂, h₃, h₄⟩ := check
  obtain ⟨z, value, re, im⟩ := Term.eval_of_box .nil eq
  open Interval in
  exact ⟨z, value, ⟨pos re h₁, lt_of_hi_lt_lo re (mem_ofNat 1) h₂⟩,
    lt_of_hi_lt_lo (mem_neg (mem_ofNat 4)) im h₃, lt_of_hi_lt_lo im (mem_neg (mem_ofNat 3)) h₄⟩

end Eml.Enclosure
