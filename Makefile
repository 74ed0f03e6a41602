# The linter and the release tool are installed here, outside the tree.
TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/retake
LINT_VERSION := v2.15.0
LINT := $(TOOLS)/golangci-lint-$(LINT_VERSION)/golangci-lint
GORELEASER_VERSION := v2.17.0
GORELEASER := $(TOOLS)/goreleaser-$(GORELEASER_VERSION)/goreleaser

FUZZTIME ?= 1m

# The race detector needs a C compiler.
RACE ?= $(if $(shell command -v $$(go env CC)),-race)

# Some packages mostly wait for the clock, so more are tested at once than there are cores. The slowest go first.
JOBS ?= $(shell expr $$(getconf _NPROCESSORS_ONLN) + 2)
SLOWEST := ./harness ./scenarios ./harness/internal/capture ./test/load

# Property tests are seeded; set another seed to explore.
export RAPID_SEED ?= 1
export RAPID_NOFAILFILE := true

# Without debugging information, and with fewer collections, a cold build takes a third less.
export GOFLAGS := $(shell go env GOFLAGS) -trimpath -gcflags=all=-dwarf=false -ldflags=-w
eval build install test: export GOGC ?= 400

.PHONY: eval build install dist record test lint fuzz mutate bench clean
.PHONY: interop interop-kernels interop-paperclip record-paperclip

eval: ## Run every scenario offline and write reports/out
	CGO_ENABLED=0 go run ./cmd/retake eval $(or $(ARGS),--require-coverage)

build: ## Build both programs into bin/
	CGO_ENABLED=0 go build -o bin/ ./cmd/...

install: ## Install both programs into Go's bin folder
	CGO_ENABLED=0 go install ./cmd/...

dist: $(GORELEASER) ## Build the archives, their checksums and the npm packages into dist/; publishes nothing
	$(GORELEASER) release --snapshot --clean
	go run ./internal/npmpack

$(GORELEASER):
	GOFLAGS= GOBIN=$(dir $(GORELEASER)) go install github.com/goreleaser/goreleaser/v2@$(GORELEASER_VERSION)

record: ## Record the MiniMax cassettes from the live API; needs MINIMAX_API_KEY and costs money
	go run ./cmd/retake record $(ARGS)

# Tests build the programs too, with the same GOFLAGS. Compiling first keeps them from each doing so.
# Go's cache of results does not see those builds, and would pass a test whose program has changed.
# The schema library is not ours to watch, and under the detector its init would slow the start of every process.
test: GOFLAGS += $(RACE) -gcflags=github.com/santhosh-tekuri/...=-race=false
test: ## Run the unit tests and the scenarios
	$(if $(RACE),,@echo "No C compiler found: running without the race detector.")
	go build ./core ./harness/cli
	GORACE=atexit_sleep_ms=0 go test -count 1 -p $(JOBS) -vet=off -timeout 20m $(ARGS) $(SLOWEST) ./...

lint: $(LINT) ## Check all code, tests too
	go vet -tags interop,bench,mutate ./...
	$(LINT) run

$(LINT):
	GOFLAGS= GOBIN=$(dir $(LINT)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

fuzz: ## Run each fuzz target for FUZZTIME
	@git grep -oE '^func Fuzz\w+' -- '*_test.go' | while IFS=': ' read -r file _ target; do \
		go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 5x "./$$(dirname $$file)" || exit 1; \
	done

mutate: ## Break the code in chosen ways and at random, on a copy; ARGS='-seed N' draws another sample
	go test -tags mutate -count 1 -timeout 3h -v ./test/mutate $(ARGS)

interop: ## Test against real outside programs, installed on first use
	go test -tags interop -count 1 -timeout 60m -v $(ARGS) ./test/interop/...

interop-kernels: ## Run the sandbox and its scenarios on Debian's kernels under QEMU, installed on first use
	go test -tags interop -count 1 -timeout 60m -v -run '^TestKernels$$' $(ARGS) ./test/interop

interop-paperclip: ## Test against a real Paperclip server, installed on first use; ONLY=REGEXP chooses cases
	RETAKE_PAPERCLIP_CASES='$(ONLY)' go test -tags interop -count 1 -timeout 60m -v -run '^TestPaperclip$$' ./test/interop

record-paperclip: ## Record the Paperclip cassettes from a real server; ONLY=REGEXP chooses scenarios
	RETAKE_PAPERCLIP='$(or $(ONLY),.)' go test -tags interop -count 1 -timeout 30m -v -run '^TestRecordPaperclip$$' ./test/interop

bench: ## Measure the speed goals beside their yardsticks
	go test -tags bench -count 1 -timeout 60m -v $(ARGS) ./test/bench

clean:
	rm -rf bin dist reports/out
