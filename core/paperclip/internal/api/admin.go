package api

import (
	"context"
	"net/http"
)

// An Admin makes the calls of the person who runs the server. No run has one: its token may be empty.
type Admin struct{ c *Client }

// NewAdmin returns a client for the commands that install and check the adapter.
func NewAdmin(opts Options) Admin { return Admin{newClient(opts)} }

// Version returns the server's version.
func (a Admin) Version(ctx context.Context) (string, error) {
	health, err := get[struct{ Version string }](ctx, a.c, "/health")
	return health.Version, err
}

// HasAdapter returns nil if the server knows an adapter of that type.
func (a Admin) HasAdapter(ctx context.Context, adapterType string) error {
	_, err := get[struct{}](ctx, a.c, "/adapters/"+adapterType)
	return err
}

// Install registers the adapter in a folder of the server's machine, in place of any earlier one.
func (a Admin) Install(ctx context.Context, dir string) error {
	type request struct {
		PackageName string `json:"packageName"`
		IsLocalPath bool   `json:"isLocalPath"`
	}
	type reply struct {
		Type            string
		RequiresRestart bool
	}
	installed, err := call[reply](ctx, a.c, http.MethodPost, "/adapters/install", request{dir, true})
	if err == nil && installed.RequiresRestart { // Node still has the earlier module, which a reload replaces too
		_, err = call[struct{}](ctx, a.c, http.MethodPost, "/adapters/"+installed.Type+"/reload", struct{}{})
	}
	return err
}
