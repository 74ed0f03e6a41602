package minimax

import "strings"

// SplitReasoning separates a leading <think> block from the answer. A later one is a part
// of the answer, since code may hold the tag. A block that never closes leaves no answer.
func SplitReasoning(content string) (reasoning, answer string) {
	reasoning, answer = cutThinkBlock(content)
	// Blank lines go; the indent of the first line stays.
	blank := len(answer) - len(strings.TrimLeft(answer, " \t\r\n"))
	if blank == len(answer) {
		return reasoning, ""
	}
	return reasoning, answer[strings.LastIndexByte(answer[:blank], '\n')+1:]
}

func cutThinkBlock(content string) (reasoning, rest string) {
	for _, tag := range []string{"think", "mm:think"} {
		if opened, ok := strings.CutPrefix(strings.TrimLeft(content, " \t\r\n"), "<"+tag+">"); ok {
			reasoning, rest, _ = strings.Cut(opened, "</"+tag+">")
			return reasoning, rest
		}
	}
	return "", content
}

// withOpeningTag mends the reply of a gateway that puts the opening tag in the prompt.
func withOpeningTag(content string) string {
	before, _, closed := strings.Cut(content, "\n</think>\n")
	if !closed || strings.Contains(before, "think>") || strings.Contains(before, "```") {
		return content
	}
	return "<think>" + content
}
