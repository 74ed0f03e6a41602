package paperclip

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/core/paperclip/internal/backslash"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/jsonenc"
)

var freeAnswer = api.Option{ID: "free", Label: "Write an answer", FreeText: true}

func (h *heartbeat) askBoard() agent.Tool {
	type question struct {
		Prompt   string
		Options  []string
		Multiple bool
	}
	type arguments struct{ Questions []question }
	return agent.NewTool("ask_board", "Put questions to the board on the current issue. They can also answer freely.",
		`{"type": "object", "properties": {"questions": {"type": "array", "items": {
			"type": "object", "properties": {
				"prompt": {"type": "string"},
				"options": {"type": "array", "items": {"type": "string"}},
				"multiple": {"type": "boolean"}
			}, "required": ["prompt"]
		}}}, "required": ["questions"]}`,
		func(ctx context.Context, in arguments) (string, error) {
			if len(in.Questions) == 0 {
				return "", errors.New("there is no question")
			}
			var request api.Request
			for i, q := range in.Questions {
				choice := api.Choice{ID: strconv.Itoa(i + 1), Prompt: q.Prompt, Mode: "single"}
				if q.Multiple {
					choice.Mode = "multi"
				}
				for j, label := range q.Options {
					choice.Options = append(choice.Options, api.Option{ID: strconv.Itoa(j + 1), Label: label})
				}
				choice.Options = append(choice.Options, freeAnswer)
				request.Questions = append(request.Questions, choice)
			}
			return h.interact(ctx, api.Questions, request)
		})
}

func (h *heartbeat) requestConfirmation() agent.Tool {
	type arguments struct{ Prompt, Details, Document string }
	return agent.NewTool("request_confirmation", "Ask the board for a yes or no on the current issue, as for a plan.",
		`{"type": "object", "properties": {
			"prompt": {"type": "string"},
			"details": {"type": "string"},
			"document": {"type": "string", "description": "The key of the document to confirm"}
		}, "required": ["prompt"]}`,
		func(ctx context.Context, in arguments) (string, error) {
			request := api.Request{Prompt: in.Prompt, Details: in.Details}
			if in.Document != "" {
				document, err := h.board.Document(ctx, h.issue.Ref(), documentKey(in.Document))
				if err != nil {
					return "", err
				}
				request.Target = document.Target()
			}
			return h.interact(ctx, api.Confirmation, request)
		})
}

func (h *heartbeat) interact(ctx context.Context, kind string, request api.Request) (string, error) {
	identity, _ := jsonenc.Marshal(request) // it holds only texts and numbers
	interaction, err := h.board.Interact(ctx, h.issue.Ref(), kind, h.idempotencyKey(string(identity)), request)
	if err != nil || !interaction.Pending() {
		return h.showInteraction(interaction), err
	}
	return "Asked. Do not act on it yet: you will be woken with the answer.", nil
}

func (h *heartbeat) showInteraction(interaction api.Interaction) string {
	asked, result := interaction.Payload, gjson.ParseBytes(interaction.Result)
	var text strings.Builder
	fmt.Fprintf(&text, "The request to the board (%s) is %s.", interaction.Kind, interaction.Status)
	if prompt := cmp.Or(asked.Prompt, interaction.Title); prompt != "" {
		fmt.Fprintf(&text, "\nAsked: %q", prompt)
	}
	if target := asked.Target; target != nil && target.Revision > 0 {
		fmt.Fprintf(&text, "\nAbout: the document %s, revision %d", target.Key, target.Revision)
	}
	answers := result.Get("answers").Array()
	for _, question := range asked.Questions {
		fmt.Fprintf(&text, "\nAsked: %q", question.Prompt)
		i := slices.IndexFunc(answers, func(a gjson.Result) bool { return a.Get("questionId").Str == question.ID })
		if i >= 0 {
			text.WriteString(" The answer:\n" + quote(answerTo(question, answers[i])))
		}
	}
	if rest := h.readable("result", result); rest != "" && len(answers) == 0 {
		text.WriteString("\nResult: " + rest)
	}
	return clip.Middle(text.String(), maxTextBytes)
}

func answerTo(question api.Choice, answer gjson.Result) string {
	var lines []string
	picked := answer.Get("optionIds").Array()
	for _, option := range question.Options {
		isPicked := slices.ContainsFunc(picked, func(id gjson.Result) bool { return id.Str == option.ID })
		if isPicked && !option.FreeText {
			lines = append(lines, option.Label)
		}
	}
	return strings.TrimSpace(strings.Join(append(lines, backslash.AsWritten(answer.Get("otherText").Str)), "\n"))
}
