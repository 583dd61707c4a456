module

public import EmlLean.Quintic.Open.Analytic

/-!
# The zeros of an analytic function

On a complex line the zeros are isolated, unless they fill it. So a segment can be lifted clear of
them, by a small step in the imaginary direction.

* `Domain.identity`: the identity theorem.
* `Domain.connected`: the zeros do not separate a domain.
-/

@[expose] public noncomputable section

namespace Eml.Quintic

open Complex (abs)

variable {f : Roots → ℂ} {x y : Roots} {U R : Roots → Prop} {P Q : ℂ → Prop} {t : ℝ}

/-! ## Just above the real axis -/

/-- `P` holds at the points near `t` that lie above the real axis. -/
def Above (t : ℝ) (P : ℂ → Prop) : Prop :=
  ∃ δ, 0 < δ ∧ ∀ v : ℂ, t - δ < v.re → v.re < t + δ → 0 < v.im → v.im < δ → P v

theorem Above.mono (h : Above t P) (k : ∀ v, P v → Q v) : Above t Q :=
  h.imp fun _ h => ⟨h.1, fun v a b c d => k v (h.2 v a b c d)⟩

theorem Above.and (hP : Above t P) (hQ : Above t Q) : Above t fun v => P v ∧ Q v := by
  obtain ⟨δ, hδ, hP⟩ := hP
  obtain ⟨η, hη, hQ⟩ := hQ
  refine ⟨min δ η, by grind, fun v _ _ _ _ => ⟨hP v ?_ ?_ ?_ ?_, hQ v ?_ ?_ ?_ ?_⟩⟩ <;>
    clear hP hQ <;> grind

theorem Above.exists (h : Above t P) : ∃ v, P v := by
  obtain ⟨δ, hδ, h⟩ := h
  refine ⟨_, h ⟨t, δ / 2⟩ ?_ ?_ ?_ ?_⟩ <;> clear h <;> grind

theorem Above.near (h : Above t P) : ∃ δ, 0 < δ ∧ ∀ u, |u - t| < δ → Above u P := by
  obtain ⟨δ, hδ, h⟩ := h
  refine ⟨δ / 2, by grind, fun u hu => ⟨δ / 2, by grind, fun v _ _ _ _ => h v ?_ ?_ ?_ ?_⟩⟩ <;>
    clear h <;> rw [abs_lt] at hu <;> grind

theorem Above.of_disc {δ : ℝ} (hδ : 0 < δ) (h : ∀ v : ℂ, v ≠ t → abs (v - t) < δ → P v) :
    Above t P := by
  refine ⟨δ / 2, by grind, fun v _ _ pos _ => h v (fun e => by simp [e] at pos) ?_⟩
  refine lt_of_le_of_lt (Complex.abs_le_abs_re_add_abs_im _) ?_
  have : |v.re - t| < δ / 2 := abs_lt.2 (by clear h; grind)
  simp [abs_of_pos pos]; clear h; grind

theorem Near.above (h : Near (line x y t) R) : Above t fun v => R (line x y v) :=
  have ⟨_, hδ, near⟩ := h.along
  .of_disc hδ fun v _ => near v

/-- What is settled one way or the other above each time is settled the same way throughout. -/
theorem Above.spread (start : Above 0 P) (h : Always fun t => Above t P ∨ Above t fun v => ¬P v) :
    Always fun t => Above t P := interval_induction start fun t h₀ h₁ => by
  obtain k | k := h t h₀ h₁ <;> obtain ⟨δ, hδ, near⟩ := k.near
  · exact ⟨δ, hδ, fun _ v _ hv _ => near v hv⟩
  · exact ⟨δ, hδ, fun u _ hu _ k => (k.and (near u hu)).exists.elim fun _ k => (k.2 k.1).elim⟩

theorem line_line (x y : Roots) (u v w : ℂ) :
    line (line x y u) (line x y v) w = line x y (u + w * (v - u)) := by
  funext i; simp only [line]; grind

theorem Above.settled (h : Above t fun v => Steady R (line x y v)) :
    (Above t fun v => R (line x y v)) ∨ Above t fun v => ¬R (line x y v) := by
  obtain ⟨δ, hδ, h⟩ := h
  refine Classical.or_iff_not_imp_right.2 fun k => ⟨δ, hδ, fun v a b c d => ?_⟩
  refine Classical.byContradiction fun no => k ⟨δ, hδ, fun u a' b' c' d' yes => no ?_⟩
  refine segment_induction (fun s h₀ h₁ => ?_) yes
  have lower {a b c : ℝ} (ha : c < a) (hb : c < b) : c < a + s * (b - a) := by
    have := convex_lt (a := -a) (b := -b) (c := -c) (by grind) (by grind) h₀ h₁; grind
  simp only [line_line]
  exact h _ (by simpa using lower a' a) (by simpa using convex_lt b' b h₀ h₁)
    (by simpa using lower c' c) (by simpa using convex_lt d' d h₀ h₁)

/-! ## Zeros -/

/-- Along a line, an analytic function vanishes near a point, or its zero there is isolated. -/
theorem Analytic.isolated (h : Analytic f (line x y t)) :
    (Above t fun v => f (line x y v) = 0) ∨ Above t fun v => f (line x y v) ≠ 0 := by
  obtain ⟨δ, hδ, near⟩ := (h 1 zero_lt_one).along
  obtain ⟨r, hr, lt⟩ : ∃ r, 0 < r ∧ r < δ := ⟨δ / 2, by clear near; grind⟩
  have size : abs (r : ℂ) = r := by rw [Complex.abs_ofReal, abs_of_pos hr]
  have step : (t + r - t : ℂ) = r := by grind
  have ne : (r : ℂ) ≠ 0 := Complex.ofReal_ne_zero.2 (ne_of_gt hr)
  have back (v : ℂ) : t + (v - t) / r * r = v := by rw [div_mul_cancel _ ne]; grind
  have series : Series (fun w => f (line x y (t + w * r))) _ :=
    ((near (t + r) (by rwa [step, size])).add (series_const (f (line x y t)))).mono le_rfl
      fun w _ => by rw [line_line, step]; grind
  have scale {v : ℂ} {η : ℝ} (k : abs (v - t) < η * r) : abs ((v - t) / r) ≤ η := by
    rw [Complex.abs_div, size]; exact le_of_lt ((div_lt_iff hr).2 k)
  refine Classical.or_iff_not_imp_right.2 fun k =>
    .of_disc (mul_pos (a := 1 / 2) (by grind) hr) fun v _ hv => ?_
  refine back v ▸ series.eq_zero (fun η hη => Classical.byContradiction fun none => ?_) (scale hv)
  refine k (.of_disc (mul_pos hη hr) fun u off hu zero => none ⟨_, fun e => off ?_, scale hu, ?_⟩)
  · simpa [e] using (back u).symm
  · rwa [back]

/-- **The identity theorem.** A function that vanishes near a point of a domain vanishes on it. -/
theorem Domain.identity (hU : Domain U) (hf : ∀ z, U z → Analytic f z) (hx : U x) (hy : U y)
    (zero : Near x fun z => f z = 0) : f y = 0 := Classical.byContradiction fun ne => by
  have start := Near.above (x := x) (y := y) (t := 0) (by simpa using zero)
  have stop := Near.above (x := x) (y := y) (t := 1) (by simpa using (hf y hy).near_ne ne)
  have all := start.spread fun t h₀ h₁ => (hf _ (hU.convex x y hx hy t h₀ h₁)).isolated
  exact (all.target.and stop).exists.elim fun _ k => k.2 k.1

/-- **Zeros do not separate a domain.** What is locally constant off them is constant off them. -/
theorem Domain.connected (hU : Domain U) (hf : ∀ z, U z → Analytic f z) (hx : U x) (hy : U y)
    (nex : f x ≠ 0) (ney : f y ≠ 0) (steady : ∀ z, U z → f z ≠ 0 → Steady R z) (start : R x) :
    R y := by
  have inside := hU.convex x y hx hy
  have first {S} (h : Near x S) := Near.above (x := x) (y := y) (t := 0) (R := S) (by simpa)
  have free := (first ((hf x hx).near_ne nex)).spread fun t h₀ h₁ => by
    simpa [or_comm] using (hf _ (inside t h₀ h₁)).isolated
  have all := ((first (steady x hx nex)).mono fun _ k => k.2 start).spread fun t h₀ h₁ =>
    (((hU.near _ (inside t h₀ h₁)).above.and (free t h₀ h₁)).mono
      fun _ k => steady _ k.1 k.2).settled
  have last := Near.above (x := x) (y := y) (t := 1) (by simpa [Steady] using steady y hy ney)
  exact (all.target.and last).exists.elim fun _ k => k.2.1 k.1

end Eml.Quintic
