package secret_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/secret"
)

// plantings is how many each seeded case tries.
const plantings = 20

func request(address, contentType, body string) cassette.Request {
	parsed, _ := url.Parse(address)
	header := http.Header{"Content-Type": {contentType}}
	return cassette.Request{Upstream: "api", Method: http.MethodPost, URL: parsed, Header: header, Body: body}
}

// receive passes an upstream's response through s, and returns it as the program sees it and as it is stored.
func receive(s *secret.Scrubber, header http.Header, body string) (seen, stored cassette.Response) {
	concealer := s.Conceal(request("http://api.test/a", "", ""), header)
	seen.Header, seen.Body = concealer.First(body)
	return seen, concealer.Response(seen)
}

func typed(contentType string) http.Header { return http.Header{"Content-Type": {contentType}} }

func TestAVariableIsReplacedWhereverItIsPlanted(t *testing.T) {
	const stored = "${retake.secret.SHOP_PASSWORD}"
	passwords := rapid.StringMatching(`[a-z]{2}[0-9][a-zA-Z0-9 "'\\<>&%+=:/?#@{}é_.-]{3,30}[A-Z]`)
	rapid.Check(t, func(t *rapid.T) {
		for range plantings {
			actual, p := passwords.Draw(t, "password"), drawPlanting(t, "anything")
			var s secret.Scrubber
			standIn := s.AddVariable(secret.Variable{Name: "SHOP_PASSWORD", Real: actual})

			sent := request("http://api.test/a", p.contentType(), p.write(standIn))
			wire, _, err := s.Reveal(sent)
			require.NoError(t, err)
			require.Equal(t, actual, p.read(t, wire.Body), "the upstream gets the real value")
			require.Equal(t, stored, p.read(t, s.Request(sent).Body))
			require.Equal(t, stored, p.read(t, s.Request(wire).Body), "from a program that has the real value")
			require.Equal(t, stored, p.read(t, s.Mask(wire.Body)), "in a report")

			seen, kept := receive(&s, typed(p.contentType()), p.write(actual))
			require.Equal(t, standIn, p.read(t, seen.Body), "the program gets an echo's stand-in")
			require.Equal(t, stored, p.read(t, kept.Body))
			var replay secret.Scrubber
			replay.AddVariable(secret.Variable{Name: "SHOP_PASSWORD"})
			require.Equal(t, standIn, p.read(t, replay.Restore(kept).Body), "and the same on replay")
		}
	})
}

func TestAResponsesSecretIsReplacedWhereverItIsPlanted(t *testing.T) {
	names := rapid.SampledFrom(strings.Fields("access_token refreshToken SecretAccessKey api_key password token"))
	tokens := rapid.StringMatching(`[0-9a-f]{31}7c|7[A-Za-z0-9]{19,40}k|9[A-Za-z0-9]{20}[+/][A-Za-z0-9]{20}Q=`)
	rapid.Check(t, func(t *rapid.T) {
		for range plantings {
			actual, p := tokens.Draw(t, "token"), drawPlanting(t, names.Draw(t, "name"))
			if !p.formats[0].named {
				continue
			}
			var s secret.Scrubber
			seen, kept := receive(&s, typed(p.contentType()), p.write(actual))
			standIn := p.read(t, seen.Body)
			require.NotEqual(t, actual, standIn)
			require.Len(t, standIn, len(actual))
			require.Equal(t, seen, (&secret.Scrubber{}).Restore(kept), "a replay gives what the recording gave")

			back := drawPlanting(t, "anything")
			wire, _, err := s.Reveal(request("http://api.test/b", back.contentType(), back.write(standIn)))
			require.NoError(t, err)
			require.Equal(t, actual, back.read(t, wire.Body))
			again, _ := receive(&s, typed(back.contentType()), back.write(actual))
			require.Equal(t, standIn, back.read(t, again.Body), "the same secret gets the same stand-in")
		}
	})
}

func TestOrdinaryDataStaysWhereverItIsPlanted(t *testing.T) {
	names := rapid.SampledFrom([]string{"key", "token", "signature", "secret_name"})
	values := rapid.SampledFrom([]string{"colour", "reports/2026-01/summary.pdf", "PROJECT-12345", "Kind regards, Sam"})
	rapid.Check(t, func(t *rapid.T) {
		for range plantings {
			p := drawPlanting(t, names.Draw(t, "name"))
			text := p.write(values.Draw(t, "value"))
			var s secret.Scrubber
			s.AddVariable(secret.Variable{Name: "API_KEY", Real: "real-key-0123456789"})
			require.Equal(t, text, s.Request(request("http://api.test/a", p.contentType(), text)).Body)
			_, kept := receive(&s, typed(p.contentType()), text)
			require.Equal(t, text, kept.Body)
		}
	})
}
