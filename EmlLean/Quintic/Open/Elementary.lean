module

public import EmlLean.Quintic.Open.Chain

/-!
# No elementary function of the coefficients is a root

A chain from the roots `x` to a permutation of them is a loop of quintics. Say that a family returns
if each of the five cycles has a loop that brings it back to itself. Along such a loop, moved off
the zeros of a member, a logarithm of that member gains a constant. So it returns along commutators
of the loops, and each cycle is a commutator of two cycles.

* `Elementary`: built from symmetric functions of the roots by subtraction, `exp` and logarithms.
* `Returns.log`: a logarithm can be added to a family that returns.
* `Elementary.not_root`: no elementary function is one of the roots throughout a neighbourhood.
-/

@[expose] public noncomputable section

namespace Eml.Quintic

open Complex (abs exp)

variable {F G H : Family} {x : Roots} {f L : Roots → ℂ} {σ τ : Perm} {c d : ℂ} {n : Nat}

/-! ## Loops -/

/-- Along some loop of quintics that permutes the roots `x` by `σ`, `F` continues to `G`. -/
def Loop (x : Roots) (σ : Perm) (F G : Family) : Prop :=
  Chain x F (σ.act x) fun z => G (σ.symm.act z)

theorem Loop.trans (a : Loop x σ F G) (b : Loop x τ G H) : Loop x (σ.trans τ) F H :=
  Chain.trans a (Chain.relabel b σ)

theorem Loop.symm (h : Loop x σ F G) : Loop x σ.symm G F := by
  simpa only [Loop, Perm.symm_act_act, show σ.symm.symm = σ from rfl] using
    (Chain.relabel h σ.symm).symm

/-- Along some loop for `σ`, `F` returns and `L` gains `c`, whatever constant it starts with. -/
def Gains (x : Roots) (σ : Perm) (L : Roots → ℂ) (F : Family) (c : ℂ) : Prop :=
  ∀ e, Loop x σ (push (fun z => L z + e) F) (push (fun z => L z + (c + e)) F)

theorem Gains.commutator (a : Gains x σ L F c) (b : Gains x τ L F d) :
    Loop x (σ.commutator τ) (push L F) (push L F) := by
  have out := (a 0).trans (b (c + 0))
  have back := (a (d + 0)).symm.trans (b 0).symm
  simp only [add_zero, add_comm d c] at out back
  exact out.trans back

theorem Loop.gains (h : Loop x σ F F) (hL : IsLog L (fun z => F z n) x) :
    ∃ c, Gains x σ L F c := by
  have moved : IsLog (fun z => L (σ.symm.act z)) (fun z => F (σ.symm.act z) n) (σ.act x) :=
    (Near.relabel hL σ).mono fun _ k => ⟨k.1.relabel, k.2⟩
  obtain ⟨K, hK, chain⟩ := Chain.lift h hL moved.ne_zero
  obtain ⟨c, -, same⟩ := hK.unique moved
  refine ⟨c, fun e => Chain.congr (chain.map (fun _ v => cons (v 0 + e) fun m => v (m + 1))
    fun _ _ k => Regular.push (fun m => k (m + 1)) ((k 0).add (analytic_const e))) ?_⟩
  exact same.mono fun z k => funext fun
    | 0 => (congrArg (· + e) k).trans (add_assoc _ _ _)
    | _ + 1 => rfl

/-- Each of the five cycles has a loop along which `F` returns. -/
def Returns (x : Roots) (F : Family) : Prop := ∀ k, Loop x (cycle k) F F

/-- **A logarithm of a member can be added to a family that returns.** -/
theorem Returns.log (h : Returns x F) (hL : IsLog L (fun z => F z n) x) : Returns x (push L F) :=
  fun k =>
    have ⟨_, a⟩ := (h _).gains hL
    have ⟨_, b⟩ := (h _).gains hL
    deepWord_perm 1 k ▸ a.commutator b

/-- So can an analytic function of the members that is symmetric in the roots. -/
theorem Returns.apply (h : Returns x F) (φ : Roots → Point → ℂ)
    (analytic : ∀ H z, Regular H z → Analytic (fun z => φ z (H z)) z)
    (symmetric : ∀ (σ : Perm) z v, φ (σ.act z) v = φ z v) :
    Returns x (push (fun z => φ z (F z)) F) := fun k =>
  (Chain.map (h k) (fun z v => cons (φ z v) v) fun H z k => k.push (analytic H z k)).congr
    (.of_forall fun z => by unfold push; simp only [symmetric])

theorem returns_zero (x : Roots) : Returns x fun _ _ => 0 := fun _ =>
  .step (U := fun _ => True) ⟨fun _ _ => .of_forall fun _ => trivial, fun _ _ _ _ _ _ _ => trivial⟩
    (fun _ _ _ => analytic_const 0) trivial trivial (.of_forall fun _ => rfl)
    (.of_forall fun _ => rfl)

/-! ## Elementary functions -/

/-- The functions that are built near `x` from symmetric ones by subtraction, `exp` and `log`. -/
inductive Elementary (x : Roots) : (Roots → ℂ) → Prop
  /-- An entire symmetric function of the roots, such as a coefficient or a constant. -/
  | symmetric {f : Roots → ℂ} :
    (∀ z, Analytic f z) → (∀ (σ : Perm) z, f (σ.act z) = f z) → Elementary x f
  /-- A difference. -/
  | sub {f g : Roots → ℂ} : Elementary x f → Elementary x g → Elementary x fun z => f z - g z
  /-- An exponential. -/
  | exp {f : Roots → ℂ} : Elementary x f → Elementary x fun z => Complex.exp (f z)
  /-- Any logarithm that is analytic near `x`. -/
  | log {f L : Roots → ℂ} : Elementary x f → IsLog L f x → Elementary x L

theorem elementary_const (c : ℂ) : Elementary x fun _ => c :=
  .symmetric (fun _ => analytic_const c) fun _ _ => rfl

theorem Elementary.analytic (h : Elementary x f) : Analytic f x := by
  induction h with
  | symmetric h => exact h x
  | sub _ _ a b => exact a.sub b
  | exp _ a => exact a.exp
  | log _ hL => exact (Near.self hL).1

theorem Elementary.near (h : Elementary x f) : Near x fun y => Elementary y f := by
  induction h with
  | symmetric a b => exact .of_forall fun _ => .symmetric a b
  | sub _ _ a b => exact (a.and b).mono fun _ k => k.1.sub k.2
  | exp _ a => exact a.mono fun _ => .exp
  | log _ hL a => exact (a.and (Near.near hL)).mono fun _ k => k.1.log k.2

/-- `f` is a member of the family `F`. -/
def Member (f : Roots → ℂ) (F : Family) : Prop := ∃ n, f = fun z => F z n

theorem Member.push (h : Member f F) : Member f (push L F) := h.elim fun n e => ⟨n + 1, e⟩

/-- A family that returns can be enlarged to hold any elementary function, and still return. -/
theorem Elementary.returns (h : Elementary x f) (hF : Returns x F) :
    ∃ G, Returns x G ∧ Member f G ∧ ∀ g, Member g F → Member g G := by
  induction h generalizing F with
  | @symmetric f a b =>
    exact ⟨_, hF.apply (fun z _ => f z) (fun _ z _ => a z) fun σ z _ => b σ z, ⟨0, rfl⟩,
      fun _ => .push⟩
  | sub _ _ a b =>
    obtain ⟨G, hG, member, old⟩ := a hF
    obtain ⟨H, hH, ⟨n, rfl⟩, older⟩ := b hG
    obtain ⟨m, rfl⟩ := older _ member
    exact ⟨_, hH.apply (fun _ v => v m - v n) (fun _ _ k => (k m).sub (k n)) fun _ _ _ => rfl,
      ⟨0, rfl⟩, fun g k => (older g (old g k)).push⟩
  | exp _ a =>
    obtain ⟨G, hG, ⟨n, rfl⟩, old⟩ := a hF
    exact ⟨_, hG.apply (fun _ v => Complex.exp (v n)) (fun _ _ k => (k n).exp) fun _ _ _ => rfl,
      ⟨0, rfl⟩, fun g k => (old g k).push⟩
  | log _ hL a =>
    obtain ⟨G, hG, ⟨n, rfl⟩, old⟩ := a hF
    exact ⟨_, hG.log hL, ⟨0, rfl⟩, fun g k => (old g k).push⟩

/-! ## Roots -/

/-- Two different roots are not equal throughout a neighbourhood. -/
theorem not_near_eq {i j : Fin 5} (ne : j ≠ i) : ¬Near x fun z => z j = z i := fun h => by
  have same := h.self
  obtain ⟨δ, hδ, h⟩ := h
  obtain ⟨r, hr, lt⟩ : ∃ r, 0 < r ∧ r < δ := ⟨δ / 2, by clear h; grind⟩
  have := h (fun k => if k = i then x k + r else x k) fun k => by
    split
    · rwa [show x k + r - x k = r by grind, Complex.abs_ofReal, abs_of_pos hr]
    · simpa
  simp only [ne, if_true, if_false, same] at this
  exact Complex.ofReal_ne_zero.2 (ne_of_gt hr) (by clear h; grind)

theorem Elementary.not_coordinate (h : Elementary x f) (i : Fin 5) : ¬Near x fun z => f z = z i :=
  fun e => by
    obtain ⟨F, hF, ⟨n, rfl⟩, -⟩ := h.returns (returns_zero x)
    have moved := (Chain.identity (hF 0) (fun _ => analytic_coordinate i) e).comp_act
    simp only [Perm.symm_act_act] at moved
    exact not_near_eq (deepWord_moves 0 0 i) ((moved.and e).mono fun _ k => k.1.symm.trans k.2)

/-- **No elementary function is, at each point of a neighbourhood, one of the roots.** -/
theorem Elementary.not_root (h : Elementary x f) (l : List (Fin 5)) :
    ¬Near x fun z => ∃ i ∈ l, f z = z i := fun root => by
  induction l generalizing x with
  | nil => simpa using root.self
  | cons i l ih =>
    obtain ⟨y, ⟨hy, root⟩, ne⟩ := (h.near.and root.near).exists_of_not (h.not_coordinate i)
    have apart := (hy.analytic.sub (analytic_coordinate i)).near_ne (mt eq_iff_sub.2 ne)
    exact ih hy ((root.and apart).mono fun _ k => by simpa [mt eq_iff_sub.1 k.2] using k.1)

end Eml.Quintic
