// Talker holds a conversation of a given number of turns with the chat API at $API_URL, at little cost of its own.
// With a second argument, "agent", it also sends tools and an id of the run, and moves a cache marker.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"log"
	"math/rand/v2"
	"net/http"
	"os"
	"strconv"
	"strings"

	"github.com/google/uuid"
)

var words = strings.Fields(`the func return err nil if for range string value test file line 42 := { } \n \n\t \"name\"`)

// prose returns the content of a JSON string that looks like source code.
func prose(seed, size int) string {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	text := fmt.Appendf(nil, "Part %d.", seed)
	for len(text) < size {
		text = append(append(text, ' '), words[random.IntN(len(words))]...)
	}
	return string(text)
}

func main() {
	turns, err := strconv.Atoi(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	ending := `}]}`
	if len(os.Args) > 2 {
		ending = `,"cache_control":{"type":"ephemeral"}}],"tools":[` + tools() + `],"user":"` + uuid.NewString() + `"}`
	}
	history := []byte(`{"model":"gpt-4o","stream":true,"stream_options":{"include_usage":true},"messages":[`)
	heard := 0
	for turn := range turns {
		history = fmt.Appendf(history, `{"role":"user","content":"%s"`, prose(turn, 4000))
		size := len(history)
		history = append(history, ending...)
		answer := ask(history)
		heard += len(answer)
		history = fmt.Appendf(history[:size], `},{"role":"assistant","content":"%s"},`, answer)
	}
	fmt.Println("heard", heard)
}

func tools() string {
	var list []string
	for i := range 30 {
		const tool = `{"type":"function","function":{"name":"tool%d","description":"%s"}}`
		list = append(list, fmt.Sprintf(tool, i, prose(-1-i, 1000)))
	}
	return strings.Join(list, ",")
}

// ask returns the text of a streamed reply, which must need no escapes.
func ask(body []byte) []byte {
	response, err := http.Post(os.Getenv("API_URL")+"/v1/chat/completions", "application/json", bytes.NewReader(body))
	if err != nil {
		log.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		log.Fatal(response.Status)
	}
	var answer []byte
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		_, rest, _ := bytes.Cut(lines.Bytes(), []byte(`"content":"`))
		text, _, _ := bytes.Cut(rest, []byte(`"`))
		answer = append(answer, text...)
	}
	return answer
}
