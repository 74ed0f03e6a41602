version: 2
provenance:
  kind: live
  host: 127.0.0.1:3100
  date: "2027-01-02"
interactions:
  - id: 0
    request:
      method: GET
      url: http://127.0.0.1:3100/api/agents/me
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-SN95QRJfTpeBYjZQCFbpG99HnGM"]}
      body: '{"id":"65dac0c1-421e-4240-8521-6a8f46297536","companyId":"5a5402ad-6e87-4007-b9ef-965dc1c0c6fe","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:15:31.776Z","updatedAt":"2027-01-02T09:15:34.447Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"65dac0c1-421e-4240-8521-6a8f46297536","companyId":"5a5402ad-6e87-4007-b9ef-965dc1c0c6fe","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"ba253198-704b-483b-ae45-49045b69fd9d","companyId":"5a5402ad-6e87-4007-b9ef-965dc1c0c6fe","principalType":"agent","principalId":"65dac0c1-421e-4240-8521-6a8f46297536","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:15:31.784Z","updatedAt":"2027-01-02T09:15:31.784Z"},"grants":[{"id":"6cd2c218-e5b0-4ec9-b760-bb18f91ed9c8","companyId":"5a5402ad-6e87-4007-b9ef-965dc1c0c6fe","principalType":"agent","principalId":"65dac0c1-421e-4240-8521-6a8f46297536","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:15:31.787Z","updatedAt":"2027-01-02T09:15:31.787Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/agents/me/inbox-lite
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"157-L0/87y6MZnv5dcO6tQGABXqMGdg"]}
      body: '[{"id":"d75c359a-b0d0-4494-90fc-517f77e9d583","identifier":"TIM-1","title":"Write a greeting","status":"todo","priority":"medium","projectId":null,"goalId":null,"parentId":null,"updatedAt":"2027-01-02T09:15:32.104Z","activeRun":null,"activeRecoveryAction":null,"dependencyReady":true,"unresolvedBlockerCount":0,"unresolvedBlockerIssueIds":[]}]'
  - id: 2
    request:
      method: POST
      url: http://127.0.0.1:3100/api/agents/65dac0c1-421e-4240-8521-6a8f46297536/wakeup
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"source":"on_demand","payload":{"issueId":"d75c359a-b0d0-4494-90fc-517f77e9d583"}}'
    response:
      code: 202
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"875-+zynselWIerKJ0LHPP6GppGYaaU"]}
      body: '{"id":"a55dbc79-edea-4489-98d0-43e52ef21275","companyId":"5a5402ad-6e87-4007-b9ef-965dc1c0c6fe","agentId":"65dac0c1-421e-4240-8521-6a8f46297536","invocationSource":"on_demand","triggerDetail":"manual","status":"queued","responsibleUserId":"local-board","activeIdentityContextId":null,"startedAt":null,"finishedAt":null,"executionControlDeadlineAt":null,"executionStatusDeliveryId":null,"error":null,"wakeupRequestId":"73fa3077-267a-4111-a17e-6c846451612d","exitCode":null,"signal":null,"usageJson":null,"resultJson":null,"runtimeMode":"legacy","runtimeModeResolverVersion":null,"runtimeModeReason":null,"runtimeModeResolvedAt":null,"runnerProfileJson":null,"runnerInstanceId":null,"nativeSessionId":null,"nativeIssueId":null,"driverKind":null,"driverVersion":null,"completionContractId":null,"completionContractSha256":null,"nextEventSeq":1,"nativePhase":null,"nativePhaseUpdatedAt":null,"sessionIdBefore":null,"sessionIdAfter":null,"logStore":null,"logRef":null,"logBytes":null,"logSha256":null,"logCompressed":false,"stdoutExcerpt":null,"stderrExcerpt":null,"errorCode":null,"externalRunId":null,"controllerBootId":null,"controllerLeaseExpiresAt":null,"executionStage":null,"processPid":null,"processGroupId":null,"processStartedAt":null,"lastOutputAt":null,"lastOutputSeq":0,"lastOutputStream":null,"lastOutputBytes":null,"retryOfRunId":null,"processLossRetryCount":0,"scheduledRetryAt":null,"scheduledRetryAttempt":0,"scheduledRetryReason":null,"issueCommentStatus":"not_applicable","issueCommentSatisfiedByCommentId":null,"issueCommentRetryQueuedAt":null,"livenessState":null,"livenessReason":null,"continuationAttempt":0,"lastUsefulActionAt":null,"nextAction":null,"contextSnapshot":{"taskId":"d75c359a-b0d0-4494-90fc-517f77e9d583","actorId":"65dac0c1-421e-4240-8521-6a8f46297536","issueId":"d75c359a-b0d0-4494-90fc-517f77e9d583","taskKey":"d75c359a-b0d0-4494-90fc-517f77e9d583","wakeSource":"on_demand","triggeredBy":"agent","forceFreshSession":false,"responsibleUserId":"local-board","wakeTriggerDetail":"manual","originIdentityContextId":"b18798f4-ef01-4605-b8c9-a6fd84279f01"},"createdAt":"2027-01-02T09:15:37.003Z","updatedAt":"2027-01-02T09:15:37.003Z"}'
