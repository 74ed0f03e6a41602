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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-5IKeuQMK/yvxW6TmbV7sVFPKLMw"]}
      body: '{"id":"cdbbf499-3d6b-416c-96d7-3dc733dbc930","companyId":"edee0b42-f5b7-44ff-8757-7d76dbeae2aa","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:14:14.444Z","updatedAt":"2027-01-02T09:14:15.169Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"cdbbf499-3d6b-416c-96d7-3dc733dbc930","companyId":"edee0b42-f5b7-44ff-8757-7d76dbeae2aa","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"4d4a8214-5d1f-478d-b23f-e670d260bf9d","companyId":"edee0b42-f5b7-44ff-8757-7d76dbeae2aa","principalType":"agent","principalId":"cdbbf499-3d6b-416c-96d7-3dc733dbc930","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:14:14.454Z","updatedAt":"2027-01-02T09:14:14.454Z"},"grants":[{"id":"19459690-a348-4873-9227-248fac58cf7a","companyId":"edee0b42-f5b7-44ff-8757-7d76dbeae2aa","principalType":"agent","principalId":"cdbbf499-3d6b-416c-96d7-3dc733dbc930","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:14:14.456Z","updatedAt":"2027-01-02T09:14:14.456Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/APP-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"zdSdhrzV4LFM7SA9J-MAuIKKOZ574n7nSVdTYv-xoC8"]}
      body: '{"id":"04575ff8-ba2f-4844-a50d-c5a6a0f1ebff","companyId":"edee0b42-f5b7-44ff-8757-7d76dbeae2aa","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"cdbbf499-3d6b-416c-96d7-3dc733dbc930","assigneeUserId":null,"checkoutRunId":"d3ad59cf-7196-48a6-a002-5cd84aa43a3a","executionRunId":"d3ad59cf-7196-48a6-a002-5cd84aa43a3a","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:14:14.842Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"APP-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"b53b1692-e14a-4d5b-bddb-b3c5aacf9537","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:14.885Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:14.490Z","updatedAt":"2027-01-02T09:14:14.885Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/04575ff8-ba2f-4844-a50d-c5a6a0f1ebff/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/04575ff8-ba2f-4844-a50d-c5a6a0f1ebff/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/edee0b42-f5b7-44ff-8757-7d76dbeae2aa/issues?limit=101&offset=0&parentId=04575ff8-ba2f-4844-a50d-c5a6a0f1ebff&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/04575ff8-ba2f-4844-a50d-c5a6a0f1ebff/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: POST
      url: http://127.0.0.1:3100/api/companies/edee0b42-f5b7-44ff-8757-7d76dbeae2aa/approvals
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"type":"request_board_approval","payload":{"title":"Buy a font","summary":"It costs 20 dollars.","risks":["None"]},"issueIds":["04575ff8-ba2f-4844-a50d-c5a6a0f1ebff"]}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"1c5-XAijl2DJWtRygPJ5bVtsBcry0zY"]}
      body: '{"id":"ec8e39a0-1329-41b3-91ad-204332f160db","companyId":"edee0b42-f5b7-44ff-8757-7d76dbeae2aa","type":"request_board_approval","requestedByAgentId":"cdbbf499-3d6b-416c-96d7-3dc733dbc930","requestedByUserId":null,"status":"pending","payload":{"risks":["None"],"title":"Buy a font","summary":"It costs 20 dollars."},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T09:14:18.375Z","updatedAt":"2027-01-02T09:14:18.373Z"}'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/04575ff8-ba2f-4844-a50d-c5a6a0f1ebff/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"pBoFO8LlV21vDlcL2_Oma9sVgMluYv26f6d3DpQWik0"']}
      body: '[{"id":"ec8e39a0-1329-41b3-91ad-204332f160db","companyId":"edee0b42-f5b7-44ff-8757-7d76dbeae2aa","type":"request_board_approval","requestedByAgentId":"cdbbf499-3d6b-416c-96d7-3dc733dbc930","requestedByUserId":null,"status":"pending","payload":{"risks":["None"],"title":"Buy a font","summary":"It costs 20 dollars."},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T09:14:18.375Z","updatedAt":"2027-01-02T09:14:18.373Z"}]'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/04575ff8-ba2f-4844-a50d-c5a6a0f1ebff/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"pBoFO8LlV21vDlcL2_Oma9sVgMluYv26f6d3DpQWik0"']}
      body: '[{"id":"ec8e39a0-1329-41b3-91ad-204332f160db","companyId":"edee0b42-f5b7-44ff-8757-7d76dbeae2aa","type":"request_board_approval","requestedByAgentId":"cdbbf499-3d6b-416c-96d7-3dc733dbc930","requestedByUserId":null,"status":"pending","payload":{"risks":["None"],"title":"Buy a font","summary":"It costs 20 dollars."},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T09:14:18.375Z","updatedAt":"2027-01-02T09:14:18.373Z"}]'
  - id: 9
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/04575ff8-ba2f-4844-a50d-c5a6a0f1ebff
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"in_review"}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"826-90lPlKr2ZWe3wd6hyW7HJWKiNQI"]}
      body: '{"id":"04575ff8-ba2f-4844-a50d-c5a6a0f1ebff","companyId":"edee0b42-f5b7-44ff-8757-7d76dbeae2aa","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_review","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"cdbbf499-3d6b-416c-96d7-3dc733dbc930","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"APP-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"b53b1692-e14a-4d5b-bddb-b3c5aacf9537","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:14.885Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:14.490Z","updatedAt":"2027-01-02T09:14:18.498Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"in_review"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"d3ad59cf-7196-48a6-a002-5cd84aa43a3a","to":null},"executionRunId":{"from":"d3ad59cf-7196-48a6-a002-5cd84aa43a3a","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:14:14.842Z","to":null}},"comment":null}'
  - id: 10
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/04575ff8-ba2f-4844-a50d-c5a6a0f1ebff/comments
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"I am waiting for the board."}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"386-rhqBVmC6zC+b7AKfdLAKE2LvljQ"]}
      body: '{"id":"63f82455-99c7-4c3f-9deb-4163feec9472","companyId":"edee0b42-f5b7-44ff-8757-7d76dbeae2aa","issueId":"04575ff8-ba2f-4844-a50d-c5a6a0f1ebff","authorAgentId":"cdbbf499-3d6b-416c-96d7-3dc733dbc930","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"d3ad59cf-7196-48a6-a002-5cd84aa43a3a","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"I am waiting for the board.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:18.562Z","updatedAt":"2027-01-02T09:14:18.562Z"}'
