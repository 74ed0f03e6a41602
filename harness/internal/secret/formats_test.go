package secret_test

import (
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"mime/multipart"
	"net/url"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// A format holds one value under a name, among others. It is written and read with the standard library alone.
type format struct {
	name        string
	contentType string
	named       bool // a reader of the text can see the name
	write       func(name, value, filler string) string
	read        func(name, text string) (string, error)
}

func (f format) GoString() string { return f.name }

func marshal(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func readJSON(name, text string) (string, error) {
	var document struct{ Data []map[string]string }
	if err := json.Unmarshal([]byte(text), &document); err != nil {
		return "", err
	}
	return document.Data[1][name], nil
}

func writeJSON(name, value, filler string) string {
	return marshal(map[string]any{"data": []map[string]string{{"note": filler}, {name: value, "z": filler}}, "n": 1})
}

// asciiOnly escapes JSON as Python and PHP do.
func asciiOnly(text string) string {
	var b strings.Builder
	for _, r := range strings.ReplaceAll(text, "/", `\/`) {
		if r > '~' {
			fmt.Fprintf(&b, `\u%04x`, r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

func escapeXML(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text))
	return b.String()
}

type element struct {
	Value string    `xml:"value,attr"`
	Text  string    `xml:",chardata"`
	Inner []element `xml:",any"`
}

func readXML(text string) (element, error) {
	var root element
	if err := xml.Unmarshal([]byte(text), &root); err != nil {
		return root, err
	}
	return root.Inner[1], nil
}

func encoded(name string, encode func([]byte) string, decode func(string) ([]byte, error)) format {
	const before = "user-of-the-api:"
	return format{name, "text/plain", false,
		func(_, value, _ string) string { return encode([]byte(before + value)) },
		func(_, text string) (string, error) {
			data, err := decode(text)
			return strings.TrimPrefix(string(data), before), err
		},
	}
}

func decodeBase64URL(text string) ([]byte, error) {
	// A text with none of the two letters that differ does not show its alphabet.
	return base64.RawURLEncoding.DecodeString(strings.NewReplacer("+", "-", "/", "_", "=", "").Replace(text))
}

var formats = []format{
	{"JSON", "application/json", true, writeJSON, readJSON},
	{"ASCII JSON", "", true, func(n, v, f string) string { return asciiOnly(writeJSON(n, v, f)) }, readJSON},
	{"indented JSON", "application/json", true,
		func(name, value, filler string) string {
			return fmt.Sprintf("{\n  \"data\" : [\n {}, {\n  %q :\n %s, \"z\": %s }\n]}\n",
				name, marshal(value), marshal(filler))
		}, readJSON,
	},
	{"JSON array", "application/json", true,
		func(name, value, _ string) string { return marshal(map[string][]string{name: {"", value}}) },
		func(name, text string) (string, error) {
			var lists map[string][2]string
			err := json.Unmarshal([]byte(text), &lists)
			return lists[name][1], err
		},
	},
	{"event stream", "text/event-stream", true,
		func(name, value, filler string) string {
			return ": ping\n\nevent: grant\ndata: " + writeJSON(name, value, filler) + "\n\ndata: [DONE]\n\n"
		},
		func(name, text string) (string, error) {
			return readJSON(name, strings.TrimPrefix(strings.Split(text, "\n")[3], "data: "))
		},
	},
	{"form", "application/x-www-form-urlencoded", true,
		func(name, value, filler string) string { return url.Values{"a": {filler}, name: {value}}.Encode() },
		func(name, text string) (string, error) {
			form, err := url.ParseQuery(text)
			return form.Get(name), err
		},
	},
	{"URL", "text/plain", true,
		func(name, value, filler string) string {
			query := url.Values{name: {value}, "z": {filler}}.Encode()
			return "https://files.test/a/b.pdf?" + strings.ReplaceAll(query, "+", "%20")
		},
		func(name, text string) (string, error) {
			address, err := url.Parse(text)
			if err != nil {
				return "", err
			}
			return address.Query().Get(name), nil
		},
	},
	{"XML element", "application/xml", true,
		func(name, value, filler string) string {
			return fmt.Sprintf(`<?xml version="1.0"?><r><a>%s</a><%s kind="x">%s</%[2]s></r>`,
				escapeXML(filler), name, escapeXML(value))
		},
		func(_, text string) (string, error) {
			found, err := readXML(text)
			return found.Text, err
		},
	},
	{"XML attribute", "text/xml", true,
		func(name, value, _ string) string {
			return fmt.Sprintf(`<r><a/><input name="%s" value="%s"/></r>`, name, escapeXML(value))
		},
		func(_, text string) (string, error) {
			found, err := readXML(text)
			return found.Value, err
		},
	},
	{"multipart", "multipart/form-data; boundary=b0", true,
		func(name, value, filler string) string {
			var b strings.Builder
			w := multipart.NewWriter(&b)
			_ = w.SetBoundary(fmt.Sprint("b", len(value)))
			_ = w.WriteField("note", filler)
			_ = w.WriteField(name, value)
			_ = w.Close()
			return b.String()
		},
		func(_, text string) (string, error) {
			boundary, _, _ := strings.Cut(text[2:], "\r\n")
			parts := multipart.NewReader(strings.NewReader(text), boundary)
			_, _ = parts.NextPart()
			part, err := parts.NextPart()
			if err != nil {
				return "", err
			}
			data, err := io.ReadAll(part)
			return string(data), err
		},
	},
	encoded("base64", base64.StdEncoding.EncodeToString, decodeBase64URL),
	encoded("base64url", base64.RawURLEncoding.EncodeToString, decodeBase64URL),
	encoded("hexadecimal", hex.EncodeToString, hex.DecodeString),
}

// A planting is a place for a value, within formats that hold each other. The first is the innermost.
type planting struct {
	formats []format
	name    string
	filler  string
}

func drawPlanting(t *rapid.T, name string) planting {
	return planting{
		formats: rapid.SliceOfN(rapid.SampledFrom(formats), 1, 3).Draw(t, "formats"),
		name:    name,
		filler:  rapid.StringOfN(rapid.RuneFrom([]rune(`ab1 "'\<>&%+=:/{}[],é`)), 0, 12, -1).Draw(t, "filler"),
	}
}

func (p planting) contentType() string { return p.formats[len(p.formats)-1].contentType }

func (p planting) nameAt(depth int) string {
	if depth == 0 {
		return p.name
	}
	return "payload"
}

func (p planting) write(value string) string {
	for depth, f := range p.formats {
		value = f.write(p.nameAt(depth), value, p.filler)
	}
	return value
}

func (p planting) read(t *rapid.T, text string) string {
	for depth, f := range slices.Backward(p.formats) {
		inner, err := f.read(p.nameAt(depth), text)
		if err != nil {
			t.Fatalf("%q is no longer %s: %v", text, f.name, err)
		}
		text = inner
	}
	return text
}
