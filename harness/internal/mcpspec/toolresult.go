package mcpspec

import (
	"cmp"
	"fmt"

	"github.com/tidwall/gjson"
)

// A ToolResult is the result of tools/call, valid or not.
type ToolResult struct {
	members
	blocks []members
}

// ReadToolResult splits a result into its parts.
func ReadToolResult(result gjson.Result) ToolResult {
	r := ToolResult{members: membersOf(result)}
	for _, block := range r.Get("content").Array() {
		r.blocks = append(r.blocks, membersOf(block))
	}
	return r
}

// Texts returns those of the text blocks.
func (r ToolResult) Texts() []string {
	var texts []string
	for _, block := range r.blocks {
		if block["type"].Str == "text" {
			texts = append(texts, block["text"].Str)
		}
	}
	return texts
}

// Check judges the result in the given version of the protocol.
// The tool is its definition, or nothing if the server does not list it.
func (r ToolResult) Check(tool gjson.Result, version string) error {
	err := cmp.Or(
		require(r, "content", anArray),
		r.checkBlocks(version),
		allow(r, "isError", aBoolean),
		allow(r, "_meta", anObject),
	)
	if version < StatelessVersion {
		err = cmp.Or(err, allow(r, "structuredContent", anObject))
	} else {
		err = cmp.Or(err, allow(r, "resultType", oneOf("complete")))
	}
	if err != nil {
		return err
	}
	return checkOutput(r, tool.Get("outputSchema"))
}

func (r ToolResult) checkBlocks(version string) error {
	for i, block := range r.blocks {
		if err := checkBlock(block, version); err != nil {
			return fmt.Errorf("content.%d.%w", i, err)
		}
	}
	return nil
}

// blockSince has the version that brought each type of content.
var blockSince = map[string]string{
	"text": "", "image": "", "resource": "", "audio": "2025-03-26", "resource_link": "2025-06-18",
}

func checkBlock(block object, version string) error {
	blockType := block.Get("type")
	since, known := blockSince[blockType.Str]
	if !known || version < since {
		return fmt.Errorf("type is %s, which version %s does not have", Show(blockType), version)
	}
	var err error
	switch blockType.Str {
	case "text":
		err = require(block, "text", aString)
	case "image", "audio":
		err = cmp.Or(require(block, "data", inBase64), require(block, "mimeType", aString))
	case "resource_link":
		err = cmp.Or(require(block, "uri", aString), require(block, "name", aString))
	case "resource":
		err = within(block, "resource", checkContents)
	}
	return cmp.Or(err,
		allow(block, "annotations", anObject),
		allow(block, "annotations.priority", aPriority),
		allow(block, "annotations.audience", anAudience),
	)
}
