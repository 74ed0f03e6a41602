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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-VcOqiVlouItQkfyJU6h3JNhQ0fE"]}
      body: '{"id":"107b389f-8b40-4d6c-b6b2-a8f60c0dbe57","companyId":"9df95c79-9b00-47b2-99cb-f4acce04aed9","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T13:06:56.112Z","updatedAt":"2027-01-02T13:06:56.465Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"107b389f-8b40-4d6c-b6b2-a8f60c0dbe57","companyId":"9df95c79-9b00-47b2-99cb-f4acce04aed9","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"de366a7e-7dcc-4c9c-8f59-d4110aa2fb97","companyId":"9df95c79-9b00-47b2-99cb-f4acce04aed9","principalType":"agent","principalId":"107b389f-8b40-4d6c-b6b2-a8f60c0dbe57","status":"active","membershipRole":"member","createdAt":"2027-01-02T13:06:56.119Z","updatedAt":"2027-01-02T13:06:56.119Z"},"grants":[{"id":"4f23d696-1a86-4eaf-87d4-3d0e8301ae5e","companyId":"9df95c79-9b00-47b2-99cb-f4acce04aed9","principalType":"agent","principalId":"107b389f-8b40-4d6c-b6b2-a8f60c0dbe57","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T13:06:56.121Z","updatedAt":"2027-01-02T13:06:56.121Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/MEN-2
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2493"], Content-Type: [application/json; charset=utf-8], Etag: ['"M0_Pv44GWew6l5D_dBlGAvLFS_9t6KdoRW2pAQOAHUI"']}
      body: '{"id":"75ab041c-2e18-42dc-a195-e0a63d1b1c29","companyId":"9df95c79-9b00-47b2-99cb-f4acce04aed9","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Choose a logo","description":"Round or square?","status":"todo","statusVersion":0,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":null,"assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":2,"identifier":"MEN-2","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"07887a71-6d11-455f-a9f3-40b756551c30","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":null,"completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:56.151Z","updatedAt":"2027-01-02T13:06:56.246Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/75ab041c-2e18-42dc-a195-e0a63d1b1c29/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2755"], Content-Type: [application/json; charset=utf-8], Etag: ['"4ZI_XJcT1X-MkMTE4ln0LPaGSECTktfwcqoJy61nKgQ"']}
      body: '[{"id":"0f79a37f-3a1e-434c-a536-1c0639d976f6","companyId":"9df95c79-9b00-47b2-99cb-f4acce04aed9","issueId":"75ab041c-2e18-42dc-a195-e0a63d1b1c29","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"[@Mini](agent://107b389f-8b40-4d6c-b6b2-a8f60c0dbe57) what do you think?","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:06:56.244Z","updatedAt":"2027-01-02T13:06:56.244Z"},{"id":"ea85f0ab-4bb7-4d79-893b-f04bcdffef74","companyId":"9df95c79-9b00-47b2-99cb-f4acce04aed9","issueId":"75ab041c-2e18-42dc-a195-e0a63d1b1c29","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Decide by Friday.","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:06:56.221Z","updatedAt":"2027-01-02T13:06:56.221Z"},{"id":"bd24eae3-5312-4479-8dac-61d9cead7db4","companyId":"9df95c79-9b00-47b2-99cb-f4acce04aed9","issueId":"75ab041c-2e18-42dc-a195-e0a63d1b1c29","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Square prints better.","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:06:56.205Z","updatedAt":"2027-01-02T13:06:56.205Z"},{"id":"173054f4-f106-47d5-9f57-0fa2a33ab2d1","companyId":"9df95c79-9b00-47b2-99cb-f4acce04aed9","issueId":"75ab041c-2e18-42dc-a195-e0a63d1b1c29","authorAgentId":null,"authorUserId":"local-board","onBehalfOfUserId":null,"authorType":"user","createdByRunId":null,"derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Round is friendlier.","presentation":null,"metadata":null,"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:06:56.182Z","updatedAt":"2027-01-02T13:06:56.182Z"}]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/75ab041c-2e18-42dc-a195-e0a63d1b1c29/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/9df95c79-9b00-47b2-99cb-f4acce04aed9/issues?limit=101&offset=0&parentId=75ab041c-2e18-42dc-a195-e0a63d1b1c29&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/75ab041c-2e18-42dc-a195-e0a63d1b1c29/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"Round."}'
    response:
      code: 201
      headers: {Content-Length: ["899"], Content-Type: [application/json; charset=utf-8], Etag: [W/"383-ZMX7pEkQM+v2n0LaoLbHQ7O4SUs"]}
      body: '{"id":"1f57addc-e684-4e47-bf46-c4bd2afdc51e","companyId":"9df95c79-9b00-47b2-99cb-f4acce04aed9","issueId":"75ab041c-2e18-42dc-a195-e0a63d1b1c29","authorAgentId":"107b389f-8b40-4d6c-b6b2-a8f60c0dbe57","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"9f119dd0-4186-485b-b8e5-2a7b857fd675","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Round.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_company_agent","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_company_agent"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:06:58.286Z","updatedAt":"2027-01-02T13:06:58.286Z"}'
