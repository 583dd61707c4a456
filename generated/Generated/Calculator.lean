-- Written by `python -m pyeml.emit` from the rule table. Do not edit.
import EmlLean.Spec.Complex
import EmlLean.Spec.Finite
import Generated.Primitives
import Generated.FinitePrimitives
import Generated.ComplexPrimitives

/-! # The theorems of the 36 primitives, gathered in the specification's words -/

namespace Eml

/-- Proves one hypothesis of a primitive's theorem from the specification's domain `h`. -/
local macro "from_domain " h:ident : tactic => `(tactic| (
  simp only [Unary.Domain, Binary.Domain, Unary.FiniteDomain, Binary.FiniteDomain,
    Unary.ComplexDomain, Binary.ComplexDomain] at $h:ident
  first | exact $h | grind | (simp; grind)))

theorem Primitive.tree_correct : ∀ p : Primitive, p.ComputedBy p.tree
  | .x => Primitives.x.correct
  | .y => Primitives.y.correct
  | .i => Primitives.i.correct
  | .constant .pi => Primitives.pi.correct
  | .constant .e => Primitives.e.correct
  | .constant .negOne => Primitives.negOne.correct
  | .constant .one => Primitives.one.correct
  | .constant .two => Primitives.two.correct
  | .unary .exp => fun x _ => Primitives.exp.correct x
  | .unary .ln => fun x h => Primitives.ln.correct x (by from_domain h)
  | .unary .half => fun x _ => Primitives.half.correct x
  | .unary .neg => fun x _ => Primitives.neg.correct x
  | .unary .inv => fun x h => Primitives.inv.correct x (by from_domain h)
  | .unary .sqr => fun x _ => Primitives.sqr.correct x
  | .unary .sqrt => fun x h => Primitives.sqrt.correct x (by from_domain h)
  | .unary .sigmoid => fun x _ => Primitives.sigmoid.correct x
  | .unary .sin => fun x _ => Primitives.sin.correct x
  | .unary .cos => fun x _ => Primitives.cos.correct x
  | .unary .tan => fun x h => Primitives.tan.correct x (by from_domain h)
  | .unary .arcsin => fun x h => Primitives.arcsin.correct x (by from_domain h) (by from_domain h)
  | .unary .arccos => fun x h => Primitives.arccos.correct x (by from_domain h) (by from_domain h)
  | .unary .arctan => fun x _ => Primitives.arctan.correct x
  | .unary .sinh => fun x _ => Primitives.sinh.correct x
  | .unary .cosh => fun x _ => Primitives.cosh.correct x
  | .unary .tanh => fun x _ => Primitives.tanh.correct x
  | .unary .arsinh => fun x _ => Primitives.arsinh.correct x
  | .unary .arcosh => fun x h => Primitives.arcosh.correct x (by from_domain h)
  | .unary .artanh => fun x h => Primitives.artanh.correct x (by from_domain h) (by from_domain h)
  | .binary .add => fun x y _ => Primitives.add.correct x y
  | .binary .sub => fun x y _ => Primitives.sub.correct x y
  | .binary .mul => fun x y _ => Primitives.mul.correct x y
  | .binary .div => fun x y h => Primitives.div.correct x y (by from_domain h)
  | .binary .log => fun x y h => Primitives.log.correct x y (by from_domain h) (by from_domain h) (by from_domain h)
  | .binary .pow => fun x y h => Primitives.pow.correct x y (by from_domain h)
  | .binary .avg => fun x y _ => Primitives.avg.correct x y
  | .binary .hypot => fun x y _ => Primitives.hypot.correct x y

theorem Primitive.finiteTree_correct : ∀ p : Primitive, p.FinitelyComputedBy p.finiteTree
  | .x => FinitePrimitives.x.correct
  | .y => FinitePrimitives.y.correct
  | .i => FinitePrimitives.i.correct
  | .constant .pi => FinitePrimitives.pi.correct
  | .constant .e => FinitePrimitives.e.correct
  | .constant .negOne => FinitePrimitives.negOne.correct
  | .constant .one => FinitePrimitives.one.correct
  | .constant .two => FinitePrimitives.two.correct
  | .unary .exp => fun x _ => FinitePrimitives.exp.correct x
  | .unary .ln => fun x h => FinitePrimitives.ln.correct x (by from_domain h)
  | .unary .half => fun x _ => FinitePrimitives.half.correct x
  | .unary .neg => fun x _ => FinitePrimitives.neg.correct x
  | .unary .inv => fun x h => FinitePrimitives.inv.correct x (by from_domain h)
  | .unary .sqr => fun x _ => FinitePrimitives.sqr.correct x
  | .unary .sqrt => fun x h => FinitePrimitives.sqrt.correct x (by from_domain h) (by from_domain h)
  | .unary .sigmoid => fun x _ => FinitePrimitives.sigmoid.correct x
  | .unary .sin => fun x _ => FinitePrimitives.sin.correct x
  | .unary .cos => fun x _ => FinitePrimitives.cos.correct x
  | .unary .tan => fun x h => FinitePrimitives.tan.correct x (by from_domain h)
  | .unary .arcsin => fun x h => FinitePrimitives.arcsin.correct x (by from_domain h) (by from_domain h) (by from_domain h) (by from_domain h)
  | .unary .arccos => fun x h => FinitePrimitives.arccos.correct x (by from_domain h) (by from_domain h) (by from_domain h) (by from_domain h)
  | .unary .arctan => fun x _ => FinitePrimitives.arctan.correct x
  | .unary .sinh => fun x _ => FinitePrimitives.sinh.correct x
  | .unary .cosh => fun x _ => FinitePrimitives.cosh.correct x
  | .unary .tanh => fun x _ => FinitePrimitives.tanh.correct x
  | .unary .arsinh => fun x _ => FinitePrimitives.arsinh.correct x
  | .unary .arcosh => fun x h => FinitePrimitives.arcosh.correct x (by from_domain h) (by from_domain h)
  | .unary .artanh => fun x h => FinitePrimitives.artanh.correct x (by from_domain h) (by from_domain h)
  | .binary .add => fun x y _ => FinitePrimitives.add.correct x y
  | .binary .sub => fun x y _ => FinitePrimitives.sub.correct x y
  | .binary .mul => fun x y _ => FinitePrimitives.mul.correct x y
  | .binary .div => fun x y h => FinitePrimitives.div.correct x y (by from_domain h)
  | .binary .log => fun x y h => FinitePrimitives.log.correct x y (by from_domain h) (by from_domain h) (by from_domain h)
  | .binary .pow => fun x y h => FinitePrimitives.pow.correct x y (by from_domain h) (by from_domain h)
  | .binary .avg => fun x y _ => FinitePrimitives.avg.correct x y
  | .binary .hypot => fun x y h => FinitePrimitives.hypot.correct x y (by from_domain h)

theorem Primitive.complexTree_correct : ∀ p : Primitive, p.ComplexComputedBy p.complexTree
  | .x => ComplexPrimitives.x.correct
  | .y => ComplexPrimitives.y.correct
  | .i => ComplexPrimitives.i.correct
  | .constant .pi => ComplexPrimitives.pi.correct
  | .constant .e => ComplexPrimitives.e.correct
  | .constant .negOne => ComplexPrimitives.negOne.correct
  | .constant .one => ComplexPrimitives.one.correct
  | .constant .two => ComplexPrimitives.two.correct
  | .unary .exp => fun x _ => ComplexPrimitives.exp.correct x
  | .unary .ln => fun x h => ComplexPrimitives.ln.correct x (by from_domain h)
  | .unary .half => fun x _ => ComplexPrimitives.half.correct x
  | .unary .neg => fun x _ => ComplexPrimitives.neg.correct x
  | .unary .inv => fun x h => ComplexPrimitives.inv.correct x (by from_domain h)
  | .unary .sqr => fun x _ => ComplexPrimitives.sqr.correct x
  | .unary .sqrt => fun x _ => ComplexPrimitives.sqrt.correct x
  | .unary .sigmoid => fun x h => ComplexPrimitives.sigmoid.correct x (by from_domain h)
  | .unary .sin => fun x _ => ComplexPrimitives.sin.correct x
  | .unary .cos => fun x _ => ComplexPrimitives.cos.correct x
  | .unary .tan => fun x h => ComplexPrimitives.tan.correct x (by from_domain h)
  | .unary .arcsin => fun x _ => ComplexPrimitives.arcsin.correct x
  | .unary .arccos => fun x _ => ComplexPrimitives.arccos.correct x
  | .unary .arctan => fun x h => ComplexPrimitives.arctan.correct x (by from_domain h) (by from_domain h)
  | .unary .sinh => fun x _ => ComplexPrimitives.sinh.correct x
  | .unary .cosh => fun x _ => ComplexPrimitives.cosh.correct x
  | .unary .tanh => fun x h => ComplexPrimitives.tanh.correct x (by from_domain h)
  | .unary .arsinh => fun x _ => ComplexPrimitives.arsinh.correct x
  | .unary .arcosh => fun x _ => ComplexPrimitives.arcosh.correct x
  | .unary .artanh => fun x h => ComplexPrimitives.artanh.correct x (by from_domain h) (by from_domain h)
  | .binary .add => fun x y _ => ComplexPrimitives.add.correct x y
  | .binary .sub => fun x y _ => ComplexPrimitives.sub.correct x y
  | .binary .mul => fun x y _ => ComplexPrimitives.mul.correct x y
  | .binary .div => fun x y h => ComplexPrimitives.div.correct x y (by from_domain h)
  | .binary .log => fun x y h => ComplexPrimitives.log.correct x y (by from_domain h) (by from_domain h) (by from_domain h)
  | .binary .pow => fun x y h => ComplexPrimitives.pow.correct x y (by from_domain h)
  | .binary .avg => fun x y _ => ComplexPrimitives.avg.correct x y
  | .binary .hypot => fun x y _ => ComplexPrimitives.hypot.correct x y

end Eml
