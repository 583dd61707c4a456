module

/-!
# Identities in a field

The algebra that ℝ and ℂ share, stated for core's `Lean.Grind.Field`: a small `simp` set, the laws
of powers, and finite sums. `grind` proves any other identity.
-/

public section

namespace Eml

open Lean.Grind

/-- Integer powers, from natural powers and the inverse. -/
@[expose] def zpowRec {α : Type} [Pow α Nat] [Inv α] (a : α) : Int → α
  | .ofNat n => a ^ n
  | .negSucc n => (a ^ (n + 1))⁻¹

theorem zpowRec_neg {α : Type} [Pow α Nat] [Inv α] {a : α} (h₀ : (a ^ 0)⁻¹ = a ^ 0)
    (h : ∀ b : α, b⁻¹⁻¹ = b) : ∀ n : Int, zpowRec a (-n) = (zpowRec a n)⁻¹
  | .ofNat 0 => h₀.symm
  | .ofNat (_ + 1) => rfl
  | .negSucc _ => (h _).symm

variable {α : Type} [Field α]

theorem add_comm (a b : α) : a + b = b + a := by grind
theorem add_assoc (a b c : α) : a + b + c = a + (b + c) := by grind
theorem mul_comm (a b : α) : a * b = b * a := by grind
theorem mul_assoc (a b c : α) : a * b * c = a * (b * c) := by grind
theorem mul_add (a b c : α) : a * (b + c) = a * b + a * c := by grind
theorem add_mul (a b c : α) : (a + b) * c = a * c + b * c := by grind
theorem two_mul (a : α) : 2 * a = a + a := by grind
theorem sub_eq_add_neg (a b : α) : a - b = a + -b := by grind
theorem neg_sub (a b : α) : -(a - b) = b - a := by grind
theorem div_eq_mul_inv (a b : α) : a / b = a * b⁻¹ := Field.div_eq_mul_inv a b
theorem one_div (a : α) : 1 / a = a⁻¹ := by grind
theorem mul_inv_cancel {a : α} (h : a ≠ 0) : a * a⁻¹ = 1 := Field.mul_inv_cancel h
theorem div_mul_cancel (a : α) {b : α} (h : b ≠ 0) : a / b * b = a := Field.div_mul_cancel h

@[simp] theorem add_zero (a : α) : a + 0 = a := by grind
@[simp] theorem zero_add (a : α) : 0 + a = a := by grind
@[simp] theorem sub_zero (a : α) : a - 0 = a := by grind
@[simp] theorem zero_sub (a : α) : 0 - a = -a := by grind
@[simp] theorem sub_self (a : α) : a - a = 0 := by grind
@[simp] theorem neg_zero : -(0 : α) = 0 := by grind
@[simp] theorem neg_neg (a : α) : - -a = a := by grind
@[simp] theorem mul_zero (a : α) : a * 0 = 0 := by grind
@[simp] theorem zero_mul (a : α) : 0 * a = 0 := by grind
@[simp] theorem mul_one (a : α) : a * 1 = a := by grind
@[simp] theorem one_mul (a : α) : 1 * a = a := by grind
@[simp] theorem neg_mul (a b : α) : -a * b = -(a * b) := by grind
@[simp] theorem mul_neg (a b : α) : a * -b = -(a * b) := by grind
@[simp] theorem inv_zero : (0 : α)⁻¹ = 0 := Field.inv_zero
@[simp] theorem inv_one : (1 : α)⁻¹ = 1 := Field.inv_one
@[simp] theorem inv_inv (a : α) : a⁻¹⁻¹ = a := Field.inv_inv a
@[simp] theorem div_zero (a : α) : a / 0 = 0 := Field.div_zero
@[simp] theorem zero_div (a : α) : 0 / a = 0 := by simp [div_eq_mul_inv]
@[simp] theorem div_one (a : α) : a / 1 = a := by simp [div_eq_mul_inv]
@[simp] theorem zero_ne_one : (0 : α) ≠ 1 := Field.zero_ne_one
@[simp] theorem one_ne_zero : (1 : α) ≠ 0 := zero_ne_one.symm

theorem mul_eq_zero {a b : α} : a * b = 0 ↔ a = 0 ∨ b = 0 :=
  ⟨Field.of_mul_eq_zero, by rintro (rfl | rfl) <;> simp⟩

theorem mul_ne_zero {a b : α} (ha : a ≠ 0) (hb : b ≠ 0) : a * b ≠ 0 := by
  simp [mul_eq_zero, ha, hb]

theorem inv_ne_zero {a : α} (h : a ≠ 0) : a⁻¹ ≠ 0 := mt Field.inv_eq_zero_iff.1 h

theorem div_ne_zero {a b : α} (ha : a ≠ 0) (hb : b ≠ 0) : a / b ≠ 0 :=
  div_eq_mul_inv a b ▸ mul_ne_zero ha (inv_ne_zero hb)

/-! ## Powers -/

@[simp] theorem pow_zero (a : α) : a ^ 0 = 1 := Semiring.pow_zero a
@[simp] theorem pow_one (a : α) : a ^ 1 = a := Semiring.pow_one a
@[simp] theorem one_pow (n : Nat) : (1 : α) ^ n = 1 := Semiring.one_pow n
theorem pow_succ (a : α) (n : Nat) : a ^ (n + 1) = a ^ n * a := Semiring.pow_succ a n
theorem pow_two (a : α) : a ^ 2 = a * a := Semiring.pow_two a
theorem pow_add (a : α) (m n : Nat) : a ^ (m + n) = a ^ m * a ^ n := Semiring.pow_add a m n
theorem mul_pow (a b : α) (n : Nat) : (a * b) ^ n = a ^ n * b ^ n := CommSemiring.mul_pow a b n
theorem pow_ne_zero {a : α} (n : Nat) (h : a ≠ 0) : a ^ n ≠ 0 := mt (Field.of_pow_eq_zero a n) h
theorem zpow_natCast (a : α) (n : Nat) : a ^ (n : Int) = a ^ n := Field.zpow_natCast a n
theorem zpow_neg (a : α) (n : Int) : a ^ (-n) = (a ^ n)⁻¹ := Field.zpow_neg a n

theorem zero_pow {n : Nat} (h : n ≠ 0) : (0 : α) ^ n = 0 := by
  cases n <;> simp_all [pow_succ]

theorem zpow_ne_zero {a : α} (n : Int) (h : a ≠ 0) : a ^ n ≠ 0 := by
  obtain ⟨k, rfl | rfl⟩ := n.eq_nat_or_neg <;>
    simp [zpow_neg, zpow_natCast, inv_ne_zero, pow_ne_zero k h]

/-! ## Finite sums -/

/-- `sum f n` is `f 0 + ⋯ + f (n - 1)`. -/
@[expose] def sum (f : Nat → α) : Nat → α
  | 0 => 0
  | n + 1 => sum f n + f n

@[simp] theorem sum_zero (f : Nat → α) : sum f 0 = 0 := rfl

theorem sum_succ (f : Nat → α) (n : Nat) : sum f (n + 1) = sum f n + f n := rfl

theorem sum_succ' (f : Nat → α) (n : Nat) : sum f (n + 1) = f 0 + sum (fun i => f (i + 1)) n := by
  induction n <;> grind [sum]

theorem sum_congr {f g : Nat → α} {n : Nat} (h : ∀ i < n, f i = g i) : sum f n = sum g n := by
  induction n <;> grind [sum]

theorem sum_add_sum (f g : Nat → α) (n : Nat) :
    sum f n + sum g n = sum (fun i => f i + g i) n := by
  induction n <;> grind [sum]

theorem mul_sum (c : α) (f : Nat → α) (n : Nat) : c * sum f n = sum (fun i => c * f i) n := by
  induction n <;> grind [sum]

end Eml
