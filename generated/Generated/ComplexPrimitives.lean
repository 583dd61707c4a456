-- Written by `python -m pyeml.emit` from the rule table. Do not edit.
import EmlLean.Enclosure.ComplexExpr
import Generated.ComplexRules
import Generated.Rules
import Generated.Trees

/-! # For each of the 36 primitives, the theorem about `Primitive.complexTree` -/

open Eml Eml.Real Eml.Algebra.Signs
open Eml.Term (eml one var)

set_option linter.unusedVariables false
set_option maxRecDepth 100000
set_option maxHeartbeats 0

-- x
namespace Eml.ComplexPrimitives.x

theorem correct (x y : ℂ) :
    tree.eval [x, y] = .num x := by
  let p' : List ℂ := [x, y]
  exact Yields.eval_eq (Yields.cvar p' 0 x rfl)

end Eml.ComplexPrimitives.x

-- y
namespace Eml.ComplexPrimitives.y

theorem correct (x y : ℂ) :
    tree.eval [x, y] = .num y := by
  let p' : List ℂ := [x, y]
  exact Yields.eval_eq (Yields.cvar p' 1 y rfl)

end Eml.ComplexPrimitives.y

-- i
namespace Eml.ComplexPrimitives.i

theorem correct :
    tree.eval [] = .num Complex.I := by
  let p' : List ℂ := []
  exact Yields.eval_eq (Rules.i p')

end Eml.ComplexPrimitives.i

-- pi
namespace Eml.ComplexPrimitives.pi

theorem correct :
    tree.eval [] = .num ((π : ℝ) : ℂ) := by
  let p' : List ℂ := []
  exact Yields.eval_eq (Rules.val_of_log (Rules.pi p'))

end Eml.ComplexPrimitives.pi

-- e
namespace Eml.ComplexPrimitives.e

theorem correct :
    tree.eval [] = .num ((exp 1 : ℝ) : ℂ) := by
  let p' : List ℂ := []
  exact Yields.eval_eq (Rules.val_of_log (Rules.log_exp (Rules.one p')))

end Eml.ComplexPrimitives.e

-- -1
namespace Eml.ComplexPrimitives.negOne

theorem correct :
    tree.eval [] = .num ((-1 : ℝ) : ℂ) := by
  let p' : List ℂ := []
  exact Yields.eval_eq (Rules.neg (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Rules.one p')))))

end Eml.ComplexPrimitives.negOne

-- 1
namespace Eml.ComplexPrimitives.one

theorem correct :
    tree.eval [] = .num (1 : ℂ) := by
  let p' : List ℂ := []
  exact Yields.eval_eq (Rules.one p')

end Eml.ComplexPrimitives.one

-- 2
namespace Eml.ComplexPrimitives.two

theorem correct :
    tree.eval [] = .num (2 : ℂ) := by
  let p' : List ℂ := []
  have s'1 := Rules.exp_of_val (Rules.one p')
  exact Yields.eval_eq (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ))))

end Eml.ComplexPrimitives.two

-- exp(x)
namespace Eml.ComplexPrimitives.exp

theorem correct (x : ℂ) :
    tree.eval [x] = .num (Complex.exp x) := by
  let p' : List ℂ := [x]
  exact Yields.eval_eq (Rules.val_of_log (Rules.clog_exp (Yields.cvar p' 0 x rfl)))

end Eml.ComplexPrimitives.exp

-- ln(x)
namespace Eml.ComplexPrimitives.ln

theorem inhabited : ∃ x : ℂ, x ≠ 0 := by
  refine Exists.intro (((7 / 8 : ℝ) : ℂ) + ((7 / 16 : ℝ) : ℂ) * Complex.I) ?_
  exact id (Congr.ne (Congr.add (congrArg Complex.ofReal (Eq.refl ((7 / 8) : ℝ))) (Congr.mul (congrArg Complex.ofReal (Eq.refl ((7 / 16) : ℝ))) (Eq.refl Complex.I))) (congrArg Complex.ofReal (Eq.refl (0 : ℝ))) (Enclosure.ComplexExpr.ne (.add (.real (.div (.nat 7) (.nat 8))) (.mul (.real (.div (.nat 7) (.nat 16))) (.i))) (.real (.nat 0)) [128, 1024] (by decide +kernel)))

theorem correct (x : ℂ) (g1 : x ≠ 0) :
    tree.eval [x] = .num (Complex.log x) := by
  let p' : List ℂ := [x]
  let z'1 : ℂ := Complex.log x
  let z'2 : ℂ := (0 : ℂ) - z'1
  have s'1 := Rules.val_of_log (Rules.log_of_flog (Yields.cast (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Rules.neg (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Rules.one p'))))))) (Rules.csub_log (Rules.log_of_flog (Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_zero p'))))) (Yields.cvar p' 0 x rfl) g1)) (Eq.symm (Rewrites.complex_neg z'2))) (Eq.symm (Rewrites.complex_log x g1))))
  exact Yields.eval_eq s'1

end Eml.ComplexPrimitives.ln

-- x/2
namespace Eml.ComplexPrimitives.half

theorem correct (x : ℂ) :
    tree.eval [x] = .num (x / (2 : ℂ)) := by
  let p' : List ℂ := [x]
  have s'1 := Rules.exp_of_val (Rules.one p')
  exact Yields.eval_eq (Rules.val_of_log (Rules.cquot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) (Rules.flog_of_val (Yields.cvar p' 0 x rfl)) (Facts.ofReal_ne_ofReal (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl))))

end Eml.ComplexPrimitives.half

-- -x
namespace Eml.ComplexPrimitives.neg

theorem correct (x : ℂ) :
    tree.eval [x] = .num (-x) := by
  let p' : List ℂ := [x]
  exact Yields.eval_eq (Rules.val_of_log (Rules.log_of_flog (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Rules.neg (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Rules.one p'))))))) (Yields.cvar p' 0 x rfl)) (Eq.symm (Rewrites.complex_neg x)))))

end Eml.ComplexPrimitives.neg

-- 1/x
namespace Eml.ComplexPrimitives.inv

theorem inhabited : ∃ x : ℂ, x ≠ 0 := by
  refine Exists.intro (((7 / 8 : ℝ) : ℂ) + ((7 / 16 : ℝ) : ℂ) * Complex.I) ?_
  exact id (Congr.ne (Congr.add (congrArg Complex.ofReal (Eq.refl ((7 / 8) : ℝ))) (Congr.mul (congrArg Complex.ofReal (Eq.refl ((7 / 16) : ℝ))) (Eq.refl Complex.I))) (congrArg Complex.ofReal (Eq.refl (0 : ℝ))) (Enclosure.ComplexExpr.ne (.add (.real (.div (.nat 7) (.nat 8))) (.mul (.real (.div (.nat 7) (.nat 16))) (.i))) (.real (.nat 0)) [128, 1024] (by decide +kernel)))

theorem correct (x : ℂ) (g1 : x ≠ 0) :
    tree.eval [x] = .num ((1 : ℂ) / x) := by
  let p' : List ℂ := [x]
  exact Yields.eval_eq (Rules.val_of_log (Rules.cquot (Rules.logflog_of_flog (Rules.flog_of_val (Yields.cvar p' 0 x rfl))) (Rules.flog_of_val (Rules.one p')) g1))

end Eml.ComplexPrimitives.inv

-- x^2
namespace Eml.ComplexPrimitives.sqr

theorem correct (x : ℂ) :
    tree.eval [x] = .num (x ^ 2) := by
  let p' : List ℂ := [x]
  exact Yields.eval_eq (Rules.val_of_log (Rules.log_of_flog (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Yields.cvar p' 0 x rfl))) (Yields.cvar p' 0 x rfl)) (Eq.symm (Rewrites.complex_pow_two x)))))

end Eml.ComplexPrimitives.sqr

-- sqrt(x)
namespace Eml.ComplexPrimitives.sqrt

theorem correct (x : ℂ) :
    tree.eval [x] = .num (Complex.sqrt x) := by
  let p' : List ℂ := [x]
  exact Yields.eval_eq (Rules.val_of_log (Rules.csqrt (Rules.flog_of_val (Rules.two p')) (Rules.logflog_two p') (Yields.cvar p' 0 x rfl)))

end Eml.ComplexPrimitives.sqrt

-- sigmoid(x)
namespace Eml.ComplexPrimitives.sigmoid

theorem inhabited : ∃ x : ℂ, (1 : ℂ) + Complex.exp (-x) ≠ 0 := by
  refine Exists.intro (((7 / 8 : ℝ) : ℂ) + ((7 / 16 : ℝ) : ℂ) * Complex.I) ?_
  exact id (Congr.ne (Congr.add (congrArg Complex.ofReal (Eq.refl (1 : ℝ))) (Congr.unary Complex.exp (Congr.neg (Congr.add (congrArg Complex.ofReal (Eq.refl ((7 / 8) : ℝ))) (Congr.mul (congrArg Complex.ofReal (Eq.refl ((7 / 16) : ℝ))) (Eq.refl Complex.I)))))) (congrArg Complex.ofReal (Eq.refl (0 : ℝ))) (Enclosure.ComplexExpr.ne (.add (.real (.nat 1)) (.exp (.neg (.add (.real (.div (.nat 7) (.nat 8))) (.mul (.real (.div (.nat 7) (.nat 16))) (.i)))))) (.real (.nat 0)) [128, 1024] (by decide +kernel)))

theorem correct (x : ℂ) (g1 : (1 : ℂ) + Complex.exp (-x) ≠ 0) :
    tree.eval [x] = .num (Complex.sigmoid x) := by
  let p' : List ℂ := [x]
  let z'1 : ℂ := Complex.exp x
  have s'1 := Rules.clog_exp (Yields.cvar p' 0 x rfl)
  have s'2 := Yields.cast (Rules.cquot (Rules.logflog_of_flog (Rules.flog_of_val (Yields.cast (Rules.csub s'1 (Rules.exp_of_val (Rules.neg (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Rules.one p')))))) Facts.strip_ofReal) (Eq.symm (Rewrites.complex_add_real (1 : ℝ) z'1))))) (Rules.flog_of_val (Rules.val_of_log s'1)) (Rewrites.complex_sigmoid_gives1 x g1)) (Eq.symm (Rewrites.complex_sigmoid x g1))
  exact Yields.eval_eq (Rules.val_of_log s'2)

end Eml.ComplexPrimitives.sigmoid

-- sin(x)
namespace Eml.ComplexPrimitives.sin

theorem correct (x : ℂ) :
    tree.eval [x] = .num (Complex.sin x) := by
  let p' : List ℂ := [x]
  let z'1 : ℂ := Complex.I * x
  have s'1 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.i p'))
  have s'2 := Rules.exp_of_val (Rules.one p')
  have s'3 := Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'2)) s'2) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))
  have s'4 := Rules.cmul s'1 (Yields.cvar p' 0 x rfl)
  have s'5 := Rules.flog_of_val (Rules.val_of_log (Yields.cast (Rules.cquot (Rules.logflog_of_flog (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val s'3)) (Rules.val_of_log (Rules.clog_exp (Rules.val_of_log (Rules.log_of_flog s'4)))))) (Rules.flog_of_val (Rules.csub (Rules.clog_exp (Rules.val_of_log (Rules.log_of_flog (Yields.cast (Rules.cmul (Rules.logflog_of_flog s'4) s'3) (mul_comm z'1 (2 : ℂ)))))) s'2 Facts.strip_ofReal)) (mul_ne_zero (Facts.ofReal_ne_ofReal (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Complex.exp_ne_zero z'1))) (Eq.symm (Rewrites.complex_sinh z'1))))
  exact Yields.eval_eq (Rules.val_of_log (Yields.cast (Rules.cquot s'1 s'5 Complex.I_ne_zero) (Eq.symm (Rewrites.complex_sin x))))

end Eml.ComplexPrimitives.sin

-- cos(x)
namespace Eml.ComplexPrimitives.cos

theorem correct (x : ℂ) :
    tree.eval [x] = .num (Complex.cos x) := by
  let p' : List ℂ := [x]
  let z'1 : ℂ := Complex.I * x
  let z'2 : ℂ := (2 : ℂ) * z'1
  let z'3 : ℂ := Complex.exp z'2
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.logflip_of_flip (Rules.flip_of_exp s'1)
  have s'3 := Rules.val_of_flip (Yields.congr (Rules.add s'2 s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))
  have s'4 := Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Rules.i p'))) (Yields.cvar p' 0 x rfl)
  have s'5 := Yields.cast (Yields.cast (Rules.cquot (Rules.logflog_of_flog (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val s'3)) (Rules.val_of_log (Rules.clog_exp (Rules.val_of_log (Rules.log_of_flog s'4)))))) (Rules.flog_of_val (Yields.cast (Rules.csub (Rules.clog_exp (Rules.val_of_log (Rules.log_of_flog (Yields.cast (Rules.cmul (Rules.logflog_of_flog s'4) s'3) (mul_comm z'1 (2 : ℂ)))))) (Rules.exp_of_val (Rules.neg s'2)) Facts.strip_ofReal) (Eq.symm (Rewrites.complex_add_real (1 : ℝ) z'3)))) (mul_ne_zero (Facts.ofReal_ne_ofReal (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Complex.exp_ne_zero z'1))) (Eq.symm (Rewrites.complex_cosh z'1))) (Eq.symm (Rewrites.complex_cos x))
  exact Yields.eval_eq (Rules.val_of_log s'5)

end Eml.ComplexPrimitives.cos

-- tan(x)
namespace Eml.ComplexPrimitives.tan

theorem inhabited : ∃ x : ℂ, Complex.cos x ≠ 0 := by
  refine Exists.intro (((7 / 8 : ℝ) : ℂ) + ((7 / 16 : ℝ) : ℂ) * Complex.I) ?_
  exact id (Congr.ne (Congr.unary Complex.cos (Congr.add (congrArg Complex.ofReal (Eq.refl ((7 / 8) : ℝ))) (Congr.mul (congrArg Complex.ofReal (Eq.refl ((7 / 16) : ℝ))) (Eq.refl Complex.I)))) (congrArg Complex.ofReal (Eq.refl (0 : ℝ))) (Enclosure.ComplexExpr.ne (.cos (.add (.real (.div (.nat 7) (.nat 8))) (.mul (.real (.div (.nat 7) (.nat 16))) (.i)))) (.real (.nat 0)) [128, 1024] (by decide +kernel)))

theorem correct (x : ℂ) (g1 : Complex.cos x ≠ 0) :
    tree.eval [x] = .num (Complex.tan x) := by
  let p' : List ℂ := [x]
  let z'1 : ℂ := Complex.I * x
  let z'2 : ℂ := ((-2 : ℝ) : ℂ) * z'1
  let z'3 : ℂ := Complex.exp z'2
  have s'1 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.i p'))
  have s'2 := Rules.exp_of_val (Rules.one p')
  have s'3 := Rules.logflip_of_flip (Rules.flip_of_exp s'2)
  have s'4 := Yields.congr (Rules.add s'3 s'2) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ))
  have s'5 := Rules.logflog_of_flog (Rules.flog_of_val (Yields.cast (Rules.csub (Rules.clog_exp (Rules.val_of_log (Rules.log_of_flog (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Rules.cmul s'1 (Yields.cvar p' 0 x rfl))) (Rules.neg (Rules.logflip_of_flip s'4))) (mul_comm z'1 ((-2 : ℝ) : ℂ)))))) (Rules.exp_of_val (Rules.neg s'3)) Facts.strip_ofReal) (Eq.symm (Rewrites.complex_add_real (1 : ℝ) z'3))))
  have s'6 := Rewrites.complex_tan_gives1 x g1
  exact Yields.eval_eq (Rules.val_of_log (Yields.cast (Rules.cquot s'1 (Rules.flog_of_val (Yields.cast (Rules.csub (Rules.cquot s'5 (Rules.flog_of_val (Rules.val_of_flip s'4)) (Rewrites.complex_tanh_gives1 z'1 s'6)) s'2 Facts.strip_ofReal) (Eq.symm (Rewrites.complex_tanh z'1 s'6)))) Complex.I_ne_zero) (Eq.symm (Rewrites.complex_tan x g1))))

end Eml.ComplexPrimitives.tan

-- arcsin(x)
namespace Eml.ComplexPrimitives.arcsin

theorem correct (x : ℂ) :
    tree.eval [x] = .num (Complex.arcsin x) := by
  let p' : List ℂ := [x]
  let z'1 : ℂ := Complex.I * x
  let z'2 : ℂ := z'1 - (1 : ℂ)
  let z'3 : ℂ := x ^ 2
  let z'4 : ℂ := z'3 - (1 : ℂ)
  let z'5 : ℂ := (1 : ℂ) - z'3
  let z'6 : ℂ := Complex.sqrt z'5
  let z'7 : ℂ := -z'6
  let z'8 : ℂ := z'7 - z'1
  let z'9 : ℂ := z'1 + z'6
  let z'10 : ℂ := Complex.log z'9
  let z'11 : ℂ := (0 : ℂ) - z'10
  have s'1 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.i p'))
  have s'2 := Rules.exp_of_val (Rules.one p')
  have s'3 := Rules.neg (Rules.logflip_of_flip (Rules.flip_of_exp s'2))
  have s'4 := Rules.logflog_of_flog (Rules.flog_of_val s'3)
  have s'5 := Rules.log_of_flog (Rules.cmul s'1 (Yields.cvar p' 0 x rfl))
  have s'6 := Rules.val_of_log (Rules.clog_exp (Rules.csub s'5 s'2 Facts.strip_ofReal))
  have s'7 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.csub_log s'5 s'6 (Complex.exp_ne_zero z'2)))
  have s'8 := Rules.val_of_log (Rules.log_of_flog (Yields.cast (Yields.cast (Rules.cmul s'4 (Rules.csub (Rules.log_of_flog (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Yields.cvar p' 0 x rfl))) (Yields.cvar p' 0 x rfl)) (Eq.symm (Rewrites.complex_pow_two x)))) s'2 Facts.strip_ofReal)) (Eq.symm (Rewrites.complex_neg z'4))) (Eq.symm (Rewrites.complex_sub_comm (1 : ℂ) z'3))))
  have s'9 := Rules.cmul s'7 (Rules.csub (Rules.cquot s'7 (Rules.flog_of_val (Rules.csub_log (Rules.log_of_flog (Yields.cast (Rules.cmul s'4 (Rules.val_of_log (Rules.csqrt (Rules.flog_of_val (Rules.two p')) (Rules.logflog_two p') s'8))) (Eq.symm (Rewrites.complex_neg z'6)))) s'6 (Complex.exp_ne_zero z'2))) (Rewrites.complex_sub_gives1 z'7 z'1)) s'2 Facts.strip_ofReal)
  have s'10 := Rewrites.complex_arcsin_gives1 x
  have s'11 := Rules.csub_log (Rules.log_of_flog (Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_zero p'))))) (Rules.val_of_log (Rules.log_of_flog (Yields.cast (Yields.cast (Yields.cast (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Yields.cast s'9 (Eq.symm (Rewrites.complex_sub z'7 z'1)))) s'3) (mul_comm z'8 ((-1 : ℝ) : ℂ))) (Eq.symm (Rewrites.complex_neg z'8))) (Eq.symm (Rewrites.complex_add z'6 z'1))) (Eq.symm (Rewrites.complex_add_comm z'1 z'6))))) s'10
  exact Yields.eval_eq (Rules.val_of_log (Yields.cast (Rules.cquot s'1 (Yields.cast (Yields.cast (Rules.cmul s'4 s'11) (Eq.symm (Rewrites.complex_neg z'11))) (Eq.symm (Rewrites.complex_log z'9 s'10))) Complex.I_ne_zero) (Eq.symm (Rewrites.complex_arcsin x))))

end Eml.ComplexPrimitives.arcsin

-- arccos(x)
namespace Eml.ComplexPrimitives.arccos

theorem correct (x : ℂ) :
    tree.eval [x] = .num (Complex.arccos x) := by
  let p' : List ℂ := [x]
  let n'6 : ℝ := 1 / 2 * π
  let n'7 : ℝ := π ^ (-1 : Int)
  let n'8 : ℝ := 2 * n'7
  let z'1 : ℂ := Complex.I * x
  let z'2 : ℂ := z'1 - (1 : ℂ)
  let z'3 : ℂ := x ^ 2
  let z'4 : ℂ := z'3 - (1 : ℂ)
  let z'5 : ℂ := (1 : ℂ) - z'3
  let z'6 : ℂ := Complex.sqrt z'5
  let z'7 : ℂ := -z'6
  let z'8 : ℂ := z'7 - z'1
  let z'9 : ℂ := z'1 + z'6
  let z'10 : ℂ := Complex.log z'9
  let z'11 : ℂ := (0 : ℂ) - z'10
  let z'12 : ℂ := Complex.arcsin x
  let z'13 : ℂ := z'12 - ((π / 2 : ℝ) : ℂ)
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.logflip_of_flip (Rules.flip_of_exp s'1)
  have s'3 := Rules.neg s'2
  have s'4 := Rules.logflog_of_flog (Rules.flog_of_val s'3)
  have s'5 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.i p'))
  have s'6 := Rules.log_of_flog (Rules.cmul s'5 (Yields.cvar p' 0 x rfl))
  have s'7 := Rules.val_of_log (Rules.clog_exp (Rules.csub s'6 s'1 Facts.strip_ofReal))
  have s'8 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.csub_log s'6 s'7 (Complex.exp_ne_zero z'2)))
  have s'9 := Rules.val_of_log (Rules.log_of_flog (Yields.cast (Yields.cast (Rules.cmul s'4 (Rules.csub (Rules.log_of_flog (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Yields.cvar p' 0 x rfl))) (Yields.cvar p' 0 x rfl)) (Eq.symm (Rewrites.complex_pow_two x)))) s'1 Facts.strip_ofReal)) (Eq.symm (Rewrites.complex_neg z'4))) (Eq.symm (Rewrites.complex_sub_comm (1 : ℂ) z'3))))
  have s'10 := Rules.cmul s'8 (Rules.csub (Rules.cquot s'8 (Rules.flog_of_val (Rules.csub_log (Rules.log_of_flog (Yields.cast (Rules.cmul s'4 (Rules.val_of_log (Rules.csqrt (Rules.flog_of_val (Rules.two p')) (Rules.logflog_two p') s'9))) (Eq.symm (Rewrites.complex_neg z'6)))) s'7 (Complex.exp_ne_zero z'2))) (Rewrites.complex_sub_gives1 z'7 z'1)) s'1 Facts.strip_ofReal)
  have s'11 := Rewrites.complex_arcsin_gives1 x
  have s'12 := Rules.csub_log (Rules.log_of_flog (Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_zero p'))))) (Rules.val_of_log (Rules.log_of_flog (Yields.cast (Yields.cast (Yields.cast (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Yields.cast s'10 (Eq.symm (Rewrites.complex_sub z'7 z'1)))) s'3) (mul_comm z'8 ((-1 : ℝ) : ℂ))) (Eq.symm (Rewrites.complex_neg z'8))) (Eq.symm (Rewrites.complex_add z'6 z'1))) (Eq.symm (Rewrites.complex_add_comm z'1 z'6))))) s'11
  have s'13 := (Has.mono ⟨false, false, true⟩ Has.pi rfl : Has _ (π : ℝ))
  have s'14 := ((And.intro (Has.ne s'13 rfl) True.intro) :)
  have s'15 := Rules.exp_of_val (Rules.val_of_log (Yields.congr (Yields.congr (Rules.quot (Rules.logflog_of_flog (Rules.mul (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add s'2 s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) (Rules.val_of_log (Rules.inv_pi p')))) (Rules.flog_of_val (Rules.one p')) (Has.ne (Has.congr (Has.mono ⟨false, false, true⟩ (Has.mul (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) (Has.mono ⟨false, false, true⟩ (Has.zpow s'13 (-1)) rfl : Has _ n'7)) rfl : Has _ n'8) (Eq.symm (Congr.mul (Eq.refl (2 : ℝ)) (Algebra.product_eq (.leaf (π : ℝ)) [0] (.div (.nat 1) (.atom 0)) (.zpow (.atom 0) (-1)) s'14 (by decide +kernel) : _ = n'7)))) rfl)) (Algebra.product_eq (.leaf (π : ℝ)) [0] (.div (.nat 1) (.mul (.nat 2) (.div (.nat 1) (.atom 0)))) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) s'14 (by decide +kernel) : _ = n'6)) (Eq.symm (Algebra.product_eq (.leaf (π : ℝ)) [] (.div (.atom 0) (.nat 2)) (.mul (.div (.nat 1) (.nat 2)) (.atom 0)) (True.intro :) (by decide +kernel) : _ = n'6))))
  have s'16 := Rules.log_of_flog (Yields.cast (Yields.cast (Yields.cast (Rules.cmul s'4 (Rules.csub (Yields.cast (Rules.cquot s'5 (Yields.cast (Yields.cast (Rules.cmul s'4 s'12) (Eq.symm (Rewrites.complex_neg z'11))) (Eq.symm (Rewrites.complex_log z'9 s'11))) Complex.I_ne_zero) (Eq.symm (Rewrites.complex_arcsin x))) s'15 Facts.strip_ofReal)) (Eq.symm (Rewrites.complex_neg z'13))) (Eq.symm (Rewrites.complex_sub_comm ((π / 2 : ℝ) : ℂ) z'12))) (Eq.symm (Rewrites.complex_arccos x)))
  exact Yields.eval_eq (Rules.val_of_log s'16)

end Eml.ComplexPrimitives.arccos

-- arctan(x)
namespace Eml.ComplexPrimitives.arctan

theorem inhabited : ∃ x : ℂ, x ≠ Complex.I ∧ x ≠ -Complex.I := by
  refine Exists.intro (((7 / 8 : ℝ) : ℂ) + ((7 / 16 : ℝ) : ℂ) * Complex.I) ?_
  have s'1 := Congr.add (congrArg Complex.ofReal (Eq.refl ((7 / 8) : ℝ))) (Congr.mul (congrArg Complex.ofReal (Eq.refl ((7 / 16) : ℝ))) (Eq.refl Complex.I))
  exact And.intro (id (Congr.ne s'1 (Eq.refl Complex.I) (Enclosure.ComplexExpr.ne (.add (.real (.div (.nat 7) (.nat 8))) (.mul (.real (.div (.nat 7) (.nat 16))) (.i))) (.i) [128, 1024] (by decide +kernel)))) (id (Congr.ne s'1 (Congr.neg (Eq.refl Complex.I)) (Enclosure.ComplexExpr.ne (.add (.real (.div (.nat 7) (.nat 8))) (.mul (.real (.div (.nat 7) (.nat 16))) (.i))) (.neg (.i)) [128, 1024] (by decide +kernel))))

theorem correct (x : ℂ) (g1 : x ≠ Complex.I) (g2 : x ≠ -Complex.I) :
    tree.eval [x] = .num (Complex.arctan x) := by
  let p' : List ℂ := [x]
  let z'1 : ℂ := Complex.I * x
  let z'2 : ℂ := (1 : ℂ) + z'1
  let z'3 : ℂ := Complex.log z'2
  let z'4 : ℂ := (0 : ℂ) - z'3
  let z'5 : ℂ := z'1 - (1 : ℂ)
  have s'1 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.i p'))
  have s'2 := Rules.exp_of_val (Rules.one p')
  have s'3 := Rules.logflip_of_flip (Rules.flip_of_exp s'2)
  have s'4 := Rules.neg s'3
  have s'5 := Rules.logflog_of_flog (Rules.flog_of_val s'4)
  have s'6 := Rules.log_of_flog (Rules.cmul s'1 (Yields.cvar p' 0 x rfl))
  have s'7 := Rewrites.complex_arctan_gives1 x g1 g2
  have s'8 := Rewrites.complex_arctan_gives2 x g1 g2
  have s'9 := Rewrites.complex_artanh_gives1 z'1 s'7 s'8
  have s'10 := Rules.flog_of_val (Rules.csub_log (Rules.log_of_flog (Yields.cast (Yields.cast (Rules.cmul s'5 (Rules.csub_log (Rules.log_of_flog (Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_zero p'))))) (Yields.cast (Yields.cast (Rules.csub s'6 (Rules.exp_of_val s'4) Facts.strip_ofReal) (Eq.symm (Rewrites.complex_add_real (1 : ℝ) z'1))) (Eq.symm (Rewrites.complex_add_comm (1 : ℂ) z'1))) s'9)) (Eq.symm (Rewrites.complex_neg z'4))) (Eq.symm (Rewrites.complex_log z'2 s'9)))) (Rules.val_of_log (Rules.log_of_flog (Yields.cast (Yields.cast (Rules.cmul s'5 (Rules.csub s'6 s'2 Facts.strip_ofReal)) (Eq.symm (Rewrites.complex_neg z'5))) (Eq.symm (Rewrites.complex_sub_comm (1 : ℂ) z'1))))) (Rewrites.complex_artanh_gives2 z'1 s'7 s'8))
  have s'11 := Rules.val_of_log (Yields.cast (Rules.cquot s'1 (Rules.flog_of_val (Rules.val_of_log (Yields.cast (Rules.cquot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add s'3 s'2) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) s'10 (Facts.ofReal_ne_ofReal (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl))) (Eq.symm (Rewrites.complex_artanh z'1 s'7 s'8))))) Complex.I_ne_zero) (Eq.symm (Rewrites.complex_arctan x g1 g2)))
  exact Yields.eval_eq s'11

end Eml.ComplexPrimitives.arctan

-- sinh(x)
namespace Eml.ComplexPrimitives.sinh

theorem correct (x : ℂ) :
    tree.eval [x] = .num (Complex.sinh x) := by
  let p' : List ℂ := [x]
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp s'1)) s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))
  exact Yields.eval_eq (Rules.val_of_log (Yields.cast (Rules.cquot (Rules.logflog_of_flog (Rules.cmul s'2 (Rules.val_of_log (Rules.clog_exp (Yields.cvar p' 0 x rfl))))) (Rules.flog_of_val (Rules.csub (Rules.clog_exp (Rules.val_of_log (Rules.log_of_flog (Rules.cmul s'2 (Yields.cvar p' 0 x rfl))))) s'1 Facts.strip_ofReal)) (mul_ne_zero (Facts.ofReal_ne_ofReal (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Complex.exp_ne_zero x))) (Eq.symm (Rewrites.complex_sinh x))))

end Eml.ComplexPrimitives.sinh

-- cosh(x)
namespace Eml.ComplexPrimitives.cosh

theorem correct (x : ℂ) :
    tree.eval [x] = .num (Complex.cosh x) := by
  let p' : List ℂ := [x]
  let z'1 : ℂ := (2 : ℂ) * x
  let z'2 : ℂ := Complex.exp z'1
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.logflip_of_flip (Rules.flip_of_exp s'1)
  have s'3 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add s'2 s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))
  exact Yields.eval_eq (Rules.val_of_log (Yields.cast (Rules.cquot (Rules.logflog_of_flog (Rules.cmul s'3 (Rules.val_of_log (Rules.clog_exp (Yields.cvar p' 0 x rfl))))) (Rules.flog_of_val (Yields.cast (Rules.csub (Rules.clog_exp (Rules.val_of_log (Rules.log_of_flog (Rules.cmul s'3 (Yields.cvar p' 0 x rfl))))) (Rules.exp_of_val (Rules.neg s'2)) Facts.strip_ofReal) (Eq.symm (Rewrites.complex_add_real (1 : ℝ) z'2)))) (mul_ne_zero (Facts.ofReal_ne_ofReal (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl)) (Complex.exp_ne_zero x))) (Eq.symm (Rewrites.complex_cosh x))))

end Eml.ComplexPrimitives.cosh

-- tanh(x)
namespace Eml.ComplexPrimitives.tanh

theorem inhabited : ∃ x : ℂ, Complex.cosh x ≠ 0 := by
  refine Exists.intro (((7 / 8 : ℝ) : ℂ) + ((7 / 16 : ℝ) : ℂ) * Complex.I) ?_
  exact id (Congr.ne (Congr.unary Complex.cosh (Congr.add (congrArg Complex.ofReal (Eq.refl ((7 / 8) : ℝ))) (Congr.mul (congrArg Complex.ofReal (Eq.refl ((7 / 16) : ℝ))) (Eq.refl Complex.I)))) (congrArg Complex.ofReal (Eq.refl (0 : ℝ))) (Enclosure.ComplexExpr.ne (.cosh (.add (.real (.div (.nat 7) (.nat 8))) (.mul (.real (.div (.nat 7) (.nat 16))) (.i)))) (.real (.nat 0)) [128, 1024] (by decide +kernel)))

theorem correct (x : ℂ) (g1 : Complex.cosh x ≠ 0) :
    tree.eval [x] = .num (Complex.tanh x) := by
  let p' : List ℂ := [x]
  let z'1 : ℂ := ((-2 : ℝ) : ℂ) * x
  let z'2 : ℂ := Complex.exp z'1
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.logflip_of_flip (Rules.flip_of_exp s'1)
  have s'3 := Yields.congr (Rules.add s'2 s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ))
  have s'4 := Rules.logflog_of_flog (Rules.flog_of_val (Yields.cast (Rules.csub (Rules.clog_exp (Rules.val_of_log (Rules.log_of_flog (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Rules.neg (Rules.logflip_of_flip s'3)))) (Yields.cvar p' 0 x rfl))))) (Rules.exp_of_val (Rules.neg s'2)) Facts.strip_ofReal) (Eq.symm (Rewrites.complex_add_real (1 : ℝ) z'2))))
  exact Yields.eval_eq (Yields.cast (Rules.csub (Rules.cquot s'4 (Rules.flog_of_val (Rules.val_of_flip s'3)) (Rewrites.complex_tanh_gives1 x g1)) s'1 Facts.strip_ofReal) (Eq.symm (Rewrites.complex_tanh x g1)))

end Eml.ComplexPrimitives.tanh

-- arsinh(x)
namespace Eml.ComplexPrimitives.arsinh

theorem correct (x : ℂ) :
    tree.eval [x] = .num (Complex.arsinh x) := by
  let p' : List ℂ := [x]
  let z'1 : ℂ := x - (1 : ℂ)
  let z'2 : ℂ := x ^ 2
  let z'3 : ℂ := z'2 + (1 : ℂ)
  let z'4 : ℂ := Complex.sqrt z'3
  let z'5 : ℂ := -z'4
  let z'6 : ℂ := z'5 - x
  let z'7 : ℂ := x + z'4
  let z'8 : ℂ := Complex.log z'7
  let z'9 : ℂ := (0 : ℂ) - z'8
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.neg (Rules.logflip_of_flip (Rules.flip_of_exp s'1))
  have s'3 := Rules.logflog_of_flog (Rules.flog_of_val s'2)
  have s'4 := Rules.flog_of_val (Yields.cvar p' 0 x rfl)
  have s'5 := Rules.log_of_flog s'4
  have s'6 := Rules.val_of_log (Rules.clog_exp (Rules.csub s'5 s'1 Facts.strip_ofReal))
  have s'7 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.csub_log s'5 s'6 (Complex.exp_ne_zero z'1)))
  have s'8 := Rules.csub_log (Rules.log_of_flog (Yields.cast (Rules.cmul s'3 (Rules.val_of_log (Rules.csqrt (Rules.flog_of_val (Rules.two p')) (Rules.logflog_two p') (Yields.cast (Rules.csub (Rules.log_of_flog (Yields.cast (Rules.cmul (Rules.logflog_of_flog s'4) (Yields.cvar p' 0 x rfl)) (Eq.symm (Rewrites.complex_pow_two x)))) (Rules.exp_of_val s'2) Facts.strip_ofReal) (Eq.symm (Rewrites.complex_add_real (1 : ℝ) z'2)))))) (Eq.symm (Rewrites.complex_neg z'4)))) s'6 (Complex.exp_ne_zero z'1)
  have s'9 := Rules.log_of_flog (Yields.cast (Yields.cast (Yields.cast (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Yields.cast (Rules.cmul s'7 (Rules.csub (Rules.cquot s'7 (Rules.flog_of_val s'8) (Rewrites.complex_sub_gives1 z'5 x)) s'1 Facts.strip_ofReal)) (Eq.symm (Rewrites.complex_sub z'5 x)))) s'2) (mul_comm z'6 ((-1 : ℝ) : ℂ))) (Eq.symm (Rewrites.complex_neg z'6))) (Eq.symm (Rewrites.complex_add z'4 x))) (Eq.symm (Rewrites.complex_add_comm x z'4)))
  have s'10 := Rewrites.complex_arsinh_gives1 x
  have s'11 := Rules.val_of_log (Rules.log_of_flog (Yields.cast (Yields.cast (Yields.cast (Rules.cmul s'3 (Rules.csub_log (Rules.log_of_flog (Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_zero p'))))) (Rules.val_of_log s'9) s'10)) (Eq.symm (Rewrites.complex_neg z'9))) (Eq.symm (Rewrites.complex_log z'7 s'10))) (Eq.symm (Rewrites.complex_arsinh x))))
  exact Yields.eval_eq s'11

end Eml.ComplexPrimitives.arsinh

-- arcosh(x)
namespace Eml.ComplexPrimitives.arcosh

theorem correct (x : ℂ) :
    tree.eval [x] = .num (Complex.arcosh x) := by
  let p' : List ℂ := [x]
  let z'1 : ℂ := x - (1 : ℂ)
  let z'2 : ℂ := x + (1 : ℂ)
  let z'3 : ℂ := Complex.sqrt z'2
  let z'4 : ℂ := Complex.sqrt z'1
  let z'5 : ℂ := z'3 * z'4
  let z'6 : ℂ := -z'5
  let z'7 : ℂ := z'6 - x
  let z'8 : ℂ := x + z'5
  let z'9 : ℂ := Complex.log z'8
  let z'10 : ℂ := (0 : ℂ) - z'9
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.neg (Rules.logflip_of_flip (Rules.flip_of_exp s'1))
  have s'3 := Rules.log_of_flog (Rules.flog_of_val (Yields.cvar p' 0 x rfl))
  have s'4 := Rules.csub s'3 s'1 Facts.strip_ofReal
  have s'5 := Rules.val_of_log (Rules.clog_exp s'4)
  have s'6 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.csub_log s'3 s'5 (Complex.exp_ne_zero z'1)))
  have s'7 := Rules.flog_of_val (Rules.two p')
  have s'8 := Yields.cast (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_log (Rules.csqrt s'7 (Rules.logflog_two p') (Yields.cast (Rules.csub s'3 (Rules.exp_of_val s'2) Facts.strip_ofReal) (Eq.symm (Rewrites.complex_add_real (1 : ℝ) x))))))) (Rules.val_of_log (Rules.csqrt s'7 (Rules.logflog_two p') s'4)))) s'2) (mul_comm z'5 ((-1 : ℝ) : ℂ))) (Eq.symm (Rewrites.complex_neg z'5))
  have s'9 := Yields.cast (Yields.cast (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Yields.cast (Rules.cmul s'6 (Rules.csub (Rules.cquot s'6 (Rules.flog_of_val (Rules.csub_log (Rules.log_of_flog s'8) s'5 (Complex.exp_ne_zero z'1))) (Rewrites.complex_sub_gives1 z'6 x)) s'1 Facts.strip_ofReal)) (Eq.symm (Rewrites.complex_sub z'6 x)))) s'2) (mul_comm z'7 ((-1 : ℝ) : ℂ))) (Eq.symm (Rewrites.complex_neg z'7))) (Eq.symm (Rewrites.complex_add z'5 x))
  have s'10 := Rewrites.complex_arcosh_gives1 x
  have s'11 := Rules.val_of_log (Rules.log_of_flog (Yields.cast (Yields.cast (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val s'2)) (Rules.csub_log (Rules.log_of_flog (Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_zero p'))))) (Rules.val_of_log (Rules.log_of_flog (Yields.cast s'9 (Eq.symm (Rewrites.complex_add_comm x z'5))))) s'10)) (Eq.symm (Rewrites.complex_neg z'10))) (Eq.symm (Rewrites.complex_log z'8 s'10))) (Eq.symm (Rewrites.complex_arcosh x))))
  exact Yields.eval_eq s'11

end Eml.ComplexPrimitives.arcosh

-- artanh(x)
namespace Eml.ComplexPrimitives.artanh

theorem inhabited : ∃ x : ℂ, x ≠ (1 : ℂ) ∧ x ≠ ((-1 : ℝ) : ℂ) := by
  refine Exists.intro (((7 / 8 : ℝ) : ℂ) + ((7 / 16 : ℝ) : ℂ) * Complex.I) ?_
  have s'1 := Congr.add (congrArg Complex.ofReal (Eq.refl ((7 / 8) : ℝ))) (Congr.mul (congrArg Complex.ofReal (Eq.refl ((7 / 16) : ℝ))) (Eq.refl Complex.I))
  exact And.intro (id (Congr.ne s'1 (congrArg Complex.ofReal (Eq.refl (1 : ℝ))) (Enclosure.ComplexExpr.ne (.add (.real (.div (.nat 7) (.nat 8))) (.mul (.real (.div (.nat 7) (.nat 16))) (.i))) (.real (.nat 1)) [128, 1024] (by decide +kernel)))) (id (Congr.ne s'1 (congrArg Complex.ofReal (Eq.refl ((-1) : ℝ))) (Enclosure.ComplexExpr.ne (.add (.real (.div (.nat 7) (.nat 8))) (.mul (.real (.div (.nat 7) (.nat 16))) (.i))) (.real (.neg (.nat 1))) [128, 1024] (by decide +kernel))))

theorem correct (x : ℂ) (g1 : x ≠ (1 : ℂ)) (g2 : x ≠ ((-1 : ℝ) : ℂ)) :
    tree.eval [x] = .num (Complex.artanh x) := by
  let p' : List ℂ := [x]
  let z'1 : ℂ := (1 : ℂ) + x
  let z'2 : ℂ := Complex.log z'1
  let z'3 : ℂ := (0 : ℂ) - z'2
  let z'4 : ℂ := x - (1 : ℂ)
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.logflip_of_flip (Rules.flip_of_exp s'1)
  have s'3 := Rules.neg s'2
  have s'4 := Rules.logflog_of_flog (Rules.flog_of_val s'3)
  have s'5 := Rules.log_of_flog (Rules.flog_of_val (Yields.cvar p' 0 x rfl))
  have s'6 := Rewrites.complex_artanh_gives1 x g1 g2
  have s'7 := Rules.flog_of_val (Rules.csub_log (Rules.log_of_flog (Yields.cast (Yields.cast (Rules.cmul s'4 (Rules.csub_log (Rules.log_of_flog (Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_zero p'))))) (Yields.cast (Yields.cast (Rules.csub s'5 (Rules.exp_of_val s'3) Facts.strip_ofReal) (Eq.symm (Rewrites.complex_add_real (1 : ℝ) x))) (Eq.symm (Rewrites.complex_add_comm (1 : ℂ) x))) s'6)) (Eq.symm (Rewrites.complex_neg z'3))) (Eq.symm (Rewrites.complex_log z'1 s'6)))) (Rules.val_of_log (Rules.log_of_flog (Yields.cast (Yields.cast (Rules.cmul s'4 (Rules.csub s'5 s'1 Facts.strip_ofReal)) (Eq.symm (Rewrites.complex_neg z'4))) (Eq.symm (Rewrites.complex_sub_comm (1 : ℂ) x))))) (Rewrites.complex_artanh_gives2 x g1 g2))
  exact Yields.eval_eq (Rules.val_of_log (Yields.cast (Rules.cquot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add s'2 s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) s'7 (Facts.ofReal_ne_ofReal (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl))) (Eq.symm (Rewrites.complex_artanh x g1 g2))))

end Eml.ComplexPrimitives.artanh

-- x+y
namespace Eml.ComplexPrimitives.add

theorem correct (x y : ℂ) :
    tree.eval [x, y] = .num (x + y) := by
  let p' : List ℂ := [x, y]
  let z'1 : ℂ := y - (1 : ℂ)
  let z'2 : ℂ := -x
  let z'3 : ℂ := z'2 - y
  have s'1 := Rules.log_of_flog (Rules.flog_of_val (Yields.cvar p' 1 y rfl))
  have s'2 := Rules.exp_of_val (Rules.one p')
  have s'3 := Rules.val_of_log (Rules.clog_exp (Rules.csub s'1 s'2 Facts.strip_ofReal))
  have s'4 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.csub_log s'1 s'3 (Complex.exp_ne_zero z'1)))
  have s'5 := Rules.neg (Rules.logflip_of_flip (Rules.flip_of_exp s'2))
  have s'6 := Rules.logflog_of_flog (Yields.cast (Rules.cmul s'4 (Rules.csub (Rules.cquot s'4 (Rules.flog_of_val (Rules.csub_log (Rules.log_of_flog (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val s'5)) (Yields.cvar p' 0 x rfl)) (Eq.symm (Rewrites.complex_neg x)))) s'3 (Complex.exp_ne_zero z'1))) (Rewrites.complex_sub_gives1 z'2 y)) s'2 Facts.strip_ofReal)) (Eq.symm (Rewrites.complex_sub z'2 y)))
  exact Yields.eval_eq (Rules.val_of_log (Rules.log_of_flog (Yields.cast (Yields.cast (Yields.cast (Rules.cmul s'6 s'5) (mul_comm z'3 ((-1 : ℝ) : ℂ))) (Eq.symm (Rewrites.complex_neg z'3))) (Eq.symm (Rewrites.complex_add x y)))))

end Eml.ComplexPrimitives.add

-- x-y
namespace Eml.ComplexPrimitives.sub

theorem correct (x y : ℂ) :
    tree.eval [x, y] = .num (x - y) := by
  let p' : List ℂ := [x, y]
  let z'1 : ℂ := y - (1 : ℂ)
  have s'1 := Rules.log_of_flog (Rules.flog_of_val (Yields.cvar p' 1 y rfl))
  have s'2 := Rules.exp_of_val (Rules.one p')
  have s'3 := Rules.val_of_log (Rules.clog_exp (Rules.csub s'1 s'2 Facts.strip_ofReal))
  have s'4 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.csub_log s'1 s'3 (Complex.exp_ne_zero z'1)))
  exact Yields.eval_eq (Rules.val_of_log (Rules.log_of_flog (Yields.cast (Rules.cmul s'4 (Rules.csub (Rules.cquot s'4 (Rules.flog_of_val (Rules.csub_log (Rules.log_of_flog (Rules.flog_of_val (Yields.cvar p' 0 x rfl))) s'3 (Complex.exp_ne_zero z'1))) (Rewrites.complex_sub_gives1 x y)) s'2 Facts.strip_ofReal)) (Eq.symm (Rewrites.complex_sub x y)))))

end Eml.ComplexPrimitives.sub

-- x*y
namespace Eml.ComplexPrimitives.mul

theorem correct (x y : ℂ) :
    tree.eval [x, y] = .num (x * y) := by
  let p' : List ℂ := [x, y]
  exact Yields.eval_eq (Rules.val_of_log (Rules.log_of_flog (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Yields.cvar p' 0 x rfl))) (Yields.cvar p' 1 y rfl))))

end Eml.ComplexPrimitives.mul

-- x/y
namespace Eml.ComplexPrimitives.div

theorem inhabited : ∃ x y : ℂ, y ≠ 0 := by
  refine Exists.intro (((7 / 8 : ℝ) : ℂ) + ((7 / 16 : ℝ) : ℂ) * Complex.I) ?_
  refine Exists.intro (((13 / 16 : ℝ) : ℂ) + ((15 / 16 : ℝ) : ℂ) * Complex.I) ?_
  exact id (Congr.ne (Congr.add (congrArg Complex.ofReal (Eq.refl ((13 / 16) : ℝ))) (Congr.mul (congrArg Complex.ofReal (Eq.refl ((15 / 16) : ℝ))) (Eq.refl Complex.I))) (congrArg Complex.ofReal (Eq.refl (0 : ℝ))) (Enclosure.ComplexExpr.ne (.add (.real (.div (.nat 13) (.nat 16))) (.mul (.real (.div (.nat 15) (.nat 16))) (.i))) (.real (.nat 0)) [128, 1024] (by decide +kernel)))

theorem correct (x y : ℂ) (g1 : y ≠ 0) :
    tree.eval [x, y] = .num (x / y) := by
  let p' : List ℂ := [x, y]
  exact Yields.eval_eq (Rules.val_of_log (Rules.cquot (Rules.logflog_of_flog (Rules.flog_of_val (Yields.cvar p' 1 y rfl))) (Rules.flog_of_val (Yields.cvar p' 0 x rfl)) g1))

end Eml.ComplexPrimitives.div

-- log(y, x)
namespace Eml.ComplexPrimitives.log

theorem inhabited : ∃ x y : ℂ, x ≠ 0 ∧ x ≠ (1 : ℂ) ∧ y ≠ 0 := by
  refine Exists.intro (((7 / 8 : ℝ) : ℂ) + ((7 / 16 : ℝ) : ℂ) * Complex.I) ?_
  refine Exists.intro (((13 / 16 : ℝ) : ℂ) + ((15 / 16 : ℝ) : ℂ) * Complex.I) ?_
  have s'1 := Congr.add (congrArg Complex.ofReal (Eq.refl ((7 / 8) : ℝ))) (Congr.mul (congrArg Complex.ofReal (Eq.refl ((7 / 16) : ℝ))) (Eq.refl Complex.I))
  have s'2 := congrArg Complex.ofReal (Eq.refl (0 : ℝ))
  exact And.intro (id (Congr.ne s'1 s'2 (Enclosure.ComplexExpr.ne (.add (.real (.div (.nat 7) (.nat 8))) (.mul (.real (.div (.nat 7) (.nat 16))) (.i))) (.real (.nat 0)) [128, 1024] (by decide +kernel)))) (And.intro (id (Congr.ne s'1 (congrArg Complex.ofReal (Eq.refl (1 : ℝ))) (Enclosure.ComplexExpr.ne (.add (.real (.div (.nat 7) (.nat 8))) (.mul (.real (.div (.nat 7) (.nat 16))) (.i))) (.real (.nat 1)) [128, 1024] (by decide +kernel)))) (id (Congr.ne (Congr.add (congrArg Complex.ofReal (Eq.refl ((13 / 16) : ℝ))) (Congr.mul (congrArg Complex.ofReal (Eq.refl ((15 / 16) : ℝ))) (Eq.refl Complex.I))) s'2 (Enclosure.ComplexExpr.ne (.add (.real (.div (.nat 13) (.nat 16))) (.mul (.real (.div (.nat 15) (.nat 16))) (.i))) (.real (.nat 0)) [128, 1024] (by decide +kernel)))))

theorem correct (x y : ℂ) (g1 : x ≠ 0) (g2 : x ≠ (1 : ℂ)) (g3 : y ≠ 0) :
    tree.eval [x, y] = .num (Complex.logb x y) := by
  let p' : List ℂ := [x, y]
  let z'1 : ℂ := Complex.log x
  let z'2 : ℂ := (0 : ℂ) - z'1
  let z'3 : ℂ := Complex.log y
  let z'4 : ℂ := (0 : ℂ) - z'3
  have s'1 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.neg (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Rules.one p'))))))
  have s'2 := Rules.log_of_flog (Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_zero p'))))
  exact Yields.eval_eq (Rules.val_of_log (Yields.cast (Rules.cquot (Rules.logflog_of_flog (Yields.cast (Yields.cast (Rules.cmul s'1 (Rules.csub_log s'2 (Yields.cvar p' 0 x rfl) g1)) (Eq.symm (Rewrites.complex_neg z'2))) (Eq.symm (Rewrites.complex_log x g1)))) (Yields.cast (Yields.cast (Rules.cmul s'1 (Rules.csub_log s'2 (Yields.cvar p' 1 y rfl) g3)) (Eq.symm (Rewrites.complex_neg z'4))) (Eq.symm (Rewrites.complex_log y g3))) (Rewrites.complex_logb_gives1 x y g1 g2 g3)) (Eq.symm (Rewrites.complex_logb x y g1 g2 g3))))

end Eml.ComplexPrimitives.log

-- x^y
namespace Eml.ComplexPrimitives.pow

theorem inhabited : ∃ x y : ℂ, (x ≠ 0 ∨ y.im = 0 ∧ 0 ≤ y.re) := by
  refine Exists.intro (((7 / 8 : ℝ) : ℂ) + ((7 / 16 : ℝ) : ℂ) * Complex.I) ?_
  refine Exists.intro (((13 / 16 : ℝ) : ℂ) + ((15 / 16 : ℝ) : ℂ) * Complex.I) ?_
  let z'1 : ℂ := ((15 / 16 : ℝ) : ℂ) * Complex.I
  let z'2 : ℂ := ((13 / 16 : ℝ) : ℂ) + z'1
  exact id (Facts.power_of_ne z'2 (Congr.ne (Congr.add (congrArg Complex.ofReal (Eq.refl ((7 / 8) : ℝ))) (Congr.mul (congrArg Complex.ofReal (Eq.refl ((7 / 16) : ℝ))) (Eq.refl Complex.I))) (congrArg Complex.ofReal (Eq.refl (0 : ℝ))) (Enclosure.ComplexExpr.ne (.add (.real (.div (.nat 7) (.nat 8))) (.mul (.real (.div (.nat 7) (.nat 16))) (.i))) (.real (.nat 0)) [128, 1024] (by decide +kernel))))

theorem correct (x y : ℂ) (g1 : x ≠ 0 ∨ y.im = 0 ∧ 0 ≤ y.re) :
    tree.eval [x, y] = .num (Complex.cpow x y) := by
  let p' : List ℂ := [x, y]
  let z'1 : ℂ := Complex.powOrOne x (1 : ℂ)
  let z'2 : ℂ := x / z'1
  let z'3 : ℂ := z'2 - (1 : ℂ)
  let z'4 : ℂ := (1 : ℂ) - z'2
  let z'5 : ℂ := y - (1 : ℂ)
  let z'6 : ℂ := z'5 * z'4
  let z'7 : ℂ := z'6 + (1 : ℂ)
  let z'8 : ℂ := Complex.powOrOne z'7 (1 : ℂ)
  let z'9 : ℂ := z'7 / z'8
  let z'10 : ℂ := z'3 * z'9
  have s'1 := Rules.log_of_flog (Rules.flog_of_val (Rules.val_of_flip (Rules.flip_of_exp (Rules.exp_zero p'))))
  have s'2 := Rules.exp_of_val (Rules.one p')
  have s'3 := Rules.neg (Rules.logflip_of_flip (Rules.flip_of_exp s'2))
  have s'4 := Rules.logflog_of_flog (Rules.flog_of_val s'3)
  have s'5 := Rules.val_of_log (Rules.log_of_flog (Yields.cast (Yields.cast (Rules.cmul (Rules.logflog_one p') s'3) (mul_comm (1 : ℂ) ((-1 : ℝ) : ℂ))) (Eq.symm (Rewrites.complex_neg (1 : ℂ)))))
  have s'6 := Rules.csub (Rules.cquot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_log (Rules.log_of_loglog (Rules.complex_pow_or_one s'1 s'5 (Yields.cvar p' 0 x rfl)))))) (Rules.flog_of_val (Yields.cvar p' 0 x rfl)) (Facts.powOrOne_ne x (1 : ℂ))) s'2 Facts.strip_ofReal
  have s'7 := Rules.exp_of_val s'3
  have s'8 := Yields.cast (Rules.csub (Rules.log_of_flog (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Yields.cast (Yields.cast (Rules.cmul s'4 s'6) (Eq.symm (Rewrites.complex_neg z'3))) (Eq.symm (Rewrites.complex_sub_comm (1 : ℂ) z'2)))) (Rules.csub (Rules.log_of_flog (Rules.flog_of_val (Yields.cvar p' 1 y rfl))) s'2 Facts.strip_ofReal)) (mul_comm z'4 z'5))) s'7 Facts.strip_ofReal) (Eq.symm (Rewrites.complex_add_real (1 : ℝ) z'6))
  have s'9 := Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_log (Rules.log_of_loglog (Rules.complex_pow_or_one s'1 (Rules.val_of_log (Rules.log_of_flog (Yields.cast (Rules.cmul s'4 (Yields.cvar p' 1 y rfl)) (Eq.symm (Rewrites.complex_neg y))))) (Yields.cvar p' 0 x rfl)))))) (Yields.cast (Rules.csub (Rules.log_of_flog (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val s'6)) (Rules.val_of_log (Rules.cquot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_log (Rules.log_of_loglog (Rules.complex_pow_or_one s'1 s'5 s'8))))) (Rules.flog_of_val s'8) (Facts.powOrOne_ne z'7 (1 : ℂ)))))) s'7 Facts.strip_ofReal) (Eq.symm (Rewrites.complex_add_real (1 : ℝ) z'10)))
  exact Yields.eval_eq (Rules.val_of_log (Rules.log_of_flog (Yields.cast s'9 (Eq.symm (Rewrites.complex_pow x y)))))

end Eml.ComplexPrimitives.pow

-- avg(x, y)
namespace Eml.ComplexPrimitives.avg

theorem correct (x y : ℂ) :
    tree.eval [x, y] = .num (Complex.avg x y) := by
  let p' : List ℂ := [x, y]
  let z'1 : ℂ := y - (1 : ℂ)
  let z'2 : ℂ := -x
  let z'3 : ℂ := z'2 - y
  have s'1 := Rules.exp_of_val (Rules.one p')
  have s'2 := Rules.logflip_of_flip (Rules.flip_of_exp s'1)
  have s'3 := Rules.log_of_flog (Rules.flog_of_val (Yields.cvar p' 1 y rfl))
  have s'4 := Rules.val_of_log (Rules.clog_exp (Rules.csub s'3 s'1 Facts.strip_ofReal))
  have s'5 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.csub_log s'3 s'4 (Complex.exp_ne_zero z'1)))
  have s'6 := Rules.neg s'2
  have s'7 := Rules.logflog_of_flog (Yields.cast (Rules.cmul s'5 (Rules.csub (Rules.cquot s'5 (Rules.flog_of_val (Rules.csub_log (Rules.log_of_flog (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val s'6)) (Yields.cvar p' 0 x rfl)) (Eq.symm (Rewrites.complex_neg x)))) s'4 (Complex.exp_ne_zero z'1))) (Rewrites.complex_sub_gives1 z'2 y)) s'1 Facts.strip_ofReal)) (Eq.symm (Rewrites.complex_sub z'2 y)))
  exact Yields.eval_eq (Rules.val_of_log (Yields.cast (Rules.cquot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.val_of_flip (Yields.congr (Rules.add s'2 s'1) (Algebra.sum_eq (.leaf (0 : ℝ)) (.add (.nat 1) (.nat 1)) (.nat 2) (by decide +kernel) : _ = (2 : ℝ)))))) (Yields.cast (Yields.cast (Yields.cast (Rules.cmul s'7 s'6) (mul_comm z'3 ((-1 : ℝ) : ℂ))) (Eq.symm (Rewrites.complex_neg z'3))) (Eq.symm (Rewrites.complex_add x y))) (Facts.ofReal_ne_ofReal (Has.ne (Has.const (.nat 2) ⟨false, false, true⟩ (by decide +kernel) : Has _ (2 : ℝ)) rfl))) (Eq.symm (Rewrites.complex_avg x y))))

end Eml.ComplexPrimitives.avg

-- hypot(x, y)
namespace Eml.ComplexPrimitives.hypot

theorem correct (x y : ℂ) :
    tree.eval [x, y] = .num (Complex.hypot x y) := by
  let p' : List ℂ := [x, y]
  let z'1 : ℂ := y ^ 2
  let z'2 : ℂ := z'1 - (1 : ℂ)
  let z'3 : ℂ := x ^ 2
  let z'4 : ℂ := -z'3
  let z'5 : ℂ := z'4 - z'1
  have s'1 := Rules.log_of_flog (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Yields.cvar p' 1 y rfl))) (Yields.cvar p' 1 y rfl)) (Eq.symm (Rewrites.complex_pow_two y)))
  have s'2 := Rules.exp_of_val (Rules.one p')
  have s'3 := Rules.val_of_log (Rules.clog_exp (Rules.csub s'1 s'2 Facts.strip_ofReal))
  have s'4 := Rules.logflog_of_flog (Rules.flog_of_val (Rules.csub_log s'1 s'3 (Complex.exp_ne_zero z'2)))
  have s'5 := Rules.neg (Rules.logflip_of_flip (Rules.flip_of_exp s'2))
  have s'6 := Rules.flog_of_val (Rules.csub_log (Rules.log_of_flog (Yields.cast (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Yields.cvar p' 0 x rfl))) (Yields.cvar p' 0 x rfl)) (Eq.symm (Rewrites.complex_pow_two x)))) s'5) (mul_comm z'3 ((-1 : ℝ) : ℂ))) (Eq.symm (Rewrites.complex_neg z'3)))) s'3 (Complex.exp_ne_zero z'2))
  have s'7 := Rules.val_of_log (Rules.log_of_flog (Yields.cast (Yields.cast (Yields.cast (Rules.cmul (Rules.logflog_of_flog (Yields.cast (Rules.cmul s'4 (Rules.csub (Rules.cquot s'4 s'6 (Rewrites.complex_sub_gives1 z'4 z'1)) s'2 Facts.strip_ofReal)) (Eq.symm (Rewrites.complex_sub z'4 z'1)))) s'5) (mul_comm z'5 ((-1 : ℝ) : ℂ))) (Eq.symm (Rewrites.complex_neg z'5))) (Eq.symm (Rewrites.complex_add z'3 z'1))))
  exact Yields.eval_eq (Rules.val_of_log (Yields.cast (Rules.csqrt (Rules.flog_of_val (Rules.two p')) (Rules.logflog_two p') s'7) (Eq.symm (Rewrites.complex_hypot x y))))

end Eml.ComplexPrimitives.hypot
