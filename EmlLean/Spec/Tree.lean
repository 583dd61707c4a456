module
public import EmlLean.Analysis

/-!
# Specification, part 1: trees and their values

A tree is built from `1`, variables and the one gate `eml a b = exp a - Log b`, where `Log` is the
principal logarithm, with imaginary part in `(-π, π]`. `Term.eval` gives its value.
-/

@[expose] public noncomputable section

namespace Eml

/-- An EML tree. Variables are numbered from 0. -/
inductive Term
  /-- The constant 1. -/
  | one
  /-- The variable number `n`. -/
  | var (n : Nat)
  /-- The gate `exp a - Log b`. -/
  | eml (a b : Term)

/-- What a tree can evaluate to. There are no signed zeros. -/
inductive Value
  /-- A complex number. -/
  | num (z : ℂ)
  /-- −∞, which is `Log 0`. -/
  | negInf
  /-- +∞. -/
  | posInf
  /-- No value: `∞ - ∞`, a variable that was not given, or a gate with an undefined input. -/
  | undefined

/-- A real number as a value: the complex number with imaginary part exactly 0. -/
def Value.real (x : ℝ) : Value := .num x

/-- The gate on values: `exp (-∞) = 0`, `Log 0 = -∞` and `Log (±∞) = +∞`. -/
def Value.eml : Value → Value → Value
  | .undefined, _ | _, .undefined => .undefined
  | .num a, .num b => if b = 0 then .posInf else .num (Complex.exp a - Complex.log b)
  | .negInf, .num b => if b = 0 then .posInf else .num (-Complex.log b)
  | .posInf, .num _ => .posInf
  | .posInf, _ => .undefined
  | _, _ => .negInf

/-- The value of a tree, where variable `n` is entry `n` of `point`. -/
def Term.eval (point : List ℂ) : Term → Value
  | .one => .num 1
  | .var n => point[n]?.elim .undefined .num
  | .eml a b => (a.eval point).eml (b.eval point)

/-- The tree is finite at the point: its variables are given, and no node takes `Log 0`. -/
def Term.Finite (point : List ℂ) : Term → Prop
  | .one => True
  | .var n => n < point.length
  | .eml a b => a.Finite point ∧ b.Finite point ∧ b.eval point ≠ .num 0

/-- The number of leaves and gates, which is the length of the tree's RPN program. -/
def Term.size : Term → Nat
  | .eml a b => a.size + b.size + 1
  | _ => 1

end Eml
