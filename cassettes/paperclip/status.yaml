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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-9kq8LCtdsXZSNbr+XIFcnCn0NHc"]}
      body: '{"id":"b01e13a9-4562-498f-a9cc-e84ef5a7a9f0","companyId":"51ff1ec9-7f92-4b34-ab20-eeecb5368fad","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:46:54.271Z","updatedAt":"2027-01-02T09:46:54.569Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"b01e13a9-4562-498f-a9cc-e84ef5a7a9f0","companyId":"51ff1ec9-7f92-4b34-ab20-eeecb5368fad","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"d630ba63-2916-49ed-8983-a343843e43b7","companyId":"51ff1ec9-7f92-4b34-ab20-eeecb5368fad","principalType":"agent","principalId":"b01e13a9-4562-498f-a9cc-e84ef5a7a9f0","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:46:54.295Z","updatedAt":"2027-01-02T09:46:54.295Z"},"grants":[{"id":"2c4897b6-8815-4ee8-895f-87fc2103587e","companyId":"51ff1ec9-7f92-4b34-ab20-eeecb5368fad","principalType":"agent","principalId":"b01e13a9-4562-498f-a9cc-e84ef5a7a9f0","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:46:54.299Z","updatedAt":"2027-01-02T09:46:54.299Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/STA-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"AmDD1-bqG-sL75J6KEdmCOn23sKNfQQ6mam-lrOGJt8"]}
      body: '{"id":"73964ac9-e211-43b4-8600-45e06f317f94","companyId":"51ff1ec9-7f92-4b34-ab20-eeecb5368fad","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"b01e13a9-4562-498f-a9cc-e84ef5a7a9f0","assigneeUserId":null,"checkoutRunId":"de14d93b-f6da-4934-b6d4-fb794f0c7eaf","executionRunId":"de14d93b-f6da-4934-b6d4-fb794f0c7eaf","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:54.439Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"STA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"ea4f400c-e4b0-438c-a511-47197f2d6bb6","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:54.447Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:54.323Z","updatedAt":"2027-01-02T09:46:54.447Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/73964ac9-e211-43b4-8600-45e06f317f94/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/73964ac9-e211-43b4-8600-45e06f317f94/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/51ff1ec9-7f92-4b34-ab20-eeecb5368fad/issues?limit=101&offset=0&parentId=73964ac9-e211-43b4-8600-45e06f317f94&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/73964ac9-e211-43b4-8600-45e06f317f94
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"AmDD1-bqG-sL75J6KEdmCOn23sKNfQQ6mam-lrOGJt8"]}
      body: '{"id":"73964ac9-e211-43b4-8600-45e06f317f94","companyId":"51ff1ec9-7f92-4b34-ab20-eeecb5368fad","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"b01e13a9-4562-498f-a9cc-e84ef5a7a9f0","assigneeUserId":null,"checkoutRunId":"de14d93b-f6da-4934-b6d4-fb794f0c7eaf","executionRunId":"de14d93b-f6da-4934-b6d4-fb794f0c7eaf","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:54.439Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"STA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"ea4f400c-e4b0-438c-a511-47197f2d6bb6","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:54.447Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:54.323Z","updatedAt":"2027-01-02T09:46:54.447Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 6
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/STA-3
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"cancelled"}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"6f0-Y2YAaeCLJtbkzutlAtTUw5QaqJ0"]}
      body: '{"id":"5f30e7c0-1442-4534-92ab-2808722022af","companyId":"51ff1ec9-7f92-4b34-ab20-eeecb5368fad","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Order paper","description":"","status":"cancelled","statusVersion":1,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":null,"assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":3,"identifier":"STA-3","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":null,"originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":null,"completedAt":null,"cancelledAt":"2027-01-02T09:46:56.703Z","hiddenAt":null,"createdAt":"2027-01-02T09:46:54.355Z","updatedAt":"2027-01-02T09:46:56.703Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"backlog","to":"cancelled"},"statusVersion":{"from":0,"to":1},"cancelledAt":{"from":null,"to":"2027-01-02T09:46:56.703Z"}},"comment":null}'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/73964ac9-e211-43b4-8600-45e06f317f94
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"AmDD1-bqG-sL75J6KEdmCOn23sKNfQQ6mam-lrOGJt8"]}
      body: '{"id":"73964ac9-e211-43b4-8600-45e06f317f94","companyId":"51ff1ec9-7f92-4b34-ab20-eeecb5368fad","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"b01e13a9-4562-498f-a9cc-e84ef5a7a9f0","assigneeUserId":null,"checkoutRunId":"de14d93b-f6da-4934-b6d4-fb794f0c7eaf","executionRunId":"de14d93b-f6da-4934-b6d4-fb794f0c7eaf","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:54.439Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"STA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"ea4f400c-e4b0-438c-a511-47197f2d6bb6","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:54.447Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:54.323Z","updatedAt":"2027-01-02T09:46:54.447Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/73964ac9-e211-43b4-8600-45e06f317f94/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/51ff1ec9-7f92-4b34-ab20-eeecb5368fad/issues?limit=101&offset=0&parentId=73964ac9-e211-43b4-8600-45e06f317f94&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 10
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/73964ac9-e211-43b4-8600-45e06f317f94
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"blocked","comment":"Formal or casual?","unblockDescriptor":{"owner":{"agentId":"b01e13a9-4562-498f-a9cc-e84ef5a7a9f0"},"action":"Go on when the board replies."}}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"d43-kFYeO0gloqca+jAGxCeMLZDktZM"]}
      body: '{"id":"73964ac9-e211-43b4-8600-45e06f317f94","companyId":"51ff1ec9-7f92-4b34-ab20-eeecb5368fad","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"blocked","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"b01e13a9-4562-498f-a9cc-e84ef5a7a9f0","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"STA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"ea4f400c-e4b0-438c-a511-47197f2d6bb6","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":{"owner":{"agentId":"b01e13a9-4562-498f-a9cc-e84ef5a7a9f0"},"action":"Go on when the board replies."},"blockedTransitionAt":"2027-01-02T09:46:56.770Z","blockedOwnerNotifiedAt":"2027-01-02T09:46:56.785Z","startedAt":"2027-01-02T09:46:54.447Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:54.323Z","updatedAt":"2027-01-02T09:46:56.770Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"blocked"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"de14d93b-f6da-4934-b6d4-fb794f0c7eaf","to":null},"executionRunId":{"from":"de14d93b-f6da-4934-b6d4-fb794f0c7eaf","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:46:54.439Z","to":null},"unblockDescriptor":{"from":null,"to":{"owner":{"agentId":"b01e13a9-4562-498f-a9cc-e84ef5a7a9f0"},"action":"Go on when the board replies."}},"blockedTransitionAt":{"from":null,"to":"2027-01-02T09:46:56.770Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"2d1336f9-5d28-4f0e-a73b-d6dd94451241","companyId":"51ff1ec9-7f92-4b34-ab20-eeecb5368fad","issueId":"73964ac9-e211-43b4-8600-45e06f317f94","authorAgentId":"b01e13a9-4562-498f-a9cc-e84ef5a7a9f0","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"de14d93b-f6da-4934-b6d4-fb794f0c7eaf","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Formal or casual?","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:46:56.815Z","updatedAt":"2027-01-02T09:46:56.815Z"}}'
