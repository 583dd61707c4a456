module

public import EmlLean.Quintic.Continuation

/-!
# How loops of quintics permute the roots

* `Word.realises`: a commutator of loops realises the commutator of their permutations.
* `Realises.carries`: a continuous root that starts at `r i` ends at `r (σ.map i)`.
* `deepWord_moves`: for each `d`, a `d`-fold commutator of permutations moves every root.
-/

@[expose] public noncomputable section

namespace Eml.Quintic

variable {ι : Type} {x : Point} {r : Fin 5 → ℂ} {σ τ : Perm} {p q : ℝ → Point}

/-! ## Roots -/

theorem Perm.injective (σ : Perm) {i j : Fin 5} (h : σ.map i = σ.map j) : i = j := by
  simpa [σ.inverse] using congrArg σ.inv h

/-- The inverse permutation. -/
def Perm.symm (σ : Perm) : Perm := ⟨σ.inv, σ.map, fun i => (σ.inverse i).symm⟩

/-- `σ` and then `τ`. -/
def Perm.trans (σ τ : Perm) : Perm :=
  ⟨fun i => τ.map (σ.map i), fun i => σ.inv (τ.inv i), fun i => by simp [σ.inverse, τ.inverse]⟩

theorem Perm.prod_eq (σ : Perm) (f : Fin 5 → ℂ) :
    f (σ.map 0) * f (σ.map 1) * f (σ.map 2) * f (σ.map 3) * f (σ.map 4) =
      f 0 * f 1 * f 2 * f 3 * f 4 := by
  have perm : ((List.finRange 5).map σ.map).Perm (List.finRange 5) :=
    (List.perm_ext_iff_of_nodup
      (List.Pairwise.map _ (fun _ _ ne e => ne (σ.injective e)) (List.nodup_finRange 5))
      (List.nodup_finRange 5)).2 fun i =>
        ⟨fun _ => List.mem_finRange i,
          fun _ => List.mem_map.2 ⟨σ.inv i, List.mem_finRange _, (σ.inverse i).2⟩⟩
  have := perm.foldl_eq' (f := fun z i => z * f i) (fun _ _ _ _ _ => by clear perm; grind) 1
  simpa [show List.finRange 5 = [0, 1, 2, 3, 4] by decide] using this

theorem HasRoots.relabel (h : HasRoots x r) (σ : Perm) : HasRoots x fun i => r (σ.map i) :=
  ⟨fun _ _ e => σ.injective (h.distinct _ _ e),
    fun z => (h.factors z).trans (σ.prod_eq fun i => z - r i).symm⟩

theorem HasRoots.eq_zero_iff (h : HasRoots x r) {z : ℂ} : quintic x z = 0 ↔ ∃ i, z = r i := by
  have sub (w : ℂ) : z - w = 0 ↔ z = w := by clear h; grind
  simp [h.factors, mul_eq_zero, sub, Fin.exists_fin_succ, or_assoc]

/-! ## Loops -/

theorem IsPath.relabel {κ : Type} {x y : ι → ℂ} {ρ} (h : IsPath x y ρ) (f : κ → ι) :
    IsPath (fun i => x (f i)) (fun i => y (f i)) fun t i => ρ t (f i) :=
  ⟨fun i => h.continuous (f i), by rw [h.source], by rw [h.target]⟩

theorem Realises.append (hp : Realises x r σ p) (hq : Realises x r τ q) :
    Realises x r (σ.trans τ) (append p q) := by
  obtain ⟨ρ, path, roots⟩ := hp.roots
  obtain ⟨ρ', path', roots'⟩ := hq.roots
  refine ⟨hp.loop.append hq.loop, _, path.append (path'.relabel σ.map), fun t h₀ h₁ => ?_⟩
  dsimp only [Quintic.append]; split
  · exact roots _ (by grind) (by grind)
  · exact (roots' _ (by grind) (by grind)).relabel σ

theorem Realises.reverse (h : Realises x r σ p) : Realises x r σ.symm (reverse p) := by
  obtain ⟨ρ, path, roots⟩ := h.roots
  have back := path.reverse.relabel σ.inv
  simp only [σ.inverse] at back
  exact ⟨h.loop.reverse, _, back,
    fun t h₀ h₁ => (roots (1 - t) (by grind) (by grind)).relabel σ.symm⟩

theorem Realises.commutator (hp : Realises x r σ p) (hq : Realises x r τ q) :
    Realises x r (σ.commutator τ) (commutator p q) :=
  (hp.append hq).append (hp.reverse.append hq.reverse)

/-- A commutator of loops realises the commutator of their permutations. -/
theorem Word.realises {σ : ι → Perm} {γ : ι → ℝ → Point} (h : ∀ i, Realises x r (σ i) (γ i))
    {d : Nat} (w : Word ι d) : Realises x r (w.perm σ) (w.path γ) := by
  induction w with
  | letter i => exact h i
  | bracket _ _ hu hv => exact hu.commutator hv

/-- Finitely many paths have a product, which is 0 exactly when one of them is. -/
theorem exists_product {f : ι → ℝ → ℂ} (h : ∀ i, Continuous (f i)) (l : List ι) :
    ∃ g, Continuous g ∧ ∀ t, g t = 0 ↔ ∃ i ∈ l, f i t = 0 := by
  induction l with
  | nil => exact ⟨_, continuous_const 1, by simp⟩
  | cons i l ih =>
    obtain ⟨g, hg, zero⟩ := ih
    exact ⟨_, (h i).mul hg, by simp [mul_eq_zero, zero]⟩

/-- A root that moves continuously along a loop is permuted as the loop says. -/
theorem Realises.carries (h : Realises x r σ p) {v : ℝ → ℂ} (hv : Continuous v)
    (root : Always fun t => quintic (p t) (v t) = 0) : ∃ i, v 0 = r i ∧ v 1 = r (σ.map i) := by
  obtain ⟨ρ, path, roots⟩ := h.roots
  obtain ⟨i, start⟩ := roots.source.eq_zero_iff.1 root.source
  have gap (j) := hv.sub (path.continuous j)
  have sub (z w : ℂ) : z - w = 0 ↔ z = w := by grind
  obtain ⟨g, hg, zero⟩ := exists_product gap ((List.finRange 5).filter (· ≠ i))
  have stays := (gap i).stays_zero hg (fun t h₀ h₁ => by
    obtain ⟨k, e⟩ := (roots t h₀ h₁).eq_zero_iff.1 (root t h₀ h₁)
    have inj (j) : ρ t k = ρ t j ↔ k = j := ⟨(roots t h₀ h₁).distinct k j, congrArg _⟩
    simp [zero, sub, e, inj]) ((sub _ _).2 start)
  exact ⟨i, by rw [start, path.source], by rw [(sub _ _).1 stays.target, path.target]⟩

/-! ## Commutators that move every root -/

/-- The function with the values `a`, `b`, `c`, `d`, `e` at 0, 1, 2, 3, 4. -/
def table {α : Type} (a b c d e : α) : Fin 5 → α
  | 0 => a | 1 => b | 2 => c | 3 => d | 4 => e

/-- Five 5-cycles, each of which is the commutator of two of them. -/
def cycle : Fin 5 → Perm := table
  ⟨table 1 2 3 4 0, table 4 0 1 2 3, by decide⟩
  ⟨table 1 3 0 4 2, table 2 0 4 1 3, by decide⟩
  ⟨table 1 4 3 0 2, table 3 0 4 2 1, by decide⟩
  ⟨table 2 0 4 1 3, table 1 3 0 4 2, by decide⟩
  ⟨table 2 4 3 1 0, table 4 3 0 2 1, by decide⟩

/-- Cycle `k` as a `d`-fold commutator of the five cycles. -/
def deepWord : (d : Nat) → (k : Fin 5) → Word (Fin 5) d
  | 0, k => .letter k
  | d + 1, k => .bracket (deepWord d (table 3 4 3 0 1 k)) (deepWord d (table 2 0 4 4 2 k))

theorem Perm.ext (h : ∀ i, σ.map i = τ.map i ∧ σ.inv i = τ.inv i) : σ = τ := by
  cases σ; cases τ
  simpa using ⟨funext fun i => (h i).1, funext fun i => (h i).2⟩

theorem deepWord_perm (d : Nat) (k : Fin 5) : (deepWord d k).perm cycle = cycle k := by
  induction d generalizing k with
  | zero => rfl
  | succ d ih =>
    rw [deepWord, Word.perm, ih, ih]
    exact Perm.ext (by revert k; decide)

/-- **For each `d`, a `d`-fold commutator of permutations moves every one of five roots.** -/
theorem deepWord_moves (d : Nat) (k i : Fin 5) : ((deepWord d k).perm cycle).map i ≠ i := by
  rw [deepWord_perm]; revert k i; decide

end Eml.Quintic
