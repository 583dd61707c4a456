-- Written by `python -m pyeml.emit` from the rule table. Do not edit.
import EmlLean.Enclosure.Expr
import Generated.ComplexRules
import Generated.FiniteRules
import Generated.Rules
import Generated.Trees

/-! # For each of the 36 primitives, the theorem about `Primitive.finiteTree` -/

open Eml Eml.Real Eml.Algebra.Signs
open Eml.Term (eml one var)

set_option linter.unusedVariables false
set_option maxRecDepth 100000
set_option maxHeartbeats 0

-- x
namespace Eml.FinitePrimitives.x

theorem correct (x y : ℝ) :
    tree.eval [x, y] = .real x ∧ tree.Finite [x, y] := by
  let p' : List ℂ := [x, y]
  exact Finitely.eval_eq (Finitely.var p' 0 x rfl)

end Eml.FinitePrimitives.x

-- y
namespace Eml.FinitePrimitives.y

theorem correct (x y : ℝ) :
    tree.eval [x, y] = .real y ∧ tree.Finite [x, y] := by
  let p' : List ℂ := [x, y]
  exact Finitely.eval_eq (Finitely.var p' 1 y rfl)

end Eml.FinitePrimitives.y

-- i
namespace Eml.FinitePrimitives.i

theorem correct :
    tree.eval [] = .num Complex.I ∧ tree.Finite [] := by
  let p' : List ℂ := []
  exact Finitely.eval_eq (FiniteRules.i p')

end Eml.FinitePrimitives.i

-- pi
namespace Eml.FinitePrimitives.pi

theorem correct :
    tree.eval [] = .real π ∧ tree.Finite [] := by
  let p' : List ℂ := []
  exact Finitely.eval_eq (FiniteRules.val_of_log (FiniteRules.pi p'))

end Eml.FinitePrimitives.pi

-- e
namespace Eml.FinitePrimitives.e

theorem correct :
    tree.eval [] = .real (exp 1) ∧ tree.Finite [] := by
  let p' : List ℂ := []
  exact Finitely.eval_eq (FiniteRules.val_of_log (FiniteRules.log_exp (FiniteRules.one p')))

end Eml.FinitePrimitives.e

-- -1
namespace Eml.FinitePrimitives.negOne

theorem correct :
    tree.eval [] = .real (-1) ∧ tree.Finite [] := by
  let p' : List ℂ := []
  let n'3 : ℝ := exp 1
  let n'4 : ℝ := -1 * n'3 + 1
  exact Finitely.eval_eq (FiniteRules.neg (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp (FiniteRules.exp_of_val (FiniteRules.one p'))) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'4) (Eq.symm (Algebra.sum_eq (.leaf n'3) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'4))) rfl)))))

end Eml.FinitePrimitives.negOne

-- 1
namespace Eml.FinitePrimitives.one

theorem correct :
    tree.eval [] = .real 1 ∧ tree.Finite [] := by
  let p' : List ℂ := []
  exact Finitely.eval_eq (FiniteRules.one p')

end Eml.FinitePrimitives.one

-- 2
namespace Eml.FinitePrimitives.two

theorem correct :
    tree.eval [] = .real 2 ∧ tree.Finite [] := by
  let p' : List ℂ := []
  let n'3 : ℝ := exp 1
  let n'4 : ℝ := -1 * n'3 + 1
  have s'1 := FiniteRules.exp_of_val (FiniteRules.one p')
  exact Finitely.eval_eq (FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'1) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'4) (Eq.symm (Algebra.sum_eq (.leaf n'3) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'4))) rfl)))) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ))))

end Eml.FinitePrimitives.two

-- exp(x)
namespace Eml.FinitePrimitives.exp

theorem correct (x : ℝ) :
    tree.eval [x] = .real (exp x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  exact Finitely.eval_eq (FiniteRules.val_of_log (FiniteRules.log_exp (Finitely.var p' 0 x rfl)))

end Eml.FinitePrimitives.exp

-- ln(x)
namespace Eml.FinitePrimitives.ln

theorem inhabited : ∃ x : ℝ, 0 < x := by
  refine Exists.intro (1 : ℝ) ?_
  exact Has.pos (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl

theorem correct (x : ℝ) (h1 : 0 < x) :
    tree.eval [x] = .real (log x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  exact Finitely.eval_eq (FiniteRules.val_of_flip (FiniteRules.flip_of_exp (FiniteRules.exp_log (Finitely.var p' 0 x rfl) (Has.pos (Has.mono ⟨false, false, true⟩ (Has.of_pos h1) rfl : Has _ x) rfl))))

end Eml.FinitePrimitives.ln

-- x/2
namespace Eml.FinitePrimitives.half

theorem correct (x : ℝ) :
    tree.eval [x] = .real (x / 2) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'3 : ℝ := 1 / 2 * x
  let n'5 : ℝ := exp 1
  let n'6 : ℝ := -1 * n'5 + 1
  have s'1 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'2 := (Algebra.product_eq (.leaf x) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'3)
  have s'3 := Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)) (FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'1) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'6) (Eq.symm (Algebra.sum_eq (.leaf n'5) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'6))) rfl)))) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) s'2
  exact Finitely.eval_eq (Finitely.congr s'3 (Eq.symm s'2))

end Eml.FinitePrimitives.half

-- -x
namespace Eml.FinitePrimitives.neg

theorem correct (x : ℝ) :
    tree.eval [x] = .real (-x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'2 : ℝ := -1 * x
  exact Finitely.eval_eq (Finitely.congr (Finitely.congr (FiniteRules.finite_unshift_neg (FiniteRules.finite_shift (FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)))) (Algebra.product_eq (.leaf x) [] (.neg (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'2)) (Eq.symm (Algebra.sum_eq (.leaf x) (.neg (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'2)))

end Eml.FinitePrimitives.neg

-- 1/x
namespace Eml.FinitePrimitives.inv

theorem inhabited : ∃ x : ℝ, x ≠ 0 := by
  refine Exists.intro (1 : ℝ) ?_
  exact Has.ne (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl

theorem correct (x : ℝ) (h1 : x ≠ 0) :
    tree.eval [x] = .real (1 / x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'3 : ℝ := x ^ (-1 : Int)
  have s'1 := Has.ne (Has.mono ⟨true, false, true⟩ (Has.of_ne h1) rfl : Has _ x) rfl
  have s'2 := (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) ((And.intro s'1 True.intro) :) (by decide +kernel) : _ = n'3)
  exact Finitely.eval_eq (FiniteRules.val_of_log (Finitely.congr (Finitely.congr (FiniteRules.finite_tilt_quot (FiniteRules.finite_tilt (Finitely.var p' 0 x rfl) s'1) (FiniteRules.finite_tilt (FiniteRules.one p') (Has.ne (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl)) s'1) s'2) (Eq.symm s'2)))

end Eml.FinitePrimitives.inv

-- x^2
namespace Eml.FinitePrimitives.sqr

theorem correct (x : ℝ) :
    tree.eval [x] = .real (x ^ 2) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  have s'1 := FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)
  have s'2 := FiniteRules.finite_shift s'1
  exact Finitely.eval_eq (FiniteRules.val_of_flip (FiniteRules.flip_of_exp (Finitely.congr (FiniteRules.finite_shifted_mul s'2 s'2 s'1) (Algebra.product_eq (.leaf x) [] (.mul (.atom 0) (.atom 0)) (.pow (.atom 0) (2)) (True.intro :) (by decide +kernel) : _ = ((x ^ 2) : ℝ)))))

end Eml.FinitePrimitives.sqr

-- sqrt(x)
namespace Eml.FinitePrimitives.sqrt

theorem inhabited : ∃ x : ℝ, 0 ≤ x ∧ 0 < x := by
  refine Exists.intro (1 : ℝ) ?_
  have s'1 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  exact And.intro (Has.nonneg s'1 rfl) (Has.pos s'1 rfl)

theorem correct (x : ℝ) (h1 : 0 ≤ x) (h2 : 0 < x) :
    tree.eval [x] = .real (sqrt x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'4 : ℝ := log x
  let n'6 : ℝ := 1 / 2 * n'4
  let n'9 : ℝ := exp 1
  let n'10 : ℝ := -1 * n'9 + 1
  have s'1 := Has.pos (Has.mono ⟨false, false, true⟩ (Has.meet (Has.mono ⟨false, true, true⟩ (Has.of_nonneg h1) rfl : Has _ x) (Has.of_pos h2)) rfl : Has _ x) rfl
  have s'2 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'3 := (Algebra.product_eq (.leaf n'4) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'6)
  have s'4 := Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_log (Finitely.var p' 0 x rfl) s'1) (FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'2) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'10) (Eq.symm (Algebra.sum_eq (.leaf n'9) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'10))) rfl)))) s'2) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) s'3
  exact Finitely.eval_eq (FiniteRules.val_of_log (Finitely.congr (FiniteRules.log_exp s'4) (Eq.symm (Eq.trans (Rewrites.sqrt_positive x s'1) (Congr.unary exp s'3)))))

end Eml.FinitePrimitives.sqrt

-- sigmoid(x)
namespace Eml.FinitePrimitives.sigmoid

theorem correct (x : ℝ) :
    tree.eval [x] = .real (sigmoid x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'4 : ℝ := -1 * x
  let n'5 : ℝ := exp n'4
  let n'6 : ℝ := n'5 + 1
  let n'7 : ℝ := n'6 ^ (-1 : Int)
  let n'8 : ℝ := exp 1
  let n'9 : ℝ := -1 * n'8 + 1
  have s'1 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'2 := Has.ne (Has.mono ⟨false, false, true⟩ (Has.add (Has.mono ⟨false, false, true⟩ (Has.exp n'4) rfl : Has _ n'5) s'1) rfl : Has _ n'6) rfl
  have s'3 := FiniteRules.finite_tilt (Finitely.congr (FiniteRules.sub (FiniteRules.log_exp (Finitely.congr (FiniteRules.finite_unshift_neg (FiniteRules.finite_shift (FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)))) (Algebra.product_eq (.leaf x) [] (.neg (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'4))) (FiniteRules.exp_of_val (FiniteRules.neg (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp (FiniteRules.exp_of_val (FiniteRules.one p'))) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'9) (Eq.symm (Algebra.sum_eq (.leaf n'8) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'9))) rfl))))))) (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'6)) s'2
  have s'4 := (Algebra.product_eq (.leaf n'6) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) ((And.intro s'2 True.intro) :) (by decide +kernel) : _ = n'7)
  exact Finitely.eval_eq (FiniteRules.val_of_log (Finitely.congr (Finitely.congr (FiniteRules.finite_tilt_quot s'3 (FiniteRules.finite_tilt (FiniteRules.one p') (Has.ne s'1 rfl)) s'2) s'4) (Eq.symm (Eq.trans (Rewrites.sigmoid x) (Eq.trans (Congr.div (Eq.refl (1 : ℝ)) (Eq.trans (Congr.add (Eq.refl (1 : ℝ)) (Congr.unary exp (Algebra.sum_eq (.leaf x) (.neg (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'4))) (Algebra.sum_eq (.leaf n'5) (.add (.nat 1) (.atom 0)) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'6))) s'4)))))

end Eml.FinitePrimitives.sigmoid

-- sin(x)
namespace Eml.FinitePrimitives.sin

theorem correct (x : ℝ) :
    tree.eval [x] = .real (sin x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'2 : ℝ := sin x
  let n'4 : ℝ := exp 1
  let n'5 : ℝ := -1 * n'4 + 1
  have s'1 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'2 := Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_of_val (FiniteRules.finite_shifted_sin (FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)))) (FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'1) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'5) (Eq.symm (Algebra.sum_eq (.leaf n'4) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'5))) rfl)))) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Algebra.product_eq (.leaf n'2) [] (.div (.mul (.nat 2) (.atom 0)) (.nat 2)) (.atom 0) (True.intro :) (by decide +kernel) : _ = n'2)
  exact Finitely.eval_eq s'2

end Eml.FinitePrimitives.sin

-- cos(x)
namespace Eml.FinitePrimitives.cos

theorem correct (x : ℝ) :
    tree.eval [x] = .real (cos x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'2 : ℝ := cos x
  let n'4 : ℝ := exp 1
  let n'5 : ℝ := -1 * n'4 + 1
  have s'1 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'2 := Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_of_val (FiniteRules.finite_shifted_cos (FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)))) (FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'1) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'5) (Eq.symm (Algebra.sum_eq (.leaf n'4) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'5))) rfl)))) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Algebra.product_eq (.leaf n'2) [] (.div (.mul (.nat 2) (.atom 0)) (.nat 2)) (.atom 0) (True.intro :) (by decide +kernel) : _ = n'2)
  exact Finitely.eval_eq s'2

end Eml.FinitePrimitives.cos

-- tan(x)
namespace Eml.FinitePrimitives.tan

theorem inhabited : ∃ x : ℝ, cos x ≠ 0 := by
  refine Exists.intro (1 : ℝ) ?_
  let n'2 : ℝ := cos 1
  exact Has.ne (Has.mono ⟨false, false, true⟩ (Enclosure.has (.leaf (0 : ℝ)) (.cos (.nat 1)) [97, 291] ⟨false, false, true⟩ (by decide +kernel)) rfl : Has _ n'2) rfl

theorem correct (x : ℝ) (h1 : cos x ≠ 0) :
    tree.eval [x] = .real (tan x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'2 : ℝ := cos x
  let n'4 : ℝ := sin x
  let n'6 : ℝ := exp 1
  let n'7 : ℝ := -1 * n'6 + 1
  have s'1 := FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)
  have s'2 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'3 := FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'2) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'7) (Eq.symm (Algebra.sum_eq (.leaf n'6) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'7))) rfl)))) s'2) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))
  have s'4 := Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl
  have s'5 := (True.intro :)
  exact Finitely.eval_eq (FiniteRules.finite_shifted_div (FiniteRules.exp_of_val (Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_of_val (FiniteRules.finite_shifted_sin s'1)) s'3 s'4) (Algebra.product_eq (.leaf n'4) [] (.div (.mul (.nat 2) (.atom 0)) (.nat 2)) (.atom 0) s'5 (by decide +kernel) : _ = n'4))) (Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_of_val (FiniteRules.finite_shifted_cos s'1)) s'3 s'4) (Algebra.product_eq (.leaf n'2) [] (.div (.mul (.nat 2) (.atom 0)) (.nat 2)) (.atom 0) s'5 (by decide +kernel) : _ = n'2)) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.of_ne h1) rfl : Has _ n'2) rfl))

end Eml.FinitePrimitives.tan

-- arcsin(x)
namespace Eml.FinitePrimitives.arcsin

theorem inhabited : ∃ x : ℝ, -1 ≤ x ∧ x ≤ 1 ∧ -1 < x ∧ x < 1 := by
  refine Exists.intro (0 : ℝ) ?_
  have s'1 := (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ))
  have s'2 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  exact And.intro (Has.nonpos s'1 rfl) (And.intro (Has.nonneg s'2 rfl) (And.intro (Has.neg' s'1 rfl) (Has.pos s'2 rfl)))

theorem correct (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) (h3 : -1 < x) (h4 : x < 1) :
    tree.eval [x] = .real (arcsin x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'4 : ℝ := x + 1
  let n'5 : ℝ := -1 * x + 1
  let n'7 : ℝ := x ^ 2
  let n'8 : ℝ := -1 * n'7 + 1
  let n'9 : ℝ := sqrt n'8
  let n'10 : ℝ := x * n'9 ^ (-1 : Int)
  let n'11 : ℝ := arctan n'10
  let n'12 : ℝ := log n'8
  let n'14 : ℝ := 1 / 2 * n'12
  let n'16 : ℝ := -1 * n'10
  let n'17 : ℝ := exp 1
  let n'18 : ℝ := -1 * n'17 + 1
  let n'19 : ℝ := -1 * n'9
  have s'1 := FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)
  have s'2 := FiniteRules.finite_shift s'1
  have s'3 := (True.intro :)
  have s'4 := (Algebra.sum_eq (.leaf n'7) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'8)
  have s'5 := (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'4)
  have s'6 := Iff.mp (Compare.sub_pos ((-1) : ℝ) x) (Has.pos (Has.congr (Has.mono ⟨false, false, true⟩ (Has.meet (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Iff.mpr (Compare.sub_nonneg _ _) h1)) s'5) rfl : Has _ n'4) (Has.congr (Has.of_pos (Iff.mpr (Compare.sub_pos _ _) h3)) s'5)) rfl : Has _ n'4) (Eq.symm s'5)) rfl)
  have s'7 := (Algebra.sum_eq (.leaf x) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'5)
  have s'8 := Iff.mp (Compare.sub_pos x (1 : ℝ)) (Has.pos (Has.congr (Has.mono ⟨false, false, true⟩ (Has.meet (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Iff.mpr (Compare.sub_nonneg _ _) h2)) s'7) rfl : Has _ n'5) (Has.congr (Has.of_pos (Iff.mpr (Compare.sub_pos _ _) h4)) s'7)) rfl : Has _ n'5) (Eq.symm s'7)) rfl)
  have s'9 := (Has.mono ⟨false, false, true⟩ (Has.congr (Has.of_pos (Rewrites.finite_arcsin_gives1 x s'6 s'8)) s'4) rfl : Has _ n'8)
  have s'10 := Has.pos s'9 rfl
  have s'11 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'12 := FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'11) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'18) (Eq.symm (Algebra.sum_eq (.leaf n'17) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'18))) rfl)))
  have s'13 := FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add s'12 s'11) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))
  have s'14 := Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl
  have s'15 := (Algebra.product_eq (.leaf n'12) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'3 (by decide +kernel) : _ = n'14)
  have s'16 := Finitely.congr (FiniteRules.log_exp (Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_log (Finitely.congr (FiniteRules.sub (FiniteRules.log_of_flog (FiniteRules.flog_of_val (FiniteRules.one p') (Facts.ofReal_ne_ofReal (Has.ne (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl)))) (Finitely.congr (FiniteRules.finite_shifted_mul s'2 s'2 s'1) (Algebra.product_eq (.leaf x) [] (.mul (.atom 0) (.atom 0)) (.pow (.atom 0) (2)) s'3 (by decide +kernel) : _ = ((x ^ 2) : ℝ)))) s'4) s'10) s'13 s'14) s'15)) (Eq.symm (Eq.trans (Rewrites.sqrt_positive n'8 s'10) (Congr.unary exp s'15)))
  have s'17 := FiniteRules.val_of_log s'16
  have s'18 := (Has.mono ⟨false, false, true⟩ (Has.sqrt_pos n'8 (Has.mono ⟨false, false, true⟩ s'9 rfl)) rfl : Has _ n'9)
  have s'19 := Has.ne s'18 rfl
  have s'20 := ((And.intro s'19 True.intro) :)
  have s'21 := (Algebra.product_eq (.branch 1 (.leaf x) (.leaf n'9)) [1] (.div (.atom 0) (.atom 1)) (.mul (.atom 0) (.zpow (.atom 1) (-1))) s'20 (by decide +kernel) : _ = n'10)
  have s'22 := (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ))
  have s'23 := Has.ne s'22 rfl
  have s'24 := Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.finite_shifted_arctan (FiniteRules.exp_of_val (Finitely.congr (FiniteRules.finite_shifted_div s'1 s'17 s'19) s'21)) (Finitely.congr (FiniteRules.exp_of_val (Finitely.congr (FiniteRules.finite_shifted_div s'1 (FiniteRules.val_of_log (FiniteRules.finite_untilt (FiniteRules.finite_tilt_mul (FiniteRules.finite_tilt (FiniteRules.neg s'12) s'23) s'17 s'23 s'19))) (Has.ne (Has.mono ⟨true, false, false⟩ (Has.mul s'22 s'18) rfl : Has _ n'19) rfl)) (Algebra.product_eq (.branch 1 (.leaf x) (.leaf n'9)) [1] (.div (.atom 0) (.mul (.neg (.nat 1)) (.atom 1))) (.mul (.neg (.nat 1)) (.mul (.atom 0) (.zpow (.atom 1) (-1)))) s'20 (by decide +kernel) : _ = n'16))) (Eq.symm (Algebra.sum_eq (.leaf n'10) (.neg (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'16)))) s'13 s'14) (Algebra.product_eq (.leaf n'11) [] (.div (.mul (.nat 2) (.atom 0)) (.nat 2)) (.atom 0) s'3 (by decide +kernel) : _ = n'11)
  exact Finitely.eval_eq (Finitely.congr s'24 (Eq.symm (Eq.trans (Rewrites.finite_arcsin x s'6 s'8) (Congr.unary arctan (Eq.trans (Congr.div (Eq.refl x) (Congr.unary sqrt s'4)) s'21)))))

end Eml.FinitePrimitives.arcsin

-- arccos(x)
namespace Eml.FinitePrimitives.arccos

theorem inhabited : ∃ x : ℝ, -1 ≤ x ∧ x ≤ 1 ∧ -1 < x ∧ x < 1 := by
  refine Exists.intro (0 : ℝ) ?_
  have s'1 := (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ))
  have s'2 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  exact And.intro (Has.nonpos s'1 rfl) (And.intro (Has.nonneg s'2 rfl) (And.intro (Has.neg' s'1 rfl) (Has.pos s'2 rfl)))

theorem correct (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) (h3 : -1 < x) (h4 : x < 1) :
    tree.eval [x] = .real (arccos x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'4 : ℝ := x + 1
  let n'5 : ℝ := -1 * x + 1
  let n'7 : ℝ := x ^ 2
  let n'8 : ℝ := -1 * n'7 + 1
  let n'11 : ℝ := 1 / 2 * π
  let n'12 : ℝ := sqrt n'8
  let n'13 : ℝ := x * n'12 ^ (-1 : Int)
  let n'14 : ℝ := arctan n'13
  let n'15 : ℝ := 1 / 2 * π + -1 * n'14
  let n'16 : ℝ := log n'8
  let n'17 : ℝ := 1 / 2 * n'16
  let n'19 : ℝ := -1 * n'13
  let n'21 : ℝ := exp 1
  let n'22 : ℝ := -1 * n'21 + 1
  let n'23 : ℝ := -1 * n'12
  have s'1 := Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl
  have s'2 := FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)
  have s'3 := FiniteRules.finite_shift s'2
  have s'4 := (True.intro :)
  have s'5 := (Algebra.sum_eq (.leaf n'7) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'8)
  have s'6 := (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'4)
  have s'7 := Iff.mp (Compare.sub_pos ((-1) : ℝ) x) (Has.pos (Has.congr (Has.mono ⟨false, false, true⟩ (Has.meet (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Iff.mpr (Compare.sub_nonneg _ _) h1)) s'6) rfl : Has _ n'4) (Has.congr (Has.of_pos (Iff.mpr (Compare.sub_pos _ _) h3)) s'6)) rfl : Has _ n'4) (Eq.symm s'6)) rfl)
  have s'8 := (Algebra.sum_eq (.leaf x) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'5)
  have s'9 := Iff.mp (Compare.sub_pos x (1 : ℝ)) (Has.pos (Has.congr (Has.mono ⟨false, false, true⟩ (Has.meet (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Iff.mpr (Compare.sub_nonneg _ _) h2)) s'8) rfl : Has _ n'5) (Has.congr (Has.of_pos (Iff.mpr (Compare.sub_pos _ _) h4)) s'8)) rfl : Has _ n'5) (Eq.symm s'8)) rfl)
  have s'10 := (Has.mono ⟨false, false, true⟩ (Has.congr (Has.of_pos (Rewrites.finite_arccos_gives1 x s'7 s'9)) s'5) rfl : Has _ n'8)
  have s'11 := Has.pos s'10 rfl
  have s'12 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'13 := FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'12) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'22) (Eq.symm (Algebra.sum_eq (.leaf n'21) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'22))) rfl)))
  have s'14 := FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add s'13 s'12) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))
  have s'15 := Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl
  have s'16 := (Algebra.product_eq (.leaf n'16) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'4 (by decide +kernel) : _ = n'17)
  have s'17 := Finitely.congr (FiniteRules.log_exp (Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_log (Finitely.congr (FiniteRules.sub (FiniteRules.log_of_flog (FiniteRules.flog_of_val (FiniteRules.one p') (Facts.ofReal_ne_ofReal (Has.ne (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl)))) (Finitely.congr (FiniteRules.finite_shifted_mul s'3 s'3 s'2) (Algebra.product_eq (.leaf x) [] (.mul (.atom 0) (.atom 0)) (.pow (.atom 0) (2)) s'4 (by decide +kernel) : _ = ((x ^ 2) : ℝ)))) s'5) s'11) s'14 s'15) s'16)) (Eq.symm (Eq.trans (Rewrites.sqrt_positive n'8 s'11) (Congr.unary exp s'16)))
  have s'18 := FiniteRules.val_of_log s'17
  have s'19 := (Has.mono ⟨false, false, true⟩ (Has.sqrt_pos n'8 (Has.mono ⟨false, false, true⟩ s'10 rfl)) rfl : Has _ n'12)
  have s'20 := Has.ne s'19 rfl
  have s'21 := ((And.intro s'20 True.intro) :)
  have s'22 := (Algebra.product_eq (.branch 1 (.leaf x) (.leaf n'12)) [1] (.div (.atom 0) (.atom 1)) (.mul (.atom 0) (.zpow (.atom 1) (-1))) s'21 (by decide +kernel) : _ = n'13)
  have s'23 := (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ))
  have s'24 := Has.ne s'23 rfl
  have s'25 := Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.finite_shifted_arctan (FiniteRules.exp_of_val (Finitely.congr (FiniteRules.finite_shifted_div s'2 s'18 s'20) s'22)) (Finitely.congr (FiniteRules.exp_of_val (Finitely.congr (FiniteRules.finite_shifted_div s'2 (FiniteRules.val_of_log (FiniteRules.finite_untilt (FiniteRules.finite_tilt_mul (FiniteRules.finite_tilt (FiniteRules.neg s'13) s'24) s'18 s'24 s'20))) (Has.ne (Has.mono ⟨true, false, false⟩ (Has.mul s'23 s'19) rfl : Has _ n'23) rfl)) (Algebra.product_eq (.branch 1 (.leaf x) (.leaf n'12)) [1] (.div (.atom 0) (.mul (.neg (.nat 1)) (.atom 1))) (.mul (.neg (.nat 1)) (.mul (.atom 0) (.zpow (.atom 1) (-1)))) s'21 (by decide +kernel) : _ = n'19))) (Eq.symm (Algebra.sum_eq (.leaf n'13) (.neg (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'19)))) s'14 s'15) (Algebra.product_eq (.leaf n'14) [] (.div (.mul (.nat 2) (.atom 0)) (.nat 2)) (.atom 0) s'4 (by decide +kernel) : _ = n'14)
  have s'26 := (Algebra.sum_eq (.branch 1 (.leaf (π : ℝ)) (.leaf n'14)) (.sub (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (.atom 1)) (.add (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 1))) (by decide +kernel) : _ = n'15)
  exact Finitely.eval_eq (Finitely.congr (Finitely.congr (FiniteRules.sub (FiniteRules.finite_untilt (FiniteRules.finite_tilt_mul (FiniteRules.finite_tilt (FiniteRules.val_of_log (FiniteRules.half p')) s'1) (FiniteRules.val_of_log (FiniteRules.pi p')) s'1 (Has.ne (Has.mono ⟨false, false, true⟩ Has.pi rfl : Has _ (π : ℝ)) rfl))) (FiniteRules.exp_of_val s'25)) s'26) (Eq.symm (Eq.trans (Rewrites.finite_arccos x s'7 s'9) (Eq.trans (Congr.sub (Algebra.product_eq (.leaf (π : ℝ)) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'4 (by decide +kernel) : _ = n'11) (Congr.unary arctan (Eq.trans (Congr.div (Eq.refl x) (Congr.unary sqrt s'5)) s'22))) s'26))))

end Eml.FinitePrimitives.arccos

-- arctan(x)
namespace Eml.FinitePrimitives.arctan

theorem correct (x : ℝ) :
    tree.eval [x] = .real (arctan x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'2 : ℝ := arctan x
  let n'3 : ℝ := -1 * x
  let n'5 : ℝ := exp 1
  let n'6 : ℝ := -1 * n'5 + 1
  have s'1 := FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)
  have s'2 := (True.intro :)
  have s'3 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'4 := Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.finite_shifted_arctan s'1 (Finitely.congr (FiniteRules.exp_of_val (Finitely.congr (FiniteRules.finite_unshift_neg (FiniteRules.finite_shift s'1)) (Algebra.product_eq (.leaf x) [] (.neg (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) s'2 (by decide +kernel) : _ = n'3))) (Eq.symm (Algebra.sum_eq (.leaf x) (.neg (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'3)))) (FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'3) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'6) (Eq.symm (Algebra.sum_eq (.leaf n'5) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'6))) rfl)))) s'3) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Algebra.product_eq (.leaf n'2) [] (.div (.mul (.nat 2) (.atom 0)) (.nat 2)) (.atom 0) s'2 (by decide +kernel) : _ = n'2)
  exact Finitely.eval_eq s'4

end Eml.FinitePrimitives.arctan

-- sinh(x)
namespace Eml.FinitePrimitives.sinh

theorem correct (x : ℝ) :
    tree.eval [x] = .real (sinh x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'4 : ℝ := 2 * x
  let n'5 : ℝ := exp n'4
  let n'7 : ℝ := n'5 + -1
  let n'8 : ℝ := exp x
  let n'9 : ℝ := 2 * n'8
  let n'10 : ℝ := n'7 * n'8 ^ (-1 : Int)
  let n'11 : ℝ := 1 / 2 * n'10
  let n'16 : ℝ := -2 * x
  let n'17 : ℝ := exp n'16
  let n'18 : ℝ := n'17 + 1
  let n'19 : ℝ := n'18 ^ (-1 : Int)
  let n'20 : ℝ := 2 * n'19
  let n'21 : ℝ := 2 * n'19 + -1
  let n'22 : ℝ := n'5 + 1
  let n'24 : ℝ := n'8 ^ (-1 : Int)
  let n'25 : ℝ := n'8 ^ (-1 : Int) * n'21 * n'22
  let n'26 : ℝ := 1 / 2 * n'25
  let n'28 : ℝ := exp 1
  let n'29 : ℝ := -1 * n'28 + 1
  let n'30 : ℝ := n'8 * n'22 ^ (-1 : Int)
  let n'31 : ℝ := 2 * n'30
  have s'1 := FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)
  have s'2 := (True.intro :)
  have s'3 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'4 := FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'3) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'29) (Eq.symm (Algebra.sum_eq (.leaf n'28) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'29))) rfl)))
  have s'5 := FiniteRules.exp_of_val (FiniteRules.neg s'4)
  have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'7 := Has.ne (Has.mono ⟨false, false, true⟩ (Has.add (Has.mono ⟨false, false, true⟩ (Has.exp n'16) rfl : Has _ n'17) s'6) rfl : Has _ n'18) rfl
  have s'8 := (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ))
  have s'9 := Has.ne s'8 rfl
  have s'10 := FiniteRules.finite_tilt (FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add s'4 s'3) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) s'9
  have s'11 := (Algebra.product_eq (.leaf n'18) [0] (.div (.nat 2) (.atom 0)) (.mul (.nat 2) (.zpow (.atom 0) (-1))) ((And.intro s'7 True.intro) :) (by decide +kernel) : _ = n'20)
  have s'12 := (Algebra.sum_eq (.leaf n'19) (.sub (.mul (.nat 2) (.atom 0)) (.nat 1)) (.add (.mul (.nat 2) (.atom 0)) (.neg (.nat 1))) (by decide +kernel) : _ = n'21)
  have s'13 := Finitely.congr (FiniteRules.sub (Finitely.congr (FiniteRules.finite_tilt_quot (FiniteRules.finite_tilt (Finitely.congr (FiniteRules.sub (FiniteRules.log_exp (Finitely.congr (FiniteRules.finite_shifted_div s'1 (FiniteRules.val_of_log (FiniteRules.minus_half p')) (Has.ne (Has.const (.div (.neg (.nat 1)) (.nat 2)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1 / 2) : ℝ)) rfl)) (Algebra.product_eq (.leaf x) [] (.div (.atom 0) (.div (.neg (.nat 1)) (.nat 2))) (.mul (.neg (.nat 2)) (.atom 0)) s'2 (by decide +kernel) : _ = n'16))) s'5) (Algebra.sum_eq (.leaf n'17) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'18)) s'7) s'10 s'7) s'11) s'3) s'12
  have s'14 := (Has.mono ⟨false, false, true⟩ (Has.add (Has.mono ⟨false, false, true⟩ (Has.exp n'4) rfl : Has _ n'5) s'6) rfl : Has _ n'22)
  have s'15 := Has.ne s'14 rfl
  have s'16 := (Has.mono ⟨false, false, true⟩ (Has.exp x) rfl : Has _ n'8)
  have s'17 := Has.ne s'16 rfl
  have s'18 := And.intro s'15 True.intro
  have s'19 := Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_of_val s'13) (FiniteRules.val_of_log (FiniteRules.finite_tilt_quot (FiniteRules.finite_tilt (Finitely.congr (FiniteRules.sub (FiniteRules.log_exp (Finitely.congr (FiniteRules.finite_shifted_div s'1 (FiniteRules.val_of_log (FiniteRules.half p')) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl)) (Algebra.product_eq (.leaf x) [] (.div (.atom 0) (.div (.nat 1) (.nat 2))) (.mul (.nat 2) (.atom 0)) s'2 (by decide +kernel) : _ = n'4))) s'5) (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'22)) s'15) (FiniteRules.finite_tilt_mul s'10 (FiniteRules.val_of_log (FiniteRules.log_exp (Finitely.var p' 0 x rfl))) s'9 s'17) s'15)) (Has.ne (Has.congr (Has.mono ⟨false, false, true⟩ (Has.mul s'8 (Has.mono ⟨false, false, true⟩ (Has.mul s'16 (Has.zpow s'14 (-1))) rfl : Has _ n'30)) rfl : Has _ n'31) (Eq.symm (Algebra.product_eq (.branch 1 (.leaf n'8) (.leaf n'22)) [1] (.div (.mul (.nat 2) (.atom 0)) (.atom 1)) (.mul (.nat 2) (.mul (.atom 0) (.zpow (.atom 1) (-1)))) (s'18 :) (by decide +kernel) : _ = n'31))) rfl)) (Algebra.product_eq (.branch 1 (.leaf n'21) (.branch 2 (.leaf n'8) (.leaf n'22))) [1, 2] (.div (.atom 0) (.div (.mul (.nat 2) (.atom 1)) (.atom 2))) (.mul (.div (.nat 1) (.nat 2)) (.mul (.mul (.zpow (.atom 1) (-1)) (.atom 0)) (.atom 2))) ((And.intro s'17 s'18) :) (by decide +kernel) : _ = n'26)
  have s'20 := (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'7)
  have s'21 := ((And.intro s'17 True.intro) :)
  have s'22 := Congr.mul (Eq.refl ((1 / 2) : ℝ)) (Eq.trans (Congr.mul (Eq.trans (Rewrites.expm1_by_tanh n'4 n'7 (Iff.mp (Compare.sub_eq n'7 ((exp n'4 - 1) : ℝ)) (Has.eq_zero (Has.congr (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ)) (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'7) s'20) (Algebra.sum_eq (.leaf n'5) (.sub (.add (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.neg (.nat 1)))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl))) (Congr.mul (Eq.trans (Congr.unary tanh (Algebra.product_eq (.leaf x) [] (.div (.mul (.nat 2) (.atom 0)) (.nat 2)) (.atom 0) s'2 (by decide +kernel) : _ = x)) (Eq.trans (Rewrites.tanh x) (Eq.trans (Congr.sub s'11 (Eq.refl (1 : ℝ))) s'12))) (Eq.refl n'22))) (Eq.refl n'24)) (Algebra.product_eq (.branch 1 (.leaf n'21) (.branch 2 (.leaf n'22) (.leaf n'8))) [2] (.mul (.mul (.atom 0) (.atom 1)) (.zpow (.atom 2) (-1))) (.mul (.mul (.zpow (.atom 2) (-1)) (.atom 0)) (.atom 1)) s'21 (by decide +kernel) : _ = n'25))
  exact Finitely.eval_eq (Finitely.congr (Finitely.congr s'19 (Eq.symm s'22)) (Eq.symm (Eq.trans (Rewrites.sinh x) (Eq.trans (Congr.div s'20 (Eq.refl n'9)) (Algebra.product_eq (.branch 1 (.leaf n'7) (.leaf n'8)) [1] (.div (.atom 0) (.mul (.nat 2) (.atom 1))) (.mul (.div (.nat 1) (.nat 2)) (.mul (.atom 0) (.zpow (.atom 1) (-1)))) s'21 (by decide +kernel) : _ = n'11)))))

end Eml.FinitePrimitives.sinh

-- cosh(x)
namespace Eml.FinitePrimitives.cosh

theorem correct (x : ℝ) :
    tree.eval [x] = .real (cosh x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'4 : ℝ := 2 * x
  let n'5 : ℝ := exp n'4
  let n'7 : ℝ := n'5 + 1
  let n'8 : ℝ := exp x
  let n'10 : ℝ := n'7 * n'8 ^ (-1 : Int)
  let n'11 : ℝ := 1 / 2 * n'10
  let n'13 : ℝ := exp 1
  let n'14 : ℝ := -1 * n'13 + 1
  have s'1 := Has.ne (Has.mono ⟨false, false, true⟩ (Has.exp x) rfl : Has _ n'8) rfl
  have s'2 := FiniteRules.val_of_log (FiniteRules.half p')
  have s'3 := Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl
  have s'4 := FiniteRules.finite_tilt_mul (FiniteRules.finite_tilt s'2 s'3) (Finitely.congr (FiniteRules.sub (FiniteRules.log_exp (Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)) s'2 s'3) (Algebra.product_eq (.leaf x) [] (.div (.atom 0) (.div (.nat 1) (.nat 2))) (.mul (.nat 2) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'4))) (FiniteRules.exp_of_val (FiniteRules.neg (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp (FiniteRules.exp_of_val (FiniteRules.one p'))) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'14) (Eq.symm (Algebra.sum_eq (.leaf n'13) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'14))) rfl))))))) (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'7)) s'3 (Has.ne (Has.mono ⟨false, false, true⟩ (Has.add (Has.mono ⟨false, false, true⟩ (Has.exp n'4) rfl : Has _ n'5) (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))) rfl : Has _ n'7) rfl)
  have s'5 := ((And.intro s'1 True.intro) :)
  exact Finitely.eval_eq (FiniteRules.val_of_log (Finitely.congr (Finitely.congr (FiniteRules.finite_tilt_quot (FiniteRules.finite_tilt (FiniteRules.val_of_log (FiniteRules.log_exp (Finitely.var p' 0 x rfl))) s'1) s'4 s'1) (Algebra.product_eq (.branch 1 (.leaf n'7) (.leaf n'8)) [1] (.div (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (.atom 1)) (.mul (.div (.nat 1) (.nat 2)) (.mul (.atom 0) (.zpow (.atom 1) (-1)))) s'5 (by decide +kernel) : _ = n'11)) (Eq.symm (Eq.trans (Rewrites.cosh x) (Algebra.product_eq (.branch 1 (.leaf n'7) (.leaf n'8)) [1] (.div (.atom 0) (.mul (.nat 2) (.atom 1))) (.mul (.div (.nat 1) (.nat 2)) (.mul (.atom 0) (.zpow (.atom 1) (-1)))) s'5 (by decide +kernel) : _ = n'11)))))

end Eml.FinitePrimitives.cosh

-- tanh(x)
namespace Eml.FinitePrimitives.tanh

theorem correct (x : ℝ) :
    tree.eval [x] = .real (tanh x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'5 : ℝ := -2 * x
  let n'6 : ℝ := exp n'5
  let n'8 : ℝ := n'6 + 1
  let n'9 : ℝ := n'8 ^ (-1 : Int)
  let n'10 : ℝ := 2 * n'9
  let n'11 : ℝ := 2 * n'9 + -1
  let n'13 : ℝ := exp 1
  let n'14 : ℝ := -1 * n'13 + 1
  have s'1 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'2 := FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'1) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'14) (Eq.symm (Algebra.sum_eq (.leaf n'13) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'14))) rfl)))
  have s'3 := Has.ne (Has.mono ⟨false, false, true⟩ (Has.add (Has.mono ⟨false, false, true⟩ (Has.exp n'5) rfl : Has _ n'6) (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))) rfl : Has _ n'8) rfl
  have s'4 := (Algebra.product_eq (.leaf n'8) [0] (.div (.nat 2) (.atom 0)) (.mul (.nat 2) (.zpow (.atom 0) (-1))) ((And.intro s'3 True.intro) :) (by decide +kernel) : _ = n'10)
  have s'5 := (Algebra.sum_eq (.leaf n'9) (.sub (.mul (.nat 2) (.atom 0)) (.nat 1)) (.add (.mul (.nat 2) (.atom 0)) (.neg (.nat 1))) (by decide +kernel) : _ = n'11)
  have s'6 := Finitely.congr (FiniteRules.sub (Finitely.congr (FiniteRules.finite_tilt_quot (FiniteRules.finite_tilt (Finitely.congr (FiniteRules.sub (FiniteRules.log_exp (Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)) (FiniteRules.val_of_log (FiniteRules.minus_half p')) (Has.ne (Has.const (.div (.neg (.nat 1)) (.nat 2)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1 / 2) : ℝ)) rfl)) (Algebra.product_eq (.leaf x) [] (.div (.atom 0) (.div (.neg (.nat 1)) (.nat 2))) (.mul (.neg (.nat 2)) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'5))) (FiniteRules.exp_of_val (FiniteRules.neg s'2))) (Algebra.sum_eq (.leaf n'6) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'8)) s'3) (FiniteRules.finite_tilt (FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add s'2 s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) s'3) s'4) s'1) s'5
  exact Finitely.eval_eq (Finitely.congr s'6 (Eq.symm (Eq.trans (Rewrites.tanh x) (Eq.trans (Congr.sub s'4 (Eq.refl (1 : ℝ))) s'5))))

end Eml.FinitePrimitives.tanh

-- arsinh(x)
namespace Eml.FinitePrimitives.arsinh

theorem correct (x : ℝ) :
    tree.eval [x] = .real (arsinh x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'3 : ℝ := x ^ 2
  let n'5 : ℝ := n'3 + 1
  let n'6 : ℝ := sqrt n'5
  let n'7 : ℝ := x + n'6
  let n'9 : ℝ := log n'5
  let n'11 : ℝ := 1 / 2 * n'9
  let n'13 : ℝ := exp 1
  let n'14 : ℝ := -1 * n'13 + 1
  have s'1 := FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)
  have s'2 := FiniteRules.finite_shift s'1
  have s'3 := (True.intro :)
  have s'4 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'5 := Has.pos (Has.mono ⟨false, false, true⟩ (Has.add (Has.mono ⟨false, true, true⟩ (Has.pow (Has.any x) (2)) rfl : Has _ n'3) (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))) rfl : Has _ n'5) rfl
  have s'6 := (Algebra.product_eq (.leaf n'9) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'3 (by decide +kernel) : _ = n'11)
  have s'7 := Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_log (FiniteRules.finite_unshift (FiniteRules.finite_shift_add (FiniteRules.finite_shift (Finitely.congr (FiniteRules.finite_shifted_mul s'2 s'2 s'1) (Algebra.product_eq (.leaf x) [] (.mul (.atom 0) (.atom 0)) (.pow (.atom 0) (2)) s'3 (by decide +kernel) : _ = ((x ^ 2) : ℝ)))) s'4)) s'5) (FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'4) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'14) (Eq.symm (Algebra.sum_eq (.leaf n'13) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'14))) rfl)))) s'4) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) s'6
  have s'8 := FiniteRules.val_of_flip (FiniteRules.flip_of_exp (Finitely.congr (FiniteRules.exp_log (FiniteRules.finite_unshift (FiniteRules.finite_shift_add s'2 (FiniteRules.exp_of_val (FiniteRules.val_of_log (Finitely.congr (FiniteRules.log_exp s'7) (Eq.symm (Eq.trans (Rewrites.sqrt_positive n'5 s'5) (Congr.unary exp s'6)))))))) (Has.pos (Has.mono ⟨false, false, true⟩ (Has.of_pos (Rewrites.arsinh_gives1 x)) rfl : Has _ n'7) rfl)) (Eq.symm (Rewrites.arsinh x))))
  exact Finitely.eval_eq s'8

end Eml.FinitePrimitives.arsinh

-- arcosh(x)
namespace Eml.FinitePrimitives.arcosh

theorem inhabited : ∃ x : ℝ, 1 ≤ x ∧ 1 < x := by
  refine Exists.intro (2 : ℝ) ?_
  have s'1 := Has.congr (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 2) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)))
  exact And.intro (Iff.mp (Compare.sub_nonneg (1 : ℝ) (2 : ℝ)) (Has.nonneg s'1 rfl)) (Iff.mp (Compare.sub_pos (1 : ℝ) (2 : ℝ)) (Has.pos s'1 rfl))

theorem correct (x : ℝ) (h1 : 1 ≤ x) (h2 : 1 < x) :
    tree.eval [x] = .real (arcosh x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'3 : ℝ := x + -1
  let n'5 : ℝ := x ^ 2
  let n'6 : ℝ := n'5 + -1
  let n'7 : ℝ := sqrt n'6
  let n'8 : ℝ := x + n'7
  let n'10 : ℝ := log n'6
  let n'12 : ℝ := 1 / 2 * n'10
  let n'14 : ℝ := exp 1
  let n'15 : ℝ := -1 * n'14 + 1
  have s'1 := (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'3)
  have s'2 := (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Iff.mpr (Compare.sub_nonneg _ _) h1)) s'1) rfl : Has _ n'3)
  have s'3 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'4 := (Has.mono ⟨false, false, true⟩ (Has.congr (Has.mul (Has.add s'2 s'3) s'3) (Algebra.sum_eq (.leaf x) (.mul (.add (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.nat 1)) (.atom 0) (by decide +kernel) : _ = x)) rfl : Has _ x)
  have s'5 := Has.ne s'4 rfl
  have s'6 := (True.intro :)
  have s'7 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'8 := (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'6)
  have s'9 := Eq.symm s'1
  have s'10 := Iff.mp (Compare.sub_nonneg (1 : ℝ) x) (Has.nonneg (Has.congr s'2 s'9) rfl)
  have s'11 := Has.congr (Has.of_pos (Rewrites.finite_arcosh_gives1 x (Iff.mp (Compare.sub_pos (1 : ℝ) x) (Has.pos (Has.congr (Has.mono ⟨false, false, true⟩ (Has.meet s'2 (Has.congr (Has.of_pos (Iff.mpr (Compare.sub_pos _ _) h2)) s'1)) rfl : Has _ n'3) s'9) rfl)))) s'8
  have s'12 := Has.pos (Has.mono ⟨false, false, true⟩ (Has.meet (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Rewrites.arcosh_gives1 x s'10)) s'8) rfl : Has _ n'6) s'11) rfl : Has _ n'6) rfl
  have s'13 := (Algebra.product_eq (.leaf n'10) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'6 (by decide +kernel) : _ = n'12)
  have s'14 := Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_log (Finitely.congr (FiniteRules.sub (Finitely.congr (FiniteRules.finite_untilt (FiniteRules.finite_tilt_mul (FiniteRules.finite_tilt (Finitely.var p' 0 x rfl) s'5) (Finitely.var p' 0 x rfl) s'5 s'5)) (Algebra.product_eq (.leaf x) [] (.mul (.atom 0) (.atom 0)) (.pow (.atom 0) (2)) s'6 (by decide +kernel) : _ = ((x ^ 2) : ℝ))) s'7) s'8) s'12) (FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'7) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'15) (Eq.symm (Algebra.sum_eq (.leaf n'14) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'15))) rfl)))) s'7) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) s'13
  have s'15 := FiniteRules.val_of_flip (FiniteRules.flip_of_exp (Finitely.congr (FiniteRules.exp_log (FiniteRules.finite_unshift (FiniteRules.finite_shift_add (FiniteRules.finite_shift (FiniteRules.exp_of_val (Finitely.var p' 0 x rfl))) (FiniteRules.exp_of_val (FiniteRules.val_of_log (Finitely.congr (FiniteRules.log_exp s'14) (Eq.symm (Eq.trans (Rewrites.sqrt_positive n'6 s'12) (Congr.unary exp s'13)))))))) (Has.pos (Has.mono ⟨false, false, true⟩ (Has.add s'4 (Has.mono ⟨false, true, true⟩ (Has.sqrt n'6) rfl : Has _ n'7)) rfl : Has _ n'8) rfl)) (Eq.symm (Eq.trans (Rewrites.arcosh x s'10) (Congr.unary log (Congr.add (Eq.refl x) (Congr.unary sqrt s'8)))))))
  exact Finitely.eval_eq s'15

end Eml.FinitePrimitives.arcosh

-- artanh(x)
namespace Eml.FinitePrimitives.artanh

theorem inhabited : ∃ x : ℝ, -1 < x ∧ x < 1 := by
  refine Exists.intro (0 : ℝ) ?_
  exact And.intro (Has.neg' (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ)) rfl) (Has.pos (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl)

theorem correct (x : ℝ) (h1 : -1 < x) (h2 : x < 1) :
    tree.eval [x] = .real (artanh x) ∧ tree.Finite [x] := by
  let p' : List ℂ := [x]
  let n'4 : ℝ := x + 1
  let n'5 : ℝ := -1 * x + 1
  let n'7 : ℝ := log n'4
  let n'8 : ℝ := log n'5
  let n'9 : ℝ := n'7 + -1 * n'8
  let n'11 : ℝ := 1 / 2 * n'9
  let n'12 : ℝ := exp 1
  let n'13 : ℝ := -1 * n'12 + 1
  have s'1 := FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)
  have s'2 := (Algebra.sum_eq (.leaf x) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'5)
  have s'3 := (Has.mono ⟨false, false, true⟩ (Has.congr (Has.of_pos (Iff.mpr (Compare.sub_pos _ _) h2)) s'2) rfl : Has _ n'5)
  have s'4 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'5 := (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'4)
  have s'6 := (Has.mono ⟨false, false, true⟩ (Has.congr (Has.of_pos (Iff.mpr (Compare.sub_pos _ _) h1)) s'5) rfl : Has _ n'4)
  have s'7 := (Algebra.sum_eq (.branch 1 (.leaf n'7) (.leaf n'8)) (.sub (.atom 0) (.atom 1)) (.add (.atom 0) (.mul (.neg (.nat 1)) (.atom 1))) (by decide +kernel) : _ = n'9)
  have s'8 := FiniteRules.exp_of_val (Finitely.congr (FiniteRules.finite_shift_diff (FiniteRules.finite_shift (FiniteRules.exp_log (Finitely.congr (FiniteRules.sub (FiniteRules.log_of_flog (FiniteRules.flog_of_val (FiniteRules.one p') (Facts.ofReal_ne_ofReal (Has.ne (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl)))) s'1) s'2) (Has.pos s'3 rfl))) (FiniteRules.finite_shift (FiniteRules.exp_log (FiniteRules.finite_unshift (FiniteRules.finite_shift_add (FiniteRules.finite_shift s'1) s'4)) (Has.pos s'6 rfl)))) s'7)
  have s'9 := (Algebra.product_eq (.leaf n'9) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'11)
  have s'10 := Finitely.congr (FiniteRules.finite_shifted_div s'8 (FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'4) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'13) (Eq.symm (Algebra.sum_eq (.leaf n'12) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'13))) rfl)))) s'4) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) s'9
  exact Finitely.eval_eq (Finitely.congr s'10 (Eq.symm (Eq.trans (Rewrites.artanh x (Iff.mp (Compare.sub_pos ((-1) : ℝ) x) (Has.pos (Has.congr s'6 (Eq.symm s'5)) rfl)) (Iff.mp (Compare.sub_pos x (1 : ℝ)) (Has.pos (Has.congr s'3 (Eq.symm s'2)) rfl))) (Eq.trans (Congr.div (Eq.trans (Congr.sub (Congr.unary log (Algebra.sum_eq (.leaf x) (.add (.nat 1) (.atom 0)) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'4)) (Congr.unary log s'2)) s'7) (Eq.refl (2 : ℝ))) s'9))))

end Eml.FinitePrimitives.artanh

-- x+y
namespace Eml.FinitePrimitives.add

theorem correct (x y : ℝ) :
    tree.eval [x, y] = .real (x + y) ∧ tree.Finite [x, y] := by
  let p' : List ℂ := [x, y]
  exact Finitely.eval_eq (FiniteRules.finite_unshift (FiniteRules.finite_shift_add (FiniteRules.finite_shift (FiniteRules.exp_of_val (Finitely.var p' 0 x rfl))) (FiniteRules.exp_of_val (Finitely.var p' 1 y rfl))))

end Eml.FinitePrimitives.add

-- x-y
namespace Eml.FinitePrimitives.sub

theorem correct (x y : ℝ) :
    tree.eval [x, y] = .real (x - y) ∧ tree.Finite [x, y] := by
  let p' : List ℂ := [x, y]
  let n'3 : ℝ := x + -1 * y
  have s'1 := (Algebra.sum_eq (.branch 1 (.leaf x) (.leaf y)) (.sub (.atom 0) (.atom 1)) (.add (.atom 0) (.mul (.neg (.nat 1)) (.atom 1))) (by decide +kernel) : _ = n'3)
  exact Finitely.eval_eq (Finitely.congr (Finitely.congr (FiniteRules.finite_shift_diff (FiniteRules.finite_shift (FiniteRules.exp_of_val (Finitely.var p' 1 y rfl))) (FiniteRules.finite_shift (FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)))) s'1) (Eq.symm s'1))

end Eml.FinitePrimitives.sub

-- x*y
namespace Eml.FinitePrimitives.mul

theorem correct (x y : ℝ) :
    tree.eval [x, y] = .real (x * y) ∧ tree.Finite [x, y] := by
  let p' : List ℂ := [x, y]
  have s'1 := FiniteRules.exp_of_val (Finitely.var p' 1 y rfl)
  exact Finitely.eval_eq (FiniteRules.val_of_flip (FiniteRules.flip_of_exp (FiniteRules.finite_shifted_mul (FiniteRules.finite_shift (FiniteRules.exp_of_val (Finitely.var p' 0 x rfl))) (FiniteRules.finite_shift s'1) s'1)))

end Eml.FinitePrimitives.mul

-- x/y
namespace Eml.FinitePrimitives.div

theorem inhabited : ∃ x y : ℝ, y ≠ 0 := by
  refine Exists.intro (1 : ℝ) ?_
  refine Exists.intro (2 : ℝ) ?_
  exact Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl

theorem correct (x y : ℝ) (h1 : y ≠ 0) :
    tree.eval [x, y] = .real (x / y) ∧ tree.Finite [x, y] := by
  let p' : List ℂ := [x, y]
  let n'3 : ℝ := x * y ^ (-1 : Int)
  have s'1 := Has.ne (Has.mono ⟨true, false, true⟩ (Has.of_ne h1) rfl : Has _ y) rfl
  have s'2 := (Algebra.product_eq (.branch 1 (.leaf x) (.leaf y)) [1] (.div (.atom 0) (.atom 1)) (.mul (.atom 0) (.zpow (.atom 1) (-1))) ((And.intro s'1 True.intro) :) (by decide +kernel) : _ = n'3)
  exact Finitely.eval_eq (Finitely.congr (Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)) (Finitely.var p' 1 y rfl) s'1) s'2) (Eq.symm s'2))

end Eml.FinitePrimitives.div

-- log(y, x)
namespace Eml.FinitePrimitives.log

theorem inhabited : ∃ x y : ℝ, 0 < x ∧ x ≠ 1 ∧ 0 < y := by
  refine Exists.intro (2 : ℝ) ?_
  refine Exists.intro (2 : ℝ) ?_
  have s'1 := Has.pos (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl
  exact And.intro s'1 (And.intro (Iff.mp (Compare.sub_ne (2 : ℝ) (1 : ℝ)) (Has.ne (Has.congr (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 2) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)))) rfl)) s'1)

theorem correct (x y : ℝ) (h1 : 0 < x) (h2 : x ≠ 1) (h3 : 0 < y) :
    tree.eval [x, y] = .real (logb x y) ∧ tree.Finite [x, y] := by
  let p' : List ℂ := [x, y]
  let n'4 : ℝ := x + -1
  let n'6 : ℝ := log x
  let n'7 : ℝ := log y
  let n'8 : ℝ := n'6 ^ (-1 : Int) * n'7
  have s'1 := Has.pos (Has.mono ⟨false, false, true⟩ (Has.of_pos h1) rfl : Has _ x) rfl
  have s'2 := (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'4)
  have s'3 := Iff.mp (Compare.sub_ne x (1 : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, true⟩ (Has.congr (Has.of_ne (Iff.mpr (Compare.sub_ne _ _) h2)) s'2) rfl : Has _ n'4) (Eq.symm s'2)) rfl)
  have s'4 := Has.ne (Has.mono ⟨true, false, true⟩ (Has.of_ne (Rewrites.logb_gives1 x y s'1 s'3)) rfl : Has _ n'6) rfl
  have s'5 := (Algebra.product_eq (.branch 1 (.leaf n'7) (.leaf n'6)) [1] (.div (.atom 0) (.atom 1)) (.mul (.zpow (.atom 1) (-1)) (.atom 0)) ((And.intro s'4 True.intro) :) (by decide +kernel) : _ = n'8)
  exact Finitely.eval_eq (Finitely.congr (Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_log (Finitely.var p' 1 y rfl) (Has.pos (Has.mono ⟨false, false, true⟩ (Has.of_pos h3) rfl : Has _ y) rfl)) (FiniteRules.val_of_flip (FiniteRules.flip_of_exp (FiniteRules.exp_log (Finitely.var p' 0 x rfl) s'1))) s'4) s'5) (Eq.symm (Eq.trans (Rewrites.logb x y s'1 s'3) s'5)))

end Eml.FinitePrimitives.log

-- x^y
namespace Eml.FinitePrimitives.pow

theorem inhabited : ∃ x y : ℝ, (0 < x ∨ x = 0 ∧ (0 : ℝ) < y) ∧ 0 < x := by
  refine Exists.intro (1 : ℝ) ?_
  refine Exists.intro (2 : ℝ) ?_
  have s'1 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  exact And.intro (Compare.power_of_nonneg (Has.nonneg s'1 rfl) (Has.pos (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Has.pos s'1 rfl)

theorem correct (x y : ℝ) (h1 : 0 < x ∨ x = 0 ∧ (0 : ℝ) < y) (h2 : 0 < x) :
    tree.eval [x, y] = .real (rpow x y) ∧ tree.Finite [x, y] := by
  let p' : List ℂ := [x, y]
  have s'1 := Has.pos (Has.mono ⟨false, false, true⟩ (Has.meet (Has.mono ⟨false, true, true⟩ (Has.of_nonneg (Compare.nonneg_of_power h1)) rfl : Has _ x) (Has.of_pos h2)) rfl : Has _ x) rfl
  have s'2 := FiniteRules.exp_log (Finitely.var p' 0 x rfl) s'1
  exact Finitely.eval_eq (Finitely.congr (FiniteRules.val_exp (FiniteRules.finite_shifted_mul (FiniteRules.finite_shift (FiniteRules.exp_of_val (Finitely.var p' 1 y rfl))) (FiniteRules.finite_shift s'2) s'2)) (Eq.symm (Rewrites.rpow_positive x y s'1)))

end Eml.FinitePrimitives.pow

-- avg(x, y)
namespace Eml.FinitePrimitives.avg

theorem correct (x y : ℝ) :
    tree.eval [x, y] = .real (avg x y) ∧ tree.Finite [x, y] := by
  let p' : List ℂ := [x, y]
  let n'4 : ℝ := x + y
  let n'6 : ℝ := 1 / 2 * n'4
  let n'8 : ℝ := exp 1
  let n'9 : ℝ := -1 * n'8 + 1
  have s'1 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'2 := (Algebra.product_eq (.leaf n'4) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'6)
  have s'3 := Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_of_val (FiniteRules.finite_unshift (FiniteRules.finite_shift_add (FiniteRules.finite_shift (FiniteRules.exp_of_val (Finitely.var p' 0 x rfl))) (FiniteRules.exp_of_val (Finitely.var p' 1 y rfl))))) (FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'1) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'9) (Eq.symm (Algebra.sum_eq (.leaf n'8) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'9))) rfl)))) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) s'2
  exact Finitely.eval_eq (Finitely.congr s'3 (Eq.symm (Eq.trans (Rewrites.avg x y) s'2)))

end Eml.FinitePrimitives.avg

-- hypot(x, y)
namespace Eml.FinitePrimitives.hypot

theorem inhabited : ∃ x y : ℝ, 0 < x ^ 2 + y ^ 2 := by
  refine Exists.intro (1 : ℝ) ?_
  refine Exists.intro (2 : ℝ) ?_
  exact Has.pos (Has.congr (Has.const (.nat 5) ⟨false, false, true⟩ (by decide +kernel) : Has _ (5 : ℝ)) (Eq.symm (Eq.trans (Congr.add (Algebra.sum_eq (.leaf (0 : ℝ)) (.pow (.nat 1) (2)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.pow (.nat 2) (2)) (.nat 4) (by decide +kernel) : _ = (4 : ℝ))) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 4)) (.nat 5) (by decide +kernel) : _ = (5 : ℝ))))) rfl

theorem correct (x y : ℝ) (h1 : 0 < x ^ 2 + y ^ 2) :
    tree.eval [x, y] = .real (hypot x y) ∧ tree.Finite [x, y] := by
  let p' : List ℂ := [x, y]
  let n'4 : ℝ := x ^ 2
  let n'5 : ℝ := y ^ 2
  let n'6 : ℝ := n'4 + n'5
  let n'9 : ℝ := log n'6
  let n'11 : ℝ := 1 / 2 * n'9
  let n'14 : ℝ := exp 1
  let n'15 : ℝ := -1 * n'14 + 1
  have s'1 := FiniteRules.exp_of_val (Finitely.var p' 0 x rfl)
  have s'2 := FiniteRules.finite_shift s'1
  have s'3 := (True.intro :)
  have s'4 := FiniteRules.exp_of_val (Finitely.var p' 1 y rfl)
  have s'5 := FiniteRules.finite_shift s'4
  have s'6 := Has.pos (Has.mono ⟨false, false, true⟩ (Has.meet (Has.mono ⟨false, true, true⟩ (Has.add (Has.mono ⟨false, true, true⟩ (Has.pow (Has.any x) (2)) rfl : Has _ n'4) (Has.mono ⟨false, true, true⟩ (Has.pow (Has.any y) (2)) rfl : Has _ n'5)) rfl : Has _ n'6) (Has.of_pos h1)) rfl : Has _ n'6) rfl
  have s'7 := FiniteRules.exp_of_val (FiniteRules.one p')
  have s'8 := (Algebra.product_eq (.leaf n'9) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'3 (by decide +kernel) : _ = n'11)
  have s'9 := Finitely.congr (FiniteRules.finite_shifted_div (FiniteRules.exp_log (FiniteRules.finite_unshift (FiniteRules.finite_shift_add (FiniteRules.finite_shift (Finitely.congr (FiniteRules.finite_shifted_mul s'2 s'2 s'1) (Algebra.product_eq (.leaf x) [] (.mul (.atom 0) (.atom 0)) (.pow (.atom 0) (2)) s'3 (by decide +kernel) : _ = ((x ^ 2) : ℝ)))) (Finitely.congr (FiniteRules.finite_shifted_mul s'5 s'5 s'4) (Algebra.product_eq (.leaf y) [] (.mul (.atom 0) (.atom 0)) (.pow (.atom 0) (2)) s'3 (by decide +kernel) : _ = ((y ^ 2) : ℝ))))) s'6) (FiniteRules.val_of_flip (Finitely.congr (FiniteRules.add (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp s'7) (Facts.ofReal_ne_ofReal (Iff.mp (Compare.sub_ne (1 : ℝ) ((exp 1) : ℝ)) (Has.ne (Has.congr (Has.mono ⟨true, false, false⟩ (Enclosure.has (.leaf (0 : ℝ)) (.add (.mul (.neg (.nat 1)) (.exp (.nat 1))) (.nat 1)) [98, 294] ⟨true, false, false⟩ (by decide +kernel)) rfl : Has _ n'15) (Eq.symm (Algebra.sum_eq (.leaf n'14) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'15))) rfl)))) s'7) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) s'8
  exact Finitely.eval_eq (FiniteRules.val_of_log (Finitely.congr (Finitely.congr (FiniteRules.log_exp s'9) (Eq.symm (Eq.trans (Rewrites.sqrt_positive n'6 s'6) (Congr.unary exp s'8)))) (Eq.symm (Rewrites.hypot x y))))

end Eml.FinitePrimitives.hypot
