package capture

import (
	"cmp"
	"fmt"
	"maps"
	"net"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/scaffold"
	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/internal/hostport"
)

// nameUpstreams gives each request the name of its upstream, and returns those that the suite does not have yet.
func nameUpstreams(exchanges []*exchange, s *suite.Suite) map[string]*suite.Upstream {
	added := map[string]*suite.Upstream{}
	taken := map[string]bool{}
	for name := range s.Upstreams {
		taken[strings.ToLower(name)] = true
	}
	for _, e := range exchanges {
		address := e.Request.URL
		name := cmp.Or(upstreamAt(address, s.Upstreams), upstreamAt(address, added))
		if name == "" {
			name = scaffold.FileName(shortName(address), taken)
			added[name] = &suite.Upstream{URL: address.Scheme + "://" + address.Host}
			if e.caFile != "" {
				added[name].CAFile, _ = filepath.Abs(e.caFile)
			}
		}
		e.Request.Upstream = name
	}
	return added
}

// upstreamAt names the upstream at a URL's host or, of several, the one with the longest start of its path.
func upstreamAt(address *url.URL, upstreams map[string]*suite.Upstream) (found string) {
	port := cmp.Or(address.Port(), map[string]string{"http": "80", "https": "443"}[address.Scheme])
	best := -1
	for _, name := range slices.Sorted(maps.Keys(upstreams)) {
		declared, err := url.Parse(cmp.Or(upstreams[name], &suite.Upstream{}).URL)
		if err != nil || !proxy.Serves(declared, net.JoinHostPort(address.Hostname(), port)) {
			continue
		}
		score := 0
		if strings.HasPrefix(address.Path, declared.Path) {
			score = 1 + len(declared.Path)
		}
		if score > best {
			found, best = name, score
		}
	}
	return found
}

// shortName returns github for api.github.com.
func shortName(address *url.URL) string {
	labels := strings.Split(address.Hostname(), ".")
	switch {
	case hostport.IsLoopback(net.JoinHostPort(address.Hostname(), "80")):
		return "local"
	case net.ParseIP(address.Hostname()) != nil:
		return "api"
	case len(labels) > 2 && (labels[0] == "api" || labels[0] == "www"):
		return labels[1]
	}
	return labels[0]
}

// An addition is an item for [suite.Insert].
type addition struct {
	path []string
	item string
}

// additions returns what retake.yaml lacks for the scenario, which gives the server the named variables.
// Only a new suite gets those too, since in another they could change what its scenarios do.
// Without withValues, it leaves out all but the credentials among them.
func (d *draft) additions(variables []string, withValues bool) (added []addition, forScenario []string) {
	values := transform(variables, func(name string) string { return d.variables[name] })
	wanted := fmt.Sprint(d.recording.sent(""), d.recording.received(), values, d.command, d.argumentText())
	credentials := slices.DeleteFunc(credentialsIn(wanted), func(name string) bool {
		return d.vault.values[name] == "" || d.suite.Credentials()[name].Name != ""
	})
	for _, name := range slices.Sorted(maps.Keys(d.upstreams)) {
		if d.recording.sent(name) == "" {
			continue
		}
		upstream := *d.upstreams[name]
		if at := slices.IndexFunc(credentials, func(key string) bool { return d.goesOnlyTo(name, key) }); at >= 0 {
			upstream.KeyEnv = credentials[at]
			credentials = slices.Delete(credentials, at, at+1)
		}
		added = append(added, addition{[]string{"upstreams"}, suite.Quote(name) + ": " + upstream.Flow()})
	}
	set := func(name, value string) {
		escape := func(literal string) string { return strings.ReplaceAll(literal, "$", "$$") }
		value = expand(value, escape, func(name string) string { return "${" + name + "}" })
		added = append(added, addition{[]string{"env"}, suite.Quote(name) + ": " + suite.Quote(value)})
	}
	for _, name := range credentials {
		if _, spelledOut := d.suite.Env[name]; !spelledOut {
			set(name, credentialReference(name))
		}
		if !d.suite.Secrets.IsVariable(name) {
			added = append(added, addition{[]string{"secrets", "include"}, "- " + suite.Quote(name)})
		}
	}
	for _, name := range variables {
		switch value := d.variables[name]; {
		case value == credentialReference(name) || !withValues:
		case d.isNewSuite || !fitsAWord(value) && d.suite.Env[name] == "":
			set(name, value)
		default:
			forScenario = append(forScenario, name)
		}
	}
	return added, forScenario
}

func fitsAWord(text string) bool { return text == "" || scaffold.FitsALine(text) }

// goesOnlyTo reports whether a credential was sent to that upstream and to no other, as a key_env is.
func (d *draft) goesOnlyTo(upstream, credential string) bool {
	count := func(upstream string) int {
		return strings.Count(d.recording.sent(upstream), credentialReference(credential))
	}
	_, spelledOut := d.suite.Env[credential]
	return !spelledOut && count(upstream) > 0 && count(upstream) == count("")
}

// extend returns the text of a retake.yaml with the additions, and with the line endings that it had.
func extend(text string, additions []addition) (_ string, err error) {
	crlf := strings.Contains(text, "\r\n")
	text = strings.ReplaceAll(text, "\r\n", "\n")
	for _, a := range additions {
		if text, err = suite.Insert(text, a.path, a.item); err != nil {
			return "", fmt.Errorf("%s: %w", suite.File, err)
		}
	}
	if crlf {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text, nil
}
