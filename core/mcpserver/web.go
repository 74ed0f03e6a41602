package mcpserver

import (
	"context"
	"encoding/json"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/internal/imagesource"
)

func webSearchTool() tool {
	type arguments struct {
		Query string `json:"query"`
	}
	return newTool(mcp.NewTool("minimax_web_search",
		mcp.WithDescription("Search the web through MiniMax. "+
			"Returns organic results (title, link, snippet, date) and related searches. "+
			"It needs a subscription key."),
		requiredText("query", "A few keywords."),
		annotate("Search the web", effects{network: true, idempotent: true}),
	), func(ctx context.Context, c *call, in arguments) (json.RawMessage, error) {
		return c.client.Search(ctx, in.Query)
	})
}

func understandImageTool() tool {
	type arguments struct {
		Prompt string `json:"prompt"`
		Source string `json:"imageSource"`
		Model  string `json:"model"`
	}
	type result struct {
		Content  string `json:"content"`
		Source   string `json:"imageSource"`
		CostNote string `json:"costNote,omitempty"`
	}
	return newTool(mcp.NewTool("minimax_understand_image",
		mcp.WithDescription("Ask MiniMax about one JPEG, PNG or WebP image of up to 20 MB. "+
			"It needs a subscription key."),
		requiredText("prompt", "What to find out or describe."),
		requiredText("imageSource", "A public http(s) URL, a file path (a leading @ is allowed) or a base64 data URL."),
		optionalText("model", "A vision model id. Default: MiniMax's choice."),
		annotate("Understand an image", effects{network: true, idempotent: true}),
	), func(ctx context.Context, c *call, in arguments) (*result, error) {
		if err := c.client.CheckKey(); err != nil {
			return nil, err
		}
		loader := imagesource.Loader{BaseDir: c.config.BaseDir, Home: c.config.Home, Lifted: c.config.Lifted}
		image, err := loader.Load(ctx, in.Source)
		if err != nil {
			return nil, err
		}
		content, err := c.client.DescribeImage(ctx, in.Model, in.Prompt, image.DataURL)
		return &result{content, image.Label, c.bill.Spend().CostNote}, err
	})
}
