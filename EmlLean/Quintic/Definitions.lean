module

public import EmlLean.Spec.Tree

/-!
# The quintic: definitions

Every notion in the statements of Arnold's argument: paths and their commutators, the continuation
of a tree along a path, permutations, and loops of quintics that permute the roots.

* `IsContinuation`: a continuous choice of logarithm at each gate. It is unique, given its start
  (`IsContinuation.unique`), and may start at the value in the specification (`eval_eq_value`).
* `Word`: nested commutators. A continuation along a deep one returns (`IsContinuation.returns`).
* `Realises`: a loop of quintics permutes the roots. Such loops exist (`exists_realises`), and no
  tree follows a root along their commutators (`no_tree_follows_root`).

Time runs from 0 to 1. Functions of time are given, and continuous, on all of ℝ. That is no
restriction: a continuous function on `[0, 1]` extends by constants.
-/

@[expose] public noncomputable section

namespace Eml.Quintic

open Complex (exp log)

/-! ## Paths -/

/-- `f` is continuous at every time. -/
def Continuous (f : ℝ → ℂ) : Prop :=
  ∀ t ε, 0 < ε → ∃ δ, 0 < δ ∧ ∀ u, |u - t| < δ → Complex.abs (f u - f t) < ε

/-- `P` holds at each time from 0 to 1. -/
def Always (P : ℝ → Prop) : Prop := ∀ t, 0 ≤ t → t ≤ 1 → P t

/-- A value for each variable. A complex constant is a variable that a path holds fixed. -/
abbrev Point := Nat → ℂ

/-- `p` is a continuous path from `x` to `y`. -/
structure IsPath {ι : Type} (x y : ι → ℂ) (p : ℝ → ι → ℂ) : Prop where
  /-- Each coordinate is continuous. -/
  continuous : ∀ i, Continuous fun t => p t i
  /-- It starts at `x`. -/
  source : p 0 = x
  /-- It ends at `y`. -/
  target : p 1 = y

/-- `p` and then `q`, each at twice the speed. -/
def append {α : Type} (p q : ℝ → α) (t : ℝ) : α := if t ≤ 1 / 2 then p (2 * t) else q (2 * t - 1)

/-- `p` backwards. -/
def reverse {α : Type} (p : ℝ → α) (t : ℝ) : α := p (1 - t)

/-- `p`, then `q`, then `p` backwards, then `q` backwards. -/
def commutator {α : Type} (p q : ℝ → α) : ℝ → α :=
  append (append p q) (append (reverse p) (reverse q))

/-- The `d`-fold nested commutators of letters from `ι`. -/
inductive Word (ι : Type) : (d : Nat) → Type
  /-- A letter. -/
  | letter (i : ι) : Word ι 0
  /-- The commutator of two words. -/
  | bracket {d : Nat} (u v : Word ι d) : Word ι (d + 1)

/-- The path that a word spells, where the letter `i` stands for the loop `γ i`. -/
def Word.path {ι α : Type} (γ : ι → ℝ → α) : {d : Nat} → Word ι d → ℝ → α
  | _, .letter i => γ i
  | _, .bracket u v => commutator (u.path γ) (v.path γ)

/-! ## Continuation -/

/-- A complex number for each gate of a tree, to serve as the logarithm of its right input. -/
@[reducible] def Logs : Term → Type
  | .eml a b => Logs a × Logs b × ℂ
  | _ => Unit

/-- The value of a tree at `x`, with the given logarithms. -/
def value (x : Point) : (T : Term) → Logs T → ℂ
  | .one, _ => 1
  | .var n, _ => x n
  | .eml a _, s => exp (value x a s.1) - s.2.2

/-- Each gate's number is a logarithm of its right input, on any branch. So no such input is 0. -/
def IsBranch (x : Point) : (T : Term) → Logs T → Prop
  | .eml a b, s => IsBranch x a s.1 ∧ IsBranch x b s.2.1 ∧ exp s.2.2 = value x b s.2.1
  | _, _ => True

/-- Each gate's number is a continuous function of time. -/
def ContinuousLogs : (T : Term) → (ℝ → Logs T) → Prop
  | .eml a b, s =>
    ContinuousLogs a (fun t => (s t).1) ∧ ContinuousLogs b (fun t => (s t).2.1) ∧
      Continuous fun t => (s t).2.2
  | _, _ => True

/-- `s` continues `T` along `p`: it gives each gate a continuous logarithm of its right input. -/
structure IsContinuation (p : ℝ → Point) (T : Term) (s : ℝ → Logs T) : Prop where
  /-- The gates' numbers move continuously. -/
  continuous : ContinuousLogs T s
  /-- They are logarithms at all times. -/
  branch : Always fun t => IsBranch (p t) T (s t)

/-- How deep logarithms nest in a tree. Only a gate's right input is under its logarithm. -/
def logDepth : Term → Nat
  | .eml a b => max (logDepth a) (logDepth b + 1)
  | _ => 0

/-- The principal logarithm at each gate. -/
def principal (x : Point) : (T : Term) → Logs T
  | .one | .var _ => ()
  | .eml a b => (principal x a, principal x b, log (value x b (principal x b)))

/-- The point whose first variables are listed. The others are 0. -/
def ofList (point : List ℂ) : Point := fun n => point.getD n 0

/-! ## Permutations -/

/-- A permutation of five things, with its inverse. -/
structure Perm where
  /-- Where `i` goes. -/
  map : Fin 5 → Fin 5
  /-- Where `i` comes from. -/
  inv : Fin 5 → Fin 5
  /-- The two undo each other. -/
  inverse : ∀ i, inv (map i) = i ∧ map (inv i) = i

/-- `σ`, then `τ`, then `σ` backwards, then `τ` backwards. -/
def Perm.commutator (σ τ : Perm) : Perm where
  map i := τ.inv (σ.inv (τ.map (σ.map i)))
  inv i := σ.inv (τ.inv (σ.map (τ.map i)))
  inverse i := by simp [σ.inverse, τ.inverse]

/-- The permutation that a word spells, where the letter `i` stands for `σ i`. -/
def Word.perm {ι : Type} (σ : ι → Perm) : {d : Nat} → Word ι d → Perm
  | _, .letter i => σ i
  | _, .bracket u v => (u.perm σ).commutator (v.perm σ)

/-! ## Quintics -/

/-- The monic quintic whose coefficients are the variables 0 to 4. The others are for constants. -/
def quintic (x : Point) (z : ℂ) : ℂ :=
  z ^ 5 + x 4 * z ^ 4 + x 3 * z ^ 3 + x 2 * z ^ 2 + x 1 * z + x 0

/-- The quintic at `x` has five distinct roots, and `r` lists them. -/
structure HasRoots (x : Point) (r : Fin 5 → ℂ) : Prop where
  /-- The roots are distinct. -/
  distinct : ∀ i j, r i = r j → i = j
  /-- The quintic is the product of their linear factors. -/
  factors : ∀ z, quintic x z = (z - r 0) * (z - r 1) * (z - r 2) * (z - r 3) * (z - r 4)

/-- `p` is a loop at `x` of quintics with distinct roots, which takes `r i` to `r (σ.map i)`. -/
structure Realises (x : Point) (r : Fin 5 → ℂ) (σ : Perm) (p : ℝ → Point) : Prop where
  /-- The variables return to their start. -/
  loop : IsPath x x p
  /-- The roots move continuously, stay distinct, and end permuted. -/
  roots : ∃ ρ, IsPath r (fun i => r (σ.map i)) ρ ∧ Always fun t => HasRoots (p t) (ρ t)

/-- `T` can be continued along `p`, from some branch, so that its value is a root at all times. -/
def FollowsRoot (T : Term) (p : ℝ → Point) : Prop :=
  ∃ s, IsContinuation p T s ∧ Always fun t => quintic (p t) (value (p t) T (s t)) = 0

end Eml.Quintic
