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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-s6Qw1oFqSW6JvNYwBHCp3gWK+oI"]}
      body: '{"id":"c344878e-e495-4743-b858-4c907d4fc34b","companyId":"0c15323f-1611-42dd-a812-afb1dcb82741","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T13:06:16.912Z","updatedAt":"2027-01-02T13:06:17.299Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"c344878e-e495-4743-b858-4c907d4fc34b","companyId":"0c15323f-1611-42dd-a812-afb1dcb82741","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"3e2c579c-e028-4ce8-be46-d5fdff912d26","companyId":"0c15323f-1611-42dd-a812-afb1dcb82741","principalType":"agent","principalId":"c344878e-e495-4743-b858-4c907d4fc34b","status":"active","membershipRole":"member","createdAt":"2027-01-02T13:06:16.920Z","updatedAt":"2027-01-02T13:06:16.920Z"},"grants":[{"id":"293035d3-f790-4105-9105-e53850325f19","companyId":"0c15323f-1611-42dd-a812-afb1dcb82741","principalType":"agent","principalId":"c344878e-e495-4743-b858-4c907d4fc34b","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T13:06:16.921Z","updatedAt":"2027-01-02T13:06:16.921Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/CAL-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"2Jeb17Qh9D9OKZwyg7H4uevYFiD2txLOAn-H2YBK40M"']}
      body: '{"id":"6e77df04-d6c3-4af6-8f98-b138d2424d13","companyId":"0c15323f-1611-42dd-a812-afb1dcb82741","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"c344878e-e495-4743-b858-4c907d4fc34b","assigneeUserId":null,"checkoutRunId":"fc6f9d15-9ad1-4a1c-a669-5770285d84ed","executionRunId":"fc6f9d15-9ad1-4a1c-a669-5770285d84ed","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:06:17.124Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"CAL-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"a6fe8f95-4732-4e7b-bb36-6c6fa8e4e454","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:06:17.137Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:16.942Z","updatedAt":"2027-01-02T13:06:17.137Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/6e77df04-d6c3-4af6-8f98-b138d2424d13/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/6e77df04-d6c3-4af6-8f98-b138d2424d13/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/0c15323f-1611-42dd-a812-afb1dcb82741/issues?limit=101&offset=0&parentId=6e77df04-d6c3-4af6-8f98-b138d2424d13&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/6e77df04-d6c3-4af6-8f98-b138d2424d13/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"One"}'
    response:
      code: 201
      headers: {Content-Length: ["878"], Content-Type: [application/json; charset=utf-8], Etag: [W/"36e-SrrSvKCg6uFjHQTSVNvG1QoIbow"]}
      body: '{"id":"59a8ae1f-473f-42f9-b287-84b57eb9c851","companyId":"0c15323f-1611-42dd-a812-afb1dcb82741","issueId":"6e77df04-d6c3-4af6-8f98-b138d2424d13","authorAgentId":"c344878e-e495-4743-b858-4c907d4fc34b","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"fc6f9d15-9ad1-4a1c-a669-5770285d84ed","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"One","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:06:19.423Z","updatedAt":"2027-01-02T13:06:19.423Z"}'
  - id: 6
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/6e77df04-d6c3-4af6-8f98-b138d2424d13/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"Two"}'
    response:
      code: 201
      headers: {Content-Length: ["878"], Content-Type: [application/json; charset=utf-8], Etag: [W/"36e-hrZaAmuAyz8lMF3bs7Qlk+T39tk"]}
      body: '{"id":"a5810526-32b2-4524-babd-12c30ddfce93","companyId":"0c15323f-1611-42dd-a812-afb1dcb82741","issueId":"6e77df04-d6c3-4af6-8f98-b138d2424d13","authorAgentId":"c344878e-e495-4743-b858-4c907d4fc34b","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"fc6f9d15-9ad1-4a1c-a669-5770285d84ed","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Two","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:06:19.458Z","updatedAt":"2027-01-02T13:06:19.458Z"}'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/6e77df04-d6c3-4af6-8f98-b138d2424d13
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"akCBW3XbiB6411VYT4CH3UzDs5XxD53ZoGSDzM-fY4I"']}
      body: '{"id":"6e77df04-d6c3-4af6-8f98-b138d2424d13","companyId":"0c15323f-1611-42dd-a812-afb1dcb82741","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"c344878e-e495-4743-b858-4c907d4fc34b","assigneeUserId":null,"checkoutRunId":"fc6f9d15-9ad1-4a1c-a669-5770285d84ed","executionRunId":"fc6f9d15-9ad1-4a1c-a669-5770285d84ed","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:06:17.124Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"CAL-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"a6fe8f95-4732-4e7b-bb36-6c6fa8e4e454","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:06:17.137Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:16.942Z","updatedAt":"2027-01-02T13:06:19.461Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/6e77df04-d6c3-4af6-8f98-b138d2424d13/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/0c15323f-1611-42dd-a812-afb1dcb82741/issues?limit=101&offset=0&parentId=6e77df04-d6c3-4af6-8f98-b138d2424d13&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 10
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/6e77df04-d6c3-4af6-8f98-b138d2424d13
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"blocked","comment":"Reached the limit of 2 tool calls in one turn; the model made 3.\n\nReply on this issue to let me go on.","unblockDescriptor":{"owner":{"agentId":"c344878e-e495-4743-b858-4c907d4fc34b"},"action":"Go on when the board replies."}}'
    response:
      code: 200
      headers: {Content-Length: ["3482"], Content-Type: [application/json; charset=utf-8], Etag: [W/"d9a-ASIm35F0l7s2S2Kd/2DTIpqIXYc"]}
      body: '{"id":"6e77df04-d6c3-4af6-8f98-b138d2424d13","companyId":"0c15323f-1611-42dd-a812-afb1dcb82741","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"blocked","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"c344878e-e495-4743-b858-4c907d4fc34b","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"CAL-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"a6fe8f95-4732-4e7b-bb36-6c6fa8e4e454","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":{"owner":{"agentId":"c344878e-e495-4743-b858-4c907d4fc34b"},"action":"Go on when the board replies."},"blockedTransitionAt":"2027-01-02T13:06:19.561Z","blockedOwnerNotifiedAt":"2027-01-02T13:06:19.591Z","startedAt":"2027-01-02T13:06:17.137Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:16.942Z","updatedAt":"2027-01-02T13:06:19.561Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"blocked"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"fc6f9d15-9ad1-4a1c-a669-5770285d84ed","to":null},"executionRunId":{"from":"fc6f9d15-9ad1-4a1c-a669-5770285d84ed","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T13:06:17.124Z","to":null},"unblockDescriptor":{"from":null,"to":{"owner":{"agentId":"c344878e-e495-4743-b858-4c907d4fc34b"},"action":"Go on when the board replies."}},"blockedTransitionAt":{"from":null,"to":"2027-01-02T13:06:19.561Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"0104ebc1-be55-4c26-83d7-c8fe8d8a49a0","companyId":"0c15323f-1611-42dd-a812-afb1dcb82741","issueId":"6e77df04-d6c3-4af6-8f98-b138d2424d13","authorAgentId":"c344878e-e495-4743-b858-4c907d4fc34b","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"fc6f9d15-9ad1-4a1c-a669-5770285d84ed","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Reached the limit of 2 tool calls in one turn; the model made 3.\n\nReply on this issue to let me go on.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:06:19.599Z","updatedAt":"2027-01-02T13:06:19.599Z"}}'
