package scenario

import (
	"errors"
	"flag"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/script"
)

const replyUsage = "reply [FLAG…] text TEXT… | tool NAME [k=v…] [+ NAME …] | http STATUS [BODY] | " +
	"sse [-event NAME] DATA… | hang | reset"

func (t *traffic) reply(_ bool, args []string) error {
	if len(t.file.Suite.Proxied) == 0 {
		return errNoUpstream
	}
	reply := proxy.Reply{
		Label: "the reply on line " + strconv.Itoa(t.shell.Line().Number),
		Raw:   cassette.Response{Header: http.Header{}},
	}
	chat := &dialect.Reply{Usage: proxy.ScriptedUsage}
	args, err := script.ParseFlags(args, func(f *flag.FlagSet) { defineReplyFlags(f, &reply, chat) })
	if err != nil {
		return err
	}
	if len(args) == 0 {
		return script.ErrUsage
	}
	if used := chat.Usage; used.CacheWrite > 0 && used.Cached+used.CacheWrite > used.Input {
		return fmt.Errorf("-cached and -written are parts of -in, which is %d; raise that", used.Input)
	}
	switch kind, args := args[0], args[1:]; {
	case kind == "text":
		reply.Chat = chat
		chat.Text, err = t.texts(args)
	case kind == "tool" && len(args) > 0:
		reply.Chat = chat
		chat.Calls, err = t.toolCalls(args)
	case kind == "http" && (len(args) == 1 || len(args) == 2):
		err = t.rawReply(&reply.Raw, args)
	case kind == "sse":
		err = t.streamReply(&reply.Raw, args)
	case kind == "hang" && len(args) == 0:
		reply.Raw.End = cassette.Open
	case kind == "reset" && len(args) == 0:
		reply.Raw.End = cassette.Cut
	default:
		return script.ErrUsage
	}
	if err == nil {
		t.proxy.Script(reply)
	}
	return err
}

func defineReplyFlags(f *flag.FlagSet, reply *proxy.Reply, chat *dialect.Reply) {
	f.Int64Var(&chat.Usage.Input, "in", chat.Usage.Input, "")
	f.Int64Var(&chat.Usage.Output, "out", chat.Usage.Output, "")
	f.Int64Var(&chat.Usage.Cached, "cached", 0, "")
	f.Int64Var(&chat.Usage.CacheWrite, "written", 0, "")
	f.StringVar(&chat.Reasoning, "think", "", "")
	f.StringVar(&chat.Finish, "finish", "", "")
	f.Func("say", "", func(text string) error {
		chat.Text = append(chat.Text, text)
		return nil
	})
	f.DurationVar(&reply.Delay, "delay", 0, "")
	f.IntVar(&reply.Times, "times", 1, "")
	f.StringVar(&reply.Upstream, "upstream", "", "")
	f.StringVar(&reply.Path, "path", "", "")
	f.Func("match", "", func(expr string) (err error) {
		reply.Match, err = regexp.Compile(expr)
		return err
	})
	f.BoolFunc("cut", "", func(string) error {
		reply.Raw.End = cassette.Cut
		return nil
	})
	f.BoolFunc("stall", "", func(string) error {
		reply.Raw.End = cassette.Open
		return nil
	})
	f.Func("header", "", func(line string) error {
		name, value, ok := strings.Cut(line, ":")
		if !ok {
			return errors.New("write a header as 'Name: value'")
		}
		reply.Raw.Header.Add(name, strings.TrimSpace(value))
		return nil
	})
}

func (t *traffic) texts(args []string) ([]string, error) {
	texts := make([]string, len(args))
	for i, arg := range args {
		var err error
		if texts[i], err = t.shell.Text(arg); err != nil {
			return nil, err
		}
	}
	return texts, nil
}

// toolCalls reads "NAME k=v… + NAME k=v…". One argument that begins with "{" is sent as it is.
func (t *traffic) toolCalls(args []string) ([]dialect.ToolCall, error) {
	end := slices.Index(args, "+")
	if end < 0 {
		end = len(args)
	}
	if end == 0 {
		return nil, script.ErrUsage
	}
	call := dialect.ToolCall{Name: args[0]}
	if end == 2 && strings.HasPrefix(args[1], "{") {
		call.Arguments = args[1]
	} else {
		arguments, err := t.shell.Object(args[1:end])
		if err != nil {
			return nil, err
		}
		call.Arguments = string(arguments)
	}
	if end == len(args) {
		return []dialect.ToolCall{call}, nil
	}
	others, err := t.toolCalls(args[end+1:])
	return append([]dialect.ToolCall{call}, others...), err
}

// streamReply reads "[-event NAME] DATA…". A name applies to the one event that follows it.
func (t *traffic) streamReply(response *cassette.Response, args []string) error {
	response.Status = http.StatusOK
	response.Header.Set("Content-Type", "text/event-stream")
	for len(args) > 0 {
		name := ""
		if args[0] == "-event" {
			if len(args) < 3 {
				return fmt.Errorf("-event needs a name, and then the event's data; %w", script.ErrUsage)
			}
			name, args = args[1], args[2:]
		}
		data, err := t.shell.Text(args[0])
		if err != nil {
			return err
		}
		response.Body += dialect.Event(name, strings.TrimSpace(data))
		args = args[1:]
	}
	return nil
}

func (t *traffic) rawReply(response *cassette.Response, args []string) (err error) {
	response.Status, _ = strconv.Atoi(args[0])
	if response.Status < 200 || response.Status > 599 {
		return fmt.Errorf("status %q is not a number from 200 to 599", args[0])
	}
	if len(args) == 2 {
		response.Body, err = t.shell.Text(args[1])
	}
	if response.Header.Get("Content-Type") == "" {
		response.Header.Set("Content-Type", http.DetectContentType([]byte(response.Body)))
		if gjson.Valid(response.Body) {
			response.Header.Set("Content-Type", "application/json")
		}
	}
	return err
}
