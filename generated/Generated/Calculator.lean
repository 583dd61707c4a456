-- Written by `python -m pyeml.emit` from the rule table. Do not edit.
import Generated.Primitives

/-! # The calculator: the 36 theorems, gathered in the specification's words -/

namespace Eml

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
  | .unary .ln => fun x h0 => Primitives.ln.correct x h0
  | .unary .half => fun x _ => Primitives.half.correct x
  | .unary .neg => fun x _ => Primitives.neg.correct x
  | .unary .inv => fun x h0 => Primitives.inv.correct x h0
  | .unary .sqr => fun x _ => Primitives.sqr.correct x
  | .unary .sqrt => fun x h0 => Primitives.sqrt.correct x h0
  | .unary .sigmoid => fun x _ => Primitives.sigmoid.correct x
  | .unary .sin => fun x _ => Primitives.sin.correct x
  | .unary .cos => fun x _ => Primitives.cos.correct x
  | .unary .tan => fun x h0 => Primitives.tan.correct x h0
  | .unary .arcsin => fun x ⟨h0, h1⟩ => Primitives.arcsin.correct x h0 h1
  | .unary .arccos => fun x ⟨h0, h1⟩ => Primitives.arccos.correct x h0 h1
  | .unary .arctan => fun x _ => Primitives.arctan.correct x
  | .unary .sinh => fun x _ => Primitives.sinh.correct x
  | .unary .cosh => fun x _ => Primitives.cosh.correct x
  | .unary .tanh => fun x _ => Primitives.tanh.correct x
  | .unary .arsinh => fun x _ => Primitives.arsinh.correct x
  | .unary .arcosh => fun x h0 => Primitives.arcosh.correct x h0
  | .unary .artanh => fun x ⟨h0, h1⟩ => Primitives.artanh.correct x h0 h1
  | .binary .add => fun x y _ => Primitives.add.correct x y
  | .binary .sub => fun x y _ => Primitives.sub.correct x y
  | .binary .mul => fun x y _ => Primitives.mul.correct x y
  | .binary .div => fun x y h0 => Primitives.div.correct x y h0
  | .binary .log => fun x y ⟨h0, h1, h2⟩ => Primitives.log.correct x y h0 h1 h2
  | .binary .pow => fun x y h0 => Primitives.pow.correct x y h0
  | .binary .avg => fun x y _ => Primitives.avg.correct x y
  | .binary .hypot => fun x y _ => Primitives.hypot.correct x y

end Eml
