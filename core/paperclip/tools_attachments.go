package paperclip

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/internal/textfile"
)

// describableImages are the types that MiniMax's vision model takes.
var describableImages = []string{"image/png", "image/jpeg", "image/webp"}

func (h *heartbeat) readAttachment() agent.Tool {
	type arguments struct {
		IssueID, Name, Question, SaveAs string
		Offset                          int
	}
	return agent.NewTool("read_attachment", "Read an attached text, or have an attached image described.",
		`{"type": "object", "properties": {
			"issueId": {"type": "string"},
			"name": {"type": "string", "description": "Its name, id or link"},
			"offset": {"type": "integer"},
			"question": {"type": "string", "description": "About an image"},
			"saveAs": {"type": "string", "description": "Copy it to this new path in the workspace instead"}
		}, "required": ["name"]}`,
		func(ctx context.Context, in arguments) (string, error) {
			attachment, err := h.findAttachment(ctx, in.IssueID, in.Name)
			if err != nil {
				return "", err
			}
			data, err := h.board.Download(ctx, attachment)
			if err != nil {
				return "", err
			}
			kind := http.DetectContentType(data)
			text, undecodable := textfile.Decode(data)
			switch {
			case in.SaveAs != "":
				return h.saveInWorkspace(in.SaveAs, data)
			case slices.Contains(describableImages, kind):
				question := cmp.Or(in.Question, "Describe this image, and give any text in it word for word.")
				dataURL := "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)
				return h.client.DescribeImage(ctx, "", question, dataURL)
			case undecodable != nil || workspace.IsBinary(text) || kind == "application/pdf":
				const format = "%s is neither text nor a PNG, JPEG or WebP image, so it cannot be read here"
				return "", fmt.Errorf(format, showAttachment(attachment))
			}
			// It is not quoted, so that code can be copied from it.
			part, notice := pageOf(h.log.mask(workspace.Shown(string(text))), in.Offset, "read_attachment")
			return part + notice, nil
		})
}

// findAttachment takes the latest of those that have the name.
func (h *heartbeat) findAttachment(ctx context.Context, issueID, name string) (api.Attachment, error) {
	ref, err := h.ref(issueID)
	if err != nil {
		return api.Attachment{}, err
	}
	all, err := h.board.Attachments(ctx, ref)
	if err != nil {
		return api.Attachment{}, err
	}
	i := slices.IndexFunc(all, func(a api.Attachment) bool { return a.Name == name || strings.Contains(name, a.ID) })
	if i < 0 {
		others := cmp.Or(showAttachments(all), "It has none.")
		return api.Attachment{}, fmt.Errorf("the issue has no attachment %q. %s", name, others)
	}
	return all[i], nil
}

// saveInWorkspace writes a new file, under the sandbox's rules and through the journal.
func (h *heartbeat) saveInWorkspace(name string, data []byte) (string, error) {
	if h.bench == nil || h.bench.ReadOnly {
		return "", errors.New("this run may not write files")
	}
	files := h.bench.Files
	target, err := files.CheckWritable(name)
	if err != nil {
		return "", err
	}
	if _, err := files.Root().Lstat(target); err == nil {
		return "", fmt.Errorf("%s exists; choose a new path", target)
	}
	_, err = files.Write(name, data)
	return fmt.Sprintf("Saved %d bytes as %s.", len(data), target), err
}

func (h *heartbeat) attachFile() agent.Tool {
	type arguments struct{ Name, Text, Path string }
	return agent.NewTool("attach_file",
		"Deliver a file on the current issue, byte for byte. Give name and text, or a path in the workspace.",
		`{"type":"object","properties":{"name":{"type":"string"},"text":{"type":"string"},"path":{"type":"string"}}}`,
		func(ctx context.Context, in arguments) (_ string, err error) {
			name, data := cmp.Or(strings.TrimSpace(in.Name), in.Path), []byte(in.Text)
			switch {
			case name == "" || (in.Text == "") == (in.Path == ""):
				return "", errors.New("give either name and text, or path")
			case in.Path != "" && h.bench == nil:
				return "", errors.New("you have no workspace; give name and text")
			case in.Path != "":
				if data, _, err = h.bench.Files.ReadBytes(in.Path); err != nil {
					return "", err
				}
			}
			attachment, err := h.board.Attach(ctx, h.me.CompanyID, h.issue.Ref(), filepath.Base(name), data)
			result := "Attached. Link to it as " + attachment.Link()
			if !attachment.Holds(data) {
				result += "\nSomething in it looked like a key or token, and is masked. Say so in your comment."
			}
			return result, err
		})
}
