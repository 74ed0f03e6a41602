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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-tW1IpXhLzHEQIKOCMupmFnQbqpQ"]}
      body: '{"id":"2c0ec29b-126d-426e-9ac7-49515e10f174","companyId":"f9001af4-414a-4db6-a5cb-4fadac0c6336","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T13:06:19.687Z","updatedAt":"2027-01-02T13:06:20.126Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"2c0ec29b-126d-426e-9ac7-49515e10f174","companyId":"f9001af4-414a-4db6-a5cb-4fadac0c6336","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"6a7e3d6e-04a5-48c9-a3eb-377e7f963384","companyId":"f9001af4-414a-4db6-a5cb-4fadac0c6336","principalType":"agent","principalId":"2c0ec29b-126d-426e-9ac7-49515e10f174","status":"active","membershipRole":"member","createdAt":"2027-01-02T13:06:19.706Z","updatedAt":"2027-01-02T13:06:19.706Z"},"grants":[{"id":"25fc4d8e-6863-48f6-9de4-7f616bff398d","companyId":"f9001af4-414a-4db6-a5cb-4fadac0c6336","principalType":"agent","principalId":"2c0ec29b-126d-426e-9ac7-49515e10f174","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T13:06:19.707Z","updatedAt":"2027-01-02T13:06:19.707Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/CAN-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"LbT870rr5jVcjzY5UVZzuBj7RSELgWshPxpQSWWe5Jk"']}
      body: '{"id":"e9cc6e94-13bb-40d6-a542-c784ce1c478a","companyId":"f9001af4-414a-4db6-a5cb-4fadac0c6336","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"2c0ec29b-126d-426e-9ac7-49515e10f174","assigneeUserId":null,"checkoutRunId":"f81221ad-69a8-4e2b-9a2e-fa76f2fea56b","executionRunId":"f81221ad-69a8-4e2b-9a2e-fa76f2fea56b","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:06:19.898Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"CAN-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"8d0f90ad-02be-4826-acba-0b66c07aae06","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:06:19.913Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:19.727Z","updatedAt":"2027-01-02T13:06:19.913Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/e9cc6e94-13bb-40d6-a542-c784ce1c478a/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/e9cc6e94-13bb-40d6-a542-c784ce1c478a/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/f9001af4-414a-4db6-a5cb-4fadac0c6336/issues?limit=101&offset=0&parentId=e9cc6e94-13bb-40d6-a542-c784ce1c478a&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/e9cc6e94-13bb-40d6-a542-c784ce1c478a/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"This run was cancelled."}'
    response:
      code: 201
      headers: {Content-Length: ["898"], Content-Type: [application/json; charset=utf-8], Etag: [W/"382-izXMUUUYwZhmEsQhvDxp/D6j5CI"]}
      body: '{"id":"501a9b91-e803-4acb-b3a1-abf112db9316","companyId":"f9001af4-414a-4db6-a5cb-4fadac0c6336","issueId":"e9cc6e94-13bb-40d6-a542-c784ce1c478a","authorAgentId":"2c0ec29b-126d-426e-9ac7-49515e10f174","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"f81221ad-69a8-4e2b-9a2e-fa76f2fea56b","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"This run was cancelled.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:06:22.358Z","updatedAt":"2027-01-02T13:06:22.358Z"}'
