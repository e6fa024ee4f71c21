package wording

import "grounder/policy"

// Where an action stands. Nothing is called done before its outcome is reported.
var (
	AskConfirm    = Phrase{"진행할까요?", "Shall I go ahead?"}
	Requested     = Phrase{"요청 내용: {0}.", "{0}."}
	RuledOut      = Phrase{"현재 값으로는 허용되지 않습니다: {0}.", "Its present values rule that out: {0}."}
	AsShownOnly   = Phrase{"일부만 하거나 조건을 붙일 수는 없고, 아래 내용 그대로만 진행할 수 있습니다.", "I cannot do a part of it or attach a condition; it would go ahead just as shown."}
	TooLate       = Phrase{"이미 시작되어 여기서는 멈출 수 없습니다.", "It is too late to stop that here."}
	NoSuchRequest = Phrase{"이 대화에는 {0} 요청이 없습니다. 다른 곳에서 한 요청은 여기서 알 수 없습니다.", "There is no request for {0} in this conversation, and I cannot see one made elsewhere."}
	Outcome       = Phrase{"결과: {0}", "Outcome: {0}"}
	CannotUndo    = Phrase{"되돌릴 수 없습니다.", "It cannot be undone."}
	NeedsApprover = Phrase{"확인하신 뒤에 승인자의 승인도 필요합니다.", "After your yes it also needs an approver."}
	PlainYesOnly  = Phrase{"분명하게 ‘네’ 또는 ‘아니요’로 답해 주세요.", "I need a plain yes or no."}
	ToBeSure      = Phrase{"확실히 하기 위해 한 번 더 여쭙니다.", "To be sure, I will ask once more."}
	OnHold        = Phrase{"마음이 바뀌셨을 수 있어 일단 보류했습니다.", "I have put this on hold, in case you have changed your mind."}
	AlreadyAsked  = Phrase{"이미 요청하신 건이라 다시 접수하지 않았습니다.", "You have asked for that already, so I have not made a second request."}
	HasTwin       = Phrase{"같은 요청이 하나 더 대기 중이며, 둘 중 하나만 실행됩니다.", "Another request for the same is waiting, and only one can run."}
	ValuesChanged = Phrase{"그 사이 데이터가 바뀌어 다시 확인합니다.", "The data has changed since you were asked, so I must ask again."}

	ActionUnconfirmed = Phrase{"{0} 요청은 확인을 기다리고 있습니다.", "The request for {0} is waiting for your yes."}
	ActionWaiting     = Phrase{"{0} 요청은 승인자의 결정을 기다리고 있습니다.", "The request for {0} is waiting for an approver."}
	ActionCleared     = Phrase{"{0} 요청을 접수했습니다. 아직 실행되지는 않았습니다.", "The request for {0} may go ahead. It has not run yet."}
	ActionApproved    = Phrase{"{0} 요청이 승인되었습니다. 아직 실행되지는 않았습니다.", "The request for {0} was approved. It has not run yet."}
	ActionClaimed     = Phrase{"{0} 요청을 처리하고 있습니다.", "The request for {0} is being carried out."}
	ActionDone        = Phrase{"{0} 요청이 처리되었습니다.", "The request for {0} was carried out."}
	ActionFailed      = Phrase{"{0} 요청을 처리하다 실패했습니다.", "The request for {0} failed."}
	ActionDenied      = Phrase{"{0} 요청은 진행할 수 없습니다.", "The request for {0} cannot go ahead."}
	ActionRejected    = Phrase{"{0} 요청을 승인자가 거절했습니다.", "The request for {0} was turned down by the approver."}
	ActionWithdrawn   = Phrase{"{0} 요청은 진행하지 않습니다.", "The request for {0} will not go ahead."}
	ActionExpired     = Phrase{"{0} 요청은 기한이 지나 진행하지 않습니다.", "The request for {0} has expired and will not go ahead."}
	Because           = Phrase{"사유: {0}", "Reason: {0}"}
	approverWrote     = Phrase{"승인자 의견: {0}", "The approver wrote: {0}"}

	// RequestFor makes a noun of a request's title.
	RequestFor = Phrase{"{0}", "request for {0}"}

	actionOn    = Phrase{"{1} {0}", "{0}: {1}"}
	requestOn   = Phrase{"{1} {0}", "{1} ({0})"}
	bareRequest = Phrase{"{0}", "“{0}”"}
	withField   = Phrase{"{0}, {1}: {2}", "{0}, {1}: {2}"}
	reasonWord  = Phrase{"사유", "reason"}
)

// What a request did not come to.
var (
	NoneToWithdraw   = Phrase{"이 대화에는 대기 중인 {0} 요청이 없어 철회한 것은 없습니다. 다른 곳에서 한 요청은 그대로입니다.", "No request for {0} is waiting in this conversation, so I have withdrawn nothing. One made elsewhere still stands."}
	NotPursued       = Phrase{"알겠습니다. {0:은/는} 진행하지 않겠습니다.", "All right, I will not go on with “{0}”."}
	StillStands      = Phrase{"{0} 요청은 그대로입니다. 철회하려면 ‘취소’라고 해 주세요.", "The request for {0} still stands; say “cancel” to withdraw it."}
	ToWithdraw       = Phrase{"철회하려면 ‘취소’라고 해 주세요.", "Say “cancel” to withdraw it."}
	ToWithdrawByName = Phrase{"철회하려면 ‘{1} {0} 하지 마세요’라고 해 주세요.", "To withdraw it, say “do not {0} {1}”."}
	CannotDo         = Phrase{"{0:은/는} 도와드릴 수 없습니다.", "I cannot help with {0}."}
	LeftAlone        = Phrase{"{0:은/는} 요청에 넣지 않았습니다.", "I have left {0} out of the request."}
	AlsoDropped      = Phrase{"{0} 건도 진행하지 않았습니다. 필요하면 다시 말씀해 주세요.", "I have not gone on to {0} either; ask again if you still want it."}
	PersonNext       = Phrase{"{0} 건은 이 확인이 끝나면 상담원에게 넘기겠습니다.", "Once you have answered, I will pass {0} to a person."}
	RulesUnknown     = Phrase{"{0} 요청은 받을 수 있지만, 걸리는 시간이나 규정은 안내해 드릴 수 없습니다.", "I can take a “{0}” request, but I cannot tell you how long it takes or on what terms."}
	FieldSlotFor     = Phrase{"{1}의 {0:을/를} 알려 주세요.", "Please tell me the {0} for {1}."}
)

// Why the gate decided as it did.
var (
	deniedByRule   = Phrase{"거부 규칙({0})에 해당합니다.", "The rule that forbids it applies ({0})."}
	approvalByRule = Phrase{"승인 규칙({0})에 해당합니다.", "The rule that calls for an approver applies ({0})."}

	tierReasons = map[policy.Tier]Phrase{
		policy.Allow:   {"확인 없이 진행할 수 있는 작업입니다.", "This action needs no confirmation."},
		policy.Confirm: {"사용자의 확인이 필요한 작업입니다.", "This action needs the user's confirmation."},
		policy.Approve: {"사용자의 확인과 승인자의 승인이 필요한 작업입니다.", "This action needs the user's confirmation and an approver."},
		policy.Deny:    {"허용되지 않는 작업입니다.", "This action is never allowed."},
	}
	gateReasons = map[policy.GateRule]Phrase{
		policy.GateUndeclared:   {"정의되지 않은 작업입니다.", "No such action is declared."},
		policy.GateArguments:    {"대상이나 입력 항목이 작업의 정의와 맞지 않습니다.", "The arguments or fields are not those that the action takes."},
		policy.GateUngrounded:   {"이 대화에서 확인되지 않은 대상입니다.", "An argument was not grounded in this conversation."},
		policy.GateGone:         {"대상이 더 이상 데이터에 없습니다.", "An argument is no longer in the graph."},
		policy.GateAlreadyRun:   {"이미 처리했거나 처리 중인 건이라 다시 할 수 없습니다.", "It has already been carried out or begun, and cannot be done twice."},
		policy.GateDenyWhen:     {"거부 규칙에 해당합니다.", "The rule that forbids it applies."},
		policy.GateBudget:       {"같은 작업이 여러 번 실패해 사람이 살펴봐야 합니다.", "The same action has failed too often; a person must look at it."},
		policy.GateWithPerson:   {"이 대화는 상담원에게 넘어갔습니다.", "The conversation is with a person."},
		policy.GateMaybeRun:     {"같은 대상에 다른 이름으로 이미 처리한 작업이 있어, 같은 건인지 승인자가 확인해야 합니다.", "This may have been carried out already under another name, so an approver must check."},
		policy.GateApproveWhen:  {"승인 규칙에 해당합니다.", "The rule that calls for an approver applies."},
		policy.GateIrreversible: {"되돌릴 수 없는 작업이라 확인이 필요합니다.", "An irreversible action is always confirmed."},
		policy.GateDoubtful:     {"요청이 분명하지 않아 확인이 필요합니다.", "The request was not plain, so it is confirmed."},
	}
)
