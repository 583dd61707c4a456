module

public import EmlLean.Algebra.Expr

/-!
# Intervals of scaled integers

An `Interval p` has integer end points, in units of `2⁻ᵖ`. Each operation rounds outwards, and has
a lemma `mem_…`: if the arguments lie in their intervals, then the result lies in the result.
An operation that can fail returns an `Option`, and its lemma is stated with `Encloses`.
-/

@[expose] public section

namespace Eml.Enclosure

/-- If there is an answer, then it contains `x`. -/
def Encloses {α A : Type} [Membership α A] (answer : Option A) (x : α) : Prop :=
  ∀ a, answer = some a → x ∈ a

namespace Encloses

variable {α β A B : Type} [Membership α A] [Membership β B] {x : α} {y : β} {o o' : Option A}

protected theorem none : Encloses (none : Option A) x := nofun

protected theorem some {a : A} (h : x ∈ a) : Encloses (some a) x := by rintro _ ⟨⟩; exact h

protected theorem bind {f : A → Option B} (h : Encloses o x) (k : ∀ a, x ∈ a → Encloses (f a) y) :
    Encloses (o.bind f) y := by
  cases o with
  | none => exact .none
  | some a => exact k a (h a rfl)

protected theorem map {f : A → B} (h : Encloses o x) (k : ∀ a, x ∈ a → y ∈ f a) :
    Encloses (o.map f) y := by
  cases o with
  | none => exact .none
  | some a => exact .some (k a (h a rfl))

protected theorem ite {c : Prop} [Decidable c] (h : c → Encloses o x) (k : ¬c → Encloses o' x) :
    Encloses (if c then o else o') x := by
  split <;> simp_all

protected theorem orElse {f : Unit → Option A} (h : Encloses o x) (k : Encloses (f ()) x) :
    Encloses (o.orElse f) x := by
  cases o <;> assumption

end Encloses

/-- The number of units of `2⁻ᵖ` in 1. -/
def unit (p : Nat) : Int := (1 <<< p : Nat)

theorem unit_eq (p : Nat) : unit p = 2 ^ p := by simp [unit, Nat.one_shiftLeft]

@[simp] theorem cast_unit (p : Nat) : (unit p : ℝ) = 2 ^ p := by simp [unit_eq]

theorem scale_pos (p : Nat) : (0 : ℝ) < 2 ^ p := pow_pos zero_lt_two p

theorem cast_le {i j : Int} (h : i ≤ j) : (i : ℝ) ≤ j := Real.intCast_le.2 h

/-- Integer division rounds down, by less than 1. -/
theorem floor_div (a : Int) {b : Int} (h : 0 < b) :
    (a / b : Int) * (b : ℝ) ≤ a ∧ (a : ℝ) ≤ ((a / b : Int) + 1) * (b : ℝ) :=
  ⟨by simpa using cast_le (Int.ediv_mul_le a (Int.ne_of_gt h)),
    by simpa using cast_le (Int.le_of_lt (Int.lt_ediv_add_one_mul_self a h))⟩

theorem floor_shift (a : Int) (p : Nat) :
    (a >>> p : Int) * (2 : ℝ) ^ p ≤ a ∧ (a : ℝ) ≤ ((a >>> p : Int) + 1) * (2 : ℝ) ^ p := by
  simpa [Int.shiftRight_eq_div_pow] using floor_div a (b := 2 ^ p) (Int.pow_pos (by decide))

/-- The real numbers from `lo / 2 ^ p` to `hi / 2 ^ p`. -/
structure Interval (p : Nat) where
  /-- The lower end, in units of `2⁻ᵖ`. -/
  lo : Int
  /-- The upper end, in units of `2⁻ᵖ`. -/
  hi : Int
  deriving DecidableEq

namespace Interval

variable {p : Nat} {a b : Interval p} {x y : ℝ}

instance : Membership ℝ (Interval p) := ⟨fun a x => a.lo ≤ x * 2 ^ p ∧ x * 2 ^ p ≤ a.hi⟩

theorem mem_def : x ∈ a ↔ a.lo ≤ x * 2 ^ p ∧ x * 2 ^ p ≤ a.hi := .rfl

/-! ## Signs -/

theorem le_of_hi_le_lo (hx : x ∈ a) (hy : y ∈ b) (h : a.hi ≤ b.lo) : x ≤ y :=
  (mul_le_mul_right (scale_pos p)).1 (le_trans hx.2 (le_trans (cast_le h) hy.1))

theorem lt_of_hi_lt_lo (hx : x ∈ a) (hy : y ∈ b) (h : a.hi < b.lo) : x < y :=
  (mul_lt_mul_right (scale_pos p)).1
    (lt_of_le_of_lt hx.2 (lt_of_lt_of_le (Real.intCast_lt.2 h) hy.1))

/-- The single number `n / 2 ^ p`. -/
def point (n : Int) : Interval p := ⟨n, n⟩

theorem mem_point (n : Int) : (n : ℝ) / 2 ^ p ∈ (point n : Interval p) := by
  simp [mem_def, point, div_mul_cancel _ (ne_of_gt (scale_pos p))]

instance (n : Nat) : OfNat (Interval p) n := ⟨point (n <<< p : Nat)⟩

theorem mem_ofNat (n : Nat) : (OfNat.ofNat n : ℝ) ∈ (OfNat.ofNat n : Interval p) := by
  change (n : ℝ) ∈ (point (n <<< p : Nat) : Interval p)
  simp [mem_def, point, Nat.shiftLeft_eq]

theorem mem_zero : (0 : ℝ) ∈ (point 0 : Interval p) := by simp [mem_def, point]

theorem pos (h : x ∈ a) (k : 0 < a.lo) : 0 < x := lt_of_hi_lt_lo mem_zero h k
theorem nonneg (h : x ∈ a) (k : 0 ≤ a.lo) : 0 ≤ x := le_of_hi_le_lo mem_zero h k
theorem negative (h : x ∈ a) (k : a.hi < 0) : x < 0 := lt_of_hi_lt_lo h mem_zero k
theorem nonpos (h : x ∈ a) (k : a.hi ≤ 0) : x ≤ 0 := le_of_hi_le_lo h mem_zero k

theorem eq_zero (h : x ∈ a) (k : a = point 0) : x = 0 := by
  subst k
  exact le_antisymm (nonpos h (Int.le_refl 0)) (nonneg h (Int.le_refl 0))

/-- A number between a member of `a` and a member of `b`. -/
theorem mem_between {z : ℝ} (hx : x ∈ a) (hy : y ∈ b) (h : x ≤ z) (k : z ≤ y) :
    z ∈ (⟨a.lo, b.hi⟩ : Interval p) :=
  ⟨le_trans hx.1 ((mul_le_mul_right (scale_pos p)).2 h),
    le_trans ((mul_le_mul_right (scale_pos p)).2 k) hy.2⟩

/-! ## Exact operations -/

instance : Add (Interval p) := ⟨fun a b => ⟨a.lo + b.lo, a.hi + b.hi⟩⟩
instance : Neg (Interval p) := ⟨fun a => ⟨-a.hi, -a.lo⟩⟩
instance : Sub (Interval p) := ⟨fun a b => a + -b⟩

theorem mem_add (hx : x ∈ a) (hy : y ∈ b) : x + y ∈ a + b := by
  change _ ∈ Interval.mk _ _
  simp only [mem_def, Real.intCast_add] at *
  grind

theorem mem_neg (hx : x ∈ a) : -x ∈ -a := by
  change _ ∈ Interval.mk _ _
  simp only [mem_def, Real.intCast_neg] at *
  grind

theorem mem_sub (hx : x ∈ a) (hy : y ∈ b) : x - y ∈ a - b :=
  sub_eq_add_neg x y ▸ mem_add hx (mem_neg hy)

/-- The intersection. -/
def meet (a b : Interval p) : Interval p := ⟨max a.lo b.lo, min a.hi b.hi⟩

theorem mem_meet (ha : x ∈ a) (hb : x ∈ b) : x ∈ a.meet b := by
  simp only [mem_def, meet, Int.max_def, Int.min_def] at *
  constructor <;> split <;> simp [*]

/-- The part that is not negative. -/
def clip (a : Interval p) : Interval p := ⟨max a.lo 0, a.hi⟩

theorem mem_clip (hx : x ∈ a) (h : 0 ≤ x) : x ∈ a.clip := by
  have := mul_nonneg h (le_of_lt (scale_pos p))
  simp only [mem_def, clip, Int.max_def] at *
  split <;> simp [*]

/-- The largest absolute value of a member, in units. -/
def size (a : Interval p) : Int := max a.hi (-a.lo)

theorem abs_le_size (hx : x ∈ a) : |x * 2 ^ p| ≤ a.size := by
  have lo := cast_le (show -a.size ≤ a.lo by unfold size; omega)
  exact abs_le.2 ⟨le_trans (by simpa using lo) hx.1, le_trans hx.2 (cast_le (Int.le_max_left ..))⟩

/-- The numbers that are no larger in absolute value than some member. -/
def symmetric (a : Interval p) : Interval p := ⟨-a.size, a.size⟩

theorem mem_symmetric (hx : x ∈ a) (h : |y| ≤ |x|) : y ∈ a.symmetric := by
  have : |y * 2 ^ p| ≤ |x * 2 ^ p| := by
    simpa only [abs_mul] using mul_le_mul_of_nonneg_right h (abs_nonneg _)
  simpa [mem_def, symmetric] using abs_le.1 (le_trans this (abs_le_size hx))

/-- The middle, rounded down. -/
def mid (a : Interval p) : Int := (a.lo + a.hi) / 2

/-- The same interval in finer units. -/
def refine (g : Nat) (a : Interval p) : Interval (p + g) := ⟨a.lo * unit g, a.hi * unit g⟩

theorem mem_refine (g : Nat) (hx : x ∈ a) : x ∈ a.refine g := by
  simpa [mem_def, refine, pow_add, ← mul_assoc, mul_le_mul_right (scale_pos g)] using hx

/-- An interval in coarser units around `a`. -/
def round {g : Nat} (a : Interval (p + g)) : Interval p := ⟨a.lo >>> g, -(-a.hi) >>> g⟩

theorem mem_round {g : Nat} {a : Interval (p + g)} (hx : x ∈ a) : x ∈ a.round := by
  have lo := (floor_shift a.lo g).1
  have hi := (floor_shift (-a.hi) g).1
  simp only [mem_def, round, pow_add, Real.intCast_neg] at *
  constructor <;> apply (mul_le_mul_right (scale_pos g)).1 <;> grind

end Interval

end Eml.Enclosure
