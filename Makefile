# The linter is installed here, outside the tree.
TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/retake
LINT_VERSION := v2.15.0
LINT := $(TOOLS)/golangci-lint-$(LINT_VERSION)/golangci-lint

# The race detector needs a C compiler.
RACE ?= $(if $(shell command -v $$(go env CC)),-race)

# Property tests are seeded; set another seed to explore.
export RAPID_SEED ?= 1
export RAPID_NOFAILFILE := true
export GOFLAGS := $(shell go env GOFLAGS) -trimpath

.PHONY: eval build install record test lint interop bench clean

eval: ## Run every scenario offline and write reports/out
	go run ./cmd/retake eval $(or $(ARGS),--require-coverage)

build: ## Build both programs into bin/
	CGO_ENABLED=0 go build -o bin/ ./cmd/...

install: ## Install both programs into Go's bin folder
	CGO_ENABLED=0 go install ./cmd/...

record: ## Record the MiniMax cassettes from the live API; needs MINIMAX_API_KEY and costs money
	go run ./cmd/retake record $(ARGS)

test: ## Run the unit tests and the scenarios; -race in GOFLAGS reaches the binaries they build
	$(if $(RACE),,@echo "No C compiler found: running without the race detector.")
	GOFLAGS="$(GOFLAGS) $(RACE)" GORACE=atexit_sleep_ms=0 go test -timeout 20m $(ARGS) ./...

lint: $(LINT) ## Check all code, tests too
	go vet -tags interop,bench,mutate ./...
	$(LINT) run

$(LINT):
	GOFLAGS= GOBIN=$(dir $(LINT)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

interop: ## Test against real outside programs, installed on first use
	go test -tags interop -count 1 -timeout 60m -v $(ARGS) ./interop/...

bench: ## Measure the speed goals beside their yardsticks
	go test -tags bench -count 1 -timeout 60m -v $(ARGS) ./bench

clean:
	rm -rf bin dist reports/out

-include mk/*.mk
