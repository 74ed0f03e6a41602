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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-AEQ14vvKZC3CSljFBaR3oZA/2a0"]}
      body: '{"id":"4a4a8d07-75e2-43dd-bcfd-58f1c27ff5c7","companyId":"ef8a5af1-bfa1-48a0-9a9a-d4c214c3d650","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:15:19.773Z","updatedAt":"2027-01-02T09:15:20.213Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"4a4a8d07-75e2-43dd-bcfd-58f1c27ff5c7","companyId":"ef8a5af1-bfa1-48a0-9a9a-d4c214c3d650","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"5d726dec-cfd2-425f-b8f8-1a784b466b91","companyId":"ef8a5af1-bfa1-48a0-9a9a-d4c214c3d650","principalType":"agent","principalId":"4a4a8d07-75e2-43dd-bcfd-58f1c27ff5c7","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:15:19.779Z","updatedAt":"2027-01-02T09:15:19.779Z"},"grants":[{"id":"175bae70-2bae-4cd2-acd5-43513584d8d7","companyId":"ef8a5af1-bfa1-48a0-9a9a-d4c214c3d650","principalType":"agent","principalId":"4a4a8d07-75e2-43dd-bcfd-58f1c27ff5c7","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:15:19.780Z","updatedAt":"2027-01-02T09:15:19.780Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/STA-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"lTxHqV3KVJPmL_zhmHJ8qZOiceqMKm6xa5W4n2elgug"]}
      body: '{"id":"bfd5367c-4719-456b-b893-6ab6ed850a17","companyId":"ef8a5af1-bfa1-48a0-9a9a-d4c214c3d650","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"4a4a8d07-75e2-43dd-bcfd-58f1c27ff5c7","assigneeUserId":null,"checkoutRunId":"be41db93-8e43-47a4-9bc7-47df450128d1","executionRunId":"be41db93-8e43-47a4-9bc7-47df450128d1","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:15:20.024Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"STA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"70767371-052e-4eb0-ac06-6bc5796840e4","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:15:20.043Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:19.813Z","updatedAt":"2027-01-02T09:15:20.043Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/bfd5367c-4719-456b-b893-6ab6ed850a17/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/bfd5367c-4719-456b-b893-6ab6ed850a17/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/ef8a5af1-bfa1-48a0-9a9a-d4c214c3d650/issues?limit=101&offset=0&parentId=bfd5367c-4719-456b-b893-6ab6ed850a17&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/bfd5367c-4719-456b-b893-6ab6ed850a17
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"in_review"}'
    response:
      code: 422
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"37e-Rr9mjvIlcf1uF6dUHrJNPWyrgig"]}
      body: '{"error":"invalid_issue_disposition: Agent-authored updates that move an issue to in_review must include a real review path. This request would leave the issue in_review without anyone or anything owning the next action. Keep working instead of moving to review, create a request_confirmation or ask_user_questions interaction, link or request a pending approval, assign a human reviewer with assigneeUserId, set a typed executionState.currentParticipant through an execution policy, or schedule an issue monitor for an external review/check. After creating one of those review paths, retry the status update.","code":"invalid_issue_disposition","details":{"code":"invalid_issue_disposition","missing":"review_path","validReviewPaths":["pending_issue_thread_interaction","linked_pending_approval","human_assignee_user_id","typed_execution_state_current_participant","scheduled_issue_monitor"]}}'
  - id: 6
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/STA-3
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"cancelled"}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"6f0-764QlnRXb4gkBcVE7tEgJmaKb3I"]}
      body: '{"id":"4a075d35-6613-4d30-959d-ce6e72b10974","companyId":"ef8a5af1-bfa1-48a0-9a9a-d4c214c3d650","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Order paper","description":"","status":"cancelled","statusVersion":1,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":null,"assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":3,"identifier":"STA-3","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":null,"originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":null,"completedAt":null,"cancelledAt":"2027-01-02T09:15:22.549Z","hiddenAt":null,"createdAt":"2027-01-02T09:15:19.840Z","updatedAt":"2027-01-02T09:15:22.549Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"backlog","to":"cancelled"},"statusVersion":{"from":0,"to":1},"cancelledAt":{"from":null,"to":"2027-01-02T09:15:22.549Z"}},"comment":null}'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/bfd5367c-4719-456b-b893-6ab6ed850a17/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/ef8a5af1-bfa1-48a0-9a9a-d4c214c3d650/issues?limit=101&offset=0&parentId=bfd5367c-4719-456b-b893-6ab6ed850a17&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 9
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/bfd5367c-4719-456b-b893-6ab6ed850a17
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"blocked","comment":"Formal or casual?","unblockDescriptor":{"owner":{"agentId":"4a4a8d07-75e2-43dd-bcfd-58f1c27ff5c7"},"action":"Go on when the board replies."}}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"d43-JdfrdXiCNJxB6cnrzmv/e43iVw8"]}
      body: '{"id":"bfd5367c-4719-456b-b893-6ab6ed850a17","companyId":"ef8a5af1-bfa1-48a0-9a9a-d4c214c3d650","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"blocked","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"4a4a8d07-75e2-43dd-bcfd-58f1c27ff5c7","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"STA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"70767371-052e-4eb0-ac06-6bc5796840e4","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":{"owner":{"agentId":"4a4a8d07-75e2-43dd-bcfd-58f1c27ff5c7"},"action":"Go on when the board replies."},"blockedTransitionAt":"2027-01-02T09:15:22.623Z","blockedOwnerNotifiedAt":"2027-01-02T09:15:22.661Z","startedAt":"2027-01-02T09:15:20.043Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:19.813Z","updatedAt":"2027-01-02T09:15:22.623Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"blocked"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"be41db93-8e43-47a4-9bc7-47df450128d1","to":null},"executionRunId":{"from":"be41db93-8e43-47a4-9bc7-47df450128d1","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:15:20.024Z","to":null},"unblockDescriptor":{"from":null,"to":{"owner":{"agentId":"4a4a8d07-75e2-43dd-bcfd-58f1c27ff5c7"},"action":"Go on when the board replies."}},"blockedTransitionAt":{"from":null,"to":"2027-01-02T09:15:22.623Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"40d66746-5a79-4ac8-88f1-2b2b0da008bb","companyId":"ef8a5af1-bfa1-48a0-9a9a-d4c214c3d650","issueId":"bfd5367c-4719-456b-b893-6ab6ed850a17","authorAgentId":"4a4a8d07-75e2-43dd-bcfd-58f1c27ff5c7","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"be41db93-8e43-47a4-9bc7-47df450128d1","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Formal or casual?","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:15:22.699Z","updatedAt":"2027-01-02T09:15:22.699Z"}}'
