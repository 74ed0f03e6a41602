version: 2
retake: 2
provenance:
  kind: live
  host: 127.0.0.1:3100
  date: "2027-01-02"
interactions:
  - id: 0
    request:
      method: GET
      url: http://127.0.0.1:3100/api/agents/me
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-TE/Q/fKSOrk/St4cnb+9jeynKX0"]}
      body: '{"id":"8d1ee887-6707-448c-9596-34482a852299","companyId":"33d4a52c-99f5-4636-a18c-2bd3ba249976","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T13:07:34.739Z","updatedAt":"2027-01-02T13:07:37.036Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"8d1ee887-6707-448c-9596-34482a852299","companyId":"33d4a52c-99f5-4636-a18c-2bd3ba249976","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"87d1c658-315b-4e77-ae39-466c56fef5a1","companyId":"33d4a52c-99f5-4636-a18c-2bd3ba249976","principalType":"agent","principalId":"8d1ee887-6707-448c-9596-34482a852299","status":"active","membershipRole":"member","createdAt":"2027-01-02T13:07:34.745Z","updatedAt":"2027-01-02T13:07:34.745Z"},"grants":[{"id":"92e68402-b79c-48a5-b643-e2efcad2fc59","companyId":"33d4a52c-99f5-4636-a18c-2bd3ba249976","principalType":"agent","principalId":"8d1ee887-6707-448c-9596-34482a852299","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T13:07:34.746Z","updatedAt":"2027-01-02T13:07:34.746Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/agents/me/inbox-lite
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["343"], Content-Type: [application/json; charset=utf-8], Etag: [W/"157-D51yAVAb7sAMpmKmpGuwxk+4R4k"]}
      body: '[{"id":"6166f009-606f-41d7-ae4a-8e337557a60a","identifier":"TIM-1","title":"Write a greeting","status":"todo","priority":"medium","projectId":null,"goalId":null,"parentId":null,"updatedAt":"2027-01-02T13:07:34.854Z","activeRun":null,"activeRecoveryAction":null,"dependencyReady":true,"unresolvedBlockerCount":0,"unresolvedBlockerIssueIds":[]}]'
  - id: 2
    request:
      method: POST
      url: http://127.0.0.1:3100/api/agents/8d1ee887-6707-448c-9596-34482a852299/wakeup
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"source":"on_demand","payload":{"issueId":"6166f009-606f-41d7-ae4a-8e337557a60a"}}'
    response:
      code: 202
      headers: {Content-Length: ["2165"], Content-Type: [application/json; charset=utf-8], Etag: [W/"875-jXAZMrvUUt3Xujngwd2TxT2IW1g"]}
      body: '{"id":"05416937-c4b1-44fc-9c29-f07f1bf2c435","companyId":"33d4a52c-99f5-4636-a18c-2bd3ba249976","agentId":"8d1ee887-6707-448c-9596-34482a852299","invocationSource":"on_demand","triggerDetail":"manual","status":"queued","responsibleUserId":"local-board","activeIdentityContextId":null,"startedAt":null,"finishedAt":null,"executionControlDeadlineAt":null,"executionStatusDeliveryId":null,"error":null,"wakeupRequestId":"c3cfc849-ca7b-4e07-a071-d5663f588efe","exitCode":null,"signal":null,"usageJson":null,"resultJson":null,"runtimeMode":"legacy","runtimeModeResolverVersion":null,"runtimeModeReason":null,"runtimeModeResolvedAt":null,"runnerProfileJson":null,"runnerInstanceId":null,"nativeSessionId":null,"nativeIssueId":null,"driverKind":null,"driverVersion":null,"completionContractId":null,"completionContractSha256":null,"nextEventSeq":1,"nativePhase":null,"nativePhaseUpdatedAt":null,"sessionIdBefore":null,"sessionIdAfter":null,"logStore":null,"logRef":null,"logBytes":null,"logSha256":null,"logCompressed":false,"stdoutExcerpt":null,"stderrExcerpt":null,"errorCode":null,"externalRunId":null,"controllerBootId":null,"controllerLeaseExpiresAt":null,"executionStage":null,"processPid":null,"processGroupId":null,"processStartedAt":null,"lastOutputAt":null,"lastOutputSeq":0,"lastOutputStream":null,"lastOutputBytes":null,"retryOfRunId":null,"processLossRetryCount":0,"scheduledRetryAt":null,"scheduledRetryAttempt":0,"scheduledRetryReason":null,"issueCommentStatus":"not_applicable","issueCommentSatisfiedByCommentId":null,"issueCommentRetryQueuedAt":null,"livenessState":null,"livenessReason":null,"continuationAttempt":0,"lastUsefulActionAt":null,"nextAction":null,"contextSnapshot":{"taskId":"6166f009-606f-41d7-ae4a-8e337557a60a","actorId":"8d1ee887-6707-448c-9596-34482a852299","issueId":"6166f009-606f-41d7-ae4a-8e337557a60a","taskKey":"6166f009-606f-41d7-ae4a-8e337557a60a","wakeSource":"on_demand","triggeredBy":"agent","forceFreshSession":false,"responsibleUserId":"local-board","wakeTriggerDetail":"manual","originIdentityContextId":"2e1dbc68-9d7a-41d5-b578-416b2e83a6d7"},"createdAt":"2027-01-02T13:07:38.983Z","updatedAt":"2027-01-02T13:07:38.983Z"}'
