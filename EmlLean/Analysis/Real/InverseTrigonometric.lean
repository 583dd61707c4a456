module

public import EmlLean.Analysis.Real.Pi
public import EmlLean.Analysis.Real.Sqrt

/-!
# The inverse trigonometric functions

`arccos`, `arcsin` and `arctan` invert `cos` on `[0, π]`, `sin` on `[-π/2, π/2]` and `tan` on
`(-π/2, π/2)`. Each has both inversion theorems, and its range. Outside `[-1, 1]` the first two are 0.
-/

public noncomputable section

namespace Eml.Real

variable {x : ℝ}

/-- The angle in `[0, π]` with this cosine. -/
def arccos : ℝ → ℝ := invOn cos fun θ => 0 ≤ θ ∧ θ ≤ π

/-- The angle in `[-π/2, π/2]` with this sine. -/
def arcsin : ℝ → ℝ := invOn sin fun θ => -(π / 2) ≤ θ ∧ θ ≤ π / 2

/-- The angle in `(-π/2, π/2)` with this tangent. -/
def arctan : ℝ → ℝ := invOn tan fun θ => -(π / 2) < θ ∧ θ < π / 2

/-- The value of `invOn` lies in any set that holds its domain and 0. -/
private theorem invOn_mem {f : ℝ → ℝ} {S : ℝ → Prop} (h : S 0) (y : ℝ) : S (invOn f S y) := by
  by_cases e : ∃ x, S x ∧ f x = y
  · exact (invOn_spec e).1
  · rwa [invOn_eq_zero e]

/-! ## The inverse sine -/

private theorem arcsin_mem (x : ℝ) : -(π / 2) ≤ arcsin x ∧ arcsin x ≤ π / 2 :=
  invOn_mem (S := fun θ => -(π / 2) ≤ θ ∧ θ ≤ π / 2) (by have := pi_pos; grind) x

theorem neg_pi_div_two_le_arcsin (x : ℝ) : -(π / 2) ≤ arcsin x := (arcsin_mem x).1

theorem arcsin_le_pi_div_two (x : ℝ) : arcsin x ≤ π / 2 := (arcsin_mem x).2

theorem sin_arcsin (h₁ : -1 ≤ x) (h₂ : x ≤ 1) : sin (arcsin x) = x := by
  obtain ⟨θ, a, b, e⟩ := intermediate_value continuous_sin (a := -(π / 2)) (b := π / 2) (c := x)
    (by have := pi_pos; grind) (by simpa) (by simpa)
  exact (invOn_spec (S := fun θ => -(π / 2) ≤ θ ∧ θ ≤ π / 2) ⟨θ, ⟨a, b⟩, e⟩).2

theorem arcsin_sin (h₁ : -(π / 2) ≤ x) (h₂ : x ≤ π / 2) : arcsin (sin x) = x :=
  invOn_apply (fun _ _ a b h => ne_of_lt (sin_lt_sin_of_lt_of_le_pi_div_two a.1 b.2 h)) ⟨h₁, h₂⟩

theorem cos_arcsin (h₁ : -1 ≤ x) (h₂ : x ≤ 1) : cos (arcsin x) = sqrt (1 - x ^ 2) := by
  have := sin_arcsin h₁ h₂ ▸ sin_sq_add_cos_sq (arcsin x)
  exact (sqrt_eq_of_sq_eq (cos_nonneg_of_mem_Icc (arcsin_mem x).1 (arcsin_mem x).2) (by grind)).symm

/-! ## The inverse cosine -/

private theorem arccos_mem (x : ℝ) : 0 ≤ arccos x ∧ arccos x ≤ π :=
  invOn_mem (S := fun θ => 0 ≤ θ ∧ θ ≤ π) ⟨le_rfl, le_of_lt pi_pos⟩ x

theorem arccos_nonneg (x : ℝ) : 0 ≤ arccos x := (arccos_mem x).1

theorem arccos_le_pi (x : ℝ) : arccos x ≤ π := (arccos_mem x).2

theorem arccos_cos (h₁ : 0 ≤ x) (h₂ : x ≤ π) : arccos (cos x) = x :=
  invOn_apply (fun _ _ a b h => ne_of_gt (cos_lt_cos_of_nonneg_of_le_pi a.1 b.2 h)) ⟨h₁, h₂⟩

theorem arccos_eq_pi_div_two_sub_arcsin (h₁ : -1 ≤ x) (h₂ : x ≤ 1) :
    arccos x = π / 2 - arcsin x := by
  have := arcsin_mem x
  have h := arccos_cos (x := π / 2 - arcsin x) (by grind) (by grind)
  rwa [cos_pi_div_two_sub, sin_arcsin h₁ h₂] at h

theorem cos_arccos (h₁ : -1 ≤ x) (h₂ : x ≤ 1) : cos (arccos x) = x := by
  rw [arccos_eq_pi_div_two_sub_arcsin h₁ h₂, cos_pi_div_two_sub, sin_arcsin h₁ h₂]

theorem sin_arccos (h₁ : -1 ≤ x) (h₂ : x ≤ 1) : sin (arccos x) = sqrt (1 - x ^ 2) := by
  rw [arccos_eq_pi_div_two_sub_arcsin h₁ h₂, sin_pi_div_two_sub, cos_arcsin h₁ h₂]

/-! ## The inverse tangent -/

private theorem arctan_mem (x : ℝ) : -(π / 2) < arctan x ∧ arctan x < π / 2 :=
  invOn_mem (S := fun θ => -(π / 2) < θ ∧ θ < π / 2) (by have := pi_pos; grind) x

theorem neg_pi_div_two_lt_arctan (x : ℝ) : -(π / 2) < arctan x := (arctan_mem x).1

theorem arctan_lt_pi_div_two (x : ℝ) : arctan x < π / 2 := (arctan_mem x).2

theorem cos_arctan_pos (x : ℝ) : 0 < cos (arctan x) :=
  cos_pos_of_mem_Ioo (arctan_mem x).1 (arctan_mem x).2

/-- `sin θ - x * cos θ` goes from −1 to 1, and its zero is not at an end. -/
private theorem exists_tan_eq (x : ℝ) : ∃ θ, (-(π / 2) < θ ∧ θ < π / 2) ∧ tan θ = x := by
  have root := abs_lt.1 (abs_lt_sqrt_sq_add_one x)
  have square := sq_sqrt (x := x ^ 2 + 1) (by have := sq_nonneg x; grind)
  generalize sqrt (x ^ 2 + 1) = r at root square
  have pos : 0 < r := by clear square; grind
  have h₁ : -1 < x / r := (lt_div_iff pos).2 (by clear square; grind)
  have h₂ : x / r < 1 := (div_lt_iff pos).2 (by clear square; grind)
  have s := sin_arcsin (le_of_lt h₁) (le_of_lt h₂)
  have c : cos (arcsin (x / r)) = 1 / r := by
    rw [cos_arcsin (le_of_lt h₁) (le_of_lt h₂)]
    have := ne_of_gt pos
    exact sqrt_eq_of_sq_eq (le_of_lt (div_pos zero_lt_one pos)) (by clear s h₁ h₂ root pos; grind)
  refine ⟨arcsin (x / r), ⟨not_le.1 fun h => ?_, not_le.1 fun h => ?_⟩, ?_⟩
  · rw [le_antisymm h (arcsin_mem _).1] at s; simp [← s] at h₁
  · rw [le_antisymm (arcsin_mem _).2 h] at s; simp [← s] at h₂
  · have := ne_of_gt pos
    rw [tan, s, c]; clear s c h₁ h₂ root pos square; grind

theorem tan_arctan (x : ℝ) : tan (arctan x) = x := (invOn_spec (exists_tan_eq x)).2

theorem arctan_tan (h₁ : -(π / 2) < x) (h₂ : x < π / 2) : arctan (tan x) = x :=
  invOn_apply (fun _ _ a b h => ne_of_lt (tan_lt_tan_of_lt_of_lt_pi_div_two a.1 b.2 h)) ⟨h₁, h₂⟩

theorem sin_arctan_eq (x : ℝ) : sin (arctan x) = x * cos (arctan x) := by
  rw [← div_mul_cancel (sin _) (ne_of_gt (cos_arctan_pos x)), ← tan, tan_arctan]

theorem arctan_neg (x : ℝ) : arctan (-x) = -arctan x := by
  have := arctan_mem x
  have h := arctan_tan (x := -arctan x) (by grind) (by grind)
  rwa [tan_neg, tan_arctan] at h

@[simp] theorem arctan_zero : arctan 0 = 0 := by
  have := arctan_neg 0
  rw [neg_zero] at this; grind

theorem arctan_lt_arctan {y : ℝ} (h : x < y) : arctan x < arctan y := not_le.1 fun k => by
  have lt := tan_lt_tan_of_lt_of_lt_pi_div_two (arctan_mem y).1 (arctan_mem x).2
  have same : arctan y = arctan x → tan (arctan y) = tan (arctan x) := congrArg tan
  rw [tan_arctan, tan_arctan] at lt same; grind

theorem arctan_pos (h : 0 < x) : 0 < arctan x := arctan_zero ▸ arctan_lt_arctan h

end Eml.Real
