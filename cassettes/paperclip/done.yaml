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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-5Fy8D+IdekQL3F8Il6nTcRkFQL8"]}
      body: '{"id":"1c316541-fac3-432b-b331-51b144200fc5","companyId":"381c33a8-9b51-49ff-9cd0-20d490233e26","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:46:22.197Z","updatedAt":"2027-01-02T09:46:22.552Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"1c316541-fac3-432b-b331-51b144200fc5","companyId":"381c33a8-9b51-49ff-9cd0-20d490233e26","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"c1997c26-e6f9-4b85-990d-43f996ee565c","companyId":"381c33a8-9b51-49ff-9cd0-20d490233e26","principalType":"agent","principalId":"1c316541-fac3-432b-b331-51b144200fc5","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:46:22.201Z","updatedAt":"2027-01-02T09:46:22.201Z"},"grants":[{"id":"da1f2a95-0542-492c-b27b-6d1cf26b2938","companyId":"381c33a8-9b51-49ff-9cd0-20d490233e26","principalType":"agent","principalId":"1c316541-fac3-432b-b331-51b144200fc5","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:46:22.203Z","updatedAt":"2027-01-02T09:46:22.203Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/DON-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"kwlEyHvycFslgQGXRYaJj4D6Y3QF97myTQCunobjqCw"]}
      body: '{"id":"59a9c6a1-05f9-4452-9541-972ab8a2bf23","companyId":"381c33a8-9b51-49ff-9cd0-20d490233e26","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"1c316541-fac3-432b-b331-51b144200fc5","assigneeUserId":null,"checkoutRunId":"e14e1ada-4dd5-4629-8492-2f0a3c786d36","executionRunId":"e14e1ada-4dd5-4629-8492-2f0a3c786d36","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:22.404Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"DON-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"e24b7a26-cdab-4e6c-81ff-1da68b79d35c","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:22.414Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:22.221Z","updatedAt":"2027-01-02T09:46:22.414Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/59a9c6a1-05f9-4452-9541-972ab8a2bf23/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/59a9c6a1-05f9-4452-9541-972ab8a2bf23/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/381c33a8-9b51-49ff-9cd0-20d490233e26/issues?limit=101&offset=0&parentId=59a9c6a1-05f9-4452-9541-972ab8a2bf23&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/59a9c6a1-05f9-4452-9541-972ab8a2bf23
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"kwlEyHvycFslgQGXRYaJj4D6Y3QF97myTQCunobjqCw"]}
      body: '{"id":"59a9c6a1-05f9-4452-9541-972ab8a2bf23","companyId":"381c33a8-9b51-49ff-9cd0-20d490233e26","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"1c316541-fac3-432b-b331-51b144200fc5","assigneeUserId":null,"checkoutRunId":"e14e1ada-4dd5-4629-8492-2f0a3c786d36","executionRunId":"e14e1ada-4dd5-4629-8492-2f0a3c786d36","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:22.404Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"DON-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"e24b7a26-cdab-4e6c-81ff-1da68b79d35c","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:22.414Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:22.221Z","updatedAt":"2027-01-02T09:46:22.414Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 6
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/59a9c6a1-05f9-4452-9541-972ab8a2bf23
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"done","comment":"Welcome aboard."}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"c2f-9SGDfiSdGh98Jvoi4zbY6sK+hkI"]}
      body: '{"id":"59a9c6a1-05f9-4452-9541-972ab8a2bf23","companyId":"381c33a8-9b51-49ff-9cd0-20d490233e26","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"done","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"1c316541-fac3-432b-b331-51b144200fc5","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"DON-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"e24b7a26-cdab-4e6c-81ff-1da68b79d35c","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:22.414Z","completedAt":"2027-01-02T09:46:24.449Z","cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:22.221Z","updatedAt":"2027-01-02T09:46:24.449Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"done"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"e14e1ada-4dd5-4629-8492-2f0a3c786d36","to":null},"executionRunId":{"from":"e14e1ada-4dd5-4629-8492-2f0a3c786d36","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:46:22.404Z","to":null},"completedAt":{"from":null,"to":"2027-01-02T09:46:24.449Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"1170779f-7a7f-4073-9452-ab600d95437a","companyId":"381c33a8-9b51-49ff-9cd0-20d490233e26","issueId":"59a9c6a1-05f9-4452-9541-972ab8a2bf23","authorAgentId":"1c316541-fac3-432b-b331-51b144200fc5","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"e14e1ada-4dd5-4629-8492-2f0a3c786d36","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Welcome aboard.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:46:24.476Z","updatedAt":"2027-01-02T09:46:24.476Z"}}'
