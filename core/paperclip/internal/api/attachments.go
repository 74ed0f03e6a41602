package api

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"mime"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"net/url"
	"path"
	"strings"
	"unicode/utf8"
)

// An Attachment is a file on an issue. Paperclip stores its bytes as they are.
type Attachment struct {
	ID          string `json:"id"`
	Name        string `json:"originalFilename"`
	ContentType string `json:"contentType"`
	Size        int    `json:"byteSize"`
	SHA256      string `json:"sha256"`
}

func (a Attachment) path() string { return "/attachments/" + url.PathEscape(a.ID) + "/content" }

func digestOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// Holds reports whether data is the attachment's content.
func (a Attachment) Holds(data []byte) bool { return a.SHA256 == digestOf(data) }

// Link returns a link to the attachment, in Markdown.
func (a Attachment) Link() string {
	label := strings.NewReplacer("[", `\[`, "]", `\]`, `\`, "_", "\n", " ").Replace(a.Name)
	return "[" + label + "](/api" + a.path() + ")"
}

// Attachments lists an issue's attachments, the latest first.
func (c *Client) Attachments(ctx context.Context, issue Ref) ([]Attachment, error) {
	return listIfAllowed[Attachment](ctx, c, issue.path()+"/attachments")
}

// Download returns an attachment's bytes, once they are found to be those that were stored.
func (c *Client) Download(ctx context.Context, attachment Attachment) ([]byte, error) {
	return retry(ctx, c, func() ([]byte, error) {
		data, err := once[[]byte](ctx, c, http.MethodGet, attachment.path(), nil)
		if err == nil && !attachment.Holds(data) {
			return nil, &Error{Message: "the attachment's bytes do not have its digest", Transient: true}
		}
		return data, err
	})
}

// Attach puts a file on an issue, unless one of that name and content is there. Paperclip also lists it among
// the issue's work products. Secrets are masked in a text, and keep any other file from being sent.
func (c *Client) Attach(
	ctx context.Context, companyID string, issue Ref, name string, data []byte,
) (Attachment, error) {
	masked := []byte(c.opts.Mask(string(data)))
	if !utf8.Valid(data) && !bytes.Equal(masked, data) {
		return Attachment{}, errors.New("the file holds a key or token, and is not text in which that can be masked")
	}
	name = c.opts.Mask(name)
	digest := digestOf(masked)
	return createOnce(ctx, c, issue.path()+"/attachments",
		func(a Attachment) bool { return a.Name == name && a.SHA256 == digest },
		func() (Attachment, error) {
			path := "/companies/" + companyID + issue.path() + "/attachments"
			return once[Attachment](ctx, c, http.MethodPost, path, fileForm(name, masked, digest))
		})
}

// fileForm encodes an upload. Its boundary is the content's digest, which the content cannot hold.
func fileForm(name string, data []byte, digest string) encodedBody {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	_ = form.SetBoundary(digest) // these fail only on a bad boundary, or with the writer
	part, _ := form.CreatePart(textproto.MIMEHeader{
		"Content-Disposition": {multipart.FileContentDisposition("file", name)},
		"Content-Type":        {contentType(name, data)},
	})
	_, _ = part.Write(data)
	_ = form.Close()
	return encodedBody{form.FormDataContentType(), body.Bytes()}
}

// textTypes are those that Paperclip shows in a way of their own.
var textTypes = map[string]string{
	".md": "text/markdown", ".csv": "text/csv", ".json": "application/json",
	".html": "text/html", ".svg": "image/svg+xml",
}

// contentType calls source code plain text, which Paperclip opens in the browser.
func contentType(name string, data []byte) string {
	extension := strings.ToLower(path.Ext(name))
	sniffed := http.DetectContentType(data)
	if strings.HasPrefix(sniffed, "text/") {
		return cmp.Or(textTypes[extension], "text/plain")
	}
	return cmp.Or(mime.TypeByExtension(extension), sniffed)
}

// ProductTypes lists the kinds of work product that live outside Paperclip.
var ProductTypes = []string{
	"pull_request", "branch", "commit", "preview_url", "runtime_service", "document", "artifact",
}

// A WorkProduct is a result of an issue that the board can open.
type WorkProduct struct {
	Type     string `json:"type"`
	Provider string `json:"provider"`
	Title    string `json:"title"`
	URL      string `json:"url,omitempty"`
	Summary  string `json:"summary,omitempty"`
}

// AddWorkProduct lists a result on an issue, unless it is there.
func (c *Client) AddWorkProduct(ctx context.Context, issue Ref, product WorkProduct) (WorkProduct, error) {
	path := issue.path() + "/work-products"
	same := func(p WorkProduct) bool {
		return p.Type == product.Type && p.Title == c.opts.Mask(product.Title) && p.URL == c.opts.Mask(product.URL)
	}
	return createOnce(ctx, c, path, same, func() (WorkProduct, error) {
		return once[WorkProduct](ctx, c, http.MethodPost, path, product)
	})
}
