.PHONY: mutate

mutate: ## Break the core in chosen ways, on a copy, and require the scenarios to catch each
	go test -tags mutate -count 1 -timeout 60m -v $(ARGS) ./mutate
