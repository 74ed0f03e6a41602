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
      headers: {Content-Length: ["1833"], Content-Type: [application/json; charset=utf-8], Etag: [W/"729-dHLI8FMZi37npMIn2wwnMeRSS4I"]}
      body: '{"id":"02efdb4f-3fd7-4ecf-a30a-82a1c9d2f28a","companyId":"5fef56db-7038-4460-bbd6-c9660f9cf75c","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":false,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T13:06:42.992Z","updatedAt":"2027-01-02T13:06:43.391Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"02efdb4f-3fd7-4ecf-a30a-82a1c9d2f28a","companyId":"5fef56db-7038-4460-bbd6-c9660f9cf75c","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"explicit_grant","membership":{"id":"91ee82ea-baef-4799-8d34-dd32bd98dbca","companyId":"5fef56db-7038-4460-bbd6-c9660f9cf75c","principalType":"agent","principalId":"02efdb4f-3fd7-4ecf-a30a-82a1c9d2f28a","status":"active","membershipRole":"member","createdAt":"2027-01-02T13:06:43.003Z","updatedAt":"2027-01-02T13:06:43.003Z"},"grants":[{"id":"76f13707-5691-4a35-b19c-1db286326a89","companyId":"5fef56db-7038-4460-bbd6-c9660f9cf75c","principalType":"agent","principalId":"02efdb4f-3fd7-4ecf-a30a-82a1c9d2f28a","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T13:06:43.005Z","updatedAt":"2027-01-02T13:06:43.005Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/NOH-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"5ZU4inYqdFDp_W3pxJn-qBp1hWZRYizN3kRM6QtQL2g"']}
      body: '{"id":"8e0527ae-82c9-4613-af03-0ae499bee62d","companyId":"5fef56db-7038-4460-bbd6-c9660f9cf75c","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"02efdb4f-3fd7-4ecf-a30a-82a1c9d2f28a","assigneeUserId":null,"checkoutRunId":"e3ca08da-9f1e-4d5e-894f-cea09d092afb","executionRunId":"e3ca08da-9f1e-4d5e-894f-cea09d092afb","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:06:43.231Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"NOH-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"0a1584da-2709-40bd-a3c8-c41520dae641","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:06:43.243Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:43.022Z","updatedAt":"2027-01-02T13:06:43.243Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/8e0527ae-82c9-4613-af03-0ae499bee62d/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/8e0527ae-82c9-4613-af03-0ae499bee62d/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/5fef56db-7038-4460-bbd6-c9660f9cf75c/issues?limit=101&offset=0&parentId=8e0527ae-82c9-4613-af03-0ae499bee62d&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/8e0527ae-82c9-4613-af03-0ae499bee62d
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"5ZU4inYqdFDp_W3pxJn-qBp1hWZRYizN3kRM6QtQL2g"']}
      body: '{"id":"8e0527ae-82c9-4613-af03-0ae499bee62d","companyId":"5fef56db-7038-4460-bbd6-c9660f9cf75c","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"02efdb4f-3fd7-4ecf-a30a-82a1c9d2f28a","assigneeUserId":null,"checkoutRunId":"e3ca08da-9f1e-4d5e-894f-cea09d092afb","executionRunId":"e3ca08da-9f1e-4d5e-894f-cea09d092afb","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:06:43.231Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"NOH-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"0a1584da-2709-40bd-a3c8-c41520dae641","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:06:43.243Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:43.022Z","updatedAt":"2027-01-02T13:06:43.243Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 6
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/8e0527ae-82c9-4613-af03-0ae499bee62d
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"done","comment":"Welcome aboard."}'
    response:
      code: 200
      headers: {Content-Length: ["3119"], Content-Type: [application/json; charset=utf-8], Etag: [W/"c2f-L0IQ0dz6QFHk2XP6rLpWpE1CobY"]}
      body: '{"id":"8e0527ae-82c9-4613-af03-0ae499bee62d","companyId":"5fef56db-7038-4460-bbd6-c9660f9cf75c","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"done","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"02efdb4f-3fd7-4ecf-a30a-82a1c9d2f28a","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"NOH-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"0a1584da-2709-40bd-a3c8-c41520dae641","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:06:43.243Z","completedAt":"2027-01-02T13:06:45.780Z","cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:43.022Z","updatedAt":"2027-01-02T13:06:45.780Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"done"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"e3ca08da-9f1e-4d5e-894f-cea09d092afb","to":null},"executionRunId":{"from":"e3ca08da-9f1e-4d5e-894f-cea09d092afb","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T13:06:43.231Z","to":null},"completedAt":{"from":null,"to":"2027-01-02T13:06:45.780Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"0fa9ebbd-d5b0-47f8-b016-9029f21fecff","companyId":"5fef56db-7038-4460-bbd6-c9660f9cf75c","issueId":"8e0527ae-82c9-4613-af03-0ae499bee62d","authorAgentId":"02efdb4f-3fd7-4ecf-a30a-82a1c9d2f28a","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"e3ca08da-9f1e-4d5e-894f-cea09d092afb","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Welcome aboard.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:06:45.791Z","updatedAt":"2027-01-02T13:06:45.791Z"}}'
