package extract

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// A Plan is an implementation plan. One from [ParsePlan] has at least one step, and no nil list.
type Plan struct {
	Steps        []Step       `json:"steps"`
	Files        []FileChange `json:"files"`
	Dependencies []Dependency `json:"dependencies"`
	Complexity   string       `json:"estimatedComplexity"`
	Risks        []string     `json:"risks"`
}

// A Step is one piece of work.
type Step struct {
	Order       int      `json:"order"`
	Description string   `json:"description"`
	Files       []string `json:"files"`
	// Dependencies name earlier steps by number, or anything else by name.
	Dependencies []json.RawMessage `json:"dependencies"`
}

// A FileChange is a file that the plan touches.
type FileChange struct {
	Path        string `json:"path"`
	Action      string `json:"action"`
	Description string `json:"description"`
}

// A Dependency is a package that the plan needs.
type Dependency struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Reason  string `json:"reason"`
}

// ParsePlan finds the one valid plan in an answer, whatever fence or prose surrounds it.
// Its error is worded for the model to act on.
func ParsePlan(answer string) (*Plan, error) {
	const maxCandidates = 200 // each may read the rest of the answer
	var found *Plan
	var firstProblem error
	for range maxCandidates {
		start := strings.IndexByte(answer, '{')
		if start < 0 {
			break
		}
		var object json.RawMessage
		if json.NewDecoder(strings.NewReader(answer[start:])).Decode(&object) != nil {
			answer = answer[start+1:]
			continue
		}
		answer = answer[start+len(object):]
		if !strings.Contains(string(object), `"steps"`) {
			continue
		}
		var plan Plan
		err := json.Unmarshal(object, &plan)
		if err == nil {
			err = plan.normalize()
		}
		switch {
		case err != nil:
			firstProblem = cmp.Or(firstProblem, err)
		case found != nil && !reflect.DeepEqual(*found, plan):
			return nil, errors.New("it holds several plans, and it is not clear which is meant")
		default:
			found = &plan
		}
	}
	if found == nil {
		return nil, cmp.Or(firstProblem, errors.New(`it holds no complete JSON object with "steps"`))
	}
	return found, nil
}

// normalize checks the plan, and gives it one letter case and no null lists.
func (p *Plan) normalize() error {
	var problems []error
	if len(p.Steps) == 0 {
		problems = append(problems, errors.New(`"steps" is empty`))
	}
	for i := range p.Steps {
		step := &p.Steps[i]
		if strings.TrimSpace(step.Description) == "" {
			problems = append(problems, fmt.Errorf(`step %d has no "description"`, i+1))
		}
		if step.Order == 0 {
			step.Order = i + 1
		}
		step.Files = orEmpty(step.Files)
		step.Dependencies = orEmpty(step.Dependencies)
	}
	for i := range p.Files {
		file := &p.Files[i]
		file.Action = strings.ToLower(file.Action)
		if file.Path == "" || !slices.Contains([]string{"create", "modify", "delete"}, file.Action) {
			const format = `file %d needs a "path", and an "action" of create, modify or delete`
			problems = append(problems, fmt.Errorf(format, i+1))
		}
	}
	p.Complexity = strings.ToLower(p.Complexity)
	if !slices.Contains([]string{"low", "medium", "high"}, p.Complexity) {
		problems = append(problems, errors.New(`"estimatedComplexity" must be low, medium or high`))
	}
	p.Files = orEmpty(p.Files)
	p.Dependencies = orEmpty(p.Dependencies)
	p.Risks = orEmpty(p.Risks)
	return errors.Join(problems...)
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// String lays the plan out for reading.
func (p *Plan) String() string {
	var text strings.Builder
	for _, step := range p.Steps {
		fmt.Fprintf(&text, "%d. %s\n", step.Order, step.Description)
	}
	text.WriteString("\n")
	for _, file := range p.Files {
		fmt.Fprintf(&text, "%-6s %s: %s\n", file.Action, file.Path, file.Description)
	}
	for _, dependency := range p.Dependencies {
		fmt.Fprintf(&text, "needs  %s %s: %s\n", dependency.Name, dependency.Version, dependency.Reason)
	}
	for _, risk := range p.Risks {
		fmt.Fprintf(&text, "risk   %s\n", risk)
	}
	return text.String() + "Complexity: " + p.Complexity
}
