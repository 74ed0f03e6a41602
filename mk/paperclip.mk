.PHONY: interop-paperclip record-paperclip

interop-paperclip: ## Test against a real Paperclip server, installed on first use
	go test -tags interop -count 1 -timeout 30m -v -run '^TestPaperclip$$' ./interop

record-paperclip: ## Record the Paperclip cassettes from a real server; ONLY=REGEXP chooses scenarios
	RETAKE_PAPERCLIP='$(or $(ONLY),.)' go test -tags interop -count 1 -timeout 30m -v -run '^TestRecordPaperclip$$' ./interop
