version: "2"
run:
  build-tags: [interop, bench, mutate]
  allow-serial-runners: true
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, forbidigo, gocognit, intrange, misspell, modernize, nilerr, nolintlint, revive, unconvert, usestdlibvars, usetesting, wastedassign]
  settings:
    gocognit:
      min-complexity: 30
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^os\.(Getenv|LookupEnv|Environ|ExpandEnv|UserHomeDir|UserConfigDir|UserCacheDir)$
          msg: within the core, only config and environ read the environment
        - pattern: ^json\.(Marshal|MarshalIndent|NewEncoder)$
          msg: encode JSON with internal/jsonenc
    depguard:
      rules:
        core:
          files: ["**/core/**", "**/cmd/minimax-bridge/**", "!$test"]
          deny:
            - {pkg: github.com/retake-harness/retake/harness, desc: the core links nothing from the harness}
            - {pkg: github.com/retake-harness/retake/reports, desc: the core links nothing from the harness}
        harness:
          files: ["**/harness/**", "**/reports/**", "!$test"]
          deny:
            - {pkg: github.com/retake-harness/retake/core, desc: the harness knows nothing of MiniMax}
        # Go initialises the packages that are ready in alphabetical order, so one import such as strings would put these last.
        early:
          list-mode: strict
          files: ["**/startup/early/*.go", "**/jail/launcher/*.go", "**/internal/{socketpair,userns}/*.go", "!$test"]
          allow:
            - bytes$
            - errors$
            - fmt$
            - os$
            - syscall$
            - github.com/retake-harness/retake/core/internal/sandbox/jail/launcher$
            - github.com/retake-harness/retake/internal/socketpair$
            - github.com/retake-harness/retake/internal/userns$
        # A program that uses core/mcode links these packages and no others: eight modules, and no helper's init.
        # Whatever of ours is allowed here must be among the files too.
        sdk:
          list-mode: strict
          files:
            - "**/core/mcode/*.go"
            - "**/core/mcode/internal/child/*.go"
            - "**/core/internal/{environ,plugin}/*.go"
            - "**/internal/{atomicfile,clip,jsonenc,lazyregexp,process,redact,textfile}/*.go"
            - "!$test"
          allow:
            - $gostd
            - github.com/retake-harness/retake/core/internal/environ$
            - github.com/retake-harness/retake/core/internal/plugin$
            - github.com/retake-harness/retake/core/mcode/internal/child$
            - github.com/retake-harness/retake/internal/atomicfile$
            - github.com/retake-harness/retake/internal/clip$
            - github.com/retake-harness/retake/internal/jsonenc$
            - github.com/retake-harness/retake/internal/lazyregexp$
            - github.com/retake-harness/retake/internal/process$
            - github.com/retake-harness/retake/internal/redact$
            - github.com/retake-harness/retake/internal/textfile$
            - github.com/santhosh-tekuri/jsonschema/v6$
            - github.com/tidwall/gjson$
            - golang.org/x/mod/semver$
            - golang.org/x/text/encoding/unicode$
            - golang.org/x/text/transform$
            - gopkg.in/yaml.v3$
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], text: environment, path-except: ^core/}
      - {linters: [forbidigo], text: environment, path: ^core/internal/(config|environ)/}
      - {linters: [forbidigo], text: jsonenc, path: ^internal/jsonenc/|mcodetest/}
      - {linters: [forbidigo], path: _test\.go$}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/retake-harness/retake]
