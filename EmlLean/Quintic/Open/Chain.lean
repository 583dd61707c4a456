module

public import EmlLean.Quintic.Open.Zeros

/-!
# Analytic continuation along chains of domains

A family of functions is continued all at once, so that its members follow the same route.

* `Chain.identity`: an identity between a member and an entire function persists.
* `Chain.lift`: the route can be moved off the zeros of a member, with the same result, so that a
  logarithm of that member continues too.
-/

@[expose] public noncomputable section

namespace Eml.Quintic

open Complex (exp)

/-- A sequence of functions of the roots. -/
abbrev Family := Roots → Nat → ℂ

variable {E F G H : Family} {x y z : Roots} {U : Roots → Prop} {L g : Roots → ℂ} {n : Nat}

/-- Each member of the family is analytic at `x`. -/
def Regular (F : Family) (x : Roots) : Prop := ∀ n, Analytic (fun y => F y n) x

/-- The sequence `v` with `a` put in front. -/
def cons (a : ℂ) (v : Nat → ℂ) : Nat → ℂ
  | 0 => a
  | n + 1 => v n

/-- The family `F` with `L` put in front. -/
def push (L : Roots → ℂ) (F : Family) : Family := fun y => cons (L y) (F y)

theorem Regular.push (hF : Regular F x) (hL : Analytic L x) : Regular (push L F) x
  | 0 => hL
  | n + 1 => hF n

/-- `Chain x F y G`: the germ of `F` at `x` continues analytically to the germ of `G` at `y`. -/
inductive Chain : Roots → Family → Roots → Family → Prop
  /-- Both are germs of one family that is analytic on a domain. -/
  | step {U : Roots → Prop} {F G H : Family} {x y : Roots} :
    Domain U → (∀ z, U z → Regular H z) → U x → U y →
    (Near x fun z => F z = H z) → (Near y fun z => G z = H z) → Chain x F y G
  /-- One continuation follows another. -/
  | trans {F G H : Family} {x y z : Roots} : Chain x F y G → Chain y G z H → Chain x F z H

theorem Chain.symm (h : Chain x F y G) : Chain y G x F := by
  induction h with
  | step hU hH hx hy ex ey => exact .step hU hH hy hx ey ex
  | trans _ _ a b => exact b.trans a

theorem Chain.congr (h : Chain x F y G) (e : Near y fun z => G z = H z) : Chain x F y H := by
  induction h with
  | step hU hH hx hy ex ey =>
    exact .step hU hH hx hy ex ((e.and ey).mono fun _ k => k.1.symm.trans k.2)
  | trans a _ _ b => exact a.trans (b e)

theorem Chain.refl (h : Near x (Regular F)) : Chain x F x F :=
  have ⟨_, hU, hx, hF⟩ := h.domain
  .step hU hF hx hx (.of_forall fun _ => rfl) (.of_forall fun _ => rfl)

theorem Chain.relabel (h : Chain x F y G) (σ : Perm) :
    Chain (σ.act x) (fun z => F (σ.symm.act z)) (σ.act y) fun z => G (σ.symm.act z) := by
  induction h with
  | @step _ _ _ H _ _ hU hH hx hy ex ey =>
    exact .step (H := fun z => H (σ.symm.act z)) (hU.comp_act σ.symm)
      (fun _ k n => (hH _ k n).relabel) (by simpa) (by simpa) (ex.relabel σ) (ey.relabel σ)
  | trans _ _ a b => exact a.trans b

/-- An operation on values that keeps families analytic commutes with continuation. -/
theorem Chain.map (h : Chain x F y G) (φ : Roots → Point → Point)
    (hφ : ∀ H z, Regular H z → Regular (fun z => φ z (H z)) z) :
    Chain x (fun z => φ z (F z)) y fun z => φ z (G z) := by
  induction h with
  | step hU hH hx hy ex ey =>
    exact .step hU (fun z k => hφ _ z (hH z k)) hx hy (ex.mono fun _ => congrArg _)
      (ey.mono fun _ => congrArg _)
  | trans _ _ a b => exact a.trans b

theorem eq_iff_sub {a b : ℂ} : a = b ↔ a - b = 0 := by grind

/-- **A member that equals an entire function still does when it is continued.** -/
theorem Chain.identity (h : Chain x F y G) (hg : ∀ z, Analytic g z)
    (e : Near x fun z => F z n = g z) : Near y fun z => G z n = g z := by
  induction h with
  | step hU hH hx hy ex ey =>
    refine (ey.and (hU.near _ hy)).mono fun z k => k.1 ▸ eq_iff_sub.2 ?_
    exact hU.identity (fun z k => (hH z k n).sub (hg z)) hx k.2
      ((ex.and e).mono fun _ k => eq_iff_sub.1 (k.1 ▸ k.2))
  | trans _ _ a b => exact b (a e)

/-! ## Continuing a logarithm -/

/-- `E` continues from `x` to `G` at `y`, with a logarithm of member `n` of `G` in front. -/
def Reaches (x : Roots) (E : Family) (n : Nat) (G : Family) (y : Roots) : Prop :=
  ∃ L, IsLog L (fun z => G z n) y ∧ Chain x E y (push L G)

theorem Reaches.congr (h : Reaches x E n G y) (e : Near y fun z => G z = H z) :
    Reaches x E n H y :=
  h.imp fun _ h => ⟨h.1.congr (e.mono fun _ k => congrFun k n),
    h.2.congr (e.mono fun _ k => by unfold push; rw [k])⟩

theorem Reaches.ne_zero (h : Reaches x E n G y) : G y n ≠ 0 := h.elim fun _ k => k.1.ne_zero

theorem steady_reaches (hH : Near y (Regular H)) (ne : H y n ≠ 0) : Steady (Reaches x E n H) y := by
  obtain ⟨K, hK, -⟩ := exists_isLog (hH.mono fun _ k => k n) ne
  obtain ⟨U, hU, hy, good⟩ := (hH.and (Near.near hK)).domain
  have move {a b} (ha : U a) (hb : U b) : Reaches x E n H a → Reaches x E n H b := by
    intro ⟨L, hL, chain⟩
    obtain ⟨c, one, e⟩ := hL.unique (good a ha).2
    have logs (z) (k : U z) : IsLog (fun z => K z + c) (fun z => H z n) z :=
      (good z k).2.mono fun _ k =>
        ⟨k.1.add (analytic_const c), by rw [Complex.exp_add, one, mul_one]; exact k.2⟩
    exact ⟨_, logs b hb, chain.trans (.step hU
      (fun z k => (good z k).1.push (Near.self (logs z k)).1) ha hb
      (e.mono fun _ k => by unfold push; rw [k]) (.of_forall fun _ => rfl))⟩
  exact (hU.near y hy).mono fun z hz => ⟨move hz hy, move hy hz⟩

/-- Within a domain, a logarithm continues to each point that is not a zero. -/
theorem Reaches.spread (h : Reaches x E n H y) (hU : Domain U) (hH : ∀ z, U z → Regular H z)
    (hy : U y) (hz : U z) (ne : H z n ≠ 0) : Reaches x E n H z :=
  hU.connected (fun z k => hH z k n) hy hz h.ne_zero ne
    (fun z k => steady_reaches ((hU.near z k).mono hH)) h

theorem Near.exists_of_not {P Q : Roots → Prop} (h : Near x P) (k : ¬Near x Q) : ∃ y, P y ∧ ¬Q y :=
  Classical.byContradiction fun none =>
    k (h.mono fun y hy => Classical.byContradiction fun no => none ⟨y, hy, no⟩)

/-- A link of a chain may end at a zero. The logarithm still continues to points close to it. -/
theorem Chain.reaches (h : Chain y G z H) (close : ¬Near y fun w => ¬Reaches x E n G w) :
    (¬Near z fun w => ¬Reaches x E n H w) ∧ (H z n ≠ 0 → Reaches x E n H z) := by
  induction h with
  | @step U G H K y z hU hK hy hz ey ez =>
    obtain ⟨a, ⟨ha, e⟩, reach⟩ := ((hU.near y hy).and ey.near).exists_of_not close
    have reach := (Classical.not_not.1 reach).congr e
    have all {b} (hb : U b) (e : Near b fun w => H w = K w) (ne : H b n ≠ 0) :=
      (reach.spread hU hK ha hb (e.self ▸ ne)).congr (e.mono fun _ => Eq.symm)
    refine ⟨fun none => reach.ne_zero (hU.identity (fun z k => hK z k n) hz ha ?_), all hz ez⟩
    exact (none.and ((hU.near z hz).and ez.near)).mono fun b ⟨no, hb, e⟩ =>
      e.self ▸ Classical.byContradiction fun ne => no (all hb e ne)
  | trans _ _ a b => exact b (a close).1

theorem Chain.regular (h : Chain x F y G) : Near x (Regular F) := by
  induction h with
  | step hU hH hx _ ex _ =>
    exact ((hU.near _ hx).and ex.near).mono fun z k n =>
      (hH z k.1 n).congr (k.2.mono fun _ e => congrFun e n)
  | trans _ _ a _ => exact a

/-- **A chain can be moved off the zeros of a member**, so that its logarithm continues as well. -/
theorem Chain.lift (h : Chain x F y G) (hL : IsLog L (fun z => F z n) x) (ne : G y n ≠ 0) :
    ∃ K, IsLog K (fun z => G z n) y ∧ Chain x (push L F) y (push K G) :=
  (h.reaches fun none =>
    none.self ⟨L, hL, .refl ((h.regular.and hL).mono fun _ k => k.1.push k.2.1)⟩).2 ne

end Eml.Quintic
