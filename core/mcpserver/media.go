package mcpserver

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/usage"
)

const (
	defaultSpeechModel = "speech-2.8-hd"
	defaultMusicModel  = "music-3.0"
	englishVoice       = "English_expressive_narrator"
	chineseVoice       = "male-qn-qingse"

	// mediaFolder, in the working directory, takes the output for which no file was named.
	mediaFolder = "minimax-media"
)

// mediaArguments are those that all media tools take.
type mediaArguments struct {
	OutputFile       string `json:"outputFile"`
	WorkingDirectory string `json:"workingDirectory"`
	Model            string `json:"model"`
}

func withMediaArguments(title, formats, model string) mcp.ToolOption {
	return func(t *mcp.Tool) {
		optionalText("outputFile", "Where to save it, inside workingDirectory, as "+formats+". "+
			"An existing file is replaced. Default: a new file in "+mediaFolder+"/.")(t)
		workingDirectoryArgument()(t)
		optionalText("model", "Default: "+model+".")(t)
		annotate(title, effects{writes: true, replaces: true, network: true})(t)
	}
}

type audioResult struct {
	Success bool `json:"success"`
	Bytes   int  `json:"audioSizeBytes"`
	savedMedia
	usage.Spend
}

func ttsTool() tool {
	type arguments struct {
		mediaArguments
		Text  string  `json:"text"`
		Voice string  `json:"voiceId"`
		Speed float64 `json:"speed"`
	}
	return newTool(mcp.NewTool("minimax_tts",
		mcp.WithDescription("Have MiniMax read text aloud, and save the audio."),
		mcp.WithString("text", mcp.Required(), mcp.MinLength(1), mcp.MaxLength(10_000),
			mcp.Description("What to say.")),
		optionalText("voiceId", "A MiniMax voice id. Default: "+englishVoice+", or "+chineseVoice+" for Chinese."),
		mcp.WithNumber("speed", mcp.Min(0.5), mcp.Max(2), mcp.Description("Default: 1.")),
		withMediaArguments("Text to speech", ".mp3, .wav, .flac or .pcm", defaultSpeechModel),
	), func(ctx context.Context, c *call, in arguments) (*audioResult, error) {
		speech := minimax.Speech{
			Model: cmp.Or(in.Model, defaultSpeechModel),
			Text:  in.Text,
			Audio: audioFor(in.OutputFile, "wav", "flac", "pcm"),
			Voice: minimax.Voice{ID: cmp.Or(in.Voice, voiceFor(in.Text)), Speed: cmp.Or(in.Speed, 1)},
		}
		return c.makeAudio(in.mediaArguments, "speech", speech.Audio.Format, func() ([]byte, error) {
			return c.client.Speak(ctx, speech)
		})
	})
}

func voiceFor(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
		return chineseVoice
	}
	return englishVoice
}

func musicTool() tool {
	type arguments struct {
		mediaArguments
		Prompt       string `json:"prompt"`
		Lyrics       string `json:"lyrics"`
		Instrumental bool   `json:"instrumental"`
	}
	return newTool(mcp.NewTool("minimax_generate_music",
		mcp.WithDescription("Have MiniMax compose a song or an instrumental piece, and save the audio. "+
			"Newer accounts may have no access to it."),
		optionalText("prompt", "The style, mood and instruments. An instrumental piece needs it."),
		optionalText("lyrics", "The words, one line each, with tags such as [Verse] and [Chorus]. "+
			"Without them the piece is instrumental."),
		mcp.WithBoolean("instrumental", mcp.Description("Leave out the vocals, even if lyrics are given.")),
		withMediaArguments("Generate music", ".mp3, .wav or .pcm", defaultMusicModel),
	), func(ctx context.Context, c *call, in arguments) (*audioResult, error) {
		song := minimax.Song{
			Model:  cmp.Or(in.Model, defaultMusicModel),
			Prompt: strings.TrimSpace(in.Prompt),
			Audio:  audioFor(in.OutputFile, "wav", "pcm"),
		}
		song.Instrumental = in.Instrumental || strings.TrimSpace(in.Lyrics) == ""
		if !song.Instrumental {
			song.Lyrics = in.Lyrics
		} else if song.Prompt == "" {
			return nil, errors.New("invalid arguments: an instrumental piece needs a prompt, and a song needs lyrics")
		}
		return c.makeAudio(in.mediaArguments, "music", song.Audio.Format, func() ([]byte, error) {
			return c.client.Compose(ctx, song)
		})
	})
}

// audioFor returns the format that the file's name ends in if it is one of those given, and otherwise MP3.
func audioFor(file string, formats ...string) minimax.Audio {
	if format := strings.ToLower(strings.TrimPrefix(filepath.Ext(file), ".")); slices.Contains(formats, format) {
		return minimax.Audio{Format: format}
	}
	return minimax.Audio{Format: "mp3"}
}

// makeAudio calls fetch, which is billed, only once there is a place for its audio.
func (c *call) makeAudio(in mediaArguments, kind, format string, fetch func() ([]byte, error)) (*audioResult, error) {
	out, err := c.openOutput(in, kind, format)
	if err != nil {
		return nil, err
	}
	defer out.files.Close()
	audio, err := fetch()
	if err != nil {
		return nil, err
	}
	saved, err := out.save(audio)
	return &audioResult{Success: true, Bytes: len(audio), savedMedia: saved, Spend: c.bill.Spend()}, err
}
