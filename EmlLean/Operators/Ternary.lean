module
public import EmlLean.Operators.Partial

/-!
# The ternary operator that needs no constant

`exp x / log x * (log z / exp y)` gives 1 at `(x, x, x)`.

* `realTernary_self`: over ℝ, exactly where `0 < x` and `x ≠ 1`.
* `complexTernary_self`: over ℂ, exactly where `x ≠ 0` and `x ≠ 1`.
-/

@[expose] public noncomputable section

namespace Eml.Operators

variable {α : Type} [Lean.Grind.Field α]

/-- `exp x / log x * (log z / exp y)`, which has a value only if each step has one. -/
def ternary (exp : α → α) (log : α → Option α) (x y z : α) : Option α := do
  let left ← divide (exp x) (← log x)
  let right ← divide (← log z) (exp y)
  return left * right

open Classical in
/-- The operator over ℝ, where only positive numbers have a logarithm. -/
def realTernary : ℝ → ℝ → ℝ → Option ℝ :=
  ternary Real.exp fun x => if 0 < x then some (Real.log x) else none

open Classical in
/-- The operator over ℂ, with the principal logarithm, which has no value at 0. -/
def complexTernary : ℂ → ℂ → ℂ → Option ℂ :=
  ternary Complex.exp fun z => if z ≠ 0 then some (Complex.log z) else none

theorem ternary_self {exp : α → α} {log : α → Option α} {x v : α} (h : exp x ≠ 0) :
    ternary exp log x x x = some v ↔ (∃ l, log x = some l ∧ l ≠ 0) ∧ v = 1 := by
  cases e : log x with
  | none => simp [ternary, e]
  | some l =>
    by_cases hl : l = 0
    · simp [ternary, e, hl]
    have product : exp x / l * (l / exp x) = 1 := by grind
    simp [ternary, e, divide_of_ne, h, hl, product, eq_comm (a := v)]

theorem real_log_eq_zero {x : ℝ} (h : 0 < x) : Real.log x = 0 ↔ x = 1 := by
  rw [← Real.exp_eq_one_iff, Real.exp_log h]

theorem complex_log_eq_zero {z : ℂ} (h : z ≠ 0) : Complex.log z = 0 ↔ z = 1 :=
  ⟨fun e => by rw [← Complex.exp_log h, e, Complex.exp_zero], fun e => e ▸ Complex.log_one⟩

/-- **Over ℝ**, the operator is defined at `(x, x, x)` exactly for positive `x ≠ 1`, and gives 1. -/
theorem realTernary_self {x v : ℝ} : realTernary x x x = some v ↔ 0 < x ∧ x ≠ 1 ∧ v = 1 := by
  rw [realTernary, ternary_self (Real.exp_ne_zero x)]
  by_cases h : 0 < x <;> simp [h, real_log_eq_zero]

/-- **Over ℂ**, it is defined at `(z, z, z)` exactly off 0 and 1, and gives 1. -/
theorem complexTernary_self {z v : ℂ} : complexTernary z z z = some v ↔ z ≠ 0 ∧ z ≠ 1 ∧ v = 1 := by
  rw [complexTernary, ternary_self (Complex.exp_ne_zero z)]
  by_cases h : z = 0 <;> simp [h, complex_log_eq_zero]

/-- An instance, with no hypothesis left. -/
theorem realTernary_two : realTernary 2 2 2 = some 1 := realTernary_self.2 (by grind)

end Eml.Operators
