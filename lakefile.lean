import Lake
open Lake DSL

package eml where
  leanOptions := #[⟨`autoImplicit, false⟩, ⟨`linter.missingDocs, true⟩, ⟨`warningAsError, true⟩]

/-- The written library: analysis, specification and the lemmas behind the rules. -/
@[default_target]
lean_lib EmlLean where
  globs := #[.submodules `EmlLean]
