package jail

import (
	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/rules"
)

// The server and its supervisor exchange these messages, in gob, over a socket pair.

// A request tells the supervisor what to run. What is [Guarded] follows in a second message, so that the search for
// it runs while the confinement is being made.
type request struct {
	Spec
	ABI        abi
	TrailPath  string
	Unobserved bool   // nobody needs to hear of changes
	Program    string // empty for a probe alone
	Args, Env  []string
	Cwd        string

	DropStdout, DropStderr bool
}

// An event is a message from the supervisor to the server.
type event struct {
	Before *observe.Change // awaits a reply
	Move   *move           // awaits a reply
	After  *finished
	Hello  bool // says nothing; gob takes long over the first event, so it is sent while nobody waits

	// An event with none of those is the last.
	Outcome Outcome
	Failure string
	Probing bool // the failure came before the command's own start
}

// finished holds the arguments of [observe.Observer.After].
type finished struct {
	Paths []string
	Mixed bool
}

// A reply is the server's answer to an event.
type reply struct {
	Quiet   bool
	Refusal *rules.Refusal
	Errno   unix.Errno
}
