package scaffold

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/reports"
)

// lists are the scenarios for what a server offers beside tools. The resources themselves are data, and may change.
var lists = []struct{ capability, title, method, more string }{
	{"prompts", "The prompts are defined as they were.", "prompts/list", ""},
	{"resources", "The resources can be listed, and any templates are as they were.", "resources/templates/list",
		"mcp request resources/list\njson resources is array\n"},
}

// survey plans the scenarios for what the server offers. It also returns how long that takes to start.
func (o Options) survey(ctx context.Context, project string) (*Suite, time.Duration, error) {
	greeting, startTime, err := o.snapshot(ctx, project, "")
	if err != nil {
		return nil, 0, err
	}
	suite := &Suite{}
	for _, list := range lists {
		if !gjson.Get(greeting, "capabilities."+list.capability).Exists() {
			continue
		}
		step := "mcp request " + list.method + "\n"
		listed, _, err := o.snapshot(ctx, project, step)
		steps := list.more + step + "cmp stdout list.json\n\n-- list.json --\n" + listed
		if err != nil { // it may have no templates, or need its API, for which the scenario is then skipped
			steps = cmp.Or(list.more, steps)
		}
		suite.Scenarios = append(suite.Scenarios, &Scenario{Name: list.capability, title: list.title, steps: steps})
	}
	if len(suite.Scenarios) > 0 && !gjson.Get(greeting, "capabilities.tools").Exists() {
		return suite, startTime, nil
	}
	tools, _, err := o.snapshot(ctx, project, "mcp list\n")
	forTools, leftOut := plan(gjson.Get(tools, "tools").Array())
	return &Suite{append(forTools, suite.Scenarios...), leftOut}, startTime, err
}

// snapshot has the harness fill a golden file with what the steps print. It also returns how long that took.
func (o Options) snapshot(ctx context.Context, project, steps string) (printed string, took time.Duration, err error) {
	list := &Scenario{Name: "list", steps: steps + "cmp stdout list.json\n-- list.json --\n"}
	run := harness.Options{Mode: harness.Update}
	err = o.try(ctx, project, []*Scenario{list}, run, func(result *reports.Scenario) error {
		if failure := result.Failure; failure != nil {
			const hint = "As in every scenario, it had an empty HOME and only PATH; give it variables with --env"
			stderr := clip.Printable(clip.Middle(failure.Stderr, 2000))
			return fmt.Errorf("the server did not list its tools: %s\n%s\n%s", failure.Message, stderr, hint)
		}
		archive, err := txtar.ParseFile(result.File)
		if err == nil {
			printed = string(archive.Files[0].Data)
		}
		took = time.Duration(result.DurationMs * float64(time.Millisecond))
		return err
	})
	return printed, took, err
}
