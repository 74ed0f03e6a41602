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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-1FKaYUNI1T2F9AmGOPjqqzih2G8"]}
      body: '{"id":"6ff7ab6d-7e36-4748-8564-426569789546","companyId":"0f3b7aaa-f12a-4e89-bb2b-eca651ecce68","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:14:18.734Z","updatedAt":"2027-01-02T09:14:19.388Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"6ff7ab6d-7e36-4748-8564-426569789546","companyId":"0f3b7aaa-f12a-4e89-bb2b-eca651ecce68","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"d9895ae4-7fab-4444-97d7-fb1dabb74c95","companyId":"0f3b7aaa-f12a-4e89-bb2b-eca651ecce68","principalType":"agent","principalId":"6ff7ab6d-7e36-4748-8564-426569789546","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:14:18.774Z","updatedAt":"2027-01-02T09:14:18.774Z"},"grants":[{"id":"15607f9d-14ab-4743-9873-cc517b291302","companyId":"0f3b7aaa-f12a-4e89-bb2b-eca651ecce68","principalType":"agent","principalId":"6ff7ab6d-7e36-4748-8564-426569789546","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:14:18.777Z","updatedAt":"2027-01-02T09:14:18.777Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/CAL-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"WwbuHe6WWD3moDhXuMxfDSjNK8dyTSuAHY67TWjeViY"]}
      body: '{"id":"54763f6c-26f1-494b-baea-18d590008d68","companyId":"0f3b7aaa-f12a-4e89-bb2b-eca651ecce68","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"6ff7ab6d-7e36-4748-8564-426569789546","assigneeUserId":null,"checkoutRunId":"78f50ccc-ef59-4b8b-b4f2-feb8dad94cf1","executionRunId":"78f50ccc-ef59-4b8b-b4f2-feb8dad94cf1","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:14:19.122Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"CAL-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"fe996c10-f53e-4572-a806-5f8a8ed7e833","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:19.140Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:18.801Z","updatedAt":"2027-01-02T09:14:19.140Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/54763f6c-26f1-494b-baea-18d590008d68/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/54763f6c-26f1-494b-baea-18d590008d68/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/0f3b7aaa-f12a-4e89-bb2b-eca651ecce68/issues?limit=101&offset=0&parentId=54763f6c-26f1-494b-baea-18d590008d68&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/54763f6c-26f1-494b-baea-18d590008d68/comments
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"One"}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"36e-yBXUCOcumE9E7IFkC0/qJoQhD3M"]}
      body: '{"id":"451582f5-6f63-49d7-83ac-82223db624f4","companyId":"0f3b7aaa-f12a-4e89-bb2b-eca651ecce68","issueId":"54763f6c-26f1-494b-baea-18d590008d68","authorAgentId":"6ff7ab6d-7e36-4748-8564-426569789546","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"78f50ccc-ef59-4b8b-b4f2-feb8dad94cf1","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"One","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:21.866Z","updatedAt":"2027-01-02T09:14:21.866Z"}'
  - id: 6
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/54763f6c-26f1-494b-baea-18d590008d68/comments
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"Two"}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"36e-Pkf6hYp8jwR1u4pg2i53wZJ0XOA"]}
      body: '{"id":"b449d11e-9094-4464-a53d-4e7e2b43b4d2","companyId":"0f3b7aaa-f12a-4e89-bb2b-eca651ecce68","issueId":"54763f6c-26f1-494b-baea-18d590008d68","authorAgentId":"6ff7ab6d-7e36-4748-8564-426569789546","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"78f50ccc-ef59-4b8b-b4f2-feb8dad94cf1","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Two","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:21.891Z","updatedAt":"2027-01-02T09:14:21.891Z"}'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/54763f6c-26f1-494b-baea-18d590008d68
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"mdJ0jkOOYbXFRg6zaqxQ9Eno5wa49fReamaKC3yA-g4"]}
      body: '{"id":"54763f6c-26f1-494b-baea-18d590008d68","companyId":"0f3b7aaa-f12a-4e89-bb2b-eca651ecce68","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"6ff7ab6d-7e36-4748-8564-426569789546","assigneeUserId":null,"checkoutRunId":"78f50ccc-ef59-4b8b-b4f2-feb8dad94cf1","executionRunId":"78f50ccc-ef59-4b8b-b4f2-feb8dad94cf1","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:14:19.122Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"CAL-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"fe996c10-f53e-4572-a806-5f8a8ed7e833","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:19.140Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:18.801Z","updatedAt":"2027-01-02T09:14:21.893Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/54763f6c-26f1-494b-baea-18d590008d68/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/0f3b7aaa-f12a-4e89-bb2b-eca651ecce68/issues?limit=101&offset=0&parentId=54763f6c-26f1-494b-baea-18d590008d68&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 10
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/54763f6c-26f1-494b-baea-18d590008d68
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"blocked","comment":"Reached the limit of 2 tool calls in one turn; the model made 3.\n\nReply on this issue to let me go on.","unblockDescriptor":{"owner":{"agentId":"6ff7ab6d-7e36-4748-8564-426569789546"},"action":"Go on when the board replies."}}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"d9a-8ACOwxkGuiakeNSMzn1CFtW4ABg"]}
      body: '{"id":"54763f6c-26f1-494b-baea-18d590008d68","companyId":"0f3b7aaa-f12a-4e89-bb2b-eca651ecce68","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"blocked","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"6ff7ab6d-7e36-4748-8564-426569789546","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"CAL-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"fe996c10-f53e-4572-a806-5f8a8ed7e833","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":{"owner":{"agentId":"6ff7ab6d-7e36-4748-8564-426569789546"},"action":"Go on when the board replies."},"blockedTransitionAt":"2027-01-02T09:14:21.992Z","blockedOwnerNotifiedAt":"2027-01-02T09:14:22.016Z","startedAt":"2027-01-02T09:14:19.140Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:18.801Z","updatedAt":"2027-01-02T09:14:21.992Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"blocked"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"78f50ccc-ef59-4b8b-b4f2-feb8dad94cf1","to":null},"executionRunId":{"from":"78f50ccc-ef59-4b8b-b4f2-feb8dad94cf1","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:14:19.122Z","to":null},"unblockDescriptor":{"from":null,"to":{"owner":{"agentId":"6ff7ab6d-7e36-4748-8564-426569789546"},"action":"Go on when the board replies."}},"blockedTransitionAt":{"from":null,"to":"2027-01-02T09:14:21.992Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"5227d59b-83e1-4dd1-8089-c4612517e536","companyId":"0f3b7aaa-f12a-4e89-bb2b-eca651ecce68","issueId":"54763f6c-26f1-494b-baea-18d590008d68","authorAgentId":"6ff7ab6d-7e36-4748-8564-426569789546","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"78f50ccc-ef59-4b8b-b4f2-feb8dad94cf1","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Reached the limit of 2 tool calls in one turn; the model made 3.\n\nReply on this issue to let me go on.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:22.021Z","updatedAt":"2027-01-02T09:14:22.021Z"}}'
