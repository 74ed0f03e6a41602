.PHONY: interop-kernels

interop-kernels: ## Run the sandbox and its scenarios on Debian's kernels under QEMU, installed on first use
	go test -tags interop -count 1 -timeout 60m -v -run '^TestKernels$$' $(ARGS) ./interop
