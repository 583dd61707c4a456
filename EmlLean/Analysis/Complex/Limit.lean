module

public import EmlLean.Analysis.Complex.Abs

/-!
# Limits of complex sequences

* `Tendsto.unique`: a sequence has at most one limit.
* `Tendsto.abs_sub_le`: a closed disc keeps the limits of its sequences.
* `exists_tendsto`: a sequence whose steps shrink geometrically converges, and as fast.
-/

public section

namespace Eml

/-- Nested intervals, with centres `s n` and radii `r n`, have a common point. -/
theorem Real.exists_mem_nested {s r : Nat → ℝ} (hr : ∀ n, 0 ≤ r n)
    (h : ∀ n, |s (n + 1) - s n| ≤ r n - r (n + 1)) : ∃ x, ∀ n, |x - s n| ≤ r n := by
  have nested (n k : Nat) : s n - r n ≤ s (n + k) - r (n + k) ∧
      s (n + k) + r (n + k) ≤ s n + r n := by
    induction k with
    | zero => simp
    | succ k ih => have := abs_le.1 (h (n + k)); rw [← Nat.add_assoc]; clear h hr; grind
  have bound (n : Nat) : ∀ y, (∃ m, y = s m - r m) → y ≤ s n + r n := by
    rintro _ ⟨m, rfl⟩
    have := nested n m; have := Nat.add_comm m n ▸ nested m n; have := hr (n + m)
    clear h hr nested; grind
  obtain ⟨x, upper, least⟩ := exists_isLUB ⟨_, 0, rfl⟩ ⟨_, bound 0⟩
  refine ⟨x, fun n => abs_le.2 ?_⟩
  have := upper _ ⟨n, rfl⟩; have := least _ (bound n)
  clear h hr nested bound upper least; grind

theorem Real.natCast_lt_two_pow (n : Nat) : (n : ℝ) < 2 ^ n := by
  simpa using natCast_lt.2 (Nat.lt_two_pow_self (n := n))

namespace Complex

variable {s : Nat → ℂ} {z w : ℂ} {C : ℝ}

/-- The sequence `s` converges to `z`. -/
@[expose] def Tendsto (s : Nat → ℂ) (z : ℂ) : Prop :=
  ∀ ε, 0 < ε → ∃ N, ∀ n, N ≤ n → abs (z - s n) < ε

theorem Tendsto.abs_sub_le (hs : Tendsto s z) (N : Nat) (h : ∀ k, abs (s (N + k) - w) ≤ C) :
    abs (z - w) ≤ C := not_lt.1 fun k => by
  obtain ⟨M, hM⟩ := hs (abs (z - w) - C) (by grind)
  have := hM (N + M) (by omega); have := h M; have := Complex.abs_sub_le z (s (N + M)) w
  clear h hM; grind

theorem Tendsto.unique (hz : Tendsto s z) (hw : Tendsto s w) : z = w :=
  Classical.byContradiction fun h => by
    have pos := abs_pos (z := z - w) (by grind)
    obtain ⟨N, hN⟩ := hw (abs (z - w) / 2) (by grind)
    have := hz.abs_sub_le N fun k => abs_sub_comm .. ▸ le_of_lt (hN (N + k) (by omega))
    clear hN; grind

theorem Tendsto.conj (h : Tendsto s z) : Tendsto (fun n => conj (s n)) (conj z) := by
  simpa only [Tendsto, ← conj_sub, abs_conj] using h

theorem tendsto_of_geometric (h : ∀ n, abs (z - s n) ≤ C / 2 ^ n) : Tendsto s z := by
  intro ε hε
  obtain ⟨N, hN⟩ := exists_nat_gt (C / ε)
  refine ⟨N, fun n hn => lt_of_le_of_lt (h n) ?_⟩
  rw [div_lt_iff (pow_pos zero_lt_two n), mul_comm, ← div_lt_iff hε]
  exact lt_trans (lt_of_lt_of_le hN (Real.natCast_le.2 hn)) (Real.natCast_lt_two_pow n)

theorem exists_tendsto (h : ∀ n, abs (s (n + 1) - s n) ≤ C / 2 ^ n) :
    ∃ z, ∀ n, abs (z - s n) ≤ 4 * C / 2 ^ n := by
  have nonneg (n : Nat) : 0 ≤ 2 * (C / 2 ^ n) :=
    mul_nonneg (by grind) (le_trans (abs_nonneg _) (h n))
  have step (n : Nat) : abs (s (n + 1) - s n) ≤ 2 * (C / 2 ^ n) - 2 * (C / 2 ^ (n + 1)) := by
    refine le_trans (h n) (Std.le_of_eq ?_)
    rw [pow_succ]; generalize (2 : ℝ) ^ n = p; clear h nonneg; grind
  obtain ⟨x, hx⟩ := Real.exists_mem_nested (s := fun n => (s n).re) nonneg
    fun n => le_trans (abs_re_le_abs (s (n + 1) - s n)) (step n)
  obtain ⟨y, hy⟩ := Real.exists_mem_nested (s := fun n => (s n).im) nonneg
    fun n => le_trans (abs_im_le_abs (s (n + 1) - s n)) (step n)
  refine ⟨⟨x, y⟩, fun n => le_trans (abs_le_abs_re_add_abs_im _) ?_⟩
  have := hx n; have := hy n
  simp only [sub_re, sub_im]; clear h nonneg step hx hy; grind

end Complex

end Eml
