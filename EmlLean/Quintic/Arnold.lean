module

public import EmlLean.Quintic.Loops

/-!
# No tree follows a root of the quintic

Arnold's argument. Along a deep commutator of loops a tree returns to its value, and no root does.

* `no_tree_follows_root`: take any quintic with distinct roots, and any five loops there that
  realise the five cycles. A tree whose logarithms nest at most `d` deep cannot be continued along
  one fixed `d`-fold commutator of them and stay a root, whatever its constants and its branch.
* `no_tree_follows_all`: so no tree does along all commutators of loops for all permutations.
* `no_tree_follows_base`: the instance at `z ^ 5 - 5 z ^ 3 + 4 z`.

These are theorems about continuation. That no tree equals a root on an open set is
`no_tree_solves_quintic`, in `EmlLean.Quintic.Open.Unsolvable`.
-/

public noncomputable section

namespace Eml.Quintic

variable {ι : Type} {x : Point} {r : Fin 5 → ℂ} {T : Term} {d : Nat}

/-- If a tree stays a root along a deep commutator, the commutator's permutation fixes a root. -/
theorem FollowsRoot.exists_fixed {σ : ι → Perm} {γ : ι → ℝ → Point} {w : Word ι d}
    (h : FollowsRoot T (w.path γ)) (loops : ∀ i, Realises x r (σ i) (γ i))
    (deep : logDepth T ≤ d) : ∃ i, (w.perm σ).map i = i := by
  obtain ⟨s, continues, root⟩ := h
  have realises := w.realises loops
  obtain ⟨i, start, stop⟩ :=
    realises.carries (continues.continuous.value realises.loop.continuous) root
  obtain ⟨ρ, path, roots⟩ := realises.roots
  refine ⟨i, (path.source ▸ roots.source.distinct) _ _ ?_⟩
  rw [← start, ← stop, continues.value_returns (fun i => (loops i).loop) deep]

/-- **No tree follows a root of the quintic**, whichever loops realise the five cycles. -/
theorem no_tree_follows_root {γ : Fin 5 → ℝ → Point} (loops : ∀ k, Realises x r (cycle k) (γ k))
    (deep : logDepth T ≤ d) : ¬FollowsRoot T ((deepWord d 0).path γ) := fun h =>
  have ⟨i, fixed⟩ := h.exists_fixed loops deep
  deepWord_moves d 0 i fixed

theorem Word.exists_rename {κ : Type} (f : ι → κ) (γ : κ → ℝ → Point) (w : Word ι d) :
    ∃ w' : Word κ d, w'.path γ = w.path fun i => γ (f i) := by
  induction w with
  | letter i => exact ⟨.letter (f i), rfl⟩
  | bracket _ _ hu hv =>
    obtain ⟨u, hu⟩ := hu
    obtain ⟨v, hv⟩ := hv
    exact ⟨.bracket u v, by simp only [Word.path, hu, hv]⟩

/-- Given any loop for each permutation, no tree follows a root along all their commutators. -/
theorem no_tree_follows_all {γ : Perm → ℝ → Point} (loops : ∀ σ, Realises x r σ (γ σ)) :
    ¬∃ T, ∀ d (w : Word Perm d), FollowsRoot T (w.path γ) := fun ⟨T, h⟩ =>
  have ⟨w, same⟩ := (deepWord (logDepth T) 0).exists_rename cycle γ
  no_tree_follows_root (fun k => loops (cycle k)) (Nat.le_refl _) (same ▸ h _ w)

/-- At `z ^ 5 - 5 z ^ 3 + 4 z`, no tree with any constants `c` follows a root along this loop. -/
theorem no_tree_follows_base (T : Term) (c : List ℂ) :
    ¬FollowsRoot T ((deepWord (logDepth T) 0).path fun k => baseLoop c (cycle k)) :=
  no_tree_follows_root (fun k => realises_baseLoop c (cycle k)) (Nat.le_refl _)

/-- `FollowsRoot` can hold: a constant follows a root that the loop leaves in place. -/
theorem followsRoot_of_fixed {σ : Perm} {i : Fin 5} (fixed : σ.map i = i) :
    FollowsRoot (.var 5) (baseLoop [baseRoots i] σ) := by
  refine ⟨fun _ => (), ⟨trivial, fun _ _ _ => trivial⟩, fun t _ _ => ?_⟩
  have roots : HasRoots (baseLoop [baseRoots i] σ t) (braid baseRoots σ 1 t) :=
    ⟨fun j k => braid_distinct (hasRoots_base []).distinct (one_ne_collision σ j k),
      quintic_vieta _ _⟩
  refine roots.eq_zero_iff.2 ⟨i, ?_⟩
  show baseRoots i = _
  rw [braid, fixed]; clear roots; grind

end Eml.Quintic
