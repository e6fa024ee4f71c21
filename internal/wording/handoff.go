package wording

var (
	personWrote = Phrase{"상담원: {0}", "The person who took over wrote: {0}"}
	handedBack  = Phrase{"상담원 연결이 끝났습니다. 이제 다시 제가 도와드리겠습니다.", "The person has finished, and I can help you again."}
)

// PersonReply passes on whole what the person who took over wrote, and says if they have closed the hand-off.
func (s Actions) PersonReply(text string, closed bool) string {
	var lines []string
	if text != "" {
		lines = append(lines, s.Say(personWrote, text))
	}
	if closed {
		lines = append(lines, s.Say(handedBack))
	}
	return joined("\n", lines)
}
