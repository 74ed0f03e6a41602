//go:build bench && linux

package bench_test

import (
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/jsonenc"
)

func TestGrowthOfReplies(t *testing.T) {
	_, bridge := binaries(t)
	growthOnSites(t, bridge, "lines of the reply", 1000, func(*site) {}, []siteStep{
		{"`chat`", func(s *site) sample {
			text := "Here it is:\n" + s.pieces(1, s.size)[0] + "That is all."
			s.willReply(modelSays("<think>" + text + "</think>" + text))
			return s.has(s.cli("chat", "--json", "Show it."), "response", text)
		}},
		{"`generate`", func(s *site) sample {
			s.write("main.go", "package main\n")
			s.willReply(modelSays("```go\n" + s.pieces(1, s.size)[0] + "```"))
			return s.has(s.cli("generate", "--json", "-o", "main.go", "Write it."), "filePath", filepath.Join(s.dir, "main.go"))
		}},
		{"`plan`", func(s *site) sample {
			var steps []string
			for i, text := range s.pieces(s.size/10, 10) {
				steps = append(steps, fmt.Sprintf(`{"order":%d,"description":%s,"files":["a.go"]}`, i+1, jsonenc.Text(text)))
			}
			s.willReply(modelSays(`{"estimatedComplexity":"low","steps":[` + strings.Join(steps, ",\n") + "]}"))
			return s.has(s.cli("plan", "--json", "Plan it."), "plan.steps.#", len(steps))
		}},
	})
	chat := func(s *site) sample {
		s.willReply(modelSays(strings.Repeat("That depends on the case. ", 100)))
		result := s.cli("chat", "--json", "--conversation", s.id, "And then?")
		s.id = gjson.Get(result.stdout, "conversationId").Str
		return result
	}
	growthOnSites(t, bridge, "earlier turns", 7, func(s *site) {
		for range s.size {
			chat(s)
		}
	}, []siteStep{{"`chat`", func(s *site) sample {
		result := chat(s)
		s.has(sample{stdout: s.lastAsked("messages")}, `#(role=="assistant")#|#`, s.size)
		return result
	}}})
}

func TestGrowthOfMedia(t *testing.T) {
	_, bridge := binaries(t)
	noise := func(bytes int) string {
		data := make([]byte, bytes)
		_, _ = rand.Read(data) // it never fails
		return string(data)
	}
	growthOnSites(t, bridge, "megabytes", 2, func(s *site) {
		media := noise(s.size * 1e6)
		audio := `{"data":{"audio":"` + hex.EncodeToString([]byte(media)) + `"},"extra_info":{"usage_characters":5},"base_resp":{"status_code":0}}`
		s.answers("/v1/t2a_v2", audio)
		s.answers("/v1/music_generation", audio)
		s.answers("/v1/video_generation", `{"task_id":"1"}`)
		s.answers("/v1/query/video_generation", `{"status":"Success","file_id":"1"}`)
		s.answers("/v1/files/retrieve", `{"file":{"download_url":"`+s.url+`/clip.mp4"}}`)
		s.answers("/clip.mp4", media)
		s.answers("/v1/coding_plan/vlm", `{"content":"Noise."}`)
		s.write("photo.png", "\x89PNG\r\n\x1a\n"+media[8:])
	}, []siteStep{
		{"`minimax_understand_image`", func(s *site) sample {
			return s.has(s.tool("minimax_understand_image", `{"prompt":"What is it?","imageSource":"photo.png"}`), "content", "Noise.")
		}},
		{"`minimax_tts`", func(s *site) sample {
			return s.has(s.tool("minimax_tts", `{"text":"Hello"}`), "audioSizeBytes", s.size*1e6)
		}},
		{"`minimax_generate_music`", func(s *site) sample {
			return s.has(s.tool("minimax_generate_music", `{"prompt":"A waltz","instrumental":true}`), "audioSizeBytes", s.size*1e6)
		}},
		{"`minimax_generate_video`", func(s *site) sample {
			return s.has(s.tool("minimax_generate_video", `{"prompt":"Waves"}`), "videoSizeBytes", s.size*1e6)
		}},
	})
}

func TestGrowthOfListsFromTheAPI(t *testing.T) {
	_, bridge := binaries(t)
	growthOnSites(t, bridge, "items that the API lists", 20, func(s *site) {
		listOf := func(item string) string {
			return "[" + strings.TrimSuffix(numberedLines(s.size, item+","), ",\n") + "]"
		}
		s.answers("/v1/coding_plan/search", `{"organic":`+listOf(`{"title":"Tides №","link":"https://a.test/№","snippet":"High water."}`)+"}")
		s.answers("/v1/models", `{"data":`+listOf(`{"id":"MiniMax-M2.№"}`)+"}")
	}, []siteStep{
		{"`minimax_web_search`", func(s *site) sample {
			return s.has(s.tool("minimax_web_search", `{"query":"tides"}`), "organic.#", s.size)
		}},
		{"`models`", func(s *site) sample { return s.prints(s.cli("models"), "MiniMax-M2.", s.size) }},
		{"`doctor`", func(s *site) sample { return s.has(s.cli("doctor", "--json"), "healthy", true) }},
	})
}

func TestGrowthOfUsageLogs(t *testing.T) {
	_, bridge := binaries(t)
	const year = 365 * 24 * time.Hour
	growthOnSites(t, bridge, "lines of the cost log", 50_000, func(s *site) {
		booksLog(s.T, filepath.Join(s.state, "costs.log"), s.size, year, func(i int) string {
			return fmt.Sprintf(`"tool":%q,"model":"MiniMax-M2.7","tokensUsed":{"inputTokens":900,"outputTokens":100},"cost":0.00039`, booksTools[i%5])
		})
		var sessions strings.Builder
		for i := range s.size / 50 {
			fmt.Fprintf(&sessions, `{"date":"2026-01-01T00:00:00.000Z","sessionId":"s%d","project":"/p","calls":50,"cost":0.0195,"targetMet":true}`+"\n", i)
		}
		s.write(filepath.Join(s.state, "usage.jsonl"), sessions.String())
	}, []siteStep{
		{"`minimax_cost_report`", func(s *site) sample {
			return s.has(s.tool("minimax_cost_report", "{}"), "history.tokensOffloaded.total", 1000*s.size)
		}},
		{"`minimax_session_tracker status`", func(s *site) sample {
			return s.has(s.tool("minimax_session_tracker", `{"command":"status"}`), "streak", s.size/50)
		}},
		{"`minimax_session_tracker end`", func(s *site) sample {
			return s.has(s.tool("minimax_session_tracker", `{"command":"end"}`), "entry.calls", 0)
		}},
		{"`end-session`", func(s *site) sample { return s.prints(s.cli("end-session"), "50 calls", 1) }},
	})
}
