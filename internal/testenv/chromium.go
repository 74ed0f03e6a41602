package testenv

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// chromium is the one browser of a package's tests, since it takes longer to start than most of them to run.
var chromium struct {
	once sync.Once
	ctx  context.Context
	err  error
	stop func() // nil until it has started
}

// startChromium returns the browser's context. It has a new profile, and no host name resolves in it,
// so it cannot call home.
func startChromium(t testing.TB) context.Context {
	t.Helper()
	program := "chromium"
	for _, name := range []string{"google-chrome", "chromium-browser", "chromium"} {
		if _, err := exec.LookPath(name); err == nil {
			program = name
		}
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(Need(t, program)),
		chromedp.DisableGPU,
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium does not start as root with its sandbox
		chromedp.Flag("hide-scrollbars", true),
		chromedp.WindowSize(1280, 900),
	)
	chromium.once.Do(func() {
		allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, _ := chromedp.NewContext(allocator)
		chromium.ctx, chromium.err = ctx, chromedp.Do(ctx)
		chromium.stop = func() {
			_ = chromedp.Cancel(ctx) // unlike a kill, this lets it remove its temporary files
			stopBrowser()
		}
	})
	require.NoError(t, chromium.err)
	return chromium.ctx
}

// StopChromium ends the browser of [NewBrowser], if any, and removes its profile.
func StopChromium() {
	if chromium.stop != nil {
		chromium.stop()
	}
}
