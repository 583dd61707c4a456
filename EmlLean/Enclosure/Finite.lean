module

public import EmlLean.Enclosure.Tree

/-!
# Trees without variables that take no `Log 0`

* `Term.finite_of_boxes`: such a tree is finite if each right input has a box that misses 0.
-/

@[expose] public section

namespace Eml

open Enclosure

/-- The tree has no variable, and at `p` bits each right input has a box that misses 0. -/
def Term.missesZero (p : Nat) : Term → Bool
  | .one => true
  | .var _ => false
  | .eml a b => a.missesZero p && b.missesZero p && (b.box p []).any Box.nonzero

theorem Term.finite_of_boxes (p : Nat) {t : Term} (h : t.missesZero p) : t.Finite [] := by
  induction t with
  | one => trivial
  | var => cases h
  | eml a b left right =>
    simp only [missesZero, Bool.and_eq_true, Option.any_eq_true] at h
    obtain ⟨⟨ha, hb⟩, box, eq, apart⟩ := h
    obtain ⟨z, value, mem⟩ := eval_of_box .nil eq
    exact ⟨left ha, right hb, fun zero => Box.ne_zero mem apart (Value.num.inj (value ▸ zero))⟩

end Eml
