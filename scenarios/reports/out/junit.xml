<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="retake" tests="110" failures="4" errors="0" skipped="0" time="10.479">
 <testsuite name="retake" tests="110" failures="4" errors="0" skipped="0" time="10.479" timestamp="2027-01-02T18:46:49Z">
  <testcase name="agent/background-ends-with-server" classname="agent" file="agent/background-ends-with-server.txtar" time="0.364"></testcase>
  <testcase name="agent/background" classname="agent" file="agent/background.txtar" time="0.849"></testcase>
  <testcase name="agent/bad-calls" classname="agent" file="agent/bad-calls.txtar" time="0.163"></testcase>
  <testcase name="agent/briefing" classname="agent" file="agent/briefing.txtar" time="0.371"></testcase>
  <testcase name="agent/budget-warning" classname="agent" file="agent/budget-warning.txtar" time="0.176"></testcase>
  <testcase name="agent/cancel" classname="agent" file="agent/cancel.txtar" time="0.126"></testcase>
  <testcase name="agent/changes-and-undo" classname="agent" file="agent/changes-and-undo.txtar" time="0.261"></testcase>
  <testcase name="agent/complete-runs-last" classname="agent" file="agent/complete-runs-last.txtar" time="0.101"></testcase>
  <testcase name="agent/context-overflow" classname="agent" file="agent/context-overflow.txtar" time="0.143"></testcase>
  <testcase name="agent/cost-limit" classname="agent" file="agent/cost-limit.txtar" time="0.103"></testcase>
  <testcase name="agent/default-iterations" classname="agent" file="agent/default-iterations.txtar" time="0.212"></testcase>
  <testcase name="agent/delete-and-move" classname="agent" file="agent/delete-and-move.txtar" time="0.194"></testcase>
  <testcase name="agent/edit-during-task" classname="agent" file="agent/edit-during-task.txtar" time="0.850"></testcase>
  <testcase name="agent/edit-keeps-bytes" classname="agent" file="agent/edit-keeps-bytes.txtar" time="0.124"></testcase>
  <testcase name="agent/edit-misses" classname="agent" file="agent/edit-misses.txtar" time="0.106"></testcase>
  <testcase name="agent/every-ending" classname="agent" file="agent/every-ending.txtar" time="0.236"></testcase>
  <testcase name="agent/format-1-task" classname="agent" file="agent/format-1-task.txtar" time="0.260"></testcase>
  <testcase name="agent/habitual-arguments" classname="agent" file="agent/habitual-arguments.txtar" time="0.120"></testcase>
  <testcase name="agent/history-shortened" classname="agent" file="agent/history-shortened.txtar" time="0.182"></testcase>
  <testcase name="agent/ignored-files" classname="agent" file="agent/ignored-files.txtar" time="0.192"></testcase>
  <testcase name="agent/iteration-limit" classname="agent" file="agent/iteration-limit.txtar" time="0.216"></testcase>
  <testcase name="agent/killed-in-command" classname="agent" file="agent/killed-in-command.txtar" time="0.258"></testcase>
  <testcase name="agent/large-files" classname="agent" file="agent/large-files.txtar" time="0.909"></testcase>
  <testcase name="agent/leaked-calls" classname="agent" file="agent/leaked-calls.txtar" time="0.130"></testcase>
  <testcase name="agent/list-files" classname="agent" file="agent/list-files.txtar" time="0.149"></testcase>
  <testcase name="agent/long-output" classname="agent" file="agent/long-output.txtar" time="0.407"></testcase>
  <testcase name="agent/mcp-task" classname="agent" file="agent/mcp-task.txtar" line="14" time="0.317">
   <failure message="tasks/result returned an error">agent/mcp-task.txtar:14: tasks/result returned an error&#xA;  &gt; mcp request tasks/result taskId=$TASK&#xA;  expected: a result&#xA;  actual:   {&#34;_meta&#34;:{&#34;io.modelcontextprotocol/related-task&#34;:{&#34;taskId&#34;:&#34;bc9173a7-ab61-4fb5-90d3-69fa15b8cbb6&#34;}},&#34;content&#34;:[{&#34;type&#34;:&#34;text&#34;,&#34;text&#34;:&#34;input schema validation failed: \u003croot\u003e: additional properties &#39;maxCost&#39; not allowed&#34;}],&#34;isError&#34;:true}&#xA;  stderr:   time=2027-01-02T18:46:53.560Z level=WARN msg=&#34;few tasks finish with so low a limit&#34; maxIterations=3&#xA;  to run it again: /tmp/a/retake eval agent/mcp-task.txtar&#xA;</failure>
  </testcase>
  <testcase name="agent/nudge" classname="agent" file="agent/nudge.txtar" time="0.575"></testcase>
  <testcase name="agent/parallel-edits" classname="agent" file="agent/parallel-edits.txtar" time="0.239"></testcase>
  <testcase name="agent/parallel-reads" classname="agent" file="agent/parallel-reads.txtar" time="0.122"></testcase>
  <testcase name="agent/progress" classname="agent" file="agent/progress.txtar" time="0.110"></testcase>
  <testcase name="agent/read-file" classname="agent" file="agent/read-file.txtar" time="0.273"></testcase>
  <testcase name="agent/reasoning-effort" classname="agent" file="agent/reasoning-effort.txtar" time="0.363"></testcase>
  <testcase name="agent/reasoning-returned" classname="agent" file="agent/reasoning-returned.txtar" time="0.083"></testcase>
  <testcase name="agent/repair-project" classname="agent" file="agent/repair-project.txtar" time="0.161"></testcase>
  <testcase name="agent/repeated-calls" classname="agent" file="agent/repeated-calls.txtar" time="0.090"></testcase>
  <testcase name="agent/result-is-enough" classname="agent" file="agent/result-is-enough.txtar" time="0.229"></testcase>
  <testcase name="agent/save-during-command" classname="agent" file="agent/save-during-command.txtar" time="0.341"></testcase>
  <testcase name="agent/search-content" classname="agent" file="agent/search-content.txtar" time="0.111"></testcase>
  <testcase name="agent/search-limit" classname="agent" file="agent/search-limit.txtar" time="0.082"></testcase>
  <testcase name="agent/stale-write" classname="agent" file="agent/stale-write.txtar" time="0.768"></testcase>
  <testcase name="agent/task-bounds" classname="agent" file="agent/task-bounds.txtar" time="0.198"></testcase>
  <testcase name="agent/time-limit" classname="agent" file="agent/time-limit.txtar" time="3.063"></testcase>
  <testcase name="agent/timeout-in-command" classname="agent" file="agent/timeout-in-command.txtar" time="1.543"></testcase>
  <testcase name="agent/timeout-in-request" classname="agent" file="agent/timeout-in-request.txtar" time="1.528"></testcase>
  <testcase name="agent/token-limit" classname="agent" file="agent/token-limit.txtar" time="0.056"></testcase>
  <testcase name="agent/undo-and-git" classname="agent" file="agent/undo-and-git.txtar" time="0.176"></testcase>
  <testcase name="agent/undo-odd-trees" classname="agent" file="agent/undo-odd-trees.txtar" time="0.242"></testcase>
  <testcase name="agent/undo-unconfined" classname="agent" file="agent/undo-unconfined.txtar" time="0.068"></testcase>
  <testcase name="agent/unseen-content" classname="agent" file="agent/unseen-content.txtar" time="0.122"></testcase>
  <testcase name="agent/verify-at-limit" classname="agent" file="agent/verify-at-limit.txtar" time="2.217"></testcase>
  <testcase name="agent/verify-cannot-start" classname="agent" file="agent/verify-cannot-start.txtar" time="0.896"></testcase>
  <testcase name="agent/verify" classname="agent" file="agent/verify.txtar" time="0.155"></testcase>
  <testcase name="sandbox/command-chain" classname="sandbox" file="sandbox/command-chain.txtar" time="0.086"></testcase>
  <testcase name="sandbox/command-env" classname="sandbox" file="sandbox/command-env.txtar" time="0.073"></testcase>
  <testcase name="sandbox/command-list" classname="sandbox" file="sandbox/command-list.txtar" time="0.104"></testcase>
  <testcase name="sandbox/command-redirect" classname="sandbox" file="sandbox/command-redirect.txtar" time="0.111"></testcase>
  <testcase name="sandbox/command-substitution" classname="sandbox" file="sandbox/command-substitution.txtar" time="0.072"></testcase>
  <testcase name="sandbox/committed-secrets" classname="sandbox" file="sandbox/committed-secrets.txtar" time="0.231"></testcase>
  <testcase name="sandbox/env-secrets" classname="sandbox" file="sandbox/env-secrets.txtar" time="0.100"></testcase>
  <testcase name="sandbox/environment" classname="sandbox" file="sandbox/environment.txtar" time="0.044"></testcase>
  <testcase name="sandbox/git-settings" classname="sandbox" file="sandbox/git-settings.txtar" time="0.049"></testcase>
  <testcase name="sandbox/git-write" classname="sandbox" file="sandbox/git-write.txtar" time="0.178"></testcase>
  <testcase name="sandbox/hard-links" classname="sandbox" file="sandbox/hard-links.txtar" time="0.037"></testcase>
  <testcase name="sandbox/judge-out-of-reach" classname="sandbox" file="sandbox/judge-out-of-reach.txtar" time="0.111"></testcase>
  <testcase name="sandbox/keys-in-output" classname="sandbox" file="sandbox/keys-in-output.txtar" time="0.091"></testcase>
  <testcase name="sandbox/keys-in-settings" classname="sandbox" file="sandbox/keys-in-settings.txtar" time="0.063"></testcase>
  <testcase name="sandbox/landlock-level" classname="sandbox" file="sandbox/landlock-level.txtar" time="1.125"></testcase>
  <testcase name="sandbox/monorepo" classname="sandbox" file="sandbox/monorepo.txtar" time="0.053"></testcase>
  <testcase name="sandbox/mounts-level" classname="sandbox" file="sandbox/mounts-level.txtar" time="0.253"></testcase>
  <testcase name="sandbox/network" classname="sandbox" file="sandbox/network.txtar" time="0.162"></testcase>
  <testcase name="sandbox/off" classname="sandbox" file="sandbox/off.txtar" time="0.060"></testcase>
  <testcase name="sandbox/orphans" classname="sandbox" file="sandbox/orphans.txtar" time="1.521"></testcase>
  <testcase name="sandbox/path-outside" classname="sandbox" file="sandbox/path-outside.txtar" time="0.062"></testcase>
  <testcase name="sandbox/private-tmp" classname="sandbox" file="sandbox/private-tmp.txtar" time="0.200"></testcase>
  <testcase name="sandbox/read-outside" classname="sandbox" file="sandbox/read-outside.txtar" time="0.125"></testcase>
  <testcase name="sandbox/resources" classname="sandbox" file="sandbox/resources.txtar" time="0.991"></testcase>
  <testcase name="sandbox/secret-kinds" classname="sandbox" file="sandbox/secret-kinds.txtar" time="0.203"></testcase>
  <testcase name="sandbox/secret-read" classname="sandbox" file="sandbox/secret-read.txtar" time="0.169"></testcase>
  <testcase name="sandbox/settings-write" classname="sandbox" file="sandbox/settings-write.txtar" time="0.205"></testcase>
  <testcase name="sandbox/shell-files" classname="sandbox" file="sandbox/shell-files.txtar" line="16" time="0.210">
   <failure message="messages.7.content has the wrong value">sandbox/shell-files.txtar:16: messages.7.content has the wrong value&#xA;  &gt; [linux] json messages.7.content contains [read-outside]&#xA;  expected: contains [read-outside]&#xA;  actual:   &#34;Exit code 0\ncat: private.txt: No such file or directory&#34;&#xA;  to run it again: /tmp/a/retake eval sandbox/shell-files.txtar&#xA;</failure>
  </testcase>
  <testcase name="sandbox/shell-git" classname="sandbox" file="sandbox/shell-git.txtar" line="16" time="0.376">
   <failure message="messages.3.content has the wrong value">sandbox/shell-git.txtar:16: messages.3.content has the wrong value&#xA;  &gt; json messages.3.content == &#39;Exit code 0&#39;&#xA;  expected: Exit code 0&#xA;  actual:   &#34;Exit code 0\nsandbox violation [git-write]: .git/objects/bd/93009536360a2d96f2b097ac88b28f1fc8cdb4 is read-only. Leave changes in the working tree; git show HEAD:PATH prints a file as it was. The user can allow this with MINIMAX_ALLOW=git-write.\nsandbox violation [git-write]: .git/objects/78/981922613b2afb6025042ff6bd878ac1994e85 is read-only. Leave changes in the working tree; git show HEAD:PATH prints a file as it was. The user can allow this with MINIMAX_ALLOW=git-write.&#34;&#xA;  to run it again: /tmp/a/retake eval sandbox/shell-git.txtar&#xA;</failure>
  </testcase>
  <testcase name="sandbox/shell-network" classname="sandbox" file="sandbox/shell-network.txtar" time="1.178"></testcase>
  <testcase name="sandbox/shell-secrets" classname="sandbox" file="sandbox/shell-secrets.txtar" time="0.396"></testcase>
  <testcase name="sandbox/shell-unconfined" classname="sandbox" file="sandbox/shell-unconfined.txtar" time="0.109"></testcase>
  <testcase name="sandbox/unconfined" classname="sandbox" file="sandbox/unconfined.txtar" time="0.226"></testcase>
  <testcase name="sandbox/unsaved" classname="sandbox" file="sandbox/unsaved.txtar" time="0.184"></testcase>
  <testcase name="sandbox/write-outside" classname="sandbox" file="sandbox/write-outside.txtar" time="0.198"></testcase>
  <testcase name="server/arguments-validated" classname="server" file="server/arguments-validated.txtar" time="0.059"></testcase>
  <testcase name="server/definitions" classname="server" file="server/definitions.txtar" time="0.045"></testcase>
  <testcase name="server/instructions" classname="server" file="server/instructions.txtar" time="0.048"></testcase>
  <testcase name="server/key-stays-hidden" classname="server" file="server/key-stays-hidden.txtar" time="0.172"></testcase>
  <testcase name="server/loose-arguments" classname="server" file="server/loose-arguments.txtar" time="0.124"></testcase>
  <testcase name="server/no-key" classname="server" file="server/no-key.txtar" time="0.069"></testcase>
  <testcase name="server/protocols" classname="server" file="server/protocols.txtar" time="0.122"></testcase>
  <testcase name="server/raw-messages" classname="server" file="server/raw-messages.txtar" time="0.054"></testcase>
  <testcase name="server/slow-calls" classname="server" file="server/slow-calls.txtar" time="0.066"></testcase>
  <testcase name="server/toolsets" classname="server" file="server/toolsets.txtar" time="0.077"></testcase>
  <testcase name="media/audio-kept" classname="media" file="media/audio-kept.txtar" time="0.101"></testcase>
  <testcase name="media/definitions" classname="media" file="media/definitions.txtar" time="0.022"></testcase>
  <testcase name="media/never-retried" classname="media" file="media/never-retried.txtar" time="0.039"></testcase>
  <testcase name="media/place-lost" classname="media" file="media/place-lost.txtar" time="0.344"></testcase>
  <testcase name="media/refused-before-paying" classname="media" file="media/refused-before-paying.txtar" time="0.020"></testcase>
  <testcase name="media/song" classname="media" file="media/song.txtar" time="0.046"></testcase>
  <testcase name="media/speech" classname="media" file="media/speech.txtar" line="4" time="0.048">
   <failure message="a request is not in the cassette">media/speech.txtar:4: a request is not in the cassette&#xA;  &gt; mcp call minimax_tts text=&#39;Good morning.&#39; outputFile=audio/new/morning.mp3&#xA;  request 1 (POST /v1/t2a_v2) is not in cassette media/speech: the nearest is entry 1, which first differs at voice_setting.voice_id&#xA;    recorded: &#34;male-qn-qingse&#34;&#xA;    sent:     &#34;English_expressive_narrator&#34;&#xA;    if it varies from run to run, add to retake.yaml: ignore: [&#39;voice_setting.voice_id&#39;]&#xA;  to record again:            retake record media/speech.txtar&#xA;  to keep the old responses:  retake eval --update media/speech.txtar&#xA;  to run it again: /tmp/a/retake eval media/speech.txtar&#xA;</failure>
  </testcase>
  <testcase name="media/text-file-kept" classname="media" file="media/text-file-kept.txtar" time="0.051"></testcase>
  <testcase name="media/video-killed" classname="media" file="media/video-killed.txtar" time="0.068"></testcase>
  <testcase name="media/video-picked-up" classname="media" file="media/video-picked-up.txtar" time="0.178"></testcase>
  <testcase name="media/video-saved" classname="media" file="media/video-saved.txtar" time="0.098"></testcase>
  <testcase name="media/video-started" classname="media" file="media/video-started.txtar" time="0.058"></testcase>
  <system-out>841 checks in 10.48 s; 484704 tokens metered, at least $0.087298 (cost unknown for 29 requests)&#xA;Network: sealed&#xA;Cassettes: 4 synthetic&#xA;Coverage: tools 8/16, inner tools 12/12, Paperclip tools 0/9, sandbox rules 17/18, rules of the mounts level 1/1, prices 6/23&#xA;  tools not covered: get_minimax_trajectory, list_minimax_sessions, minimax_generate_code, minimax_plan, minimax_session_tracker, minimax_understand_image, minimax_web_search, show_minimax_trajectory&#xA;  Paperclip tools not covered: add_comment, create_sub_issue, get_issue, hire_agent, list_comments, list_issues, load_skill, request_approval, update_issue_status&#xA;  sandbox rules not covered: private-url&#xA;  prices not covered: MiniMax-M2, MiniMax-M2 cache, MiniMax-M2.1, MiniMax-M2.1 cache, MiniMax-M2.1-highspeed, MiniMax-M2.1-highspeed cache, MiniMax-M2.5, MiniMax-M2.5 cache, MiniMax-M2.5-highspeed, MiniMax-M2.5-highspeed cache and 7 more</system-out>
 </testsuite>
</testsuites>
