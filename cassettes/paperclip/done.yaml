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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-bql7UCTCQ3VUhbKtfgqsvsMLBV4"]}
      body: '{"id":"3a9c57d6-bd7c-4488-97e7-4058f03c6c54","companyId":"dbfb08c3-5cc4-44fa-9513-9cd1d3dc8947","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:14:32.229Z","updatedAt":"2027-01-02T09:14:32.701Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"3a9c57d6-bd7c-4488-97e7-4058f03c6c54","companyId":"dbfb08c3-5cc4-44fa-9513-9cd1d3dc8947","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"964f30c8-cc06-4c4e-8e69-06ae104fb2c7","companyId":"dbfb08c3-5cc4-44fa-9513-9cd1d3dc8947","principalType":"agent","principalId":"3a9c57d6-bd7c-4488-97e7-4058f03c6c54","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:14:32.247Z","updatedAt":"2027-01-02T09:14:32.247Z"},"grants":[{"id":"feda8117-c35f-4e5a-9ffe-3e8e9ee6237c","companyId":"dbfb08c3-5cc4-44fa-9513-9cd1d3dc8947","principalType":"agent","principalId":"3a9c57d6-bd7c-4488-97e7-4058f03c6c54","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:14:32.252Z","updatedAt":"2027-01-02T09:14:32.252Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/DON-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"Mm-uAtJBfyVtp3T2jk410xq1gtj_TbBJxwMms2KB9II"]}
      body: '{"id":"af36b166-d9c3-48bf-9a97-abef2e57bb7e","companyId":"dbfb08c3-5cc4-44fa-9513-9cd1d3dc8947","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"3a9c57d6-bd7c-4488-97e7-4058f03c6c54","assigneeUserId":null,"checkoutRunId":"4ad5f9e2-c465-45a5-b9ce-b6c4a1dca417","executionRunId":"4ad5f9e2-c465-45a5-b9ce-b6c4a1dca417","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:14:32.545Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"DON-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"ee7eca5a-a448-490a-b961-c1d57e17f68b","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:32.554Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:32.294Z","updatedAt":"2027-01-02T09:14:32.554Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/af36b166-d9c3-48bf-9a97-abef2e57bb7e/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/af36b166-d9c3-48bf-9a97-abef2e57bb7e/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/dbfb08c3-5cc4-44fa-9513-9cd1d3dc8947/issues?limit=101&offset=0&parentId=af36b166-d9c3-48bf-9a97-abef2e57bb7e&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/af36b166-d9c3-48bf-9a97-abef2e57bb7e
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"done","comment":"Welcome aboard."}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"c2f-7339KE8IQ1JkA14SX2DMGJ/Ti4A"]}
      body: '{"id":"af36b166-d9c3-48bf-9a97-abef2e57bb7e","companyId":"dbfb08c3-5cc4-44fa-9513-9cd1d3dc8947","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"done","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"3a9c57d6-bd7c-4488-97e7-4058f03c6c54","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"DON-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"ee7eca5a-a448-490a-b961-c1d57e17f68b","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:32.554Z","completedAt":"2027-01-02T09:14:35.373Z","cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:32.294Z","updatedAt":"2027-01-02T09:14:35.373Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"done"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"4ad5f9e2-c465-45a5-b9ce-b6c4a1dca417","to":null},"executionRunId":{"from":"4ad5f9e2-c465-45a5-b9ce-b6c4a1dca417","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:14:32.545Z","to":null},"completedAt":{"from":null,"to":"2027-01-02T09:14:35.373Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"ad800bcf-1b1e-452c-9f2c-0a047ffe72ba","companyId":"dbfb08c3-5cc4-44fa-9513-9cd1d3dc8947","issueId":"af36b166-d9c3-48bf-9a97-abef2e57bb7e","authorAgentId":"3a9c57d6-bd7c-4488-97e7-4058f03c6c54","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"4ad5f9e2-c465-45a5-b9ce-b6c4a1dca417","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Welcome aboard.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:35.391Z","updatedAt":"2027-01-02T09:14:35.391Z"}}'
