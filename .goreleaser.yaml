version: 2
project_name: retake

builds:
  - &build
    id: retake
    main: ./cmd/retake
    binary: retake
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/retake-harness/retake/internal/buildinfo.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
  - <<: *build
    id: minimax-bridge
    main: ./cmd/minimax-bridge
    binary: minimax-bridge

archives:
  - name_template: "retake_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    files: [LICENSE, README.md, CHANGELOG.md, docs]
    format_overrides:
      - {goos: windows, formats: [zip]}

checksum:
  name_template: checksums.txt

snapshot:
  version_template: '{{ if eq .Tag .Summary }}{{ .Version }}{{ else }}{{ incminor .Version }}-dev+{{ .ShortCommit }}{{ end }}'

changelog:
  disable: true

release:
  disable: true
