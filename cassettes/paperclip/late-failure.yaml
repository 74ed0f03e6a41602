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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-Qa8Y9NQrRF6IVOIbx+6rqueWCy4"]}
      body: '{"id":"69640ab5-5fee-43a6-bfde-6be7bd1e6865","companyId":"75a3f0b3-88e6-4d09-aefb-44da7f280357","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:14:51.411Z","updatedAt":"2027-01-02T09:14:51.748Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"69640ab5-5fee-43a6-bfde-6be7bd1e6865","companyId":"75a3f0b3-88e6-4d09-aefb-44da7f280357","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"bbf1e1f2-ee6f-431e-9f23-d7370d3756d4","companyId":"75a3f0b3-88e6-4d09-aefb-44da7f280357","principalType":"agent","principalId":"69640ab5-5fee-43a6-bfde-6be7bd1e6865","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:14:51.417Z","updatedAt":"2027-01-02T09:14:51.417Z"},"grants":[{"id":"beef193c-7955-4c18-9f26-b270d972ebc6","companyId":"75a3f0b3-88e6-4d09-aefb-44da7f280357","principalType":"agent","principalId":"69640ab5-5fee-43a6-bfde-6be7bd1e6865","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:14:51.419Z","updatedAt":"2027-01-02T09:14:51.419Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/LAT-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"lY_U4XU4-tOiuMZi9__YeQnsHPAz56v325fX9L8uQcc"]}
      body: '{"id":"5cf1763b-d446-44aa-9c1d-cf9a6a190707","companyId":"75a3f0b3-88e6-4d09-aefb-44da7f280357","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"69640ab5-5fee-43a6-bfde-6be7bd1e6865","assigneeUserId":null,"checkoutRunId":"9df56ba8-3c7e-4713-b470-2456ebe6b15d","executionRunId":"9df56ba8-3c7e-4713-b470-2456ebe6b15d","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:14:51.571Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"LAT-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"6850b367-3b23-4e53-b7ca-10f8b2ed49ba","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:51.581Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:51.444Z","updatedAt":"2027-01-02T09:14:51.581Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/5cf1763b-d446-44aa-9c1d-cf9a6a190707/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/5cf1763b-d446-44aa-9c1d-cf9a6a190707/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/75a3f0b3-88e6-4d09-aefb-44da7f280357/issues?limit=101&offset=0&parentId=5cf1763b-d446-44aa-9c1d-cf9a6a190707&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/5cf1763b-d446-44aa-9c1d-cf9a6a190707/comments
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"Half way."}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"374-32cO7eaZcrBYbNC3o/8mukQTMiM"]}
      body: '{"id":"3e07b658-039a-4deb-ae72-113306d13700","companyId":"75a3f0b3-88e6-4d09-aefb-44da7f280357","issueId":"5cf1763b-d446-44aa-9c1d-cf9a6a190707","authorAgentId":"69640ab5-5fee-43a6-bfde-6be7bd1e6865","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"9df56ba8-3c7e-4713-b470-2456ebe6b15d","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Half way.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:53.893Z","updatedAt":"2027-01-02T09:14:53.893Z"}'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/5cf1763b-d446-44aa-9c1d-cf9a6a190707
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"Bi-EYfyGtodvuiGrA0pvg52FyMVzEKykjUTVPLc0dJM"]}
      body: '{"id":"5cf1763b-d446-44aa-9c1d-cf9a6a190707","companyId":"75a3f0b3-88e6-4d09-aefb-44da7f280357","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"69640ab5-5fee-43a6-bfde-6be7bd1e6865","assigneeUserId":null,"checkoutRunId":"9df56ba8-3c7e-4713-b470-2456ebe6b15d","executionRunId":"9df56ba8-3c7e-4713-b470-2456ebe6b15d","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:14:51.571Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"LAT-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"6850b367-3b23-4e53-b7ca-10f8b2ed49ba","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:51.581Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:51.444Z","updatedAt":"2027-01-02T09:14:53.896Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/5cf1763b-d446-44aa-9c1d-cf9a6a190707/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/75a3f0b3-88e6-4d09-aefb-44da7f280357/issues?limit=101&offset=0&parentId=5cf1763b-d446-44aa-9c1d-cf9a6a190707&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 9
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/5cf1763b-d446-44aa-9c1d-cf9a6a190707
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"blocked","comment":"MiniMax quota or balance (HTTP 402, code 1008): insufficient balance (1008). Retrying now will not help: wait for the reset, top up, or choose a model that the plan covers.\n\nReply on this issue to let me go on.","unblockDescriptor":{"owner":{"agentId":"69640ab5-5fee-43a6-bfde-6be7bd1e6865"},"action":"Go on when the board replies."}}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"e06-26D/igYoR2J3XfGL3TE4OHSxbZE"]}
      body: '{"id":"5cf1763b-d446-44aa-9c1d-cf9a6a190707","companyId":"75a3f0b3-88e6-4d09-aefb-44da7f280357","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"blocked","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"69640ab5-5fee-43a6-bfde-6be7bd1e6865","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"LAT-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"6850b367-3b23-4e53-b7ca-10f8b2ed49ba","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":{"owner":{"agentId":"69640ab5-5fee-43a6-bfde-6be7bd1e6865"},"action":"Go on when the board replies."},"blockedTransitionAt":"2027-01-02T09:14:54.037Z","blockedOwnerNotifiedAt":"2027-01-02T09:14:54.068Z","startedAt":"2027-01-02T09:14:51.581Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:51.444Z","updatedAt":"2027-01-02T09:14:54.037Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"blocked"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"9df56ba8-3c7e-4713-b470-2456ebe6b15d","to":null},"executionRunId":{"from":"9df56ba8-3c7e-4713-b470-2456ebe6b15d","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:14:51.571Z","to":null},"unblockDescriptor":{"from":null,"to":{"owner":{"agentId":"69640ab5-5fee-43a6-bfde-6be7bd1e6865"},"action":"Go on when the board replies."}},"blockedTransitionAt":{"from":null,"to":"2027-01-02T09:14:54.037Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"4aa628c7-24d3-4eb8-9219-5fbdaf8c7b2d","companyId":"75a3f0b3-88e6-4d09-aefb-44da7f280357","issueId":"5cf1763b-d446-44aa-9c1d-cf9a6a190707","authorAgentId":"69640ab5-5fee-43a6-bfde-6be7bd1e6865","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"9df56ba8-3c7e-4713-b470-2456ebe6b15d","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"MiniMax quota or balance (HTTP 402, code 1008): insufficient balance (1008). Retrying now will not help: wait for the reset, top up, or choose a model that the plan covers.\n\nReply on this issue to let me go on.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:54.076Z","updatedAt":"2027-01-02T09:14:54.076Z"}}'
