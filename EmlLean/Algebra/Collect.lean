module

/-!
# Collecting like terms

A sum or a product, once flattened, is a list of atoms with weights: coefficients or exponents.
`sameTotals` checks that two such lists give each atom the same total weight. It splits both by the
bits of the atoms' numbers, so it takes O(n log n) steps in the kernel.

* `combine_eq_of_sameTotals`: such lists have the same sum, or the same product.
-/

@[expose] public section

namespace Eml.Algebra

variable {W M : Type}

/-- The entries whose atom is `2 * i + bit`, each renumbered to `i`. -/
noncomputable def half (bit : Nat) (l : List (Nat × W)) : List (Nat × W) :=
  l.rec [] fun p _ rest => p.rec fun i w =>
    (Nat.beq (Nat.mod i 2) bit).rec rest ((Nat.div i 2, w) :: rest)

/-- Every entry is for atom 0. -/
noncomputable def onlyFirst (l : List (Nat × W)) : Bool :=
  l.rec true fun p _ rest => p.rec fun i _ => (Nat.beq i 0).rec false rest

theorem half_nil (bit : Nat) : half bit ([] : List (Nat × W)) = [] := rfl

theorem half_cons (bit i : Nat) (w : W) (l : List (Nat × W)) :
    half bit ((i, w) :: l) = if i % 2 = bit then (i / 2, w) :: half bit l else half bit l := by
  simp only [← Nat.beq_eq (y := bit)]
  change Bool.rec (motive := fun _ => List (Nat × W)) _ _ (Nat.beq (i % 2) bit) = _
  cases Nat.beq (i % 2) bit <;> rfl

theorem onlyFirst_cons (i : Nat) (w : W) (l : List (Nat × W)) :
    onlyFirst ((i, w) :: l) ↔ i = 0 ∧ onlyFirst l := by
  cases i <;> simp [onlyFirst, Nat.beq]

theorem mem_of_mem_half {bit : Nat} {p : Nat × W} {l : List (Nat × W)} (h : p ∈ half bit l) :
    (2 * p.1 + bit, p.2) ∈ l := by
  induction l with
  | nil => cases h
  | cons q l ih => obtain ⟨i, w⟩ := q; grind [half_cons]

/-- `f i w` over the entries `(i, w)`, joined by `op`. -/
def combine (op : M → M → M) (unit : M) (f : Nat → W → M) : List (Nat × W) → M
  | [] => unit
  | (i, w) :: l => op (f i w) (combine op unit f l)

variable {op : M → M → M} {unit : M}

theorem combine_halves [Std.Associative op] [Std.Commutative op] [Std.LawfulIdentity op unit]
    (f : Nat → W → M) (l : List (Nat × W)) :
    combine op unit f l = op (combine op unit (fun i => f (2 * i)) (half 0 l))
      (combine op unit (fun i => f (2 * i + 1)) (half 1 l)) := by
  induction l with
  | nil => exact (Std.LawfulLeftIdentity.left_id unit).symm
  | cons p l ih =>
    obtain ⟨i, w⟩ := p
    have split := Nat.div_add_mod i 2
    rcases Nat.mod_two_eq_zero_or_one i with h | h <;> simp only [h, Nat.add_zero] at split <;>
      simp [half_cons, h, combine, ih, split] <;> ac_rfl

variable [Add W] [OfNat W 0]

/-- The sum of all the weights. -/
noncomputable def total (l : List (Nat × W)) : W := l.rec 0 fun p _ rest => p.2 + rest

/-- On the weights that satisfy `P`, `f` turns sums into `op`. -/
structure Additive (op : M → M → M) (unit : M) (P : W → Prop) (f : W → M) : Prop where
  /-- The weight 0 is allowed, and gives the unit. -/
  zero : P 0 ∧ f 0 = unit
  /-- A sum of allowed weights is allowed, and gives `op`. -/
  add {v w : W} : P v → P w → P (v + w) ∧ f (v + w) = op (f v) (f w)

theorem combine_onlyFirst {P : Nat → W → Prop} {f : Nat → W → M} (hf : Additive op unit (P 0) (f 0))
    {l : List (Nat × W)} (hl : ∀ p ∈ l, P p.1 p.2) (h : onlyFirst l) :
    P 0 (total l) ∧ f 0 (total l) = combine op unit f l := by
  induction l with
  | nil => exact hf.zero
  | cons p l ih =>
    obtain ⟨i, w⟩ := p
    obtain ⟨rfl, h⟩ := (onlyFirst_cons ..).1 h
    rw [List.forall_mem_cons] at hl
    rw [combine, ← (ih hl.2 h).2]
    exact hf.add hl.1 (ih hl.2 h).1

variable [DecidableEq W]

/-- Each atom has the same total weight in both lists. Atoms' numbers must be below `2 ^ bits`. -/
noncomputable def sameTotals (bits : Nat) : List (Nat × W) → List (Nat × W) → Bool :=
  (bits + 1).rec (fun _ _ => false) fun _ same l r =>
    bif onlyFirst l && onlyFirst r then decide (total l = total r)
    else same (half 0 l) (half 0 r) && same (half 1 l) (half 1 r)

theorem combine_eq_of_sameTotals [Std.Associative op] [Std.Commutative op]
    [Std.LawfulIdentity op unit] {P : Nat → W → Prop} {f : Nat → W → M}
    (hf : ∀ i, Additive op unit (P i) (f i)) {bits : Nat} {l r : List (Nat × W)}
    (hl : ∀ p ∈ l, P p.1 p.2) (hr : ∀ p ∈ r, P p.1 p.2) (h : sameTotals bits l r) :
    combine op unit f l = combine op unit f r := by
  unfold sameTotals at h
  generalize bits + 1 = fuel at h
  induction fuel generalizing P f l r with
  | zero => cases h
  | succ fuel ih =>
    simp only [Bool.cond_eq_ite] at h ih
    split at h <;> simp only [Bool.and_eq_true, decide_eq_true_eq] at *
    next first =>
      rw [← (combine_onlyFirst (hf 0) hl first.1).2, ← (combine_onlyFirst (hf 0) hr first.2).2, h]
    next =>
      have step bit := ih (P := fun i => P (2 * i + bit)) (l := half bit l) (r := half bit r)
        (fun _ => hf _) (fun _ h => hl _ (mem_of_mem_half h)) (fun _ h => hr _ (mem_of_mem_half h))
      rw [combine_halves f l, combine_halves f r]
      exact congr (congrArg op (step 0 h.1)) (step 1 h.2)

end Eml.Algebra
