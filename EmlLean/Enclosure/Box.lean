module

public import EmlLean.Enclosure.Trigonometric

/-!
# Boxes of complex numbers

A `Box p` is an interval for the real part and one for the imaginary part. A box that is exactly
real stays so under `-`, `div` and `exp`, so that the logarithm of a negative number is decided.
The main results are `encloses_div`, `encloses_exp` and `encloses_log`.
-/

@[expose] public section

namespace Eml.Enclosure

open Interval

/-- A rectangle in the complex plane. -/
structure Box (p : Nat) where
  /-- The real parts. -/
  re : Interval p
  /-- The imaginary parts. -/
  im : Interval p
  deriving DecidableEq

namespace Box

variable {p : Nat} {a b : Box p} {z w : ℂ}

instance : Membership ℂ (Box p) := ⟨fun a z => z.re ∈ a.re ∧ z.im ∈ a.im⟩

theorem mem_def : z ∈ a ↔ z.re ∈ a.re ∧ z.im ∈ a.im := .rfl

/-- An interval of the real line. -/
def real (a : Interval p) : Box p := ⟨a, point 0⟩

theorem mem_real {a : Interval p} {x : ℝ} (h : x ∈ a) : (x : ℂ) ∈ real a := ⟨h, mem_zero⟩

theorem eq_ofReal (h : z ∈ a) (k : a.im = point 0) : z = z.re :=
  Complex.ext rfl (Interval.eq_zero h.2 k)

/-- The number 0 alone. -/
def zero : Box p := real (point 0)

theorem mem_zero : (0 : ℂ) ∈ (zero : Box p) := mem_real Interval.mem_zero

theorem eq_zero (h : z ∈ a) (k : a = zero) : z = 0 :=
  Complex.ext (Interval.eq_zero h.1 (k ▸ rfl)) (Interval.eq_zero h.2 (k ▸ rfl))

/-- The box misses 0. -/
def nonzero (a : Box p) : Bool := 0 < a.re.lo || a.re.hi < 0 || 0 < a.im.lo || a.im.hi < 0

theorem ne_zero (h : z ∈ a) (k : a.nonzero) : z ≠ 0 := by
  rintro rfl
  simp only [nonzero, Bool.or_eq_true, decide_eq_true_eq] at k
  obtain ((k | k) | k) | k := k
  · exact lt_irrefl 0 (pos h.1 k)
  · exact lt_irrefl 0 (negative h.1 k)
  · exact lt_irrefl 0 (pos h.2 k)
  · exact lt_irrefl 0 (negative h.2 k)

instance : Sub (Box p) := ⟨fun a b => ⟨a.re - b.re, a.im - b.im⟩⟩

theorem mem_sub (hz : z ∈ a) (hw : w ∈ b) : z - w ∈ a - b :=
  ⟨Interval.mem_sub hz.1 hw.1, Interval.mem_sub hz.2 hw.2⟩

/-- The mirror image in the real line. -/
def conj (a : Box p) : Box p := ⟨a.re, -a.im⟩

theorem mem_conj (h : z ∈ a) : z.conj ∈ a.conj := ⟨h.1, mem_neg h.2⟩

/-- A box in coarser units around `a`. -/
def round {g : Nat} (a : Box (p + g)) : Box p := ⟨a.re.round, a.im.round⟩

theorem mem_round {g : Nat} {a : Box (p + g)} (h : z ∈ a) : z ∈ a.round :=
  ⟨Interval.mem_round h.1, Interval.mem_round h.2⟩

/-- The squared absolute value, in squared units. -/
def normSq (a : Box p) : Interval (p + p) := a.re.product a.re + a.im.product a.im

theorem mem_normSq (h : z ∈ a) : z.normSq ∈ a.normSq := by
  rw [Complex.normSq, pow_two, pow_two]
  exact mem_add (mem_product h.1 h.1) (mem_product h.2 h.2)

/-- The quotient by a real interval. -/
def divReal (a : Box p) (b : Interval p) : Option (Box p) :=
  (a.re.div b).bind fun re => (a.im.div b).map (⟨re, ·⟩)

theorem encloses_divReal {b : Interval p} {x : ℝ} (hz : z ∈ a) (hx : x ∈ b) :
    Encloses (a.divReal b) (z / x) :=
  (encloses_div hz.1 hx).bind fun _ re => (encloses_div hz.2 hx).map fun _ im => by
    simpa [mem_def] using ⟨re, im⟩

/-- The quotient, unless the divisor contains 0. -/
def div (a b : Box p) : Option (Box p) :=
  if b.im = point 0 then a.divReal b.re else
    (divReal ⟨a.re.product b.re + a.im.product b.im, a.im.product b.re - a.re.product b.im⟩
      b.normSq).map round

theorem encloses_div (hz : z ∈ a) (hw : w ∈ b) : Encloses (a.div b) (z / w) := by
  refine .ite (fun k => eq_ofReal hw k ▸ encloses_divReal hz hw.1) fun _ =>
    .map (x := z / w) ?_ fun _ => mem_round
  rw [show z / w = ⟨z.re * w.re + z.im * w.im, z.im * w.re - z.re * w.im⟩ / (w.normSq : ℂ) by
    ext <;> simp only [Complex.div_ofReal_re, Complex.div_ofReal_im] <;>
      simp [div_eq_mul_inv, Complex.inv_re, Complex.inv_im] <;> grind only]
  exact encloses_divReal ⟨mem_add (mem_product hz.1 hw.1) (mem_product hz.2 hw.2),
    Interval.mem_sub (mem_product hz.2 hw.1) (mem_product hz.1 hw.2)⟩ (mem_normSq hw)

/-- The exponential, unless the real part reaches beyond `2 ^ 20`. -/
def exp (a : Box p) : Option (Box p) :=
  a.re.exp.map fun r => let (c, s) := a.im.cosSin; ⟨r * c, r * s⟩

theorem encloses_exp (h : z ∈ a) : Encloses a.exp (Complex.exp z) :=
  (Interval.encloses_exp h.1).map fun _ r => by
    rw [mem_def, Complex.exp_re, Complex.exp_im]
    exact ⟨mem_mul r (mem_cosSin h.2).1, mem_mul r (mem_cosSin h.2).2⟩

/-- The absolute value. -/
def abs (a : Box p) : Interval p :=
  if a.im = point 0 ∧ 0 ≤ a.re.lo then a.re else a.normSq.sqrt.round

theorem mem_abs (h : z ∈ a) : z.abs ∈ a.abs := by
  unfold abs
  split
  next k => rw [eq_ofReal h k.1, Complex.abs_ofReal, abs_of_nonneg (nonneg h.1 k.2)]; exact h.1
  · exact Interval.mem_round (mem_sqrt (mem_normSq h))

/-- The principal logarithm, unless the box meets 0 or straddles the cut. -/
def log (a : Box p) : Option (Box p) := (arg a.re a.im).bind fun im => a.abs.log.map (⟨·, im⟩)

theorem encloses_log (h : z ∈ a) : Encloses a.log (Complex.log z) :=
  (encloses_arg h.1 h.2).bind fun _ im =>
    (Interval.encloses_log (mem_abs h)).map fun _ re => ⟨re, im⟩

end Box

end Eml.Enclosure
