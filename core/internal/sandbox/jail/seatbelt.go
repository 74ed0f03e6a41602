package jail

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/retake-harness/retake/core/internal/rules"
)

const seatbeltBase = `(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata ipc-posix-sem ipc-posix-shm user-preference-read pseudo-tty)
(allow signal process-info* mach-priv-task-port (target same-sandbox))
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
(allow iokit-open (iokit-registry-entry-class "RootDomainUserClient"))
(allow mach-lookup (global-name
  "com.apple.system.opendirectoryd.libinfo" "com.apple.system.opendirectoryd.membership" "com.apple.bsd.dirhelper"
  "com.apple.system.logger" "com.apple.logd" "com.apple.system.notification_center" "com.apple.PowerManagement.control"))
(allow file-read* (literal "/" "/dev/random" "/dev/urandom" "/dev/dtracehelper") (subpath "/private/var/select"))
(allow file-read* file-write-data file-ioctl (literal "/dev/null" "/dev/zero" "/dev/ptmx") (subpath "/dev/fd"))
(allow file-read* file-write-data file-ioctl (require-all (regex "^/dev/ttys[0-9]+") (extension "com.apple.sandbox.pty")))
(allow network-bind network-inbound (local ip "localhost:*"))
(allow network-outbound (remote ip "localhost:*"))
`

// SeatbeltProfile returns the macOS profile for spec. Of the rules that match an action, the last counts.
// xcrunFolder holds the cache in which the system's git, python3, make and clang look up the real programs.
func SeatbeltProfile(spec Spec, secrets []Secret, xcrunFolder string) string {
	var profile strings.Builder
	profile.WriteString(seatbeltBase)
	add := func(rule, filter, value string) {
		fmt.Fprintf(&profile, "(%s (%s %s))\n", rule, filter, quote(value))
	}
	for _, path := range Existing(spec.Read) {
		add("allow file-read*", "subpath", path)
	}
	for _, folder := range Existing([]string{xcrunFolder}) {
		// A command that could write the cache would choose what the user's own git runs.
		add("allow file-read*", "literal", path.Join(folder, "xcrun_db"))
	}
	if spec.List != "" {
		const listing = "(allow file-read* (require-all (vnode-type DIRECTORY) (subpath %s)))\n"
		fmt.Fprintf(&profile, listing, quote(spec.List))
	}
	for _, path := range append(Existing(spec.Write), spec.Dir) {
		add("allow file-read* file-write* network-bind network-outbound", "subpath", path)
	}
	if !spec.Lifted.Enforces(rules.Network) {
		profile.WriteString("(allow system-socket mach-lookup)\n")
		profile.WriteString(`(allow network* (local ip) (remote ip) (literal "/private/var/run/mDNSResponder"))` + "\n")
	}
	anyDepth := "^" + regexp.QuoteMeta(spec.Dir) + "/(.*/)?"
	lifted := func(p rules.Protection) bool { return !spec.Lifted.Enforces(p.Rule) }
	protected := slices.DeleteFunc(rules.Protected(), lifted)
	// Families of names come first, so that their examples lift no other rule.
	for _, p := range protected {
		before, after, family := strings.Cut(p.Pattern, "*")
		if !family {
			continue
		}
		add("deny file-write*", "regex", anyDepth+anyCase(before)+"[^/]*"+anyCase(after)+"(/|$)")
		for _, word := range rules.Examples {
			add("allow file-write*", "regex", anyDepth+anyCase(before)+`([^/]*\.)?`+anyCase(word+after)+"$")
		}
	}
	for _, p := range protected {
		if !strings.Contains(p.Pattern, "*") {
			add("deny file-write*", "regex", anyDepth+anyCase(p.Pattern)+"(/|$)")
		}
	}
	for _, secret := range secrets {
		add("deny file-read-data file-write*", "subpath", secret.Path)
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
