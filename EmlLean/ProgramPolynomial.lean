module
public import EmlLean.Program

/-!
# A program's polynomial, for certificates

The kernel runs a program on the normal forms of core's ring solver, with the operations that are
written for it, whose names end in `_k`.

* `Program.run_eq_denote`: if that gives the normal form of an expression, the program computes the
  expression, in any commutative ring.
-/

@[expose] public noncomputable section

namespace Eml.Program

open Lean Lean.Grind Lean.Grind.CommRing

/-- The product of two normal forms. -/
def product (a b : Poly) : Poly :=
  a.rec b.mulConst_k fun k m _ rest => (b.mulMon_k k m).combine_k rest

local instance : Add Poly := ⟨Poly.combine_k⟩
local instance : Sub Poly := ⟨fun a b => a.combine_k (b.mulConst_k (-1))⟩
local instance : Mul Poly := ⟨product⟩

/-- Run on polynomials, with variable `k` as input `k`, the program gives `e`, expanded. -/
def expandsTo (p : Program) (e : CommRing.Expr) : Bool :=
  (p.run ((List.range p.arity).map Poly.ofVar)).any (·.beq' e.toPoly_k)

variable {α : Type} [CommRing α] (inputs : RArray α)

theorem denote_product (a b : Poly) :
    (product a b).denote inputs = a.denote inputs * b.denote inputs := by
  induction a with
  | num k => simp [product, Poly.denote_mulConst, Poly.denote]
  | add k m a ih =>
    rw [product] at ih
    simp [product, Poly.denote_combine, Poly.denote_mulMon, Poly.denote] at ih ⊢
    rw [ih, Ring.zsmul_eq_intCast_mul, Semiring.right_distrib]

theorem respects_denote : Respects (Poly.denote inputs) := fun a b => by
  refine ⟨?_, ?_, denote_product inputs a b⟩
  · exact (congrArg _ (a.combine_k_eq_combine b)).trans (Poly.denote_combine inputs a b)
  show (a.combine_k (b.mulConst_k (-1))).denote inputs = _
  simp [Poly.denote_combine, Poly.denote_mulConst, Ring.intCast_neg, Ring.intCast_one]
  grind

theorem run_eq_denote (p : Program) (e : CommRing.Expr) (h : p.expandsTo e) :
    p.run ((List.range p.arity).map inputs.get) = some (e.denote inputs) := by
  have ran := run_map (respects_denote inputs) p ((List.range p.arity).map Poly.ofVar)
  obtain ⟨_, expanded, same⟩ := (Option.any_eq_true _ _).1 h
  rw [expanded, Eq.mp (Poly.beq'_eq ..) same] at ran
  simpa [Function.comp_def, Poly.denote_ofVar, Expr.denote_toPoly, Var.denote] using ran

end Eml.Program
