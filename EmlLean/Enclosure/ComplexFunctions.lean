module

public import EmlLean.Analysis.Complex.Parts
public import EmlLean.Enclosure.Box

/-!
# Enclosures of the complex functions

Each function `f` on boxes has a lemma `mem_f`, or `encloses_f` if it can fail. Where the argument
is exactly real and the value is real, the enclosure is exactly real too, so that a later step can
tell that it is on a cut.
-/

@[expose] public section

namespace Eml.Enclosure.Box

open Interval (point mem_cosSin)

variable {p : Nat} {a b : Box p} {z w : ℂ}

/-! ## Arithmetic -/

instance (n : Nat) : OfNat (Box p) n := ⟨real (OfNat.ofNat n)⟩
instance : Add (Box p) := ⟨fun a b => ⟨a.re + b.re, a.im + b.im⟩⟩
instance : Neg (Box p) := ⟨fun a => ⟨-a.re, -a.im⟩⟩
instance : Mul (Box p) := ⟨fun a b => ⟨a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re⟩⟩

theorem mem_one : (1 : ℂ) ∈ (1 : Box p) := mem_real (Interval.mem_ofNat 1)

theorem mem_add (hz : z ∈ a) (hw : w ∈ b) : z + w ∈ a + b :=
  ⟨Interval.mem_add hz.1 hw.1, Interval.mem_add hz.2 hw.2⟩

theorem mem_neg (h : z ∈ a) : -z ∈ -a := ⟨Interval.mem_neg h.1, Interval.mem_neg h.2⟩

theorem mem_mul (hz : z ∈ a) (hw : w ∈ b) : z * w ∈ a * b :=
  ⟨Interval.mem_sub (Interval.mem_mul hz.1 hw.1) (Interval.mem_mul hz.2 hw.2),
    Interval.mem_add (Interval.mem_mul hz.1 hw.2) (Interval.mem_mul hz.2 hw.1)⟩

theorem mem_sqr (h : z ∈ a) : z ^ 2 ∈ a * a := pow_two z ▸ mem_mul h h

/-- Half of a box. -/
def half (a : Box p) : Box p := ⟨a.re.half, a.im.half⟩

theorem mem_half (h : z ∈ a) : z / 2 ∈ a.half := by
  simpa [mem_def] using ⟨Interval.mem_half h.1, Interval.mem_half h.2⟩

/-- The product with `I`. -/
def mulI (a : Box p) : Box p := ⟨-a.im, a.re⟩

theorem mem_mulI (h : z ∈ a) : Complex.I * z ∈ a.mulI := by
  simpa [mem_def] using ⟨Interval.mem_neg h.2, h.1⟩

/-- The quotient by `I`. -/
def divI (a : Box p) : Box p := ⟨a.im, -a.re⟩

theorem mem_divI (h : z ∈ a) : z / Complex.I ∈ a.divI :=
  Complex.div_I z ▸ ⟨h.2, Interval.mem_neg h.1⟩

/-! ## Powers and roots -/

/-- The power by repeated squaring, in at most `fuel` steps. It gives up at two million bits. -/
def powAux : (fuel : Nat) → Box p → Nat → Option (Box p)
  | 0, _, _ => none
  | fuel + 1, a, n =>
    if n = 0 then some 1 else if n = 1 then some a
    else if p + 2 ^ 20 < Guess.log2 (a.re.size + a.im.size).natAbs then none
    else (powAux fuel (a * a) (n / 2)).map fun b => if n % 2 = 0 then b else b * a

theorem encloses_powAux (fuel : Nat) (hz : z ∈ a) (n : Nat) :
    Encloses (powAux fuel a n) (z ^ n) := by
  induction fuel generalizing a z n with
  | zero => exact .none
  | succ fuel ih =>
    refine .ite (fun h => .some (by simpa [h] using mem_one)) fun _ =>
      .ite (fun h => .some (by simpa [h])) fun _ => .ite (fun _ => .none) fun _ =>
      (ih (mem_sqr hz) _).map fun b hb => ?_
    rw [← Algebra.pow_mul] at hb
    split
    · rwa [show 2 * (n / 2) = n by omega] at hb
    · rw [show n = 2 * (n / 2) + 1 by omega, pow_succ]
      exact mem_mul hb hz

/-- A natural power, unless it is huge. -/
def pow (a : Box p) (n : Nat) : Option (Box p) := powAux (Guess.log2 n + 1) a n

theorem encloses_pow (h : z ∈ a) (n : Nat) : Encloses (a.pow n) (z ^ n) := encloses_powAux _ h n

/-- An integer power. -/
def zpow (a : Box p) : Int → Option (Box p)
  | .ofNat n => a.pow n
  | .negSucc n => (div 1 a).bind (·.pow (n + 1))

theorem encloses_zpow (h : z ∈ a) : ∀ k : Int, Encloses (a.zpow k) (z ^ k)
  | .ofNat n => zpow_natCast z n ▸ encloses_pow h n
  | .negSucc n => (encloses_div mem_one h).bind fun _ h => by
    have := encloses_pow h (n + 1)
    rwa [one_div, Algebra.inv_pow] at this

/-- The principal power. -/
def cpow (a b : Box p) : Option (Box p) :=
  if b = zero then some 1
  else if a = zero then (if b.nonzero then some zero else none)
  else if a.nonzero then a.log.bind fun l => (b * l).exp else none

theorem encloses_cpow (hz : z ∈ a) (hw : w ∈ b) : Encloses (a.cpow b) (z.cpow w) := by
  refine .ite (fun k => .some ?_) fun _ => .ite (fun k => .ite (fun k' => .some ?_) fun _ => .none)
    fun _ => .ite (fun k => ?_) fun _ => .none
  · simpa [Complex.cpow, eq_zero hw k] using mem_one
  · simpa [Complex.cpow, eq_zero hz k, ne_zero hw k'] using mem_zero
  · rw [Complex.cpow_of_ne_zero (ne_zero hz k)]
    exact (encloses_log hz).bind fun _ h => encloses_exp (mem_mul hw h)

/-- The principal root. Around 0 or across the cut, only its absolute value is bounded. -/
def sqrt (a : Box p) : Option (Box p) :=
  if a.im = point 0 then some ⟨a.re.sqrt, (-a.re).sqrt⟩ else
    (if a.nonzero then a.log.bind (·.half.exp) else none).orElse fun _ =>
      some ⟨a.abs.sqrt.symmetric, a.abs.sqrt.symmetric⟩

theorem encloses_sqrt (h : z ∈ a) : Encloses a.sqrt z.sqrt := by
  refine .ite (fun k => .some ?_) fun _ => .orElse (.ite (fun k => ?_) fun _ => .none) (.some ?_)
  · rw [eq_ofReal h k, Complex.sqrt_ofReal]
    exact ⟨Interval.mem_sqrt h.1, Interval.mem_sqrt (Interval.mem_neg h.1)⟩
  · rw [Complex.sqrt_of_ne_zero (ne_zero h k)]
    exact (encloses_log h).bind fun _ h => encloses_exp (mem_half h)
  · have size := Complex.abs_sqrt z ▸ Interval.mem_sqrt (mem_abs h)
    exact ⟨Interval.mem_symmetric size (le_trans (Complex.abs_re_le_abs _) (le_abs_self _)),
      Interval.mem_symmetric size (le_trans (Complex.abs_im_le_abs _) (le_abs_self _))⟩

/-! ## Hyperbolic and circular functions -/

/-- The hyperbolic sine. -/
def sinh (a : Box p) : Option (Box p) :=
  a.re.exp.bind fun u => (-a.re).exp.map fun v =>
    let (c, s) := a.im.cosSin; ⟨(u - v).half * c, (u + v).half * s⟩

theorem encloses_sinh (h : z ∈ a) : Encloses a.sinh z.sinh :=
  (Interval.encloses_exp h.1).bind fun _ u => (Interval.encloses_exp (Interval.mem_neg h.1)).map
    fun _ v => z.sinh_eq_parts ▸
      ⟨Interval.mem_mul (Interval.mem_half (Interval.mem_sub u v)) (mem_cosSin h.2).1,
        Interval.mem_mul (Interval.mem_half (Interval.mem_add u v)) (mem_cosSin h.2).2⟩

/-- The hyperbolic cosine. -/
def cosh (a : Box p) : Option (Box p) :=
  a.re.exp.bind fun u => (-a.re).exp.map fun v =>
    let (c, s) := a.im.cosSin; ⟨(u + v).half * c, (u - v).half * s⟩

theorem encloses_cosh (h : z ∈ a) : Encloses a.cosh z.cosh :=
  (Interval.encloses_exp h.1).bind fun _ u => (Interval.encloses_exp (Interval.mem_neg h.1)).map
    fun _ v => z.cosh_eq_parts ▸
      ⟨Interval.mem_mul (Interval.mem_half (Interval.mem_add u v)) (mem_cosSin h.2).1,
        Interval.mem_mul (Interval.mem_half (Interval.mem_sub u v)) (mem_cosSin h.2).2⟩

/-- The sine. -/
def sin (a : Box p) : Option (Box p) := a.mulI.sinh.map divI

theorem encloses_sin (h : z ∈ a) : Encloses a.sin z.sin :=
  z.sin_eq_sinh ▸ (encloses_sinh (mem_mulI h)).map fun _ => mem_divI

/-- The cosine. -/
def cos (a : Box p) : Option (Box p) := a.mulI.cosh

theorem encloses_cos (h : z ∈ a) : Encloses a.cos z.cos := encloses_cosh (mem_mulI h)

/-! ## Their inverses -/

/-- The inverse hyperbolic sine. -/
def arsinh (a : Box p) : Option (Box p) := (a * a + 1).sqrt.bind fun s => (a + s).log

theorem encloses_arsinh (h : z ∈ a) : Encloses a.arsinh z.arsinh :=
  (encloses_sqrt (mem_add (mem_sqr h) mem_one)).bind fun _ s => encloses_log (mem_add h s)

/-- The inverse hyperbolic cosine. -/
def arcosh (a : Box p) : Option (Box p) :=
  (a + 1).sqrt.bind fun s => (a - 1).sqrt.bind fun t => (a + s * t).log

theorem encloses_arcosh (h : z ∈ a) : Encloses a.arcosh z.arcosh :=
  (encloses_sqrt (mem_add h mem_one)).bind fun _ s =>
    (encloses_sqrt (mem_sub h mem_one)).bind fun _ t => encloses_log (mem_add h (mem_mul s t))

/-- The inverse hyperbolic tangent. -/
def artanh (a : Box p) : Option (Box p) :=
  (1 + a).log.bind fun u => (1 - a).log.map fun v => (u - v).half

theorem encloses_artanh (h : z ∈ a) : Encloses a.artanh z.artanh :=
  (encloses_log (mem_add mem_one h)).bind fun _ u =>
    (encloses_log (mem_sub mem_one h)).map fun _ v => mem_half (mem_sub u v)

/-- The inverse sine. -/
def arcsin (a : Box p) : Option (Box p) :=
  if a.im = point 0 ∧ a.re.size ≤ unit p then a.re.arcsin.map real
  else (1 - a * a).sqrt.bind fun s => (a.mulI + s).log.map divI

theorem encloses_arcsin (h : z ∈ a) : Encloses a.arcsin z.arcsin := by
  refine .ite (fun k => ?_) fun _ => (encloses_sqrt (mem_sub mem_one (mem_sqr h))).bind fun _ s =>
    (encloses_log (mem_add (mem_mulI h) s)).map fun _ => mem_divI
  have ⟨h₁, h₂⟩ := Interval.abs_le_one h.1 k.2
  rw [eq_ofReal h k.1, ← Complex.ofReal_arcsin h₁ h₂]
  exact (Interval.encloses_arcsin h.1).map fun _ => mem_real

/-- The inverse tangent. -/
def arctan (a : Box p) : Option (Box p) :=
  if a.im = point 0 then a.re.arctan.map real else a.mulI.artanh.map divI

theorem encloses_arctan (h : z ∈ a) : Encloses a.arctan z.arctan := by
  refine .ite (fun k => ?_) fun _ => (encloses_artanh (mem_mulI h)).map fun _ => mem_divI
  rw [eq_ofReal h k, ← Complex.ofReal_arctan]
  exact (Interval.encloses_arctan h.1).map fun _ => mem_real

end Eml.Enclosure.Box
