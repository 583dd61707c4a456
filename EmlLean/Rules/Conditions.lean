module
public import EmlLean.Algebra.Signs
public import EmlLean.Analysis

/-!
# Small steps of a certificate

* `Congr`: replacing the arguments of an operation by equal ones.
* `Compare`: moving between comparisons, and from a product to its factors.
* `Algebra.Signs.Has`: the signs of functions, as `pyeml/rules/signs.py` lists them.
-/

public section

namespace Eml

namespace Congr

variable {α : Type} [Lean.Grind.Field α] {a b x y : α}

theorem add (h : a = x) (k : b = y) : a + b = x + y := by rw [h, k]
theorem sub (h : a = x) (k : b = y) : a - b = x - y := by rw [h, k]
theorem mul (h : a = x) (k : b = y) : a * b = x * y := by rw [h, k]
theorem div (h : a = x) (k : b = y) : a / b = x / y := by rw [h, k]
theorem neg (h : a = x) : -a = -x := by rw [h]
theorem pow (h : a = x) (n : Nat) : a ^ n = x ^ n := by rw [h]
theorem zpow (h : a = x) (n : Int) : a ^ n = x ^ n := by rw [h]
omit [Lean.Grind.Field α]

theorem unary (f : α → α) (h : a = x) : f a = f x := by rw [h]
theorem binary (f : α → α → α) (h : a = x) (k : b = y) : f a b = f x y := by rw [h, k]
theorem ne (h : a = x) (k : b = y) (apart : x ≠ y) : a ≠ b := by rwa [h, k]

end Congr

variable {a b x y : ℝ}

namespace Compare

theorem sub_pos (x y : ℝ) : 0 < y - x ↔ x < y := by grind
theorem sub_nonneg (x y : ℝ) : 0 ≤ y - x ↔ x ≤ y := by grind
theorem sub_ne (x y : ℝ) : x - y ≠ 0 ↔ x ≠ y := by grind
theorem sub_eq (x y : ℝ) : x - y = 0 ↔ x = y := by grind

theorem ne_or_zero (x : ℝ) : x ≠ 0 ∨ x = 0 := by grind
theorem pos_or_nonpos (x : ℝ) : 0 < x ∨ x ≤ 0 := by grind

theorem left_ne (h : x * y ≠ 0) : x ≠ 0 := by grind
theorem right_ne (h : x * y ≠ 0) : y ≠ 0 := by grind

theorem base_ne {n : Nat} (h : x ^ n ≠ 0) (hn : n ≠ 0) : x ≠ 0 :=
  fun e => h (by rw [e, zero_pow hn])

theorem base_ne_int {n : Int} (h : x ^ n ≠ 0) (hn : n ≠ 0) : x ≠ 0 :=
  fun e => h (by rw [e, Algebra.zero_zpow hn])

theorem base_eq {n : Nat} (h : x ^ n = 0) : x = 0 := Classical.byContradiction (pow_ne_zero n · h)

theorem base_eq_int {n : Int} (h : x ^ n = 0) : x = 0 :=
  Classical.byContradiction (zpow_ne_zero n · h)

theorem pos_of_sqrt_ne (h : Real.sqrt x ≠ 0) : 0 < x :=
  Real.sqrt_pos.1 (by have := Real.sqrt_nonneg x; grind)

theorem power_of_pos (y : ℝ) (h : 0 < x) : 0 < x ∨ x = 0 ∧ 0 < y := .inl h
theorem power_of_nonneg (hx : 0 ≤ x) (hy : 0 < y) : 0 < x ∨ x = 0 ∧ 0 < y := by grind
theorem nonneg_of_power (h : 0 < x ∨ x = 0 ∧ 0 < y) : 0 ≤ x := by grind

theorem power_congr (h : 0 < a ∨ a = 0 ∧ 0 < b) (hx : a = x) (hy : b = y) :
    0 < x ∨ x = 0 ∧ 0 < y := hx ▸ hy ▸ h

end Compare

namespace Algebra.Signs.Has

theorem of_zero (h : x = 0) : Has ⟨false, true, false⟩ x := by constructor <;> grind

theorem eq_zero {s : Signs} (h : Has s x) (hs : (s.neg || s.pos) = false) : x = 0 := by
  have := h.cases; grind

theorem elim {p : Prop} (h : Has ⟨false, false, false⟩ x) : p := by have := h.cases; grind

theorem pi : Has ⟨false, false, true⟩ π := of_pos Real.pi_pos

theorem exp (x : ℝ) : Has ⟨false, false, true⟩ (Real.exp x) := of_pos (Real.exp_pos x)

theorem sqrt (x : ℝ) : Has ⟨false, true, true⟩ (Real.sqrt x) := of_nonneg (Real.sqrt_nonneg x)

theorem sqrt_pos (x : ℝ) (h : Has ⟨false, false, true⟩ x) : Has ⟨false, false, true⟩ (Real.sqrt x) :=
  of_pos (Real.sqrt_pos.2 (h.pos rfl))

theorem rpow_pos (x y : ℝ) (h : Has ⟨false, false, true⟩ x) :
    Has ⟨false, false, true⟩ (Real.rpow x y) :=
  Real.rpow_def_of_pos (h.pos rfl) y ▸ exp _

theorem rpow (x y : ℝ) (_ : Has ⟨false, true, true⟩ x) : Has ⟨false, true, true⟩ (Real.rpow x y) := by
  by_cases hx : 0 < x
  · exact mono _ (rpow_pos x y (of_pos hx)) rfl
  · exact of_nonneg (by unfold Real.rpow; grind)

theorem arccos (x : ℝ) : Has ⟨false, true, true⟩ (Real.arccos x) := of_nonneg (Real.arccos_nonneg x)

theorem arctan_pos (x : ℝ) (h : Has ⟨false, false, true⟩ x) :
    Has ⟨false, false, true⟩ (Real.arctan x) :=
  of_pos (Real.arctan_pos (h.pos rfl))

end Algebra.Signs.Has

end Eml
