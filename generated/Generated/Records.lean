-- Written by `python -m pyeml.emit` from the rule table. Do not edit.
import EmlLean.Enclosure.Finite
import EmlLean.Symbolic.Tower
import Generated.Rules
import Generated.Trees

/-! # The shortest trees that we know: what each computes, and its size -/

open Eml Eml.Real Eml.Algebra.Signs
open Eml.Term (eml one var)

set_option linter.unusedVariables false
set_option maxRecDepth 100000
set_option maxHeartbeats 0

-- 0
namespace Eml.Records.zero

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml one (eml (eml one one) one)

theorem correct :
    tree.eval [] = .real 0 := by
  let p' : List ℂ := []
  exact Yields.eval_eq (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_zero p')))

end Eml.Records.zero

-- -1
namespace Eml.Records.negOne

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml one (eml one (eml one (eml (eml one one) one)))) (eml one one)

theorem correct :
    tree.eval [] = .real (-1) := by
  let p' : List ℂ := []
  let n'4 : ℝ := exp 1
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'3 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'4 := Symbolic.angle_pos (Has.pos s'2 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'3 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
  have s'5 := Has.eq_zero s'3 rfl
  exact Tower.equals (Tower.difference (Tower.up_negInf (Tower.special_right (Tower.up s'1 (Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'4) [] (.mul (.nat 1) (.atom 0)) (.atom 0) (True.intro :) (by decide +kernel) : _ = n'4))) (Tower.log_zero s'1 (Tower.ln (Tower.one p') s'4 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'5 s'5)) rfl .negInf rfl)) (Tower.shift 0 s'1) (Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) (Has.ne s'2 rfl)) (Symbolic.log_plain (1 : ℝ) s'4 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) (Symbolic.parts_plain (0 : ℝ) (0 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 1)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) (Symbolic.parts_plain ((-1) : ℝ) (0 : ℝ)) (Iff.mp (Compare.sub_eq ((-1) : ℝ) ((-1) : ℝ)) (Has.eq_zero (Has.congr s'3 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.neg (.nat 1)) (.neg (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) s'5

end Eml.Records.negOne

-- -1
namespace Eml.Records.finiteNegOne

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)

theorem correct :
    tree.eval [] = .real (-1) := by
  let p' : List ℂ := []
  let n'5 : ℝ := exp 1
  let n'6 : ℝ := n'5 + -1
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'3 := Has.ne s'2 rfl
  have s'4 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'5 := Symbolic.angle_pos (Has.pos s'2 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'4 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
  have s'6 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'5) [] (.mul (.nat 1) (.atom 0)) (.atom 0) (True.intro :) (by decide +kernel) : _ = n'5)
  have s'7 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  exact Tower.equals (Tower.difference (Tower.exp_ln (Tower.difference s'1 (Tower.shift 0 s'1) (Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'3) (Symbolic.log_plain (1 : ℝ) s'5 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) s'6 (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'6) s'7))) (Tower.shift 0 (Tower.shift 1 (Tower.up s'1 s'6))) (Symbolic.ne_zero_re (0 : ℝ) n'5 (0 : ℝ) s'3) (Symbolic.log_plain n'5 s'5 (Algebra.sum_eq (.leaf n'5) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'5)) (Symbolic.sub n'5 (0 : ℝ) (Symbolic.parts_plain n'6 (0 : ℝ)) (Algebra.sum_eq (.leaf n'5) (.sub (.add (.atom 0) (.neg (.nat 1))) (.atom 0)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) s'7)) (Symbolic.parts_plain ((-1) : ℝ) (0 : ℝ)) (Iff.mp (Compare.sub_eq ((-1) : ℝ) ((-1) : ℝ)) (Has.eq_zero (Has.congr s'4 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.neg (.nat 1)) (.neg (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) (Has.eq_zero s'4 rfl)

end Eml.Records.finiteNegOne

-- -2
namespace Eml.Records.negTwo

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml one (eml (eml one (eml one (eml one (eml (eml one one) one)))) (eml (eml (eml one one) one) one))) (eml one one)

theorem correct :
    tree.eval [] = .real (-2) := by
  let p' : List ℂ := []
  let n'5 : ℝ := exp 1
  let n'7 : ℝ := exp n'5
  let n'8 : ℝ := -1 * n'7
  let n'9 : ℝ := n'7 ^ (-1 : Int)
  let n'10 : ℝ := -1 * n'9
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (True.intro :)
  have s'3 := Tower.up s'1 (Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'5) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'5))
  have s'4 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'5 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'6 := Symbolic.angle_pos (Has.pos s'4 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'5 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
  have s'7 := Has.eq_zero s'5 rfl
  have s'8 := Has.ne s'4 rfl
  have s'9 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'10 := (Has.mono ⟨false, false, true⟩ (Has.exp n'5) rfl : Has _ n'7)
  have s'11 := ((And.intro (Has.ne s'10 rfl) True.intro) :)
  exact Tower.equals (Tower.difference (Tower.quotient s'3 (Tower.difference (Tower.up_negInf (Tower.special_right s'3 (Tower.log_zero s'1 (Tower.ln (Tower.one p') s'6 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'7 s'7)) rfl .negInf rfl)) (Tower.shift 0 (Tower.shift 1 (Tower.up (Tower.shift 1 s'3) (Symbolic.parts_real (1 : ℝ) n'5 (Algebra.product_eq (.leaf n'7) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'7))))) (Symbolic.ne_zero_re (0 : ℝ) n'7 (0 : ℝ) s'8) (Symbolic.log_plain n'7 s'6 (Algebra.sum_eq (.leaf n'7) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'7)) (Symbolic.sub n'7 (0 : ℝ) (Symbolic.parts_plain (0 : ℝ) (0 : ℝ)) (Algebra.sum_eq (.leaf n'7) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'8) s'9)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨true, false, false⟩ (Has.mul (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ)) s'10) rfl : Has _ n'8) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'5 (0 : ℝ) n'8 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'7) [0] (.div (.nat 1) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1))) s'11 (by decide +kernel) : _ = n'10) (Algebra.product_eq (.leaf n'7) [0] (.div (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.nat 0) s'11 (by decide +kernel) : _ = (0 : ℝ)) (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'5) s'9)) (Tower.shift 0 s'1) (Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'8) (Symbolic.log_plain (1 : ℝ) s'6 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) (Symbolic.parts_real n'10 n'5 (Algebra.product_eq (.leaf n'7) [0] (.mul (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1))) (.atom 0)) (.neg (.nat 1)) s'11 (by decide +kernel) : _ = ((-1) : ℝ))) (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.neg (.nat 1)) (.nat 1)) (.neg (.nat 2)) (by decide +kernel) : _ = ((-2) : ℝ)) s'9)) (Symbolic.parts_plain ((-2) : ℝ) (0 : ℝ)) (Iff.mp (Compare.sub_eq ((-2) : ℝ) ((-2) : ℝ)) (Has.eq_zero (Has.congr s'5 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.neg (.nat 2)) (.neg (.nat 2))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) s'7

end Eml.Records.negTwo

-- 1/2
namespace Eml.Records.oneHalf

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml one (eml (eml one one) (eml (eml (eml one (eml one (eml one (eml (eml one one) one)))) (eml (eml (eml one one) one) one)) one))) one

theorem correct :
    tree.eval [] = .real (1 / 2) := by
  let p' : List ℂ := []
  let n'5 : ℝ := exp 1
  let n'7 : ℝ := exp n'5
  let n'8 : ℝ := -1 * n'7
  let n'9 : ℝ := 2 * n'7
  let n'10 : ℝ := n'7 ^ (-1 : Int)
  let n'11 : ℝ := 1 / 2 * n'10
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (True.intro :)
  have s'3 := Tower.up s'1 (Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'5) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'5))
  have s'4 := Tower.shift 1 s'3
  have s'5 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'6 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'7 := Symbolic.angle_pos (Has.pos s'5 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'6 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
  have s'8 := Has.eq_zero s'6 rfl
  have s'9 := Symbolic.parts_real (1 : ℝ) n'5 (Algebra.product_eq (.leaf n'7) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'7)
  have s'10 := Has.ne s'5 rfl
  have s'11 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'12 := (Has.mono ⟨false, false, true⟩ (Has.exp n'5) rfl : Has _ n'7)
  have s'13 := ((And.intro (Has.ne s'12 rfl) True.intro) :)
  exact Tower.equals (Tower.shift 0 (Tower.quotient s'3 (Tower.difference s'4 (Tower.shift 0 (Tower.quotient (Tower.up (Tower.up_negInf (Tower.special_right s'3 (Tower.log_zero s'1 (Tower.ln (Tower.one p') s'7 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'8 s'8)) rfl .negInf rfl)) (Symbolic.parts_plain (0 : ℝ) (0 : ℝ))) (Tower.shift 0 (Tower.shift 1 (Tower.up s'4 s'9))) (Symbolic.ne_zero_re (0 : ℝ) n'7 (0 : ℝ) s'10) (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) n'7 (0 : ℝ) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) (Algebra.sum_eq (.leaf n'7) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'8) s'11))) (Symbolic.ne_zero_re (0 : ℝ) n'8 (0 : ℝ) s'10) (Symbolic.log_plain n'8 s'7 (Algebra.sum_eq (.leaf n'7) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'8)) (Symbolic.sub n'8 (0 : ℝ) s'9 (Algebra.sum_eq (.leaf n'7) (.sub (.atom 0) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.nat 2) (.atom 0)) (by decide +kernel) : _ = n'9) s'11)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.mul (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) s'12) rfl : Has _ n'9) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'5 (0 : ℝ) n'9 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'7) [0] (.div (.nat 1) (.mul (.nat 2) (.atom 0))) (.mul (.div (.nat 1) (.nat 2)) (.zpow (.atom 0) (-1))) s'13 (by decide +kernel) : _ = n'11) (Algebra.product_eq (.leaf n'7) [0] (.div (.nat 0) (.mul (.nat 2) (.atom 0))) (.nat 0) s'13 (by decide +kernel) : _ = (0 : ℝ)) (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'5) s'11))) (Symbolic.parts_real n'11 n'5 (Algebra.product_eq (.leaf n'7) [0] (.mul (.mul (.div (.nat 1) (.nat 2)) (.zpow (.atom 0) (-1))) (.atom 0)) (.div (.nat 1) (.nat 2)) s'13 (by decide +kernel) : _ = ((1 / 2) : ℝ))) (Iff.mp (Compare.sub_eq ((1 / 2) : ℝ) ((1 / 2) : ℝ)) (Has.eq_zero (Has.congr s'6 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.div (.nat 1) (.nat 2)) (.div (.nat 1) (.nat 2))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) s'8

end Eml.Records.oneHalf

-- 1/2
namespace Eml.Records.finiteOneHalf

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml one (eml (eml one one) (eml (eml (eml one (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one))) one) one))) one

theorem correct :
    tree.eval [] = .real (1 / 2) := by
  let p' : List ℂ := []
  let n'5 : ℝ := exp 1
  let n'7 : ℝ := n'5 + -1
  let n'9 : ℝ := exp n'5
  let n'10 : ℝ := -1 * n'9
  let n'11 : ℝ := 2 * n'9
  let n'12 : ℝ := n'9 ^ (-1 : Int)
  let n'13 : ℝ := 1 / 2 * n'12
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (True.intro :)
  have s'3 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'5) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'5)
  have s'4 := Tower.up s'1 s'3
  have s'5 := Tower.shift 1 s'4
  have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'7 := Has.ne s'6 rfl
  have s'8 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'9 := Symbolic.angle_pos (Has.pos s'6 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'8 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
  have s'10 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'11 := (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'5)
  have s'12 := (Has.mono ⟨false, false, true⟩ (Has.exp n'5) rfl : Has _ n'9)
  have s'13 := ((And.intro (Has.ne s'12 rfl) True.intro) :)
  have s'14 := Tower.shift 0 (Tower.quotient s'4 (Tower.difference s'5 (Tower.shift 0 (Tower.shift 1 (Tower.up (Tower.quotient s'4 (Tower.difference (Tower.exp_ln (Tower.difference s'1 (Tower.shift 0 s'1) (Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'7) (Symbolic.log_plain (1 : ℝ) s'9 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) s'3 (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'7) s'10))) (Tower.shift 0 s'5) (Symbolic.ne_zero_re (0 : ℝ) n'5 (0 : ℝ) s'7) (Symbolic.log_plain n'5 s'9 (Algebra.sum_eq (.leaf n'5) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'5)) (Symbolic.sub n'5 (0 : ℝ) (Symbolic.parts_plain n'7 (0 : ℝ)) (Algebra.sum_eq (.leaf n'5) (.sub (.add (.atom 0) (.neg (.nat 1))) (.atom 0)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) s'10)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'5 (0 : ℝ) ((-1) : ℝ) (0 : ℝ) (0 : ℝ) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.neg (.nat 1))) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.neg (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'11 s'10)) (Symbolic.parts_real ((-1) : ℝ) n'5 (Eq.refl n'10))))) (Symbolic.ne_zero_re (0 : ℝ) n'10 (0 : ℝ) s'7) (Symbolic.log_plain n'10 s'9 (Algebra.sum_eq (.leaf n'9) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'10)) (Symbolic.sub n'10 (0 : ℝ) (Symbolic.parts_real (1 : ℝ) n'5 (Algebra.product_eq (.leaf n'9) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'9)) (Algebra.sum_eq (.leaf n'9) (.sub (.atom 0) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.nat 2) (.atom 0)) (by decide +kernel) : _ = n'11) s'10)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.mul (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) s'12) rfl : Has _ n'11) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'5 (0 : ℝ) n'11 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'9) [0] (.div (.nat 1) (.mul (.nat 2) (.atom 0))) (.mul (.div (.nat 1) (.nat 2)) (.zpow (.atom 0) (-1))) s'13 (by decide +kernel) : _ = n'13) (Algebra.product_eq (.leaf n'9) [0] (.div (.nat 0) (.mul (.nat 2) (.atom 0))) (.nat 0) s'13 (by decide +kernel) : _ = (0 : ℝ)) s'11 s'10))
  exact Tower.equals s'14 (Symbolic.parts_real n'13 n'5 (Algebra.product_eq (.leaf n'9) [0] (.mul (.mul (.div (.nat 1) (.nat 2)) (.zpow (.atom 0) (-1))) (.atom 0)) (.div (.nat 1) (.nat 2)) s'13 (by decide +kernel) : _ = ((1 / 2) : ℝ))) (Iff.mp (Compare.sub_eq ((1 / 2) : ℝ) ((1 / 2) : ℝ)) (Has.eq_zero (Has.congr s'8 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.div (.nat 1) (.nat 2)) (.div (.nat 1) (.nat 2))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) (Has.eq_zero s'8 rfl)

end Eml.Records.finiteOneHalf

-- -1/2
namespace Eml.Records.negHalf

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml one (eml (eml one (eml (eml one (eml one (eml one (eml (eml one one) one)))) (eml one one))) (eml (eml (eml one one) one) one))) one

theorem correct :
    tree.eval [] = .real (-1 / 2) := by
  let p' : List ℂ := []
  let n'6 : ℝ := exp 1
  let n'8 : ℝ := exp n'6
  let n'9 : ℝ := -1 * n'8
  let n'10 : ℝ := -2 * n'8
  let n'11 : ℝ := n'8 ^ (-1 : Int)
  let n'12 : ℝ := -1 / 2 * n'11
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (True.intro :)
  have s'3 := Tower.up s'1 (Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'6) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'6))
  have s'4 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'5 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'6 := Symbolic.angle_pos (Has.pos s'4 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'5 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
  have s'7 := Has.eq_zero s'5 rfl
  have s'8 := Has.ne s'4 rfl
  have s'9 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'10 := (Algebra.sum_eq (.leaf n'6) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'6)
  have s'11 := (Has.mono ⟨false, false, true⟩ (Has.exp n'6) rfl : Has _ n'8)
  have s'12 := ((And.intro (Has.ne s'11 rfl) True.intro) :)
  exact Tower.equals (Tower.shift 0 (Tower.quotient s'3 (Tower.difference (Tower.quotient s'3 (Tower.difference (Tower.up_negInf (Tower.special_right s'3 (Tower.log_zero s'1 (Tower.ln (Tower.one p') s'6 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'7 s'7)) rfl .negInf rfl)) (Tower.shift 0 s'1) (Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'8) (Symbolic.log_plain (1 : ℝ) s'6 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) (Symbolic.parts_plain (0 : ℝ) (0 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 1)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) s'9)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'6 (0 : ℝ) ((-1) : ℝ) (0 : ℝ) (0 : ℝ) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.neg (.nat 1))) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.neg (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'10 s'9)) (Tower.shift 0 (Tower.shift 1 (Tower.up (Tower.shift 1 s'3) (Symbolic.parts_real (1 : ℝ) n'6 (Algebra.product_eq (.leaf n'8) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'8))))) (Symbolic.ne_zero_re (0 : ℝ) n'8 (0 : ℝ) s'8) (Symbolic.log_plain n'8 s'6 (Algebra.sum_eq (.leaf n'8) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'8)) (Symbolic.sub n'8 (0 : ℝ) (Symbolic.parts_real ((-1) : ℝ) n'6 (Eq.refl n'9)) (Algebra.sum_eq (.leaf n'8) (.sub (.mul (.neg (.nat 1)) (.atom 0)) (.atom 0)) (.mul (.neg (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'10) s'9)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨true, false, false⟩ (Has.mul (Has.const (.neg (.nat 2)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-2) : ℝ)) s'11) rfl : Has _ n'10) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'6 (0 : ℝ) n'10 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'8) [0] (.div (.nat 1) (.mul (.neg (.nat 2)) (.atom 0))) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.zpow (.atom 0) (-1))) s'12 (by decide +kernel) : _ = n'12) (Algebra.product_eq (.leaf n'8) [0] (.div (.nat 0) (.mul (.neg (.nat 2)) (.atom 0))) (.nat 0) s'12 (by decide +kernel) : _ = (0 : ℝ)) s'10 s'9))) (Symbolic.parts_real n'12 n'6 (Algebra.product_eq (.leaf n'8) [0] (.mul (.mul (.div (.neg (.nat 1)) (.nat 2)) (.zpow (.atom 0) (-1))) (.atom 0)) (.div (.neg (.nat 1)) (.nat 2)) s'12 (by decide +kernel) : _ = ((-1 / 2) : ℝ))) (Iff.mp (Compare.sub_eq ((-1 / 2) : ℝ) ((-1 / 2) : ℝ)) (Has.eq_zero (Has.congr s'5 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.div (.neg (.nat 1)) (.nat 2)) (.div (.neg (.nat 1)) (.nat 2))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) s'7

end Eml.Records.negHalf

-- -1/2
namespace Eml.Records.finiteNegHalf

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one))) (eml (eml (eml one one) one) one))) one

theorem correct :
    tree.eval [] = .real (-1 / 2) := by
  let p' : List ℂ := []
  let n'6 : ℝ := exp 1
  let n'8 : ℝ := n'6 + -1
  let n'9 : ℝ := exp n'6
  let n'10 : ℝ := -1 * n'9
  let n'11 : ℝ := -2 * n'9
  let n'12 : ℝ := n'9 ^ (-1 : Int)
  let n'13 : ℝ := -1 / 2 * n'12
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (True.intro :)
  have s'3 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'6) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'6)
  have s'4 := Tower.up s'1 s'3
  have s'5 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'6 := Has.ne s'5 rfl
  have s'7 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'8 := Symbolic.angle_pos (Has.pos s'5 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
  have s'9 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'10 := Tower.shift 1 s'4
  have s'11 := (Algebra.sum_eq (.leaf n'6) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'6)
  have s'12 := (Has.mono ⟨false, false, true⟩ (Has.exp n'6) rfl : Has _ n'9)
  have s'13 := ((And.intro (Has.ne s'12 rfl) True.intro) :)
  exact Tower.equals (Tower.shift 0 (Tower.quotient s'4 (Tower.difference (Tower.quotient s'4 (Tower.difference (Tower.exp_ln (Tower.difference s'1 (Tower.shift 0 s'1) (Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'6) (Symbolic.log_plain (1 : ℝ) s'8 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) s'3 (Algebra.sum_eq (.leaf n'6) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'8) s'9))) (Tower.shift 0 s'10) (Symbolic.ne_zero_re (0 : ℝ) n'6 (0 : ℝ) s'6) (Symbolic.log_plain n'6 s'8 (Algebra.sum_eq (.leaf n'6) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'6)) (Symbolic.sub n'6 (0 : ℝ) (Symbolic.parts_plain n'8 (0 : ℝ)) (Algebra.sum_eq (.leaf n'6) (.sub (.add (.atom 0) (.neg (.nat 1))) (.atom 0)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) s'9)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'6 (0 : ℝ) ((-1) : ℝ) (0 : ℝ) (0 : ℝ) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.neg (.nat 1))) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.neg (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'11 s'9)) (Tower.shift 0 (Tower.shift 1 (Tower.up s'10 (Symbolic.parts_real (1 : ℝ) n'6 (Algebra.product_eq (.leaf n'9) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'9))))) (Symbolic.ne_zero_re (0 : ℝ) n'9 (0 : ℝ) s'6) (Symbolic.log_plain n'9 s'8 (Algebra.sum_eq (.leaf n'9) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'9)) (Symbolic.sub n'9 (0 : ℝ) (Symbolic.parts_real ((-1) : ℝ) n'6 (Eq.refl n'10)) (Algebra.sum_eq (.leaf n'9) (.sub (.mul (.neg (.nat 1)) (.atom 0)) (.atom 0)) (.mul (.neg (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'11) s'9)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨true, false, false⟩ (Has.mul (Has.const (.neg (.nat 2)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-2) : ℝ)) s'12) rfl : Has _ n'11) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'6 (0 : ℝ) n'11 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'9) [0] (.div (.nat 1) (.mul (.neg (.nat 2)) (.atom 0))) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.zpow (.atom 0) (-1))) s'13 (by decide +kernel) : _ = n'13) (Algebra.product_eq (.leaf n'9) [0] (.div (.nat 0) (.mul (.neg (.nat 2)) (.atom 0))) (.nat 0) s'13 (by decide +kernel) : _ = (0 : ℝ)) s'11 s'9))) (Symbolic.parts_real n'13 n'6 (Algebra.product_eq (.leaf n'9) [0] (.mul (.mul (.div (.neg (.nat 1)) (.nat 2)) (.zpow (.atom 0) (-1))) (.atom 0)) (.div (.neg (.nat 1)) (.nat 2)) s'13 (by decide +kernel) : _ = ((-1 / 2) : ℝ))) (Iff.mp (Compare.sub_eq ((-1 / 2) : ℝ) ((-1 / 2) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.div (.neg (.nat 1)) (.nat 2)) (.div (.neg (.nat 1)) (.nat 2))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) (Has.eq_zero s'7 rfl)

end Eml.Records.finiteNegHalf

-- 2/3
namespace Eml.Records.twoThirds

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml one (eml (eml one one) (eml (eml (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one))) (eml (eml (eml one one) one) one)) one))) one

theorem correct :
    tree.eval [] = .real (2 / 3) := by
  let p' : List ℂ := []
  let n'6 : ℝ := exp 1
  let n'7 : ℝ := n'6 + -1
  let n'8 : ℝ := n'6 + -2
  let n'11 : ℝ := exp n'6
  let n'12 : ℝ := 1 / 2 * n'11
  let n'13 : ℝ := -1 / 2 * n'11
  let n'14 : ℝ := 3 / 2 * n'11
  let n'15 : ℝ := n'11 ^ (-1 : Int)
  let n'16 : ℝ := 2 / 3 * n'15
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (True.intro :)
  have s'3 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'6) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'6)
  have s'4 := Tower.up s'1 s'3
  have s'5 := Tower.shift 1 s'4
  have s'6 := Tower.shift 0 s'1
  have s'7 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'8 := Has.ne s'7 rfl
  have s'9 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'8
  have s'10 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
  have s'11 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'12 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'13 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'14 := Symbolic.angle_pos (Has.pos s'7 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'13 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
  have s'15 := (Algebra.sum_eq (.leaf n'6) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'6)
  have s'16 := Symbolic.parts_real (1 : ℝ) n'6 (Algebra.product_eq (.leaf n'11) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'11)
  have s'17 := Tower.difference s'5 (Tower.shift 0 (Tower.quotient (Tower.up (Tower.quotient s'4 (Tower.difference s'1 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'4 s'6 s'9 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'6 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'10 s'11 (Algebra.sum_eq (.leaf n'6) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'7) s'12)) (Symbolic.ne_zero_re (0 : ℝ) n'7 (0 : ℝ) s'8)) s'6 s'9 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'7 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'10 s'11 (Algebra.sum_eq (.leaf n'6) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'8) s'12))) (Symbolic.ne_zero_re (0 : ℝ) n'8 (0 : ℝ) s'8) (Symbolic.log_plain n'8 s'14 (Algebra.sum_eq (.leaf n'6) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'8)) (Symbolic.sub n'8 (0 : ℝ) s'3 (Algebra.sum_eq (.leaf n'6) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'12)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'6 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'15 s'12)) (Symbolic.parts_real ((1 / 2) : ℝ) n'6 (Eq.refl n'12))) (Tower.shift 0 (Tower.shift 1 (Tower.up s'5 s'16))) (Symbolic.ne_zero_re (0 : ℝ) n'11 (0 : ℝ) s'8) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'12 (0 : ℝ) (1 : ℝ) n'11 (0 : ℝ) s'10 s'11 (Algebra.sum_eq (.leaf n'11) (.sub (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (.atom 0)) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'13) s'12))) (Symbolic.ne_zero_re (0 : ℝ) n'13 (0 : ℝ) s'8) (Symbolic.log_plain n'13 s'14 (Algebra.sum_eq (.leaf n'11) (.add (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0)) (.nat 0)) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'13)) (Symbolic.sub n'13 (0 : ℝ) s'16 (Algebra.sum_eq (.leaf n'11) (.sub (.atom 0) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0))) (.mul (.div (.nat 3) (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'14) s'12)
  have s'18 := (Has.mono ⟨false, false, true⟩ (Has.exp n'6) rfl : Has _ n'11)
  have s'19 := ((And.intro (Has.ne s'18 rfl) True.intro) :)
  exact Tower.equals (Tower.shift 0 (Tower.quotient s'4 s'17 (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.mul (Has.const (.div (.nat 3) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((3 / 2) : ℝ)) s'18) rfl : Has _ n'14) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'6 (0 : ℝ) n'14 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'11) [0] (.div (.nat 1) (.mul (.div (.nat 3) (.nat 2)) (.atom 0))) (.mul (.div (.nat 2) (.nat 3)) (.zpow (.atom 0) (-1))) s'19 (by decide +kernel) : _ = n'16) (Algebra.product_eq (.leaf n'11) [0] (.div (.nat 0) (.mul (.div (.nat 3) (.nat 2)) (.atom 0))) (.nat 0) s'19 (by decide +kernel) : _ = (0 : ℝ)) s'15 s'12))) (Symbolic.parts_real n'16 n'6 (Algebra.product_eq (.leaf n'11) [0] (.mul (.mul (.div (.nat 2) (.nat 3)) (.zpow (.atom 0) (-1))) (.atom 0)) (.div (.nat 2) (.nat 3)) s'19 (by decide +kernel) : _ = ((2 / 3) : ℝ))) (Iff.mp (Compare.sub_eq ((2 / 3) : ℝ) ((2 / 3) : ℝ)) (Has.eq_zero (Has.congr s'13 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.div (.nat 2) (.nat 3)) (.div (.nat 2) (.nat 3))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) (Has.eq_zero s'13 rfl)

end Eml.Records.twoThirds

-- -2/3
namespace Eml.Records.negTwoThirds

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml one (eml (eml one one) (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml one one) one)))) (eml one one))) (eml (eml (eml one one) one) one)) one))) (eml one one)

theorem correct :
    tree.eval [] = .real (-2 / 3) := by
  let p' : List ℂ := []
  let n'7 : ℝ := exp 1
  let n'10 : ℝ := exp n'7
  let n'11 : ℝ := -1 * n'10
  let n'12 : ℝ := -2 * n'10
  let n'13 : ℝ := 3 * n'10
  let n'14 : ℝ := n'10 ^ (-1 : Int)
  let n'15 : ℝ := 1 / 3 * n'14
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (True.intro :)
  have s'3 := Tower.up s'1 (Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'7) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'7))
  have s'4 := Tower.shift 1 s'3
  have s'5 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'6 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'7 := Symbolic.angle_pos (Has.pos s'5 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'6 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
  have s'8 := Has.eq_zero s'6 rfl
  have s'9 := Tower.shift 0 s'1
  have s'10 := Has.ne s'5 rfl
  have s'11 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'10
  have s'12 := Symbolic.log_plain (1 : ℝ) s'7 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
  have s'13 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'14 := (Algebra.sum_eq (.leaf n'7) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'7)
  have s'15 := Symbolic.parts_real (1 : ℝ) n'7 (Algebra.product_eq (.leaf n'10) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'10)
  have s'16 := (Has.mono ⟨false, false, true⟩ (Has.exp n'7) rfl : Has _ n'10)
  have s'17 := ((And.intro (Has.ne s'16 rfl) True.intro) :)
  have s'18 := Tower.quotient s'3 (Tower.difference s'4 (Tower.shift 0 (Tower.quotient (Tower.up (Tower.quotient s'3 (Tower.difference (Tower.up_negInf (Tower.special_right s'3 (Tower.log_zero s'1 (Tower.ln (Tower.one p') s'7 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'8 s'8)) rfl .negInf rfl)) s'9 s'11 s'12 (Symbolic.sub (1 : ℝ) (0 : ℝ) (Symbolic.parts_plain (0 : ℝ) (0 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 1)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) s'13)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'7 (0 : ℝ) ((-1) : ℝ) (0 : ℝ) (0 : ℝ) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.neg (.nat 1))) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.neg (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'14 s'13)) (Symbolic.parts_real ((-1) : ℝ) n'7 (Eq.refl n'11))) (Tower.shift 0 (Tower.shift 1 (Tower.up s'4 s'15))) (Symbolic.ne_zero_re (0 : ℝ) n'10 (0 : ℝ) s'10) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'11 (0 : ℝ) (1 : ℝ) n'10 (0 : ℝ) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) (Algebra.sum_eq (.leaf n'10) (.sub (.mul (.neg (.nat 1)) (.atom 0)) (.atom 0)) (.mul (.neg (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'12) s'13))) (Symbolic.ne_zero_re (0 : ℝ) n'12 (0 : ℝ) s'10) (Symbolic.log_plain n'12 s'7 (Algebra.sum_eq (.leaf n'10) (.add (.mul (.neg (.nat 2)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'12)) (Symbolic.sub n'12 (0 : ℝ) s'15 (Algebra.sum_eq (.leaf n'10) (.sub (.atom 0) (.mul (.neg (.nat 2)) (.atom 0))) (.mul (.nat 3) (.atom 0)) (by decide +kernel) : _ = n'13) s'13)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.mul (Has.const (.nat 3) ⟨false, false, true⟩ (by decide +kernel) : Has _ (3 : ℝ)) s'16) rfl : Has _ n'13) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'7 (0 : ℝ) n'13 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'10) [0] (.div (.nat 1) (.mul (.nat 3) (.atom 0))) (.mul (.div (.nat 1) (.nat 3)) (.zpow (.atom 0) (-1))) s'17 (by decide +kernel) : _ = n'15) (Algebra.product_eq (.leaf n'10) [0] (.div (.nat 0) (.mul (.nat 3) (.atom 0))) (.nat 0) s'17 (by decide +kernel) : _ = (0 : ℝ)) s'14 s'13)
  exact Tower.equals (Tower.difference s'18 s'9 s'11 s'12 (Symbolic.sub (1 : ℝ) (0 : ℝ) (Symbolic.parts_real n'15 n'7 (Algebra.product_eq (.leaf n'10) [0] (.mul (.mul (.div (.nat 1) (.nat 3)) (.zpow (.atom 0) (-1))) (.atom 0)) (.div (.nat 1) (.nat 3)) s'17 (by decide +kernel) : _ = ((1 / 3) : ℝ))) (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.div (.nat 1) (.nat 3)) (.nat 1)) (.div (.neg (.nat 2)) (.nat 3)) (by decide +kernel) : _ = ((-2 / 3) : ℝ)) s'13)) (Symbolic.parts_plain ((-2 / 3) : ℝ) (0 : ℝ)) (Iff.mp (Compare.sub_eq ((-2 / 3) : ℝ) ((-2 / 3) : ℝ)) (Has.eq_zero (Has.congr s'6 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.div (.neg (.nat 2)) (.nat 3)) (.div (.neg (.nat 2)) (.nat 3))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) s'8

end Eml.Records.negTwoThirds

-- -2/3
namespace Eml.Records.finiteNegTwoThirds

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml one (eml (eml one one) (eml (eml (eml one (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one))) (eml (eml (eml one one) one) one)) one))) (eml one one)

theorem correct :
    tree.eval [] = .real (-2 / 3) := by
  let p' : List ℂ := []
  let n'7 : ℝ := exp 1
  let n'9 : ℝ := n'7 + -1
  let n'11 : ℝ := exp n'7
  let n'12 : ℝ := -1 * n'11
  let n'13 : ℝ := -2 * n'11
  let n'14 : ℝ := 3 * n'11
  let n'15 : ℝ := n'11 ^ (-1 : Int)
  let n'16 : ℝ := 1 / 3 * n'15
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (True.intro :)
  have s'3 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'7) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'7)
  have s'4 := Tower.up s'1 s'3
  have s'5 := Tower.shift 1 s'4
  have s'6 := Tower.shift 0 s'1
  have s'7 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'8 := Has.ne s'7 rfl
  have s'9 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'8
  have s'10 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'11 := Symbolic.angle_pos (Has.pos s'7 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'10 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
  have s'12 := Symbolic.log_plain (1 : ℝ) s'11 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
  have s'13 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'14 := (Algebra.sum_eq (.leaf n'7) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'7)
  have s'15 := Symbolic.parts_real (1 : ℝ) n'7 (Algebra.product_eq (.leaf n'11) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'11)
  have s'16 := (Has.mono ⟨false, false, true⟩ (Has.exp n'7) rfl : Has _ n'11)
  have s'17 := ((And.intro (Has.ne s'16 rfl) True.intro) :)
  have s'18 := Tower.difference (Tower.quotient s'4 (Tower.difference s'5 (Tower.shift 0 (Tower.quotient (Tower.up (Tower.quotient s'4 (Tower.difference (Tower.exp_ln (Tower.difference s'1 s'6 s'9 s'12 (Symbolic.sub (1 : ℝ) (0 : ℝ) s'3 (Algebra.sum_eq (.leaf n'7) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'9) s'13))) (Tower.shift 0 s'5) (Symbolic.ne_zero_re (0 : ℝ) n'7 (0 : ℝ) s'8) (Symbolic.log_plain n'7 s'11 (Algebra.sum_eq (.leaf n'7) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'7)) (Symbolic.sub n'7 (0 : ℝ) (Symbolic.parts_plain n'9 (0 : ℝ)) (Algebra.sum_eq (.leaf n'7) (.sub (.add (.atom 0) (.neg (.nat 1))) (.atom 0)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) s'13)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'7 (0 : ℝ) ((-1) : ℝ) (0 : ℝ) (0 : ℝ) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.neg (.nat 1))) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.neg (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'14 s'13)) (Symbolic.parts_real ((-1) : ℝ) n'7 (Eq.refl n'12))) (Tower.shift 0 (Tower.shift 1 (Tower.up s'5 s'15))) (Symbolic.ne_zero_re (0 : ℝ) n'11 (0 : ℝ) s'8) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'12 (0 : ℝ) (1 : ℝ) n'11 (0 : ℝ) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) (Algebra.sum_eq (.leaf n'11) (.sub (.mul (.neg (.nat 1)) (.atom 0)) (.atom 0)) (.mul (.neg (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'13) s'13))) (Symbolic.ne_zero_re (0 : ℝ) n'13 (0 : ℝ) s'8) (Symbolic.log_plain n'13 s'11 (Algebra.sum_eq (.leaf n'11) (.add (.mul (.neg (.nat 2)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'13)) (Symbolic.sub n'13 (0 : ℝ) s'15 (Algebra.sum_eq (.leaf n'11) (.sub (.atom 0) (.mul (.neg (.nat 2)) (.atom 0))) (.mul (.nat 3) (.atom 0)) (by decide +kernel) : _ = n'14) s'13)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.mul (Has.const (.nat 3) ⟨false, false, true⟩ (by decide +kernel) : Has _ (3 : ℝ)) s'16) rfl : Has _ n'14) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'7 (0 : ℝ) n'14 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'11) [0] (.div (.nat 1) (.mul (.nat 3) (.atom 0))) (.mul (.div (.nat 1) (.nat 3)) (.zpow (.atom 0) (-1))) s'17 (by decide +kernel) : _ = n'16) (Algebra.product_eq (.leaf n'11) [0] (.div (.nat 0) (.mul (.nat 3) (.atom 0))) (.nat 0) s'17 (by decide +kernel) : _ = (0 : ℝ)) s'14 s'13)) s'6 s'9 s'12 (Symbolic.sub (1 : ℝ) (0 : ℝ) (Symbolic.parts_real n'16 n'7 (Algebra.product_eq (.leaf n'11) [0] (.mul (.mul (.div (.nat 1) (.nat 3)) (.zpow (.atom 0) (-1))) (.atom 0)) (.div (.nat 1) (.nat 3)) s'17 (by decide +kernel) : _ = ((1 / 3) : ℝ))) (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.div (.nat 1) (.nat 3)) (.nat 1)) (.div (.neg (.nat 2)) (.nat 3)) (by decide +kernel) : _ = ((-2 / 3) : ℝ)) s'13)
  exact Tower.equals s'18 (Symbolic.parts_plain ((-2 / 3) : ℝ) (0 : ℝ)) (Iff.mp (Compare.sub_eq ((-2 / 3) : ℝ) ((-2 / 3) : ℝ)) (Has.eq_zero (Has.congr s'10 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.div (.neg (.nat 2)) (.nat 3)) (.div (.neg (.nat 2)) (.nat 3))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) (Has.eq_zero s'10 rfl)

end Eml.Records.finiteNegTwoThirds

-- 3
namespace Eml.Records.three

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml one (eml (eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one))) one)) (eml one one)) one)

theorem correct :
    tree.eval [] = .real 3 := by
  let p' : List ℂ := []
  have s'1 := Rules.exp_of_val (Rules.one p')
  exact Yields.eval_eq (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 2) (.nat 1)) (.nat 3) (by decide +kernel) : _ = (3 : ℝ))))

end Eml.Records.three

-- 1/3
namespace Eml.Records.oneThird

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml one (eml (eml one one) (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml one one) one)))) (eml one one))) (eml (eml (eml one one) one) one)) one))) one

theorem correct :
    tree.eval [] = .real (1 / 3) := by
  let p' : List ℂ := []
  let n'5 : ℝ := exp 1
  let n'8 : ℝ := exp n'5
  let n'9 : ℝ := -1 * n'8
  let n'10 : ℝ := -2 * n'8
  let n'11 : ℝ := 3 * n'8
  let n'12 : ℝ := n'8 ^ (-1 : Int)
  let n'13 : ℝ := 1 / 3 * n'12
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (True.intro :)
  have s'3 := Tower.up s'1 (Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'5) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'5))
  have s'4 := Tower.shift 1 s'3
  have s'5 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'6 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'7 := Symbolic.angle_pos (Has.pos s'5 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'6 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
  have s'8 := Has.eq_zero s'6 rfl
  have s'9 := Has.ne s'5 rfl
  have s'10 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'11 := (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'5)
  have s'12 := Symbolic.parts_real (1 : ℝ) n'5 (Algebra.product_eq (.leaf n'8) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'8)
  have s'13 := (Has.mono ⟨false, false, true⟩ (Has.exp n'5) rfl : Has _ n'8)
  have s'14 := ((And.intro (Has.ne s'13 rfl) True.intro) :)
  have s'15 := Tower.quotient s'3 (Tower.difference s'4 (Tower.shift 0 (Tower.quotient (Tower.up (Tower.quotient s'3 (Tower.difference (Tower.up_negInf (Tower.special_right s'3 (Tower.log_zero s'1 (Tower.ln (Tower.one p') s'7 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'8 s'8)) rfl .negInf rfl)) (Tower.shift 0 s'1) (Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'9) (Symbolic.log_plain (1 : ℝ) s'7 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) (Symbolic.parts_plain (0 : ℝ) (0 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 1)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) s'10)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'5 (0 : ℝ) ((-1) : ℝ) (0 : ℝ) (0 : ℝ) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.neg (.nat 1))) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.neg (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'11 s'10)) (Symbolic.parts_real ((-1) : ℝ) n'5 (Eq.refl n'9))) (Tower.shift 0 (Tower.shift 1 (Tower.up s'4 s'12))) (Symbolic.ne_zero_re (0 : ℝ) n'8 (0 : ℝ) s'9) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'9 (0 : ℝ) (1 : ℝ) n'8 (0 : ℝ) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) (Algebra.sum_eq (.leaf n'8) (.sub (.mul (.neg (.nat 1)) (.atom 0)) (.atom 0)) (.mul (.neg (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'10) s'10))) (Symbolic.ne_zero_re (0 : ℝ) n'10 (0 : ℝ) s'9) (Symbolic.log_plain n'10 s'7 (Algebra.sum_eq (.leaf n'8) (.add (.mul (.neg (.nat 2)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'10)) (Symbolic.sub n'10 (0 : ℝ) s'12 (Algebra.sum_eq (.leaf n'8) (.sub (.atom 0) (.mul (.neg (.nat 2)) (.atom 0))) (.mul (.nat 3) (.atom 0)) (by decide +kernel) : _ = n'11) s'10)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.mul (Has.const (.nat 3) ⟨false, false, true⟩ (by decide +kernel) : Has _ (3 : ℝ)) s'13) rfl : Has _ n'11) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'5 (0 : ℝ) n'11 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'8) [0] (.div (.nat 1) (.mul (.nat 3) (.atom 0))) (.mul (.div (.nat 1) (.nat 3)) (.zpow (.atom 0) (-1))) s'14 (by decide +kernel) : _ = n'13) (Algebra.product_eq (.leaf n'8) [0] (.div (.nat 0) (.mul (.nat 3) (.atom 0))) (.nat 0) s'14 (by decide +kernel) : _ = (0 : ℝ)) s'11 s'10)
  exact Tower.equals (Tower.shift 0 s'15) (Symbolic.parts_real n'13 n'5 (Algebra.product_eq (.leaf n'8) [0] (.mul (.mul (.div (.nat 1) (.nat 3)) (.zpow (.atom 0) (-1))) (.atom 0)) (.div (.nat 1) (.nat 3)) s'14 (by decide +kernel) : _ = ((1 / 3) : ℝ))) (Iff.mp (Compare.sub_eq ((1 / 3) : ℝ) ((1 / 3) : ℝ)) (Has.eq_zero (Has.congr s'6 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.div (.nat 1) (.nat 3)) (.div (.nat 1) (.nat 3))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) s'8

end Eml.Records.oneThird

-- 4
namespace Eml.Records.four

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml one (eml (eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one))) one)) (eml one one))) one)) (eml one one)) one)

theorem correct :
    tree.eval [] = .real 4 := by
  let p' : List ℂ := []
  have s'1 := Rules.exp_of_val (Rules.one p')
  exact Yields.eval_eq (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 2) (.nat 1)) (.nat 3) (by decide +kernel) : _ = (3 : ℝ)))) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 3) (.nat 1)) (.nat 4) (by decide +kernel) : _ = (4 : ℝ))))

end Eml.Records.four

-- -i
namespace Eml.Records.negI

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)) (eml (eml one (eml one (eml (eml one (eml one (eml one (eml (eml one one) one)))) (eml (eml (eml one one) one) one)))) one)) one) one

theorem correct :
    tree.eval [] = .num ⟨0, -1⟩ := by
  let p' : List ℂ := []
  let n'4 : ℝ := exp 1
  let n'5 : ℝ := n'4 + -1
  let n'6 : ℝ := n'4 + -2
  let n'10 : ℝ := exp n'4
  let n'11 : ℝ := -1 * n'10
  let n'14 : ℝ := -1 * π
  let n'15 : ℝ := 2 * π
  let n'16 : ℝ := π ^ (-1 : Int)
  let n'17 : ℝ := -1 * n'16
  let n'18 : ℝ := 1 / 2 * π
  let n'19 : ℝ := -1 / 2 * π
  let n'22 : ℝ := -2 * π
  let n'23 : ℝ := 3 / 2 * π
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (True.intro :)
  have s'3 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'4) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'4)
  have s'4 := Tower.up s'1 s'3
  have s'5 := Tower.shift 0 s'1
  have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'7 := Has.ne s'6 rfl
  have s'8 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'7
  have s'9 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
  have s'10 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'11 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'12 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'13 := Symbolic.angle_pos (Has.pos s'6 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'12 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
  have s'14 := (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ))
  have s'15 := (Algebra.sum_eq (.leaf n'4) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'4)
  have s'16 := Has.eq_zero s'12 rfl
  have s'17 := (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ))
  have s'18 := (Has.mono ⟨true, false, false⟩ (Has.mul s'17 (Has.mono ⟨false, false, true⟩ (Has.exp n'4) rfl : Has _ n'10)) rfl : Has _ n'11)
  have s'19 := (Has.mono ⟨false, false, true⟩ Has.pi rfl : Has _ (π : ℝ))
  have s'20 := (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'21 := (Algebra.sum_eq (.leaf n'4) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'22 := ((And.intro (Has.ne s'19 rfl) True.intro) :)
  have s'23 := Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'4 (Tower.difference s'1 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'4 s'5 s'8 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'4 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'9 s'10 (Algebra.sum_eq (.leaf n'4) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'5) s'11)) (Symbolic.ne_zero_re (0 : ℝ) n'5 (0 : ℝ) s'7)) s'5 s'8 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'5 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'9 s'10 (Algebra.sum_eq (.leaf n'4) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'6) s'11))) (Symbolic.ne_zero_re (0 : ℝ) n'6 (0 : ℝ) s'7) (Symbolic.log_plain n'6 s'13 (Algebra.sum_eq (.leaf n'4) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'6)) (Symbolic.sub n'6 (0 : ℝ) s'3 (Algebra.sum_eq (.leaf n'4) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'11)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne s'14 rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'4 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'15 s'11)) (Symbolic.ne_zero_re (0 : ℝ) n'4 (0 : ℝ) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl))) (Tower.shift 0 (Tower.quotient s'4 (Tower.difference s'1 (Tower.difference (Tower.up_negInf (Tower.special_right s'4 (Tower.log_zero s'1 (Tower.ln (Tower.one p') s'13 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'16 s'16)) rfl .negInf rfl)) (Tower.shift 0 (Tower.shift 1 (Tower.up (Tower.shift 1 s'4) (Symbolic.parts_real (1 : ℝ) n'4 (Algebra.product_eq (.leaf n'10) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'10))))) (Symbolic.ne_zero_re (0 : ℝ) n'10 (0 : ℝ) s'7) (Symbolic.log_plain n'10 s'13 (Algebra.sum_eq (.leaf n'10) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'10)) (Symbolic.sub n'10 (0 : ℝ) (Symbolic.parts_plain (0 : ℝ) (0 : ℝ)) (Algebra.sum_eq (.leaf n'10) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'11) s'11)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne s'18 rfl)) (Symbolic.log_turned (0 : ℝ) (0 : ℝ) (Symbolic.exp_neg_axis (Has.neg' s'18 rfl) (Eq.trans (Congr.unary log (Algebra.sum_eq (.leaf n'10) (.neg (.mul (.neg (.nat 1)) (.atom 0))) (.atom 0) (by decide +kernel) : _ = n'10)) (Rewrites.log_exp n'4))) (Algebra.sum_eq (.leaf n'4) (.add (.nat 0) (.atom 0)) (.atom 0) (by decide +kernel) : _ = n'4) (Algebra.whole (.nat 0) (0) (by decide +kernel)) (Eq.trans (Congr.sub (Eq.refl ((0 + π) : ℝ)) (Algebra.product_eq (.leaf (π : ℝ)) [] (.mul (.mul (.nat 2) (.nat 0)) (.atom 0)) (.nat 0) s'2 (by decide +kernel) : _ = (0 : ℝ))) (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.add (.nat 0) (.atom 0)) (.nat 0)) (.atom 0) (by decide +kernel) : _ = (π : ℝ))) (Iff.mp (Compare.sub_pos ((-π) : ℝ) (π : ℝ)) (Has.pos (Has.congr (Has.mono ⟨false, false, true⟩ (Has.mul s'14 s'19) rfl : Has _ n'15) (Eq.symm (Eq.trans (Congr.sub (Eq.refl (π : ℝ)) (Algebra.sum_eq (.leaf (π : ℝ)) (.neg (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'14)) (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.atom 0) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.nat 2) (.atom 0)) (by decide +kernel) : _ = n'15)))) rfl)) (Iff.mp (Compare.sub_nonneg (π : ℝ) (π : ℝ)) (Has.nonneg (Has.congr s'12 (Eq.symm s'20)) rfl))) (Symbolic.sub n'4 (π : ℝ) s'3 s'21 (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'14))) (Symbolic.ne_zero_im (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨true, false, false⟩ (Has.mul s'17 s'19) rfl : Has _ n'14) rfl)) (Symbolic.div_imag (1 : ℝ) (0 : ℝ) n'4 (0 : ℝ) n'14 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf (π : ℝ)) [0] (.div (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.nat 0) s'22 (by decide +kernel) : _ = (0 : ℝ)) (Eq.trans (Congr.mul (Eq.refl ((-1) : ℝ)) (Algebra.product_eq (.leaf (π : ℝ)) [0] (.div (.nat 1) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1))) s'22 (by decide +kernel) : _ = n'17)) (Algebra.product_eq (.leaf (π : ℝ)) [0] (.mul (.neg (.nat 1)) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1)))) (.zpow (.atom 0) (-1)) s'22 (by decide +kernel) : _ = n'16)) s'15 s'11))) (Symbolic.ne_zero_im (0 : ℝ) n'4 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.zpow s'19 (-1)) rfl : Has _ n'16) rfl)) (Symbolic.div_imag ((1 / 2) : ℝ) (0 : ℝ) n'4 (0 : ℝ) n'16 n'4 (0 : ℝ) (Algebra.product_eq (.leaf (π : ℝ)) [0] (.div (.nat 0) (.zpow (.atom 0) (-1))) (.nat 0) s'22 (by decide +kernel) : _ = (0 : ℝ)) (Eq.trans (Congr.mul (Eq.refl ((-1) : ℝ)) (Algebra.product_eq (.leaf (π : ℝ)) [0] (.div (.div (.nat 1) (.nat 2)) (.zpow (.atom 0) (-1))) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'22 (by decide +kernel) : _ = n'18)) (Algebra.product_eq (.leaf (π : ℝ)) [] (.mul (.neg (.nat 1)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0))) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0)) s'2 (by decide +kernel) : _ = n'19)) s'21 s'11)
  have s'24 := Algebra.whole (.neg (.nat 1)) (-1) (by decide +kernel)
  have s'25 := Iff.mp (Compare.sub_eq n'19 ((n'23 + 2 * -1 * π) : ℝ)) (Has.eq_zero (Has.congr s'12 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'19) (Eq.trans (Congr.add (Eq.refl n'23) (Algebra.product_eq (.leaf (π : ℝ)) [] (.mul (.mul (.nat 2) (.neg (.nat 1))) (.atom 0)) (.mul (.neg (.nat 2)) (.atom 0)) s'2 (by decide +kernel) : _ = n'22)) (Algebra.sum_eq (.leaf (π : ℝ)) (.add (.mul (.div (.nat 3) (.nat 2)) (.atom 0)) (.mul (.neg (.nat 2)) (.atom 0))) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'19))) (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0)) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)
  have s'26 := (Algebra.product_eq (.leaf (π : ℝ)) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'2 (by decide +kernel) : _ = n'18)
  have s'27 := Iff.mp (Compare.sub_eq n'23 ((π + π / 2) : ℝ)) (Has.eq_zero (Has.congr s'12 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'23) (Eq.trans (Congr.add (Eq.refl (π : ℝ)) s'26) (Algebra.sum_eq (.leaf (π : ℝ)) (.add (.atom 0) (.mul (.div (.nat 1) (.nat 2)) (.atom 0))) (.mul (.div (.nat 3) (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'23))) (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.mul (.div (.nat 3) (.nat 2)) (.atom 0)) (.mul (.div (.nat 3) (.nat 2)) (.atom 0))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)
  have s'28 := Iff.mp (Compare.sub_eq (π : ℝ) ((n'18 + π / 2) : ℝ)) (Has.eq_zero (Has.congr s'12 (Eq.symm (Eq.trans (Congr.sub (Eq.refl (π : ℝ)) (Eq.trans (Congr.add (Eq.refl n'18) s'26) (Algebra.sum_eq (.leaf (π : ℝ)) (.add (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0))) (.atom 0) (by decide +kernel) : _ = (π : ℝ)))) s'20))) rfl)
  have s'29 := Iff.mp (Compare.sub_eq n'18 ((0 + π / 2) : ℝ)) (Has.eq_zero (Has.congr s'12 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'18) (Eq.trans (Congr.add (Eq.refl (0 : ℝ)) s'26) (Algebra.sum_eq (.leaf (π : ℝ)) (.add (.nat 0) (.mul (.div (.nat 1) (.nat 2)) (.atom 0))) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'18))) (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)
  have s'30 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.neg (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'31 := Eq.trans (Rewrites.cos_turns n'19 n'23 ((-1) : ℝ) (-1) s'24 s'25) (Eq.trans (Rewrites.cos_quarter n'23 (π : ℝ) s'27) (Eq.trans (Congr.neg (Eq.trans (Rewrites.sin_quarter (π : ℝ) n'18 s'28) (Eq.trans (Rewrites.cos_quarter n'18 (0 : ℝ) s'29) (Eq.trans (Congr.neg (Rewrites.sin_at_zero (0 : ℝ) s'16)) s'30)))) s'30))
  have s'32 := Eq.trans (Rewrites.sin_turns n'19 n'23 ((-1) : ℝ) (-1) s'24 s'25) (Eq.trans (Rewrites.sin_quarter n'23 (π : ℝ) s'27) (Eq.trans (Rewrites.cos_quarter (π : ℝ) n'18 s'28) (Congr.neg (Eq.trans (Rewrites.sin_quarter n'18 (0 : ℝ) s'29) (Rewrites.cos_at_zero (0 : ℝ) s'16)))))
  have s'33 := Rewrites.exp_at_zero (0 : ℝ) s'16
  exact Tower.equals (Tower.shift 0 (Tower.shift 1 (Tower.up s'23 (Symbolic.parts_plain (0 : ℝ) n'19)))) (Symbolic.parts (1 : ℝ) (0 : ℝ) (0 : ℝ) n'19 (Eq.trans (Congr.mul (Eq.trans (Congr.sub (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) s'31) (Algebra.sum_eq (.leaf (0 : ℝ)) (.mul (.nat 1) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Eq.trans (Congr.mul (Eq.refl (0 : ℝ)) s'32) (Algebra.sum_eq (.leaf (0 : ℝ)) (.mul (.nat 0) (.neg (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) s'11) s'33) (Algebra.sum_eq (.leaf (0 : ℝ)) (.mul (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Eq.trans (Congr.mul (Eq.trans (Congr.add (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) s'32) (Algebra.sum_eq (.leaf (0 : ℝ)) (.mul (.nat 1) (.neg (.nat 1))) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ))) (Eq.trans (Congr.mul (Eq.refl (0 : ℝ)) s'31) (Algebra.sum_eq (.leaf (0 : ℝ)) (.mul (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.neg (.nat 1)) (.nat 0)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ))) s'33) (Algebra.sum_eq (.leaf (0 : ℝ)) (.mul (.neg (.nat 1)) (.nat 1)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)))) s'16 (Iff.mp (Compare.sub_eq ((-1) : ℝ) ((-1) : ℝ)) (Has.eq_zero (Has.congr s'12 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.neg (.nat 1)) (.neg (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl))

end Eml.Records.negI

-- sqrt(2)
namespace Eml.Records.rootTwo

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  let t1 := eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one))
  eml (eml (eml (eml one (eml (eml one t1) one)) (eml (eml one (eml one (eml t1 one))) one)) one) one

theorem correct :
    tree.eval [] = .real (sqrt 2) := by
  let p' : List ℂ := []
  let n'3 : ℝ := log 2
  let n'5 : ℝ := 1 / 2 * n'3
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))
  have s'3 := (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ))
  have s'4 := Has.pos s'3 rfl
  have s'5 := (Algebra.product_eq (.leaf n'3) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'5)
  exact Yields.eval_eq (Rules.val_of_log (Yields.congr (Rules.log_exp (Rules.val_of_log (Yields.congr (Rules.quot (Rules.logflog_of_flog (Rules.flog_of_val s'2)) (Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_log s'2 s'4)))) (Has.ne s'3 rfl)) s'5))) (Eq.symm (Eq.trans (Rewrites.sqrt_positive (2 : ℝ) s'4) (Congr.unary exp s'5)))))

end Eml.Records.rootTwo

-- pi
namespace Eml.Records.pi

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  let t1 := eml (eml one (eml one (eml (eml one (eml (eml one (eml one (eml one (eml (eml one one) one)))) (eml one one))) one))) one
  eml (eml (eml one (eml (eml one (eml one (eml (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)) t1) one) one))) one)) t1) one

theorem correct :
    tree.eval [] = .real π := by
  let p' : List ℂ := []
  let n'4 : ℝ := exp 1
  let n'5 : ℝ := n'4 + -1
  let n'6 : ℝ := n'4 + -2
  let n'11 : ℝ := -1 * π
  let n'12 : ℝ := 2 * π
  let n'13 : ℝ := π ^ (-1 : Int)
  let n'14 : ℝ := -1 * n'13
  let n'15 : ℝ := 1 / 2 * π
  let n'16 : ℝ := -1 / 2 * π
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (True.intro :)
  have s'3 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'4) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'4)
  have s'4 := Tower.up s'1 s'3
  have s'5 := Tower.shift 0 s'1
  have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'7 := Has.ne s'6 rfl
  have s'8 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'7
  have s'9 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
  have s'10 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'11 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'12 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'13 := Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'12 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl))
  have s'14 := Symbolic.angle_pos (Has.pos s'6 rfl) s'13
  have s'15 := (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ))
  have s'16 := (Algebra.sum_eq (.leaf n'4) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'4)
  have s'17 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'18 := Has.eq_zero s'12 rfl
  have s'19 := (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ))
  have s'20 := Has.ne s'19 rfl
  have s'21 := (Has.mono ⟨false, false, true⟩ Has.pi rfl : Has _ (π : ℝ))
  have s'22 := Has.congr s'12 (Eq.symm (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))
  have s'23 := (Algebra.sum_eq (.leaf n'4) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  have s'24 := ((And.intro (Has.ne s'21 rfl) True.intro) :)
  have s'25 := Tower.shift 0 (Tower.quotient s'4 (Tower.difference s'1 (Tower.shift 0 (Tower.quotient s'4 (Tower.difference (Tower.up_negInf (Tower.special_right s'4 (Tower.log_zero s'1 (Tower.ln (Tower.one p') s'14 s'17) (Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'18 s'18)) rfl .negInf rfl)) s'5 s'8 (Symbolic.log_plain (1 : ℝ) s'14 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) (Symbolic.parts_plain (0 : ℝ) (0 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 1)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) s'11)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'20) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'4 (0 : ℝ) ((-1) : ℝ) (0 : ℝ) (0 : ℝ) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.neg (.nat 1))) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.neg (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'16 s'11))) (Symbolic.ne_zero_re (0 : ℝ) n'4 (0 : ℝ) s'20) (Symbolic.log_turned n'4 (0 : ℝ) (Symbolic.exp_neg_axis (Has.neg' s'19 rfl) (Eq.trans (Congr.unary log (Algebra.sum_eq (.leaf (0 : ℝ)) (.neg (.neg (.nat 1))) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) s'13)) (Algebra.sum_eq (.leaf n'4) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'4) (Algebra.whole (.nat 0) (0) (by decide +kernel)) (Eq.trans (Congr.sub (Eq.refl ((0 + π) : ℝ)) (Algebra.product_eq (.leaf (π : ℝ)) [] (.mul (.mul (.nat 2) (.nat 0)) (.atom 0)) (.nat 0) s'2 (by decide +kernel) : _ = (0 : ℝ))) (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.add (.nat 0) (.atom 0)) (.nat 0)) (.atom 0) (by decide +kernel) : _ = (π : ℝ))) (Iff.mp (Compare.sub_pos ((-π) : ℝ) (π : ℝ)) (Has.pos (Has.congr (Has.mono ⟨false, false, true⟩ (Has.mul s'15 s'21) rfl : Has _ n'12) (Eq.symm (Eq.trans (Congr.sub (Eq.refl (π : ℝ)) (Algebra.sum_eq (.leaf (π : ℝ)) (.neg (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'11)) (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.atom 0) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.nat 2) (.atom 0)) (by decide +kernel) : _ = n'12)))) rfl)) (Iff.mp (Compare.sub_nonneg (π : ℝ) (π : ℝ)) (Has.nonneg s'22 rfl))) (Symbolic.sub n'4 (π : ℝ) s'3 s'23 (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'11))) (Symbolic.ne_zero_im (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨true, false, false⟩ (Has.mul s'19 s'21) rfl : Has _ n'11) rfl)) (Symbolic.div_imag (1 : ℝ) (0 : ℝ) n'4 (0 : ℝ) n'11 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf (π : ℝ)) [0] (.div (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.nat 0) s'24 (by decide +kernel) : _ = (0 : ℝ)) (Eq.trans (Congr.mul (Eq.refl ((-1) : ℝ)) (Algebra.product_eq (.leaf (π : ℝ)) [0] (.div (.nat 1) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1))) s'24 (by decide +kernel) : _ = n'14)) (Algebra.product_eq (.leaf (π : ℝ)) [0] (.mul (.neg (.nat 1)) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1)))) (.zpow (.atom 0) (-1)) s'24 (by decide +kernel) : _ = n'13)) s'16 s'11))
  have s'26 := Symbolic.ne_zero_im (0 : ℝ) n'4 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.zpow s'21 (-1)) rfl : Has _ n'13) rfl)
  have s'27 := (Algebra.product_eq (.leaf (π : ℝ)) [0] (.div (.nat 0) (.zpow (.atom 0) (-1))) (.nat 0) s'24 (by decide +kernel) : _ = (0 : ℝ))
  have s'28 := Tower.shift 1 (Tower.up (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'4 (Tower.difference s'1 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'4 s'5 s'8 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'4 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'9 s'10 (Algebra.sum_eq (.leaf n'4) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'5) s'11)) (Symbolic.ne_zero_re (0 : ℝ) n'5 (0 : ℝ) s'7)) s'5 s'8 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'5 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'9 s'10 (Algebra.sum_eq (.leaf n'4) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'6) s'11))) (Symbolic.ne_zero_re (0 : ℝ) n'6 (0 : ℝ) s'7) (Symbolic.log_plain n'6 s'14 (Algebra.sum_eq (.leaf n'4) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'6)) (Symbolic.sub n'6 (0 : ℝ) s'3 (Algebra.sum_eq (.leaf n'4) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'11)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne s'15 rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'4 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'16 s'11)) (Symbolic.ne_zero_re (0 : ℝ) n'4 (0 : ℝ) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl))) s'25 s'26 (Symbolic.div_imag ((1 / 2) : ℝ) (0 : ℝ) n'4 (0 : ℝ) n'13 n'4 (0 : ℝ) s'27 (Eq.trans (Congr.mul (Eq.refl ((-1) : ℝ)) (Algebra.product_eq (.leaf (π : ℝ)) [0] (.div (.div (.nat 1) (.nat 2)) (.zpow (.atom 0) (-1))) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'24 (by decide +kernel) : _ = n'15)) (Algebra.product_eq (.leaf (π : ℝ)) [] (.mul (.neg (.nat 1)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0))) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0)) s'2 (by decide +kernel) : _ = n'16)) s'23 s'11)) (Symbolic.parts_plain (0 : ℝ) n'16))
  have s'29 := Iff.mp (Compare.sub_eq n'15 ((0 + π / 2) : ℝ)) (Has.eq_zero (Has.congr s'12 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'15) (Eq.trans (Congr.add (Eq.refl (0 : ℝ)) (Algebra.product_eq (.leaf (π : ℝ)) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'2 (by decide +kernel) : _ = n'15)) (Algebra.sum_eq (.leaf (π : ℝ)) (.add (.nat 0) (.mul (.div (.nat 1) (.nat 2)) (.atom 0))) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'15))) (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)
  have s'30 := Eq.trans (Rewrites.cos_quarter n'15 (0 : ℝ) s'29) (Eq.trans (Congr.neg (Rewrites.sin_at_zero (0 : ℝ) s'18)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.neg (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))
  have s'31 := Eq.trans (Rewrites.sin_quarter n'15 (0 : ℝ) s'29) (Rewrites.cos_at_zero (0 : ℝ) s'18)
  have s'32 := Rewrites.exp_at_zero (0 : ℝ) s'18
  have s'33 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.mul (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  exact Tower.equals (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'4 (Tower.shift 0 s'28) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) n'16 s'7) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'4 (0 : ℝ) (1 : ℝ) (0 : ℝ) n'16 s'9 s'10 s'16 (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.nat 0) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0))) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'15))) (Symbolic.ne_zero_re (0 : ℝ) n'4 n'15 s'7)) s'25 s'26 (Symbolic.div_imag (1 : ℝ) (0 : ℝ) n'4 n'15 n'13 n'4 (0 : ℝ) s'27 (Congr.mul (Eq.refl ((-1) : ℝ)) (Algebra.product_eq (.leaf (π : ℝ)) [0] (.div (.nat 1) (.zpow (.atom 0) (-1))) (.atom 0) s'24 (by decide +kernel) : _ = (π : ℝ))) s'23 (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (.nat 0)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'15)))) (Symbolic.parts (0 : ℝ) n'11 (0 : ℝ) n'15 (Eq.trans (Congr.mul (Eq.trans (Congr.sub (Eq.trans (Congr.mul (Eq.refl (0 : ℝ)) s'30) (Algebra.sum_eq (.leaf (0 : ℝ)) (.mul (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Eq.trans (Congr.mul (Eq.refl n'11) s'31) (Algebra.product_eq (.leaf (π : ℝ)) [] (.mul (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (.mul (.neg (.nat 1)) (.atom 0)) s'2 (by decide +kernel) : _ = n'11))) (Algebra.sum_eq (.leaf (π : ℝ)) (.sub (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.atom 0) (by decide +kernel) : _ = (π : ℝ))) s'32) (Algebra.product_eq (.leaf (π : ℝ)) [] (.mul (.atom 0) (.nat 1)) (.atom 0) s'2 (by decide +kernel) : _ = (π : ℝ))) (Eq.trans (Congr.mul (Eq.trans (Congr.add (Eq.trans (Congr.mul (Eq.refl (0 : ℝ)) s'31) s'33) (Eq.trans (Congr.mul (Eq.refl n'11) s'30) (Algebra.product_eq (.leaf (π : ℝ)) [] (.mul (.mul (.neg (.nat 1)) (.atom 0)) (.nat 0)) (.nat 0) s'2 (by decide +kernel) : _ = (0 : ℝ)))) s'17) s'32) s'33)) (Iff.mp (Compare.sub_eq (π : ℝ) (π : ℝ)) (Has.eq_zero s'22 rfl)) s'18

end Eml.Records.pi

-- -x
namespace Eml.Records.neg

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml one (eml one (eml one (eml (eml one one) one)))) (eml (var 0) one)

theorem correct (x : ℝ) :
    tree.eval [x] = .real (-x) := by
  let p' : List ℂ := [x]
  let n'6 : ℝ := -1 * x
  let n'7 : ℝ := exp 1
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
  have s'3 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'4 := Symbolic.angle_pos (Has.pos s'2 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'3 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
  have s'5 := Has.eq_zero s'3 rfl
  exact Tower.equals (Tower.difference (Tower.up_negInf (Tower.special_right (Tower.up s'1 (Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'7) [] (.mul (.nat 1) (.atom 0)) (.atom 0) (True.intro :) (by decide +kernel) : _ = n'7))) (Tower.log_zero s'1 (Tower.ln (Tower.one p') s'4 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'5 s'5)) rfl .negInf rfl)) (Tower.shift 0 (Tower.up (Tower.var p' 0 x rfl (Eq.refl x)) (Symbolic.parts_plain x (0 : ℝ)))) (Symbolic.ne_zero_re (0 : ℝ) x (0 : ℝ) (Has.ne s'2 rfl)) (Symbolic.log_plain x s'4 (Algebra.sum_eq (.leaf x) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = x)) (Symbolic.sub x (0 : ℝ) (Symbolic.parts_plain (0 : ℝ) (0 : ℝ)) (Algebra.sum_eq (.leaf x) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'6) (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) (Symbolic.parts_plain n'6 (0 : ℝ)) (Iff.mp (Compare.sub_eq n'6 ((-x) : ℝ)) (Has.eq_zero (Has.congr s'3 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'6) (Algebra.sum_eq (.leaf x) (.neg (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'6)) (Algebra.sum_eq (.leaf x) (.sub (.mul (.neg (.nat 1)) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) s'5

end Eml.Records.neg

-- 1/x
namespace Eml.Records.inv

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml (eml one (eml one (eml one (eml (eml one one) one)))) (var 0)) one

theorem inhabited : ∃ x : ℝ, x ≠ 0 := by
  refine Exists.intro (1 : ℝ) ?_
  exact Has.ne (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl

theorem correct (x : ℝ) (h1 : x ≠ 0) :
    tree.eval [x] = .real (1 / x) := by
  let p' : List ℂ := [x]
  let n'6 : ℝ := x ^ (-1 : Int)
  let n'7 : ℝ := exp 1
  have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
  have s'2 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
  have s'3 := Has.eq_zero s'2 rfl
  have s'4 := Tower.up (Tower.up_negInf (Tower.special_right (Tower.up s'1 (Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'7) [] (.mul (.nat 1) (.atom 0)) (.atom 0) (True.intro :) (by decide +kernel) : _ = n'7))) (Tower.log_zero s'1 (Tower.ln (Tower.one p') (Symbolic.angle_pos (Has.pos (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'2 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'3 s'3)) rfl .negInf rfl)) (Symbolic.parts_plain (0 : ℝ) (0 : ℝ))
  have s'5 := Has.ne (Has.mono ⟨true, false, true⟩ (Has.of_ne h1) rfl : Has _ x) rfl
  have s'6 := ((And.intro s'5 True.intro) :)
  have s'7 := (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'6 (by decide +kernel) : _ = n'6)
  have s'8 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
  exact Tower.equals (Tower.shift 0 (Tower.quotient s'4 (Tower.var p' 0 x rfl (Eq.refl x)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'5) (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) x (0 : ℝ) (0 : ℝ) s'7 (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'6 (by decide +kernel) : _ = (0 : ℝ)) s'8 s'8))) (Symbolic.parts_plain n'6 (0 : ℝ)) (Iff.mp (Compare.sub_eq n'6 ((1 / x) : ℝ)) (Has.eq_zero (Has.congr s'2 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'6) s'7) (Algebra.sum_eq (.leaf n'6) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) s'3

end Eml.Records.inv

-- x-1
namespace Eml.Records.pred

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml one (eml (eml one (var 0)) one)) (eml one one)

theorem correct (x : ℝ) :
    tree.eval [x] = .real (x - 1) := by
  let p' : List ℂ := [x]
  let n'3 : ℝ := x + -1
  have s'1 := (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'3)
  exact Yields.eval_eq (Yields.congr (Yields.congr (Rules.sub (Rules.log_of_flog (Rules.flog_of_val (Yields.var p' 0 x rfl))) (Rules.exp_of_val (Rules.one p'))) s'1) (Eq.symm s'1))

end Eml.Records.pred

-- x+1
namespace Eml.Records.succ

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (var 0) one)) one)

theorem correct (x : ℝ) :
    tree.eval [x] = .real (x + 1) := by
  let p' : List ℂ := [x]
  let n'3 : ℝ := x + 1
  exact Yields.eval_eq (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Rules.one p')))) (Rules.exp_of_val (Yields.var p' 0 x rfl))) (Algebra.sum_eq (.leaf x) (.add (.nat 1) (.atom 0)) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'3)))

end Eml.Records.succ

-- x/2
namespace Eml.Records.half

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml one (eml (eml one (var 0)) (eml (eml (eml one (eml one (eml one (eml (eml one one) one)))) (eml (eml (eml one (var 0)) one) one)) one))) one

theorem correct (x : ℝ) :
    tree.eval [x] = .real (x / 2) := by
  let p' : List ℂ := [x]
  obtain c'1 | c'1 := Compare.ne_or_zero x
  · let n'7 : ℝ := 1 / 2 * x
    let n'8 : ℝ := exp 1
    let n'9 : ℝ := x ^ (-1 : Int)
    let n'11 : ℝ := exp n'8
    let n'12 : ℝ := x ^ (-1 : Int) * n'11
    let n'13 : ℝ := -1 * n'12
    let n'14 : ℝ := 2 * n'12
    let n'15 : ℝ := x * n'11 ^ (-1 : Int)
    let n'16 : ℝ := 1 / 2 * n'15
    have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
    have s'2 := (True.intro :)
    have s'3 := Tower.up s'1 (Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'8) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'8))
    have s'4 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'1) rfl : Has _ x)
    have s'5 := Has.ne s'4 rfl
    have s'6 := ((And.intro s'5 True.intro) :)
    have s'7 := (Algebra.sum_eq (.leaf n'8) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'8)
    have s'8 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
    have s'9 := Tower.quotient s'3 (Tower.var p' 0 x rfl (Eq.refl x)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'5) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'8 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'6 (by decide +kernel) : _ = n'9) (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'6 (by decide +kernel) : _ = (0 : ℝ)) s'7 s'8)
    have s'10 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
    have s'11 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
    have s'12 := Symbolic.angle_pos (Has.pos s'10 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'11 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
    have s'13 := Has.eq_zero s'11 rfl
    have s'14 := Symbolic.parts_real n'9 n'8 (Eq.refl n'12)
    have s'15 := Has.ne s'10 rfl
    have s'16 := (Has.mono ⟨false, false, true⟩ (Has.exp n'8) rfl : Has _ n'11)
    have s'17 := And.intro (Has.ne s'16 rfl) True.intro
    have s'18 := ((And.intro s'5 s'17) :)
    exact Tower.equals (Tower.shift 0 (Tower.quotient s'3 (Tower.difference s'9 (Tower.shift 0 (Tower.quotient (Tower.up (Tower.up_negInf (Tower.special_right s'3 (Tower.log_zero s'1 (Tower.ln (Tower.one p') s'12 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'13 s'13)) rfl .negInf rfl)) (Symbolic.parts_plain (0 : ℝ) (0 : ℝ))) (Tower.shift 0 (Tower.shift 1 (Tower.up s'9 s'14))) (Symbolic.ne_zero_re (0 : ℝ) n'12 (0 : ℝ) s'15) (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) n'12 (0 : ℝ) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) (Algebra.sum_eq (.leaf n'12) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'13) s'8))) (Symbolic.ne_zero_re (0 : ℝ) n'13 (0 : ℝ) s'15) (Symbolic.log_plain n'13 s'12 (Algebra.sum_eq (.leaf n'12) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'13)) (Symbolic.sub n'13 (0 : ℝ) s'14 (Algebra.sum_eq (.leaf n'12) (.sub (.atom 0) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.nat 2) (.atom 0)) (by decide +kernel) : _ = n'14) s'8)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.mul (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) (Has.mono ⟨true, false, true⟩ (Has.mul (Has.zpow s'4 (-1)) s'16) rfl : Has _ n'12)) rfl : Has _ n'14) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'8 (0 : ℝ) n'14 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.branch 1 (.leaf x) (.leaf n'11)) [0, 1] (.div (.nat 1) (.mul (.nat 2) (.mul (.zpow (.atom 0) (-1)) (.atom 1)))) (.mul (.div (.nat 1) (.nat 2)) (.mul (.atom 0) (.zpow (.atom 1) (-1)))) s'18 (by decide +kernel) : _ = n'16) (Algebra.product_eq (.branch 1 (.leaf x) (.leaf n'11)) [0, 1] (.div (.nat 0) (.mul (.nat 2) (.mul (.zpow (.atom 0) (-1)) (.atom 1)))) (.nat 0) s'18 (by decide +kernel) : _ = (0 : ℝ)) s'7 s'8))) (Symbolic.parts_real n'16 n'8 (Algebra.product_eq (.branch 1 (.leaf x) (.leaf n'11)) [1] (.mul (.mul (.div (.nat 1) (.nat 2)) (.mul (.atom 0) (.zpow (.atom 1) (-1)))) (.atom 1)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (s'17 :) (by decide +kernel) : _ = n'7)) (Iff.mp (Compare.sub_eq n'7 ((x / 2) : ℝ)) (Has.eq_zero (Has.congr s'11 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'7) (Algebra.product_eq (.leaf x) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'2 (by decide +kernel) : _ = n'7)) (Algebra.sum_eq (.leaf x) (.sub (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) s'13
  · let n'10 : ℝ := exp 1
    have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
    have s'2 := (True.intro :)
    have s'3 := Tower.up s'1 (Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'10) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'10))
    have s'4 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
    have s'5 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
    have s'6 := Rewrites.solve x (0 : ℝ) x (1 : ℝ) (Iff.mp (Compare.sub_eq x ((1 * (x - 0)) : ℝ)) (Has.eq_zero (Has.congr s'4 (Eq.symm (Eq.trans (Congr.sub (Eq.refl x) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = x)) (Algebra.product_eq (.leaf x) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = x))) (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'1) rfl : Has _ x) rfl) (Has.ne s'5 rfl)
    have s'7 := Has.eq_zero s'4 rfl
    have s'8 := Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'7 s'7
    have s'9 := Tower.up_posInf (Tower.log_zero s'3 (Tower.var p' 0 x rfl s'6) s'8)
    have s'10 := Symbolic.parts_plain (0 : ℝ) (0 : ℝ)
    have s'11 := Tower.up (Tower.up_negInf (Tower.special_right s'3 (Tower.log_zero s'1 (Tower.ln (Tower.one p') (Symbolic.angle_pos (Has.pos s'5 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'4 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) s'8) rfl .negInf rfl)) s'10
    exact Tower.equals (Tower.shift 0 (Tower.up_negInf (Tower.special_right s'3 (Tower.special_left (Tower.down_posInf s'9) (Tower.shift 0 (Tower.up_negInf (Tower.special_right s'11 (Tower.shift 0 (Tower.shift 1 (Tower.up_posInf s'9))) rfl .negInf rfl))) .posInf rfl) rfl .negInf rfl))) s'10 (Iff.mp (Compare.sub_eq (0 : ℝ) ((x / 2) : ℝ)) (Has.eq_zero (Has.congr s'4 (Eq.symm (Eq.trans (Congr.sub (Eq.refl (0 : ℝ)) (Eq.trans (Congr.div s'6 (Eq.refl (2 : ℝ))) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) s'7

end Eml.Records.half

-- 2*x
namespace Eml.Records.double

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (var 0) one)) one)

theorem correct (x : ℝ) :
    tree.eval [x] = .real (2 * x) := by
  let p' : List ℂ := [x]
  let n'3 : ℝ := 2 * x
  have s'1 := Rules.exp_of_val (Yields.var p' 0 x rfl)
  exact Yields.eval_eq (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf x) (.add (.atom 0) (.atom 0)) (.mul (.nat 2) (.atom 0)) (by decide +kernel) : _ = n'3)))

end Eml.Records.double

-- sqrt(x)
namespace Eml.Records.sqrt

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)) (eml (eml one (eml one (eml (eml one (var 0)) one))) one)) one) one

theorem inhabited : ∃ x : ℝ, 0 < x := by
  refine Exists.intro (1 : ℝ) ?_
  exact Has.pos (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl

theorem correct (x : ℝ) (h1 : 0 < x) :
    tree.eval [x] = .real (sqrt x) := by
  let p' : List ℂ := [x]
  let n'4 : ℝ := log x
  let n'6 : ℝ := 1 / 2 * n'4
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Has.pos (Has.mono ⟨false, false, true⟩ (Has.of_pos h1) rfl : Has _ x) rfl
  have s'3 := (Algebra.product_eq (.leaf n'4) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'6)
  have s'4 := Yields.congr (Rules.log_exp (Rules.val_of_log (Yields.congr (Rules.quot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) (Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_log (Yields.var p' 0 x rfl) s'2)))) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) s'3))) (Eq.symm (Eq.trans (Rewrites.sqrt_positive x s'2) (Congr.unary exp s'3)))
  exact Yields.eval_eq (Rules.val_of_log s'4)

end Eml.Records.sqrt

-- x^y
namespace Eml.Records.pow

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 1))) one)) (eml one (eml (eml one (var 0)) one))) one)) one) one

theorem inhabited : ∃ x y : ℝ, 0 < x := by
  refine Exists.intro (1 : ℝ) ?_
  refine Exists.intro (2 : ℝ) ?_
  exact Has.pos (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ)) rfl

theorem correct (x y : ℝ) (h1 : 0 < x) :
    tree.eval [x, y] = .real (rpow x y) := by
  let p' : List ℂ := [x, y]
  have s'1 := Has.pos (Has.mono ⟨false, false, true⟩ (Has.of_pos h1) rfl : Has _ x) rfl
  exact Yields.eval_eq (Rules.val_of_log (Yields.congr (Rules.log_exp (Rules.val_of_log (Rules.log_of_flog (Rules.mul (Rules.logflog_of_flog (Rules.flog_of_val (Yields.var p' 1 y rfl))) (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_log (Yields.var p' 0 x rfl) s'1))))))) (Eq.symm (Rewrites.rpow_positive x y s'1))))

end Eml.Records.pow

-- hypot(x, y)
namespace Eml.Records.hypot

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  let t1 := eml one (eml (eml one one) one)
  let t2 := eml one (eml one t1)
  eml (eml t2 (eml (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)) (eml (eml one (eml t2 (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 1))) one)) (eml t1 (eml (var 1) one))) one)) (eml (var 1) one)) one)))) one)) one) one)) one

theorem correct (x y : ℝ) :
    tree.eval [x, y] = .real (hypot x y) := by
  let p' : List ℂ := [x, y]
  obtain c'1 | c'1 := Compare.ne_or_zero x
  · obtain c'2 | c'2 := Compare.ne_or_zero y
    · obtain c'3 | c'3 := Compare.ne_or_zero ((-1 * y + 1) : ℝ)
      · obtain c'4 | c'4 := Compare.ne_or_zero ((log (x ^ 2 + y ^ 2)) : ℝ)
        · let n'6 : ℝ := -1 * y
          let n'7 : ℝ := -1 * y + 1
          let n'8 : ℝ := x ^ 2
          let n'9 : ℝ := y ^ 2
          let n'10 : ℝ := n'8 + n'9
          let n'11 : ℝ := log n'10
          let n'17 : ℝ := 1 / 2 * n'11
          let n'18 : ℝ := exp n'17
          let n'19 : ℝ := exp 1
          let n'21 : ℝ := n'19 + -1
          let n'22 : ℝ := n'19 + -2
          let n'24 : ℝ := x ^ (-1 : Int)
          let n'25 : ℝ := x ^ (-2 : Int)
          let n'26 : ℝ := y ^ (-1 : Int)
          let n'27 : ℝ := y ^ (-1 : Int) * n'7 ^ (-1 : Int)
          let n'28 : ℝ := y * n'7
          let n'29 : ℝ := -1 * y + n'28
          let n'30 : ℝ := -1 * n'9
          let n'31 : ℝ := y + -1 * n'9
          let n'32 : ℝ := -1 * n'11
          let n'33 : ℝ := n'11 ^ (-1 : Int)
          let n'34 : ℝ := -1 * n'33
          let n'35 : ℝ := -1 / 2 * n'11
          have s'1 := Symbolic.parts_plain (1 : ℝ) (0 : ℝ)
          have s'2 := Tower.up (Tower.one p') s'1
          have s'3 := (True.intro :)
          have s'4 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'19) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'19)
          have s'5 := Tower.up s'2 s'4
          have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
          have s'7 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
          have s'8 := Symbolic.angle_pos (Has.pos s'6 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
          have s'9 := Has.eq_zero s'7 rfl
          have s'10 := Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 (Tower.ln (Tower.one p') s'8 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'9 s'9)) rfl .negInf rfl)
          have s'11 := Symbolic.parts_plain (0 : ℝ) (0 : ℝ)
          have s'12 := Tower.shift 0 s'2
          have s'13 := Has.ne s'6 rfl
          have s'14 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'13
          have s'15 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
          have s'16 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'17 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'18 := (Algebra.sum_eq (.leaf n'19) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'19)
          have s'19 := Tower.var p' 0 x rfl (Eq.refl x)
          have s'20 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'1) rfl : Has _ x)
          have s'21 := Has.ne s'20 rfl
          have s'22 := Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'21
          have s'23 := ((And.intro s'21 True.intro) :)
          have s'24 := (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'23 (by decide +kernel) : _ = (0 : ℝ))
          have s'25 := (Algebra.sum_eq (.leaf n'19) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'26 := Tower.var p' 1 y rfl (Eq.refl y)
          have s'27 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'2) rfl : Has _ y)
          have s'28 := Has.ne s'27 rfl
          have s'29 := ((And.intro s'28 True.intro) :)
          have s'30 := Has.zpow s'27 (-1)
          have s'31 := Tower.shift 0 (Tower.up s'26 (Symbolic.parts_plain y (0 : ℝ)))
          have s'32 := Symbolic.ne_zero_re (0 : ℝ) y (0 : ℝ) s'13
          have s'33 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'3) rfl : Has _ n'7)
          have s'34 := Has.ne s'33 rfl
          have s'35 := And.intro s'34 True.intro
          have s'36 := ((And.intro s'28 s'35) :)
          have s'37 := Tower.quotient (Tower.up (Tower.quotient s'5 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'26 (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'28) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'19 (0 : ℝ) y (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf y) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'29 (by decide +kernel) : _ = n'26) (Algebra.product_eq (.leaf y) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'29 (by decide +kernel) : _ = (0 : ℝ)) s'18 s'17)) (Symbolic.ne_zero_re (0 : ℝ) n'19 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ s'30 rfl : Has _ n'26) rfl))) (Tower.difference (Tower.exp_ln (Tower.one p')) s'31 s'32 (Symbolic.log_plain y s'8 (Algebra.sum_eq (.leaf y) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = y)) (Symbolic.sub y (0 : ℝ) s'1 (Algebra.sum_eq (.leaf y) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'7) s'17)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'34) (Symbolic.div_real n'26 (0 : ℝ) n'19 (0 : ℝ) n'7 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.branch 1 (.leaf y) (.leaf n'7)) [0, 1] (.div (.zpow (.atom 0) (-1)) (.atom 1)) (.mul (.zpow (.atom 0) (-1)) (.zpow (.atom 1) (-1))) s'36 (by decide +kernel) : _ = n'27) (Algebra.product_eq (.leaf n'7) [0] (.div (.nat 0) (.atom 0)) (.nat 0) (s'35 :) (by decide +kernel) : _ = (0 : ℝ)) s'18 s'17))) (Symbolic.ne_zero_re (0 : ℝ) n'19 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.mul s'30 (Has.zpow s'33 (-1))) rfl : Has _ n'27) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'19 (0 : ℝ) n'27 n'19 (0 : ℝ) (Algebra.product_eq (.branch 1 (.leaf y) (.leaf n'7)) [0, 1] (.div (.nat 1) (.mul (.zpow (.atom 0) (-1)) (.zpow (.atom 1) (-1)))) (.mul (.atom 0) (.atom 1)) s'36 (by decide +kernel) : _ = n'28) (Algebra.product_eq (.branch 1 (.leaf y) (.leaf n'7)) [0, 1] (.div (.nat 0) (.mul (.zpow (.atom 0) (-1)) (.zpow (.atom 1) (-1)))) (.nat 0) s'36 (by decide +kernel) : _ = (0 : ℝ)) s'25 s'17)) (Symbolic.parts_plain n'28 (0 : ℝ))) s'31 s'32 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'28 (0 : ℝ) (1 : ℝ) y (0 : ℝ) s'15 s'16 (Eq.trans (Algebra.sum_eq (.branch 1 (.leaf n'28) (.leaf y)) (.sub (.atom 0) (.atom 1)) (.add (.mul (.neg (.nat 1)) (.atom 1)) (.atom 0)) (by decide +kernel) : _ = n'29) (Eq.trans (Congr.add (Eq.refl n'6) (Eq.trans (Rewrites.distribute n'6 (1 : ℝ) n'28 y n'7 (Iff.mp (Compare.sub_eq n'28 ((y * n'7) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Algebra.sum_eq (.leaf n'28) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) (Iff.mp (Compare.sub_eq n'7 ((n'6 + 1) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Algebra.sum_eq (.leaf y) (.sub (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl))) (Eq.trans (Congr.add (Algebra.product_eq (.leaf y) [] (.mul (.atom 0) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.neg (.nat 1)) (.pow (.atom 0) (2))) s'3 (by decide +kernel) : _ = n'30) (Algebra.product_eq (.leaf y) [] (.mul (.atom 0) (.nat 1)) (.atom 0) s'3 (by decide +kernel) : _ = y)) (Algebra.sum_eq (.branch 1 (.leaf n'9) (.leaf y)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.atom 1)) (.add (.atom 1) (.mul (.neg (.nat 1)) (.atom 0))) (by decide +kernel) : _ = n'31)))) (Algebra.sum_eq (.branch 1 (.leaf y) (.leaf n'9)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.add (.atom 0) (.mul (.neg (.nat 1)) (.atom 1)))) (.mul (.neg (.nat 1)) (.atom 1)) (by decide +kernel) : _ = n'30))) s'17)
          have s'38 := (Has.mono ⟨false, false, true⟩ (Has.add (Has.mono ⟨false, false, true⟩ (Has.pow s'20 (2)) rfl : Has _ n'8) (Has.mono ⟨false, false, true⟩ (Has.pow s'27 (2)) rfl : Has _ n'9)) rfl : Has _ n'10)
          have s'39 := Has.pos s'38 rfl
          have s'40 := (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ))
          have s'41 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'4) rfl : Has _ n'11)
          have s'42 := ((And.intro (Has.ne s'41 rfl) True.intro) :)
          have s'43 := Tower.shift 0 (Tower.quotient s'5 (Tower.difference s'10 (Tower.difference (Tower.quotient s'5 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'19 s'22 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'19 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'23 (by decide +kernel) : _ = n'24) s'24 s'18 s'17)) (Symbolic.ne_zero_re (0 : ℝ) n'19 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.zpow s'20 (-1)) rfl : Has _ n'24) rfl))) s'19 s'22 (Symbolic.div_real n'24 (0 : ℝ) n'19 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.zpow (.atom 0) (-1)) (.atom 0)) (.zpow (.atom 0) (-2)) s'23 (by decide +kernel) : _ = n'25) s'24 s'18 s'17))) (Symbolic.ne_zero_re (0 : ℝ) n'19 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.zpow s'20 (-2)) rfl : Has _ n'25) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'19 (0 : ℝ) n'25 n'19 (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.zpow (.atom 0) (-2))) (.pow (.atom 0) (2)) s'23 (by decide +kernel) : _ = n'8) (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.zpow (.atom 0) (-2))) (.nat 0) s'23 (by decide +kernel) : _ = (0 : ℝ)) s'25 s'17)) (Tower.shift 0 s'37) (Symbolic.ne_zero_re (0 : ℝ) n'30 (0 : ℝ) s'13) (Symbolic.log_plain n'30 s'8 (Algebra.sum_eq (.leaf n'9) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'30)) (Symbolic.sub n'30 (0 : ℝ) (Symbolic.parts_plain n'8 (0 : ℝ)) (Algebra.sum_eq (.branch 1 (.leaf n'8) (.leaf n'9)) (.sub (.atom 0) (.mul (.neg (.nat 1)) (.atom 1))) (.add (.atom 0) (.atom 1)) (by decide +kernel) : _ = n'10) s'17)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne s'38 rfl)) (Symbolic.log_plain (0 : ℝ) (Symbolic.angle_pos s'39 (Eq.refl n'11)) (Algebra.sum_eq (.leaf n'11) (.add (.nat 0) (.atom 0)) (.atom 0) (by decide +kernel) : _ = n'11)) (Symbolic.sub n'11 (0 : ℝ) s'11 (Algebra.sum_eq (.leaf n'11) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'32) s'17)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.mul s'40 s'41) rfl : Has _ n'32) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'19 (0 : ℝ) n'32 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'11) [0] (.div (.nat 1) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1))) s'42 (by decide +kernel) : _ = n'34) (Algebra.product_eq (.leaf n'11) [0] (.div (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.nat 0) s'42 (by decide +kernel) : _ = (0 : ℝ)) s'18 s'17))
          have s'44 := Tower.shift 1 (Tower.up (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 (Tower.difference s'2 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'12 s'14 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'19 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'15 s'16 (Algebra.sum_eq (.leaf n'19) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'21) s'17)) (Symbolic.ne_zero_re (0 : ℝ) n'21 (0 : ℝ) s'13)) s'12 s'14 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'21 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'15 s'16 (Algebra.sum_eq (.leaf n'19) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'22) s'17))) (Symbolic.ne_zero_re (0 : ℝ) n'22 (0 : ℝ) s'13) (Symbolic.log_plain n'22 s'8 (Algebra.sum_eq (.leaf n'19) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'22)) (Symbolic.sub n'22 (0 : ℝ) s'4 (Algebra.sum_eq (.leaf n'19) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'17)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'19 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'18 s'17)) (Symbolic.ne_zero_re (0 : ℝ) n'19 (0 : ℝ) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl))) s'43 (Symbolic.ne_zero_re (0 : ℝ) n'19 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.mul s'40 (Has.mono ⟨true, false, true⟩ (Has.zpow s'41 (-1)) rfl : Has _ n'33)) rfl : Has _ n'34) rfl)) (Symbolic.div_real ((1 / 2) : ℝ) (0 : ℝ) n'19 (0 : ℝ) n'34 n'19 (0 : ℝ) (Algebra.product_eq (.leaf n'11) [0] (.div (.div (.nat 1) (.nat 2)) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1)))) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0)) s'42 (by decide +kernel) : _ = n'35) (Algebra.product_eq (.leaf n'11) [0] (.div (.nat 0) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1)))) (.nat 0) s'42 (by decide +kernel) : _ = (0 : ℝ)) s'25 s'17)) (Symbolic.parts_plain n'35 (0 : ℝ)))
          exact Tower.equals (Tower.shift 0 (Tower.quotient (Tower.up s'10 s'11) (Tower.shift 0 s'44) (Symbolic.ne_zero_re (0 : ℝ) n'35 (0 : ℝ) s'13) (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) n'35 (0 : ℝ) s'15 s'16 (Algebra.sum_eq (.leaf n'11) (.sub (.nat 0) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0))) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'17) s'17))) (Symbolic.parts_real (1 : ℝ) n'17 (Algebra.product_eq (.leaf n'18) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'18)) (Iff.mp (Compare.sub_eq n'18 ((hypot x y) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'18) (Eq.trans (Rewrites.hypot x y) (Eq.trans (Rewrites.sqrt_positive n'10 s'39) (Congr.unary exp (Algebra.product_eq (.leaf n'11) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'3 (by decide +kernel) : _ = n'17))))) (Algebra.sum_eq (.leaf n'18) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) s'9
        · let n'6 : ℝ := -1 * y
          let n'7 : ℝ := -1 * y + 1
          let n'8 : ℝ := x ^ 2
          let n'9 : ℝ := y ^ 2
          let n'10 : ℝ := n'8 + n'9
          let n'11 : ℝ := log n'10
          let n'15 : ℝ := n'8 + n'9 + -1
          let n'16 : ℝ := -1 * n'9 + 1
          let n'20 : ℝ := exp 1
          let n'21 : ℝ := n'20 + -1
          let n'22 : ℝ := n'20 + -2
          let n'25 : ℝ := x ^ (-1 : Int)
          let n'26 : ℝ := x ^ (-2 : Int)
          let n'27 : ℝ := y ^ (-1 : Int)
          let n'28 : ℝ := y ^ (-1 : Int) * n'7 ^ (-1 : Int)
          let n'29 : ℝ := y * n'7
          let n'30 : ℝ := -1 * y + n'29
          let n'31 : ℝ := -1 * n'9
          let n'32 : ℝ := y + -1 * n'9
          have s'1 := Symbolic.parts_plain (1 : ℝ) (0 : ℝ)
          have s'2 := Tower.up (Tower.one p') s'1
          have s'3 := (True.intro :)
          have s'4 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'20) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'20)
          have s'5 := Tower.up s'2 s'4
          have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
          have s'7 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
          have s'8 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'9 := Symbolic.angle_pos (Has.pos s'6 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm s'8)) rfl)))
          have s'10 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'11 := Has.eq_zero s'7 rfl
          have s'12 := Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'11 s'11
          have s'13 := Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 (Tower.ln (Tower.one p') s'9 s'10) s'12) rfl .negInf rfl)
          have s'14 := Symbolic.parts_plain (0 : ℝ) (0 : ℝ)
          have s'15 := Tower.shift 0 s'2
          have s'16 := Has.ne s'6 rfl
          have s'17 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'16
          have s'18 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
          have s'19 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'20 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'21 := (Algebra.sum_eq (.leaf n'20) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'20)
          have s'22 := Tower.var p' 0 x rfl (Eq.refl x)
          have s'23 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'1) rfl : Has _ x)
          have s'24 := Has.ne s'23 rfl
          have s'25 := Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'24
          have s'26 := ((And.intro s'24 True.intro) :)
          have s'27 := (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'26 (by decide +kernel) : _ = (0 : ℝ))
          have s'28 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'2) rfl : Has _ y)
          have s'29 := Has.congr (Has.of_zero (Rewrites.solve_log_gives1 n'10 (0 : ℝ) n'11 (1 : ℝ) (Iff.mp (Compare.sub_eq n'11 ((1 * (log n'10 - 0)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'11) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf n'11) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'11)) (Algebra.product_eq (.leaf n'11) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'11))) (Algebra.sum_eq (.leaf n'11) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'4) rfl : Has _ n'11) rfl) s'16 (Has.pos (Has.mono ⟨false, false, true⟩ (Has.add (Has.mono ⟨false, false, true⟩ (Has.pow s'23 (2)) rfl : Has _ n'8) (Has.mono ⟨false, false, true⟩ (Has.pow s'28 (2)) rfl : Has _ n'9)) rfl : Has _ n'10) rfl))) (Eq.trans (Congr.sub (Eq.refl n'10) (Rewrites.exp_at_zero (0 : ℝ) s'11)) (Algebra.sum_eq (.branch 1 (.leaf n'8) (.leaf n'9)) (.sub (.add (.atom 0) (.atom 1)) (.nat 1)) (.add (.add (.atom 0) (.atom 1)) (.neg (.nat 1))) (by decide +kernel) : _ = n'15))
          have s'30 := Rewrites.solve n'8 n'16 n'15 (1 : ℝ) (Iff.mp (Compare.sub_eq n'15 ((1 * (n'8 - n'16)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'15) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.branch 1 (.leaf n'8) (.leaf n'9)) (.sub (.atom 0) (.add (.mul (.neg (.nat 1)) (.atom 1)) (.nat 1))) (.add (.add (.atom 0) (.atom 1)) (.neg (.nat 1))) (by decide +kernel) : _ = n'15)) (Algebra.product_eq (.leaf n'15) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'15))) (Algebra.sum_eq (.branch 1 (.leaf n'8) (.leaf n'9)) (.sub (.add (.add (.atom 0) (.atom 1)) (.neg (.nat 1))) (.add (.add (.atom 0) (.atom 1)) (.neg (.nat 1)))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ s'29 rfl : Has _ n'15) rfl) s'16
          have s'31 := (Algebra.sum_eq (.leaf n'20) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'32 := Tower.var p' 1 y rfl (Eq.refl y)
          have s'33 := Has.ne s'28 rfl
          have s'34 := ((And.intro s'33 True.intro) :)
          have s'35 := Has.zpow s'28 (-1)
          have s'36 := Tower.shift 0 (Tower.up s'32 (Symbolic.parts_plain y (0 : ℝ)))
          have s'37 := Symbolic.ne_zero_re (0 : ℝ) y (0 : ℝ) s'16
          have s'38 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'3) rfl : Has _ n'7)
          have s'39 := Has.ne s'38 rfl
          have s'40 := And.intro s'39 True.intro
          have s'41 := ((And.intro s'33 s'40) :)
          have s'42 := Tower.quotient (Tower.up (Tower.quotient s'5 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'32 (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'33) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) y (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf y) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'34 (by decide +kernel) : _ = n'27) (Algebra.product_eq (.leaf y) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'34 (by decide +kernel) : _ = (0 : ℝ)) s'21 s'20)) (Symbolic.ne_zero_re (0 : ℝ) n'20 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ s'35 rfl : Has _ n'27) rfl))) (Tower.difference (Tower.exp_ln (Tower.one p')) s'36 s'37 (Symbolic.log_plain y s'9 (Algebra.sum_eq (.leaf y) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = y)) (Symbolic.sub y (0 : ℝ) s'1 (Algebra.sum_eq (.leaf y) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'7) s'20)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'39) (Symbolic.div_real n'27 (0 : ℝ) n'20 (0 : ℝ) n'7 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.branch 1 (.leaf y) (.leaf n'7)) [0, 1] (.div (.zpow (.atom 0) (-1)) (.atom 1)) (.mul (.zpow (.atom 0) (-1)) (.zpow (.atom 1) (-1))) s'41 (by decide +kernel) : _ = n'28) (Algebra.product_eq (.leaf n'7) [0] (.div (.nat 0) (.atom 0)) (.nat 0) (s'40 :) (by decide +kernel) : _ = (0 : ℝ)) s'21 s'20))) (Symbolic.ne_zero_re (0 : ℝ) n'20 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.mul s'35 (Has.zpow s'38 (-1))) rfl : Has _ n'28) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) n'28 n'20 (0 : ℝ) (Algebra.product_eq (.branch 1 (.leaf y) (.leaf n'7)) [0, 1] (.div (.nat 1) (.mul (.zpow (.atom 0) (-1)) (.zpow (.atom 1) (-1)))) (.mul (.atom 0) (.atom 1)) s'41 (by decide +kernel) : _ = n'29) (Algebra.product_eq (.branch 1 (.leaf y) (.leaf n'7)) [0, 1] (.div (.nat 0) (.mul (.zpow (.atom 0) (-1)) (.zpow (.atom 1) (-1)))) (.nat 0) s'41 (by decide +kernel) : _ = (0 : ℝ)) s'31 s'20)) (Symbolic.parts_plain n'29 (0 : ℝ))) s'36 s'37 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'29 (0 : ℝ) (1 : ℝ) y (0 : ℝ) s'18 s'19 (Eq.trans (Algebra.sum_eq (.branch 1 (.leaf n'29) (.leaf y)) (.sub (.atom 0) (.atom 1)) (.add (.mul (.neg (.nat 1)) (.atom 1)) (.atom 0)) (by decide +kernel) : _ = n'30) (Eq.trans (Congr.add (Eq.refl n'6) (Eq.trans (Rewrites.distribute n'6 (1 : ℝ) n'29 y n'7 (Iff.mp (Compare.sub_eq n'29 ((y * n'7) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Algebra.sum_eq (.leaf n'29) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) (Iff.mp (Compare.sub_eq n'7 ((n'6 + 1) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Algebra.sum_eq (.leaf y) (.sub (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl))) (Eq.trans (Congr.add (Algebra.product_eq (.leaf y) [] (.mul (.atom 0) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.neg (.nat 1)) (.pow (.atom 0) (2))) s'3 (by decide +kernel) : _ = n'31) (Algebra.product_eq (.leaf y) [] (.mul (.atom 0) (.nat 1)) (.atom 0) s'3 (by decide +kernel) : _ = y)) (Algebra.sum_eq (.branch 1 (.leaf n'9) (.leaf y)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.atom 1)) (.add (.atom 1) (.mul (.neg (.nat 1)) (.atom 0))) (by decide +kernel) : _ = n'32)))) (Algebra.sum_eq (.branch 1 (.leaf y) (.leaf n'9)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.add (.atom 0) (.mul (.neg (.nat 1)) (.atom 1)))) (.mul (.neg (.nat 1)) (.atom 1)) (by decide +kernel) : _ = n'31))) s'20)
          have s'43 := Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'16
          have s'44 := Tower.up_posInf (Tower.log_zero s'5 (Tower.difference s'13 (Tower.difference (Tower.quotient s'5 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'22 s'25 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'26 (by decide +kernel) : _ = n'25) s'27 s'21 s'20)) (Symbolic.ne_zero_re (0 : ℝ) n'20 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.zpow s'23 (-1)) rfl : Has _ n'25) rfl))) s'22 s'25 (Symbolic.div_real n'25 (0 : ℝ) n'20 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.zpow (.atom 0) (-1)) (.atom 0)) (.zpow (.atom 0) (-2)) s'26 (by decide +kernel) : _ = n'26) s'27 s'21 s'20))) (Symbolic.ne_zero_re (0 : ℝ) n'20 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.zpow s'23 (-2)) rfl : Has _ n'26) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) n'26 n'20 (0 : ℝ) (Eq.trans (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.zpow (.atom 0) (-2))) (.pow (.atom 0) (2)) s'26 (by decide +kernel) : _ = n'8) s'30) (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.zpow (.atom 0) (-2))) (.nat 0) s'26 (by decide +kernel) : _ = (0 : ℝ)) s'31 s'20)) (Tower.shift 0 s'42) (Symbolic.ne_zero_re (0 : ℝ) n'31 (0 : ℝ) s'16) (Symbolic.log_plain n'31 s'9 (Algebra.sum_eq (.leaf n'9) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'31)) (Symbolic.sub n'31 (0 : ℝ) (Symbolic.parts_plain n'16 (0 : ℝ)) (Algebra.sum_eq (.leaf n'9) (.sub (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (.mul (.neg (.nat 1)) (.atom 0))) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)) s'20)) s'43 (Symbolic.log_plain (0 : ℝ) s'9 s'10) (Symbolic.sub (0 : ℝ) (0 : ℝ) s'14 s'20 s'20)) s'12)
          have s'45 := Tower.up (Tower.up_negInf (Tower.special_right (Tower.exp_exp_ln (Tower.quotient s'5 (Tower.difference s'2 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'15 s'17 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'18 s'19 (Algebra.sum_eq (.leaf n'20) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'21) s'20)) (Symbolic.ne_zero_re (0 : ℝ) n'21 (0 : ℝ) s'16)) s'15 s'17 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'21 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'18 s'19 (Algebra.sum_eq (.leaf n'20) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'22) s'20))) (Symbolic.ne_zero_re (0 : ℝ) n'22 (0 : ℝ) s'16) (Symbolic.log_plain n'22 s'9 (Algebra.sum_eq (.leaf n'20) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'22)) (Symbolic.sub n'22 (0 : ℝ) s'4 (Algebra.sum_eq (.leaf n'20) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'20)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'21 s'20)) (Symbolic.ne_zero_re (0 : ℝ) n'20 (0 : ℝ) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl))) (Tower.shift 0 s'44) rfl .negInf rfl)) s'14
          have s'46 := Eq.trans (Congr.sub (Eq.refl (1 : ℝ)) (Eq.trans (Rewrites.hypot x y) (Eq.trans (Congr.unary sqrt (Eq.trans (Congr.add s'30 (Eq.refl n'9)) (Algebra.sum_eq (.leaf n'9) (.add (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (.atom 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)))) (Rewrites.sqrt_square (1 : ℝ) (1 : ℝ) (Has.nonneg s'6 rfl) (Iff.mp (Compare.sub_eq (1 : ℝ) ((1 ^ 2) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.pow (.nat 1) (2)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) s'8))) rfl)))))) s'8
          exact Tower.equals (Tower.shift 0 (Tower.quotient (Tower.up s'13 s'14) (Tower.shift 0 (Tower.shift 1 s'45)) s'43 (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) (0 : ℝ) (0 : ℝ) s'18 s'19 s'20 s'20))) s'1 (Iff.mp (Compare.sub_eq (1 : ℝ) ((hypot x y) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm s'46)) rfl)) s'11
      · obtain c'4 | c'4 := Compare.ne_or_zero ((log (x ^ 2 + 1)) : ℝ)
        · let n'6 : ℝ := -1 * y
          let n'7 : ℝ := -1 * y + 1
          let n'14 : ℝ := y + -1
          let n'16 : ℝ := -1 * y + n'14 + 1
          let n'17 : ℝ := x ^ 2
          let n'18 : ℝ := n'17 + 1
          let n'19 : ℝ := log n'18
          let n'23 : ℝ := 1 / 2 * n'19
          let n'24 : ℝ := exp n'23
          let n'25 : ℝ := exp 1
          let n'27 : ℝ := n'25 + -1
          let n'28 : ℝ := n'25 + -2
          let n'30 : ℝ := x ^ (-1 : Int)
          let n'31 : ℝ := x ^ (-2 : Int)
          let n'32 : ℝ := -1 * n'19
          let n'33 : ℝ := n'19 ^ (-1 : Int)
          let n'34 : ℝ := -1 * n'33
          let n'35 : ℝ := -1 / 2 * n'19
          have s'1 := Symbolic.parts_plain (1 : ℝ) (0 : ℝ)
          have s'2 := Tower.up (Tower.one p') s'1
          have s'3 := (True.intro :)
          have s'4 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'25) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'25)
          have s'5 := Tower.up s'2 s'4
          have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
          have s'7 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
          have s'8 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'9 := Symbolic.angle_pos (Has.pos s'6 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm s'8)) rfl)))
          have s'10 := Has.eq_zero s'7 rfl
          have s'11 := Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'10 s'10
          have s'12 := Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 (Tower.ln (Tower.one p') s'9 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) s'11) rfl .negInf rfl)
          have s'13 := Symbolic.parts_plain (0 : ℝ) (0 : ℝ)
          have s'14 := Tower.shift 0 s'2
          have s'15 := Has.ne s'6 rfl
          have s'16 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'15
          have s'17 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
          have s'18 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'19 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'20 := (Algebra.sum_eq (.leaf n'25) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'25)
          have s'21 := Tower.var p' 0 x rfl (Eq.refl x)
          have s'22 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'1) rfl : Has _ x)
          have s'23 := Has.ne s'22 rfl
          have s'24 := Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'23
          have s'25 := ((And.intro s'23 True.intro) :)
          have s'26 := (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'25 (by decide +kernel) : _ = (0 : ℝ))
          have s'27 := (Algebra.sum_eq (.leaf n'25) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'28 := (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ))
          have s'29 := Rewrites.solve y (1 : ℝ) n'7 ((-1) : ℝ) (Iff.mp (Compare.sub_eq n'7 ((-1 * (y - 1)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Eq.trans (Congr.sub (Eq.refl n'7) (Congr.mul (Eq.refl ((-1) : ℝ)) (Algebra.sum_eq (.leaf y) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'14))) (Algebra.sum_eq (.leaf y) (.sub (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (.mul (.neg (.nat 1)) (.add (.atom 0) (.neg (.nat 1))))) (.add (.add (.mul (.neg (.nat 1)) (.atom 0)) (.add (.atom 0) (.neg (.nat 1)))) (.nat 1)) (by decide +kernel) : _ = n'16)) (Eq.trans (Algebra.sum_eq (.leaf y) (.add (.add (.mul (.neg (.nat 1)) (.atom 0)) (.add (.atom 0) (.neg (.nat 1)))) (.nat 1)) (.add (.add (.add (.add (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.atom 0)) (.neg (.nat 1))) (.nat 1)) (by decide +kernel) : _ = ((0 + n'6 + y + -1 + 1) : ℝ)) (Algebra.sum_eq (.leaf y) (.add (.add (.add (.add (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.atom 0)) (.neg (.nat 1))) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'3) rfl : Has _ n'7) rfl) (Has.ne s'28 rfl)
          have s'30 := Tower.var p' 1 y rfl s'29
          have s'31 := Tower.shift 0 (Tower.up s'30 s'1)
          have s'32 := Tower.difference (Tower.quotient s'5 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'21 s'24 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'25 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'25 (by decide +kernel) : _ = n'30) s'26 s'20 s'19)) (Symbolic.ne_zero_re (0 : ℝ) n'25 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.zpow s'22 (-1)) rfl : Has _ n'30) rfl))) s'21 s'24 (Symbolic.div_real n'30 (0 : ℝ) n'25 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.zpow (.atom 0) (-1)) (.atom 0)) (.zpow (.atom 0) (-2)) s'25 (by decide +kernel) : _ = n'31) s'26 s'20 s'19))) (Symbolic.ne_zero_re (0 : ℝ) n'25 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.zpow s'22 (-2)) rfl : Has _ n'31) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'25 (0 : ℝ) n'31 n'25 (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.zpow (.atom 0) (-2))) (.pow (.atom 0) (2)) s'25 (by decide +kernel) : _ = n'17) (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.zpow (.atom 0) (-2))) (.nat 0) s'25 (by decide +kernel) : _ = (0 : ℝ)) s'27 s'19)) (Tower.shift 0 (Tower.quotient (Tower.up (Tower.up_negInf (Tower.special_right s'5 (Tower.shift 0 (Tower.up_posInf (Tower.log_zero (Tower.exp_exp_ln (Tower.quotient s'5 s'30 (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'15) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'25 (0 : ℝ) (1 : ℝ) (0 : ℝ) (0 : ℝ) s'17 s'18 s'20 s'19)) (Symbolic.ne_zero_re (0 : ℝ) n'25 (0 : ℝ) s'15)) (Tower.difference (Tower.exp_ln (Tower.one p')) s'31 s'16 (Symbolic.log_plain (1 : ℝ) s'9 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) s'1 s'8 s'19)) s'11))) rfl .negInf rfl)) s'13) s'31 s'16 (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'17 s'18 (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 1)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) s'19))) (Symbolic.ne_zero_re (0 : ℝ) ((-1) : ℝ) (0 : ℝ) s'15) (Symbolic.log_plain ((-1) : ℝ) s'9 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.neg (.nat 1)) (.nat 0)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ))) (Symbolic.sub ((-1) : ℝ) (0 : ℝ) (Symbolic.parts_plain n'17 (0 : ℝ)) (Algebra.sum_eq (.leaf n'17) (.sub (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.nat 1)) (by decide +kernel) : _ = n'18) s'19)
          have s'33 := (Has.mono ⟨false, false, true⟩ (Has.add (Has.mono ⟨false, false, true⟩ (Has.pow s'22 (2)) rfl : Has _ n'17) s'6) rfl : Has _ n'18)
          have s'34 := Has.pos s'33 rfl
          have s'35 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'4) rfl : Has _ n'19)
          have s'36 := ((And.intro (Has.ne s'35 rfl) True.intro) :)
          have s'37 := Tower.shift 1 (Tower.up (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 (Tower.difference s'2 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'14 s'16 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'25 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'17 s'18 (Algebra.sum_eq (.leaf n'25) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'27) s'19)) (Symbolic.ne_zero_re (0 : ℝ) n'27 (0 : ℝ) s'15)) s'14 s'16 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'27 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'17 s'18 (Algebra.sum_eq (.leaf n'25) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'28) s'19))) (Symbolic.ne_zero_re (0 : ℝ) n'28 (0 : ℝ) s'15) (Symbolic.log_plain n'28 s'9 (Algebra.sum_eq (.leaf n'25) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'28)) (Symbolic.sub n'28 (0 : ℝ) s'4 (Algebra.sum_eq (.leaf n'25) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'19)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'25 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'20 s'19)) (Symbolic.ne_zero_re (0 : ℝ) n'25 (0 : ℝ) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl))) (Tower.shift 0 (Tower.quotient s'5 (Tower.difference s'12 s'32 (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne s'33 rfl)) (Symbolic.log_plain (0 : ℝ) (Symbolic.angle_pos s'34 (Eq.refl n'19)) (Algebra.sum_eq (.leaf n'19) (.add (.nat 0) (.atom 0)) (.atom 0) (by decide +kernel) : _ = n'19)) (Symbolic.sub n'19 (0 : ℝ) s'13 (Algebra.sum_eq (.leaf n'19) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'32) s'19)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.mul s'28 s'35) rfl : Has _ n'32) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'25 (0 : ℝ) n'32 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'19) [0] (.div (.nat 1) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1))) s'36 (by decide +kernel) : _ = n'34) (Algebra.product_eq (.leaf n'19) [0] (.div (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.nat 0) s'36 (by decide +kernel) : _ = (0 : ℝ)) s'20 s'19))) (Symbolic.ne_zero_re (0 : ℝ) n'25 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.mul s'28 (Has.mono ⟨true, false, true⟩ (Has.zpow s'35 (-1)) rfl : Has _ n'33)) rfl : Has _ n'34) rfl)) (Symbolic.div_real ((1 / 2) : ℝ) (0 : ℝ) n'25 (0 : ℝ) n'34 n'25 (0 : ℝ) (Algebra.product_eq (.leaf n'19) [0] (.div (.div (.nat 1) (.nat 2)) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1)))) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0)) s'36 (by decide +kernel) : _ = n'35) (Algebra.product_eq (.leaf n'19) [0] (.div (.nat 0) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1)))) (.nat 0) s'36 (by decide +kernel) : _ = (0 : ℝ)) s'27 s'19)) (Symbolic.parts_plain n'35 (0 : ℝ)))
          have s'38 := Iff.mp (Compare.sub_eq n'24 ((hypot x y) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'24) (Eq.trans (Congr.binary hypot (Eq.refl x) s'29) (Eq.trans (Rewrites.hypot x (1 : ℝ)) (Eq.trans (Congr.unary sqrt (Congr.add (Eq.refl n'17) (Algebra.sum_eq (.leaf (0 : ℝ)) (.pow (.nat 1) (2)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)))) (Eq.trans (Rewrites.sqrt_positive n'18 s'34) (Congr.unary exp (Algebra.product_eq (.leaf n'19) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'3 (by decide +kernel) : _ = n'23))))))) (Algebra.sum_eq (.leaf n'24) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)
          exact Tower.equals (Tower.shift 0 (Tower.quotient (Tower.up s'12 s'13) (Tower.shift 0 s'37) (Symbolic.ne_zero_re (0 : ℝ) n'35 (0 : ℝ) s'15) (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) n'35 (0 : ℝ) s'17 s'18 (Algebra.sum_eq (.leaf n'19) (.sub (.nat 0) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0))) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'23) s'19))) (Symbolic.parts_real (1 : ℝ) n'23 (Algebra.product_eq (.leaf n'24) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'24)) s'38 s'10
        · let n'17 : ℝ := x ^ 2
          let n'18 : ℝ := n'17 + 1
          let n'19 : ℝ := log n'18
          have s'1 := (Has.mono ⟨false, false, true⟩ (Has.pow (Has.mono ⟨true, false, true⟩ (Has.of_ne c'1) rfl : Has _ x) (2)) rfl : Has _ n'17)
          have s'2 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
          have s'3 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
          have s'4 := Has.of_zero (Rewrites.solve_log_gives1 n'18 (0 : ℝ) n'19 (1 : ℝ) (Iff.mp (Compare.sub_eq n'19 ((1 * (log n'18 - 0)) : ℝ)) (Has.eq_zero (Has.congr s'2 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'19) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf n'19) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'19)) (Algebra.product_eq (.leaf n'19) [] (.mul (.nat 1) (.atom 0)) (.atom 0) (True.intro :) (by decide +kernel) : _ = n'19))) (Algebra.sum_eq (.leaf n'19) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'4) rfl : Has _ n'19) rfl) (Has.ne s'3 rfl) (Has.pos (Has.mono ⟨false, false, true⟩ (Has.add s'1 s'3) rfl : Has _ n'18) rfl))
          exact Has.elim (Has.mono ⟨false, false, false⟩ (Has.meet s'1 (Has.congr s'4 (Eq.trans (Congr.sub (Eq.refl n'18) (Rewrites.exp_at_zero (0 : ℝ) (Has.eq_zero s'2 rfl))) (Algebra.sum_eq (.leaf n'17) (.sub (.add (.atom 0) (.nat 1)) (.nat 1)) (.atom 0) (by decide +kernel) : _ = n'17)))) rfl : Has _ n'17)
    · obtain c'3 | c'3 := Compare.ne_or_zero ((log (x ^ 2)) : ℝ)
      · let n'11 : ℝ := x ^ 2
        let n'12 : ℝ := log n'11
        let n'17 : ℝ := 1 / 2 * n'12
        let n'18 : ℝ := exp n'17
        let n'19 : ℝ := exp 1
        let n'21 : ℝ := n'19 + -1
        let n'22 : ℝ := n'19 + -2
        let n'24 : ℝ := x ^ (-1 : Int)
        let n'25 : ℝ := x ^ (-2 : Int)
        let n'26 : ℝ := -1 * n'12
        let n'27 : ℝ := n'12 ^ (-1 : Int)
        let n'28 : ℝ := -1 * n'27
        let n'29 : ℝ := -1 / 2 * n'12
        have s'1 := Symbolic.parts_plain (1 : ℝ) (0 : ℝ)
        have s'2 := Tower.up (Tower.one p') s'1
        have s'3 := (True.intro :)
        have s'4 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'19) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'19)
        have s'5 := Tower.up s'2 s'4
        have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
        have s'7 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
        have s'8 := Symbolic.angle_pos (Has.pos s'6 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
        have s'9 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
        have s'10 := Has.eq_zero s'7 rfl
        have s'11 := Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'10 s'10
        have s'12 := Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 (Tower.ln (Tower.one p') s'8 s'9) s'11) rfl .negInf rfl)
        have s'13 := Symbolic.parts_plain (0 : ℝ) (0 : ℝ)
        have s'14 := Tower.shift 0 s'2
        have s'15 := Has.ne s'6 rfl
        have s'16 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'15
        have s'17 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
        have s'18 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
        have s'19 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
        have s'20 := (Algebra.sum_eq (.leaf n'19) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'19)
        have s'21 := Tower.var p' 0 x rfl (Eq.refl x)
        have s'22 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'1) rfl : Has _ x)
        have s'23 := Has.ne s'22 rfl
        have s'24 := Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'23
        have s'25 := ((And.intro s'23 True.intro) :)
        have s'26 := (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'25 (by decide +kernel) : _ = (0 : ℝ))
        have s'27 := (Algebra.sum_eq (.leaf n'19) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
        have s'28 := Rewrites.solve y (0 : ℝ) y (1 : ℝ) (Iff.mp (Compare.sub_eq y ((1 * (y - 0)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl y) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf y) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = y)) (Algebra.product_eq (.leaf y) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = y))) (Algebra.sum_eq (.leaf y) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'2) rfl : Has _ y) rfl) s'15
        have s'29 := Tower.var p' 1 y rfl s'28
        have s'30 := Tower.shift 0 (Tower.up s'29 s'13)
        have s'31 := Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'15
        have s'32 := Symbolic.log_plain (0 : ℝ) s'8 s'9
        have s'33 := Tower.special_right s'5 (Tower.shift 0 (Tower.up_posInf (Tower.special_left (Tower.down_posInf (Tower.up_posInf (Tower.up_posInf (Tower.log_zero s'5 (Tower.shift 0 (Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 s'29 s'11) rfl .negInf rfl))) s'11)))) (Tower.difference (Tower.exp_ln (Tower.one p')) s'30 s'31 s'32 (Symbolic.sub (0 : ℝ) (0 : ℝ) s'1 (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)) s'19)) .posInf rfl))) rfl .negInf rfl
        have s'34 := (Has.mono ⟨false, false, true⟩ (Has.pow s'22 (2)) rfl : Has _ n'11)
        have s'35 := Has.pos s'34 rfl
        have s'36 := (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ))
        have s'37 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'3) rfl : Has _ n'12)
        have s'38 := ((And.intro (Has.ne s'37 rfl) True.intro) :)
        have s'39 := Tower.shift 0 (Tower.quotient s'5 (Tower.difference s'12 (Tower.difference (Tower.quotient s'5 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'21 s'24 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'19 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'25 (by decide +kernel) : _ = n'24) s'26 s'20 s'19)) (Symbolic.ne_zero_re (0 : ℝ) n'19 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.zpow s'22 (-1)) rfl : Has _ n'24) rfl))) s'21 s'24 (Symbolic.div_real n'24 (0 : ℝ) n'19 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.zpow (.atom 0) (-1)) (.atom 0)) (.zpow (.atom 0) (-2)) s'25 (by decide +kernel) : _ = n'25) s'26 s'20 s'19))) (Symbolic.ne_zero_re (0 : ℝ) n'19 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.zpow s'22 (-2)) rfl : Has _ n'25) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'19 (0 : ℝ) n'25 n'19 (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.zpow (.atom 0) (-2))) (.pow (.atom 0) (2)) s'25 (by decide +kernel) : _ = n'11) (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.zpow (.atom 0) (-2))) (.nat 0) s'25 (by decide +kernel) : _ = (0 : ℝ)) s'27 s'19)) (Tower.shift 0 (Tower.quotient (Tower.up (Tower.up_negInf s'33) s'13) s'30 s'31 (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) (0 : ℝ) (0 : ℝ) s'17 s'18 s'19 s'19))) s'31 s'32 (Symbolic.sub (0 : ℝ) (0 : ℝ) (Symbolic.parts_plain n'11 (0 : ℝ)) (Algebra.sum_eq (.leaf n'11) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'11) s'19)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne s'34 rfl)) (Symbolic.log_plain (0 : ℝ) (Symbolic.angle_pos s'35 (Eq.refl n'12)) (Algebra.sum_eq (.leaf n'12) (.add (.nat 0) (.atom 0)) (.atom 0) (by decide +kernel) : _ = n'12)) (Symbolic.sub n'12 (0 : ℝ) s'13 (Algebra.sum_eq (.leaf n'12) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'26) s'19)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.mul s'36 s'37) rfl : Has _ n'26) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'19 (0 : ℝ) n'26 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'12) [0] (.div (.nat 1) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1))) s'38 (by decide +kernel) : _ = n'28) (Algebra.product_eq (.leaf n'12) [0] (.div (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.nat 0) s'38 (by decide +kernel) : _ = (0 : ℝ)) s'20 s'19))
        have s'40 := Tower.shift 1 (Tower.up (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 (Tower.difference s'2 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'14 s'16 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'19 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'17 s'18 (Algebra.sum_eq (.leaf n'19) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'21) s'19)) (Symbolic.ne_zero_re (0 : ℝ) n'21 (0 : ℝ) s'15)) s'14 s'16 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'21 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'17 s'18 (Algebra.sum_eq (.leaf n'19) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'22) s'19))) (Symbolic.ne_zero_re (0 : ℝ) n'22 (0 : ℝ) s'15) (Symbolic.log_plain n'22 s'8 (Algebra.sum_eq (.leaf n'19) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'22)) (Symbolic.sub n'22 (0 : ℝ) s'4 (Algebra.sum_eq (.leaf n'19) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'19)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'19 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'20 s'19)) (Symbolic.ne_zero_re (0 : ℝ) n'19 (0 : ℝ) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl))) s'39 (Symbolic.ne_zero_re (0 : ℝ) n'19 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.mul s'36 (Has.mono ⟨true, false, true⟩ (Has.zpow s'37 (-1)) rfl : Has _ n'27)) rfl : Has _ n'28) rfl)) (Symbolic.div_real ((1 / 2) : ℝ) (0 : ℝ) n'19 (0 : ℝ) n'28 n'19 (0 : ℝ) (Algebra.product_eq (.leaf n'12) [0] (.div (.div (.nat 1) (.nat 2)) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1)))) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0)) s'38 (by decide +kernel) : _ = n'29) (Algebra.product_eq (.leaf n'12) [0] (.div (.nat 0) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1)))) (.nat 0) s'38 (by decide +kernel) : _ = (0 : ℝ)) s'27 s'19)) (Symbolic.parts_plain n'29 (0 : ℝ)))
        have s'41 := Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'18) (Eq.trans (Congr.binary hypot (Eq.refl x) s'28) (Eq.trans (Rewrites.hypot x (0 : ℝ)) (Eq.trans (Congr.unary sqrt (Eq.trans (Congr.add (Eq.refl n'11) (Algebra.sum_eq (.leaf (0 : ℝ)) (.pow (.nat 0) (2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Algebra.sum_eq (.leaf n'11) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'11))) (Eq.trans (Rewrites.sqrt_positive n'11 s'35) (Congr.unary exp (Algebra.product_eq (.leaf n'12) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'3 (by decide +kernel) : _ = n'17))))))) (Algebra.sum_eq (.leaf n'18) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl
        exact Tower.equals (Tower.shift 0 (Tower.quotient (Tower.up s'12 s'13) (Tower.shift 0 s'40) (Symbolic.ne_zero_re (0 : ℝ) n'29 (0 : ℝ) s'15) (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) n'29 (0 : ℝ) s'17 s'18 (Algebra.sum_eq (.leaf n'12) (.sub (.nat 0) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0))) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'17) s'19))) (Symbolic.parts_real (1 : ℝ) n'17 (Algebra.product_eq (.leaf n'18) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'18)) (Iff.mp (Compare.sub_eq n'18 ((hypot x y) : ℝ)) s'41) s'10
      · let n'11 : ℝ := x ^ 2
        let n'12 : ℝ := log n'11
        let n'14 : ℝ := n'11 + -1
        let n'18 : ℝ := exp 1
        let n'19 : ℝ := n'18 + -1
        let n'20 : ℝ := n'18 + -2
        let n'23 : ℝ := x ^ (-1 : Int)
        let n'24 : ℝ := x ^ (-2 : Int)
        have s'1 := Symbolic.parts_plain (1 : ℝ) (0 : ℝ)
        have s'2 := Tower.up (Tower.one p') s'1
        have s'3 := (True.intro :)
        have s'4 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'18) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'18)
        have s'5 := Tower.up s'2 s'4
        have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
        have s'7 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
        have s'8 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
        have s'9 := Symbolic.angle_pos (Has.pos s'6 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm s'8)) rfl)))
        have s'10 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
        have s'11 := Has.eq_zero s'7 rfl
        have s'12 := Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'11 s'11
        have s'13 := Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 (Tower.ln (Tower.one p') s'9 s'10) s'12) rfl .negInf rfl)
        have s'14 := Symbolic.parts_plain (0 : ℝ) (0 : ℝ)
        have s'15 := Tower.shift 0 s'2
        have s'16 := Has.ne s'6 rfl
        have s'17 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'16
        have s'18 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
        have s'19 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
        have s'20 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
        have s'21 := (Algebra.sum_eq (.leaf n'18) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'18)
        have s'22 := Tower.var p' 0 x rfl (Eq.refl x)
        have s'23 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'1) rfl : Has _ x)
        have s'24 := Has.ne s'23 rfl
        have s'25 := Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'24
        have s'26 := ((And.intro s'24 True.intro) :)
        have s'27 := (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'26 (by decide +kernel) : _ = (0 : ℝ))
        have s'28 := (Algebra.sum_eq (.leaf n'11) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'14)
        have s'29 := Has.congr (Has.of_zero (Rewrites.solve_log_gives1 n'11 (0 : ℝ) n'12 (1 : ℝ) (Iff.mp (Compare.sub_eq n'12 ((1 * (log n'11 - 0)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'12) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf n'12) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'12)) (Algebra.product_eq (.leaf n'12) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'12))) (Algebra.sum_eq (.leaf n'12) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'3) rfl : Has _ n'12) rfl) s'16 (Has.pos (Has.mono ⟨false, false, true⟩ (Has.pow s'23 (2)) rfl : Has _ n'11) rfl))) (Eq.trans (Congr.sub (Eq.refl n'11) (Rewrites.exp_at_zero (0 : ℝ) s'11)) s'28)
        have s'30 := Rewrites.solve n'11 (1 : ℝ) n'14 (1 : ℝ) (Iff.mp (Compare.sub_eq n'14 ((1 * (n'11 - 1)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'14) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) s'28) (Algebra.product_eq (.leaf n'14) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'14))) (Algebra.sum_eq (.leaf n'11) (.sub (.add (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.neg (.nat 1)))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ s'29 rfl : Has _ n'14) rfl) s'16
        have s'31 := Rewrites.solve y (0 : ℝ) y (1 : ℝ) (Iff.mp (Compare.sub_eq y ((1 * (y - 0)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl y) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf y) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = y)) (Algebra.product_eq (.leaf y) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = y))) (Algebra.sum_eq (.leaf y) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'2) rfl : Has _ y) rfl) s'16
        have s'32 := Tower.var p' 1 y rfl s'31
        have s'33 := Tower.shift 0 (Tower.up s'32 s'14)
        have s'34 := Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'16
        have s'35 := Symbolic.log_plain (0 : ℝ) s'9 s'10
        have s'36 := Symbolic.sub (0 : ℝ) (0 : ℝ) s'1 (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)) s'20
        have s'37 := Tower.special_right s'5 (Tower.shift 0 (Tower.up_posInf (Tower.special_left (Tower.down_posInf (Tower.up_posInf (Tower.up_posInf (Tower.log_zero s'5 (Tower.shift 0 (Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 s'32 s'12) rfl .negInf rfl))) s'12)))) (Tower.difference (Tower.exp_ln (Tower.one p')) s'33 s'34 s'35 s'36) .posInf rfl))) rfl .negInf rfl
        have s'38 := Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) (0 : ℝ) (0 : ℝ) s'18 s'19 s'20 s'20
        have s'39 := Tower.up_posInf (Tower.log_zero s'5 (Tower.difference s'13 (Tower.difference (Tower.quotient s'5 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'22 s'25 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'18 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'26 (by decide +kernel) : _ = n'23) s'27 s'21 s'20)) (Symbolic.ne_zero_re (0 : ℝ) n'18 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.zpow s'23 (-1)) rfl : Has _ n'23) rfl))) s'22 s'25 (Symbolic.div_real n'23 (0 : ℝ) n'18 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.zpow (.atom 0) (-1)) (.atom 0)) (.zpow (.atom 0) (-2)) s'26 (by decide +kernel) : _ = n'24) s'27 s'21 s'20))) (Symbolic.ne_zero_re (0 : ℝ) n'18 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.zpow s'23 (-2)) rfl : Has _ n'24) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'18 (0 : ℝ) n'24 n'18 (0 : ℝ) (Eq.trans (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.zpow (.atom 0) (-2))) (.pow (.atom 0) (2)) s'26 (by decide +kernel) : _ = n'11) s'30) (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.zpow (.atom 0) (-2))) (.nat 0) s'26 (by decide +kernel) : _ = (0 : ℝ)) (Algebra.sum_eq (.leaf n'18) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'20)) (Tower.shift 0 (Tower.quotient (Tower.up (Tower.up_negInf s'37) s'14) s'33 s'34 s'38)) s'34 s'35 s'36) s'34 s'35 (Symbolic.sub (0 : ℝ) (0 : ℝ) s'14 s'20 s'20)) s'12)
        have s'40 := Tower.up (Tower.up_negInf (Tower.special_right (Tower.exp_exp_ln (Tower.quotient s'5 (Tower.difference s'2 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'15 s'17 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'18 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'18 s'19 (Algebra.sum_eq (.leaf n'18) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'19) s'20)) (Symbolic.ne_zero_re (0 : ℝ) n'19 (0 : ℝ) s'16)) s'15 s'17 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'19 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'18 s'19 (Algebra.sum_eq (.leaf n'18) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'20) s'20))) (Symbolic.ne_zero_re (0 : ℝ) n'20 (0 : ℝ) s'16) (Symbolic.log_plain n'20 s'9 (Algebra.sum_eq (.leaf n'18) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'20)) (Symbolic.sub n'20 (0 : ℝ) s'4 (Algebra.sum_eq (.leaf n'18) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'20)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'18 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'21 s'20)) (Symbolic.ne_zero_re (0 : ℝ) n'18 (0 : ℝ) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl))) (Tower.shift 0 s'39) rfl .negInf rfl)) s'14
        have s'41 := Congr.sub (Eq.refl (1 : ℝ)) (Eq.trans (Congr.binary hypot (Eq.refl x) s'31) (Eq.trans (Rewrites.hypot x (0 : ℝ)) (Eq.trans (Congr.unary sqrt (Eq.trans (Congr.add s'30 (Algebra.sum_eq (.leaf (0 : ℝ)) (.pow (.nat 0) (2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)))) (Rewrites.sqrt_square (1 : ℝ) (1 : ℝ) (Has.nonneg s'6 rfl) (Iff.mp (Compare.sub_eq (1 : ℝ) ((1 ^ 2) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.pow (.nat 1) (2)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) s'8))) rfl))))))
        exact Tower.equals (Tower.shift 0 (Tower.quotient (Tower.up s'13 s'14) (Tower.shift 0 (Tower.shift 1 s'40)) s'34 s'38)) s'1 (Iff.mp (Compare.sub_eq (1 : ℝ) ((hypot x y) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans s'41 s'8))) rfl)) s'11
  · obtain c'2 | c'2 := Compare.ne_or_zero y
    · obtain c'3 | c'3 := Compare.ne_or_zero ((-1 * y + 1) : ℝ)
      · obtain c'4 | c'4 := Compare.ne_or_zero ((log (y ^ 2)) : ℝ)
        · let n'11 : ℝ := -1 * y
          let n'12 : ℝ := -1 * y + 1
          let n'13 : ℝ := y ^ 2
          let n'14 : ℝ := log n'13
          let n'18 : ℝ := 1 / 2 * n'14
          let n'19 : ℝ := exp n'18
          let n'20 : ℝ := exp 1
          let n'22 : ℝ := n'20 + -1
          let n'23 : ℝ := n'20 + -2
          let n'25 : ℝ := y ^ (-1 : Int)
          let n'26 : ℝ := y ^ (-1 : Int) * n'12 ^ (-1 : Int)
          let n'27 : ℝ := y * n'12
          let n'28 : ℝ := -1 * y + n'27
          let n'29 : ℝ := -1 * n'13
          let n'30 : ℝ := y + -1 * n'13
          let n'31 : ℝ := -1 * n'14
          let n'32 : ℝ := n'14 ^ (-1 : Int)
          let n'33 : ℝ := -1 * n'32
          let n'34 : ℝ := -1 / 2 * n'14
          have s'1 := Symbolic.parts_plain (1 : ℝ) (0 : ℝ)
          have s'2 := Tower.up (Tower.one p') s'1
          have s'3 := (True.intro :)
          have s'4 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'20) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'20)
          have s'5 := Tower.up s'2 s'4
          have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
          have s'7 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
          have s'8 := Symbolic.angle_pos (Has.pos s'6 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
          have s'9 := Has.eq_zero s'7 rfl
          have s'10 := Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'9 s'9
          have s'11 := Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 (Tower.ln (Tower.one p') s'8 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) s'10) rfl .negInf rfl)
          have s'12 := Symbolic.parts_plain (0 : ℝ) (0 : ℝ)
          have s'13 := Tower.shift 0 s'2
          have s'14 := Has.ne s'6 rfl
          have s'15 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'14
          have s'16 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
          have s'17 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'18 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'19 := (Algebra.sum_eq (.leaf n'20) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'20)
          have s'20 := Rewrites.solve x (0 : ℝ) x (1 : ℝ) (Iff.mp (Compare.sub_eq x ((1 * (x - 0)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl x) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = x)) (Algebra.product_eq (.leaf x) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = x))) (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'1) rfl : Has _ x) rfl) s'14
          have s'21 := Tower.var p' 0 x rfl s'20
          have s'22 := Tower.special_right s'5 (Tower.shift 0 (Tower.up_posInf (Tower.special_left (Tower.down_posInf (Tower.up_posInf (Tower.up_posInf (Tower.log_zero s'5 (Tower.shift 0 (Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 s'21 s'10) rfl .negInf rfl))) s'10)))) s'21 .posInf rfl))) rfl .negInf rfl
          have s'23 := Tower.var p' 1 y rfl (Eq.refl y)
          have s'24 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'2) rfl : Has _ y)
          have s'25 := Has.ne s'24 rfl
          have s'26 := ((And.intro s'25 True.intro) :)
          have s'27 := Has.zpow s'24 (-1)
          have s'28 := Tower.shift 0 (Tower.up s'23 (Symbolic.parts_plain y (0 : ℝ)))
          have s'29 := Symbolic.ne_zero_re (0 : ℝ) y (0 : ℝ) s'14
          have s'30 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'3) rfl : Has _ n'12)
          have s'31 := Has.ne s'30 rfl
          have s'32 := And.intro s'31 True.intro
          have s'33 := ((And.intro s'25 s'32) :)
          have s'34 := (Algebra.sum_eq (.leaf n'20) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'35 := Tower.quotient (Tower.up (Tower.quotient s'5 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'23 (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'25) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) y (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf y) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'26 (by decide +kernel) : _ = n'25) (Algebra.product_eq (.leaf y) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'26 (by decide +kernel) : _ = (0 : ℝ)) s'19 s'18)) (Symbolic.ne_zero_re (0 : ℝ) n'20 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ s'27 rfl : Has _ n'25) rfl))) (Tower.difference (Tower.exp_ln (Tower.one p')) s'28 s'29 (Symbolic.log_plain y s'8 (Algebra.sum_eq (.leaf y) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = y)) (Symbolic.sub y (0 : ℝ) s'1 (Algebra.sum_eq (.leaf y) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'12) s'18)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'31) (Symbolic.div_real n'25 (0 : ℝ) n'20 (0 : ℝ) n'12 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.branch 1 (.leaf y) (.leaf n'12)) [0, 1] (.div (.zpow (.atom 0) (-1)) (.atom 1)) (.mul (.zpow (.atom 0) (-1)) (.zpow (.atom 1) (-1))) s'33 (by decide +kernel) : _ = n'26) (Algebra.product_eq (.leaf n'12) [0] (.div (.nat 0) (.atom 0)) (.nat 0) (s'32 :) (by decide +kernel) : _ = (0 : ℝ)) s'19 s'18))) (Symbolic.ne_zero_re (0 : ℝ) n'20 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.mul s'27 (Has.zpow s'30 (-1))) rfl : Has _ n'26) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) n'26 n'20 (0 : ℝ) (Algebra.product_eq (.branch 1 (.leaf y) (.leaf n'12)) [0, 1] (.div (.nat 1) (.mul (.zpow (.atom 0) (-1)) (.zpow (.atom 1) (-1)))) (.mul (.atom 0) (.atom 1)) s'33 (by decide +kernel) : _ = n'27) (Algebra.product_eq (.branch 1 (.leaf y) (.leaf n'12)) [0, 1] (.div (.nat 0) (.mul (.zpow (.atom 0) (-1)) (.zpow (.atom 1) (-1)))) (.nat 0) s'33 (by decide +kernel) : _ = (0 : ℝ)) s'34 s'18)) (Symbolic.parts_plain n'27 (0 : ℝ))) s'28 s'29 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'27 (0 : ℝ) (1 : ℝ) y (0 : ℝ) s'16 s'17 (Eq.trans (Algebra.sum_eq (.branch 1 (.leaf n'27) (.leaf y)) (.sub (.atom 0) (.atom 1)) (.add (.mul (.neg (.nat 1)) (.atom 1)) (.atom 0)) (by decide +kernel) : _ = n'28) (Eq.trans (Congr.add (Eq.refl n'11) (Eq.trans (Rewrites.distribute n'11 (1 : ℝ) n'27 y n'12 (Iff.mp (Compare.sub_eq n'27 ((y * n'12) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Algebra.sum_eq (.leaf n'27) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) (Iff.mp (Compare.sub_eq n'12 ((n'11 + 1) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Algebra.sum_eq (.leaf y) (.sub (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl))) (Eq.trans (Congr.add (Algebra.product_eq (.leaf y) [] (.mul (.atom 0) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.neg (.nat 1)) (.pow (.atom 0) (2))) s'3 (by decide +kernel) : _ = n'29) (Algebra.product_eq (.leaf y) [] (.mul (.atom 0) (.nat 1)) (.atom 0) s'3 (by decide +kernel) : _ = y)) (Algebra.sum_eq (.branch 1 (.leaf n'13) (.leaf y)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.atom 1)) (.add (.atom 1) (.mul (.neg (.nat 1)) (.atom 0))) (by decide +kernel) : _ = n'30)))) (Algebra.sum_eq (.branch 1 (.leaf y) (.leaf n'13)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.add (.atom 0) (.mul (.neg (.nat 1)) (.atom 1)))) (.mul (.neg (.nat 1)) (.atom 1)) (by decide +kernel) : _ = n'29))) s'18)
          have s'36 := (Has.mono ⟨false, false, true⟩ (Has.pow s'24 (2)) rfl : Has _ n'13)
          have s'37 := Has.pos s'36 rfl
          have s'38 := (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ))
          have s'39 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'4) rfl : Has _ n'14)
          have s'40 := ((And.intro (Has.ne s'39 rfl) True.intro) :)
          have s'41 := Tower.shift 1 (Tower.up (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 (Tower.difference s'2 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'13 s'15 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'16 s'17 (Algebra.sum_eq (.leaf n'20) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'22) s'18)) (Symbolic.ne_zero_re (0 : ℝ) n'22 (0 : ℝ) s'14)) s'13 s'15 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'22 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'16 s'17 (Algebra.sum_eq (.leaf n'20) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'23) s'18))) (Symbolic.ne_zero_re (0 : ℝ) n'23 (0 : ℝ) s'14) (Symbolic.log_plain n'23 s'8 (Algebra.sum_eq (.leaf n'20) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'23)) (Symbolic.sub n'23 (0 : ℝ) s'4 (Algebra.sum_eq (.leaf n'20) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'18)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'19 s'18)) (Symbolic.ne_zero_re (0 : ℝ) n'20 (0 : ℝ) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl))) (Tower.shift 0 (Tower.quotient s'5 (Tower.difference s'11 (Tower.difference (Tower.up_negInf s'22) (Tower.shift 0 s'35) (Symbolic.ne_zero_re (0 : ℝ) n'29 (0 : ℝ) s'14) (Symbolic.log_plain n'29 s'8 (Algebra.sum_eq (.leaf n'13) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'29)) (Symbolic.sub n'29 (0 : ℝ) s'12 (Algebra.sum_eq (.leaf n'13) (.sub (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.atom 0) (by decide +kernel) : _ = n'13) s'18)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne s'36 rfl)) (Symbolic.log_plain (0 : ℝ) (Symbolic.angle_pos s'37 (Eq.refl n'14)) (Algebra.sum_eq (.leaf n'14) (.add (.nat 0) (.atom 0)) (.atom 0) (by decide +kernel) : _ = n'14)) (Symbolic.sub n'14 (0 : ℝ) s'12 (Algebra.sum_eq (.leaf n'14) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'31) s'18)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.mul s'38 s'39) rfl : Has _ n'31) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) n'31 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'14) [0] (.div (.nat 1) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1))) s'40 (by decide +kernel) : _ = n'33) (Algebra.product_eq (.leaf n'14) [0] (.div (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.nat 0) s'40 (by decide +kernel) : _ = (0 : ℝ)) s'19 s'18))) (Symbolic.ne_zero_re (0 : ℝ) n'20 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.mul s'38 (Has.mono ⟨true, false, true⟩ (Has.zpow s'39 (-1)) rfl : Has _ n'32)) rfl : Has _ n'33) rfl)) (Symbolic.div_real ((1 / 2) : ℝ) (0 : ℝ) n'20 (0 : ℝ) n'33 n'20 (0 : ℝ) (Algebra.product_eq (.leaf n'14) [0] (.div (.div (.nat 1) (.nat 2)) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1)))) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0)) s'40 (by decide +kernel) : _ = n'34) (Algebra.product_eq (.leaf n'14) [0] (.div (.nat 0) (.mul (.neg (.nat 1)) (.zpow (.atom 0) (-1)))) (.nat 0) s'40 (by decide +kernel) : _ = (0 : ℝ)) s'34 s'18)) (Symbolic.parts_plain n'34 (0 : ℝ)))
          have s'42 := Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'19) (Eq.trans (Congr.binary hypot s'20 (Eq.refl y)) (Eq.trans (Rewrites.hypot (0 : ℝ) y) (Eq.trans (Congr.unary sqrt (Eq.trans (Congr.add (Algebra.sum_eq (.leaf (0 : ℝ)) (.pow (.nat 0) (2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) (Eq.refl n'13)) (Algebra.sum_eq (.leaf n'13) (.add (.nat 0) (.atom 0)) (.atom 0) (by decide +kernel) : _ = n'13))) (Eq.trans (Rewrites.sqrt_positive n'13 s'37) (Congr.unary exp (Algebra.product_eq (.leaf n'14) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'3 (by decide +kernel) : _ = n'18))))))) (Algebra.sum_eq (.leaf n'19) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl
          exact Tower.equals (Tower.shift 0 (Tower.quotient (Tower.up s'11 s'12) (Tower.shift 0 s'41) (Symbolic.ne_zero_re (0 : ℝ) n'34 (0 : ℝ) s'14) (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) n'34 (0 : ℝ) s'16 s'17 (Algebra.sum_eq (.leaf n'14) (.sub (.nat 0) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0))) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'18) s'18))) (Symbolic.parts_real (1 : ℝ) n'18 (Algebra.product_eq (.leaf n'19) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'19)) (Iff.mp (Compare.sub_eq n'19 ((hypot x y) : ℝ)) s'42) s'9
        · let n'11 : ℝ := -1 * y
          let n'12 : ℝ := -1 * y + 1
          let n'13 : ℝ := y ^ 2
          let n'14 : ℝ := log n'13
          let n'16 : ℝ := n'13 + -1
          let n'20 : ℝ := exp 1
          let n'21 : ℝ := n'20 + -1
          let n'22 : ℝ := n'20 + -2
          let n'25 : ℝ := y ^ (-1 : Int)
          let n'26 : ℝ := y ^ (-1 : Int) * n'12 ^ (-1 : Int)
          let n'27 : ℝ := y * n'12
          let n'28 : ℝ := -1 * y + n'27
          let n'29 : ℝ := -1 * n'13
          let n'30 : ℝ := y + -1 * n'13
          have s'1 := Symbolic.parts_plain (1 : ℝ) (0 : ℝ)
          have s'2 := Tower.up (Tower.one p') s'1
          have s'3 := (True.intro :)
          have s'4 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'20) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'20)
          have s'5 := Tower.up s'2 s'4
          have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
          have s'7 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
          have s'8 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'9 := Symbolic.angle_pos (Has.pos s'6 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm s'8)) rfl)))
          have s'10 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'11 := Has.eq_zero s'7 rfl
          have s'12 := Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'11 s'11
          have s'13 := Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 (Tower.ln (Tower.one p') s'9 s'10) s'12) rfl .negInf rfl)
          have s'14 := Symbolic.parts_plain (0 : ℝ) (0 : ℝ)
          have s'15 := Tower.shift 0 s'2
          have s'16 := Has.ne s'6 rfl
          have s'17 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'16
          have s'18 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
          have s'19 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'20 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
          have s'21 := (Algebra.sum_eq (.leaf n'20) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'20)
          have s'22 := Rewrites.solve x (0 : ℝ) x (1 : ℝ) (Iff.mp (Compare.sub_eq x ((1 * (x - 0)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl x) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = x)) (Algebra.product_eq (.leaf x) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = x))) (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'1) rfl : Has _ x) rfl) s'16
          have s'23 := Tower.var p' 0 x rfl s'22
          have s'24 := Tower.special_right s'5 (Tower.shift 0 (Tower.up_posInf (Tower.special_left (Tower.down_posInf (Tower.up_posInf (Tower.up_posInf (Tower.log_zero s'5 (Tower.shift 0 (Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 s'23 s'12) rfl .negInf rfl))) s'12)))) s'23 .posInf rfl))) rfl .negInf rfl
          have s'25 := Tower.var p' 1 y rfl (Eq.refl y)
          have s'26 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'2) rfl : Has _ y)
          have s'27 := Has.ne s'26 rfl
          have s'28 := ((And.intro s'27 True.intro) :)
          have s'29 := Has.zpow s'26 (-1)
          have s'30 := Tower.shift 0 (Tower.up s'25 (Symbolic.parts_plain y (0 : ℝ)))
          have s'31 := Symbolic.ne_zero_re (0 : ℝ) y (0 : ℝ) s'16
          have s'32 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'3) rfl : Has _ n'12)
          have s'33 := Has.ne s'32 rfl
          have s'34 := And.intro s'33 True.intro
          have s'35 := ((And.intro s'27 s'34) :)
          have s'36 := Tower.quotient (Tower.up (Tower.quotient s'5 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'25 (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'27) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) y (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf y) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'28 (by decide +kernel) : _ = n'25) (Algebra.product_eq (.leaf y) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'28 (by decide +kernel) : _ = (0 : ℝ)) s'21 s'20)) (Symbolic.ne_zero_re (0 : ℝ) n'20 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ s'29 rfl : Has _ n'25) rfl))) (Tower.difference (Tower.exp_ln (Tower.one p')) s'30 s'31 (Symbolic.log_plain y s'9 (Algebra.sum_eq (.leaf y) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = y)) (Symbolic.sub y (0 : ℝ) s'1 (Algebra.sum_eq (.leaf y) (.sub (.nat 1) (.atom 0)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (by decide +kernel) : _ = n'12) s'20)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'33) (Symbolic.div_real n'25 (0 : ℝ) n'20 (0 : ℝ) n'12 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.branch 1 (.leaf y) (.leaf n'12)) [0, 1] (.div (.zpow (.atom 0) (-1)) (.atom 1)) (.mul (.zpow (.atom 0) (-1)) (.zpow (.atom 1) (-1))) s'35 (by decide +kernel) : _ = n'26) (Algebra.product_eq (.leaf n'12) [0] (.div (.nat 0) (.atom 0)) (.nat 0) (s'34 :) (by decide +kernel) : _ = (0 : ℝ)) s'21 s'20))) (Symbolic.ne_zero_re (0 : ℝ) n'20 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.mul s'29 (Has.zpow s'32 (-1))) rfl : Has _ n'26) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) n'26 n'20 (0 : ℝ) (Algebra.product_eq (.branch 1 (.leaf y) (.leaf n'12)) [0, 1] (.div (.nat 1) (.mul (.zpow (.atom 0) (-1)) (.zpow (.atom 1) (-1)))) (.mul (.atom 0) (.atom 1)) s'35 (by decide +kernel) : _ = n'27) (Algebra.product_eq (.branch 1 (.leaf y) (.leaf n'12)) [0, 1] (.div (.nat 0) (.mul (.zpow (.atom 0) (-1)) (.zpow (.atom 1) (-1)))) (.nat 0) s'35 (by decide +kernel) : _ = (0 : ℝ)) (Algebra.sum_eq (.leaf n'20) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'20)) (Symbolic.parts_plain n'27 (0 : ℝ))) s'30 s'31 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'27 (0 : ℝ) (1 : ℝ) y (0 : ℝ) s'18 s'19 (Eq.trans (Algebra.sum_eq (.branch 1 (.leaf n'27) (.leaf y)) (.sub (.atom 0) (.atom 1)) (.add (.mul (.neg (.nat 1)) (.atom 1)) (.atom 0)) (by decide +kernel) : _ = n'28) (Eq.trans (Congr.add (Eq.refl n'11) (Eq.trans (Rewrites.distribute n'11 (1 : ℝ) n'27 y n'12 (Iff.mp (Compare.sub_eq n'27 ((y * n'12) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Algebra.sum_eq (.leaf n'27) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)) (Iff.mp (Compare.sub_eq n'12 ((n'11 + 1) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Algebra.sum_eq (.leaf y) (.sub (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl))) (Eq.trans (Congr.add (Algebra.product_eq (.leaf y) [] (.mul (.atom 0) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.neg (.nat 1)) (.pow (.atom 0) (2))) s'3 (by decide +kernel) : _ = n'29) (Algebra.product_eq (.leaf y) [] (.mul (.atom 0) (.nat 1)) (.atom 0) s'3 (by decide +kernel) : _ = y)) (Algebra.sum_eq (.branch 1 (.leaf n'13) (.leaf y)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.atom 1)) (.add (.atom 1) (.mul (.neg (.nat 1)) (.atom 0))) (by decide +kernel) : _ = n'30)))) (Algebra.sum_eq (.branch 1 (.leaf y) (.leaf n'13)) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.add (.atom 0) (.mul (.neg (.nat 1)) (.atom 1)))) (.mul (.neg (.nat 1)) (.atom 1)) (by decide +kernel) : _ = n'29))) s'20)
          have s'37 := (Algebra.sum_eq (.leaf n'13) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'16)
          have s'38 := Has.congr (Has.of_zero (Rewrites.solve_log_gives1 n'13 (0 : ℝ) n'14 (1 : ℝ) (Iff.mp (Compare.sub_eq n'14 ((1 * (log n'13 - 0)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'14) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf n'14) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'14)) (Algebra.product_eq (.leaf n'14) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'14))) (Algebra.sum_eq (.leaf n'14) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'4) rfl : Has _ n'14) rfl) s'16 (Has.pos (Has.mono ⟨false, false, true⟩ (Has.pow s'26 (2)) rfl : Has _ n'13) rfl))) (Eq.trans (Congr.sub (Eq.refl n'13) (Rewrites.exp_at_zero (0 : ℝ) s'11)) s'37)
          have s'39 := Rewrites.solve n'13 (1 : ℝ) n'16 (1 : ℝ) (Iff.mp (Compare.sub_eq n'16 ((1 * (n'13 - 1)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'16) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) s'37) (Algebra.product_eq (.leaf n'16) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'16))) (Algebra.sum_eq (.leaf n'13) (.sub (.add (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.neg (.nat 1)))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ s'38 rfl : Has _ n'16) rfl) s'16
          have s'40 := Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'16
          have s'41 := Tower.up (Tower.up_negInf (Tower.special_right (Tower.exp_exp_ln (Tower.quotient s'5 (Tower.difference s'2 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'15 s'17 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'18 s'19 (Algebra.sum_eq (.leaf n'20) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'21) s'20)) (Symbolic.ne_zero_re (0 : ℝ) n'21 (0 : ℝ) s'16)) s'15 s'17 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'21 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'18 s'19 (Algebra.sum_eq (.leaf n'20) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'22) s'20))) (Symbolic.ne_zero_re (0 : ℝ) n'22 (0 : ℝ) s'16) (Symbolic.log_plain n'22 s'9 (Algebra.sum_eq (.leaf n'20) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'22)) (Symbolic.sub n'22 (0 : ℝ) s'4 (Algebra.sum_eq (.leaf n'20) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'20)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'20 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'21 s'20)) (Symbolic.ne_zero_re (0 : ℝ) n'20 (0 : ℝ) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl))) (Tower.shift 0 (Tower.up_posInf (Tower.log_zero s'5 (Tower.difference s'13 (Tower.difference (Tower.up_negInf s'24) (Tower.shift 0 s'36) (Symbolic.ne_zero_re (0 : ℝ) n'29 (0 : ℝ) s'16) (Symbolic.log_plain n'29 s'9 (Algebra.sum_eq (.leaf n'13) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'29)) (Symbolic.sub n'29 (0 : ℝ) s'14 (Eq.trans (Algebra.sum_eq (.leaf n'13) (.sub (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.atom 0) (by decide +kernel) : _ = n'13) s'39) s'20)) s'40 (Symbolic.log_plain (0 : ℝ) s'9 s'10) (Symbolic.sub (0 : ℝ) (0 : ℝ) s'14 s'20 s'20)) s'12))) rfl .negInf rfl)) s'14
          have s'42 := Congr.sub (Eq.refl (1 : ℝ)) (Eq.trans (Congr.binary hypot s'22 (Eq.refl y)) (Eq.trans (Rewrites.hypot (0 : ℝ) y) (Eq.trans (Congr.unary sqrt (Eq.trans (Congr.add (Algebra.sum_eq (.leaf (0 : ℝ)) (.pow (.nat 0) (2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'39) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)))) (Rewrites.sqrt_square (1 : ℝ) (1 : ℝ) (Has.nonneg s'6 rfl) (Iff.mp (Compare.sub_eq (1 : ℝ) ((1 ^ 2) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.pow (.nat 1) (2)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) s'8))) rfl))))))
          exact Tower.equals (Tower.shift 0 (Tower.quotient (Tower.up s'13 s'14) (Tower.shift 0 (Tower.shift 1 s'41)) s'40 (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) (0 : ℝ) (0 : ℝ) s'18 s'19 s'20 s'20))) s'1 (Iff.mp (Compare.sub_eq (1 : ℝ) ((hypot x y) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans s'42 s'8))) rfl)) s'11
      · let n'11 : ℝ := -1 * y
        let n'12 : ℝ := -1 * y + 1
        let n'17 : ℝ := y + -1
        let n'19 : ℝ := -1 * y + n'17 + 1
        let n'23 : ℝ := exp 1
        let n'25 : ℝ := n'23 + -1
        let n'26 : ℝ := n'23 + -2
        have s'1 := Symbolic.parts_plain (1 : ℝ) (0 : ℝ)
        have s'2 := Tower.up (Tower.one p') s'1
        have s'3 := (True.intro :)
        have s'4 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'23) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'23)
        have s'5 := Tower.up s'2 s'4
        have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
        have s'7 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
        have s'8 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
        have s'9 := Symbolic.angle_pos (Has.pos s'6 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm s'8)) rfl)))
        have s'10 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
        have s'11 := Has.eq_zero s'7 rfl
        have s'12 := Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'11 s'11
        have s'13 := Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 (Tower.ln (Tower.one p') s'9 s'10) s'12) rfl .negInf rfl)
        have s'14 := Symbolic.parts_plain (0 : ℝ) (0 : ℝ)
        have s'15 := Tower.shift 0 s'2
        have s'16 := Has.ne s'6 rfl
        have s'17 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'16
        have s'18 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
        have s'19 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
        have s'20 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
        have s'21 := (Algebra.sum_eq (.leaf n'23) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'23)
        have s'22 := Rewrites.solve x (0 : ℝ) x (1 : ℝ) (Iff.mp (Compare.sub_eq x ((1 * (x - 0)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl x) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = x)) (Algebra.product_eq (.leaf x) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = x))) (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'1) rfl : Has _ x) rfl) s'16
        have s'23 := Tower.var p' 0 x rfl s'22
        have s'24 := Tower.special_right s'5 (Tower.shift 0 (Tower.up_posInf (Tower.special_left (Tower.down_posInf (Tower.up_posInf (Tower.up_posInf (Tower.log_zero s'5 (Tower.shift 0 (Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 s'23 s'12) rfl .negInf rfl))) s'12)))) s'23 .posInf rfl))) rfl .negInf rfl
        have s'25 := Rewrites.solve y (1 : ℝ) n'12 ((-1) : ℝ) (Iff.mp (Compare.sub_eq n'12 ((-1 * (y - 1)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Eq.trans (Congr.sub (Eq.refl n'12) (Congr.mul (Eq.refl ((-1) : ℝ)) (Algebra.sum_eq (.leaf y) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'17))) (Algebra.sum_eq (.leaf y) (.sub (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 1)) (.mul (.neg (.nat 1)) (.add (.atom 0) (.neg (.nat 1))))) (.add (.add (.mul (.neg (.nat 1)) (.atom 0)) (.add (.atom 0) (.neg (.nat 1)))) (.nat 1)) (by decide +kernel) : _ = n'19)) (Eq.trans (Algebra.sum_eq (.leaf y) (.add (.add (.mul (.neg (.nat 1)) (.atom 0)) (.add (.atom 0) (.neg (.nat 1)))) (.nat 1)) (.add (.add (.add (.add (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.atom 0)) (.neg (.nat 1))) (.nat 1)) (by decide +kernel) : _ = ((0 + n'11 + y + -1 + 1) : ℝ)) (Algebra.sum_eq (.leaf y) (.add (.add (.add (.add (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.atom 0)) (.neg (.nat 1))) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'3) rfl : Has _ n'12) rfl) (Has.ne (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ)) rfl)
        have s'26 := Tower.var p' 1 y rfl s'25
        have s'27 := Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'16
        have s'28 := Tower.shift 0 (Tower.up s'26 s'1)
        have s'29 := Tower.difference (Tower.up_negInf s'24) (Tower.shift 0 (Tower.quotient (Tower.up (Tower.up_negInf (Tower.special_right s'5 (Tower.shift 0 (Tower.up_posInf (Tower.log_zero (Tower.exp_exp_ln (Tower.quotient s'5 s'26 s'27 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'23 (0 : ℝ) (1 : ℝ) (0 : ℝ) (0 : ℝ) s'18 s'19 s'21 s'20)) (Symbolic.ne_zero_re (0 : ℝ) n'23 (0 : ℝ) s'16)) (Tower.difference (Tower.exp_ln (Tower.one p')) s'28 s'17 (Symbolic.log_plain (1 : ℝ) s'9 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) s'1 s'8 s'20)) s'12))) rfl .negInf rfl)) s'14) s'28 s'17 (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'18 s'19 (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 1)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ)) s'20))) (Symbolic.ne_zero_re (0 : ℝ) ((-1) : ℝ) (0 : ℝ) s'16) (Symbolic.log_plain ((-1) : ℝ) s'9 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.neg (.nat 1)) (.nat 0)) (.neg (.nat 1)) (by decide +kernel) : _ = ((-1) : ℝ))) (Symbolic.sub ((-1) : ℝ) (0 : ℝ) s'14 (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.neg (.nat 1))) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)) s'20)
        have s'30 := Tower.up (Tower.up_negInf (Tower.special_right (Tower.exp_exp_ln (Tower.quotient s'5 (Tower.difference s'2 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'15 s'17 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'23 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'18 s'19 (Algebra.sum_eq (.leaf n'23) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'25) s'20)) (Symbolic.ne_zero_re (0 : ℝ) n'25 (0 : ℝ) s'16)) s'15 s'17 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'25 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'18 s'19 (Algebra.sum_eq (.leaf n'23) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'26) s'20))) (Symbolic.ne_zero_re (0 : ℝ) n'26 (0 : ℝ) s'16) (Symbolic.log_plain n'26 s'9 (Algebra.sum_eq (.leaf n'23) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'26)) (Symbolic.sub n'26 (0 : ℝ) s'4 (Algebra.sum_eq (.leaf n'23) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'20)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'23 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'21 s'20)) (Symbolic.ne_zero_re (0 : ℝ) n'23 (0 : ℝ) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl))) (Tower.shift 0 (Tower.up_posInf (Tower.log_zero s'5 (Tower.difference s'13 s'29 s'27 (Symbolic.log_plain (0 : ℝ) s'9 s'10) (Symbolic.sub (0 : ℝ) (0 : ℝ) s'14 s'20 s'20)) s'12))) rfl .negInf rfl)) s'14
        have s'31 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.pow (.nat 1) (2)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
        have s'32 := Congr.sub (Eq.refl (1 : ℝ)) (Eq.trans (Congr.binary hypot s'22 s'25) (Eq.trans (Rewrites.hypot (0 : ℝ) (1 : ℝ)) (Eq.trans (Congr.unary sqrt (Eq.trans (Congr.add (Algebra.sum_eq (.leaf (0 : ℝ)) (.pow (.nat 0) (2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'31) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)))) (Rewrites.sqrt_square (1 : ℝ) (1 : ℝ) (Has.nonneg s'6 rfl) (Iff.mp (Compare.sub_eq (1 : ℝ) ((1 ^ 2) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl (1 : ℝ)) s'31) s'8))) rfl))))))
        exact Tower.equals (Tower.shift 0 (Tower.quotient (Tower.up s'13 s'14) (Tower.shift 0 (Tower.shift 1 s'30)) s'27 (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) (0 : ℝ) (0 : ℝ) s'18 s'19 s'20 s'20))) s'1 (Iff.mp (Compare.sub_eq (1 : ℝ) ((hypot x y) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans s'32 s'8))) rfl)) s'11
    · let n'16 : ℝ := exp 1
      let n'18 : ℝ := n'16 + -1
      let n'19 : ℝ := n'16 + -2
      have s'1 := Symbolic.parts_plain (1 : ℝ) (0 : ℝ)
      have s'2 := Tower.up (Tower.one p') s'1
      have s'3 := (True.intro :)
      have s'4 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'16) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'16)
      have s'5 := Tower.up s'2 s'4
      have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
      have s'7 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
      have s'8 := Symbolic.angle_pos (Has.pos s'6 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
      have s'9 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
      have s'10 := Has.eq_zero s'7 rfl
      have s'11 := Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'10 s'10
      have s'12 := Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 (Tower.ln (Tower.one p') s'8 s'9) s'11) rfl .negInf rfl)
      have s'13 := Symbolic.parts_plain (0 : ℝ) (0 : ℝ)
      have s'14 := Tower.shift 0 s'2
      have s'15 := Has.ne s'6 rfl
      have s'16 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'15
      have s'17 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
      have s'18 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
      have s'19 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
      have s'20 := Rewrites.solve x (0 : ℝ) x (1 : ℝ) (Iff.mp (Compare.sub_eq x ((1 * (x - 0)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl x) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = x)) (Algebra.product_eq (.leaf x) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = x))) (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'1) rfl : Has _ x) rfl) s'15
      have s'21 := Tower.var p' 0 x rfl s'20
      have s'22 := Tower.special_right s'5 (Tower.shift 0 (Tower.up_posInf (Tower.special_left (Tower.down_posInf (Tower.up_posInf (Tower.up_posInf (Tower.log_zero s'5 (Tower.shift 0 (Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 s'21 s'11) rfl .negInf rfl))) s'11)))) s'21 .posInf rfl))) rfl .negInf rfl
      have s'23 := Rewrites.solve y (0 : ℝ) y (1 : ℝ) (Iff.mp (Compare.sub_eq y ((1 * (y - 0)) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl y) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf y) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = y)) (Algebra.product_eq (.leaf y) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = y))) (Algebra.sum_eq (.leaf y) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'2) rfl : Has _ y) rfl) s'15
      have s'24 := Tower.var p' 1 y rfl s'23
      have s'25 := Tower.shift 0 (Tower.up s'24 s'13)
      have s'26 := Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'15
      have s'27 := Symbolic.log_plain (0 : ℝ) s'8 s'9
      have s'28 := Tower.special_right s'5 (Tower.shift 0 (Tower.up_posInf (Tower.special_left (Tower.down_posInf (Tower.up_posInf (Tower.up_posInf (Tower.log_zero s'5 (Tower.shift 0 (Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 s'24 s'11) rfl .negInf rfl))) s'11)))) (Tower.difference (Tower.exp_ln (Tower.one p')) s'25 s'26 s'27 (Symbolic.sub (0 : ℝ) (0 : ℝ) s'1 (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)) s'19)) .posInf rfl))) rfl .negInf rfl
      have s'29 := Tower.up_posInf (Tower.up_posInf (Tower.log_zero (Tower.exp_exp_ln (Tower.quotient s'5 (Tower.difference s'2 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'14 s'16 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'16 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'17 s'18 (Algebra.sum_eq (.leaf n'16) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'18) s'19)) (Symbolic.ne_zero_re (0 : ℝ) n'18 (0 : ℝ) s'15)) s'14 s'16 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'18 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'17 s'18 (Algebra.sum_eq (.leaf n'16) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'19) s'19))) (Symbolic.ne_zero_re (0 : ℝ) n'19 (0 : ℝ) s'15) (Symbolic.log_plain n'19 s'8 (Algebra.sum_eq (.leaf n'16) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'19)) (Symbolic.sub n'19 (0 : ℝ) s'4 (Algebra.sum_eq (.leaf n'16) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'19)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'16 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) (Algebra.sum_eq (.leaf n'16) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'16) s'19)) (Symbolic.ne_zero_re (0 : ℝ) n'16 (0 : ℝ) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl))) (Tower.shift 0 (Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'12 (Tower.difference (Tower.up_negInf s'22) (Tower.shift 0 (Tower.quotient (Tower.up (Tower.up_negInf s'28) s'13) s'25 s'26 (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) (0 : ℝ) (0 : ℝ) s'17 s'18 s'19 s'19))) s'26 s'27 (Symbolic.sub (0 : ℝ) (0 : ℝ) s'13 s'19 s'19)) s'11) rfl .negInf rfl))) s'11))
      have s'30 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.pow (.nat 0) (2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
      have s'31 := Congr.sub (Eq.refl (0 : ℝ)) (Eq.trans (Congr.binary hypot s'20 s'23) (Eq.trans (Rewrites.hypot (0 : ℝ) (0 : ℝ)) (Eq.trans (Congr.unary sqrt (Eq.trans (Congr.add s'30 s'30) s'9)) (Rewrites.sqrt_square (0 : ℝ) (0 : ℝ) (Has.nonpos s'7 rfl) (Iff.mp (Compare.sub_eq (0 : ℝ) ((0 ^ 2) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans (Congr.sub (Eq.refl (0 : ℝ)) s'30) s'19))) rfl))))))
      exact Tower.equals (Tower.shift 0 (Tower.up_negInf (Tower.special_right (Tower.up s'12 s'13) (Tower.shift 0 (Tower.shift 1 s'29)) rfl .negInf rfl))) s'13 (Iff.mp (Compare.sub_eq (0 : ℝ) ((hypot x y) : ℝ)) (Has.eq_zero (Has.congr s'7 (Eq.symm (Eq.trans s'31 s'19))) rfl)) s'10

end Eml.Records.hypot

-- sinh(x)
namespace Eml.Records.sinh

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (eml (var 0) (eml (eml (eml one (eml one (eml one (eml (eml one one) one)))) (eml (eml (var 0) one) one)) one)))) one)) (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (var 0) one)) one)) (eml one one))) one)) one

theorem correct (x : ℝ) :
    tree.eval [x] = .real (sinh x) := by
  let p' : List ℂ := [x]
  obtain c'1 | c'1 := Compare.ne_or_zero ((exp x ^ 2 + -1) : ℝ)
  · let n'4 : ℝ := exp x
    let n'5 : ℝ := n'4 ^ 2
    let n'7 : ℝ := n'5 + -1
    let n'11 : ℝ := 2 * x
    let n'13 : ℝ := 2 * n'4
    let n'14 : ℝ := n'4 ^ (-1 : Int) * n'7
    let n'15 : ℝ := 1 / 2 * n'14
    let n'16 : ℝ := exp 1
    let n'18 : ℝ := -1 * n'4
    let n'19 : ℝ := n'4 ^ (-1 : Int)
    let n'20 : ℝ := 1 / 2 * n'19
    let n'21 : ℝ := -1 * x + n'16
    let n'22 : ℝ := -2 * x + n'16
    let n'23 : ℝ := n'7 ^ (-1 : Int)
    have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
    have s'2 := (True.intro :)
    have s'3 := Tower.up s'1 (Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'16) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'16))
    have s'4 := Tower.up (Tower.var p' 0 x rfl (Eq.refl x)) (Symbolic.parts_plain x (0 : ℝ))
    have s'5 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
    have s'6 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
    have s'7 := Symbolic.angle_pos (Has.pos s'5 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'6 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
    have s'8 := Has.eq_zero s'6 rfl
    have s'9 := Symbolic.parts_real (1 : ℝ) x (Algebra.product_eq (.leaf n'4) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'4)
    have s'10 := Has.ne s'5 rfl
    have s'11 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
    have s'12 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
    have s'13 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
    have s'14 := (Has.mono ⟨false, false, true⟩ (Has.exp x) rfl : Has _ n'4)
    have s'15 := Has.ne s'14 rfl
    have s'16 := ((And.intro s'15 True.intro) :)
    have s'17 := (Algebra.sum_eq (.leaf n'16) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'16)
    have s'18 := Tower.shift 0 s'4
    have s'19 := Symbolic.ne_zero_re (0 : ℝ) x (0 : ℝ) s'10
    have s'20 := Rewrites.exp_of_multiple x n'11 (2 : ℝ) (2) (Algebra.whole (.nat 2) (2) (by decide +kernel)) (Iff.mp (Compare.sub_eq n'11 ((2 * x) : ℝ)) (Has.eq_zero (Has.congr s'6 (Eq.symm (Algebra.sum_eq (.leaf x) (.sub (.mul (.nat 2) (.atom 0)) (.mul (.nat 2) (.atom 0))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl))
    have s'21 := (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'7)
    have s'22 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'1) rfl : Has _ n'7)
    have s'23 := Has.ne s'22 rfl
    have s'24 := And.intro s'23 True.intro
    have s'25 := (s'24 :)
    have s'26 := Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'3 (Tower.difference s'4 (Tower.shift 0 (Tower.quotient (Tower.up (Tower.up_negInf (Tower.special_right s'3 (Tower.log_zero s'1 (Tower.ln (Tower.one p') s'7 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'8 s'8)) rfl .negInf rfl)) (Symbolic.parts_plain (0 : ℝ) (0 : ℝ))) (Tower.shift 0 (Tower.shift 1 (Tower.up s'4 s'9))) (Symbolic.ne_zero_re (0 : ℝ) n'4 (0 : ℝ) s'10) (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) n'4 (0 : ℝ) s'11 s'12 (Algebra.sum_eq (.leaf n'4) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'18) s'13))) (Symbolic.ne_zero_re (0 : ℝ) n'18 (0 : ℝ) s'10) (Symbolic.log_plain n'18 s'7 (Algebra.sum_eq (.leaf n'4) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'18)) (Symbolic.sub n'18 (0 : ℝ) s'9 (Algebra.sum_eq (.leaf n'4) (.sub (.atom 0) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.nat 2) (.atom 0)) (by decide +kernel) : _ = n'13) s'13)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.mul (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) s'14) rfl : Has _ n'13) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'16 (0 : ℝ) n'13 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'4) [0] (.div (.nat 1) (.mul (.nat 2) (.atom 0))) (.mul (.div (.nat 1) (.nat 2)) (.zpow (.atom 0) (-1))) s'16 (by decide +kernel) : _ = n'20) (Algebra.product_eq (.leaf n'4) [0] (.div (.nat 0) (.mul (.nat 2) (.atom 0))) (.nat 0) s'16 (by decide +kernel) : _ = (0 : ℝ)) s'17 s'13)) (Symbolic.ne_zero_re (0 : ℝ) n'16 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.mul (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) (Has.mono ⟨false, false, true⟩ (Has.zpow s'14 (-1)) rfl : Has _ n'19)) rfl : Has _ n'20) rfl))) (Tower.shift 0 (Tower.quotient s'3 (Tower.difference (Tower.quotient s'3 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'3 s'18 s'19 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'16 (0 : ℝ) (1 : ℝ) x (0 : ℝ) s'11 s'12 (Algebra.sum_eq (.branch 1 (.leaf n'16) (.leaf x)) (.sub (.atom 0) (.atom 1)) (.add (.mul (.neg (.nat 1)) (.atom 1)) (.atom 0)) (by decide +kernel) : _ = n'21) s'13)) (Symbolic.ne_zero_re (0 : ℝ) n'21 (0 : ℝ) s'10)) s'18 s'19 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'21 (0 : ℝ) (1 : ℝ) x (0 : ℝ) s'11 s'12 (Algebra.sum_eq (.branch 1 (.leaf x) (.leaf n'16)) (.sub (.add (.mul (.neg (.nat 1)) (.atom 0)) (.atom 1)) (.atom 0)) (.add (.mul (.neg (.nat 2)) (.atom 0)) (.atom 1)) (by decide +kernel) : _ = n'22) s'13))) (Symbolic.ne_zero_re (0 : ℝ) n'22 (0 : ℝ) s'10) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'16 (0 : ℝ) (1 : ℝ) n'22 (0 : ℝ) s'11 s'12 (Algebra.sum_eq (.branch 1 (.leaf n'16) (.leaf x)) (.sub (.atom 0) (.add (.mul (.neg (.nat 2)) (.atom 1)) (.atom 0))) (.mul (.nat 2) (.atom 1)) (by decide +kernel) : _ = n'11) s'13)) (Tower.shift 0 s'1) (Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'10) (Symbolic.log_plain (1 : ℝ) s'7 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) (Symbolic.parts_real (1 : ℝ) n'11 (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) s'20) (Algebra.product_eq (.leaf n'4) [] (.mul (.nat 1) (.pow (.atom 0) (2))) (.pow (.atom 0) (2)) s'2 (by decide +kernel) : _ = n'5))) s'21 s'13)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'23) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'16 (0 : ℝ) n'7 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'7) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'25 (by decide +kernel) : _ = n'23) (Algebra.product_eq (.leaf n'7) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'25 (by decide +kernel) : _ = (0 : ℝ)) s'17 s'13))) (Symbolic.ne_zero_re (0 : ℝ) n'16 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.zpow s'22 (-1)) rfl : Has _ n'23) rfl)) (Symbolic.div_real n'20 (0 : ℝ) n'16 (0 : ℝ) n'23 n'16 (0 : ℝ) (Algebra.product_eq (.branch 1 (.leaf n'4) (.leaf n'7)) [0, 1] (.div (.mul (.div (.nat 1) (.nat 2)) (.zpow (.atom 0) (-1))) (.zpow (.atom 1) (-1))) (.mul (.div (.nat 1) (.nat 2)) (.mul (.zpow (.atom 0) (-1)) (.atom 1))) ((And.intro s'15 s'24) :) (by decide +kernel) : _ = n'15) (Algebra.product_eq (.leaf n'7) [0] (.div (.nat 0) (.zpow (.atom 0) (-1))) (.nat 0) s'25 (by decide +kernel) : _ = (0 : ℝ)) (Algebra.sum_eq (.leaf n'16) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'13)
    have s'27 := Iff.mp (Compare.sub_eq n'15 ((sinh x) : ℝ)) (Has.eq_zero (Has.congr s'6 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'15) (Eq.trans (Rewrites.sinh x) (Eq.trans (Congr.div (Eq.trans (Congr.sub s'20 (Eq.refl (1 : ℝ))) s'21) (Eq.refl n'13)) (Algebra.product_eq (.branch 1 (.leaf n'7) (.leaf n'4)) [1] (.div (.atom 0) (.mul (.nat 2) (.atom 1))) (.mul (.div (.nat 1) (.nat 2)) (.mul (.zpow (.atom 1) (-1)) (.atom 0))) s'16 (by decide +kernel) : _ = n'15)))) (Algebra.sum_eq (.leaf n'14) (.sub (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)
    exact Tower.equals (Tower.shift 0 s'26) (Symbolic.parts_plain n'15 (0 : ℝ)) s'27 s'8
  · let n'4 : ℝ := exp x
    let n'5 : ℝ := n'4 ^ 2
    let n'7 : ℝ := n'5 + -1
    let n'11 : ℝ := 2 * x
    let n'13 : ℝ := 2 * n'4
    let n'14 : ℝ := exp 1
    let n'16 : ℝ := -1 * n'4
    let n'17 : ℝ := n'4 ^ (-1 : Int)
    let n'18 : ℝ := 1 / 2 * n'17
    let n'19 : ℝ := -1 * x + n'14
    let n'20 : ℝ := -2 * x + n'14
    have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
    have s'2 := (True.intro :)
    have s'3 := Tower.up s'1 (Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'14) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'14))
    have s'4 := Tower.up (Tower.var p' 0 x rfl (Eq.refl x)) (Symbolic.parts_plain x (0 : ℝ))
    have s'5 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
    have s'6 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
    have s'7 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
    have s'8 := Symbolic.angle_pos (Has.pos s'5 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'6 (Eq.symm s'7)) rfl)))
    have s'9 := Has.eq_zero s'6 rfl
    have s'10 := Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'9 s'9
    have s'11 := Symbolic.parts_plain (0 : ℝ) (0 : ℝ)
    have s'12 := Symbolic.parts_real (1 : ℝ) x (Algebra.product_eq (.leaf n'4) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'4)
    have s'13 := Has.ne s'5 rfl
    have s'14 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
    have s'15 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
    have s'16 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
    have s'17 := (Has.mono ⟨false, false, true⟩ (Has.exp x) rfl : Has _ n'4)
    have s'18 := ((And.intro (Has.ne s'17 rfl) True.intro) :)
    have s'19 := (Algebra.product_eq (.leaf n'4) [0] (.div (.nat 0) (.mul (.nat 2) (.atom 0))) (.nat 0) s'18 (by decide +kernel) : _ = (0 : ℝ))
    have s'20 := Tower.shift 0 s'4
    have s'21 := Symbolic.ne_zero_re (0 : ℝ) x (0 : ℝ) s'13
    have s'22 := Eq.trans (Rewrites.exp_of_multiple x n'11 (2 : ℝ) (2) (Algebra.whole (.nat 2) (2) (by decide +kernel)) (Iff.mp (Compare.sub_eq n'11 ((2 * x) : ℝ)) (Has.eq_zero (Has.congr s'6 (Eq.symm (Algebra.sum_eq (.leaf x) (.sub (.mul (.nat 2) (.atom 0)) (.mul (.nat 2) (.atom 0))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl))) (Rewrites.solve n'5 (1 : ℝ) n'7 (1 : ℝ) (Iff.mp (Compare.sub_eq n'7 ((1 * (n'5 - 1)) : ℝ)) (Has.eq_zero (Has.congr s'6 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'7) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'7)) (Algebra.product_eq (.leaf n'7) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'7))) (Algebra.sum_eq (.leaf n'5) (.sub (.add (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.neg (.nat 1)))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'1) rfl : Has _ n'7) rfl) s'13)
    have s'23 := Tower.special_right (Tower.exp_exp_ln (Tower.quotient s'3 (Tower.difference s'4 (Tower.shift 0 (Tower.quotient (Tower.up (Tower.up_negInf (Tower.special_right s'3 (Tower.log_zero s'1 (Tower.ln (Tower.one p') s'8 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) s'10) rfl .negInf rfl)) s'11) (Tower.shift 0 (Tower.shift 1 (Tower.up s'4 s'12))) (Symbolic.ne_zero_re (0 : ℝ) n'4 (0 : ℝ) s'13) (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) n'4 (0 : ℝ) s'14 s'15 (Algebra.sum_eq (.leaf n'4) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'16) s'16))) (Symbolic.ne_zero_re (0 : ℝ) n'16 (0 : ℝ) s'13) (Symbolic.log_plain n'16 s'8 (Algebra.sum_eq (.leaf n'4) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'16)) (Symbolic.sub n'16 (0 : ℝ) s'12 (Algebra.sum_eq (.leaf n'4) (.sub (.atom 0) (.mul (.neg (.nat 1)) (.atom 0))) (.mul (.nat 2) (.atom 0)) (by decide +kernel) : _ = n'13) s'16)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.mul (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) s'17) rfl : Has _ n'13) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'14 (0 : ℝ) n'13 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'4) [0] (.div (.nat 1) (.mul (.nat 2) (.atom 0))) (.mul (.div (.nat 1) (.nat 2)) (.zpow (.atom 0) (-1))) s'18 (by decide +kernel) : _ = n'18) s'19 (Algebra.sum_eq (.leaf n'14) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'14) s'16)) (Symbolic.ne_zero_re (0 : ℝ) n'14 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.mul (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) (Has.mono ⟨false, false, true⟩ (Has.zpow s'17 (-1)) rfl : Has _ n'17)) rfl : Has _ n'18) rfl))) (Tower.shift 0 (Tower.up_posInf (Tower.log_zero s'3 (Tower.difference (Tower.quotient s'3 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'3 s'20 s'21 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'14 (0 : ℝ) (1 : ℝ) x (0 : ℝ) s'14 s'15 (Algebra.sum_eq (.branch 1 (.leaf n'14) (.leaf x)) (.sub (.atom 0) (.atom 1)) (.add (.mul (.neg (.nat 1)) (.atom 1)) (.atom 0)) (by decide +kernel) : _ = n'19) s'16)) (Symbolic.ne_zero_re (0 : ℝ) n'19 (0 : ℝ) s'13)) s'20 s'21 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'19 (0 : ℝ) (1 : ℝ) x (0 : ℝ) s'14 s'15 (Algebra.sum_eq (.branch 1 (.leaf x) (.leaf n'14)) (.sub (.add (.mul (.neg (.nat 1)) (.atom 0)) (.atom 1)) (.atom 0)) (.add (.mul (.neg (.nat 2)) (.atom 0)) (.atom 1)) (by decide +kernel) : _ = n'20) s'16))) (Symbolic.ne_zero_re (0 : ℝ) n'20 (0 : ℝ) s'13) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'14 (0 : ℝ) (1 : ℝ) n'20 (0 : ℝ) s'14 s'15 (Algebra.sum_eq (.branch 1 (.leaf n'14) (.leaf x)) (.sub (.atom 0) (.add (.mul (.neg (.nat 2)) (.atom 1)) (.atom 0))) (.mul (.nat 2) (.atom 1)) (by decide +kernel) : _ = n'11) s'16)) (Tower.shift 0 s'1) (Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'13) (Symbolic.log_plain (1 : ℝ) s'8 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) (Symbolic.parts_real (1 : ℝ) n'11 (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) s'22) (Algebra.sum_eq (.leaf (0 : ℝ)) (.mul (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ)))) s'7 s'16)) s'10))) rfl .negInf rfl
    have s'24 := Iff.mp (Compare.sub_eq (0 : ℝ) ((sinh x) : ℝ)) (Has.eq_zero (Has.congr s'6 (Eq.symm (Eq.trans (Congr.sub (Eq.refl (0 : ℝ)) (Eq.trans (Rewrites.sinh x) (Eq.trans (Congr.div (Eq.trans (Congr.sub s'22 (Eq.refl (1 : ℝ))) s'7) (Eq.refl n'13)) s'19))) s'16))) rfl)
    exact Tower.equals (Tower.shift 0 (Tower.up_negInf s'23)) s'11 s'24 s'9

end Eml.Records.sinh

-- arcosh(x)
namespace Eml.Records.arcosh

/-- The tree. `var k` is entry `k` of the point, counted from 0. -/
noncomputable def tree : Term :=
  let t1 := eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one))
  eml one (eml (eml one (eml (eml t1 (eml (eml (eml (eml one (eml (eml one t1) one)) (eml (eml one (eml (eml one one) (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) (eml one one)))) one)) one) one)) (eml (eml (eml one (eml one (eml one (eml (eml one one) one)))) (eml (var 0) one)) one))) one)

theorem inhabited : ∃ x : ℝ, 1 ≤ x := by
  refine Exists.intro (1 : ℝ) ?_
  exact Iff.mp (Compare.sub_nonneg (1 : ℝ) (1 : ℝ)) (Has.nonneg (Has.congr (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ)) (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)

theorem correct (x : ℝ) (h1 : 1 ≤ x) :
    tree.eval [x] = .real (arcosh x) := by
  let p' : List ℂ := [x]
  obtain c'1 | c'1 := Compare.ne_or_zero ((x ^ 2 + -1) : ℝ)
  · obtain c'2 | c'2 := Compare.ne_or_zero ((-1 * log (x ^ 2 + -1) + exp (exp 1)) : ℝ)
    · let n'4 : ℝ := x + -1
      let n'5 : ℝ := x ^ 2
      let n'7 : ℝ := n'5 + -1
      let n'8 : ℝ := log n'7
      let n'10 : ℝ := exp 1
      let n'11 : ℝ := exp n'10
      let n'12 : ℝ := -1 * n'8 + n'11
      let n'18 : ℝ := 1 / 2 * n'8
      let n'19 : ℝ := exp n'18
      let n'20 : ℝ := x + n'19
      let n'21 : ℝ := log n'20
      let n'22 : ℝ := n'10 + -1
      let n'23 : ℝ := n'10 + -2
      let n'26 : ℝ := 1 / 2 * n'11
      let n'27 : ℝ := x ^ (-1 : Int)
      let n'28 : ℝ := x ^ (-2 : Int)
      let n'29 : ℝ := n'12 ^ (-1 : Int)
      let n'30 : ℝ := 1 / 2 * n'12
      let n'31 : ℝ := 1 / 2 * n'11 + -1 / 2 * n'12
      let n'32 : ℝ := -1 / 2 * n'11
      let n'33 : ℝ := -1 * x
      have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
      have s'2 := (True.intro :)
      have s'3 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'10) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'10)
      have s'4 := Tower.up s'1 s'3
      have s'5 := Tower.shift 0 s'1
      have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
      have s'7 := Has.ne s'6 rfl
      have s'8 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'7
      have s'9 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
      have s'10 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
      have s'11 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
      have s'12 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
      have s'13 := Symbolic.angle_pos (Has.pos s'6 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'12 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
      have s'14 := (Algebra.sum_eq (.leaf n'10) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'10)
      have s'15 := Tower.quotient s'4 (Tower.difference s'1 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'4 s'5 s'8 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'10 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'9 s'10 (Algebra.sum_eq (.leaf n'10) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'22) s'11)) (Symbolic.ne_zero_re (0 : ℝ) n'22 (0 : ℝ) s'7)) s'5 s'8 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'22 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'9 s'10 (Algebra.sum_eq (.leaf n'10) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'23) s'11))) (Symbolic.ne_zero_re (0 : ℝ) n'23 (0 : ℝ) s'7) (Symbolic.log_plain n'23 s'13 (Algebra.sum_eq (.leaf n'10) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'23)) (Symbolic.sub n'23 (0 : ℝ) s'3 (Algebra.sum_eq (.leaf n'10) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'11)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'10 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'14 s'11)
      have s'16 := Tower.var p' 0 x rfl (Eq.refl x)
      have s'17 := (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'4)
      have s'18 := (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Iff.mpr (Compare.sub_nonneg _ _) h1)) s'17) rfl : Has _ n'4)
      have s'19 := (Has.mono ⟨false, false, true⟩ (Has.congr (Has.mul (Has.add s'18 s'6) s'6) (Algebra.sum_eq (.leaf x) (.mul (.add (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.nat 1)) (.atom 0) (by decide +kernel) : _ = x)) rfl : Has _ x)
      have s'20 := Has.ne s'19 rfl
      have s'21 := Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'20
      have s'22 := ((And.intro s'20 True.intro) :)
      have s'23 := (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'22 (by decide +kernel) : _ = (0 : ℝ))
      have s'24 := (Algebra.sum_eq (.leaf n'10) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
      have s'25 := (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'7)
      have s'26 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'1) rfl : Has _ n'7)
      have s'27 := Iff.mp (Compare.sub_nonneg (1 : ℝ) x) (Has.nonneg (Has.congr s'18 (Eq.symm s'17)) rfl)
      have s'28 := Has.pos (Has.mono ⟨false, false, true⟩ (Has.meet s'26 (Has.congr (Has.of_nonneg (Rewrites.arcosh_gives1 x s'27)) s'25)) rfl : Has _ n'7) rfl
      have s'29 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'2) rfl : Has _ n'12)
      have s'30 := Has.ne s'29 rfl
      have s'31 := ((And.intro s'30 True.intro) :)
      have s'32 := Tower.shift 0 (Tower.quotient s'4 (Tower.difference (Tower.shift 1 s'4) (Tower.difference (Tower.quotient s'4 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'4 s'16 s'21 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'10 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'22 (by decide +kernel) : _ = n'27) s'23 s'14 s'11)) (Symbolic.ne_zero_re (0 : ℝ) n'10 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.zpow s'19 (-1)) rfl : Has _ n'27) rfl))) s'16 s'21 (Symbolic.div_real n'27 (0 : ℝ) n'10 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.zpow (.atom 0) (-1)) (.atom 0)) (.zpow (.atom 0) (-2)) s'22 (by decide +kernel) : _ = n'28) s'23 s'14 s'11))) (Symbolic.ne_zero_re (0 : ℝ) n'10 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.zpow s'19 (-2)) rfl : Has _ n'28) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'10 (0 : ℝ) n'28 n'10 (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.zpow (.atom 0) (-2))) (.pow (.atom 0) (2)) s'22 (by decide +kernel) : _ = n'5) (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.zpow (.atom 0) (-2))) (.nat 0) s'22 (by decide +kernel) : _ = (0 : ℝ)) s'24 s'11)) s'5 s'8 (Symbolic.log_plain (1 : ℝ) s'13 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) (Symbolic.parts_plain n'5 (0 : ℝ)) s'25 s'11)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne s'26 rfl)) (Symbolic.log_plain (0 : ℝ) (Symbolic.angle_pos s'28 (Eq.refl n'8)) (Algebra.sum_eq (.leaf n'8) (.add (.nat 0) (.atom 0)) (.atom 0) (by decide +kernel) : _ = n'8)) (Symbolic.sub n'8 (0 : ℝ) (Symbolic.parts_real (1 : ℝ) n'10 (Algebra.product_eq (.leaf n'11) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'11)) (Algebra.sum_eq (.branch 1 (.leaf n'11) (.leaf n'8)) (.sub (.atom 0) (.atom 1)) (.add (.mul (.neg (.nat 1)) (.atom 1)) (.atom 0)) (by decide +kernel) : _ = n'12) s'11)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'30) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'10 (0 : ℝ) n'12 (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf n'12) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'31 (by decide +kernel) : _ = n'29) (Algebra.product_eq (.leaf n'12) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'31 (by decide +kernel) : _ = (0 : ℝ)) s'14 s'11))
      have s'33 := Has.eq_zero s'12 rfl
      have s'34 := Has.eq_zero (Has.congr s'12 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'21) (Eq.trans (Rewrites.arcosh x s'27) (Congr.unary log (Congr.add (Eq.refl x) (Eq.trans (Congr.unary sqrt s'25) (Eq.trans (Rewrites.sqrt_positive n'7 s'28) (Congr.unary exp (Algebra.product_eq (.leaf n'8) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'2 (by decide +kernel) : _ = n'18)))))))) (Algebra.sum_eq (.leaf n'21) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl
      exact Tower.equals (Tower.ln (Tower.difference (Tower.quotient (Tower.up s'15 (Symbolic.parts_real ((1 / 2) : ℝ) n'10 (Eq.refl n'26))) (Tower.shift 0 (Tower.shift 1 (Tower.up (Tower.quotient (Tower.exp_exp_ln s'15 (Symbolic.ne_zero_re (0 : ℝ) n'10 (0 : ℝ) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl))) s'32 (Symbolic.ne_zero_re (0 : ℝ) n'10 (0 : ℝ) (Has.ne (Has.mono ⟨true, false, true⟩ (Has.zpow s'29 (-1)) rfl : Has _ n'29) rfl)) (Symbolic.div_real ((1 / 2) : ℝ) (0 : ℝ) n'10 (0 : ℝ) n'29 n'10 (0 : ℝ) (Algebra.product_eq (.leaf n'12) [0] (.div (.div (.nat 1) (.nat 2)) (.zpow (.atom 0) (-1))) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'31 (by decide +kernel) : _ = n'30) (Algebra.product_eq (.leaf n'12) [0] (.div (.nat 0) (.zpow (.atom 0) (-1))) (.nat 0) s'31 (by decide +kernel) : _ = (0 : ℝ)) s'24 s'11)) (Symbolic.parts_plain n'30 (0 : ℝ))))) (Symbolic.ne_zero_re (0 : ℝ) n'30 (0 : ℝ) s'7) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'26 (0 : ℝ) (1 : ℝ) n'30 (0 : ℝ) s'9 s'10 (Eq.trans (Algebra.sum_eq (.branch 1 (.leaf n'11) (.leaf n'8)) (.sub (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (.mul (.div (.nat 1) (.nat 2)) (.add (.mul (.neg (.nat 1)) (.atom 1)) (.atom 0)))) (.add (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.add (.mul (.neg (.nat 1)) (.atom 1)) (.atom 0)))) (by decide +kernel) : _ = n'31) (Eq.trans (Algebra.sum_eq (.branch 1 (.leaf n'11) (.leaf n'8)) (.add (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.add (.mul (.neg (.nat 1)) (.atom 1)) (.atom 0)))) (.add (.add (.add (.nat 0) (.mul (.div (.nat 1) (.nat 2)) (.atom 0))) (.mul (.div (.nat 1) (.nat 2)) (.atom 1))) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0))) (by decide +kernel) : _ = ((0 + n'26 + n'18 + n'32) : ℝ)) (Algebra.sum_eq (.branch 1 (.leaf n'11) (.leaf n'8)) (.add (.add (.add (.nat 0) (.mul (.div (.nat 1) (.nat 2)) (.atom 0))) (.mul (.div (.nat 1) (.nat 2)) (.atom 1))) (.mul (.div (.neg (.nat 1)) (.nat 2)) (.atom 0))) (.mul (.div (.nat 1) (.nat 2)) (.atom 1)) (by decide +kernel) : _ = n'18))) s'11)) (Tower.shift 0 (Tower.quotient (Tower.up (Tower.up_negInf (Tower.special_right s'4 (Tower.log_zero s'1 (Tower.ln (Tower.one p') s'13 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) (Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'33 s'33)) rfl .negInf rfl)) (Symbolic.parts_plain (0 : ℝ) (0 : ℝ))) (Tower.shift 0 (Tower.up s'16 (Symbolic.parts_plain x (0 : ℝ)))) (Symbolic.ne_zero_re (0 : ℝ) x (0 : ℝ) s'7) (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) x (0 : ℝ) s'9 s'10 (Algebra.sum_eq (.leaf x) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'33) s'11))) (Symbolic.ne_zero_re (0 : ℝ) n'33 (0 : ℝ) s'7) (Symbolic.log_plain n'33 s'13 (Algebra.sum_eq (.leaf x) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'33)) (Symbolic.sub n'33 (0 : ℝ) (Symbolic.parts_real (1 : ℝ) n'18 (Algebra.product_eq (.leaf n'19) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'19)) (Algebra.sum_eq (.branch 1 (.leaf n'19) (.leaf x)) (.sub (.atom 0) (.mul (.neg (.nat 1)) (.atom 1))) (.add (.atom 1) (.atom 0)) (by decide +kernel) : _ = n'20) s'11)) (Symbolic.angle_pos (Has.pos (Has.mono ⟨false, false, true⟩ (Has.add s'19 (Has.mono ⟨false, false, true⟩ (Has.exp n'18) rfl : Has _ n'19)) rfl : Has _ n'20) rfl) (Eq.refl n'21)) (Algebra.sum_eq (.leaf n'21) (.add (.nat 0) (.atom 0)) (.atom 0) (by decide +kernel) : _ = n'21)) (Symbolic.parts_plain n'21 (0 : ℝ)) (Iff.mp (Compare.sub_eq n'21 ((arcosh x) : ℝ)) s'34) s'33
    · let n'4 : ℝ := x + -1
      let n'5 : ℝ := x ^ 2
      let n'7 : ℝ := n'5 + -1
      let n'8 : ℝ := log n'7
      let n'9 : ℝ := -1 * n'8
      let n'10 : ℝ := exp 1
      let n'11 : ℝ := exp n'10
      let n'12 : ℝ := -1 * n'8 + n'11
      let n'17 : ℝ := n'8 + -1 * n'11
      let n'19 : ℝ := -1 * n'8 + n'11 + n'17
      let n'20 : ℝ := -1 * n'11
      let n'24 : ℝ := 1 / 2 * n'11
      let n'25 : ℝ := exp n'24
      let n'26 : ℝ := x + n'25
      let n'27 : ℝ := log n'26
      let n'28 : ℝ := n'10 + -1
      let n'29 : ℝ := n'10 + -2
      let n'32 : ℝ := x ^ (-1 : Int)
      let n'33 : ℝ := x ^ (-2 : Int)
      let n'34 : ℝ := -1 * x
      have s'1 := Tower.up (Tower.one p') (Symbolic.parts_plain (1 : ℝ) (0 : ℝ))
      have s'2 := (True.intro :)
      have s'3 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'10) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'10)
      have s'4 := Tower.up s'1 s'3
      have s'5 := Tower.shift 0 s'1
      have s'6 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
      have s'7 := Has.ne s'6 rfl
      have s'8 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'7
      have s'9 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
      have s'10 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
      have s'11 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
      have s'12 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
      have s'13 := Symbolic.angle_pos (Has.pos s'6 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'12 (Eq.symm (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))) rfl)))
      have s'14 := (Algebra.sum_eq (.leaf n'10) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'10)
      have s'15 := Tower.quotient s'4 (Tower.difference s'1 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'4 s'5 s'8 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'10 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'9 s'10 (Algebra.sum_eq (.leaf n'10) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'28) s'11)) (Symbolic.ne_zero_re (0 : ℝ) n'28 (0 : ℝ) s'7)) s'5 s'8 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'28 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'9 s'10 (Algebra.sum_eq (.leaf n'10) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'29) s'11))) (Symbolic.ne_zero_re (0 : ℝ) n'29 (0 : ℝ) s'7) (Symbolic.log_plain n'29 s'13 (Algebra.sum_eq (.leaf n'10) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'29)) (Symbolic.sub n'29 (0 : ℝ) s'3 (Algebra.sum_eq (.leaf n'10) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'11)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'10 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'14 s'11)
      have s'16 := Tower.var p' 0 x rfl (Eq.refl x)
      have s'17 := (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'4)
      have s'18 := (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Iff.mpr (Compare.sub_nonneg _ _) h1)) s'17) rfl : Has _ n'4)
      have s'19 := (Has.mono ⟨false, false, true⟩ (Has.congr (Has.mul (Has.add s'18 s'6) s'6) (Algebra.sum_eq (.leaf x) (.mul (.add (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.nat 1)) (.atom 0) (by decide +kernel) : _ = x)) rfl : Has _ x)
      have s'20 := Has.ne s'19 rfl
      have s'21 := Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'20
      have s'22 := ((And.intro s'20 True.intro) :)
      have s'23 := (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'22 (by decide +kernel) : _ = (0 : ℝ))
      have s'24 := (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'7)
      have s'25 := (Has.mono ⟨true, false, true⟩ (Has.of_ne c'1) rfl : Has _ n'7)
      have s'26 := Iff.mp (Compare.sub_nonneg (1 : ℝ) x) (Has.nonneg (Has.congr s'18 (Eq.symm s'17)) rfl)
      have s'27 := Has.pos (Has.mono ⟨false, false, true⟩ (Has.meet s'25 (Has.congr (Has.of_nonneg (Rewrites.arcosh_gives1 x s'26)) s'24)) rfl : Has _ n'7) rfl
      have s'28 := Rewrites.solve n'8 n'11 n'12 ((-1) : ℝ) (Iff.mp (Compare.sub_eq n'12 ((-1 * (n'8 - n'11)) : ℝ)) (Has.eq_zero (Has.congr s'12 (Eq.symm (Eq.trans (Eq.trans (Congr.sub (Eq.refl n'12) (Congr.mul (Eq.refl ((-1) : ℝ)) (Algebra.sum_eq (.branch 1 (.leaf n'8) (.leaf n'11)) (.sub (.atom 0) (.atom 1)) (.add (.atom 0) (.mul (.neg (.nat 1)) (.atom 1))) (by decide +kernel) : _ = n'17))) (Algebra.sum_eq (.branch 1 (.leaf n'8) (.leaf n'11)) (.sub (.add (.mul (.neg (.nat 1)) (.atom 0)) (.atom 1)) (.mul (.neg (.nat 1)) (.add (.atom 0) (.mul (.neg (.nat 1)) (.atom 1))))) (.add (.add (.mul (.neg (.nat 1)) (.atom 0)) (.atom 1)) (.add (.atom 0) (.mul (.neg (.nat 1)) (.atom 1)))) (by decide +kernel) : _ = n'19)) (Eq.trans (Algebra.sum_eq (.branch 1 (.leaf n'8) (.leaf n'11)) (.add (.add (.mul (.neg (.nat 1)) (.atom 0)) (.atom 1)) (.add (.atom 0) (.mul (.neg (.nat 1)) (.atom 1)))) (.add (.add (.add (.add (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.atom 1)) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 1))) (by decide +kernel) : _ = ((0 + n'9 + n'11 + n'8 + n'20) : ℝ)) (Algebra.sum_eq (.branch 1 (.leaf n'8) (.leaf n'11)) (.add (.add (.add (.add (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.atom 1)) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 1))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'2) rfl : Has _ n'12) rfl) (Has.ne (Has.const (.neg (.nat 1)) ⟨true, false, false⟩ (by decide +kernel) : Has _ ((-1) : ℝ)) rfl)
      have s'29 := Has.eq_zero s'12 rfl
      have s'30 := Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'29 s'29
      have s'31 := Tower.up_posInf (Tower.log_zero s'4 (Tower.difference (Tower.shift 1 s'4) (Tower.difference (Tower.quotient s'4 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'4 s'16 s'21 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'10 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'22 (by decide +kernel) : _ = n'32) s'23 s'14 s'11)) (Symbolic.ne_zero_re (0 : ℝ) n'10 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.zpow s'19 (-1)) rfl : Has _ n'32) rfl))) s'16 s'21 (Symbolic.div_real n'32 (0 : ℝ) n'10 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.zpow (.atom 0) (-1)) (.atom 0)) (.zpow (.atom 0) (-2)) s'22 (by decide +kernel) : _ = n'33) s'23 s'14 s'11))) (Symbolic.ne_zero_re (0 : ℝ) n'10 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.zpow s'19 (-2)) rfl : Has _ n'33) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'10 (0 : ℝ) n'33 n'10 (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.zpow (.atom 0) (-2))) (.pow (.atom 0) (2)) s'22 (by decide +kernel) : _ = n'5) (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.zpow (.atom 0) (-2))) (.nat 0) s'22 (by decide +kernel) : _ = (0 : ℝ)) (Algebra.sum_eq (.leaf n'10) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'11)) s'5 s'8 (Symbolic.log_plain (1 : ℝ) s'13 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) (Symbolic.parts_plain n'5 (0 : ℝ)) s'24 s'11)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne s'25 rfl)) (Symbolic.log_plain (0 : ℝ) (Symbolic.angle_pos s'27 s'28) (Algebra.sum_eq (.leaf n'11) (.add (.nat 0) (.atom 0)) (.atom 0) (by decide +kernel) : _ = n'11)) (Symbolic.sub n'11 (0 : ℝ) (Symbolic.parts_real (1 : ℝ) n'10 (Algebra.product_eq (.leaf n'11) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'11)) (Algebra.sum_eq (.leaf n'11) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'11)) s'30)
      have s'32 := Symbolic.parts_plain (0 : ℝ) (0 : ℝ)
      have s'33 := Tower.ln (Tower.difference (Tower.quotient (Tower.up s'15 (Symbolic.parts_real ((1 / 2) : ℝ) n'10 (Eq.refl n'24))) (Tower.shift 0 (Tower.shift 1 (Tower.up (Tower.up_negInf (Tower.special_right (Tower.exp_exp_ln s'15 (Symbolic.ne_zero_re (0 : ℝ) n'10 (0 : ℝ) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl))) (Tower.shift 0 s'31) rfl .negInf rfl)) s'32))) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'7) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'24 (0 : ℝ) (1 : ℝ) (0 : ℝ) (0 : ℝ) s'9 s'10 (Algebra.sum_eq (.leaf n'11) (.sub (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (.nat 0)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (by decide +kernel) : _ = n'24) s'11)) (Tower.shift 0 (Tower.quotient (Tower.up (Tower.up_negInf (Tower.special_right s'4 (Tower.log_zero s'1 (Tower.ln (Tower.one p') s'13 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) s'30) rfl .negInf rfl)) s'32) (Tower.shift 0 (Tower.up s'16 (Symbolic.parts_plain x (0 : ℝ)))) (Symbolic.ne_zero_re (0 : ℝ) x (0 : ℝ) s'7) (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) x (0 : ℝ) s'9 s'10 (Algebra.sum_eq (.leaf x) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'34) s'11))) (Symbolic.ne_zero_re (0 : ℝ) n'34 (0 : ℝ) s'7) (Symbolic.log_plain n'34 s'13 (Algebra.sum_eq (.leaf x) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'34)) (Symbolic.sub n'34 (0 : ℝ) (Symbolic.parts_real (1 : ℝ) n'24 (Algebra.product_eq (.leaf n'25) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'2 (by decide +kernel) : _ = n'25)) (Algebra.sum_eq (.branch 1 (.leaf n'25) (.leaf x)) (.sub (.atom 0) (.mul (.neg (.nat 1)) (.atom 1))) (.add (.atom 1) (.atom 0)) (by decide +kernel) : _ = n'26) s'11)) (Symbolic.angle_pos (Has.pos (Has.mono ⟨false, false, true⟩ (Has.add s'19 (Has.mono ⟨false, false, true⟩ (Has.exp n'24) rfl : Has _ n'25)) rfl : Has _ n'26) rfl) (Eq.refl n'27)) (Algebra.sum_eq (.leaf n'27) (.add (.nat 0) (.atom 0)) (.atom 0) (by decide +kernel) : _ = n'27)
      have s'34 := Eq.symm (Eq.trans (Congr.sub (Eq.refl n'27) (Eq.trans (Rewrites.arcosh x s'26) (Congr.unary log (Congr.add (Eq.refl x) (Eq.trans (Congr.unary sqrt s'24) (Eq.trans (Rewrites.sqrt_positive n'7 s'27) (Congr.unary exp (Eq.trans (Congr.div s'28 (Eq.refl (2 : ℝ))) (Algebra.product_eq (.leaf n'11) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'2 (by decide +kernel) : _ = n'24))))))))) (Algebra.sum_eq (.leaf n'27) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)))
      exact Tower.equals s'33 (Symbolic.parts_plain n'27 (0 : ℝ)) (Iff.mp (Compare.sub_eq n'27 ((arcosh x) : ℝ)) (Has.eq_zero (Has.congr s'12 s'34) rfl)) s'29
  · let n'4 : ℝ := x + -1
    let n'5 : ℝ := x ^ 2
    let n'7 : ℝ := n'5 + -1
    let n'12 : ℝ := log x
    let n'13 : ℝ := exp 1
    let n'14 : ℝ := n'13 + -1
    let n'15 : ℝ := n'13 + -2
    let n'19 : ℝ := exp n'13
    let n'20 : ℝ := 1 / 2 * n'19
    let n'21 : ℝ := x ^ (-1 : Int)
    let n'22 : ℝ := x ^ (-2 : Int)
    let n'23 : ℝ := -1 * x
    have s'1 := Symbolic.parts_plain (1 : ℝ) (0 : ℝ)
    have s'2 := Tower.up (Tower.one p') s'1
    have s'3 := (True.intro :)
    have s'4 := Symbolic.parts_real (1 : ℝ) (1 : ℝ) (Algebra.product_eq (.leaf n'13) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'13)
    have s'5 := Tower.up s'2 s'4
    have s'6 := Tower.shift 0 s'2
    have s'7 := (Has.const (.nat 1) ⟨false, false, true⟩ (by decide +kernel) : Has _ (1 : ℝ))
    have s'8 := Has.ne s'7 rfl
    have s'9 := Symbolic.ne_zero_re (0 : ℝ) (1 : ℝ) (0 : ℝ) s'8
    have s'10 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 1) (.nat 1)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))
    have s'11 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
    have s'12 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
    have s'13 := (Has.const (.nat 0) ⟨false, true, false⟩ (by decide +kernel) : Has _ (0 : ℝ))
    have s'14 := (Algebra.sum_eq (.leaf (0 : ℝ)) (.sub (.nat 1) (.nat 1)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))
    have s'15 := Symbolic.angle_pos (Has.pos s'7 rfl) (Rewrites.log_at_one (1 : ℝ) (Iff.mp (Compare.sub_eq (1 : ℝ) (1 : ℝ)) (Has.eq_zero (Has.congr s'13 (Eq.symm s'14)) rfl)))
    have s'16 := (Algebra.sum_eq (.leaf n'13) (.sub (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = n'13)
    have s'17 := Tower.quotient s'5 (Tower.difference s'2 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'6 s'9 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'13 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'10 s'11 (Algebra.sum_eq (.leaf n'13) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'14) s'12)) (Symbolic.ne_zero_re (0 : ℝ) n'14 (0 : ℝ) s'8)) s'6 s'9 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'14 (0 : ℝ) (1 : ℝ) (1 : ℝ) (0 : ℝ) s'10 s'11 (Algebra.sum_eq (.leaf n'13) (.sub (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'15) s'12))) (Symbolic.ne_zero_re (0 : ℝ) n'15 (0 : ℝ) s'8) (Symbolic.log_plain n'15 s'15 (Algebra.sum_eq (.leaf n'13) (.add (.add (.atom 0) (.neg (.nat 2))) (.nat 0)) (.add (.atom 0) (.neg (.nat 2))) (by decide +kernel) : _ = n'15)) (Symbolic.sub n'15 (0 : ℝ) s'4 (Algebra.sum_eq (.leaf n'13) (.sub (.atom 0) (.add (.atom 0) (.neg (.nat 2)))) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)) s'12)) (Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'13 (0 : ℝ) (2 : ℝ) (0 : ℝ) (0 : ℝ) (Eq.refl ((1 / 2) : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.div (.nat 0) (.nat 2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'16 s'12)
    have s'18 := Tower.var p' 0 x rfl (Eq.refl x)
    have s'19 := (Algebra.sum_eq (.leaf x) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'4)
    have s'20 := (Has.mono ⟨false, true, true⟩ (Has.congr (Has.of_nonneg (Iff.mpr (Compare.sub_nonneg _ _) h1)) s'19) rfl : Has _ n'4)
    have s'21 := (Has.mono ⟨false, false, true⟩ (Has.congr (Has.mul (Has.add s'20 s'7) s'7) (Algebra.sum_eq (.leaf x) (.mul (.add (.add (.atom 0) (.neg (.nat 1))) (.nat 1)) (.nat 1)) (.atom 0) (by decide +kernel) : _ = x)) rfl : Has _ x)
    have s'22 := Has.ne s'21 rfl
    have s'23 := Symbolic.ne_zero_re (0 : ℝ) (0 : ℝ) (0 : ℝ) s'22
    have s'24 := ((And.intro s'22 True.intro) :)
    have s'25 := (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.atom 0)) (.nat 0) s'24 (by decide +kernel) : _ = (0 : ℝ))
    have s'26 := Rewrites.solve n'5 (1 : ℝ) n'7 (1 : ℝ) (Iff.mp (Compare.sub_eq n'7 ((1 * (n'5 - 1)) : ℝ)) (Has.eq_zero (Has.congr s'13 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'7) (Eq.trans (Congr.mul (Eq.refl (1 : ℝ)) (Algebra.sum_eq (.leaf n'5) (.sub (.atom 0) (.nat 1)) (.add (.atom 0) (.neg (.nat 1))) (by decide +kernel) : _ = n'7)) (Algebra.product_eq (.leaf n'7) [] (.mul (.nat 1) (.atom 0)) (.atom 0) s'3 (by decide +kernel) : _ = n'7))) (Algebra.sum_eq (.leaf n'5) (.sub (.add (.atom 0) (.neg (.nat 1))) (.add (.atom 0) (.neg (.nat 1)))) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)) (Has.eq_zero (Has.mono ⟨false, true, false⟩ (Has.of_zero c'1) rfl : Has _ n'7) rfl) s'8
    have s'27 := Has.eq_zero s'13 rfl
    have s'28 := Symbolic.eq_zero (0 : ℝ) (0 : ℝ) s'27 s'27
    have s'29 := Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero (Tower.shift 1 s'5) (Tower.difference (Tower.quotient s'5 (Tower.shift 0 (Tower.quotient (Tower.exp_exp_ln (Tower.quotient s'5 s'18 s'23 (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'13 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'24 (by decide +kernel) : _ = n'21) s'25 s'16 s'12)) (Symbolic.ne_zero_re (0 : ℝ) n'13 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.zpow s'21 (-1)) rfl : Has _ n'21) rfl))) s'18 s'23 (Symbolic.div_real n'21 (0 : ℝ) n'13 (0 : ℝ) x (0 : ℝ) (0 : ℝ) (Algebra.product_eq (.leaf x) [0] (.div (.zpow (.atom 0) (-1)) (.atom 0)) (.zpow (.atom 0) (-2)) s'24 (by decide +kernel) : _ = n'22) s'25 s'16 s'12))) (Symbolic.ne_zero_re (0 : ℝ) n'13 (0 : ℝ) (Has.ne (Has.mono ⟨false, false, true⟩ (Has.zpow s'21 (-2)) rfl : Has _ n'22) rfl)) (Symbolic.div_real (1 : ℝ) (0 : ℝ) n'13 (0 : ℝ) n'22 n'13 (0 : ℝ) (Eq.trans (Algebra.product_eq (.leaf x) [0] (.div (.nat 1) (.zpow (.atom 0) (-2))) (.pow (.atom 0) (2)) s'24 (by decide +kernel) : _ = n'5) s'26) (Algebra.product_eq (.leaf x) [0] (.div (.nat 0) (.zpow (.atom 0) (-2))) (.nat 0) s'24 (by decide +kernel) : _ = (0 : ℝ)) (Algebra.sum_eq (.leaf n'13) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ)) s'12)) s'6 s'9 (Symbolic.log_plain (1 : ℝ) s'15 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 0)) (.nat 1) (by decide +kernel) : _ = (1 : ℝ))) (Symbolic.sub (1 : ℝ) (0 : ℝ) s'1 s'14 s'12)) s'28) rfl .negInf rfl)
    have s'30 := Symbolic.parts_plain (0 : ℝ) (0 : ℝ)
    have s'31 := Tower.difference (Tower.up_negInf (Tower.special_right (Tower.up s'17 (Symbolic.parts_real ((1 / 2) : ℝ) n'13 (Eq.refl n'20))) (Tower.shift 0 (Tower.shift 1 (Tower.up_posInf (Tower.up_posInf (Tower.log_zero (Tower.exp_exp_ln s'17 (Symbolic.ne_zero_re (0 : ℝ) n'13 (0 : ℝ) (Has.ne (Has.const (.div (.nat 1) (.nat 2)) ⟨false, false, true⟩ (by decide +kernel) : Has _ ((1 / 2) : ℝ)) rfl))) (Tower.shift 0 s'29) s'28))))) rfl .negInf rfl)) (Tower.shift 0 (Tower.quotient (Tower.up (Tower.up_negInf (Tower.special_right s'5 (Tower.log_zero s'2 (Tower.ln (Tower.one p') s'15 (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 0) (.nat 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) s'28) rfl .negInf rfl)) s'30) (Tower.shift 0 (Tower.up s'18 (Symbolic.parts_plain x (0 : ℝ)))) (Symbolic.ne_zero_re (0 : ℝ) x (0 : ℝ) s'8) (Symbolic.div_real (1 : ℝ) (0 : ℝ) (0 : ℝ) (0 : ℝ) (1 : ℝ) x (0 : ℝ) s'10 s'11 (Algebra.sum_eq (.leaf x) (.sub (.nat 0) (.atom 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'23) s'12))) (Symbolic.ne_zero_re (0 : ℝ) n'23 (0 : ℝ) s'8) (Symbolic.log_plain n'23 s'15 (Algebra.sum_eq (.leaf x) (.add (.mul (.neg (.nat 1)) (.atom 0)) (.nat 0)) (.mul (.neg (.nat 1)) (.atom 0)) (by decide +kernel) : _ = n'23)) (Symbolic.sub n'23 (0 : ℝ) s'30 (Algebra.sum_eq (.leaf x) (.sub (.nat 0) (.mul (.neg (.nat 1)) (.atom 0))) (.atom 0) (by decide +kernel) : _ = x) s'12)
    have s'32 := Congr.unary log (Eq.trans (Congr.add (Eq.refl x) (Eq.trans (Congr.unary sqrt (Eq.trans (Congr.sub s'26 (Eq.refl (1 : ℝ))) s'14)) (Rewrites.sqrt_square (0 : ℝ) (0 : ℝ) (Has.nonpos s'13 rfl) (Iff.mp (Compare.sub_eq (0 : ℝ) ((0 ^ 2) : ℝ)) (Has.eq_zero (Has.congr s'13 (Eq.symm (Eq.trans (Congr.sub (Eq.refl (0 : ℝ)) (Algebra.sum_eq (.leaf (0 : ℝ)) (.pow (.nat 0) (2)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))) s'12))) rfl))))) (Algebra.sum_eq (.leaf x) (.add (.atom 0) (.nat 0)) (.atom 0) (by decide +kernel) : _ = x))
    have s'33 := Iff.mp (Compare.sub_eq n'12 ((arcosh x) : ℝ)) (Has.eq_zero (Has.congr s'13 (Eq.symm (Eq.trans (Congr.sub (Eq.refl n'12) (Eq.trans (Rewrites.arcosh x (Iff.mp (Compare.sub_nonneg (1 : ℝ) x) (Has.nonneg (Has.congr s'20 (Eq.symm s'19)) rfl))) s'32)) (Algebra.sum_eq (.leaf n'12) (.sub (.atom 0) (.atom 0)) (.nat 0) (by decide +kernel) : _ = (0 : ℝ))))) rfl)
    exact Tower.equals (Tower.ln s'31 (Symbolic.angle_pos (Has.pos s'21 rfl) (Eq.refl n'12)) (Algebra.sum_eq (.leaf n'12) (.add (.nat 0) (.atom 0)) (.atom 0) (by decide +kernel) : _ = n'12)) (Symbolic.parts_plain n'12 (0 : ℝ)) s'33 s'27

end Eml.Records.arcosh

namespace Eml.Records

theorem zero.size : zero.tree.size = 7 := rfl
theorem negOne.size : negOne.tree.size = 15 := rfl
theorem finiteNegOne.size : finiteNegOne.tree.size = 17 := rfl
theorem finiteNegOne.finite : finiteNegOne.tree.Finite [] := Term.finite_of_boxes 128 (by decide +kernel)
theorem two.size : Primitives.two.tree.size = 19 := rfl
theorem negTwo.size : negTwo.tree.size = 25 := rfl
theorem oneHalf.size : oneHalf.tree.size = 29 := rfl
theorem finiteOneHalf.size : finiteOneHalf.tree.size = 31 := rfl
theorem finiteOneHalf.finite : finiteOneHalf.tree.Finite [] := Term.finite_of_boxes 128 (by decide +kernel)
theorem negHalf.size : negHalf.tree.size = 29 := rfl
theorem finiteNegHalf.size : finiteNegHalf.tree.size = 31 := rfl
theorem finiteNegHalf.finite : finiteNegHalf.tree.Finite [] := Term.finite_of_boxes 128 (by decide +kernel)
theorem twoThirds.size : twoThirds.tree.size = 39 := rfl
theorem negTwoThirds.size : negTwoThirds.tree.size = 37 := rfl
theorem finiteNegTwoThirds.size : finiteNegTwoThirds.tree.size = 39 := rfl
theorem finiteNegTwoThirds.finite : finiteNegTwoThirds.tree.Finite [] := Term.finite_of_boxes 128 (by decide +kernel)
theorem three.size : three.tree.size = 29 := rfl
theorem oneThird.size : oneThird.tree.size = 35 := rfl
theorem four.size : four.tree.size = 39 := rfl
theorem negI.size : negI.tree.size = 57 := rfl
theorem rootTwo.size : rootTwo.tree.size = 61 := rfl
theorem pi.size : pi.tree.size = 93 := rfl
theorem neg.size : neg.tree.size = 15 := rfl
theorem inv.size : inv.tree.size = 15 := rfl
theorem pred.size : pred.tree.size = 11 := rfl
theorem succ.size : succ.tree.size = 19 := rfl
theorem half.size : half.tree.size = 29 := rfl
theorem double.size : double.tree.size = 19 := rfl
theorem sqr.size : Primitives.sqr.tree.size = 17 := rfl
theorem sqrt.size : sqrt.tree.size = 43 := rfl
theorem sub.size : Primitives.sub.tree.size = 11 := rfl
theorem add.size : Primitives.add.tree.size = 19 := rfl
theorem mul.size : Primitives.mul.tree.size = 17 := rfl
theorem div.size : Primitives.div.tree.size = 17 := rfl
theorem pow.size : pow.tree.size = 25 := rfl
theorem log.size : Primitives.log.tree.size = 29 := rfl
theorem avg.size : Primitives.avg.tree.size = 53 := rfl
theorem hypot.size : hypot.tree.size = 109 := rfl
theorem sinh.size : sinh.tree.size = 59 := rfl
theorem cosh.size : Primitives.cosh.tree.size = 83 := rfl
theorem arsinh.size : Primitives.arsinh.tree.size = 101 := rfl
theorem arcosh.size : arcosh.tree.size = 105 := rfl
theorem artanh.size : Primitives.artanh.tree.size = 77 := rfl
theorem sin.size : Primitives.sin.tree.size = 255 := rfl
theorem cos.size : Primitives.cos.tree.size = 205 := rfl
theorem tan.size : Primitives.tan.tree.size = 223 := rfl
theorem arcsin.size : Primitives.arcsin.tree.size = 247 := rfl
theorem arccos.size : Primitives.arccos.tree.size = 225 := rfl
theorem arctan.size : Primitives.arctan.tree.size = 251 := rfl

end Eml.Records
