version: 2
retake: 2
provenance:
  kind: live
  host: 127.0.0.1:3100
  date: "2027-01-02"
interactions:
  - id: 0
    request:
      method: GET
      url: http://127.0.0.1:3100/api/agents/me
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-rIu2G0cEYCAXVyMtca7u9naVr8I"]}
      body: '{"id":"d2cd3b73-7250-4c0a-83bf-570807c01bab","companyId":"c9a7103d-b4fe-4973-b1bd-f5b3e391378f","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T13:06:07.646Z","updatedAt":"2027-01-02T13:06:11.207Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"d2cd3b73-7250-4c0a-83bf-570807c01bab","companyId":"c9a7103d-b4fe-4973-b1bd-f5b3e391378f","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"897a88c2-1b11-442b-9b5a-3f716072c373","companyId":"c9a7103d-b4fe-4973-b1bd-f5b3e391378f","principalType":"agent","principalId":"d2cd3b73-7250-4c0a-83bf-570807c01bab","status":"active","membershipRole":"member","createdAt":"2027-01-02T13:06:07.741Z","updatedAt":"2027-01-02T13:06:07.741Z"},"grants":[{"id":"d3ada1f0-72cf-485a-8478-1fc925095c51","companyId":"c9a7103d-b4fe-4973-b1bd-f5b3e391378f","principalType":"agent","principalId":"d2cd3b73-7250-4c0a-83bf-570807c01bab","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T13:06:07.747Z","updatedAt":"2027-01-02T13:06:07.747Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/APP-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"kqAsDkoaJmu2vwJLIuDvclU9Fy_0OiQtuICt4e_QTmw"']}
      body: '{"id":"9b9adcbf-806b-4855-855e-99c0bf46a5cb","companyId":"c9a7103d-b4fe-4973-b1bd-f5b3e391378f","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"d2cd3b73-7250-4c0a-83bf-570807c01bab","assigneeUserId":null,"checkoutRunId":"9cf3aa92-461a-4cf2-a9b5-2dba826ea1bf","executionRunId":"9cf3aa92-461a-4cf2-a9b5-2dba826ea1bf","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:06:10.000Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"APP-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"343bafcc-d10f-4b36-9838-c5ef1eadcf3c","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:06:10.191Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:07.844Z","updatedAt":"2027-01-02T13:06:10.191Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/9b9adcbf-806b-4855-855e-99c0bf46a5cb/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/9b9adcbf-806b-4855-855e-99c0bf46a5cb/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/c9a7103d-b4fe-4973-b1bd-f5b3e391378f/issues?limit=101&offset=0&parentId=9b9adcbf-806b-4855-855e-99c0bf46a5cb&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/9b9adcbf-806b-4855-855e-99c0bf46a5cb/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: POST
      url: http://127.0.0.1:3100/api/companies/c9a7103d-b4fe-4973-b1bd-f5b3e391378f/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"type":"request_board_approval","payload":{"title":"Buy a font","summary":"It costs 20 dollars.","risks":["None"]},"issueIds":["9b9adcbf-806b-4855-855e-99c0bf46a5cb"]}'
    response:
      code: 201
      headers: {Content-Length: ["453"], Content-Type: [application/json; charset=utf-8], Etag: [W/"1c5-LRnnnKssqrpSD05BFr5VrW4yN9E"]}
      body: '{"id":"3b1ac927-9add-4bf5-b588-77cda8b9fa43","companyId":"c9a7103d-b4fe-4973-b1bd-f5b3e391378f","type":"request_board_approval","requestedByAgentId":"d2cd3b73-7250-4c0a-83bf-570807c01bab","requestedByUserId":null,"status":"pending","payload":{"risks":["None"],"title":"Buy a font","summary":"It costs 20 dollars."},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T13:06:13.979Z","updatedAt":"2027-01-02T13:06:13.979Z"}'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/9b9adcbf-806b-4855-855e-99c0bf46a5cb/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["455"], Content-Type: [application/json; charset=utf-8], Etag: ['"NBzqN8Hkaw0tUaFLjDl_XwiXxCXhmFko1McnaZQfcZc"']}
      body: '[{"id":"3b1ac927-9add-4bf5-b588-77cda8b9fa43","companyId":"c9a7103d-b4fe-4973-b1bd-f5b3e391378f","type":"request_board_approval","requestedByAgentId":"d2cd3b73-7250-4c0a-83bf-570807c01bab","requestedByUserId":null,"status":"pending","payload":{"risks":["None"],"title":"Buy a font","summary":"It costs 20 dollars."},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T13:06:13.979Z","updatedAt":"2027-01-02T13:06:13.979Z"}]'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/9b9adcbf-806b-4855-855e-99c0bf46a5cb
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"kqAsDkoaJmu2vwJLIuDvclU9Fy_0OiQtuICt4e_QTmw"']}
      body: '{"id":"9b9adcbf-806b-4855-855e-99c0bf46a5cb","companyId":"c9a7103d-b4fe-4973-b1bd-f5b3e391378f","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"d2cd3b73-7250-4c0a-83bf-570807c01bab","assigneeUserId":null,"checkoutRunId":"9cf3aa92-461a-4cf2-a9b5-2dba826ea1bf","executionRunId":"9cf3aa92-461a-4cf2-a9b5-2dba826ea1bf","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:06:10.000Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"APP-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"343bafcc-d10f-4b36-9838-c5ef1eadcf3c","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:06:10.191Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:07.844Z","updatedAt":"2027-01-02T13:06:10.191Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/9b9adcbf-806b-4855-855e-99c0bf46a5cb/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["455"], Content-Type: [application/json; charset=utf-8], Etag: ['"NBzqN8Hkaw0tUaFLjDl_XwiXxCXhmFko1McnaZQfcZc"']}
      body: '[{"id":"3b1ac927-9add-4bf5-b588-77cda8b9fa43","companyId":"c9a7103d-b4fe-4973-b1bd-f5b3e391378f","type":"request_board_approval","requestedByAgentId":"d2cd3b73-7250-4c0a-83bf-570807c01bab","requestedByUserId":null,"status":"pending","payload":{"risks":["None"],"title":"Buy a font","summary":"It costs 20 dollars."},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T13:06:13.979Z","updatedAt":"2027-01-02T13:06:13.979Z"}]'
  - id: 10
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/9b9adcbf-806b-4855-855e-99c0bf46a5cb
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"in_review"}'
    response:
      code: 200
      headers: {Content-Length: ["2086"], Content-Type: [application/json; charset=utf-8], Etag: [W/"826-4NPK+Qq8z9EsrrkBgkhkZs3+DZM"]}
      body: '{"id":"9b9adcbf-806b-4855-855e-99c0bf46a5cb","companyId":"c9a7103d-b4fe-4973-b1bd-f5b3e391378f","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_review","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"d2cd3b73-7250-4c0a-83bf-570807c01bab","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"APP-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"343bafcc-d10f-4b36-9838-c5ef1eadcf3c","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:06:10.191Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:07.844Z","updatedAt":"2027-01-02T13:06:14.073Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"in_review"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"9cf3aa92-461a-4cf2-a9b5-2dba826ea1bf","to":null},"executionRunId":{"from":"9cf3aa92-461a-4cf2-a9b5-2dba826ea1bf","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T13:06:10.000Z","to":null}},"comment":null}'
  - id: 11
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/9b9adcbf-806b-4855-855e-99c0bf46a5cb/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"I am waiting for the board."}'
    response:
      code: 201
      headers: {Content-Length: ["902"], Content-Type: [application/json; charset=utf-8], Etag: [W/"386-t9NJ9rnrmxWb5o0bxztr1k7/01U"]}
      body: '{"id":"5f994497-66a7-4705-93b9-69048be3f065","companyId":"c9a7103d-b4fe-4973-b1bd-f5b3e391378f","issueId":"9b9adcbf-806b-4855-855e-99c0bf46a5cb","authorAgentId":"d2cd3b73-7250-4c0a-83bf-570807c01bab","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"9cf3aa92-461a-4cf2-a9b5-2dba826ea1bf","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"I am waiting for the board.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:06:14.103Z","updatedAt":"2027-01-02T13:06:14.103Z"}'
