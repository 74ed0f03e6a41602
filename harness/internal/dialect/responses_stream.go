package dialect

import "github.com/retake-harness/retake/internal/jsonenc"

type responsesEvent struct {
	Type         string             `json:"type"`
	Sequence     int                `json:"sequence_number"`
	Response     *responsesResponse `json:"response,omitempty"`
	OutputIndex  *int               `json:"output_index,omitempty"`
	ItemID       string             `json:"item_id,omitempty"`
	ContentIndex *int               `json:"content_index,omitempty"`
	SummaryIndex *int               `json:"summary_index,omitempty"`
	Item         *responsesItem     `json:"item,omitempty"`
	Part         *responsesPart     `json:"part,omitempty"`
	Delta        *string            `json:"delta,omitempty"`
	Text         *string            `json:"text,omitempty"`
	Arguments    *string            `json:"arguments,omitempty"`
}

// streamResponse returns the events that build a response, whose text comes in the given pieces.
func streamResponse(response responsesResponse, pieces []string) rendering {
	begun := response
	begun.Status = "in_progress"
	begun.Incomplete = nil
	begun.Usage = nil
	begun.Output = []responsesItem{}
	sequence := []responsesEvent{{Type: "created", Response: &begun}, {Type: "in_progress", Response: &begun}}
	for i, item := range response.Output {
		for _, event := range itemEvents(item, pieces) {
			event.OutputIndex = &i
			if event.Item == nil {
				event.ItemID = item.ID
			}
			sequence = append(sequence, event)
		}
	}
	sequence = append(sequence, responsesEvent{Type: response.Status, Response: &response})

	stream := make([]string, len(sequence))
	for i, event := range sequence {
		event.Type = "response." + event.Type
		event.Sequence = i
		stream[i] = Event(event.Type, jsonenc.Text(event))
	}
	last := len(stream) - 1
	return rendering{events: stream[:last], closing: stream[last:]}
}

// itemEvents returns the events that add one output item, fill it and close it. The caller gives them their
// indexes, and the prefix of their types.
func itemEvents(item responsesItem, pieces []string) []responsesEvent {
	begun := item
	var steps []responsesEvent
	switch item.Type {
	case "reasoning":
		begun.Summary = []responsesPart{}
		part := item.Summary[0]
		steps = partEvents("reasoning_summary_part", "reasoning_summary_text", part, []string{part.Text})
		for i := range steps {
			steps[i].SummaryIndex = new(0)
		}
	case "message":
		begun.Status, begun.Content = "in_progress", []responsesPart{}
		steps = partEvents("content_part", "output_text", item.Content[0], pieces)
		for i := range steps {
			steps[i].ContentIndex = new(0)
		}
	default:
		begun.Status, begun.Arguments = "in_progress", new("")
		for _, half := range (ToolCall{Arguments: *item.Arguments}).halves() {
			steps = append(steps, responsesEvent{Type: "function_call_arguments.delta", Delta: &half})
		}
		steps = append(steps, responsesEvent{Type: "function_call_arguments.done", Arguments: item.Arguments})
	}
	steps = append([]responsesEvent{{Type: "output_item.added", Item: &begun}}, steps...)
	return append(steps, responsesEvent{Type: "output_item.done", Item: &item})
}

// partEvents does the same for one part of an item, whose text comes in the given pieces.
func partEvents(partKind, textKind string, part responsesPart, pieces []string) []responsesEvent {
	empty := part
	empty.Text = ""
	steps := []responsesEvent{{Type: partKind + ".added", Part: &empty}}
	for _, piece := range pieces {
		steps = append(steps, responsesEvent{Type: textKind + ".delta", Delta: &piece})
	}
	return append(steps,
		responsesEvent{Type: textKind + ".done", Text: &part.Text},
		responsesEvent{Type: partKind + ".done", Part: &part})
}
