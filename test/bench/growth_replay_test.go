//go:build bench && linux

package bench_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/retake-harness/retake/internal/testenv"
)

// A shopTraffic makes the lines for "clerk send".
type shopTraffic func(size int) string

func eachNumbered(line string) shopTraffic {
	return func(n int) string { return numberedLines(n, line) }
}

const searchRequest = `POST /search {"query":"orders of customer №","filter":{"city":"Lisbon","page":№},"limit":20}`

var (
	onePath     = eachNumbered(searchRequest)
	manyPaths   = eachNumbered("GET /customers/№/orders")
	freshIDs    = eachNumbered(`POST /orders {"id":"{uuid}","at":"{now}","sku":"SKU-№"}`)
	logins      = eachNumbered(`POST /login {"user":"user-№"}` + "\nGET /customers/№/orders")
	signedLinks = eachNumbered("GET /links?count=20&page=№")
)

func largeBodies(n int) string { return fmt.Sprintf("POST /orders?count=%d %s\n", n, shopOrders(n)) }

func batchOfIDs(n int) string {
	return `POST /echo {"events":[` + strings.Repeat(`{"id":"{uuid}","at":"{now}","kind":"view"},`, n) + "{}]}\n"
}

const sendRequests = "cassette a\nexec clerk send $SUITE/../requests\nstdout answered\n"

// sending plants a scenario that sends the requests.
func (s shop) sending(t *testing.T, requests string) string {
	return s.suite(t, map[string]string{"scenarios/a.txtar": sendRequests, "requests": requests})
}

// A recording waits up to two seconds for the clock to move on, so its smaller figure says little.
func TestGrowthOfRecording(t *testing.T) {
	s := openShop(t)
	for _, c := range []struct {
		by       string
		usual    int
		requests shopTraffic
	}{
		{"exchanges on one path", 100, onePath},
		{"exchanges on different paths", 100, manyPaths},
		{"orders of 200 bytes in both bodies", 2000, largeBodies},
		{"exchanges with a fresh id and time", 100, freshIDs},
		{"fresh ids and times that one response repeats", 1000, batchOfIDs},
		{"paths with a number and a fresh id", 10, eachNumbered("PUT /customers/№/orders/{uuid}")},
		{"logins, each with its token", 50, logins},
		{"pages of 20 signed links", 20, signedLinks},
	} {
		t.Run(c.by, func(t *testing.T) {
			dirs := map[int]string{}
			growth("`record`, by "+c.by, c.usual, func(n int) sample {
				dirs[n] = s.sending(t, c.requests(n))
				return s.run(t, dirs[n], "retake record", "wrote")
			})
			growth("`eval` of that", c.usual, func(n int) sample {
				s.run(t, dirs[n], "! grep -rl "+shopSecret+" cassettes reports", "")
				return s.run(t, dirs[n], "retake eval", "1 passed")
			})
		})
	}
}

func TestGrowthOfOtherRecordings(t *testing.T) {
	s := openShop(t)
	harnessGrowth(t, "`record --synthetic`, by replies", 100, func(t *testing.T, n int) sample {
		script := "cassette a\n" + numberedLines(n, "reply http 200 №") + strings.TrimPrefix(sendRequests, "cassette a\n")
		dir := s.suite(t, map[string]string{"scenarios/a.txtar": script, "requests": onePath(n)})
		return s.run(t, dir, "retake record --synthetic", "wrote")
	})
	harnessGrowth(t, "`record` of a multipart upload, by kilobytes of noise", 500, func(t *testing.T, n int) sample {
		script := "cassette a\ncp $SUITE/../scan scan\nexec " + testenv.Need(t, "curl") + " -fs -F scan=@scan $API_URL/orders\n"
		dir := s.suite(t, map[string]string{"scenarios/a.txtar": script})
		return s.run(t, dir, fmt.Sprintf("head -c %dK /dev/urandom >scan; retake record", n), "wrote")
	})
}

func TestGrowthOfRecordingASuite(t *testing.T) {
	s := openShop(t)
	growth("`record`, by scenarios", 10, func(n int) sample {
		files := map[string]string{}
		for i := range n {
			const script = "cassette c%d\nexec clerk send requests\n-- requests --\n%s"
			files[fmt.Sprintf("scenarios/s%d.txtar", i)] = fmt.Sprintf(script, i, freshIDs(3))
		}
		return s.run(t, s.suite(t, files), "retake record", fmt.Sprint(n, " passed"))
	})
}

// A conversation's requests come to a hundred times the bytes with ten times the turns.
func TestGrowthOfConversations(t *testing.T) {
	s, talker := openShop(t), buildTalker(t)
	s.api = streamingModel(t)
	dirs := map[int]string{}
	growth("`record` of a conversation, by turns", 10, func(n int) sample {
		script := fmt.Sprintf("cassette a\nexec %s %d agent\nstdout '%s'\n", talker, n, heard(n))
		dirs[n] = s.suite(t, map[string]string{"scenarios/a.txtar": script})
		return s.run(t, dirs[n], "retake record", "wrote")
	})
	growth("A miss in its first turn", 10, func(n int) sample {
		s.run(t, dirs[n], "sed -i 's/Part -1\\./Piece -1./' cassettes/a.yaml", "")
		return s.run(t, dirs[n], "! retake eval", "nearest is entry 1, which first differs at tools.0")
	})
	growth("`eval --update` of all its turns", 10, func(n int) sample {
		return s.run(t, dirs[n], "retake eval --update", "1 passed")
	})
}

func TestGrowthOfChangedRequests(t *testing.T) {
	s := openShop(t)
	replacing := func(old, with string) func(string) string { return strings.NewReplacer(old, with).Replace }
	cassettes := map[string]string{} // by the requests that were recorded
	unchanged := replacing("", "")
	reversed := func(requests string) string {
		lines := slices.Collect(strings.Lines(requests))
		slices.Reverse(lines)
		return strings.Join(lines, "")
	}
	for _, c := range []struct {
		work       string
		usual      int
		requests   shopTraffic
		change     func(requests string) string
		line, want string
	}{
		{"`eval` in reverse order, by exchanges", 200, onePath, reversed, "retake eval", "1 passed"},
		{"A miss, by exchanges", 200, onePath, replacing(`"page":150}`, `"page":-1}`), "! retake eval", "nearest is entry 151,"},
		{"A miss, by orders in the body", 2000, largeBodies, replacing(`"id":1999,`, `"id":-1,`), "! retake eval", "items.1999.id"},
		{"`eval --update`, by changed requests", 200, onePath, replacing(`"limit"`, `"size"`), "retake eval --update", "1 passed"},
		{"`record --new` with a tenth new, by exchanges", 200, onePath, replacing("7},", "7.5},"), "retake record --new", "wrote"},
		{"`eval --fault 500`, by exchanges", 4, onePath, unchanged, "retake eval --fault 500", " 0 failed"},
		{"`replay`, by exchanges", 200, onePath, unchanged,
			"retake replay cassettes/a.yaml --env API_URL -- clerk send requests", "replayed all"},
	} {
		harnessGrowth(t, c.work, c.usual, func(t *testing.T, n int) sample {
			requests := c.requests(n)
			if cassettes[requests] == "" {
				cassettes[requests] = s.run(t, s.sending(t, requests), "retake record >log && cat cassettes/a.yaml", "").stdout
			}
			dir := s.suite(t, map[string]string{
				"scenarios/a.txtar": sendRequests, "requests": c.change(requests), "cassettes/a.yaml": cassettes[requests],
			})
			return s.run(t, dir, c.line, c.want)
		})
	}
}
