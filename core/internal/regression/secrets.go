package regression

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/journal"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/lazyregexp"
	"github.com/retake-harness/retake/internal/redact"
)

// A masker gives each secret one stand-in, wherever it stands. So an edit still finds its text, and a test still
// compares equal values. A stand-in is a plain word, so code in which a name was taken for a secret still runs.
type masker struct {
	key      string              // the user's own for the API
	standIns map[string]string   // by value
	pairs    map[string]string   // each text to replace, and with what
	shapes   map[string]bool     // the keys of a known shape, and whether the model knew each
	replace  func(string) string // nil until the first use; nothing is learned after that
	used     bool                // something has been replaced
}

func newMasker(key string) *masker {
	return &masker{key: key, standIns: map[string]string{}, pairs: map[string]string{}, shapes: map[string]bool{}}
}

// Below these lengths, a value would match ordinary text by chance.
const (
	shortestLabelled = 3
	shortestRandom   = 6
	shortestWord     = 8
)

// add replaces a value wherever it follows label, which may be empty.
func (m *masker) add(label, value string) { m.pairs[label+value] = label + m.standIn(value) }

func (m *masker) standIn(value string) string {
	if m.standIns[value] == "" {
		m.standIns[value] = fmt.Sprintf("REDACTED%03d", len(m.standIns)+1)
	}
	return m.standIns[value]
}

var (
	// notBare matches what follows a label without quotes and is no secret: a reference, an expression or a constant.
	notBare = lazyregexp.New(`^[$<{%*/~]|[(\[{]|^[A-Za-z_]\w*(\.[A-Za-z_]\w*)+\W*$|` +
		`^(?i:true|false|null|none|undefined|\d{1,5})\W*$`)
	// notQuoted is the same after a quote, which may also have ended a string, as in "TOKEN=" + name + "\n".
	notQuoted = lazyregexp.New(`^(\$\{|\{\{|%[sqv]$|'?\$[A-Z_]+'?$|[\s+,;:)\]}])`)
	// commonWord matches values that a project is likely to have in other senses too.
	commonWord = lazyregexp.New(`(?i)^(password|passphrase|credentials?|required|optional|disabled|database|postgres)$`)
)

const quotes = "\"'`"

// learn finds the labelled secrets in a text.
func (m *masker) learn(text string, isCode bool) {
	for _, found := range redact.FindLabelled(text) {
		label, value, ok := secretOf(found, isCode)
		if !ok {
			continue
		}
		m.add(label, value)
		switch {
		case len(value) >= shortestRandom && redact.LooksRandom(value):
			m.add("", value)
		case len(value) >= shortestWord && !commonWord().MatchString(value):
			m.addQuoted(value)
		}
	}
}

// secretOf narrows a labelled value to the secret, and reports whether it may be one.
// In code, a bare word after a label is a name or a type.
func secretOf(found redact.Labelled, isCode bool) (label, value string, ok bool) {
	label, value = found.Label, found.Value
	if first := value[:1]; strings.Contains(quotes, first) { // after a flag, or in backticks
		label, value = label+first, value[1:]
		value, _, _ = strings.Cut(value, first)
	}
	if strings.TrimRight(label, quotes) != label {
		ok = !notQuoted().MatchString(value)
	} else {
		value = strings.TrimRight(value[:strings.IndexAny(value+"'", quotes)], ".,:;)]}")
		isName := isCode && !strings.HasPrefix(label, "://") && !redact.LooksRandom(value)
		ok = !isName && !notBare().MatchString(value)
	}
	return label, value, ok && len(value) >= shortestLabelled && !redact.HoldsMask(value)
}

// addQuoted replaces a value wherever it is a whole string. Elsewhere it may be an ordinary word.
func (m *masker) addQuoted(value string) {
	for _, mark := range []string{`"`, `'`} {
		m.pairs[mark+value+mark] = mark + m.standIns[value] + mark
	}
}

// learnSettings takes every value of a secret file that could be a credential, whatever its name.
func (m *masker) learnSettings(text string) {
	m.learn(text, false)
	for line := range strings.Lines(text) {
		_, value, _ := strings.Cut(line, "=")
		value, _, _ = strings.Cut(value, " #")
		value = strings.Trim(value, " \t\r\n\"',")
		isAddress := strings.Contains(value, "://") || strings.HasPrefix(value, "/")
		if len(value) >= shortestWord && redact.LooksRandom(value) && !isAddress {
			m.add("", value)
		}
	}
}

// learnShapes finds the keys that the agent's tools hide from the model. known says that the model saw this text as it is.
func (m *masker) learnShapes(text string, known bool) {
	found := redact.FindShapes(text)
	if redact.Literals(text, m.key) != text {
		found = append(found, m.key)
	}
	for _, value := range found {
		m.standIn(value)
		m.shapes[value] = m.shapes[value] || known
	}
}

// shapedLike returns a stand-in that the tools hide as they hid the key, so that the replay reads and refuses the same.
func shapedLike(key, standIn string) string {
	switch redact.Lines(key) {
	case "sk-" + redact.Mask:
		return "sk-" + standIn + "xxxxx"
	case redact.JWTMask:
		return "eyJxxxxx." + standIn + ".x"
	}
	return "ghp_" + standIn
}

func (m *masker) text(text string) string {
	if m.replace == nil {
		plain, shaped := map[string]string{}, map[string]string{}
		for key, known := range m.shapes {
			plain[key] = m.standIns[key]
			if !known { // a cassette cannot hold a word of that shape, and the model's replies go into one
				shaped[plain[key]] = shapedLike(key, plain[key])
			}
		}
		keys, labelled, reshaped := replacerOf(plain), replacerOf(m.pairs), replacerOf(shaped)
		// Private keys are masked before a labelled value can take away the line that marks one.
		m.replace = func(text string) string {
			return reshaped.Replace(labelled.Replace(redact.Lines(keys.Replace(text), m.key)))
		}
	}
	masked := m.replace(text)
	m.used = m.used || masked != text
	return masked
}

// replacerOf tries the longest text first, since one secret may be the start of another.
func replacerOf(replacements map[string]string) *strings.Replacer {
	longestFirst := func(a, b string) int { return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(a, b)) }
	var pairs []string
	for _, text := range slices.SortedFunc(maps.Keys(replacements), longestFirst) {
		pairs = append(pairs, text, replacements[text])
	}
	return strings.NewReplacer(pairs...)
}

// message returns a masked copy of a reply.
func (m *masker) message(reply transcript.Message) transcript.Message {
	reply.Content = m.text(reply.Content)
	reply.Reasoning = m.text(reply.Reasoning)
	reply.ReasoningDetails = slices.Clone(reply.ReasoningDetails)
	for i, detail := range reply.ReasoningDetails {
		reply.ReasoningDetails[i].Text = m.text(detail.Text)
	}
	reply.ToolCalls = slices.Clone(reply.ToolCalls)
	for i, call := range reply.ToolCalls {
		reply.ToolCalls[i].Function.Arguments = m.json(gjson.Parse(call.Function.Arguments))
	}
	return reply
}

// json masks each string in a value as the same text is masked in a file.
func (m *masker) json(value gjson.Result) string {
	var masked strings.Builder
	copied := 0
	eachString(value, func(text gjson.Result) {
		if changed := m.text(text.Str); changed != text.Str {
			start := text.Index - value.Index
			masked.WriteString(value.Raw[copied:start] + jsonenc.Text(changed))
			copied = start + len(text.Raw)
		}
	})
	return masked.String() + value.Raw[copied:]
}

func eachString(value gjson.Result, visit func(gjson.Result)) {
	switch value.Type {
	case gjson.String:
		visit(value)
	case gjson.JSON:
		for _, inner := range value.ForEach {
			eachString(inner, visit)
		}
	default:
	}
}

// settingsFormats are those in which a bare word is a value.
var settingsFormats = []string{"", ".cfg", ".conf", ".ini", ".md", ".properties", ".sh", ".txt", ".yaml", ".yml"}

func isCode(file string) bool {
	return !slices.Contains(settingsFormats, strings.ToLower(path.Ext(file)))
}

// learnSecrets looks through all that goes into the scenario, and through what a secret could have come from.
func (d *draft) learnSecrets() {
	m := newMasker(d.Key)
	d.masker = m
	m.learn(strings.Join(d.Environ, "\n"), false)
	for _, text := range d.secretFiles() {
		m.learnSettings(text)
	}
	for _, files := range []map[string]*journal.File{d.files.before, d.files.after} {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if file := files[name]; file != nil {
				m.learn(string(file.Content), isCode(name))
				m.learnShapes(string(file.Content), false)
			}
		}
	}
	for _, r := range d.runs {
		asked := strings.Join([]string{r.Prompt, r.System, r.Verify}, "\n")
		m.learn(asked, false)
		m.learnShapes(asked, true)
		for _, message := range r.Messages {
			m.learnMessage(message)
		}
	}
}

// learnMessage takes its texts for code, which they often quote.
func (m *masker) learnMessage(message transcript.Message) {
	learn := func(text string) {
		m.learn(text, true)
		m.learnShapes(text, true)
	}
	learn(message.Content + "\n" + message.Reasoning)
	for _, detail := range message.ReasoningDetails {
		learn(detail.Text)
	}
	for _, call := range message.ToolCalls {
		eachString(gjson.Parse(call.Function.Arguments), func(text gjson.Result) { learn(text.Str) })
	}
}
