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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-lbB/lBjc5PfCd3KIQKbd4NwIdkQ"]}
      body: '{"id":"abd7764c-5e1a-4443-a808-ca4dab6b0edb","companyId":"b0aad899-4453-42d2-a1e7-1ed68b8d3a67","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:15:16.476Z","updatedAt":"2027-01-02T09:15:16.821Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"abd7764c-5e1a-4443-a808-ca4dab6b0edb","companyId":"b0aad899-4453-42d2-a1e7-1ed68b8d3a67","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"c863399b-bbde-4be6-ad5e-42f42e0c34b4","companyId":"b0aad899-4453-42d2-a1e7-1ed68b8d3a67","principalType":"agent","principalId":"abd7764c-5e1a-4443-a808-ca4dab6b0edb","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:15:16.480Z","updatedAt":"2027-01-02T09:15:16.480Z"},"grants":[{"id":"e12b03c0-5eef-413d-9335-048755317fea","companyId":"b0aad899-4453-42d2-a1e7-1ed68b8d3a67","principalType":"agent","principalId":"abd7764c-5e1a-4443-a808-ca4dab6b0edb","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:15:16.481Z","updatedAt":"2027-01-02T09:15:16.481Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/SKI-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"bkSrWIm2TmujGYzRpNxGTmhpJzaBKIxuM-pY1MQv2Q8"]}
      body: '{"id":"a44fcf76-42fd-4e9b-b9f2-4c329dd6390e","companyId":"b0aad899-4453-42d2-a1e7-1ed68b8d3a67","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"abd7764c-5e1a-4443-a808-ca4dab6b0edb","assigneeUserId":null,"checkoutRunId":"2e20e3bc-7a5a-4d14-ae03-c9de49324ac7","executionRunId":"2e20e3bc-7a5a-4d14-ae03-c9de49324ac7","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:15:16.644Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"SKI-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"91fb14cb-5f58-49c6-93c9-7a60e5eda6be","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:15:16.653Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:16.494Z","updatedAt":"2027-01-02T09:15:16.653Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/a44fcf76-42fd-4e9b-b9f2-4c329dd6390e/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/a44fcf76-42fd-4e9b-b9f2-4c329dd6390e/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/b0aad899-4453-42d2-a1e7-1ed68b8d3a67/issues?limit=101&offset=0&parentId=a44fcf76-42fd-4e9b-b9f2-4c329dd6390e&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/a44fcf76-42fd-4e9b-b9f2-4c329dd6390e
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"done","comment":"Welcome aboard."}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"c2f-dXZaLlBdhv48LWDtVJ4tmVA4XOM"]}
      body: '{"id":"a44fcf76-42fd-4e9b-b9f2-4c329dd6390e","companyId":"b0aad899-4453-42d2-a1e7-1ed68b8d3a67","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"done","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"abd7764c-5e1a-4443-a808-ca4dab6b0edb","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"SKI-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"91fb14cb-5f58-49c6-93c9-7a60e5eda6be","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:15:16.653Z","completedAt":"2027-01-02T09:15:19.684Z","cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:16.494Z","updatedAt":"2027-01-02T09:15:19.684Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"done"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"2e20e3bc-7a5a-4d14-ae03-c9de49324ac7","to":null},"executionRunId":{"from":"2e20e3bc-7a5a-4d14-ae03-c9de49324ac7","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:15:16.644Z","to":null},"completedAt":{"from":null,"to":"2027-01-02T09:15:19.684Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"9ddbcbb0-3e7b-4666-b34c-7669b9ff4f2f","companyId":"b0aad899-4453-42d2-a1e7-1ed68b8d3a67","issueId":"a44fcf76-42fd-4e9b-b9f2-4c329dd6390e","authorAgentId":"abd7764c-5e1a-4443-a808-ca4dab6b0edb","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"2e20e3bc-7a5a-4d14-ae03-c9de49324ac7","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Welcome aboard.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:15:19.696Z","updatedAt":"2027-01-02T09:15:19.696Z"}}'
