-- Written by `python -m pyeml.emit` from the rule table. Do not edit.
import EmlLean.Enclosure.Expr
import Generated.ComplexRules
import Generated.Rules
import Generated.Trees

/-! # For each of the 36 primitives, the theorem about `Primitive.tree` -/

open Eml Eml.Real Eml.Algebra.Signs
open Eml.Term (eml one var)

set_option linter.unusedVariables false
set_option maxRecDepth 100000
set_option maxHeartbeats 0

-- x
namespace Eml.Primitives.x

theorem correct (x y : ℝ) :
    tree.eval [x, y] = .real x := by
  let p' : List ℂ := [x, y]
  exact Yields.eval_eq (Yields.var p' 0 x rfl)

end Eml.Primitives.x

-- y
namespace Eml.Primitives.y

theorem correct (x y : ℝ) :
    tree.eval [x, y] = .real y := by
  let p' : List ℂ := [x, y]
  exact Yields.eval_eq (Yields.var p' 1 y rfl)

end Eml.Primitives.y

-- i
namespace Eml.Primitives.i

theorem correct :
    tree.eval [] = .num Complex.I := by
  let p' : List ℂ := []
  exact Yields.eval_eq (Rules.i p')

end Eml.Primitives.i

-- pi
namespace Eml.Primitives.pi

theorem correct :
    tree.eval [] = .real π := by
  let p' : List ℂ := []
  exact Yields.eval_eq (Rules.val_of_log (Rules.pi p'))

end Eml.Primitives.pi

-- e
namespace Eml.Primitives.e

theorem correct :
    tree.eval [] = .real (exp 1) := by
  let p' : List ℂ := []
  exact Yields.eval_eq (Rules.val_of_log (Rules.log_exp (Rules.one p')))

end Eml.Primitives.e

-- -1
namespace Eml.Primitives.negOne

theorem correct :
    tree.eval [] = .real (-1) := by
  let p' : List ℂ := []
  exact Yields.eval_eq (Rules.neg (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Rules.one p')))))

end Eml.Primitives.negOne

-- 1
namespace Eml.Primitives.one

theorem correct :
    tree.eval [] = .real 1 := by
  let p' : List ℂ := []
  exact Yields.eval_eq (Rules.one p')

end Eml.Primitives.one

-- 2
namespace Eml.Primitives.two

theorem correct :
    tree.eval [] = .real 2 := by
  let p' : List ℂ := []
  have s'1 := Rules.exp_of_val (Rules.one p')
  exact Yields.eval_eq (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ))))

end Eml.Primitives.two

-- exp(x)
namespace Eml.Primitives.exp

theorem correct (x : ℝ) :
    tree.eval [x] = .real (exp x) := by
  let p' : List ℂ := [x]
  exact Yields.eval_eq (Rules.val_of_log (Rules.log_exp (Yields.var p' 0 x rfl)))

end Eml.Primitives.exp

-- ln(x)
namespace Eml.Primitives.ln

theorem inhabited : ∃ x : ℝ, 0 < x := by
  refine Exists.intro (1 : ℝ) ?_
  exact Has.pos (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl

theorem correct (x : ℝ) (h1 : 0 < x) :
    tree.eval [x] = .real (log x) := by
  let p' : List ℂ := [x]
  exact Yields.eval_eq (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_log (Yields.var p' 0 x rfl) (Has.pos (Has.mono ⟨false, false, true⟩ (Has.of_pos h1) rfl : Has _ x) rfl))))

end Eml.Primitives.ln

-- x/2
namespace Eml.Primitives.half

theorem correct (x : ℝ) :
    tree.eval [x] = .real (x / 2) := by
  let p' : List ℂ := [x]
  let n'3 : ℝ := 1 / 2 * x
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := (Algebra.product_eq (.leaf x) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'3)
  exact Yields.eval_eq (Rules.val_of_log (Yields.congr (Yields.congr (Rules.quot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) (Rules.flog_of_val (Yields.var p' 0 x rfl)) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) s'2) (Eq.symm s'2)))

end Eml.Primitives.half

-- -x
namespace Eml.Primitives.neg

theorem correct (x : ℝ) :
    tree.eval [x] = .real (-x) := by
  let p' : List ℂ := [x]
  let n'2 : ℝ := -1 * x
  exact Yields.eval_eq (Yields.congr (Yields.congr (Rules.diff (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Yields.var p' 0 x rfl)))) (Rules.flip_of_exp (Rules.exp_zero p'))) (Algebra.sum_eq (.leaf x) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'2)) (Eq.symm (Algebra.sum_eq (.leaf x) (.neg (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'2)))

end Eml.Primitives.neg

-- 1/x
namespace Eml.Primitives.inv

theorem inhabited : ∃ x : ℝ, x ≠ 0 := by
  refine Exists.intro (1 : ℝ) ?_
  exact Has.ne (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl

theorem correct (x : ℝ) (h1 : x ≠ 0) :
    tree.eval [x] = .real (1 / x) := by
  let p' : List ℂ := [x]
  let n'3 : ℝ := x ^ (-1 : Int)
  have s'1 := Has.ne (Has.mono ⟨true, false, true⟩ (Has.of_ne h1) rfl : Has _ x) rfl
  have s'2 := (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) ((And.intro s'1 True.intro) :) (by decide +kernel) : _ = n'3)
  exact Yields.eval_eq (Rules.val_of_log (Yields.congr (Yields.congr (Rules.quot (Rules.logflog_of_flog (Rules.flog_of_val (Yields.var p' 0 x rfl))) (Rules.flog_of_val (Rules.one p')) s'1) s'2) (Eq.symm s'2)))

end Eml.Primitives.inv

-- x^2
namespace Eml.Primitives.sqr

theorem correct (x : ℝ) :
    tree.eval [x] = .real (x ^ 2) := by
  let p' : List ℂ := [x]
  let n'2 : ℝ := x ^ 2
  exact Yields.eval_eq (Rules.val_of_log (Rules.log_of_flog (Yields.congr (Rules.mul (Rules.logflog_of_flog (Rules.flog_of_val (Yields.var p' 0 x rfl))) (Yields.var p' 0 x rfl)) (Algebra.product_eq (.leaf x) [] (.mul (.atom 0) (.atom 0)) (.pow (.atom 0) (2)) (True.intro :) (by decide +kernel) : _ = n'2))))

end Eml.Primitives.sqr

-- sqrt(x)
namespace Eml.Primitives.sqrt

theorem inhabited : ∃ x : ℝ, 0 ≤ x := by
  refine Exists.intro (1 : ℝ) ?_
  exact Has.nonneg (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl

theorem correct (x : ℝ) (h1 : 0 ≤ x) :
    tree.eval [x] = .real (sqrt x) := by
  let p' : List ℂ := [x]
  exact Yields.eval_eq (Rules.val_of_log (Rules.sqrt (Yields.var p' 0 x rfl) (Has.nonneg (Has.mono ⟨false, true, true⟩ (Has.of_nonneg h1) rfl : Has _ x) rfl)))

end Eml.Primitives.sqrt

-- sigmoid(x)
namespace Eml.Primitives.sigmoid

theorem correct (x : ℝ) :
    tree.eval [x] = .real (sigmoid x) := by
  let p' : List ℂ := [x]
  let n'4 : ℝ := -1 * x
  let n'5 : ℝ := exp n'4
  let n'6 : ℝ := n'5 + 1
  let n'7 : ℝ := n'6 ^ (-1 : Int)
  let n'9 : ℝ := exp x
  let n'10 : ℝ := n'9 + 1
  let n'11 : ℝ := n'9 ^ (-1 : Int) * n'10
  let n'12 : ℝ := n'9 * n'10 ^ (-1 : Int)
  have s'1 := Rules.log_exp (Yields.var p' 0 x rfl)
  have s'2 := (Has.mono ⟨false, false, true⟩ (Has.exp x) rfl : Has _ n'9)
  have s'3 := Has.ne s'2 rfl
  have s'4 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'5 := Has.ne (Has.mono ⟨false, false, true⟩ (Has.add s'2 s'4) rfl : Has _ n'10) rfl
  have s'6 := And.intro s'5 True.intro
  have s'7 := (s'6 :)
  have s'8 := Congr.unary exp (Algebra.sum_eq (.leaf x) (.neg (.mul (.neg (.nat 1)) (.atom 0))) (.atom 0) (by decide +kernel) : _ = x)
  have s'9 := Eq.symm (Eq.trans (Congr.mul (Eq.trans (Congr.zpow (Eq.trans (Rewrites.logistic n'4 n'6 (Iff.mp (Compare.sub_eq n'6 ((exp n'4 + 1) : ℝ)) (Has.eq_zero (Has.congr (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ)) (Eq.symm (Algebra.sum_eq (.leaf n'5) (.sub (.add (.atom 0) (.nat 1)) (.add (.atom 0) (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl))) (Eq.trans (Congr.div (Congr.add s'8 (Eq.refl (1 : ℝ))) s'8) (Algebra.product_eq (.branch 1 (.leaf n'10) (.leaf n'9)) [1] (.div (.atom 0) (.atom 1)) (.mul (.zpow (.atom 1) (-1)) (.atom 0)) ((And.intro s'3 True.intro) :) (by decide +kernel) : _ = n'11))) (-1)) (Algebra.product_eq (.branch 1 (.leaf n'9) (.leaf n'10)) [0, 1] (.zpow (.mul (.zpow (.atom 0) (-1)) (.atom 1)) (-1)) (.mul (.atom 0) (.zpow (.atom 1) (-1))) ((And.intro s'3 s'6) :) (by decide +kernel) : _ = n'12)) (Eq.refl (1 : ℝ))) (Algebra.product_eq (.branch 1 (.leaf n'9) (.leaf n'10)) [1] (.mul (.mul (.atom 0) (.zpow (.atom 1) (-1))) (.nat 1)) (.mul (.atom 0) (.zpow (.atom 1) (-1))) s'7 (by decide +kernel) : _ = n'12))
  have s'10 := ((And.intro (Has.ne (Has.mono ⟨false, false, true⟩ (Has.add (Has.mono ⟨false, false, true⟩ (Has.exp n'4) rfl : Has _ n'5) s'4) rfl : Has _ n'6) rfl) True.intro) :)
  have s'11 := Yields.congr (Yields.congr (Yields.congr (Rules.div (Rules.loglog_of_log s'1 (Facts.ofReal_ne_ofReal s'3)) (Yields.congr (Rules.sub s'1 (Rules.exp_of_val (Rules.neg (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Rules.one p'))))))) (Algebra.sum_eq (.leaf n'9) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'10)) s'5) (Algebra.product_eq (.branch 1 (.leaf n'9) (.leaf n'10)) [1] (.div (.atom 0) (.atom 1)) (.mul (.atom 0) (.zpow (.atom 1) (-1))) s'7 (by decide +kernel) : _ = n'12)) s'9) (Algebra.product_eq (.leaf n'6) [0] (.mul (.zpow (.atom 0) (-1)) (.nat 1)) (.zpow (.atom 0) (-1)) s'10 (by decide +kernel) : _ = n'7)
  exact Yields.eval_eq (Rules.val_of_log (Yields.congr s'11 (Eq.symm (Eq.trans (Rewrites.sigmoid x) (Eq.trans (Congr.div (Eq.refl (1 : ℝ)) (Eq.trans (Congr.add (Eq.refl (1 : ℝ)) (Congr.unary exp (Algebra.sum_eq (.leaf x) (.neg (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'4))) (Algebra.sum_eq (.leaf n'5) (.add (.nat 1) (.atom 0)) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'6))) (Algebra.product_eq (.leaf n'6) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'10 (by decide +kernel) : _ = n'7))))))

end Eml.Primitives.sigmoid

-- sin(x)
namespace Eml.Primitives.sin

theorem correct (x : ℝ) :
    tree.eval [x] = .real (sin x) := by
  let p' : List ℂ := [x]
  let n'2 : ℝ := sin x
  have s'1 := Rules.exp_of_val (Rules.one p')
  exact Yields.eval_eq (Rules.val_of_log (Yields.congr (Rules.quot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) (Rules.two_sin (Rules.flog_of_val (Yields.var p' 0 x rfl))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Algebra.product_eq (.leaf n'2) [] (.div (.mul (.nat 2) (.atom 0)) (.nat 2)) (.atom 0) (True.intro :) (by decide +kernel) : _ = n'2)))

end Eml.Primitives.sin

-- cos(x)
namespace Eml.Primitives.cos

theorem correct (x : ℝ) :
    tree.eval [x] = .real (cos x) := by
  let p' : List ℂ := [x]
  let n'2 : ℝ := cos x
  have s'1 := Rules.exp_of_val (Rules.one p')
  exact Yields.eval_eq (Rules.val_of_log (Yields.congr (Rules.quot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) (Rules.flog_of_val (Rules.val_of_flip (Rules.two_cos (Rules.flog_of_val (Yields.var p' 0 x rfl))))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Algebra.product_eq (.leaf n'2) [] (.div (.mul (.nat 2) (.atom 0)) (.nat 2)) (.atom 0) (True.intro :) (by decide +kernel) : _ = n'2)))

end Eml.Primitives.cos

-- tan(x)
namespace Eml.Primitives.tan

theorem inhabited : ∃ x : ℝ, cos x ≠ 0 := by
  refine Exists.intro (1 : ℝ) ?_
  let n'2 : ℝ := cos 1
  exact Has.ne (Has.mono ⟨false, false, true⟩ (Enclosure.has (.leaf (0 : ℝ)) (.cos (.nat 1)) [97, 291] ⟨false, false, true⟩ (by decide +kernel)) rfl : Has _ n'2) rfl

theorem correct (x : ℝ) (h1 : cos x ≠ 0) :
    tree.eval [x] = .real (tan x) := by
  let p' : List ℂ := [x]
  let n'2 : ℝ := cos x
  let n'5 : ℝ := 2 * x
  have s'1 := Rules.exp_of_val (Yields.var p' 0 x rfl)
  exact Yields.eval_eq (Rules.val_of_log (Rules.log_of_flog (Rules.tan (x := x) (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf x) (.add (.atom 0) (.atom 0)) (.mul (.nat 2) (.atom 0)) (by decide +kernel) : _ = n'5)))) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.of_ne h1) rfl : Has _ n'2) rfl))))

end Eml.Primitives.tan

-- arcsin(x)
namespace Eml.Primitives.arcsin

theorem inhabited : ∃ x : ℝ, -1 ≤ x ∧ x ≤ 1 := by
  refine Exists.intro (1 : ℝ) ?_
  exact And.intro (Iff.mp (Compare.sub_nonneg ((-1) : ℝ) (1 : ℝ)) (Has.nonneg (Has.congr (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.neg (.nat 1))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) rfl)) (Iff.mp (Compare.sub_nonneg (1 : ℝ) (1 : ℝ)) (Has.nonneg (Has.congr (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ)) (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl))

theorem correct (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    tree.eval [x] = .real (arcsin x) := by
  let p' : List ℂ := [x]
  let n'4 : ℝ := x + 1
  let n'5 : ℝ := -1 * x + 1
  let n'7 : ℝ := x ^ 2
  let n'8 : ℝ := -1 * n'7 + 1
  have s'1 := Rules.flog_of_val (Yields.var p' 0 x rfl)
  have s'2 := (Algebra.sum_eq (.leaf n'7) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'8)
  have s'3 := (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'4)
  have s'4 := Iff.mp (Compare.sub_nonneg ((-1) : ℝ) x) (Has.nonneg (Has.congr (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Iff.mpr (Compare.sub_nonneg _ _) h1)) s'3) rfl : Has _ n'4) (Eq.symm s'3)) rfl)
  have s'5 := (Algebra.sum_eq (.leaf x) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'5)
  have s'6 := Iff.mp (Compare.sub_nonneg x (1 : ℝ)) (Has.nonneg (Has.congr (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Iff.mpr (Compare.sub_nonneg _ _) h2)) s'5) rfl : Has _ n'5) (Eq.symm s'5)) rfl)
  have s'7 := Rules.arcsin (x := x) (Yields.congr (Rules.sqrt (Yields.congr (Rules.sub (Rules.log_of_flog (Rules.flog_of_val (Rules.one p'))) (Rules.exp_of_val (Rules.val_of_log (Rules.log_of_flog (Yields.congr (Rules.mul (Rules.logflog_of_flog s'1) (Yields.var p' 0 x rfl)) (Algebra.product_eq (.leaf x) [] (.mul (.atom 0) (.atom 0)) (.pow (.atom 0) (2)) (True.intro :) (by decide +kernel) : _ = n'7)))))) s'2) (Has.nonneg (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Rewrites.arc_root_gives1 x s'4 s'6)) s'2) rfl : Has _ n'8) rfl)) (Eq.symm (Eq.trans (Rewrites.arc_root x s'4 s'6) (Congr.unary sqrt s'2)))) s'1 s'4 s'6
  exact Yields.eval_eq (Rules.val_of_log (Rules.log_of_flog s'7))

end Eml.Primitives.arcsin

-- arccos(x)
namespace Eml.Primitives.arccos

theorem inhabited : ∃ x : ℝ, -1 ≤ x ∧ x ≤ 1 := by
  refine Exists.intro (1 : ℝ) ?_
  exact And.intro (Iff.mp (Compare.sub_nonneg ((-1) : ℝ) (1 : ℝ)) (Has.nonneg (Has.congr (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.neg (.nat 1))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) rfl)) (Iff.mp (Compare.sub_nonneg (1 : ℝ) (1 : ℝ)) (Has.nonneg (Has.congr (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ)) (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl))

theorem correct (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    tree.eval [x] = .real (arccos x) := by
  let p' : List ℂ := [x]
  let n'4 : ℝ := x + 1
  let n'5 : ℝ := -1 * x + 1
  let n'7 : ℝ := x ^ 2
  let n'8 : ℝ := n'7 + -1
  have s'1 := Rules.flog_of_val (Yields.var p' 0 x rfl)
  have s'2 := (Algebra.sum_eq (.leaf n'7) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'8)
  have s'3 := (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'4)
  have s'4 := (Algebra.sum_eq (.leaf x) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'5)
  exact Yields.eval_eq (Rules.val_of_log (Rules.arccos (x := x) (Yields.congr (Yields.congr (Rules.sub (Rules.log_of_flog (Yields.congr (Rules.mul (Rules.logflog_of_flog s'1) (Yields.var p' 0 x rfl)) (Algebra.product_eq (.leaf x) [] (.mul (.atom 0) (.atom 0)) (.pow (.atom 0) (2)) (True.intro :) (by decide +kernel) : _ = n'7))) (Rules.exp_of_val (Rules.one p'))) s'2) (Eq.symm s'2)) (Rules.log_of_flog s'1) (Iff.mp (Compare.sub_nonneg ((-1) : ℝ) x) (Has.nonneg (Has.congr (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Iff.mpr (Compare.sub_nonneg _ _) h1)) s'3) rfl : Has _ n'4) (Eq.symm s'3)) rfl)) (Iff.mp (Compare.sub_nonneg x (1 : ℝ)) (Has.nonneg (Has.congr (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Iff.mpr (Compare.sub_nonneg _ _) h2)) s'4) rfl : Has _ n'5) (Eq.symm s'4)) rfl))))

end Eml.Primitives.arccos

-- arctan(x)
namespace Eml.Primitives.arctan

theorem correct (x : ℝ) :
    tree.eval [x] = .real (arctan x) := by
  let p' : List ℂ := [x]
  let n'2 : ℝ := arctan x
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.exp_of_val (Yields.var p' 0 x rfl)
  exact Yields.eval_eq (Rules.val_of_log (Yields.congr (Rules.quot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) (Rules.two_arctan (Rules.logflip_of_flip (Rules.flip_of_exp s'2)) s'2) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Algebra.product_eq (.leaf n'2) [] (.div (.mul (.nat 2) (.atom 0)) (.nat 2)) (.atom 0) (True.intro :) (by decide +kernel) : _ = n'2)))

end Eml.Primitives.arctan

-- sinh(x)
namespace Eml.Primitives.sinh

theorem correct (x : ℝ) :
    tree.eval [x] = .real (sinh x) := by
  let p' : List ℂ := [x]
  let n'4 : ℝ := 2 * x
  let n'5 : ℝ := exp n'4
  let n'7 : ℝ := n'5 + -1
  let n'8 : ℝ := exp x
  let n'9 : ℝ := 2 * n'8
  let n'10 : ℝ := n'7 * n'8 ^ (-1 : Int)
  let n'11 : ℝ := 1 / 2 * n'10
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.exp_of_val (Yields.var p' 0 x rfl)
  have s'3 := (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'7)
  have s'4 := (Has.mono ⟨false, false, true⟩ (Has.exp x) rfl : Has _ n'8)
  have s'5 := (Algebra.product_eq (.branch 1 (.leaf n'7) (.leaf n'8)) [1] (.div (.atom 0) (.mul (.nat 2) (.atom 1))) (.mul (.div (.nat 1) (.nat 2)) (.mul (.atom 0) (.zpow (.atom 1) (-1)))) ((And.intro (Has.ne s'4 rfl) True.intro) :) (by decide +kernel) : _ = n'11)
  have s'6 := Yields.congr (Yields.congr (Rules.quot (Rules.logflog_of_flog (Rules.mul (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) (Rules.val_of_log (Rules.log_exp (Yields.var p' 0 x rfl))))) (Rules.flog_of_val (Yields.congr (Rules.sub (Rules.log_exp (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'2)) s'2) (Algebra.sum_eq (.leaf x) (.add (.atom 0) (.atom 0)) (.mul (.nat 2) (.atom 0)) (by decide +kernel) : _ = n'4)))) s'1) s'3)) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.mul (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) s'4) rfl : Has _ n'9) rfl)) s'5) (Eq.symm (Eq.trans (Rewrites.sinh x) (Eq.trans (Congr.div s'3 (Eq.refl n'9)) s'5)))
  exact Yields.eval_eq (Rules.val_of_log s'6)

end Eml.Primitives.sinh

-- cosh(x)
namespace Eml.Primitives.cosh

theorem correct (x : ℝ) :
    tree.eval [x] = .real (cosh x) := by
  let p' : List ℂ := [x]
  let n'4 : ℝ := 2 * x
  let n'5 : ℝ := exp n'4
  let n'7 : ℝ := n'5 + 1
  let n'8 : ℝ := exp x
  let n'10 : ℝ := n'7 * n'8 ^ (-1 : Int)
  let n'11 : ℝ := 1 / 2 * n'10
  let n'12 : ℝ := 1 / 2 * n'7
  have s'1 := Rules.exp_of_val (Yields.var p' 0 x rfl)
  have s'2 := Rules.exp_of_val (Rules.one p')
  have s'3 := Rules.logflip_of_flip (Rules.flip_of_exp s'2)
  have s'4 := (Has.mono ⟨false, false, true⟩ (Has.add (Has.mono ⟨false, false, true⟩ (Has.exp n'4) rfl : Has _ n'5) (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))) rfl : Has _ n'7)
  have s'5 := Rules.div (Rules.loglog_of_log (Rules.log_of_flog (Rules.flog_of_val (Yields.congr (Rules.sub (Rules.log_exp (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf x) (.add (.atom 0) (.atom 0)) (.mul (.nat 2) (.atom 0)) (by decide +kernel) : _ = n'4)))) (Rules.exp_of_val (Rules.neg s'3))) (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'7)))) (Facts.ofReal_ne_ofReal (Has.ne s'4 rfl))) (Rules.val_of_flip (Yields.congr (Rules.add s'3 s'2) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)
  have s'6 := Has.ne (Has.mono ⟨false, false, true⟩ (Has.exp x) rfl : Has _ n'8) rfl
  have s'7 := ((And.intro s'6 True.intro) :)
  have s'8 := Rules.val_of_log (Yields.congr (Yields.congr (Rules.div (Rules.loglog_of_log s'5 (Facts.ofReal_ne_ofReal (Has.ne (Has.congr (Has.mono ⟨false, false, true⟩ (Has.mul (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) s'4) rfl : Has _ n'12) (Eq.symm (Algebra.product_eq (.leaf n'7) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'12))) rfl))) (Rules.val_of_log (Rules.log_exp (Yields.var p' 0 x rfl))) s'6) (Algebra.product_eq (.branch 1 (.leaf n'7) (.leaf n'8)) [1] (.div (.div (.atom 0) (.nat 2)) (.atom 1)) (.mul (.div (.nat 1) (.nat 2)) (.mul (.atom 0) (.zpow (.atom 1) (-1)))) s'7 (by decide +kernel) : _ = n'11)) (Eq.symm (Eq.trans (Rewrites.cosh x) (Algebra.product_eq (.branch 1 (.leaf n'7) (.leaf n'8)) [1] (.div (.atom 0) (.mul (.nat 2) (.atom 1))) (.mul (.div (.nat 1) (.nat 2)) (.mul (.atom 0) (.zpow (.atom 1) (-1)))) s'7 (by decide +kernel) : _ = n'11))))
  exact Yields.eval_eq s'8

end Eml.Primitives.cosh

-- tanh(x)
namespace Eml.Primitives.tanh

theorem correct (x : ℝ) :
    tree.eval [x] = .real (tanh x) := by
  let p' : List ℂ := [x]
  let n'5 : ℝ := -2 * x
  let n'6 : ℝ := exp n'5
  let n'8 : ℝ := n'6 + 1
  let n'9 : ℝ := n'8 ^ (-1 : Int)
  let n'10 : ℝ := 2 * n'9
  let n'11 : ℝ := 2 * n'9 + -1
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.logflip_of_flip (Rules.flip_of_exp s'1)
  have s'3 := Rules.exp_of_val (Yields.var p' 0 x rfl)
  have s'4 := Has.ne (Has.mono ⟨false, false, true⟩ (Has.add (Has.mono ⟨false, false, true⟩ (Has.exp n'5) rfl : Has _ n'6) (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))) rfl : Has _ n'8) rfl
  have s'5 := (Algebra.product_eq (.leaf n'8) [0] (.div (.nat 2) (.atom 0)) (.mul (.nat 2) (.zpow (.atom 0) (-1))) ((And.intro s'4 True.intro) :) (by decide +kernel) : _ = n'10)
  have s'6 := Rules.sub (Yields.congr (Rules.div (Rules.loglog_of_log (Rules.log_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add s'2 s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) (Facts.ofReal_ne_ofReal (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl))) (Yields.congr (Rules.sub (Rules.log_exp (Yields.congr (Rules.diff (Rules.logflip_of_flip (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'3)) s'3)) (Rules.flip_of_exp (Rules.exp_zero p'))) (Algebra.sum_eq (.leaf x) (.sub (.nat 0) (.add (.atom 0) (.atom 0))) (.mul (.neg (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'5))) (Rules.exp_of_val (Rules.neg s'2))) (Algebra.sum_eq (.leaf n'6) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'8)) s'4) s'5) s'1
  have s'7 := (Algebra.sum_eq (.leaf n'9) (.sub (.mul (.nat 2) (.atom 0)) (.nat 1)) (.add (.mul (.nat 2) (.atom 0)) (.neg (.nat 1))) (by decide +kernel) : _ = n'11)
  exact Yields.eval_eq (Yields.congr (Yields.congr s'6 s'7) (Eq.symm (Eq.trans (Rewrites.tanh x) (Eq.trans (Congr.sub s'5 (Eq.refl (1 : ℝ))) s'7))))

end Eml.Primitives.tanh

-- arsinh(x)
namespace Eml.Primitives.arsinh

theorem correct (x : ℝ) :
    tree.eval [x] = .real (arsinh x) := by
  let p' : List ℂ := [x]
  let n'3 : ℝ := x ^ 2
  let n'5 : ℝ := n'3 + 1
  let n'6 : ℝ := sqrt n'5
  let n'7 : ℝ := x + n'6
  let n'9 : ℝ := log n'5
  let n'11 : ℝ := 1 / 2 * n'9
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.logflip_of_flip (Rules.flip_of_exp s'1)
  have s'3 := (True.intro :)
  have s'4 := Has.pos (Has.mono ⟨false, false, true⟩ (Has.add (Has.mono ⟨false, true, true⟩ (Has.pow (Has.any x) (2)) rfl : Has _ n'3) (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))) rfl : Has _ n'5) rfl
  have s'5 := Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_log (Yields.congr (Rules.sub (Rules.log_of_flog (Yields.congr (Rules.mul (Rules.logflog_of_flog (Rules.flog_of_val (Yields.var p' 0 x rfl))) (Yields.var p' 0 x rfl)) (Algebra.product_eq (.leaf x) [] (.mul (.atom 0) (.atom 0)) (.pow (.atom 0) (2)) s'3 (by decide +kernel) : _ = n'3))) (Rules.exp_of_val (Rules.neg s'2))) (Algebra.sum_eq (.leaf n'3) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'5)) s'4)))
  have s'6 := (Algebra.product_eq (.leaf n'9) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'3 (by decide +kernel) : _ = n'11)
  have s'7 := Rules.exp_of_val (Rules.val_of_log (Yields.congr (Rules.log_exp (Rules.val_of_log (Yields.congr (Rules.quot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add s'2 s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) s'5 (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) s'6))) (Eq.symm (Eq.trans (Rewrites.sqrt_positive n'5 s'4) (Congr.unary exp s'6)))))
  exact Yields.eval_eq (Rules.val_of_flip (Rules.flip_of_exp (Yields.congr (Rules.exp_log (Rules.val_of_flip (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Yields.var p' 0 x rfl)))) s'7)) (Has.pos (Has.mono ⟨false, false, true⟩ (Has.of_pos (Rewrites.arsinh_gives1 x)) rfl : Has _ n'7) rfl)) (Eq.symm (Rewrites.arsinh x)))))

end Eml.Primitives.arsinh

-- arcosh(x)
namespace Eml.Primitives.arcosh

theorem inhabited : ∃ x : ℝ, 1 ≤ x := by
  refine Exists.intro (1 : ℝ) ?_
  exact Iff.mp (Compare.sub_nonneg (1 : ℝ) (1 : ℝ)) (Has.nonneg (Has.congr (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ)) (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)

theorem correct (x : ℝ) (h1 : 1 ≤ x) :
    tree.eval [x] = .real (arcosh x) := by
  let p' : List ℂ := [x]
  let n'3 : ℝ := x + -1
  let n'5 : ℝ := x ^ 2
  let n'6 : ℝ := n'5 + -1
  let n'7 : ℝ := sqrt n'6
  let n'8 : ℝ := x + n'7
  have s'1 := (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'6)
  have s'2 := (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'3)
  have s'3 := (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Iff.mpr (Compare.sub_nonneg _ _) h1)) s'2) rfl : Has _ n'3)
  have s'4 := Iff.mp (Compare.sub_nonneg (1 : ℝ) x) (Has.nonneg (Has.congr s'3 (Eq.symm s'2)) rfl)
  have s'5 := Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Yields.var p' 0 x rfl)))) (Rules.exp_of_val (Rules.val_of_log (Rules.sqrt (Yields.congr (Rules.sub (Rules.log_of_flog (Yields.congr (Rules.mul (Rules.logflog_of_flog (Rules.flog_of_val (Yields.var p' 0 x rfl))) (Yields.var p' 0 x rfl)) (Algebra.product_eq (.leaf x) [] (.mul (.atom 0) (.atom 0)) (.pow (.atom 0) (2)) (True.intro :) (by decide +kernel) : _ = n'5))) (Rules.exp_of_val (Rules.one p'))) s'1) (Has.nonneg (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Rewrites.arcosh_gives1 x s'4)) s'1) rfl : Has _ n'6) rfl))))
  have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  exact Yields.eval_eq (Rules.val_of_flip (Rules.flip_of_exp (Yields.congr (Rules.exp_log (Rules.val_of_flip s'5) (Has.pos (Has.mono ⟨false, false, true⟩ (Has.add (Has.mono ⟨false, false, true⟩ (Has.congr (Has.mul (Has.add s'3 s'6) s'6) (Algebra.sum_eq (.leaf x) (.mul (.add (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.nat 1)) (.atom 0) (by decide +kernel) : _ = x)) rfl : Has _ x) (Has.mono ⟨false, true, true⟩ (Has.sqrt n'6) rfl : Has _ n'7)) rfl : Has _ n'8) rfl)) (Eq.symm (Eq.trans (Rewrites.arcosh x s'4) (Congr.unary log (Congr.add (Eq.refl x) (Congr.unary sqrt s'1))))))))

end Eml.Primitives.arcosh

-- artanh(x)
namespace Eml.Primitives.artanh

theorem inhabited : ∃ x : ℝ, -1 < x ∧ x < 1 := by
  refine Exists.intro (0 : ℝ) ?_
  exact And.intro (Has.neg' (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ)) rfl) (Has.pos (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl)

theorem correct (x : ℝ) (h1 : -1 < x) (h2 : x < 1) :
    tree.eval [x] = .real (artanh x) := by
  let p' : List ℂ := [x]
  let n'4 : ℝ := x + 1
  let n'5 : ℝ := -1 * x + 1
  let n'7 : ℝ := log n'4
  let n'8 : ℝ := log n'5
  let n'9 : ℝ := n'7 + -1 * n'8
  let n'11 : ℝ := 1 / 2 * n'9
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.logflip_of_flip (Rules.flip_of_exp s'1)
  have s'3 := Rules.exp_of_val (Yields.var p' 0 x rfl)
  have s'4 := (Algebra.sum_eq (.leaf x) (.add (.nat 1) (.atom 0)) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'4)
  have s'5 := (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'4)
  have s'6 := (Has.mono ⟨false, false, true⟩ (Has.congr (Has.of_pos (Iff.mpr (Compare.sub_pos _ _) h1)) s'5) rfl : Has _ n'4)
  have s'7 := (Algebra.sum_eq (.leaf x) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'5)
  have s'8 := (Has.mono ⟨false, false, true⟩ (Has.congr (Has.of_pos (Iff.mpr (Compare.sub_pos _ _) h2)) s'7) rfl : Has _ n'5)
  have s'9 := (Algebra.sum_eq (.branch 1 (.leaf n'7) (.leaf n'8)) (.sub (.atom 0) (.atom 1)) (.add (.atom 0) (.mul (.neg (.nat 1)) (.atom 1))) (by decide +kernel) : _ = n'9)
  have s'10 := Rules.quot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add s'2 s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) (Rules.flog_of_val (Yields.congr (Rules.sub (Rules.log_of_flog (Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_log (Rules.val_of_flip (Yields.congr (Rules.add s'2 s'3) s'4)) (Has.pos s'6 rfl)))))) (Rules.exp_log (Yields.congr (Rules.sub (Rules.log_of_flog (Rules.flog_of_val (Rules.one p'))) s'3) s'7) (Has.pos s'8 rfl))) s'9)) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)
  have s'11 := (Algebra.product_eq (.leaf n'9) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'11)
  exact Yields.eval_eq (Rules.val_of_log (Yields.congr (Yields.congr s'10 s'11) (Eq.symm (Eq.trans (Rewrites.artanh x (Iff.mp (Compare.sub_pos ((-1) : ℝ) x) (Has.pos (Has.congr s'6 (Eq.symm s'5)) rfl)) (Iff.mp (Compare.sub_pos x (1 : ℝ)) (Has.pos (Has.congr s'8 (Eq.symm s'7)) rfl))) (Eq.trans (Congr.div (Eq.trans (Congr.sub (Congr.unary log s'4) (Congr.unary log s'7)) s'9) (Eq.refl (2 : ℝ))) s'11)))))

end Eml.Primitives.artanh

-- x+y
namespace Eml.Primitives.add

theorem correct (x y : ℝ) :
    tree.eval [x, y] = .real (x + y) := by
  let p' : List ℂ := [x, y]
  exact Yields.eval_eq (Rules.val_of_flip (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Yields.var p' 0 x rfl)))) (Rules.exp_of_val (Yields.var p' 1 y rfl))))

end Eml.Primitives.add

-- x-y
namespace Eml.Primitives.sub

theorem correct (x y : ℝ) :
    tree.eval [x, y] = .real (x - y) := by
  let p' : List ℂ := [x, y]
  let n'3 : ℝ := x + -1 * y
  have s'1 := (Algebra.sum_eq (.branch 1 (.leaf x) (.leaf y)) (.sub (.atom 0) (.atom 1)) (.add (.atom 0) (.mul (.neg (.nat 1)) (.atom 1))) (by decide +kernel) : _ = n'3)
  exact Yields.eval_eq (Yields.congr (Yields.congr (Rules.sub (Rules.log_of_flog (Rules.flog_of_val (Yields.var p' 0 x rfl))) (Rules.exp_of_val (Yields.var p' 1 y rfl))) s'1) (Eq.symm s'1))

end Eml.Primitives.sub

-- x*y
namespace Eml.Primitives.mul

theorem correct (x y : ℝ) :
    tree.eval [x, y] = .real (x * y) := by
  let p' : List ℂ := [x, y]
  exact Yields.eval_eq (Rules.val_of_log (Rules.log_of_flog (Rules.mul (Rules.logflog_of_flog (Rules.flog_of_val (Yields.var p' 0 x rfl))) (Yields.var p' 1 y rfl))))

end Eml.Primitives.mul

-- x/y
namespace Eml.Primitives.div

theorem inhabited : ∃ x y : ℝ, y ≠ 0 := by
  refine Exists.intro (1 : ℝ) ?_
  refine Exists.intro (2 : ℝ) ?_
  exact Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl

theorem correct (x y : ℝ) (h1 : y ≠ 0) :
    tree.eval [x, y] = .real (x / y) := by
  let p' : List ℂ := [x, y]
  let n'3 : ℝ := x * y ^ (-1 : Int)
  have s'1 := Has.ne (Has.mono ⟨true, false, true⟩ (Has.of_ne h1) rfl : Has _ y) rfl
  have s'2 := (Algebra.product_eq (.branch 1 (.leaf x) (.leaf y)) [1] (.div (.atom 0) (.atom 1)) (.mul (.atom 0) (.zpow (.atom 1) (-1))) ((And.intro s'1 True.intro) :) (by decide +kernel) : _ = n'3)
  exact Yields.eval_eq (Rules.val_of_log (Yields.congr (Yields.congr (Rules.quot (Rules.logflog_of_flog (Rules.flog_of_val (Yields.var p' 1 y rfl))) (Rules.flog_of_val (Yields.var p' 0 x rfl)) s'1) s'2) (Eq.symm s'2)))

end Eml.Primitives.div

-- log(y, x)
namespace Eml.Primitives.log

theorem inhabited : ∃ x y : ℝ, 0 < x ∧ x ≠ 1 ∧ 0 < y := by
  refine Exists.intro (2 : ℝ) ?_
  refine Exists.intro (2 : ℝ) ?_
  have s'1 := Has.pos (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl
  exact And.intro s'1 (And.intro (Iff.mp (Compare.sub_ne (2 : ℝ) (1 : ℝ)) (Has.ne (Has.congr (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 2) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)))) rfl)) s'1)

theorem correct (x y : ℝ) (h1 : 0 < x) (h2 : x ≠ 1) (h3 : 0 < y) :
    tree.eval [x, y] = .real (logb x y) := by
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
  have s'6 := Rules.val_of_log (Yields.congr (Yields.congr (Rules.quot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_log (Yields.var p' 0 x rfl) s'1))))) (Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_log (Yields.var p' 1 y rfl) (Has.pos (Has.mono ⟨false, false, true⟩ (Has.of_pos h3) rfl : Has _ y) rfl))))) s'4) s'5) (Eq.symm (Eq.trans (Rewrites.logb x y s'1 s'3) s'5)))
  exact Yields.eval_eq s'6

end Eml.Primitives.log

-- x^y
namespace Eml.Primitives.pow

theorem inhabited : ∃ x y : ℝ, (0 < x ∨ x = 0 ∧ (0 : ℝ) < y) := by
  refine Exists.intro (1 : ℝ) ?_
  refine Exists.intro (2 : ℝ) ?_
  exact Compare.power_of_nonneg (Has.nonneg (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl) (Has.pos (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)

theorem correct (x y : ℝ) (h1 : 0 < x ∨ x = 0 ∧ (0 : ℝ) < y) :
    tree.eval [x, y] = .real (rpow x y) := by
  let p' : List ℂ := [x, y]
  have s'1 := Rules.flog_of_val (Yields.var p' 1 y rfl)
  exact Yields.eval_eq (Rules.val_of_log (Rules.short_rpow (Rules.log_of_flog s'1) (Rules.logflog_of_flog s'1) (Yields.var p' 0 x rfl) (Compare.power_congr (Compare.power_congr h1 (Eq.refl x) (Eq.refl y)) (Eq.symm (Eq.refl x)) (Eq.symm (Eq.refl y)))))

end Eml.Primitives.pow

-- avg(x, y)
namespace Eml.Primitives.avg

theorem correct (x y : ℝ) :
    tree.eval [x, y] = .real (avg x y) := by
  let p' : List ℂ := [x, y]
  let n'4 : ℝ := x + y
  let n'6 : ℝ := 1 / 2 * n'4
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := (Algebra.product_eq (.leaf n'4) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'6)
  exact Yields.eval_eq (Rules.val_of_log (Yields.congr (Yields.congr (Rules.quot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) (Rules.flog_of_val (Rules.val_of_flip (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Yields.var p' 0 x rfl)))) (Rules.exp_of_val (Yields.var p' 1 y rfl))))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) s'2) (Eq.symm (Eq.trans (Rewrites.avg x y) s'2))))

end Eml.Primitives.avg

-- hypot(x, y)
namespace Eml.Primitives.hypot

theorem correct (x y : ℝ) :
    tree.eval [x, y] = .real (hypot x y) := by
  let p' : List ℂ := [x, y]
  let n'4 : ℝ := x ^ 2
  let n'5 : ℝ := y ^ 2
  let n'6 : ℝ := n'4 + n'5
  have s'1 := (True.intro :)
  have s'2 := Rules.val_of_flip (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Rules.val_of_log (Rules.log_of_flog (Yields.congr (Rules.mul (Rules.logflog_of_flog (Rules.flog_of_val (Yields.var p' 0 x rfl))) (Yields.var p' 0 x rfl)) (Algebra.product_eq (.leaf x) [] (.mul (.atom 0) (.atom 0)) (.pow (.atom 0) (2)) s'1 (by decide +kernel) : _ = n'4))))))) (Rules.exp_of_val (Rules.val_of_log (Rules.log_of_flog (Yields.congr (Rules.mul (Rules.logflog_of_flog (Rules.flog_of_val (Yields.var p' 1 y rfl))) (Yields.var p' 1 y rfl)) (Algebra.product_eq (.leaf y) [] (.mul (.atom 0) (.atom 0)) (.pow (.atom 0) (2)) s'1 (by decide +kernel) : _ = n'5))))))
  exact Yields.eval_eq (Rules.val_of_log (Yields.congr (Rules.sqrt s'2 (Has.nonneg (Has.mono ⟨false, true, true⟩ (Has.add (Has.mono ⟨false, true, true⟩ (Has.pow (Has.any x) (2)) rfl : Has _ n'4) (Has.mono ⟨false, true, true⟩ (Has.pow (Has.any y) (2)) rfl : Has _ n'5)) rfl : Has _ n'6) rfl)) (Eq.symm (Rewrites.hypot x y))))

end Eml.Primitives.hypot
