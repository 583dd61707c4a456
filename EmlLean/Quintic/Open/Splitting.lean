module

public import EmlLean.Quintic.Loops

/-!
# A quintic with one root has five

* `quartic_splits`: Ferrari's method, by way of Cardano's.
* `exists_vieta`: so a quintic that has a root is given by Vieta's formulas.
-/

public noncomputable section

namespace Eml.Quintic

theorem exists_radical (w : ℂ) {n : Nat} (h : n ≠ 0) : ∃ z : ℂ, z ^ n = w := by
  by_cases zero : w = 0
  · exact ⟨0, (zero_pow h).trans zero.symm⟩
  have ne : (n : ℂ) ≠ 0 := fun e => h (by simpa using congrArg Complex.re e)
  exact ⟨Complex.exp (Complex.log w / n), by
    rw [← Complex.exp_nat_mul, mul_comm, div_mul_cancel _ ne, Complex.exp_log zero]⟩

theorem exists_sum_product (s p : ℂ) : ∃ u v, u + v = s ∧ u * v = p :=
  have ⟨d, _⟩ := exists_radical (s ^ 2 - 4 * p) (n := 2) (by decide)
  ⟨(s + d) / 2, (s - d) / 2, by grind, by grind⟩

theorem depressed_cubic_root (p q : ℂ) : ∃ z : ℂ, z ^ 3 + 3 * p * z + q = 0 := by
  by_cases zero : p = 0
  · exact (exists_radical (-q) (n := 3) (by decide)).imp fun _ _ => by grind
  obtain ⟨a, b, sum, product⟩ := exists_sum_product (-q) (-p ^ 3)
  obtain ⟨u, rfl⟩ := exists_radical a (n := 3) (by decide)
  have ne : u ≠ 0 := fun e => pow_ne_zero 3 zero (by grind)
  obtain ⟨v, rfl⟩ : ∃ v, p = v * u := ⟨_, (div_mul_cancel p ne).symm⟩
  have : b + v ^ 3 = 0 :=
    (mul_eq_zero.1 (by clear sum zero ne; grind)).resolve_left (pow_ne_zero 3 ne)
  exact ⟨u - v, by clear product zero ne; grind⟩

theorem cubic_root (a b c : ℂ) : ∃ z : ℂ, z ^ 3 + a * z ^ 2 + b * z + c = 0 :=
  have ⟨z, _⟩ := depressed_cubic_root (b / 3 - a ^ 2 / 9) (2 * a ^ 3 / 27 - a * b / 3 + c)
  ⟨z - a / 3, by grind⟩

/-- A quartic with no cubic term is `(z ^ 2 + s z + u) (z ^ 2 - s z + v)`. -/
theorem depressed_quartic_factors (p q r : ℂ) :
    ∃ s u v : ℂ, p = u + v - s ^ 2 ∧ q = s * (v - u) ∧ r = u * v := by
  by_cases zero : q = 0
  · obtain ⟨u, v, _, _⟩ := exists_sum_product p r
    exact ⟨0, u, v, by grind⟩
  obtain ⟨w, root⟩ := cubic_root (2 * p) (p ^ 2 - 4 * r) (-q ^ 2)
  obtain ⟨s, rfl⟩ := exists_radical w (n := 2) (by decide)
  have ne : s ≠ 0 := fun e => pow_ne_zero 2 zero (by grind)
  obtain ⟨d, rfl⟩ : ∃ d, q = d * s := ⟨_, (div_mul_cancel q ne).symm⟩
  have : (p + s ^ 2) ^ 2 - d ^ 2 - 4 * r = 0 :=
    (mul_eq_zero.1 (by clear zero ne; grind)).resolve_left (pow_ne_zero 2 ne)
  clear root zero ne
  exact ⟨s, (p + s ^ 2 - d) / 2, (p + s ^ 2 + d) / 2, by grind, by grind, by grind⟩

/-- A monic quartic is a product of linear factors. -/
theorem quartic_splits (a b c d : ℂ) : ∃ r₀ r₁ r₂ r₃ : ℂ, ∀ z,
    z ^ 4 + a * z ^ 3 + b * z ^ 2 + c * z + d = (z - r₀) * (z - r₁) * (z - r₂) * (z - r₃) := by
  obtain ⟨h, rfl⟩ : ∃ h, a = 4 * h := ⟨a / 4, by grind⟩
  obtain ⟨s, u, v, hp, hq, hr⟩ := depressed_quartic_factors (b - 6 * h ^ 2)
    (c - 2 * b * h + 8 * h ^ 3) (d - c * h + b * h ^ 2 - 3 * h ^ 4)
  obtain ⟨r₀, r₁, _, _⟩ := exists_sum_product (-s) u
  obtain ⟨r₂, r₃, _, _⟩ := exists_sum_product s v
  refine ⟨r₀ - h, r₁ - h, r₂ - h, r₃ - h, fun z => ?_⟩
  have left : (z - (r₀ - h)) * (z - (r₁ - h)) = (z + h) ^ 2 + s * (z + h) + u := by
    clear hp hq hr; grind
  have right : (z - (r₂ - h)) * (z - (r₃ - h)) = (z + h) ^ 2 - s * (z + h) + v := by
    clear hp hq hr left; grind
  rw [mul_assoc (_ * _), left, right]
  calc _ = (z + h) ^ 4 + (b - 6 * h ^ 2) * (z + h) ^ 2 + (c - 2 * b * h + 8 * h ^ 3) * (z + h) +
        (d - c * h + b * h ^ 2 - 3 * h ^ 4) := by clear hp hq hr left right; grind
    _ = _ := by rw [hp, hq, hr]; clear hp hq hr left right; grind

/-- Vieta's formulas give any coefficients whose quintic factors as they say. -/
theorem vieta_eq_of_factors {x : Point} {r : Fin 5 → ℂ}
    (h : ∀ z, quintic x z = (z - r 0) * (z - r 1) * (z - r 2) * (z - r 3) * (z - r 4)) :
    vieta x r = x :=
  have ⟨e₀, e₁, e₂, e₃, e₄⟩ := coefficients_eq fun z => (quintic_vieta x r z).trans (h z).symm
  funext fun | 0 => e₀ | 1 => e₁ | 2 => e₂ | 3 => e₃ | 4 => e₄ | _ + 5 => rfl

/-- **A quintic that has a root has five**, counted with multiplicity. -/
theorem exists_vieta {x : Point} {w : ℂ} (root : quintic x w = 0) : ∃ r, vieta x r = x := by
  obtain ⟨r₀, r₁, r₂, r₃, h⟩ := quartic_splits (x 4 + w) (x 3 + w * (x 4 + w))
    (x 2 + w * (x 3 + w * (x 4 + w))) (x 1 + w * (x 2 + w * (x 3 + w * (x 4 + w))))
  refine ⟨table r₀ r₁ r₂ r₃ w, vieta_eq_of_factors fun z => ?_⟩
  show _ = (z - r₀) * (z - r₁) * (z - r₂) * (z - r₃) * (z - w)
  rw [← h, ← sub_zero (quintic x z), ← root]
  clear h root; simp only [quintic]; grind

/-- The coefficients do not depend on the order of the roots. -/
theorem vieta_relabel (x : Point) (r : Fin 5 → ℂ) (σ : Perm) :
    vieta x (fun i => r (σ.map i)) = vieta x r :=
  vieta_eq_of_factors (x := vieta x r) (r := fun i => r (σ.map i)) fun z =>
    (quintic_vieta x r z).trans (σ.prod_eq fun i => z - r i).symm

end Eml.Quintic
