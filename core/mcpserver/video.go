package mcpserver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/internal/fetch"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/redact"
)

const (
	defaultVideoModel = "MiniMax-Hailuo-2.3"
	defaultVideoWait  = 300 // seconds

	// pollDelays is the time between two polls in retry delays, which makes ten seconds by default.
	pollDelays      = 10
	maxVideoBytes   = 512 << 20
	downloadTimeout = 10 * time.Minute
)

type videoArguments struct {
	mediaArguments
	Prompt     string   `json:"prompt"`
	Seconds    float64  `json:"duration"`
	Resolution string   `json:"resolution"`
	TaskID     string   `json:"taskId"`
	Wait       *float64 `json:"waitSeconds"`
}

type videoResult struct {
	Success bool   `json:"success"`
	TaskID  string `json:"taskId"`
	Status  string `json:"status"`
	FileID  string `json:"fileId,omitempty"`
	URL     string `json:"videoUrl,omitempty"`
	Bytes   int    `json:"videoSizeBytes,omitempty"`
	savedMedia
	usage.Spend
}

func videoTool() tool {
	return newTool(mcp.NewTool("minimax_generate_video",
		mcp.WithDescription("Have MiniMax generate a short video, and save it. This takes minutes. "+
			"If it is not ready in time, call again with the result's taskId, which costs nothing more."),
		optionalText("prompt", "What the video shows. Required unless taskId is given."),
		mcp.WithNumber("duration", mcp.Min(1), mcp.Max(600), mcp.MultipleOf(1),
			mcp.Description("Seconds: 6, the default, or 10.")),
		optionalText("resolution", "768P or 1080P. Default: 1080P, or 768P for 10 seconds."),
		optionalText("taskId", "Pick up an earlier video in place of starting one."),
		mcp.WithNumber("waitSeconds", mcp.Min(0), mcp.Max(3600),
			mcp.Description("How long to wait for it. Default: 300.")),
		withMediaArguments("Generate video", ".mp4", defaultVideoModel),
	), generateVideo)
}

// generateVideo starts a video or picks one up. Once a job is paid for, every answer names its taskId.
func generateVideo(ctx context.Context, c *call, in videoArguments) (*videoResult, error) {
	result := &videoResult{TaskID: strings.TrimSpace(in.TaskID)}
	if result.TaskID == "" && strings.TrimSpace(in.Prompt) == "" {
		return nil, errors.New("invalid arguments: give a prompt, or the taskId of an earlier video")
	}
	out, err := c.openOutput(in.mediaArguments, "video", "mp4")
	if err != nil {
		return nil, err
	}
	defer out.files.Close()
	starts := result.TaskID == ""
	video := in.video()
	if starts {
		if result.TaskID, err = c.startVideo(ctx, video); err != nil {
			return nil, err
		}
	}
	pickUp := "Call minimax_generate_video with taskId=" + result.TaskID + " to pick it up; that costs nothing more."

	wait := *cmp.Or(in.Wait, new(float64(defaultVideoWait)))
	job, err := c.awaitVideo(ctx, result.TaskID, seconds(wait))
	if starts {
		c.client.SettleVideo(video, job)
	}
	result.Spend = c.bill.Spend()
	if err == nil && job.Done() {
		result.URL, err = c.client.FileURL(ctx, job.FileID)
	}
	result.Status, result.FileID = job.Status, job.FileID
	switch {
	case !job.Done() && refusesForGood(err):
		return nil, fmt.Errorf("video task %s has no video: %w", result.TaskID, err)
	case err != nil:
		return nil, fmt.Errorf("the video could not be fetched: %w %s", err, pickUp)
	case job.Failed():
		reason := cmp.Or(job.Reason, "it gave no reason")
		return nil, fmt.Errorf("video task %s failed at MiniMax: %s", result.TaskID, reason)
	case !job.Done():
		result.Message = "The video is not ready yet. " + pickUp
		return result, nil
	}
	data, err := c.download(ctx, result.URL)
	if err == nil {
		result.savedMedia, err = out.save(data)
	}
	if err != nil {
		c.failure = err
		message := fmt.Sprintf("The video is ready but was not saved (%v). %s", err, pickUp)
		result.Message = redact.Tokens(message, c.config.API.Key)
		return result, nil
	}
	result.Success = true
	result.Bytes = len(data)
	return result, nil
}

// refusesForGood reports whether MiniMax itself, and no gateway, says that a video is filtered or its task unknown.
func refusesForGood(err error) bool {
	failure, ok := errors.AsType[*minimax.Error](err)
	return ok && failure.Code != 0 && (failure.Kind == minimax.Filtered || failure.Kind == minimax.Invalid)
}

// longestAt1080P is in seconds. Longer videos come only in lower resolutions.
const longestAt1080P = 6

func (in videoArguments) video() minimax.Video {
	video := minimax.Video{
		Model:      cmp.Or(in.Model, defaultVideoModel),
		Prompt:     in.Prompt,
		Optimize:   true,
		Seconds:    int(cmp.Or(in.Seconds, 6)),
		Resolution: "1080P",
	}
	if video.Seconds > longestAt1080P {
		video.Resolution = "768P"
	}
	video.Resolution = strings.ToUpper(cmp.Or(in.Resolution, video.Resolution))
	return video
}

func (c *call) startVideo(ctx context.Context, video minimax.Video) (taskID string, err error) {
	if video.Model == defaultVideoModel && video.Resolution == "1080P" && video.Seconds > longestAt1080P {
		const format = "invalid arguments: %s makes 1080P only for %d seconds; ask for 768P"
		return "", fmt.Errorf(format, video.Model, longestAt1080P)
	}
	taskID, err = c.client.StartVideo(ctx, video)
	c.bill.SetTaskID(taskID)
	return taskID, err
}

// awaitVideo polls until the job has ended or the time is up, and returns its last state.
func (c *call) awaitVideo(ctx context.Context, taskID string, wait time.Duration) (minimax.VideoJob, error) {
	deadline := time.Now().Add(wait)
	for {
		c.progress("waiting for video task " + taskID)
		job, err := c.client.VideoJob(ctx, taskID)
		ended := job.Done() || job.Failed()
		if err != nil || ended || !time.Now().Before(deadline) {
			return job, err
		}
		select {
		case <-time.After(min(pollDelays*c.config.API.RetryDelay, time.Until(deadline))):
		case <-ctx.Done():
			return job, context.Cause(ctx)
		}
	}
}

func (c *call) download(ctx context.Context, address string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	lifted := c.config.Lifted
	if sameHost(address, c.config.API.BaseURL) {
		lifted = rules.Lifted{rules.PrivateURL.ID} // the user chose that host, which may be a gateway of their own
	}
	body, err := fetch.Open(ctx, address, lifted)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		err = failure.Err // without the address, whose signature must stay out of the logs
	}
	if err != nil {
		return nil, err
	}
	defer body.Close()
	data, err := io.ReadAll(io.LimitReader(body, maxVideoBytes+1))
	if len(data) > maxVideoBytes {
		return nil, fmt.Errorf("it is larger than %d MiB; download it from videoUrl", maxVideoBytes>>20)
	}
	return data, err
}

func sameHost(a, b string) bool {
	first, errA := url.Parse(a)
	second, errB := url.Parse(b)
	if errA != nil || errB != nil {
		return false
	}
	return first.Scheme == second.Scheme && first.Host == second.Host
}
