module
public import EmlLean.Rules.Circle
public import EmlLean.Rules.Identities

/-!
# Complex numbers, by four real formulas

`pyeml/symbolic/` writes each number as `scaled p q a b`, which is `(p + q i) * exp (a + b i)`. This
file gives its real and imaginary parts, quotients, and its principal logarithm. Each result comes
in through an equation, so that a certificate can supply it already simplified.
-/

public section

namespace Eml.Symbolic

open Real Facts

variable {p q a b r s c d p' q' a' b' x y m φ θ k h : ℝ} {n : Int}

/-- The number `(p + q i) * exp (a + b i)`. -/
@[expose] noncomputable def scaled (p q a b : ℝ) : ℂ := ⟨p, q⟩ * Complex.exp ⟨a, b⟩

/-! ## Parts -/

theorem parts (p q a b : ℝ) (hx : (p * cos b - q * sin b) * exp a = x)
    (hy : (p * sin b + q * cos b) * exp a = y) : scaled p q a b = ⟨x, y⟩ := by
  ext <;> simp [scaled, Complex.exp_re, Complex.exp_im] <;> grind

theorem parts_real (p a : ℝ) (hx : p * exp a = x) : scaled p 0 a 0 = ⟨x, 0⟩ :=
  parts p 0 a 0 (by simpa) (by simp)

theorem parts_plain (p q : ℝ) : scaled p q 0 0 = ⟨p, q⟩ := parts p q 0 0 (by simp) (by simp)

theorem scaled_one (a b : ℝ) : scaled 1 0 a b = Complex.exp ⟨a, b⟩ := one_mul _

theorem eq_zero (a b : ℝ) (hp : p = 0) (hq : q = 0) : scaled p q a b = 0 := by
  rw [hp, hq]; exact zero_mul _

theorem ne_zero_re (q a b : ℝ) (hp : p ≠ 0) : scaled p q a b ≠ 0 :=
  mul_ne_zero (fun e => hp (congrArg Complex.re e)) (Complex.exp_ne_zero _)

theorem ne_zero_im (p a b : ℝ) (hq : q ≠ 0) : scaled p q a b ≠ 0 :=
  mul_ne_zero (fun e => hq (congrArg Complex.im e)) (Complex.exp_ne_zero _)

/-! ## Quotients -/

theorem div (p q a b r s c d : ℝ) (hp : (p * r + q * s) / (r ^ 2 + s ^ 2) = p')
    (hq : (q * r - p * s) / (r ^ 2 + s ^ 2) = q') (ha : a - c = a') (hb : b - d = b') :
    scaled p q a b / scaled r s c d = scaled p' q' a' b' := by
  have front : (⟨p', q'⟩ : ℂ) = ⟨p, q⟩ * (⟨r, s⟩ : ℂ)⁻¹ := by
    subst hp hq; clear ha hb
    ext <;> simp [Complex.normSq, div_eq_mul_inv, pow_two, add_mul, sub_eq_add_neg, mul_assoc, add_comm]
  have back : (⟨a', b'⟩ : ℂ) = ⟨a, b⟩ - ⟨c, d⟩ := by ext <;> simp [ha, hb]
  simp only [scaled, front, back, Complex.exp_sub, div_eq_mul_inv, Lean.Grind.Field.inv_mul]
  clear hp hq ha hb front back; grind

theorem div_real (p q a b r c d : ℝ) (hp : p / r = p') (hq : q / r = q') (ha : a - c = a')
    (hb : b - d = b') : scaled p q a b / scaled r 0 c d = scaled p' q' a' b' := by
  refine div _ _ _ _ _ _ _ _ ?_ ?_ ha hb <;> clear ha hb <;> by_cases r = 0 <;> grind

theorem div_imag (p q a b s c d : ℝ) (hp : q / s = p') (hq : -1 * (p / s) = q') (ha : a - c = a')
    (hb : b - d = b') : scaled p q a b / scaled 0 s c d = scaled p' q' a' b' := by
  refine div _ _ _ _ _ _ _ _ ?_ ?_ ha hb <;> clear ha hb <;> by_cases s = 0 <;> grind

/-! ## Logarithms -/

/-- `p + q i` is `exp (m + φ i)`, off the cut. -/
structure Angle (p q m φ : ℝ) : Prop where
  /-- The polar form. -/
  eq : (⟨p, q⟩ : ℂ) = Complex.exp ⟨m, φ⟩
  /-- The angle is principal, and not π. -/
  strip : InStrip ⟨m, φ⟩

theorem Angle.of_polar (h : Polar ⟨p, q⟩ r φ) (hm : log r = m) : Angle p q m φ := by
  have e : (⟨m, φ⟩ : ℂ) = log r + φ * Complex.I := by ext <;> simp [hm]
  exact ⟨e ▸ h.eq_exp, e ▸ h.strip⟩

theorem angle_pos (hp : 0 < p) (hm : log p = m) : Angle p 0 m 0 :=
  .of_polar ⟨hp, by have := pi_pos; grind, by simp⟩ hm

theorem exp_neg_axis (hp : p < 0) (hm : log (-p) = m) : (⟨p, 0⟩ : ℂ) = Complex.exp ⟨m, π⟩ := by
  ext <;> simp [Complex.exp_re, Complex.exp_im, ← hm, exp_log (show 0 < -p by grind)]

/-- The modulus of a polar form, through the logarithm of its square. -/
theorem Angle.of_square (h : Polar ⟨p, q⟩ r φ) (hm : log (p ^ 2 + q ^ 2) / 2 = m) :
    Angle p q m φ := by
  have ⟨pos, _, re, im⟩ := h
  have : p ^ 2 + q ^ 2 = r ^ 2 := by have := sin_sq_add_cos_sq φ; simp at re im; clear hm; grind
  rw [this, log_pow] at hm
  exact .of_polar h (by simp at hm; clear re im this; grind)

theorem angle_right (hp : 0 < p) (hm : log (p ^ 2 + q ^ 2) / 2 = m) (hφ : arctan (q / p) = φ) :
    Angle p q m φ := by
  have pos := cos_arctan_pos (q / p); have s := sin_arctan_eq (q / p)
  have := neg_pi_div_two_lt_arctan (q / p); have := arctan_lt_pi_div_two (q / p)
  rw [hφ] at *
  refine .of_square ⟨div_pos hp pos, by clear s hm; grind, ?_⟩ hm
  have := ne_of_gt hp; have := ne_of_gt pos
  clear hm hφ; simp [s]; grind

theorem angle_off_axis (hq : q ≠ 0) (hs : s = 1 ∨ s = -1) (pos : 0 < s * q)
    (hm : log (p ^ 2 + q ^ 2) / 2 = m) (hφ : s * (π / 2) - arctan (p / q) = φ) : Angle p q m φ := by
  have c := cos_arctan_pos (p / q); have e := sin_arctan_eq (p / q)
  have := neg_pi_div_two_lt_arctan (p / q); have := arctan_lt_pi_div_two (p / q)
  generalize arctan (p / q) = t at *
  refine .of_square ⟨div_pos pos c, by clear e hm pos; obtain rfl | rfl := hs <;> grind, ?_⟩ hm
  have := ne_of_gt c
  clear hm pos; subst hφ
  obtain rfl | rfl := hs <;> simp [cos_sub, sin_sub, e] <;> grind

theorem angle_above (hq : 0 < q) (hm : log (p ^ 2 + q ^ 2) / 2 = m)
    (hφ : π / 2 - arctan (p / q) = φ) : Angle p q m φ :=
  angle_off_axis (ne_of_gt hq) (.inl rfl) (by simpa) hm (by simpa)

theorem angle_below (hq : q < 0) (hm : log (p ^ 2 + q ^ 2) / 2 = m)
    (hφ : -(π / 2) - arctan (p / q) = φ) : Angle p q m φ :=
  angle_off_axis (ne_of_lt hq) (.inr rfl) (by clear hm hφ; grind) hm (by simpa)

theorem angle_unit (hp : 0 ≤ p) (h : p ^ 2 + q ^ 2 = 1) (hφ : arcsin q = φ) : Angle p q 0 φ := by
  have ⟨h₁, h₂⟩ := abs_le.1 (abs_le_of_sq_le_sq (a := q) (by have := sq_nonneg p; grind) zero_le_one)
  have := neg_pi_div_two_le_arcsin q; have := arcsin_le_pi_div_two q; have := pi_pos
  subst hφ
  refine .of_polar ⟨zero_lt_one, by clear h; grind, ?_⟩ log_one
  simp [cos_arcsin h₁ h₂, sin_arcsin h₁ h₂, sqrt_eq_of_sq_eq (x := 1 - q ^ 2) hp (by grind)]

theorem scaled_eq_exp (a b : ℝ) (h : (⟨p, q⟩ : ℂ) = Complex.exp ⟨m, φ⟩) :
    scaled p q a b = Complex.exp ⟨a + m, b + φ⟩ := by
  rw [scaled, h, mul_comm, ← Complex.exp_add]; rfl

/-- The principal logarithm, with `k` whole turns taken off the angle. -/
theorem log_turned (a b : ℝ) (h : (⟨p, q⟩ : ℂ) = Complex.exp ⟨m, φ⟩) (hx : a + m = x) (hk : k = n)
    (hθ : b + φ - 2 * k * π = θ) (h₁ : -π < θ) (h₂ : θ ≤ π) :
    Complex.log (scaled p q a b) = ⟨x, θ⟩ := by
  have e : b + φ = θ + 2 * k * π := by grind
  rw [← Complex.log_exp (z := ⟨x, θ⟩) h₁ h₂, scaled_eq_exp a b h, hx]
  congr 1
  ext <;> simp [Complex.exp_re, Complex.exp_im, Identities.sin_turns hk e, Identities.cos_turns hk e]

theorem log_plain (a : ℝ) (h : Angle p q m φ) (hx : a + m = x) :
    Complex.log (scaled p q a 0) = ⟨x, φ⟩ := by
  rw [scaled_eq_exp a 0 h.eq, hx, zero_add]
  exact InStrip.log_exp h.strip

/-! ## A point of the unit circle, plus or minus 1 -/

theorem circle_add_one (b : ℝ) (hh : b / 2 = h) (hp : 2 * cos h = p) :
    scaled 1 0 0 b - ⟨-1, 0⟩ = scaled p 0 0 h := by
  rw [show b = 2 * h by grind, ← hp]; clear hh hp
  ext <;> simp [scaled, Complex.exp_re, Complex.exp_im, cos_two_mul, sin_two_mul] <;> grind

theorem circle_sub_one (b : ℝ) (hh : b / 2 = h) (hq : 2 * sin h = q) :
    scaled 1 0 0 b - ⟨1, 0⟩ = scaled 0 q 0 h := by
  have := sin_sq_add_cos_sq h
  rw [show b = 2 * h by clear this; grind, ← hq]; clear hh hq
  ext <;> simp [scaled, Complex.exp_re, Complex.exp_im, cos_two_mul, sin_two_mul] <;> grind

theorem sub {z : ℂ} (m θ : ℝ) (hz : z = ⟨x, y⟩) (hp : x - m = p) (hq : y - θ = q) :
    z - ⟨m, θ⟩ = scaled p q 0 0 := by
  rw [parts_plain, hz, ← hp, ← hq]; rfl

end Eml.Symbolic
