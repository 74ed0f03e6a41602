package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/harness/internal/evals"
	"github.com/retake-harness/retake/harness/internal/script"
)

// called checks the tool calls in the models' replies, so it sees those of any agent as well as those of ask.
func (m *models) called(neg bool, args []string) error {
	if len(args) == 0 {
		return script.ErrUsage
	}
	wanted, err := m.shell.Object(args[1:])
	if err != nil {
		return err
	}
	choices, unread, err := m.choices(args[0])
	if err != nil {
		return err
	}
	found := slices.ContainsFunc(choices, func(c dialect.Choice) bool {
		return m.isTool(c.Tool, args[0]) && hasArguments(c.Arguments, gjson.ParseBytes(wanted))
	})
	switch {
	case found && !neg:
		return nil
	case !found && neg && unread > 0:
		return errors.New("a reply has several choices, and only the first is read; have the program ask for one")
	case !found && neg:
		return m.ruleOut(choices, args[0], gjson.ParseBytes(wanted))
	}
	var made []string
	for _, c := range choices {
		made = append(made, c.Tool+" "+c.Arguments)
	}
	mismatch := &check.Mismatch{
		Message:  "the model made no such call",
		Expected: args[0] + " " + string(wanted),
		Actual:   cmp.Or(strings.Join(made, "\n"), "no call"),
	}
	if neg {
		mismatch.Message, mismatch.Expected = "the model made that call", "no "+mismatch.Expected
	}
	return mismatch
}

// ruleOut fails where no call was found with the wanted arguments only because none could have been.
func (m *models) ruleOut(choices []dialect.Choice, tool string, wanted gjson.Result) error {
	calls := slices.DeleteFunc(choices, func(c dialect.Choice) bool { return !m.isTool(c.Tool, tool) })
	if slices.ContainsFunc(calls, func(c dialect.Choice) bool { return !gjson.Valid(c.Arguments) }) {
		return fmt.Errorf("the model called %s with arguments that are not JSON, so they cannot be compared", tool)
	}
	declared := gjson.GetBytes(m.offeredAs(tool).Schema, "properties").Map()
	for name := range wanted.Map() {
		gave := func(c dialect.Choice) bool { return gjson.Get(c.Arguments, gjson.Escape(name)).Exists() }
		if len(declared) > 0 && !declared[name].Exists() && !slices.ContainsFunc(calls, gave) {
			return fmt.Errorf("%s has no argument %q; check the name", tool, name)
		}
	}
	return nil
}

// choices returns the calls since the last ask began, and how many answers were not read. It fails if no model can
// have heard of the tool, since "! called" would then pass for nothing.
func (m *models) choices(tool string) (choices []dialect.Choice, unread int, err error) {
	known := m.offers(tool)
	for i, exchange := range m.traffic.proxy.ExchangesFrom(m.firstChoice) {
		more, others, readable := dialect.Choices(exchange.Request.ForModel(), exchange.Response.Body)
		switch {
		case !readable || exchange.Response.Status/100 != 2:
			continue
		case i < m.afterAsk:
			more = slices.DeleteFunc(more, func(c dialect.Choice) bool { return !m.offers(c.Tool) })
		case !known: // an agent may name its tools in the prompt, and define them only when they are wanted
			isCalled := slices.ContainsFunc(more, func(c dialect.Choice) bool { return m.isTool(c.Tool, tool) })
			known = isCalled || nameInText(tool).MatchString(exchange.Request.Body)
		}
		choices = append(choices, more...)
		unread += others
	}
	if !known {
		const format = "no model was offered a tool named %q and answered; check the name, and that ask or an agent ran before"
		return nil, 0, fmt.Errorf(format, tool)
	}
	return choices, unread, nil
}

var notInAName = regexp.MustCompile(`\W`)

func plainName(tool string) string { return notInAName.ReplaceAllString(tool, "_") }

// nameInText matches a tool's name in quotes, or after the prefix of its server.
func nameInText(tool string) *regexp.Regexp {
	return regexp.MustCompile(`("|__)` + notInAName.ReplaceAllString(tool, `[\W_]`) + `[^\w-]`)
}

// offers reports whether ask has offered its model a tool.
func (m *models) offers(tool string) bool { return m.offeredAs(tool).Name != "" }

func (m *models) offeredAs(name string) evals.Tool {
	for _, tool := range m.offered {
		if plainName(tool.Name) == plainName(name) {
			return tool
		}
	}
	return evals.Tool{}
}

// isTool allows for how agents other than ask rename a server's tool: mcp__SERVER__NAME, with _ for its punctuation.
func (m *models) isTool(called, tool string) bool {
	areTwoTools := m.offers(called) && m.offers(tool)
	called, tool = plainName(called), plainName(tool)
	return called == tool || !areTwoTools && strings.HasSuffix(called, "__"+tool)
}

func hasArguments(given string, wanted gjson.Result) bool {
	var members map[string]gjson.Result
	if gjson.Valid(given) {
		members = gjson.Parse(given).Map()
	}
	for name, value := range wanted.Map() {
		if (check.Value{Result: members[name]}).Test(false, "==", check.Value{Result: value}.Plain()) != nil {
			return false
		}
	}
	return true
}
