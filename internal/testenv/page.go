package testenv

import (
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
)

// A Screen is a size at which our pages must be usable.
type Screen struct {
	Name          string
	Width, Height int64
}

// The screens. A phone shows a list or its details, and the others both.
var (
	Phone   = Screen{"phone", 360, 740}
	Tablet  = Screen{"tablet", 768, 1024}
	Desktop = Screen{"desktop", 1360, 892}
	Screens = []Screen{Phone, {"large-phone", 430, 930}, Tablet, {"small-laptop", 900, 640}, Desktop}
)

// FileURL returns the address of a file with an absolute path.
func FileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// OpenOffline loads one of our pages in a new tab. At the test's end, it checks that the page has asked for
// nothing and logged nothing.
func OpenOffline(t testing.TB, address string) *Browser {
	t.Helper()
	b := NewBrowser(t)
	b.Open(address)
	b.Settle()
	t.Cleanup(func() {
		assert.Equal(t, []string{address}, slices.Compact(b.Requests()))
		assert.Empty(t, b.Problems())
	})
	return b
}

// Settle waits for the events that the last action queued, and the frame that follows them.
func (b *Browser) Settle() {
	b.t.Helper()
	Eval[bool](b, `new Promise(done => requestAnimationFrame(() => setTimeout(done, 20, true)))`)
}

// Fragment returns the part of the address from its #, once the page has nothing left to write there.
func (b *Browser) Fragment() string {
	b.t.Helper()
	return Eval[string](b, `new Promise(function check(done) {
		saving.due ? setTimeout(check, 20, done) : done(location.hash);
	})`)
}

// Visit loads the page anew with a fragment, as for someone who was sent that link.
func (b *Browser) Visit(fragment string) {
	b.t.Helper()
	page, _, _ := strings.Cut(Eval[string](b, `location.href`), "#")
	b.Open("about:blank")
	b.Open(page + fragment)
	b.Settle()
}

// Reload presses the browser's button of that name.
func (b *Browser) Reload() {
	b.t.Helper()
	b.Fragment()
	b.Do(chromedp.Reload())
	b.Settle()
}

// Back goes back within the page.
func (b *Browser) Back() {
	b.t.Helper()
	Eval[bool](b, `new Promise(done => { addEventListener('popstate', () => done(true)); history.back(); })`)
	b.Settle()
}

// Search replaces the text in the page's search box.
func (b *Browser) Search(text string) {
	b.t.Helper()
	const paste = `$('search').focus() ?? $('search').select() ?? document.execCommand('insertText', false, %q)`
	Eval[bool](b, fmt.Sprintf(paste, text))
}

// InView reports whether the first element that matches a CSS selector could be clicked without scrolling.
func (b *Browser) InView(selector string) bool {
	b.t.Helper()
	return Eval[bool](b, fmt.Sprintf("(%s)(%q)", InViewScript, selector))
}

// InViewScript is [Browser.InView] as a JavaScript function, for any browser.
const InViewScript = `(selector) => {
	const node = document.querySelector(selector);
	const box = node?.getClientRects()[0];
	return Boolean(box) && node.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}`

// LayoutFaults describes what is hard to read in the page as it stands.
func (b *Browser) LayoutFaults() []string {
	b.t.Helper()
	return Eval[[]string](b, "("+LayoutFaultsScript+")()")
}

// LayoutFaultsScript is [Browser.LayoutFaults] as a JavaScript function, for any browser.
const LayoutFaultsScript = `() => {
	const faults = [];
	for (const node of document.querySelectorAll('html, .pane, .card, #list, .row')) {
		const tooTall = node.matches('.row') && node.scrollHeight > node.clientHeight;
		const overflows = tooTall || node.scrollWidth > node.clientWidth + 1;
		if (node.checkVisibility() && overflows) faults.push('overflows: ' + node.outerHTML.slice(0, 60));
	}
	const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
	for (const range = new Range(); texts.nextNode();) {
		range.selectNode(texts.currentNode);
		const lines = new Set([...range.getClientRects()].map((box) => box.top)).size;
		if (lines > 2 && range.getBoundingClientRect().width < 60) faults.push('a narrow column: ' + range);
	}
	return faults;
}`
