package suite

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// Insert adds an item to the mapping or list at path in the text of a retake.yaml, and changes nothing else of it.
// The item is one line of YAML: "key: value" for a mapping, and "- value" for a list.
func Insert(text string, path []string, item string) (string, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return "", err
	}
	var key, value *yaml.Node
	if len(document.Content) > 0 {
		value = document.Content[0]
	}
	for len(path) > 0 && value != nil && value.Kind == yaml.MappingNode {
		at := indexOfKey(value, path[0])
		if at < 0 {
			break
		}
		key, value, path = value.Content[at], value.Content[at+1], path[1:]
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	lines := strings.SplitAfter(text, "\n")
	switch {
	case value != nil && value.Style&yaml.FlowStyle != 0:
		lines[value.Line-1] = insertInFlow(lines[value.Line-1], value, flow(path, item))
	case key == nil:
		lines = append(lines, block(0, path, item))
	case value.Tag == "!!null" && value.Value == "":
		lines[key.Line-1] += block(key.Column+1, path, item)
	case value.Kind == yaml.MappingNode || value.Kind == yaml.SequenceNode:
		indent := len(lines[value.Content[0].Line-1]) - len(strings.TrimLeft(lines[value.Content[0].Line-1], " "))
		lines[key.Line-1] += block(indent, path, item)
	default:
		return "", fmt.Errorf("nothing can be added under %s; make it a plain mapping or list", key.Value)
	}
	text = strings.Join(lines, "")
	if err := yaml.Unmarshal([]byte(text), &Settings{}); err != nil {
		return "", errors.Join(fmt.Errorf("cannot add %s; add it yourself", item), err)
	}
	return text, nil
}

func indexOfKey(mapping *yaml.Node, key string) int {
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i
		}
	}
	return -1
}

// block writes item under the keys of path, one to a line.
func block(indent int, path []string, item string) string {
	margin := strings.Repeat(" ", indent)
	if len(path) == 0 {
		return margin + item + "\n"
	}
	return margin + path[0] + ":\n" + block(indent+2, path[1:], item)
}

// flow writes the same for a place between brackets.
func flow(path []string, item string) string {
	item, inList := strings.CutPrefix(item, "- ")
	for _, key := range slices.Backward(path) {
		if inList {
			item = key + ": [" + item + "]"
		} else {
			item = key + ": {" + item + "}"
		}
		inList = false
	}
	return item
}

// insertInFlow puts item first within the brackets of a collection that begins on line.
func insertInFlow(line string, collection *yaml.Node, item string) string {
	if len(collection.Content) > 0 {
		item += ", "
	}
	start := len(string([]rune(line)[:collection.Column-1]))
	start += strings.IndexAny(line[start:], "[{") + 1
	return line[:start] + item + line[start:]
}

// Flow returns the upstream's URL, key and certificates as YAML on one line.
func (u Upstream) Flow() string {
	text := "{url: " + Quote(u.URL)
	if u.KeyEnv != "" {
		text += ", key_env: " + Quote(u.KeyEnv)
	}
	if u.CAFile != "" {
		text += ", ca_file: " + Quote(u.CAFile)
	}
	return text + "}"
}

var bareScalar = regexp.MustCompile(`^[A-Za-z_][\w-]*$`)

// Quote returns text as a YAML scalar that fits any place in a line.
func Quote(text string) string {
	var read any
	if bareScalar.MatchString(text) && yaml.Unmarshal([]byte(text), &read) == nil && read == text {
		return text
	}
	if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return strconv.Quote(text)
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}
