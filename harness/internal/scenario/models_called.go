package scenario

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/dialect"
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
	choices, err := m.choices()
	if err != nil {
		return err
	}
	found := slices.ContainsFunc(choices, func(c dialect.Choice) bool {
		return isTool(c.Tool, args[0]) && hasArguments(gjson.Parse(c.Arguments), gjson.ParseBytes(wanted))
	})
	if found != neg {
		return nil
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

// choices fails if there is no reply to look at, since "! called" would then pass for nothing.
func (m *models) choices() (choices []dialect.Choice, err error) {
	err = errors.New("no model has answered yet; put ask, or an agent, before called")
	for _, exchange := range m.traffic.proxy.ExchangesFrom(m.firstChoice) {
		more, readable := dialect.Choices(exchange.Request.ForModel(), exchange.Response.Body)
		if readable && exchange.Response.Status/100 == 2 {
			choices, err = append(choices, more...), nil
		}
	}
	return choices, err
}

var notInAToolName = regexp.MustCompile(`\W`)

// isTool allows for how agents rename a server's tool: mcp__SERVER__NAME, with _ for its punctuation.
func isTool(called, tool string) bool {
	called, tool = notInAToolName.ReplaceAllString(called, "_"), notInAToolName.ReplaceAllString(tool, "_")
	return called == tool || strings.HasSuffix(called, "__"+tool)
}

func hasArguments(given, wanted gjson.Result) bool {
	members := given.Map()
	for name, value := range wanted.Map() {
		if (check.Value{Result: members[name]}).Test(false, "==", check.Value{Result: value}.Plain()) != nil {
			return false
		}
	}
	return true
}
