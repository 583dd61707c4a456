module

public import EmlLean.Analysis
public import EmlLean.Enclosure.Arithmetic

/-!
# The exponential of a disc

The one Taylor series behind all enclosures. A `Disc p` is a centre and a radius in the complex
plane, which is cheaper to multiply than a pair of intervals. `Disc.exp` halves its argument several
times, sums the series by Horner's rule, and squares back: `Disc.mem_exp`.
-/

@[expose] public section

namespace Eml.Enclosure

open Complex (abs expSum expTerm)

/-- The complex numbers within `rad` of `re + im * I`, all in units of `2⁻ᵖ`. -/
structure Disc (p : Nat) where
  /-- The real part of the centre. -/
  re : Int
  /-- The imaginary part of the centre. -/
  im : Int
  /-- The radius. -/
  rad : Nat

namespace Disc

variable {p : Nat} {a b : Disc p} {z w : ℂ}

/-- The centre, in units. -/
noncomputable def centre (a : Disc p) : ℂ := ⟨a.re, a.im⟩

instance : Membership ℂ (Disc p) := ⟨fun a z => abs (z * (2 ^ p : ℝ) - a.centre) ≤ a.rad⟩

theorem mem_def : z ∈ a ↔ abs (z * (2 ^ p : ℝ) - a.centre) ≤ a.rad := .rfl

theorem cast_natAbs (i : Int) : (i.natAbs : ℝ) = |i| := by
  obtain ⟨n, rfl | rfl⟩ := i.eq_nat_or_neg <;> simp [abs_of_nonneg]

/-- An upper bound for `√(m² + n²)`, at most an eighth too large. -/
def hypot (m n : Nat) : Nat := bif m.ble n then n.add (m.succ.div 2) else m.add (n.succ.div 2)

theorem le_hypot (m n : Nat) : m * m + n * n ≤ hypot m n * hypot m n := by
  have key {m n k : Nat} (h : m ≤ n) (hk : m ≤ 2 * k) : m * m + n * n ≤ (n + k) * (n + k) := by
    have := Nat.mul_le_mul h hk
    grind
  simp only [hypot, Bool.cond_eq_ite, Nat.ble_eq]
  split
  · exact key ‹_› (k := (m + 1) / 2) (by omega)
  · exact Nat.add_comm .. ▸ key (by omega) (k := (n + 1) / 2) (by omega)

/-- An upper bound for the absolute value of the centre. -/
def norm (a : Disc p) : Nat := hypot a.re.natAbs a.im.natAbs

theorem abs_centre_le (a : Disc p) : abs a.centre ≤ a.norm := by
  refine le_of_sq_le_sq ?_ (Real.natCast_nonneg _)
  have := Real.natCast_le.2 (le_hypot a.re.natAbs a.im.natAbs)
  simp only [Real.natCast_add, Real.natCast_mul, cast_natAbs, ← pow_two, sq_abs] at this
  simpa only [Complex.sq_abs, Complex.normSq, centre, ← pow_two, norm] using this

theorem abs_le (h : z ∈ a) : abs (z * (2 ^ p : ℝ)) ≤ a.norm + a.rad := by
  have := Complex.abs_sub_le (z * (2 ^ p : ℝ)) a.centre 0
  have := a.abs_centre_le
  simp only [sub_zero, mem_def] at *
  grind

/-- The product, with every field divided by `d`. -/
def mulDiv (a b : Disc p) (d : Nat) : Disc p where
  re := ((a.re.mul b.re).sub (a.im.mul b.im)).ediv (.ofNat d)
  im := ((a.re.mul b.im).add (a.im.mul b.re)).ediv (.ofNat d)
  rad := (((a.norm.mul b.rad).add (a.rad.mul (b.norm.add b.rad))).div d).add 3

theorem abs_mul_sub_le (hz : z ∈ a) (hw : w ∈ b) :
    abs (z * (2 ^ p : ℝ) * (w * (2 ^ p : ℝ)) - a.centre * b.centre) ≤
      (a.norm * b.rad + a.rad * (b.norm + b.rad) : Nat) := by
  have h₁ := mul_le_mul a.abs_centre_le hw (Complex.abs_nonneg _) (Real.natCast_nonneg _)
  have h₂ := mul_le_mul hz (abs_le hw) (Complex.abs_nonneg _) (Real.natCast_nonneg _)
  generalize z * (2 ^ p : ℝ) = u, w * (2 ^ p : ℝ) = v at h₁ h₂
  have := Complex.abs_add_le (a.centre * (v - b.centre)) ((u - a.centre) * v)
  rw [show u * v - a.centre * b.centre = a.centre * (v - b.centre) + (u - a.centre) * v by grind]
  simp only [Complex.abs_mul, Real.natCast_add, Real.natCast_mul] at this ⊢
  grind

theorem abs_sub_floor_le (m n : Int) {d : Int} (h : 0 < d) :
    abs (⟨m, n⟩ - (⟨(m / d : Int), (n / d : Int)⟩ : ℂ) * (d : ℝ)) ≤ 2 * (d : ℝ) := by
  have part (m : Int) : |m - (m / d : Int) * (d : ℝ)| ≤ d := by
    have := floor_div m h
    have := Real.intCast_pos.2 h
    exact Eml.abs_le.2 (by grind)
  refine le_trans (Complex.abs_le_abs_re_add_abs_im _) ?_
  have := part m
  have := part n
  simp
  grind

theorem mem_mulDiv (hz : z ∈ a) (hw : w ∈ b) {k : Nat} (hk : 0 < k) :
    z * w / (k : ℝ) ∈ mulDiv a b (k <<< p) := by
  have cast : ((k <<< p : Nat) : ℝ) = k * 2 ^ p := by simp [Nat.shiftLeft_eq]
  generalize k <<< p = d at cast
  have hd : (0 : ℝ) < d := cast ▸ mul_pos (Real.natCast_pos.2 hk) (scale_pos p)
  have hd' : (0 : Int) < d := Int.natCast_pos.2 (Real.natCast_pos.1 hd)
  have h₁ := abs_mul_sub_le hz hw
  have h₂ : abs (a.centre * b.centre - (mulDiv a b d).centre * (d : ℝ)) ≤ 2 * (d : ℝ) := by
    simpa using! abs_sub_floor_le (a.re * b.re - a.im * b.im) (a.re * b.im + a.im * b.re) hd'
  have h₃ := (floor_div (a.norm * b.rad + a.rad * (b.norm + b.rad) : Nat) hd').2
  have rad : (mulDiv a b d).rad = (a.norm * b.rad + a.rad * (b.norm + b.rad)) / d + 3 := rfl
  have eq : (z * w / (k : ℝ) * (2 ^ p : ℝ) - (mulDiv a b d).centre) * (d : ℝ) =
      z * (2 ^ p : ℝ) * (w * (2 ^ p : ℝ)) - (mulDiv a b d).centre * (d : ℝ) := by
    have := Complex.ofReal_ne_zero.2 (ne_of_gt (Real.natCast_pos.2 hk))
    rw [cast, Complex.ofReal_mul]
    clear h₁ h₂ h₃ rad
    grind
  rw [mem_def, ← mul_le_mul_right hd, rad]
  conv => lhs; rw [← abs_of_pos hd, ← Complex.abs_ofReal, ← Complex.abs_mul, eq]
  refine le_trans (Complex.abs_sub_le _ (a.centre * b.centre) _) ?_
  generalize a.norm * b.rad + a.rad * (b.norm + b.rad) = r at h₁ h₃
  simp only [← Int.natCast_ediv, Real.intCast_natCast, Real.natCast_add, Real.natCast_ofNat] at h₃ ⊢
  clear eq rad cast
  grind

/-- Adds 1. -/
def succ : Disc p → Disc p | ⟨re, im, rad⟩ => ⟨re.add (unit p), im, rad⟩

theorem mem_succ (h : z ∈ a) : z + 1 ∈ a.succ := by
  have : a.succ.centre = a.centre + (2 ^ p : ℝ) := by
    ext <;> simp [centre, succ, -Complex.ofReal_pow]
  rw [mem_def, this]
  refine le_trans (Std.le_of_eq (congrArg abs ?_)) h
  grind

/-- Horner's rule: from a disc for the series after `n` terms, over term `n`, to the whole sum. -/
def horner (a : Disc p) : Nat → Disc p → Disc p
  | 0, t => t
  | n + 1, t => horner a n (mulDiv a t (n.succ.shiftLeft p)).succ

theorem mem_horner (hz : z ∈ a) (n : Nat) (hw : w ∈ b) :
    expSum z n + expTerm z n * w ∈ horner a n b := by
  induction n generalizing w b with
  | zero => simpa [horner]
  | succ n ih =>
    refine cast (congrArg (· ∈ _) ?_) (ih (mem_succ (mem_mulDiv hz hw n.succ_pos)))
    have step := Complex.succ_mul_expTerm z n
    have := Complex.ofReal_ne_zero.2 (ne_of_gt (Real.natCast_pos.2 n.succ_pos))
    rw [show (n + 1 : ℝ) = (n.succ : ℝ) by simp] at step
    rw [Complex.expSum_succ]
    generalize ((n.succ : ℝ) : ℂ) = k at step this
    clear ih
    grind

theorem exists_tail {n : Nat} (h : 2 * abs z ≤ n + 1) :
    ∃ w, abs w ≤ 2 ∧ Complex.exp z = expSum z n + expTerm z n * w := by
  have bound := Complex.exp_bound h
  rw [← Complex.abs_expTerm] at bound
  clear h
  by_cases zero : expTerm z n = 0
  · have := Complex.abs_eq_zero.1 (le_antisymm (by simpa [zero] using bound) (Complex.abs_nonneg _))
    exact ⟨0, by simpa using le_of_lt zero_lt_two, by grind⟩
  · refine ⟨(Complex.exp z - expSum z n) / expTerm z n, ?_, by clear bound; grind⟩
    rwa [Complex.abs_div, div_le_iff (Complex.abs_pos zero)]

/-- The exponential by at least `n` terms of its series. -/
def series (a : Disc p) (n : Nat) : Disc p :=
  horner a (max n (2 * ((a.norm + a.rad) / 2 ^ p + 1))) ⟨0, 0, 2 * 2 ^ p⟩

theorem mem_series (hz : z ∈ a) (n : Nat) : Complex.exp z ∈ a.series n := by
  have scale (z : ℂ) : abs (z * (2 ^ p : ℝ)) = abs z * 2 ^ p := by
    rw [Complex.abs_mul, Complex.abs_ofReal, abs_of_pos (scale_pos p)]
  have small : abs z ≤ ((a.norm + a.rad) / 2 ^ p + 1 : Nat) := by
    rw [← mul_le_mul_right (scale_pos p), ← scale]
    refine le_trans (abs_le hz) ?_
    simpa [mul_comm] using Real.natCast_le.2
      (Nat.le_of_lt (Nat.lt_mul_div_succ (a.norm + a.rad) (Nat.two_pow_pos p)))
  unfold series
  generalize (a.norm + a.rad) / 2 ^ p + 1 = m at small
  have := Real.natCast_le.2 (Nat.le_max_right n (2 * m))
  rw [Real.natCast_mul, Real.natCast_ofNat] at this
  obtain ⟨w, hw, eq⟩ := exists_tail (z := z) (n := max n (2 * m)) (by clear scale; grind)
  refine eq ▸ mem_horner hz _ ?_
  rw [mem_def, show centre (p := p) ⟨0, 0, _⟩ = 0 from rfl, sub_zero, scale]
  simpa using (mul_le_mul_right (scale_pos p)).2 hw

/-- Squares `k` times. -/
def square : Nat → Disc p → Disc p
  | 0, a => a
  | k + 1, a => square k (mulDiv a a (Nat.shiftLeft 1 p))

theorem mem_square (k : Nat) (h : Complex.exp z ∈ a) :
    Complex.exp (z * (2 ^ k : ℝ)) ∈ square k a := by
  induction k generalizing z a with
  | zero => simpa [square]
  | succ k ih =>
    have := ih (z := z + z) (by simpa [Complex.exp_add] using mem_mulDiv h h Nat.one_pos)
    refine cast (congrArg (Complex.exp · ∈ _) ?_) this
    simp only [pow_succ, Complex.ofReal_mul, Complex.ofReal_ofNat]
    grind

/-- The disc divided by `2 ^ k`, exactly, with `g` more bits. -/
def shrink (a : Disc p) (k g : Nat) : Disc (p + (k + g)) :=
  ⟨a.re * unit g, a.im * unit g, a.rad * 2 ^ g⟩

theorem mem_shrink (h : z ∈ a) (k g : Nat) : z / (2 ^ k : ℝ) ∈ a.shrink k g := by
  have centre : (a.shrink k g).centre = a.centre * (2 ^ g : ℝ) := by
    ext <;> simp [centre, shrink, -Complex.ofReal_pow]
  have eq : z / (2 ^ k : ℝ) * (2 ^ (p + (k + g)) : ℝ) - a.centre * (2 ^ g : ℝ) =
      (z * (2 ^ p : ℝ) - a.centre) * (2 ^ g : ℝ) := by
    have := Complex.ofReal_ne_zero.2 (ne_of_gt (scale_pos k))
    simp only [pow_add, Complex.ofReal_mul]
    clear centre
    grind
  rw [mem_def, centre, eq, Complex.abs_mul, Complex.abs_ofReal, abs_of_pos (scale_pos g)]
  simpa [shrink] using (mul_le_mul_right (scale_pos g)).2 h

/-- Intervals around the real part and the imaginary part. -/
def parts {g : Nat} : Disc (p + g) → Interval p × Interval p
  | ⟨re, im, rad⟩ =>
    (.round (g := g) ⟨re - rad, re + rad⟩, .round (g := g) ⟨im - rad, im + rad⟩)

theorem mem_parts {g : Nat} {a : Disc (p + g)} (h : z ∈ a) :
    z.re ∈ a.parts.1 ∧ z.im ∈ a.parts.2 := by
  have re := Eml.abs_le.1 (le_trans (Complex.abs_re_le_abs _) h)
  have im := Eml.abs_le.1 (le_trans (Complex.abs_im_le_abs _) h)
  simp [centre, -Complex.ofReal_pow] at re im
  constructor <;> apply Interval.mem_round <;> simp [Interval.mem_def] <;> grind

/-- The real and imaginary parts of the exponential. The series runs on numbers below `2⁻ʳ`. -/
def exp (a : Disc p) : Interval p × Interval p :=
  let r := 2 ^ (Guess.log2 p / 2)
  let k := Guess.log2 (a.norm + a.rad) + 1 + r - p
  parts (square k ((a.shrink k 8).series ((p + k + 8) / (r + 1) + 2)))

theorem mem_exp (h : z ∈ a) : (Complex.exp z).re ∈ a.exp.1 ∧ (Complex.exp z).im ∈ a.exp.2 := by
  refine mem_parts (cast (congrArg (Complex.exp · ∈ _) ?_)
    (mem_square _ (mem_series (mem_shrink h _ 8) _)))
  exact div_mul_cancel _ (Complex.ofReal_ne_zero.2 (ne_of_gt (scale_pos _)))

end Disc

end Eml.Enclosure
