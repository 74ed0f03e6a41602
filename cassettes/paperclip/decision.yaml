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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-Ap5ENPCggcPIXAmO9Eizt11If1A"]}
      body: '{"id":"6de3d7c6-98a9-492b-9ac8-257fff89c1e3","companyId":"32ff85d7-88b2-4ca4-818e-5ab0db2fb02c","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:14:29.059Z","updatedAt":"2027-01-02T09:14:29.623Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"6de3d7c6-98a9-492b-9ac8-257fff89c1e3","companyId":"32ff85d7-88b2-4ca4-818e-5ab0db2fb02c","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"9e7ca3fe-b53c-46d9-9db1-a349e9136869","companyId":"32ff85d7-88b2-4ca4-818e-5ab0db2fb02c","principalType":"agent","principalId":"6de3d7c6-98a9-492b-9ac8-257fff89c1e3","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:14:29.071Z","updatedAt":"2027-01-02T09:14:29.071Z"},"grants":[{"id":"4f57c124-e759-4aa2-be1b-5e30667bd3a4","companyId":"32ff85d7-88b2-4ca4-818e-5ab0db2fb02c","principalType":"agent","principalId":"6de3d7c6-98a9-492b-9ac8-257fff89c1e3","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:14:29.079Z","updatedAt":"2027-01-02T09:14:29.079Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/DEC-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"IBygIqNmrFo-XTJdA2bT1uCgk88B5yoM6MOirQSQIAQ"]}
      body: '{"id":"1e3ab6bc-2041-4eb4-8182-3c500f4800d0","companyId":"32ff85d7-88b2-4ca4-818e-5ab0db2fb02c","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"6de3d7c6-98a9-492b-9ac8-257fff89c1e3","assigneeUserId":null,"checkoutRunId":"595f8a41-5da4-46c0-aecd-d65466a298eb","executionRunId":"595f8a41-5da4-46c0-aecd-d65466a298eb","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:14:29.396Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"DEC-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"14d44be6-196b-4d84-b017-13a2c23bd04c","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:29.418Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:29.147Z","updatedAt":"2027-01-02T09:14:29.418Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/1e3ab6bc-2041-4eb4-8182-3c500f4800d0/checkout
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"agentId":"6de3d7c6-98a9-492b-9ac8-257fff89c1e3","expectedStatuses":["todo","in_progress","in_review","blocked"]}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"70d-plXp2c3Fnruiy6JEPf1s8AwjW0I"]}
      body: '{"id":"1e3ab6bc-2041-4eb4-8182-3c500f4800d0","companyId":"32ff85d7-88b2-4ca4-818e-5ab0db2fb02c","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"6de3d7c6-98a9-492b-9ac8-257fff89c1e3","assigneeUserId":null,"checkoutRunId":"595f8a41-5da4-46c0-aecd-d65466a298eb","executionRunId":"595f8a41-5da4-46c0-aecd-d65466a298eb","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:14:29.396Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"DEC-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"14d44be6-196b-4d84-b017-13a2c23bd04c","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:32.025Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:29.147Z","updatedAt":"2027-01-02T09:14:32.025Z","labels":[],"labelIds":[],"watchdog":null}'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/1e3ab6bc-2041-4eb4-8182-3c500f4800d0/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"E7jMvduoZQ3OUqptSJl5y-e4FHCUBH1uztgLUwjRoY4"']}
      body: '[{"id":"bc34386e-d00d-4eb4-9349-7d2c374c4acf","companyId":"32ff85d7-88b2-4ca4-818e-5ab0db2fb02c","issueId":"1e3ab6bc-2041-4eb4-8182-3c500f4800d0","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Keep it short.","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:29.299Z","updatedAt":"2027-01-02T09:14:29.299Z"}]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/1e3ab6bc-2041-4eb4-8182-3c500f4800d0/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"uv7nRKopwbuKyVIH7xagD-KeBlqGPsBFeoFpb5tuClU"']}
      body: '[{"id":"1f09626f-6e90-41e0-be86-41a434fe9e4f","companyId":"32ff85d7-88b2-4ca4-818e-5ab0db2fb02c","type":"request_board_approval","requestedByAgentId":null,"requestedByUserId":"local-board","status":"rejected","payload":{"title":"Hire a poet"},"decisionNote":"Write it yourself.","decidedByUserId":"local-board","decidedAt":"2027-01-02T09:14:29.281Z","createdAt":"2027-01-02T09:14:29.271Z","updatedAt":"2027-01-02T09:14:29.281Z"}]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/32ff85d7-88b2-4ca4-818e-5ab0db2fb02c/issues?limit=101&offset=0&parentId=1e3ab6bc-2041-4eb4-8182-3c500f4800d0&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 6
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/1e3ab6bc-2041-4eb4-8182-3c500f4800d0
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"done","comment":"Welcome aboard."}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"c2f-eE/apy0zYzBwZJj8oFTi2op9U9w"]}
      body: '{"id":"1e3ab6bc-2041-4eb4-8182-3c500f4800d0","companyId":"32ff85d7-88b2-4ca4-818e-5ab0db2fb02c","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"done","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"6de3d7c6-98a9-492b-9ac8-257fff89c1e3","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"DEC-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"14d44be6-196b-4d84-b017-13a2c23bd04c","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:32.025Z","completedAt":"2027-01-02T09:14:32.089Z","cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:29.147Z","updatedAt":"2027-01-02T09:14:32.089Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"done"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"595f8a41-5da4-46c0-aecd-d65466a298eb","to":null},"executionRunId":{"from":"595f8a41-5da4-46c0-aecd-d65466a298eb","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:14:29.396Z","to":null},"completedAt":{"from":null,"to":"2027-01-02T09:14:32.089Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"ef07a1c9-ca15-428a-b35f-a66f28e78dce","companyId":"32ff85d7-88b2-4ca4-818e-5ab0db2fb02c","issueId":"1e3ab6bc-2041-4eb4-8182-3c500f4800d0","authorAgentId":"6de3d7c6-98a9-492b-9ac8-257fff89c1e3","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"595f8a41-5da4-46c0-aecd-d65466a298eb","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Welcome aboard.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:32.100Z","updatedAt":"2027-01-02T09:14:32.100Z"}}'
