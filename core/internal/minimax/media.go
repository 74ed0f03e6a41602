package minimax

import (
	"bytes"
	"context"
	"encoding/hex"
	"net/http"
	"net/url"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/pricing"
)

// A Speech asks for text to be read aloud.
type Speech struct {
	Model string `json:"model"`
	Text  string `json:"text"`
	Voice Voice  `json:"voice_setting"`
	Audio Audio  `json:"audio_setting"`
}

// A Voice is who speaks, and how fast; 1 is normal.
type Voice struct {
	ID    string  `json:"voice_id"`
	Speed float64 `json:"speed"`
}

// Audio is the encoding to generate.
type Audio struct {
	Format string `json:"format"`
}

// A Song asks for music. An instrumental one needs a prompt, and any other lyrics.
type Song struct {
	Model        string `json:"model"`
	Prompt       string `json:"prompt,omitempty"`
	Lyrics       string `json:"lyrics,omitempty"`
	Instrumental bool   `json:"is_instrumental,omitempty"`
	Audio        Audio  `json:"audio_setting"`
}

// A Video asks for a clip.
type Video struct {
	Model      string `json:"model"`
	Prompt     string `json:"prompt"`
	Seconds    int    `json:"duration"`
	Resolution string `json:"resolution"`
	Optimize   bool   `json:"prompt_optimizer"`
}

// Speak returns the audio of a speech.
func (c *Client) Speak(ctx context.Context, speech Speech) ([]byte, error) {
	return c.audio(ctx, "/t2a_v2", speech.Model, speech, func(reply []byte) account.Charge {
		characters := gjson.GetBytes(reply, "extra_info.usage_characters").Int() // a Chinese one counts twice
		cost := c.opts.Prices().Medium(speech.Model).SpeechCost(characters)
		return account.Charge{Model: speech.Model, Cost: cost, Unmetered: characters <= 0}
	})
}

// Compose returns the audio of a song.
func (c *Client) Compose(ctx context.Context, song Song) ([]byte, error) {
	return c.audio(ctx, "/music_generation", song.Model, song, func([]byte) account.Charge {
		return account.Charge{Model: song.Model, Cost: c.opts.Prices().Medium(song.Model).Song}
	})
}

// audio asks for the API's default: one whole reply, with the audio in hexadecimal.
func (c *Client) audio(
	ctx context.Context, path, model string, request any, chargeFor func(reply []byte) account.Charge,
) ([]byte, error) {
	reply, contentType, err := c.generate(ctx, path, model, request)
	if err != nil {
		return nil, err
	}
	c.charge(chargeFor(reply))
	if strings.HasPrefix(contentType, "audio/") || contentType == "application/octet-stream" {
		return reply, nil // a gateway has decoded it
	}
	audio, err := hex.DecodeString(gjson.GetBytes(reply, "data.audio").Str)
	if err != nil || len(audio) == 0 {
		return nil, c.wire.fail(Unavailable, "the reply holds no audio that can be decoded")
	}
	return audio, nil
}

// StartVideo starts a job. Unless it fails, the caller must then call [Client.SettleVideo].
func (c *Client) StartVideo(ctx context.Context, video Video) (taskID string, err error) {
	reply, _, err := c.generate(ctx, "/video_generation", video.Model, video)
	if err != nil {
		return "", err
	}
	if taskID = gjson.GetBytes(reply, "task_id").String(); taskID == "" {
		c.SettleVideo(video, VideoJob{})
		return "", c.wire.fail(Unavailable, "the reply holds no task id")
	}
	return taskID, nil
}

// SettleVideo reports the charge for a job, as that last stood. MiniMax bills only one that succeeds, so the cost
// of one that has not ended is unknown.
func (c *Client) SettleVideo(video Video, job VideoJob) {
	charge := account.Charge{Model: video.Model}
	switch {
	case job.Done():
		charge.Cost = c.opts.Prices().Medium(video.Model).ClipCost(video.Resolution, video.Seconds)
	case job.Failed():
		charge.Cost = new(pricing.USD)
	default:
		charge.Unmetered = true
	}
	c.charge(charge)
}

// generate returns the reply and its content type. It sends the request once, since a second could be billed as
// well. After a success, the caller must report the charge.
func (c *Client) generate(ctx context.Context, path, model string, body any) ([]byte, string, error) {
	if err := c.CheckKey(); err != nil {
		return nil, "", err
	}
	payload, err := jsonenc.Marshal(body)
	if err != nil {
		return nil, "", err
	}
	ctx, billable := c.beginBillable(ctx, model)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.opts.BaseURL+path, bytes.NewReader(payload))
	if err != nil {
		return nil, "", err
	}
	request.Header.Set("Content-Type", "application/json")
	response, reply, err := c.wire.send(request, c.wire.WholeReplyTimeout())
	if err != nil {
		billable.unanswered(ctx, err)
		return nil, "", err
	}
	defer response.Body.Close()
	return reply, response.Header.Get("Content-Type"), nil
}

// A VideoJob is the state of a job.
type VideoJob struct {
	Status string // Preparing, Queueing, Processing, Success or Fail
	FileID string // once it has succeeded
	Reason string // why it failed, if the API says
}

// Failed reports whether the job has ended without a video.
func (j VideoJob) Failed() bool { return strings.HasPrefix(strings.ToLower(j.Status), "fail") }

// Done reports whether the video is ready.
func (j VideoJob) Done() bool { return strings.EqualFold(j.Status, "Success") }

// VideoJob asks how a job stands. It is free.
func (c *Client) VideoJob(ctx context.Context, taskID string) (VideoJob, error) {
	reply, err := c.call(ctx, "/query/video_generation?task_id="+url.QueryEscape(taskID), nil)
	fields := gjson.GetManyBytes(reply, "status", "file_id", "error_message")
	return VideoJob{Status: fields[0].Str, FileID: fields[1].String(), Reason: fields[2].Str}, err
}

// FileURL returns the address, good for a limited time, from which a generated file can be downloaded.
func (c *Client) FileURL(ctx context.Context, fileID string) (string, error) {
	reply, err := c.call(ctx, "/files/retrieve?file_id="+url.QueryEscape(fileID), nil)
	address := gjson.GetBytes(reply, "file.download_url").Str
	if err == nil && address == "" {
		err = c.wire.fail(Unavailable, "the reply holds no download address")
	}
	return address, err
}
