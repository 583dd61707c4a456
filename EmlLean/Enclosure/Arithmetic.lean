module

public import EmlLean.Enclosure.Guess
public import EmlLean.Enclosure.Interval

/-!
# Products, quotients and powers of intervals

`mem_mul`, `mem_sqr`, `encloses_div`, `encloses_pow` and `encloses_zpow`. `encloses_monotone` makes
an enclosure that is good on narrow intervals good on wide ones too, for a monotone function.
-/

@[expose] public section

namespace Eml.Enclosure.Interval

variable {p : Nat} {a b : Interval p} {x y : ℝ}

/-- A linear function takes its extremes at the ends. -/
theorem mul_between {l h c m M : ℝ} (hx : l ≤ x ∧ x ≤ h) (hl : m ≤ l * c ∧ l * c ≤ M)
    (hh : m ≤ h * c ∧ h * c ≤ M) : m ≤ c * x ∧ c * x ≤ M := by
  obtain k | k := le_total 0 c
  · have := mul_le_mul_of_nonneg_right hx.1 k
    have := mul_le_mul_of_nonneg_right hx.2 k
    grind
  · have := mul_le_mul_of_nonneg_right hx.1 (show 0 ≤ -c by grind)
    have := mul_le_mul_of_nonneg_right hx.2 (show 0 ≤ -c by grind)
    grind

/-- The exact product, in squared units. -/
def product (a b : Interval p) : Interval (p + p) :=
  if 0 ≤ a.lo ∧ 0 ≤ b.lo then ⟨a.lo * b.lo, a.hi * b.hi⟩ else
    let (s, t, u, v) := (b.lo * a.lo, b.hi * a.lo, b.lo * a.hi, b.hi * a.hi)
    ⟨min (min s t) (min u v), max (max s t) (max u v)⟩

theorem mem_product (hx : x ∈ a) (hy : y ∈ b) : x * y ∈ a.product b := by
  rw [mem_def, show x * y * 2 ^ (p + p) = y * 2 ^ p * (x * 2 ^ p) by rw [pow_add]; grind, product]
  split
  next h =>
    have ha := Real.intCast_nonneg.2 h.1
    have hb := Real.intCast_nonneg.2 h.2
    simp only [Real.intCast_mul, mul_comm (y * 2 ^ p)]
    exact ⟨mul_le_mul hx.1 hy.1 hb (le_trans ha hx.1),
      mul_le_mul hx.2 hy.2 (le_trans hb hy.1) (le_trans ha (le_trans hx.1 hx.2))⟩
  · refine mul_between hx (mul_between hy ?_ ?_) (mul_between hy ?_ ?_) <;>
      simp only [← Real.intCast_mul, Real.intCast_le] <;> omega

instance : Mul (Interval p) := ⟨fun a b => (a.product b).round⟩

theorem mem_mul (hx : x ∈ a) (hy : y ∈ b) : x * y ∈ a * b := mem_round (mem_product hx hy)

/-- The square, which is never negative. -/
def sqr (a : Interval p) : Interval p := (a * a).clip

theorem mem_sqr (hx : x ∈ a) : x ^ 2 ∈ a.sqr :=
  mem_clip (pow_two x ▸ mem_mul hx hx) (sq_nonneg x)

/-- Half of an interval. -/
def half (a : Interval p) : Interval p := round (g := 1) ⟨a.lo, a.hi⟩

theorem mem_half (hx : x ∈ a) : x / 2 ∈ a.half := by
  refine mem_round ?_
  simp only [mem_def, pow_succ] at *
  grind

/-- The lower end of a quotient by a positive interval. -/
def quotientLo (a b : Interval p) : Int := a.lo * unit p / if 0 ≤ a.lo then b.hi else b.lo

theorem quotientLo_le (hx : x ∈ a) (hy : y ∈ b) (h : 0 < b.lo) :
    quotientLo a b ≤ x / y * 2 ^ p := by
  have hs := scale_pos p
  have hy₀ := pos hy h
  have le : b.lo ≤ b.hi := Real.intCast_le.1 (le_trans hy.1 hy.2)
  have key : (quotientLo a b : ℝ) * (y * 2 ^ p) ≤ a.lo * 2 ^ p := by
    unfold quotientLo
    split
    next k =>
      have sign : 0 ≤ a.lo * unit p / b.hi :=
        Int.ediv_nonneg (Int.mul_nonneg k (Int.natCast_nonneg _)) (by omega)
      exact le_trans (mul_le_mul_of_nonneg_left hy.2 (Real.intCast_nonneg.2 sign))
        (by simpa using (floor_div (a.lo * unit p) (b := b.hi) (by omega)).1)
    next k =>
      have sign : a.lo * unit p / b.lo ≤ 0 := Int.ediv_nonpos_of_nonpos_of_neg
        (Int.mul_nonpos_of_nonpos_of_nonneg (by omega) (Int.natCast_nonneg _)) h
      have := mul_le_mul_of_nonneg_left hy.1 (Real.intCast_nonneg.2 (Int.neg_nonneg.2 sign))
      refine le_trans ?_ (by simpa using (floor_div (a.lo * unit p) h).1)
      simp only [Real.intCast_neg, neg_mul] at this
      grind
  rw [← mul_assoc, mul_le_mul_right hs, ← le_div_iff hy₀] at key
  refine le_trans key ((div_le_iff hy₀).2 (le_trans hx.1 ?_))
  rw [mul_assoc, mul_comm _ y, ← mul_assoc, div_mul_cancel _ (ne_of_gt hy₀)]
  exact le_rfl

/-- The quotient by a positive interval. -/
def quotient (a b : Interval p) : Interval p := ⟨quotientLo a b, -quotientLo (-a) b⟩

theorem mem_quotient (hx : x ∈ a) (hy : y ∈ b) (h : 0 < b.lo) : x / y ∈ a.quotient b := by
  refine ⟨quotientLo_le hx hy h, ?_⟩
  have := quotientLo_le (mem_neg hx) hy h
  simp only [quotient, Real.intCast_neg]
  grind

/-- The quotient, unless the divisor contains 0. -/
def div (a b : Interval p) : Option (Interval p) :=
  if 0 < b.lo then some (a.quotient b) else if 0 < (-b).lo then some ((-a).quotient (-b)) else none

theorem encloses_div (hx : x ∈ a) (hy : y ∈ b) : Encloses (a.div b) (x / y) :=
  .ite (fun h => .some (mem_quotient hx hy h)) fun _ => .ite (fun h => .some <|
    (show -x / -y = x / y by grind) ▸ mem_quotient (mem_neg hx) (mem_neg hy) h) fun _ => .none

/-- The power by repeated squaring, in at most `fuel` steps. It gives up at two million bits. -/
def powAux : (fuel : Nat) → Interval p → Nat → Option (Interval p)
  | 0, _, _ => none
  | fuel + 1, a, n =>
    if n = 0 then some 1 else if n = 1 then some a
    else if p + 2 ^ 20 < Guess.log2 a.size.natAbs then none
    else (powAux fuel a.sqr (n / 2)).map fun b => if n % 2 = 0 then b else b * a

theorem encloses_powAux (fuel : Nat) (hx : x ∈ a) (n : Nat) :
    Encloses (powAux fuel a n) (x ^ n) := by
  induction fuel generalizing a x n with
  | zero => exact .none
  | succ fuel ih =>
    refine .ite (fun h => .some (by simpa [h] using mem_ofNat 1)) fun _ =>
      .ite (fun h => .some (by simpa [h])) fun _ => .ite (fun _ => .none) fun _ =>
      (ih (mem_sqr hx) _).map fun b hb => ?_
    rw [← Algebra.pow_mul] at hb
    split
    · rwa [show 2 * (n / 2) = n by omega] at hb
    · rw [show n = 2 * (n / 2) + 1 by omega, pow_succ]
      exact mem_mul hb hx

/-- A natural power, unless it is huge. -/
def pow (a : Interval p) (n : Nat) : Option (Interval p) := powAux (Guess.log2 n + 1) a n

theorem encloses_pow (hx : x ∈ a) (n : Nat) : Encloses (a.pow n) (x ^ n) := encloses_powAux _ hx n

/-- An integer power. -/
def zpow (a : Interval p) : Int → Option (Interval p)
  | .ofNat n => a.pow n
  | .negSucc n => (div 1 a).bind (·.pow (n + 1))

theorem encloses_zpow (hx : x ∈ a) : ∀ k : Int, Encloses (a.zpow k) (x ^ k)
  | .ofNat n => zpow_natCast x n ▸ encloses_pow hx n
  | .negSucc n => (encloses_div (mem_ofNat 1) hx).bind fun _ h => by
    have := encloses_pow h (n + 1)
    rwa [one_div, Algebra.inv_pow] at this

/-- Applies `f` once to a narrow interval, and to each end of a wide one. -/
def monotone (f : Interval p → Option (Interval p)) (a : Interval p) : Option (Interval p) :=
  if (a.hi - a.lo) * unit (p / 2) ≤ min (unit p) a.size then f a
  else (f (point a.lo)).bind fun l => (f (point a.hi)).map fun h => ⟨l.lo, h.hi⟩

theorem encloses_monotone {f : Interval p → Option (Interval p)} {F : ℝ → ℝ} (hx : x ∈ a)
    (sound : ∀ {a x}, x ∈ a → Encloses (f a) (F x))
    (mono : ∀ {u v}, (a.lo : ℝ) / 2 ^ p ≤ u → u ≤ v → v ≤ (a.hi : ℝ) / 2 ^ p → F u ≤ F v) :
    Encloses (monotone f a) (F x) := by
  have lo := (div_le_iff (scale_pos p)).2 hx.1
  have hi := (le_div_iff (scale_pos p)).2 hx.2
  exact .ite (fun _ => sound hx) fun _ => (sound (mem_point _)).bind fun _ hl =>
    (sound (mem_point _)).map fun _ hh => mem_between hl hh (mono le_rfl lo hi) (mono lo hi le_rfl)

end Eml.Enclosure.Interval
