module

public import EmlLean.Enclosure.Angles
public import EmlLean.Enclosure.Exponential

/-!
# Enclosures of the trigonometric functions and their inverses

`mem_cosSin` encloses the cosine and the sine together. `encloses_arg` encloses the principal
argument, and from it come `mem_pi`, `encloses_arctan`, `encloses_arcsin` and `encloses_arccos`.
-/

@[expose] public section

namespace Eml.Enclosure.Interval

variable {p : Nat} {a b : Interval p} {x y : ℝ}

theorem mem_symmetric_one (h : |x| ≤ 1) : x ∈ (symmetric 1 : Interval p) :=
  mem_symmetric (mem_ofNat 1) (by simpa)

/-- The cosine and the sine. -/
def cosSin (a : Interval p) : Interval p × Interval p :=
  if a = point 0 then (1, point 0)
  else if unit p < a.radius ∨ p + 2 ^ 12 < Guess.log2 a.mid.natAbs then
    (symmetric 1, symmetric 1)
  else
    let (c, s) := Disc.exp ⟨0, a.mid, a.radius⟩
    (c.meet (symmetric 1), s.meet (symmetric 1))

theorem mem_cosSin (h : x ∈ a) : Real.cos x ∈ a.cosSin.1 ∧ Real.sin x ∈ a.cosSin.2 := by
  have cos := mem_symmetric_one (p := p) (Real.abs_cos_le_one x)
  have sin := mem_symmetric_one (p := p) (Real.abs_sin_le_one x)
  unfold cosSin
  split
  next k => simpa [eq_zero h k] using ⟨mem_ofNat 1, mem_zero⟩
  split
  · exact ⟨cos, sin⟩
  have := Disc.mem_exp (p := p) (z := x * Complex.I) (a := ⟨0, a.mid, a.radius⟩) <| by
    refine le_trans (Complex.abs_le_abs_re_add_abs_im _) ?_
    simpa [Disc.centre, -Complex.ofReal_pow] using abs_sub_mid_le h
  rw [Complex.exp_ofReal_mul_I_re, Complex.exp_ofReal_mul_I_im] at this
  exact ⟨mem_meet this.1 cos, mem_meet this.2 sin⟩

/-- The tangent, away from its poles. -/
def tan (a : Interval p) : Option (Interval p) := let (c, s) := a.cosSin; s.div c

theorem encloses_tan (h : x ∈ a) : Encloses a.tan (Real.tan x) :=
  encloses_div (mem_cosSin h).2 (mem_cosSin h).1

/-- The cotangent, away from its poles. -/
def cot (a : Interval p) : Option (Interval p) := let (c, s) := a.cosSin; c.div s

theorem encloses_cot (h : x ∈ a) : Encloses a.cot (Real.cos x / Real.sin x) :=
  encloses_div (mem_cosSin h).1 (mem_cosSin h).2

/-! ## The argument -/

/-- The angle `w` is on the same side of the cut as every number with imaginary part in `b`. -/
def sameSide (w b : Interval p) : Bool :=
  (w.hi ≤ lo (p := p) 1 || 0 ≤ b.lo && w.hi ≤ lo (p := p) 4) &&
    ((-w).hi ≤ lo (p := p) 1 || b.hi < 0 && (-w).hi ≤ lo (p := p) 4)

theorem near_of_sameSide {z : ℂ} (hz : z ≠ 0) (hx : x ∈ a) (hy : z.im ∈ b) (h : a.sameSide b) :
    |Complex.arg z - x| ≤ 3 * π / 2 := by
  simp only [sameSide, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq] at h
  have upper : x ≤ 1 ∨ 0 ≤ Complex.arg z ∧ x ≤ 4 := h.1.imp (le_of_hi_le_lo hx (mem_ofNat 1))
    (.imp (fun k => arg_nonneg (nonneg hy k) hz) (le_of_hi_le_lo hx (mem_ofNat 4)))
  have lower : -x ≤ 1 ∨ Complex.arg z < 0 ∧ -x ≤ 4 :=
    h.2.imp (le_of_hi_le_lo (mem_neg hx) (mem_ofNat 1))
      (.imp (fun k => arg_neg (negative hy k)) (le_of_hi_le_lo (mem_neg hx) (mem_ofNat 4)))
  have := Complex.arg_le_pi z
  have := Complex.neg_pi_lt_arg z
  have := Real.three_lt_pi
  clear h hx hy hz
  exact abs_le.2 (by grind)

/-- The argument of `a + b * I`, from any guess `w`. -/
def argFrom (w : Int) (a b : Interval p) : Option (Interval p) :=
  if sameSide (point w) b then
    let (c, s) := cosSin (point w)
    let along := a * c + b * s
    if 0 < along.lo then some (point w + ((b * c - a * s).quotient along).symmetric) else none
  else none

theorem encloses_argFrom (w : Int) (hx : x ∈ a) (hy : y ∈ b) :
    Encloses (argFrom w a b) (Complex.arg ⟨x, y⟩) := by
  refine .ite (fun side => .ite (fun k => .some ?_) fun _ => .none) fun _ => .none
  have hw := mem_point (p := p) w
  generalize (w : ℝ) / 2 ^ p = v at hw
  have ⟨hc, hs⟩ := mem_cosSin hw
  have along := mem_add (mem_mul hx hc) (mem_mul hy hs)
  have positive := pos along k
  have hz : (⟨x, y⟩ : ℂ) ≠ 0 := fun h => by cases h; simp at positive
  rw [show Complex.arg ⟨x, y⟩ = v + (Complex.arg ⟨x, y⟩ - v) by grind only]
  exact mem_add hw (mem_symmetric (mem_quotient (mem_sub (mem_mul hy hc) (mem_mul hx hs)) along k)
    (abs_arg_sub_le (near_of_sameSide hz hw hy side) positive))

/-- The principal argument of `a + b * I`, unless that box meets 0 or straddles the cut. -/
def arg (a b : Interval p) : Option (Interval p) := argFrom (Guess.arg p a.mid b.mid) a b

theorem encloses_arg (hx : x ∈ a) (hy : y ∈ b) : Encloses (a.arg b) (Complex.arg ⟨x, y⟩) :=
  encloses_argFrom _ hx hy

/-- The number π. -/
def pi : Interval p := (arg (-1) (point 0)).getD ⟨lo (p := p) 3, hi (p := p) 4⟩

theorem mem_pi : π ∈ (pi : Interval p) := by
  have := pi_eq_arg ▸ encloses_arg (p := p) (mem_neg (mem_ofNat 1)) mem_zero
  unfold pi
  cases h : arg (p := p) (-1) (point 0) with
  | some a => exact this a h
  | none =>
    exact mem_between (mem_ofNat 3) (mem_ofNat 4) (le_of_lt Real.three_lt_pi)
      (le_of_lt Real.pi_lt_four)

/-! ## The inverse functions -/

/-- The inverse tangent. -/
def arctan (a : Interval p) : Option (Interval p) := monotone (arg 1) a

theorem encloses_arctan (h : x ∈ a) : Encloses a.arctan (Real.arctan x) :=
  encloses_monotone h (fun h => arctan_eq_arg _ ▸ encloses_arg (mem_ofNat 1) h)
    fun _ k _ => arctan_le_arctan k

/-- Applies a monotone function `f (x, √(1 - x²))` to an interval within `[-1, 1]`. -/
def onCircle (f : Interval p → Interval p → Option (Interval p)) (a : Interval p) :
    Option (Interval p) :=
  if a.size ≤ unit p then
    monotone (fun a => if a.size ≤ unit p then f a (1 - a.sqr).sqrt else none) a
  else none

theorem abs_le_one (h : x ∈ a) (k : a.size ≤ unit p) : -1 ≤ x ∧ x ≤ 1 := by
  have := le_trans (abs_le_size h) (cast_le k)
  rw [abs_mul, abs_of_pos (scale_pos p)] at this
  exact abs_le.1 ((mul_le_mul_right (scale_pos p)).1 (by simpa using this))

theorem encloses_onCircle {f : Interval p → Interval p → Option (Interval p)} {F : ℝ → ℝ}
    (h : x ∈ a)
    (sound : ∀ {a b x}, -1 ≤ x → x ≤ 1 → x ∈ a → Real.sqrt (1 - x ^ 2) ∈ b → Encloses (f a b) (F x))
    (mono : ∀ {u v}, -1 ≤ u → u ≤ v → v ≤ 1 → F u ≤ F v) : Encloses (onCircle f a) (F x) := by
  refine .ite (fun k => encloses_monotone h (fun h => .ite (fun k => ?_) fun _ => .none)
    fun lo le hi => mono (le_trans ?_ lo) le (le_trans hi ?_)) fun _ => .none
  · exact sound (abs_le_one h k).1 (abs_le_one h k).2 h
      (mem_sqrt (mem_sub (mem_ofNat 1) (mem_sqr h)))
  · simpa [le_div_iff (scale_pos p)] using cast_le (show -unit p ≤ a.lo by unfold size at k; omega)
  · simpa [div_le_iff (scale_pos p)] using cast_le (show a.hi ≤ unit p by unfold size at k; omega)

/-- The inverse sine of an interval within `[-1, 1]`. -/
def arcsin (a : Interval p) : Option (Interval p) := onCircle (fun s c => arg c s) a

theorem encloses_arcsin (h : x ∈ a) : Encloses a.arcsin (Real.arcsin x) :=
  encloses_onCircle h (fun h₁ h₂ hs hc => arcsin_eq_arg h₁ h₂ ▸ encloses_arg hc hs) arcsin_le_arcsin

/-- The inverse cosine of an interval within `[-1, 1]`. -/
def arccos (a : Interval p) : Option (Interval p) :=
  (onCircle (fun c s => (arg c s).map (-·)) a).map (-·)

theorem encloses_arccos (h : x ∈ a) : Encloses a.arccos (Real.arccos x) := by
  refine (encloses_onCircle (F := (-Real.arccos ·)) h (fun h₁ h₂ hc hs => ?_)
    fun h₁ le h₂ => ?_).map fun _ h => by simpa using mem_neg h
  · exact arccos_eq_arg h₁ h₂ ▸ (encloses_arg hc hs).map fun _ => mem_neg
  · have := arccos_le_arccos h₁ le h₂
    grind only

end Eml.Enclosure.Interval
