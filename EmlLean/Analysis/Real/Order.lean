module

public import EmlLean.Analysis.Real.Construction

/-!
# The order on ℝ

Signs and monotonicity of products, quotients and powers; `min`, `max` and `|x|`; the casts from
`Nat` and `Int`; and the Archimedean property, `exists_nat_gt`.

`grind` does linear arithmetic in monomials: hand it the sign of each product that matters.
-/

public noncomputable section

namespace Eml

open Lean.Grind

variable {a b c d : ℝ}

theorem le_refl (a : ℝ) : a ≤ a := by grind
theorem le_trans (h : a ≤ b) (k : b ≤ c) : a ≤ c := by grind
theorem lt_trans (h : a < b) (k : b < c) : a < c := by grind
theorem le_antisymm (h : a ≤ b) (k : b ≤ a) : a = b := by grind
theorem le_of_lt (h : a < b) : a ≤ b := by grind
theorem ne_of_lt (h : a < b) : a ≠ b := by grind
theorem ne_of_gt (h : b < a) : a ≠ b := by grind
theorem lt_of_le_of_lt (h : a ≤ b) (k : b < c) : a < c := by grind
theorem lt_of_lt_of_le (h : a < b) (k : b ≤ c) : a < c := by grind
theorem le_total (a b : ℝ) : a ≤ b ∨ b ≤ a := by grind
theorem lt_trichotomy (a b : ℝ) : a < b ∨ a = b ∨ b < a := by grind
theorem not_le : ¬a ≤ b ↔ b < a := by grind
theorem not_lt : ¬a < b ↔ b ≤ a := by grind
@[simp] theorem le_rfl : a ≤ a := le_refl a
@[simp] theorem lt_irrefl (a : ℝ) : ¬a < a := by grind
@[simp] theorem zero_lt_one : (0 : ℝ) < 1 := by grind
@[simp] theorem zero_le_one : (0 : ℝ) ≤ 1 := by grind
@[simp] theorem zero_lt_two : (0 : ℝ) < 2 := by grind

instance : Trans (α := ℝ) (· ≤ ·) (· ≤ ·) (· ≤ ·) := ⟨le_trans⟩
instance : Trans (α := ℝ) (· < ·) (· ≤ ·) (· < ·) := ⟨lt_of_lt_of_le⟩
instance : Trans (α := ℝ) (· ≤ ·) (· < ·) (· < ·) := ⟨lt_of_le_of_lt⟩
instance : Trans (α := ℝ) (· < ·) (· < ·) (· < ·) := ⟨lt_trans⟩

/-! ## Products and quotients -/

theorem mul_pos (ha : 0 < a) (hb : 0 < b) : 0 < a * b := OrderedRing.mul_pos ha hb
theorem mul_nonneg (ha : 0 ≤ a) (hb : 0 ≤ b) : 0 ≤ a * b := OrderedRing.mul_nonneg ha hb
theorem sq_nonneg (a : ℝ) : 0 ≤ a ^ 2 := OrderedRing.sq_nonneg
theorem sq_pos_of_ne_zero (h : a ≠ 0) : 0 < a ^ 2 := OrderedRing.sq_pos h
theorem mul_self_nonneg (a : ℝ) : 0 ≤ a * a := pow_two a ▸ sq_nonneg a
theorem inv_pos : 0 < a⁻¹ ↔ 0 < a := Field.IsOrdered.inv_pos_iff
theorem inv_nonneg : 0 ≤ a⁻¹ ↔ 0 ≤ a := Field.IsOrdered.inv_nonneg_iff
theorem inv_lt_zero : a⁻¹ < 0 ↔ a < 0 := Field.IsOrdered.inv_neg_iff

theorem mul_neg_of_pos_of_neg (ha : 0 < a) (hb : b < 0) : a * b < 0 :=
  OrderedRing.mul_neg_of_pos_of_neg ha hb

theorem mul_neg_of_neg_of_pos (ha : a < 0) (hb : 0 < b) : a * b < 0 :=
  OrderedRing.mul_neg_of_neg_of_pos ha hb

theorem mul_pos_of_neg_of_neg (ha : a < 0) (hb : b < 0) : 0 < a * b :=
  OrderedRing.mul_pos_of_neg_of_neg ha hb

theorem div_pos (ha : 0 < a) (hb : 0 < b) : 0 < a / b := mul_pos ha (inv_pos.2 hb)
theorem div_nonneg (ha : 0 ≤ a) (hb : 0 ≤ b) : 0 ≤ a / b := mul_nonneg ha (inv_nonneg.2 hb)

theorem mul_le_mul_of_nonneg_left (h : b ≤ c) (ha : 0 ≤ a) : a * b ≤ a * c :=
  OrderedRing.mul_le_mul_of_nonneg_left h ha

theorem mul_le_mul_of_nonneg_right (h : b ≤ c) (ha : 0 ≤ a) : b * a ≤ c * a :=
  OrderedRing.mul_le_mul_of_nonneg_right h ha

theorem mul_lt_mul_of_pos_left (h : b < c) (ha : 0 < a) : a * b < a * c :=
  OrderedRing.mul_lt_mul_of_pos_left h ha

theorem mul_lt_mul_of_pos_right (h : b < c) (ha : 0 < a) : b * a < c * a :=
  OrderedRing.mul_lt_mul_of_pos_right h ha

theorem mul_le_mul (h₁ : a ≤ b) (h₂ : c ≤ d) (hc : 0 ≤ c) (hb : 0 ≤ b) : a * c ≤ b * d :=
  le_trans (mul_le_mul_of_nonneg_right h₁ hc) (mul_le_mul_of_nonneg_left h₂ hb)

theorem mul_le_mul_right (h : 0 < a) : b * a ≤ c * a ↔ b ≤ c :=
  Field.IsOrdered.mul_le_mul_iff_of_pos_right h

theorem mul_lt_mul_right (h : 0 < a) : b * a < c * a ↔ b < c :=
  Field.IsOrdered.mul_lt_mul_iff_of_pos_right h

theorem mul_pos_iff_of_pos_left (h : 0 < a) : 0 < a * b ↔ 0 < b := by
  simpa [mul_comm] using mul_lt_mul_right (b := 0) (c := b) h

theorem div_lt_iff (h : 0 < c) : a / c < b ↔ a < b * c := by
  rw [← mul_lt_mul_right h, div_mul_cancel a (ne_of_gt h)]

theorem lt_div_iff (h : 0 < c) : a < b / c ↔ a * c < b := by
  rw [← mul_lt_mul_right h, div_mul_cancel b (ne_of_gt h)]

theorem div_le_iff (h : 0 < c) : a / c ≤ b ↔ a ≤ b * c := by
  rw [← mul_le_mul_right h, div_mul_cancel a (ne_of_gt h)]

theorem le_div_iff (h : 0 < c) : a ≤ b / c ↔ a * c ≤ b := by
  rw [← mul_le_mul_right h, div_mul_cancel b (ne_of_gt h)]

theorem inv_le_inv_of_le (ha : 0 < a) (h : a ≤ b) : b⁻¹ ≤ a⁻¹ := by
  rw [← one_div a, le_div_iff ha, mul_comm, ← div_eq_mul_inv, div_le_iff (lt_of_lt_of_le ha h)]
  simpa

/-! ## Powers -/

theorem pow_pos (h : 0 < a) (n : Nat) : 0 < a ^ n := by
  induction n <;> simp [pow_succ, mul_pos, *]

theorem pow_nonneg (h : 0 ≤ a) (n : Nat) : 0 ≤ a ^ n := by
  induction n <;> simp [pow_succ, mul_nonneg, *]

theorem zpow_pos (h : 0 < a) (n : Int) : 0 < a ^ n := by
  obtain ⟨k, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp [zpow_neg, zpow_natCast, inv_pos, pow_pos h]

theorem pow_le_pow_left (ha : 0 ≤ a) (h : a ≤ b) (n : Nat) : a ^ n ≤ b ^ n := by
  induction n with
  | zero => simp
  | succ n ih => exact mul_le_mul ih h ha (pow_nonneg (le_trans ha h) n)

theorem sq_lt_sq_of_nonneg (ha : 0 ≤ a) (h : a < b) : a ^ 2 < b ^ 2 := by
  have : 0 < (b - a) * (b + a) := mul_pos (by grind) (by grind)
  grind

theorem le_of_sq_le_sq (h : a ^ 2 ≤ b ^ 2) (hb : 0 ≤ b) : a ≤ b :=
  not_lt.1 fun k => not_lt.2 h (sq_lt_sq_of_nonneg hb k)

theorem lt_of_sq_lt_sq (h : a ^ 2 < b ^ 2) (hb : 0 ≤ b) : a < b :=
  not_le.1 fun k => not_le.2 h (pow_le_pow_left hb k 2)

/-! ## Minimum, maximum and absolute value -/

instance : Min ℝ := minOfLe
instance : Max ℝ := maxOfLe

@[grind =] theorem min_def (a b : ℝ) : min a b = if a ≤ b then a else b := rfl
@[grind =] theorem max_def (a b : ℝ) : max a b = if a ≤ b then b else a := rfl

/-- The absolute value, written `|x|`. -/
@[expose] def Real.abs (x : ℝ) : ℝ := if 0 ≤ x then x else -x

@[inherit_doc Real.abs] scoped macro:max atomic("|" noWs) x:term noWs "|" : term => `(Real.abs $x)

/-- Prints `Real.abs x` as `|x|`. -/
@[scoped app_unexpander Real.abs] meta def Real.unexpandAbs : Lean.PrettyPrinter.Unexpander
  | `($_ $x) => `(|$x|)
  | _ => throw ()

theorem abs_of_nonneg (h : 0 ≤ a) : |a| = a := if_pos h
theorem abs_of_pos (h : 0 < a) : |a| = a := if_pos (le_of_lt h)
theorem abs_of_nonpos (h : a ≤ 0) : |a| = -a := by grind [Real.abs]
theorem abs_of_neg (h : a < 0) : |a| = -a := abs_of_nonpos (le_of_lt h)
@[simp] theorem abs_zero : |0| = 0 := abs_of_nonneg le_rfl
@[simp] theorem abs_one : |1| = 1 := abs_of_nonneg zero_le_one
@[simp] theorem abs_nonneg (a : ℝ) : 0 ≤ |a| := by grind [Real.abs]
@[simp] theorem abs_neg (a : ℝ) : |-a| = |a| := by grind [Real.abs]
@[simp] theorem abs_eq_zero : |a| = 0 ↔ a = 0 := by grind [Real.abs]
theorem abs_pos : 0 < |a| ↔ a ≠ 0 := by grind [Real.abs]
theorem le_abs_self (a : ℝ) : a ≤ |a| := by grind [Real.abs]
theorem neg_abs_le (a : ℝ) : -|a| ≤ a := by grind [Real.abs]
theorem abs_le : |a| ≤ b ↔ -b ≤ a ∧ a ≤ b := by grind [Real.abs]
theorem abs_lt : |a| < b ↔ -b < a ∧ a < b := by grind [Real.abs]
theorem abs_sub_comm (a b : ℝ) : |a - b| = |b - a| := by rw [← abs_neg, neg_sub]
theorem abs_add_le (a b : ℝ) : |a + b| ≤ |a| + |b| := by grind [Real.abs]
theorem sq_abs (a : ℝ) : |a| ^ 2 = a ^ 2 := by grind [Real.abs]

theorem abs_le_of_sq_le_sq (h : a ^ 2 ≤ b ^ 2) (hb : 0 ≤ b) : |a| ≤ b :=
  le_of_sq_le_sq (sq_abs a ▸ h) hb

theorem abs_mul (a b : ℝ) : |a * b| = |a| * |b| := by
  have h : |a * b| ^ 2 = (|a| * |b|) ^ 2 := by simp only [mul_pow, sq_abs]
  exact le_antisymm (le_of_sq_le_sq (h ▸ le_rfl) (mul_nonneg (abs_nonneg a) (abs_nonneg b)))
    (le_of_sq_le_sq (h ▸ le_rfl) (abs_nonneg _))

theorem abs_pow (a : ℝ) (n : Nat) : |a ^ n| = |a| ^ n := by
  induction n <;> simp [pow_succ, abs_mul, *]

theorem abs_inv (a : ℝ) : |a⁻¹| = |a|⁻¹ := by
  simp only [Real.abs, inv_nonneg]
  split <;> simp [Field.inv_neg]

theorem abs_div (a b : ℝ) : |a / b| = |a| / |b| := by
  simp only [div_eq_mul_inv, abs_mul, abs_inv]

/-! ## Casts -/

namespace Real

variable {m n : Nat} {i j : Int}

@[simp] theorem natCast_ofNat (n : Nat) :
    ((no_index (OfNat.ofNat n) : Nat) : ℝ) = OfNat.ofNat n := rfl

@[simp] theorem intCast_ofNat (n : Nat) :
    ((no_index (OfNat.ofNat n) : Int) : ℝ) = OfNat.ofNat n := rfl

theorem natCast_zero : ((0 : Nat) : ℝ) = 0 := rfl
theorem natCast_one : ((1 : Nat) : ℝ) = 1 := rfl
@[simp] theorem natCast_add (m n : Nat) : ((m + n : Nat) : ℝ) = m + n := Semiring.natCast_add m n
@[simp] theorem natCast_mul (m n : Nat) : ((m * n : Nat) : ℝ) = m * n := Semiring.natCast_mul m n
@[simp] theorem natCast_pow (m n : Nat) : ((m ^ n : Nat) : ℝ) = (m : ℝ) ^ n :=
  Semiring.natCast_pow m n

@[simp] theorem natCast_le : (m : ℝ) ≤ n ↔ m ≤ n :=
  ⟨OrderedRing.le_of_natCast_le_natCast m n, OrderedRing.natCast_le_natCast_of_le m n⟩

@[simp] theorem natCast_lt : (m : ℝ) < n ↔ m < n := by rw [← not_le, natCast_le, Nat.not_le]
@[simp] theorem natCast_nonneg (n : Nat) : (0 : ℝ) ≤ n := natCast_le.2 n.zero_le
@[simp] theorem natCast_pos : (0 : ℝ) < n ↔ 0 < n := natCast_lt (m := 0)

@[simp] theorem natCast_inj : (m : ℝ) = n ↔ m = n :=
  ⟨fun h => Nat.le_antisymm (natCast_le.1 (h ▸ le_rfl)) (natCast_le.1 (h ▸ le_rfl)), congrArg _⟩

@[simp] theorem natCast_eq_zero : (n : ℝ) = 0 ↔ n = 0 := natCast_inj (n := 0)

theorem intCast_zero : ((0 : Int) : ℝ) = 0 := rfl
theorem intCast_one : ((1 : Int) : ℝ) = 1 := rfl
@[simp] theorem intCast_natCast (n : Nat) : ((n : Int) : ℝ) = n := rfl
@[simp] theorem intCast_neg (i : Int) : ((-i : Int) : ℝ) = -i := Ring.intCast_neg i
@[simp] theorem intCast_add (i j : Int) : ((i + j : Int) : ℝ) = i + j := Ring.intCast_add i j
@[simp] theorem intCast_sub (i j : Int) : ((i - j : Int) : ℝ) = i - j := Ring.intCast_sub i j
@[simp] theorem intCast_mul (i j : Int) : ((i * j : Int) : ℝ) = i * j := Ring.intCast_mul i j
@[simp] theorem intCast_pow (i : Int) (n : Nat) : ((i ^ n : Int) : ℝ) = (i : ℝ) ^ n :=
  Ring.intCast_pow i n

@[simp] theorem intCast_le : (i : ℝ) ≤ j ↔ i ≤ j := by
  refine ⟨OrderedRing.le_of_intCast_le_intCast i j, fun h => not_lt.1 fun k => ?_⟩
  exact Int.not_lt.2 h (OrderedRing.lt_of_intCast_lt_intCast j i k)

@[simp] theorem intCast_lt : (i : ℝ) < j ↔ i < j := by rw [← not_le, intCast_le, Int.not_le]
@[simp] theorem intCast_nonneg : (0 : ℝ) ≤ i ↔ 0 ≤ i := intCast_le (i := 0)
@[simp] theorem intCast_pos : (0 : ℝ) < i ↔ 0 < i := intCast_lt (i := 0)

@[simp] theorem intCast_inj : (i : ℝ) = j ↔ i = j :=
  ⟨fun h => Int.le_antisymm (intCast_le.1 (h ▸ le_rfl)) (intCast_le.1 (h ▸ le_rfl)), congrArg _⟩

@[simp] theorem intCast_eq_zero : (i : ℝ) = 0 ↔ i = 0 := intCast_inj (j := 0)

end Real

/-- **The Archimedean property.** -/
theorem exists_nat_gt (x : ℝ) : ∃ n : Nat, x < n := by
  refine Classical.byContradiction fun h => ?_
  obtain ⟨s, upper, least⟩ := Real.exists_isLUB (S := fun y => ∃ n : Nat, y = n) ⟨_, 0, rfl⟩
    ⟨x, fun _ ⟨n, e⟩ => e ▸ not_lt.1 fun k => h ⟨n, k⟩⟩
  have : s ≤ s - 1 := least _ fun _ ⟨n, e⟩ => by
    have := upper (n + 1) ⟨n + 1, by simp⟩
    clear upper least h; grind
  clear upper least h; grind

/-- Every real number has an integer part. -/
theorem exists_floor (x : ℝ) : ∃ k : Int, k ≤ x ∧ x < k + 1 := by
  obtain ⟨m, hm⟩ := exists_nat_gt (-x)
  obtain ⟨n, hn⟩ := exists_nat_gt (x + m)
  induction n with
  | zero => simp at hn; grind
  | succ n ih =>
    by_cases h : x + m < n
    · exact ih h
    · exact ⟨n - m, by simp at hn ⊢; grind⟩

end Eml
