GORELEASER_VERSION := v2.17.0
GORELEASER := $(TOOLS)/goreleaser-$(GORELEASER_VERSION)/goreleaser

.PHONY: dist
dist: $(GORELEASER) ## Build the archives and their checksums into dist/; publishes nothing
	$(GORELEASER) release --snapshot --clean

$(GORELEASER):
	GOFLAGS= GOBIN=$(dir $(GORELEASER)) go install github.com/goreleaser/goreleaser/v2@$(GORELEASER_VERSION)
