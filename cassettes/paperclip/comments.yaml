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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-gNe4TRmc4ThgUCXgSaJTAm/rh3w"]}
      body: '{"id":"043f88cf-fbad-4c9c-a8c0-4969c249e414","companyId":"dd38be77-c582-4f57-917a-d28540460629","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:14:24.836Z","updatedAt":"2027-01-02T09:14:25.479Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"043f88cf-fbad-4c9c-a8c0-4969c249e414","companyId":"dd38be77-c582-4f57-917a-d28540460629","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"67f60af4-a38c-4bb3-8d0a-30a952b97fba","companyId":"dd38be77-c582-4f57-917a-d28540460629","principalType":"agent","principalId":"043f88cf-fbad-4c9c-a8c0-4969c249e414","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:14:24.848Z","updatedAt":"2027-01-02T09:14:24.848Z"},"grants":[{"id":"56e5ad58-8f2a-4056-8456-bfe30eec0759","companyId":"dd38be77-c582-4f57-917a-d28540460629","principalType":"agent","principalId":"043f88cf-fbad-4c9c-a8c0-4969c249e414","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:14:24.851Z","updatedAt":"2027-01-02T09:14:24.851Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/COM-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"IgvMIt09Cr-9_6EjNEVaMP8QLZ35YInRIJLS2vQ2mds"]}
      body: '{"id":"b23a4999-aa96-44d6-a059-d22aa80720cc","companyId":"dd38be77-c582-4f57-917a-d28540460629","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"043f88cf-fbad-4c9c-a8c0-4969c249e414","assigneeUserId":null,"checkoutRunId":"1c491570-c2f4-45b6-a61a-55b2403cf41e","executionRunId":"1c491570-c2f4-45b6-a61a-55b2403cf41e","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:14:25.155Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"COM-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"fd220d33-90d8-4504-8775-fad85b0d83cc","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:25.186Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:24.882Z","updatedAt":"2027-01-02T09:14:25.186Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/b23a4999-aa96-44d6-a059-d22aa80720cc/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/b23a4999-aa96-44d6-a059-d22aa80720cc/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/dd38be77-c582-4f57-917a-d28540460629/issues?limit=101&offset=0&parentId=b23a4999-aa96-44d6-a059-d22aa80720cc&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/COM-2/comments
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"Round, then."}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"389-MA9Fg55X6d6v5GP6GikbVtz3iao"]}
      body: '{"id":"77ba28d8-9dc3-4dd5-8b2b-5aa0fc329260","companyId":"dd38be77-c582-4f57-917a-d28540460629","issueId":"1e6a39e4-4594-490b-949d-98c269c5b251","authorAgentId":"043f88cf-fbad-4c9c-a8c0-4969c249e414","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"1c491570-c2f4-45b6-a61a-55b2403cf41e","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Round, then.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_company_agent","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_company_agent"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:28.633Z","updatedAt":"2027-01-02T09:14:28.633Z"}'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/COM-2/comments?limit=13&order=asc
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"V9M7b2RhXv8eAkub2cJXRWpQ_mHEq7OLm1-08oeGKyE"]}
      body: '[{"id":"86608dd5-3f3c-42ab-b6f3-f6bd51187041","companyId":"dd38be77-c582-4f57-917a-d28540460629","issueId":"1e6a39e4-4594-490b-949d-98c269c5b251","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Round is friendlier.","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:24.984Z","updatedAt":"2027-01-02T09:14:24.984Z"},{"id":"d1089d4e-04d1-4ecd-bc31-4b50f0b31e62","companyId":"dd38be77-c582-4f57-917a-d28540460629","issueId":"1e6a39e4-4594-490b-949d-98c269c5b251","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Square prints better.","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:25.006Z","updatedAt":"2027-01-02T09:14:25.006Z"},{"id":"01698803-addc-4712-aa5e-2264bea0cdc4","companyId":"dd38be77-c582-4f57-917a-d28540460629","issueId":"1e6a39e4-4594-490b-949d-98c269c5b251","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Decide by Friday.","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:25.030Z","updatedAt":"2027-01-02T09:14:25.030Z"},{"id":"77ba28d8-9dc3-4dd5-8b2b-5aa0fc329260","companyId":"dd38be77-c582-4f57-917a-d28540460629","issueId":"1e6a39e4-4594-490b-949d-98c269c5b251","authorAgentId":"043f88cf-fbad-4c9c-a8c0-4969c249e414","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"1c491570-c2f4-45b6-a61a-55b2403cf41e","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Round, then.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_company_agent","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_company_agent"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:28.633Z","updatedAt":"2027-01-02T09:14:28.633Z"}]'
  - id: 7
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/COM-2/comments
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"Round, then."}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"389-MA9Fg55X6d6v5GP6GikbVtz3iao"]}
      body: '{"id":"77ba28d8-9dc3-4dd5-8b2b-5aa0fc329260","companyId":"dd38be77-c582-4f57-917a-d28540460629","issueId":"1e6a39e4-4594-490b-949d-98c269c5b251","authorAgentId":"043f88cf-fbad-4c9c-a8c0-4969c249e414","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"1c491570-c2f4-45b6-a61a-55b2403cf41e","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Round, then.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_company_agent","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_company_agent"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:28.633Z","updatedAt":"2027-01-02T09:14:28.633Z"}'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/COM-2/comments?limit=31&order=asc
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"V9M7b2RhXv8eAkub2cJXRWpQ_mHEq7OLm1-08oeGKyE"]}
      body: '[{"id":"86608dd5-3f3c-42ab-b6f3-f6bd51187041","companyId":"dd38be77-c582-4f57-917a-d28540460629","issueId":"1e6a39e4-4594-490b-949d-98c269c5b251","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Round is friendlier.","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:24.984Z","updatedAt":"2027-01-02T09:14:24.984Z"},{"id":"d1089d4e-04d1-4ecd-bc31-4b50f0b31e62","companyId":"dd38be77-c582-4f57-917a-d28540460629","issueId":"1e6a39e4-4594-490b-949d-98c269c5b251","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Square prints better.","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:25.006Z","updatedAt":"2027-01-02T09:14:25.006Z"},{"id":"01698803-addc-4712-aa5e-2264bea0cdc4","companyId":"dd38be77-c582-4f57-917a-d28540460629","issueId":"1e6a39e4-4594-490b-949d-98c269c5b251","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Decide by Friday.","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:25.030Z","updatedAt":"2027-01-02T09:14:25.030Z"},{"id":"77ba28d8-9dc3-4dd5-8b2b-5aa0fc329260","companyId":"dd38be77-c582-4f57-917a-d28540460629","issueId":"1e6a39e4-4594-490b-949d-98c269c5b251","authorAgentId":"043f88cf-fbad-4c9c-a8c0-4969c249e414","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"1c491570-c2f4-45b6-a61a-55b2403cf41e","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Round, then.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_company_agent","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_company_agent"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:28.633Z","updatedAt":"2027-01-02T09:14:28.633Z"}]'
  - id: 9
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/b23a4999-aa96-44d6-a059-d22aa80720cc
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"done","comment":"Welcome aboard."}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"c2f-0DIx4yXhcOPOmr/Jb3NYFJDxkm4"]}
      body: '{"id":"b23a4999-aa96-44d6-a059-d22aa80720cc","companyId":"dd38be77-c582-4f57-917a-d28540460629","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"done","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"043f88cf-fbad-4c9c-a8c0-4969c249e414","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"COM-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"fd220d33-90d8-4504-8775-fad85b0d83cc","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:25.186Z","completedAt":"2027-01-02T09:14:28.901Z","cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:24.882Z","updatedAt":"2027-01-02T09:14:28.901Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"done"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"1c491570-c2f4-45b6-a61a-55b2403cf41e","to":null},"executionRunId":{"from":"1c491570-c2f4-45b6-a61a-55b2403cf41e","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:14:25.155Z","to":null},"completedAt":{"from":null,"to":"2027-01-02T09:14:28.901Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"c67b8a8e-dade-4480-a09c-f27054d54a62","companyId":"dd38be77-c582-4f57-917a-d28540460629","issueId":"b23a4999-aa96-44d6-a059-d22aa80720cc","authorAgentId":"043f88cf-fbad-4c9c-a8c0-4969c249e414","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"1c491570-c2f4-45b6-a61a-55b2403cf41e","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Welcome aboard.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:28.917Z","updatedAt":"2027-01-02T09:14:28.917Z"}}'
