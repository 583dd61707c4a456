module

public import EmlLean.Quintic.Continuity

/-!
# Continuing a tree along a path

* `eval_eq_value`, `isBranch_principal`: where a tree is finite, its value in the specification is
  its value on the principal branch.
* `IsContinuation.unique`: a continuation is determined by its start.
* `IsContinuation.returns`: if logarithms nest at most `d` deep, a continuation along a `d`-fold
  commutator of loops ends where it starts.
-/

public noncomputable section

namespace Eml.Quintic

variable {ι : Type} {T a b : Term} {p q : ℝ → Point} {x : Point} {point : List ℂ}

/-! ## The principal branch -/

/-- Where a tree is finite, the specification gives it its value on the principal branch. -/
theorem eval_eq_value (h : Term.Finite point T) :
    T.eval point = .num (value (ofList point) T (principal (ofList point) T)) := by
  induction T with
  | one => rfl
  | var n => simp [Term.eval, value, ofList, List.getElem?_eq_getElem (show n < _ from h)]
  | eml a b iha ihb =>
    have ne := ihb h.2.1 ▸ h.2.2
    rw [Term.eval, iha h.1, ihb h.2.1, Value.eml, if_neg fun e => ne (congrArg _ e)]; rfl

/-- Where a tree is finite, the principal logarithms are a branch. -/
theorem isBranch_principal (h : Term.Finite point T) :
    IsBranch (ofList point) T (principal (ofList point) T) := by
  induction T with
  | one | var => trivial
  | eml a b iha ihb =>
    exact ⟨iha h.1, ihb h.2.1, Complex.exp_log fun e => h.2.2 (by rw [eval_eq_value h.2.1, e])⟩

/-! ## Paths -/

theorem IsPath.append {x y z : ι → ℂ} {p q} (hp : IsPath x y p) (hq : IsPath y z q) :
    IsPath x z (append p q) where
  continuous i := by
    have := (hp.continuous i).append (hq.continuous i) (by simp only [hp.target, hq.source])
    unfold Quintic.append at this ⊢
    simpa only [apply_ite fun v : ι → ℂ => v i] using this
  source := by rw [Quintic.append, if_pos (by grind), mul_zero, hp.source]
  target := by
    rw [Quintic.append, if_neg (by grind), show (2 : ℝ) * 1 - 1 = 1 by grind, hq.target]

theorem IsPath.reverse {x y : ι → ℂ} {p} (h : IsPath x y p) : IsPath y x (reverse p) :=
  ⟨fun i => (h.continuous i).reverse, by simpa [Quintic.reverse] using h.target,
    by simpa [Quintic.reverse] using h.source⟩

theorem IsPath.commutator (hp : IsPath x x p) (hq : IsPath x x q) : IsPath x x (commutator p q) :=
  (hp.append hq).append (hp.reverse.append hq.reverse)

theorem Word.isPath {γ : ι → ℝ → Point} (h : ∀ i, IsPath x x (γ i)) {d : Nat} (w : Word ι d) :
    IsPath x x (w.path γ) := by
  induction w with
  | letter i => exact h i
  | bracket _ _ hu hv => exact hu.commutator hv

/-! ## Uniqueness -/

theorem IsContinuation.left {s} (h : IsContinuation p (.eml a b) s) :
    IsContinuation p a fun t => (s t).1 :=
  ⟨h.continuous.1, fun t h₀ h₁ => (h.branch t h₀ h₁).1⟩

theorem IsContinuation.right {s} (h : IsContinuation p (.eml a b) s) :
    IsContinuation p b fun t => (s t).2.1 :=
  ⟨h.continuous.2.1, fun t h₀ h₁ => (h.branch t h₀ h₁).2.1⟩

/-- Two continuations that agree on a gate's right input change its logarithm by the same amount. -/
theorem IsContinuation.log_sub {s s'} (h : IsContinuation p (.eml a b) s)
    (h' : IsContinuation p (.eml a b) s') (same : Always fun t => (s t).2.1 = (s' t).2.1) :
    Always fun t => (s t).2.2 - (s' t).2.2 = (s 0).2.2 - (s' 0).2.2 :=
  h.continuous.2.2.sub_eq_of_exp_eq h'.continuous.2.2 fun t h₀ h₁ => by
    simp only [(h.branch t h₀ h₁).2.2, (h'.branch t h₀ h₁).2.2, same t h₀ h₁]

/-- **A continuation is unique, given its start.** -/
theorem IsContinuation.unique {s s'} (h : IsContinuation p T s) (h' : IsContinuation p T s')
    (start : s 0 = s' 0) : Always fun t => s t = s' t := by
  induction T with
  | one | var => exact fun _ _ _ => rfl
  | eml a b iha ihb =>
    have left := iha h.left h'.left (congrArg (·.1) start)
    have right := ihb h.right h'.right (congrArg (·.2.1) start)
    refine fun t h₀ h₁ => Prod.ext (left t h₀ h₁) (Prod.ext (right t h₀ h₁) ?_)
    have := h.log_sub h' right t h₀ h₁
    simp only [start, sub_self] at this
    clear iha ihb; grind

/-! ## Parts of a continuation -/

theorem ContinuousLogs.comp {s} {φ : ℝ → ℝ} (h : ContinuousLogs T s) (hφ : Real.Continuous φ) :
    ContinuousLogs T fun t => s (φ t) := by
  induction T with
  | one | var => trivial
  | eml a b iha ihb => exact ⟨iha h.1, ihb h.2.1, h.2.2.comp hφ⟩

/-- A continuation may be cut down to the times from `u` to `v`, in either order. -/
theorem IsContinuation.part {s} (h : IsContinuation p T s) (u v : ℝ)
    (same : Always fun t =>
      0 ≤ (v - u) * t + u ∧ (v - u) * t + u ≤ 1 ∧ p ((v - u) * t + u) = q t) :
    ∃ s', IsContinuation q T s' ∧ s' 0 = s u ∧ s' 1 = s v := by
  refine ⟨_, ⟨h.continuous.comp (continuous_affine (v - u) u), fun t h₀ h₁ => ?_⟩,
    congrArg s (by grind), congrArg s (by grind)⟩
  obtain ⟨k₀, k₁, e⟩ := same t h₀ h₁
  simpa only [e] using h.branch _ k₀ k₁

theorem IsContinuation.of_reverse {s} (h : IsContinuation (reverse p) T s) :
    ∃ s', IsContinuation p T s' ∧ s' 0 = s 1 ∧ s' 1 = s 0 :=
  h.part 1 0 fun t h₀ h₁ => ⟨by grind, by grind, congrArg p (by grind)⟩

theorem IsContinuation.first_half {s} (h : IsContinuation (append p q) T s) :
    ∃ s', IsContinuation p T s' ∧ s' 0 = s 0 ∧ s' 1 = s (1 / 2) :=
  h.part 0 (1 / 2) fun t h₀ h₁ =>
    ⟨by grind, by grind, (if_pos (by grind)).trans (congrArg p (by grind))⟩

theorem IsContinuation.second_half {s} (h : IsContinuation (append p q) T s) (meet : p 1 = q 0) :
    ∃ s', IsContinuation q T s' ∧ s' 0 = s (1 / 2) ∧ s' 1 = s 1 := by
  refine h.part (1 / 2) 1 fun t h₀ h₁ => ⟨by grind, by grind, ?_⟩
  by_cases k : t = 0
  · subst k; exact (if_pos (by grind)).trans ((congrArg p (by grind)).trans meet)
  · exact (if_neg (by grind)).trans (congrArg q (by grind))

/-- A continuation along a commutator is four along its loops, the last two run backwards. -/
theorem IsContinuation.quarters {s} (h : IsContinuation (commutator p q) T s)
    (hp : IsPath x x p) (hq : IsPath x x q) :
    ∃ s₁ s₂ s₃ s₄, IsContinuation p T s₁ ∧ IsContinuation q T s₂ ∧ IsContinuation p T s₃ ∧
      IsContinuation q T s₄ ∧
      s 0 = s₁ 0 ∧ s₁ 1 = s₂ 0 ∧ s₂ 1 = s₃ 1 ∧ s₃ 0 = s₄ 1 ∧ s₄ 0 = s 1 := by
  obtain ⟨_, out, _⟩ := h.first_half
  obtain ⟨_, back, _⟩ :=
    h.second_half ((hp.append hq).target.trans (hp.reverse.append hq.reverse).source.symm)
  obtain ⟨s₁, h₁, _⟩ := out.first_half
  obtain ⟨s₂, h₂, _⟩ := out.second_half (hp.target.trans hq.source.symm)
  obtain ⟨_, k₃, _⟩ := back.first_half
  obtain ⟨_, k₄, _⟩ := back.second_half (hp.reverse.target.trans hq.reverse.source.symm)
  obtain ⟨s₃, h₃, _⟩ := k₃.of_reverse
  obtain ⟨s₄, h₄, _⟩ := k₄.of_reverse
  exact ⟨s₁, s₂, s₃, s₄, h₁, h₂, h₃, h₄, by simp_all⟩

/-! ## Commutators -/

/-- If a gate's right input returns along two loops, its logarithm does along their commutator. -/
theorem IsContinuation.log_returns {s} (h : IsContinuation (commutator p q) (.eml a b) s)
    (hp : IsPath x x p) (hq : IsPath x x q) (backp : ∀ s, IsContinuation p b s → s 1 = s 0)
    (backq : ∀ s, IsContinuation q b s → s 1 = s 0) : (s 1).2.2 = (s 0).2.2 := by
  obtain ⟨s₁, s₂, s₃, s₄, h₁, h₂, h₃, h₄, e₀, e₁, e₂, e₃, e₄⟩ := h.quarters hp hq
  have r₁ := backp _ h₁.right; have r₂ := backq _ h₂.right
  have r₃ := backp _ h₃.right; have r₄ := backq _ h₄.right
  have alongp := (h₁.log_sub h₃ (h₁.right.unique h₃.right (by rw [← r₁, e₁, ← r₂, e₂, r₃]))).target
  have alongq := (h₂.log_sub h₄ (h₂.right.unique h₄.right (by rw [← r₂, e₂, r₃, e₃, r₄]))).target
  rw [e₁, e₃] at alongp; rw [e₂, e₄] at alongq; rw [e₀]
  clear backp backq r₁ r₂ r₃ r₄ e₀ e₁ e₂ e₃ e₄; grind

/-- **The return theorem.** If the logarithms of `T` nest at most `d` deep, every continuation of
`T` along a `d`-fold commutator of loops ends with the logarithms that it started with. -/
theorem IsContinuation.returns {γ : ι → ℝ → Point} {d : Nat} {w : Word ι d} {s}
    (h : IsContinuation (w.path γ) T s) (loops : ∀ i, IsPath x x (γ i)) (deep : logDepth T ≤ d) :
    s 1 = s 0 := by
  induction T generalizing d with
  | one | var => rfl
  | eml a b iha ihb =>
    rw [logDepth] at deep
    refine Prod.ext (iha h.left (by omega)) (Prod.ext (ihb h.right (by omega)) ?_)
    cases w with
    | letter => omega
    | bracket u v =>
      exact log_returns h (u.isPath loops) (v.isPath loops) (fun _ k => ihb k (by omega))
        fun _ k => ihb k (by omega)

/-- So the tree returns to its starting value. -/
theorem IsContinuation.value_returns {γ : ι → ℝ → Point} {d : Nat} {w : Word ι d} {s}
    (h : IsContinuation (w.path γ) T s) (loops : ∀ i, IsPath x x (γ i)) (deep : logDepth T ≤ d) :
    value (w.path γ 1) T (s 1) = value (w.path γ 0) T (s 0) := by
  rw [h.returns loops deep, (w.isPath loops).source, (w.isPath loops).target]

/-- Along a continuous path, a continued tree's value is continuous. -/
theorem ContinuousLogs.value {s} (h : ContinuousLogs T s) (hp : ∀ n, Continuous fun t => p t n) :
    Continuous fun t => value (p t) T (s t) := by
  induction T with
  | one => exact continuous_const 1
  | var n => exact hp n
  | eml a b iha _ => exact (iha h.1).exp.sub h.2.2

end Eml.Quintic
