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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-m68zlNqLiD6ItEiRpPRjPSm2S/Y"]}
      body: '{"id":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","companyId":"944870f8-3827-43b5-a4cb-479e94caf573","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:14:46.426Z","updatedAt":"2027-01-02T09:14:47.439Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","companyId":"944870f8-3827-43b5-a4cb-479e94caf573","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"9a945e7a-e78b-4a2b-991b-c7c3c7ca6da0","companyId":"944870f8-3827-43b5-a4cb-479e94caf573","principalType":"agent","principalId":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:14:46.444Z","updatedAt":"2027-01-02T09:14:46.444Z"},"grants":[{"id":"7c367fbe-9322-4b5c-ba7f-e67dabaa9721","companyId":"944870f8-3827-43b5-a4cb-479e94caf573","principalType":"agent","principalId":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:14:46.448Z","updatedAt":"2027-01-02T09:14:46.448Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/HIR-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"CPupkB6MhikGzo2re_dT0MO0DS5FBPLOvOlVnKbxp3Y"]}
      body: '{"id":"cd1656f0-0115-4a5f-9a25-131d5cc6c709","companyId":"944870f8-3827-43b5-a4cb-479e94caf573","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","assigneeUserId":null,"checkoutRunId":"146a012c-fa6f-4be8-9ff1-0fd828f3d593","executionRunId":"146a012c-fa6f-4be8-9ff1-0fd828f3d593","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:14:46.882Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"HIR-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"a6406069-530f-4f0b-9aa1-e0248c987ffd","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:46.923Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:46.508Z","updatedAt":"2027-01-02T09:14:46.923Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/cd1656f0-0115-4a5f-9a25-131d5cc6c709/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/cd1656f0-0115-4a5f-9a25-131d5cc6c709/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/944870f8-3827-43b5-a4cb-479e94caf573/issues?limit=101&offset=0&parentId=cd1656f0-0115-4a5f-9a25-131d5cc6c709&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/944870f8-3827-43b5-a4cb-479e94caf573
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"232-BjeKOfL94x6scpaPGYtaDkdlhk8"]}
      body: '{"id":"944870f8-3827-43b5-a4cb-479e94caf573","name":"HIR Ltd","description":null,"status":"active","issuePrefix":"HIR","issueCounter":3,"budgetMonthlyCents":0,"spentMonthlyCents":0,"defaultResponsibleUserId":"local-board","requireBoardApprovalForNewAgents":false,"interactionResolverGovernance":{},"feedbackDataSharingEnabled":false,"feedbackDataSharingConsentAt":null,"feedbackDataSharingConsentByUserId":null,"feedbackDataSharingTermsVersion":null,"logoAssetId":null,"createdAt":"2027-01-02T09:14:46.388Z","updatedAt":"2027-01-02T09:14:46.388Z","logoUrl":null}'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/cd1656f0-0115-4a5f-9a25-131d5cc6c709/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: POST
      url: http://127.0.0.1:3100/api/companies/944870f8-3827-43b5-a4cb-479e94caf573/approvals
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"type":"hire_agent","payload":{"name":"Tess","role":"qa","reportsTo":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","adapterType":"minimax","adapterConfig":{"model":"MiniMax-M3"}},"issueIds":["cd1656f0-0115-4a5f-9a25-131d5cc6c709"]}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"1fe-WUaUSEVGR7R9wLHMYuY3B7m71e8"]}
      body: '{"id":"6e0a3f09-05f4-44ec-ae74-1b63dade7a5c","companyId":"944870f8-3827-43b5-a4cb-479e94caf573","type":"hire_agent","requestedByAgentId":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","requestedByUserId":null,"status":"pending","payload":{"name":"Tess","role":"qa","reportsTo":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","adapterType":"minimax","adapterConfig":{"model":"MiniMax-M3"}},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T09:14:51.148Z","updatedAt":"2027-01-02T09:14:51.148Z"}'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/944870f8-3827-43b5-a4cb-479e94caf573
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"232-BjeKOfL94x6scpaPGYtaDkdlhk8"]}
      body: '{"id":"944870f8-3827-43b5-a4cb-479e94caf573","name":"HIR Ltd","description":null,"status":"active","issuePrefix":"HIR","issueCounter":3,"budgetMonthlyCents":0,"spentMonthlyCents":0,"defaultResponsibleUserId":"local-board","requireBoardApprovalForNewAgents":false,"interactionResolverGovernance":{},"feedbackDataSharingEnabled":false,"feedbackDataSharingConsentAt":null,"feedbackDataSharingConsentByUserId":null,"feedbackDataSharingTermsVersion":null,"logoAssetId":null,"createdAt":"2027-01-02T09:14:46.388Z","updatedAt":"2027-01-02T09:14:46.388Z","logoUrl":null}'
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/cd1656f0-0115-4a5f-9a25-131d5cc6c709/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"RvR0QqXDLJh8ma4s4rayDLaEYlq6lJsvEIoHV8JYXMM"']}
      body: '[{"id":"6e0a3f09-05f4-44ec-ae74-1b63dade7a5c","companyId":"944870f8-3827-43b5-a4cb-479e94caf573","type":"hire_agent","requestedByAgentId":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","requestedByUserId":null,"status":"pending","payload":{"name":"Tess","role":"qa","reportsTo":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","adapterType":"minimax","adapterConfig":{"model":"MiniMax-M3"}},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T09:14:51.148Z","updatedAt":"2027-01-02T09:14:51.148Z"}]'
  - id: 10
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/cd1656f0-0115-4a5f-9a25-131d5cc6c709/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"RvR0QqXDLJh8ma4s4rayDLaEYlq6lJsvEIoHV8JYXMM"']}
      body: '[{"id":"6e0a3f09-05f4-44ec-ae74-1b63dade7a5c","companyId":"944870f8-3827-43b5-a4cb-479e94caf573","type":"hire_agent","requestedByAgentId":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","requestedByUserId":null,"status":"pending","payload":{"name":"Tess","role":"qa","reportsTo":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","adapterType":"minimax","adapterConfig":{"model":"MiniMax-M3"}},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T09:14:51.148Z","updatedAt":"2027-01-02T09:14:51.148Z"}]'
  - id: 11
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/cd1656f0-0115-4a5f-9a25-131d5cc6c709
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"CPupkB6MhikGzo2re_dT0MO0DS5FBPLOvOlVnKbxp3Y"]}
      body: '{"id":"cd1656f0-0115-4a5f-9a25-131d5cc6c709","companyId":"944870f8-3827-43b5-a4cb-479e94caf573","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","assigneeUserId":null,"checkoutRunId":"146a012c-fa6f-4be8-9ff1-0fd828f3d593","executionRunId":"146a012c-fa6f-4be8-9ff1-0fd828f3d593","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:14:46.882Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"HIR-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"a6406069-530f-4f0b-9aa1-e0248c987ffd","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:46.923Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:46.508Z","updatedAt":"2027-01-02T09:14:46.923Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 12
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/cd1656f0-0115-4a5f-9a25-131d5cc6c709/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"RvR0QqXDLJh8ma4s4rayDLaEYlq6lJsvEIoHV8JYXMM"']}
      body: '[{"id":"6e0a3f09-05f4-44ec-ae74-1b63dade7a5c","companyId":"944870f8-3827-43b5-a4cb-479e94caf573","type":"hire_agent","requestedByAgentId":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","requestedByUserId":null,"status":"pending","payload":{"name":"Tess","role":"qa","reportsTo":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","adapterType":"minimax","adapterConfig":{"model":"MiniMax-M3"}},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T09:14:51.148Z","updatedAt":"2027-01-02T09:14:51.148Z"}]'
  - id: 13
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/cd1656f0-0115-4a5f-9a25-131d5cc6c709
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"in_review","comment":"I have asked for a tester."}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"bf2-uI4oCKmtsesITa7zuUSU/XWPaQ4"]}
      body: '{"id":"cd1656f0-0115-4a5f-9a25-131d5cc6c709","companyId":"944870f8-3827-43b5-a4cb-479e94caf573","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_review","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"HIR-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"a6406069-530f-4f0b-9aa1-e0248c987ffd","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:46.923Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:46.508Z","updatedAt":"2027-01-02T09:14:51.254Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"in_review"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"146a012c-fa6f-4be8-9ff1-0fd828f3d593","to":null},"executionRunId":{"from":"146a012c-fa6f-4be8-9ff1-0fd828f3d593","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:14:46.882Z","to":null}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"c24de0a9-031e-4ad0-9605-db31d584c125","companyId":"944870f8-3827-43b5-a4cb-479e94caf573","issueId":"cd1656f0-0115-4a5f-9a25-131d5cc6c709","authorAgentId":"e448e2c3-e5cd-4658-aaf6-b7979e2545ec","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"146a012c-fa6f-4be8-9ff1-0fd828f3d593","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"I have asked for a tester.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:51.263Z","updatedAt":"2027-01-02T09:14:51.263Z"}}'
