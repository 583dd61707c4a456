module

public import EmlLean.Algebra.Expr

/-!
# Sign analysis

`Signs` is a set of signs, and `Signs.Has s x` says that the sign of `x` is in it. Each arithmetic
operation has a counterpart on `Signs` that gives exactly the signs that its result can have.

* In: `Has.any`, `Has.const`, `Has.of_pos`, `Has.of_nonneg`, `Has.of_neg`, `Has.of_nonpos`,
  `Has.of_ne`.
* Steps: `Has.add`, `Has.sub`, `Has.neg`, `Has.mul`, `Has.div`, `Has.pow`, `Has.zpow`, `Has.meet`,
  `Has.mono`, `Has.congr`.
* Out: `Has.pos`, `Has.nonneg`, `Has.neg'`, `Has.nonpos`, `Has.ne`.
-/

@[expose] public section

namespace Eml.Algebra

open Lean.Grind Field.NormNum

theorem pow_of_neg {x : ℝ} (h : x < 0) (n : Nat) :
    (n % 2 = 0 → 0 < x ^ n) ∧ (n % 2 = 1 → x ^ n < 0) := by
  induction n with
  | zero => simp
  | succ n ih =>
    exact ⟨fun _ => mul_pos_of_neg_of_neg (ih.2 (by omega)) h,
      fun _ => mul_neg_of_pos_of_neg (ih.1 (by omega)) h⟩

/-- The signs that a number may have. -/
structure Signs where
  /-- It may be negative. -/
  neg : Bool
  /-- It may be zero. -/
  zero : Bool
  /-- It may be positive. -/
  pos : Bool

namespace Signs

/-- The sign of `x` is one of `s`. -/
structure Has (s : Signs) (x : ℝ) : Prop where
  /-- If `x` is negative, `s` allows that. -/
  ifNeg : x < 0 → s.neg
  /-- If `x` is zero, `s` allows that. -/
  ifZero : x = 0 → s.zero
  /-- If `x` is positive, `s` allows that. -/
  ifPos : 0 < x → s.pos

/-- Every sign of `s` is a sign of `t`. -/
def le (s t : Signs) : Bool := (!s.neg || t.neg) && (!s.zero || t.zero) && (!s.pos || t.pos)

/-- The signs in both sets. -/
def meet (s t : Signs) : Signs := ⟨s.neg && t.neg, s.zero && t.zero, s.pos && t.pos⟩

/-- The signs of a negative. -/
def opposite (s : Signs) : Signs := ⟨s.pos, s.zero, s.neg⟩

/-- There is some sign. -/
def nonempty (s : Signs) : Bool := s.neg || s.zero || s.pos

/-- The signs of a sum. -/
def add (s t : Signs) : Signs where
  neg := s.neg && t.nonempty || t.neg && s.nonempty
  zero := s.zero && t.zero || s.neg && t.pos || s.pos && t.neg
  pos := s.pos && t.nonempty || t.pos && s.nonempty

/-- The signs of a product, and of a quotient. -/
def mul (s t : Signs) : Signs where
  neg := s.neg && t.pos || s.pos && t.neg
  zero := s.zero && t.nonempty || t.zero && s.nonempty
  pos := s.pos && t.pos || s.neg && t.neg

/-- The signs of an `n`th power. -/
def pow (s : Signs) (n : Nat) : Signs :=
  bif n.beq 0 then ⟨false, false, s.nonempty⟩
  else bif (n % 2).beq 0 then ⟨false, s.zero, s.neg || s.pos⟩ else s

/-- The signs of an integer power. Zero to a negative power is zero. -/
def zpow (s : Signs) (k : Int) : Signs := s.pow k.natAbs

/-- The expression has no atom, and the sign of its value is one of `s`. -/
def allows (s : Signs) (e : Expr) : Bool :=
  e.isConst && if e.value.num < 0 then s.neg else if e.value.num = 0 then s.zero else s.pos

namespace Has

variable {s t : Signs} {x y : ℝ}

/-! ## From facts to signs -/

theorem any (x : ℝ) : Has ⟨true, true, true⟩ x := by constructor <;> simp
theorem of_pos (h : 0 < x) : Has ⟨false, false, true⟩ x := by constructor <;> grind
theorem of_nonneg (h : 0 ≤ x) : Has ⟨false, true, true⟩ x := by constructor <;> grind
theorem of_neg (h : x < 0) : Has ⟨true, false, false⟩ x := by constructor <;> grind
theorem of_nonpos (h : x ≤ 0) : Has ⟨true, true, false⟩ x := by constructor <;> grind
theorem of_ne (h : x ≠ 0) : Has ⟨true, false, true⟩ x := by constructor <;> grind

/-! ## From signs to facts -/

theorem cases (h : Has s x) : x < 0 ∧ s.neg ∨ x = 0 ∧ s.zero ∨ 0 < x ∧ s.pos := by
  obtain k | k | k := lt_trichotomy x 0
  · exact .inl ⟨k, h.ifNeg k⟩
  · exact .inr (.inl ⟨k, h.ifZero k⟩)
  · exact .inr (.inr ⟨k, h.ifPos k⟩)

theorem pos (h : Has s x) (hs : (s.neg || s.zero) = false) : 0 < x := by have := h.cases; grind
theorem nonneg (h : Has s x) (hs : s.neg = false) : 0 ≤ x := by have := h.cases; grind
theorem neg' (h : Has s x) (hs : (s.zero || s.pos) = false) : x < 0 := by have := h.cases; grind
theorem nonpos (h : Has s x) (hs : s.pos = false) : x ≤ 0 := by have := h.cases; grind
theorem ne (h : Has s x) (hs : s.zero = false) : x ≠ 0 := by have := h.cases; grind

/-! ## Steps -/

theorem congr (h : Has s x) (e : x = y) : Has s y := e ▸ h

theorem mono (t : Signs) (h : Has s x) (hs : s.le t = true) : Has t x := by
  have := h.cases
  constructor <;> grind [le]

theorem meet (h : Has s x) (k : Has t x) : Has (s.meet t) x := by
  cases h; cases k
  constructor <;> simp_all [Signs.meet]

theorem neg (h : Has s x) : Has s.opposite (-x) :=
  ⟨fun _ => h.ifPos (by grind), fun _ => h.ifZero (by grind), fun _ => h.ifNeg (by grind)⟩

theorem add (h : Has s x) (k : Has t y) : Has (s.add t) (x + y) := by
  obtain h | h | h := h.cases <;> obtain k | k | k := k.cases <;> constructor <;>
    simp [Signs.add, nonempty, h.2, k.2] <;> grind

theorem sub (h : Has s x) (k : Has t y) : Has (s.add t.opposite) (x - y) :=
  (h.add k.neg).congr (sub_eq_add_neg x y).symm

theorem mul (h : Has s x) (k : Has t y) : Has (s.mul t) (x * y) := by
  obtain ⟨a, h⟩ | ⟨rfl, h⟩ | ⟨a, h⟩ := h.cases <;> obtain ⟨b, k⟩ | ⟨rfl, k⟩ | ⟨b, k⟩ := k.cases
  case inl.inl => exact (of_pos (mul_pos_of_neg_of_neg a b)).mono _ (by simp [le, Signs.mul, h, k])
  case inl.inr.inr =>
    exact (of_neg (mul_neg_of_neg_of_pos a b)).mono _ (by simp [le, Signs.mul, h, k])
  case inr.inr.inl =>
    exact (of_neg (mul_neg_of_pos_of_neg a b)).mono _ (by simp [le, Signs.mul, h, k])
  case inr.inr.inr.inr => exact (of_pos (mul_pos a b)).mono _ (by simp [le, Signs.mul, h, k])
  all_goals constructor <;> simp [Signs.mul, nonempty, *]

theorem inv (h : Has s x) : Has s x⁻¹ :=
  ⟨h.ifNeg ∘ inv_lt_zero.1, h.ifZero ∘ Field.inv_eq_zero_iff.1, h.ifPos ∘ inv_pos.1⟩

theorem div (h : Has s x) (k : Has t y) : Has (s.mul t) (x / y) :=
  (h.mul k.inv).congr (div_eq_mul_inv x y).symm

theorem pow (h : Has s x) (n : Nat) : Has (s.pow n) (x ^ n) := by
  simp only [Signs.pow, Bool.cond_eq_ite, Nat.beq_eq, nonempty]
  obtain ⟨hx, hs⟩ | ⟨hx, hs⟩ | ⟨hx, hs⟩ := h.cases
  · have := pow_of_neg hx n
    generalize x ^ n = y at this
    constructor <;> grind
  · by_cases zero : n = 0 <;> constructor <;> simp [hx, zero, zero_pow, hs] <;> grind
  · have := pow_pos hx n
    generalize x ^ n = y at this
    constructor <;> grind

theorem zpow (h : Has s x) (k : Int) : Has (s.zpow k) (x ^ k) := by
  obtain ⟨n, rfl | rfl⟩ := k.eq_nat_or_neg
  · simpa [Signs.zpow, zpow_natCast] using h.pow n
  · simpa [Signs.zpow, zpow_neg, zpow_natCast] using (h.pow n).inv

/-- The sign of an expression without atoms. Prove `h` by `decide +kernel`. -/
theorem const (e : Expr) (s : Signs) (h : s.allows e = true) : Has s (e.denote (.leaf 0)) := by
  simp only [allows, Bool.and_eq_true] at h
  rw [Expr.denote_of_isConst _ h.1]
  have num : Has s (e.value.num : ℝ) := by
    constructor <;> simp only [← Real.intCast_zero, Real.intCast_lt, Real.intCast_inj] <;> grind
  refine (num.div (of_pos (Real.natCast_pos.2 e.value.den_pos))).mono s ?_
  simp [le, Signs.mul, nonempty]

example (x : ℝ) : 0 < x ^ 2 + 1 / 3 :=
  have third := const (.div (.nat 1) (.nat 3)) ⟨false, false, true⟩ (by decide +kernel)
  (((any x).pow 2).add third).pos rfl

end Has

end Signs

end Eml.Algebra
