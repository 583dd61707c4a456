module
public import EmlLean.Spec.Tree

/-!
# Why eml works

After Stachowiak (arXiv:2604.23893). Take the operator `f x - g y` on an abelian group, with the
constant `f 0`, where `g` inverts `f` on stated sets. Four trees, which do not depend on the
operator, give `f`, `g`, subtraction and addition: `eval_f`, `eval_g`, `eval_sub` and `eval_add`.

A `Term` is only syntax here: its leaf `one` is the constant, and its gate is the operator.
-/

@[expose] public noncomputable section

namespace Eml.Operators

/-! ## The trees -/

/-- The tree for `f a`. -/
def fTree (a : Term) : Term := .eml a .one

/-- The tree for `f (f 0) - a`. -/
def flipTree (a : Term) : Term := .eml .one (fTree a)

/-- The tree for `g a`. -/
def gTree (a : Term) : Term := flipTree (.eml .one a)

/-- The tree for `a - b`. -/
def subTree (a b : Term) : Term := .eml (gTree a) (fTree b)

/-- The tree for `a + b`. -/
def addTree (a b : Term) : Term := flipTree (subTree (flipTree a) b)

theorem sizes : [fTree (.var 0), gTree (.var 0), subTree (.var 0) (.var 1),
    addTree (.var 0) (.var 1)].map Term.size = [3, 7, 11, 19] := rfl

/-! ## The operator -/

open Lean.Grind

/-- The operator `f x - g y`, where `f` and `g` invert each other between `Source` and `Target`. -/
structure Operator (G : Type) [AddCommGroup G] where
  /-- The function of the left input. -/
  f : G → G
  /-- The function of the right input. It matters only on `Target`. -/
  g : G → G
  /-- Where `g` undoes `f`. -/
  Source : G → Prop
  /-- Where `g` is defined, and `f` undoes it. -/
  Target : G → Prop
  /-- `g` undoes `f` at 0. -/
  source_zero : Source 0
  /-- `f` takes `Source` into `Target`. -/
  target_f {x} : Source x → Target (f x)
  /-- `g` undoes `f` on `Source`. -/
  g_f {x} : Source x → g (f x) = x
  /-- `f` undoes `g` on `Target`. -/
  f_g {y} : Target y → f (g y) = y

namespace Operator

variable {G : Type} [AddCommGroup G] (op : Operator G)

open Classical in
/-- The value of a tree. A gate has none unless its right input is in `Target`. -/
def eval (point : List G) : Term → Option G
  | .one => some (op.f 0)
  | .var n => point[n]?
  | .eml a b => (eval point a).bind fun x => (eval point b).bind fun y =>
    if op.Target y then some (op.f x - op.g y) else none

/-- `f (f 0) - x`, which for eml is `e - x`. -/
def flip (x : G) : G := op.f (op.f 0) - x

/-- The domain of the tree for `g`. -/
def GDomain (x : G) : Prop := op.Target x ∧ op.Source (op.flip (op.g x))

/-- The domain of the tree for subtraction. -/
def SubDomain (x y : G) : Prop := op.GDomain x ∧ op.Source y

/-- The domain of the tree for addition. -/
def AddDomain (x y : G) : Prop :=
  op.Source x ∧ op.SubDomain (op.flip x) y ∧ op.Source (op.flip x - y)

variable {op} {point : List G} {a b : Term} {x y : G}

theorem flip_flip_sub : op.flip (op.flip x - y) = x + y := by
  rw [flip, flip, AddCommGroup.sub_eq_iff, AddCommMonoid.add_assoc, AddCommMonoid.add_comm y,
    AddCommGroup.sub_add_cancel, AddCommMonoid.add_comm, AddCommGroup.sub_add_cancel]

theorem flip_flip : op.flip (op.flip x) = x := by
  rw [flip, flip, AddCommGroup.sub_eq_iff, AddCommMonoid.add_comm, AddCommGroup.sub_add_cancel]

theorem eval_gate (ha : op.eval point a = some x) (hb : op.eval point b = some y)
    (h : op.Target y) : op.eval point (.eml a b) = some (op.f x - op.g y) := by
  simp [eval, ha, hb, h]

/-- **The tree for `f`** is right everywhere. -/
theorem eval_f (ha : op.eval point a = some x) : op.eval point (fTree a) = some (op.f x) := by
  rw [fTree, eval_gate ha rfl (op.target_f op.source_zero), op.g_f op.source_zero]
  exact congrArg _ (AddCommGroup.sub_eq_iff.2 (AddCommMonoid.add_zero _).symm)

theorem eval_flip (ha : op.eval point a = some x) (h : op.Source x) :
    op.eval point (flipTree a) = some (op.flip x) := by
  rw [flipTree, eval_gate rfl (eval_f ha) (op.target_f h), op.g_f h, flip]

/-- **The tree for `g`** is right on `GDomain`. -/
theorem eval_g (ha : op.eval point a = some x) (h : op.GDomain x) :
    op.eval point (gTree a) = some (op.g x) :=
  (eval_flip (eval_gate rfl ha h.1) h.2).trans (congrArg _ flip_flip)

/-- **The tree for subtraction** is right on `SubDomain`. -/
theorem eval_sub (ha : op.eval point a = some x) (hb : op.eval point b = some y)
    (h : op.SubDomain x y) : op.eval point (subTree a b) = some (x - y) := by
  rw [subTree, eval_gate (eval_g ha h.1) (eval_f hb) (op.target_f h.2), op.f_g h.1.1, op.g_f h.2]

/-- **The tree for addition** is right on `AddDomain`. -/
theorem eval_add (ha : op.eval point a = some x) (hb : op.eval point b = some y)
    (h : op.AddDomain x y) : op.eval point (addTree a b) = some (x + y) :=
  (eval_flip (eval_sub (eval_flip ha h.1) hb h.2.1) h.2.2).trans (congrArg _ flip_flip_sub)

end Operator

end Eml.Operators
