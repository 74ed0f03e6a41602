package conformance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/harness/internal/tooldef"
	"github.com/retake-harness/retake/internal/clip"
)

const (
	maxPages = 1000
	noTools  = notApplicable("it lists no tools")
	noLists  = notApplicable("it declares no tools, prompts or resources")
)

// declaredLists returns the capabilities that have a list, named as its method and its member are.
func declaredLists(capabilities gjson.Result) []string {
	undeclared := func(name string) bool { return !capabilities.Get(name).IsObject() }
	return slices.DeleteFunc([]string{"tools", "prompts", "resources"}, undeclared)
}

func (c *checker) lists(ctx context.Context, s *session) error {
	if len(declaredLists(c.capabilities)) == 0 {
		return noLists
	}
	return c.readLists(ctx, s, declaredLists(c.capabilities))
}

// readLists also keeps the tools, for the checks that follow.
func (c *checker) readLists(ctx context.Context, s *session, names []string) error {
	for _, name := range names {
		items, err := c.list(ctx, s, name)
		if err != nil {
			return err
		}
		if name != "tools" {
			continue
		}
		for _, tool := range items {
			if tool.Get("name").Type != gjson.String {
				return fmt.Errorf("one of its tools lacks a name: %s", mcpspec.Show(tool))
			}
		}
		c.tools = items
	}
	return nil
}

// list follows the pages of a list, until they end or go round in a circle.
func (c *checker) list(ctx context.Context, s *session, name string) (items []gjson.Result, err error) {
	seen := map[string]bool{}
	params := fields{}
	var firstScope string
	for len(seen) < maxPages {
		page, err := s.result(ctx, name+"/list", params)
		if err != nil {
			return nil, err
		}
		if !page.Get(name).IsArray() {
			return nil, fmt.Errorf("%s is not an array in %s", name, mcpspec.Show(page))
		}
		if err := mcpspec.CheckResult(name+"/list", page, s.version); err != nil {
			return nil, err
		}
		scope := page.Get("cacheScope").Str
		firstScope = cmp.Or(firstScope, scope)
		if scope != firstScope {
			s.report(checkCacheHints, fmt.Errorf("the pages of %s/list differ in cacheScope", name))
		}
		cursor := page.Get("nextCursor")
		if cursor.Type != gjson.String {
			return append(items, page.Get(name).Array()...), nil
		}
		if seen[cursor.Str] {
			break
		}
		items = append(items, page.Get(name).Array()...)
		seen[cursor.Str] = true
		params = fields{"cursor": cursor.Str}
	}
	c.endless = name
	return items, nil
}

func (c *checker) pagination(ctx context.Context, s *session) error {
	if len(declaredLists(c.capabilities)) == 0 {
		return noLists
	}
	if c.endless != "" {
		return fmt.Errorf("%s/list repeats a cursor, or has more than %d pages", c.endless, maxPages)
	}
	response, err := s.ask(ctx, declaredLists(c.capabilities)[0]+"/list", fields{"cursor": "not a cursor!"})
	if response.Get("result").Exists() {
		return errors.New("it accepted a cursor that it never gave out")
	}
	return refused(response, err, mcp.INVALID_PARAMS)
}

func (c *checker) toolSchemas(context.Context) error {
	if len(c.tools) == 0 {
		return noTools
	}
	var faults []error
	for _, tool := range c.tools {
		name := mcpspec.Show(tool.Get("name"))
		for _, member := range []string{"inputSchema", "outputSchema"} {
			schema := tool.Get(member)
			if member == "outputSchema" && !schema.Exists() {
				continue
			}
			// Since 2026-07-28, an output may be of any type.
			mustBeObject := member == "inputSchema" || !c.stateless
			if mustBeObject && schema.Get("type").Str != "object" {
				faults = append(faults, fmt.Errorf(`the %s of %s lacks "type": "object"`, member, name))
			} else if err := mcpspec.CheckSchema(schema.Raw); err != nil {
				why := clip.Head(err.Error(), 2*mcpspec.ShownBytes)
				faults = append(faults, fmt.Errorf("the %s of %s: %s", member, name, why))
			}
		}
	}
	return errors.Join(faults...)
}

var toolName = regexp.MustCompile(`^[\w.-]{1,128}$`)

func (c *checker) toolNames(context.Context) error {
	if len(c.tools) == 0 {
		return noTools
	}
	seen := map[string]bool{}
	for _, tool := range c.tools {
		switch name := tool.Get("name"); {
		case seen[name.Str]:
			return fmt.Errorf("%s is listed twice", mcpspec.Show(name))
		case !toolName.MatchString(name.Str):
			return fmt.Errorf("%s is not such a name", mcpspec.Show(name))
		default:
			seen[name.Str] = true
		}
	}
	return nil
}

func (c *checker) unknownTool(ctx context.Context, s *session) error {
	if !c.capabilities.Get("tools").IsObject() {
		return noTools
	}
	response, err := s.ask(ctx, "tools/call", fields{"name": "retake-no-such-tool", "arguments": fields{}})
	if err == nil && !response.Get("error").Exists() {
		return fmt.Errorf("it answered with a result: %s", mcpspec.Show(response.Get("result")))
	}
	return err
}

// badArguments leaves out the required arguments of a tool that can do no harm if it runs all the same.
func (c *checker) badArguments(ctx context.Context, s *session) error {
	at := slices.IndexFunc(c.tools, func(tool gjson.Result) bool {
		return tooldef.Risk(tool) == "" && tool.Get("inputSchema.required.0").Exists()
	})
	if at < 0 {
		return notApplicable("no tool with a required argument is marked read-only and closed-world")
	}
	tool := c.tools[at]
	response, err := s.ask(ctx, "tools/call", fields{"name": tool.Get("name").Str, "arguments": fields{}})
	if err == nil && !response.Get("error").Exists() && !response.Get("result.isError").Bool() {
		name, required := tool.Get("name"), tool.Get("inputSchema.required")
		return fmt.Errorf("%s succeeded without %s", mcpspec.Show(name), mcpspec.Show(required))
	}
	return err
}
