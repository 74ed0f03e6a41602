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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-0yme2RMYJzHeJQGjgW1SdQPZ8AE"]}
      body: '{"id":"0e11da62-a510-4d2c-a297-93362aab0f24","companyId":"6e590f8d-54de-4bd9-a5ea-c6eac306676c","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:46:51.868Z","updatedAt":"2027-01-02T09:46:52.128Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"0e11da62-a510-4d2c-a297-93362aab0f24","companyId":"6e590f8d-54de-4bd9-a5ea-c6eac306676c","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"f7d55a3f-83be-4673-bd5f-ce4bbc8dc41e","companyId":"6e590f8d-54de-4bd9-a5ea-c6eac306676c","principalType":"agent","principalId":"0e11da62-a510-4d2c-a297-93362aab0f24","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:46:51.873Z","updatedAt":"2027-01-02T09:46:51.873Z"},"grants":[{"id":"7e7d1a92-ac2a-4d0e-9aa4-0b79d0a67def","companyId":"6e590f8d-54de-4bd9-a5ea-c6eac306676c","principalType":"agent","principalId":"0e11da62-a510-4d2c-a297-93362aab0f24","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:46:51.875Z","updatedAt":"2027-01-02T09:46:51.875Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/SKI-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"IkAC6-nrrnyFsRASQB4w41ljryIuFvor6IgA-BtyABQ"]}
      body: '{"id":"686617a1-583c-44ea-a2c1-4d0c0f49433b","companyId":"6e590f8d-54de-4bd9-a5ea-c6eac306676c","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"0e11da62-a510-4d2c-a297-93362aab0f24","assigneeUserId":null,"checkoutRunId":"d0338058-3253-463a-b757-c6c22ec7a97e","executionRunId":"d0338058-3253-463a-b757-c6c22ec7a97e","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:51.983Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"SKI-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"6238180b-8f9c-4d8c-9778-09cc0592cbb5","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:51.991Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:51.889Z","updatedAt":"2027-01-02T09:46:51.991Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/686617a1-583c-44ea-a2c1-4d0c0f49433b/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/686617a1-583c-44ea-a2c1-4d0c0f49433b/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/6e590f8d-54de-4bd9-a5ea-c6eac306676c/issues?limit=101&offset=0&parentId=686617a1-583c-44ea-a2c1-4d0c0f49433b&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/686617a1-583c-44ea-a2c1-4d0c0f49433b
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"IkAC6-nrrnyFsRASQB4w41ljryIuFvor6IgA-BtyABQ"]}
      body: '{"id":"686617a1-583c-44ea-a2c1-4d0c0f49433b","companyId":"6e590f8d-54de-4bd9-a5ea-c6eac306676c","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"0e11da62-a510-4d2c-a297-93362aab0f24","assigneeUserId":null,"checkoutRunId":"d0338058-3253-463a-b757-c6c22ec7a97e","executionRunId":"d0338058-3253-463a-b757-c6c22ec7a97e","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:51.983Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"SKI-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"6238180b-8f9c-4d8c-9778-09cc0592cbb5","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:51.991Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:51.889Z","updatedAt":"2027-01-02T09:46:51.991Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 6
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/686617a1-583c-44ea-a2c1-4d0c0f49433b
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"done","comment":"Welcome aboard."}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"c2f-yGkiezXPX9ltPtCGUM0zOV+Fe/g"]}
      body: '{"id":"686617a1-583c-44ea-a2c1-4d0c0f49433b","companyId":"6e590f8d-54de-4bd9-a5ea-c6eac306676c","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"done","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"0e11da62-a510-4d2c-a297-93362aab0f24","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"SKI-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"6238180b-8f9c-4d8c-9778-09cc0592cbb5","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:51.991Z","completedAt":"2027-01-02T09:46:54.081Z","cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:51.889Z","updatedAt":"2027-01-02T09:46:54.081Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"done"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"d0338058-3253-463a-b757-c6c22ec7a97e","to":null},"executionRunId":{"from":"d0338058-3253-463a-b757-c6c22ec7a97e","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:46:51.983Z","to":null},"completedAt":{"from":null,"to":"2027-01-02T09:46:54.081Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"5d5591ad-a6f1-416b-937b-9707399068ee","companyId":"6e590f8d-54de-4bd9-a5ea-c6eac306676c","issueId":"686617a1-583c-44ea-a2c1-4d0c0f49433b","authorAgentId":"0e11da62-a510-4d2c-a297-93362aab0f24","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"d0338058-3253-463a-b757-c6c22ec7a97e","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Welcome aboard.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:46:54.090Z","updatedAt":"2027-01-02T09:46:54.090Z"}}'
