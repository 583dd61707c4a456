import Lake
open Lake DSL

package eml where
  leanOptions := #[⟨`autoImplicit, false⟩, ⟨`linter.missingDocs, true⟩, ⟨`warningAsError, true⟩]

/-- The written library: analysis, specification and the lemmas behind the rules. -/
@[default_target]
lean_lib EmlLean where
  globs := #[.submodules `EmlLean]

/-- The emitted library: trees, their theorems and the chain. -/
@[default_target]
lean_lib Generated where
  srcDir := "generated"
  globs := #[.submodules `Generated]

/-- The programs behind `tools/Trace.lean` and `tools/Serve.lean`. No proof depends on them. -/
lean_lib Tracing where
  srcDir := "tools"
  globs := #[.submodules `Tracing]

/-- Fails if any declaration of any module of the proof libraries rests on a non-standard axiom. -/
@[default_target]
target audit pkg : Unit := do
  let modules ← (pkg.leanLibs.filter (·.name != `Tracing)).flatMapM (·.getModuleArray)
  let modules := modules.qsort (·.name.lt ·.name)
  let program ← inputTextFile (pkg.dir / "tools" / "Audit.lean")
  let built := Job.mixArray (← modules.mapM (·.leanArts.fetch))
  (program.zipWith (fun path _ => path) built).mapM fun path => do
    let report := pkg.buildDir / "audit.txt"
    buildFileUnlessUpToDate' report do
      let result ← IO.Process.output {
        cmd := (← getLean).toString
        args := #["--run", path.toString] ++ modules.map (·.name.toString)
        env := ← getAugmentedEnv }
      if result.exitCode != 0 then error s!"the axiom audit failed\n{result.stdout}{result.stderr}"
      IO.FS.writeFile report result.stdout
      logInfo result.stdout.trimAscii.toString
