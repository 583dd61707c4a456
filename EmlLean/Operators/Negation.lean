module
public import EmlLean.Operators.Partial

/-!
# −x from x + 1, x − 1 and 1/x

* `negation_eq_some_iff`: `suc (inv (pre (inv (suc (inv x)))))` has a value exactly where `x` is
  neither 0 nor −1, and that value is `-x`. This holds in every field.
-/

@[expose] public noncomputable section

namespace Eml.Operators

variable {α : Type} [Lean.Grind.Field α] {x v : α}

/-- `x + 1`. -/
def suc (x : α) : Option α := some (x + 1)

/-- `x - 1`. -/
def pre (x : α) : Option α := some (x - 1)

/-- `1 / x`, with no value at 0. -/
def inv (x : α) : Option α := divide 1 x

/-- `suc (inv (pre (inv (suc (inv x)))))`, which has a value only if each step has one. -/
def negation (x : α) : Option α := inv x >>= suc >>= inv >>= pre >>= inv >>= suc

theorem negation_of_ne (h₀ : x ≠ 0) (h₁ : x ≠ -1) : negation x = some (-x) := by
  have second : 1 / x + 1 ≠ 0 := by grind
  have third : 1 / (1 / x + 1) - 1 ≠ 0 := by grind
  simp [negation, inv, suc, pre, divide_of_ne, h₀, second, third]
  grind

/-- At 0 the first inverse fails. -/
theorem negation_zero : negation (0 : α) = none := by simp [negation, inv]

/-- At −1 the second inverse fails. -/
theorem negation_neg_one : negation (-1 : α) = none := by
  have first : (-1 : α) ≠ 0 := by grind
  have second : (1 / -1 + 1 : α) = 0 := by grind
  simp [negation, inv, suc, divide_of_ne first, second]

/-- **Negation.** The six steps are defined exactly off 0 and −1, and there they give `-x`. -/
theorem negation_eq_some_iff : negation x = some v ↔ x ≠ 0 ∧ x ≠ -1 ∧ v = -x := by
  by_cases h₀ : x = 0
  · simp [h₀, negation_zero]
  by_cases h₁ : x = -1
  · simp [h₁, negation_neg_one]
  simp [negation_of_ne h₀ h₁, h₀, h₁, eq_comm (a := v)]

/-- An instance, with no hypothesis left. -/
theorem negation_two : negation (2 : ℝ) = some (-2) := negation_of_ne (by grind) (by grind)

end Eml.Operators
