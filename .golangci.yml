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
      forbid:
        - pattern: ^os\.(Getenv|LookupEnv|Environ|ExpandEnv|UserHomeDir|UserConfigDir|UserCacheDir)$
          msg: within the core, only config reads the environment
    depguard:
      rules:
        core:
          files: ["**/core/**", "**/cmd/minimax-bridge/**", "!$test"]
          deny:
            - {pkg: github.com/retake-harness/retake/harness, desc: the core links nothing from the harness}
            - {pkg: github.com/retake-harness/retake/reports, desc: the core links nothing from the harness}
        harness:
          files: ["**/harness/**", "**/reports/**", "!$test"]
          list-mode: lax
          allow: [github.com/retake-harness/retake/internal/pricing, github.com/retake-harness/retake/internal/redact]
          deny:
            - {pkg: github.com/retake-harness/retake/core, desc: the harness knows nothing of MiniMax}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], path-except: ^core/}
      - {linters: [forbidigo], path: '^core/config/|_test\.go$'}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/retake-harness/retake]
