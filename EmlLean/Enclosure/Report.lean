module

public import EmlLean.Enclosure.Reference
public import EmlLean.Enclosure.Tree

/-!
# Enclosures for the cross-check

`report` prints a box around the value of a tree at rational arguments, or failing that around the
value of the primitive. `eval_of_treeBox` and `encloses_referenceBox` say that the boxes are right.
-/

@[expose] public section

namespace Eml.Enclosure

variable {bits : Nat} {args : List Rat}

/-- A box around a rational number. -/
def Box.ofRat (p : Nat) (q : Rat) : Box p :=
  .real ⟨q.num * unit p / q.den, -(-q.num * unit p / q.den)⟩

theorem Box.mem_ofRat (p : Nat) (q : Rat) : (toReal q : ℂ) ∈ Box.ofRat p q := by
  have den := Real.natCast_pos.2 q.den_pos
  have lo := (floor_div (q.num * unit p) (Int.natCast_pos.2 q.den_pos)).1
  have hi := (floor_div (-q.num * unit p) (Int.natCast_pos.2 q.den_pos)).1
  have eq : toReal q * 2 ^ p * q.den = q.num * 2 ^ p := by
    rw [mul_assoc, mul_comm (2 ^ p), ← mul_assoc, toReal, div_mul_cancel _ (ne_of_gt den)]
  simp only [Real.intCast_mul, Real.intCast_natCast, Real.intCast_neg, cast_unit] at lo hi
  refine Box.mem_real ⟨(mul_le_mul_right den).1 (eq ▸ lo), (mul_le_mul_right den).1 ?_⟩
  rw [eq, Real.intCast_neg]
  clear eq lo den
  grind

theorem within_ofRat (p : Nat) (args : List Rat) :
    Within (args.map fun q => (toReal q : ℂ)) (args.map (Box.ofRat p)) := by
  induction args with
  | nil => exact .nil
  | cons q _ ih => exact .cons (Box.mem_ofRat p q) ih

/-- Both sides of the box are shorter than `2 ^ -(p / 2)`. -/
def Box.narrow {p : Nat} (b : Box p) : Bool :=
  max (b.re.hi - b.re.lo) (b.im.hi - b.im.lo) < unit (p - p / 2)

/-- Computes a box with 64 more bits and, if that is not narrow, again with `extra` more bits. -/
def guarded (bits extra : Nat) (box : (p : Nat) → Option (Box p)) : Option (Box bits) :=
  let attempt (g : Nat) := (box (bits + g)).map Box.round
  ((attempt 64).filter Box.narrow).orElse fun _ => attempt extra

theorem exists_of_guarded {extra : Nat} {box : (p : Nat) → Option (Box p)} {b : Box bits}
    (h : guarded bits extra box = some b) : ∃ g a, box (bits + g) = some a ∧ a.round = b := by
  simp only [guarded, Option.orElse_eq_or, Option.or_eq_some_iff, Option.filter_eq_some_iff,
    Option.map_eq_some_iff] at h
  exact h.elim (⟨_, ·.1⟩) (⟨_, ·.2⟩)

/-- A box around the value of a tree at rational arguments. -/
def treeBox (bits : Nat) (t : Term) (args : List Rat) : Option (Box bits) :=
  guarded bits 640 fun p => t.box p (args.map (Box.ofRat p))

/-- The value of the tree is a number, and lies in its box. -/
theorem eval_of_treeBox {t : Term} {b : Box bits} (h : treeBox bits t args = some b) :
    ∃ z, t.eval (args.map fun q => (toReal q : ℂ)) = .num z ∧ z ∈ b := by
  obtain ⟨_, _, eq, rfl⟩ := exists_of_guarded h
  exact (Term.eval_of_box (within_ofRat _ args) eq).imp fun _ => .imp_right Box.mem_round

/-- A box around the value of a primitive. Long arguments get more bits. -/
def referenceBox (bits : Nat) (f : Primitive) (args : List Rat) : Option (Box bits) :=
  guarded bits (1088 + 3 * (args.map fun q => q.num.natAbs.log2 + q.den.log2).sum)
    (reference · f args)

/-- On its domain, the value of the primitive lies in its box. -/
theorem encloses_referenceBox {z : ℂ} {f : Primitive} (h : IsReference z f args) :
    Encloses (referenceBox bits f args) z := fun _ found => by
  obtain ⟨_, a, eq, rfl⟩ := exists_of_guarded found
  exact Box.mem_round (encloses_reference h _ a eq)

/-- One line for the cross-check: `tree RELO REHI IMLO IMHI` if `treeBox` is narrow, else
`reference RELO REHI IMLO IMHI` from `referenceBox`, else `none`. The unit is `2 ^ -bits`. -/
def report (bits : Nat) (p : Primitive) (t : Term) (args : List Rat) : String :=
  let line (source : String) (b : Box bits) := s!"{source} {b.re.lo} {b.re.hi} {b.im.lo} {b.im.hi}"
  match (treeBox bits t args).filter Box.narrow with
  | some b => line "tree" b
  | none => (referenceBox bits p args).elim "none" (line "reference")

end Eml.Enclosure
