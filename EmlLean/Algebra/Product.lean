module

public import EmlLean.Algebra.Collect
public import EmlLean.Algebra.Expr

/-!
# Rearranging products

* `product_eq`: two products of powers with the same coefficient and the same net exponents are
  equal, provided that the atoms that occur inverted are not zero.
-/

@[expose] public section

namespace Eml.Algebra

open Lean Lean.Grind Field.NormNum

/-- The expression is a constant times integer powers of atoms. -/
def Expr.isProduct : Expr → Bool
  | .atom _ | .nat _ | .sci .. => true
  | .add a b | .sub a b => b.isConst && a.isConst
  | .mul a b | .div a b => a.isProduct && b.isProduct
  | .neg a | .pow a _ | .zpow a _ => a.isProduct

/-- The atoms of `e ^ k` with their exponents, put before `rest`. -/
def Expr.factors (k : Int) (rest : List (Nat × Int)) : Expr → List (Nat × Int)
  | .atom i => (i, k) :: rest
  | .mul a b => b.factors k (a.factors k rest)
  | .div a b => b.factors (-k) (a.factors k rest)
  | .neg a => a.factors k rest
  | .pow a n => a.factors (n * k) rest
  | .zpow a j => a.factors (j * k) rest
  | _ => rest

/-- The number whose set bits are the members of the list. -/
def mask : List Nat → Nat
  | [] => 0
  | i :: l => 1 <<< i ||| mask l

/-- Every atom with a negative exponent is in `units`. -/
def invertsOnly (units : List Nat) (l : List (Nat × Int)) : Bool :=
  l.all fun p => 0 ≤ p.2 || (mask units).testBit p.1

/-- Both expressions are products of powers with the same coefficient. Unless that is 0, they have
the same net exponents and invert only atoms in `units`. -/
noncomputable def sameProduct (units : List Nat) (l r : Expr) : Bool :=
  l.isProduct && r.isProduct && l.value == r.value &&
    (l.value == 0 || invertsOnly units (l.factors 1 []) && invertsOnly units (r.factors 1 []) &&
      sameTotals 64 (l.factors 1 []) (r.factors 1 []))

variable {α : Type} [Field α]

/-- The listed atoms are not zero. A proof has the form `⟨h₁, h₂, trivial⟩`. -/
def Nonzero (atoms : RArray α) : List Nat → Prop
  | [] => True
  | i :: l => atoms.get i ≠ 0 ∧ Nonzero atoms l

theorem Nonzero.of_testBit {atoms : RArray α} {units : List Nat} (hu : Nonzero atoms units)
    {i : Nat} (h : (mask units).testBit i) : atoms.get i ≠ 0 := by
  induction units with
  | nil => simp [mask] at h
  | cons j l ih =>
    simp only [mask, Nat.one_shiftLeft, Nat.testBit_or, Nat.testBit_two_pow, Bool.or_eq_true,
      decide_eq_true_eq] at h
    exact h.elim (· ▸ hu.1) (ih hu.2)

theorem Nonzero.of_invertsOnly {atoms : RArray α} {units : List Nat} (hu : Nonzero atoms units)
    {l : List (Nat × Int)} (h : invertsOnly units l) : ∀ p ∈ l, 0 ≤ p.2 ∨ atoms.get p.1 ≠ 0 := by
  simp only [invertsOnly, List.all_eq_true, Bool.or_eq_true, decide_eq_true_eq] at h
  exact fun p hp => (h p hp).imp_right hu.of_testBit

theorem additive_zpow (a : α) : Additive (· * ·) 1 (fun k : Int => 0 ≤ k ∨ a ≠ 0) (a ^ ·) where
  zero := ⟨by simp, Field.zpow_zero a⟩
  add {j k} hj hk := by
    by_cases h : a = 0
    · obtain ⟨m, rfl⟩ := Int.eq_ofNat_of_zero_le (hj.resolve_right (· h))
      obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le (hk.resolve_right (· h))
      exact ⟨.inl (by omega), by simp only [← Int.natCast_add, zpow_natCast, pow_add]⟩
    · exact ⟨.inr h, Field.zpow_add h j k⟩

/-- The product of the powers that `Expr.factors` lists. -/
noncomputable def monomial (atoms : RArray α) : List (Nat × Int) → α :=
  combine (· * ·) 1 fun i k => atoms.get i ^ k

/-- The expression without its coefficient. -/
noncomputable def Expr.monic (atoms : RArray α) : Expr → α
  | .atom i => atoms.get i
  | .mul a b => a.monic atoms * b.monic atoms
  | .div a b => a.monic atoms * (b.monic atoms)⁻¹
  | .neg a => a.monic atoms
  | .pow a n => a.monic atoms ^ (n : Int)
  | .zpow a k => a.monic atoms ^ k
  | _ => 1

theorem Expr.monomial_factors (atoms : RArray α) (e : Expr) (k : Int) (rest : List (Nat × Int)) :
    monomial atoms (e.factors k rest) = e.monic atoms ^ k * monomial atoms rest := by
  induction e generalizing k rest with
  | atom => rfl
  | mul | div => simp only [factors, monic, mul_zpow, inv_zpow, ← mul_assoc, *, mul_comm]
  | _ => simp only [factors, monic, one_zpow, one_mul, zpow_mul, *]

variable [IsCharP α 0]

theorem Expr.denote_of_isProduct (atoms : RArray α) {e : Expr} (h : e.isProduct) :
    e.denote atoms = ofRat e.value * e.monic atoms := by
  induction e with
  | atom => simp [value, monic, ofRat_ofNat]
  | nat | sci | add | sub => exact (denote_of_isConst atoms (by exact h)).trans (mul_one _).symm
  | mul | div =>
    simp_all only [isProduct, denote, value, monic, Bool.and_eq_true, forall_const, ofRat_mul,
      ofRat_div]
    generalize (ofRat _ : α) = p, (ofRat _ : α) = q
    grind only
  | neg | pow | zpow =>
    simp_all only [isProduct, denote, value, monic, ofRat_neg, neg_mul, ofRat_power,
      zpow_natCast, mul_pow, mul_zpow]

/-- Two products with the same coefficient and net exponents are equal, if the atoms that they
invert are not zero. Prove `h` by `decide +kernel`. -/
theorem product_eq (atoms : RArray α) (units : List Nat) (l r : Expr) (hu : Nonzero atoms units)
    (h : sameProduct units l r = true) : l.denote atoms = r.denote atoms := by
  have : Std.Associative (α := α) (· * ·) := ⟨mul_assoc⟩
  have : Std.Commutative (α := α) (· * ·) := ⟨mul_comm⟩
  have : Std.LawfulIdentity (α := α) (· * ·) 1 := { left_id := one_mul, right_id := mul_one }
  simp only [sameProduct, Bool.and_eq_true, Bool.or_eq_true, beq_iff_eq] at h
  obtain ⟨⟨⟨hl, hr⟩, coefficient⟩, h⟩ := h
  rw [l.denote_of_isProduct atoms hl, r.denote_of_isProduct atoms hr, ← coefficient]
  obtain zero | ⟨⟨ul, ur⟩, same⟩ := h
  · simp [zero, ofRat_ofNat]
  · have : monomial atoms _ = monomial atoms _ :=
      combine_eq_of_sameTotals (fun i => additive_zpow (atoms.get i)) (hu.of_invertsOnly ul)
        (hu.of_invertsOnly ur) same
    simp only [Expr.monomial_factors, Field.zpow_one] at this
    exact congrArg _ (by simpa [monomial, combine] using this)

example (a b : ℝ) (hb : b ≠ 0) : (2 * a * b) ^ 2 / -b = -4 * b * a ^ 2 :=
  product_eq (.branch 1 (.leaf a) (.leaf b)) [1]
    (.div (.pow (.mul (.mul (.nat 2) (.atom 0)) (.atom 1)) 2) (.neg (.atom 1)))
    (.mul (.mul (.neg (.nat 4)) (.atom 1)) (.pow (.atom 0) 2)) ⟨hb, trivial⟩ (by decide +kernel)

end Eml.Algebra
