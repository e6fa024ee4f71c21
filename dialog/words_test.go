package dialog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"grounder/dialog"
	"grounder/grounding"
	"grounder/internal/store/storetest"
)

var (
	shop  = dialog.Caller{Name: "shop", Role: dialog.Agent}
	other = dialog.Caller{Name: "other", Role: dialog.Agent}
	chief = dialog.Caller{Name: "chief", Role: dialog.Admin}
)

// as starts a conversation of one of the shop's users. Only its first turn names them.
func (d *desk) as(user, first string, rest ...string) *chat {
	d.t.Helper()
	return (&chat{desk: d, caller: shop}).send(dialog.Request{User: user, Text: first}).say(rest...)
}

// wordsOf spells a user's words as "key=value", and an earlier answer as "key?value".
func (d *desk) wordsOf(user string) string {
	d.t.Helper()
	words, err := d.Words(d.t.Context(), shop, user)
	d.must(err)
	var spelt []string
	for _, w := range words {
		spelt = append(spelt, w.Key+map[bool]string{true: "?", false: "="}[w.Default]+w.Op+w.Value)
	}
	slices.Sort(spelt)
	return strings.Join(spelt, "; ")
}

func (d *desk) knows(user, want string) {
	d.t.Helper()
	if got := d.wordsOf(user); got != want {
		d.t.Errorf("%s has the words %q, want %q", user, got, want)
	}
}

func (c *chat) scoped(key string, scope dialog.Scope) *chat {
	c.t.Helper()
	return c.check(slices.ContainsFunc(c.last.Facts, func(f dialog.Fact) bool { return f.Key == key && f.Scope == scope }), "%s among the facts, with scope %s", key, scope)
}

func TestAWordIsTaughtInManyWordings(t *testing.T) {
	d := newDesk(t, "")
	for said, want := range map[string]string{
		"When I say KC I mean Daon Foods":                              "KC=customer:daon",
		"Whenever we write “KC”, that means Daon Foods.":               "KC=customer:daon",
		"net amount = amount":                                          "net amount=order.amount",
		"orders where status = Pending":                                "",
		"KC = Daon Foods":                                              "KC=customer:daon",
		"From now on, KC refers to Daon Foods":                         "KC=customer:daon",
		"Remember that KC is Daon Foods":                               "KC=customer:daon",
		"Can you remember that KC is short for Daon Foods?":            "KC=customer:daon",
		"We call Daon Foods KC":                                        "KC=customer:daon",
		"KC is our nickname for Daon Foods, remember that":             "KC=customer:daon",
		"when I say DB I mean Dume Industries in Busan":                "DB=customer:dume-busan",
		"When I say Acme I mean the Busan one":                         "Acme=customer:a-solution",
		"KC means Daon Foods. MS means Miro Steel.":                    "KC=customer:daon; MS=customer:miro",
		"If I say KC, I'm talking about Daon Foods. Got it?":           "KC=customer:daon",
		"Let me teach you a word: KC means Daon Foods":                 "KC=customer:daon",
		"Big orders are those over 5,000":                              "Big orders=>5000",
		"쌀집이 다온식품이야 기억해줘":                                              "쌀집=customer:daon",
		"쌀가게는 다온식품이야. 쌀가게 주문 몇 건이야?":                                   "쌀가게=customer:daon",
		"설대는 다온식품을 뜻해":                                                 "설대=customer:daon",
		"응이라고 하면 다온식품으로 알아들어":                                          "",
		"우리 팀에서는 다온식품을 쌀집이라고 불러요":                                      "쌀집=customer:daon",
		"KC means Quillon. MS means Dalmaji.":                          "KC=customer:quillon; MS=customer:dalmaji",
		"I'll refer to Miro Steel as the mill":                         "mill=customer:miro",
		"I will call Miro Steel the day after":                         "",
		"call Daon Foods KC from now on":                               "KC=customer:daon",
		"We call Miro Steel MS":                                        "MS=customer:miro",
		"call Daon Foods ASAP":                                         "",
		"KC -> Daon Foods":                                             "KC=customer:daon",
		"KC is what we call Daon Foods":                                "KC=customer:daon",
		"Daon Foods aka KC":                                            "KC=customer:daon",
		`use "rep" for employee`:                                       "rep=employee",
		"for me, big is 10,000 or more":                                "big=>=10000",
		"orders over 9,000 count as whales":                            "whales=>9000",
		"an order is juicy if its amount is over 9,000":                "juicy=>9000",
		"금액 1만 넘으면 대박이라고 해줘":                                           "대박=>10000",
		"대박 기준은 9000이야":                                                "대박=9000",
		"금액 1만 이상을 엑셀로 해줘":                                             "",
		"정렬 기준은 금액이야":                                                  "",
		"amount is over 5,000":                                         "",
		"total is over 5,000":                                          "",
		"the problem is orders over 5,000":                             "",
		"winner is Daon Foods":                                         "",
		"Is KC Daon Foods?":                                            "",
		"KC is Daon Foods":                                             "KC=customer:daon",
		"by sector I mean industry":                                    "sector=customer.industry",
		"by vertical I mean the industry of a customer":                "vertical=customer.industry",
		"Treat rep as employee":                                        "rep=employee",
		"SW stands for software":                                       "SW=customer.industry=소프트웨어",
		"backlog means open orders":                                    "backlog=concept:unresolved",
		"by takings I mean revenue":                                    "takings=measure:revenue",
		"big means over 5,000":                                         "big=>5000",
		"many means at least 2":                                        "many=>=2",
		"a big deal is an order over 500,000":                          "big deal=>500000",
		"앞으로 쌀집은 다온식품이라고 기억해 줘":                                        "쌀집=customer:daon",
		"내가 쌀집이라고 하면 다온식품을 말하는 거야":                                     "쌀집=customer:daon",
		"달집은 달맞이라고 기억해줘":                                               "달집=customer:dalmaji",
		"쇠집은 미로철강이야. 기억해 둬":                                            "쇠집=customer:miro",
		"한물은 한빛물류의 줄임말이야":                                              "한물=customer:hanbit-logistics",
		"한빛바이오를 한바라고 부를게":                                              "한바=customer:hanbit-bio",
		"분야는 업종이라는 뜻이야":                                                "분야=customer.industry",
		"많다는 건 3건 이상이야":                                                "많다=>=3",
		"큰 주문은 50만 원 이상이야":                                             "큰 주문=>=500000",
		"I will call Miro Steel later":                                 "",
		"Note that the order is delivered":                             "",
		"What does KC mean?":                                           "",
		"when I say yes I mean Daon Foods":                             "",
		"when I say refund I mean Daon Foods":                          "",
		"when I say ZZ I mean Zorblax":                                 "",
		"재고가 없는 상품이라면 알려줘":                                             "",
		"when I say " + strings.Repeat("x", 81) + " I mean Miro Steel": "",
	} {
		d.as(said, said) // Each is its own user.
		if got := d.wordsOf(said); got != want {
			t.Errorf("%q taught %q, want %q", said, got, want)
		}
	}
}

func TestTaughtWordsOutlastARestartAndAreDisclosed(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		d := newDesk(t, location)
		d.as("ann", "When I say KC I mean Daon Foods").is(dialog.Resolved).scoped("KC", dialog.UserScope).says("until you tell me to forget").
			say("앞으로 쌀집은 다온식품이라고 기억해 줘", "by sector I mean industry", "분야는 업종이라는 뜻이야", "by firm I mean customer", "SW stands for software",
				"big means over 300,000", "whale means over 1,000,000", "by own I mean manage", "MK means Minji Kim", "많다는 건 3건 이상이야")
		d.restart()
		d.as("ann", "How many orders does KC have?").gives(2).says("“KC” as 다온식품").scoped("KC", dialog.UserScope)
		d.as("ann", "쌀집의 주문은 몇 건이야?").gives(2).says("‘쌀집’은 다온식품으로")
		d.as("ann", "How many firms by sector?").gives(16).says("“sector” as industry").scoped("sector", dialog.UserScope)
		d.as("ann", "분야별 고객 수는?").says("업종별")
		d.as("ann", "How many SW firms are there?").gives(3)
		d.as("ann", "How many big orders does KC have?").gives(1).says("more than 300,000").scoped("big", dialog.UserScope)
		d.as("ann", "How many large orders does KC have?").gives(0)
		d.as("ann", "How many whales are there?").gives(6)
		d.as("ann", "How many customers does MK own?").gives(3)
		d.as("ann", "How many orders does Acme managed by MK have?").gives(5).says("“MK” as 김민지")
		d.as("ann", "미로철강 주문이 많아?").says("3건 이상")

		d.as("bob", "How many orders does KC have?").is(dialog.Fallback)
		(&chat{desk: d, caller: other}).send(dialog.Request{User: "ann", Text: "How many orders does KC have?"}).is(dialog.Fallback)
		d.as("ann", "What have I taught you?").says("“KC”: 다온식품").say("forget KC").says("forgotten").say("쌀집 잊어줘").says("잊었습니다")
		d.as("ann", "How many orders does KC have?").is(dialog.Fallback).say("forget everything I taught you")
		d.knows("ann", "")
	})
}

func TestWithNoUserAWordLastsForTheConversation(t *testing.T) {
	d := newDesk(t, "")
	c := d.chat("When I say KC I mean Daon Foods").says("this conversation only").scoped("KC", dialog.ConversationScope).say("How many orders does KC have?").gives(2)
	d.chat("How many orders does KC have?").is(dialog.Fallback)
	d.must(d.Forget(t.Context(), local, c.id, c.fact("alias").ID))
	c.say("How many tickets does KC have?").is(dialog.Fallback)
	d.chat("KC means Daon Foods", "start over", "How many orders does KC have?").is(dialog.Fallback)
}

func TestALessonInDoubtIsAskedAbout(t *testing.T) {
	d := newDesk(t, "")
	d.as("ann", "when I say AC I mean Acme").asks(dialog.EntityQuestion).say("the Busan one").says("From now on")
	d.as("ann", "when I say Miro Steel I mean Daon Foods").is(dialog.Clarify).says("already the name of 미로철강").say("no")
	d.as("ann", "by cost I mean price").asks(dialog.TermQuestion).say("yes")
	d.knows("ann", "AC=customer:a-solution; Acme?customer:a-solution; cost=order.amount")
	d.as("bob", "when I say Miro Steel I mean Daon Foods", "yes")
	d.as("bob", "How many orders does Miro Steel have?").gives(2).says("“Miro Steel” as 다온식품")
}

func TestALessonAnswersTheRequestThatLackedIt(t *testing.T) {
	d := newDesk(t, "")
	d.as("a", "How many orders does KC have?", "When I say KC I mean Daon Foods").gives(2)
	d.as("b", "When I say KC I mean Daon Foods. How many orders does KC have?").gives(2)
	d.as("e", "How many orders does KC have?", "KC is Daon Foods").gives(2).say("no, KC means Miro Steel").gives(5).say("How many tickets does KC have?").says("as you taught me")
	d.as("f", "쌀집 주문 몇 건이야?", "쌀집은 다온식품이야").gives(2)
	d.as("c", "How many orders does Acme have?", "by Acme I mean Acme Solutions").gives(4)
	d.as("d", "Does Miro Steel have many orders?", "many means more than 9").gives(5).says("more than 9")
	d.as("d", "Does Miro Steel have many tickets?").asks(dialog.ThresholdQuestion)
}

func TestRememberThatKeepsWhatWasJustSettled(t *testing.T) {
	d := newDesk(t, "")
	d.as("ann", "A사 주문 몇 건이야?", "부산", "기억해 줘")
	d.as("ann", "What is the average outlay of orders?").asks(dialog.TermQuestion).say("yes", "remember that")
	d.as("ann", "Did Hanbit Electronics have many incidents last week?", "more than 3, and remember that").gives(8)
	d.as("ann", "How many orders does Zork have?", "I meant Quillon", "remember that")
	d.as("ann", "How many orders are there?", "remember that").says("no word to remember")
	d.knows("ann", "A사=customer:a-solution; Zork=customer:quillon; many=>3; outlay=order.amount")
	d.as("ann", "What is the total of the outlays of orders?").is(dialog.Resolved)
	d.as("ann", "Did Hanbit Electronics have many incidents last week?").is(dialog.Resolved).says("more than 3")
}

func TestATaughtWordYieldsToEvidenceAndDiesWithItsEntity(t *testing.T) {
	const newcomer = "new,Newcomer,,물류,busan,jae\n"
	d := newDesk(t, "", "customers.csv", "dock-2,", newcomer+"dock-2,")
	d.as("ann", "When I say Acme I mean Acme Solutions", "KC means Daon Foods", "QQ means Newcomer")
	d.as("ann", "How many orders does Acme in Seoul have?").gives(5).says("does not fit")
	d.as("ann", "How many orders does KC in Busan have?").asks(dialog.EntityQuestion).gives()
	d.as("ann", "How many orders does Acme have?").gives(4).say("no, the other one").gives(5)
	d.as("ann", "How many orders does Acme have?").gives(4)
	d.change("customers.csv", newcomer, "")
	d.as("ann", "How many orders does QQ have?").is(dialog.Fallback).says("no longer in the graph")
	d.change("customers.csv", "dock-2,", "new,Successor,,물류,busan,jae\ndock-2,")
	d.as("ann", "How many orders does QQ have?").is(dialog.Fallback)
}

func TestAnEarlierAnswerIsOnlyADefault(t *testing.T) {
	d := newDesk(t, "")
	const question, vague = "A사 주문 몇 건이야?", "Did Hanbit Electronics have many incidents last week?"
	d.as("ann", question, "2").gives(5).say(vague, "more than 3")
	c := d.as("ann", question).asks(dialog.EntityQuestion).says("지난번")
	first := c.last.Questions[0].Options[0]
	c.check(first.Earlier && first.Entities[0] == "customer:acme-corp" && c.last.Questions[0].Default == first.ID, "the earlier pick first, not %+v", first).say("응").gives(5)
	d.as("ann", question, "아니").asks(dialog.EntityQuestion).says("A솔루션").say("응").gives(4)
	d.as("ann", question, "응").gives(4)
	d.as("ann", vague).asks(dialog.ThresholdQuestion).says("last time").say("yes").says("more than 3")
	d.as("bob", question, "응").asks(dialog.EntityQuestion)
}

func TestALessonIsNeitherAYesNorAWithdrawal(t *testing.T) {
	const lesson = "when I say KC I mean Daon Foods"
	for _, turns := range []struct {
		said []string
		want string
	}{
		{[]string{lesson}, "needs_confirmation"},
		{[]string{"ok, " + lesson}, "needs_confirmation"},
		{[]string{"yes. " + lesson}, "needs_confirmation"},
		{[]string{"big deal"}, "needs_confirmation"},
		{[]string{"when I say HB I mean Hanbit", "yes", "yes"}, "cleared"},
		{[]string{"when I say yes I mean yes"}, "needs_confirmation"},
		{[]string{lesson + ". Cancel the refund"}, "cancelled"},
		{[]string{"yes", lesson}, "cleared"},
		{[]string{"yes", "앞으로 쌀집은 다온식품이라고 기억해 줘", "what have I taught you?"}, "cleared"},
		{[]string{"yes", "when I say HB I mean Hanbit", "1"}, "cleared"},
		{[]string{"yes", lesson + ", and cancel the refund"}, "cancelled"},
		{[]string{"yes", lesson, "cancel KC's refund"}, "cancelled"},
		{[]string{"yes", lesson, "drop KC"}, "needs_confirmation"},
		{[]string{"yes", "when I say stop I mean stop"}, "needs_confirmation cancelled"},
		{[]string{"yes", "by ORD-1003 I mean ORD-1001"}, "needs_confirmation cancelled"},
	} {
		d := newDesk(t, "")
		c := d.as("ann", "refund ORD-1003").say(turns.said...)
		held, err := d.Conversation(t.Context(), shop, c.id)
		d.must(err)
		if got := held.Actions[0].State; !strings.Contains(turns.want, got) {
			t.Errorf("after %q the refund is %s, want %s: %s", turns.said, got, turns.want, c.last.Message)
		}
	}
	d := newDesk(t, "")
	d.as("ann", "when I say Lemon I mean ORD-1002", "refund Lemon").acts("needs_confirmation").says("ORD-1002 (status Delivered, amount 720,000 KRW").say("yes").acts("needs_approval")
}

func TestWordsRespectWithin(t *testing.T) {
	d := newDesk(t, "")
	d.as("ann", "KC means Daon Foods", "grub means food", "A사 주문 몇 건이야?", "2")
	_, err := d.AddWord(t.Context(), chief, dialog.NewWord{Key: "DF", Value: "Daon Foods"})
	d.must(err)
	within := grounding.Within{"customer": {"industry": {"소프트웨어"}}}
	for _, said := range []string{"How many orders does KC have?", "Tell me about DF", "How many grub customers are there?", "What have I taught you?", "forget DF", "when I say XY I mean KC"} {
		c := (&chat{desk: d, caller: shop}).send(dialog.Request{User: "ann", Text: said, Within: within})
		shown := fmt.Sprintf("%+v", *c.last)
		c.check(!strings.Contains(shown, "daon") && !strings.Contains(shown, "식품") && !strings.Contains(shown, "everyone"), "nothing hidden after %q", said)
	}
	for _, limits := range []grounding.Within{within, nil} {
		mentions, _, err := d.MatchFor(t.Context(), shop, "ann", limits, []grounding.Query{{Text: "kc"}, {Text: "DF"}, {Text: "grub", Types: []string{"customer"}, Attribute: "industry"}})
		d.must(err)
		for _, m := range mentions {
			if (m.Rule == "fact") != (limits == nil) {
				t.Errorf("within %v, %s is decided by %s", limits, m.Text, m.Rule)
			}
		}
	}
	d.knows("ann", "A사?customer:acme-corp; KC=customer:daon; grub=customer.industry=식품")
}

func TestAnAdminGivesEveryoneWhatSeveralSettled(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		d, replica := newDesk(t, location), newDesk(t, location)
		d.as("ann", "KC means Daon Foods", "MS means Miro Steel", "How many orders does Zork have?")
		d.as("bob", "kc means 다온식품", "How many orders does zork have?")
		d.as("cy", "KC means Dalmaji")
		replica.chat("How many orders does KC have?").is(dialog.Fallback)
		_, err := d.Suggestions(t.Context(), shop)
		d.refused(err, dialog.ErrForbidden)
		found, err := d.Suggestions(t.Context(), chief)
		d.must(err)
		var got []string
		for _, s := range found {
			got = append(got, fmt.Sprint(s.Kind, " ", strings.ToLower(s.Key), " ", s.Value, " ", s.Count, s.Others))
		}
		if want := []string{"alias kc customer:daon 2 1", "unknown zork  2 0", "unknown kc  1 0"}; !slices.Equal(got, want) {
			t.Fatalf("the suggestions are %q, want %q", got, want)
		}
		added, err := d.Once("k").AddWord(t.Context(), chief, dialog.NewWord{Suggestion: found[0].ID})
		d.must(err)
		if again, err := replica.Once("k").AddWord(t.Context(), chief, dialog.NewWord{Suggestion: found[0].ID}); err != nil || again.ID != added.ID {
			t.Errorf("a repeat gave %+v, %v", again, err)
		}
		replica.chat("How many orders does KC have?").gives(2).scoped(added.Key, dialog.DomainScope).say("forget KC").says("only an admin")
		replica.as("cy", "How many orders does KC have?").gives(1)
		_, err = d.AddWord(t.Context(), chief, dialog.NewWord{Suggestion: found[1].ID, Value: "Quillon"})
		d.must(err)
		replica.chat("How many orders does Zork have?").gives(1)
		d.must(d.ForgetWord(t.Context(), chief, added.ID))
		replica.chat("How many orders does KC have?").is(dialog.Fallback)
	})
}

func TestABadWordIsRefused(t *testing.T) {
	d := newDesk(t, "")
	for word, kind := range map[dialog.NewWord]error{
		{Key: "AC"}:                                       dialog.ErrInvalid,
		{Key: "AC", Value: "Acme"}:                        dialog.ErrInvalid,
		{Key: "AC", Value: "customer.colour"}:             dialog.ErrInvalid,
		{Key: "AC", Value: "customer", Kind: "alias"}:     dialog.ErrInvalid,
		{Key: "big", Value: "5", About: "planet"}:         dialog.ErrInvalid,
		{Key: "yes", Value: "customer"}:                   dialog.ErrInvalid,
		{Key: strings.Repeat("x", 81), Value: "customer"}: dialog.ErrLimit,
		{Key: "Miro Steel", Value: "customer:daon"}:       dialog.ErrConflict,
		{Suggestion: "s_none"}:                            dialog.ErrNotFound,
	} {
		_, err := d.AddWord(t.Context(), chief, word)
		d.refused(err, kind)
	}
	c := d.as("ann", "hello")
	d.refused(c.try(dialog.Request{User: "bob", Text: "hello"}), dialog.ErrConflict)
	d.refused(c.try(dialog.Request{User: strings.Repeat("u", 256), Text: "hello"}), dialog.ErrLimit)
}

func TestTheDomainsWordsMoveIntoItsOntology(t *testing.T) {
	d := newDesk(t, "")
	for _, word := range []dialog.NewWord{
		{Key: `K "C"`, Value: "customer:daon"}, {Key: "KC", Value: "customer:daon"}, {Key: "SW", Value: "customer.industry=소프트웨어"}, {Key: "whale", Value: "over 1,000,000"},
	} {
		_, err := d.AddWord(t.Context(), chief, word)
		d.must(err)
	}
	section, err := d.WordsAsOntology(t.Context(), chief)
	d.must(err)
	fresh := newDesk(t, "", "ontology.yaml", "\nintents:", "\n"+section+"intents:")
	fresh.chat("How many orders does KC have?").gives(2).scoped("KC", dialog.DomainScope)
	fresh.chat("How many SW customers are there?").gives(3)
	fresh.chat("How many whales are there?").gives(6)
}

func TestAUserIsDeletedWhole(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		d := newDesk(t, location)
		c := d.as("ann", "KC means Daon Foods", "A사 주문 몇 건이야?", "1")
		d.as("bob", "KC means Daon Foods")
		d.refused(d.ForgetWord(t.Context(), other, c.last.Facts[len(c.last.Facts)-1].ID), dialog.ErrNotFound)
		d.must(d.DeleteUser(t.Context(), other, "", "ann"))
		d.knows("ann", "A사?customer:a-solution; KC=customer:daon")
		d.must(d.DeleteUser(t.Context(), shop, "", "ann"))
		d.knows("ann", "")
		d.knows("bob", "KC=customer:daon")
		d.refused(c.try(dialog.Request{Text: "hello"}), dialog.ErrNotFound)
	})
}

func TestWhatCanBeAskedIsToldWithExamplesThatWork(t *testing.T) {
	d := newDesk(t, "")
	d.chat("What can I ask about orders?").is(dialog.Resolved).says("status (such as Cancelled, Delivered, Pending)").says("customers (placed by)").says("unresolved; delivered; revenue")
	for _, said := range []string{"What can I ask about orders?", "what can I ask about customers", "문의에 대해 뭘 물어볼 수 있어?", "뭘 물어볼 수 있어?"} {
		message := strings.NewReplacer("‘", "“", "’", "”", "예를 들어", "For example").Replace(d.chat(said).last.Message)
		_, listed, _ := strings.Cut(message, "For example: “")
		listed, _, _ = strings.Cut(listed, "”\n")
		for example := range strings.SplitSeq(strings.TrimSuffix(listed, "”"), "”, “") {
			d.chat(example).is(dialog.Resolved)
		}
	}
}

func TestCancellingWhatNobodyAskedForWithdrawsNothing(t *testing.T) {
	d := newDesk(t, "")
	d.chat("cancel Daon Foods' refund").says("withdrawn nothing")
	d.chat("refund ORD-1002", "yes", "cancel Miro Steel's refund").says("withdrawn nothing")
}

// withNumber adds a number attribute to a file, and declares it before another attribute of its type.
func (d *desk) withNumber(file, before, name, korean string) *desk {
	d.t.Helper()
	d.edit("ontology.yaml", "      "+before+":", fmt.Sprintf("      %s: {kind: number, terms: {ko: [%s], en: [%[1]s]}}\n      %[3]s:", name, korean, before))
	lines := strings.Split(strings.TrimSpace(string(d.files[file].Data)), "\n")
	lines[0] += "," + name
	for i := 1; i < len(lines); i++ {
		lines[i] += fmt.Sprint(",", 10*i*len(name))
	}
	d.change(file, string(d.files[file].Data), strings.Join(lines, "\n"))
	return d
}

// withWeights gives orders a second number, so that a bound could be on either.
func withWeights(t *testing.T) *desk {
	t.Helper()
	return newDesk(t, "").withNumber("orders.csv", "amount", "weight", "무게")
}

func TestABoundIsOnTheAttributeThatWasNamed(t *testing.T) {
	d := withWeights(t)
	for said, want := range map[string]string{
		"heavy means weight over 300":                       "order.weight",
		"juicy means amount over 300":                       "order.amount",
		"heavy means weighs more than 300":                  "order.weight",
		"a heavy order is one that weighs more than 300":    "order.weight",
		"I consider an order juicy if its weight is over 3": "order.weight",
		"무거운 건 무게 300 이상을 말해":                               "order.weight",
		"대박은 무게 300 이상이야":                                   "order.weight",
	} {
		d.as(said, said)
		words, err := d.Words(t.Context(), shop, said)
		d.must(err)
		if len(words) != 1 || words[0].About != want {
			t.Errorf("%q taught %+v, want a bound on %s", said, words, want)
		}
	}
}

func TestAKoreanAdjectiveIsTaughtInAnyForm(t *testing.T) {
	withWeights(t).as("ann", "무겁다는 건 무게 300 이상이야", "무거운 주문 몇 건이야?").is(dialog.Resolved).says("무게가 300 이상")
}

func TestRememberThatKeepsWhatAVagueWordMeasures(t *testing.T) {
	d := newDesk(t, "").withNumber("customers.csv", "industry", "cost", "비용").withNumber("customers.csv", "industry", "weight", "무게")
	const question = "How many small customers are there?"
	d.as("ann", "small means under 300", question).asks(dialog.ReadingQuestion).say("2", "remember that")
	d.as("bob", question).asks(dialog.ReadingQuestion).say("2", "300", "remember that")
	for _, user := range []string{"ann", "bob"} {
		d.as(user, question).is(dialog.Resolved).says("weight").says("300")
	}
}

func TestAWordSaysWhichNamesakeItMeans(t *testing.T) {
	d := newDesk(t, "")
	d.as("ann", "두메산업 주문 몇 건이야?", "대전", "앞으로도 그걸로 해줘").says("대전")
	d.as("ann", "두메산업 주문 몇 건이야?").is(dialog.Resolved).says("대전")
	d.as("ann", "What have I taught you?").says("대전")
}

func TestAWordIsExplainedAndForgottenInManyWordings(t *testing.T) {
	d := newDesk(t, "")
	const lesson = "KC means Daon Foods"
	for _, said := range []string{"What does KC mean?", "what does KC stand for", "KC 뜻이 뭐야?", "KC가 무슨 뜻이야"} {
		c := d.as("ann", lesson, said).says("다온식품")
		c.check(len(c.last.Results) == 0, "no answer from the graph to %q", said)
	}
	for _, said := range []string{"forget that", "undo that", "방금 거 잊어줘", "please delete the alias KC", "remove KC", "stop using KC", "KC no longer means Daon Foods"} {
		d.as(said, lesson, said)
		d.knows(said, "")
	}
	d.as("ann", lesson, "How many orders are there?", "forget that", "forget everything").says("taught me stay")
	(&chat{desk: d, caller: shop}).send(dialog.Request{User: "ann", Text: "forget KC", Within: grounding.Within{"customer": {"industry": {"소프트웨어"}}}})
	d.knows("ann", "KC=customer:daon")
}

func TestTaughtWordsAreCompleted(t *testing.T) {
	d := newDesk(t, "")
	d.as("ann", "Ricehouse means Daon Foods", "쌀집은 다온식품을 뜻해")
	_, err := d.AddWord(t.Context(), chief, dialog.NewWord{Key: "Ricefield", Value: "customer.industry"})
	d.must(err)
	for _, c := range []struct {
		user, typed, want string
		within            grounding.Within
	}{
		{"ann", "orders of rice", "Ricehouse Ricefield", nil},
		{"ann", "쌀ㅈ", "쌀집", nil},
		{"bob", "orders of rice", "Ricefield", nil},
		{"ann", "orders of rice", "Ricefield", grounding.Within{"customer": {"industry": {"소프트웨어"}}}},
	} {
		found, err := d.Complete(t.Context(), shop, c.user, c.within, c.typed)
		d.must(err)
		var got []string
		for _, completion := range found {
			got = append(got, completion.Text)
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s is offered %q for %q within %v, want %s", c.user, got, c.typed, c.within, c.want)
		}
	}
}
