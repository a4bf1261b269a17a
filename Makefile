VERSION   ?= $(shell git describe --tags --always --dirty)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

# The linters are kept out of go.mod, and are installed here when first needed.
TOOLS ?= $(HOME)/.cache/tenthousand-ci
LINT  := $(TOOLS)/golangci-lint-v2.15.0/golangci-lint
TSC   := $(TOOLS)/typescript-7.1.2/node_modules/.bin/tsc

.PHONY: run build test generate lint dist

run:
	go run .

# Unlike a plain go build, this names the commit in a linked worktree too.
build:
	go build -ldflags "-X tenthousand/app/build.commit=$$(.ci/commit)" .

test:
	go test ./...

generate:
	go tool templ fmt views
	go generate ./...

# golangci-lint runs go vet too.
lint: $(LINT) $(TSC)
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	@before=$$(find views -type f | sort | xargs cat | cksum); $(MAKE) -s generate && \
		test "$$before" = "$$(find views -type f | sort | xargs cat | cksum)" || { echo "views/ was out of date: commit what make generate wrote"; exit 1; }
	go mod tidy -diff
	$(LINT) run
	$(TSC) -p static
	$(TSC) -p static/worker

$(LINT):
	GOBIN=$(dir $@) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

$(TSC):
	npm install --silent --no-audit --no-fund --prefix $(TOOLS)/typescript-7.1.2 typescript@7.1.2

dist:
	rm -rf dist
	for platform in $(PLATFORMS); do .ci/archive $(VERSION) $$platform || exit 1; done
