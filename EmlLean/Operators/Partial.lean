module
public import EmlLean.Analysis

/-!
# Division without a junk value

A field's own division has `x / 0 = 0`. The identities in this folder use `divide`, which has no
value there, so that an equation with `some` also says that every step is defined.
-/

@[expose] public noncomputable section

namespace Eml.Operators

open Classical in
/-- `x / y`, with no value at `y = 0`. -/
def divide {α : Type} [Lean.Grind.Field α] (x y : α) : Option α :=
  if y = 0 then none else some (x / y)

variable {α : Type} [Lean.Grind.Field α] {x y : α}

@[simp] theorem divide_zero : divide x 0 = none := if_pos rfl

theorem divide_of_ne (h : y ≠ 0) : divide x y = some (x / y) := if_neg h

end Eml.Operators
