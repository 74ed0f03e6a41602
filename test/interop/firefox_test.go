//go:build interop

package interop_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/testenv"
)

// A firefox is a headless Firefox, driven through its own protocol, Marionette.
type firefox struct {
	t       *testing.T
	conn    net.Conn
	replies *bufio.Reader
}

// startFirefox needs a network of the test's own, where Marionette's port is free and nothing can be called.
func startFirefox(t *testing.T, program string) *firefox {
	home := t.TempDir()
	cmd := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", t.TempDir())
	cmd.Env = []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "MOZ_CRASHREPORTER_DISABLE=1"}
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it has quit, unless the test failed before it could be asked to
		_ = cmd.Wait()
	})
	f := &firefox{t: t}
	require.Eventually(t, func() bool {
		conn, err := net.Dial("tcp", "127.0.0.1:2828")
		f.conn = conn
		return err == nil
	}, time.Minute, 100*time.Millisecond)
	require.NoError(t, f.conn.SetDeadline(time.Now().Add(3*time.Minute)))
	f.replies = bufio.NewReader(f.conn)
	f.receive() // the greeting
	f.send("WebDriver:NewSession", `{}`)
	t.Cleanup(func() {
		f.send("Marionette:Quit", `{}`)
		_, _ = cmd.Process.Wait()
	})
	return f
}

// receive reads one message, which is its length, a colon and JSON.
func (f *firefox) receive() gjson.Result {
	var length int
	_, err := fmt.Fscanf(f.replies, "%d:", &length)
	require.NoError(f.t, err)
	message := make([]byte, length)
	_, err = io.ReadFull(f.replies, message)
	require.NoError(f.t, err)
	return gjson.ParseBytes(message)
}

// send runs a command. Its parameters are a format whose values are put in as JSON.
func (f *firefox) send(command, parameters string, values ...any) gjson.Result {
	f.t.Helper()
	for i, value := range values {
		values[i] = jsonenc.Text(value)
	}
	message := fmt.Sprintf(`[0,1,%q,%s]`, command, fmt.Sprintf(parameters, values...))
	_, err := fmt.Fprintf(f.conn, "%d:%s", len(message), message)
	require.NoError(f.t, err)
	reply := f.receive()
	require.Empty(f.t, reply.Get("2.message").Str, message)
	return reply.Get("3.value")
}

func (f *firefox) open(address string, screen testenv.Screen) {
	f.send("WebDriver:SetWindowRect", `{"width":%v,"height":%v}`, screen.Width, screen.Height)
	f.send("WebDriver:Navigate", `{"url":"about:blank"}`)
	f.send("WebDriver:Navigate", `{"url":%s}`, address)
}

// eval returns the value of an expression, once the page has drawn what came before.
func (f *firefox) eval(expression string) gjson.Result {
	f.t.Helper()
	const drawn = "new Promise(done => requestAnimationFrame(() => setTimeout(done, 30)))"
	script := fmt.Sprintf("return %s.then(() => %s)", drawn, expression)
	return f.send("WebDriver:ExecuteScript", `{"script":%s,"args":[]}`, script)
}

func (f *firefox) texts(selector string) (texts []string) {
	found := f.eval(fmt.Sprintf("[...document.querySelectorAll(%q)].map(e => e.textContent)", selector))
	for _, text := range found.Array() {
		texts = append(texts, text.Str)
	}
	return texts
}

func (f *firefox) inView(selector string) bool {
	return f.eval(fmt.Sprintf("(%s)(%q)", testenv.InViewScript, selector)).Bool()
}

func (f *firefox) layoutFaults() string {
	return f.eval("(" + testenv.LayoutFaultsScript + ")().join()").Str
}

func (f *firefox) find(selector string) string {
	f.t.Helper()
	return f.send("WebDriver:FindElement", `{"using":"css selector","value":%s}`, selector).Get("*").Str
}

func (f *firefox) click(selector string) {
	f.t.Helper()
	f.send("WebDriver:ElementClick", `{"id":%s}`, f.find(selector))
}

// press types keys where the focus is.
func (f *firefox) press(keys string) {
	type action struct {
		Type  string `json:"type"`
		Value string `json:"value"`
	}
	var actions []action
	for _, key := range keys {
		actions = append(actions, action{"keyDown", string(key)}, action{"keyUp", string(key)})
	}
	f.send("WebDriver:PerformActions", `{"actions":[{"type":"key","id":"keys","actions":%v}]}`, actions)
}

// screenshot saves what is in view, if RETAKE_SCREENSHOTS names a folder.
func (f *firefox) screenshot(name string) {
	if dir := os.Getenv("RETAKE_SCREENSHOTS"); dir != "" {
		var image []byte
		require.NoError(f.t, json.Unmarshal([]byte(f.send("WebDriver:TakeScreenshot", `{"full":false}`).Raw), &image))
		require.NoError(f.t, os.WriteFile(filepath.Join(dir, "firefox-"+name+".png"), image, 0o644))
	}
}
