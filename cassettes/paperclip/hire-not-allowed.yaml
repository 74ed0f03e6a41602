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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"729-At2ccQkOMg2VRDh7d02PcfCC+m4"]}
      body: '{"id":"589a2aa9-c26f-4825-99d9-841819c06619","companyId":"211c46d9-6c84-4005-a98f-4bdb9393f26d","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":false,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:46:27.175Z","updatedAt":"2027-01-02T09:46:27.532Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"589a2aa9-c26f-4825-99d9-841819c06619","companyId":"211c46d9-6c84-4005-a98f-4bdb9393f26d","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"explicit_grant","membership":{"id":"1afc4333-ab7e-4455-a743-f47b905e6ac4","companyId":"211c46d9-6c84-4005-a98f-4bdb9393f26d","principalType":"agent","principalId":"589a2aa9-c26f-4825-99d9-841819c06619","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:46:27.182Z","updatedAt":"2027-01-02T09:46:27.182Z"},"grants":[{"id":"a83ef829-10ab-4a52-b5bc-73ec1175dd29","companyId":"211c46d9-6c84-4005-a98f-4bdb9393f26d","principalType":"agent","principalId":"589a2aa9-c26f-4825-99d9-841819c06619","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:46:27.183Z","updatedAt":"2027-01-02T09:46:27.183Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/NOH-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"9CqIaCN5Al8opFPUFmDJdEPvRS46UlF8V1drkUntGao"]}
      body: '{"id":"23d95dba-74f9-46e5-b6fd-673226182241","companyId":"211c46d9-6c84-4005-a98f-4bdb9393f26d","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"589a2aa9-c26f-4825-99d9-841819c06619","assigneeUserId":null,"checkoutRunId":"983dcd98-4366-4d75-ba62-7de52d14b866","executionRunId":"983dcd98-4366-4d75-ba62-7de52d14b866","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:27.358Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"NOH-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"6a486b1e-d74c-4994-8420-d533c00b6a9f","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:27.371Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:27.207Z","updatedAt":"2027-01-02T09:46:27.371Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/23d95dba-74f9-46e5-b6fd-673226182241/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/23d95dba-74f9-46e5-b6fd-673226182241/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/211c46d9-6c84-4005-a98f-4bdb9393f26d/issues?limit=101&offset=0&parentId=23d95dba-74f9-46e5-b6fd-673226182241&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/23d95dba-74f9-46e5-b6fd-673226182241
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"9CqIaCN5Al8opFPUFmDJdEPvRS46UlF8V1drkUntGao"]}
      body: '{"id":"23d95dba-74f9-46e5-b6fd-673226182241","companyId":"211c46d9-6c84-4005-a98f-4bdb9393f26d","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"589a2aa9-c26f-4825-99d9-841819c06619","assigneeUserId":null,"checkoutRunId":"983dcd98-4366-4d75-ba62-7de52d14b866","executionRunId":"983dcd98-4366-4d75-ba62-7de52d14b866","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:27.358Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"NOH-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"6a486b1e-d74c-4994-8420-d533c00b6a9f","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:27.371Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:27.207Z","updatedAt":"2027-01-02T09:46:27.371Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 6
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/23d95dba-74f9-46e5-b6fd-673226182241
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"done","comment":"Welcome aboard."}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"c2f-LrdMG+H9jSwYeY1nhJ6M9Dsq84I"]}
      body: '{"id":"23d95dba-74f9-46e5-b6fd-673226182241","companyId":"211c46d9-6c84-4005-a98f-4bdb9393f26d","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"done","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"589a2aa9-c26f-4825-99d9-841819c06619","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"NOH-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"6a486b1e-d74c-4994-8420-d533c00b6a9f","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:27.371Z","completedAt":"2027-01-02T09:46:29.706Z","cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:27.207Z","updatedAt":"2027-01-02T09:46:29.706Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"done"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"983dcd98-4366-4d75-ba62-7de52d14b866","to":null},"executionRunId":{"from":"983dcd98-4366-4d75-ba62-7de52d14b866","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:46:27.358Z","to":null},"completedAt":{"from":null,"to":"2027-01-02T09:46:29.706Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"73048e61-1d06-4a36-9671-d4a683a4b9d5","companyId":"211c46d9-6c84-4005-a98f-4bdb9393f26d","issueId":"23d95dba-74f9-46e5-b6fd-673226182241","authorAgentId":"589a2aa9-c26f-4825-99d9-841819c06619","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"983dcd98-4366-4d75-ba62-7de52d14b866","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Welcome aboard.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:46:29.722Z","updatedAt":"2027-01-02T09:46:29.722Z"}}'
