module

public import EmlLean.Quintic.Definitions

/-!
# Continuous paths in ℂ

* `Continuous.add`, `Continuous.mul`, `Continuous.exp`, `Continuous.append`: ways to build them.
* `Continuous.stays_zero`: of two paths, exactly one of which is 0 at each time, the same one is 0
  throughout.
* `Continuous.sub_eq_of_exp_eq`: two continuous logarithms of one path differ by a constant.
-/

public noncomputable section

namespace Eml.Quintic

variable {f g : ℝ → ℂ} {φ : ℝ → ℝ} {P : ℝ → Prop}

theorem Always.source (h : Always P) : P 0 := h 0 le_rfl zero_le_one

theorem Always.target (h : Always P) : P 1 := h 1 zero_le_one le_rfl

theorem continuous_const (c : ℂ) : Continuous fun _ => c :=
  fun _ _ hε => ⟨1, zero_lt_one, by simp [hε]⟩

theorem continuous_ofReal : Continuous fun t => t :=
  fun _ ε hε => ⟨ε, hε, fun _ h => by rwa [← Complex.ofReal_sub, Complex.abs_ofReal]⟩

theorem continuous_affine (a b : ℝ) : Real.Continuous fun t => a * t + b :=
  Real.continuous_of_slope fun t => ⟨|a|, fun d _ => by
    rw [show a * (t + d) + b - (a * t + b) = a * d by grind, abs_mul]; exact le_rfl⟩

theorem Continuous.comp (hf : Continuous f) (hφ : Real.Continuous φ) :
    Continuous fun t => f (φ t) := fun t ε hε =>
  have ⟨η, hη, near⟩ := hf (φ t) ε hε
  have ⟨δ, hδ, nearer⟩ := hφ t η hη
  ⟨δ, hδ, fun u h => near _ (nearer u h)⟩

/-- A function whose slopes are bounded near each point keeps a path continuous. -/
theorem Continuous.map (hf : Continuous f) {F : ℂ → ℂ}
    (h : ∀ z, ∃ C, ∀ d, Complex.abs d ≤ 1 → Complex.abs (F (z + d) - F z) ≤ C * Complex.abs d) :
    Continuous fun t => F (f t) := by
  intro t ε hε
  obtain ⟨C, hC⟩ := h (f t)
  have pos : 0 < |C| + 1 := by have := abs_nonneg C; grind
  obtain ⟨δ, hδ, near⟩ := hf t (min 1 (ε / (|C| + 1))) (by have := div_pos hε pos; grind)
  refine ⟨δ, hδ, fun u hu => ?_⟩
  have small := near u hu
  have slope := hC (f u - f t) (by grind)
  rw [show f t + (f u - f t) = f u by grind] at slope
  calc _ ≤ _ := slope
    _ ≤ (|C| + 1) * Complex.abs (f u - f t) :=
      mul_le_mul_of_nonneg_right (by have := le_abs_self C; grind) (Complex.abs_nonneg _)
    _ < ε := by rw [mul_comm, ← lt_div_iff pos]; grind

theorem Continuous.exp (hf : Continuous f) : Continuous fun t => Complex.exp (f t) :=
  hf.map fun z => ⟨_, fun _ => Complex.abs_exp_add_sub_le z⟩

theorem Continuous.const_mul (hf : Continuous f) (c : ℂ) : Continuous fun t => c * f t :=
  hf.map (F := (c * ·)) fun z => ⟨Complex.abs c, fun d _ => by
    simp [show c * (z + d) - c * z = c * d by grind]⟩

theorem Continuous.sq (hf : Continuous f) : Continuous fun t => f t ^ 2 :=
  hf.map (F := (· ^ 2)) fun z => ⟨Complex.abs (2 * z) + 1, fun d h => by
    rw [show (z + d) ^ 2 - z ^ 2 = (2 * z + d) * d by grind, Complex.abs_mul]
    have := Complex.abs_add_le (2 * z) d
    exact mul_le_mul_of_nonneg_right (by grind) (Complex.abs_nonneg d)⟩

theorem Continuous.add (hf : Continuous f) (hg : Continuous g) : Continuous fun t => f t + g t := by
  intro t ε hε
  obtain ⟨δ, hδ, nearf⟩ := hf t (ε / 2) (by grind)
  obtain ⟨η, hη, nearg⟩ := hg t (ε / 2) (by grind)
  refine ⟨min δ η, by grind, fun u hu => ?_⟩
  rw [show f u + g u - (f t + g t) = f u - f t + (g u - g t) by grind]
  have := nearf u (by grind); have := nearg u (by grind)
  have := Complex.abs_add_le (f u - f t) (g u - g t)
  grind

theorem Continuous.neg (hf : Continuous f) : Continuous fun t => -f t := by
  simpa using hf.const_mul (-1)

theorem Continuous.sub (hf : Continuous f) (hg : Continuous g) : Continuous fun t => f t - g t := by
  simpa only [sub_eq_add_neg] using hf.add hg.neg

theorem Continuous.mul (hf : Continuous f) (hg : Continuous g) : Continuous fun t => f t * g t := by
  have polar (z w : ℂ) : 4⁻¹ * ((z + w) ^ 2 - (z - w) ^ 2) = z * w := by grind
  simpa only [polar] using ((hf.add hg).sq.sub (hf.sub hg).sq).const_mul 4⁻¹

/-- Two paths that meet at time `c` may be joined there. -/
theorem Continuous.glue (hf : Continuous f) (hg : Continuous g) {c : ℝ} (h : f c = g c) :
    Continuous fun t => if t ≤ c then f t else g t := by
  intro t ε hε
  obtain ⟨δ, hδ, nearf⟩ := hf t ε hε
  obtain ⟨η, hη, nearg⟩ := hg t ε hε
  clear hf hg
  obtain k | rfl | k := lt_trichotomy t c
  · exact ⟨min δ (c - t), by grind, fun u hu => by have := le_abs_self (u - t); grind⟩
  · exact ⟨min δ η, by grind, fun u hu => by grind⟩
  · exact ⟨min η (t - c), by grind, fun u hu => by have := neg_abs_le (u - t); grind⟩

theorem Continuous.append (hf : Continuous f) (hg : Continuous g) (h : f 1 = g 0) :
    Continuous (append f g) := by
  have := (hf.comp (continuous_affine 2 0)).glue (hg.comp (continuous_affine 2 (-1))) (c := 1 / 2)
    (by rw [show (2 : ℝ) * (1 / 2) = 1 by grind]; simpa [← sub_eq_add_neg] using h)
  simp only [add_zero, ← sub_eq_add_neg] at this
  exact this

theorem Continuous.reverse (hf : Continuous f) : Continuous (reverse f) := by
  have := hf.comp (continuous_affine (-1) 1)
  simp only [show ∀ t : ℝ, -1 * t + 1 = 1 - t by grind] at this
  exact this

/-! ## An interval is connected -/

theorem Continuous.re (hf : Continuous f) : Real.Continuous fun t => (f t).re := fun t ε hε =>
  have ⟨δ, hδ, near⟩ := hf t ε hε
  ⟨δ, hδ, fun u h => lt_of_le_of_lt (Complex.abs_re_le_abs (f u - f t)) (near u h)⟩

theorem Continuous.abs (hf : Continuous f) : Continuous fun t => Complex.abs (f t) :=
  hf.map (F := fun z => Complex.abs z) fun z => ⟨1, fun d _ => by
    have up := Complex.abs_add_le z d
    have down := Complex.abs_add_le (z + d) (-d)
    rw [show z + d + -d = z by grind, Complex.abs_neg] at down
    rw [← Complex.ofReal_sub, Complex.abs_ofReal, abs_le]; grind⟩

/-- If exactly one of two paths is 0 at each time, then the one that starts at 0 stays there. -/
theorem Continuous.stays_zero (hf : Continuous f) (hg : Continuous g)
    (h : Always fun t => f t = 0 ↔ g t ≠ 0) (start : f 0 = 0) : Always fun t => f t = 0 := by
  refine fun t h₀ h₁ => Classical.byContradiction fun k => ?_
  have stop : g t = 0 := by simpa [k] using h t h₀ h₁
  obtain ⟨u, u₀, u₁, e⟩ := Real.intermediate_value (hf.abs.sub hg.abs).re h₀ (c := 0)
    (by have := Complex.abs_nonneg (g 0); simp [start]; grind) (by simp [stop])
  have e : Complex.abs (f u) = Complex.abs (g u) := by simp at e; grind
  have : f u = 0 ↔ g u = 0 := by rw [← Complex.abs_eq_zero, e, Complex.abs_eq_zero]
  simpa [this] using h u u₀ (le_trans u₁ h₁)

theorem eq_zero_of_exp_eq_one {z : ℂ} (h : Complex.exp z = 1) (small : Complex.abs z ≤ 1) :
    z = 0 := by
  have := Real.three_lt_pi; have := abs_le.1 (Complex.abs_im_le_abs z)
  rw [← Complex.log_exp (z := z) (by grind) (by grind), h, Complex.log_one]

/-- A continuous logarithm of 1 that starts at 0 stays there. -/
theorem Continuous.eq_zero_of_exp (hf : Continuous f) (h : Always fun t => Complex.exp (f t) = 1)
    (start : f 0 = 0) : Always fun t => f t = 0 := by
  refine fun t h₀ h₁ => eq_zero_of_exp_eq_one (h t h₀ h₁) (not_lt.1 fun far => ?_)
  obtain ⟨u, u₀, u₁, e⟩ :=
    Real.intermediate_value hf.abs.re h₀ (c := 1) (by simp [start]) (le_of_lt far)
  simp [eq_zero_of_exp_eq_one (h u u₀ (le_trans u₁ h₁)) (e ▸ le_rfl)] at e

/-- Two continuous logarithms of one path differ by a constant. -/
theorem Continuous.sub_eq_of_exp_eq (hf : Continuous f) (hg : Continuous g)
    (h : Always fun t => Complex.exp (f t) = Complex.exp (g t)) :
    Always fun t => f t - g t = f 0 - g 0 := by
  have one : Always fun t => Complex.exp (f t - g t) = 1 := fun t h₀ h₁ => by
    simp only [Complex.exp_sub, h t h₀ h₁, div_eq_mul_inv, mul_inv_cancel (Complex.exp_ne_zero _)]
  have zero := ((hf.sub hg).sub (continuous_const (f 0 - g 0))).eq_zero_of_exp
    (fun t h₀ h₁ => by dsimp only; rw [Complex.exp_sub, one t h₀ h₁, one.source, div_one])
    (sub_self _)
  intro t h₀ h₁
  have := zero t h₀ h₁
  grind

end Eml.Quintic
