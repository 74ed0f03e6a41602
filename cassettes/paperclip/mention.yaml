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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-6pRgM/zMpcBxI68KBf/rd96MuMg"]}
      body: '{"id":"e48fb1c0-6180-4c0f-864e-77300621c879","companyId":"78d1c5c8-fc6c-4541-9955-708680fd5ad2","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:15:00.869Z","updatedAt":"2027-01-02T09:15:01.247Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"e48fb1c0-6180-4c0f-864e-77300621c879","companyId":"78d1c5c8-fc6c-4541-9955-708680fd5ad2","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"b43a5eea-ae91-440b-93ca-b9b818578e3e","companyId":"78d1c5c8-fc6c-4541-9955-708680fd5ad2","principalType":"agent","principalId":"e48fb1c0-6180-4c0f-864e-77300621c879","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:15:00.879Z","updatedAt":"2027-01-02T09:15:00.879Z"},"grants":[{"id":"f369eefb-f067-4aca-be97-250acc12d67c","companyId":"78d1c5c8-fc6c-4541-9955-708680fd5ad2","principalType":"agent","principalId":"e48fb1c0-6180-4c0f-864e-77300621c879","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:15:00.882Z","updatedAt":"2027-01-02T09:15:00.882Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/MEN-2
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"ZP0Mq0UYplDXlIbvpkeIFK00unTH0GPmDHM2CxUuOt0"]}
      body: '{"id":"11d6283d-71f5-47a1-b935-a25abfe23f49","companyId":"78d1c5c8-fc6c-4541-9955-708680fd5ad2","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Choose a logo","description":"Round or square?","status":"todo","statusVersion":0,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":null,"assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":2,"identifier":"MEN-2","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"0a9d2337-c745-40ef-bc57-ad5582808c32","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":null,"completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:00.913Z","updatedAt":"2027-01-02T09:15:00.975Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/11d6283d-71f5-47a1-b935-a25abfe23f49/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"Uug4d03qJLtVLuEDYxMVbXeuE-PsKKrtuZAKvsGL-Qs"]}
      body: '[{"id":"146cc0b5-3e8e-455e-865e-2444fcbba9ad","companyId":"78d1c5c8-fc6c-4541-9955-708680fd5ad2","issueId":"11d6283d-71f5-47a1-b935-a25abfe23f49","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"[@Mini](agent://e48fb1c0-6180-4c0f-864e-77300621c879) what do you think?","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:15:00.973Z","updatedAt":"2027-01-02T09:15:00.973Z"},{"id":"19833069-b47f-4c9b-9fbf-e58c6daba9f8","companyId":"78d1c5c8-fc6c-4541-9955-708680fd5ad2","issueId":"11d6283d-71f5-47a1-b935-a25abfe23f49","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Decide by Friday.","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:15:00.956Z","updatedAt":"2027-01-02T09:15:00.956Z"},{"id":"45691b1c-bc69-4d88-b0bd-9f0fdf3fd729","companyId":"78d1c5c8-fc6c-4541-9955-708680fd5ad2","issueId":"11d6283d-71f5-47a1-b935-a25abfe23f49","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Square prints better.","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:15:00.945Z","updatedAt":"2027-01-02T09:15:00.945Z"},{"id":"1977b128-3b9e-4bd2-b9e1-9e2cc06a9a9e","companyId":"78d1c5c8-fc6c-4541-9955-708680fd5ad2","issueId":"11d6283d-71f5-47a1-b935-a25abfe23f49","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Round is friendlier.","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:15:00.934Z","updatedAt":"2027-01-02T09:15:00.934Z"}]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/11d6283d-71f5-47a1-b935-a25abfe23f49/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/78d1c5c8-fc6c-4541-9955-708680fd5ad2/issues?limit=101&offset=0&parentId=11d6283d-71f5-47a1-b935-a25abfe23f49&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/11d6283d-71f5-47a1-b935-a25abfe23f49/comments
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"Round."}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"383-qvfKghc94wIbu9laIKD/uwusPFw"]}
      body: '{"id":"bcb2fccb-c421-4f00-b171-09d8cfa593b4","companyId":"78d1c5c8-fc6c-4541-9955-708680fd5ad2","issueId":"11d6283d-71f5-47a1-b935-a25abfe23f49","authorAgentId":"e48fb1c0-6180-4c0f-864e-77300621c879","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"b41dca29-0cac-4070-bb90-9f4ee9c5e883","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Round.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_company_agent","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_company_agent"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:15:04.699Z","updatedAt":"2027-01-02T09:15:04.699Z"}'
