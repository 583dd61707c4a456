module

/-!
# Stack programs

The language of `pyeml program`, and its machine. The machine runs on any type with `+`, `-` and
`*`: on real numbers it says what a program does, and on trees it builds the program's tree.

* `Program.run_map`: a map that respects the three operations commutes with running.
* `Program.isSome_run`: whether a program `Runs` does not depend on its inputs.
-/

@[expose] public section

namespace Eml

set_option linter.missingDocs false in
/-- The eleven instructions. `push` takes the next input: its literal is only a test value. -/
inductive Instruction | push | pop | dup | swap | over | rot | add | sub | mul | nop | halt

/-- A stack program. -/
abbrev Program := List Instruction

namespace Program

variable {α β : Type} [Add α] [Sub α] [Mul α] [Add β] [Sub β] [Mul β]

/-- Runs from a given stack, whose top is its head. The result is the top at the end or at `halt`.
There is none after an underflow, on an empty final stack, or if the inputs run out. -/
def runFrom : Program → (inputs stack : List α) → Option α
  | [], _, s | .halt :: _, _, s => s.head?
  | .push :: p, x :: xs, s => runFrom p xs (x :: s)
  | .pop :: p, xs, _ :: s => runFrom p xs s
  | .dup :: p, xs, a :: s => runFrom p xs (a :: a :: s)
  | .swap :: p, xs, b :: a :: s => runFrom p xs (a :: b :: s)
  | .over :: p, xs, b :: a :: s => runFrom p xs (a :: b :: a :: s)
  | .rot :: p, xs, c :: b :: a :: s => runFrom p xs (a :: c :: b :: s)
  | .add :: p, xs, b :: a :: s => runFrom p xs ((a + b) :: s)
  | .sub :: p, xs, b :: a :: s => runFrom p xs ((a - b) :: s)
  | .mul :: p, xs, b :: a :: s => runFrom p xs ((a * b) :: s)
  | .nop :: p, xs, s => runFrom p xs s
  | _, _, _ => none

/-- Runs from the empty stack. -/
def run (p : Program) (inputs : List α) : Option α := p.runFrom inputs []

/-- The number of inputs: one for each `push` before the first `halt`. -/
def arity : Program → Nat
  | [] | .halt :: _ => 0
  | .push :: p => arity p + 1
  | _ :: p => arity p

/-- The program never underflows, and ends with something on the stack. -/
abbrev Runs (p : Program) : Prop := (p.run (List.replicate p.arity 0 : List Int)).isSome

/-- `h` respects the three operations. -/
def Respects (h : α → β) : Prop :=
  ∀ a b, h (a + b) = h a + h b ∧ h (a - b) = h a - h b ∧ h (a * b) = h a * h b

theorem runFrom_map {h : α → β} (ops : Respects h) (p : Program) (xs s : List α) :
    p.runFrom (xs.map h) (s.map h) = (p.runFrom xs s).map h := by
  induction p generalizing xs s with
  | nil => exact List.head?_map
  | cons i p ih =>
    cases i
    case halt => exact List.head?_map
    case nop => exact ih xs s
    case push => cases xs <;> simp [runFrom, ← ih]
    all_goals rcases s with _ | ⟨c, _ | ⟨b, _ | ⟨a, s⟩⟩⟩ <;> simp [runFrom, ← ih, ops _ _]

theorem run_map {h : α → β} (ops : Respects h) (p : Program) (xs : List α) :
    p.run (xs.map h) = (p.run xs).map h := runFrom_map ops p xs []

/-- A program has a result on some inputs, of the right number, exactly if it has one on all. -/
theorem isSome_run {p : Program} {xs : List α} (h : xs.length = p.arity) :
    (p.run xs).isSome ↔ p.Runs := by
  have zero : Respects fun _ : α => (0 : Int) := fun _ _ => ⟨rfl, rfl, rfl⟩
  rw [Runs, ← h, ← List.map_const', run_map zero, Option.isSome_map]

end Program

end Eml
