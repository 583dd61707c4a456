module

public import EmlLean.Quintic.Continuation

/-!
# Continuations exist

* `Continuous.exists_log`: a path that avoids 0 has a continuous logarithm, from any start.
* `IsContinuation.exists_eml`: so only a right input that meets 0 stops a gate from continuing.
-/

public noncomputable section

namespace Eml.Quintic

open Complex (exp log arg)

variable {f : ℝ → ℂ} {z l : ℂ} {θ ε : ℝ}

/-! ## The principal logarithm is continuous on the right half-plane -/

theorem abs_arg_lt (ne : z ≠ 0) (h₀ : 0 ≤ θ) (h : Complex.abs z * Real.cos θ < z.re) :
    |arg z| < θ := not_le.1 fun k => by
  have := Complex.arg_le_pi z; have := Complex.neg_pi_lt_arg z
  have le := Real.cos_le_cos_of_nonneg_of_le_pi h₀ (abs_le.2 (by grind)) k
  have even : Real.cos |arg z| = Real.cos (arg z) := by
    obtain s | s := le_total 0 (arg z) <;> simp [abs_of_nonneg, abs_of_nonpos, s]
  rw [← Complex.abs_mul_cos_arg ne, ← even] at h
  exact not_le.2 h (mul_le_mul_of_nonneg_left le (Complex.abs_nonneg z))

theorem near_one (z : ℂ) : 1 - Complex.abs (z - 1) ≤ z.re ∧ z.re ≤ Complex.abs z ∧
    Complex.abs z ≤ 1 + Complex.abs (z - 1) := by
  have re := abs_le.1 (Complex.abs_re_le_abs (z - 1))
  have up := Complex.abs_sub_le z 1 0
  have := Complex.re_le_abs z
  simp at re up; grind

theorem arg_small (h₀ : 0 < ε) (h₁ : ε ≤ 1) (h : Complex.abs (z - 1) < (1 - Real.cos ε) / 2) :
    |arg z| < ε := by
  have := Real.three_lt_pi
  have pos := Real.cos_nonneg_of_mem_Icc (x := ε) (by grind) (by grind)
  have ⟨low, _, up⟩ := near_one z
  have := mul_le_mul_of_nonneg_right up pos
  have := mul_le_mul_of_nonneg_left (Real.cos_le_one ε) (Complex.abs_nonneg (z - 1))
  exact abs_arg_lt (by rintro rfl; simp at h; grind) (le_of_lt h₀) (by grind)

theorem log_small (hε : 0 < ε) :
    ∃ δ, 0 < δ ∧ ∀ z, Complex.abs (z - 1) < δ → Complex.abs (log z) < ε := by
  obtain ⟨η, h₀, h₁, half⟩ : ∃ η, 0 < η ∧ η ≤ 1 ∧ 2 * η ≤ ε := ⟨min 1 (ε / 2), by grind⟩
  have cos := Real.cos_lt_cos_of_nonneg_of_le_pi le_rfl (by have := Real.three_lt_pi; grind) h₀
  have below := Real.exp_lt_one_iff.2 (show -η < 0 by grind)
  rw [Real.cos_zero] at cos
  refine ⟨min ((1 - Real.cos η) / 2) (min η (1 - Real.exp (-η))), by grind, fun z h => ?_⟩
  have angle := arg_small (z := z) h₀ h₁ (by grind)
  have := near_one z
  have low := Real.log_lt_log (y := Complex.abs z) (Real.exp_pos (-η)) (by grind)
  have up := Real.log_le_sub_one_of_pos (x := Complex.abs z) (by have := Real.exp_pos (-η); grind)
  rw [Real.log_exp] at low
  have radius : |Real.log (Complex.abs z)| < η := abs_lt.2 ⟨low, by grind⟩
  refine lt_of_le_of_lt (Complex.abs_le_abs_re_add_abs_im _) ?_
  rw [Complex.log_re, Complex.log_im]; grind

theorem ne_zero_of_re_pos (h : 0 < z.re) : z ≠ 0 := by rintro rfl; simp at h

theorem log_div {w : ℂ} (hz : 0 < z.re) (hw : 0 < w.re) : log (z / w) = log z - log w := by
  have bound (z : ℂ) (h : 0 < z.re) := abs_lt.1 <|
    abs_arg_lt (θ := π / 2) (ne_zero_of_re_pos h) (by have := Real.pi_pos; grind) (by simpa)
  have := bound z hz; have := bound w hw
  rw [← Complex.log_exp (z := log z - log w) (by simp; grind) (by simp; grind), Complex.exp_sub,
    Complex.exp_log (ne_zero_of_re_pos hz), Complex.exp_log (ne_zero_of_re_pos hw)]

/-- Near a time when a path is not 0, its ratio to its value then is near 1. -/
theorem Continuous.ratio (hf : Continuous f) {t : ℝ} (ne : f t ≠ 0) (hε : 0 < ε) :
    ∃ δ, 0 < δ ∧ ∀ u, |u - t| < δ → Complex.abs (f u / f t - 1) < ε := by
  simpa only [mul_comm (f t)⁻¹, mul_inv_cancel ne, div_eq_mul_inv] using
    hf.const_mul (f t)⁻¹ t ε hε

theorem Continuous.log (hf : Continuous f) (pos : ∀ t, 0 < (f t).re) :
    Continuous fun t => log (f t) := fun t _ hε =>
  have ⟨_, hη, small⟩ := log_small hε
  have ⟨δ, hδ, near⟩ := hf.ratio (ne_zero_of_re_pos (pos t)) hη
  ⟨δ, hδ, fun u h => log_div (pos u) (pos t) ▸ small _ (near u h)⟩

/-! ## Lifting a path -/

/-- `f` has a continuous logarithm that starts at `l` and lasts until time `b`. -/
private def Lifts (f : ℝ → ℂ) (l : ℂ) (b : ℝ) : Prop :=
  ∃ L, Continuous L ∧ L 0 = l ∧ ∀ t, 0 ≤ t → t ≤ b → exp (L t) = f t

theorem continuous_clamp (a b : ℝ) : Real.Continuous fun t => max a (min b t) :=
  fun t ε hε => ⟨ε, hε, fun u => by simp only [abs_lt]; grind⟩

/-- A logarithm extends for as long as the path stays in a half-plane. -/
private theorem Lifts.extend {a b : ℝ} (h : Lifts f l a) (hf : Continuous f) (h₀ : 0 ≤ a)
    (hab : a ≤ b) (pos : ∀ t, a ≤ t → t ≤ b → 0 < (f t / z).re) : Lifts f l b := by
  obtain ⟨L, hL, start, lifts⟩ := h
  have clamp (t) (h : a ≤ t) (k : t ≤ b) : max a (min b t) = t := by clear pos lifts; grind
  have ratio := (hf.comp (continuous_clamp a b)).mul (continuous_const z⁻¹)
  have more := (continuous_const (L a - log (f a / z))).add
    (ratio.log fun t => pos _ (by clear pos lifts; grind) (by clear pos lifts; grind))
  simp only [← div_eq_mul_inv] at more
  refine ⟨_, hL.glue more (c := a) ?_, (if_pos h₀).trans start, fun t t₀ tb => ?_⟩
  · rw [clamp a le_rfl hab]; clear pos lifts clamp; grind
  split
  next k => exact lifts t t₀ k
  next k =>
    have k := le_of_lt (not_le.1 k)
    have ne := ne_zero_of_re_pos (pos a le_rfl hab)
    rw [clamp t k tb, Complex.exp_add, Complex.exp_sub, lifts a h₀ le_rfl, Complex.exp_log ne,
      Complex.exp_log (ne_zero_of_re_pos (pos t k tb))]
    have : z ≠ 0 := by rintro rfl; simp at ne
    have : f a ≠ 0 := fun e => by simp [e] at ne
    clear pos lifts clamp more ratio ne; grind

/-- **A path that avoids 0 has a continuous logarithm**, which may start on any branch. -/
theorem Continuous.exists_log (hf : Continuous f) (ne : Always fun t => f t ≠ 0)
    (start : Complex.exp l = f 0) :
    ∃ L, Continuous L ∧ L 0 = l ∧ Always fun t => Complex.exp (L t) = f t := by
  let S (b : ℝ) := 0 ≤ b ∧ b ≤ 1 ∧ Lifts f l b
  have zero : S 0 :=
    ⟨le_rfl, zero_le_one, _, continuous_const l, rfl, fun t h k => le_antisymm h k ▸ start⟩
  obtain ⟨m, upper, least⟩ := Real.exists_isLUB ⟨0, zero⟩ ⟨1, fun _ h => h.2.1⟩
  have m₁ := least 1 fun _ h => h.2.1
  obtain ⟨δ, hδ, near⟩ := hf.ratio (ne m (upper 0 zero) m₁) zero_lt_one
  obtain ⟨a, ha, close⟩ : ∃ a, S a ∧ m - δ < a := Classical.byContradiction fun k =>
    absurd (least (m - δ) fun a ha => not_lt.1 fun h => k ⟨a, ha, h⟩) (by clear k near; grind)
  have am := upper a ha
  obtain ⟨b, mb, b₁, short, last⟩ : ∃ b, m ≤ b ∧ b ≤ 1 ∧ b < m + δ ∧ (b ≤ m → b = 1) :=
    ⟨min 1 (m + δ / 2), by clear near upper least; grind⟩
  have lifts := ha.2.2.extend (z := f m) hf ha.1 (le_trans am mb) fun t h k => by
    have := near t (abs_lt.2 (by clear near upper least; grind))
    have := (near_one (f t / f m)).1
    clear near upper least; grind
  rwa [last (upper b ⟨le_trans ha.1 (le_trans am mb), b₁, lifts⟩)] at lifts

/-- If both inputs of a gate continue, and the right one avoids 0, then the gate continues. -/
theorem IsContinuation.exists_eml {p : ℝ → Point} {a b : Term} {sa sb}
    (ha : IsContinuation p a sa) (hb : IsContinuation p b sb) (hp : ∀ n, Continuous fun t => p t n)
    (ne : Always fun t => value (p t) b (sb t) ≠ 0) (start : exp l = value (p 0) b (sb 0)) :
    ∃ L : ℝ → ℂ, L 0 = l ∧ IsContinuation p (.eml a b) fun t => (sa t, sb t, L t) :=
  have ⟨L, hL, source, lifts⟩ := (hb.continuous.value hp).exists_log ne start
  ⟨L, source, ⟨ha.continuous, hb.continuous, hL⟩,
    fun t h₀ h₁ => ⟨ha.branch t h₀ h₁, hb.branch t h₀ h₁, lifts t h₀ h₁⟩⟩

end Eml.Quintic
