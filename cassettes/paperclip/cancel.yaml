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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-PmQa08vPI/Z2maaSNpYvntlW6Wg"]}
      body: '{"id":"f1ea4a6c-8730-4cbf-99f5-e5cd1b78d81b","companyId":"4a3a53df-7156-4ee4-bc94-2541f7704189","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:50:58.330Z","updatedAt":"2027-01-02T09:50:59.154Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"f1ea4a6c-8730-4cbf-99f5-e5cd1b78d81b","companyId":"4a3a53df-7156-4ee4-bc94-2541f7704189","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"e3378a4d-a16e-4a3a-9508-8a8aca2494fe","companyId":"4a3a53df-7156-4ee4-bc94-2541f7704189","principalType":"agent","principalId":"f1ea4a6c-8730-4cbf-99f5-e5cd1b78d81b","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:50:58.343Z","updatedAt":"2027-01-02T09:50:58.343Z"},"grants":[{"id":"c8f95377-c821-4e9f-a69f-55baa022af7e","companyId":"4a3a53df-7156-4ee4-bc94-2541f7704189","principalType":"agent","principalId":"f1ea4a6c-8730-4cbf-99f5-e5cd1b78d81b","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:50:58.345Z","updatedAt":"2027-01-02T09:50:58.345Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/CAN-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"RCV_XbTzmEKzHW7gpyni865UQXblWZiP4ridIaecTnQ"]}
      body: '{"id":"e372f2b5-e63f-40c5-a047-748aa4b665d1","companyId":"4a3a53df-7156-4ee4-bc94-2541f7704189","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"f1ea4a6c-8730-4cbf-99f5-e5cd1b78d81b","assigneeUserId":null,"checkoutRunId":"27e539ee-3ce8-4167-bf98-9b7f2297793d","executionRunId":"27e539ee-3ce8-4167-bf98-9b7f2297793d","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:50:58.817Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"CAN-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"c8dfd5e4-2b70-476e-ac20-e4dc907e949d","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:50:58.843Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:50:58.412Z","updatedAt":"2027-01-02T09:50:58.843Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/e372f2b5-e63f-40c5-a047-748aa4b665d1/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/e372f2b5-e63f-40c5-a047-748aa4b665d1/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/4a3a53df-7156-4ee4-bc94-2541f7704189/issues?limit=101&offset=0&parentId=e372f2b5-e63f-40c5-a047-748aa4b665d1&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/e372f2b5-e63f-40c5-a047-748aa4b665d1/comments
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"This run was cancelled."}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"382-xsIF9/vaUwocA+vMrLF3/3wZiLU"]}
      body: '{"id":"321bf975-e89a-4970-9365-efcbcaf171dc","companyId":"4a3a53df-7156-4ee4-bc94-2541f7704189","issueId":"e372f2b5-e63f-40c5-a047-748aa4b665d1","authorAgentId":"f1ea4a6c-8730-4cbf-99f5-e5cd1b78d81b","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"27e539ee-3ce8-4167-bf98-9b7f2297793d","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"This run was cancelled.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:51:02.114Z","updatedAt":"2027-01-02T09:51:02.114Z"}'
