module

public import EmlLean.Enclosure.Estimate

/-!
# Enclosures of trees

`Term.enclose` evaluates a tree on boxes, visiting each node once. Its answer is a box, −∞ or +∞.
It gives none where a logarithm that matters has an argument that straddles 0 or the cut.

* `Term.encloses`: the answer contains the value that the specification gives the tree.
* `Term.eval_of_box`: the same, for an answer that is a box.
-/

@[expose] public section

namespace Eml

open Enclosure

variable {p : Nat} {boxes : List (Box p)} {point : List ℂ}

/-- Each box contains the corresponding entry of the point. -/
inductive Enclosure.Within : List ℂ → List (Box p) → Prop
  /-- There are no variables. -/
  | nil : Within [] []
  /-- One more variable. -/
  | cons {z : ℂ} {b : Box p} {point : List ℂ} {boxes : List (Box p)} :
    z ∈ b → Within point boxes → Within (z :: point) (b :: boxes)

theorem Enclosure.Within.get (h : Within point boxes) {n : Nat} {b : Box p}
    (eq : boxes[n]? = some b) : ∃ z, point[n]? = some z ∧ z ∈ b := by
  induction h generalizing n with
  | nil => cases eq
  | cons _ _ ih => cases n <;> simp_all

/-- An estimate of the tree's value under `k` exponentials. -/
def Term.estimate (boxes : List (Box p)) : Term → (k : Nat) → Option (Estimate p k)
  | .one, k => Estimate.ofBox k (.real 1)
  | .var n, k => boxes[n]?.bind (Estimate.ofBox k)
  | .eml a .one, k => (a.estimate boxes (k + 1)).bind (·.exp)
  | .eml .one (.eml (.eml .one t) .one), 0 => (t.estimate boxes 0).bind (·.ln)
  | .eml .one (.eml (.eml .one t) .one), k + 1 => (t.estimate boxes k).bind (·.expLn)
  | .eml a b, 0 => (a.estimate boxes 1).bind fun a => (b.estimate boxes 0).bind a.eml
  | .eml a b, _ + 1 => (a.estimate boxes 2).bind fun a => (b.estimate boxes 0).bind a.expEml
termination_by structural t => t

theorem Term.encloses_estimate (h : Within point boxes) (t : Term) (k : Nat) :
    Encloses (t.estimate boxes k) (t.eval point) := by
  fun_induction estimate with
  | case1 => exact Estimate.encloses_ofBox (Box.mem_real (Interval.mem_ofNat 1)) rfl
  | case2 n =>
    cases eq : boxes[n]? with
    | none => exact .none
    | some b =>
      have ⟨z, get, mem⟩ := h.get eq
      rw [eval, get]
      exact Estimate.encloses_ofBox mem rfl
  | case3 _ _ a => exact a.bind fun _ => Estimate.encloses_exp
  | case4 _ t => exact t.bind fun _ => Estimate.encloses_ln
  | case5 _ _ t => exact t.bind fun _ => Estimate.encloses_expLn
  | case6 _ _ _ _ a b => exact a.bind fun _ h => b.bind fun _ => Estimate.encloses_eml h
  | case7 _ _ _ _ _ a b => exact a.bind fun _ h => b.bind fun _ => Estimate.encloses_expEml h

/-- A box of numbers, or one of the infinities. -/
inductive Enclosure.Extended (p : Nat)
  /-- The numbers in a box. -/
  | box (b : Box p)
  /-- −∞ alone. -/
  | negInf
  /-- +∞ alone. -/
  | posInf
  deriving DecidableEq

instance : Membership Value (Extended p) where
  mem
    | .box b, v => ∃ z, v = .num z ∧ z ∈ b
    | .negInf, v => v = .negInf
    | .posInf, v => v = .posInf

/-- An enclosure of the tree's values on the boxes. -/
def Term.enclose (p : Nat) (boxes : List (Box p)) (t : Term) : Option (Extended p) :=
  (t.estimate boxes 0).map fun | .box b _ => .box b | .negInf => .negInf | .posInf => .posInf

/-- At every point within the boxes, the tree is defined and its value is in its enclosure. -/
theorem Term.encloses (h : Within point boxes) (t : Term) :
    Encloses (t.enclose p boxes) (t.eval point) :=
  (t.encloses_estimate h 0).map fun | .box .., h => h.1 | .negInf, h | .posInf, h => h

/-- The enclosure of a tree, if that is a box. -/
def Term.box (p : Nat) (boxes : List (Box p)) (t : Term) : Option (Box p) :=
  match t.enclose p boxes with
  | some (.box b) => some b
  | _ => none

theorem Term.eval_of_box (h : Within point boxes) {t : Term} {b : Box p}
    (eq : t.box p boxes = some b) : ∃ z, t.eval point = .num z ∧ z ∈ b := by
  unfold box at eq
  split at eq <;> cases eq
  exact t.encloses h (.box b) ‹_›

end Eml
