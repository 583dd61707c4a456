module

public import EmlLean.Quintic.Loops

/-!
# Neighbourhoods in the space of five roots

* `Near x P`: `P` holds on a polydisc round `x`.
* `Domain`: an open convex set. `Near.domain` finds one inside each neighbourhood.
* `interval_induction`: an interval is connected.
-/

@[expose] public noncomputable section

namespace Eml.Quintic

open Complex (abs)

/-- Five complex numbers, to serve as the roots of a quintic. -/
abbrev Roots := Fin 5 → ℂ

variable {x y : Roots} {P Q U : Roots → Prop}

/-- `P` holds at all points near `x`. -/
def Near (x : Roots) (P : Roots → Prop) : Prop :=
  ∃ δ, 0 < δ ∧ ∀ y, (∀ i, abs (y i - x i) < δ) → P y

/-- The complex line that is at `x` for `u = 0` and at `y` for `u = 1`. -/
def line (x y : Roots) (u : ℂ) : Roots := fun i => x i + u * (y i - x i)

@[simp] theorem line_zero (x y : Roots) : line x y 0 = x := by funext i; simp [line]

@[simp] theorem line_one (x y : Roots) : line x y 1 = y := by funext i; simp only [line]; grind

theorem Near.of_forall (h : ∀ y, P y) : Near x P := ⟨1, zero_lt_one, fun y _ => h y⟩

theorem Near.self (h : Near x P) : P x := h.elim fun _ k => k.2 x (by simp [k.1])

theorem Near.mono (h : Near x P) (k : ∀ y, P y → Q y) : Near x Q :=
  h.imp fun _ h => ⟨h.1, fun y near => k y (h.2 y near)⟩

theorem Near.and (hP : Near x P) (hQ : Near x Q) : Near x fun y => P y ∧ Q y := by
  obtain ⟨δ, hδ, hP⟩ := hP
  obtain ⟨η, hη, hQ⟩ := hQ
  exact ⟨min δ η, by grind, fun y h =>
    ⟨hP y fun i => by have := h i; grind, hQ y fun i => by have := h i; grind⟩⟩

theorem Near.forall {n : Nat} {P : Fin n → Roots → Prop} (h : ∀ i, Near x (P i)) :
    Near x fun y => ∀ i, P i y := by
  induction n with
  | zero => exact .of_forall fun _ i => i.elim0
  | succ n ih => exact ((h 0).and (ih fun i => h i.succ)).mono fun _ k => Fin.cases k.1 k.2

theorem near_coordinate (x : Roots) (i : Fin 5) {ε : ℝ} (hε : 0 < ε) :
    Near x fun y => abs (y i - x i) < ε := ⟨ε, hε, fun _ h => h i⟩

theorem near_polydisc {δ : ℝ} (h : ∀ i, abs (y i - x i) < δ) :
    Near y fun z => ∀ i, abs (z i - x i) < δ :=
  .forall fun i => (near_coordinate y i (ε := δ - abs (y i - x i)) (by have := h i; grind)).mono
    fun z _ => by have := Complex.abs_sub_le (z i) (y i) (x i); grind

theorem Near.near (h : Near x P) : Near x fun y => Near y P :=
  h.imp fun _ h => ⟨h.1, fun _ k => (near_polydisc k).mono h.2⟩

/-- A neighbourhood contains the discs that are centred at `x` and reach to points near it. -/
theorem Near.disc (h : Near x P) : Near x fun y => ∀ u, abs u ≤ 1 → P (line x y u) := by
  refine h.imp fun δ h => ⟨h.1, fun y near u hu => h.2 _ fun i => lt_of_le_of_lt ?_ (near i)⟩
  rw [show line x y u i - x i = u * (y i - x i) by simp only [line]; grind]
  simpa using mul_le_mul_of_nonneg_right hu (Complex.abs_nonneg (y i - x i))

/-- A line is continuous. -/
theorem Near.along {u : ℂ} (h : Near (line x y u) P) :
    ∃ δ, 0 < δ ∧ ∀ v, abs (v - u) < δ → P (line x y v) := by
  obtain ⟨δ, hδ, h⟩ := h
  obtain ⟨M, hM⟩ := exists_upper_bound fun i => abs (y i - x i)
  have pos := lt_of_le_of_lt (Complex.abs_nonneg _) (hM 0)
  refine ⟨δ / M, div_pos hδ pos, fun v hv => h _ fun i => ?_⟩
  rw [show line x y v i - line x y u i = (v - u) * (y i - x i) by simp only [line]; grind,
    Complex.abs_mul]
  exact lt_of_le_of_lt (mul_le_mul_of_nonneg_left (le_of_lt (hM i)) (Complex.abs_nonneg _))
    ((lt_div_iff pos).1 hv)

/-! ## Relabelling -/

/-- The roots `x`, permuted by `σ`. -/
def Perm.act (σ : Perm) (x : Roots) : Roots := fun i => x (σ.map i)

@[simp] theorem Perm.symm_act_act (σ : Perm) (x : Roots) : σ.symm.act (σ.act x) = x := by
  funext i; simp [act, symm, σ.inverse]

@[simp] theorem Perm.act_symm_act (σ : Perm) (x : Roots) : σ.act (σ.symm.act x) = x :=
  σ.symm.symm_act_act x

theorem Near.comp_act {σ : Perm} (h : Near (σ.act x) P) : Near x fun y => P (σ.act y) :=
  h.imp fun _ h => ⟨h.1, fun _ near => h.2 _ fun _ => near _⟩

theorem Near.relabel (h : Near x P) (σ : Perm) : Near (σ.act x) fun y => P (σ.symm.act y) :=
  Near.comp_act (by simpa)

/-! ## Convex sets -/

/-- An open convex set. -/
structure Domain (U : Roots → Prop) : Prop where
  /-- It is open. -/
  near : ∀ x, U x → Near x U
  /-- It is convex. -/
  convex : ∀ x y, U x → U y → Always fun t => U (line x y t)

theorem convex_lt {a b c t : ℝ} (ha : a < c) (hb : b < c) (h₀ : 0 ≤ t) (h₁ : t ≤ 1) :
    a + t * (b - a) < c := by
  obtain k | k := le_total a b
  · have := mul_nonneg (a := 1 - t) (b := b - a) (by grind) (by grind); grind
  · have := mul_nonneg (b := a - b) h₀ (by grind); grind

theorem Near.domain (h : Near x P) : ∃ U, Domain U ∧ U x ∧ ∀ y, U y → P y := by
  obtain ⟨δ, hδ, h⟩ := h
  refine ⟨fun y => ∀ i, abs (y i - x i) < δ,
    ⟨fun _ => near_polydisc, fun y z hy hz t h₀ h₁ i => ?_⟩, by simp [hδ], h⟩
  rw [show line y z t i - x i = (1 - t : ℝ) * (y i - x i) + t * (z i - x i) by
    simp only [line, Complex.ofReal_sub, Complex.ofReal_one]; grind]
  refine lt_of_le_of_lt (Complex.abs_add_le _ _) ?_
  simp only [Complex.abs_mul, Complex.abs_ofReal]
  rw [abs_of_nonneg h₀, abs_of_nonneg (a := 1 - t) (by grind)]
  have := convex_lt (hy i) (hz i) h₀ h₁
  clear hy hz h; grind

theorem Domain.comp_act (h : Domain U) (σ : Perm) : Domain fun y => U (σ.act y) :=
  ⟨fun _ hx => (h.near _ hx).comp_act, fun _ _ hx hy => h.convex _ _ hx hy⟩

/-- A property that is locally constant on the unit interval spreads from 0 to all of it. -/
theorem interval_induction {P : ℝ → Prop} (start : P 0)
    (h : Always fun t => ∃ δ, 0 < δ ∧ ∀ u v, |u - t| < δ → |v - t| < δ → P u → P v) :
    Always P := by
  intro e e₀ e₁
  let S (b : ℝ) := b ≤ e ∧ P b
  have zero : S 0 := ⟨e₀, start⟩
  obtain ⟨m, upper, least⟩ := Real.exists_isLUB ⟨0, zero⟩ ⟨e, fun _ h => h.1⟩
  have m₁ := least e fun _ h => h.1
  obtain ⟨δ, hδ, near⟩ := h m (upper 0 zero) (le_trans m₁ e₁)
  obtain ⟨a, ha, close⟩ : ∃ a, S a ∧ m - δ < a := Classical.byContradiction fun k =>
    absurd (least (m - δ) fun a ha => not_lt.1 fun h => k ⟨a, ha, h⟩) (by clear k near; grind)
  have am := upper a ha
  obtain ⟨b, mb, b₁, short, last⟩ : ∃ b, m ≤ b ∧ b ≤ e ∧ b < m + δ ∧ (b ≤ m → b = e) :=
    ⟨min e (m + δ / 2), by clear near upper least; grind⟩
  have hb := near a b (abs_lt.2 (by clear near upper least; grind))
    (abs_lt.2 (by clear near upper least; grind)) ha.2
  rwa [last (upper b ⟨b₁, hb⟩)] at hb

/-- `P` is constant near `x`. -/
def Steady (P : Roots → Prop) (x : Roots) : Prop := Near x fun y => P y ↔ P x

/-- A property that is locally constant along a segment passes from one end to the other. -/
theorem segment_induction (h : Always fun t => Steady P (line x y t)) (start : P x) : P y := by
  have := interval_induction (P := fun t => P (line x y t)) (by simpa) fun t h₀ h₁ => by
    obtain ⟨δ, hδ, near⟩ := Near.along (h t h₀ h₁)
    have near (u : ℝ) (k : |u - t| < δ) :=
      near u (by rwa [← Complex.ofReal_sub, Complex.abs_ofReal])
    exact ⟨δ, hδ, fun u v hu hv k => (near v hv).2 ((near u hu).1 k)⟩
  simpa using this.target

end Eml.Quintic
