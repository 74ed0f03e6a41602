package jail

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/retake-harness/retake/core/rules"
)

const seatbeltBase = `(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata ipc-posix-sem ipc-posix-shm)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.system.logger" "com.apple.bsd.dirhelper"))
(allow file-read* (literal "/" "/dev/random" "/dev/urandom" "/dev/dtracehelper") (subpath "/private/var/select"))
(allow file-read* file-write-data (literal "/dev/null" "/dev/zero") (subpath "/dev/fd"))
(allow network-bind network-inbound (local ip "localhost:*"))
(allow network-outbound (remote ip "localhost:*"))
`

// SeatbeltProfile returns the macOS profile for spec. Of the rules that match an action, the last counts.
func SeatbeltProfile(spec Spec) string {
	var profile strings.Builder
	profile.WriteString(seatbeltBase)
	add := func(rule, filter, value string) {
		fmt.Fprintf(&profile, "(%s (%s %s))\n", rule, filter, quote(value))
	}
	for _, path := range existing(spec.Read) {
		add("allow file-read*", "subpath", path)
	}
	if spec.List != "" {
		fmt.Fprintf(&profile, "(allow file-read* (require-all (vnode-type DIRECTORY) (subpath %s)))\n", quote(spec.List))
	}
	for _, path := range append(existing(spec.Write), spec.Dir) {
		add("allow file-read* file-write* network-bind network-outbound", "subpath", path)
	}
	if !spec.Lifted.Enforces(rules.Network) {
		profile.WriteString("(allow system-socket mach-lookup)\n(allow network* (local ip) (remote ip) (literal \"/private/var/run/mDNSResponder\"))\n")
	}
	anyDepth := "^" + regexp.QuoteMeta(spec.Dir) + "/(.*/)?"
	if spec.Lifted.Enforces(rules.SecretRead) {
		add("deny file-read-data file-write*", "regex", anyDepth+anyCase(rules.EnvFamily)+"[^/]*(/|$)")
		for _, end := range rules.ExampleEnds {
			add("allow file-read-data file-write*", "regex", anyDepth+anyCase(".env")+"[^/]*"+anyCase(end)+"$")
		}
	}
	for _, protected := range rules.Protected() {
		denied := "deny file-write*"
		if protected.Rule == rules.SecretRead {
			denied += " file-read-data"
		}
		if spec.Lifted.Enforces(protected.Rule) {
			add(denied, "regex", anyDepth+anyCase(protected.Name)+"(/|$)")
		}
	}
	return profile.String()
}

func quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}

// anyCase returns a regular expression for name in any letter case, in a dialect without flags.
func anyCase(name string) string {
	var pattern strings.Builder
	for _, r := range name {
		if unicode.IsLetter(r) {
			fmt.Fprintf(&pattern, "[%c%c]", r, unicode.ToUpper(r))
		} else {
			pattern.WriteString(regexp.QuoteMeta(string(r)))
		}
	}
	return pattern.String()
}
