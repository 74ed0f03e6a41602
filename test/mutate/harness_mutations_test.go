package mutate_test

// harnessMutations each make the harness pass what it should fail, or store what it should not.
// The tests of package harness must catch them. None opens the seal: only its report is broken.
var harnessMutations = []mutation{
	// Sealed.
	{"an undeclared host goes unreported", `case undeclared != nil && (stepsErr == nil || skipped):
		return script.ErrorAt(0, undeclared)`, `case undeclared != nil && (stepsErr == nil || skipped):
		return stepsErr`, "TestTheNetwork"},
	{"contacts past the proxy are not judged", `i.judge(contact)`, `_ = contact`, "TestTheNetwork"},
	{"an upstream may be allowed through", `if proxy.Serves(upstream.Declared, address) {`, `if false {`, "TestAllowIsChecked"},

	// Strict.
	{"headers are not compared", `value != "" && !cassette.IsIncidental(name) &&`, `false && !cassette.IsIncidental(name) &&`, "TestAChangedRequestMisses"},
	{"writes may come in any order", `if p.unordered || !e.Request.IsWrite() {`, `if true {`, "TestWritesKeepTheirOrder"},
	{"overlapping writes must keep their order", ` && !slices.Contains(e.Overlaps, earlier.index)`, ` && !slices.Contains(e.Overlaps, -1)`, "TestWritesThatOverlapped"},
	{"a request that is not HTTP goes unnoticed", `if bytes.HasPrefix(headers, []byte(refusalHeaders)) {`, `if len(headers) < 0 {`, "TestARequestThatCannotBeRead"},
	{"a swallowed refusal", `if len(s.traffic.proxy.Problems()) > 0 {`, `if false {`, "TestWhatMustFail"},
	{"unused entries", `cmp.Or(s.traffic.proxy.Leftovers(), s.servers.leftovers())`, `s.servers.leftovers()`, "TestWhatMustFail"},
	{"a scenario that checks nothing", `if s.shell.Checks() == 0 {`, `if false {`, "TestWhatMustFail"},
	{"a missing value after !", `passes = false //`, `passes = neg //`, "TestWhatMustFail"},
	{"an unset variable", `if !set && name != "exe"`, `if false && !set && name != "exe"`, "TestWhatMustFail"},
	{"any count of matches", `if count == p.Count {`, `if count > 0 {`, "TestWhatMustFail"},
	{"a call that is never awaited", `if len(s.pending) == 0 {`, `if len(s.pending) >= 0 {`, "TestWhatMustFail"},

	// Learned.
	{"a recording is saved unproven", `if err := s.prove(ctx, tapes); err != nil {`, `if err := error(nil); err != nil {`, "TestARecordingThatDoesNotReplay"},
	{"echoes are not put back", `hit.Response = p.bound.echo(hit.Response)`, ``, "TestRecordLearnsWhatVaries"},
	{"a cut-off may be any time", `ahead, known := rule.Ahead[recorded]`, `ahead, known := rule.Ahead[""]`, "TestACutOffStays"},
	{"a miss lets the program go on", `s.deadline.cancel(errMiss)`, ``, "TestAMissEndsTheScenarioAtOnce"},

	// The protocol, and coverage.
	{"results are not checked", `c.result.Check(c.definition, c.client.library.ProtocolVersion()); err != nil`, `error(nil); err != nil`, "TestVerdictsOnAServer"},
	{"other results are not checked", `return mcpspec.CheckResult(method, result, version)`, `return nil`, "TestVerdictsOnARequest"},
	{"unused answers", `cmp.Or(s.answers.Unanswered(), s.answers.Unused())`, `s.answers.Unanswered()`, "TestQuestionsAnd"},
	{"called ignores arguments", `&& hasArguments(c.Arguments, gjson.ParseBytes(wanted))`, ``, "TestVerdictsOnAModel"},
	{"a judge passes anything", `if grade.Pass != neg {`, `if true {`, "TestVerdictsOnAModel"},
	{"a constant may differ", `case !p.mayDiffer(was): return difference{`, `case false: return difference{`, "TestAConstantBeside"},
	{"! on a mistyped tool", `case neg && !listed && !unlisted:`, `case false:`, "TestVerdictsOnAServer"},
	{"stray lines on stdout", `message, awaited, err := s.admit(line)`, `message, awaited, _ := s.admit(line); err := readErr`, "TestVerdictsOnAServer"},
	{"stray events", `s.screen.admit(event.Message); err != nil`, `s.screen.admit(event.Message); err != nil && false`, "TestAnEventMustBeAMessage"},
	{"a response with another id", `if response.Error == nil && idKey(`, `if false && idKey(`, "TestAPlainResponseMustHaveItsRequestsID"},
	{"a failed call covers its tool", `if !failed { s.hit(`, `if true { s.hit(`, "TestOnlyASuccessCoversATool"},
	{"a failed scenario covers", `if result.Status == reports.Passed && !s.faulted() {`, `if !s.faulted() {`, "TestCoverageIsObserved"},

	// Secret-free.
	{"the program gets the real key", `variables[name] = standIns[name]`, `variables[name] = os.Getenv(name)`, "TestOnlyTheUpstreamSees"},
	{"cassettes are not searched for secrets", `if len(c.owners) == 0 {`, `if true {`, "TestACassetteThatWouldHold"},
	{"the result is not masked again", `s.recorder.maskAll()`, ``, "TestASecretThatShowsOnlyLater"},
	{"a leaked key is no finding", `if s.observer.leak != "" {`, `if false {`, "TestFaultsFind"},

	// Metered.
	{"a reply without usage is free", `return Bill{Model: usage.Model, Unknown: e.whyUnmetered(), Unmetered: true}`, `return Bill{}`, "TestVerdictsOnCost"},
	{"a fallback has the price of the model that was asked", `case !answeredAtItsPrice(`, `case false && !answeredAtItsPrice(`, "TestVerdictsOnCost"},
	{"a cost is settled before its reply", `if exchange.Ended && i == t.settled.exchanges {`, `if i == t.settled.exchanges {`, "TestVerdictsOnCost"},
	{"a new secret is not searched for", `s.secrets = append(s.secrets, added) clear(s.planned)`, `s.secrets = append(s.secrets, added)`, "TestALoginReplays"},
	{"a tool counts as called for a longer name", `called == tool || !areTwoTools &&`, `called == tool || (true || !areTwoTools) &&`, "TestVerdictsOnAModel"},
	{"one upstream answers for another", `seen && earlier != upstreamOf(sent) {`, `seen && earlier == "" {`, "TestCommandLine/replay"},
	{"an unrelated baseline passes the cost gate", `if c.Unrelated {`, `if false {`, "TestCommandLine/report"},
	{"an unknown cost passes as a number", `if total.whyUnknown != "" && !knownOnly {`, `if total.whyUnknown != "" && !knownOnly && operand == "unknown" {`, "TestVerdictsOnCost"},
	{"the cap takes no worst case", `cost = worst`, `cost = 0`, "TestTheCapInEveryDialect|TestTheProxyKeepsTheCap"},
	{"the cap may be passed", `if b.spent > b.limit || unpriced {`, `if unpriced {`, "TestALastRequestThatPassesTheCap"},

	// A caller's own verbs.
	{"! excuses any error of a verb", `case neg && mismatched:`, `case neg:`, "TestOwnVerbsThatMustFail"},
}
