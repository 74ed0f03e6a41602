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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-dtZI4Oo8Hp8VotO60EpGVqf+Dw8"]}
      body: '{"id":"4f506613-31f3-4924-967a-45df908a10f8","companyId":"9542667f-5c66-4f67-8cc5-722e26ede85a","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:15:26.497Z","updatedAt":"2027-01-02T09:15:26.974Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"4f506613-31f3-4924-967a-45df908a10f8","companyId":"9542667f-5c66-4f67-8cc5-722e26ede85a","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"9397d82c-ed60-422a-aa6f-66e535f152c3","companyId":"9542667f-5c66-4f67-8cc5-722e26ede85a","principalType":"agent","principalId":"4f506613-31f3-4924-967a-45df908a10f8","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:15:26.510Z","updatedAt":"2027-01-02T09:15:26.510Z"},"grants":[{"id":"65e2cbdf-580e-43a4-bea8-1824575be5a8","companyId":"9542667f-5c66-4f67-8cc5-722e26ede85a","principalType":"agent","principalId":"4f506613-31f3-4924-967a-45df908a10f8","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:15:26.517Z","updatedAt":"2027-01-02T09:15:26.517Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/OVE-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"ob7UWmfgxjrS4FJiCAFu0TNo5OBZUyu0bUHLgdchos8"]}
      body: '{"id":"f8771535-3f89-472a-9a45-f204690730a7","companyId":"9542667f-5c66-4f67-8cc5-722e26ede85a","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"4f506613-31f3-4924-967a-45df908a10f8","assigneeUserId":null,"checkoutRunId":"e36b9880-374c-4855-a014-d5922b90d9f8","executionRunId":"e36b9880-374c-4855-a014-d5922b90d9f8","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:15:26.719Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"OVE-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"3ba50d0e-17a1-473f-96cc-759a3740e7ce","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:15:26.739Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:26.551Z","updatedAt":"2027-01-02T09:15:26.739Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/f8771535-3f89-472a-9a45-f204690730a7/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/f8771535-3f89-472a-9a45-f204690730a7/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/9542667f-5c66-4f67-8cc5-722e26ede85a/issues?limit=101&offset=0&parentId=f8771535-3f89-472a-9a45-f204690730a7&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/f8771535-3f89-472a-9a45-f204690730a7
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"ob7UWmfgxjrS4FJiCAFu0TNo5OBZUyu0bUHLgdchos8"]}
      body: '{"id":"f8771535-3f89-472a-9a45-f204690730a7","companyId":"9542667f-5c66-4f67-8cc5-722e26ede85a","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"4f506613-31f3-4924-967a-45df908a10f8","assigneeUserId":null,"checkoutRunId":"e36b9880-374c-4855-a014-d5922b90d9f8","executionRunId":"e36b9880-374c-4855-a014-d5922b90d9f8","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:15:26.719Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"OVE-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"3ba50d0e-17a1-473f-96cc-759a3740e7ce","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:15:26.739Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:26.551Z","updatedAt":"2027-01-02T09:15:26.739Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/f8771535-3f89-472a-9a45-f204690730a7/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/9542667f-5c66-4f67-8cc5-722e26ede85a/issues?limit=101&offset=0&parentId=f8771535-3f89-472a-9a45-f204690730a7&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 8
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/f8771535-3f89-472a-9a45-f204690730a7
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"blocked","comment":"The task timed out after 200ms.\n\nReply on this issue to let me go on.","unblockDescriptor":{"owner":{"agentId":"4f506613-31f3-4924-967a-45df908a10f8"},"action":"Go on when the board replies."}}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"d79-ikvZ3DPfkZ0khKBZ5+ERgZiaAo4"]}
      body: '{"id":"f8771535-3f89-472a-9a45-f204690730a7","companyId":"9542667f-5c66-4f67-8cc5-722e26ede85a","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"blocked","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"4f506613-31f3-4924-967a-45df908a10f8","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"OVE-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"3ba50d0e-17a1-473f-96cc-759a3740e7ce","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":{"owner":{"agentId":"4f506613-31f3-4924-967a-45df908a10f8"},"action":"Go on when the board replies."},"blockedTransitionAt":"2027-01-02T09:15:31.540Z","blockedOwnerNotifiedAt":"2027-01-02T09:15:31.582Z","startedAt":"2027-01-02T09:15:26.739Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:26.551Z","updatedAt":"2027-01-02T09:15:31.540Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"blocked"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"e36b9880-374c-4855-a014-d5922b90d9f8","to":null},"executionRunId":{"from":"e36b9880-374c-4855-a014-d5922b90d9f8","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:15:26.719Z","to":null},"unblockDescriptor":{"from":null,"to":{"owner":{"agentId":"4f506613-31f3-4924-967a-45df908a10f8"},"action":"Go on when the board replies."}},"blockedTransitionAt":{"from":null,"to":"2027-01-02T09:15:31.540Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"7713032b-aa77-47cb-8f22-b34af3e2501d","companyId":"9542667f-5c66-4f67-8cc5-722e26ede85a","issueId":"f8771535-3f89-472a-9a45-f204690730a7","authorAgentId":"4f506613-31f3-4924-967a-45df908a10f8","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"e36b9880-374c-4855-a014-d5922b90d9f8","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"The task timed out after 200ms.\n\nReply on this issue to let me go on.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:15:31.597Z","updatedAt":"2027-01-02T09:15:31.597Z"}}'
