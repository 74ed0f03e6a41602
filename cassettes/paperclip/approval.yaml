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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-wDI8P70zjppubgezNUwSbQY770Y"]}
      body: '{"id":"e1ad0004-71bd-4d96-b053-9d72023fb387","companyId":"0c3074cf-3088-4757-8d2a-2e3df49bec3d","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:46:04.528Z","updatedAt":"2027-01-02T09:46:04.829Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"e1ad0004-71bd-4d96-b053-9d72023fb387","companyId":"0c3074cf-3088-4757-8d2a-2e3df49bec3d","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"a7a8a2e6-994a-4dc9-b091-675d049f06ef","companyId":"0c3074cf-3088-4757-8d2a-2e3df49bec3d","principalType":"agent","principalId":"e1ad0004-71bd-4d96-b053-9d72023fb387","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:46:04.536Z","updatedAt":"2027-01-02T09:46:04.536Z"},"grants":[{"id":"23d45ba9-97ae-429f-8229-82ed5a8bbe57","companyId":"0c3074cf-3088-4757-8d2a-2e3df49bec3d","principalType":"agent","principalId":"e1ad0004-71bd-4d96-b053-9d72023fb387","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:46:04.537Z","updatedAt":"2027-01-02T09:46:04.537Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/APP-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"XnQDKeNzPfJp96pvuUvwZEpoY_3gs2rYI9hMg5EU9Ao"]}
      body: '{"id":"c33ac42a-5154-43fa-a225-b9251bfcee47","companyId":"0c3074cf-3088-4757-8d2a-2e3df49bec3d","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"e1ad0004-71bd-4d96-b053-9d72023fb387","assigneeUserId":null,"checkoutRunId":"5a842e02-46a5-4f06-8a25-20f7c2a6eeff","executionRunId":"5a842e02-46a5-4f06-8a25-20f7c2a6eeff","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:04.686Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"APP-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"55e05f54-1409-41a0-96b7-f499dd4a3b9c","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:04.696Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:04.556Z","updatedAt":"2027-01-02T09:46:04.696Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/c33ac42a-5154-43fa-a225-b9251bfcee47/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/c33ac42a-5154-43fa-a225-b9251bfcee47/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/0c3074cf-3088-4757-8d2a-2e3df49bec3d/issues?limit=101&offset=0&parentId=c33ac42a-5154-43fa-a225-b9251bfcee47&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/c33ac42a-5154-43fa-a225-b9251bfcee47/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: POST
      url: http://127.0.0.1:3100/api/companies/0c3074cf-3088-4757-8d2a-2e3df49bec3d/approvals
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"type":"request_board_approval","payload":{"title":"Buy a font","summary":"It costs 20 dollars.","risks":["None"]},"issueIds":["c33ac42a-5154-43fa-a225-b9251bfcee47"]}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"1c5-NEFO3o6Ln+qyi1DxT6aeGWzyR7o"]}
      body: '{"id":"e0009e62-ff44-470b-8dd8-38e73268b612","companyId":"0c3074cf-3088-4757-8d2a-2e3df49bec3d","type":"request_board_approval","requestedByAgentId":"e1ad0004-71bd-4d96-b053-9d72023fb387","requestedByUserId":null,"status":"pending","payload":{"risks":["None"],"title":"Buy a font","summary":"It costs 20 dollars."},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T09:46:06.682Z","updatedAt":"2027-01-02T09:46:06.681Z"}'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/c33ac42a-5154-43fa-a225-b9251bfcee47/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"eLnD830bAkzH1-H3KyTcYZaarsfAGpZz2dSh_lGmOPI"']}
      body: '[{"id":"e0009e62-ff44-470b-8dd8-38e73268b612","companyId":"0c3074cf-3088-4757-8d2a-2e3df49bec3d","type":"request_board_approval","requestedByAgentId":"e1ad0004-71bd-4d96-b053-9d72023fb387","requestedByUserId":null,"status":"pending","payload":{"risks":["None"],"title":"Buy a font","summary":"It costs 20 dollars."},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T09:46:06.682Z","updatedAt":"2027-01-02T09:46:06.681Z"}]'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/c33ac42a-5154-43fa-a225-b9251bfcee47
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"XnQDKeNzPfJp96pvuUvwZEpoY_3gs2rYI9hMg5EU9Ao"]}
      body: '{"id":"c33ac42a-5154-43fa-a225-b9251bfcee47","companyId":"0c3074cf-3088-4757-8d2a-2e3df49bec3d","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"e1ad0004-71bd-4d96-b053-9d72023fb387","assigneeUserId":null,"checkoutRunId":"5a842e02-46a5-4f06-8a25-20f7c2a6eeff","executionRunId":"5a842e02-46a5-4f06-8a25-20f7c2a6eeff","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:04.686Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"APP-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"55e05f54-1409-41a0-96b7-f499dd4a3b9c","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:04.696Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:04.556Z","updatedAt":"2027-01-02T09:46:04.696Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/c33ac42a-5154-43fa-a225-b9251bfcee47/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"eLnD830bAkzH1-H3KyTcYZaarsfAGpZz2dSh_lGmOPI"']}
      body: '[{"id":"e0009e62-ff44-470b-8dd8-38e73268b612","companyId":"0c3074cf-3088-4757-8d2a-2e3df49bec3d","type":"request_board_approval","requestedByAgentId":"e1ad0004-71bd-4d96-b053-9d72023fb387","requestedByUserId":null,"status":"pending","payload":{"risks":["None"],"title":"Buy a font","summary":"It costs 20 dollars."},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T09:46:06.682Z","updatedAt":"2027-01-02T09:46:06.681Z"}]'
  - id: 10
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/c33ac42a-5154-43fa-a225-b9251bfcee47
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"in_review"}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"826-uzm3jk6Sb0zsuCOikNnV9jRKPTo"]}
      body: '{"id":"c33ac42a-5154-43fa-a225-b9251bfcee47","companyId":"0c3074cf-3088-4757-8d2a-2e3df49bec3d","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_review","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"e1ad0004-71bd-4d96-b053-9d72023fb387","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"APP-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"55e05f54-1409-41a0-96b7-f499dd4a3b9c","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:04.696Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:04.556Z","updatedAt":"2027-01-02T09:46:06.745Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"in_review"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"5a842e02-46a5-4f06-8a25-20f7c2a6eeff","to":null},"executionRunId":{"from":"5a842e02-46a5-4f06-8a25-20f7c2a6eeff","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:46:04.686Z","to":null}},"comment":null}'
  - id: 11
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/c33ac42a-5154-43fa-a225-b9251bfcee47/comments
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"I am waiting for the board."}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"386-en/uOQcisKf/6RxDKm1XHeWBfAw"]}
      body: '{"id":"3d7a7ed8-5e22-44a8-9fb0-41483a104f91","companyId":"0c3074cf-3088-4757-8d2a-2e3df49bec3d","issueId":"c33ac42a-5154-43fa-a225-b9251bfcee47","authorAgentId":"e1ad0004-71bd-4d96-b053-9d72023fb387","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"5a842e02-46a5-4f06-8a25-20f7c2a6eeff","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"I am waiting for the board.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:46:06.766Z","updatedAt":"2027-01-02T09:46:06.766Z"}'
