module

public import EmlLean.Quintic.Roots

/-!
# Every permutation of the roots is realised by a loop

Root `i` goes from `r i` to `r (σ.map i)` along a parabola: it is `(1 - u) r i + u r (σ.map i)`,
where `u = t + h t (1 - t) I`. Two roots can collide at one value of `u` only, so all but finitely
many heights `h` keep them apart. The coefficients follow by Vieta's formulas.

* `exists_realises`: such a loop exists at each quintic with distinct roots, and it holds the other
  variables fixed.
* `realises_baseLoop`: at `z ^ 5 - 5 z ^ 3 + 4 z`, with roots -2, -1, 0, 1, 2, the height 1 serves.
-/

@[expose] public noncomputable section

namespace Eml.Quintic

open Complex (I)

variable {x y : Point} {r : Fin 5 → ℂ} {σ : Perm} {h t : ℝ}

/-! ## Vieta's formulas -/

/-- The coefficients of the quintic with roots `r`, followed by the other variables of `x`. -/
def vieta (x : Point) (r : Fin 5 → ℂ) : Point
  | 0 => -(r 0 * r 1 * r 2 * r 3 * r 4)
  | 1 => r 0 * r 1 * r 2 * r 3 + (r 0 * r 1 * (r 2 + r 3) + (r 0 + r 1) * r 2 * r 3) * r 4
  | 2 => -(r 0 * r 1 * (r 2 + r 3 + r 4) + (r 0 + r 1) * (r 2 * r 3 + (r 2 + r 3) * r 4) +
      r 2 * r 3 * r 4)
  | 3 => r 0 * (r 1 + r 2 + r 3 + r 4) + r 1 * (r 2 + r 3 + r 4) + r 2 * (r 3 + r 4) + r 3 * r 4
  | 4 => -(r 0 + r 1 + r 2 + r 3 + r 4)
  | n + 5 => x (n + 5)

theorem quintic_vieta (x : Point) (r : Fin 5 → ℂ) (z : ℂ) :
    quintic (vieta x r) z = (z - r 0) * (z - r 1) * (z - r 2) * (z - r 3) * (z - r 4) := by
  simp only [quintic, vieta]; grind

/-- A quintic's values determine its coefficients. -/
theorem coefficients_eq (h : ∀ z, quintic x z = quintic y z) :
    x 0 = y 0 ∧ x 1 = y 1 ∧ x 2 = y 2 ∧ x 3 = y 3 ∧ x 4 = y 4 := by
  have := h 0; have := h 1; have := h (-1); have := h 2; have := h (-2)
  clear h; simp only [quintic] at *; grind

theorem HasRoots.vieta_eq (h : HasRoots x r) : vieta x r = x := by
  have ⟨e₀, e₁, e₂, e₃, e₄⟩ :=
    coefficients_eq fun z => (quintic_vieta x r z).trans (h.factors z).symm
  exact funext fun | 0 => e₀ | 1 => e₁ | 2 => e₂ | 3 => e₃ | 4 => e₄ | _ + 5 => rfl

theorem continuous_vieta {ρ : ℝ → Fin 5 → ℂ} (h : ∀ i, Continuous fun t => ρ t i) (n : Nat) :
    Continuous fun t => vieta x (ρ t) n := by
  match n with
  | n + 5 => exact continuous_const (x (n + 5))
  | 0 | 1 | 2 | 3 | 4 =>
    simp only [vieta]
    repeat' with_reducible
      first | exact h _ | apply Continuous.neg | apply Continuous.add | apply Continuous.mul

/-! ## Paths of distinct roots -/

/-- A parabola from 0 to 1, which rises to `h / 4`. -/
def arc (h t : ℝ) : ℂ := t + h * t * (1 - t) * I

/-- The roots on their way from `r i` to `r (σ.map i)`. -/
def braid (r : Fin 5 → ℂ) (σ : Perm) (h t : ℝ) (i : Fin 5) : ℂ :=
  (1 - arc h t) * r i + arc h t * r (σ.map i)

theorem continuous_arc (h : ℝ) : Continuous (arc h) :=
  continuous_ofReal.add (((continuous_ofReal.const_mul h).mul
    ((continuous_const 1).sub continuous_ofReal)).mul (continuous_const I))

theorem isPath_braid (r : Fin 5 → ℂ) (σ : Perm) (h : ℝ) :
    IsPath r (fun i => r (σ.map i)) (braid r σ h) where
  continuous _ := (((continuous_const 1).sub (continuous_arc h)).mul (continuous_const _)).add
    ((continuous_arc h).mul (continuous_const _))
  source := by funext i; simp [braid, arc]
  target := by funext i; simp [braid, arc]

/-- The one height at which roots `i` and `j` can collide. -/
def collision (r : Fin 5 → ℂ) (σ : Perm) (i j : Fin 5) : ℝ :=
  let u := (r i - r j) / (r i - r j - (r (σ.map i) - r (σ.map j)))
  u.im / (u.re * (1 - u.re))

theorem braid_distinct (distinct : ∀ i j, r i = r j → i = j) {i j : Fin 5}
    (safe : h ≠ collision r σ i j) (e : braid r σ h t i = braid r σ h t j) : i = j := by
  by_cases t₀ : t = 0
  · rw [t₀, (isPath_braid r σ h).source] at e; exact distinct i j e
  by_cases t₁ : t = 1
  · rw [t₁, (isPath_braid r σ h).target] at e; exact σ.injective (distinct _ _ e)
  refine distinct i j (Classical.byContradiction fun ne => safe ?_)
  have meet : (r i - r j) / (r i - r j - (r (σ.map i) - r (σ.map j))) = arc h t := by
    unfold braid at e; clear distinct safe t₀ t₁; grind
  simp only [collision, meet]
  clear distinct safe e ne meet; simp [arc]; grind

/-- At a height where no roots collide, the coefficients of the braid realise the permutation. -/
theorem realises_braid (roots : HasRoots x r) (safe : ∀ i j, h ≠ collision r σ i j) :
    Realises x r σ fun t => vieta x (braid r σ h t) :=
  have path := isPath_braid r σ h
  { loop := ⟨continuous_vieta path.continuous, by rw [path.source, roots.vieta_eq],
      by rw [path.target, (roots.relabel σ).vieta_eq]⟩
    roots := ⟨_, path, fun _ _ _ =>
      ⟨fun i j => braid_distinct roots.distinct (safe i j), quintic_vieta x _⟩⟩ }

theorem exists_upper_bound {n : Nat} (f : Fin n → ℝ) : ∃ b, ∀ i, f i < b := by
  induction n with
  | zero => exact ⟨0, fun i => i.elim0⟩
  | succ n ih =>
    obtain ⟨b, hb⟩ := ih fun i => f i.succ
    exact ⟨max b (f 0 + 1), Fin.cases (by grind) fun i => by have := hb i; grind⟩

/-- **Every permutation is realised**, at every quintic with distinct roots, by a loop that moves
only the coefficients. -/
theorem exists_realises (roots : HasRoots x r) (σ : Perm) :
    ∃ p, Realises x r σ p ∧ ∀ t n, p t (n + 5) = x (n + 5) := by
  have row (i) := exists_upper_bound (collision r σ i)
  obtain ⟨h, above⟩ := exists_upper_bound fun i => (row i).choose
  exact ⟨_, realises_braid roots fun i j => ne_of_gt (lt_trans ((row i).choose_spec j) (above i)),
    fun _ _ => rfl⟩

/-! ## One quintic -/

/-- The roots -2, -1, 0, 1, 2. -/
def baseRoots (i : Fin 5) : ℂ := ((i.val : ℝ) - 2 : ℝ)

/-- The coefficients of `z ^ 5 - 5 z ^ 3 + 4 z`, followed by the constants `c`. -/
def base (c : List ℂ) : Point := ofList (0 :: 4 :: 0 :: -5 :: 0 :: c)

/-- A loop at `base c` that realises `σ`. -/
def baseLoop (c : List ℂ) (σ : Perm) (t : ℝ) : Point := vieta (base c) (braid baseRoots σ 1 t)

theorem hasRoots_base (c : List ℂ) : HasRoots (base c) baseRoots where
  distinct i j e := Fin.ext (Real.natCast_inj.1 (by have := Complex.ofReal_inj.1 e; grind))
  factors z := by
    simp [quintic, base, ofList, baseRoots, show (3 : Fin 5).val = 3 from rfl,
      show (4 : Fin 5).val = 4 from rfl]
    grind

/-- Real roots collide only if they move along the real line. -/
theorem one_ne_collision (σ : Perm) (i j : Fin 5) : 1 ≠ collision baseRoots σ i j := by
  simp only [collision, baseRoots, ← Complex.ofReal_sub, ← Complex.ofReal_div]
  simp only [Complex.ofReal_im, zero_div]; exact one_ne_zero

theorem realises_baseLoop (c : List ℂ) (σ : Perm) : Realises (base c) baseRoots σ (baseLoop c σ) :=
  realises_braid (hasRoots_base c) (one_ne_collision σ)

end Eml.Quintic
