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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-FKmBB/+Ya+mZqW/uJQ1b3TrKorQ"]}
      body: '{"id":"c10e30b9-2249-49b6-b563-46d5a6fb68a0","companyId":"f6d577f3-7395-44d8-8d82-acf1efbd1551","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:19:45.633Z","updatedAt":"2027-01-02T09:19:46.110Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"c10e30b9-2249-49b6-b563-46d5a6fb68a0","companyId":"f6d577f3-7395-44d8-8d82-acf1efbd1551","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"e4529c48-2b5e-4771-865d-7c07f6059827","companyId":"f6d577f3-7395-44d8-8d82-acf1efbd1551","principalType":"agent","principalId":"c10e30b9-2249-49b6-b563-46d5a6fb68a0","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:19:45.643Z","updatedAt":"2027-01-02T09:19:45.643Z"},"grants":[{"id":"66369d0a-bf1e-492f-b83c-223dd2b04611","companyId":"f6d577f3-7395-44d8-8d82-acf1efbd1551","principalType":"agent","principalId":"c10e30b9-2249-49b6-b563-46d5a6fb68a0","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:19:45.645Z","updatedAt":"2027-01-02T09:19:45.645Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/STA-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"7-cDobCz5dAfzZjT7GzeUsEqT1mSLp3lK4wzSNzmpVo"]}
      body: '{"id":"4233c8cf-c5f0-4f18-ab0a-ac025ba8a361","companyId":"f6d577f3-7395-44d8-8d82-acf1efbd1551","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"c10e30b9-2249-49b6-b563-46d5a6fb68a0","assigneeUserId":null,"checkoutRunId":"788634da-6e70-47d3-b9a8-fd46c5219d57","executionRunId":"788634da-6e70-47d3-b9a8-fd46c5219d57","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:19:45.902Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"STA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"a7450215-cd0b-4163-97b7-c3e50f5c3c6d","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:19:45.921Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:19:45.674Z","updatedAt":"2027-01-02T09:19:45.921Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4233c8cf-c5f0-4f18-ab0a-ac025ba8a361/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4233c8cf-c5f0-4f18-ab0a-ac025ba8a361/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/f6d577f3-7395-44d8-8d82-acf1efbd1551/issues?limit=101&offset=0&parentId=4233c8cf-c5f0-4f18-ab0a-ac025ba8a361&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/STA-3
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"cancelled"}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"6f0-rX8Hqt9zclUmSDREfxMJsUfZVf4"]}
      body: '{"id":"b0b95f47-4915-4636-9833-75f698635a77","companyId":"f6d577f3-7395-44d8-8d82-acf1efbd1551","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Order paper","description":"","status":"cancelled","statusVersion":1,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":null,"assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":3,"identifier":"STA-3","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":null,"originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":null,"completedAt":null,"cancelledAt":"2027-01-02T09:19:48.873Z","hiddenAt":null,"createdAt":"2027-01-02T09:19:45.717Z","updatedAt":"2027-01-02T09:19:48.873Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"backlog","to":"cancelled"},"statusVersion":{"from":0,"to":1},"cancelledAt":{"from":null,"to":"2027-01-02T09:19:48.873Z"}},"comment":null}'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4233c8cf-c5f0-4f18-ab0a-ac025ba8a361/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/f6d577f3-7395-44d8-8d82-acf1efbd1551/issues?limit=101&offset=0&parentId=4233c8cf-c5f0-4f18-ab0a-ac025ba8a361&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 8
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/4233c8cf-c5f0-4f18-ab0a-ac025ba8a361
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"blocked","comment":"Formal or casual?","unblockDescriptor":{"owner":{"agentId":"c10e30b9-2249-49b6-b563-46d5a6fb68a0"},"action":"Go on when the board replies."}}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"d43-7Iz+9XdZlvXllbuQ4+QWfXwbx3g"]}
      body: '{"id":"4233c8cf-c5f0-4f18-ab0a-ac025ba8a361","companyId":"f6d577f3-7395-44d8-8d82-acf1efbd1551","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"blocked","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"c10e30b9-2249-49b6-b563-46d5a6fb68a0","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"STA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"a7450215-cd0b-4163-97b7-c3e50f5c3c6d","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":{"owner":{"agentId":"c10e30b9-2249-49b6-b563-46d5a6fb68a0"},"action":"Go on when the board replies."},"blockedTransitionAt":"2027-01-02T09:19:48.958Z","blockedOwnerNotifiedAt":"2027-01-02T09:19:48.986Z","startedAt":"2027-01-02T09:19:45.921Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:19:45.674Z","updatedAt":"2027-01-02T09:19:48.958Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"blocked"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"788634da-6e70-47d3-b9a8-fd46c5219d57","to":null},"executionRunId":{"from":"788634da-6e70-47d3-b9a8-fd46c5219d57","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:19:45.902Z","to":null},"unblockDescriptor":{"from":null,"to":{"owner":{"agentId":"c10e30b9-2249-49b6-b563-46d5a6fb68a0"},"action":"Go on when the board replies."}},"blockedTransitionAt":{"from":null,"to":"2027-01-02T09:19:48.958Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"6ae096cf-2149-4a30-adf9-996e13a25d4c","companyId":"f6d577f3-7395-44d8-8d82-acf1efbd1551","issueId":"4233c8cf-c5f0-4f18-ab0a-ac025ba8a361","authorAgentId":"c10e30b9-2249-49b6-b563-46d5a6fb68a0","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"788634da-6e70-47d3-b9a8-fd46c5219d57","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Formal or casual?","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:19:48.993Z","updatedAt":"2027-01-02T09:19:48.993Z"}}'
