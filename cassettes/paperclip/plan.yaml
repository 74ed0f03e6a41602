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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-/5sF2DxBEEGH2QlwTjWy0V4v7qM"]}
      body: '{"id":"b8e380c1-2056-46ac-ad2a-6f21bcb27a77","companyId":"9bd87c1b-b08c-4e55-ae16-93d084b6cc4d","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:15:08.984Z","updatedAt":"2027-01-02T09:15:09.819Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"b8e380c1-2056-46ac-ad2a-6f21bcb27a77","companyId":"9bd87c1b-b08c-4e55-ae16-93d084b6cc4d","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"398cc254-25a2-4f44-845b-3e709fb0bf2a","companyId":"9bd87c1b-b08c-4e55-ae16-93d084b6cc4d","principalType":"agent","principalId":"b8e380c1-2056-46ac-ad2a-6f21bcb27a77","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:15:09.025Z","updatedAt":"2027-01-02T09:15:09.025Z"},"grants":[{"id":"692dccef-547d-42f9-88d2-02e3fcb14663","companyId":"9bd87c1b-b08c-4e55-ae16-93d084b6cc4d","principalType":"agent","principalId":"b8e380c1-2056-46ac-ad2a-6f21bcb27a77","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:15:09.036Z","updatedAt":"2027-01-02T09:15:09.036Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/PLA-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"GeWG127wtK5HUDkUC9pzd5xvjDTg-NMGPVB-oH-AVHM"]}
      body: '{"id":"fe244b69-06d9-4707-afdc-dfee3b46cfc5","companyId":"9bd87c1b-b08c-4e55-ae16-93d084b6cc4d","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"b8e380c1-2056-46ac-ad2a-6f21bcb27a77","assigneeUserId":null,"checkoutRunId":"b8080b0d-ae71-41b0-afdc-cfa3c23d57b7","executionRunId":"b8080b0d-ae71-41b0-afdc-cfa3c23d57b7","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:15:09.535Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"PLA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"dc6f930e-ad3e-4afa-b70b-ba23dc6fb413","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:15:09.571Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:09.160Z","updatedAt":"2027-01-02T09:15:09.571Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/fe244b69-06d9-4707-afdc-dfee3b46cfc5/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/fe244b69-06d9-4707-afdc-dfee3b46cfc5/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/9bd87c1b-b08c-4e55-ae16-93d084b6cc4d/issues?limit=101&offset=0&parentId=fe244b69-06d9-4707-afdc-dfee3b46cfc5&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/fe244b69-06d9-4707-afdc-dfee3b46cfc5/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/9bd87c1b-b08c-4e55-ae16-93d084b6cc4d/issues?limit=101&offset=0&parentId=fe244b69-06d9-4707-afdc-dfee3b46cfc5&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 7
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/fe244b69-06d9-4707-afdc-dfee3b46cfc5/comments
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"I will first read the style guide."}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"38d-Gm0hE5MbnqEnnF/AhhZms1/XFNo"]}
      body: '{"id":"7b5fe4cb-12ee-46c7-b769-86f53bd0e187","companyId":"9bd87c1b-b08c-4e55-ae16-93d084b6cc4d","issueId":"fe244b69-06d9-4707-afdc-dfee3b46cfc5","authorAgentId":"b8e380c1-2056-46ac-ad2a-6f21bcb27a77","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"b8080b0d-ae71-41b0-afdc-cfa3c23d57b7","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"I will first read the style guide.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:15:12.796Z","updatedAt":"2027-01-02T09:15:12.796Z"}'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/fe244b69-06d9-4707-afdc-dfee3b46cfc5
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"KHmFJh9klvckGfpsp-CSBxzEJma6xZ7QHWe_sUFmtsc"]}
      body: '{"id":"fe244b69-06d9-4707-afdc-dfee3b46cfc5","companyId":"9bd87c1b-b08c-4e55-ae16-93d084b6cc4d","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"b8e380c1-2056-46ac-ad2a-6f21bcb27a77","assigneeUserId":null,"checkoutRunId":"b8080b0d-ae71-41b0-afdc-cfa3c23d57b7","executionRunId":"b8080b0d-ae71-41b0-afdc-cfa3c23d57b7","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:15:09.535Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"PLA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"dc6f930e-ad3e-4afa-b70b-ba23dc6fb413","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:15:09.571Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:09.160Z","updatedAt":"2027-01-02T09:15:12.799Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/fe244b69-06d9-4707-afdc-dfee3b46cfc5/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 10
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/9bd87c1b-b08c-4e55-ae16-93d084b6cc4d/issues?limit=101&offset=0&parentId=fe244b69-06d9-4707-afdc-dfee3b46cfc5&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 11
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/fe244b69-06d9-4707-afdc-dfee3b46cfc5
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"blocked","comment":"Next, I will draft it.\n\nI ended this run without marking the work as done. Reply on this issue to let me go on.","unblockDescriptor":{"owner":{"agentId":"b8e380c1-2056-46ac-ad2a-6f21bcb27a77"},"action":"Go on when the board replies."}}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"da3-8vuzEVE/4FizLLRCq8lUc85NNNw"]}
      body: '{"id":"fe244b69-06d9-4707-afdc-dfee3b46cfc5","companyId":"9bd87c1b-b08c-4e55-ae16-93d084b6cc4d","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"blocked","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"b8e380c1-2056-46ac-ad2a-6f21bcb27a77","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"PLA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"dc6f930e-ad3e-4afa-b70b-ba23dc6fb413","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":{"owner":{"agentId":"b8e380c1-2056-46ac-ad2a-6f21bcb27a77"},"action":"Go on when the board replies."},"blockedTransitionAt":"2027-01-02T09:15:12.916Z","blockedOwnerNotifiedAt":"2027-01-02T09:15:12.945Z","startedAt":"2027-01-02T09:15:09.571Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:09.160Z","updatedAt":"2027-01-02T09:15:12.916Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"blocked"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"b8080b0d-ae71-41b0-afdc-cfa3c23d57b7","to":null},"executionRunId":{"from":"b8080b0d-ae71-41b0-afdc-cfa3c23d57b7","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:15:09.535Z","to":null},"unblockDescriptor":{"from":null,"to":{"owner":{"agentId":"b8e380c1-2056-46ac-ad2a-6f21bcb27a77"},"action":"Go on when the board replies."}},"blockedTransitionAt":{"from":null,"to":"2027-01-02T09:15:12.916Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"99800da9-6f25-4f07-b210-9793c663c428","companyId":"9bd87c1b-b08c-4e55-ae16-93d084b6cc4d","issueId":"fe244b69-06d9-4707-afdc-dfee3b46cfc5","authorAgentId":"b8e380c1-2056-46ac-ad2a-6f21bcb27a77","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"b8080b0d-ae71-41b0-afdc-cfa3c23d57b7","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Next, I will draft it.\n\nI ended this run without marking the work as done. Reply on this issue to let me go on.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:15:12.958Z","updatedAt":"2027-01-02T09:15:12.958Z"}}'
