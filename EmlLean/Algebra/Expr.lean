module

public import EmlLean.Analysis.Real.Order

/-!
# Arithmetic expressions, for proofs by reflection

An `Expr` is the syntax of an arithmetic expression over numbered atoms. Its denotation in a field
unfolds to the expression as one types it, so a fact that the kernel computes about the syntax
proves a fact about the expression.

* `Expr.denote_of_isConst`: an expression without atoms denotes the rational `Expr.value`.
* `whole`: such an expression equals a given integer.

The file also gives ℝ its decimal literals, which are exact.
-/

@[expose] public section

namespace Eml.Algebra

open Lean Lean.Grind Field.NormNum

variable {α : Type} [Field α]

/-- The exact value of a decimal literal: `mantissa * 10 ^ ±exponent`. -/
def decimal (mantissa : Nat) (negative : Bool) (exponent : Nat) : α :=
  if negative then OfNat.ofNat mantissa / 10 ^ exponent else OfNat.ofNat mantissa * 10 ^ exponent

noncomputable instance : OfScientific ℝ := ⟨decimal⟩

instance : LawfulOfScientific ℝ where
  ofScientific_def {m _ _} := by rw [← Semiring.ofNat_eq_natCast m]; rfl

/-- The syntax of an arithmetic expression. -/
inductive Expr
  /-- The atom number `i`. -/
  | atom (i : Nat)
  /-- A natural literal. -/
  | nat (n : Nat)
  /-- A decimal literal: `1.5` is `sci 15 true 1`, and `2e3` is `sci 2 false 3`. -/
  | sci (mantissa : Nat) (negative : Bool) (exponent : Nat)
  /-- `a + b`. -/
  | add (a b : Expr)
  /-- `a - b`. -/
  | sub (a b : Expr)
  /-- `-a`. -/
  | neg (a : Expr)
  /-- `a * b`. -/
  | mul (a b : Expr)
  /-- `a / b`. -/
  | div (a b : Expr)
  /-- `a ^ n`, with a natural exponent. -/
  | pow (a : Expr) (n : Nat)
  /-- `a ^ k`, with an integer exponent. -/
  | zpow (a : Expr) (k : Int)

/-- The expression, with entry `i` of `atoms` for atom `i`. It is a bare recursor, so that
checking it against a typed expression takes one step for each node. -/
noncomputable abbrev Expr.denote (atoms : RArray α) (e : Expr) : α :=
  e.rec (atom := atoms.get) (nat := fun n => OfNat.ofNat n) (sci := decimal)
    (add := fun _ _ a b => a + b) (sub := fun _ _ a b => a - b) (neg := fun _ a => -a)
    (mul := fun _ _ a b => a * b) (div := fun _ _ a b => a / b)
    (pow := fun _ n a => a ^ n) (zpow := fun _ k a => a ^ k)

/-- The expression has no atom. -/
def Expr.isConst : Expr → Bool
  | .atom _ => false
  | .nat _ | .sci .. => true
  | .add a b | .sub a b | .mul a b | .div a b => b.isConst && a.isConst
  | .neg a | .pow a _ | .zpow a _ => a.isConst

/-- `q ^ k`. The kernel refuses huge exponents whatever the base, so 0 and ±1 are taken apart. -/
def power (q : Rat) (k : Int) : Rat :=
  if q = 1 ∨ k = 0 then 1
  else if q = 0 then 0
  else if q = -1 then if k % 2 = 0 then 1 else -1
  else q ^ k

/-- The exact value, with 1 for every atom. For a product of powers, this is its coefficient. -/
def Expr.value : Expr → Rat
  | .atom _ => 1
  | .nat n => n
  | .sci m negative e => if negative then m / 10 ^ e else m * 10 ^ e
  | .add a b => a.value + b.value
  | .sub a b => a.value - b.value
  | .neg a => -a.value
  | .mul a b => a.value * b.value
  | .div a b => a.value / b.value
  | .pow a n => power a.value n
  | .zpow a k => power a.value k

/-! ## Integer powers in a field -/

theorem inv_pow (a : α) (n : Nat) : a⁻¹ ^ n = (a ^ n)⁻¹ := by
  induction n <;> simp [pow_succ, Field.inv_mul, *]

theorem pow_mul (a : α) (m n : Nat) : a ^ (m * n) = (a ^ m) ^ n := by
  induction n <;> simp [Nat.mul_succ, pow_add, *]

theorem one_zpow (k : Int) : (1 : α) ^ k = 1 := by
  obtain ⟨n, rfl | rfl⟩ := k.eq_nat_or_neg <;> simp [zpow_neg, zpow_natCast]

theorem zero_zpow {k : Int} (h : k ≠ 0) : (0 : α) ^ k = 0 := by
  obtain ⟨n, rfl | rfl⟩ := k.eq_nat_or_neg <;> simp_all [zpow_neg, zpow_natCast, zero_pow]

theorem inv_zpow (a : α) (k : Int) : a⁻¹ ^ k = a ^ (-k) := by
  obtain ⟨n, rfl | rfl⟩ := k.eq_nat_or_neg <;> simp [zpow_neg, zpow_natCast, inv_pow]

theorem mul_zpow (a b : α) (k : Int) : (a * b) ^ k = a ^ k * b ^ k := by
  obtain ⟨n, rfl | rfl⟩ := k.eq_nat_or_neg <;>
    simp [zpow_neg, zpow_natCast, mul_pow, Field.inv_mul]

theorem zpow_mul (a : α) (j k : Int) : a ^ (j * k) = (a ^ j) ^ k := by
  obtain ⟨m, rfl | rfl⟩ := j.eq_nat_or_neg <;> obtain ⟨n, rfl | rfl⟩ := k.eq_nat_or_neg <;>
    simp only [Int.neg_mul, Int.mul_neg, ← Int.natCast_mul, zpow_neg, zpow_natCast, pow_mul,
      inv_pow]

theorem neg_one_zpow (k : Int) : (-1 : α) ^ k = if k % 2 = 0 then 1 else -1 := by
  have square : (-1 : α) ^ (2 : Int) = 1 := (zpow_natCast _ 2).trans (by grind)
  conv => lhs; rw [← Int.mul_ediv_add_emod k 2]
  rw [Field.zpow_add (by grind), zpow_mul, square, one_zpow]
  rcases k.emod_two_eq with h | h <;> simp [h, Field.zpow_zero, Field.zpow_one]

theorem power_eq (q : Rat) (k : Int) : power q k = q ^ k := by
  have := @one_zpow Rat _ k
  have := @zero_zpow Rat _ k
  have := @neg_one_zpow Rat _ k
  have := Field.zpow_zero q
  unfold power
  repeat' split
  all_goals first | (rcases ‹_ ∨ _› with rfl | rfl <;> simp_all) | simp_all

/-! ## Expressions without atoms -/

theorem ofRat_ofNat (n : Nat) : (ofRat (no_index (OfNat.ofNat n)) : α) = OfNat.ofNat n :=
  (ofNat_eq n).symm

variable [IsCharP α 0]

theorem ofRat_power (q : Rat) (k : Int) : (ofRat (power q k) : α) = ofRat q ^ k := by
  rw [power_eq, ofRat_zpow]

theorem Expr.denote_of_isConst (atoms : RArray α) {e : Expr} (h : e.isConst) :
    e.denote atoms = ofRat e.value := by
  induction e with
  | nat n => exact ofNat_eq n
  | sci m negative e =>
    cases negative <;>
      simp [denote, decimal, value, ofRat_mul, ofRat_div, ofRat_npow, ofRat_ofNat, ← ofNat_eq]
  | _ =>
    simp_all [denote, isConst, value, ofRat_add, ofRat_sub, ofRat_neg, ofRat_mul, ofRat_div,
      ofRat_power, zpow_natCast]

/-- The expression has no atom, and its value is `k`. -/
def Expr.isInt (e : Expr) (k : Int) : Bool := e.isConst && e.value == k

/-- An expression without atoms that evaluates to an integer equals it. -/
theorem whole (e : Expr) (k : Int) (h : e.isInt k = true) : e.denote (.leaf 0) = (k : ℝ) := by
  simp only [Expr.isInt, Bool.and_eq_true, beq_iff_eq] at h
  rw [Expr.denote_of_isConst _ h.1, h.2]
  exact (intCast_eq k).symm

end Eml.Algebra
