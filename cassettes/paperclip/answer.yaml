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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-/pFYLnFl9zPBnwTMzIly80GdLaQ"]}
      body: '{"id":"c5e52833-cbe7-4286-909e-c9530a463fa3","companyId":"f47f88a1-021b-47fb-bfe8-283cda86e26e","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:14:09.710Z","updatedAt":"2027-01-02T09:14:10.690Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"c5e52833-cbe7-4286-909e-c9530a463fa3","companyId":"f47f88a1-021b-47fb-bfe8-283cda86e26e","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"fc80bb33-6cdc-4f1a-8216-9cff9907fc36","companyId":"f47f88a1-021b-47fb-bfe8-283cda86e26e","principalType":"agent","principalId":"c5e52833-cbe7-4286-909e-c9530a463fa3","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:14:09.730Z","updatedAt":"2027-01-02T09:14:09.730Z"},"grants":[{"id":"fabfe7e9-87b1-41e7-a081-23cb0438f021","companyId":"f47f88a1-021b-47fb-bfe8-283cda86e26e","principalType":"agent","principalId":"c5e52833-cbe7-4286-909e-c9530a463fa3","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:14:09.732Z","updatedAt":"2027-01-02T09:14:09.732Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ANS-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"wki_OROlyE4tKRNLO-hCbPOJjQeTQjTSWx1GfDYM-H0"]}
      body: '{"id":"005ba01b-bb83-460a-bd20-8c55ec166b38","companyId":"f47f88a1-021b-47fb-bfe8-283cda86e26e","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"c5e52833-cbe7-4286-909e-c9530a463fa3","assigneeUserId":null,"checkoutRunId":"987f311c-66f7-4c3b-9220-43c1d1e23c6a","executionRunId":"987f311c-66f7-4c3b-9220-43c1d1e23c6a","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:14:10.260Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"ANS-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"6eef196f-21a9-4237-b881-63692d229b9c","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:10.328Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:09.785Z","updatedAt":"2027-01-02T09:14:10.328Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/005ba01b-bb83-460a-bd20-8c55ec166b38/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/005ba01b-bb83-460a-bd20-8c55ec166b38/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/f47f88a1-021b-47fb-bfe8-283cda86e26e/issues?limit=101&offset=0&parentId=005ba01b-bb83-460a-bd20-8c55ec166b38&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/005ba01b-bb83-460a-bd20-8c55ec166b38/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/f47f88a1-021b-47fb-bfe8-283cda86e26e/issues?limit=101&offset=0&parentId=005ba01b-bb83-460a-bd20-8c55ec166b38&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 7
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/005ba01b-bb83-460a-bd20-8c55ec166b38/comments
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"Welcome aboard."}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"37a-N72Z94p+YM3S/EWqt5qxbcFMpvE"]}
      body: '{"id":"4dfd6db3-ec0d-4001-8d60-0778a6bb644a","companyId":"f47f88a1-021b-47fb-bfe8-283cda86e26e","issueId":"005ba01b-bb83-460a-bd20-8c55ec166b38","authorAgentId":"c5e52833-cbe7-4286-909e-c9530a463fa3","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"987f311c-66f7-4c3b-9220-43c1d1e23c6a","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Welcome aboard.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:14.234Z","updatedAt":"2027-01-02T09:14:14.234Z"}'
  - id: 8
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/005ba01b-bb83-460a-bd20-8c55ec166b38
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"done"}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"86e-Z12/EBU+QPsNh9kS2sxsvbnZvG4"]}
      body: '{"id":"005ba01b-bb83-460a-bd20-8c55ec166b38","companyId":"f47f88a1-021b-47fb-bfe8-283cda86e26e","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"done","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"c5e52833-cbe7-4286-909e-c9530a463fa3","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"ANS-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"6eef196f-21a9-4237-b881-63692d229b9c","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:10.328Z","completedAt":"2027-01-02T09:14:14.316Z","cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:09.785Z","updatedAt":"2027-01-02T09:14:14.316Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"done"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"987f311c-66f7-4c3b-9220-43c1d1e23c6a","to":null},"executionRunId":{"from":"987f311c-66f7-4c3b-9220-43c1d1e23c6a","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:14:10.260Z","to":null},"completedAt":{"from":null,"to":"2027-01-02T09:14:14.316Z"}},"comment":null}'
