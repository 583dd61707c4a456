module

public import EmlLean.Quintic.Lifting

/-!
# Power series on the unit disc

`Series f M` says that on the closed unit disc `f` is a uniform limit of polynomials, the absolute
values of whose coefficients sum to at most `M`. So no coefficient of `f` need be named.

* `Series.add`, `Series.mul`, `Series.limit`: such functions form a complete normed algebra.
* `Series.eq_zero`: one whose zeros accumulate at 0 is 0.
-/

@[expose] public noncomputable section

namespace Eml.Quintic

open Complex (abs)

variable {f g : ℂ → ℂ} {M N : ℝ} {z : ℂ}

/-! ## Polynomials -/

/-- `Poly f M`: `f` is a polynomial, and its coefficients' absolute values sum to at most `M`. -/
inductive Poly : (ℂ → ℂ) → ℝ → Prop
  /-- The zero polynomial. -/
  | zero {f : ℂ → ℂ} {M : ℝ} : 0 ≤ M → (∀ z, f z = 0) → Poly f M
  /-- One step of Horner's rule. -/
  | horner {f g : ℂ → ℂ} {M N : ℝ} (a : ℂ) :
    Poly g N → abs a + N ≤ M → (∀ z, f z = a + z * g z) → Poly f M

theorem Poly.nonneg (h : Poly f M) : 0 ≤ M := by
  induction h with
  | zero h => exact h
  | horner a _ _ _ _ => have := Complex.abs_nonneg a; grind

theorem Poly.split (h : Poly f M) :
    ∃ a g N, Poly g N ∧ abs a + N ≤ M ∧ ∀ z, f z = a + z * g z := by
  cases h with
  | zero h e => exact ⟨0, fun _ => 0, 0, .zero le_rfl fun _ => rfl, by simpa, by simpa⟩
  | horner a h le e => exact ⟨a, _, _, h, le, e⟩

theorem Poly.mono (h : Poly f M) (le : M ≤ N) (e : ∀ z, g z = f z) : Poly g N :=
  have ⟨a, _, _, h, k, e'⟩ := h.split
  .horner a h (le_trans k le) fun z => (e z).trans (e' z)

theorem abs_mul_le {w : ℂ} (hz : abs z ≤ M) (hw : abs w ≤ N) : abs (z * w) ≤ M * N :=
  Complex.abs_mul z w ▸ mul_le_mul hz hw (Complex.abs_nonneg w) (le_trans (Complex.abs_nonneg z) hz)

theorem abs_add_le_add {w : ℂ} (hz : abs z ≤ M) (hw : abs w ≤ N) : abs (z + w) ≤ M + N := by
  have := Complex.abs_add_le z w; grind

theorem Poly.abs_le (h : Poly f M) (hz : abs z ≤ 1) : abs (f z) ≤ M := by
  induction h with
  | zero h e => simpa [e]
  | horner a _ le e ih =>
    rw [e]; exact le_trans (abs_add_le_add le_rfl (abs_mul_le hz ih)) (by simpa)

theorem Poly.add (hf : Poly f M) (hg : Poly g N) : Poly (fun z => f z + g z) (M + N) := by
  induction hf generalizing g N with
  | zero h e => exact hg.mono (by grind) (by simp [e])
  | horner a _ le e ih =>
    obtain ⟨b, _, _, k, le', e'⟩ := hg.split
    have := Complex.abs_add_le a b
    exact .horner (a + b) (ih k) (by clear ih e e'; grind) fun z => by rw [e, e']; clear ih; grind

theorem Poly.const_mul (h : Poly f M) (c : ℂ) : Poly (fun z => c * f z) (abs c * M) := by
  induction h with
  | zero h e => exact .zero (mul_nonneg (Complex.abs_nonneg c) h) (by simp [e])
  | horner a _ le e ih =>
    refine .horner (c * a) ih ?_ fun z => by rw [e]; grind
    rw [Complex.abs_mul, ← mul_add]; exact mul_le_mul_of_nonneg_left le (Complex.abs_nonneg c)

theorem Poly.mul (hf : Poly f M) (hg : Poly g N) : Poly (fun z => f z * g z) (M * N) := by
  induction hf with
  | zero h e => exact .zero (mul_nonneg h hg.nonneg) (by simp [e])
  | horner a _ le e ih =>
    refine ((hg.const_mul a).add (.horner 0 ih le_rfl fun _ => rfl)).mono ?_ fun z => by
      rw [e]; grind
    simpa [add_mul] using mul_le_mul_of_nonneg_right le hg.nonneg

/-! ## Their limits -/

/-- On the closed unit disc, `f` is a uniform limit of polynomials that `M` bounds. -/
def Series (f : ℂ → ℂ) (M : ℝ) : Prop :=
  ∀ ε, 0 < ε → ∃ p, Poly p M ∧ ∀ z, abs z ≤ 1 → abs (f z - p z) ≤ ε

theorem Poly.series (h : Poly f M) : Series f M :=
  fun _ hε => ⟨f, h, fun _ _ => by simpa using le_of_lt hε⟩

theorem series_const (c : ℂ) : Series (fun _ => c) (abs c) :=
  (Poly.horner c (.zero le_rfl fun _ => rfl) (by simp) (by simp)).series

theorem series_id : Series (fun z => z) 1 :=
  (Poly.horner 0 (g := fun _ => 1) (N := 1)
    (.horner 1 (.zero le_rfl fun _ => rfl) (by simp) (by simp)) (by simp) (by simp)).series

theorem Series.nonneg (h : Series f M) : 0 ≤ M := (h 1 zero_lt_one).elim fun _ k => k.1.nonneg

theorem Series.mono (h : Series f M) (le : M ≤ N) (e : ∀ z, abs z ≤ 1 → g z = f z) : Series g N :=
  fun ε hε =>
    have ⟨p, hp, near⟩ := h ε hε
    ⟨p, hp.mono le fun _ => rfl, fun z hz => e z hz ▸ near z hz⟩

theorem Series.abs_le (h : Series f M) (hz : abs z ≤ 1) : abs (f z) ≤ M := not_lt.1 fun k => by
  obtain ⟨p, hp, near⟩ := h ((abs (f z) - M) / 2) (by grind)
  have := abs_add_le_add (near z hz) (hp.abs_le hz)
  rw [show f z - p z + p z = f z by grind] at this; clear near; grind

theorem Series.limit (h : ∀ ε, 0 < ε → ∃ g, Series g M ∧ ∀ z, abs z ≤ 1 → abs (f z - g z) ≤ ε) :
    Series f M := fun ε hε => by
  obtain ⟨g, hg, near⟩ := h (ε / 2) (by grind)
  obtain ⟨p, hp, nearer⟩ := hg (ε / 2) (by grind)
  refine ⟨p, hp, fun z hz => ?_⟩
  have := near z hz; have := nearer z hz; have := Complex.abs_sub_le (f z) (g z) (p z)
  clear h near nearer; grind

theorem Series.add (hf : Series f M) (hg : Series g N) : Series (fun z => f z + g z) (M + N) := by
  intro ε hε
  obtain ⟨p, hp, nearf⟩ := hf (ε / 2) (by grind)
  obtain ⟨q, hq, nearg⟩ := hg (ε / 2) (by grind)
  refine ⟨_, hp.add hq, fun z hz => ?_⟩
  rw [show f z + g z - (p z + q z) = f z - p z + (g z - q z) by grind]
  exact le_trans (abs_add_le_add (nearf z hz) (nearg z hz)) (by grind)

/-- A small enough positive number has a small product with `M`. -/
theorem exists_mul_le {ε : ℝ} (hM : 0 ≤ M) (hε : 0 < ε) : ∃ δ, 0 < δ ∧ δ ≤ 1 ∧ δ * M ≤ ε := by
  have pos : 0 < M + ε := by grind
  refine ⟨ε / (M + ε), div_pos hε pos, (div_le_iff pos).2 (by grind), ?_⟩
  exact le_trans (mul_le_mul_of_nonneg_left (c := M + ε) (by grind) (le_of_lt (div_pos hε pos)))
    (by rw [div_mul_cancel _ (ne_of_gt pos)]; exact le_rfl)

theorem Series.mul (hf : Series f M) (hg : Series g N) : Series (fun z => f z * g z) (M * N) := by
  intro ε hε
  obtain ⟨δ, hδ, -, small⟩ :=
    exists_mul_le (M := N + M) (by have := hf.nonneg; have := hg.nonneg; grind) hε
  obtain ⟨p, hp, nearf⟩ := hf δ hδ
  obtain ⟨q, hq, nearg⟩ := hg δ hδ
  refine ⟨_, hp.mul hq, fun z hz => le_trans ?_ small⟩
  rw [show f z * g z - p z * q z = (f z - p z) * g z + (g z - q z) * p z by grind, mul_add]
  exact abs_add_le_add (abs_mul_le (nearf z hz) (hg.abs_le hz))
    (abs_mul_le (nearg z hz) (hp.abs_le hz))

theorem Series.neg (h : Series f M) : Series (fun z => -f z) M := by
  simpa using (series_const (-1)).mul h

/-! ## Zeros are isolated -/

theorem exists_pow_le {r ε : ℝ} (h₀ : 0 ≤ r) (h₁ : r ≤ 1 / 2) (hε : 0 < ε) :
    ∃ n : Nat, r ^ n ≤ ε := by
  obtain ⟨n, hn⟩ := exists_nat_gt (1 / ε)
  have big := (div_lt_iff hε).1 (lt_trans hn (Real.natCast_lt_two_pow n))
  have small := pow_le_pow_left (a := r * 2) (b := 1) (by grind) (by grind) n
  rw [mul_pow, one_pow] at small
  exact ⟨n, (mul_le_mul_right (pow_pos zero_lt_two n)).1 (by clear hn; grind)⟩

/-- If the zeros of `f` accumulate at 0, its polynomials may be taken to start at any degree. -/
theorem Series.divisible (h : Series f M) (zeros : ∀ δ, 0 < δ → ∃ z, z ≠ 0 ∧ abs z ≤ δ ∧ f z = 0)
    (n : Nat) {ε : ℝ} (hε : 0 < ε) :
    ∃ p, Poly p M ∧ ∀ z, abs z ≤ 1 → abs (f z - z ^ n * p z) ≤ ε := by
  induction n generalizing ε with
  | zero => simpa using h ε hε
  | succ n ih =>
    obtain ⟨η, hη, rfl⟩ : ∃ η, 0 < η ∧ ε = η + (η + η) := ⟨ε / 3, by clear ih zeros; grind⟩
    obtain ⟨δ, hδ, δ₁, small⟩ := exists_mul_le h.nonneg hη
    obtain ⟨w, ne, hw, zero⟩ := zeros δ hδ
    have pow {z : ℂ} (hz : abs z ≤ 1) : abs (z ^ n) ≤ 1 := by
      simpa using pow_le_pow_left (Complex.abs_nonneg z) hz n
    have pos := Complex.abs_pos (pow_ne_zero n ne)
    have w₁ := le_trans hw δ₁
    obtain ⟨p, hp, near⟩ := ih (mul_pos hη pos)
    obtain ⟨a, q, N, hq, le, e⟩ := hp.split
    clear ih zeros
    have hq := hq.mono (N := M) (by have := Complex.abs_nonneg a; grind) fun _ => rfl
    have value : abs (p w) ≤ η := (mul_le_mul_right pos).1 (by
      simpa [zero, mul_comm (abs (p w))] using near w w₁)
    have first := abs_add_le_add (w := -(w * q w)) value
      (Complex.abs_neg _ ▸ le_trans (abs_mul_le hw (hq.abs_le w₁)) small)
    rw [show p w + -(w * q w) = a by rw [e]; grind] at first
    refine ⟨q, hq, fun z hz => ?_⟩
    rw [show f z - z ^ (n + 1) * q z = f z - z ^ n * p z + z ^ n * a by rw [e, pow_succ]; grind]
    exact abs_add_le_add
      (le_trans (near z hz) (by simpa using mul_le_mul_of_nonneg_left (pow w₁) (le_of_lt hη)))
      (by simpa using abs_mul_le (pow hz) first)

/-- **A power series whose zeros accumulate at 0 is 0 near 0.** -/
theorem Series.eq_zero (h : Series f M) (zeros : ∀ δ, 0 < δ → ∃ z, z ≠ 0 ∧ abs z ≤ δ ∧ f z = 0)
    (hz : abs z ≤ 1 / 2) : f z = 0 := Classical.byContradiction fun ne => by
  have pos := Complex.abs_pos ne
  have z₁ : abs z ≤ 1 := by grind
  have third : 0 < abs (f z) / 3 := by grind
  obtain ⟨δ, hδ, -, small⟩ := exists_mul_le h.nonneg third
  obtain ⟨n, hn⟩ := exists_pow_le (Complex.abs_nonneg z) hz hδ
  obtain ⟨p, hp, near⟩ := h.divisible zeros n third
  have := abs_add_le_add (near z z₁) (abs_mul_le (Complex.abs_pow z n ▸ hn) (hp.abs_le z₁))
  rw [show f z - z ^ n * p z + z ^ n * p z = f z by grind] at this
  clear near zeros hn; grind

end Eml.Quintic
