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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-DffhD+Fb05k6iwtdrXqJj6m71HY"]}
      body: '{"id":"06f742cb-7dd2-48e4-829d-49673155da3a","companyId":"a4799a52-a54a-4ec5-a63d-fbd43ce9f48d","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T13:07:00.629Z","updatedAt":"2027-01-02T13:07:01.232Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"06f742cb-7dd2-48e4-829d-49673155da3a","companyId":"a4799a52-a54a-4ec5-a63d-fbd43ce9f48d","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"b3045f91-d4bf-4c74-bbc4-ff3f7a08308f","companyId":"a4799a52-a54a-4ec5-a63d-fbd43ce9f48d","principalType":"agent","principalId":"06f742cb-7dd2-48e4-829d-49673155da3a","status":"active","membershipRole":"member","createdAt":"2027-01-02T13:07:00.640Z","updatedAt":"2027-01-02T13:07:00.640Z"},"grants":[{"id":"4dd50fc1-230b-4b84-b38a-c6dfcc0facc3","companyId":"a4799a52-a54a-4ec5-a63d-fbd43ce9f48d","principalType":"agent","principalId":"06f742cb-7dd2-48e4-829d-49673155da3a","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T13:07:00.642Z","updatedAt":"2027-01-02T13:07:00.642Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/PLA-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"NlgTVlaEYwQduLA8uOPLo_SFdlxaykvM2-CGxRKXK8s"']}
      body: '{"id":"1f80da2a-9e3e-47dd-aff0-aead072e1b23","companyId":"a4799a52-a54a-4ec5-a63d-fbd43ce9f48d","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"06f742cb-7dd2-48e4-829d-49673155da3a","assigneeUserId":null,"checkoutRunId":"53a7b6ca-e6ea-44c9-959a-e06d8ad6b36a","executionRunId":"53a7b6ca-e6ea-44c9-959a-e06d8ad6b36a","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:07:00.863Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"PLA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"19df3142-8a33-484c-8e49-0aca3cb86151","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:07:00.881Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:07:00.675Z","updatedAt":"2027-01-02T13:07:00.881Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/1f80da2a-9e3e-47dd-aff0-aead072e1b23/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/1f80da2a-9e3e-47dd-aff0-aead072e1b23/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/a4799a52-a54a-4ec5-a63d-fbd43ce9f48d/issues?limit=101&offset=0&parentId=1f80da2a-9e3e-47dd-aff0-aead072e1b23&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/1f80da2a-9e3e-47dd-aff0-aead072e1b23/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/a4799a52-a54a-4ec5-a63d-fbd43ce9f48d/issues?limit=101&offset=0&parentId=1f80da2a-9e3e-47dd-aff0-aead072e1b23&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 7
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/1f80da2a-9e3e-47dd-aff0-aead072e1b23/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"I will first read the style guide."}'
    response:
      code: 201
      headers: {Content-Length: ["909"], Content-Type: [application/json; charset=utf-8], Etag: [W/"38d-Zc0Qjdxmk7mxoQ3LfK+iwk6rGNM"]}
      body: '{"id":"f0684965-2dad-4da0-b292-1a08b1745492","companyId":"a4799a52-a54a-4ec5-a63d-fbd43ce9f48d","issueId":"1f80da2a-9e3e-47dd-aff0-aead072e1b23","authorAgentId":"06f742cb-7dd2-48e4-829d-49673155da3a","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"53a7b6ca-e6ea-44c9-959a-e06d8ad6b36a","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"I will first read the style guide.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:07:04.528Z","updatedAt":"2027-01-02T13:07:04.528Z"}'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/1f80da2a-9e3e-47dd-aff0-aead072e1b23
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"SK6S6aI9-6ksH--i4ecQMWJGRBFDLu1Idf9JeB5JTSs"']}
      body: '{"id":"1f80da2a-9e3e-47dd-aff0-aead072e1b23","companyId":"a4799a52-a54a-4ec5-a63d-fbd43ce9f48d","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"06f742cb-7dd2-48e4-829d-49673155da3a","assigneeUserId":null,"checkoutRunId":"53a7b6ca-e6ea-44c9-959a-e06d8ad6b36a","executionRunId":"53a7b6ca-e6ea-44c9-959a-e06d8ad6b36a","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:07:00.863Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"PLA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"19df3142-8a33-484c-8e49-0aca3cb86151","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:07:00.881Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:07:00.675Z","updatedAt":"2027-01-02T13:07:04.532Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/1f80da2a-9e3e-47dd-aff0-aead072e1b23/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 10
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/a4799a52-a54a-4ec5-a63d-fbd43ce9f48d/issues?limit=101&offset=0&parentId=1f80da2a-9e3e-47dd-aff0-aead072e1b23&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 11
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/1f80da2a-9e3e-47dd-aff0-aead072e1b23
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"blocked","comment":"Next, I will draft it.\n\nI ended this run without marking the work as done. Reply on this issue to let me go on.","unblockDescriptor":{"owner":{"agentId":"06f742cb-7dd2-48e4-829d-49673155da3a"},"action":"Go on when the board replies."}}'
    response:
      code: 200
      headers: {Content-Length: ["3491"], Content-Type: [application/json; charset=utf-8], Etag: [W/"da3-5sDtBYqmT3hlnRIADYCXbtyrgdU"]}
      body: '{"id":"1f80da2a-9e3e-47dd-aff0-aead072e1b23","companyId":"a4799a52-a54a-4ec5-a63d-fbd43ce9f48d","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"blocked","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"06f742cb-7dd2-48e4-829d-49673155da3a","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"PLA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"19df3142-8a33-484c-8e49-0aca3cb86151","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":{"owner":{"agentId":"06f742cb-7dd2-48e4-829d-49673155da3a"},"action":"Go on when the board replies."},"blockedTransitionAt":"2027-01-02T13:07:04.710Z","blockedOwnerNotifiedAt":"2027-01-02T13:07:04.741Z","startedAt":"2027-01-02T13:07:00.881Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:07:00.675Z","updatedAt":"2027-01-02T13:07:04.710Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"blocked"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"53a7b6ca-e6ea-44c9-959a-e06d8ad6b36a","to":null},"executionRunId":{"from":"53a7b6ca-e6ea-44c9-959a-e06d8ad6b36a","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T13:07:00.863Z","to":null},"unblockDescriptor":{"from":null,"to":{"owner":{"agentId":"06f742cb-7dd2-48e4-829d-49673155da3a"},"action":"Go on when the board replies."}},"blockedTransitionAt":{"from":null,"to":"2027-01-02T13:07:04.710Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"f035b8d7-58cd-45cd-9128-638cd1e6c270","companyId":"a4799a52-a54a-4ec5-a63d-fbd43ce9f48d","issueId":"1f80da2a-9e3e-47dd-aff0-aead072e1b23","authorAgentId":"06f742cb-7dd2-48e4-829d-49673155da3a","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"53a7b6ca-e6ea-44c9-959a-e06d8ad6b36a","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Next, I will draft it.\n\nI ended this run without marking the work as done. Reply on this issue to let me go on.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:07:04.758Z","updatedAt":"2027-01-02T13:07:04.758Z"}}'
