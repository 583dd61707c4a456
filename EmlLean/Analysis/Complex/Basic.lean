module

public import EmlLean.Analysis.Real.Order

/-!
# The complex numbers

`ℂ` is the pairs of real numbers. It is a field of characteristic 0, in which `I * I = -1`
(`I_mul_I`). The coercion `ofReal` embeds ℝ, and `conj` is an automorphism. `simp` computes real and
imaginary parts, and pushes the coercion towards the leaves.
-/

@[expose] public noncomputable section

namespace Eml

open Lean.Grind

/-- The complex numbers. -/
@[ext] structure Complex where
  /-- The real part. -/
  re : ℝ
  /-- The imaginary part. -/
  im : ℝ

@[inherit_doc] scoped notation "ℂ" => Complex

namespace Complex

variable {x y : ℝ} {z w : ℂ}

/-- A real number as a complex number. -/
@[coe] def ofReal (x : ℝ) : ℂ := ⟨x, 0⟩

/-- The imaginary unit. -/
def I : ℂ := ⟨0, 1⟩

/-- The complex conjugate. -/
def conj (z : ℂ) : ℂ := ⟨z.re, -z.im⟩

/-- The square of the distance from 0. -/
def normSq (z : ℂ) : ℝ := z.re ^ 2 + z.im ^ 2

instance : Coe ℝ ℂ := ⟨ofReal⟩
instance : NatCast ℂ := ⟨fun n => ofReal n⟩
instance : IntCast ℂ := ⟨fun n => ofReal n⟩
instance (n : Nat) : OfNat ℂ n := ⟨ofReal (OfNat.ofNat n)⟩
instance : Inhabited ℂ := ⟨0⟩
instance : DecidableEq ℂ := fun _ _ => Classical.propDecidable _
instance : Add ℂ := ⟨fun z w => ⟨z.re + w.re, z.im + w.im⟩⟩
instance : Sub ℂ := ⟨fun z w => ⟨z.re - w.re, z.im - w.im⟩⟩
instance : Neg ℂ := ⟨fun z => ⟨-z.re, -z.im⟩⟩
instance : Mul ℂ := ⟨fun z w => ⟨z.re * w.re - z.im * w.im, z.re * w.im + z.im * w.re⟩⟩
instance : Inv ℂ := ⟨fun z => ⟨z.re / normSq z, -z.im / normSq z⟩⟩
instance : Div ℂ := ⟨fun z w => z * w⁻¹⟩
instance : Pow ℂ Nat := ⟨fun z n => npowRec n z⟩
instance : Pow ℂ Int := ⟨zpowRec⟩

/-! ## Real and imaginary parts -/

@[simp] theorem ofReal_re (x : ℝ) : (x : ℂ).re = x := rfl
@[simp] theorem ofReal_im (x : ℝ) : (x : ℂ).im = 0 := rfl
@[simp] theorem I_re : I.re = 0 := rfl
@[simp] theorem I_im : I.im = 1 := rfl
@[simp] theorem ofNat_re (n : Nat) : (no_index (OfNat.ofNat n) : ℂ).re = OfNat.ofNat n := rfl
@[simp] theorem ofNat_im (n : Nat) : (no_index (OfNat.ofNat n) : ℂ).im = 0 := rfl
@[simp] theorem natCast_re (n : Nat) : (n : ℂ).re = n := rfl
@[simp] theorem natCast_im (n : Nat) : (n : ℂ).im = 0 := rfl
@[simp] theorem intCast_re (n : Int) : (n : ℂ).re = n := rfl
@[simp] theorem intCast_im (n : Int) : (n : ℂ).im = 0 := rfl
@[simp] theorem add_re (z w : ℂ) : (z + w).re = z.re + w.re := rfl
@[simp] theorem add_im (z w : ℂ) : (z + w).im = z.im + w.im := rfl
@[simp] theorem sub_re (z w : ℂ) : (z - w).re = z.re - w.re := rfl
@[simp] theorem sub_im (z w : ℂ) : (z - w).im = z.im - w.im := rfl
@[simp] theorem neg_re (z : ℂ) : (-z).re = -z.re := rfl
@[simp] theorem neg_im (z : ℂ) : (-z).im = -z.im := rfl
@[simp] theorem mul_re (z w : ℂ) : (z * w).re = z.re * w.re - z.im * w.im := rfl
@[simp] theorem mul_im (z w : ℂ) : (z * w).im = z.re * w.im + z.im * w.re := rfl
@[simp] theorem inv_re (z : ℂ) : z⁻¹.re = z.re / normSq z := rfl
@[simp] theorem inv_im (z : ℂ) : z⁻¹.im = -z.im / normSq z := rfl
@[simp] theorem conj_re (z : ℂ) : (conj z).re = z.re := rfl
@[simp] theorem conj_im (z : ℂ) : (conj z).im = -z.im := rfl

theorem normSq_nonneg (z : ℂ) : 0 ≤ normSq z := by
  have := sq_nonneg z.re; have := sq_nonneg z.im
  grind [normSq]

theorem normSq_pos (h : z ≠ 0) : 0 < normSq z := by
  have := sq_nonneg z.re; have := sq_nonneg z.im
  obtain h | h : z.re ≠ 0 ∨ z.im ≠ 0 := by simp [Complex.ext_iff] at h; grind
  all_goals have := sq_pos_of_ne_zero h; unfold normSq; grind

/-! ## The field -/

/-- Proves a ring identity part by part. -/
local macro "partwise" : tactic => `(tactic| (intros; ext <;> simp <;> grind))

instance : CommRing ℂ where
  nsmul := ⟨fun n z => n * z⟩
  zsmul := ⟨fun n z => n * z⟩
  add_zero := by partwise
  add_comm := by partwise
  add_assoc := by partwise
  mul_comm := by partwise
  mul_assoc := by partwise
  mul_one := by partwise
  one_mul := by partwise
  left_distrib := by partwise
  right_distrib := by partwise
  zero_mul := by partwise
  mul_zero := by partwise
  neg_add_cancel := by partwise
  pow_zero _ := rfl
  pow_succ _ _ := rfl
  sub_eq_add_neg _ _ := rfl
  ofNat_succ n := Complex.ext (Semiring.ofNat_succ (α := ℝ) n) (add_zero 0).symm
  intCast_neg := by partwise
  neg_zsmul n z := by
    change ((-n : Int) : ℂ) * z = -(n * z)
    partwise

private theorem inv_spec (z : ℂ) : (z = 0 → z⁻¹ = 0) ∧ (z ≠ 0 → z * z⁻¹ = 1) := by
  refine ⟨by rintro rfl; ext <;> simp, fun h => ?_⟩
  have := ne_of_gt (normSq_pos h)
  have : normSq z = z.re ^ 2 + z.im ^ 2 := rfl
  partwise

private theorem zero_ne_one' : (0 : ℂ) ≠ 1 := fun h => zero_ne_one (congrArg re h)

instance : Field ℂ where
  div_eq_mul_inv _ _ := rfl
  zero_ne_one := by exact zero_ne_one'
  inv_zero := by exact (inv_spec 0).1 rfl
  mul_inv_cancel := by exact (inv_spec _).2
  zpow_zero _ := rfl
  zpow_succ _ _ := rfl
  zpow_neg z := by
    have := zero_ne_one'
    refine zpowRec_neg (by have := inv_spec (z ^ 0); grind) fun w => ?_
    have := inv_spec w
    have := inv_spec w⁻¹
    by_cases w = 0 <;> by_cases w⁻¹ = 0 <;> grind

instance : IsCharP ℂ 0 where
  ofNat_ext_iff {m n} :=
    Iff.trans ⟨congrArg re, congrArg ofReal⟩ (IsCharP.ofNat_ext_iff (α := ℝ) 0 (x := m) (y := n))

@[simp] theorem I_mul_I : I * I = -1 := by partwise
theorem I_sq : I ^ 2 = -1 := by rw [pow_two, I_mul_I]
@[simp] theorem I_ne_zero : I ≠ 0 := fun h => one_ne_zero (congrArg im h)
theorem re_add_im (z : ℂ) : z.re + z.im * I = z := by partwise

/-! ## The real numbers inside -/

@[simp] theorem ofReal_zero : ((0 : ℝ) : ℂ) = 0 := rfl
@[simp] theorem ofReal_one : ((1 : ℝ) : ℂ) = 1 := rfl
@[simp] theorem ofReal_ofNat (n : Nat) : ofReal (no_index (OfNat.ofNat n)) = OfNat.ofNat n := rfl
@[simp] theorem ofReal_natCast (n : Nat) : ((n : ℝ) : ℂ) = n := rfl
@[simp] theorem ofReal_intCast (n : Int) : ((n : ℝ) : ℂ) = n := rfl
@[simp] theorem ofReal_inj : (x : ℂ) = y ↔ x = y := ⟨congrArg re, congrArg _⟩
@[simp] theorem ofReal_eq_zero : (x : ℂ) = 0 ↔ x = 0 := ofReal_inj (y := 0)
theorem ofReal_ne_zero : (x : ℂ) ≠ 0 ↔ x ≠ 0 := not_congr ofReal_eq_zero
@[simp] theorem ofReal_add (x y : ℝ) : ((x + y : ℝ) : ℂ) = x + y := by partwise
@[simp] theorem ofReal_sub (x y : ℝ) : ((x - y : ℝ) : ℂ) = x - y := by partwise
@[simp] theorem ofReal_mul (x y : ℝ) : ((x * y : ℝ) : ℂ) = x * y := by partwise
@[simp] theorem ofReal_neg (x : ℝ) : ((-x : ℝ) : ℂ) = -(x : ℂ) := by partwise

@[simp] theorem ofReal_inv (x : ℝ) : ((x⁻¹ : ℝ) : ℂ) = (x : ℂ)⁻¹ := by
  ext <;> simp [normSq]; grind

@[simp] theorem ofReal_div (x y : ℝ) : ((x / y : ℝ) : ℂ) = x / y := by simp [div_eq_mul_inv]

@[simp] theorem ofReal_pow (x : ℝ) (n : Nat) : ((x ^ n : ℝ) : ℂ) = (x : ℂ) ^ n := by
  induction n <;> simp [pow_succ, *]

@[simp] theorem ofReal_zpow (x : ℝ) (n : Int) : ((x ^ n : ℝ) : ℂ) = (x : ℂ) ^ n := by
  obtain ⟨k, rfl | rfl⟩ := n.eq_nat_or_neg <;> simp [zpow_neg, zpow_natCast]

theorem ofReal_sum (f : Nat → ℝ) (n : Nat) : ofReal (sum f n) = sum (fun i => ofReal (f i)) n := by
  induction n <;> simp [sum_succ, *]

@[simp] theorem div_ofReal_re (z : ℂ) (x : ℝ) : (z / x).re = z.re / x := by
  rw [div_eq_mul_inv, ← ofReal_inv, mul_re, ofReal_re, ofReal_im]; grind

@[simp] theorem div_ofReal_im (z : ℂ) (x : ℝ) : (z / x).im = z.im / x := by
  rw [div_eq_mul_inv, ← ofReal_inv, mul_im, ofReal_re, ofReal_im]; grind

@[simp] theorem div_ofNat_re (z : ℂ) (n : Nat) :
    (z / no_index (OfNat.ofNat n)).re = z.re / OfNat.ofNat n := div_ofReal_re z _

@[simp] theorem div_ofNat_im (z : ℂ) (n : Nat) :
    (z / no_index (OfNat.ofNat n)).im = z.im / OfNat.ofNat n := div_ofReal_im z _

/-! ## Conjugates -/

@[simp] theorem conj_ofReal (x : ℝ) : conj x = x := by partwise
@[simp] theorem conj_I : conj I = -I := by partwise
@[simp] theorem conj_conj (z : ℂ) : conj (conj z) = z := by partwise
theorem conj_add (z w : ℂ) : conj (z + w) = conj z + conj w := by partwise
theorem conj_sub (z w : ℂ) : conj (z - w) = conj z - conj w := by partwise
theorem conj_mul (z w : ℂ) : conj (z * w) = conj z * conj w := by partwise
theorem conj_inv (z : ℂ) : conj z⁻¹ = (conj z)⁻¹ := by ext <;> simp [normSq] <;> grind

theorem conj_div (z w : ℂ) : conj (z / w) = conj z / conj w := by
  simp only [div_eq_mul_inv, conj_mul, conj_inv]

theorem conj_pow (z : ℂ) (n : Nat) : conj (z ^ n) = conj z ^ n := by
  induction n with
  | zero => exact conj_ofReal 1
  | succ n ih => simp only [pow_succ, conj_mul, ih]

theorem mul_conj (z : ℂ) : z * conj z = normSq z := by unfold normSq; ext <;> simp [pow_two] <;> grind

end Complex

end Eml
