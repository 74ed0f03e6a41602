package mcpserver

// A client shows its model the server's instructions from the start, and often only the names of the tools.
// Clients cut them at 2 KB.

const (
	codeInstructions = `MiniMax does coding work for a few cents a task, on a quota apart from yours. ` +
		`Keep design and review for yourself, and delegate the carrying out.

Use minimax_agent_task for a change that can be stated in a paragraph and checked by a command: ` +
		`fixing failing tests, a rename across files, writing tests, clearing lint or type errors. ` +
		`Do it yourself if the brief would be longer than the edit, if it needs the network or secrets, ` +
		`or if the design is still open.
- The agent sees none of this conversation, only the project and its AGENTS.md or CLAUDE.md. ` +
		`Give the goal, the files and what done means.
- Give a verifyCommand, so that success is checked. Look at testsChanged and the diff in the result.
- A task has 25 requests and 5 minutes. For more, set maxIterations and timeoutSeconds, ` +
		`pass background: true, and collect the result with minimax_tasks (action wait). ` +
		`Several tasks can run at once.
- After a limit, go on with resumeTaskId. minimax_task_changes undoes a task.
minimax_generate_code writes one new file, untested. minimax_plan drafts a plan.`

	chatInstructions       = "minimax_chat gives an explanation or a second opinion."
	webInstructions        = "minimax_web_search searches the web, and minimax_understand_image describes an image."
	mediaInstructions      = "minimax_tts, minimax_generate_music and minimax_generate_video make media files, for a fee."
	usageInstructions      = "minimax_cost_report says what MiniMax has cost, and saved."
	trajectoryInstructions = "The trajectory tools show what a MiniMax Code session did, and where it failed."
)
