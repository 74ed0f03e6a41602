package capture

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// fetcher matches the programs that fetch a server and then start it. In a scenario, with no network and an
	// empty HOME, they could not.
	fetcher = regexp.MustCompile(`^(npx|pnpx|bunx|uvx|pipx)$`)
	// between matches the name of a process that stands between such a program and the server.
	between = regexp.MustCompile(`^(npx|pnpx|bunx|uvx|pipx|npm|pnpm|uv|sh|dash|bash)( |$)`)
	// fetcherAgent matches the User-Agent of their own requests.
	fetcherAgent = regexp.MustCompile(`^(npm|pnpm|uv|pip)/`)
)

func isFetcher(program string) bool { return fetcher.MatchString(filepath.Base(program)) }

// fetchedCommand returns the command of the server that a fetcher has started, or nil. It needs Linux's /proc.
func fetchedCommand(pid int) []string {
	line, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
	command := strings.Split(strings.TrimRight(string(line), "\x00"), "\x00")
	// A script's name follows that of its interpreter.
	isBetween := between.MatchString(filepath.Base(command[0])) || len(command) > 1 && isFetcher(command[1])
	if !isBetween && len(line) > 0 {
		return command
	}
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, thread := range threads {
		children, _ := os.ReadFile(thread)
		for field := range strings.FieldsSeq(string(children)) {
			child, _ := strconv.Atoi(field)
			if found := fetchedCommand(child); found != nil {
				return found
			}
		}
	}
	return nil
}

// withoutFetching drops a fetcher's own exchanges.
func withoutFetching(exchanges []*exchange) []*exchange {
	return slices.DeleteFunc(exchanges, func(e *exchange) bool {
		return fetcherAgent.MatchString(e.Request.Header.Get("User-Agent"))
	})
}
