package dialect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/reports"
)

// Answer puts a reply together, whole or streamed, as far as it goes. It also returns the reply's id, if a later
// request can name it. The dialect must be one that [Dialect.Converses].
func (d *Dialect) Answer(reply string) (answer reports.Answer, id string) {
	a := d.assembleAll(reply)
	for _, draft := range slices.Concat(a.drafts, a.unfinished) {
		a.Parts = append(a.Parts, draft.part())
	}
	a.Parts = tidy(a.Parts)
	return a.Answer, a.id
}

// A Choice is a tool that a model has called, with the JSON of its arguments.
type Choice struct{ Tool, Arguments string }

// Choices returns the tool calls in the reply to a request, whole or streamed, and how many answers it has beside the
// one that was read. It reports whether the reply is an answer, in a dialect whose calls it can read.
func Choices(r Request, reply string) (choices []Choice, unread int, readable bool) {
	d := Of(r)
	if !d.Converses() {
		return nil, 0, false
	}
	a := d.assembleAll(reply)
	for _, draft := range a.drafts {
		if draft.Kind == reports.CallPart {
			choices = append(choices, Choice{draft.Label, cmp.Or(draft.part().Text, "{}")})
		}
	}
	return choices, a.OtherChoices, len(a.drafts) > 0 || a.Finish != ""
}

func (d *Dialect) assembleAll(reply string) *assembly {
	a := &assembly{}
	for data := range events(reply) {
		event := gjson.Parse(data)
		d.assemble(a, event)
		if strings.Contains(data, `"error"`) {
			a.noteError(event.Get("error"))
		}
	}
	return a
}

// An assembly is an answer, as far as its events have been read.
type assembly struct {
	reports.Answer
	id         string
	drafts     []*draft
	unfinished []*draft // begun by an API that sends each part again once it is whole
}

// A draft is a part whose text may still grow.
type draft struct {
	Part
	index int64 // by which later events name it
	more  strings.Builder
}

func (d *draft) part() Part {
	part := d.Part
	part.Text += d.more.String()
	return part
}

func draftsOf(index int64, parts []Part) (drafts []*draft) {
	for _, part := range parts {
		drafts = append(drafts, &draft{Part: part, index: index})
	}
	return drafts
}

// unindexed is the index of the parts that no event names.
const unindexed = -1

func (a *assembly) begin(index int64, parts ...Part) {
	a.drafts = append(a.drafts, draftsOf(index, parts)...)
}

// extend adds text to the latest draft with the index, if there is one.
func extend(drafts []*draft, index int64, text string) {
	for _, draft := range slices.Backward(drafts) {
		if draft.index == index {
			draft.more.WriteString(text)
			return
		}
	}
}

// join adds a piece of text or of reasoning to what there is of its kind. Any other part stands alone.
func (a *assembly) join(piece Part) {
	at := slices.IndexFunc(a.drafts, func(d *draft) bool { return d.Kind == piece.Kind })
	if at >= 0 && (piece.Kind == reports.TextPart || piece.Kind == reports.ReasoningPart) {
		a.drafts[at].more.WriteString(piece.Text)
		return
	}
	a.begin(unindexed, piece)
}

// firstChoice returns the first of the answers that a request asked for, if the event has a piece of it.
func (a *assembly) firstChoice(choices gjson.Result) (first gjson.Result) {
	choices.ForEach(func(_, choice gjson.Result) bool {
		index := int(choice.Get("index").Int())
		a.OtherChoices = max(a.OtherChoices, index)
		if index == 0 && !first.Exists() {
			first = choice
		}
		return true
	})
	return first
}

func (a *assembly) noteFinish(reason gjson.Result) { a.Finish = cmp.Or(reason.Str, a.Finish) }

func (a *assembly) noteError(problem gjson.Result) {
	a.Error = cmp.Or(problem.Get("message").Str, problem.String(), a.Error)
}
