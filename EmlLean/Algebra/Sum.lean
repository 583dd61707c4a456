module

public import EmlLean.Algebra.Collect
public import EmlLean.Algebra.Expr

/-!
# Rearranging sums

* `sum_eq`: two linear forms with the same rational coefficients are equal.
-/

@[expose] public section

namespace Eml.Algebra

open Lean Lean.Grind Field.NormNum

/-- The expression is a linear form in the atoms, with a constant term. -/
def Expr.isSum : Expr → Bool
  | .atom _ | .nat _ | .sci .. => true
  | .add a b | .sub a b => a.isSum && b.isSum
  | .neg a => a.isSum
  | .mul a b => bif b.isConst then a.isSum else a.isConst && b.isSum
  | .div a b => b.isConst && a.isSum
  | .pow a _ | .zpow a _ => a.isConst

/-- The terms of `c * e`, put before `rest`. Atom `i` has number `i + 1`; constants have 0. -/
def Expr.terms (c : Rat) (rest : List (Nat × Rat)) : Expr → List (Nat × Rat)
  | .atom i => (i + 1, c) :: rest
  | .add a b => b.terms c (a.terms c rest)
  | .sub a b => b.terms (-c) (a.terms c rest)
  | .neg a => a.terms (-c) rest
  | .mul a b => bif b.isConst then a.terms (c * b.value) rest else b.terms (c * a.value) rest
  | .div a b => a.terms (c / b.value) rest
  | e => (0, c * e.value) :: rest

/-- Both expressions are linear forms, with the same coefficients. -/
noncomputable def sameSum (l r : Expr) : Bool :=
  l.isSum && r.isSum && sameTotals 64 (l.terms 1 []) (r.terms 1 [])

variable {α : Type} [Field α] [IsCharP α 0]

/-- The value of an entry of `Expr.terms`. -/
noncomputable def term (atoms : RArray α) : Nat → Rat → α
  | 0, c => ofRat c
  | i + 1, c => ofRat c * atoms.get i

theorem Expr.combine_terms (atoms : RArray α) {e : Expr} (h : e.isSum) (c : Rat)
    (rest : List (Nat × Rat)) :
    combine (· + ·) 0 (term atoms) (e.terms c rest) =
      ofRat c * e.denote atoms + combine (· + ·) 0 (term atoms) rest := by
  induction e generalizing c rest with
  | atom => rfl
  | nat | sci | pow | zpow =>
    rw [denote_of_isConst atoms (by exact h), ← ofRat_mul]
    rfl
  | add | sub | neg =>
    simp_all only [isSum, terms, denote, Bool.and_eq_true, forall_const, ofRat_neg]
    grind only
  | mul a b iha ihb =>
    change _ = _ * (a.denote atoms * b.denote atoms) + _
    cases hb : b.isConst <;> simp only [isSum, terms, hb, cond, Bool.and_eq_true] at h ⊢
    · rw [ihb h.2, ofRat_mul, denote_of_isConst atoms h.1, mul_assoc]
    · rw [iha h, ofRat_mul, denote_of_isConst atoms hb, mul_assoc, mul_comm (a.denote atoms)]
  | div a b iha =>
    change _ = _ * (a.denote atoms / b.denote atoms) + _
    simp only [isSum, Bool.and_eq_true] at h
    rw [terms, iha h.2, ofRat_div, denote_of_isConst atoms h.1, Field.div_mul, Field.mul_div]

theorem additive_term (atoms : RArray α) (i : Nat) :
    Additive (· + ·) 0 (fun _ => True) (term atoms i) := by
  cases i <;> constructor <;> simp [term, ofRat_ofNat, ofRat_add, add_mul]

/-- Two linear forms with the same coefficients are equal. Prove `h` by `decide +kernel`. -/
theorem sum_eq (atoms : RArray α) (l r : Expr) (h : sameSum l r = true) :
    l.denote atoms = r.denote atoms := by
  have : Std.Associative (α := α) (· + ·) := ⟨add_assoc⟩
  have : Std.Commutative (α := α) (· + ·) := ⟨add_comm⟩
  have : Std.LawfulIdentity (α := α) (· + ·) 0 := { left_id := zero_add, right_id := add_zero }
  simp only [sameSum, Bool.and_eq_true] at h
  simpa [Expr.combine_terms, h.1, combine, ofRat_ofNat] using
    combine_eq_of_sameTotals (additive_term atoms) (by simp) (by simp) h.2

example (a b : ℝ) : 1.5 * a - (b - 1) / 2 = -b * 2 ^ (-1 : Int) + a + (a + 1) / 2 :=
  sum_eq (.branch 1 (.leaf a) (.leaf b))
    (.sub (.mul (.sci 15 true 1) (.atom 0)) (.div (.sub (.atom 1) (.nat 1)) (.nat 2)))
    (.add (.add (.mul (.neg (.atom 1)) (.zpow (.nat 2) (-1))) (.atom 0))
      (.div (.add (.atom 0) (.nat 1)) (.nat 2)))
    (by decide +kernel)

end Eml.Algebra
