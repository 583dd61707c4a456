module

public import EmlLean.Analysis.Real.Order

/-!
# Continuous functions and their inverses

* `Real.Continuous.exists_first`: a continuous function that passes a value has a first point where
  it takes it.
* `Real.intermediate_value`: the intermediate value theorem.
* `Real.invOn`: the inverse of a function on a set, by which each inverse function is defined.
-/

public noncomputable section

namespace Eml.Real

variable {f : ℝ → ℝ} {a b c : ℝ}

/-- `f` is continuous at every point. -/
@[expose] def Continuous (f : ℝ → ℝ) : Prop :=
  ∀ x ε, 0 < ε → ∃ δ, 0 < δ ∧ ∀ y, |y - x| < δ → |f y - f x| < ε

/-- A function whose slopes are bounded near each point is continuous. -/
theorem continuous_of_slope (h : ∀ x, ∃ C, ∀ d, |d| ≤ 1 → |f (x + d) - f x| ≤ C * |d|) :
    Continuous f := by
  intro x ε hε
  obtain ⟨C, hC⟩ := h x
  have pos : 0 < |C| + 1 := by have := abs_nonneg C; grind
  refine ⟨min 1 (ε / (|C| + 1)), by have := div_pos hε pos; grind, fun y hy => ?_⟩
  have near := hC (y - x) (by grind)
  rw [show x + (y - x) = y by grind] at near
  calc _ ≤ C * |y - x| := near
    _ ≤ (|C| + 1) * |y - x| :=
      mul_le_mul_of_nonneg_right (by have := le_abs_self C; grind) (abs_nonneg _)
    _ < ε := by rw [mul_comm, ← lt_div_iff pos]; grind

theorem Continuous.neg (hf : Continuous f) : Continuous fun x => -f x := by
  intro x ε hε
  simpa only [show ∀ y, -f y - -f x = -(f y - f x) by grind, abs_neg] using hf x ε hε

theorem Continuous.exists_first (hf : Continuous f) (hab : a ≤ b) (ha : f a < c) (hb : c ≤ f b) :
    ∃ x, a ≤ x ∧ x ≤ b ∧ f x = c ∧ ∀ y, a ≤ y → y < x → f y < c := by
  let S (s : ℝ) := ∀ y, a ≤ y → y ≤ s → f y < c
  have start : S a := fun y h k => le_antisymm h k ▸ ha
  have bound (s) (hs : S s) : s ≤ b := not_lt.1 fun h => not_lt.2 hb (hs b hab (le_of_lt h))
  obtain ⟨x, upper, least⟩ := exists_isLUB ⟨a, start⟩ ⟨b, bound⟩
  have before (y) (hy : a ≤ y) (h : y < x) : f y < c := Classical.byContradiction fun k =>
    not_le.2 h (least y fun s hs => not_lt.1 fun l => k (hs y hy (le_of_lt l)))
  have hax := upper a start
  refine ⟨x, hax, least b bound, le_antisymm (not_lt.1 fun h => ?_) (not_lt.1 fun h => ?_), before⟩
  · obtain ⟨δ, hδ, near⟩ := hf x (f x - c) (by grind)
    have : a ≠ x := by grind
    obtain ⟨y, h₁, h₂, h₃⟩ : ∃ y, a ≤ y ∧ y < x ∧ x - δ < y := ⟨max a (x - δ / 2), by grind⟩
    have := before y h₁ h₂
    have := abs_lt.1 (near y (abs_lt.2 (by grind)))
    grind
  · obtain ⟨δ, hδ, near⟩ := hf x (c - f x) (by grind)
    have : x + δ / 2 ≤ x := upper _ fun y h₁ h₂ => by
      by_cases k : y < x
      · exact before y h₁ k
      · have := abs_lt.1 (near y (abs_lt.2 (by grind))); grind
    grind

/-- **The intermediate value theorem.** -/
theorem intermediate_value (hf : Continuous f) (hab : a ≤ b) (ha : f a ≤ c) (hb : c ≤ f b) :
    ∃ x, a ≤ x ∧ x ≤ b ∧ f x = c := by
  by_cases h : f a = c
  · exact ⟨a, le_rfl, hab, h⟩
  · obtain ⟨x, h₁, h₂, h₃, -⟩ := hf.exists_first hab (c := c) (by grind) hb
    exact ⟨x, h₁, h₂, h₃⟩

/-- A point of `S` that `f` takes to `y`, and 0 if there is none. -/
def invOn (f : ℝ → ℝ) (S : ℝ → Prop) (y : ℝ) : ℝ :=
  open Classical in if h : ∃ x, S x ∧ f x = y then h.choose else 0

theorem invOn_spec {S : ℝ → Prop} {y : ℝ} (h : ∃ x, S x ∧ f x = y) :
    S (invOn f S y) ∧ f (invOn f S y) = y := by
  rw [invOn, dif_pos h]; exact h.choose_spec

theorem invOn_eq_zero {S : ℝ → Prop} {y : ℝ} (h : ¬∃ x, S x ∧ f x = y) : invOn f S y = 0 := by
  rw [invOn, dif_neg h]

/-- `invOn` undoes a function that never takes a value twice on `S`. -/
theorem invOn_apply {S : ℝ → Prop} (inj : ∀ x y, S x → S y → x < y → f x ≠ f y) (h : S a) :
    invOn f S (f a) = a := by
  obtain ⟨mem, eq⟩ := invOn_spec (f := f) ⟨a, h, rfl⟩
  exact le_antisymm (not_lt.1 fun k => inj _ _ h mem k eq.symm)
    (not_lt.1 fun k => inj _ _ mem h k eq)

end Eml.Real
