//go:build interop && linux

package interop_test

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/testenv"
)

// A paperclipBrowser shows one company's pages.
type paperclipBrowser struct {
	*testing.T
	chromium       *testenv.Browser
	origin, prefix string
}

// paperclipOneBrowser keeps several from starving each other and the server.
var paperclipOneBrowser sync.Mutex

func (a *paperclipAgent) browse(visit func(*paperclipBrowser)) {
	paperclipOneBrowser.Lock()
	defer paperclipOneBrowser.Unlock()
	a.Run("in the browser", func(t *testing.T) {
		b := &paperclipBrowser{t, testenv.NewBrowser(t), paperclipURL, a.get(a.company).Get("issuePrefix").Str}
		b.chromium.Resize(1400, 1700)
		visit(b)
	})
}

// look opens a page, and returns its text once that holds what is awaited.
func (b *paperclipBrowser) look(name, path, awaited string) string {
	b.Helper()
	b.chromium.Open(b.origin + "/" + b.prefix + path)
	return b.await(name, awaited)
}

// await returns the page's text once that holds what is awaited, and takes a picture.
func (b *paperclipBrowser) await(name, awaited string) (page string) {
	b.Helper()
	defer b.chromium.Screenshot(filepath.Join(cmp.Or(os.Getenv("RETAKE_SCREENSHOTS"), b.TempDir()), name+".png"))
	paperclipAwait(b.T, awaited, func() bool {
		page = b.text()
		return strings.Contains(page, awaited)
	})
	return page
}

func (b *paperclipBrowser) text() string {
	return testenv.Eval[string](b.chromium, "document.body.innerText")
}

// repairCards has the browser load Paperclip's scripts from a copy on which our repair has run.
// The installed package is shared with other tests, so it stays as it is.
func (b *paperclipBrowser) repairCards(server *paperclipServer) {
	const pages = "@paperclipai/server/ui-dist"
	copied := filepath.Join(b.TempDir(), "node_modules", pages)
	require.NoError(b, os.CopyFS(copied, os.DirFS(filepath.Join(server.modules, pages))))
	output := testenv.Run(b, copied, nil, server.bridge, "paperclip", "repair-cards",
		filepath.Join(copied, "../../../.."))
	require.Contains(b, output, "Repaired")
	target, _ := url.Parse(paperclipURL)
	routes := http.NewServeMux()
	routes.Handle("/", httputil.NewSingleHostReverseProxy(target))
	routes.Handle("/assets/", http.FileServer(http.Dir(copied)))
	proxy := httptest.NewServer(routes)
	b.Cleanup(func() {
		proxy.CloseClientConnections()
		proxy.Close()
	})
	b.origin = proxy.URL
}

// press clicks the first button with a label.
func (b *paperclipBrowser) press(label string) {
	const script = `(() => {
		const button = [...document.querySelectorAll("button, summary")]
			.find((b) => b.innerText.trim().split("\n")[0] === %q && !b.disabled);
		button?.dispatchEvent(new MouseEvent("mousedown", { bubbles: true }));
		button?.click();
		return Boolean(button);
	})()`
	paperclipAwait(b.T, label, func() bool { return testenv.Eval[bool](b.chromium, fmt.Sprintf(script, label)) })
}

// The wizard has no field for the key. Its test says where that goes, and does not keep the agent from being made.
func paperclipWizard(a *paperclipAgent) {
	a.browse(func(b *paperclipBrowser) {
		b.look("wizard", "/agents/new?name=Mini&adapterType=minimax", "Finish setup")
		b.press("Run test")
		b.await("wizard", "Connection needs attention")
		b.press("Test details")
		b.await("wizard", "enter it under the agent's Harness / Runtime")
		b.press("Finish setup")
		created := func() gjson.Result { return a.get(a.company + "/agents").Get("0") }
		paperclipAwait(b.T, "the agent", func() bool { return created().Get("adapterType").Str == "minimax" })

		model := paperclipBody{"adapterConfig": paperclipBody{"model": "MiniMax-M3"}} // or its button says Default too
		a.do(http.MethodPatch, "/agents/"+created().Get("id").Str, model)
		b.look("settings", "/agents/"+created().Get("id").Str+"/configuration", "Access to files")
		for _, label := range []string{"Auto", "High", "Default", "full", "Save changes"} {
			b.press(label)
		}
		paperclipAwait(b.T, "the settings", func() bool { return created().Get("adapterConfig.effort").Exists() })
		saved := created().Get("adapterConfig")
		assert.JSONEq(b, `["full", "high"]`, saved.Get("[workspaceAccess,effort]").Raw, saved.Raw)
	})
}
